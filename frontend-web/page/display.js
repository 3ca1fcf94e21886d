// Chooses the layout, and shows the picture as large and as crisp as it can be.

import { element } from "./page.js";

/** @type {Record<Size, [number, number]>} */
const SIZES = { wide: [640, 360], landscape: [320, 240], square: [240, 240] };
/** A whole scale is used if a game pixel is then this many CSS pixels, or if it wastes little. */
const LEGIBLE = 1.5;
const NEARLY = 0.95;
/** From this scale, one display pixel more or less in a game pixel cannot be seen. */
const FINE = 4;
/** The landscape layout shows more than the square one, so it may be this much smaller. */
const WORTH_THE_WIDTH = 0.85;
/** A finger needs more room than the wide layout gives it at its own size. */
const WIDE_FOR_FINGERS = 1.25;

export class Display {
  #stage = element("#stage", HTMLElement);
  #screen = element("#screen", HTMLElement);
  #canvas = element("#picture", HTMLCanvasElement);
  /** The picture at its own size. */
  #picture = document.createElement("canvas");
  /** @type {Size} */
  layout = "wide";

  /** @param {(layout: Size) => void} changed */
  constructor(changed) {
    const refit = () => {
      const before = this.layout;
      this.#fit();
      if (this.layout !== before) changed(this.layout);
    };
    const followDensity = () => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", followDensity, { once: true });
      refit();
    };
    this.#fit();
    followDensity();
    new ResizeObserver(refit).observe(this.#stage);
  }

  get size() {
    return SIZES[this.layout];
  }

  /**
   * @param {Bytes} rgba
   * @param {number} width
   */
  show(rgba, width) {
    const image = new ImageData(
      new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length),
      width,
    );
    if (this.#picture.width !== width || this.#picture.height !== image.height) {
      [this.#picture.width, this.#picture.height] = [width, image.height];
    }
    this.#picture.getContext("2d")?.putImageData(image, 0, 0);
    this.#paint();
  }

  /**
   * Where a pointer is, in the game's pixels.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  placeOf({ clientX, clientY }) {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const scale = this.size[0] / Math.max(width, 1);
    return [Math.floor((clientX - left) * scale), Math.floor((clientY - top) * scale)];
  }

  #fit() {
    const room = this.#stage.getBoundingClientRect();
    if (!room.width || !room.height) return;
    /** @param {Size} layout */
    const fitOf = (layout) =>
      Math.min(room.width / SIZES[layout][0], room.height / SIZES[layout][1]);
    const least = matchMedia("(pointer: coarse)").matches ? WIDE_FOR_FINGERS : 1;
    const compact =
      fitOf("landscape") >= WORTH_THE_WIDTH * fitOf("square") ? "landscape" : "square";
    this.layout = fitOf("wide") >= least ? "wide" : compact;

    const [width, height] = this.size;
    const density = devicePixelRatio;
    const fit = fitOf(this.layout) * density;
    const whole = Math.floor(fit + 1e-6);
    const isWhole = whole >= Math.min(LEGIBLE * density, NEARLY * fit);
    const scale = isWhole ? whole : fit;
    // A coarse scale between two whole ones is drawn larger and shrunk, so only the seams blend.
    const drawn = isWhole || fit >= FINE ? 1 : Math.ceil(fit);
    [this.#canvas.width, this.#canvas.height] = [width * drawn, height * drawn];
    this.#canvas.style.imageRendering = drawn === 1 && fit >= 1 ? "pixelated" : "auto";

    /** @type {(start: number, room: number, pixels: number) => string} */
    const centred = (start, room, pixels) => {
      const devicePixel = Math.round((start + room / 2) * density - (pixels * scale) / 2);
      return `${devicePixel / density - start}px`;
    };
    Object.assign(this.#screen.style, {
      left: centred(room.left, room.width, width),
      top: centred(room.top, room.height, height),
      width: `${(width * scale) / density}px`,
      height: `${(height * scale) / density}px`,
    });
    this.#paint();
  }

  #paint() {
    const context = this.#canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#picture, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}

/** @param {() => void} refused */
export async function toggleFullscreen(refused) {
  try {
    if (document.fullscreenElement) return await document.exitFullscreen();
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    // Escape means Back in the game. Where it can be locked, holding it leaves fullscreen.
    navigator.keyboard?.lock(["Escape"]).catch(() => {});
  } catch {
    refused();
  }
}
