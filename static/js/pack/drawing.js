// Runs the app at build time, in the stand-in for a browser that `first-screen.mjs` sets up.

import { Engine, useModule } from "../runtime/engine.js";
import { languages } from "../runtime/language.js";
import { origin } from "../runtime/origin.js";
import { platform } from "../runtime/platform.js";

/** In px, as on a phone, so that the cells have their short captions. The style sheet stretches the grid to its room. */
const GRID_WIDTH = 310;

/**
 * @param {WebAssembly.Module} module
 * @param {Element} mount
 * @param {import("../packed.js").Words} words
 * @returns {Promise<void>}
 */
export async function draw(module, mount, words) {
  const unwatched = () => () => {};
  Object.assign(platform, { watchScrolledPast: unwatched, watchMedia: unwatched, isFramed: () => false, isRevisit: () => false });
  platform.watchWidth = (element, report) => (element.matches(".sheet-scroller") && report(GRID_WIDTH), unwatched());
  languages.languages = () => words.tag;
  origin.words = words;
  // As the hosted page begins: the tabs wait for their modules.
  const never = () => new Promise(() => {});
  useModule(module, { chunks: [], tables: () => [], has: () => false, load: never, loadLanguage: async () => words.table ?? null });
  const engine = new Engine();
  await engine.drawInOneGo(async () => {
    engine.exports.runApp(mount, "", false);
    await new Promise((drawn) => setTimeout(drawn));
  });
}
