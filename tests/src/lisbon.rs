//! The test campaign in `fixtures/lisbon`, which brings its own looks.

use std::path::Path;
use std::sync::LazyLock;

use callout_content::internal::edit::Catalogue;
use callout_content::internal::samples::{SEASON_FILES, shipped_without};
use callout_content::season::{Bot, Player};
use callout_content::{Build, Source};
use callout_core::door::{Feature, Slot};
use callout_core::format::Pack;
use callout_core::rig::Stage;
use callout_core::season::{Game, Phase, Start};
use callout_core::{Day, Seed};
use callout_screens::{Button, Host, Layout};

use crate::shots::Shots;
use crate::{Playtester, Shot};

/// Its files, over those of the shipped campaign that it has no need to replace.
pub fn source() -> Source {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/lisbon");
    let own = Source::read(&folder).expect("the fixture is there");
    let files = own.names().filter_map(|name| Some((name, own.bytes(name)?)));
    files.fold(shipped_without(SEASON_FILES), |all, (name, it)| all.with_file(name, it))
}

static BUILD: LazyLock<Build> = LazyLock::new(|| Build::of(&source()));

/// The bytes of its pack.
pub fn bytes() -> &'static [u8] {
    BUILD.bytes.as_deref().unwrap_or_else(|| panic!("{:#?}", BUILD.errors))
}

/// Its pack.
pub fn pack() -> Pack<'static> {
    Pack::open_unchecked(bytes()).expect("the compiler wrote it")
}

/// The bytes of its pack with one picture rubbed out, to show by contrast where that is drawn.
pub fn without(picture: &str) -> Vec<u8> {
    let drawn = Catalogue::drawn(&BUILD.draft, picture).expect("it has that picture");
    let (width, height) = (drawn.width() as u32, drawn.height() as u32);
    let mut clear = Vec::new();
    let mut encoder = png::Encoder::new(&mut clear, width, height);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    let samples = vec![0; 2 * (width * height) as usize];
    encoder.write_header().and_then(|mut it| it.write_image_data(&samples)).expect("it encodes");
    let mut source = source().with_file(&format!("art/{picture}.png"), clear);
    source.remove_file(&format!("art/{picture}.aseprite"));
    let build = Build::watched(&source, BUILD.audit.lock(), &());
    build.and_then(|build| build.bytes).expect("it builds")
}

/// A season of `pack` as the bot that keeps to the spine has played it, until `wanted` holds.
pub fn game_where<'p>(pack: Pack<'p>, wanted: &dyn Fn(&Game<'_>) -> bool) -> Game<'p> {
    let mut game = Game::new(pack, Start::new(Seed(7))).expect("it starts");
    let mut player = Player::new(Bot::Spine);
    while !wanted(&game) {
        let command = player.next(&game).expect("the game gets there before it ends");
        // A bot may try what the rules refuse, as a player does.
        let _ = game.apply(command, &mut |_| {});
    }
    game
}

/// Whether somebody in a beret and with a guitar is at the front of the queue.
pub fn has_a_fadista_up(game: &Game<'_>) -> bool {
    let worn = [Feature::of("boina", Slot::Hat), Feature::of("guitarra", Slot::Prop)];
    let up = game.door().and_then(|view| view.up());
    up.is_some_and(|up| worn.iter().all(|&feature| up.figure.outfit.has(feature)))
}

/// Whether a yard is at this stage of its night.
pub fn is_in_yard(game: &Game<'_>, stage: Stage) -> bool {
    game.rig().is_some_and(|view| view.stage() == stage)
}

/// A screen that shows some of its art.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is the screen of that name")]
pub enum Screen {
    Title,
    Morning,
    Board,
    Door,
    Phone,
    Rigging,
    Storm,
    Ending,
}

impl Screen {
    /// How it looks with `pack`.
    pub fn shot(self, pack: Pack<'_>, layout: Layout) -> Shot {
        let at = |wanted: &dyn Fn(&Game<'_>) -> bool| {
            let mut player = Playtester::playing(game_where(pack, wanted), layout);
            // A night that is taken up part way opens paused.
            if player.app.is_paused() {
                player.press(&[Button::A]);
            }
            player
        };
        match self {
            Self::Title => Playtester::on(pack, layout, Host::HANDHELD).shot(),
            Self::Morning => at(&|_| true).shot(),
            Self::Board => at(&|game| game.day() == Day(2)).go_to_board().shot(),
            Self::Door => at(&has_a_fadista_up).shot(),
            Self::Phone => at(&has_a_fadista_up).press(&[Button::Y]).shot(),
            Self::Rigging => at(&|game| is_in_yard(game, Stage::Rigging)).shot(),
            Self::Storm => at(&|game| is_in_yard(game, Stage::Storm)).wait(3_000).shot(),
            Self::Ending => at(&|game| game.phase() == Phase::Over).wait(1_500).shot(),
        }
    }
}

pub(crate) fn shots(layout: Layout) -> Shots {
    let screens = [
        ("title", Screen::Title),
        ("morning", Screen::Morning),
        ("board", Screen::Board),
        ("door", Screen::Door),
        ("phone", Screen::Phone),
        ("rigging", Screen::Rigging),
        ("storm", Screen::Storm),
        ("ending", Screen::Ending),
    ];
    screens.map(|(name, screen)| (name, screen.shot(pack(), layout))).into()
}
