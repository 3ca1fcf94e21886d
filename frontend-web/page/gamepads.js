// Gamepads, which may come and go while the game runs.

import { A, B, DOWN, LEFT, PAUSE, RIGHT, UP, X, Y } from "./buttons.js";

/** Each button by its number in the standard mapping. */
const PAD_BUTTONS = Object.entries({
  0: A,
  1: B,
  2: X,
  3: Y,
  9: PAUSE,
  12: UP,
  13: DOWN,
  14: LEFT,
  15: RIGHT,
});
/** Each direction with its axis and its sign. */
const PAD_STICK = [
  [LEFT, 0, -1],
  [RIGHT, 0, 1],
  [UP, 1, -1],
  [DOWN, 1, 1],
];
/** A stick counts as pushed past the first, and as let go only inside the second. */
const [PUSHED, LET_GO] = [0.55, 0.33];
const POLL_MS = 16;

/** @param {import("./buttons.js").Buttons} buttons */
export function followGamepads(buttons) {
  let timer = 0;
  /** @type {number[]} */
  let held = [];
  // A gamepad sends no events, so it is polled, but only while there is one.
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = pads.flatMap((pad) => {
      const pressed = PAD_BUTTONS.filter(([number]) => pad.buttons[Number(number)]?.pressed);
      const pushed = PAD_STICK.filter(([way, axis, sign]) => {
        return pad.axes[axis] * sign > (held.includes(way) ? LET_GO : PUSHED);
      });
      return [...pressed.map(([, button]) => button), ...pushed.map(([way]) => way)];
    });
    if (String(now) !== String(held)) {
      held = now;
      buttons.name([]);
      buttons.hold("gamepads", held);
    }
    clearTimeout(timer);
    if (pads.length) timer = setTimeout(poll, POLL_MS);
  };
  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", () => buttons.letGo());
}
