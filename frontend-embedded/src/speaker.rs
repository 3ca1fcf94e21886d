//! The game's cues as square waves.

use callout_screens::sound::{Beeper, Cue, Tone, Volumes};
use embassy_rp::pwm::{Config, Pwm};

/// Slows the counter enough for a cycle of the lowest tone to fit in its 16 bits.
const CLOCK_DIVIDER: u8 = 32;

/// The speaker, or silence on a board that has none.
pub(crate) struct Speaker {
    pwm: Option<Pwm<'static>>,
    beeper: Beeper,
    sounding: Option<Tone>,
}

impl Speaker {
    pub(crate) fn new(pwm: Option<Pwm<'static>>) -> Self {
        Self { pwm, beeper: Beeper::new(), sounding: None }
    }

    pub(crate) fn is_fitted(&self) -> bool {
        self.pwm.is_some()
    }

    pub(crate) fn play(&mut self, cue: Cue) {
        self.beeper.play(cue);
    }

    /// Sounds what is due, at a `volume` of up to [`Volumes::MAX`].
    pub(crate) fn advance(&mut self, elapsed_ms: u32, volume: u8) {
        let tone = self.beeper.advance(elapsed_ms).map(|mut tone| {
            let level = u32::from(tone.level) * u32::from(volume) / u32::from(Volumes::MAX);
            tone.level = level as u8;
            tone
        });
        self.sound(tone);
    }

    /// Cuts the tone off, so that it does not drone through a stall.
    pub(crate) fn hush(&mut self) {
        self.sound(None);
    }

    fn sound(&mut self, tone: Option<Tone>) {
        let Some(pwm) = self.pwm.as_mut().filter(|_| tone != self.sounding) else { return };
        self.sounding = tone;
        let mut config = Config::default();
        config.divider = CLOCK_DIVIDER.into();
        if let Some(Tone { hz, level, .. }) = tone {
            let period =
                embassy_rp::clocks::clk_sys_freq() / u32::from(CLOCK_DIVIDER) / u32::from(hz);
            config.top = period as u16 - 1;
            // A square wave is loudest when it is high half the time.
            config.compare_a = (period * u32::from(level) / 200) as u16;
            config.compare_b = config.compare_a;
        }
        pwm.set_config(&config);
    }
}
