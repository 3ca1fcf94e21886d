//! The game's cues as square waves.

use callout_screens::sound::{Beeper, Cue, Tone, Volumes};
use embassy_rp::pwm::{Config, Pwm};

/// Slows the counter enough for a cycle of the lowest tone to fit in its 16 bits.
const CLOCK_DIVIDER: u8 = 32;
/// A piezo bends as far as it can in a ten-thousandth of a second.
const FULL_BENDS_A_SECOND: u32 = 10_000;

/// What makes the sound, which decides how a pulse's width sets its loudness.
#[derive(Clone, Copy)]
pub(crate) enum Transducer {
    /// Loudest when it is driven for half of each cycle.
    Coil,
    /// Softer only for a pulse too short to bend it fully, whatever the pitch.
    Piezo,
}

/// The speaker, or silence on a board that has none.
pub(crate) struct Speaker {
    fitted: Option<(Transducer, Pwm<'static>)>,
    beeper: Beeper,
    sounding: Option<Tone>,
}

impl Speaker {
    pub(crate) fn new(fitted: Option<(Transducer, Pwm<'static>)>) -> Self {
        Self { fitted, beeper: Beeper::new(), sounding: None }
    }

    pub(crate) fn is_fitted(&self) -> bool {
        self.fitted.is_some()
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
        let Some((transducer, pwm)) = self.fitted.as_mut().filter(|_| tone != self.sounding) else {
            return;
        };
        self.sounding = tone;
        let mut config = Config::default();
        config.divider = CLOCK_DIVIDER.into();
        if let Some(Tone { hz, level, .. }) = tone {
            let counts_a_second = embassy_rp::clocks::clk_sys_freq() / u32::from(CLOCK_DIVIDER);
            let period = counts_a_second / u32::from(hz);
            let loudest_pulse = match transducer {
                Transducer::Coil => period / 2,
                Transducer::Piezo => counts_a_second / FULL_BENDS_A_SECOND,
            };
            config.top = period as u16 - 1;
            config.compare_a = (loudest_pulse * u32::from(level) / 100) as u16;
            config.compare_b = config.compare_a;
        }
        pwm.set_config(&config);
    }
}
