//! The views that draw content, measure it and play it.

use std::fs;

use callout_content::internal::edit::Outline;
use callout_content::internal::schema::{self, Count};
use callout_content::{Source, load_pack};
use callout_core::Wins;
use callout_core::format::Pack;
use callout_core::format::flash::{ERASED, Region};
use callout_core::season::{Game, Phase, Summary};
use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;

use super::designer::{Designer, small_campaign, wait_for};

#[test]
fn every_section_has_a_form_and_looking_changes_nothing() {
    let mut designer = Designer::with(&Source::shipped());
    let before = designer.on_disk();
    let outline = Outline::of(&before);
    let sections_with = |id: &str| {
        let has_it = |name| outline.section(name).any(|entry| entry.address.id == id);
        schema::sections().filter(|section| has_it(section.name)).count()
    };
    // The sections of looks that the shipped campaign does not add have a test of their own.
    let has_entries = |section: &&schema::Section| outline.section(section.name).next().is_some();
    let mut unseen: Vec<_> = schema::sections().filter(has_entries).collect();
    for view in [
        "Home", "Pool", "Tiers", "Spine", "Yards", "Storms", "Doors", "Town", "Ute", "Story",
        "Numbers", "Art",
    ] {
        designer.click(&format!("{view} view"));
        unseen.retain(|section| {
            if view == "Home" && section.name == "words" {
                designer.click("Agency and money");
            }
            let entries: Vec<_> = outline.section(section.name).collect();
            let name = section.name.replace('_', " ");
            let many = if name == "news" { name } else { name + "s" };
            let heading = format!("{many} ({})", entries.len());
            // Two sections may share an id, and then a click could find either row.
            let mut ids = entries.iter().map(|entry| entry.address.id.as_str());
            let own_id = ids.find(|id| sections_with(id) == 1);
            let is_lone = section.count == Count::One;
            let row = if is_lone { section.name } else { own_id.unwrap_or(&entries[0].address.id) };
            if designer.has(&heading) && (!designer.has(row) || own_id.is_none()) {
                designer.click(&heading);
            }
            if !designer.sees(section.help)
                && (designer.has(&heading) || section.count == Count::One && designer.has(row))
            {
                designer.click(row);
            }
            !designer.sees(section.help)
        });
    }
    assert_eq!(Vec::from_iter(unseen.iter().map(|section| section.name)), [""; 0]);
    designer.expect("All changes saved");
    designer.ctrl(Key::S);
    assert_eq!(designer.on_disk(), before);
}

#[test]
fn the_ladder_flags_an_inert_ceiling_and_a_dead_rung() {
    let mut designer = Designer::with(&Source::shipped());
    designer.click("Tiers view");
    assert!(!designer.sees("inert-ceiling") && !designer.sees("dead-rung"));
    designer.drag("Ceiling of Trusted", vec2(600.0, 0.0));
    designer.expect("inert-ceiling!");
    designer.ctrl(Key::Z);
    designer.expect("All changes saved");

    // With no pool, a rung is felt only through its slate.
    let mut designer = Designer::with(&small_campaign());
    designer.click("Tiers view");
    let dead = |designer: &Designer| designer.window.query_all_by_label("dead-rung!").count();
    let before = dead(&designer);
    designer.fill("slate of marked", "4");
    designer.press(Key::Enter);
    assert_eq!(dead(&designer), before + 1);
}

#[test]
fn dragging_on_a_plan_or_a_plot_is_one_undo_step() {
    let mut designer = Designer::with(&small_campaign());
    let original = Outline::of(&designer.on_disk());
    let first = |section| original.section(section).next().unwrap();
    let district = format!("Move {}", first("district").value.get("name").unwrap().plain());
    let drags = [
        ("Yards view", "Move Steel post", "yard", "anchors.3.at.0"),
        ("Yards view", "Raise Steel post", "yard", "anchors.3.height"),
        ("Yards view", "Move tomatoes", "yard", "bed.area.0"),
        ("Yards view", "Resize tomatoes", "yard", "bed.area.2"),
        ("Storms view", "wind of moment 2", "storm", "timeline.1.wind"),
        ("Doors view", "arrivals from 10:00", "crowd", "arrivals.2"),
        ("Town view", &district, "district", "at.0"),
    ];
    for (view, handle, section, path) in drags {
        let (id, before) = (&first(section).address.id, first(section).value.at(path).cloned());
        designer.click(view);
        designer.drag(handle, vec2(30.0, -50.0));
        let after = designer.saved(section, id, path);
        assert!(after.as_ref().unwrap().number() > before.as_ref().unwrap().number(), "{handle}");
        designer.ctrl(Key::Z);
        assert_eq!(designer.saved(section, id, path), before, "{handle}");
    }
    designer.click("Yards view");
    designer.expect("The cheapest holding line costs");
}

