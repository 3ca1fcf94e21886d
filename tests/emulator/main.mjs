// Flashes UF2 files onto an emulated handheld, plays a script on it, and prints what it measured as
// JSON. `cargo xtask emulate` is the way in; docs/handheld.md describes the options and steps.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BOARDS } from './boards.mjs';
import { PowerCut, flashUf2 } from './flash.mjs';
import { Handheld } from './handheld.mjs';
import { Profile } from './profile.mjs';

const PRESS_MS = 60, STILL_MS = 250, BUSY_MS = 100;
/** With fewer pictures than this after a press, the screen has not moved. */
const MOVING_PICTURES = 5;

const text = { type: 'string' }, flag = { type: 'boolean' };
const { values: options, positionals: uf2Files } = parseArgs({
  allowPositionals: true,
  options: { board: text, script: text, flash: text, 'cut-at': text, plain: flag, profile: flag },
});
const board = BOARDS[options.board];
const handheld = new Handheld(board, { cutAt: Number(options['cut-at']), plain: options.plain });
const { chip, panel, rom, bus, sprint } = handheld;
const profile = options.profile ? new Profile() : null;
const report = { outcome: 'ok', measured: [], press_to_pixel_ms: [] };
const picturesBefore = [];
const round = (number) => Math.round(number * 100) / 100;

function duration(word) {
  if (!(Number(word) > 0)) throw new Error(`expected a number above 0, not ${word}`);
  return Number(word);
}

function hold(button, milliseconds) {
  const start = handheld.nanos;
  let first = null;
  picturesBefore.push(handheld.pictures.length);
  bus.onChange = () => { first ??= round((handheld.nanos - start) / 1e6); };
  handheld.setButton(button, true);
  handheld.run(milliseconds);
  handheld.setButton(button, false);
  handheld.run(PRESS_MS);
  report.press_to_pixel_ms.push(first);
}

/** The median cost of the pictures between one press and the next. */
function pictureMs(first, press) {
  const pictures = handheld.pictures.slice(first, picturesBefore[press + 1]);
  if (pictures.length < MOVING_PICTURES) return null;
  const costs = pictures.slice(1).map(([cpu, wire], at) => Math.max(cpu - pictures[at][0], wire - pictures[at][1]));
  return round(costs.sort((a, b) => a - b)[costs.length >> 1] / 1e6);
}

/** Runs until the picture and the flash have been left alone for a while, and the processor is at rest. */
function settle(limit) {
  const activity = () => panel.changes + rom.erases + rom.programs;
  for (let waited = 0, still = 0, restless = 0; still < STILL_MS; waited += 10) {
    if (waited > limit) throw new Error(`the picture did not settle within ${limit} ms`);
    const before = activity(), { busyNanos } = handheld;
    handheld.run(10);
    still = activity() === before && handheld.litAtNanos !== null ? still + 10 : 0;
    // A long computation leaves the picture alone too.
    const slept = handheld.busyNanos - busyNanos < 9e6;
    restless = slept ? 0 : restless + 10;
    if (restless > BUSY_MS) still = 0;
  }
}

function measure(milliseconds) {
  const { nanos, busyNanos } = handheld, busNanos = bus.busyNanos;
  panel.writes.fill(0);
  handheld.longestPulseMicros = 0;
  sprint.profile = profile;
  handheld.run(milliseconds);
  sprint.profile = null;
  const elapsed = handheld.nanos - nanos;
  report.measured.push({
    ms: round(elapsed / 1e6),
    updates_per_s: round((panel.writes.reduce((a, b) => Math.max(a, b)) * 1e9) / elapsed),
    full_screens_per_s: round((panel.writes.reduce((a, b) => a + b) * 1e9) / elapsed / (board.width * board.height)),
    cpu_busy: round((handheld.busyNanos - busyNanos) / elapsed),
    bus_busy: round((bus.busyNanos - busNanos) / elapsed),
    backlight: round(handheld.backlight),
    backlight_hz: handheld.backlightHz,
    speaker_pulse_us: round(handheld.longestPulseMicros),
  });
}

const STEPS = {
  wait: (ms) => handheld.run(duration(ms)),
  settle: (ms = 5000) => settle(duration(ms)),
  press: (...buttons) => buttons.forEach((button) => hold(button, PRESS_MS)),
  hold: (button, ms) => hold(button, duration(ms)),
  measure: (ms, button) => {
    if (button) handheld.setButton(button, true);
    measure(duration(ms));
    if (button) handheld.setButton(button, false);
  },
  battery: (millivolts) => handheld.setBattery(duration(millivolts)),
  jitter: (percent) => { handheld.oscillator.ones = duration(percent); },
  stick: () => { bus.stuckSelected = true; },
  shot: (...path) => writeFileSync(path.join(' '), panel.png(handheld.backlight > 0)),
};

try {
  if (options.flash && existsSync(options.flash)) chip.flash.set(readFileSync(options.flash));
  for (const file of uf2Files) flashUf2(chip.flash, readFileSync(file), board.flashBytes);
  handheld.powerOn();
  for (const step of options.script.split(/[;\n]/).filter((line) => line.trim())) {
    const [verb, ...args] = step.trim().split(/\s+/);
    if (!Object.hasOwn(STEPS, verb)) throw new Error(`unknown step: ${step.trim()}`);
    STEPS[verb](...args);
  }
} catch (error) {
  report.outcome = error instanceof PowerCut ? 'power cut' : `fault: ${error.message}`;
}

if (options.flash) writeFileSync(options.flash, chip.flash.subarray(0, board.flashBytes));
console.log(JSON.stringify({
  ...report,
  picture_ms: picturesBefore.map(pictureMs),
  emulated_ms: round(handheld.nanos / 1e6),
  lit_at_ms: handheld.litAtNanos && round(handheld.litAtNanos / 1e6),
  cpu_mhz: chip.clkSys / 1e6,
  stack_bytes: handheld.stackBytes,
  thread_stack_bytes: handheld.threadStackBytes,
  flash_erases: rom.erases,
  flash_programs: rom.programs,
  tones_hz: handheld.tones,
  panel_settings: panel.settings,
  rtt: handheld.rtt,
  cycles: profile?.rows() ?? [],
}));
