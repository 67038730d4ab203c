// The programs that the build runs.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
/** For `wasm-opt`: what the compiler's output uses. */
export const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"].map((name) => `--enable-${name}`);

/** @type {(...command: string[]) => string} */
export const run = (program = "", ...options) => execFileSync(program, options, { encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });

/** @type {(profile: string, crate: string) => string} The path of a module as the compiler wrote it. */
export function compilerOutput(profile, crate) {
  const { target_directory: folder } = JSON.parse(run("cargo", "metadata", "--format-version", "1", "--no-deps"));
  return join(folder, TARGET, profile, `${crate}.wasm`);
}
