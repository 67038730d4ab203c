// The header, the three screens, and what leads from one part to another.

import { COLOURS, cell, counts, expect, expectCursorAt, fromMenu, named, paste, press, test, values } from "./fixtures.mjs";
import { largeMatrix } from "./site.mjs";

const CLINIC = named(["ill", "well"], "45,15;5,135");
const current = (page) => page.locator("[aria-current=page]");

test("Back and Forward turn between the screens, and lose no edit", async ({ page, open }) => {
  await open(CLINIC);
  await press(page, "Learn");
  await expect(page.locator(".dock")).toContainText("Step 1 of 8");
  await expect(page.locator(".tabs, .findings")).toHaveCount(0);
  await press(page, "Practise");
  await expect(page.locator(".practice")).toBeInViewport();
  await expect(page.locator(".sheet, .cards")).toHaveCount(0);
  await press(page, "Calculate");
  await cell(page, 0, 0).click();
  await page.keyboard.type("7\n");
  for (const [step, screen] of [[-1, "Practise"], [-1, "Learn"], [-1, "Calculate"], [1, "Learn"], [2, "Calculate"]]) {
    await page.evaluate((step) => history.go(step), step);
    await expect(current(page)).toHaveText(screen);
    if (screen === "Calculate") await expect(counts(page)).toHaveText(["7", "15", "5", "135"]);
  }
  await press(page, "Learn");
  await paste(page, COLOURS);
  await expect(values(page)).toHaveText(["75.6%", "66.7%", "75.0%"]);
});

test("a link opens with its view in sight, and an embed still has the lesson and practice as tabs", async ({ page, open, site }) => {
  await open("view=threshold");
  await expect(page.locator(".score-plot")).toBeInViewport({ ratio: 1 });
  await open(CLINIC);
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Charts");
  await expect(page.locator(".cards")).toBeInViewport();
  expect(await page.locator(".parts").innerText()).not.toMatch(/pixel|producer|user’s/i);
  await page.goto(site.page(`${site.script}<confusion-matrix show="cards,tabs"></confusion-matrix>`));
  await page.getByRole("tab", { name: "Lesson" }).click();
  await press(page, "Start the lesson");
  await press(page, "Leave the lesson");
  await expect(page.getByRole("tab", { name: "Lesson" })).toBeFocused();
});

test("New gives an empty table to type straight into", async ({ page, open }) => {
  await open();
  await press(page, "New");
  await press(page, "Empty 2×2");
  await expectCursorAt(page, 0, 0);
  for (const key of ["9", "Tab", "1", "Tab", "3", "Tab", "7", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".card").first()).toContainText("Precision of Positive75.0%");
  await press(page, "New");
  await page.getByLabel("Empty matrix").fill("5");
  await page.keyboard.press("Enter");
  await expect(counts(page)).toHaveCount(25);
  await expectCursorAt(page, 0, 0);
});

test("a table keeps its layout, and turning it changes no value", async ({ page, open }) => {
  await open();
  await paste(page, "Predicted\\Actual,ill,well\nill,45,5\nwell,15,135");
  await expect(counts(page)).toHaveText(["45", "5", "15", "135"]);
  await fromMenu(page, /^Rows are/, /in the rows/);
  await expect(counts(page)).toHaveText(["45", "15", "5", "135"]);
  await expect(values(page)).toHaveText(["90.0%", "75.0%", "90.0%"]);
});

