// The manual: `docs/` as the pages of `dist/help/`.

import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/** @type {(text: string) => string} */
const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @type {(path: string) => string} The name of a Markdown file's page. */
const pageName = (path) => basename(path).toLowerCase().replace("readme", "index").replace(".md", ".html");

/** @type {(code: import("marked").Tokens.Code) => string | false} A block with a live element under it, if it asks for one. */
function example({ lang = "", text }) {
  const [kind, expected] = lang.split(" ");
  const source = `<pre tabindex="0"><code>${escaped(text)}</code></pre>`;
  if (kind === "paste") return `${source}<confusion-matrix data-expected="${expected}" show="cards,grid">${escaped(text)}</confusion-matrix>`;
  if (expected !== "live") return source;
  // Its HTML matters only to someone who is shown how to embed it.
  return (text.includes("<script") ? source : "") + text.replace(/<script.*<\/script>/, "");
}

const markdown = new Marked(gfmHeadingId(), {
  renderer: { code: example },
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^[\w./-]+\.md/, pageName);
  },
});

/** @type {(path: string, build: string) => string} */
function page(path, build) {
  const text = readFileSync(path, "utf8");
  const content = markdown.parse(text, { async: false }).replaceAll("<table>", '<table tabindex="0">')
    // On a phone a picture is too small to read, so it leads to itself at full size.
    .replace(/<img src="([^"]*)"[^>]*>/g, '<a href="$1">$&</a>');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(text.match(/^# (.*)/)?.[1] ?? "")} · Unconfuse</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="help.css">
${content.includes("<confusion-matrix") ? `<script defer src="../unconfuse.js?v=${build}"></script>` : ""}
<nav><a href="../index.html"><b>Unconfuse</b></a><a href="index.html">Contents</a><a href="students.html">Students</a><a href="practitioners.html">Practitioners</a><a href="teachers.html">Teachers</a></nav>
<main>${content}</main>
`;
}

/**
 * @param {string} build
 * @returns {Record<string, string | Buffer>} By their paths in `dist/`.
 */
export function helpFiles(build) {
  const sources = ["CHANGELOG.md", ...readdirSync("docs").filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];
  return {
    ...Object.fromEntries(sources.map((path) => [`help/${pageName(path)}`, page(path, build)])),
    ...Object.fromEntries(readdirSync("docs/images").map((name) => [`help/images/${name}`, readFileSync(`docs/images/${name}`)])),
    "help/course.html": readFileSync("docs/course.html", "utf8").replace("../dist/", "../"),
    "help/help.css": readFileSync("static/help.css"),
  };
}
