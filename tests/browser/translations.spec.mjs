// How a language is chosen and fetched, and how it travels.

import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { cell, download, expect, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const app = (scope) => scope.locator(".unconfuse").first();

function languagesFetched(page) {
  const tags = [];
  page.on("request", (request) => tags.push(...(request.url().match(/\.(\w\w)\.js/)?.slice(1) ?? [])));
  return tags;
}

test("an English visit fetches no other language, and Settings lists them all by their own names", async ({ page, open }) => {
  const fetched = languagesFetched(page);
  await open();
  await press(page, "Settings");
  await expect(page.getByLabel("Language").locator("option")).toHaveText(["English", "Deutsch", "Español", "Français", "Português", "简体中文"]);
  await page.route("**/unconfuse.fr.js?*", (route) => route.abort(), { times: 1 });
  await page.getByLabel("Language").selectOption({ label: "Français" });
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await expect(page.getByLabel("Language")).toHaveValue("0");
  const held = new Promise((hold) => page.route("**/unconfuse.fr.js?*", hold, { times: 1 }));
  await page.getByLabel("Language").selectOption({ label: "Français" });
  await expect(page.locator(".top").getByRole("status")).toContainText("Loading");
  await (await held).continue();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.waitForURL(/lang=fr/);
  expect(new Set(fetched)).toEqual(new Set(["en", "fr"]));
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the app is German without a flash of English, its links name no language, and `lang` wins", async ({ page, open, site }) => {
    const fetched = languagesFetched(page);
    await page.addInitScript(() => new MutationObserver(() => (window.flashed ||= [...document.querySelectorAll(".card")].some((card) => /Recall/.test(card.textContent) && card.checkVisibility()))).observe(document, { childList: true, subtree: true, attributes: true }));
    await page.goto(site.app);
    await expect(values(page).first()).toHaveText("88,9\u00a0%");
    expect([await page.evaluate(() => window.flashed), fetched[0]]).toEqual([false, "de"]);
    await cell(page, 0, 0).click();
    await page.keyboard.type("2,5\n");
    await page.waitForURL(/#class=Plant&class=Non-vegetated&counts=2.5,8;2,38&positive=Plant/);
    expect(page.url()).not.toContain("lang");
    await open("lang=en");
    await expect(values(page).first()).toHaveText("88.9%");
    await page.evaluate(() => (location.hash = "example=colours"));
    await expect(values(page).first()).toHaveText("74.1%");
  });

  test("a count that could be read in two ways is refused, typed or pasted", async ({ page, open }) => {
    await open("class=a&class=b&counts=1.234,2;3,4");
    await cell(page, 0, 0).click();
    await page.keyboard.press("F2");
    await expect(page.locator(".editor")).toHaveValue("1,2340");
    await page.keyboard.press("Escape");
    await cell(page, 1, 1).click();
    await page.keyboard.type("1.234\n");
    await expect(page.getByRole("alert")).toContainText(/1234.*1,2340/);
    await cell(page, 0, 1).click();
    await paste(page, "1,234\n5");
    await expect(page.locator(".notice .alert")).toContainText("1,234");
    await paste(page, "\ta\tb\na\t12,500\t3\nb\t2\t80");
    await expect(page.locator(".notice")).toContainText(/12,500.*Tausendertrennzeichen/);
    await paste(page, "RP=12 FP=4 FN=3 RN=81");
    await expect(values(page).first()).toHaveText("75,0\u00a0%");
  });

  test("a frame and an element stay English, unless Share has written the language", async ({ page, open, site }) => {
    await page.goto(site.page(`${site.script}<confusion-matrix></confusion-matrix><iframe src="${site.app}"></iframe>`));
    for (const scope of [page, page.frameLocator("iframe")]) await expect(values(scope).first()).toHaveText("88.9%");
    await open();
    await press(page, "Teilen");
    await expect(page.locator("dialog textarea[readonly]").first()).not.toHaveValue(/lang/);
    for (const [way, written] of [["Iframe", /lang=de/], ["Element", /lang="de"/]]) {
      await press(page, way);
      await expect(page.locator("dialog textarea[readonly]").first()).toHaveValue(written);
    }
    expect(`${(await download(page, () => press(page, /unconfuse\.de\.js/))).bytes}`).toContain('"tag":"de"');
  });

  test("a language that is chosen in the lesson holds after it, and in a file that is then saved", async ({ page, open }) => {
    await open("view=lesson");
    await press(page, "Rechnen");
    await expect(page.locator(".card").first()).toContainText("Pflanze");
    await press(page, "Lernen");
    await page.locator(".gear").click();
    await page.getByLabel("Sprache", { exact: true }).selectOption({ label: "English" });
    await page.waitForURL(/lang=en/);
    await press(page, "Calculate");
    await expect(page.locator(".card").first()).toContainText("Precision of Plant");
    await press(page, "Share");
    await press(page, "File");
    const { bytes } = await download(page, () => press(page, "Download as one file"));
    expect(`${bytes}`.match(/data-app="[^"]*">.{20}/)[0]).toBe('data-app="example=plants">(function unconfuse(');
  });

  test("the page does not wait for ever for its language", async ({ page, site }) => {
    await page.route("**/main.de.json", () => {});
    await page.goto(site.app, { waitUntil: "commit" });
    await expect(page.locator("main:not(#first-screen *) .card").first()).toContainText("Precision", { timeout: 20_000 });
  });

  test("`offline.html` has no language, and so is English and offers none", async ({ page }) => {
    await page.goto(pathToFileURL(`${root}dist/offline.html`).href);
    await press(page, "Settings");
    await expect(page.getByLabel("Vocabulary")).toBeVisible();
    await expect(page.getByLabel("Language").or(page.getByRole("alert"))).toHaveCount(0);
  });
});

test("a saved file and a package carry their language, also when they are saved from a saved file", async ({ page, open, site }) => {
  await open("view=assign&lang=zh");
  const buttons = (way) => page.locator(".way").nth(way).getByRole("button");
  const zip = unzipSync((await download(page, () => buttons(2).click())).bytes);
  await open("lang=zh");
  const fetched = languagesFetched(page);
  for (let generation = 0; generation < 2; generation++) {
    await page.locator(".actions .main + button").click();
    await page.locator("dialog .buttons [aria-pressed]").last().click();
    const { path } = await download(page, () => page.locator("dialog .choices .main").first().click());
    await page.goto("about:blank");
    await page.goto(pathToFileURL(path).href);
    await expect(page.locator(".card").first()).toContainText("精确率");
  }
  await page.locator(".gear").click();
  await expect(page.locator(".top select").first().locator("option")).toHaveText(["English", "简体中文"]);
  await page.goto(site.page(strFromU8(zip["index.html"])));
  await expect(app(page)).toHaveAttribute("lang", "zh");
  expect(fetched).toEqual([]);
});

test("the names that the app gives to classes are translated on the screen alone", async ({ page, open }) => {
  for (const [text, shown, kept] of [["8 2\n1 9", "Klasse 1", "Class 1"], ["TP=8 FP=1 FN=2 TN=9", "Positiv", "Positive"]]) {
    await open("lang=de");
    await paste(page, text);
    await expect(page.locator(".card").first()).toContainText(new RegExp(`${shown}\\W`));
    await expect(page.locator(".sheet")).toContainText(shown);
    await expect(page.locator(".calculator")).not.toContainText(kept);
    await expect(page).toHaveURL(new RegExp(`positive=${kept.replace(" ", "\\+")}|counts=8,2;1,9(?!.*Klasse)`));
    await press(page, "Export");
    for (const [content, format] of [[0, 1], [1, 2], [2, 3]]) {
      await page.locator("dialog select").first().selectOption({ index: content });
      await page.locator("dialog select").last().selectOption({ index: format });
      const exported = String((await download(page, () => page.locator("dialog .buttons button").nth(1).click())).bytes);
      expect([exported.includes(kept), exported.replaceAll(kept, "").includes(`${shown} `)], exported).toEqual([true, false]);
    }
  }
});