test("a class is inserted, moved and removed from its header, also by keyboard", async ({ page, open }) => {
  await open("example=colours");
  const names = page.locator(".counts .name");
  await press(page, "Insert, move or remove Blue");
  await press(page, "Insert a class before");
  await expect(names).toHaveText(["Red", "Class 3", "Blue", "Yellow"]);
  await cell(page, 3, 0).click();
  for (const key of ["ArrowLeft", "Alt+ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(names).toHaveText(["Red", "Class 3", "Yellow", "Blue"]);
  await expectCursorAt(page, 2, -1);
  await press(page, "Insert, move or remove Red");
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("cards are chosen, and medicine brings its four", async ({ page, open }) => {
  await open(CLINIC);
  await press(page, /F1, kappa|^\+ More/);
  await page.getByLabel("F1", { exact: true }).check();
  await page.keyboard.press("Escape");
  await expect(page.locator(".explanation")).toContainText(/45 found, counted twice.*2 × 45 \+ 5 \+ 15/);
  await expect(page.locator(".outline")).toHaveCount(2);
  await press(page, "Settings");
  await page.getByLabel("Vocabulary").selectOption({ label: "Medical test" });
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Vocabulary")).toHaveCount(0);
  await expect(page.locator(".card .title b")).toHaveText(["Sensitivity", "Specificity", "PPV", "NPV"]);
  await expect(values(page)).toHaveText(["75.0%", "96.4%", "90.0%", "90.0%"]);
});

test("shares are given class sizes", async ({ page, open }) => {
  await open();
  await paste(page, "0.67 0.33\n0.05 0.95");
  await press(page, "Enter the class sizes");
  await page.keyboard.type("24\n");
  await expect(page.getByRole("alert")).toContainText("each of the 2 classes");
  await page.getByRole("dialog").getByLabel("Class 1").fill("40");
  await page.keyboard.press("Enter");
  await expect(counts(page)).toHaveText(["16", "8", "2", "38"]);
  await expect(page.locator(".notice")).toContainText("calculated from shares");
});

test("the dots are in proportion, errors are shaded, and Red is red", async ({ page, open }) => {
  await open();
  const [top, all] = await page.locator(".dots svg").evaluateAll((rows) => rows.map((row) => row.getBBox().width));
  expect(top / all).toBeCloseTo(16 / 24, 1);
  await open("example=colours&view=maps&positive=Blue");
  await expect(counts(page).locator("..")).toHaveText(["20 ✓", "0 FP", "0", "2 FN", "7 ✓ TP", "1 FN", "5", "2 FP", "3 ✓"]);
  await expect(page.locator(".map-key i").first()).toHaveCSS("background-color", "rgb(198, 40, 40)");
});

test("the bold name of the positive class keeps clear of its menu among many", async ({ page, open }) => {
  const names = [..."ABCDEFGHIJKL"].map((letter) => `Deciduous broadleaf forest type ${letter}`);
  await open(named(names, largeMatrix(12).replaceAll("\t", ",").replaceAll("\n", ";")) + `&positive=${names[0]}`);
  const [menu, name] = await Promise.all(["button", "bdi"].map((part) => page.locator(`.name.first.positive ${part}`).boundingBox()));
  expect(name.x).toBeGreaterThanOrEqual(menu.x + menu.width);
});

test("a finding and a class lead to their cells, clear of the strip", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await open("example=colours&view=statistics");
  await press(page, "Yellow predicted Red");
  await expectCursorAt(page, 2, 0);
  await expect(page.locator(".sheet .names")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".strip")).toHaveCount(0);
  await press(page, /Yellow is mostly missed/);
  await expectCursorAt(page, 2, 2);
  await expect(values(page).nth(1)).toHaveText("30.0%");
  await press(page.locator(".by-class"), "Blue");
  await expectCursorAt(page, 1, 1);
});

test("the class table starts at its top when it is sorted, and Tab goes through all of it", async ({ page, open }) => {
  await open();
  await paste(page, largeMatrix(30));
  const table = page.locator(".by-class");
  await expect(page.locator(".charts svg")).toHaveCount(3);
  await table.getByRole("button", { name: "Support" }).focus();
  for (let row = 0; row < 30; row++) {
    // Keys can come faster from here than rows are drawn.
    await expect(table.locator(`[data-place="${row}"]`)).toBeAttached();
    for (let stop = 0; stop < 5; stop++) await page.keyboard.press("Tab");
  }
  await expect(table.locator("tr:has(:focus) th")).toHaveText("Class 29");
  await press(table, "Class");
  await expect.poll(() => table.locator(".table-scroller").evaluate((scroller) => scroller.scrollTop)).toBe(0);
  await expect(table.locator("tbody th").first()).toHaveText("Class 0");
});

test("a title and a story are set in Share, and stay text", async ({ page, open }) => {
  await open(CLINIC);
  await press(page, "Share");
  await page.getByText("More options").click();
  await page.getByLabel("Title").pressSequentially("<b>Rapid test");
  await page.getByLabel("Story").fill("Two lines\nof it");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await open(link.split("#")[1]);
  await expect(page.locator(".caption > *")).toHaveText(["<b>Rapid test", "Two lines\nof it"]);
});
