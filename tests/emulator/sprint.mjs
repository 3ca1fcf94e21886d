// A quick interpreter for the common Thumb instructions on RAM and flash, where firmware spends
// nearly all its time. It counts the same cycles and cache misses as rp2040js, to which it leaves
// everything else: peripherals, exceptions, sleep and faults. `--plain` switches it off.

const FLASH = 0x10, RAM = 0x20000000, RAM_BYTES = 264 * 1024;

// Load and store, as the three opcode bits of the register-offset form number them.
const STR = 0, STRH = 1, STRB = 2, LDRSB = 3, LDR = 4, LDRH = 5, LDRB = 6, LDRSH = 7;
const ALIGNMENT_MASK = Uint8Array.of(3, 1, 0, 0, 3, 1, 0, 1);

const bitCount = (bits) => (bits ? (bits & 1) + bitCount(bits >> 1) : 0);
const REGISTERS_LISTED = Uint8Array.from({ length: 512 }, (_, list) => bitCount(list));

export class Sprint {
  /** Whether the last run ended at an instruction that it left to rp2040js. */
  stuck = false;
  /** The lines that fetching that instruction missed, which the caller must still charge. */
  owedMisses = 0;
  lowestStack = 0x7fffffff;
  /** The same outside interrupts, which add to it or not by the luck of their timing. */
  lowestThreadStack = 0x7fffffff;
  profile = null;

  constructor(chip, cache) {
    this.core = chip.core;
    this.cache = cache;
    this.r = new Int32Array(chip.core.registers.buffer);
    [this.ram8, this.ram16, this.ram32] = [chip.sram, new Uint16Array(chip.sram.buffer), new Int32Array(chip.sram.buffer)];
    [this.flash8, this.flash16, this.flash32] = [chip.flash, chip.flash16, new Int32Array(chip.flash.buffer)];
  }

  noteStack(pointer) {
    this.lowestStack = Math.min(this.lowestStack, pointer);
    if (this.core.IPSR === 0) this.lowestThreadStack = Math.min(this.lowestThreadStack, pointer);
  }

