//! A job as the player is shown it: on the board, and on the job sheet.

use heapless::Vec;

use super::state::Stage;
use super::{Game, Rules, Work};
use crate::board::{Job, Pinned, Slot, Terms, Trade};
use crate::money::{Account, Difficulty, Invoice, Outcome, Pay, Rates};
use crate::ute::{Facts, Perks};
use crate::{Cents, JobKey, Percent, SiteKey, ToolKey, door, limits, rig};

/// How the player comes by a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// It is pinned to the board, so winning it earns standing.
    Board(Slot),
    /// The player goes straight to the client, for the full fee.
    Private,
    /// The player turns up unasked, for a reduced fee.
    WalkUp,
}

/// What is coming tonight.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Outlook<'p> {
    /// The weather forecast.
    Storm(rig::Forecast),
    /// A line about the crowd.
    Crowd(&'p str),
}

/// All that the player may know of a job before committing to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Card<'p> {
    /// What names the job.
    pub key: JobKey,
    /// The job: client, address, brief, constraints and the rest.
    pub job: Job<'p>,
    /// How it is offered.
    pub offer: Offer,
    /// The yard's or venue's name.
    pub site_name: &'p str,
    /// The storm's or crowd's name.
    pub challenge_name: &'p str,
    /// The form that its yard and storm take today.
    pub form: rig::Form,
    /// What is coming.
    pub outlook: Outlook<'p>,
    /// Why its pay is off list price today.
    pub rates: Rates,
    /// What it pays today.
    pub pay: Pay,
    /// The most that a rig may cost, at today's prices.
    pub budget: Option<Cents>,
    /// Everything that a failure could bill, as positive amounts.
    pub exposure: Invoice<'p>,
    /// The invoice for a perfect night, before gear.
    pub quote: Invoice<'p>,
    /// The tools in the ute that suit it.
    pub suited: Vec<ToolKey, { limits::PLACES }>,
}

/// What a card depends on besides its job.
struct Circumstances<'a> {
    perks: &'a Perks,
    facts: Facts,
    suited: Vec<ToolKey, { limits::PLACES }>,
    offer: Offer,
    form: rig::Form,
    rates: Rates,
    warranty: Cents,
    hardware_price: Percent,
    forecast_width: Percent,
    has_pole: bool,
}

impl<'p> Card<'p> {
    /// The card for a job at list prices, outside any game.
    pub fn at_list_price(rules: &Rules<'p>, key: JobKey, slot: Slot) -> Option<Self> {
        let (hardware_price, forecast_width) = (Percent::WHOLE, Percent::WHOLE);
        let offer = Offer::Board(slot);
        let today = Circumstances {
            perks: &Perks::default(),
            facts: Facts::default(),
            suited: Vec::new(),
            offer,
            form: rig::Form::WRITTEN,
            rates: Rates::LIST,
            warranty: Cents::ZERO,
            hardware_price,
            forecast_width,
            has_pole: false,
        };
        Self::new(rules, key, rules.pack.get(key)?, &today)
    }

    fn new(
        rules: &Rules<'p>,
        key: JobKey,
        job: Job<'p>,
        today: &Circumstances<'_>,
    ) -> Option<Self> {
        let pack = rules.pack;
        let (site_name, challenge_name, outlook, budget) = match job.terms(&rules.economy) {
            Terms::Rig(terms) => {
                let storm = rig::Storm::of(pack, job.challenge, today.form)?;
                let outlook = Outlook::Storm(storm.forecast(today.forecast_width));
                let budget = terms.budget.scaled(today.hardware_price);
                (pack.get::<rig::Yard>(job.site)?.name, storm.name, outlook, Some(budget))
            }
            Terms::Door(_) => {
                let crowd = pack.get::<door::Crowd>(job.challenge)?;
                (
                    pack.get::<door::Venue>(job.site)?.name,
                    crowd.name,
                    Outlook::Crowd(crowd.forecast),
                    None,
                )
            }
        };
        let Circumstances { offer, form, rates, warranty, .. } = *today;
        let mut pay = Pay::at(&job, &rules.economy, rates);
        let perks = |outcome| today.perks.lines(pack, today.facts, &pay, outcome);
        let worst = Work::worst(pack, &job, &rules.economy, form, today.has_pole);
        let (worst, perfect) = (worst.outcome(pack, &job), Outcome::perfect());
        let mut covered = perks(&worst);
        covered.iter_mut().for_each(|line| line.amount = -line.amount);
        let exposure = Invoice::exposure(&worst).with_perks(&covered);
        let quote = Invoice::new(&job, &pay, &perfect, warranty).with_perks(&perks(&perfect));
        pay.perks = quote.total_of(Account::Perk);
        Some(Self {
            key,
            job,
            offer,
            site_name,
            challenge_name,
            form,
            outlook,
            rates,
            pay,
            budget,
            exposure,
            quote,
            suited: today.suited.clone(),
        })
    }

