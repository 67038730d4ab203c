// `unconfuse.js`: everything in one classic script. A script tag with `data-app` also runs the app.

import { failApp, runApp } from "../runtime/app.js";
import { styleSheet } from "../runtime/element.js";
import { word } from "../runtime/language.js";
import { origin } from "../runtime/origin.js";
import { styles, wasm } from "../packed.js";
import { functions, isStarted, start } from "../runtime/start.js";

/* global unconfuse -- `pack/main.mjs` puts the whole script inside a function of that name. */

const script = /** @type {(HTMLScriptElement & import("../runtime/beside.js").Part) | null} */ (globalThis.document?.currentScript);

/** @returns {Promise<void>} */
async function run() {
  const app = script?.dataset.app;
  const engine = await start(wasm).catch((error) => {
    if (app !== undefined) failApp(word("blocked") + (location.hash ? ` ${word("in-address")}` : ""));
    throw error;
  });
  if (app === undefined) return;
  document.head.append(styleSheet());
  await runApp(engine, app, script?.dataset.course !== undefined);
}

if (!isStarted() || script?.dataset.takesOver) {
  Object.assign(origin, { address: script?.src ?? "", styles, words: script?.words, source: async () => `(${unconfuse})();\n` });
  globalThis.Unconfuse = { ready: run(), ...functions };
}
