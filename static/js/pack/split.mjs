// Cuts the WebAssembly into the modules that the Rust declares with `lazy!`, for the hosted page.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { withoutCustomSections } from "./sections.mjs";
import { FEATURES, compilerOutput, run } from "./tools.mjs";

/** Inlining large functions makes the code shorter, and its gzip longer. */
const SMALLEST_GZIPPED = ["-Oz", "--quiet", "--one-caller-inline-max-function-size=16", "--reorder-functions-by-name"];
/** In bytes. A smaller chunk is not worth a request, and goes into the file of each module that needs it. */
const OWN_FILE_FROM = 20_000;

/**
 * @typedef {object} Split
 * @property {string} glue What wasm-bindgen wrote for the main module.
 * @property {Record<string, string[]>} modules The chunks of each module. Code that several need is in a chunk that they share.
 * @property {Record<string, Buffer>} chunks
 */

/**
 * @param {string} folder An empty one to work in.
 * @returns {Split} The module `main` is the first download, and has one chunk of that name.
 */
export function split(folder) {
  // Trunk's copy has lost the relocations.
  run("wasm-split-cli", compilerOutput(process.env.TRUNK_PROFILE ?? "release", "unconfuse"), folder);
  const loader = readFileSync(join(folder, "__wasm_split.js"), "utf8");
  /** @type {Record<string, string[]>} */
  const modules = { main: ["main"] };
  for (const [, name = "", shared = ""] of loader.matchAll(/^export const __wasm_split_load_(\w+) = [^]*?\[([\w, ]*)\]\)\);$/gm)) {
    const own = [`split_${name}`].filter((chunk) => existsSync(join(folder, `${chunk}.wasm`)));
    modules[name] = [...own, ...(shared.match(/chunk_\d+/g) ?? [])];
  }
  const names = readdirSync(folder).filter((file) => file.endsWith(".wasm")).map((file) => file.slice(0, -".wasm".length));
  const stray = names.filter((name) => !Object.values(modules).flat().includes(name));
  if (stray.length) throw new Error(`No module was found for ${stray}.`);

  run("wasm-bindgen", join(folder, "main.wasm"), "--out-dir", folder, "--target", "web", "--keep-lld-exports", "--no-typescript");
  /** @type {(name: string) => [string, Buffer]} */
  const optimised = (name) => {
    const [from, to] = [join(folder, name === "main" ? "main_bg.wasm" : `${name}.wasm`), join(folder, `${name}.opt`)];
    run("wasm-opt", ...FEATURES, ...SMALLEST_GZIPPED, from, "-o", to);
    return [name, withoutCustomSections(readFileSync(to))];
  };
  return { glue: readFileSync(join(folder, "main.js"), "utf8"), modules, chunks: Object.fromEntries(names.map(optimised)) };
}

/**
 * Packs the chunks of the lazy modules into few files. In a file, each chunk follows its number and its length.
 * @param {Split} split
 * @returns {{ files: Record<string, Buffer>, filesOf: Record<string, string[]> }}
 */
export function intoFiles({ modules, chunks }) {
  const numbers = Object.keys(chunks);
  /** @type {(names: string[]) => Buffer} */
  const joined = (names) => Buffer.concat(names.flatMap((name) => [Buffer.from(Uint32Array.of(numbers.indexOf(name), chunks[name]?.length ?? 0).buffer), chunks[name] ?? Buffer.of()]));
  const hasOwnFile = (/** @type {string} */ name) => name.startsWith("chunk") && (chunks[name]?.length ?? 0) >= OWN_FILE_FROM;
  const lazy = Object.entries(modules).filter(([module]) => module !== "main");
  const own = lazy.map(([module, names]) => [module, joined(names.filter((name) => !hasOwnFile(name)))]);
  return {
    files: Object.fromEntries([...own, ...numbers.filter(hasOwnFile).map((name) => [name, joined([name])])]),
    filesOf: Object.fromEntries(lazy.map(([module, names]) => [module, [module, ...names.filter(hasOwnFile)]])),
  };
}
