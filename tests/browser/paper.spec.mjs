// What an author takes away: the write-up, the figures, the exports and the printed report.

import { cell, download, expect, named, openTab, paste, press, test, values } from "./fixtures.mjs";
import { largeMatrix } from "./site.mjs";

const SAMPLE = `${named(["Loss", "Gain", "Forest", "Other"], "66,0,1,2;0,55,0,1;5,8,153,9;4,12,11,313")}&vocabulary=map&metric=recall`;
const OLOFSSON = `${SAMPLE}&areas=18000,13500,288000,580500`;
const CLINIC = `${named(["Maligné", "Benign"], "45,15;5,135")}&vocabulary=medical&positive=Maligné`;

async function exported(page, content, format) {
  await page.getByLabel("What to export").selectOption({ index: content });
  await page.getByLabel("Format").selectOption({ label: format });
  return (await download(page, () => press(page, "Download"))).bytes.toString();
}

test("areas are pasted beside the grid, a missing one is named, and then the weighted values lead", async ({ page, open }) => {
  await open(`${SAMPLE}&positive=Loss&cards=precision,recall,accuracy`);
  await press(page, "Weight by area");
  await page.getByLabel("Mapped area of Loss").click();
  await paste(page, "18000\n13500\n288000");
  await expect(page.locator(".area-boxes")).toContainText("Other has no area yet");
  await expect(page.locator(".card.recall")).toContainText(/95\.7%.*unweighted/);
  await page.getByLabel("Mapped area of Other").fill("580500");
  await expect(values(page)).toHaveText(["88.0%", "74.9%", "94.7%"]);
  for (const part of [".explanation", ".by-class", ".charts"]) {
    await expect(page.locator(part)).toContainText("74.9%");
    await expect(page.locator(part)).not.toContainText("95.7%");
  }
  await page.locator("footer").scrollIntoViewIfNeeded();
  await expect(page.locator(".strip")).toContainText(/by area.*74\.9%/);
  await cell(page, 0, 3).click();
  await page.keyboard.type("0\n");
  await expect(values(page).nth(1)).toHaveText("90.1%");
});

test("exports and print are weighted, and name their methods", async ({ page, open }) => {
  await open(`${OLOFSSON}&confidence=0.9&beta=3`);
  await press(page, "Export");
  expect(await exported(page, 1, "CSV")).toMatch(/^\uFEFFClass,.*by area.*\nLoss,0\.88,0\.7486/);
  expect(await exported(page, 2, "CSV")).toMatch(/by area",0\.7486.*Stratified[^]*unweighted",0\.9565.*Wilson/);
  expect(JSON.parse(await exported(page, 2, "JSON")).report.options).toEqual({ confidence: 0.9, interval: "wilson", beta: 3, undefinedAs: "zero" });
  await page.keyboard.press("Escape");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".report table", { hasText: "By class, by area" })).toContainText("74.9%");
  await expect(page.locator(".report")).toContainText(/Diagnostic odds ratio.*Estimates by area.*21,158/);
});

test("a write-up is copied as a table, and as plain text beside it", async ({ page, open }) => {
  await open(CLINIC);
  await press(page, "Export");
  await press(page, "Get a sentence and a table");
  await expect(page.locator(".write-up")).toContainText("sensitivity for Maligné was 75.0% (45/60; 95% CI 62.8% to 84.2%)");
  await press(page, "Copy");
  const [rows, plain] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const pasted = new DOMParser().parseFromString(await (await item.getType("text/html")).text(), "text/html");
    return [[...pasted.querySelectorAll("tr")].map((row) => [...row.cells].map((it) => it.textContent).join("|")), await navigator.clipboard.readText()];
  });
  expect(rows).toEqual(expect.arrayContaining(["Maligné|45|15|60", "Specificity|135/140|96.4%|91.9% to 98.5%"]));
  expect(plain).toContain("Maligné\t45\t15\t60");
  expect(await exported(page, 3, "LaTeX")).toContain("Sensitivity & 45/60 & 75.0\\%");
});

test("ratings lead with weighted kappa", async ({ page, open }) => {
  await open(named([1, 2, 3, 4, 5], "30,12,0,0,0;14,35,16,0,0;0,18,40,17,0;0,0,20,34,15;0,0,0,21,28"));
  await expect(page.locator(".card.accuracy")).toContainText(/55\.7% 100% within one step.*kappa is 0\.865/);
  await expect(page.locator(".findings li").first()).toContainText("seem to form a scale");
});

test("figures are saved light and at 300 dpi, and a large heat map is one picture", async ({ page, open }) => {
  await open("theme=dark");
  await paste(page, largeMatrix(150));
  await openTab(page, "Charts");
  const heat = page.locator(".charts figure").last();
  const picture = await heat.locator("image").evaluate(async (drawn) => {
    const image = Object.assign(new Image(), { src: drawn.href.baseVal });
    await image.decode();
    return [image.width, image.height];
  });
  expect(picture).toEqual([150, 150]);
  const saved = async (kind) => (await download(page, () => press(heat, `Save ${kind}`))).bytes;
  const [svg, png] = [(await saved("SVG")).toString(), await saved("PNG")];
  expect(svg.match(/fill="(#\w+)"/)[1]).toBe("#FFFFFF");
  expect([png.readUInt32BE(16), png.toString("latin1", 37, 41), png.readUInt32BE(41)]).toEqual([Math.round((svg.match(/width="(\d+)"/)[1] * 300) / 96), "pHYs", 11_811]);
  await page.getByLabel("Save in dark colours").check();
  expect((await saved("SVG")).toString().match(/fill="(#\w+)"/)[1]).toBe("#1A2028");
});

test("print has every count of a wide matrix within the page", async ({ page, open }) => {
  const classes = Array.from({ length: 20 }, (_, index) => `Evergreen needleleaf forest ${index}`);
  await page.setViewportSize({ width: 680, height: 1000 });
  await open(named(classes, Array(20).fill(Array(20).fill(8390)).join(";")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".report table", { hasText: "Confusion matrix" }).getByText("8,390", { exact: true })).toHaveCount(400);
  const fits = (tables) => tables.every((table) => table.tHead && table.getBoundingClientRect().right <= innerWidth);
  expect(await page.locator(".report table").evaluateAll(fits)).toBe(true);
});
