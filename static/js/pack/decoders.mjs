// Builds the crate in `decoders/`, and bundles it with the scripts of `static/js/files/` that use it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { script } from "./bundle.mjs";
import { withoutCustomSections } from "./sections.mjs";
import { TARGET, compilerOutput, run } from "./tools.mjs";

/**
 * @param {"decoders" | "pictures"} name
 * @param {string[]} options For Cargo.
 * @param {string} folder One to work in.
 * @returns {{ glue: string, wasm: string }} The WebAssembly is gzipped, in base64.
 */
export function crateForScript(name, options, folder) {
  run("cargo", "build", "--locked", "--package", `unconfuse-${name}`, "--profile", "decoders", "--target", TARGET, ...options);
  run("wasm-bindgen", compilerOutput("decoders", `unconfuse_${name}`), "--out-dir", folder, "--out-name", name, "--target", "web", "--no-typescript");
  const wasm = gzipSync(withoutCustomSections(readFileSync(join(folder, `${name}_bg.wasm`))), { level: 9 }).toString("base64");
  return { glue: readFileSync(join(folder, `${name}.js`), "utf8"), wasm };
}

/**
 * @param {"xlsx" | "parquet"} name
 * @param {string} folder One to work in.
 * @returns {Promise<string>}
 */
export function decoderScript(name, folder) {
  const { glue, wasm } = crateForScript("decoders", name === "parquet" ? ["--no-default-features"] : [], folder);
  return script(glue, { wasm }, `files/${name}.js`);
}
