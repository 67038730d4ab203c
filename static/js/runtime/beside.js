// Parts that only some people need are files beside the script, fetched on first use.

import { origin } from "./origin.js";

/** @typedef {{ words?: import("../packed.js").Words, readFile?: (file: File) => Promise<string> }} Part */

/**
 * By a script element, since `fetch` fails from `file://` and in a sandboxed frame. The part puts itself on that element.
 * @param {string} name
 * @returns {Promise<Part | undefined>}
 */
export async function load(name) {
  if (origin.importPart) return origin.importPart(name);
  if (!origin.address) return;
  const script = Object.assign(document.createElement("script"), { src: new URL(`unconfuse.${name}.js${origin.query}`, origin.address).href });
  await new Promise((settled) => document.head.append(Object.assign(script, { onload: settled, onerror: settled })));
  script.remove();
  return /** @type {Part} */ (script);
}

/** @type {Map<string, Part["readFile"]>} */
const readers = new Map();

/** @type {(name: string, file: File, done: (answer: string) => void) => Promise<void>} */
export async function readWithPart(name, file, done) {
  const read = readers.get(name) ?? (await load(name))?.readFile;
  readers.set(name, read);
  done(read ? await read(file) : "missing");
}
