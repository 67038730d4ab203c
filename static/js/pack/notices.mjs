// The licence notices of the crates and npm packages that go into the built files.

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { TARGET, run } from "./tools.mjs";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

/** @returns {Library[]} Without those that only run during the build. */
function crates() {
  /** @type {(...options: string[]) => string} */
  const cargo = (...options) => run("cargo", ...options, "--locked", "--quiet");
  const linked = cargo("tree", "--workspace", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}").split("\n").filter((line) => !line.startsWith("unconfuse"));
  /** @type {(Library & { manifest_path: string })[]} */
  const packages = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET)).packages;
  const isLinked = (/** @type {Library} */ { name, version }) => linked.some((line) => `${line} `.startsWith(`${name} v${version} `));
  return packages.filter(isLinked).map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {Iterable<string>} sources The files that esbuild has read.
 * @returns {Library[]}
 */
function npmPackages(sources) {
  const folders = new Set([...sources].flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].sort().map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/**
 * @param {Iterable<string>} sources The files that esbuild has read.
 * @returns {string} Each text stands once, under all the libraries that have it.
 */
export function notices(sources) {
  /** @type {Map<string, string[]>} */
  const byText = new Map();
  for (const { name, version, license, folder } of [...crates(), ...npmPackages(sources)]) {
    const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name));
    const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    for (const text of texts.length ? texts : [`This library names its licence, ${license}, and ships no text of it.`]) {
      byText.set(text, [...(byText.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  const opening = "Unconfuse's built files contain the libraries below, and parts of Rust's standard library (MIT OR Apache-2.0).";
  return `${[opening, ...[...byText].map(([text, names]) => `${names.join("\n")}\n\n${text}`)].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
