//! The town screen, used as a player uses it.

use std::collections::BTreeSet;

use callout_content::Build;
use callout_content::internal::town;
use callout_core::format::Pack;
use callout_core::season::{Game, Phase, Start};
use callout_core::town::{Condition, StructureKey};
use callout_core::{Day, Seed};
use callout_screens::Button::{self, A, B, Down, Left, Right, Up, X, Y};
use callout_screens::Layout;
use callout_screens::internal::engine::gfx::Point;
use callout_tests::shots::town::{CYCLONE, Visit, morning, morning_with, paper, visit};

const PAGES: usize = 8;
const RADAR: usize = 5;

fn click_on(visit: &mut Visit<'_>, words: &str) {
    let shot = visit.shot();
    let at = shot.find(words).unwrap_or_else(|| panic!("no {words:?} in {:?}", shot.text()));
    visit.click(at.center());
}

#[test]
fn the_pad_reaches_every_structure_and_each_panel_is_clean() {
    let game = morning(1, CYCLONE);
    let names: BTreeSet<_> = game.town().structures().map(|it| it.structure.name).collect();
    let (mut seen, mut routes) = (BTreeSet::new(), vec![Vec::<Button>::new()]);
    while let Some(route) = routes.pop() {
        let mut visit = Visit::new(game.clone(), Layout::Square);
        let shot = visit.press(&route).press(&[A]).shot();
        let name = names.iter().find(|&&name| shot.lines.iter().any(|line| line.text == name));
        if seen.insert(*name.expect("the panel names a structure")) {
            shot.assert_clean();
            routes.splice(..0, [Up, Down, Left, Right].map(|way| [&route[..], &[way]].concat()));
        }
    }
    assert_eq!(seen, names);
}

#[test]
fn clicks_read_through_every_mornings_paper_and_it_prints_all_its_news_cleanly() {
    for (seed, layout) in (1..).zip(Layout::ALL) {
        for day in 2..=28 {
            let mut paper = paper(morning(seed, day), layout);
            let mut printed = String::new();
            for page in 1.. {
                let shot = paper.shot();
                shot.assert_clean();
                printed += &shot.text();
                let is_last = !shot.says("Page 1 of") && page == 1
                    || shot.says(&format!("Page {page} of {page}"));
                assert_eq!(paper.click(layout.stage().center()).feedback.leave, is_last);
                if is_last {
                    break;
                }
            }
            for story in paper.rules.town().news() {
                assert!(printed.contains(&story.to_string()), "day {day}: {story} in {printed}");
            }
        }
    }
}

#[test]
fn every_page_of_the_largest_town_is_clean() {
    let bytes = Build::of(&town::largest()).into_bytes().unwrap();
    let start = Start::new(Seed(1)).on(Day(40));
    let game = Game::new(Pack::open(&bytes).unwrap(), start).unwrap();
    for layout in Layout::ALL {
        let mut visit = visit(game.clone(), layout, 0);
        for _ in 0..PAGES {
            visit.wait(300).shot().assert_clean();
            visit.press(&[A]).shot().assert_clean();
            visit.press(&[Y]);
        }
    }
}

#[test]
fn buttons_build_the_radar_and_fire_with_the_odds_shown_first() {
    for layout in Layout::ALL {
        let mut visit = visit(morning(1, 4), layout, RADAR);
        assert!(visit.shot().says("No radar") && !visit.shot().says("Hail"));
        assert!(visit.press(&[A]).shot().says("Build radar $"));
        assert!(visit.press(&[A]).shot().says("Hail, tonight"));

        let bank = visit.rules.bank();
        let terms = visit.press(&[A]).shot();
        assert!(
            terms.says("Hail rockets (65%) $25") && terms.says("65% odds of taking 60% off it")
        );
        assert!(visit.press(&[A]).shot().says("Rockets away"));
        assert_eq!((bank - visit.rules.bank()).to_string(), "$25");
        let worked = visit.rules.town().warnings()[0].strength.0 < 100;
        assert!(visit.wait(1_000).shot().says(if worked { "A hit!" } else { "No effect" }));
        assert!(visit.press(&[A]).shot().says("One salvo a day"));
    }
}

#[test]
fn the_mouse_picks_a_wreck_and_pays_for_its_repair_and_walks_up_only_where_there_is_a_roof() {
    let key = StructureKey::of("at-voltage");
    let mut visit = visit(morning(1, CYCLONE), Layout::Wide, 0);
    click_on(&mut visit, "Damage");
    let at = visit.rules.town().structure(key).unwrap().structure.at;
    visit.click(Point::new(at.x.into(), i32::from(at.y) + 26));
    assert!(visit.shot().says("Voltage") && visit.shot().says("Wrecked, and waiting"));
    click_on(&mut visit, "Repair $");
    assert!(visit.rules.town().structure(key).unwrap().is_funded);
    assert!(visit.shot().says("Whole by morning") && !visit.shot().says("Repair $"));
    assert!(!visit.shot().says("Walk up"));

    let mut visit = self::visit(morning(1, 1), Layout::Wide, 0);
    visit.click(Point::new(at.x.into(), i32::from(at.y) + 26));
    click_on(&mut visit, "Walk up");
    assert_eq!(visit.rules.phase(), Phase::Night);
    assert_eq!(visit.rules.tonight().unwrap().site_name, "Voltage");
}

#[test]
fn the_chart_says_what_steel_costs_the_player_and_sells_hardware() {
    let mut visit = visit(morning(1, 21), Layout::Square, 6);
    let price = visit.rules.town().effects().hardware_price;
    assert!(visit.shot().says(&format!("Hardware costs you {price} of list price")));
    assert!(visit.press(&[A]).shot().says("Your shed has $40"));
    assert!(visit.press(&[Right]).shot().says("A day's meals cost you"));
}

#[test]
fn the_overlays_report_a_brownout_and_a_closure() {
    assert!(visit(morning_with(Condition::Brownout), Layout::Square, 3).shot().says("SHORT"));
    assert!(visit(morning(1, 1), Layout::Square, 3).shot().says("spare"));
    assert!(visit(morning(1, 6), Layout::Wide, 4).shot().says("Iron Bridge: shut"));
}

#[test]
fn looking_changes_nothing_and_the_paper_leads_to_the_map_or_the_board() {
    let mut visit = paper(morning(1, 5), Layout::Square);
    let hash = visit.rules.hash();
    assert!(visit.press(&[X]).shot().says("walk-up work"));
    for _ in 0..PAGES {
        visit.press(&[Right, Down, Y]).wait(200);
    }
    assert!(!visit.feedback.leave && visit.press(&[B]).feedback.leave);
    assert_eq!(visit.rules.hash(), hash);
    assert!(paper(morning(1, 5), Layout::Square).press(&[A]).feedback.leave);
}
