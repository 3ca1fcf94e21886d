//! What the morning board shows.

use std::collections::HashSet;

use callout_content::shipped_pack;
use callout_core::board::{Board, Morning, Slot};
use callout_core::season::{Card, Mode, Rules};
use callout_core::{Day, Wins};

use callout_content::internal::samples;

use super::*;

fn mornings() -> impl Iterator<Item = (Seed, Day)> {
    (1..=200).flat_map(|seed| (1..=60).map(move |day| (Seed(seed), Day(day))))
}

fn board(rules: &Rules<'_>, seed: u64, day: u16, standing: u16) -> Board {
    Morning::plain(Seed(seed), Day(day), rules.ladder.rank(Wins(standing))).draw(rules)
}

#[test]
fn every_shipped_board_is_full_distinct_and_under_its_ceiling() {
    let rules = Rules::of(shipped_pack()).unwrap();
    let card_of = |key| (key, Card::at_list_price(&rules, key, Slot::Pool).unwrap());
    let cards: std::collections::HashMap<_, _> =
        rules.pack.keys::<callout_core::board::Job>().map(card_of).collect();
    let tiers =
        [(0, 4, Some(300)), (3, 5, Some(400)), (7, 6, Some(550)), (12, 6, None), (20, 7, None)];
    for (at, (standing, slate, ceiling)) in tiers.into_iter().enumerate() {
        let rank = rules.ladder.rank(Wins(standing));
        let mut with_news = 0;
        for (seed, day) in mornings() {
            let board = Morning::plain(seed, day, rank).draw(&rules);
            let shown: Vec<_> = board.iter().map(|pinned| &cards[&pinned.job]).collect();
            assert_eq!((board[0].job, board[0].slot), (rules.scripted(day), Slot::Scripted));
            assert_eq!(shown.len(), slate);
            assert_eq!(
                shown
                    .iter()
                    .map(|card| (card.job.site, card.job.challenge))
                    .collect::<HashSet<_>>()
                    .len(),
                slate
            );
            assert!(
                shown[1..]
                    .iter()
                    .all(|card| ceiling.is_none_or(|dollars| card.pay.top().0 <= dollars * 100))
            );
            assert!(
                board.is_sorted_by_key(|pinned| pinned.slot as u8),
                "the showcase sits under the scripted card"
            );

            let is_hidden_below = |card: &Card| {
                let above = tiers[at - 1].2.is_some_and(|dollars| card.pay.top().0 > dollars * 100);
                above || card.job.min_tier == Some(rules.ladder.key(rank))
            };
            with_news += usize::from(at > 0 && shown[1..].iter().any(|card| is_hidden_below(card)));
            for (pinned, card) in
                board.iter().zip(&shown).filter(|(pinned, _)| pinned.slot == Slot::Showcase)
            {
                assert!(is_hidden_below(card), "{pinned:?} is no showcase");
            }
        }
        assert!(
            at == 0 || with_news >= 12_000 * 9 / 10,
            "standing {standing}: {with_news} of 12,000"
        );
    }
}

#[test]
fn neighbouring_seeds_weeks_and_tiers_deal_different_boards() {
    let rules = Rules::of(shipped_pack()).unwrap();
    let pool_cards = |seed, day, standing| {
        let cards = board(&rules, seed, day, standing)
            .into_iter()
            .filter(|pinned| pinned.slot == Slot::Pool);
        cards.map(|pinned| pinned.job).take(3).collect::<Vec<_>>()
    };
    for seed in 1..=50 {
        assert_ne!(pool_cards(seed, 8, 0), pool_cards(seed, 2, 0));
        assert_ne!(pool_cards(seed + 1, 1, 0), pool_cards(seed, 2, 0));
        assert_ne!(pool_cards(seed, 5, 7), pool_cards(seed, 5, 12), "promotion deals afresh");
    }
}

#[test]
fn jobs_turn_up_in_proportion_to_their_weight() {
    let weights = [5, 10, 25, 60];
    let pool = YARDS
        .iter()
        .zip(weights)
        .map(|(yard, weight)| job(yard, yard, "gentle", 80, &format!("weight = {weight}")));
    let source = campaign(&["retainer"], &(retainer() + &pool.collect::<String>()));
    let rules =
        Rules::of(pack_of(&edited(&source, "tiers.toml", "slate = 4", "slate = 2"))).unwrap();
    for (yard, weight) in YARDS.iter().zip(weights) {
        let seen = mornings()
            .filter(|&(seed, day)| board(&rules, seed.0, day.0, 0)[1].job == JobKey::of(yard))
            .count();
        // 12,000 boards put one standard deviation at under 55.
        assert!(seen.abs_diff(weight * 120) < 200, "weight {weight} was seen {seen} times");
    }
}

