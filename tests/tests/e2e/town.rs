//! The town screen, used as a player uses it.

use std::collections::BTreeSet;

use callout_content::Build;
use callout_content::internal::town;
use callout_core::format::Pack;
use callout_core::profile::Lessons;
use callout_core::season::{Game, Phase, Start};
use callout_core::town::{Book, Command, Condition, Good, Payoff, StructureKey, Venture};
use callout_core::{Cents, Day, Seed};
use callout_screens::Button::{self, A, B, Down, Left, Right, Up, X, Y};
use callout_screens::Layout;
use callout_screens::internal::engine::gfx::Point;
use callout_tests::Playtester;
use callout_tests::shots::town::{
    CYCLONE, Visit, armed, morning, morning_with, paper, prepared, visit,
};

/// Clicks on some words, and says where they were.
fn click_on(visit: &mut Visit<'_>, words: &str) -> Point {
    let shot = visit.shot();
    let at = shot.find(words).unwrap_or_else(|| panic!("no {words:?} in {:?}", shot.text()));
    visit.click(at.center());
    at.center()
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
        let mut visit = visit(game.clone(), layout);
        for buttons in [&[Y, A][..], &[Y, A], &[Y, A], &[X], &[A], &[B, Right], &[Y]] {
            visit.press(buttons).wait(300).shot().assert_clean();
        }
    }
}

#[test]
fn the_map_opens_on_the_damage_and_a_repair_says_what_it_pays_before_it_is_paid_for() {
    for layout in Layout::ALL {
        let mut visit = visit(morning(1, 5), layout);
        assert!(visit.shot().says("buildings to mend"));
        let (bank, town) = (visit.rules.bank(), visit.rules.clone());
        let docket = visit.press(&[A, A]).shot();
        docket.assert_clean();
        let mut structures = town.town().structures();
        let it =
            structures.find(|it| docket.says(&format!("Repair: {}", it.structure.name))).unwrap();
        let repair = Command::FundRepair(it.key);
        let Payoff::Takings { daily } = town.town().payoff(repair) else { panic!() };
        assert!(docket.says(&format!("Pays you ${}.{:02} a day", daily.0 / 100, daily.0 % 100)));
        assert_eq!(visit.press(&[B]).rules.bank(), bank);
        visit.press(&[A, A]);
        assert_eq!(Ok(bank - visit.rules.bank()), town.town().price_of(repair));
    }
}

#[test]
fn a_repair_that_cannot_pay_off_before_the_season_ends_says_so() {
    let docket = visit(morning(1, CYCLONE), Layout::Square).press(&[A, A]).shot();
    assert!(docket.says("before the season ends") && !docket.says("Paid off"));
}

#[test]
fn a_double_click_buys_nothing_wherever_it_falls() {
    for layout in Layout::ALL {
        let panel = if layout.is_wide() { &[][..] } else { &[A] };
        for (game, buttons) in [(morning(1, 5), panel), (armed(4), panel), (prepared(), &[X])] {
            let (stage, mut dockets) = (layout.stage(), 0);
            let mut visit = visit(game, layout);
            let hash = visit.press(buttons).rules.hash();
            for y in (stage.h / 4..stage.h).step_by(4) {
                for x in [stage.w - 170, stage.w - 30] {
                    let at = Point::new(x, y);
                    let mut visit = self::visit(visit.rules.clone(), layout);
                    visit.press(buttons).click(at).click(at);
                    if visit.rules.phase() == Phase::Morning {
                        assert_eq!(visit.rules.hash(), hash, "{layout:?} at {at:?}");
                        dockets += u32::from(x == stage.w - 30 && visit.shot().says("Not now"));
                    }
                }
            }
            assert!(dockets > 0);
        }
    }
}

#[test]
fn buttons_build_the_radar_and_fire_with_the_odds_and_the_bounty_shown_first() {
    for layout in Layout::ALL {
        let mut visit = visit(morning(1, 4), layout);
        assert!((0..8).any(|_| visit.press(&[Y]).shot().says("Weather Radar")));
        assert!(visit.shot().says("No radar") && !visit.shot().says("Hail, "));
        assert!(visit.press(&[A, A]).shot().says("Build: Weather Radar"));
        visit.press(&[A]);
        assert!((0..8).any(|_| {
            let shot = visit.press(&[Y]).shot();
            shot.says("Hail, tonight") && shot.says("Near Wattle Grove")
        }));

        let bank = visit.rules.bank();
        let terms = visit.press(&[A, A]).shot();
        assert!(terms.says("65% odds of earning about $") && terms.says("taking 60% off it"));
        assert!(visit.press(&[A]).shot().says("Rockets away"));
        assert_eq!(
            bank - visit.rules.bank(),
            visit.rules.town().spending().unwrap().hail_rockets.cost
        );
        let worked = visit.rules.town().warnings()[0].strength.0 < 100;
        assert!(visit.wait(1_000).shot().says(if worked { "A hit!" } else { "No effect" }));
        assert!(visit.press(&[A, A]).shot().says("One salvo a day"));
    }
}

