// Keys as buttons.

import { A, B, DOWN, LEFT, PAUSE, RIGHT, UP, X, Y } from "./buttons.js";

export const KEY_NAMES = ["Up", "Down", "Left", "Right", "Enter", "Esc", "X", "C", "P"];

/** @type {Record<string, number | undefined>} */
const BY_MEANING = {
  arrowup: UP,
  arrowdown: DOWN,
  arrowleft: LEFT,
  arrowright: RIGHT,
  enter: A,
  " ": A,
  escape: B,
  backspace: B,
  x: X,
  c: Y,
  p: PAUSE,
  pause: PAUSE,
};

/**
 * So WASD is a cross on every layout, and a keyboard with no Latin letters has every button.
 * @type {Record<string, number | undefined>}
 */
const BY_PLACE = {
  KeyW: UP,
  KeyS: DOWN,
  KeyA: LEFT,
  KeyD: RIGHT,
  KeyZ: A,
  KeyX: X,
  KeyC: Y,
  KeyP: PAUSE,
};

/**
 * @param {import("./buttons.js").Buttons} buttons
 * @param {Send} send
 * @param {() => void} toggleFullscreen
 */
export function followKeyboard(buttons, send, toggleFullscreen) {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey) return;
    if (event.altKey) {
      if (event.key === "Enter") toggleFullscreen();
      return;
    }
    const button = BY_MEANING[event.key.toLowerCase()] ?? BY_PLACE[event.code];
    const isDigit = /^\d$/.test(event.key);
    if (button === undefined && !isDigit) return;
    event.preventDefault();
    // The game repeats held keys itself, at the same rate on every device.
    if (event.repeat) return;
    buttons.name(KEY_NAMES);
    if (button === undefined) send({ digit: Number(event.key) });
    else buttons.hold(event.code, [button]);
  });
  addEventListener("keyup", (event) => buttons.hold(event.code, []));
}
