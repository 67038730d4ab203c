// `unconfuse.mjs`: the classic script's powers as an ES module, for bundlers and for Node.

import { origin } from "./origin.js";
import { styles, wasm } from "./packed.js";
import { functions, isStarted, start, unpack } from "./start.js";

Object.assign(origin, { address: import.meta.url, styles });

export const ready = start(unpack(wasm)).then(() => {});
export const { read, analyze, solve } = functions;

if (!isStarted()) globalThis.Unconfuse = { ready, ...functions };
