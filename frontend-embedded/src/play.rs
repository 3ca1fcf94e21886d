//! The game's loop.

use callout_core::Percent;
use callout_core::format::Pack;
use callout_screens::{App, Host};

use crate::battery::Battery;
use crate::handheld::Handheld;
use crate::saves::Saves;

const BATTERY_EVERY_MS: u32 = 10_000;
/// The most of a night that switching off can cost. A save stops the picture for a frame or so, and
/// for an erase when it fills a sector, so it is done no more often.
const SAVE_EVERY_MS: u32 = 5_000;

#[inline(never)]
pub(crate) fn run(handheld: &mut Handheld, pack: Pack<'static>) -> ! {
    let seed = crate::seed::gather();
    defmt::info!("pack {}, seed {=u64}", defmt::Display2Format(&pack.hash()), seed.0);
    let mut app = App::new(pack, handheld.panel.layout(), seed, Host::HANDHELD);
    let mut saves = handheld.with_store(|store| Saves::open(store, &mut app, pack));
    gauge_battery(handheld, &mut app);
    show(handheld, &mut app);
    handheld.panel.flush();
    handheld.backlight.wake();

    let (mut battery_age_ms, mut unsaved_ms) = (0, 0);
    loop {
        let elapsed_ms = handheld.next_frame();
        app.advance(elapsed_ms);
        while let Some(input) = handheld.take_input() {
            app.input(input);
            // What a press sets moving has not moved yet, and drawing that would waste a frame.
            app.advance(handheld.pacer.borrow_frame());
        }
        sound(handheld, &mut app, elapsed_ms);
        let is_moving = show(handheld, &mut app);

        while let Some(request) = app.take_request() {
            handheld.with_store(|store| saves.answer(request, store, &mut app));
        }
        if is_moving && app.game().is_some_and(|game| game.is_timed()) {
            // Watching a storm takes no presses.
            handheld.backlight.wake();
        } else if handheld.backlight.idle(elapsed_ms) {
            // The next thing that happens to a handheld put down may be its power switch.
            app.keep();
        }
        let is_running = !app.is_paused() && app.game().is_some_and(|game| game.is_timed());
        unsaved_ms = if is_running { unsaved_ms + elapsed_ms } else { 0 };
        if unsaved_ms >= SAVE_EVERY_MS {
            unsaved_ms = 0;
            app.keep();
        }

        battery_age_ms += elapsed_ms;
        if battery_age_ms >= BATTERY_EVERY_MS {
            battery_age_ms = 0;
            gauge_battery(handheld, &mut app);
        }
    }
}

/// Draws the picture if it has changed, and returns whether it had.
fn show(handheld: &mut Handheld, app: &mut App<'_>) -> bool {
    let has_changed = app.take_redraw();
    if has_changed {
        handheld.panel.show(app.palette(), &|canvas| app.draw(canvas));
    }
    has_changed
}

fn sound(handheld: &mut Handheld, app: &mut App<'_>, elapsed_ms: u32) {
    while let Some(cue) = app.take_cue() {
        handheld.speaker.play(cue);
    }
    handheld.speaker.advance(elapsed_ms, app.volumes().effects);
}

fn gauge_battery(handheld: &mut Handheld, app: &mut App<'_>) {
    let charge = handheld.battery.as_mut().and_then(Battery::percent);
    app.set_battery(charge.map(|percent| Percent(percent.into())));
}
