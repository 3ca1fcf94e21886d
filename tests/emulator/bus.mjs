// The SPI bus from the RP2040 to the panel, and the panel's select, reset and tearing lines.
import { GPIOPinState } from 'rp2040js';

const FUNCTION_SPI = 1, MAX_SPI_HZ = 62.5e6, RAM = 0x20000000;
const DMA_INCR_READ = 1 << 4, DMA_SWAPS_BYTES = 1 << 22;
const BURST_WORDS = 64;

export class Bus {
  busyNanos = 0;
  /** Whether CS is shorted to ground, as if the firmware never raised it. */
  stuckSelected = false;
  /** Called after words that changed a pixel. */
  onChange = () => {};

  constructor(chip, board, panel, plain) {
    const spi = chip.spi[board.spi], ram16 = new Uint16Array(chip.sram.buffer);
    const high = (pin) => chip.gpio[pin].value === GPIOPinState.High;
    const selected = () => this.stuckSelected || !high(board.cs);
    const isSpi = (pin) => chip.gpio[pin].functionSelect === FUNCTION_SPI;
    let word = 0, feeder, burst = 0;

    // The panel samples DC and CS as a word ends, so flipping them early loses it, as on a real board.
    const sent = chip.clock.createAlarm(() => {
      const heard = isSpi(board.sck) && isSpi(board.mosi) && high(board.reset) && selected();
      const isData = high(board.dc), wide = spi.dataBits > 8, { changes } = panel;
      for (; ; burst--) {
        if (heard && wide) panel.receive(isData, word >> 8);
        if (heard) panel.receive(isData, word & 0xff);
        if (burst === 0) break;
        const fed = ram16[(feeder.readAddr - RAM) >> 1];
        word = spi.txFIFO.pull();
        spi.txFIFO.push(feeder.ctrl & DMA_SWAPS_BYTES ? ((fed & 0xff) << 8) | (fed >> 8) : fed);
        feeder.readAddr += 2;
        feeder.transCount--;
      }
      if (panel.changes !== changes) this.onChange();
      spi.completeTransmit(0);
    });

    // While DMA keeps the FIFO full, nothing that firmware waits for happens between words, so one
    // alarm can stand for a burst of them.
    const feeds = (channel) => channel.active && channel.treq === spi.dreq.tx && channel.dataSize === 2
      && channel.ctrl & DMA_INCR_READ && !channel.ringMask && channel.readAddr >= RAM;
    spi.onTransmit = (value) => {
      if (spi.clockFrequency > MAX_SPI_HZ) throw new Error('the SPI clock is above the 62.5 MHz that the panel takes');
      const steady = !plain && spi.dataBits === 16 && spi.txFIFO.itemCount === spi.txFIFO.size - 1;
      feeder = steady ? chip.dma.channels.find(feeds) : undefined;
      burst = feeder ? Math.max(0, Math.min(BURST_WORDS, feeder.transCount - 2)) : 0;
      const gapClocks = spi.control0 & 0x80 ? 0.5 : 2; // the controller pauses longer between words in phase 0
      const nanos = ((1 + burst) * (spi.dataBits + gapClocks) * 1e9) / spi.clockFrequency;
      word = value;
      this.busyNanos += nanos;
      sent.schedule(nanos);
    };

    chip.gpio[board.cs].addListener(() => { if (!selected()) panel.deselect(); });
    chip.gpio[board.reset].addListener((state) => {
      if (state === GPIOPinState.Low) panel.reset();
      if (state === GPIOPinState.High && selected()) throw new Error('the panel was not deselected during its reset');
    });
    if (board.te === undefined) return;
    let blanking = false;
    const refresh = chip.clock.createAlarm(() => {
      blanking = !blanking;
      chip.gpio[board.te].setInputValue(blanking && panel.tearing);
      refresh.schedule(blanking ? 1e6 : 1e9 / 60 - 1e6);
    });
    refresh.schedule(1e6);
  }
}