#[test]
fn the_calendar_swaps_and_replaces_nights() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Spine view");
    let across =
        designer.find("Night 2").rect().center() - designer.find("Night 1").rect().center();
    designer.drag("Night 1", across);
    assert_eq!(designer.saved("season", "", "spine.0"), Some("closer".into()));
    designer.click("Job of night 1");
    designer.click("opener");
    assert_eq!(designer.saved("season", "", "spine.0"), Some("opener".into()));
}

#[test]
fn one_click_on_the_grid_makes_a_pool_job() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Winnability view");
    designer.click("backyard with southerly");
    designer.expect("It can be won");
    designer.expect("The board lists it from");
    assert_eq!(designer.saved("job", "backyard-southerly", "challenge"), Some("southerly".into()));
}

#[test]
fn the_bots_are_run_and_their_results_go_stale_with_an_edit() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Balance view");
    designer.fill("Seasons each", "2");
    designer.click("Run the bots");
    designer.expect("100%");
    designer.click("Pool view");
    designer.fill("fee", "1");
    designer.click("Balance view");
    designer.expect("The content has changed since this run");
}

#[test]
fn long_work_shows_its_progress_and_can_be_cancelled() {
    let mut designer = Designer::with(&Source::shipped());
    designer.click("Balance view");
    designer.fill("Seasons each", "2000");
    designer.find("Run the bots").click();
    wait_for("progress", || {
        designer.window.step();
        designer.sees(" of 8000")
    });
    designer.click("Cancel");
    designer.expect("Playing has stopped.");
    assert!(!designer.sees("Survived"));
}

#[test]
fn the_game_plays_here_and_its_saves_go_out_and_come_back() {
    // With no market, Enter alone leads from any morning to its night.
    let small = small_campaign();
    let market = ["ute/", "art/tool/", "art/ute/", "art/badge/"];
    let kept = small.names().filter(|name| !market.iter().any(|it| name.starts_with(it)));
    let source = Source::from_files(kept.filter_map(|name| Some((name, small.bytes(name)?))));
    let mut designer = Designer::with(&source);
    designer.press(Key::F5);
    designer.expect("Day 1: Morning");
    designer.fill("Day", "2");
    designer.fill("Standing", "7");
    designer.click("Handheld 240×240");
    designer.click("Start");
    designer.expect("Standing 7, Trusted");
    designer.click("Write the save…");
    designer.choose("game.save");
    let save = fs::read(designer.path("game.save")).unwrap();

    // A handheld that has just been given the save, and not yet started.
    let mut dump = vec![ERASED; Region::ALL.bytes()];
    dump[Region::INCOMING.range().start..][..save.len()].copy_from_slice(&save);
    fs::write(designer.path("dump.bin"), dump).unwrap();
    for file in ["dump.bin", "game.save"] {
        designer.restart();
        designer.press(Key::F5);
        designer.click("Open a save…");
        designer.choose(file);
        designer.expect(&format!("State hash {}", Summary::of(&save).unwrap().hash));
    }

    designer.click("Pool view");
    designer.fill("Search", "closer");
    designer.click("Robin");
    designer.fill("client", "Nan");
    designer.ctrl(Key::S);
    designer.press(Key::F5);
    designer.expect("Nan, Backyard");
    for _ in 0..6 {
        if !designer.sees("Day 2: Night") {
            designer.press(Key::Enter);
            designer.window.run_steps(20);
        }
    }
    designer.click("Write the save…");
    designer.click("Replace");
    let pack = load_pack(&designer.path("campaign")).unwrap();
    let (game, _) =
        Game::load(Pack::open(&pack).unwrap(), &fs::read(designer.path("game.save")).unwrap())
            .unwrap();
    assert_eq!((game.phase(), game.standing()), (Phase::Night, Wins(7)));
}
