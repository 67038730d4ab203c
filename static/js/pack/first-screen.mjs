// The app's first screen as markup, drawn by the very WebAssembly that later takes its place.

import { pathToFileURL } from "node:url";
import { GlobalWindow } from "happy-dom";

/**
 * @param {Buffer} wasm
 * @param {string} drawing The path of `drawing.js`, bundled.
 * @param {import("../packed.js").Words[]} languages
 * @returns {Promise<Record<string, string>>} By the language's tag.
 */
export async function firstScreens(wasm, drawing, languages) {
  const window = new GlobalWindow({ url: "http://localhost/" });
  const interfaces = Object.entries(window).filter(([name]) => /^[A-Z]/.test(name) && !(name in globalThis));
  const { document, location } = window;
  Object.assign(globalThis, Object.fromEntries(interfaces), { self: window, window, document, location, addEventListener() {} });
  document.head.innerHTML = '<link rel="help" href="help/">';
  const { draw } = await import(pathToFileURL(drawing).href);
  const module = new WebAssembly.Module(new Uint8Array(wasm));
  /** @type {Record<string, string>} */
  const screens = {};
  for (const words of languages) {
    const mount = document.createElement("div");
    document.body.append(mount);
    await draw(module, mount, words);
    if (!mount.querySelector(`[lang="${words.tag}"] .sheet`)) throw new Error(`The first screen was not drawn in ${words.tag}.`);
    screens[words.tag] = mount.innerHTML;
  }
  await window.happyDOM.abort();
  return screens;
}
