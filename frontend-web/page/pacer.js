// Runs frames while the picture moves, fewer once it stands, and then none until something happens.

/** The game may yet move by itself for this long: a toast leaves, or a save falls due. */
const RESTLESS_MS = 8_000;
/** Longer than the gap between the pictures of any animation. */
const MOVING_MS = 150;
const DOZE_MS = 100;

export class Pacer {
  #frame;
  /** The moment up to which the game has been advanced. */
  #clock = 0;
  #movedAt = 0;
  #isRequested = false;
  #timer = 0;

  /** @param {(elapsedMs: number) => void} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** Notes that something has moved, or may be about to. */
  stir() {
    this.#movedAt = performance.now();
    if (this.#isRequested) return;
    // Time that passed before a press is no part of the motion that it starts.
    this.#clock = this.#movedAt;
    this.#request();
  }

  #request() {
    clearTimeout(this.#timer);
    this.#isRequested = true;
    requestAnimationFrame(() => this.#run());
  }

  #run() {
    const now = performance.now();
    // The fraction is kept for next time, so the game does not drift.
    const elapsed = Math.max(0, Math.floor(now - this.#clock));
    this.#clock += elapsed;
    this.#frame(elapsed);
    this.#isRequested = false;
    if (now - this.#movedAt < MOVING_MS) this.#request();
    else if (now - this.#movedAt < RESTLESS_MS)
      this.#timer = setTimeout(() => this.#request(), DOZE_MS);
  }
}
