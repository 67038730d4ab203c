import { readFile } from "node:fs/promises";
import { cell, choose as chooseFile, counts, download, expect, fromMenu, openTab, paste, press, test } from "./fixtures.mjs";
import { root } from "./site.mjs";

const sample = (name) => readFile(`${root}tests/rows/${name}`);
const { tickets } = JSON.parse(await sample("expected.json"));
const shown = (matrix) => matrix.counts.flat().map(String);
const headline = (page) => page.locator(".compare h3");

const choose = async (page, name) => chooseFile(page, name, await sample(name));

test("two models are compared without a question, and lead to groups, cells and their rows", async ({ page, open }) => {
  await open();
  await expect(page.getByRole("tab", { name: "Rows" })).toHaveCount(0);
  await choose(page, "tickets.csv");
  await expect(headline(page)).toHaveText("pred_large is more accurate than pred_small, by more than chance would explain.");
  await expect(page.locator(".dot-table tbody tr").first()).toContainText("77.7%86.7%+9.0 (+5.7 to +12.2)");
  await press(page, "+16");
  await expect(counts(page)).toHaveText(shown(tickets.models.pred_large));
  await expect(page.locator(".rows")).toContainText("145 rows are account, and were predicted account.");
  expect(await page.locator(".rows tbody tr").count()).toBeLessThan(25);
  await cell(page, 1, 3).click();
  const { bytes } = await download(page, () => press(page, "Save as CSV"));
  const wanted = `${await sample("tickets.csv")}`.split(/\r?\n/).map((line, index) => `${index ? index + 1 : "row"},${line}`).filter((line, index) => index === 0 || /,billing,\w+,refund$/.test(line));
  expect(`${bytes}`.trim().split("\n")).toEqual(wanted);

  await page.getByLabel("Showing the model").selectOption("pred_small");
  await openTab(page, "Compare");
  await press(page, "Groups of: language");
  await expect(page.locator(".ranking tbody th")).toHaveText(["de", "en", "es"]);
  await press(page.locator(".ranking"), "de");
  await expect(counts(page)).toHaveText(shown(tickets["pred_small by language"].de));
  await page.reload();
  await expect(headline(page)).toContainText("less accurate for de (pred_small) than for en (pred_small)");
  await press(page, "Export the comparison");
  expect(`${(await download(page, () => press(page, "Download"))).bytes}`).toContain("0.0382989914");
});

test("a kept matrix is compared with an edit, and classes merge in both", async ({ page, open }) => {
  await open("example=colours");
  await fromMenu(page, "More for the matrix", "Keep this one to compare");
  await cell(page, 1, 1).click();
  await page.keyboard.type("30\n");
  await expect(page.locator(".compare")).toContainText("treated as independent");
  await cell(page, 2, 0).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("Blue\n");
  await press(page, "Merge them");
  await expect(counts(page)).toHaveText(["20", "0", "7", "36"]);
  await page.getByLabel("Showing the matrix").selectOption("Kept 1");
  await expect(counts(page)).toHaveText(["20", "0", "7", "13"]);
  await fromMenu(page, /Insert, move.*Red/, "Merge into");
  await expect(counts(page)).toHaveText(["40"]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(counts(page)).toHaveText(["20", "0", "7", "13"]);
});

test("several labels to a row get a table each, and can be counted as combinations", async ({ page, open }) => {
  await open();
  await paste(page, `${await sample("tags.csv")}`);
  await expect(page.locator(".compare")).toContainText("25 of the 60 rows (41.7%)");
  await press(page.locator(".by-label"), "travel");
  await expect(counts(page)).toHaveText(["21", "3", "11", "25"]);
  await press(page, "Count each combination as one class");
  await expect(page.locator(".notice")).toContainText("is counted as one class");
});


test("the rows that only one of two models gets right are listed, under their numbers in the file", async ({ page, open }) => {
  await open();
  await paste(page, "y_true,pred_a,pred_b\ncat,cat,cat\ncat,cat,dog\ndog,cat,dog\n\ndog,dog,cat\ndog,cat,cat");
  await press(page, /^List the 2 rows that only .?pred_a/);
  await expect(page.locator(".rows tbody th")).toHaveText(["3", "6"]);
  await page.getByLabel("Which rows").selectOption({ index: 2 });
  await expect(page.locator(".rows tbody th")).toHaveText(["4"]);
  expect(`${(await download(page, () => press(page, "Save as CSV"))).bytes}`.trim()).toBe("row,y_true,pred_a,pred_b\n4,dog,cat,dog");
});

test("a kept matrix can be named, and keeps its name in the link", async ({ page, open }) => {
  await open("class=a&class=b&counts=8,2;1,9&others=matrices:|7,3;2,8:kept:Kept+1|::Current&view=compare");
  const box = page.getByLabel("Name of kept matrix 1");
  await box.fill("Current");
  await expect(page.getByRole("alert")).toContainText("a name that no other has");
  await box.fill("<b>Old|model");
  await box.press("Enter");
  await expect(page.locator(".compare h3")).toContainText("<b>Old|model");
  await expect(page).toHaveURL(/Old/);
  await page.reload();
  await expect(box).toHaveValue("<b>Old|model");
});
