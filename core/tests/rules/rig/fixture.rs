//! A bare test yard, storms to order, and ways of playing a night.

use std::sync::LazyLock;

use callout_content::Source;
use callout_content::internal::Draft;
use callout_content::internal::rig::Bot;
use callout_core::format::Pack;
use callout_core::rig::{
    Chore, ChoreState, Command, Debrief, Event, Fabric, Grade, Newtons, Night, Plan, Setup, Storm,
    Tension, Terms, Yard,
};
use callout_core::{Cents, ChallengeKey, SiteKey, Ticks};

/// Round numbers that do not move when the campaign is balanced.
const GEAR: &str = r#"
[gear]
hardware = [
  { name = "Hook", price = 5, rating = 1.5 },
  { name = "Shackle", price = 15, rating = 3 },
  { name = "Turnbuckle", price = 30, rating = 6 },
]
spare = { name = "Spare", price = 8, rating = 3 }
slack = { pretension = 0, leverage = 0.85, slackness = 100 }
firm = { pretension = 0, leverage = 1, slackness = 50 }
tight = { pretension = 0.3, leverage = 1.1, slackness = 20 }
cloth = { name = "Cloth", hint = "-", price = 1, coefficient = 0.65, rain_through = 40, fine_hail_through = 50 }
membrane = { name = "Membrane", hint = "-", price = 2, coefficient = 1.3, pond = 0.5 }
sail = { largest = 30, longest_edge = 7.5, least_cover = 50, flogging = 1.5, ponds_in = 20, creaks_for = 1, whips_after = 4 }
garden = { saved_from = 70, lost_below = 45, hail_kills_in = 20, rain_kills_in = 30, harmless_wind = 10, slanting_wind = 100 }
work = { pace = 3, reach = 1.2, rehook = 2, retension = 1, push = 1.5, chore = 2, chore_waits = 10, tip = 2, tip_rises = 1, brace = 0.5, tarp = 50 }
"#;

/// One thing to throw at each target.
const THREATS: &str = "threat = [
  { id = 'bed', name = '-', look = 'branch', warns = '-', lands = '-', aim = { kind = 'bed', harm = 10 } },
  { id = 'prop', name = '-', look = 'bin', warns = '-', lands = '-', aim = { kind = 'prop', up_to = 25 } },
  { id = 'sail', name = '-', look = 'iron', warns = '-', lands = '-', aim = { kind = 'sail', load = 2 } },
]";

/// Heights for the corners of the test yard's square, clockwise from the back left.
pub(super) const FLAT: [f32; 4] = [2.5; 4];
pub(super) const TWISTED: [f32; 4] = [3.0, 2.0, 3.0, 2.0];
/// Twisted, and with its high edge toward a southerly.
pub(super) const SCOOP: [f32; 4] = [2.0, 1.0, 3.5, 2.5];

pub(super) const OPEN: Terms = Terms::within(Cents::dollars(500));

/// The test yard: anchors 0 to 3 make a 4 m square around the bed. The back two are on the house
/// and share a gutter, and a gnome stands in reach of the front two.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) heights: [f32; 4],
    /// The strength of the two house anchors, in kilonewtons.
    pub(super) house: f32,
    /// More keys of the yard.
    pub(super) keys: &'static str,
    /// More anchors: x, y and height.
    pub(super) posts: &'static [[f32; 3]],
}

impl Site {
    pub(super) const fn square(heights: [f32; 4]) -> Self {
        Self { heights, house: 20.0, keys: "", posts: &[] }
    }

    /// The site under a storm with this `timeline` and these other keys.
    pub(super) fn under(self, timeline: &str, keys: &str) -> Draft {
        let draft = self.source(timeline, keys).draft();
        assert_eq!(draft.problems, []);
        draft
    }

    /// The same, with more keys of the `gear` and four seconds to reach a chore.
    pub(super) fn pressed(self, timeline: &str, keys: &str, gear: &str) -> Draft {
        let gear = GEAR.replace("chore = 2, chore_waits = 10", "chore = 1, chore_waits = 4") + gear;
        let draft = self.source(timeline, keys).with_file("gear.toml", gear).draft();
        assert_eq!(draft.problems, []);
        draft
    }

    pub(super) fn source(self, timeline: &str, keys: &str) -> Source {
        let storm = format!(
            "[[storm]]\nid = 'test'\nname = 'Test'\nsays = '-'\ntimeline = [{timeline}]\n{keys}"
        );
        Source::from_files([
            ("gear.toml", GEAR),
            ("threats.toml", THREATS),
            ("yard.toml", &self.toml()),
            ("storm.toml", &storm),
        ])
    }

