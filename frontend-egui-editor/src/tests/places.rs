//! Laying out yards, venues and the town in the game's own pictures.

use callout_content::internal::edit::Value;
use egui::{Key, Modifiers, vec2};

use super::designer::{Designer, small_campaign};

fn in_the_yard() -> Designer {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Yards view");
    designer
}

fn saved(designer: &mut Designer, path: &str) -> Option<Value> {
    designer.saved("yard", "backyard", path)
}

#[test]
fn a_prop_is_placed_where_the_picture_is_clicked_and_removed_from_its_menu() {
    let mut designer = in_the_yard();
    designer.click("Props drawer");
    let post = designer.find("Move Steel post").rect().center_bottom() - vec2(0.0, 8.0);
    designer.click("Place bike");
    designer.click_at(post);
    let [x, y] = saved(&mut designer, "props.3.at").unwrap().as_point().unwrap();
    assert!((x - 4.6).abs() < 0.4 && (y - 5.8).abs() < 0.4, "{x}, {y}");
    assert_eq!([x % 0.25, y % 0.25], [0.0; 2]);
    assert_eq!(saved(&mut designer, "items.4.name"), Some("Bike".into()));
    assert!(designer.has("props[3].reach"));

    designer.find("Move bike").click_secondary();
    designer.settle();
    designer.click("Remove it");
    assert_eq!([saved(&mut designer, "props.3"), saved(&mut designer, "items.4")], [None, None]);
}

#[test]
fn a_box_picks_several_things_and_the_keys_move_them_together() {
    let mut designer = in_the_yard();
    let both =
        designer.find("Move Young palm").rect().union(designer.find("Move Fence post").rect());
    designer.drag_between(both.left_top() - vec2(4.0, 4.0), both.right_bottom());
    designer.press(Key::ArrowRight);
    let moved = ["anchors.6.at.0", "anchors.10.at.0", "anchors.4.at.0"]
        .map(|path| saved(&mut designer, path));
    assert_eq!(moved, [0.65, 2.45, 9.2].map(|x| Some(x.into())));

    designer.ctrl(Key::A);
    designer.press(Key::Delete);
    designer.expect("a yard needs its bed");
}

#[test]
fn a_refusal_names_its_cause_and_a_suggestion_mends_it() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Set float");
    designer.fill("float", "0");
    designer.press(Key::Enter);
    designer.expect("and the budget is $0");
    designer.click("Show it in the yard");
    designer.expect("The cheapest line that holds costs");
    designer.click("Suggest a fix");
    designer.click_containing("Apply: Raise this job's budget");
    designer.expect("It can be won");
}

#[test]
fn the_variants_of_a_night_are_shown_as_pictures() {
    let mut designer = in_the_yard();
    designer.click("Variants drawer");
    designer.click_containing("Variant 2 of");
    assert!(!designer.has("Move Steel post"));
    designer.click("The yard");
    assert!(designer.has("Move Steel post"));
}

#[test]
fn a_venue_takes_the_front_that_is_clicked() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Doors view");
    designer.add("venue", "The Gull");
    assert!(designer.has("The street") && designer.sees("the careful bot won"));
    designer.click("Front it as pub");
    assert_eq!(designer.saved("venue", "the-gull", "facade"), Some("pub".into()));
}

#[test]
fn the_town_gains_a_building_and_a_road() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Town view");
    designer.click("Place villa");
    designer.click("The map");
    assert_eq!(designer.saved("structure", "villa", "at"), Some([224.0, 160.0].into()));
    designer.find("Move Wattle Grove").click_secondary();
    designer.settle();
    designer.click_containing("Road to ");
    designer.expect("0 errors");
    designer.ctrl(Key::Z);
    designer.expect("Undid: Add a road");
}

#[test]
fn several_entries_of_a_list_are_edited_together() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Storms view");
    designer.find("southerly").click_modifiers(Modifiers::SHIFT);
    designer.settle();
    designer.fill("doubt", "44");
    for id in ["gentle", "southerly"] {
        assert_eq!(designer.saved("storm", id, "doubt"), Some(44.0.into()));
    }
}
