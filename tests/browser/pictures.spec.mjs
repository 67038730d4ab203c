// `tests/pictures/draw.py` drew the plots. The tables are drawn by the browser.

import { readFileSync } from "node:fs";
import { PLANTS, POLICY, counts, expect, press, test, values } from "./fixtures.mjs";

const bytes = (file) => readFileSync(new URL(`../pictures/${file}`, import.meta.url));
const EXPECTED = JSON.parse(bytes("expected.json"));
const boxes = (page) => page.locator(".draft-sheet td input");
const numbers = (page) => boxes(page).evaluateAll((all) => all.map((box) => box.value));

async function choose(page, name, buffer = bytes(name), mimeType = "image/png") {
  await press(page, "Paste or open");
  await page.locator("input[type=file]").setInputFiles({ name, mimeType, buffer });
}

const readPicture = (page, picture) =>
  page.evaluate(async (list) => {
    await Unconfuse.ready;
    return Unconfuse.readPicture(new Blob([new Uint8Array(list)])).catch(({ code, message }) => ({ code, message }));
  }, [...picture]);

async function drawn(page, html) {
  const other = await page.context().newPage();
  await other.setContent(`<div style="display:inline-block;padding:12px">${html}</div>`);
  return other.locator("div").screenshot().finally(() => other.close());
}

test("readPicture reads plots in several fonts, colour maps, sizes and formats", async ({ page, open }) => {
  await open();
  for (const { file, refusal, classes, counts, orientation, caveats = [], doubts = [] } of EXPECTED) {
    const reading = await readPicture(page, bytes(file));
    // In the JPEG one blurred digit may be misread, as long as it is marked. It is then corrected as a user would.
    for (const { actual, predicted } of file.endsWith(".jpg") ? reading.doubts.splice(0, 1) : []) reading.counts[actual][predicted] = counts[actual][predicted];
    if (refusal) expect.soft(reading.message, file).toContain(refusal);
    else expect.soft({ ...reading, doubts: reading.doubts?.map((it) => [it.actual, it.predicted]) }, file).toMatchObject({ classes, counts, orientation, caveats, doubts });
  }
  expect(await readPicture(page, Buffer.from("no picture"))).toMatchObject({ code: "unreadable-file" });
});

test("tables and terminals go to the reader of texts, under the documented policy", async ({ page, site }) => {
  await page.goto(site.page(site.script, { "content-security-policy": POLICY }));
  const row = (cells) => `<tr>${cells.split("|").map((cell) => `<td style="border:1px solid #444;padding:5px 16px">${cell}`).join("")}`;
  const table = `<table style="border-collapse:collapse;font:16px serif">${["|Predicted cat|Predicted dog|Total", "Actual cat|111|7|118", "Actual dog|20|64|84", "Total|131|71|202"].map(row).join("")}</table>`;
  expect(await readPicture(page, await drawn(page, table))).toMatchObject({ classes: ["cat", "dog"], counts: [[111, 7], [20, 64]], orientation: "stated" });
  const terminal = '<pre style="margin:0;padding:9px;font:15px/1.3 monospace;color:#ddd;background:#123">Confusion matrix:\n[[50  3  0]\n [ 2 41 11]\n [ 0  6 38]]</pre>';
  expect(await readPicture(page, await drawn(page, terminal))).toMatchObject({ counts: [[50, 3, 0], [2, 41, 11], [0, 6, 38]], orientation: "assumed" });
  expect(await readPicture(page, await drawn(page, "<h1>A day at the sea</h1>"))).toMatchObject({ code: "no-matrix" });
});

