// `unconfuse.mjs`: the classic script's powers as an ES module, for bundlers and for Node.

import { origin } from "../runtime/origin.js";
import { partImports, styles, wasm } from "../packed.js";
import { functions, isStarted, start } from "../runtime/start.js";

// Each part is named in an `import()` or a `new Worker()` of its own, which is what a bundler follows.
const importPart = (/** @type {string} */ name) => partImports[name]?.().then((part) => part.default, () => undefined);
const startWorker = (/** @type {string} */ name) =>
  name === "xlsx"
    ? new Worker(new URL("./unconfuse.xlsx.js", import.meta.url))
    : name === "parquet"
      ? new Worker(new URL("./unconfuse.parquet.js", import.meta.url))
      : new Worker(new URL("./unconfuse.picture.js", import.meta.url));
Object.assign(origin, { address: import.meta.url, styles, importPart, startWorker });

export const ready = start(wasm).then(() => {});
export const { read, readPicture, analyze, solve } = functions;

if (!isStarted()) globalThis.Unconfuse = { ready, ...functions };