#[test]
fn an_empty_or_exhausted_pool_gives_a_shorter_board() {
    assert_eq!(new_game(pack_of(&campaign(&["retainer"], &retainer()))).cards().count(), 1);

    let twins = ["a", "b", "c"].map(|id| job(id, "corner-block", "gentle", 80, "")).concat();
    let spines_twin = job("d", "backyard", "gentle", 80, "");
    let game = new_game(pack_of(&campaign(&["retainer"], &(retainer() + &twins + &spines_twin))));
    assert_eq!(game.cards().count(), 2);
    assert!(!shows(&game, "d"));
}

#[test]
fn a_ceiling_counts_premium_and_bonuses_and_never_hides_the_spine() {
    let banned = r#"constraints = [{ kind = "no_anchor_family", family = "house", label = "No house", says = "Not on the house." }]"#;
    let jobs = [
        job("rich-spine", "backyard", "gentle", 900, "weight = 0"),
        job("at-ceiling", "corner-block", "gentle", 240, ""),
        job("over-by-bonus", "swing-lawn", "gentle", 240, "bonus = 45.01"),
        job("over-by-premium", "pool-yard", "gentle", 230, banned),
    ];
    let pack = pack_of(&campaign(&["rich-spine"], &jobs.concat()));
    let keys = |game: &Game| game.cards().map(|card| card.key).collect::<Vec<_>>();
    assert_eq!(keys(&new_game(pack)), ["rich-spine", "at-ceiling"].map(JobKey::of));
    assert_eq!(
        keys(&Game::new(pack, Start::new(Seed(1)).with_standing(Wins(3))).unwrap()).len(),
        4
    );
}

#[test]
fn a_surge_is_listed_only_in_its_window_and_again_when_the_spine_comes_round() {
    let jobs = retainer() + &job("fete", "corner-block", "gentle", 80, "days = [2, 3]");
    let pack = pack_of(&campaign(&["retainer"; 5], &jobs));
    let start = Start::new(Seed(1)).in_mode(Mode::Endless);
    let listed =
        (1..=10).filter(|&day| shows(&Game::new(pack, start.on(Day(day))).unwrap(), "fete"));
    assert_eq!(listed.collect::<Vec<_>>(), [2, 3, 7, 8]);
}

#[test]
fn winning_a_job_puts_its_sequel_on_the_next_boards_until_that_is_won() {
    let crowd = YARDS[1..]
        .iter()
        .map(|yard| job(yard, yard, "gentle", 80, "weight = 255"))
        .collect::<String>();
    let sequel = "weight = 1\nafter = { job = \"retainer\", says = \"Pat vouched for you.\" }";
    let jobs = retainer() + &job("sequel", YARDS[0], "gentle", 80, sequel) + &crowd;
    let mut game = new_game(pack_of(&campaign(&["retainer"; 7], &jobs)));

    work(&mut game, take("retainer"), Bot::Idle);
    act(&mut game, Command::Continue);
    assert!(!shows(&game, "sequel"), "a lost job refers nobody");
    for _ in 0..3 {
        win_day(&mut game, Command::LeaveBoard);
        assert!(shows(&game, "sequel"));
    }
    assert_eq!(game.remark(&game.card(1).unwrap()), Some("Pat vouched for you."));

    let mut declined = game.clone();
    win_day(&mut declined, Command::LeaveBoard);
    assert!(!shows(&declined, "sequel"), "after three mornings it takes its chances");
    win_day(&mut game, take("sequel"));
    assert!(!shows(&game, "sequel"));
}

#[test]
fn a_spine_only_season_is_the_same_with_the_pool_emptied() {
    // What a bot buys depends on the cards that it has seen, and so does what people say, so there is
    // no market and no story.
    let left_out = ["jobs/pool/", "jobs/story", "story/", "ute/", "art/"];
    let [full, empty] = [&left_out[1..], &left_out[..]].map(|left_out| {
        let kept = samples::shipped_without(left_out).with_file("endings.toml", samples::ENDINGS);
        let without_scenes = |name| {
            let text = kept.text(name)?;
            let lines = text.lines().filter(|it| !it.starts_with("unless = [{ kind = \"chose\""));
            Some((name, Vec::from_iter(lines).join("\n")))
        };
        let source = Source::from_files(kept.names().filter_map(without_scenes));
        let mut game = new_game(pack_of(&source));
        let cards = game.card_count();
        let events = play_until(&mut game, Bot::Spine, |game| game.phase() == Phase::Over);
        (cards, events, game.hash())
    });
    assert_eq!((full.0, empty.0), (4, 1));
    assert!(full.1 == empty.1, "the same things happen");
    assert_eq!(full.2, empty.2);
}
