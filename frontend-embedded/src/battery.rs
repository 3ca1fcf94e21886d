//! The charge left in a one-cell lithium battery, sensed through a divide-by-three.

use embassy_rp::Peri;
use embassy_rp::adc::{Adc, Blocking, Channel, Config};
use embassy_rp::gpio::{Level, Output};
use embassy_rp::peripherals::ADC;
use embassy_time::{Duration, block_for};

use crate::board::Pin;

const FULL_SCALE_MILLIVOLTS: u32 = 3 * 3_300;
const ADC_STEPS: u32 = 4_096;
const SAMPLES: u32 = 16;
/// For a divider that has just been switched in.
const SETTLING_TIME: Duration = Duration::from_micros(200);

/// The voltage at which each further tenth of the charge is there. The curve is flat in the middle.
const TENTHS_MILLIVOLTS: [u32; 10] =
    [3_450, 3_600, 3_680, 3_730, 3_770, 3_810, 3_860, 3_930, 4_000, 4_080];
/// No board runs on less, so a lower reading means that no battery is fitted.
const LEAST_MILLIVOLTS: u32 = 2_000;

pub(crate) struct Battery {
    adc: Adc<'static, Blocking>,
    sense: Channel<'static>,
    /// What is lost between the cell and the divider.
    drop_millivolts: u32,
    switch: Option<Output<'static>>,
}

impl Battery {
    pub(crate) fn new(adc: Peri<'static, ADC>, sense: Channel<'static>) -> Self {
        Self {
            adc: Adc::new_blocking(adc, Config::default()),
            sense,
            drop_millivolts: 0,
            switch: None,
        }
    }

    /// For a cell that is sensed through a diode.
    pub(crate) fn behind_diode(self, drop_millivolts: u32) -> Self {
        Self { drop_millivolts, ..self }
    }

    /// For a divider that is connected only while `pin` is high.
    pub(crate) fn switched_by(self, pin: Pin) -> Self {
        Self { switch: Some(Output::new(pin, Level::Low)), ..self }
    }

    pub(crate) fn millivolts(&mut self) -> Option<u32> {
        self.connect(Level::High);
        block_for(SETTLING_TIME);
        let samples =
            (0..SAMPLES).map(|_| self.adc.blocking_read(&mut self.sense).ok().map(u32::from));
        let total = samples.sum::<Option<u32>>();
        self.connect(Level::Low);
        let sensed = total? * FULL_SCALE_MILLIVOLTS / (SAMPLES * ADC_STEPS);
        (sensed >= LEAST_MILLIVOLTS).then_some(sensed + self.drop_millivolts)
    }

    fn connect(&mut self, level: Level) {
        if let Some(switch) = &mut self.switch {
            switch.set_level(level);
        }
    }

    /// The charge in percent, in steps of ten.
    pub(crate) fn percent(&mut self) -> Option<u8> {
        let millivolts = self.millivolts()?;
        Some(10 * TENTHS_MILLIVOLTS.partition_point(|&tenth| tenth <= millivolts) as u8)
    }
}
