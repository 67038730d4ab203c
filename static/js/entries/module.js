// `unconfuse.mjs`: the classic script's powers as an ES module, for bundlers and for Node.

import { origin } from "../runtime/origin.js";
import { partImports, styles, wasm } from "../packed.js";
import { functions, isStarted, start } from "../runtime/start.js";

// Each part is named in an `import()` of its own, which is what a bundler follows.
const importPart = (/** @type {string} */ name) => partImports[name]?.().then((part) => part.default, () => undefined);
Object.assign(origin, { address: import.meta.url, styles, importPart });

export const ready = start(wasm).then(() => {});
export const { read, analyze, solve } = functions;

if (!isStarted()) globalThis.Unconfuse = { ready, ...functions };
