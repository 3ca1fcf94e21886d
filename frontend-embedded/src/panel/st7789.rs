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

/// Twelve bits a pixel: a quarter less to send than RGB565, and the palette is exact in it.
const RGB444: u16 = 0x53;
const VERTICAL_BLANKING_ONLY: u16 = 0;

const RESET_PULSE: Duration = Duration::from_micros(50);
const RESET_TIME: Duration = Duration::from_millis(120);
const WAKE_TIME: Duration = Duration::from_millis(5);

/// How a board's panel is connected.
pub(crate) struct Wiring {
    pub(crate) layout: Layout,
    /// The memory access order that stands the picture upright.
    pub(crate) madctl: u8,
    pub(crate) bus: Bus,
    pub(crate) select: Pin,
    pub(crate) data_or_command: Pin,
    pub(crate) reset: Pin,
}

pub(super) struct St7789 {
    pub(super) bus: Bus,
    layout: Layout,
    madctl: u8,
    data_or_command: Output<'static>,
    reset_ends: Instant,
    _held: [Output<'static>; 2],
}

impl St7789 {
    /// Starts a reset, which runs on while the firmware does other things.
    pub(super) fn reset(wiring: Wiring) -> Self {
        let Wiring { layout, madctl, bus, .. } = wiring;
        let mut select = Output::new(wiring.select, Level::High);
        let mut reset = Output::new(wiring.reset, Level::Low);
        wait_until(Instant::now() + RESET_PULSE);
        reset.set_high();
        select.set_low();
        let data_or_command = Output::new(wiring.data_or_command, Level::High);
        let reset_ends = Instant::now() + RESET_TIME;
        Self { bus, layout, madctl, data_or_command, reset_ends, _held: [select, reset] }
    }

    /// Makes the panel ready for pixels.
    pub(super) fn wake(&mut self) {
        wait_until(self.reset_ends);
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
        self.command(MEMORY_WRITE, &[]);
    }

    fn command(&mut self, command: u8, arguments: &[u16]) {
        self.bus.drain();
        self.data_or_command.set_low();
        self.bus.write(&[command.into()]);
        self.data_or_command.set_high();
        self.bus.write(arguments);
    }
}

/// Waits without sleeping, since after a panic no interrupt would end the sleep.
fn wait_until(time: Instant) {
    const PAUSE_CYCLES: u32 = 5_000;
    while Instant::now() < time {
        cortex_m::asm::delay(PAUSE_CYCLES);
    }
}
