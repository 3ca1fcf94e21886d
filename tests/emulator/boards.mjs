// Wiring as the makers publish it, kept apart from the firmware's own so that each checks the other.
// `upright` is the MADCTL value under which the picture stands the right way up.
// The Picopad has a Pico W, whose `batterySwitch` pin must be high for the battery to be sensed.
const MiB = 1 << 20;

export const BOARDS = {
  picosystem: {
    width: 240, height: 240, upright: 0x00, flashBytes: 16 * MiB,
    spi: 0, sck: 6, mosi: 7, cs: 5, dc: 9, reset: 4, backlight: 12, te: 8, speaker: 11, battery: 26,
    buttons: { up: 23, down: 20, left: 22, right: 21, a: 18, b: 19, x: 17, y: 16 },
  },
  'pico-lcd13': {
    width: 240, height: 240, upright: 0x60, flashBytes: 2 * MiB,
    spi: 1, sck: 10, mosi: 11, cs: 9, dc: 8, reset: 12, backlight: 13,
    buttons: { up: 2, down: 18, left: 16, right: 20, a: 15, b: 17, x: 19, y: 21 },
  },
  picopad: {
    width: 320, height: 240, upright: 0x60, flashBytes: 2 * MiB,
    spi: 0, sck: 18, mosi: 19, cs: 21, dc: 17, reset: 20, backlight: 16, speaker: 15, battery: 29,
    diodeMillivolts: 311, batterySwitch: 25,
    buttons: { up: 4, down: 5, left: 3, right: 2, a: 7, b: 6, x: 9, y: 8 },
  },
};
