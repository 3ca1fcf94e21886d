// The ring oscillator's random bit. It reads as 1 until it is given jitter, so that runs repeat.
const PERIPHERAL = 0x40060, RANDOM_BIT = 0x1c;
const LEAST_GAP_NANOS = 10_000;

export class Oscillator {
  /** How often the bit is 1, in percent. */
  ones = 100;
  #noise = 1;
  #readAtNanos = -Infinity;

  constructor(chip) {
    const registers = chip.peripherals[PERIPHERAL], read = registers.readUint32.bind(registers);
    registers.readUint32 = (offset) => (offset === RANDOM_BIT ? this.#bit(chip.clock.nanos) : read(offset));
  }

  #bit(nanos) {
    if (nanos - this.#readAtNanos < LEAST_GAP_NANOS) throw new Error('random bits were read less than 10 µs apart, so they are alike');
    this.#readAtNanos = nanos;
    this.#noise = (this.#noise * 48271) % 0x7fffffff; // the minimal standard generator
    return this.#noise % 100 < this.ones ? 1 : 0;
  }
}
