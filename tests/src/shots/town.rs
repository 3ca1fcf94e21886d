//! The town's map and paper, and the means to rehearse them.

use std::sync::LazyLock;

use callout_content::{Build, Source};
use callout_core::format::Pack;
use callout_core::season::{self, Game, Start};
use callout_core::town::{Command, Condition, Event, StructureKey, Town};
use callout_core::{Day, Seed};
use callout_screens::internal::town::{Errand, TownScreen};
use callout_screens::{Button, Layout};

use super::Shots;
use crate::{Rehearsal, Rules, words_of};

/// The morning on which the shipped town wakes to its cyclone.
pub const CYCLONE: u16 = 26;

/// The town screen being used.
pub type Visit<'p> = Rehearsal<TownScreen, Game<'p>>;

impl Rules<TownScreen> for Game<'_> {
    fn view(&self) -> Game<'_> {
        self.clone()
    }

    fn apply(&mut self, errand: Errand, events: &mut Vec<Event>) -> Result<(), String> {
        let command = match errand {
            Errand::Spend(command) => season::Command::Town(command),
            Errand::WalkUp(site) => season::Command::WalkUp(site),
        };
        let mut hear = |event| {
            if let season::Event::Town(event) = event {
                events.push(event);
            }
        };
        let words = words_of(Game::pack(self));
        Game::apply(self, command, &mut hear).map_err(|why| words.show(why).to_string())
    }

    fn tick(&mut self, _: &mut Vec<Event>) {}

    fn pack(&self) -> Pack<'_> {
        Game::pack(self)
    }
}

/// The shipped campaign, but with $1,500 in the bank to spend.
pub fn funded_pack() -> Pack<'static> {
    static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let source = Source::shipped();
        let economy = source.text("economy.toml").expect("the campaign has an economy");
        let economy = economy.replace("opening_bank = 80", "opening_bank = 1500");
        let source = source.clone().with_file("economy.toml", economy);
        Build::of(&source).into_bytes().expect("the campaign builds")
    });
    Pack::open(&BYTES).expect("a built pack opens")
}

/// A morning of a funded game.
pub fn morning(seed: u64, day: u16) -> Game<'static> {
    Game::new(funded_pack(), Start::new(Seed(seed)).on(Day(day))).expect("the game starts")
}

/// The first morning, over seeds and then days, on which something is so.
pub fn morning_with(condition: Condition) -> Game<'static> {
    let pack = funded_pack();
    let found = (1..100).find_map(|seed| {
        let mut town = Town::found(pack, Seed(seed))?;
        let day = (1..CYCLONE).find(|&day| {
            town.dawn(pack, Seed(seed), Day(day));
            town.holds(pack, condition)
        })?;
        Some(morning(seed, day))
    });
    found.expect("it happens on one of the seeds")
}

/// Opens the map and turns so many pages on.
pub fn visit(game: Game<'_>, layout: Layout, pages: usize) -> Visit<'_> {
    let mut visit = Rehearsal::new(game, layout);
    visit.press(&vec![Button::Y; pages]).wait(1_000);
    visit
}

/// Opens the paper as it lands at dawn.
pub fn paper(game: Game<'_>, layout: Layout) -> Visit<'_> {
    let mut visit = Rehearsal::new(game, layout);
    visit.screen = TownScreen::morning_paper(&visit.rules, layout, words_of(visit.rules.pack()));
    visit
}

fn with_built(mut game: Game<'static>, plots: &[&str]) -> Game<'static> {
    for plot in plots {
        let build = season::Command::Town(Command::Build(StructureKey::of(plot)));
        game.apply(build, &mut |_| {}).expect("the plot can be built on");
    }
    game
}

pub(super) fn shots(layout: Layout) -> Shots {
    let page = |game, pages| visit(game, layout, pages);
    let panel = |game, pages| page(game, pages).press(&[Button::A]).shot();
    let armed = |day| with_built(morning(1, day), &["weather-radar", "rocket-range"]);
    let (hail, dark) = (|| morning(1, 5), || morning_with(Condition::Brownout));
    vec![
        ("paper", paper(hail(), layout).shot()),
        ("paper-quiet", paper(morning(1, 3), layout).shot()),
        ("paper-cyclone", paper(morning(1, CYCLONE), layout).shot()),
        ("map", page(morning(1, 2), 0).shot()),
        ("site", panel(hail(), 0)),
        ("damage", page(hail(), 1).shot()),
        ("aftermath", page(morning(1, CYCLONE + 1), 1).shot()),
        ("wreck", panel(morning(1, CYCLONE), 1)),
        ("stock", page(morning(1, 9), 2).shot()),
        ("stores", panel(morning(1, 9), 2)),
        ("brownout", page(with_built(dark(), &["old-town-battery"]), 3).shot()),
        ("freight", page(morning(1, 6), 4).shot()),
        ("loads", panel(morning(1, 6), 4)),
        ("no-radar", page(morning(1, 2), 5).shot()),
        ("radar", page(armed(2), 5).shot()),
        ("rockets", panel(armed(CYCLONE - 2), 5)),
        ("salvo", page(armed(CYCLONE - 1), 5).press(&[Button::A; 2]).wait(700).shot()),
        ("prices", page(morning(1, 21), 6).shot()),
        ("luxury", page(morning(1, 21), 6).press(&[Button::Right; 2]).shot()),
        ("news", page(morning(1, CYCLONE), 7).press(&[Button::Right]).shot()),
    ]
}
