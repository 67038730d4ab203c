// What `pack/main.mjs` gives the other files of this folder. Each script keeps only what it imports.

import type { Matrix, Options, PictureReading, Reading, Report } from "../unconfuse";

/** One language, as `build/main.rs` writes it. */
export interface Words {
  tag: string;
  fits: string;
  glue: Record<string, string>;
  /** The hosted page has no English one inside it. */
  table?: string;
}

/** What one module of the hosted page needs of a language. A message that it does not need is empty. */
export interface ModuleWords {
  messages: string[];
  glue?: Record<string, string>;
}

export const english: Words;
/** What the page says while it starts, in each language. */
export const starting: Record<string, string>;
export const styles: string;
/** Gzipped, in base64. */
export const wasm: string;
/** Tesseract and its model of English, packed in the same way. */
export const ocrEngine: string, ocrModel: string;
/** Of `unconfuse.picture.js`, in bytes. */
export const pictureReaderSize: number;
/** For the hosted page: the files of each module but the main one. */
export const modules: Record<string, string[]>;

/** Differs between any two builds that differ. */
export const build: string;
/** For the module: the languages and the readers of files. */
export const partImports: Record<string, () => Promise<{ default: import("./runtime/beside.js").Part }>>;
/** What the service worker keeps: each address, with the hash of its content. */
export const offlineFiles: [address: string, integrity: string][];

declare global {
  /** The function that holds the whole classic script. */
  function unconfuse(): void;
}

interface Calculator {
  mount(root: Element, place: string, changed: () => void, finished: (score: number, outOf: number, code?: string) => void): void;
  unmount(): void;
  fail(cause: string): void;
  setText(text: string): void;
  setAttribute(key: string, value: string | null): void;
  setMatrix(matrix: Matrix | null): void;
  matrix(): Matrix | null;
  report(): Report | null;
}

/** The glue that wasm-bindgen writes for `src/api/`. Each call makes it anew, for one instance. */
export function bindings(platform: object, webAssembly: Pick<typeof WebAssembly, "Module" | "Instance">, clock: Pick<DateConstructor, "now">): {
  initSync(source: { module: WebAssembly.Module }): unknown;
  installLanguage(tag: string, table: string): void;
  read(text: string): Reading;
  readFindings(findings: object): PictureReading;
  analyze(matrix: Matrix, options?: Options): Report;
  solve: typeof Unconfuse.solve;
  runApp(root: Element, start: string, isCourse: boolean): void;
  Calculator: { new (): Calculator; attributes(): string[] };
};

interface ParquetTable {
  wanted(): string[];
  push(column: number, values: string): boolean;
  finish(): Uint8Array;
}

/** The same for `decoders/` and `pictures/`, in the scripts of `files/`. */
export function decoder(): {
  initSync(source: { module: WebAssembly.Module }): unknown;
  decode(file: Uint8Array, progress: { report(done: number): void }): Uint8Array;
  readPicture(rgba: Uint8Array, width: number, area: Float32Array, words: { read(rgba: Uint8Array, width: number): string }): string;
  ParquetTable: new (schema: string) => ParquetTable;
};
