//! The screen.
//!
//! A picture is drawn in two bands of palette indices. While one is drawn, an interrupt
//! sends those rows of the one before that differ from what the panel already shows.

mod bus;
mod pixels;
mod scanout;
mod st7789;

pub(crate) use bus::{Bus, SpiMode};
use callout_screens::Layout;
use callout_screens::internal::draw_message;
use callout_screens::internal::engine::gfx::Canvas;
use callout_screens::internal::engine::palette::Palette;
use embassy_rp::pac;
use scanout::Job;
use st7789::St7789;
pub(crate) use st7789::{Voltages, Wiring};

const ROWS: usize = 240;
const PIXELS_PER_WORD: usize = size_of::<u32>();
/// Every band repeats the walk through the scene, so there are as few as will overlap.
const BAND_ROWS: usize = ROWS / 2;
const BAND_WORDS: usize = BAND_ROWS * Layout::Landscape.width() / PIXELS_PER_WORD;

/// The panel, and what is on it.
pub(crate) struct Panel {
    layout: Layout,
    /// The controller, until the first picture hands it to the scanout.
    asleep: Option<St7789>,
    palette: Option<Palette>,
    digests: [u32; ROWS],
}

impl Panel {
    /// Resets the panel. It wakes when it is first shown something.
    ///
    /// # Safety
    ///
    /// Panels share their buffers, so no earlier one may be used again.
    pub(crate) unsafe fn new(wiring: Wiring) -> Self {
        let layout = wiring.layout;
        Self { layout, asleep: Some(St7789::reset(wiring)), palette: None, digests: [0; ROWS] }
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    /// Shows the picture that `draw` makes of each band. It returns with the last still to be sent.
    pub(crate) fn show(&mut self, palette: &Palette, draw: &dyn Fn(&mut Canvas<'_>)) {
        let width = self.layout.width();
        let row_words = width / PIXELS_PER_WORD;
        if let Some(mut controller) = self.asleep.take() {
            controller.wake();
            // SAFETY: bands never outlive a call of this function, and `new` ruled out other panels.
            unsafe { scanout::start(controller, row_words) };
        }

        // A debug probe, or the virtual handheld, times pictures by this count.
        pac::WATCHDOG.scratch0().modify(|count| *count = count.wrapping_add(1));
        let recolored = self.palette.replace(*palette) != Some(*palette);

        for (top, digests) in (0..).step_by(BAND_ROWS).zip(self.digests.chunks_mut(BAND_ROWS)) {
            let band = scanout::spare_band();
            let words = &mut band.words[..digests.len() * row_words];
            draw(&mut Canvas::new(bytemuck::must_cast_slice_mut(words), width, top));

            for ((row, shown), changed) in
                words.chunks(row_words).zip(&mut *digests).zip(&mut band.changed)
            {
                let digest = pixels::digest(row);
                *changed = core::mem::replace(shown, digest) != digest || recolored;
            }
            let palette = (recolored && top == 0).then_some(*palette);
            scanout::submit(Job { band, top, rows: 0..digests.len(), palette });
        }
    }

    /// Shows a page of text that needs no pack, and waits until it is on the panel.
    pub(crate) fn show_message(&mut self, heading: &str, body: &str) {
        let layout = self.layout;
        self.show(&Palette::default(), &|canvas| {
            draw_message(canvas, layout, heading, body);
        });
        self.flush();
    }

    /// Waits until the last picture is on the panel.
    pub(crate) fn flush(&mut self) {
        if self.asleep.is_none() {
            scanout::flush();
        }
    }
}
