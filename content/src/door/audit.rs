//! The door audit: the careful bot must win on every seed of a sample. It is not a proof.

use callout_core::door::{
    Craft, Crowd, DressRule, FacePart, Filing, Garment, House, Night, Script, Setup, Terms, Topic,
    Venue, Visitor,
};
use callout_core::format::{Fingerprint, Pack};
use callout_core::limits::VISITORS;
use callout_core::story::Scene;
use callout_core::{Aids, ChallengeKey, Date, Day, Percent, Purpose, Rng, Seed, SiteKey};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Bot, Style, play};

/// Goes up whenever a change to the rules or to the careful bot could change a receipt.
pub(crate) const RULES_VERSION: u32 = 1;
/// Nights in the sample.
pub const AUDIT_SEEDS: u16 = 200;

const GUESTS: Purpose = Purpose::named("audit.visitors");
/// The smallest, the usual and the largest crowd that the town sends.
const CROWD_SIZES: [Percent; 3] = [Percent(75), Percent(100), Percent(125)];
/// The sample's dates run on from here, through a 29 February.
const FIRST_DATE: Date = Date::new(2027, 12, 1).expect("it is a real date");

/// What the careful bot made of one venue, crowd and set of terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Receipt {
    /// Nights won, out of [`AUDIT_SEEDS`].
    pub won: u16,
    /// The first night of the [`sample`] that was lost.
    pub first_loss: Option<u16>,
    /// The best share of the Hype bonus earned.
    pub best_hype: Percent,
    /// The average share.
    pub mean_hype: Percent,
}

impl Receipt {
    /// Whether the job may be offered.
    pub fn is_admitted(&self) -> bool {
        self.won == AUDIT_SEEDS
    }
}

/// The `nth` night of the sample. Every six nights meet each crowd size with the lights on and off.
pub fn sample(site: SiteKey, challenge: ChallengeKey, terms: Terms, nth: u16) -> Setup {
    Setup {
        site,
        challenge,
        terms,
        seed: Seed(nth.into()),
        day: Day::FIRST,
        date: FIRST_DATE.plus_days(nth.into()),
        crowd_size: CROWD_SIZES[usize::from(nth) % CROWD_SIZES.len()],
        dark: nth % 2 == 1,
    }
}

/// The day of the season for the `nth` night. Each grade of fake gets six nights in turn.
fn day_of(nth: u16, craft: Option<Craft>) -> Day {
    match (craft, nth / 6 % 3) {
        (Some(craft), 1) => Day(craft.close_fakes_from),
        (Some(craft), 2) => Day(craft.fine_fakes_from),
        _ => Day::FIRST,
    }
}

/// Every named patron who could come to a venue, whatever the story asks first, in an order that
/// their ids do not change.
fn visitors(pack: Pack<'_>, site: SiteKey) -> Vec<Visitor<'_>> {
    let scenes =
        pack.all::<Scene>().filter(|(_, scene)| scene.site.is_none_or(|only| only == site));
    let mut visitors: Vec<_> = scenes.filter_map(|(key, scene)| scene.visitor(key, pack)).collect();
    visitors.sort_by_cached_key(|visitor| visitor.fingerprint().0);
    visitors.dedup_by_key(|visitor| visitor.fingerprint());
    visitors
}

/// Those who come on the `nth` night of the sample: each in turn, with others by chance. On one
/// night in five nobody does.
fn company<'p>(visitors: &[Visitor<'p>], nth: u16) -> Vec<Visitor<'p>> {
    let mut rng = Rng::keyed(Seed(nth.into()), GUESTS, Day::FIRST, 0);
    let in_turn = visitors.iter().cycle().nth(usize::from(nth - nth / 5));
    let others: Vec<_> = (1..VISITORS).filter_map(|_| rng.pick(visitors)).collect();
    let mut company: Vec<_> =
        in_turn.into_iter().chain(others).filter(|_| nth % 5 != 4).cloned().collect();
    let by = usize::from(nth) % company.len().max(1);
    company.rotate_left(by);
    company
}

/// Plays the whole sample. A night whose content is missing counts as lost.
pub fn audit(pack: Pack<'_>, site: SiteKey, challenge: ChallengeKey, terms: Terms) -> Receipt {
    let mut receipt =
        Receipt { won: 0, first_loss: None, best_hype: Percent::ZERO, mean_hype: Percent::ZERO };
    let (mut hype_sum, visitors) = (0, visitors(pack, site));
    let craft = pack.only();
    let outcome_of = |nth| {
        let setup = Setup { day: day_of(nth, craft), ..sample(site, challenge, terms, nth) };
        let mut night = Night::open(pack, setup, Aids::default(), &company(&visitors, nth), None)?;
        Some(play(&mut night, &mut Bot::new(Style::Careful, setup.seed, setup.day)))
    };
    let outcomes: Vec<_> = (0..AUDIT_SEEDS).into_par_iter().map(outcome_of).collect();
    for (nth, outcome) in (0..).zip(outcomes) {
        match outcome.filter(|outcome| outcome.won) {
            Some(outcome) => {
                receipt.won += 1;
                receipt.best_hype = receipt.best_hype.max(outcome.hype);
                hype_sum += outcome.hype.0;
            }
            None => receipt.first_loss = receipt.first_loss.or(Some(nth)),
        }
    }
    Receipt { mean_hype: Percent(hype_sum / AUDIT_SEEDS), ..receipt }
}

/// Digests all the content that an audit of this venue and crowd depends on. It leaves out text
/// that is only read out, so that rewording a joke does not make the lock stale.
pub fn fingerprint(pack: Pack<'_>, site: SiteKey, challenge: ChallengeKey) -> Fingerprint {
    let venue = pack.get::<Venue>(site).map(|venue| (venue.capacity, venue.regulars));
    let house = pack.only::<House>();
    let house = house.map(|house| House { strike_label: "", miscount_label: "", ..house });
    let crowd = pack.get::<Crowd>(challenge).map(|mut crowd| {
        crowd.asides.iter_mut().for_each(|aside| aside.text = "");
        crowd.lessons.iter_mut().for_each(|lesson| (lesson.look, lesson.decide) = ("", ""));
        Crowd { name: "", forecast: "", ..crowd }
    });
    let rules = crowd.iter().flat_map(|crowd| &crowd.code).flat_map(|decree| &decree.rules);
    let tests: Vec<_> =
        rules.map(|&key| pack.get::<DressRule>(key).map(|rule| rule.test)).collect();
    let names = [Topic::GivenNames, Topic::FamilyNames, Topic::JokeNames]
        .map(|topic| pack.get::<Script>(topic.script()));
    let most = Fingerprint::of(&(venue, house, crowd, tests, names));
    let interior = pack.get::<Venue>(site).map(|venue| (venue.more.floor, venue.more.quirk));
    let most = pack.only::<Craft>().map_or(most, |craft| Fingerprint::of(&(most, craft, interior)));
    let most = pack.all::<FacePart>().fold(most, |so_far, part| Fingerprint::of(&(so_far, part)));
    let garments = pack.all::<Garment>().map(|(key, it)| (key, it.slot, it.worn));
    let most = garments.fold(most, |so_far, garment| Fingerprint::of(&(so_far, garment)));
    let visitors = visitors(pack, site).into_iter().map(|visitor| visitor.fingerprint());
    let most = visitors.fold(most, |so_far, visitor| Fingerprint::of(&(so_far, visitor)));
    pack.all::<Filing>().fold(most, |so_far, filing| Fingerprint::of(&(so_far, filing)))
}