test("a doubtful cell is marked and corrected, and the matrix is one undo step", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open();
  expect(requests.filter((address) => address.includes("unconfuse.picture"))).toEqual([]);
  await choose(page, "misprinted.png");
  await expect(page.locator(".doubtful input")).toHaveValue("83");
  await expect(page.locator(".picture-check")).toContainText("does not match the colour");
  await expect(page.locator(".cell-outline")).toBeVisible();
  await expect(values(page)).toHaveText(PLANTS);
  await page.locator(".doubtful input").fill("many");
  await press(page, "Use this matrix");
  await expect(boxes(page).nth(5)).toBeFocused();
  await boxes(page).nth(5).fill("33");
  await page.getByLabel("Name of the class in row 3").fill("<b>wolf");
  await press(page, "Use this matrix");
  await expect(counts(page)).toHaveText(["96", "7", "21", "12", "80", "33", "2", "45", "64"]);
  await expect(page.locator(".sheet .names")).toContainText("<b>wolf");
  await expect(page.locator(".picture-check")).toHaveCount(0);
  await press(page, "Undo");
  await expect(values(page)).toHaveText(PLANTS);
});

test("it asks about untitled axes and about a background class", async ({ page, open }) => {
  const use = page.getByRole("button", { name: "Use this matrix" });
  await open();
  await choose(page, "rounded.png");
  await expect(use).toBeDisabled();
  await page.getByLabel("The picture’s rows are").selectOption("Predicted");
  await use.click();
  await expect(counts(page)).toHaveText(["310", "11", "4", "160"]);
  await expect(page.locator(".notice")).toContainText("every value here is approximate");
  await choose(page, "detector.png");
  await expect(use).toBeDisabled();
  await page.getByLabel("The class “background”").selectOption({ index: 1 });
  await use.click();
  // 93 of the 105 that were predicted as helmets, and 93 of 98 real ones.
  await expect(values(page)).toHaveText(["88.6%", "94.9%", "not known"]);
});

test("one of two matrices is chosen by its button, or by a box", async ({ page, open }) => {
  const first = EXPECTED.find(({ file }) => file === "two-panels.png").counts.flat().map(String);
  await open();
  await choose(page, "two-panels.png");
  await press(page, "Matrix 2");
  await expect.poll(() => numbers(page)).toEqual(["70", "30", "20", "80"]);
  await boxes(page).first().fill("71");
  await press(page, "Draw a box");
  const { x, y, width, height } = await page.locator(".picture-check .frame").boundingBox();
  await page.mouse.move(x + 2, y + 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height - 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => numbers(page)).toEqual(first);
  await press(page, "Go back to the numbers that you were working on");
  await expect.poll(() => numbers(page)).toEqual(["71", "30", "20", "80"]);
});

test("a picture without numbers says so, and can be typed from once its size and axes are given", async ({ page, open }) => {
  await open();
  await page.evaluate((list) => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(list)], { type: "image/png" }) })]), [...bytes("no-numbers.png")]);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByRole("alert")).toContainText("no numbers");
  await expect(page.getByRole("button", { name: "Type the numbers" })).toBeDisabled();
  await page.getByLabel("The picture’s rows are").selectOption("Predicted");
  await press(page, "Type the numbers");
  for (const [place, count] of ["8", "2", "1", "9"].entries()) await boxes(page).nth(place).fill(count);
  await press(page, "Use this matrix");
  await expect(counts(page)).toHaveText(["8", "1", "2", "9"]);
});

test("a notebook whose matrix is a picture is read from it, and too large a picture is refused", async ({ page, open }) => {
  const outputs = [{ output_type: "display_data", data: { "image/png": `${bytes("three-blues.png").toString("base64")}\n`, "text/plain": ["<Figure size 400x320>"] } }];
  await open();
  await choose(page, "iris.ipynb", Buffer.from(JSON.stringify({ cells: [{ cell_type: "code", source: ["sns.heatmap(confusion_matrix(y, p))"], outputs }] })), "");
  await expect.poll(() => numbers(page)).toEqual(EXPECTED[1].counts.flat().map(String));
  await choose(page, "huge.png", Buffer.alloc(25_000_001));
  await expect(page.getByRole("alert").first()).toContainText("25 MB and 50 million pixels");
  await expect(boxes(page)).toHaveCount(9);
});
