//! Bots that work a door from the player's view alone, at a person's pace.

use callout_core::door::{
    ADULT_AGE, Attention, Card, Command, Drink, Hologram, Night, Outcome, Points, Search, Test, Up,
    Verdict, View, age,
};
use callout_core::{Day, Percent, Purpose, Rng, Seed, Ticks};

const LAPSES: Purpose = Purpose::named("bot.door");

/// A careful bot shows off only while the queue is this calm and this short.
const CALM: Points = Points::whole(30);
const FEW: usize = 3;
/// It tops Hype up from here to here.
const HYPE_LOW: Points = Points::whole(70);
const HYPE_HIGH: Points = Points::whole(98);
/// It holds a party until there is room for them, unless Aggro is past this.
const RESTLESS: Points = Points::whole(45);
/// Then it squeezes in this many over the limit, who will have thinned out before a strike.
const SQUEEZE: u16 = 3;

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Checks everything, misses nothing, and works the rope for Hype when it is safe to.
    Careful,
    /// Slower; misses tells, skips pat-downs and forgets the clicker.
    Novice,
    /// Lets everybody in.
    AdmitAll,
    /// Lets nobody in.
    DenyAll,
    /// Calls one patron up and leaves them there.
    Stall,
    /// Does nothing.
    Idle,
    /// Presses anything, allowed or not.
    Random,
}

/// A player of one door night.
#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    rng: Rng,
    /// It does nothing more until the night has run this long.
    busy_until: Ticks,
    clicks_owed: u8,
    /// What it will overlook about the party that is up.
    overlooks: Lapses,
}

#[derive(Clone, Copy, Debug, Default)]
struct Lapses {
    card: bool,
    looks: bool,
    pockets: bool,
    room: bool,
}

impl Bot {
    /// A bot for one night. `seed` and `day` decide its lapses.
    pub fn new(style: Style, seed: Seed, day: Day) -> Self {
        let rng = Rng::keyed(seed, LAPSES, day, 0);
        Self { style, rng, busy_until: Ticks::ZERO, clicks_owed: 0, overlooks: Lapses::default() }
    }

    /// What it does now, or `None` to let a tick pass.
    pub fn command(&mut self, view: View<'_>) -> Option<Command> {
        if view.elapsed() < self.busy_until {
            return None;
        }
        let command = match (self.style, view.up()) {
            (Style::Idle, _) | (Style::Stall, Some(_)) => None,
            (Style::Random, _) => Some(self.anything()),
            _ if self.clicks_owed > 0 => Some(Command::Click),
            (Style::AdmitAll, Some(_)) => Some(Command::Decide(Verdict::Admit)),
            (Style::DenyAll, Some(_)) => Some(Command::Decide(Verdict::Deny)),
            (Style::Careful | Style::Novice, Some(up)) => self.vet(view, &up),
            (Style::Careful | Style::Novice, None) => self.between_patrons(view),
            (_, None) => (view.waiting() > 0).then_some(Command::Rope),
        };
        self.remember(command, view);
        let pace = Percent(if self.style == Style::Novice { 135 } else { 100 });
        self.busy_until = view.elapsed() + Ticks(pace.of(time_taken(command).0.into()) as u16);
        command
    }

    fn remember(&mut self, command: Option<Command>, view: View<'_>) {
        let mut lapse = |odds| self.style == Style::Novice && self.rng.chance(Percent(odds));
        match command {
            Some(Command::Rope) => {
                self.overlooks = Lapses {
                    card: lapse(28),
                    looks: lapse(22),
                    pockets: lapse(40),
                    room: lapse(40),
                };
            }
            Some(Command::Decide(Verdict::Admit)) if !lapse(10) => {
                self.clicks_owed = view.up().map_or(0, |up| 1 + up.figure.companions);
            }
            Some(Command::Click) => self.clicks_owed = self.clicks_owed.saturating_sub(1),
            _ => (),
        }
    }

    fn between_patrons(&self, view: View<'_>) -> Option<Command> {
        if view.code().any(|posted| posted.is_new) {
            return Some(Command::Attend(Attention::Code));
        }
        let (meters, on_phone) = (view.meters(), view.attention() == Attention::Phone);
        let wants_hype = meters.hype < if on_phone { HYPE_HIGH } else { HYPE_LOW };
        let safe = meters.aggro < CALM && view.waiting() <= FEW && !view.is_held();
        let show_off = self.style == Style::Careful && wants_hype && safe;
        if show_off || view.waiting() == 0 {
            (!on_phone).then_some(Command::Attend(Attention::Phone))
        } else {
            Some(Command::Rope)
        }
    }

