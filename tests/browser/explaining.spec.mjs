// The first screen, the explanations and the costs.

import { COLOURS, cell, counts, expect, fromMenu, named, openTab, paste, press, test, values } from "./fixtures.mjs";
import { largeMatrix } from "./site.mjs";

const CLINIC = named(["ill", "well"], "45,15;5,135");
const explanation = (page) => page.locator(".explanation");
const cost = (page, actual, predicted) => page.getByLabel(`Cost: actual ${actual}, predicted ${predicted}`);

test("the matrix is on the left and its results on the right, all in one window", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open();
  for (const text of [null, COLOURS, largeMatrix(10)]) {
    if (text) await paste(page, text);
    await expect(counts(page)).toHaveCount(text ? text.split("\n").length ** 2 : 4);
    for (const part of [".matrix", ".cards", ".explanation"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    const [matrix, cards] = await Promise.all([".matrix", ".cards"].map((part) => page.locator(part).boundingBox()));
    expect(matrix.x + matrix.width).toBeLessThan(cards.x);
  }
});

test("an embed of 900 px is at most 520 px tall", async ({ page, site }) => {
  await page.goto(site.page(`${site.script}<div style="width:900px"><confusion-matrix></confusion-matrix><confusion-matrix>${COLOURS}</confusion-matrix></div>`));
  await expect(explanation(page)).toHaveCount(2);
  for (const element of await page.locator("confusion-matrix").all()) expect((await element.boundingBox()).height).toBeLessThanOrEqual(520);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("the grid, the cards and the start of the explanation are in view, with no word of keys", async ({ page, open }) => {
    await open();
    for (const part of [".sheet", ".cards", ".explanation h2"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await expect(cell(page, 0, 1)).toContainText("false negative");
    await page.getByRole("rowheader", { name: "Actual Plant" }).tap();
    expect(await page.locator(".cell-note").innerText()).toMatch(/^Plant: tap to rename[^+]*$/);
  });
});

test("three classes open on their average, and any value in the table leads to its explanation", async ({ page, open }) => {
  await open();
  await paste(page, COLOURS);
  await expect(page.getByLabel("Results for").locator(":checked")).toHaveText("all classes (macro average)");
  await expect(explanation(page)).toContainText(/20 of 20.*7 of 10.*3 of 10.*100% \+ 70\.0% \+ 30\.0%.*because of Class 0/);
  await expect(page.locator(".outline")).toHaveCount(3);
  await press(page.locator(".by-class"), "42.9%");
  await expect(explanation(page)).toContainText(/F1.*2 × 3 \+ 1 \+ 7/);
  await expect(explanation(page).locator("h2")).toBeFocused();
  await expect(page.locator(".legend")).toContainText("error between other classes");
  await page.getByLabel("Results for").selectOption({ label: "all classes (weighted average)" });
  await page.waitForURL(/average=weighted/);
  await page.reload();
  await expect(values(page)).toHaveText(["75.2%", "75.0%", "75.0%"]);
});

test("kappa shows the table that chance would give, and its working is copied", async ({ page, open }) => {
  await open(`${CLINIC}&vocabulary=map&metric=kappa`);
  await expect(page.locator(".two-tables .small-matrix").last().locator("span")).toHaveText(["15", "45", "35", "105"]);
  await press(page, "Copy the working");
  await press(page, "Copy as text");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("(60 × 50 + 140 × 150) / (200 × 200) = 0.6");
  await press(page, "Copy as LaTeX");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("\\frac{0.9 - 0.6}{1 - 0.6} = 0.750");
});

test("costs are typed, a bad one changes nothing, and Compare names the cheaper matrix", async ({ page, open }) => {
  await open(CLINIC);
  await fromMenu(page, "More for the matrix", "Give each cell a cost");
  await expect(values(page).last()).toHaveText("not known");
  await cost(page, "ill", "well").fill("10");
  await expect(explanation(page)).toContainText(/= 155.*Always predicting ill.*= 140.*costs at least as much/);
  await cost(page, "well", "ill").fill("2x?");
  await expect(cost(page, "well", "ill")).toHaveAttribute("aria-invalid", "true");
  await expect(values(page).last()).toHaveText("155");
  await openTab(page, "Compare");
  await press(page, "Keep this one to compare");
  await cell(page, 0, 1).click();
  await page.keyboard.type("5\n");
  await expect(page.locator(".cheaper")).toContainText("Current is cheaper than Kept 1");
  await page.waitForURL(/costs=0,10;1,0/);
});

test("pasted costs are offered, and leave the counts", async ({ page, open }) => {
  await open(CLINIC);
  await paste(page, "-1\t100\n1\t0");
  await press(page, /its rows are predicted/);
  await expect(counts(page)).toHaveText(["45", "15", "5", "135"]);
  await expect(values(page).last()).toHaveText("470");
  await cost(page, "ill", "ill").focus();
  await paste(page, "0 2\n2 0");
  await press(page, /Use these costs/);
  await expect(values(page).last()).toHaveText("40");
  const report = await page.evaluate(() => Unconfuse.analyze({ classes: ["a", "b"], counts: [[45, 15], [5, 135]] }, { costs: [[0, 2], [2, 0]] }));
  expect([report.cost.total.value, report.cost.perSample.value, report.overall.errorRate.value]).toEqual([40, 0.2, 0.1]);
});

test("a tab that is out of view waits for the typing, and catches up when it is scrolled to", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(CLINIC);
  await cell(page, 0, 0).click();
  await page.keyboard.type("985");
  await page.locator("footer").scrollIntoViewIfNeeded();
  await expect(page.locator(".charts")).toContainText("98.5%");
});

test("numbered classes keep their own numbers in the scatter plot", async ({ page, open }) => {
  await open(named([..."0123456789"], largeMatrix(10).replaceAll("\t", ",").replaceAll("\n", ";")));
  const labels = page.locator(".charts figure").nth(1).locator("text").filter({ hasText: /^\s*\d+\s*$/ });
  await expect(labels).toHaveText([..."0123456789"]);
});
