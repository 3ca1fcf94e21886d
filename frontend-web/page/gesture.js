// A browser opens files, fills the screen and copies only in answer to a gesture. A finger makes
// one as it lifts, but the game acts as it lands.

export class Gesture {
  #isTouching = false;
  /** @type {(() => void)[]} */
  #waiting = [];

  constructor() {
    /** @param {PointerEvent} event */
    const land = (event) => {
      this.#isTouching = event.pointerType === "touch";
    };
    const lift = () => {
      this.#isTouching = false;
      for (const act of this.#waiting.splice(0)) act();
    };
    addEventListener("pointerdown", land, { capture: true });
    addEventListener("touchend", lift);
    addEventListener("touchcancel", lift);
  }

  /**
   * Never acts at once, since `act` may send a message while a reply is being read.
   * @param {() => void} act
   */
  whenMade(act) {
    if (this.#isTouching) this.#waiting.push(act);
    else queueMicrotask(act);
  }
}
