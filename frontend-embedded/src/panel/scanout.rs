//! Sends finished bands to the panel from the DMA interrupt, while the next one is being drawn.
//!
//! A few rows at a time are expanded to colours in one buffer while DMA sends the other.
//! Nothing that the interrupt runs may divide: see `runtime/divide.s`.

use core::cell::RefCell;
use core::ops::Range;

use callout_screens::internal::engine::palette::Palette;
use cortex_m::interrupt::{Mutex, free};
use embassy_rp::interrupt;
use embassy_rp::interrupt::InterruptExt;
use heapless::{Deque, Vec};

use super::pixels::PairTable;
use super::st7789::St7789;
use super::{BAND_ROWS, BAND_WORDS};

/// Pixels expanded at one go, as words of indices: four rows of 240, or three of 320.
const RUN_WORDS: usize = 240;
const BANDS: usize = 2;

/// Some whole rows of the screen, as palette indices.
pub(super) struct Band {
    pub(super) words: [u32; BAND_WORDS],
    pub(super) changed: [bool; BAND_ROWS],
}

/// A band that is waiting to be sent, or part sent.
pub(super) struct Job {
    pub(super) band: &'static mut Band,
    /// The screen row of the band's first.
    pub(super) top: usize,
    /// The rows of the band that are still to be looked at.
    pub(super) rows: Range<usize>,
    /// The colours from this band on, if they are new.
    pub(super) palette: Option<Palette>,
}

/// Consecutive screen rows whose colours are ready.
struct Run {
    rows: Range<usize>,
    words: usize,
}

/// The buffers, which are too large to be built on the stack.
struct Memory {
    bands: [Band; BANDS],
    table: PairTable,
    colors: [[u32; RUN_WORDS / 2 * 3]; 2],
}

struct Scanout {
    panel: St7789,
    row_words: usize,
    run_rows: usize,
    table: &'static mut PairTable,
    sending: &'static mut [u32],
    filling: &'static mut [u32],
    ready: Option<Run>,
    /// Where the panel will put the next pixel.
    next_row: Option<usize>,
    jobs: Deque<Job, BANDS>,
    spare: Vec<&'static mut Band, BANDS>,
}

static SCANOUT: Mutex<RefCell<Option<Scanout>>> = Mutex::new(RefCell::new(None));

/// Takes over an awake panel whose rows have `row_words` each.
///
/// # Safety
///
/// No band from before this call may be used after it.
pub(super) unsafe fn start(panel: St7789, row_words: usize) {
    static mut MEMORY: Memory = Memory {
        bands: [const { Band { words: [0; _], changed: [false; _] } }; _],
        table: PairTable::EMPTY,
        colors: [[0; _]; _],
    };
    let memory = &raw mut MEMORY;
    // SAFETY: the only other references are bands, and those of the scanout that this replaces.
    let Memory { bands, table, colors: [sending, filling] } = unsafe { &mut *memory };
    let scanout = Scanout {
        panel,
        row_words,
        run_rows: RUN_WORDS / row_words,
        table,
        sending,
        filling,
        ready: None,
        next_row: None,
        jobs: Deque::new(),
        spare: bands.iter_mut().collect(),
    };
    // The one that this replaces is not dropped, because that would let go of the panel's pins.
    free(|lock| core::mem::forget(SCANOUT.borrow(lock).replace(Some(scanout))));
    // SAFETY: no critical section here relies on this interrupt being masked.
    unsafe { interrupt::DMA_IRQ_0.enable() };
}

/// Waits for a band to draw in.
pub(super) fn spare_band() -> &'static mut Band {
    wait_for(|scanout| scanout.spare.pop())
}

/// Queues a band for sending.
pub(super) fn submit(job: Job) {
    with(|scanout| scanout.jobs.push_back(job).ok());
    interrupt::DMA_IRQ_0.pend();
}

/// Waits until everything submitted is on the panel.
pub(super) fn flush() {
    wait_for(|it| (it.jobs.is_empty() && it.ready.is_none()).then_some(()));
}

#[interrupt]
fn DMA_IRQ_0() {
    with(Scanout::step);
}

fn with<T>(work: impl FnOnce(&mut Scanout) -> Option<T>) -> Option<T> {
    free(|lock| SCANOUT.borrow(lock).borrow_mut().as_mut().and_then(work))
}

fn wait_for<T>(poll: impl Fn(&mut Scanout) -> Option<T>) -> T {
    loop {
        if let Some(found) = with(&poll) {
            return found;
        }
        if cortex_m::register::primask::read().is_active() {
            cortex_m::asm::wfe();
        } else {
            // The panic screen is drawn with interrupts off.
            with(Scanout::step);
        }
    }
}

impl Scanout {
    /// Starts the next transfer if the bus is free, and then prepares the one after.
    fn step(&mut self) -> Option<()> {
        if self.panel.bus.is_sending() {
            return None;
        }
        let run = self.ready.take().or_else(|| self.expand_next())?;
        if self.next_row != Some(run.rows.start) {
            self.panel.seek(run.rows.start);
        }
        self.next_row = Some(run.rows.end);
        core::mem::swap(&mut self.sending, &mut self.filling);
        // SAFETY: `sending` is written only after the next swap, which waits for this transfer.
        unsafe { self.panel.bus.start(&self.sending[..run.words]) };
        self.ready = self.expand_next();
        Some(())
    }

    /// Fills `filling` with the next changed rows, and frees each band that has no more.
    fn expand_next(&mut self) -> Option<Run> {
        loop {
            let Job { band, top, rows, palette } = self.jobs.front_mut()?;
            if let Some(palette) = palette {
                self.table.fill(palette);
            }
            *palette = None;
            if let Some(first) = rows.find(|&row| band.changed[row]) {
                let limit = rows.end.min(first + self.run_rows);
                let end = (first..limit).find(|&row| !band.changed[row]).unwrap_or(limit);
                rows.start = end;
                let indices = &band.words[first * self.row_words..end * self.row_words];
                let words = self.table.expand(indices, self.filling);
                return Some(Run { rows: *top + first..*top + end, words });
            }
            let done = self.jobs.pop_front()?;
            self.spare.push(done.band).ok()?;
        }
    }
}
