// Copies the game's files to IndexedDB.
//
// Each batch is one transaction, so a crash leaves the old files or the new. It also checks and
// replaces a stamp, so a tab that has not seen the latest files can never write over them.
// A closing tab may not get to finish one, so what is unsent then goes to localStorage too.

import { fromBase64, toBase64 } from "./page.js";

const FILES = "files";
/** No file has this name. */
const STAMP = "/stamp";
const RETRY_MS = 3_000;
/** Some browsers that block storage never answer. */
const PATIENCE_MS = 5_000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Database {
  #name;
  #report;
  /** @type {IDBDatabase | undefined} */
  #connection;
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("");
  #batches = 0;
  /** @type {string | undefined} */
  #stamp;
  /** @type {Map<string, StoredFile | null>} */
  #unsent = new Map();
  #isBusy = false;
  #isOurs = true;
  #hasJournal = false;
  #hasAsked = false;
  /** @type {Keeping} */
  #usually = "unpromised";

  /**
   * @param {string} name
   * @param {(keeping: Keeping) => void} report
   */
  constructor(name, report) {
    this.#name = name;
    this.#report = report;
  }

  /** Whether closing the page now could lose something. */
  get isBehind() {
    return this.#isOurs && this.#unsent.size > 0 && !this.#hasJournal;
  }

  /** Reads every file. */
  async read() {
    /** @type {Map<string, StoredFile>} */
    const files = new Map();
    try {
      const store = (await this.#connect()).transaction(FILES).objectStore(FILES);
      const [names, values] = await Promise.all([
        answerTo(store.getAllKeys()),
        answerTo(store.getAll()),
      ]);
      for (const [at, name] of names.entries()) {
        if (name === STAMP) this.#stamp = values[at];
        else files.set(String(name), values[at]);
      }
    } catch {
      this.#usually = "blocked";
      return files;
    }
    this.#readJournal();
    for (const [name, file] of this.#unsent) {
      if (file) files.set(name, file);
      else files.delete(name);
    }
    return files;
  }

  /** Begins reporting and writing, once there is a game to hear of it. Other tabs are told to stop. */
  start() {
    this.#report(this.#usually);
    if (this.#usually === "blocked") return;
    const tabs = new BroadcastChannel(this.#name);
    tabs.onmessage = () => this.#giveWay();
    tabs.postMessage(null);
    this.#send();
  }

  /**
   * @param {string} name
   * @param {StoredFile | null} file
   */
  put(name, file) {
    this.#unsent.set(name, file);
    queueMicrotask(() => {
      if (this.#hasJournal) this.writeJournal();
      this.#send();
    });
  }

  /** Writes what is unsent where it is safe at once, if there is room. */
  writeJournal() {
    if (!this.#isOurs || this.#usually === "blocked") return;
    this.#hasJournal = false;
    try {
      localStorage.removeItem(this.#name);
      if (this.#unsent.size === 0) return;
      const files = [...this.#unsent].map(([name, file]) => {
        return file ? [name, file.written, toBase64(file.bytes)] : [name];
      });
      localStorage.setItem(
        this.#name,
        JSON.stringify({ tab: this.#tab, stamp: this.#stamp, files }),
      );
      this.#hasJournal = true;
    } catch {
      // The transaction may still finish.
    }
  }

  /** Takes up a journal, unless some other tab has written since. */
  #readJournal() {
    try {
      const { tab, stamp, files } = JSON.parse(localStorage.getItem(this.#name) ?? "");
      if (stamp !== this.#stamp && !this.#stamp?.startsWith(`${tab}:`)) return;
      for (const [name, written, text] of files) {
        this.#unsent.set(name, text === undefined ? null : { written, bytes: fromBase64(text) });
      }
      this.#hasJournal = true;
    } catch {
      // There is none.
    }
  }

  async #connect() {
    if (this.#connection) return this.#connection;
    const opening = indexedDB.open(this.#name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    /** @type {Promise<never>} */
    const silence = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
    this.#connection = await Promise.race([answerTo(opening), silence]);
    this.#connection.onclose = () => {
      this.#connection = undefined;
    };
    return this.#connection;
  }

  async #send() {
    if (this.#isBusy || !this.#isOurs || this.#usually === "blocked" || !this.#unsent.size) return;
    this.#isBusy = true;
    const batch = new Map(this.#unsent);
    try {
      await this.#commit(batch);
      for (const [name, file] of batch) {
        if (this.#unsent.get(name) === file) this.#unsent.delete(name);
      }
      if (this.#hasJournal) this.writeJournal();
      if (this.#isOurs) this.#report(this.#usually);
      this.#askToPersist();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (this.#isOurs) this.#report(isFull ? "full" : "failing");
      this.writeJournal();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isBusy = false;
    this.#send();
  }

  /** @param {Map<string, StoredFile | null>} batch */
  async #commit(batch) {
    const connection = await this.#connect();
    const transaction = connection.transaction(FILES, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(FILES);
    const stamp = `${this.#tab}:${this.#batches++}`;
    const found = store.get(STAMP);
    found.onsuccess = () => {
      if (found.result !== this.#stamp) {
        this.#giveWay();
        return transaction.abort();
      }
      store.put(stamp, STAMP);
      for (const [name, file] of batch) {
        if (file) store.put(file, name);
        else store.delete(name);
      }
    };
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#stamp = stamp;
  }

  /** Some browsers put the question to the player, so it waits until there is a save to keep. */
  async #askToPersist() {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    if (await navigator.storage?.persist?.().catch(() => false)) this.#usually = "promised";
  }

  #giveWay() {
    this.#isOurs = false;
    this.#report("otherTab");
  }
}
