//! Random play, saving and resuming.

use callout_content::internal::rig::{Bot, Random};
use callout_core::rig::{
    Command, Fabric, Family, Grade, Night, Plan, Saved, Setup, Tension, Terms,
};
use callout_core::{Cents, Day, Purpose, Rng, Seed, Ticks, limits};

use super::fixture::*;

fn bytes(night: &Night<'_>) -> Vec<u8> {
    postcard::to_allocvec(night.saved()).unwrap()
}

/// Everything that the view shows, so that two nights can be compared and nothing goes unread.
fn shown(night: &Night<'_>) -> String {
    let view = night.view();
    let lists = (
        view.corners().collect::<Vec<_>>(),
        view.plants().collect::<Vec<_>>(),
        view.chores().collect::<Vec<_>>(),
        (view.tasks().collect::<Vec<_>>(), view.tips()),
    );
    let figures = (
        view.quote(),
        view.weather(),
        view.sail(),
        view.shelter().collect::<Vec<_>>(),
        view.gust(),
        view.progress(),
    );
    format!("{lists:?}{figures:?}{:?}", view.debrief())
}

fn random_setups() -> impl Iterator<Item = Setup> {
    let terms = Terms::within(Cents::dollars(80));
    (0..)
        .zip(pairings())
        .map(move |(seed, (site, storm))| Setup { seed: Seed(seed), ..setup(site, storm, terms) })
}

#[test]
fn refused_commands_change_nothing_and_random_play_keeps_to_the_terms() {
    let mut refusals = std::collections::BTreeSet::new();
    for setup in random_setups() {
        let mut night = Night::begin(shipped(), setup).unwrap();
        let mut bot = Random::new(setup.seed, Day::FIRST);
        while night.outcome().is_none() {
            let Some(command) = bot.next(night.view()) else {
                night.tick(&mut |_| {});
                continue;
            };
            let (before, mut events) = (night.saved().clone(), 0);
            if let Err(refusal) = night.apply(command, &mut |_| events += 1) {
                assert_eq!((night.saved(), events), (&before, 0), "{setup:?}: {command:?}");
                refusals.insert(refusal.to_string());
            }
        }
        assert!(night.outcome().unwrap().gear <= setup.terms.budget, "{setup:?}");
    }
    assert!(refusals.len() >= 18, "random play met only {refusals:?}");
}

#[test]
fn resuming_after_every_command_and_tick_equals_unbroken_play() {
    for setup in random_setups().step_by(11) {
        let mut unbroken = Night::begin(shipped(), setup).unwrap();
        let mut bot = Random::new(setup.seed, Day::FIRST);
        while unbroken.outcome().is_none() {
            let saved = postcard::from_bytes(&bytes(&unbroken)).unwrap();
            let mut resumed = Night::resume(shipped(), setup, saved).unwrap();
            let command = bot.next(unbroken.view());
            let [first, second] = [&mut unbroken, &mut resumed].map(|night| {
                let mut events = Vec::new();
                let result = command.map(|command| night.apply(command, &mut |at| events.push(at)));
                night.tick(&mut |event| events.push(event));
                let looked = night.view().elapsed().0 % 7 == 0;
                (result, events, bytes(night), looked.then(|| shown(night)))
            });
            assert_eq!(first, second, "{setup:?}");
        }
    }
}

#[test]
fn a_night_at_its_fullest_fits_its_share_of_a_save() {
    // The longest storm, hurting every plant of the largest bed and taking every corner and spare.
    let weather = steady(limits::STORM_SECONDS, "wind = 60, from = 180, rain = 100, hail = 100");
    let source = Site::square(FLAT).source(&weather, "fine_hail = 100");
    let yard = source.text("yard.toml").unwrap().replace("[4.5, 3, 3, 2]", "[4, 3, 4, 2]");
    let draft = source.with_file("yard.toml", yard).draft();
    let plan = Plan { spares: 2, ..square(Fabric::Membrane, Tension::Tight, Grade::Light) };

    let mut night = begin(&draft, OPEN);
    apply(&mut night, plan.commands());
    let edits = [Tension::Slack, Tension::Tight].map(Command::Tension);
    apply(&mut night, edits.into_iter().cycle().take(2 * limits::UNDO_STEPS));
    let rigging = bytes(&night).len();

    play(&mut night, &mut callout_content::internal::rig::Careful::new(plan));
    assert_eq!(night.view().failures().len(), limits::FAILURES);
    assert_eq!(night.view().plants().filter(|plant| plant.health.0 == 0).count(), limits::PLANTS);
    // Even if every number took half as many bytes again, and undo were kept through the storm.
    let worst = rigging + bytes(&night).len() * 3 / 2;
    assert!(worst <= limits::NIGHT_BYTES, "{worst} bytes");
}

#[test]
fn a_save_that_breaks_the_terms_or_names_a_missing_anchor_is_turned_away() {
    let calm = steady(10, "wind = 1, from = 0");
    let draft = Site { posts: &[[9.0, 4.0, 2.0]], ..Site::square(FLAT) }.under(&calm, "");
    let mut night = begin(&draft, OPEN);
    apply(&mut night, [Command::Pick(0), Command::Pick(4), Command::Clear]);
    let resumes = |draft: &callout_content::internal::Draft, terms| {
        Night::resume(draft.pack(), test_setup(terms), night.saved().clone()).is_some()
    };
    assert!(resumes(&draft, OPEN));
    assert!(!resumes(&draft, OPEN.with_banned(Some(Family::House))));
    assert!(!resumes(&Site::square(FLAT).under(&calm, ""), OPEN));
}

#[test]
fn an_altered_save_is_turned_away_or_plays_on_without_a_panic() {
    let mut rng = Rng::keyed(Seed(1), Purpose::named("test"), Day::FIRST, 0);
    let mut resumed = 0;
    for setup in random_setups().step_by(4) {
        let mut night = Night::begin(shipped(), setup).unwrap();
        let mut bot = Random::new(setup.seed, Day::FIRST);
        let stop = Ticks(rng.below(1_100) as u16);
        while night.outcome().is_none() && night.view().elapsed() < stop {
            match bot.next(night.view()) {
                Some(command) => _ = night.apply(command, &mut |_| {}),
                None => night.tick(&mut |_| {}),
            }
        }
        for _ in 0..60 {
            let mut altered = bytes(&night);
            let at = rng.below(altered.len() as u32) as usize;
            altered[at] = [0, 1, 2, 0x7f, 0xff, rng.bits() as u8][rng.below(6) as usize];
            let saved = postcard::from_bytes::<Saved>(&altered).ok();
            let Some(mut night) = saved.and_then(|at| Night::resume(shipped(), setup, at)) else {
                continue;
            };
            resumed += usize::from(!shown(&night).is_empty());
            play(&mut night, &mut bot);
            assert!(night.view().debrief().is_some());
        }
    }
    assert!(resumed > 300, "only {resumed} altered saves were played");
}
