//! Saves, refusals and hostile state.

use callout_content::internal::door::{Bot, Style};
use callout_content::shipped_pack;
use callout_core::door::{Attention, Command, Event, Night, Saved, Setup, Strike};
use callout_core::{Day, Purpose, Rng, Seed};

use super::setup;

fn reloaded(night: &Night<'_>, setup: Setup) -> Night<'static> {
    Night::resume(shipped_pack(), setup, read(&written(night)).unwrap()).unwrap()
}

/// A night's part of a save, and its section.
fn written(night: &Night<'_>) -> Vec<u8> {
    postcard::to_allocvec(&(night.saved(), &night.saved().notes)).unwrap()
}

fn read(bytes: &[u8]) -> Option<Saved> {
    let (mut saved, notes) = postcard::from_bytes::<(Saved, _)>(bytes).ok()?;
    saved.notes = notes;
    Some(saved)
}

/// One command, or else one tick.
fn step(night: &mut Night<'_>, command: Option<Command>) -> Vec<Event> {
    let (mut events, before) = (Vec::new(), night.saved().clone());
    match command.map(|command| night.apply(command, &mut |event| events.push(event))) {
        Some(Ok(())) => (),
        Some(Err(refusal)) => assert!(events.is_empty() && *night.saved() == before, "{refusal}"),
        None => night.tick(&mut |event| events.push(event)),
    }
    events
}

#[test]
fn loading_after_every_command_and_tick_equals_unbroken_play() {
    let mut all = Vec::new();
    for (crowd, style) in [
        ("schoolies", Style::AdmitAll),
        ("blackout", Style::Random),
        ("bucks-party", Style::Erring { one_in: 4 }),
    ] {
        let setup = setup(crowd, 0);
        let mut unbroken = Night::begin(shipped_pack(), setup).unwrap();
        let (mut broken, mut bot) = (unbroken.clone(), Bot::new(style, setup.seed, setup.day));
        while unbroken.outcome().is_none() {
            let command = bot.command(unbroken.view());
            let events = step(&mut unbroken, command);
            assert_eq!(step(&mut broken, command), events);
            broken = reloaded(&broken, setup);
            assert_eq!(broken.saved(), unbroken.saved());
            assert!(broken.view().queue().eq(unbroken.view().queue()));
            let guests = |night: &Night<'_>| {
                night.view().floor().map(|it| (it.guests().collect::<Vec<_>>(), it.facing()))
            };
            assert_eq!(guests(&broken), guests(&unbroken));
            all.extend(events);
        }
    }
    // Both waited in a save between their cause and their effect.
    assert!(all.contains(&Event::Struck(Strike::Papers)));
    assert!(all.iter().any(|event| matches!(event, Event::Lapped(_))));
    assert!(all.iter().any(|event| matches!(event, Event::WalkedOut { .. })));
}

#[test]
fn looking_at_things_changes_nobody_who_comes_later() {
    let queue_after = |commands: &[Command]| {
        let mut night = Night::begin(shipped_pack(), setup("saturday", 0)).unwrap();
        for &command in [Command::Rope].iter().chain(commands) {
            step(&mut night, Some(command));
        }
        (0..2_000).for_each(|_| night.tick(&mut |_| ()));
        night.view().queue().take(5).collect::<Vec<_>>()
    };
    let nosy = [Command::Attend(Attention::Card), Command::Attend(Attention::Code), Command::Test];
    assert_eq!(queue_after(&nosy), queue_after(&[]));
    assert_eq!(queue_after(&[]).len(), 5);
}

#[test]
fn a_damaged_save_is_refused_or_plays_on_without_panicking() {
    let setup = setup("saturday", 0);
    let mut night = Night::begin(shipped_pack(), setup).unwrap();
    let mut bot = Bot::new(Style::Novice, setup.seed, setup.day);
    for _ in 0..4_000 {
        let command = bot.command(night.view());
        step(&mut night, command);
    }
    let good = written(&night);
    let mut resumed = 0;
    for nth in 0..1_500 {
        let (mut bytes, mut rng) =
            (good.clone(), Rng::keyed(Seed(nth), Purpose::named("damage"), Day::FIRST, 0));
        bytes[rng.below(good.len() as u32) as usize] = rng.bits() as u8;
        let saved = read(&bytes);
        let Some(mut night) = saved.and_then(|saved| Night::resume(shipped_pack(), setup, saved))
        else {
            continue;
        };
        resumed += 1;
        let mut bot = Bot::new(Style::Random, Seed(nth), Day::FIRST);
        for _ in 0..200 {
            let command = bot.command(night.view());
            step(&mut night, command);
        }
        (0..7_000).for_each(|_| night.tick(&mut |_| ()));
        let (view, debrief) = (night.view(), night.view().debrief().unwrap());
        assert!((0..view.texts()).all(|back| view.text(back).is_some()));
        assert_eq!(debrief.mistake(debrief.mistakes()), None);
    }
    assert!((100..1_400).contains(&resumed), "{resumed}");
}
