//! Aseprite files, written here from the format's specification.

use callout_content::Code;
use callout_screens::internal::engine::palette::{Color, LEAF, RED, WHITE};

use super::{PIN, assert_damage_is_survived, assert_refused, drawn, opaque, plain, problems};

const FILE: &str = "art/shell/pin.aseprite";
const VISIBLE: u16 = 1;
const REFERENCE: u16 = 64;
const PLAIN: u16 = 0;
const GROUP: u16 = 1;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A file, a frame and a chunk each start with their own length.
fn sized(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 4).to_le_bytes(), body].concat()
}

fn layer(flags: u16, kind: u16, level: u16) -> Vec<u8> {
    sized(&words(&[0x2004, flags, kind, level, 0, 0, 0, 255, 0, 0, 0, 0]))
}

/// A cel of one colour in the top left corner, which says that it is `side` each way.
fn cel(layer: u16, opacity: u8, side: u16, color: Color) -> Vec<u8> {
    let (start, size) = (words(&[0x2005, layer, 0, 0]), words(&[side, side]));
    let pixels = opaque(color).repeat(usize::from(side.min(16)).pow(2));
    sized(&[&start, &[opacity][..], &[0; 9], &size, &pixels].concat())
}

fn file(size: [u16; 2], frames: &[&[Vec<u8>]]) -> Vec<u8> {
    let mut bytes = words(&[0xA5E0, frames.len() as u16, size[0], size[1], 32, 1]);
    bytes.resize(124, 0);
    for chunks in frames {
        let header = words(&[0xF1FA, chunks.len() as u16, 100, 0, 0, 0]);
        bytes.extend(sized(&[header, chunks.concat()].concat()));
    }
    sized(&bytes)
}

fn pin(chunks: &[Vec<u8>]) -> Vec<u8> {
    file([7, 7], &[chunks])
}

#[test]
fn the_layers_that_aseprite_shows_are_flattened() {
    let file = pin(&[
        layer(VISIBLE, PLAIN, 0),
        layer(0, GROUP, 0),
        layer(VISIBLE, PLAIN, 1),
        layer(VISIBLE, PLAIN, 0),
        layer(VISIBLE | REFERENCE, PLAIN, 0),
        layer(VISIBLE, PLAIN, 0),
        cel(0, 255, 2, LEAF[3]),
        cel(2, 255, 7, RED[3]),
        cel(3, 255, 1, WHITE),
        cel(4, 255, 7, RED[3]),
        cel(5, 0, 7, RED[3]),
    ]);
    assert_eq!(drawn(&[(FILE, &file)], PIN).unwrap()[0][..3], [Some(WHITE), Some(LEAF[3]), None]);
}

#[test]
fn frames_fill_a_numbered_folder() {
    let first = [layer(VISIBLE, PLAIN, 0), cel(0, 255, 1, WHITE)];
    let two = file([9, 9], &[&first, &[cel(0, 255, 1, RED[3])]]);
    let corner = |name| drawn(&[("art/door/strike.ase", &two)], name).unwrap()[0][0];
    assert_eq!([corner("door/strike/1"), corner("door/strike/2")], [Some(WHITE), Some(RED[3])]);
    assert_refused(
        "art/shell/star.ase",
        &two,
        Code::BadValue,
        "it has 2 frames, and must have one",
    );
    let advice = "2 frames, not 1; or save each by its number, as art/door/strike/1.png";
    assert_refused("art/door/strike.png", &plain(9, 9, opaque(WHITE)), Code::BadValue, advice);
}

#[test]
fn a_file_may_lie_beside_its_export_only_while_they_agree() {
    let file = pin(&[layer(VISIBLE, PLAIN, 0), cel(0, 255, 7, WHITE)]);
    let beside =
        |color| problems(&[(FILE, &file), ("art/shell/pin.png", &plain(7, 7, opaque(color)))]);
    assert_eq!(beside(WHITE), []);
    assert!(beside(RED[3])[0].message.contains("art/shell/pin.aseprite is also `shell/pin`"));
}

#[test]
fn what_would_take_much_memory_is_refused_first() {
    let one = layer(VISIBLE, PLAIN, 0);
    assert_refused(FILE, &file([u16::MAX; 2], &[&[]]), Code::BadValue, "65535×65535");
    assert_refused(FILE, &pin(&[one.clone(), cel(0, 255, u16::MAX, WHITE)]), Code::Limit, "pixels");
    assert_refused(FILE, &pin(&vec![one; 65]), Code::Limit, "65 layers, and the limit is 64");
    assert_refused(FILE, &file([7, 7], &[&[][..]; 9]), Code::Limit, "9 frames");
}

#[test]
fn user_data_is_passed_over_however_it_nests() {
    // One map with one property, a vector whose only element is a vector, and so on.
    let nest = words(&[0x11, 1, 0, 0]).repeat(100_000);
    let maps = sized(&[words(&[1, 0, 0, 0, 1, 0, 0]), nest].concat());
    let data = sized(&[words(&[0x2020, 4, 0]), maps].concat());
    let file = pin(&[layer(VISIBLE, PLAIN, 0), data, cel(0, 255, 1, WHITE)]);
    assert_eq!(drawn(&[(FILE, &file)], PIN).unwrap()[0][0], Some(WHITE));
}

#[test]
fn a_damaged_file_is_refused_by_name() {
    let one = layer(VISIBLE, PLAIN, 0);
    assert_refused(FILE, &pin(&[one.clone(), cel(1, 255, 1, WHITE)]), Code::Syntax, "on no layer");
    assert_refused(
        FILE,
        &pin(&[one.clone(), cel(0, 255, 17, WHITE)]),
        Code::Syntax,
        "not the size",
    );
    assert_refused(FILE, &pin(&[layer(VISIBLE, 2, 0)]), Code::Syntax, "tilemap");
    assert_damage_is_survived(FILE, &pin(&[one, cel(0, 255, 1, WHITE)]));
}