    /// The next step in deciding on a patron, quickest checks first.
    fn vet(&self, view: View<'_>, up: &Up<'_>) -> Option<Command> {
        const DENY: Option<Command> = Some(Command::Decide(Verdict::Deny));
        const ADMIT: Option<Command> = Some(Command::Decide(Verdict::Admit));
        if up.search() == Some(Search::Patting) {
            return None;
        }
        if view.code().any(|posted| posted.is_new) {
            return Some(Command::Attend(Attention::Code));
        }
        if !view.is_lit() {
            return Some(Command::Torch);
        }
        let may_be_mate = up.claims_mate && view.mate().is_some();
        let looks_wrong = !self.overlooks.looks && looks_wrong(view, up);
        if looks_wrong && !may_be_mate {
            return DENY;
        }
        let Some(card) = up.card() else { return Some(Command::Attend(Attention::Card)) };
        if !self.overlooks.card && is_unlawful(view, up, &card) {
            return DENY;
        }
        if may_be_mate && view.attention() != Attention::Phone {
            return Some(Command::Attend(Attention::Phone));
        }
        if view.mate() == Some(card.name) {
            return ADMIT;
        }
        if looks_wrong || matches!(up.search(), Some(Search::Found(_))) {
            return DENY;
        }
        if up.figure.hint.is_some() && up.search().is_none() && !self.overlooks.pockets {
            // Where searching is banned, only carriers bulge.
            return view.allows(Command::PatDown).map_or(DENY, |()| Some(Command::PatDown));
        }
        let heads = view.inside() + 1 + u16::from(up.figure.companions);
        if heads <= view.capacity() || self.overlooks.room {
            return ADMIT;
        }
        let can_wait = view.meters().aggro < RESTLESS && view.waiting() <= FEW;
        match heads - view.capacity() {
            _ if can_wait => None,
            ..=SQUEEZE if view.inside() <= view.capacity() && view.strikes() < 2 => ADMIT,
            _ => DENY,
        }
    }

    fn anything(&mut self) -> Command {
        const ANYTHING: [Command; 12] = [
            Command::Rope,
            Command::Rope,
            Command::Decide(Verdict::Admit),
            Command::Decide(Verdict::Deny),
            Command::Test,
            Command::PatDown,
            Command::Click,
            Command::Torch,
            Command::Attend(Attention::Street),
            Command::Attend(Attention::Card),
            Command::Attend(Attention::Code),
            Command::Attend(Attention::Phone),
        ];
        ANYTHING[self.rng.below(ANYTHING.len() as u32) as usize]
    }
}

/// How long a person takes over a command, and over taking in what it shows.
fn time_taken(command: Option<Command>) -> Ticks {
    match command {
        Some(Command::Rope) => Ticks(40),
        Some(Command::Attend(Attention::Card)) => Ticks(80),
        Some(Command::Attend(_) | Command::Decide(_)) => Ticks(25),
        Some(Command::Torch) => Ticks(15),
        _ => Ticks(5),
    }
}

/// Whether they are drunk, or break a rule as far as can be told so far.
fn looks_wrong(view: View<'_>, up: &Up<'_>) -> bool {
    let name = up.card().map(|card| view.filed(card.name));
    let mut tests = view.code().filter(|posted| posted.binds).map(|posted| &posted.rule.test);
    up.figure.drink >= Drink::Drunk
        || tests.any(|test| match (test, name) {
            (Test::Listed { .. }, None) => false,
            _ => !test.passes(up.figure.outfit, name.unwrap_or_default()),
        })
}

fn is_unlawful(view: View<'_>, up: &Up<'_>, card: &Card<'_>) -> bool {
    age(card.born, view.date()) < ADULT_AGE
        || card.photo != up.figure.face
        || card.peeling
        || card.hologram != Some(Hologram::Star)
        || card.has_expired(view.date())
        || view.sounds_made_up(card.name)
}

/// Lets `bot` work a night to its end.
pub fn play(night: &mut Night<'_>, bot: &mut Bot) -> Outcome {
    loop {
        if let Some(outcome) = night.outcome() {
            return outcome;
        }
        let command = bot.command(night.view());
        // A refusal costs a bot what it costs a person: the time that the press took.
        if command.is_none_or(|command| night.apply(command, &mut |_| ()).is_err()) {
            night.tick(&mut |_| ());
        }
    }
}
