//! When the next frame starts.

use embassy_rp::gpio::{Input, Pin as _, Pull};
use embassy_rp::pac;
use embassy_time::{Duration, Instant};

use crate::board::Pin;

const FRAME: Duration = Duration::from_hz(60);
/// How long past a frame to wait for a tearing signal that does not come.
const PATIENCE: Duration = Duration::from_millis(4);

/// Keeps to 60 frames a second. Where the panel's tearing signal is wired, frames start on it, so
/// that the pixels sent trail the panel's own scan instead of crossing it.
pub(crate) struct Pacer {
    tearing: Option<Tearing>,
    due: Instant,
    counted_ms: u64,
}

impl Pacer {
    pub(crate) fn new(tearing: Option<Pin>) -> Self {
        Self { tearing: tearing.map(Tearing::new), due: Instant::MIN, counted_ms: 0 }
    }

    /// Sleeps until a frame is due or `is_urgent`, and returns the milliseconds since the last call.
    pub(crate) fn wait(&mut self, is_urgent: impl Fn() -> bool) -> u32 {
        while !self.is_due() && !is_urgent() {
            // The buttons' sampling wakes this every millisecond.
            cortex_m::asm::wfe();
        }
        self.count_to(Instant::now().as_millis())
    }

    /// Hands out the coming frame's milliseconds early. Later frames get that many fewer.
    pub(crate) fn borrow_frame(&mut self) -> u32 {
        self.count_to((Instant::now() + FRAME).as_millis())
    }

    fn count_to(&mut self, time_ms: u64) -> u32 {
        let elapsed_ms = time_ms.saturating_sub(self.counted_ms);
        self.counted_ms += elapsed_ms;
        elapsed_ms as u32
    }

    /// Forgets the time since the last frame, which was spent on something other than the game.
    pub(crate) fn skip(&mut self) {
        self.count_to(Instant::now().as_millis());
    }

    fn is_due(&mut self) -> bool {
        let now = Instant::now();
        let is_due = self.tearing.as_mut().is_some_and(Tearing::has_risen) || now >= self.due;
        if is_due {
            self.due = match self.tearing {
                Some(_) => now + FRAME + PATIENCE,
                // A late frame is made up for by the next, but a long stall is not.
                None => (self.due + FRAME).max(now),
            };
        }
        is_due
    }
}

/// The panel's signal that it has finished a scan. The pad latches its edges.
struct Tearing {
    number: usize,
    _pin: Input<'static>,
}

impl Tearing {
    const PINS_PER_REGISTER: usize = 8;

    fn new(pin: Pin) -> Self {
        Self { number: pin.pin().into(), _pin: Input::new(pin, Pull::Down) }
    }

    fn has_risen(&mut self) -> bool {
        let latches = pac::IO_BANK0.intr(self.number / Self::PINS_PER_REGISTER);
        let place = self.number % Self::PINS_PER_REGISTER;
        let has_risen = latches.read().edge_high(place);
        latches.write(|clear| clear.set_edge_high(place, has_risen));
        has_risen
    }
}