    fn toml(self) -> String {
        let square = [[4.0, 2.0], [8.0, 2.0], [8.0, 6.0], [4.0, 6.0]].into_iter().zip(self.heights);
        let places =
            square.map(|([x, y], height)| [x, y, height]).chain(self.posts.iter().copied());
        let anchors = places.enumerate().map(|(index, [x, y, height])| {
            let kind = match index {
                0 | 1 => format!("family = 'house', strength = {}, item = 'gutter'", self.house),
                _ => "family = 'post', strength = 20".into(),
            };
            format!(
                "{{ name = 'A', hint = '-', look = 'gum', at = [{x}, {y}], height = {height}, {kind} }},"
            )
        });
        format!(
            "[[yard]]
            id = 'test'
            name = 'Test'
            size = [14, 10]
            style = {{ house = 'brick', paint = 'blue', house_from = 0, house_to = 9, fence = 'wire', ground = 'lawn' }}
            bed = {{ crop = 'roses', area = [4.5, 3, 3, 2] }}
            items = [{{ id = 'gutter', name = 'Gutter', price = 90 }}, {{ id = 'gnome', name = 'Gnome', price = 25 }}]
            props = [{{ look = 'gnome', at = [6, 6.5], item = 'gnome', reach = 2.5 }}]
            chores = [{{ kind = 'bin', at = [1, 1], to = [1, 8] }}, {{ kind = 'pots', at = [12, 8] }}]
            anchors = [{}]
            {}",
            anchors.collect::<String>(),
            self.keys
        )
    }
}

/// A timeline of the same `weather`, such as `wind = 20, from = 180`, for some seconds.
pub(super) fn steady(seconds: u16, weather: &str) -> String {
    format!("{{ at = 0, {weather} }}, {{ at = {seconds}, {weather} }}")
}

pub(super) fn setup(site: SiteKey, challenge: ChallengeKey, terms: Terms) -> Setup {
    Setup::new(site, challenge, terms)
}

pub(super) fn test_setup(terms: Terms) -> Setup {
    setup(SiteKey::of("test"), ChallengeKey::of("test"), terms)
}

pub(super) fn begin(draft: &Draft, terms: Terms) -> Night<'_> {
    Night::begin(draft.pack(), test_setup(terms)).unwrap()
}

/// The square sail of the test yard, with the same hardware all round.
pub(super) fn square(fabric: Fabric, tension: Tension, grade: Grade) -> Plan {
    let corners = (0..4).map(|anchor| callout_core::rig::Corner { anchor, grade }).collect();
    Plan { corners, fabric, tension, spares: 0 }
}

pub(super) fn apply(night: &mut Night<'_>, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        assert_eq!(night.apply(command, &mut |_| {}), Ok(()), "{command:?}");
    }
}

pub(super) fn put_up<'p>(mut night: Night<'p>, plan: &Plan) -> Night<'p> {
    apply(&mut night, plan.commands().chain([Command::Commit]));
    night
}

/// Lets the clock run for `ticks`, or to the end of the storm.
pub(super) fn wait(night: &mut Night<'_>, ticks: Ticks) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks.0 {
        night.tick(&mut |event| events.push(event));
    }
    events
}

pub(super) fn finish(night: &mut Night<'_>) -> Vec<Event> {
    wait(night, night.view().forecast().length)
}

/// The night that `plan` has in the test yard, hands off.
pub(super) fn flown<'p>(draft: &'p Draft, plan: &Plan) -> Night<'p> {
    let mut night = put_up(begin(draft, OPEN), plan);
    finish(&mut night);
    night
}

pub(super) fn debrief<'a>(night: &'a Night<'_>) -> Debrief<'a> {
    night.view().debrief().expect("the storm is over")
}

/// The greatest load on each corner of a square sail that must not let go.
pub(super) fn peaks(draft: &Draft, fabric: Fabric, tension: Tension) -> [u16; 4] {
    let night = flown(draft, &square(fabric, tension, Grade::Heavy));
    assert_eq!(debrief(&night).failures, []);
    debrief(&night).peaks.map(|Newtons(peak)| peak)
}

/// Lets `bot` play to the debrief. Returns how many of its commands were refused.
pub(super) fn play(night: &mut Night<'_>, bot: &mut impl Bot) -> usize {
    let mut refused = 0;
    for _ in 0..100_000 {
        match bot.next(night.view()) {
            Some(command) => refused += usize::from(night.apply(command, &mut |_| {}).is_err()),
            None if night.outcome().is_some() => return refused,
            None => night.tick(&mut |_| {}),
        }
    }
    panic!("the bot never finished its night");
}

pub(super) fn shipped() -> Pack<'static> {
    static DRAFT: LazyLock<Draft> = LazyLock::new(|| Source::shipped().draft());
    DRAFT.pack()
}

/// Every shipped yard under every shipped storm.
pub(super) fn pairings() -> impl Iterator<Item = (SiteKey, ChallengeKey)> {
    let storms = shipped().keys::<Storm>();
    shipped().keys::<Yard>().flat_map(move |site| storms.clone().map(move |storm| (site, storm)))
}

/// The keys of a storm whose gusts, at these seconds, each throw all of `things`.
pub(super) fn throwing(things: &[&str], seconds: &[u16]) -> String {
    let gusts: String = seconds.iter().map(|at| format!("{{ at = {at}, adds = 1 }},")).collect();
    let count = things.len();
    format!(
        "chores = 0\ngusts = [{gusts}]\nthrows = {{ things = {things:?}, at_once = [{count}, {count}] }}"
    )
}

/// Runs the clock until something is waiting, and gives all that is.
pub(super) fn next_threats(night: &mut Night<'_>) -> Vec<Chore> {
    loop {
        let waiting =
            night.view().chores().filter(|it| matches!(it.state, ChoreState::Waiting { .. }));
        let waiting: Vec<_> = waiting.collect();
        if !waiting.is_empty() || !night.is_timed() {
            return waiting;
        }
        wait(night, Ticks::ONE);
    }
}
