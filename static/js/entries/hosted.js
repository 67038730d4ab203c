// `app.js`, the script of `index.html`: it streams the main module of the WebAssembly and goes live. The others come when they are needed.

import { failApp, runApp } from "../runtime/app.js";
import { Engine, useModule } from "../runtime/engine.js";
import { word } from "../runtime/language.js";
import { fetchOwn, hostedModules } from "../runtime/modules.js";
import { origin } from "../runtime/origin.js";
import { failureNotice, platform } from "../runtime/platform.js";
import { functions, offerApi } from "../runtime/start.js";
import { build, modules } from "../packed.js";

const home = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const query = `?v=${build}`;
const classic = new URL("unconfuse.js", home).href;

/**
 * A disk, a sandbox or a policy may forbid fetching, and a host may not know WebAssembly's type.
 * @returns {Promise<void>}
 */
async function leaveToClassic() {
  const script = Object.assign(document.createElement("script"), { src: classic + query });
  Object.assign(script.dataset, { app: "", takesOver: "true" });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => (failApp(word("not-loaded")), reject(new Error(word("not-loaded"))));
    document.head.append(script);
  });
  const { read, readPicture, analyze, solve } = Unconfuse;
  Object.assign(api, { read, readPicture, analyze, solve });
  await Unconfuse.ready;
}

/** A frame is a guest on another's page, and leaves nothing behind. A browser may refuse, which costs only the offline use. */
function keepForOfflineUse() {
  if (parent === window) navigator.serviceWorker?.register(new URL("app.worker.js", home)).catch(() => {});
}

/** @returns {Promise<string | null>} The text of `unconfuse.js`, unless the host has another build by now. */
async function ownSource() {
  const text = await fetch(classic + query).then((answer) => (answer.ok ? answer.text() : null), () => null);
  return text?.includes(build) ? text : null;
}

/**
 * For a module without which the link cannot be opened. The app is not drawn yet, so it cannot say that itself.
 * @param {Engine} engine
 * @param {string} module
 * @returns {Promise<void>}
 */
async function loadWithRetry(engine, module) {
  const tag = document.getElementById("starting")?.lang ?? "en";
  const words = hostedModules.loadLanguage(tag);
  while (await engine.loadModule(module, false).then(() => false, () => true)) {
    await words;
    const [notice, retry] = [failureNotice(`${word("not-loaded", tag)} `), document.createElement("button")];
    Object.assign(retry, { textContent: word("try-again", tag), style: "all: revert; font: inherit" });
    notice.append(retry);
    document.getElementById("starting")?.replaceChildren();
    document.body.prepend(notice);
    await new Promise((pressed) => (retry.onclick = pressed));
    notice.remove();
  }
}

/** @returns {Promise<Engine | void>} Once the app is live. There is no engine if `unconfuse.js` has taken over. */
async function run() {
  const main = await WebAssembly.compileStreaming(fetchOwn("main.wasm")).catch(() => null);
  if (!main) return leaveToClassic();
  useModule(main, hostedModules);
  const engine = new Engine();
  // An edit just before a reload has its link in the tab's storage.
  if ([location.hash.slice(1), platform.remembered(location.hash) ?? ""].some((link) => new URLSearchParams(link).has("z"))) await loadWithRetry(engine, "long_links");
  await runApp(engine, "");
  // The worker's downloads must not hold up the reader's.
  engine.loadModule("reader", false).finally(keepForOfflineUse).catch(() => {});
  return engine;
}

/** @returns {Promise<void>} A program's calls cannot wait, so all modules are fetched for it. */
async function readyForPrograms() {
  const engine = await live;
  if (!engine) return;
  await Promise.all(Object.keys(modules).map((name) => engine.loadModule(name, true)));
  await offerApi(Promise.resolve(engine));
}

Object.assign(origin, {
  address: classic,
  styles: document.querySelector("style")?.textContent ?? "",
  query,
  source: ownSource,
});
const live = run();
live.catch(() => document.getElementById("starting") && failApp(word("blocked")));
/** @type {Promise<void> | undefined} */
let ready;
const api = (globalThis.Unconfuse = {
  get ready() {
    return (ready ??= readyForPrograms().catch((error) => ((ready = undefined), Promise.reject(error))));
  },
  ...functions,
});
