// Parts that only some people need are files beside the script, fetched on first use.

import { origin } from "./origin.js";

/** @typedef {{ words?: import("../packed.js").Words, decode?: import("../files/serve.js").Decode }} Part */

/** @type {(name: string) => string} */
export const addressOf = (name) => new URL(`unconfuse.${name}.js${origin.query}`, origin.address).href;

/**
 * By a script element, since `fetch` fails from `file://` and in a sandboxed frame. The part puts itself on that element.
 * @param {string} name
 * @returns {Promise<Part | undefined>}
 */
export async function load(name) {
  if (origin.importPart) return origin.importPart(name);
  if (!origin.address) return;
  const script = Object.assign(document.createElement("script"), { src: addressOf(name) });
  await new Promise((settled) => document.head.append(Object.assign(script, { onload: settled, onerror: settled })));
  script.remove();
  return /** @type {Part} */ (script);
}
