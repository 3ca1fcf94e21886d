//! Adding, finding and changing jobs.

use callout_content::internal::handheld;
use callout_content::{Source, load_pack};
use callout_core::format::Pack;
use callout_core::season::{Game, Start};
use callout_core::{JobKey, Seed, Wins};
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::designer::{Designer, small_campaign};

#[test]
fn a_job_is_added_broken_mended_and_shipped_and_the_game_offers_it() {
    let mut designer = Designer::with(&Source::shipped());
    designer.click("Add job");
    designer.fill("Name", "Nan's beans");
    designer.click("OK");
    designer.fill("client", "Nan");
    designer.fill("weight", "255");
    designer.expect("It can be won");
    designer.expect("The job's card");

    designer.fill("address", "A street with a name far too long for any card");
    designer.click("Tiers view");
    designer.expect("1 error");
    designer.window.get_by_label_contains("1 to 30 characters").click();
    designer.settle();
    assert!(designer.find("address").is_focused());
    designer.type_over("3 Bean St");
    assert!(!designer.sees("1 error"));

    designer.ctrl(Key::Z);
    designer.expect("Undid: Change address of job `nans-beans`");
    designer.expect("1 error");
    designer.ctrl(Key::Y);
    designer.expect("Unsaved changes");
    designer.ctrl(Key::S);
    designer.expect("All changes saved");

    designer.restart();
    designer.file_menu("Export a pack…");
    designer.choose("mine.pack");
    designer.file_menu("Export a pack UF2…");
    designer.choose("mine.uf2");
    let bytes = load_pack(&designer.path("mine.pack")).unwrap();
    assert_eq!(
        std::fs::read(designer.path("mine.uf2")).unwrap(),
        handheld::wrap(&bytes, None).unwrap()
    );

    let pack = Pack::open(&bytes).unwrap();
    let games = (1..=40).map(|seed| {
        Game::new(pack, Start::new(Seed(seed)).on(callout_core::Day(2)).with_standing(Wins(30)))
            .unwrap()
    });
    let mut cards = games.flat_map(|game| Vec::from_iter(game.cards()));
    let card = cards.find(|card| card.key == JobKey::of("nans-beans")).unwrap();
    assert_eq!((card.job.client, card.job.address), ("Nan", "3 Bean St"));
}

#[test]
fn a_job_that_cannot_be_won_says_so_and_is_not_exported() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Set float");
    designer.fill("float", "0");
    designer.press(Key::Enter);
    designer.expect("The audit refuses it");
    designer.ctrl(Key::E);
    designer.choose("mine.pack");
    designer.expect("Content with errors makes no pack");
    assert!(!designer.path("mine.pack").exists());
}

#[test]
fn rows_are_searched_sorted_and_edited_together() {
    let mut designer = Designer::with(&small_campaign());
    let top = |designer: &Designer, label| designer.find(label).rect().top();
    assert!(top(&designer, "$100") < top(&designer, "$60"));
    designer.click("Sort by Fee");
    assert!(top(&designer, "$100") > top(&designer, "$60"));

    designer.find("Robin").click_modifiers(Modifiers::COMMAND);
    designer.settle();
    designer.expect("Fee (mixed)");
    designer.fill("fee", "75");
    for id in ["opener", "closer"] {
        assert_eq!(designer.saved("job", id, "fee"), Some(75.0.into()));
    }
    let text = designer.on_disk().text("small.toml").unwrap().into_owned();
    assert_eq!(text, include_str!("small.toml").replace("= 100", "= 75").replace("= 60", "= 75"));

    designer.fill("Search", "GNOME");
    designer.expect("1 of 2 jobs");
}

#[test]
fn a_constraint_is_added_through_the_form() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Add to constraints");
    designer.click("One family of anchors is off limits.");
    designer.click("constraints[0].kind");
    designer.click("budget_cap");
    designer.fill("constraints[0].cap", "70");
    assert_eq!(designer.saved("job", "opener", "constraints.0.cap"), Some(70.0.into()));
    assert_eq!(designer.saved("job", "opener", "constraints.0.family"), None);
}

#[test]
fn renaming_rewrites_the_spine_and_deleting_lists_its_uses() {
    let mut designer = Designer::with(&small_campaign());
    designer.press(Key::F2);
    designer.type_over("closer");
    designer.expect("already names job `closer`");
    designer.type_over("first");
    designer.press(Key::Enter);
    assert_eq!(designer.saved("season", "", "spine.0"), Some("first".into()));
    assert_eq!(designer.saved("job", "first", "aliases.0"), Some("opener".into()));

    designer.click("Delete");
    designer.expect("season, in spine 1,");
    designer.click("Leave them as errors, to mend later");
    designer.click("Delete it");
    designer.expect("no job is called `first`");

    for (remedy, nights) in [("Remove what depends on it", 1), ("Use another in its place", 2)] {
        designer.ctrl(Key::Z);
        designer.click("Delete");
        designer.click(remedy);
        designer.click("Delete it");
        let spine = designer.saved("season", "", "spine").unwrap();
        assert_eq!(spine.items(), vec!["closer".into(); nights]);
    }
}

#[test]
fn a_full_pool_builds_only_the_rows_in_sight() {
    let job = |n| {
        format!(
            "[[job]]\nid = 'bulk-{n}'\ntrade = 'rig'\nsite = 'backyard'\nchallenge = 'gentle'\n\
             client = 'Pat'\naddress = '1 St'\nbrief = 'Hi'\nfee = 50\nweight = 0\n"
        )
    };
    let mut designer = Designer::with(
        &small_campaign().with_file("bulk.toml", (2..4_096).map(job).collect::<String>()),
    );
    designer.expect("4096 of 4096 jobs");
    assert!((10..100).contains(&designer.window.query_all_by_label_contains("bulk-").count()));
    designer.fill("Search", "bulk-4095");
    designer.expect("1 of 4096 jobs");
}
