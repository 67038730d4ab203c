// How it was read, and the other ways on from a paste that is not plain.

import { readFileSync } from "node:fs";
import { expect, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const fixture = (name) => readFileSync(`${root}tests/pastes/${name}`, "utf8");
const review = (page) => page.getByRole("region", { name: "How it was read" });
const number = (page, name) => page.locator(".pasted").getByRole("button", { name, exact: true });
const counts = (page) => page.locator(".cell bdi");
const PLANTS = ["88.9%", "66.7%", "84.4%"];
const UNMATCHED = "site,n,first,second\nnorth,50,41,9\nsouth,38,6,32";

const pasteData = (page, fill, given) =>
  page.evaluate(`(async () => {
    const clipboardData = new DataTransfer();
    await (${fill})(clipboardData, ${JSON.stringify(given)});
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  })()`);

test("every paste gives its matrix, or its refusal, in the browser", async ({ page, open }) => {
  await open();
  const cases = Object.entries(JSON.parse(fixture("expected.json"))).map(([name, entry]) => ({ name, text: fixture(`${name}.txt`), ...entry }));
  const faults = await page.evaluate((cases) => {
    const differs = ({ text, refuse, classes, counts }) => {
      const isRight = (reading) => {
        const order = (classes ?? reading.classes).map((name) => reading.classes.indexOf(name));
        return !refuse && JSON.stringify(order.map((row) => order.map((column) => reading.counts[row]?.[column]))) === JSON.stringify(counts);
      };
      try {
        return !isRight(Unconfuse.read(text));
      } catch (error) {
        return error.readings ? !error.readings.some(isRight) : !refuse || !error.code;
      }
    };
    return cases.filter(differs).map((it) => it.name);
  }, cases);
  expect([cases.length, faults]).toEqual([157, []]);
});

test("the notice is one line, and its link shows what was used and changes it", async ({ page, open }) => {
  await open();
  await paste(page, `${fixture("wild-r-call-above-titles.txt")}\nAccuracy : 0.7607`);
  await expect(page.locator(".notice")).toHaveText("Read 2 classes and 280 samples. How it was read");
  await expect(values(page)).toHaveText(["70.4%", "77.9%", "76.1%"]);
  await expect(review(page)).toHaveCount(0);
  await press(page, "How it was read");
  await expect(page.locator(".pasted .as-count")).toHaveText(["118", "27", "40", "95"]);
  await expect(page.locator(".pasted .as-check")).toHaveText(["0.7607"]);
  await expect(review(page)).toContainText("The checks match");
  await press(review(page), "Actual");
  await expect(values(page)).toHaveText(["77.9%", "70.4%", "76.1%"]);
  await press(review(page), "no");
  await expect(values(page)).toHaveText(["74.7%", "81.4%", "76.1%"]);
  await press(page, "Done");
  await expect(review(page)).toHaveCount(0);
});

test("one of several matrices is chosen", async ({ page, open }) => {
  await open();
  await paste(page, fixture("wild-stacked-models-csv.txt"));
  await expect(page.locator(".notice .warning")).toContainText("2 matrices");
  await press(page, "How it was read");
  await press(page, /^Line 2/);
  await expect(counts(page)).toHaveText(["88", "12", "15", "35"]);
  await expect(page.locator(".notice .warning")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(counts(page)).toHaveText(["95", "5", "8", "42"]);
});

test("after a refusal, a drag over the counts gives a matrix", async ({ page, open }) => {
  await open();
  await paste(page, UNMATCHED);
  await expect(review(page).getByRole("alert")).toContainText("Your matrix is unchanged");
  await number(page, "50").dragTo(number(page, "32"));
  await expect(review(page).getByRole("alert")).toContainText("2 rows of 3 numbers");
  await expect(values(page)).toHaveText(PLANTS);
  await number(page, "41").dragTo(number(page, "32"));
  await expect(counts(page)).toHaveText(["41", "9", "6", "32"]);
});

test("the counts are pointed at by keyboard", async ({ page, open }) => {
  await open();
  await paste(page, UNMATCHED);
  await expect(review(page).getByRole("heading", { name: "How it was read" })).toBeFocused();
  for (const key of ["Tab", "Tab", "Tab", "ArrowRight", "Enter", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(".pointed")).toHaveText(["41", "9", "6", "32"]);
  await page.keyboard.press("Enter");
  await expect(counts(page)).toHaveText(["41", "9", "6", "32"]);
  await expect(number(page, "32")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(review(page)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("the panel comes into view, and two taps give a matrix", async ({ page, open }) => {
    await open();
    await page.locator("footer").scrollIntoViewIfNeeded();
    await pasteData(page, (data, text) => data.setData("text/plain", text), UNMATCHED);
    await expect(review(page).getByRole("alert")).toBeInViewport();
    await number(page, "41").tap();
    await number(page, "32").tap();
    await expect(counts(page)).toHaveText(["41", "9", "6", "32"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

test("labels that look alike are joined and a mark to ignore is left out, and a click reverses each", async ({ page, open }) => {
  await open();
  await paste(page, "actual,predicted\ncat,cat\ncat,cat\nCat,cat.\ndog,dog\ndog,cat\n-100,dog");
  await expect(counts(page)).toHaveText(["3", "0", "1", "1"]);
  await press(page, "Count it as a class");
  await expect(page.locator(".notice")).toContainText("Read 3 classes and 6 samples.");
  await press(page, "Keep them apart");
  await expect(page.locator(".notice")).toContainText("Read 5 classes and 6 samples.");
});

test("the clipboard's HTML table is used where its plain text has lost the layout", async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    const html = `<table><tr><td colspan=2 rowspan=2></td><th colspan=2>Actual</th></tr><tr><th>cat</th><th>dog</th></tr>
      <tr><th rowspan=2>Predicted</th><th>cat</th><td>8</td><td></td></tr><tr><th>dog</th><td>2</td><td>9</td></tr></table>`;
    const blob = (text, type) => new Blob([text], { type });
    return navigator.clipboard.write([new ClipboardItem({ "text/html": blob(html, "text/html"), "text/plain": blob("Actual cat dog Predicted cat 8 dog 2 9", "text/plain") })]);
  });
  await page.keyboard.press("ControlOrMeta+v");
  await expect(counts(page)).toHaveText(["8", "0", "2", "9"]);
  await expect(values(page).first()).toHaveText("100%");
  await press(page, "Paste or open");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByLabel("Text to read")).toHaveValue(/^\t\tActual\t\n/);
});

test("a question that is closed unanswered says so, and can be opened again", async ({ page, open }) => {
  await open();
  await paste(page, "a,b,c\nx,y,x\ny,y,x\nx,x,y\ny,x,y");
  await press(page, "Close");
  await expect(page.getByRole("alert")).toContainText("Your matrix is unchanged");
  await press(page.getByRole("alert"), "Show the question");
  await expect(page.getByRole("heading", { name: "What is each column?" })).toBeVisible();
});

test("text wins over the picture that a spreadsheet copies with it", async ({ page, open }) => {
  await open();
  await pasteData(page, (data) => {
    data.setData("text/plain", "[[8,2],[1,9]]");
    data.items.add(new File(["x"], "cell.png", { type: "image/png" }));
  });
  await expect(counts(page)).toHaveText(["8", "2", "1", "9"]);
});

for (const [encoding, names, bytes] of [
  ["Cyrillic (Windows-1251)", ["кот", "пес"], ["\xea\xee\xf2", "\xef\xe5\xf1"]],
  ["Simplified Chinese (GBK)", ["猫", "狗"], ["\xc3\xa8", "\xb9\xb7"]],
]) {
  test(`a file in ${encoding} waits for its encoding`, async ({ page, open }) => {
    await open();
    const [a, b] = bytes;
    const text = `actual,predicted\n${`${a},${a}\n`.repeat(9)}${`${b},${b}\n`.repeat(8)}${`${a},${b}\n`.repeat(3)}`;
    await press(page, "Paste or open");
    await page.locator("input[type=file]").setInputFiles({ name: "labels.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
    await expect(page.getByRole("dialog")).toContainText("not valid UTF-8");
    await expect(page.getByRole("button", { name: "Read it" })).toBeDisabled();
    await page.getByLabel("Encoding", { exact: true }).selectOption(encoding);
    await expect(page.getByLabel("Preview")).toContainText(names.join());
    await press(page, "Read it");
    await expect(values(page).last()).toHaveText("85.0%");
  });
}

test("a long reading shows its progress, and Cancel keeps the matrix", async ({ page, open }) => {
  await page.clock.install();
  await open();
  await page.clock.pauseAt(Date.now() + 1000);
  await pasteData(page, (data) => data.setData("text/plain", `actual,predicted\n${"cat,cat\ndog,cat\n".repeat(400_000)}`));
  await expect(page.getByRole("progressbar", { name: "Reading" })).toBeVisible();
  await press(page, "Cancel");
  await page.clock.runFor(5000);
  await expect(page.locator(".busy")).toHaveCount(0);
  await expect(values(page)).toHaveText(PLANTS);
});
