//! What the rules turn on must show at the size of the smallest screen, without colour.

use std::vec::Vec;

use callout_core::Date;
use callout_core::door::{
    Build, Card, Drink, Face, Feature, Figure, Hair, Hint, Hologram, Jaw, Likeness, Name, Outfit,
    Slot, Traits, Whiskers,
};

use super::doll::{self, Pose};
use super::pen::Pen;
use super::{card, footpath};
use crate::engine::gfx::Canvas;
use crate::engine::palette::{Mood, Palette, SLATE};

const SIDE: usize = 240;
/// Greys this far apart, out of 255, are told apart at a glance.
const PLAINLY: u32 = 40;

/// A drawing at the handheld's own scale, as brightness alone.
fn grey(draw: impl Fn(&mut Pen<'_, '_>)) -> Vec<u32> {
    let mut pixels = std::vec![SLATE[2].index(); SIDE * 150];
    draw(&mut Pen::new(&mut Canvas::new(&mut pixels, SIDE, 0), 0, 0, 1));
    let luma = |[r, g, b]: [u8; 3]| (3 * u32::from(r) + 6 * u32::from(g) + u32::from(b)) / 10;
    let greys = Palette::new(Mood::default()).rgb888().map(luma);
    pixels.into_iter().map(|index| greys[usize::from(index)]).collect()
}

fn differing(one: &[u32], other: &[u32]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) >= PLAINLY).count()
}

const FACE: Face = Face {
    jaw: Jaw::Round,
    hair: Hair::Crop,
    shade: 1,
    tone: 2,
    whiskers: Whiskers::Shaven,
    mien: 0,
};

fn figure(outfit: Outfit) -> Figure {
    Figure::new(FACE, Build::Tall, outfit)
}

fn altered<T>(mut value: T, alter: impl FnOnce(&mut T)) -> T {
    alter(&mut value);
    value
}

fn portrait(figure: &Figure) -> Vec<u32> {
    grey(|pen| {
        doll::close(pen, 60, 140, figure, &Pose::of(figure));
        footpath::draw_habit(pen, 60, 8, figure, 0);
    })
}

#[test]
fn every_garment_looks_unlike_every_other_in_its_slot() {
    for slot in Slot::ALL {
        let wearing =
            |&feature: &Feature| (feature, portrait(&figure(Outfit::default().with(feature))));
        let pictures: Vec<_> = slot.features().iter().map(wearing).collect();
        for (nth, (one, first)) in pictures.iter().enumerate() {
            for (other, second) in &pictures[..nth] {
                let pixels = differing(first, second);
                assert!(pixels >= 40, "{one:?} and {other:?} differ in {pixels} pixels");
            }
        }
    }
}

#[test]
fn drink_and_contraband_show() {
    let plain = figure(Outfit::default());
    for suspect in [
        altered(plain, |it| it.drink = Drink::Drunk),
        altered(plain, |it| it.hint = Some(Hint::Bulge)),
        altered(plain, |it| it.hint = Some(Hint::Clink)),
    ] {
        assert!(differing(&portrait(&plain), &portrait(&suspect)) >= 40, "{suspect:?}");
    }
}

#[test]
fn every_tell_shows_on_the_card() {
    let tonight = Date::new(2027, 2, 3).unwrap();
    let honest = Card::new(Name::split("Sam Kelly"), FACE, tonight.plus_days(-9_000), tonight);
    let picture = |card: &Card<'_>| grey(|pen| card::draw(pen, card, tonight));
    for (fake, least) in [
        (altered(honest, |it| it.photo = FACE.stranger()), 300),
        (altered(honest, |it| it.peeling = true), 150),
        (altered(honest, |it| it.hologram = Some(Hologram::Smiley)), 40),
        (altered(honest, |it| it.hologram = Some(Hologram::Fish)), 40),
        (altered(honest, |it| it.name = Name::split("Legal Adult")), 100),
        // One digit is all there is to see.
        (altered(honest, |it| it.expires = tonight.plus_days(-1)), 4),
    ] {
        let pixels = differing(&picture(&honest), &picture(&fake));
        assert!(pixels >= least, "{fake:?} differs in {pixels} pixels");
    }
}

#[test]
fn a_wrong_photo_is_plainly_another_person() {
    let photo = |face: Face| grey(|pen| doll::photo(pen, &Likeness { face, traits: Traits::NONE }));
    for (nth, &hair) in Hair::ALL.iter().enumerate() {
        for shade in 0..Face::SHADES {
            for &whiskers in Whiskers::ALL {
                let tone = (nth as u8 + shade) % Face::TONES;
                let face = Face { hair, shade, whiskers, tone, ..FACE };
                let pixels = differing(&photo(face), &photo(face.stranger()));
                // The photo has about 1,900 pixels, background included.
                assert!(pixels >= 300, "{face:?} differs from its stranger in {pixels} pixels");
            }
        }
    }
}
