// An emulated RP2040 wired to a panel, buttons and flash.
import { GPIOPinState, RP2040 } from 'rp2040js';
import { Bus } from './bus.mjs';
import { Rom, XipCache, boot2IsValid } from './flash.mjs';
import { Oscillator } from './oscillator.mjs';
import { Panel } from './panel.mjs';
import { Sprint } from './sprint.mjs';

const FUNCTION_PWM = 4, FIRST_ADC_PIN = 26;
const WATCHDOG = 0x40058, PICTURE_COUNT = 0x0c;
const CLOCKS_PER_CACHE_LINE = 28, BOOT2_IN_RAM = 0x20041f00;

export class Handheld {
  chip = new RP2040();
  cache = new XipCache();
  rtt = [];
  busyNanos = 0;
  tones = [];
  /** How long the processor and the bus had been busy as each picture was begun. */
  pictures = [];
  longestPulseMicros = 0;
  litAtNanos = null;
  #batteryMillivolts = 0;
  #sounding = 0;
  #rttAt = -1;

  constructor(board, { cutAt, plain }) {
    this.board = board;
    this.plain = plain;
    this.panel = new Panel(board);
    this.rom = new Rom(this.chip, board.flashBytes, cutAt);
    this.sprint = new Sprint(this.chip, this.cache);
    this.bus = new Bus(this.chip, board, this.panel, plain);
    this.oscillator = new Oscillator(this.chip);
    this.#wireCore();
    if (board.batterySwitch !== undefined) this.chip.gpio[board.batterySwitch].addListener(() => this.#senseBattery());
    for (const name of Object.keys(board.buttons)) this.setButton(name, false);
  }

  get nanos() { return this.chip.clock.nanos; }
  get #stackTop() { return this.chip.flashView.getUint32(0x100, true); }
  get stackBytes() { return this.#stackTop - this.sprint.lowestStack; }
  get threadStackBytes() { return this.#stackTop - this.sprint.lowestThreadStack; }
  get backlight() { return this.#wave(this.board.backlight).duty; }
  get backlightHz() { return this.#wave(this.board.backlight).hz; }

  setBattery(millivolts) {
    this.#batteryMillivolts = millivolts;
    this.#senseBattery();
  }

  #senseBattery() {
    const { battery, batterySwitch, diodeMillivolts = 0 } = this.board;
    if (battery === undefined) return;
    const connected = batterySwitch === undefined || this.chip.gpio[batterySwitch].value === GPIOPinState.High;
    const millivolts = connected ? Math.max(0, this.#batteryMillivolts - diodeMillivolts) : 0;
    this.chip.adc.channelValues[battery - FIRST_ADC_PIN] = Math.round((millivolts / 3 / 3300) * 4095);
  }

  setButton(name, pressed) {
    if (!(name in this.board.buttons)) throw new Error(`no button named ${name}`);
    const pin = this.chip.gpio[this.board.buttons[name]];
    if (pressed && !pin.pullupEnabled && this.panel.on) throw new Error(`button ${name} has no pull-up`);
    pin.setInputValue(!pressed);
  }

  powerOn() {
    const { chip } = this;
    if (!boot2IsValid(chip.flash)) throw new Error('the boot2 checksum is wrong, so a real board would stay in its USB loader');
    chip.sram.fill(0xa5);
    chip.sram.set(chip.flash.subarray(0, 256), BOOT2_IN_RAM - 0x20000000);
    Object.assign(chip.core, { PC: BOOT2_IN_RAM, SP: BOOT2_IN_RAM, LR: 0 });
  }

  run(milliseconds) {
    for (let left = milliseconds; left > 0; left--) {
      this.#runUntil(this.nanos + Math.min(left, 1) * 1e6);
      this.#drainRtt();
      this.#watch();
    }
  }

  #runUntil(end) {
    const { chip, rom, cache, sprint } = this;
    const { core, clock } = chip, ssi = chip.peripherals[0x18000];
    while (clock.nanos < end) {
      const quietNanos = Math.min(clock.nextAlarm ? clock.nanosToNextAlarm : Infinity, end - clock.nanos);
      if (core.waiting) {
        clock.tick(quietNanos);
        continue;
      }
      const cyclesPerMiss = CLOCKS_PER_CACHE_LINE * ssi.baudr, nanosPerCycle = 1e9 / chip.clkSys;
      let owedMisses = 0;
      if (!this.plain && !core.interruptsUpdated && !rom.xipOff) {
        this.#spend(sprint.run(Math.max(1, Math.ceil(quietNanos / nanosPerCycle)), cyclesPerMiss) * nanosPerCycle);
        if (!sprint.stuck) continue;
        owedMisses = sprint.owedMisses;
      }
      if (core.PC < 0x4000) {
        this.#spend(rom.call());
        continue;
      }
      const pc = core.PC, { missed } = cache;
      const cycles = core.executeInstruction(), stalled = (owedMisses + ((cache.missed - missed) | 0)) * cyclesPerMiss;
      sprint.profile?.charge(pc, cycles, stalled);
      sprint.noteStack(core.SP);
      this.#spend(((cycles + stalled) * 1e9) / chip.clkSys);
    }
  }

  #spend(nanos) {
    this.busyNanos += nanos;
    this.chip.clock.tick(nanos);
  }

  /** The frequency and duty of a pin, whether it is driven by PWM or held. */
  #wave(index) {
    const pin = this.chip.gpio[index];
    if (pin.functionSelect !== FUNCTION_PWM) return { hz: 0, duty: pin.value === GPIOPinState.High ? 1 : 0 };
    const { cc, csr, div, top } = this.chip.pwm.channels[(index >> 1) & 7];
    const duty = csr & 1 ? Math.min(1, ((index & 1 ? cc >>> 16 : cc) & 0xffff) / (top + 1)) : 0;
    return { hz: Math.round((this.chip.clkSys * 16) / div / (top + 1)), duty };
  }

  #watch() {
    if (this.panel.on && this.backlight > 0) this.litAtNanos ??= this.nanos;
    if (this.board.speaker === undefined) return;
    const { hz, duty } = this.#wave(this.board.speaker), sounding = duty > 0 && duty < 1 ? hz : 0;
    if (sounding && sounding !== this.#sounding) this.tones.push(sounding);
    if (sounding) this.longestPulseMicros = Math.max(this.longestPulseMicros, (duty * 1e6) / hz);
    this.#sounding = sounding;
  }

  #wireCore() {
    const { chip } = this;
    const fault = (why) => { throw new Error(`${why} (pc 0x${chip.core.PC.toString(16)})`); };
    chip.peripherals[0x14000] = { readUint32: () => 0, writeUint32Atomic() {} }; // XIP_CTRL, always idle
    const watchdog = chip.peripherals[WATCHDOG], write = watchdog.writeUint32.bind(watchdog);
    watchdog.writeUint32 = (offset, value) => {
      if (offset === PICTURE_COUNT) this.pictures.push([this.busyNanos, this.bus.busyNanos]);
      write(offset, value);
    };
    chip.onBreak = () => fault('the firmware hit a breakpoint or an undefined instruction');
    chip.logger = {
      debug() {},
      info: (_, message) => { if (message === 'SEV') chip.core.eventRegistered = true; },
      warn: (source, message) => { if (source === 'RP2040' && /: 20[0-9a-f]{6}$|: 1ff[0-9a-f]{5}$/.test(message)) fault(message); },
      error: (_, message) => fault(message),
    };
    for (const method of ['readUint8', 'readUint16', 'readUint32']) {
      const read = chip[method].bind(chip);
      chip[method] = (address) => {
        if (address >>> 24 === 0x10) {
          if (this.rom.xipOff) fault('flash was read while it was being written');
          this.cache.touch(address);
        }
        return read(address);
      };
    }
  }

  #drainRtt() {
    const ram = Buffer.from(this.chip.sram.buffer);
    if (this.#rttAt < 0 && this.nanos < 2e9) this.#rttAt = ram.indexOf('SEGGER RTT\0');
    if (this.#rttAt < 0) return;
    const [buffer, size, write, read] = [28, 32, 36, 40].map((offset) => ram.readUInt32LE(this.#rttAt + offset));
    if (!(write < size && read < size)) return;
    for (let at = read; at !== write; at = (at + 1) % size) this.rtt.push(ram[buffer - 0x20000000 + at]);
    ram.writeUInt32LE(write, this.#rttAt + 40);
  }
}
