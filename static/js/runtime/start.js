// What the three ways in share: `classic.js`, `hosted.js` and `module.js`.

import { defineElement, defineFailedElement } from "./element.js";
import { Engine, useModule } from "./engine.js";
import { word } from "./language.js";
import { findInPicture } from "./pictures.js";
import { unpack } from "./unpack.js";

/** @type {Engine | undefined} */
let first;

/** @returns {Engine["exports"]} */
function running() {
  if (first) return first.exports;
  throw Object.assign(new Error(word("not-ready")), { code: "not-ready", line: null });
}

/** @type {Omit<typeof Unconfuse, "ready">} */
export const functions = {
  read: (text) => running().read(text),
  analyze: (matrix, options) => running().analyze(matrix, options),
  solve: (facts, options) => running().solve(facts, options),
  async readPicture(picture) {
    const { readFindings } = running();
    return readFindings(picture instanceof Blob && "Image" in globalThis ? await findInPicture(picture) : { fault: "Damaged" });
  },
};

/** @returns {boolean} Whether another copy of the script came first. */
export function isStarted() {
  return Reflect.has(Object(globalThis.Unconfuse), "ready");
}

/** @returns {Promise<unknown> | undefined} */
function pageParsed() {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}

/**
 * Lets programs call this engine and, where there is a page, defines the element.
 * @param {Promise<Engine>} starting
 * @returns {Promise<Engine>}
 */
export async function offerApi(starting) {
  const hasPage = "customElements" in globalThis;
  try {
    return (first = await starting);
  } finally {
    if (hasPage) await pageParsed();
    if (hasPage && first) defineElement(first.exports.Calculator.attributes());
    else if (hasPage) defineFailedElement(word("blocked"));
  }
}

/**
 * @param {string} packed The whole WebAssembly: gzipped, in base64.
 * @returns {Promise<Engine>}
 */
export function start(packed) {
  return offerApi(unpack(packed).then((module) => (useModule(module), new Engine())));
}
