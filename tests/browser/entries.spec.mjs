// What is typed or pasted into a field is taken whole or not at all, and what happens to it is seen.

import { cell, counts, expect, named, openTab, paste, press, test, values } from "./fixtures.mjs";

const OWN = named(["cat", "dog"], "50,2;3,4");
const keys = async (page, list) => {
  for (const key of list.split(" ")) await page.keyboard.press(key);
};
const type = (page, text) => keys(page, [...text].map((key) => (key === "\t" ? "Tab" : key)).join(" "));

test("a refused count or area changes nothing, and goes with Undo", async ({ page, open }) => {
  await open(`${OWN}&vocabulary=map&view=statistics&areas=7,9`);
  const before = await values(page).allTextContents();
  await cell(page, 0, 0).click();
  await type(page, "4o\t");
  await expect(page.getByRole("alert")).toContainText("“4o” is not used");
  await expect(values(page)).toHaveText(before);
  await page.getByLabel("Mapped area of cat").click();
  await page.keyboard.press("Control+a");
  await type(page, "18k\t");
  await expect(page.locator(".refusal")).toContainText("“18k” is not used");
  await expect(page.locator(".refusal")).toBeInViewport();
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByLabel("Mapped area of cat")).toHaveValue("7");
  await expect(counts(page)).toHaveText(["50", "2", "3", "4"]);
});

test("sums, full-width digits and an input method are taken", async ({ page, open }) => {
  await open(OWN);
  const devtools = await page.context().newCDPSession(page);
  const compose = async (...stages) => {
    for (const text of stages) await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await devtools.send("Input.insertText", { text: stages.at(-1) });
  };
  await cell(page, 0, 0).click();
  await type(page, "40+5\t20*0.9\t");
  await keys(page, "Escape");
  await compose("１", "１２");
  await keys(page, "Enter ArrowDown ArrowLeft ArrowLeft");
  await compose("n", "ね", "ねこ", "猫");
  await keys(page, "Enter");
  await expect(counts(page)).toHaveText(["45", "18", "12", "4"]);
  await expect(page.locator(".counts .name")).toHaveText(["cat", "猫"]);
});

test("a range is copied, and bare cells fill from the cursor", async ({ page, open }) => {
  await open(OWN);
  await cell(page, 0, 0).hover();
  await page.mouse.down();
  await cell(page, 0, 1).hover();
  await page.mouse.up();
  await keys(page, "Control+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("50\t2");
  await keys(page, "ArrowDown Control+v");
  await expect(counts(page)).toHaveText(["50", "2", "50", "2"]);
  await expect(page.locator(".counts .name")).toHaveText(["cat", "dog"]);
});

test("a pasted column of areas fills down", async ({ page, open }) => {
  await open(`${OWN}&view=statistics&areas=7,9`);
  await page.getByLabel("Mapped area of cat").click();
  await paste(page, "111\n222\n");
  await expect(page.getByLabel("Mapped area of cat")).toHaveValue("111");
  await expect(page.getByLabel("Mapped area of dog")).toHaveValue("222");
});

test("Ctrl+Z undoes the cell after Tab, and in the Paste box only its text", async ({ page, open }) => {
  await open(OWN);
  await cell(page, 0, 0).click();
  await type(page, "7\t8\t");
  await keys(page, "Control+z");
  await expect(counts(page)).toHaveText(["7", "2", "3", "4"]);
  await press(page, "Paste or open");
  await page.keyboard.type("1 2");
  await keys(page, "Control+z Control+z Control+z Control+z Control+z");
  await expect(page.locator("textarea")).toHaveValue("");
  await expect(counts(page)).toHaveText(["7", "2", "3", "4"]);
});

test("a reload straight after typing keeps the entry", async ({ page, open }) => {
  await open(OWN);
  await cell(page, 0, 0).click();
  await page.keyboard.type("123");
  await page.reload();
  await expect(counts(page)).toHaveText(["123", "2", "3", "4"]);
});

test("a replacement and a refusal are in view from the foot of the page", async ({ page, open }) => {
  await open(`${OWN}&view=statistics`);
  const fromTheFoot = async (text) => {
    await page.evaluate(() => scrollTo(0, 9999));
    await expect(page.locator(".strip")).toBeInViewport();
    await paste(page, text);
  };
  await fromTheFoot("1 2\n3 4");
  await expect(page.getByText("This replaced your matrix.")).toBeInViewport({ ratio: 1 });
  await press(page.locator(".notice"), "Undo");
  await expect(counts(page)).toHaveText(["50", "2", "3", "4"]);
  await fromTheFoot("just words");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("a name cannot turn the text around it", async ({ page, open }) => {
  await open(named(["a\u202eb", "\u2067c"], "16,8;2,38") + "&view=maps");
  for (const tab of ["Maps", "Charts", "What if", "All statistics"]) {
    await openTab(page, tab);
    const loose = await page.evaluate(() => {
      const [walker, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
      while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (/[\u202e\u2067]/.test(data) && !parentElement.matches("bdi")) found.push(data);
      }
      return found;
    });
    expect(loose, tab).toEqual([]);
  }
});
