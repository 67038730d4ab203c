// Trunk's last step: turns the WebAssembly and its glue into the files of `dist/`.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { asScriptValue, wordsAsScript } from "../runtime/words.mjs";
import { script, sources, styleSheet } from "./bundle.mjs";
import { decoderScript } from "./decoders.mjs";
import { firstScreens } from "./first-screen.mjs";
import { helpFiles } from "./help.mjs";
import { notices } from "./notices.mjs";
import { pictureScript } from "./picture.mjs";
import { languagesIn, withoutCustomSections } from "./sections.mjs";
import { intoFiles, split } from "./split.mjs";
import { messagesIn, withQuoted } from "./words.mjs";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script: see Trunk.toml.");

/** @type {(...path: string[]) => string} */
const read = (...path) => readFileSync(join(...path), "utf8");

/** @type {(content: string | Buffer, encoding: "hex" | "base64") => string} */
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** For tests of the catalogue. It is left out of the npm package and of the first screens. */
const PSEUDO_LANGUAGE = "fr-XA";

const compiled = readFileSync(join(staging, "unconfuse_bg.wasm"));
const whole = withoutCustomSections(compiled);
const languages = Object.values(languagesIn(compiled));
const spoken = languages.filter(({ tag }) => tag !== PSEUDO_LANGUAGE);
const translated = spoken.filter(({ tag }) => tag !== "en");
const english = spoken.find(({ tag }) => tag === "en");
if (!english) throw new Error("The WebAssembly has no English.");
const { glue: mainGlue, modules, chunks } = split(join(staging, "split"));
const { files: chunkFiles, filesOf } = intoFiles({ glue: mainGlue, modules, chunks });

const decoders = { xlsx: await decoderScript("xlsx", staging), parquet: await decoderScript("parquet", staging), picture: await pictureScript(staging) };
const styles = await styleSheet(true);
const scripts = readdirSync("static/js", { recursive: true, withFileTypes: true }).filter((file) => file.isFile()).map((file) => read(file.parentPath, file.name));
const build = sha256(JSON.stringify([Object.values(chunks).map((chunk) => sha256(chunk, "hex")), styles, languages, decoders, scripts.sort(), read("index.html"), read("package-lock.json")]), "hex").slice(0, 12);

const partImports = [...translated.map(({ tag }) => tag), ...Object.keys(decoders)];
const values = { english, styles, wasm: gzipSync(whole, { level: 9 }).toString("base64"), modules: filesOf, build, partImports, pictureReaderSize: decoders.picture.length };
const glue = read(staging, "unconfuse.js");
const bundle = script.bind(null, glue, values);
const classic = await bundle("entries/classic.js", { banner: { js: `(function unconfuse(){/* Build ${build} */` }, footer: { js: "})();" } });
if (/<\/script|<!--/i.test(classic)) throw new Error("The script cannot stand inside a page.");

/** @type {(page: string, gaps: Record<string, string>) => string} */
const filled = (page, gaps) =>
  page.replace(/\{([a-z-]+)\}/g, (gap, name) => gaps[name] ?? english.glue[name]?.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`) ?? gap);

writeFileSync(join(staging, "drawing.mjs"), await bundle("pack/drawing.js", { format: "esm", minify: false }));
const screens = await firstScreens(whole, join(staging, "drawing.mjs"), spoken);
const starting = Object.fromEntries(spoken.map(({ tag, glue }) => [tag.toLowerCase(), glue.starting]));
const early = await script("", { english: { glue: { "not-loaded": english.glue["not-loaded"] } }, starting, build }, "entries/early.js");

/** @type {Record<string, string>} Each puts itself on the script element that loads it. */
const optional = {
  ...decoders,
  ...Object.fromEntries(languages.map((words) => [words.tag, wordsAsScript(words)])),
};
/** @type {(part: string) => string} */
const asModule = (part) => `const document = { currentScript: {} };\n${part}\nexport default document.currentScript;\n`;
/** @type {(markup: string) => string} */
const fillingScreen = (markup) => `Object.assign(document.getElementById("first-screen") ?? {}, { innerHTML: ${asScriptValue(markup)} });\n`;

/** @type {(words: import("../packed.js").Words) => [string, string][]} */
const wordFiles = ({ tag, table = "", glue }) => {
  const tables = [table, english.table ?? ""].map((text) => text.split("\0"));
  const needed = (/** @type {string} */ module) => withQuoted((modules[module] ?? []).flatMap((name) => messagesIn(chunks[name] ?? Buffer.of())), tables);
  const first = needed("main");
  return Object.keys(modules).map((module) => {
    const own = module === "main" ? first : new Set([...needed(module)].filter((place) => !first.has(place)));
    const messages = tables[0]?.map((message, place) => (own.has(place) ? message : ""));
    return [`${module}.${tag}.json`, JSON.stringify({ messages, glue: module === "main" ? glue : undefined })];
  });
};
const folder = `app.${build}`;
/** @type {[string, string | Buffer][]} */
const inFolder = [
  ["main.wasm", chunks.main ?? ""],
  ["styles.css", styles],
  ...Object.entries(chunkFiles).map(([name, bytes]) => /** @type {[string, Buffer]} */ ([`${name}.bin`, bytes])),
  ...languages.flatMap(wordFiles),
  ...translated.map(({ tag }) => /** @type {[string, string]} */ ([`first-screen.${tag}.js`, fillingScreen(screens[tag] ?? "")])),
];

/** @type {Record<string, string | Buffer>} What the hosted page may fetch. */
const hosted = {
  "app.js": await script(mainGlue, { ...values, english: { ...english, table: undefined } }, "entries/hosted.js"),
  ...Object.fromEntries(inFolder.map(([name, content]) => [`${folder}/${name}`, content])),
  "unconfuse.js": classic,
  ...Object.fromEntries(Object.entries(optional).map(([name, part]) => [`unconfuse.${name}.js`, part])),
};
const offlineFiles = Object.entries(hosted)
  .filter(([name]) => !name.includes(PSEUDO_LANGUAGE) && name !== "unconfuse.picture.js")
  .map(([name, content]) => [name.startsWith(folder) ? name : `${name}?v=${build}`, `sha256-${sha256(content, "base64")}`]);
const files = {
  ...hosted,
  "index.html": filled(read(staging, "index.html"), {
    build,
    styles: await styleSheet(false),
    "first-screen": `<div id="first-screen" inert hidden>${screens.en}</div>`,
    early: `<script>${early}</script>`,
  }),
  "app.worker.js": await script("", { build, offlineFiles }, "entries/worker.js"),
  "offline.html": filled(read("static/offline.html"), { start: "", script: classic }),
  "unconfuse.mjs": await bundle("entries/module.js", { format: "esm" }),
  ...Object.fromEntries(partImports.map((name) => [`unconfuse.${name}.mjs`, asModule(optional[name] ?? "")])),
  ...Object.fromEntries(["unconfuse.d.ts", "unconfuse.d.mts", "node.mjs"].map((name) => [name, read("static", name)])),
  ...helpFiles(build),
  "THIRD-PARTY.txt": notices(sources),
};
for (const name of readdirSync(staging)) rmSync(join(staging, name), { recursive: true });
for (const made of [folder, "help/images"]) mkdirSync(join(staging, made), { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(staging, name), content);
