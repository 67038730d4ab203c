// Instances of the WebAssembly. A panic ends the one it happens in, so elements do not share one if that can be helped.

import { course } from "./course.js";
import { files } from "./files.js";
import { fetchTable, languages } from "./language.js";
import { bindings, english } from "../packed.js";
import { pictures } from "./pictures.js";
import { platform } from "./platform.js";

/** Browsers allow a page about a hundred memories. Past this many elements, some share one. */
const MAX_ENGINES = 24;

/**
 * Where the hosted page gets its modules. The other builds have all of them in one.
 * @typedef {object} ModuleSource
 * @property {WebAssembly.Module[]} chunks Those that have come, in that order.
 * @property {() => [tag: string, table: string][]} tables The words that have come.
 * @property {(name: string, needsAllWords: boolean) => boolean} has
 * @property {(name: string, needsAllWords: boolean) => Promise<() => void>} load Gives a function that marks it as loaded.
 * @property {(tag: string) => Promise<string | null>} loadLanguage
 */

/** @type {WebAssembly.Module} */
let compiled;
/** @type {ModuleSource | undefined} */
let source;
/** @type {WeakRef<Engine>[]} */
const pool = [];
let last = -1;

/** @type {(module: WebAssembly.Module, moduleSource?: ModuleSource) => void} */
export function useModule(module, moduleSource) {
  [compiled, source] = [module, moduleSource];
}

/** Fires `crash` when it has panicked. */
export class Engine extends EventTarget {
  /** @type {string | undefined} */
  cause;
  /** How many of its elements are on the page. */
  load = 0;
  /** @type {WebAssembly.Exports} */
  #main = {};
  #linkedChunks = 0;
  /** @type {Map<string, string>} */
  #installed = new Map();
  /** @type {number | undefined} */
  #stoppedAt;

  constructor() {
    super();
    // Where the modules are not cut apart, the import of each entry leads straight to its export.
    const lazy = new Proxy({}, { get: (_, name) => () => /** @type {Function} */ (this.#main[String(name).replace("_import_", "_export_")])() });
    /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => WebAssembly.Instance} */
    const instantiate = (module, imports) => {
      const instance = new WebAssembly.Instance(module, { ...imports, lazy });
      this.#main = instance.exports;
      return instance;
    };
    const own = {
      reportCrash: (/** @type {string} */ cause) => this.#crash(cause),
      hasModule: source?.has ?? (() => true),
      /** @type {(name: string, needsAllWords: boolean, done: () => void) => void} */
      loadModule: (name, needsAllWords, done) => void this.loadModule(name, needsAllWords).then(done, () => done()),
      /** @type {(tag: string, done: (table: string | null) => void) => void} */
      fetchLanguage: (tag, done) => void (source?.loadLanguage ?? fetchTable)(tag).then(done),
    };
    // The glue has no way to take further imports.
    const Instance = new Proxy(WebAssembly.Instance, { construct: (_, [module, imports]) => instantiate(module, imports) });
    this.exports = bindings({ ...platform, ...languages, ...course, ...files, ...pictures, ...own }, { Module: WebAssembly.Module, Instance }, { now: () => this.#stoppedAt ?? Date.now() });
    this.exports.initSync({ module: compiled });
    if (english.table) this.exports.installLanguage("en", english.table);
    this.#linkChunks();
    this.#installWords();
  }

  /**
   * @param {string} name
   * @param {boolean} needsAllWords
   * @returns {Promise<void>}
   */
  async loadModule(name, needsAllWords) {
    if (!source || source.has(name, needsAllWords)) return;
    const markLoaded = await source.load(name, needsAllWords);
    this.#linkChunks();
    markLoaded();
    this.#installWords();
  }

  /**
   * Yew pauses after 16 ms of drawing, when a grid may not have measured itself. So its clock stops for this.
   * @param {() => void | Promise<void>} change
   * @returns {Promise<void>}
   */
  async drawInOneGo(change) {
    this.#stoppedAt = Date.now();
    await change();
    this.#stoppedAt = undefined;
  }

  /** A chunk puts its functions and its data into the main module. */
  #linkChunks() {
    for (const chunk of source?.chunks.slice(this.#linkedChunks) ?? []) {
      new WebAssembly.Instance(chunk, { __wasm_split: this.#main });
      this.#linkedChunks++;
    }
  }

  #installWords() {
    for (const [tag, table] of source?.tables() ?? []) {
      if (this.#installed.get(tag) !== table) this.exports.installLanguage(tag, table);
      this.#installed.set(tag, table);
    }
  }

  /** @param {string} cause */
  #crash(cause) {
    this.cause ??= cause;
    this.dispatchEvent(new Event("crash"));
  }
}

/**
 * For an element, once the first engine runs. It is collected with the last element that uses it.
 * @returns {Engine}
 */
export function nextEngine() {
  const loadAt = (/** @type {number} */ slot) => pool[slot]?.deref()?.load ?? 0;
  const slots = Array.from({ length: MAX_ENGINES }, (_, step) => (last + 1 + step) % MAX_ENGINES);
  const slot = (last = slots.reduce((best, next) => (loadAt(next) < loadAt(best) ? next : best)));
  let engine = pool[slot]?.deref();
  if (!engine || engine.cause) {
    engine = new Engine();
    pool[slot] = new WeakRef(engine);
  }
  return engine;
}
