// The service worker of the hosted page: offline use, and a new deployment.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { createHash } from "node:crypto";
import { strFromU8, unzipSync } from "fflate";
import { COLOURS, download, expect, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

test.use({ serviceWorkers: "allow" });

const first = Object.fromEntries(readdirSync(`${root}dist`, { recursive: true }).filter((name) => !/^(app\.\w{12}$|help)/.test(name)).map((name) => [name, readFileSync(`${root}dist/${name}`)]));
const build = String(first["index.html"]).match(/app\.js\?v=(\w+)/)[1];
const LATER_BUILD = "0123456789ab";

/** The same app as another build, whose files have other contents. */
function later() {
  const renamed = (text) => text.replaceAll(build, LATER_BUILD).replace(/"?fits"?:"/g, "$&x");
  const files = Object.fromEntries(Object.entries(first).map(([name, body]) => [renamed(name), /\.(wasm|bin)$/.test(name) ? body : renamed(String(body))]));
  const hash = (body) => createHash("sha256").update(body).digest("base64");
  for (const [name, body] of Object.entries(first)) files["app.worker.js"] = files["app.worker.js"].replace(hash(body), hash(files[renamed(name)]));
  return files;
}

/** A host whose `files` can be replaced, or taken away. */
const hosting = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern.
  host: async ({}, use) => {
    const host = { files: first };
    const server = createServer((request, response) => {
      const name = new URL(request.url, "http://host").pathname.slice(1);
      if (!host.files) return request.destroy();
      const type = { js: "text/javascript", wasm: "application/wasm" }[name.split(".").pop()] ?? "text/html";
      response.writeHead(host.files[name] ? 200 : 404, { "content-type": type }).end(host.files[name]);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    await use(Object.assign(host, { app: `http://127.0.0.1:${server.address().port}/index.html` }));
    server.close().closeAllConnections();
  },
});

const kept = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));

async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.evaluate(() => Unconfuse.ready);
}

/** Waits until the worker of the page's own build has all its files and is in charge. */
const isKept = (page) =>
  expect.poll(() => page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    return !registration.installing && !registration.waiting && navigator.serviceWorker.controller?.state;
  }), { timeout: 30_000 }).toBe("activated");

hosting("after one visit the page works offline, in another language too", async ({ page, host }) => {
  await visit(page, host.app);
  await isKept(page);
  host.files = undefined;
  await visit(page, `${host.app}#lang=de`);
  await paste(page, COLOURS);
  await expect(values(page).first()).toHaveText("75,6 %");
});

hosting("a new deployment is taken up at the next visit, and an open tab keeps its own files", async ({ page, context, host }) => {
  await visit(page, `${host.app}#view=assign&lang=de`);
  await isKept(page);
  host.files = later();
  const first = await context.newPage();
  await visit(first, host.app);
  expect(await first.locator("script[src]").first().getAttribute("src")).toContain(LATER_BUILD);
  await isKept(first);
  await first.close();
  const next = await context.newPage();
  await visit(next, host.app);

  const zip = unzipSync((await download(page, () => press(page, /^SCORM/))).bytes);
  expect([build, LATER_BUILD].map((id) => strFromU8(zip["index.html"]).includes(id))).toEqual([true, false]);
  await page.close();
  await visit(next, host.app);
  await expect.poll(() => kept(next)).toEqual([LATER_BUILD]);
});

test("a frame and an element register no service worker", async ({ page, site }) => {
  await page.goto(site.page(`${site.script}<confusion-matrix></confusion-matrix><iframe src="${site.app}"></iframe>`));
  await Promise.all(page.frames().map((frame) => frame.evaluate(() => Unconfuse.ready)));
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});
