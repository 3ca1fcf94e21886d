// What the page and the game say to each other. `src/protocol.rs` explains each.

type Size = "wide" | "landscape" | "square";
type Keeping = "promised" | "unpromised" | "blocked" | "full" | "failing" | "otherTab";
type Bytes = Uint8Array<ArrayBuffer>;
type Place = [left: number, top: number, width: number, height: number];
type Span = [start: number, bytes: number];

type Message =
  | "campaign"
  | "firstEdition"
  | { stored: { name: string; written: number } }
  | { start: { seed: number; layout: Size; now: number; hasLinks: boolean; code?: string } }
  | { press: number }
  | { release: number }
  | { point: [number, number] }
  | { click: [number, number] }
  | "unclick"
  | { wheel: number }
  | { digit: number }
  | "focusLost"
  | { keyNames: string[] }
  | { layout: Size }
  | { fullscreen: boolean }
  | "noFullscreen"
  | { frame: { elapsed: number; now: number } }
  | { sound: number }
  | "read"
  | { open: string }
  | { code: string }
  | "copied"
  | { keeping: Keeping };

interface Line {
  text: string;
  place: Place;
  focused: boolean;
}

type Effect =
  | { is: "database"; name: string }
  | { is: "words"; screen: string; ok: string; cancel: string; crashed: string; buttons: string[] }
  | { is: "picture"; pixels: Span; width: number }
  | { is: "sound"; samples: Span }
  | { is: "audible" }
  | { is: "reading"; lines: Line[]; focus: Place | null }
  | { is: "running" }
  | { is: "store"; name: string; written: number; bytes: Span }
  | { is: "remove"; name: string }
  | { is: "download"; name: string; bytes: Span }
  | { is: "copy"; code: string; link: boolean; prompt: string }
  | { is: "askForCode"; prompt: string }
  | { is: "askForFile" }
  | { is: "toggleFullscreen" }
  | { is: "reload" }
  | { is: "fault"; cause: string };

type Send = (message: Message, bytes?: Bytes) => void;

interface StoredFile {
  written: number;
  bytes: Bytes;
}

interface Exports {
  memory: WebAssembly.Memory;
  inbox(bytes: number): number;
  deliver(jsonBytes: number): number;
  last_words(): number;
}

// Only some browsers have it.
interface Navigator {
  keyboard?: { lock(keys: string[]): Promise<void> };
}
