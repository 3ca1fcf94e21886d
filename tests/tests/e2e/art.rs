//! A campaign's own art and garments, as the player meets them.

use callout_core::door::{Feature, Slot, Spot};
use callout_core::format::Pack;
use callout_screens::Layout;
use callout_tests::lisbon::{self, Screen};

/// Fewer pixels than this could be overlooked.
const NOTICEABLE: usize = 15;

fn assert_shown(screen: Screen, pictures: &[&str]) {
    let whole = Layout::ALL.map(|layout| screen.shot(lisbon::pack(), layout));
    for picture in pictures {
        let bytes = lisbon::without(picture);
        for whole in &whole {
            let lacking = screen.shot(Pack::open(&bytes).unwrap(), whole.layout);
            let pixels = whole.pixels.iter().zip(&lacking.pixels).filter(|(a, b)| a != b).count();
            assert!(pixels >= NOTICEABLE, "{picture} has {pixels} pixels of {:?}", whole.layout);
        }
    }
}

#[test]
fn garments_a_front_its_neighbour_and_the_street_show_in_every_layout() {
    let street = ["door/facade/tasca", "door/neighbour/tasca", "door/street"];
    assert_shown(Screen::Door, &street);
    assert_shown(Screen::Door, &["door/hat/boina", "door/prop/guitarra"]);
    assert_shown(Screen::Phone, &["door/manager"]);
}

#[test]
fn every_kind_of_thing_in_a_yard_shows_in_every_layout() {
    let fixtures = ["rig/house/predio", "rig/anchor/candeeiro", "rig/anchor/laranjeira"];
    assert_shown(Screen::Rigging, &fixtures);
    assert_shown(Screen::Rigging, &["rig/prop/galo", "rig/scenery/fonte", "rig/horizon"]);
    assert_shown(Screen::Rigging, &["rig/crop/thriving/manjerico"]);
    assert_shown(Screen::Board, &["rig/house/predio"]);
}

#[test]
fn the_title_the_morning_and_the_ending_show_in_every_layout() {
    assert_shown(Screen::Title, &["shell/title"]);
    assert_shown(Screen::Morning, &["shell/morning"]);
    assert_shown(Screen::Ending, &["shell/ending/electrico"]);
}

#[test]
fn the_shop_next_door_has_the_campaigns_sign() {
    let shot = Screen::Door.shot(lisbon::pack(), Layout::Wide);
    assert!(shot.says("NATAS") && shot.says("FADO") && !shot.says("KEBABS"), "{}", shot.text());
}

#[test]
fn a_close_look_describes_a_new_garment_and_its_rule_bans_it() {
    let game = lisbon::game_where(lisbon::pack(), &lisbon::has_a_fadista_up);
    let view = game.door().unwrap();
    let (up, rule) = (view.up().unwrap(), view.code().next().unwrap().rule);
    let described = view.say(up.describe(Spot::Worn(Slot::Hat)));
    assert_eq!(described, "A beret, at an angle that took some time.");
    assert!(!rule.test.passes(up.figure.outfit, Default::default()));
    assert!(rule.test.passes(up.figure.outfit.with(Feature::Cap), Default::default()));
}
