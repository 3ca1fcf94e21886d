// A mouse or a finger on the picture, and fingers on the controls around it.

import { B, DOWN, LEFT, RIGHT, UP } from "./buttons.js";
import { element } from "./page.js";

/** How far a trackpad scrolls for one notch of a wheel. */
const NOTCH_PIXELS = 50;
/** The middle of the cross, as a share of its width, holds nothing. */
const DEAD_ZONE = 0.08;
/** A thumb holds two ways only if the lesser is this much of the greater. */
const DIAGONAL = 0.65;

/**
 * @param {import("./display.js").Display} display
 * @param {import("./buttons.js").Buttons} buttons
 * @param {Send} send
 */
export function followPointer(display, buttons, send) {
  const stage = element("#stage", HTMLElement);
  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    send({ point: display.placeOf(event) });
    if (event.button === 0) send({ click: display.placeOf(event) });
    if (event.button === 2) buttons.hold("mouse", [B]);
  });
  stage.addEventListener("pointermove", (event) => send({ point: display.placeOf(event) }));
  stage.addEventListener("lostpointercapture", () => {
    send("unclick");
    buttons.hold("mouse", []);
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  let scrolled = 0;
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    scrolled += event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : NOTCH_PIXELS);
    if (Math.abs(scrolled) < NOTCH_PIXELS) return;
    send({ wheel: Math.sign(scrolled) });
    scrolled = 0;
  };
  stage.addEventListener("wheel", scroll, { passive: false });
}

/** @param {import("./buttons.js").Buttons} buttons */
export function followTouchControls(buttons) {
  const cross = element("#cross", HTMLElement);
  /** @param {PointerEvent} event */
  const ways = ({ clientX, clientY }) => {
    const { left, top, width } = cross.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / width - 0.5];
    const least = Math.max(DEAD_ZONE, DIAGONAL * Math.max(Math.abs(x), Math.abs(y)));
    const across = Math.abs(x) < least ? [] : [x < 0 ? LEFT : RIGHT];
    return Math.abs(y) < least ? across : [...across, y < 0 ? UP : DOWN];
  };
  /** @type {(holder: string, held: number[]) => void} */
  const hold = (holder, held) => {
    buttons.name([]);
    buttons.hold(holder, held);
    for (const [button, key] of touchKeys().entries())
      key.toggleAttribute("data-held", buttons.held.has(button));
  };
  /** @type {(area: HTMLElement, heldAt: (event: PointerEvent) => number[]) => void} */
  const follow = (area, heldAt) => {
    area.addEventListener("pointerdown", (event) => {
      area.setPointerCapture(event.pointerId);
      hold(`finger ${event.pointerId}`, heldAt(event));
    });
    area.addEventListener("pointermove", (event) => {
      if (area.hasPointerCapture(event.pointerId)) hold(`finger ${event.pointerId}`, heldAt(event));
    });
    area.addEventListener("lostpointercapture", (event) => hold(`finger ${event.pointerId}`, []));
    area.addEventListener("contextmenu", (event) => event.preventDefault());
  };

  follow(cross, ways);
  for (const [button, key] of touchKeys().entries()) {
    if (!cross.contains(key)) follow(key, () => [button]);
    // A switch or a screen reader clicks with no finger.
    key.addEventListener("click", (event) => {
      if (event.detail > 0) return;
      hold("click", [button]);
      hold("click", []);
    });
  }
}

/** In the order of the game's buttons. */
export function touchKeys() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-button]")]);
}
