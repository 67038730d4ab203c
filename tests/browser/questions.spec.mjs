// What the page, the API and the element do with a text that the reader is not sure of.

import { readFileSync } from "node:fs";
import { PLANTS, counts, expect, openTab, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const input = (name) => readFileSync(`${root}tests/inputs/${name}`, "utf8");
const readings = (scope) => scope.locator("button.reading");
const role = (page, column, label) => page.locator(".column-roles").getByLabel(column, { exact: true }).selectOption({ label });
const WEIGHT = input("feature-called-count.csv");

for (const [name, { must, classes, counts: right, also = [] }] of Object.entries(JSON.parse(input("expected.json")))) {
  test(`${name} is ${{ read: "shown at once", ask: "shown after one press at most", refuse: "refused" }[must]}`, async ({ page, open }) => {
    await open();
    const isRight = (reading) => {
      const order = (classes ?? reading.classes).map((name) => reading.classes.indexOf(name));
      const found = JSON.stringify(order.map((row) => order.map((column) => reading.counts[row]?.[column])));
      return [right, ...also].some((counts) => JSON.stringify(counts) === found);
    };
    const offered = await page.evaluate((text) => {
      try {
        return { shown: Unconfuse.read(text) };
      } catch ({ readings }) {
        return { readings };
      }
    }, input(name));
    await paste(page, input(name));
    if (must === "refuse") {
      await expect(page.getByRole("alert")).toContainText(/Your matrix is unchanged|Enter the counts first/);
      return expect(values(page)).toHaveText(PLANTS);
    }
    if (must === "ask" && offered.readings) {
      await expect(readings(page).first()).toBeVisible();
      await expect(values(page)).toHaveText(PLANTS);
      await readings(page).filter({ hasText: offered.readings.find(isRight).label }).first().click();
    }
    const expected = offered.shown ?? offered.readings.find(isRight);
    expect(isRight(expected)).toBe(true);
    const correct = expected.counts.reduce((sum, row, place) => sum + row[place], 0);
    const total = expected.counts.flat().reduce((sum, count) => sum + count);
    await expect(page.locator(".notice")).toContainText(`${total.toLocaleString("en")} samples`);
    expect(parseFloat(await values(page).last().textContent())).toBeCloseTo((100 * correct) / total, 0);
  });
}

test("a question is answered by keyboard, can be asked again, and is one undo step", async ({ page, open }) => {
  await open();
  await paste(page, WEIGHT);
  await expect(page.getByRole("heading", { name: /how many samples each row stands for/ })).toBeFocused();
  await expect(page.locator(".ask")).toContainText("Your matrix stays as it is until you choose.");
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(counts(page)).toHaveText(["9", "3", "4", "8"]);
  await expect(page.locator(".notice")).toContainText("Each row is one sample.");
  await press(page, "Change");
  await expect(readings(page)).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(counts(page)).toHaveText(["9", "3", "4", "8"]);
  await press(page, "Undo");
  await expect(values(page)).toHaveText(PLANTS);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("a question fits the screen, and takes one tap", async ({ page, open }) => {
    await open();
    await paste(page, input("pandas-columns-json.json"));
    await expect(readings(page).first()).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await readings(page).last().tap();
    await expect(values(page).first()).toHaveText("70.8%");
  });
});

test("columns get their roles from the question and from How it was read", async ({ page, open }) => {
  await open();
  await paste(page, `a,b,c\n${"1,1,0\n0,0,0\n1,0,1\n0,1,0\n1,1,1\n".repeat(4)}`);
  await expect(page.getByRole("button", { name: "Use these" })).toBeDisabled();
  await role(page, "a", "Actual");
  await role(page, "b", "Predicted");
  await role(page, "c", "Predicted");
  await expect(page.locator(".preview-row")).toContainText("one of 2 matrices");
  await press(page, "Use these");
  await expect(counts(page)).toHaveText(["4", "4", "4", "8"]);
  await expect(page.getByRole("tab", { name: "Compare" })).toBeVisible();
  await press(page, "How it was read");
  await press(page, "Say what each column is");
  await role(page, "b", "Model, split or epoch");
  await press(page, "Use these");
  await expect(page.locator(".notice")).toContainText("2 separate results");
  await openTab(page, "Compare");
  await expect(page.getByRole("tabpanel")).toContainText("b = 1");
});

test("the numbers of a worded problem are given their roles, and go on to Work backwards", async ({ page, open }) => {
  await open();
  await paste(page, "A search returns 8 relevant pages and 10 others. There are 20 relevant pages in all. What is its recall?");
  for (const [number, label] of [["8", "TP"], ["10", "FP"], ["20", "Actual positives"]]) await page.getByLabel(`What is ${number}?`).selectOption({ label });
  await expect(page.locator(".preview-row")).toContainText("FN = 12, Precision = 44.4%, Recall = 40");
  await press(page, "Show the steps");
  await expect(page.locator(".answer-panel")).toContainText("20 − 8");
});

test("a refusal of a text with numbers offers to say what they are", async ({ page, open }) => {
  await open();
  await paste(page, input("ragged-list.txt"));
  await press(page, "Say what each number is");
  await expect(page.locator(".number")).toHaveCount(8);
});

test("an element asks about its own text, and has no matrix until it is answered", async ({ page, open }) => {
  await open();
  await page.evaluate((text) => {
    const element = Object.assign(document.createElement("confusion-matrix"), { textContent: text });
    element.setAttribute("readonly", "");
    element.addEventListener("change", () => (element.dataset.changed = "yes"));
    document.body.prepend(element);
  }, WEIGHT);
  const element = page.locator("confusion-matrix");
  await expect(readings(element)).toHaveCount(2);
  expect(await element.evaluate(({ matrix, report }) => [matrix, report])).toEqual([null, null]);
  await readings(element).first().click();
  await expect(element).toHaveAttribute("data-changed", "yes");
  expect(await element.evaluate(({ matrix }) => matrix.counts)).toEqual([[9, 3], [4, 8]]);
});

test("a value that the cells cannot give is not shown, and is null", async ({ page, open }) => {
  await open();
  await paste(page, "0.9 0.1\n0.2 0.8");
  await expect(values(page)).toHaveText(["not known", "80.0%", "not known"]);
  await expect(page.locator(".card").first()).toContainText("It needs the number of samples in each actual class");
  const { value, reason } = await page.evaluate(() => Unconfuse.analyze(Unconfuse.read("TP=8 FP=1 FN=2")).overall.accuracy);
  expect([value, reason]).toEqual([null, expect.stringContaining("true negatives")]);
});
