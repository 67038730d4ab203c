// Threshold and ROC, folds, and a typed prevalence.

import { counts, download, expect, paste, press, test } from "./fixtures.mjs";

const TEN = "class,score\nIll,0.9\nIll,0.8\nHealthy,0.7\nIll,0.6\nHealthy,0.55\nHealthy,0.4\nHealthy,0.35\nIll,0.3\nHealthy,0.2\nHealthy,0.1";
const lines = (count, header, line) => [header, ...Array.from({ length: count }, (_, index) => line(index))].join("\n");
const outcomes = (page) => page.locator(".at-threshold .small-matrix span b");
const chosenRow = (page) => page.locator(".steps-scroller [aria-pressed=true]");

async function showCurve(page, text) {
  await paste(page, text);
  await press(page, "See the curve");
  await expect(page.locator(".score-plot")).toBeInViewport({ ratio: 1 });
}

for (const [width, height, link, parts] of [
  [1280, 720, "", [".error-costs", ".curve-axes", ".curve .formula", ".steps-scroller"]],
  [1920, 1080, "present=1", [".error-costs", ".curve-axes", ".curve .formula"]],
  [390, 740, "", [".curve-axes"]],
]) {
  test(`the scores and the curve are in one window of ${width} × ${height}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    await open(link);
    await showCurve(page, TEN);
    for (const part of parts) await expect(page.locator(part), part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("a row, the point on the curve and a cost each move the others", async ({ page, open }) => {
  await open();
  await showCurve(page, TEN);
  await press(page.locator(".steps-scroller"), "0.8");
  await expect(outcomes(page)).toHaveText(["6", "0", "2", "2"]);
  await expect(page.locator(".steps-table")).toContainText("the curve goes up by 1/4");
  const plot = await page.locator(".curve-plot").boundingBox();
  await page.locator(".grip").hover();
  await page.mouse.down();
  await page.mouse.move(plot.x + plot.width / 2, plot.y + plot.height / 4, { steps: 5 });
  await page.mouse.up();
  await expect(chosenRow(page)).toHaveText("0.4");
  await expect(counts(page)).toHaveText(["3", "3", "1", "3"]);
  const marked = () => page.locator(".cheapest").evaluate((mark) => mark.offsetLeft);
  const before = await marked();
  await page.getByLabel("A false positive costs").fill("10");
  await expect(page.locator(".readout .cost b")).toHaveText("35");
  expect(await marked()).toBeGreaterThan(before);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/costs=0,10;5,0/);
});

test("a long list of steps is windowed, follows the threshold, and is saved whole", async ({ page, open }) => {
  await open();
  await showCurve(page, lines(5000, "label,score", (index) => `${index % 3 ? 0 : 1},${((index + 0.5) / 5000).toFixed(4)}`));
  await expect(page.locator(".steps-scroller tbody tr")).toHaveCount(10);
  await page.getByLabel("Exact threshold").fill("0.25");
  await expect(chosenRow(page)).toHaveText("0.2501");
  await page.locator(".steps-scroller").evaluate((scroller) => scroller.scrollTo(0, 1e9));
  await expect(page.locator(".steps-scroller tbody th").last()).toHaveText("0.0001");
  const saved = (await download(page, () => press(page, "Save CSV"))).bytes.toString().trim().split("\n");
  expect([saved.length, saved.at(-1)]).toEqual([5001, "0.0001,1667,3333,1,1,0.3334"]);
});

test("two scored models are tested against each other, and their names stay text in the figure", async ({ page, open }) => {
  await open();
  await showCurve(page, lines(60, "y_true,prob_<b>,prob_forest", (index) => `${index % 2},0.${2 + (index % 2) * 2 + (index % 5)}1,0.${1 + (index % 2) * 4 + (index % 3) * 2}2`));
  await expect(page.locator(".rivals")).toContainText(/The AUC of prob_forest minus that of prob_<b> is 0\.\d+ \(95% interval.*DeLong/);
  const figure = (await download(page, () => press(page, "Save SVG"))).bytes.toString();
  expect(figure).toMatch(/AUC = 0\.\d+: prob_&lt;b&gt;[^]*AUC = 0\.\d+: prob_forest/);
  await press(page.locator(".rivals"), "prob_forest");
  await expect(counts(page)).toHaveText(["20", "10", "0", "30"]);
});

test("scores for three classes give a curve for each", async ({ page, open }) => {
  await open();
  await showCurve(page, "label,p_cat,p_dog,p_fox\ncat,.7,.2,.1\ncat,.3,.5,.2\ndog,.4,.4,.2\ndog,.1,.8,.1\nfox,.2,.2,.6\nfox,.1,.3,.6");
  await expect(page.locator(".rivals td b")).toHaveText(["0.875", "0.875", "1.000"]);
  await expect(page.locator(".rivals")).toContainText("macro average: 0.917");
  await press(page.locator(".rivals"), "fox");
  await expect(outcomes(page)).toHaveText(["2", "0", "0", "4"]);
});

test("folds are summed by the user's word, and the write-up follows", async ({ page, open }) => {
  await open();
  await paste(page, "[[8 2]\n [1 9]]\n[[9 1]\n [3 7]]\n[[10 0]\n [1 9]]");
  await press(page, "These are folds or repeated runs");
  await expect(counts(page)).toHaveText(["27", "3", "5", "25"]);
  await expect(page.locator(".folds tr", { hasText: "Accuracy" })).toContainText("86.7%7.6%80.0% to 95.0%");
  await page.waitForURL(/others=folds/);
  await page.reload();
  await press(page, "Export");
  await page.getByRole("dialog").getByRole("combobox").first().selectOption({ index: 3 });
  await expect(page.locator(".write-up")).toContainText("Accuracy: mean 86.7%, standard deviation 7.6%");
});

test("What if takes one in a million", async ({ page, open }) => {
  await open("view=whatif");
  await page.getByLabel("Exact prevalence").pressSequentially("1 in 1,000,000");
  await expect(page.locator(".rates b").first()).toHaveText("0.001%");
  await expect(page.locator(".crowd h3")).toContainText("Of 10,000,000 samples, about 10");
  await expect(page).toHaveURL(/prevalence=0\.000001/);
});
