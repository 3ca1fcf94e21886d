//! Packs and saves to run on the virtual handheld.

use std::sync::LazyLock;

use callout_content::internal::samples;
use callout_content::season::{Bot, Player};
use callout_content::{Build, Source};
use callout_core::format::Pack;
use callout_core::limits;
use callout_core::season::{Game, Start};
use callout_screens::Palette;
use callout_screens::internal::art::BUILT_IN;
use callout_screens::internal::engine::gfx::{Blit, Canvas, Image};
use callout_screens::internal::engine::words::Listing;
use callout_screens::internal::words::CATALOGUE;

/// A pack whose every night is a ten-second storm, because emulation is slow.
pub fn short_pack() -> &'static [u8] {
    static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| compile(&samples::short_season(1)));
    &PACK
}

/// A pack with as many jobs as the format allows, and nearly as many bytes.
pub fn largest_pack() -> Vec<u8> {
    let brief = "Keep the tomatoes dry. ".repeat(5);
    let job = |nth| samples::job(&format!("job-{nth}"), "backyard", "puff", 100, "");
    let jobs = (0..limits::JOBS).map(job).collect::<String>().replace("Keep it dry.", &brief);
    compile(&samples::short_season(1).with_file("jobs.toml", jobs))
}

/// The shipped campaign in the largest town that content may describe.
pub fn largest_town_pack() -> Vec<u8> {
    compile(&callout_content::internal::town::largest())
}

/// The shipped campaign, which also brings every picture, mirrored, and every string, as it was.
pub fn redecorated_pack() -> &'static [u8] {
    static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let replacement = |Listing { id, text, plural, .. }: &Listing| {
            let quoted = |text| serde_json::Value::from(text).to_string();
            let plural = plural.map(|plural| format!("plural = {}\n", quoted(plural)));
            let (text, plural) = (quoted(*text), plural.unwrap_or_default());
            format!("[[words.replace]]\nid = \"{id}\"\ntext = {text}\n{plural}")
        };
        let is_named = |it: &&Listing| it.id.starts_with("names.");
        let mut source = Source::shipped();
        let mut words = source.text("words.toml").expect("it has words").into_owned();
        words.extend(CATALOGUE.iter().filter(|it| !is_named(it)).map(replacement));
        for (name, sprite) in BUILT_IN {
            source = source.with_file(&format!("art/{name}.png"), mirrored(&sprite.built_in()));
        }
        compile(&source.with_file("words.toml", words))
    });
    &PACK
}

/// A PNG that is as much work to draw as `image`. The compiler would leave out an exact copy.
fn mirrored(image: &Image<'_>) -> Vec<u8> {
    const CLEAR: u8 = u8::MAX;
    let (width, height) = (image.width() as usize, image.height() as usize);
    let (mut pixels, palette) = (vec![CLEAR; width * height], Palette::default());
    Canvas::new(&mut pixels, width, 0).image(image, 0, 0, Blit::PLAIN.flip(true));
    let rgba = pixels.into_iter().flat_map(|index| {
        let [red, green, blue] = palette.rgb(index);
        [red, green, blue, if index == CLEAR { 0 } else { u8::MAX }]
    });
    let (rgba, mut file) = (Vec::from_iter(rgba), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().and_then(|mut it| it.write_image_data(&rgba)).expect("it encodes");
    file
}

fn compile(source: &Source) -> Vec<u8> {
    Build::of(source)
        .into_bytes()
        .unwrap_or_else(|errors| panic!("a fixture has errors:\n{errors}"))
}

/// Has `bot` play from `start`, calling `is_done` before each command until it says so.
pub fn play<'p>(
    pack: Pack<'p>,
    bot: Bot,
    start: Start,
    mut is_done: impl FnMut(&Game<'p>) -> bool,
) -> Game<'p> {
    let (mut game, mut player) = (Game::new(pack, start).expect("it starts"), Player::new(bot));
    while !is_done(&game) {
        let command = player.next(&game).expect("it is done before the season is");
        // A bot may try what the rules refuse, as a player does.
        let _ = game.apply(command, &mut |_| {});
    }
    game
}

/// The save of `game`.
pub fn save_of(game: &Game<'_>) -> Vec<u8> {
    game.save(&mut [0; limits::SAVE_BYTES]).expect("every game fits a save").to_vec()
}
