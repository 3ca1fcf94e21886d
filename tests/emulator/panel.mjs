// An ST7789: 240x320 pixels of memory, of which the board's glass shows a window.
import { PNG } from 'pngjs';

const COLUMNS = 240, ROWS = 320;
const MY = 0x80, MX = 0x40, MV = 0x20, BGR = 0x08;
const NO_OP = 0x00, FIRST_SETTING = 0xb0;

function memoryIndex(madctl, x, y) {
  let column = madctl & MV ? y : x, row = madctl & MV ? x : y;
  if (column >= COLUMNS || row >= ROWS) return -1;
  if (madctl & MX) column = COLUMNS - 1 - column;
  if (madctl & MY) row = ROWS - 1 - row;
  return row * COLUMNS + column;
}

export class Panel {
  memory = new Uint32Array(COLUMNS * ROWS);
  writes = new Uint32Array(COLUMNS * ROWS);
  changes = 0;
  /** Whether CS has risen since the last command. Some panels stay blank if it does not. */
  framed = false;

  constructor(board) {
    this.board = board;
    this.reset();
  }

  reset() {
    Object.assign(this, { awake: false, on: false, inverted: false, tearing: false, madctl: 0, format: 6 });
    Object.assign(this, { opcode: 0, args: [], held: 0, heldBytes: 0, x: 0, y: 0, x0: 0, x1: COLUMNS - 1, y0: 0, y1: ROWS - 1 });
    /** The arguments of each command that sets voltages, timing or gamma. */
    this.settings = {};
  }

  deselect() {
    this.framed = true;
  }

  command(opcode) {
    if (opcode !== NO_OP) {
      if (!this.framed) throw new Error(`the panel was not deselected before command 0x${opcode.toString(16)}`);
      this.framed = false;
    }
    this.opcode = opcode;
    this.args = [];
    this.held = this.heldBytes = 0;
    if (opcode >= FIRST_SETTING) this.settings[opcode] = this.args;
    if (opcode === 0x01) this.reset();
    if (opcode === 0x10 || opcode === 0x11) this.awake = opcode === 0x11;
    if (opcode === 0x20 || opcode === 0x21) this.inverted = opcode === 0x21;
    if (opcode === 0x28 || opcode === 0x29) this.on = opcode === 0x29;
    if (opcode === 0x34 || opcode === 0x35) this.tearing = opcode === 0x35;
    if (opcode === 0x2c) [this.x, this.y] = [this.x0, this.y0];
  }

  receive(isData, byte) {
    if (!isData) this.command(byte);
    else if (this.opcode === 0x2c || this.opcode === 0x3c) this.pixelByte(byte);
    else this.argument(byte);
  }

  argument(byte) {
    const { opcode, args } = this;
    args.push(byte);
    const range = () => [(args[0] << 8) | args[1], (args[2] << 8) | args[3]];
    if (opcode === 0x2a && args.length === 4) [this.x0, this.x1] = range();
    else if (opcode === 0x2b && args.length === 4) [this.y0, this.y1] = range();
    else if (opcode === 0x36) this.madctl = byte;
    else if (opcode === 0x3a) this.format = byte & 7;
  }

  pixelByte(byte) {
    this.held |= byte << (8 * this.heldBytes);
    if (++this.heldBytes < (this.format === 5 ? 2 : 3)) return;
    const a = this.held & 0xff, b = (this.held >> 8) & 0xff, c = this.held >> 16;
    this.held = this.heldBytes = 0;
    if (this.format === 5) this.put(a & 0xf8, (((a & 7) << 3) | (b >> 5)) << 2, (b & 31) << 3);
    else if (this.format === 3) {
      this.put((a >> 4) * 17, (a & 15) * 17, (b >> 4) * 17);
      this.put((b & 15) * 17, (c >> 4) * 17, (c & 15) * 17);
    } else this.put(a & 0xfc, b & 0xfc, c & 0xfc);
  }

  put(red, green, blue) {
    const colour = this.madctl & BGR ? (blue << 16) | (green << 8) | red : (red << 16) | (green << 8) | blue;
    const index = memoryIndex(this.madctl, this.x, this.y);
    if (index >= 0) {
      if (this.memory[index] !== colour) this.changes++;
      this.memory[index] = colour;
      this.writes[index]++;
    }
    if (++this.x <= this.x1) return;
    this.x = this.x0;
    this.y = this.y >= this.y1 ? this.y0 : this.y + 1;
  }

  /** What the player sees. These panels show a negative until inversion is switched on. */
  png(backlit) {
    const { width, height, upright } = this.board;
    const image = new PNG({ width, height });
    const lit = backlit && this.awake && this.on;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const colour = this.memory[memoryIndex(upright, x, y)] ^ (this.inverted ? 0 : 0xffffff);
        image.data.writeUInt32BE((((lit ? colour : 0) << 8) | 0xff) >>> 0, (y * width + x) * 4);
      }
    }
    return PNG.sync.write(image);
  }
}
