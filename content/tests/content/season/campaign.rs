//! The shipped campaign.

use std::collections::BTreeSet;

use callout_content::internal::audit::Lock;
use callout_content::season::Balance;
use callout_content::shipped_pack;
use callout_core::board::{Job, Trade};
use callout_core::season::Rules;
use callout_core::{Day, door, rig};

use super::*;

#[test]
fn it_has_no_errors_or_warnings() {
    let problems: Vec<_> =
        Build::of(&Source::shipped()).check().iter().map(ToString::to_string).collect();
    assert_eq!(problems, [""; 0]);
}

#[test]
fn its_lock_is_what_an_audit_from_scratch_writes() {
    let source = Source::shipped();
    let fresh = Build::watched(&source, &Lock::default(), &()).unwrap().audit.lock().to_text();
    assert!(
        source.text(Source::LOCK).unwrap() == fresh,
        "run `callout-kit audit --fresh --content content/campaigns/gannet-bay`"
    );
}

#[test]
fn the_starter_has_no_problems_and_its_lock_is_what_an_audit_from_scratch_writes() {
    let source = callout_content::internal::Template::Starter.source();
    let build = Build::watched(&source, &Lock::default(), &()).unwrap();
    assert!(
        source.text(Source::LOCK).unwrap() == build.audit.lock().to_text(),
        "run `callout-kit audit --fresh --content content/campaigns/starter`"
    );
    assert_eq!(build.check(), []);
}

#[test]
fn no_two_nights_of_the_spine_are_alike_and_every_storm_and_crowd_has_a_job() {
    let rules = Rules::of(shipped_pack()).unwrap();
    let nights: Vec<_> =
        rules.season().spine.iter().map(|&key| rules.pack.get::<Job>(key).unwrap()).collect();
    assert_eq!(
        nights.iter().map(|job| (job.site, job.challenge)).collect::<BTreeSet<_>>().len(),
        28
    );
    let challenges = rules.pack.keys::<rig::Storm>().chain(rules.pack.keys::<door::Crowd>());
    assert_eq!(
        rules.pack.all::<Job>().map(|(_, job)| job.challenge).collect::<BTreeSet<_>>(),
        challenges.collect()
    );
}

#[test]
fn the_pool_has_both_trades_in_words_of_their_own_and_a_walk_up_for_every_site() {
    let pack = shipped_pack();
    let pool = || pack.all::<Job>().map(|(_, job)| job).filter(|job| job.weight > 0);
    assert!(pool().count() >= 100 && pool().filter(|job| job.trade == Trade::Door).count() >= 20);
    assert_eq!(pool().map(|job| job.brief).collect::<BTreeSet<_>>().len(), pool().count());
    let game = new_game(pack);
    assert!(
        pack.keys::<rig::Yard>()
            .chain(pack.keys::<door::Venue>())
            .all(|site| game.walk_up(site).is_some())
    );
}

/// A sample that is quick to play. `callout-kit balance --seasons 1000` gives the figures.
#[test]
fn playing_well_survives_choosing_pays_and_every_pool_job_is_seen() {
    let play = |bot, seasons| Balance::measure(shipped_pack(), bot, seasons, &()).unwrap();
    let [careful, spine, random, idle] =
        [Bot::Careful, Bot::Spine, Bot::Random, Bot::Idle].map(|bot| play(bot, 20));
    assert_eq!([&careful, &spine, &random, &idle].map(Balance::survival), [1.0, 1.0, 0.0, 0.0]);
    assert!(careful.mean_bank().0 * 10 >= spine.mean_bank().0 * 12);
    assert!(careful.top_rank_by().is_some_and(|day| day <= Day(23)));

    let [novice, greedy, timid] = [Bot::Novice, Bot::Greedy, Bot::Timid].map(|bot| play(bot, 150));
    assert!((0.55..=0.85).contains(&novice.survival()), "{}", novice.survival());
    assert!(timid.survival() > greedy.survival());
    assert!(novice.share(|run| run.saw_surge) >= 0.9);

    let runs = [&careful, &novice, &greedy, &timid].into_iter().flat_map(|it| &it.runs);
    let shown: BTreeSet<_> = runs.flat_map(|run| &run.shown).collect();
    let unseen = shipped_pack().all::<Job>().filter(|(key, _)| !shown.contains(key));
    assert_eq!(unseen.map(|(_, job)| job.brief).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_story_follows_what_the_player_did() {
    let texts_on_day_8 = |bot_on_day_7| {
        let start = Start::new(Seed(1)).on(Day(7)).at(callout_core::season::Difficulty::Easy);
        let mut game = Game::new(shipped_pack(), start).unwrap();
        work(&mut game, Command::LeaveBoard, bot_on_day_7);
        act(&mut game, Command::Continue);
        (game.key_nights_won(), game.texts().iter().map(|text| text.says).collect::<Vec<_>>())
    };
    let (keys, texts) = texts_on_day_8(Bot::Careful);
    assert!(
        keys == 1 && texts.len() == 1 && texts[0].starts_with("They're still standing"),
        "{texts:?}"
    );
    let (keys, texts) = texts_on_day_8(Bot::Idle);
    assert!(keys == 0 && texts.len() == 1 && texts[0].starts_with("Lost a lot"), "{texts:?}");
}

#[test]
fn a_client_remembers_a_wrecked_carport() {
    let wrecker = (1..=200).find_map(|seed| {
        let mut game = Game::new(shipped_pack(), Start::new(Seed(seed)).on(Day(4))).unwrap();
        let site = game.card(0).unwrap().job.site;
        assert_eq!(game.remark(&game.walk_up(site).unwrap()), None);
        work(&mut game, Command::LeaveBoard, Bot::Random);
        let billed =
            game.settlement().unwrap().invoice.lines().iter().any(|line| line.label == "Carport");
        act(&mut game, Command::Continue);
        let remark = game.remark(&game.walk_up(site).unwrap());
        assert_eq!(remark.is_some(), billed);
        remark
    });
    assert!(wrecker.unwrap().contains("carport"));
}
