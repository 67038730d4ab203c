// The manual in `dist/help/`: its links, its pictures and its examples.

import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PLANTS, expect, openTab, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const PAGES = readdirSync(`${root}dist/help`).filter((name) => name.endsWith(".html"));
const source = (name) => readFileSync(`${root}docs/${name}.md`, "utf8");
const blocks = (name, language) => [...source(name).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);

test("every link and picture of the manual leads somewhere, and no page is wider than a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const [targets, links] = [new Set([site.app]), []];
  for (const name of PAGES) {
    await page.goto(new URL(`help/${name}`, site.app).href);
    const found = await page.evaluate(() => ({
      targets: [location.href, ...[...document.images].map(({ src }) => src), ...[...document.querySelectorAll("[id]")].map(({ id }) => `${location.href}#${id}`)],
      links: [...document.links].filter((link) => link.origin === location.origin).map((link) => link.href),
      faults: [...(document.body.innerText.match(/^\| .* \|/gm) ?? []), ...[...document.images].filter((image) => !image.naturalWidth || !image.alt).map((image) => image.src), ...(document.documentElement.scrollWidth > 390 ? ["too wide"] : [])],
    }));
    expect(found.faults, name).toEqual([]);
    found.targets.forEach((target) => targets.add(target));
    links.push(...found.links);
  }
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => !targets.has(link))).toEqual([]);
});

test("every live example starts, and every pasted one gives what the manual says", async ({ page, site }) => {
  const results = [];
  for (const name of PAGES.filter((name) => readFileSync(`${root}dist/help/${name}`, "utf8").includes("<confusion-matrix"))) {
    await page.goto(new URL(`help/${name}`, site.app).href);
    for (const element of await page.locator("confusion-matrix").all()) {
      await expect(element.locator(".panel").first(), name).toBeVisible();
      await expect(element.getByRole("alert"), name).toHaveCount(0);
      const read = await element.evaluate(({ matrix, dataset }) => [dataset.expected, matrix?.counts.join(";") ?? "asks"]);
      if (read[0]) results.push(read);
    }
  }
  expect(results.length).toBeGreaterThan(4);
  expect(results.filter(([expected, read]) => expected !== read)).toEqual([]);
});

test("the API page's scripts print what their comments say", async ({ page, site }) => {
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  const [[classic], [asking]] = [blocks("api", "html"), blocks("api", "js")];
  await page.goto(site.page(classic.replace(/<script src.*/, site.script)));
  await expect.poll(() => printed).toEqual([classic.match(/\/\/ (.*)/)[1]]);
  await page.evaluate(asking);
  await expect.poll(() => printed.length).toBe(3);
});

test("the manual's folds are added up", async ({ page, open }) => {
  await open();
  await paste(page, blocks("comparing", "text")[0]);
  await expect(page.locator(".cell bdi")).toHaveText(["15", "5", "3", "17"]);
});

test("Help opens the page for the screen, and is not offered where the manual is absent", async ({ page, open, context, site }) => {
  await open();
  for (const [go, title] of [[() => {}, "Calculate"], [() => openTab(page, "Threshold and ROC"), "Threshold and ROC"], [() => press(page, "Teach"), "Guide for teachers"]]) {
    await go();
    const [manual] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Help" }).click()]);
    await expect(manual.locator("main > h1")).toHaveText(title);
    await manual.close();
  }
  for (const address of [pathToFileURL(`${root}dist/offline.html`).href, site.page(`<link rel="help" href="x">${site.script}<confusion-matrix show="header,cards"></confusion-matrix>`)]) {
    await page.goto(address);
    await expect(values(page)).toHaveText(PLANTS);
    await expect(page.getByRole("link", { name: "Help" })).toHaveCount(0);
  }
});
