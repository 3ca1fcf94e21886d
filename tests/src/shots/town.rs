//! The town's map and paper, and the means to rehearse them.

use std::sync::LazyLock;

use callout_content::season::{Bot, Player};
use callout_content::{Build, Source};
use callout_core::format::Pack;
use callout_core::profile::Lessons;
use callout_core::season::{self, Game, Phase, Start};
use callout_core::town::{Command, Condition, Event, Good, StructureKey, Town};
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

/// Opens the map as a player who has met the town.
pub fn visit(game: Game<'_>, layout: Layout) -> Visit<'_> {
    let mut visit = Rehearsal::new(game, layout);
    visit.frame.lessons = Lessons::ALL;
    visit.wait(1_000);
    visit
}

/// Opens the paper as it lands at dawn.
pub fn paper(game: Game<'_>, layout: Layout) -> Visit<'_> {
    let mut visit = Rehearsal::new(game, layout);
    visit.frame.lessons = Lessons::ALL;
    visit.screen = TownScreen::morning_paper(&visit.rules, layout, words_of(visit.rules.pack()));
    visit
}

/// The game after these purchases.
pub fn after(mut game: Game<'_>, commands: impl IntoIterator<Item = Command>) -> Game<'_> {
    for command in commands {
        game.apply(season::Command::Town(command), &mut |_| {}).expect("the town takes it");
    }
    game
}

/// A morning with the radar and the launch site built.
pub fn armed(day: u16) -> Game<'static> {
    let plots = ["weather-radar", "rocket-range"];
    after(morning(1, day), plots.map(|plot| Command::Build(StructureKey::of(plot))))
}

/// The game on a later morning, with the nights between worked and nothing more bought.
pub fn worked_until(mut game: Game<'_>, day: u16) -> Game<'_> {
    let mut player = Player::new(Bot::Spine);
    while game.day() < Day(day) {
        let command = match game.phase() {
            Phase::Morning => season::Command::LeaveBoard,
            _ => player.next(&game).expect("the season goes on"),
        };
        game.apply(command, &mut |_| {}).ok();
    }
    game
}

/// The morning after the cyclone, for a player who hardened a club and laid in steel and luxury.
pub fn prepared() -> Game<'static> {
    static GAME: LazyLock<Game<'static>> = LazyLock::new(|| {
        let lots = [Good::Steel, Good::Steel, Good::Luxury].map(Command::BuyLot);
        let game = after(armed(CYCLONE - 1), [Command::Harden(StructureKey::of("at-voltage"))]);
        worked_until(after(game, lots), CYCLONE)
    });
    GAME.clone()
}

pub(super) fn shots(layout: Layout) -> Shots {
    use Button::{A, Down, Left, Right, X, Y};
    let pressed = |game, buttons: &[Button]| visit(game, layout).press(buttons).wait(700).shot();
    let (hail, dark) = (|| morning(1, 5), || morning_with(Condition::Brownout));
    vec![
        ("paper", paper(hail(), layout).shot()),
        ("paper-quiet", paper(morning(1, 3), layout).shot()),
        ("paper-paid", paper(prepared(), layout).shot()),
        ("meeting", Visit::new(hail(), layout).wait(1_000).shot()),
        ("map", pressed(morning(1, 2), &[])),
        ("damage", pressed(hail(), &[])),
        ("site", pressed(hail(), &[A])),
        ("repair", pressed(hail(), &[A, A])),
        ("harden", pressed(armed(4), &[Left, A, A])),
        ("brownout", pressed(dark(), &[Y])),
        ("storm", pressed(armed(CYCLONE - 2), &[])),
        ("rockets", pressed(armed(4), &[A])),
        ("rocket-docket", pressed(armed(CYCLONE - 1), &[A, A])),
        ("salvo", pressed(armed(CYCLONE - 1), &[A, A, A])),
        ("aftermath", pressed(prepared(), &[])),
        ("market", pressed(morning(1, 24), &[X, Right, Right])),
        ("lot", pressed(morning(1, 4), &[X, Right, Right, A])),
        ("bids", pressed(prepared(), &[X, Down])),
        ("delivery", pressed(prepared(), &[X, Down, A])),
        ("news", pressed(morning(1, CYCLONE), &[X, Y, Right])),
    ]
}
