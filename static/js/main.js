// Starts the WebAssembly, and defines `Unconfuse`. A script tag with `data-app` also runs the app.

import { defineElement, defineFailedElement, styleSheet } from "./element.js";
import { packed, wasm_bindgen } from "./packed.js";
import { crashes, failureNotice, platform } from "./platform.js";

const BLOCKED =
  "Unconfuse could not start, because this browser or page blocks WebAssembly. " +
  "A Content Security Policy needs 'wasm-unsafe-eval'.";
const STILL_IN_ADDRESS = " Your matrix is still in the address.";

/** @returns {Promise<void>} */
async function startWasm() {
  const text = atob(packed.wasm);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

/** @returns {Promise<unknown> | undefined} */
function pageParsed() {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}

/** @param {string} start The link to open when the address has none. */
function runApp(start) {
  const mount = document.createElement("div");
  document.head.append(styleSheet());
  document.body.prepend(mount);
  crashes.addEventListener(
    "crash",
    (crash) => {
      const cause = /** @type {CustomEvent<string>} */ (crash).detail;
      const notice = failureNotice(`Unconfuse has stopped.${STILL_IN_ADDRESS} Reload the page to go on. (${cause})`);
      mount.inert = true;
      mount.before(notice);
      platform.bringIntoView(notice);
    },
    { once: true },
  );
  wasm_bindgen.runApp(mount, start);
  if (platform.isFramed()) new ResizeObserver(() => tellHeight(mount)).observe(mount);
}

/**
 * In the words of Canvas, and of H5P's resizer. The host's origin is unknown, and a height is no secret.
 * @param {Element} content
 */
function tellHeight(content) {
  const height = Math.ceil(content.getBoundingClientRect().height);
  if (height === 0) return;
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
  parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
}

let isRunning = false;

/** @returns {typeof wasm_bindgen} */
function running() {
  if (isRunning) return wasm_bindgen;
  throw Object.assign(new Error("Await Unconfuse.ready first."), { code: "not-ready", line: null });
}

/** @returns {Promise<void>} */
async function start() {
  const app = packed.script?.dataset.app;
  try {
    await startWasm();
  } catch (error) {
    await pageParsed();
    defineFailedElement(BLOCKED);
    if (app !== undefined) document.body.prepend(failureNotice(BLOCKED + (location.hash ? STILL_IN_ADDRESS : "")));
    throw error;
  }
  isRunning = true;
  await pageParsed();
  defineElement();
  if (app !== undefined) runApp(app);
}

// A page that includes the script twice keeps the first.
if (!Reflect.has(Object(globalThis.Unconfuse), "ready")) {
  globalThis.Unconfuse = {
    ready: start(),
    read: (text) => running().read(text),
    analyze: (matrix, options) => running().analyze(matrix, options),
  };
}
