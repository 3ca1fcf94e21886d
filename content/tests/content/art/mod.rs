//! A campaign's `art/` folder, and the looks that it adds.

mod aseprite;
mod faces;
mod garments;
mod names;
mod png;

use callout_content::internal::edit::Catalogue;
use callout_content::{Build, Code, Problem, Source};
use callout_screens::Palette;
use callout_screens::internal::engine::palette::Color;

type Rgba = [u8; 4];

const CLEAR: Rgba = [0; 4];
/// A built-in picture of 7 by 7.
const PIN: &str = "shell/pin";

fn opaque(color: Color) -> Rgba {
    let [red, green, blue] = Palette::default().rgb(color.index());
    [red, green, blue, u8::MAX]
}

fn encoded(size: [u32; 2], kind: (::png::ColorType, ::png::BitDepth), samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut bytes, size[0], size[1]);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

/// A PNG file of one colour.
fn plain(width: u32, height: u32, color: Rgba) -> Vec<u8> {
    let samples = color.repeat((width * height) as usize);
    encoded([width, height], (::png::ColorType::Rgba, ::png::BitDepth::Eight), &samples)
}

fn campaign_of(files: &[(&str, &[u8])]) -> Source {
    Source::from_files(files.iter().copied())
        .with_file("campaign.toml", "[campaign]\nid = 'c'\ntitle = 'C'")
}

/// What `check` says of a folder of `files`, but for all that it lacks to be a campaign.
fn problems(files: &[(&str, &[u8])]) -> Vec<Problem> {
    let mut all = Build::of(&campaign_of(files)).check();
    all.retain(|problem| problem.place.file != ".");
    all
}

/// Asserts that `file` has just one problem, of this kind and with these words.
#[track_caller]
fn assert_refused(file: &str, bytes: &[u8], code: Code, words: &str) {
    let found = problems(&[(file, bytes)]);
    let [problem] = &found[..] else { panic!("{found:#?}") };
    assert_eq!((problem.place.file.as_str(), problem.code), (file, code), "{problem}");
    assert!(problem.message.contains(words), "{problem}");
}

/// The rows of the picture `name` in a pack of `files`, if it is there.
fn drawn(files: &[(&str, &[u8])], name: &str) -> Option<Vec<Vec<Option<Color>>>> {
    let draft = Source::from_files(files.iter().copied()).draft();
    assert_eq!(draft.problems, []);
    let image = Catalogue::drawn(&draft, name)?;
    let row = |y| (0..image.width()).map(|x| image.color_at(x, y)).collect();
    Some((0..image.height()).map(row).collect())
}

/// Damages `sound` in many ways. None may panic, and what is refused must be refused by name.
fn assert_damage_is_survived(file: &str, sound: &[u8]) {
    let cut = (0..sound.len()).map(|length| sound[..length].to_vec());
    let struck = (0..sound.len()).flat_map(|at| {
        [0, 1, 0x7F, 0xFF].map(|byte| [&sound[..at], &[byte], &sound[at + 1..]].concat())
    });
    let mut refused = 0;
    for bytes in cut.chain(struck) {
        let problems = campaign_of(&[(file, &bytes)]).draft().problems;
        assert!(problems.iter().all(|problem| problem.place.file == file), "{problems:?}");
        refused += problems.len();
    }
    assert!(refused >= sound.len(), "only {refused} were refused");
}
