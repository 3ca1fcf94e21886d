//! PNG files as art programs save them, and as nobody should.

use callout_content::Code;
use callout_screens::internal::engine::palette::{LEAF, RED, WHITE};
use png::{BitDepth, ColorType};

use super::{
    CLEAR, PIN, assert_damage_is_survived, assert_refused, drawn, encoded, opaque, plain, problems,
};

const FILE: &str = "art/shell/pin.png";

#[test]
fn every_colour_type_and_depth_gives_the_same_picture() {
    for (color, depth, bytes_a_row) in [
        (ColorType::Grayscale, BitDepth::One, 1),
        (ColorType::Grayscale, BitDepth::Sixteen, 14),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, 14),
        (ColorType::Rgb, BitDepth::Eight, 21),
        (ColorType::Rgba, BitDepth::Sixteen, 56),
    ] {
        let file = encoded([7, 7], (color, depth), &vec![0xFF; 7 * bytes_a_row]);
        let found = drawn(&[(FILE, &file)], PIN);
        assert_eq!(found, Some(vec![vec![Some(WHITE); 7]; 7]), "{color:?} {depth:?}");
        assert_eq!(problems(&[(FILE, &file)]), []);
    }
}

#[test]
fn colours_snap_to_the_palette_with_one_warning_that_says_where() {
    let mut pixels = [opaque(LEAF[3]); 49];
    pixels[9..13].copy_from_slice(&[
        [0xEF, 0x56, 0x43, 255],
        [255, 255, 255, 200],
        [9, 9, 9, 20],
        CLEAR,
    ]);
    let file = encoded([7, 7], (ColorType::Rgba, BitDepth::Eight), pixels.as_flattened());
    let rows = drawn(&[(FILE, &file)], PIN).unwrap();
    assert_eq!(rows[1][1..6], [Some(LEAF[3]), Some(RED[3]), Some(WHITE), None, None]);
    let words =
        "3 of its pixels, which take the nearest; the first is at 2, 1, where #ef5643 becomes red3";
    assert_refused(FILE, &file, Code::OffPalette, words);
    assert!(!problems(&[(FILE, &file)])[0].is_error());
}

#[test]
fn a_wrong_size_is_refused_with_the_right_one() {
    assert_refused(FILE, &plain(8, 7, CLEAR), Code::BadValue, "it is 8×7 pixels, and must be 7×7");
    let (prop, house) = ("art/rig/prop/gnome.png", "art/rig/house/brick.png");
    assert_refused(prop, &plain(9, 43, CLEAR), Code::BadValue, "must be up to 64×42");
    assert_refused(house, &plain(100, 99, CLEAR), Code::BadValue, "both multiples of 3");
}

#[test]
fn a_huge_image_is_refused_on_its_header_alone() {
    let mut file = Vec::new();
    drop(png::Encoder::new(&mut file, 2_000_000, 2_000_000).write_header().unwrap());
    assert_refused(FILE, &file, Code::BadValue, "it is 2000000×2000000 pixels");
}

#[test]
fn pixels_beyond_those_that_the_header_owns_to_are_never_unpacked() {
    // The signature and the header end here.
    const BODY: usize = 33;
    let bomb = [&plain(7, 7, CLEAR)[..BODY], &plain(1_000, 1_000, CLEAR)[BODY..]].concat();
    assert_eq!(drawn(&[(FILE, &bomb)], PIN), Some(vec![vec![None; 7]; 7]));
}

#[test]
fn a_damaged_or_foreign_file_is_refused_by_name() {
    let sound = plain(7, 7, opaque(WHITE));
    assert_refused(FILE, &sound[..50], Code::Syntax, "the file is damaged");
    assert_refused(FILE, b"", Code::Syntax, "not a PNG");
    assert_refused("art/shell/pin.jpg", b"\xFF\xD8\xFF\xE0", Code::Syntax, "not a PNG");
    assert_damage_is_survived(FILE, &sound);
}
