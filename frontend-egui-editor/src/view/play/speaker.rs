//! The game's sound, on the system's usual device.

use std::sync::{Arc, Mutex, PoisonError};

use callout_screens::sound::{Ambience, SAMPLE_RATE, Synth};
use tinyaudio::{OutputDevice, OutputDeviceParameters};

/// Long enough to outlast a frame that redraws a yard.
const BUFFER_SAMPLES: usize = 1_024;

#[derive(Default)]
pub(crate) struct Speaker {
    synth: Arc<Mutex<Synth>>,
    device: Device,
}

#[derive(Default)]
enum Device {
    /// The synthesiser is heard by nobody, as in a test.
    #[default]
    Unwanted,
    /// It is opened when there is first something to hear.
    Wanted,
    Open {
        _stream: OutputDevice,
    },
    Failed(String),
}

impl Speaker {
    pub(crate) fn plugged_in() -> Self {
        Self { device: Device::Wanted, ..Self::default() }
    }

    /// Why nothing can be heard, if that is so.
    pub(super) fn failure(&self) -> Option<&str> {
        if let Device::Failed(why) = &self.device { Some(why) } else { None }
    }

    /// Changes what is playing, between two buffers.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Synth)) {
        if matches!(self.device, Device::Wanted) {
            self.device = self.open();
        }
        self.with_synth(change);
    }

    /// Ends the sound of the place, which would otherwise go on behind another view.
    pub(crate) fn hush(&self) {
        self.with_synth(|synth| synth.set_ambience(Ambience::Silence));
    }

    pub(crate) fn with_synth<T>(&self, read: impl FnOnce(&mut Synth) -> T) -> T {
        read(&mut self.synth.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn open(&self) -> Device {
        // Not every system takes one channel, so both get the same.
        let parameters = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE as usize,
            channels_count: 2,
            channel_sample_count: BUFFER_SAMPLES,
        };
        let (synth, mut samples) = (self.synth.clone(), Vec::new());
        let stream = tinyaudio::run_output_device(parameters, move |output| {
            samples.resize(output.len() / 2, 0);
            synth.lock().unwrap_or_else(PoisonError::into_inner).fill(&mut samples);
            for (frame, &sample) in output.chunks_mut(2).zip(&samples) {
                frame.fill(f32::from(sample) / -f32::from(i16::MIN));
            }
        });
        stream
            .map_or_else(|why| Device::Failed(why.to_string()), |_stream| Device::Open { _stream })
    }
}
