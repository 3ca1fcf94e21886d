//! The SPI controller and the DMA channel that feeds it.
//!
//! embassy-rp sets the controller up. It sends only bytes, and from a task, so the sending is done
//! here: in 16-bit words, which halves the gaps on the bus, and from an interrupt.

use core::sync::atomic::{Ordering, compiler_fence};

use embassy_rp::pac::dma::vals::{DataSize, TreqSel};
use embassy_rp::peripherals::{SPI0, SPI1};
use embassy_rp::spi::{ClkPin, Config, MosiPin, Phase, Polarity, Spi};
use embassy_rp::{Peri, pac};

/// The panel's limit, and exactly half the system clock. Asking for any less gives 31.25 MHz.
const CLOCK_HZ: u32 = 62_500_000;
/// Nothing else in the firmware uses DMA.
const CHANNEL: usize = 0;

/// Clock polarity and phase. Mode 3 pauses less between words.
#[derive(Clone, Copy)]
pub(crate) enum SpiMode {
    Zero,
    Three,
}

impl SpiMode {
    fn config(self) -> Config {
        let mut config = Config::default();
        config.frequency = CLOCK_HZ;
        if let Self::Three = self {
            config.polarity = Polarity::IdleHigh;
            config.phase = Phase::CaptureOnSecondTransition;
        }
        config
    }
}

/// Either SPI controller, sending only.
pub(crate) struct Bus {
    spi: pac::spi::Spi,
    request: TreqSel,
}

impl Bus {
    pub(crate) fn spi0(
        spi: Peri<'static, SPI0>,
        clock: Peri<'static, impl ClkPin<SPI0>>,
        data: Peri<'static, impl MosiPin<SPI0>>,
        mode: SpiMode,
    ) -> Self {
        Spi::new_blocking_txonly(spi, clock, data, mode.config());
        Self { spi: pac::SPI0, request: TreqSel::SPI0_TX }
    }

    pub(crate) fn spi1(
        spi: Peri<'static, SPI1>,
        clock: Peri<'static, impl ClkPin<SPI1>>,
        data: Peri<'static, impl MosiPin<SPI1>>,
        mode: SpiMode,
    ) -> Self {
        Spi::new_blocking_txonly(spi, clock, data, mode.config());
        Self { spi: pac::SPI1, request: TreqSel::SPI1_TX }
    }

    /// Switches from bytes to 16-bit words, and has finished transfers raise `DMA_IRQ_0`.
    pub(super) fn widen(&mut self) {
        self.spi.cr1().modify(|cr1| cr1.set_sse(false));
        self.spi.cr0().modify(|cr0| cr0.set_dss(15));
        self.spi.cr1().modify(|cr1| cr1.set_sse(true));
        pac::DMA.inte(0).write_value(1 << CHANNEL);
    }

    /// Sends a few words, and waits until they have left.
    pub(super) fn write(&mut self, words: &[u16]) {
        for &word in words {
            while !self.spi.sr().read().tnf() {}
            self.spi.dr().write(|dr| dr.set_data(word));
        }
        self.drain();
    }

    /// Waits for the FIFO to empty.
    pub(super) fn drain(&self) {
        while self.spi.sr().read().bsy() {}
    }

    /// Starts sending the bytes of `words` in the order that they have in memory.
    ///
    /// # Safety
    ///
    /// `words` must stay as they are for as long as [`Self::is_sending`].
    pub(super) unsafe fn start(&mut self, words: &[u32]) {
        let channel = pac::DMA.ch(CHANNEL);
        channel.read_addr().write_value(words.as_ptr() as u32);
        channel.write_addr().write_value(self.spi.dr().as_ptr() as u32);
        channel.trans_count().write_value(2 * words.len() as u32);
        compiler_fence(Ordering::SeqCst);
        channel.ctrl_trig().write(|ctrl| {
            ctrl.set_treq_sel(self.request);
            ctrl.set_data_size(DataSize::SIZE_HALFWORD);
            ctrl.set_bswap(true);
            ctrl.set_incr_read(true);
            ctrl.set_chain_to(CHANNEL as u8);
            ctrl.set_en(true);
        });
    }

    /// Acknowledges the interrupt, and says whether a transfer is under way.
    pub(super) fn is_sending(&mut self) -> bool {
        pac::DMA.ints(0).write_value(1 << CHANNEL);
        pac::DMA.ch(CHANNEL).ctrl_trig().read().busy()
    }
}
