// Files that are no plain text.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { strToU8, unzipSync, zipSync } from "fflate";
import { PLANTS, POLICY, choose, counts, expect, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const sample = (name) => readFile(`${root}tests/rows/${name}`);
const file = (name) => readFile(`${root}tests/files/${name}`);
const TICKETS = JSON.parse(await sample("expected.json")).tickets.models.pred_small.counts.flat().map(String);

test("each kind of file gives its matrix or its cause, whatever it is called", async ({ page, open }) => {
  test.slow();
  await open();
  for (const [name, { counts: right, asks, refused }] of Object.entries(JSON.parse(await file("expected.json")))) {
    await press(page, "New");
    await press(page, "Empty 2×2");
    await choose(page, "results.txt", await file(name));
    if (refused) {
      await expect.soft(page.getByRole("alert"), name).toContainText(refused);
      await page.keyboard.press("Escape");
      continue;
    }
    await page.locator(".readings, .notice :text-matches('^Read ')").first().waitFor({ timeout: 5000 }).catch(() => {});
    if (asks && (await page.locator(".readings").count())) await page.locator("button.reading").first().click();
    // A table is shown the way round that its file has it.
    const shown = name.includes("predicted") ? right.map((_, row) => right.map((line) => line[row])) : right;
    await expect.soft(counts(page), name).toHaveText(shown.flat().map((count) => count.toLocaleString("en")));
    await page.keyboard.press("Escape");
  }
});

test("a hidden sheet is offered, and marked so", async ({ page, open }) => {
  await open();
  await choose(page, "a.xlsx", await file("hidden-sheet.xlsx"));
  await page.getByLabel("From the sheet").selectOption({ label: "old (hidden)" });
  await expect(counts(page)).toHaveText(["500", "400", "300", "600"]);
});

test("a file is decoded in a worker, which Cancel ends", async ({ page, open }) => {
  await open();
  const rows = Object.fromEntries(Array.from({ length: 100_000 }, (_, row) => [row + 1, row ? { A: row % 3, B: row % 7 % 3, C: row } : { A: "y_true", B: "y_pred", C: "id" }]));
  const started = page.waitForEvent("worker");
  // This worker never answers, so that it cannot be done before the press.
  await page.route("**/unconfuse.xlsx.js?*", async (route) => route.fulfill({ body: `${await (await route.fetch()).text()};onmessage = () => {};`, contentType: "text/javascript" }));
  await choose(page, "long.xlsx", zipSync(await workbook(rows)));
  const closed = (await started).waitForEvent("close");
  await expect(page.getByRole("dialog").getByRole("progressbar")).toBeVisible();
  await press(page.getByRole("dialog"), "Cancel");
  await closed;
  await expect(values(page)).toHaveText(PLANTS);
});

test("a file opens where no worker can start: on a disk, and in a sandbox", async ({ page, site }) => {
  await page.goto(pathToFileURL(`${root}dist/index.html`).href);
  await choose(page, "a.xlsx", await sample("tickets.xlsx"));
  await expect(counts(page)).toHaveText(TICKETS);
  await page.goto(site.page(`<iframe sandbox="allow-scripts" src="${site.app}" width="1000" height="700"></iframe>`));
  await choose(page.frameLocator("iframe"), "a.parquet", await sample("tickets.parquet"));
  await expect(counts(page.frameLocator("iframe"))).toHaveText(TICKETS);
});

/** The sample workbook, with other cells on its sheets. */
async function workbook(...sheets) {
  const files = unzipSync(await sample("tickets.xlsx"));
  const written = (value, place) => (typeof value === "number" ? `<c r="${place}"><v>${value}</v></c>` : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`);
  sheets.forEach((rows, sheet) => {
    const row = ([number, cells]) => `<row r="${number}">${Object.entries(cells).map(([column, value]) => written(value, column + number)).join("")}</row>`;
    files[`xl/worksheets/sheet${sheet + 1}.xml`] = strToU8(`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>${Object.entries(rows).map(row).join("")}</sheetData></worksheet>`);
  });
  return files;
}

for (const name of ["tickets.xlsx", "tickets.parquet"]) {
  test(`${name} reads as the CSV does, under the documented policy, and its reader comes only then`, async ({ page, site }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/\.(xlsx|parquet)\.js$/) ?? [])));
    await page.goto(site.page(`<body>${site.script.replace("<script", "<script data-app")}`, { "content-security-policy": POLICY }));
    await expect(values(page)).toHaveText(PLANTS);
    expect(fetched).toEqual([]);
    await choose(page, name, await sample(name));
    await expect(counts(page)).toHaveText(TICKETS);
    await expect(page.locator(".compare h3")).toContainText("pred_large is more accurate");
  });
}

test("a matrix is found under a title on any sheet", async ({ page, open }) => {
  await open();
  const matrix = { 2: { B: "Results of the trial" }, 4: { B: "Actual / Predicted", C: "cat", D: "dog" }, 5: { B: "cat", C: 8.125, D: 2 }, 6: { B: "dog", C: 1, D: 9 } };
  await choose(page, "Trial.XLSX", zipSync(await workbook({ 1: { A: "Notes on the trial" } }, matrix)));
  await expect(counts(page)).toHaveText(["8.125", "2", "1", "9"]);
  await expect(page.getByLabel("From the sheet")).toHaveValue("1");
});

test("a file that cannot be read gets its cause, and the matrix stays", async ({ page, open }) => {
  await open();
  const [xlsx, parquet] = await Promise.all(["tickets.xlsx", "tickets.parquet"].map(sample));
  for (const [name, bytes, cause] of [
    ["cut.xlsx", xlsx.subarray(0, 9000), "damaged"],
    ["cut.parquet", parquet.subarray(0, 5000), "damaged"],
    ["locked.parquet", Buffer.from("PARE\x01\0\0\0\x04\0\0\0PARE"), "encrypted"],
    ["far.xlsx", zipSync(await workbook({ 1000000: { XFD: 1 } })), "20,000,000 cells"],
    ["packed.xlsx", zipSync({ ...(await workbook()), "xl/large.xml": new Uint8Array(257 << 20) }, { level: 1 }), "256 MB unpacked"],
  ]) {
    await choose(page, name, bytes);
    await expect(page.getByRole("alert"), name).toContainText(cause);
    await page.keyboard.press("Escape");
    await press(page, "Dismiss");
  }
  await page.reload();
  await page.route("**/unconfuse.xlsx.js?*", (route) => route.abort());
  await choose(page, "tickets.xlsx", xlsx);
  await expect(page.getByRole("alert")).toContainText("needs unconfuse.xlsx.js");
  await expect(values(page)).toHaveText(PLANTS);
});
