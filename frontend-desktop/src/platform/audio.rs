//! Streams the game's synthesiser to the sound card.

use callout_screens::sound::{SAMPLE_RATE, Synth};
use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

use crate::terminal::warning;

/// About 12 ms, so that a press is heard within a frame.
const BUFFER_SAMPLES: u16 = 512;

struct Stream(Synth);

impl AudioCallback for Stream {
    type Channel = i16;

    fn callback(&mut self, samples: &mut [i16]) {
        self.0.fill(samples);
    }
}

/// The sound card, or silence on a machine without one.
pub(super) struct Audio(Option<AudioDevice<Stream>>);

impl Audio {
    pub(super) fn open(sdl: &Sdl) -> Self {
        let spec = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(1),
            samples: Some(BUFFER_SAMPLES),
        };
        let device = sdl
            .audio()
            .and_then(|audio| audio.open_playback(None, &spec, |_| Stream(Synth::new())));
        Self(
            device
                .inspect(AudioDevice::resume)
                .inspect_err(|cause| warning(format_args!("playing without sound: {cause}")))
                .ok(),
        )
    }

    /// Changes what is playing, between two buffers.
    pub(super) fn update(&mut self, change: impl FnOnce(&mut Synth)) {
        if let Some(device) = &mut self.0 {
            change(&mut device.lock().0);
        }
    }
}
