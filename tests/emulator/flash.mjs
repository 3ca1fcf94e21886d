// The flash chip and the few boot-ROM calls that firmware needs, written from the RP2040 datasheet.
const XIP = 0x10000000, SECTOR = 4096, PAGE = 256;
const SECTOR_ERASE_NS = 45e6, PAGE_PROGRAM_NS = 0.4e6;
const LOOKUP = 0x100, FIRST_CALL = 0x200;

export class PowerCut extends Error {}

export function flashUf2(flash, file, flashBytes) {
  for (let at = 0; at < file.length; at += 512) {
    const word = (offset) => file.readUInt32LE(at + offset);
    if (word(0) !== 0x0a324655 || word(4) !== 0x9e5d5157 || word(508) !== 0x0ab16f30) throw new Error('not a UF2 file');
    if (!(word(8) & 0x2000) || word(28) !== 0xe48bff56) throw new Error('UF2 block lacks the RP2040 family id');
    const offset = word(12) - XIP;
    if (word(16) !== PAGE || offset % PAGE || offset < 0 || offset >= flashBytes) throw new Error('UF2 block is not a page of this flash');
    if (word(20) !== at / 512 || word(24) !== file.length / 512) throw new Error('UF2 blocks are misnumbered');
    if (offset % SECTOR !== ((at / 512) * PAGE) % SECTOR) throw new Error('the UF2 has a part-filled sector, which the real loader writes wrongly (erratum RP2040-E14)');
    if (offset % SECTOR === 0) flash.fill(0xff, offset, offset + SECTOR);
    flash.set(file.subarray(at + 32, at + 32 + PAGE), offset);
  }
}

export function boot2IsValid(flash) {
  let crc = ~0;
  for (const byte of flash.subarray(0, 252)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc >>> 0 === Buffer.from(flash.subarray(252, 256)).readUInt32LE();
}

export class Rom {
  xipOff = false;
  erases = 0;
  programs = 0;
  #codes = [];

  constructor(chip, flashBytes, cutAt) {
    Object.assign(this, { chip, flashBytes, cutAt });
    chip.bootrom[4] = 0x0301754d; // 'M', 'u', 1, ROM version 3
    chip.bootrom[6] = LOOKUP | 1;
  }

  /** Serves the ROM call at the program counter and returns the nanoseconds that it took. */
  call() {
    const { core } = this.chip;
    const registers = core.registers;
    let nanos = 0;
    if (core.PC === LOOKUP) {
      const code = String.fromCharCode(registers[1] & 0xff, (registers[1] >> 8) & 0xff);
      if (code === 'SF' || code === 'SD') throw new Error("the boot ROM's floating-point tables are not modelled");
      if (!this.#codes.includes(code)) this.#codes.push(code);
      registers[0] = (FIRST_CALL + 4 * this.#codes.indexOf(code)) | 1;
    } else {
      nanos = this.#serve(this.#codes[(core.PC - FIRST_CALL) / 4], ...registers.subarray(0, 3));
    }
    core.PC = core.LR & ~1;
    return nanos;
  }

  #serve(code, a, b, c) {
    const { chip } = this;
    switch (code) {
      case 'IF': return 0;
      case 'EX': this.xipOff = true; return 0;
      case 'FC': case 'CX': this.xipOff = false; return 0;
      case 'RE':
        this.erases++;
        this.#change(a, b, SECTOR, () => 0xff);
        return (b / SECTOR) * SECTOR_ERASE_NS;
      case 'RP':
        this.programs++;
        this.#change(a, c, PAGE, (i) => chip.flash[a + i] & chip.readUint8(b + i));
        return (c / PAGE) * PAGE_PROGRAM_NS;
      case 'MC': case 'C4': case 'MS': case 'S4':
        for (let i = 0; i < c; i++) chip.writeUint8(a + i, code === 'MC' || code === 'C4' ? chip.readUint8(b + i) : b);
        return ((20 + c) * 1e9) / chip.clkSys;
      default:
        throw new Error(`boot-ROM call ${code ?? 'at 0x' + chip.core.PC.toString(16)} is not modelled`);
    }
  }

  /** A power cut leaves the first half of the bytes that differ changed, and the rest as they were. */
  #change(offset, length, unit, newByte) {
    if (offset % unit || length % unit || offset + length > this.flashBytes) throw new Error('flash operation is misaligned or past the end of the chip');
    const { flash } = this.chip;
    const differing = [...Array(length).keys()].filter((i) => flash[offset + i] !== newByte(i));
    const cut = this.erases + this.programs === this.cutAt;
    for (const i of cut ? differing.slice(0, differing.length >> 1) : differing) flash[offset + i] = newByte(i);
    if (cut) throw new PowerCut();
  }
}

/** The 16 KiB two-way cache in front of flash; `missed` counts 8-byte lines fetched. */
export class XipCache {
  missed = 0;
  #tags = new Int32Array(2048).fill(-1);

  /** Returns 1 on a miss and 0 on a hit. */
  touch(address) {
    const line = (address & 0xffffff) >> 3, set = (line & 1023) * 2, tags = this.#tags;
    if (tags[set] === line) return 0;
    const miss = tags[set + 1] === line ? 0 : 1;
    this.missed = (this.missed + miss) | 0;
    tags[set + 1] = tags[set];
    tags[set] = line;
    return miss;
  }
}
