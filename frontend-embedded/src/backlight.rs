//! The backlight, which dims when nobody is playing.

use embassy_rp::pwm::{Pwm, SetDutyCycle};

const DIM_AFTER_MS: u32 = 30_000;
const BRIGHT_PERCENT: u8 = 100;
const DIM_PERCENT: u8 = 12;

pub(crate) struct Backlight {
    pwm: Pwm<'static>,
    idle_ms: u32,
}

impl Backlight {
    /// It stays dark, hiding the noise in a panel just reset, until it is first woken.
    pub(crate) fn new(pwm: Pwm<'static>) -> Self {
        Self { pwm, idle_ms: 0 }
    }

    pub(crate) fn wake(&mut self) {
        self.idle_ms = 0;
        self.set(BRIGHT_PERCENT);
    }

    /// Counts time in which nothing happened, and returns whether that has just dimmed it.
    pub(crate) fn idle(&mut self, elapsed_ms: u32) -> bool {
        let was_bright = self.idle_ms < DIM_AFTER_MS;
        self.idle_ms = self.idle_ms.saturating_add(elapsed_ms);
        let dims = was_bright && self.idle_ms >= DIM_AFTER_MS;
        if dims {
            self.set(DIM_PERCENT);
        }
        dims
    }

    fn set(&mut self, percent: u8) {
        // Only a duty over 100% can fail.
        let _ = self.pwm.set_duty_cycle_percent(percent);
    }
}
