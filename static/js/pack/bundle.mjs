// The scripts and the styles, through esbuild.

import { build } from "esbuild";

const STYLES = ["base", "layout", "cards", "grid", "tables", "views", "threshold", "lesson", "teach", "questions", "review", "picture", "backwards", "compare", "present", "fitted", "print"];

/** Only views of lazy modules and printing need these, so the hosted page starts without them. */
const LAZY_STYLES = ["views", "threshold", "lesson", "teach", "questions", "review", "picture", "backwards", "compare", "print"];

/** @type {Set<string>} Every file that has gone into a bundle so far. */
export const sources = new Set();

/**
 * @param {boolean} isWhole Whether it has the styles of the lazy modules too.
 * @returns {Promise<string>}
 */
export function styleSheet(isWhole) {
  const contents = STYLES.filter((name) => isWhole || !LAZY_STYLES.includes(name)).map((name) => `@import "./${name}.css";`).join("");
  return bundled({ stdin: { contents, loader: "css", resolveDir: "static/styles" } });
}

/**
 * @param {string} glue As wasm-bindgen wrote it.
 * @param {Record<string, unknown>} values The other exports of `packed.js`. Its `partImports` lists the names of the parts.
 * @param {string} entry A file of `static/js/`.
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function script(glue, values, entry, options) {
  // As CommonJS, the glue can stand inside a function, and so be run anew for each instance.
  const functions = glue && (await bundled({ stdin: { contents: glue.replace(/, __wbg_init as default\b/, "") }, format: "cjs", external: ["lazy"], minify: false }));
  const bindings = `export function bindings(platform, WebAssembly, Date) { const module = {}, require = () => ({}); ${functions}; return module.exports; }
export const decoder = () => bindings(undefined, WebAssembly, Date);`;
  const imports = (/** @type {string[]} */ names) => `{${names.map((name) => `"${name}": () => import("./unconfuse.${name}.mjs")`)}}`;
  const written = (/** @type {[string, any]} */ [name, value]) => `export const ${name} = ${name === "partImports" ? imports(value) : JSON.stringify(value)};`;
  const contents = [bindings, ...Object.entries(values).map(written)].join("\n");
  /** @type {import("esbuild").Plugin} */
  const packed = {
    name: "packed",
    setup(steps) {
      steps.onResolve({ filter: /\/packed\.js$/ }, () => ({ path: "packed", namespace: "packed" }));
      steps.onLoad({ filter: /^packed$/, namespace: "packed" }, () => ({ contents }));
    },
  };
  return bundled({ entryPoints: [`static/js/${entry}`], plugins: [packed], external: ["./unconfuse.*.mjs"], format: "iife", target: "es2022", ...options });
}

/**
 * The result is ASCII, and so reads the same in a host page of any encoding.
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>}
 */
async function bundled(options) {
  // The glue that wasm-bindgen writes repeats a key for each lazy import, and has a default address that is never used here.
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent", "empty-import-meta": "silent" });
  const { outputFiles, metafile } = await build({ logOverride, bundle: true, metafile: true, minify: true, write: false, charset: "ascii", ...options });
  for (const path of Object.keys(metafile?.inputs ?? {})) sources.add(path);
  return outputFiles?.[0]?.text ?? "";
}
