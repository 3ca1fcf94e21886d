//! The commands of the ST7789 panel controller.

use callout_screens::Layout;
use embassy_rp::gpio::{Level, Output};
use embassy_time::{Duration, Instant};

use super::Bus;
use crate::board::Pin;

const SLEEP_OUT: u8 = 0x11;
const INVERSION_ON: u8 = 0x21;
const DISPLAY_ON: u8 = 0x29;
const COLUMN_RANGE: u8 = 0x2a;
const ROW_RANGE: u8 = 0x2b;
const MEMORY_WRITE: u8 = 0x2c;
const TEARING_ON: u8 = 0x35;
const MEMORY_ACCESS: u8 = 0x36;
const PIXEL_FORMAT: u8 = 0x3a;
const PORCHES: u8 = 0xb2;
const GATE_VOLTAGES: u8 = 0xb7;
const COMMON_VOLTAGE: u8 = 0xbb;
const MODULE_CONTROL: u8 = 0xc0;
const VOLTAGES_BY_COMMAND: u8 = 0xc2;
const GAMMA_VOLTAGE: u8 = 0xc3;
const VOLTAGE_OFFSET: u8 = 0xc4;
const FRAME_RATE: u8 = 0xc6;
const SUPPLY_VOLTAGES: u8 = 0xd0;
const POSITIVE_GAMMA: u8 = 0xe0;
const NEGATIVE_GAMMA: u8 = 0xe1;

/// What Pimoroni and Waveshare both set for their 240×240 glass. It scans at 60 Hz.
#[rustfmt::skip]
const SQUARE_GLASS: [(u8, &[u16]); 9] = [
    (PORCHES, &[0x0c, 0x0c, 0x00, 0x33, 0x33]),
    (MODULE_CONTROL, &[0x2c]),
    (VOLTAGES_BY_COMMAND, &[0x01]),
    (GAMMA_VOLTAGE, &[0x12]),
    (VOLTAGE_OFFSET, &[0x20]),
    (FRAME_RATE, &[0x0f]),
    (SUPPLY_VOLTAGES, &[0xa4, 0xa1]),
    (POSITIVE_GAMMA, &[0xd0, 0x04, 0x0d, 0x11, 0x13, 0x2b, 0x3f, 0x54, 0x4c, 0x18, 0x0d, 0x0b, 0x1f, 0x23]),
    (NEGATIVE_GAMMA, &[0xd0, 0x04, 0x0c, 0x11, 0x13, 0x2c, 0x3f, 0x44, 0x51, 0x2f, 0x1f, 0x1f, 0x20, 0x23]),
];

/// Twelve bits a pixel: a quarter less to send than RGB565, and the palette is exact in it.
const RGB444: u16 = 0x53;
const VERTICAL_BLANKING_ONLY: u16 = 0;

const RESET_PULSE: Duration = Duration::from_micros(50);
const RESET_TIME: Duration = Duration::from_millis(120);
const WAKE_TIME: Duration = Duration::from_millis(5);
/// The controller needs 40 ns to notice that it was deselected.
const DESELECT_CYCLES: u32 = 6;

/// The settings in which the makers of the 240×240 panels differ, as register values.
#[derive(Clone, Copy)]
pub(crate) struct Voltages {
    pub(crate) gate: u8,
    /// VCOM.
    pub(crate) common: u8,
}

/// How a board's panel is connected.
pub(crate) struct Wiring {
    pub(crate) layout: Layout,
    /// The memory access order that stands the picture upright.
    pub(crate) madctl: u8,
    /// Without these, the panel keeps the controller's own voltages and gamma.
    pub(crate) voltages: Option<Voltages>,
    pub(crate) bus: Bus,
    pub(crate) select: Pin,
    pub(crate) data_or_command: Pin,
    pub(crate) reset: Pin,
}

pub(super) struct St7789 {
    pub(super) bus: Bus,
    layout: Layout,
    madctl: u8,
    voltages: Option<Voltages>,
    /// It rises between commands and stays high through a reset. Some panels stay blank otherwise.
    select: Output<'static>,
    data_or_command: Output<'static>,
    reset_ends: Instant,
    _reset: Output<'static>,
}

impl St7789 {
    /// Starts a reset, which runs on while the firmware does other things.
    pub(super) fn reset(wiring: Wiring) -> Self {
        let Wiring { layout, madctl, voltages, bus, .. } = wiring;
        let select = Output::new(wiring.select, Level::High);
        let mut reset = Output::new(wiring.reset, Level::Low);
        wait_until(Instant::now() + RESET_PULSE);
        reset.set_high();
        let data_or_command = Output::new(wiring.data_or_command, Level::High);
        let reset_ends = Instant::now() + RESET_TIME;
        Self { bus, layout, madctl, voltages, select, data_or_command, reset_ends, _reset: reset }
    }

    /// Makes the panel ready for pixels.
    pub(super) fn wake(&mut self) {
        wait_until(self.reset_ends);
        if let Some(Voltages { gate, common }) = self.voltages {
            self.command(GATE_VOLTAGES, &[gate.into()]);
            self.command(COMMON_VOLTAGE, &[common.into()]);
            SQUARE_GLASS.iter().for_each(|&(command, values)| self.command(command, values));
        }
        self.command(SLEEP_OUT, &[]);
        wait_until(Instant::now() + WAKE_TIME);
        self.command(PIXEL_FORMAT, &[RGB444]);
        self.command(MEMORY_ACCESS, &[self.madctl.into()]);
        self.command(INVERSION_ON, &[]);
        self.command(TEARING_ON, &[VERTICAL_BLANKING_ONLY]);
        self.command(DISPLAY_ON, &[]);
        // From here on a command goes as a no-op byte and then itself.
        self.bus.widen();
        self.command(COLUMN_RANGE, &[0, self.layout.width() as u16 - 1]);
    }

    /// Makes the next pixels sent land at the start of `row`.
    pub(super) fn seek(&mut self, row: usize) {
        self.command(ROW_RANGE, &[row as u16, self.layout.height() as u16 - 1]);
        self.begin(MEMORY_WRITE);
    }

    fn command(&mut self, command: u8, arguments: &[u16]) {
        self.begin(command);
        self.bus.write(arguments);
        self.select.set_high();
    }

    /// Ends whatever was being sent, and leaves the panel listening for the data of `command`.
    fn begin(&mut self, command: u8) {
        self.bus.drain();
        self.select.set_high();
        self.data_or_command.set_low();
        cortex_m::asm::delay(DESELECT_CYCLES);
        self.select.set_low();
        self.bus.write(&[command.into()]);
        self.data_or_command.set_high();
    }
}

/// Waits without sleeping, since after a panic no interrupt would end the sleep.
fn wait_until(time: Instant) {
    const PAUSE_CYCLES: u32 = 5_000;
    while Instant::now() < time {
        cortex_m::asm::delay(PAUSE_CYCLES);
    }
}
