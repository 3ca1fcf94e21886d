// The WebAssembly module, which is the whole game.

const NOTHING = new Uint8Array();

export class Game {
  #exports;
  #reply = 0;

  /** @param {Exports} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  /** @param {Bytes} program */
  static async load(program) {
    const { instance } = await WebAssembly.instantiate(program);
    return new Game(/** @type {Exports} */ (/** @type {unknown} */ (instance.exports)));
  }

  /**
   * @param {Message} message
   * @returns {Effect[]}
   */
  send(message, bytes = NOTHING) {
    const { memory, inbox, deliver } = this.#exports;
    const json = new TextEncoder().encode(JSON.stringify(message));
    const start = inbox(json.length + bytes.length) >>> 0;
    new Uint8Array(memory.buffer).set(json, start);
    new Uint8Array(memory.buffer).set(bytes, start + json.length);
    try {
      this.#reply = deliver(json.length) >>> 0;
    } catch (trap) {
      throw new Error(this.#lastWords() || String(trap));
    }
    const header = new DataView(memory.buffer, this.#reply);
    const reply = this.bytes([header.getUint32(0, true), header.getUint32(4, true)]);
    return JSON.parse(new TextDecoder().decode(reply));
  }

  /**
   * A view of part of the latest reply, which the next message overwrites.
   * @param {Span} span
   */
  bytes([start, length]) {
    return new Uint8Array(this.#exports.memory.buffer, this.#reply + start, length);
  }

  #lastWords() {
    const start = this.#exports.last_words() >>> 0;
    const rest = new Uint8Array(this.#exports.memory.buffer, start);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }
}
