// What `pack.mjs` puts in front of the other files of this folder.

import type { Matrix, Options, Reading, Report } from "../unconfuse";

export const packed: {
  /** The function that holds the whole script. */
  self: () => void;
  script: HTMLScriptElement | null;
  styles: string;
  /** Gzipped, in base64. */
  wasm: string;
};

/** The glue that wasm-bindgen writes for `src/api/`. */
export function wasm_bindgen(source: { module_or_path: ArrayBuffer }): Promise<unknown>;
export namespace wasm_bindgen {
  function read(text: string): Reading;
  function analyze(matrix: Matrix, options?: Options): Report;
  function runApp(root: Element, start: string): void;
  class Calculator {
    static attributes(): string[];
    mount(root: Element, changed: () => void): void;
    unmount(): void;
    fail(cause: string): void;
    setText(text: string): void;
    setAttribute(key: string, value: string | null): void;
    setMatrix(matrix: Matrix | null): void;
    matrix(): Matrix | null;
    report(): Report | null;
  }
}
