//! Bots that work a door from the player's view alone, at a person's pace.

use callout_core::door::{
    ADULT_AGE, Attention, Card, Command, Drink, Figure, Floor, Hologram, Night, Outcome, Points,
    Search, Sign, Steer, Test, Trial, Up, Verdict, View, age,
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
/// It stays at the rope, or goes back to it, from this much Aggro.
const BOILING: Points = Points::whole(65);

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Checks everything, misses nothing, and works the rope for Hype when it is safe to.
    Careful,
    /// Careful, but gets one verdict in so many wrong, at the rope and on the floor.
    Erring {
        /// How many.
        one_in: u8,
    },
    /// Careful, but tosses a coin for anybody whom it knows from the story.
    Partial,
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
    /// Whether it has given up on the signs that are standing.
    is_stumped: bool,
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
        Self {
            style,
            rng,
            busy_until: Ticks::ZERO,
            clicks_owed: 0,
            overlooks: Lapses::default(),
            is_stumped: false,
        }
    }

    /// What it does now, or `None` to let a tick pass.
    pub fn command(&mut self, view: View<'_>) -> Option<Command> {
        if view.elapsed() < self.busy_until {
            return None;
        }
        let command = match (self.style, view.up()) {
            (Style::Idle, _) | (Style::Stall, Some(_)) => None,
            (Style::Random, _) => Some(self.anything(view)),
            _ if self.clicks_owed > 0 => Some(Command::Click),
            (Style::AdmitAll, Some(_)) => Some(Command::Decide(Verdict::Admit)),
            (Style::DenyAll, Some(_)) => Some(Command::Decide(Verdict::Deny)),
            (Style::AdmitAll | Style::DenyAll | Style::Stall, None) => {
                (view.waiting() > 0).then_some(Command::Rope)
            }
            (Style::Partial, Some(up)) if up.known_as.is_some() => {
                Some(Command::Decide(if self.rng.below(2) == 0 {
                    Verdict::Admit
                } else {
                    Verdict::Deny
                }))
            }
            (_, Some(up)) => self.vet(view, &up).map(|command| self.garble(command)),
            (_, None) if let Some(floor) = view.floor() => Some(self.patrol(view, floor)),
            (_, None) => self.between_patrons(view),
        };
        self.remember(command, view);
        let pace = Percent(if self.style == Style::Novice { 135 } else { 100 });
        self.busy_until =
            view.elapsed() + Ticks(pace.of(time_taken(command, view).0.into()) as u16);
        command
    }

    fn errs(&mut self) -> bool {
        matches!(self.style, Style::Erring { one_in } if self.rng.below(one_in.into()) == 0)
    }

    /// The other verdict, as often as it errs.
    fn garble(&mut self, command: Command) -> Command {
        match command {
            Command::Decide(Verdict::Admit) if self.errs() => Command::Decide(Verdict::Deny),
            Command::Decide(Verdict::Deny) if self.errs() => Command::Decide(Verdict::Admit),
            _ => command,
        }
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
            Some(Command::Decide(Verdict::Admit))
                if !lapse(10) && view.allows(Command::Click).is_ok() =>
            {
                self.clicks_owed = view.up().map_or(0, |up| 1 + up.figure.companions);
            }
            Some(Command::Click) => self.clicks_owed = self.clicks_owed.saturating_sub(1),
            _ => (),
        }
        self.is_stumped &= view.signs().next().is_some();
    }

    /// Goes along the guests from the left, looking for what the manager has texted about.
    fn patrol(&mut self, view: View<'_>, floor: Floor<'_>) -> Command {
        let is_wanted = view.signs().next().is_some() && view.meters().aggro < BOILING;
        let Some(place) = floor.facing().filter(|_| is_wanted && !self.is_stumped) else {
            return Command::ComeOutside;
        };
        if !view.is_lit() {
            return Command::Torch;
        }
        let guests: Vec<_> = floor.guests().collect();
        let figure = &guests[place].figure;
        let is_marked = guests.iter().any(|guest| guest.is_marked);
        let is_guilty = |sign| match (sign, floor.card()) {
            _ if is_marked => Some(guests[place].is_marked),
            (Sign::Drunk, _) => Some(figure.drink >= Drink::Drunk),
            (Sign::Contraband, _) => Some(figure.hint.is_some()),
            _ if figure.is_gatecrasher => Some(true),
            (Sign::Gate, _) => Some(false),
            (Sign::Outfit, None) if !breaks_code(view, figure, None) && !has_list(view) => {
                Some(false)
            }
            (Sign::Outfit, Some(card)) => {
                Some(breaks_code(view, figure, Some(&card)) && view.mate() != Some(card.name))
            }
            (_, card) => card.map(|card| is_unlawful(view, figure, &card)),
        };
        let findings: Vec<_> = view.signs().map(is_guilty).collect();
        if findings.contains(&Some(true)) && !self.errs() {
            return Command::WalkOut;
        }
        if findings.contains(&None) && !findings.contains(&Some(true)) {
            return Command::Attend(Attention::Card);
        }
        if place + 1 < guests.len() {
            return Command::Approach(place as u8 + 1);
        }
        self.is_stumped = true;
        Command::ComeOutside
    }

    fn between_patrons(&self, view: View<'_>) -> Option<Command> {
        if view.code().any(|posted| posted.is_new) {
            return Some(Command::Attend(Attention::Code));
        }
        let (meters, on_phone) = (view.meters(), view.attention() == Attention::Phone);
        let is_wanted = view.has_floor()
            && self.style != Style::Partial
            && view.signs().next().is_some()
            && !self.is_stumped;
        if is_wanted && meters.aggro < RESTLESS {
            return Some(Command::GoInside);
        }
        let wants_hype = meters.hype < if on_phone { HYPE_HIGH } else { HYPE_LOW };
        let safe = meters.aggro < CALM && view.waiting() <= FEW && !view.is_held();
        let show_off = self.style != Style::Novice && wants_hype && safe;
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
        let test = up.performance();
        if up.search() == Some(Search::Patting)
            || test.is_some_and(|it| !it.finished && !it.is_damning())
        {
            return None;
        }
        if view.code().any(|posted| posted.is_new) {
            return Some(Command::Attend(Attention::Code));
        }
        if !view.is_lit() {
            return Some(Command::Torch);
        }
        let may_be_mate = up.claims_mate && view.mate().is_some();
        let may_be_member = up.claims_membership && up.card().is_none();
        let is_drunk = up.figure.drink >= Drink::Drunk
            || up.is_over_limit() == Some(true)
            || test.is_some_and(|test| test.is_damning());
        let is_ill_dressed = !may_be_member && breaks_code(view, &up.figure, up.card().as_ref());
        let looks_wrong = !self.overlooks.looks && (is_drunk || is_ill_dressed);
        if looks_wrong && !may_be_mate {
            return DENY;
        }
        let Some(card) = up.card() else { return Some(Command::Attend(Attention::Card)) };
        if !self.overlooks.card && is_unlawful(view, &up.figure, &card) {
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
        let is_in_doubt = up.figure.is_flushed && up.is_over_limit().is_none() && up.tests() == 0;
        if is_in_doubt && !self.overlooks.looks {
            return Some(Command::Set(Trial::Alphabet));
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

    fn anything(&mut self, view: View<'_>) -> Command {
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
        const FINER: [Command; 8] = [
            Command::Set(Trial::Line),
            Command::Set(Trial::Riddle),
            Command::Steer(Steer::Left),
            Command::Pass,
            Command::GoInside,
            Command::ComeOutside,
            Command::Approach(1),
            Command::WalkOut,
        ];
        if view.plays_tests() && self.rng.below(3) == 0 {
            return FINER[self.rng.below(FINER.len() as u32) as usize];
        }
        ANYTHING[self.rng.below(ANYTHING.len() as u32) as usize]
    }
}

/// How long a person takes over a command, and over taking in what it shows.
fn time_taken(command: Option<Command>, view: View<'_>) -> Ticks {
    match command {
        Some(Command::Rope) => Ticks(40),
        // These cards have been read once, and it knows what it is looking for.
        Some(Command::Attend(Attention::Card)) if view.floor().is_some() => Ticks(35),
        Some(Command::Approach(_)) if view.attention() == Attention::Card => Ticks(35),
        Some(Command::Approach(_)) => Ticks(12),
        Some(Command::GoInside | Command::WalkOut | Command::Set(_)) => Ticks(25),
        Some(Command::Attend(Attention::Card)) => Ticks(80),
        Some(Command::Attend(_) | Command::Decide(_)) => Ticks(25),
        Some(Command::Torch) => Ticks(15),
        _ => Ticks(5),
    }
}

fn has_list(view: View<'_>) -> bool {
    view.code().any(|posted| posted.binds && matches!(posted.rule.test, Test::Listed { .. }))
}

/// Whether they break a rule, as far as can be told so far.
fn breaks_code(view: View<'_>, figure: &Figure, card: Option<&Card<'_>>) -> bool {
    let name = card.map(|card| view.filed(card.name));
    let mut tests = view.code().filter(|posted| posted.binds).map(|posted| &posted.rule.test);
    !card.is_some_and(|card| card.is_member)
        && tests.any(|test| match (test, name) {
            (Test::Listed { .. }, None) => false,
            _ => !test.passes(figure.outfit, name.unwrap_or_default()),
        })
}

fn is_unlawful(view: View<'_>, figure: &Figure, card: &Card<'_>) -> bool {
    age(card.born, view.date()) < ADULT_AGE
        || card.likeness() != figure.likeness()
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
