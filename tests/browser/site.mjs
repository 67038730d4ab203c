// The release build on a local server, under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const root = fileURLToPath(new URL("../../", import.meta.url));

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

const TYPES = { ".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".png": "image/png" };

/** Serves the checkout's `dist/` and `docs/`, reveal.js, and the pages that a test adds with `page`. */
export async function startSite({ isGzipped = false } = {}) {
  const [pages, packed] = [new Map(), new Map()];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://site").pathname;
    const file = path.match(/^\/sub\/((?:dist|docs|node_modules\/reveal.js\/dist)(?:\/[\w.-]+)+)$/)?.[1];
    const { body, headers } = pages.get(path) ?? { body: file && (await readFile(root + file).catch(() => null)) };
    if (site.delay) await new Promise((later) => setTimeout(later, site.delay));
    if (isGzipped && body && !packed.has(path)) packed.set(path, gzipSync(body, { level: 9 }));
    if (packed.has(path)) response.setHeader("content-encoding", "gzip");
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/html", ...headers });
    response.end(packed.get(path) ?? body ?? "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    /** In milliseconds, before each answer. */
    delay: 0,
    app: `${origin}/sub/dist/index.html`,
    script: `<script src="${origin}/sub/dist/unconfuse.js"></script>`,
    page(html, headers) {
      const path = `/host-${pages.size}.html`;
      const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">';
      pages.set(path, { body: head + html, headers });
      return origin + path;
    },
    stop: () => server.close().closeAllConnections(),
  };
  return site;
}

/** A matrix as tab-separated text: a strong diagonal and scattered errors. */
export function largeMatrix(size) {
  const count = (row, column) => (row === column ? 40 + (row % 10) : (row * 31 + column * 17) % 97 === 0 ? 1 + (column % 3) : 0);
  return Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => count(row, column)).join("\t")).join("\n");
}
