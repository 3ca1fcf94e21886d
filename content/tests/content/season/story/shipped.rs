//! The shipped story.

use std::collections::{BTreeMap, BTreeSet};

use callout_content::internal::story::{Gates, Overlap, shown_rates};
use callout_content::season::{Balance, Recording};
use callout_content::shipped_pack;
use callout_core::money::Account;
use callout_core::season::Replay;
use callout_core::story::{Ending, Fate, Fork, Remark, Scene};
use callout_core::{Percent, SiteKey};

use super::*;

#[test]
fn it_has_a_cast_with_fates_choices_that_return_forks_and_endings() {
    let (pack, draft) = (shipped_pack(), Source::shipped().draft());
    let gates = Gates::of(&draft);
    let returns = |(key, scene): &(SceneKey, Scene<'_>)| {
        scene.replies.len() > 1
            && scene.replies.iter().any(|it| !gates.returns(*key, it).is_empty())
    };
    let with_fates: BTreeSet<_> = pack.all::<Fate>().map(|(_, fate)| fate.who).collect();
    let forks: BTreeSet<_> = pack.all::<Fork>().map(|(_, fork)| fork.night).collect();
    let counts = [
        (with_fates.len(), 8),
        (pack.keys::<Scene>().len(), 80),
        (pack.all::<Scene>().filter(returns).count(), 60),
        (forks.len(), 2),
        (pack.keys::<Ending>().len(), 12),
    ];
    assert!(counts.iter().all(|(count, least)| count >= least), "{counts:?}");
}

/// A sample that is quick to play. `callout-kit story --seasons 100` gives the figures.
#[test]
fn seasons_differ_every_scene_is_met_and_every_ending_has_a_replay() {
    let (pack, draft) = (shipped_pack(), Source::shipped().draft());
    let sample = [
        (Bot::Reader, 20),
        (Bot::Wanderer, 100),
        (Bot::Novice, 40),
        (Bot::Civic, 8),
        (Bot::Local, 8),
    ];
    let played = sample.map(|(bot, seasons)| Balance::measure(pack, bot, seasons, &()).unwrap());
    let overlap = Overlap::of(&played[0].runs).unwrap();
    assert!(overlap.most <= 0.65, "{overlap:?}");

    let rates = shown_rates(played.iter().flat_map(|it| &it.runs));
    let unmet = pack.keys::<Scene>().filter(|key| !rates.contains_key(key));
    assert_eq!(Vec::from_iter(unmet.map(|key| draft.id::<Scene>(key))), [""; 0]);

    for ending in pack.keys::<Ending>() {
        let reached = played.iter().find_map(|it| {
            Some((it.bot, it.runs.iter().position(|run| run.ending == Some(ending))? as u64 + 1))
        });
        let (bot, seed) =
            reached.unwrap_or_else(|| panic!("no bot reached `{}`", draft.id::<Ending>(ending)));
        let (mut game, mut player) =
            (Game::new(pack, Start::new(Seed(seed))).unwrap(), Player::new(bot));
        let mut recording = Recording::of_new(&game);
        while let Some(command) = player.next(&game) {
            game.apply(command, &mut |_| {}).ok();
            recording.note(command, &game);
        }
        let replayed = Replay::open(&recording.to_bytes().unwrap()).unwrap().play(pack).unwrap();
        assert_eq!(replayed.finish().unwrap().ending.unwrap().0, ending);
    }
}

/// What the player has been shown of their nights, kept apart from what the rules remember.
#[derive(Default)]
struct Diary {
    won: BTreeSet<JobKey>,
    billed_at: BTreeSet<SiteKey>,
    gardens: BTreeMap<SiteKey, Percent>,
    /// How many claims it has checked.
    checked: usize,
}

impl Diary {
    fn follow(&mut self, game: &Game<'_>, garden: Percent) {
        let (Some(night), Some(card)) = (game.settlement(), game.tonight()) else { return };
        let is_charge = |account| matches!(account, Account::Collateral | Account::Fine);
        self.won.extend(night.won.then_some(card.key));
        self.billed_at.extend(
            night.invoice.lines().iter().any(|it| is_charge(it.account)).then_some(card.job.site),
        );
        self.gardens.insert(card.job.site, garden);
    }

    fn check(&mut self, says: &str, when: &[Condition], unless: &[Condition]) {
        let claims = when.iter().map(|it| (it, true)).chain(unless.iter().map(|it| (it, false)));
        for (&condition, claimed) in claims {
            let was = match condition {
                Condition::Won { job } => self.won.contains(&job),
                Condition::Wrecked { site } => self.billed_at.contains(&site),
                Condition::Garden { site, at_least } => {
                    self.gardens.get(&site).is_some_and(|&it| it >= at_least)
                }
                _ => continue,
            };
            assert_eq!(was, claimed, "{says:?} speaks of {condition:?}");
            self.checked += 1;
        }
    }
}

#[test]
fn each_remark_text_and_scene_is_true_to_the_debriefs_and_invoices_before_it() {
    let (pack, mut checked) = (shipped_pack(), 0);
    for (bot, seed) in [Bot::Wanderer, Bot::Novice].into_iter().cycle().zip(1..=6) {
        let (mut game, mut player) =
            (Game::new(pack, Start::new(Seed(seed))).unwrap(), Player::new(bot));
        let (mut diary, mut garden) = (Diary::default(), Percent::ZERO);
        while let Some(command) = player.next(&game) {
            diary.follow(&game, garden);
            garden = game.rig().and_then(|it| it.debrief()).map_or(Percent::ZERO, |it| it.score);
            if let (Command::Reply { .. }, Some((_, scene))) = (command, game.scene()) {
                diary.check(scene.lines[0].says, &scene.when, &scene.unless);
            }
            if let Command::Take(_) = command {
                game.texts().iter().for_each(|it| diary.check(it.says, &it.when, &it.unless));
                for says in game.cards().filter_map(|card| game.remark(&card)) {
                    let remarks = pack.all::<Remark>().filter(|(_, it)| it.says == says);
                    remarks.for_each(|(_, it)| diary.check(says, &it.when, &it.unless));
                }
            }
            game.apply(command, &mut |_| {}).ok();
        }
        checked += diary.checked;
    }
    assert!(checked > 50, "{checked}");
}
