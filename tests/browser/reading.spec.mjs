import { readFileSync } from "node:fs";
import { expect, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const fixture = (path) => readFileSync(`${root}tests/${path}`, "utf8");

test("a refusal names the line, keeps the matrix, and keeps the text to mend", async ({ page, open }) => {
  await open();
  await paste(page, "26 7 4\n8 35\n1 2 38");
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await expect(values(page)).toHaveText(["88.9%", "66.7%", "84.4%"]);
  await expect(page.locator(".pasted .as-trouble")).toHaveText(["8", " ", "35"]);
  await press(page, "Close");
  await press(page, "Edit the pasted text");
  await expect(page.getByLabel("Text to read")).toHaveValue(/8 35/);
  await page.getByLabel("Text to read").fill("TP=12 FP=8 FN=0 TN=30");
  await press(page, "Read it");
  await expect(values(page)).toHaveText(["60.0%", "100%", "84.0%"]);
});

test("an assumed orientation has its swap beside it", async ({ page, open }) => {
  await open();
  await paste(page, "30\t10\n0\t60");
  await expect(values(page)).toHaveText(["85.7%", "100%", "90.0%"]);
  await press(page, "Swap them");
  await expect(values(page)).toHaveText(["100%", "85.7%", "90.0%"]);
  await expect(page.locator(".notice")).not.toContainText("assumed");
});

test("a caveat withholds a value, travels in the link, and can be cleared", async ({ page, open }) => {
  await open();
  await paste(page, "TP=12 FP=8 FN=4");
  await page.waitForURL(/caveats=/);
  await page.reload();
  await expect(page.locator(".card", { hasText: "not known" })).toHaveText([/^Accuracy/]);
  await press(page, "Remove this warning");
  await expect(page.getByText("not known")).toHaveCount(0);
  await expect(page.locator(".parts :focus")).toHaveCount(1);
});

test("the user chooses columns that the header does not explain", async ({ page, open }) => {
  await open();
  await paste(page, `anna,ben,cleo\n${"yes,yes,no\nno,no,no\nyes,no,yes\nno,no,yes\n".repeat(3)}`);
  await page.getByLabel("anna").selectOption("Actual");
  await page.getByLabel("ben").selectOption("Predicted");
  await press(page, "Use these");
  await expect(values(page)).toHaveText(["100%", "50.0%", "75.0%"]);
  await press(page, "How it was read");
  await press(page, "Say what each column is");
  await page.getByLabel("ben").selectOption("Actual");
  await press(page, "Use these");
  await expect(values(page)).toHaveText(["50.0%", "100%", "75.0%"]);
});

test("files are opened and dropped, and a damaged one is refused", async ({ page, open }) => {
  await open();
  await press(page, "Paste or open");
  const choose = (name, buffer) => page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await choose("book.ods", Buffer.from("PK\x03\x04\x14\0\0\0"));
  await expect(page.getByRole("alert")).toContainText("damaged or cut off");
  await choose("unicode.txt", Buffer.from("\ufeff\trosé\tblanc\nrosé\t3\t1\nblanc\t0\t4", "utf16le"));
  await expect(page.locator(".card").first()).toContainText("rosé");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["y_true,y_pred\n" + "1,1\n0,1\n0,0\n0,0\n".repeat(50_000)], "labels.csv"));
    return data;
  });
  await page.evaluate(() => new MutationObserver(() => (window.wasBusy ||= !!document.querySelector(".busy"))).observe(document.body, { subtree: true, childList: true, attributes: true }));
  await page.dispatchEvent(".cards", "drop", { dataTransfer });
  await expect(page.locator(".card").last()).toContainText("Of all 200,000 predictions, 150,000 are right.");
  expect(await page.evaluate(() => window.wasBusy)).toBe(true);
});

test("the API refuses with a code and a line, and then works again", async ({ page, open }) => {
  await open();
  const outcomes = await page.evaluate(() => {
    const one = { classes: ["a"], counts: [[1]] };
    const calls = [
      () => Unconfuse.read("1 2 3\n4 5\n6 7 8"),
      () => Unconfuse.read(7),
      () => Unconfuse.analyze(null),
      () => Unconfuse.analyze({ classes: ["a"], counts: [["1"]] }),
      () => Unconfuse.analyze(one, { interval: "wald" }),
      () => Unconfuse.analyze(one, { confidence: 95 }),
      () => Unconfuse.analyze(Unconfuse.read("TP=12 FP=8 FN=0 TN=30")).overall.accuracy.value,
    ];
    return calls.map((call) => {
      try {
        return call();
      } catch (error) {
        return [error instanceof Error && typeof error.code, error.line];
      }
    });
  });
  expect(outcomes).toEqual([["string", 2], ...Array(5).fill(["string", null]), 0.84]);
});

test("the API gives the reference values", async ({ page, open }) => {
  await open();
  const analyze = (cases) => page.evaluate((cases) => JSON.stringify(cases.map((it) => Unconfuse.analyze(it.matrix, it.options))), cases).then(JSON.parse);
  const leaves = (value, path = []) => (value && typeof value === "object" ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key])) : [[path, value]]);
  const at = (value, path) => path.reduce((inner, key) => inner[key], value);
  const differs = (found, wanted, tolerance) => (wanted === null || found === null ? found !== wanted : !(Math.abs(found - wanted) <= tolerance));

  const cases = JSON.parse(fixture("oracle/metrics.json"));
  const [reports, wanted] = [await analyze(cases), leaves(cases.map((it) => it.report))];
  expect(wanted.length).toBeGreaterThan(2000);
  expect(wanted.filter(([path, value]) => differs(at(reports, path), value, path.at(-1) === "value" ? 1e-9 : 1e-7))).toEqual([]);

  const areas = JSON.parse(fixture("oracle/areas.json"));
  const { byArea } = (await analyze(areas))[0];
  const found = (path) => (path.at(-1) === "margin" ? at(byArea, path.slice(0, -1)).value - at(byArea, path.slice(0, -1)).low : at(byArea, path));
  expect(leaves(areas[0].byArea).filter(([path, value]) => differs(found(path), value, value * 1e-6))).toEqual([]);

  const traps = Object.entries(JSON.parse(fixture("pastes/expected.json"))).filter(([, entry]) => entry.right);
  expect(traps.length).toBeGreaterThan(10);
  for (const [name, { right }] of traps) {
    const report = await page.evaluate((text) => Unconfuse.analyze(Unconfuse.read(text)), fixture(`pastes/${name}.txt`));
    report.perClass = Object.fromEntries(report.perClass.map((it) => [it.name, it]));
    const value = (path) => (path === "total" ? report.total : at(report, path.split(".")).value);
    expect(Object.entries(right).filter(([path, wanted]) => differs(value(path), wanted, 1e-9)), name).toEqual([]);
  }
});
