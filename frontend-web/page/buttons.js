// The game's buttons, which keys, fingers and gamepads may all be holding.

export const [UP, DOWN, LEFT, RIGHT, A, B, X, Y, PAUSE] = Array(9).keys();

export class Buttons {
  #send;
  /** @type {Map<string, number[]>} */
  #holders = new Map();
  /** @type {string[] | undefined} */
  #names;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  get held() {
    return new Set([...this.#holders.values()].flat());
  }

  /**
   * Says all that one key, finger or gamepad is now holding.
   * @param {string} holder
   * @param {number[]} buttons
   */
  hold(holder, buttons) {
    const before = this.held;
    if (buttons.length) this.#holders.set(holder, buttons);
    else this.#holders.delete(holder);
    const after = this.held;
    for (const release of before) if (!after.has(release)) this.#send({ release });
    for (const press of after) if (!before.has(press)) this.#send({ press });
  }

  /** Lets go of everything, which pauses a night and saves. */
  letGo() {
    this.#holders.clear();
    this.#send("focusLost");
  }

  /**
   * Has the hints name the device that is in the player's hands.
   * @param {string[]} keyNames
   */
  name(keyNames) {
    if (this.#names?.length !== keyNames.length) this.#send({ keyNames });
    this.#names = keyNames;
  }
}
