// Streams the game's synthesiser, as buffers laid end to end a little ahead of the ear.

const SAMPLE_RATE = 44_100;
const TOP_UP_MS = 20;
/** How far ahead to keep, in seconds. Each gap adds a step, so a slow machine soon has none. */
const [LEAST_AHEAD, STEP_AHEAD, MOST_AHEAD] = [0.09, 0.04, 0.3];
/** Longer than any cue. */
const TAIL_MS = 4_000;

export class Speaker {
  #ask;
  /** @type {AudioContext | undefined} */
  #context;
  /** The sample at which the next buffer starts, once a stream has begun. */
  #next = 0;
  #ahead = LEAST_AHEAD;
  #isWanted = false;
  #wantedUntil = 0;
  #timer = 0;

  /** @param {(samples: number) => void} ask has the game answer with `play` */
  constructor(ask) {
    this.#ask = ask;
    // Which of these counts as a gesture depends on the browser and the device.
    for (const gesture of ["keydown", "pointerdown", "touchend", "gamepadconnected"]) {
      addEventListener(gesture, () => this.#open(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#topUp());
  }

  /** @param {boolean} isWanted whether there is anything to hear */
  want(isWanted) {
    if (isWanted || this.#isWanted) this.#wantedUntil = performance.now() + TAIL_MS;
    this.#isWanted = isWanted;
    if (isWanted && !this.#timer) this.#topUp();
  }

  /** @param {Bytes} bytes */
  play(bytes) {
    const context = this.#context;
    if (!context) return;
    const samples = new Int16Array(bytes.slice().buffer);
    const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    const channel = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) channel[at] = samples[at] / 2 ** 15;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#next / SAMPLE_RATE);
    this.#next += samples.length;
  }

  #open() {
    try {
      this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    } catch {
      return; // A missing sound device is no error.
    }
    this.#wantedUntil = performance.now() + TAIL_MS;
    this.#topUp();
  }

  #topUp() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const context = this.#context;
    if (!context) return;
    if (document.hidden || (!this.#isWanted && performance.now() > this.#wantedUntil)) {
      this.#next = 0;
      context.suspend();
      return;
    }
    this.#timer = setTimeout(() => this.#topUp(), TOP_UP_MS);
    if (context.state !== "running") {
      context.resume().catch(() => {});
      return;
    }
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (this.#next < now) {
      if (this.#next) this.#ahead = Math.min(this.#ahead + STEP_AHEAD, MOST_AHEAD);
      this.#next = now + Math.ceil((TOP_UP_MS / 1_000) * SAMPLE_RATE);
    }
    const samples = now + Math.ceil(this.#ahead * SAMPLE_RATE) - this.#next;
    if (samples > 0) this.#ask(samples);
  }
}
