// Builds the crate in `decoders/`, and bundles it with each script of `static/js/files/`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { script } from "./bundle.mjs";
import { withoutCustomSections } from "./sections.mjs";
import { TARGET, compilerOutput, run } from "./tools.mjs";

/**
 * @param {"xlsx" | "parquet"} name
 * @param {string} folder One to work in.
 * @returns {Promise<string>}
 */
export function decoderScript(name, folder) {
  const features = name === "parquet" ? ["--no-default-features"] : [];
  run("cargo", "build", "--locked", "--package", "unconfuse-decoders", "--profile", "decoders", "--target", TARGET, ...features);
  run("wasm-bindgen", compilerOutput("decoders", "unconfuse_decoders"), "--out-dir", folder, "--out-name", name, "--target", "web", "--no-typescript");
  const wasm = gzipSync(withoutCustomSections(readFileSync(join(folder, `${name}_bg.wasm`))), { level: 9 }).toString("base64");
  return script(readFileSync(join(folder, `${name}.js`), "utf8"), { wasm }, `files/${name}.js`);
}