  /** Runs until `budget` cycles are spent or it is stuck, and returns the cycles spent. */
  run(budget, cyclesPerMiss) {
    const { core, cache, r, ram8, ram16, ram32, flash8, flash16, flash32, profile } = this;
    // N is the sign of `n`, and Z is set when `z` is 0.
    let n = core.N ? -1 : 0, z = core.Z ? 0 : 1, c = core.C ? 1 : 0, v = core.V ? 1 : 0;
    let pc = r[15] & ~1, spent = 0, lowest = r[13], fetchedLine = -1, misses = 0;

    run: while (spent < budget) {
      let op;
      misses = 0;
      if (pc >>> 24 === FLASH) {
        if (pc >> 3 !== fetchedLine) { misses = cache.touch(pc); fetchedLine = pc >> 3; }
        op = flash16[(pc & 0xffffff) >> 1];
      } else if (pc >= RAM && pc < RAM + RAM_BYTES) op = ram16[(pc - RAM) >> 1];
      else break;

      const d = op & 7, m = (op >> 3) & 7, high = (op >> 8) & 7, imm5 = (op >> 6) & 31, imm8 = op & 255;
      let next = pc + 2, cycles = 1;
      // A case either finishes the instruction or sets up one of two tails: a + b + carry into
      // `sumTo` (16 for flags alone), or a transfer of kind `access` between `t` and address `a`.
      let sumTo = -1, a = 0, b = 0, carry = 0, access = -1, t = d;

      switch (op >> 11) {
        case 0: a = r[m]; if (imm5) c = (a >>> (32 - imm5)) & 1; n = z = r[d] = a << imm5; break;
        case 1: a = r[m]; c = (a >>> (imm5 - 1)) & 1; n = z = r[d] = imm5 ? (a >>> imm5) | 0 : 0; break;
        case 2: a = r[m]; c = (a >>> (imm5 - 1)) & 1; n = z = r[d] = a >> (imm5 || 31); break;
        case 3:
          sumTo = d; a = r[m]; b = op & 0x400 ? imm5 & 7 : r[imm5 & 7];
          if (op & 0x200) { b = ~b; carry = 1; }
          break;
        case 4: n = z = r[high] = imm8; break;
        case 5: sumTo = 16; a = r[high]; b = ~imm8; carry = 1; break;
        case 6: sumTo = high; a = r[high]; b = imm8; break;
        case 7: sumTo = high; a = r[high]; b = ~imm8; carry = 1; break;
        case 8: {
          if (op & 0x400) { // high registers and branches by register
            const to = d | ((op >> 4) & 8), from = (op >> 3) & 15, kind = high & 3;
            b = from === 15 ? pc + 4 : r[from];
            if (kind === 3) {
              if (b < 0 || from === 15) break run;
              if (op & 0x80) r[14] = next | 1;
              next = b & ~1; cycles = 2;
            } else if (kind === 1) {
              if (to === 15 || from === 15) break run;
              sumTo = 16; a = r[to]; b = ~b; carry = 1;
            } else {
              if (kind === 0) b = (b + (to === 15 ? pc + 4 : r[to])) | 0;
              if (to === 15) { next = b & ~1; cycles = 2; } else r[to] = to === 13 ? b & ~3 : b;
            }
            break;
          }
          a = r[d]; b = r[m];
          const by = b & 255;
          switch (imm5 & 15) {
            case 0: n = z = r[d] = a & b; break;
            case 1: n = z = r[d] = a ^ b; break;
            case 2: if (by) c = by > 32 ? 0 : (a >>> (32 - by)) & 1; n = z = r[d] = by > 31 ? 0 : a << by; break;
            case 3: if (by) c = by > 32 ? 0 : (a >>> (by - 1)) & 1; n = z = r[d] = by > 31 ? 0 : (a >>> by) | 0; break;
            case 4: if (by) c = (a >> (by > 32 ? 31 : by - 1)) & 1; n = z = r[d] = a >> (by > 31 ? 31 : by); break;
            case 5: sumTo = d; carry = c; break;
            case 6: sumTo = d; b = ~b; carry = c; break;
            case 7: n = z = r[d] = (a >>> by) | (a << -by); if (by) c = n >>> 31; break;
            case 8: n = z = a & b; break;
            case 9: sumTo = d; a = 0; b = ~b; carry = 1; break;
            case 10: sumTo = 16; b = ~b; carry = 1; break;
            case 11: sumTo = 16; break;
            case 12: n = z = r[d] = a | b; break;
            case 13: n = z = r[d] = Math.imul(a, b); break;
            case 14: n = z = r[d] = a & ~b; break;
            default: n = z = r[d] = ~b;
          }
          break;
        }
        case 9: access = LDR; t = high; a = ((pc + 4) & ~3) + imm8 * 4; break;
        case 10: case 11: access = (op >> 9) & 7; a = (r[m] + r[imm5 & 7]) | 0; break;
        case 12: access = STR; a = (r[m] + imm5 * 4) | 0; break;
        case 13: access = LDR; a = (r[m] + imm5 * 4) | 0; break;
        case 14: access = STRB; a = (r[m] + imm5) | 0; break;
        case 15: access = LDRB; a = (r[m] + imm5) | 0; break;
        case 16: access = STRH; a = (r[m] + imm5 * 2) | 0; break;
        case 17: access = LDRH; a = (r[m] + imm5 * 2) | 0; break;
        case 18: access = STR; t = high; a = (r[13] + imm8 * 4) | 0; break;
        case 19: access = LDR; t = high; a = (r[13] + imm8 * 4) | 0; break;
        case 20: r[high] = ((pc + 4) & ~3) + imm8 * 4; break;
        case 21: r[high] = r[13] + imm8 * 4; break;
        case 22: // stack pointer, extend, push
          if (high === 0) r[13] += (op & 0x80 ? -4 : 4) * (op & 0x7f);
          else if (high === 2) {
            b = op & 0x40 ? 24 : 16;
            r[d] = op & 0x80 ? (r[m] << b) >>> b : (r[m] << b) >> b;
          } else if (high >> 1 === 2) {
            a = r[13] - 4 * REGISTERS_LISTED[op & 511];
            if (a < RAM || r[13] > RAM + RAM_BYTES) break run;
            r[13] = a; a = (a - RAM) >> 2;
            for (let i = 0; i < 8; i++) if (op & (1 << i)) { ram32[a++] = r[i]; cycles++; }
            if (op & 256) ram32[a] = r[14];
          } else break run;
          break;
        case 23: // pop
          a = (r[13] - RAM) >> 2; b = REGISTERS_LISTED[op & 511];
          if (high >> 1 !== 2 || a < 0 || a + b > RAM_BYTES >> 2 || (op & 256 && ram32[a + b - 1] < 0)) break run;
          r[13] += 4 * b;
          for (let i = 0; i < 8; i++) if (op & (1 << i)) { r[i] = ram32[a++]; cycles++; }
          if (op & 256) { next = ram32[a] & ~1; cycles += 2; }
          break;
        case 24: case 25: { // store and load multiple
          a = r[high]; b = REGISTERS_LISTED[imm8];
          const inRam = a >= RAM && a <= RAM + RAM_BYTES - 4 * b;
          if (a & 3 || !(inRam || (op & 0x800 && a >>> 24 === FLASH))) break run;
          for (let i = 0; i < 8; i++) {
            if (!(op & (1 << i))) continue;
            if (!(op & 0x800)) ram32[(a - RAM) >> 2] = r[i];
            else if (inRam) r[i] = ram32[(a - RAM) >> 2];
            else { misses += cache.touch(a); fetchedLine = -1; r[i] = flash32[(a & 0xffffff) >> 2]; }
            a += 4;
          }
          if (!(op & (1 << high))) r[high] = a;
          cycles += b;
          break;
        }
        case 26: case 27: {
          let holds;
          switch ((op >> 9) & 7) {
            case 0: holds = z === 0; break;
            case 1: holds = c !== 0; break;
            case 2: holds = n < 0; break;
            case 3: holds = v !== 0; break;
            case 4: holds = c !== 0 && z !== 0; break;
            case 5: holds = n >>> 31 === v; break;
            case 6: holds = n >>> 31 === v && z !== 0; break;
            default: break run;
          }
          if (op & 256 ? !holds : holds) { next += 2 + ((op << 24) >> 23); cycles = 2; }
          break;
        }
        case 28: next += 2 + ((op << 21) >> 20); cycles = 2; break;
        case 30: { // branch with link
          b = pc >= RAM ? ram16[(next - RAM) >> 1] : flash16[(next & 0xffffff) >> 1];
          if ((b & 0xd000) !== 0xd000) break run;
          if (pc < RAM) { misses += cache.touch(next); fetchedLine = next >> 3; }
          r[14] = (next + 2) | 1;
          next += 2 + (((op << 21) >> 9) ^ ((~b & 0x2000) << 10) ^ ((~b & 0x800) << 11) | ((b & 0x7ff) << 1));
          cycles = 3;
          break;
        }
        default: break run;
      }

      if (sumTo >= 0) {
        n = z = (a + b + carry) | 0;
        c = ((a & b) | ((a | b) & ~n)) >>> 31;
        v = ((a ^ n) & (b ^ n)) >>> 31;
        if (sumTo < 16) r[sumTo] = n;
      } else if (access >= 0) {
        if (a & ALIGNMENT_MASK[access]) break;
        cycles = 2;
        if (a >= RAM && a < RAM + RAM_BYTES) {
          a -= RAM;
          switch (access) {
            case STR: ram32[a >> 2] = r[t]; break;
            case STRH: ram16[a >> 1] = r[t]; break;
            case STRB: ram8[a] = r[t]; break;
            case LDRSB: r[t] = (ram8[a] << 24) >> 24; break;
            case LDR: r[t] = ram32[a >> 2]; break;
            case LDRH: r[t] = ram16[a >> 1]; break;
            case LDRB: r[t] = ram8[a]; break;
            default: r[t] = (ram16[a >> 1] << 16) >> 16;
          }
        } else if (a >>> 24 === FLASH && access >= LDRSB) {
          misses += cache.touch(a); fetchedLine = -1;
          a &= 0xffffff;
          switch (access) {
            case LDRSB: r[t] = (flash8[a] << 24) >> 24; break;
            case LDR: r[t] = flash32[a >> 2]; break;
            case LDRB: r[t] = flash8[a]; break;
            case LDRSH: r[t] = (flash16[a >> 1] << 16) >> 16; break;
            default: r[t] = flash16[a >> 1];
          }
        } else break;
      }

      if (r[13] < lowest) lowest = r[13];
      if (profile !== null) profile.charge(pc, cycles, misses * cyclesPerMiss);
      spent += cycles + misses * cyclesPerMiss;
      pc = next;
    }

    r[15] = pc;
    core.N = n < 0; core.Z = z === 0; core.C = c !== 0; core.V = v !== 0;
    this.noteStack(lowest);
    this.stuck = spent < budget;
    this.owedMisses = this.stuck ? misses : 0;
    return spent;
  }
}
