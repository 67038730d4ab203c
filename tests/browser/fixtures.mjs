// Every test also fails if the page throws, or if a request leaves it.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { startSite } from "./site.mjs";

export { expect };

export const COLOURS = "[[20  0  0]\n [ 2  7  1]\n [ 5  2  3]]";
export const AWKWARD = ["<img src=x onerror=alert(1)>", '</script>"a" & \'b\''];
export const PLANTS = ["88.9%", "66.7%", "84.4%"];
export const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:";
export const TABS = ["Maps", "Charts", "Threshold and ROC", "What if", "All statistics"];

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern.
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      site.stop();
    },
    { scope: "worker" },
  ],
  problems: [
    async ({ context }, use) => {
      const problems = [];
      const isOwn = /^(data:|blob:|(file:\/\/|http:\/\/(127\.0\.0\.1|localhost)[:/]).*(\.html|\/help\/[\w./-]+|\/app\.\w+\/[\w.-]+|\/(unconfuse|app|reveal)(\.[\w-]+)?\.(m?js|wasm|css))(\?v=\w+)?(#|$))/;
      context.on("request", (request) => isOwn.test(request.url()) || problems.push(`request to ${request.url()}`));
      context.on("weberror", (thrown) => problems.push(thrown.error().message));
      context.on("dialog", (dialog) => problems.push("a script opened a dialog") && dialog.dismiss());
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  open: ({ page, site }, use) =>
    use(async (hash = "") => {
      await page.goto("about:blank");
      await page.goto(`${site.app}#${hash}`);
      await page.evaluate(() => Unconfuse.ready);
      await page.locator(".unconfuse").first().waitFor();
    }),
});

/** Through the real clipboard and the real shortcut. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export const values = (scope) => scope.locator(".card .value b");
export const cell = (scope, row, column) => scope.locator(`.sheet [aria-rowindex="${row + 2}"] [aria-colindex="${column + 2}"]`);
export const press = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" }).click();
export const openTab = (scope, name) => scope.getByRole("tab", { name }).click();
export const fromMenu = (page, menu, item) => press(page, menu).then(() => press(page.getByRole("dialog"), item));
export const named = (names, counts) => `${names.map((name) => `class=${encodeURIComponent(name)}`).join("&")}&counts=${counts}`;

export async function download(page, click) {
  const [saved] = await Promise.all([page.waitForEvent("download"), click()]);
  const path = test.info().outputPath(saved.suggestedFilename());
  await saved.saveAs(path);
  return { path, bytes: await readFile(path) };
}

export const counts = (scope) => scope.locator(".cell bdi");

/** The grid's one input has the focus, and says that it stands for this cell. */
export async function expectCursorAt(scope, row, column) {
  await expect(cell(scope, row, column)).toHaveClass(/cursor/);
  await expect(scope.locator(".editor:focus")).toHaveAttribute("aria-activedescendant", await cell(scope, row, column).getAttribute("id"));
}

export async function choose(page, name, bytes) {
  if (!(await page.locator("dialog[open]").count())) await press(page, "Paste or open");
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}
