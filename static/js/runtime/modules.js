// Fetches the modules of the hosted page, each with its words in the languages that are in use. `src/util/lazy.rs`
// says what a module is.

import { build, modules } from "../packed.js";
import { fetchTable, useGlue } from "./language.js";
import { origin } from "./origin.js";

/** As in `src/i18n/marks.rs`. */
const [BETWEEN_MESSAGES, MISSING] = ["\0", "\u0006"];

/** What is loaded, or on its way. A module and a language that are fetched at once each wait for their common file. */
const wanted = { modules: new Set(["main"]), languages: new Set(/** @type {string[]} */ ([])), allWords: false };
const loaded = { modules: new Set(["main"]), languages: new Set(/** @type {string[]} */ ([])), allWords: false };
/** @type {Map<string, string[]>} */
const tables = new Map();
/** @type {Map<string, Promise<void>>} */
const requests = new Map();
/** @type {WebAssembly.Module[]} */
const chunks = [];

/** @type {(file: string) => Promise<Response>} A new deployment has another folder, so builds cannot be mixed. */
export const fetchOwn = (file) => fetch(new URL(`app.${build}/${file}`, origin.address));

/**
 * @param {string} key
 * @param {() => Promise<void>} work
 * @returns {Promise<void>} A failure is forgotten, so that it can be tried again.
 */
function once(key, work) {
  const request = requests.get(key) ?? work().catch((error) => (requests.delete(key), Promise.reject(error)));
  requests.set(key, request);
  return request;
}

/** @type {(name: string) => Promise<void>} `pack/split.mjs` wrote the file. A small chunk may be in several. */
async function fetchChunks(name) {
  const answer = await fetchOwn(`${name}.bin`);
  if (!answer.ok) throw new Error(`${answer.url}: ${answer.status}`);
  const file = new DataView(await answer.arrayBuffer());
  const compiling = [];
  for (let at = 0; at < file.byteLength; at += 8 + file.getUint32(at + 4, true)) {
    const bytes = new Uint8Array(file.buffer, at + 8, file.getUint32(at + 4, true));
    compiling.push(once(`chunk ${file.getUint32(at, true)}`, async () => void chunks.push(await WebAssembly.compile(bytes))));
  }
  await Promise.all(compiling);
}

/** @type {(module: string, tag: string) => Promise<void>} */
async function fetchWords(module, tag) {
  if (wanted.allWords) {
    const table = await fetchTable(tag);
    if (!table) throw new Error(`No words in ${tag}.`);
    return void tables.set(tag, table.split(BETWEEN_MESSAGES));
  }
  await once(`${module}.${tag}`, async () => {
    /** @type {import("../packed.js").ModuleWords} */
    const { messages, glue } = await fetchOwn(`${module}.${tag}.json`).then((answer) => answer.json());
    const table = tables.get(tag) ?? [];
    tables.set(tag, messages.map((message, place) => message || (table[place] ?? MISSING)));
    if (glue) useGlue(tag, glue);
  });
}

/** @returns {Promise<void>} The page came with the styles of the main module. The whole sheet takes their place. */
async function fetchStyles() {
  const answer = await fetchOwn("styles.css");
  if (!answer.ok) throw new Error(`${answer.url}: ${answer.status}`);
  origin.styles = await answer.text();
  document.querySelector("style")?.replaceChildren(origin.styles);
}

/** @type {(tag: string) => string} */
const tableOf = (tag) => tables.get(tag)?.join(BETWEEN_MESSAGES) ?? "";

/** @type {import("./engine.js").ModuleSource} */
export const hostedModules = {
  chunks,
  tables: () => [...loaded.languages].map((tag) => [tag, tableOf(tag)]),
  has: (name, needsAllWords) => loaded.modules.has(name) && (loaded.allWords || !needsAllWords),

  async load(name, needsAllWords) {
    wanted.modules.add(name);
    wanted.allWords ||= needsAllWords;
    const tags = [...wanted.languages, ...(needsAllWords ? ["en"] : [])];
    await Promise.all([once("styles", fetchStyles), ...(modules[name] ?? []).map((file) => once(file, () => fetchChunks(file))), ...tags.map((tag) => fetchWords(name, tag))]);
    return () => {
      loaded.modules.add(name);
      loaded.allWords ||= needsAllWords;
      if (needsAllWords) loaded.languages.add("en");
    };
  },

  async loadLanguage(tag) {
    wanted.languages.add(tag);
    try {
      await Promise.all([...wanted.modules].map((module) => fetchWords(module, tag)));
    } catch {
      wanted.languages.delete(tag);
      return null;
    }
    loaded.languages.add(tag);
    return tableOf(tag);
  },
};
