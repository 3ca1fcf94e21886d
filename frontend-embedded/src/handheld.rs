//! The hardware, started and ready.

use callout_core::format::flash::Store;
use callout_screens::Input;
use embassy_rp::peripherals::FLASH;

use crate::backlight::Backlight;
use crate::battery::Battery;
use crate::board::Board;
use crate::buttons::Buttons;
use crate::flash::Flash;
use crate::pacer::Pacer;
use crate::panel::Panel;
use crate::speaker::Speaker;

pub(crate) struct Handheld {
    pub(crate) name: &'static str,
    pub(crate) usb_loader: &'static str,
    pub(crate) panel: Panel,
    pub(crate) backlight: Backlight,
    pub(crate) buttons: Buttons,
    pub(crate) speaker: Speaker,
    pub(crate) battery: Option<Battery>,
    store: Store<Flash>,
    pub(crate) pacer: Pacer,
}

impl Handheld {
    /// Starts the clocks and every part of the board. It panics if called again.
    #[inline(never)]
    pub(crate) fn take() -> Self {
        let peripherals = embassy_rp::init(embassy_rp::config::Config::default());
        let board = Board::stamped(peripherals).expect("the image is stamped for a known board");
        defmt::info!("Callout {=str} on {=str}", env!("CARGO_PKG_VERSION"), board.name);
        Self {
            name: board.name,
            usb_loader: board.usb_loader,
            // SAFETY: it is the first.
            panel: unsafe { Panel::new(board.panel) },
            backlight: Backlight::new(board.backlight),
            buttons: Buttons::start(board.buttons),
            speaker: Speaker::new(board.speaker),
            battery: board.battery,
            // SAFETY: the board was given all the peripherals, but none uses the flash.
            store: Store::new(Flash::new(unsafe { FLASH::steal() })),
            pacer: Pacer::new(board.tearing),
        }
    }

    /// Sleeps until the next frame or press, and returns the milliseconds since the last call.
    pub(crate) fn next_frame(&mut self) -> u32 {
        self.pacer.wait(|| self.buttons.has_input())
    }

    /// The oldest press or release, which also wakes the backlight.
    pub(crate) fn take_input(&mut self) -> Option<Input> {
        self.buttons.take().inspect(|_| self.backlight.wake())
    }

    /// Uses the save store. Writing flash stops everything for up to a few tenths of a second, so
    /// the picture is finished first, the speaker is quiet, and the game's clock does not count it.
    pub(crate) fn with_store<T>(&mut self, work: impl FnOnce(&mut Store<Flash>) -> T) -> T {
        self.panel.flush();
        self.speaker.hush();
        let result = work(&mut self.store);
        self.pacer.skip();
        result
    }
}
