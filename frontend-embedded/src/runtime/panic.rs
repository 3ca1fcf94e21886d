//! A panic logs its place, and shows it to whoever is holding the board.

use core::panic::PanicInfo;
use core::sync::atomic::{AtomicBool, Ordering};

use callout_screens::internal::engine::text::format;
use cortex_m_rt::{ExceptionFrame, exception};
use embassy_rp::Peripherals;

use crate::backlight::Backlight;
use crate::board::Board;
use crate::panel::Panel;

static PANICKING: AtomicBool = AtomicBool::new(false);

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    cortex_m::interrupt::disable();
    if !PANICKING.load(Ordering::Relaxed) {
        PANICKING.store(true, Ordering::Relaxed);
        let (file, line) = info.location().map_or(("", 0), |place| (place.file(), place.line()));
        let detail = format::<256>(format_args!("{file}:{line}\n{}", info.message()));
        defmt::error!("panic at {=str}", detail.as_str());
        show(&detail);
    }
    halt()
}

fn show(detail: &str) {
    // SAFETY: interrupts are off and the code that held the hardware never runs again.
    let Some(board) = Board::stamped(unsafe { Peripherals::steal() }) else { return };
    // SAFETY: as above.
    let mut panel = unsafe { Panel::new(board.panel) };
    let advice = "Your last save is safe. Switch off and on again, and please report this:";
    panel.show_message("Crashed", &format::<384>(format_args!("{advice}\n\n{detail}")));
    let mut backlight = Backlight::new(board.backlight);
    backlight.wake();
    halt()
}

fn halt() -> ! {
    loop {
        cortex_m::asm::wfe();
    }
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    panic!("hard fault at {:#010x}", frame.pc())
}
