//! Tonight's yard, storm and gear, in tonight's form.

use heapless::Vec;

use super::chores::{Roster, Tally, Target};
use super::garden::{Cover, Lashing, Plants};
use super::shape::Shape;
use super::storm::BEAT;
use super::{Aid, Fabric, Form, Gear, Idea, Plan, Storm, Terms, Variants, Weather, Witness, Yard};
use crate::format::{Pack, Record};
use crate::{Aids, Art, Cents, ChallengeKey, Day, Percent, Seed, SiteKey, Ticks, limits};

/// All that the season tells a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The yard.
    pub site: SiteKey,
    /// The storm.
    pub challenge: ChallengeKey,
    /// What the job's constraints come to.
    pub terms: Terms,
    /// The form of the yard and the storm.
    pub form: Form,
    /// What the night is there to teach.
    pub teaches: Option<Idea>,
    /// The season's seed, from which odd jobs are drawn.
    pub seed: Seed,
    /// Today.
    pub day: Day,
    /// What a whole garden pays.
    pub bonus: Cents,
    /// Tonight's prices against list prices. The budget moves with them.
    pub hardware_price: Percent,
    /// The width of forecast ranges against the usual, which is 100%.
    pub forecast_width: Percent,
}

impl Setup {
    /// The written form at list prices, outside any season.
    pub const fn new(site: SiteKey, challenge: ChallengeKey, terms: Terms) -> Self {
        Self {
            site,
            challenge,
            terms,
            form: Form::WRITTEN,
            teaches: None,
            seed: Seed(1),
            day: Day::FIRST,
            bonus: Cents::dollars(100),
            hardware_price: Percent::WHOLE,
            forecast_width: Percent::WHOLE,
        }
    }
}

/// What a night reads and never changes.
#[derive(Clone, Debug)]
pub struct Scenario<'p> {
    /// The yard.
    pub yard: Yard<'p>,
    /// The storm.
    pub storm: Storm<'p>,
    /// The gear.
    pub gear: Gear<'p>,
    /// What the season said.
    pub setup: Setup,
    pub(super) roster: Roster,
    pub(super) aids: Aids<Aid>,
    pub(super) pack: Pack<'p>,
    pub(super) art: Art<'p>,
}

impl<'p> Scenario<'p> {
    /// It is there if `pack` has a sound yard, storm and gear for `setup`.
    pub fn read(pack: Pack<'p>, setup: Setup) -> Option<Self> {
        fn sound<'p, R: Record<'p>>(pack: Pack<'p>, record: Option<R>) -> Option<R> {
            record.filter(|record| record.check(pack).is_ok())
        }
        let yard = sound::<Yard>(pack, pack.get(setup.site))?.in_form(setup.form);
        let storm = sound::<Storm>(pack, pack.get(setup.challenge))?.in_form(setup.form);
        let gear = sound(pack, pack.only())?;
        let roster = Roster::draw(pack, &yard, &storm, &gear, &setup);
        Some(Self {
            yard,
            storm,
            gear,
            setup,
            roster,
            aids: Aids::default(),
            pack,
            art: pack.only().unwrap_or_default(),
        })
    }

    /// The line that the audit proved.
    pub fn witness(&self) -> Option<Plan> {
        let Setup { site, challenge, terms, form, teaches, .. } = self.setup;
        let plan = match form {
            Form::WRITTEN => self.pack.get::<Witness>(Witness::key(site, challenge, terms))?.plan,
            _ => self
                .pack
                .get::<Variants>(Variants::key(site, challenge, terms, teaches))?
                .find(form)?
                .witness(&self.yard)?,
        };
        Some(plan).filter(|plan| self.allows(plan))
    }

    /// The weather on every half second of a night that is left alone, from start to end inclusive.
    pub fn script(&self) -> impl Iterator<Item = Weather> + Clone {
        let times = (0..=self.storm.length().0).step_by(BEAT.0.into());
        times.map(|time| self.weather(Ticks(time), &Tally::default()))
    }

    /// Each beat of it that can hurt a plant.
    pub fn lashings(&self) -> impl Iterator<Item = Lashing> {
        let beats = self.storm.script().take((self.storm.length().0 / BEAT.0).into());
        beats.filter_map(|weather| Lashing::of(&self.gear, &weather))
    }

    /// The garden's score under the anchors of `plan` in each of `fabrics`, if the sail stays up and
    /// is left alone. Once all of them are under `floor`, it stops counting.
    pub fn gardens<const N: usize>(
        &self,
        plan: &Plan,
        fabrics: [Fabric; N],
        lashings: impl Iterator<Item = Lashing>,
        floor: Percent,
    ) -> [Percent; N] {
        const LOOK_EVERY: usize = 8;
        let (bed, shape, mut struck) = (&self.yard.bed, Shape::of(&self.yard, plan), Plants::FRESH);
        // A plant's hurts add up the same in any order.
        for chore in &self.roster.chores {
            if let Target::Bed(blow) = chore.target {
                struck.take(blow);
            }
        }
        let spots: Vec<_, { limits::PLANTS }> = bed.spots().collect();
        let patched = self.patched(plan);
        let mut beds = fabrics.map(|fabric| (fabric, struck.clone()));
        for (nth, lashing) in lashings.enumerate() {
            let covered = lashing.covered(&shape, spots.iter().copied()) | patched;
            for &mut (fabric, ref mut plants) in &mut beds {
                plants.suffer(
                    bed,
                    &lashing,
                    Cover { plants: covered, fabric, is_intact: true, tarp: Percent::ZERO },
                );
            }
            if nth % LOOK_EVERY == 0 && beds.iter().all(|(_, plants)| plants.score(bed) < floor) {
                break;
            }
        }
        beds.map(|(_, plants)| plants.score(bed))
    }

    /// The garden's score under `plan`, likewise.
    pub(super) fn garden(&self, plan: &Plan) -> Percent {
        self.gardens(plan, [plan.fabric], self.lashings(), Percent::ZERO)[0]
    }

    /// The weather at `time`, with what lands on the sail unless `tally` has stopped it.
    pub(super) fn weather(&self, time: Ticks, tally: &Tally) -> Weather {
        Weather { shock: self.roster.shock(time, tally), ..self.storm.weather(time) }
    }

    /// What `plan` costs at list prices. The budget is checked in these, so that rounding cannot
    /// make a proved line unaffordable.
    pub(super) fn cost(&self, plan: &Plan) -> Cents {
        plan.cost(&self.yard, &self.gear)
    }

    /// Tonight's price for a `list` price.
    pub(super) fn price(&self, list: Cents) -> Cents {
        list.scaled(self.setup.hardware_price)
    }

    /// Whether `plan` keeps to the yard and off anything banned.
    pub(super) fn allows(&self, plan: &Plan) -> bool {
        let banned = self.setup.terms.banned.is_some_and(|family| plan.uses(&self.yard, family));
        plan.fits(&self.yard) && !banned
    }
}
