// Where the cycles go, instruction by instruction.
const SPAN = 1 << 20, FLASH = 0x10000000, RAM = 0x20000000;

export class Profile {
  // Two counters a halfword: the first MiB of flash, then RAM.
  #counts = new Float64Array(2 * SPAN);

  charge(pc, cycles, stalled) {
    const at = (pc & (SPAN - 2)) | (pc >= RAM ? SPAN : 0);
    this.#counts[at] += cycles;
    this.#counts[at + 1] += stalled;
  }

  /** `[address, cycles executing, cycles waiting for flash]` for each instruction that ran. */
  rows() {
    const rows = [], counts = this.#counts;
    for (let at = 0; at < counts.length; at += 2) {
      if (counts[at]) rows.push([at < SPAN ? FLASH + at : RAM + at - SPAN, counts[at], counts[at + 1]]);
    }
    return rows;
  }
}