    /// Whether the same site and challenge were worked lately, which cuts the pay.
    pub fn is_repeat(&self) -> bool {
        self.rates.repeat != Percent::WHOLE
    }
}

impl<'p> Game<'p> {
    /// The jobs on the board, without the cost of making their cards.
    pub fn board(&self) -> &[Pinned] {
        &self.state.board
    }

    /// How many cards are on the board.
    pub fn card_count(&self) -> usize {
        self.state.board.len()
    }

    /// The card at this place on the board; the scripted one is at 0.
    pub fn card(&self, place: usize) -> Option<Card<'p>> {
        let pinned = self.state.board.get(place)?;
        self.offered(pinned.job, Offer::Board(pinned.slot))
    }

    /// The cards on the board, in order.
    pub fn cards(&self) -> impl Iterator<Item = Card<'p>> {
        (0..self.card_count()).filter_map(|place| self.card(place))
    }

    /// The job that turning up at `site` would get. A wreck has none.
    pub fn walk_up(&self, site: SiteKey) -> Option<Card<'p>> {
        self.offered(self.walk_up_job(site)?, Offer::WalkUp)
    }

    /// The job being worked or invoiced, as it was quoted.
    pub fn tonight(&self) -> Option<Card<'p>> {
        let (Stage::Night(tonight) | Stage::Invoice(tonight, _)) = self.state.stage else {
            return None;
        };
        let job = self.rules.pack.get(tonight.job)?;
        let today = self.circumstances(
            &job,
            tonight.offer,
            tonight.rates,
            tonight.warranty,
            self.state.tray.tonight,
        );
        Card::new(&self.rules, tonight.job, job, &today)
    }

    /// What the client adds to a job sheet: who vouched for the player, or what they remember.
    pub fn remark(&self, card: &Card<'p>) -> Option<&'p str> {
        card.job.after.map(|referral| referral.says).or_else(|| self.remark_at(card.job.site))
    }

    fn offered(&self, key: JobKey, offer: Offer) -> Option<Card<'p>> {
        let job = self.rules.pack.get::<Job>(key)?;
        let today = self.circumstances(
            &job,
            offer,
            self.rates(&job, offer),
            self.warranty(),
            self.facts(&job, offer),
        );
        Card::new(&self.rules, key, job, &today)
    }

    fn circumstances(
        &self,
        job: &Job<'p>,
        offer: Offer,
        rates: Rates,
        warranty: Cents,
        facts: Facts,
    ) -> Circumstances<'_> {
        let effects = self.state.town.effects(self.rules.pack);
        let aids = self.aids(|does| does.rig);
        let (hardware_price, forecast_width) =
            aids.on_quote(effects.hardware_price, effects.forecast_width);
        Circumstances {
            perks: &self.perks,
            facts,
            suited: self.suiting(facts),
            offer,
            form: self.form_of(job),
            rates,
            warranty,
            hardware_price,
            forecast_width,
            has_pole: aids.has_pole(),
        }
    }

    /// The form that `job` takes today. Easy deals the kinder ones.
    pub(super) fn form_of(&self, job: &Job<'p>) -> rig::Form {
        let (start, variants) =
            (self.state.start, job.variants(self.rules.pack, &self.rules.economy));
        let chosen = start
            .options
            .form
            .filter(|&form| form == rig::Form::WRITTEN || variants.find(form).is_some());
        let kindly = start.difficulty == Difficulty::Easy;
        chosen.unwrap_or_else(|| variants.deal(start.seed, self.state.day, kindly))
    }

    pub(super) fn rates(&self, job: &Job<'p>, offer: Offer) -> Rates {
        let (economy, state) = (&self.rules.economy, &self.state);
        let mut lately = state.worked.iter().rev().take(economy.repeat_nights.into());
        let only_if = |applies, rate| if applies { rate } else { Percent::WHOLE };
        let door_fees =
            only_if(job.trade == Trade::Door, state.town.effects(self.rules.pack).door_fees);
        let rise =
            self.rules.season().more.surge_rise.0.saturating_mul(self.rank().number().into());
        let urgency = only_if(job.is_surge(), Percent(rise.saturating_add(100)));
        Rates {
            reputation: economy.reputation.fee_rate(state.reputation),
            difficulty: economy.scale(state.start.difficulty).fees,
            market: door_fees.scaled(urgency),
            walk_up: only_if(offer == Offer::WalkUp, economy.walk_up_fee),
            repeat: only_if(
                lately.any(|&worked| worked == (job.site, job.challenge)),
                economy.repeat_cut.rest(),
            ),
        }
    }

    pub(super) fn warranty(&self) -> Cents {
        self.rules.economy.warranty.times(self.state.corners_owed.into())
    }
}
