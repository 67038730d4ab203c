import { readFile } from "node:fs/promises";
import { PLANTS, counts, expect, fromMenu, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const box = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const verdict = (scope) => scope.locator(".answer-panel [role=status]");
const expectToFollow = (scope, name, value) => expect(box(scope, name)).toHaveAttribute("placeholder", value);

async function give(scope, facts) {
  for (const [name, text] of Object.entries(facts)) await box(scope, name).pressSequentially(text);
}

test("a screening problem is solved as it is typed, and goes on to Calculate and back", async ({ page, open }) => {
  await open("vocabulary=medical");
  await fromMenu(page, "New", /Work backwards/);
  await give(page, { Total: "1,000", Prevalence: "2%", Sensitivity: "90" });
  await expectToFollow(page, "TP", "18");
  await expect(verdict(page)).toContainText("Give any one of these to find the table: FP, TN");
  await give(page, { Specificity: "95" });
  await expectToFollow(page, "PPV", "26.9%");
  await expect(page.locator(".tree b")).toHaveText(["1,000", "20", "980", "18", "2", "49", "931"]);
  await expect(page.getByRole("listitem").first()).toHaveText("2% of the 1,000 are ill: 20. The rest are well: 980.");
  await page.reload();
  await press(page, "Use this matrix");
  await expect(counts(page)).toHaveText(["18", "2", "49", "931"]);
  await press(page.locator(".notice"), "Undo");
  await expect(values(page)).toHaveText(PLANTS);
  await page.goBack();
  await expect(box(page, "Specificity")).toHaveValue("95%");
});

test("a bad fact is marked in its box, and a clash in those of its facts", async ({ page, open }) => {
  await open("view=backwards&facts=tp:30,fp:10,fn:5");
  await give(page, { Accuracy: "120%", TN: "-4" });
  await expect(page.locator("[aria-invalid]")).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveText([/TN is not used. A count cannot be negative/, /at most 100%/]);
  await expectToFollow(page, "Precision", "75.0%");
  await give(page, { Precision: "0.9" });
  await expect(verdict(page)).toContainText("off by 15 percentage points");
  await expect(page.locator(".clashes input")).toHaveCount(3);
});

test("a paper's scores are offered as rounded, and one of the tables is taken", async ({ page, open }) => {
  await open();
  await paste(page, "n = 110, accuracy 92.7%, precision 96.9%, recall 95%");
  await expect(verdict(page)).toContainText("expected counts");
  await press(page, "Take them as rounded");
  await expect(verdict(page)).toContainText("3 tables fit");
  await page.getByRole("button", { name: "Use", exact: true }).last().click();
  await expect(counts(page)).toHaveText(["95", "5", "3", "7"]);
});

test("named counts with a total fill the grid, and on the solver its boxes", async ({ page, open }) => {
  await open();
  await paste(page, "TP=30 FP=10 FN=20 total=100");
  await expect(counts(page)).toHaveText(["30", "20", "10", "40"]);
  await fromMenu(page, "New", /Work backwards/);
  await box(page, "TP").click();
  await paste(page, "TP=3 FP=1 FN=2 total=10");
  await expectToFollow(page, "TN", "4");
});

test("an element shows the solver alone, and stays on it", async ({ page, site }) => {
  await page.goto(site.page(`${site.script}<confusion-matrix view="backwards" show="view" facts="prevalence: 1/1000, recall: 99%, specificity: 95%"></confusion-matrix>`));
  await expect(verdict(page)).toContainText("shown for 100,000 samples");
  await expect(page.getByRole("button", { name: "Use this matrix" })).toHaveCount(0);
  await page.locator(".facts h2").click();
  await paste(page, "[[1 2]\n [3 4]]");
  await expect(page.getByRole("alert")).toContainText("No facts were taken");
  await expectToFollow(page, "FP", "4,995");
});

test("Unconfuse.solve gives the reference answers, and throws on a bad fact", async ({ page, open }) => {
  await open();
  for (const { facts, options, answer } of JSON.parse(await readFile(`${root}tests/oracle/solve.json`, "utf8"))) {
    expect(await page.evaluate(([facts, options]) => Unconfuse.solve(facts, options), [facts, options])).toMatchObject(answer);
  }
  const codes = await page.evaluate(() =>
    [[{ recall: 90 }], [{ tp: -1 }], [{ tp: NaN }], [{ tp: true }], [{ sensitivity: 0.9 }], [null], [{}, { rounded: "yes" }], [{ total: 1e12, accuracy: 0.9 }, { rounded: true }]].map((given) => {
      try {
        return Unconfuse.solve(...given).status;
      } catch (error) {
        return error.code;
      }
    }),
  );
  expect(codes).toEqual([...Array(6).fill("bad-fact"), "bad-option", "search-too-large"]);
});
