// Starts the game, and carries out what it asks of the page.

import { Buttons } from "./buttons.js";
import { Database } from "./database.js";
import { Display, toggleFullscreen } from "./display.js";
import { Exchange, HAS_LINKS, takeLinkedCode } from "./exchange.js";
import { Game } from "./game.js";
import { followGamepads } from "./gamepads.js";
import { Gesture } from "./gesture.js";
import { followKeyboard, KEY_NAMES } from "./keyboard.js";
import { Pacer } from "./pacer.js";
import { carried, element } from "./page.js";
import { followPointer, followTouchControls, touchKeys } from "./pointer.js";
import { Reader } from "./reader.js";
import { Speaker } from "./speaker.js";

/** Seeds that the game picks are short enough to read out to a friend. */
const PICKED_SEEDS = 1_000_000;

const fault = element("#fault", HTMLElement);

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  fault.append(`\n\n${cause}`);
  fault.hidden = false;
}

/** @param {Extract<Effect, { is: "words" }>} words */
function label({ screen, ok, cancel, crashed, buttons }) {
  element("#picture", HTMLElement).setAttribute("aria-label", screen);
  element("#ok", HTMLElement).textContent = ok;
  element("#cancel", HTMLElement).textContent = cancel;
  fault.textContent = crashed;
  for (const [button, key] of touchKeys().entries())
    key.setAttribute("aria-label", buttons[button]);
}

/** Loads the game with the page's campaign, and returns it with the name of its database. */
async function load() {
  const parts = ["program", "first-edition", "campaign"].map(carried);
  const [program, firstEdition, campaign] = await Promise.all(parts);
  const game = await Game.load(program ?? new Uint8Array());
  if (firstEdition) game.send("firstEdition", firstEdition);
  const [answer] = game.send("campaign", campaign);
  if (answer.is === "database") return { game, name: answer.name };
  throw new Error(`the page's campaign: ${answer.is === "fault" && answer.cause}`);
}

async function play() {
  const { game, name } = await load();
  const database = new Database(name, (keeping) => send({ keeping }));
  for (const [name, { written, bytes }] of await database.read()) {
    game.send({ stored: { name, written } }, bytes);
  }

  /** @type {(message: Message, bytes?: Bytes) => Effect[]} */
  const ask = (message, bytes) => {
    try {
      const effects = fault.hidden ? game.send(message, bytes) : [];
      effects.forEach(carryOut);
      return effects;
    } catch (cause) {
      fail(cause);
      return [];
    }
  };
  /** @type {Send} */
  const send = (message, bytes) => {
    ask(message, bytes);
    pacer.stir();
  };
  const pacer = new Pacer((elapsed) => {
    const effects = ask({ frame: { elapsed: Math.min(elapsed, 1_000), now: Date.now() } });
    speaker.want(effects.some((effect) => effect.is === "audible"));
  });
  const display = new Display((layout) => send({ layout }));
  const speaker = new Speaker((sound) => ask({ sound }));
  const reader = new Reader(() => ask("read"));
  const exchange = new Exchange(send);
  const gesture = new Gesture();
  const buttons = new Buttons(send);
  const fullscreen = () => toggleFullscreen(() => send("noFullscreen"));

  /** @param {Effect} effect */
  function carryOut(effect) {
    switch (effect.is) {
      case "picture":
        display.show(game.bytes(effect.pixels), effect.width);
        reader.stale();
        return pacer.stir();
      case "running":
        return pacer.stir();
      case "sound":
        return speaker.play(game.bytes(effect.samples));
      case "reading":
        return reader.hear(effect, display.size);
      case "words":
        return label(effect);
      case "store":
        return database.put(effect.name, {
          written: effect.written,
          bytes: game.bytes(effect.bytes).slice(),
        });
      case "remove":
        return database.put(effect.name, null);
      case "download": {
        const bytes = game.bytes(effect.bytes).slice();
        return gesture.whenMade(() => exchange.download(effect.name, bytes));
      }
      case "copy":
        return gesture.whenMade(() => exchange.copy(effect));
      case "toggleFullscreen":
        return gesture.whenMade(fullscreen);
      case "askForCode":
        return gesture.whenMade(() => exchange.askForCode(effect.prompt));
      case "askForFile":
        return gesture.whenMade(() => exchange.askForFile());
      case "reload":
        return reload();
    }
  }

  const seed = Math.floor(Math.random() * PICKED_SEEDS);
  const code = takeLinkedCode();
  send({ start: { seed, layout: display.layout, now: Date.now(), hasLinks: HAS_LINKS, code } });
  buttons.name(matchMedia("(pointer: coarse)").matches ? [] : KEY_NAMES);
  database.start();
  followKeyboard(buttons, send, fullscreen);
  followPointer(display, buttons, send);
  followTouchControls(buttons);
  followGamepads(buttons);
  followWindow(buttons, database, send);
  element("#picture", HTMLElement).focus({ preventScroll: true });
}

let isReloading = false;

function reload() {
  if (!isReloading) location.reload();
  isReloading = true;
}

/**
 * Pauses and saves whenever the player looks away. A hidden page may be closed with no more notice.
 * @param {Buttons} buttons
 * @param {Database} database
 * @param {Send} send
 */
function followWindow(buttons, database, send) {
  const leave = () => {
    buttons.letGo();
    database.writeJournal();
  };
  addEventListener("blur", () => buttons.letGo());
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("beforeunload", (event) => {
    leave();
    if (database.isBehind) event.preventDefault();
  });
  document.addEventListener("fullscreenchange", () => {
    send({ fullscreen: document.fullscreenElement !== null });
  });
}

play().catch(fail);
