import { COLOURS, cell, expect, expectCursorAt, fromMenu, paste, press, test, values } from "./fixtures.mjs";
import { largeMatrix } from "./site.mjs";

test("a pasted matrix is explained, and typing moves every figure", async ({ page, open }) => {
  await open();
  await paste(page, COLOURS);
  await expect(values(page)).toHaveText(["75.6%", "66.7%", "75.0%"]);
  await expect(page.getByRole("table", { name: "By class" })).toContainText(/74\.1%100%.*77\.8%70\.0%.*75\.0%30\.0%.*75\.6%66\.7%/);
  await expect(page.locator(".findings")).toContainText(/Class 2 is mostly missed.*Class 0 is over-predicted/);
  await expect(page.locator(".notice")).toContainText("assumed");
  await cell(page, 0, 0).click();
  await page.keyboard.type("7");
  await expect(values(page)).toHaveText(["67.6%", "66.7%", "63.0%"]);
  await expect(page.locator(".explanation .working")).toContainText("100% + 70.0% + 30.0%");
  await expect(page.locator(".sheet input")).toHaveCount(1);
});

test("the keys are a spreadsheet's, and a slow machine loses none", async ({ page, open }) => {
  await open();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await cell(page, 0, 0).click();
  for (const key of ["1", "Tab", "2", "Tab", "3", "ArrowRight", "4", "0", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".cell bdi")).toHaveText(["1", "2", "3", "40"]);
  for (const key of ["9", "Escape", "ArrowUp", "Delete"]) await page.keyboard.press(key);
  await expect(page.locator(".cell bdi")).toHaveText(["1", "0", "3", "40"]);
  await expectCursorAt(page, 0, 1);
  await expect(cell(page, 0, 1)).toHaveAccessibleName("0 FN · false negative: actual Plant, predicted Non-vegetated");
  for (const key of ["Control+z", "Control+z", "Control+z", "Control+Shift+z"]) await page.keyboard.press(key);
  await expect(page.locator(".cell bdi")).toHaveText(["1", "2", "3", "38"]);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Work backwards" })).toBeFocused();
});

test("a wrong entry stays in its cell, and the results keep the last good value", async ({ page, open }) => {
  await open();
  await cell(page, 0, 1).click();
  await page.keyboard.type("-5");
  await cell(page, 1, 1).click();
  await expect(cell(page, 0, 1)).toContainText("-5");
  await expect(page.getByRole("alert")).toContainText("negative");
  await expect(values(page)).toHaveText(["88.9%", "66.7%", "84.4%"]);
  await page.getByRole("rowheader", { name: "Actual Non-vegetated" }).click();
  await page.keyboard.type("Plant");
  await expect(page.getByRole("alert")).toContainText("already a class");
  await page.keyboard.type("s\n");
  await expect(page.getByRole("columnheader", { name: "Predicted Plants" })).toBeVisible();
});

test("classes are added, removed, swapped, chosen and cleared", async ({ page, open }) => {
  await open("example=colours");
  await page.getByRole("button", { name: "Yellow", exact: true }).click();
  await expect(values(page)).toHaveText(["75.0%", "30.0%", "75.0%"]);
  await fromMenu(page, "Rows are: actual", "My rows are really “predicted”");
  await expect(values(page)).toHaveText(["30.0%", "75.0%", "75.0%"]);
  await fromMenu(page, "Insert, move or remove Red", "Remove Red");
  await expect(page.locator(".cell bdi")).toHaveText(["7", "1", "2", "3"]);
  await press(page, "Add class");
  await page.getByLabel("Results for").selectOption({ label: "Class 2" });
  await expect(page.locator(".card").first()).toContainText("Class 2 was never predicted");
  await fromMenu(page, "More for the matrix", "Set all counts to 0");
  await expect(values(page)).toHaveText(["undefined", "undefined", "undefined"]);
  await fromMenu(page, "New", "Rare illness");
  await expect(page.locator(".card").last()).toContainText("no better than always Well");
  await expect(page.locator(".picture")).toContainText("Each dot stands for 5");
});

test("one number pasted into a cell is an edit, and one line in a name is a name", async ({ page, open }) => {
  await open();
  await cell(page, 1, 1).click();
  await paste(page, "1,038\n");
  await page.getByRole("columnheader", { name: "Predicted Plant" }).click();
  await paste(page, "Shrub, low");
  await page.keyboard.press("Enter");
  await expect(cell(page, 1, 1)).toContainText("1,038");
  await expect(page.locator(".card").first()).toContainText("Precision of Shrub, low");
});

test("a thousand classes keep few cells in the page, and the editor survives a scroll", async ({ page, open }) => {
  await open();
  await paste(page, largeMatrix(1000));
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "1002", { timeout: 30_000 });
  await cell(page, 0, 0).click();
  await page.keyboard.press("Control+End");
  await expect(cell(page, 999, 999)).toBeInViewport();
  await page.keyboard.type("1");
  await page.locator(".sheet-scroller").evaluate((scroller) => scroller.scrollTo(9000, 9000));
  await expect(cell(page, 325, 305)).toBeAttached();
  await page.keyboard.type("2\n");
  await expect(cell(page, 999, 999)).toHaveText("12");
  expect(await page.getByRole("gridcell").count()).toBeLessThan(400);
  expect(await page.locator(".by-class tr").count()).toBeLessThan(20);
});

test("a cell says in words what it holds", async ({ page, open }) => {
  await open("example=colours");
  await cell(page, 1, 2).hover();
  await expect(page.locator(".cell-note")).toContainText("1 sample really is Blue and was predicted Yellow: wrong. For Red it is still a true negative");
});

test("typing moves neither the grid, nor the cards, nor their explanation", async ({ page, open }) => {
  await open();
  const places = () => page.locator(".cards, .sheet, .explanation").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().top));
  await cell(page, 0, 1).click();
  const before = await places();
  for (const digit of "60999") {
    await page.keyboard.press(digit);
    expect(await places()).toEqual(before);
  }
  await expect(page.locator(".findings")).toContainText("61,015");
  expect(await places()).toEqual(before);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap opens the numeric keyboard", async ({ page, open }) => {
    await open();
    await cell(page, 1, 0).tap();
    await expect(page.locator("input:focus")).toHaveAttribute("inputmode", "decimal");
    await page.keyboard.insertText("16");
    await expect(values(page).first()).toHaveText("50.0%");
  });
});

test("each key of an entry reaches every cell that depends on it", async ({ page, open }) => {
  for (const cells of ["counts", "actual", "predicted", "total"]) {
    const others = () => page.locator(".sheet [aria-colindex]:not(.cursor)").evaluateAll((all) => all.map((it) => it.outerHTML));
    await open(`counts=5,1,2;3,6,1;2,2,7&cells=${cells}`);
    await cell(page, 1, 1).click();
    await page.keyboard.type("123");
    const typing = await others();
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowUp");
    await expectCursorAt(page, 1, 1);
    const bare = (cells) => cells.map((html) => html.match(/aria-label="[^"]*"|style="[^"]*"/g).sort());
    expect(bare(typing), cells).toEqual(bare(await others()));
  }
});
