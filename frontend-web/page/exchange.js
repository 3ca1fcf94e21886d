// Files and codes, into the page and out of it.

import { element } from "./page.js";

/** The largest file that the game reads, which is a dump of a handheld's flash. */
const FILE_BYTES = 32 << 20;
/** One more than the game takes, so that it can say why it refuses a longer text. */
const CODE_CHARACTERS = 32 * 1_024 + 1;
const CODE_PREFIX = "callout-run-";
/** Long enough for any browser to begin a download. */
const DOWNLOAD_MS = 60_000;

/** A friend could not open a file's address, and a frame's leaves out the site around it. */
export const HAS_LINKS = location.protocol.startsWith("http") && self === top;

/**
 * JSON cannot carry half of a surrogate pair to the game.
 * @param {string} text
 */
function wellFormed(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text.slice(0, CODE_CHARACTERS)));
}

/** The code in the page's address, which is then taken off so that a reload goes on with play. */
export function takeLinkedCode() {
  const linked = location.hash.replaceAll(/%2b/gi, "+").replaceAll(/%2f/gi, "/");
  if (!linked.includes(CODE_PREFIX)) return undefined;
  history.replaceState(null, "", location.href.split("#")[0]);
  return wellFormed(linked);
}

export class Exchange {
  #dialog = element("#exchange", HTMLDialogElement);
  #box = element("#code", HTMLTextAreaElement);
  #chooser = element("#chooser", HTMLInputElement);
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#chooser.addEventListener("change", () => this.#open(this.#chooser.files?.[0]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#take(event.dataTransfer);
    });
    addEventListener("paste", (event) => this.#take(event.clipboardData));
    addEventListener("hashchange", () => {
      const code = takeLinkedCode();
      if (code) send({ code });
    });
    this.#dialog.addEventListener("close", () => {
      const isAnswered = this.#dialog.returnValue && !this.#box.readOnly && this.#box.value;
      if (isAnswered) send({ code: wellFormed(this.#box.value) });
    });
  }

  askForFile() {
    this.#chooser.value = "";
    this.#chooser.click();
  }

  /** @param {string} prompt */
  askForCode(prompt) {
    this.#showBox(prompt, "");
  }

  /**
   * @param {string} name
   * @param {Bytes} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }

  /**
   * Where the page may not write to the clipboard, the player copies by hand.
   * @param {{ code: string, link: boolean, prompt: string }} effect
   */
  async copy({ code, link, prompt }) {
    const text = link ? `${location.href.split("#")[0]}#${code}` : code;
    try {
      await navigator.clipboard.writeText(text);
      this.#send("copied");
    } catch {
      this.#showBox(prompt, text);
    }
  }

  /**
   * @param {string} prompt
   * @param {string} text
   */
  #showBox(prompt, text) {
    element("label", HTMLElement).textContent = prompt;
    Object.assign(this.#box, { value: text, readOnly: text !== "" });
    this.#dialog.returnValue = "";
    this.#dialog.showModal();
    this.#box.select();
  }

  /** @param {DataTransfer | null} transfer */
  #take(transfer) {
    const text = transfer?.getData("text/plain");
    if (transfer?.files.length) this.#open(transfer.files[0]);
    else if (text && (!this.#dialog.open || text.includes(CODE_PREFIX))) {
      this.#dialog.close("");
      this.#send({ code: wellFormed(text) });
    }
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    // A folder, or a file that has gone, is refused as an empty one is.
    const start = file.slice(0, FILE_BYTES + 1).arrayBuffer();
    const bytes = new Uint8Array(await start.catch(() => new ArrayBuffer(0)));
    this.#send({ open: wellFormed(file.name) }, bytes);
  }
}