#[test]
fn the_mouse_picks_a_wreck_and_pays_for_its_repair_and_walks_up_only_where_there_is_a_roof() {
    let key = StructureKey::of("at-voltage");
    let mut visit = visit(morning(1, CYCLONE), Layout::Wide);
    let at = visit.rules.town().structure(key).unwrap().structure.at;
    let at = Point::new(at.x.into(), i32::from(at.y) + 30);
    visit.click(at);
    assert!(visit.shot().says("Voltage") && visit.shot().says("Wrecked, and waiting"));
    click_on(&mut visit, "Repair $");
    click_on(&mut visit, "Pay $");
    assert!(visit.rules.town().structure(key).unwrap().is_funded);
    assert!(visit.shot().says("Whole by morning") && !visit.shot().says("Repair $"));
    assert!(!visit.shot().says("Walk up"));

    let mut visit = self::visit(morning(1, 1), Layout::Wide);
    click_on(visit.click(at), "Walk up");
    assert_eq!(visit.rules.phase(), Phase::Night);
    assert_eq!(visit.rules.tonight().unwrap().site_name, "Voltage");
}

#[test]
fn the_market_says_what_steel_costs_the_player_and_sells_a_lot() {
    let mut visit = visit(morning(1, 4), Layout::Square);
    let price = visit.rules.town().effects().hardware_price;
    assert!(visit.press(&[X]).shot().says(&format!("Hardware costs you {price} of list price")));
    assert!(visit.press(&[A]).shot().says("would bid up to $"));
    assert!(visit.press(&[A]).shot().says("You paid $"));
    assert!(visit.press(&[Down, A]).shot().says("Your lot lands tomorrow"));
    assert!(visit.press(&[B, Right]).shot().says("A day's meals cost you"));
}

#[test]
fn after_the_cyclone_the_paper_prints_the_bounty_and_a_lot_is_sold_or_given() {
    let bounty = prepared().town().book(Venture::Hardening).returned;
    assert!(paper(prepared(), Layout::Wide).shot().says(&format!("The town pays you {bounty}")));
    for layout in Layout::ALL {
        let mut visit = visit(prepared(), layout);
        let (bank, bid) = (visit.rules.bank(), visit.rules.town().bids(Good::Steel)[0]);
        visit.press(&[X]);
        while !visit.shot().says("Hardware costs") {
            visit.press(&[Left]);
        }
        assert!(visit.press(&[Down, A]).shot().says("on what you paid"));
        assert_eq!(visit.press(&[A]).rules.bank(), bank + bid.amount);

        assert!(visit.press(&[Down, A]).shot().says("Or give it"));
        visit.press(&[Right, A]);
        assert_eq!((visit.rules.bank(), visit.rules.town().lots().len()), (bank + bid.amount, 1));
        assert!(visit.rules.town().book(Venture::Reserve).returned > Cents::ZERO);
    }
}

#[test]
fn the_ledger_shows_what_each_way_of_spending_has_cost_and_brought_in() {
    let Book { spent, returned, .. } = prepared().town().book(Venture::Hardening);
    for layout in Layout::ALL {
        let mut player = Playtester::playing(prepared(), layout);
        player.go_to_board().press(&[Y]);
        // The ledger may be inside the ute, and the town on its second page.
        if !player.wait(1_000).shot().says("In the bank") {
            player.press(&[Y]);
        }
        let pages = [(); 4].map(|()| player.press(&[X]).wait(3_000).shot());
        let page = pages.iter().find(|page| page.says("Storm defences")).expect("a line for it");
        let [spent, returned] = [spent, returned].map(|sum| sum.0 / 100);
        assert!(page.says(&format!("${spent} out, ${returned} back")), "{}", page.text());
    }
}

#[test]
fn the_morning_papers_photograph_is_the_same_once_the_whole_map_has_been_grown() {
    for day in [5, 9, 14, CYCLONE] {
        let mut visit = paper(morning(1, day), Layout::Square);
        let first = visit.shot();
        let later = visit.press(&[X, X, Y]).shot();
        // Under the bar, the same sheet lies 8 pixels lower.
        for (x, y) in (10..74).flat_map(|x| (50..104).map(move |y| (x, y))) {
            assert_eq!(
                first.pixels[y * 240 + x],
                later.pixels[(y + 8) * 240 + x],
                "day {day} at {x}, {y}"
            );
        }
    }
}

#[test]
fn the_days_matters_include_a_brownout_and_a_closure() {
    for (game, words) in [(morning_with(Condition::Brownout), " dark"), (morning(1, 6), " shut")] {
        let mut visit = visit(game, Layout::Square);
        assert!((0..8).any(|_| visit.press(&[Y]).shot().says(words)), "{words}");
    }
}

#[test]
fn looking_changes_nothing_and_the_paper_leads_to_the_map_or_the_board() {
    let mut visit = paper(morning(1, 5), Layout::Square);
    let hash = visit.rules.hash();
    assert!(visit.press(&[X]).shot().says("to mend"));
    visit.press(&[Right, Down, Y, Y, X, A, B, Right, Y, B]);
    assert!(!visit.feedback.leave && visit.press(&[B]).feedback.leave);
    assert_eq!(visit.rules.hash(), hash);
    assert!(paper(morning(1, 5), Layout::Square).press(&[A]).feedback.leave);
}

#[test]
fn a_players_first_paper_leads_to_the_map_and_its_tip() {
    let mut visit = paper(morning(1, 5), Layout::Square);
    visit.frame.lessons = Lessons::default();
    assert!(visit.shot().says("See the town"));
    assert!(visit.press(&[A]).shot().says("the town pays you back") && !visit.feedback.leave);
    assert_ne!(visit.press(&[Right]).feedback.learnt, Lessons::default());
}
