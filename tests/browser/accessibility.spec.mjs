import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { TABS, cell, expect, named, openTab, paste, press, test } from "./fixtures.mjs";
import { root } from "./site.mjs";

const TWELVE = named(
  Array.from({ length: 12 }, (_, index) => `Deciduous broadleaf forest ${index}`),
  Array.from({ length: 12 }, (_, row) => Array.from({ length: 12 }, (_, column) => (row === column ? 5 + row * 9 : (row * column) % 4))).join(";"),
);

/** Calls `check` on every tab, dialog and mode. */
async function everyScreen({ page, open }, check) {
  for (const hash of ["", `${TWELVE}&vocabulary=map`]) {
    await open(hash);
    for (const tab of TABS) {
      await openTab(page, tab);
      await check(tab);
    }
  }
  for (const facts of ["prevalence:1/10000,recall:0.99,specificity:0.95,f1:7/2", "total:110,accuracy:0.927,recall:0.95&rounded&vocabulary=map", "tp:30,fp:10,precision:0.9"]) {
    await open(`view=backwards&facts=${facts}`);
    await page.locator(".backwards").waitFor();
    await check(facts);
  }
  await open();
  await paste(page, await readFile(`${root}tests/rows/tickets.csv`, "utf8"));
  for (const name of ["Models", "Groups of: language", "Models", "+16", "All errors"]) {
    await press(page, name);
    await check(name);
  }
  await paste(page, await readFile(`${root}tests/rows/tags.csv`, "utf8"));
  await openTab(page, "Compare");
  await check("labels");
  await open("view=assign&questions=cell,labels,own");
  await check("the teacher's screen");
  await open("view=homework&questions=cell,labels");
  await page.getByLabel("Your name").fill("Ada");
  for (const name of ["Start", "Check", "Skip", "Skip", "Hand in"]) {
    await page.getByRole("button", { name, exact: true }).press("Enter");
    await check(`homework after ${name}`);
  }
  await open("example=colours&view=practice&seed=1");
  await page.getByLabel("Your answer").fill("1%");
  await press(page, "Check");
  await check("a wrong answer");
  await press(page, "Calculate");
  await press(page, "Settings");
  await cell(page, 0, 0).click();
  await page.keyboard.type("x");
  await check("settings and a draft");
  for (const dialog of ["Paste or open", "Share", "Export", "New", /F1, kappa|^\+ More/, /^Rows are/, "Copy the working", "More for the matrix", "Insert, move or remove Red"]) {
    await press(page, dialog);
    await check(`${dialog}`);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: dialog })).toBeFocused();
  }
  await paste(page, `anna,ben,cleo\n${"yes,yes,no\nno,no,no\nyes,no,yes\n".repeat(4)}`);
  await page.locator(".column-roles").waitFor();
  await check("columns");
  await paste(page, '{"a": {"a": 8, "b": 1}, "b": {"a": 2, "b": 9}}');
  await page.locator(".readings").waitFor();
  await check("question");
  await paste(page, "A search returns 8 relevant pages and 10 others. There are 20 relevant pages in all.");
  await page.locator(".worded").waitFor();
  await check("numbers");
  await paste(page, "Predicted,cat,dog,Total\nActual\ncat,8,2,10\ndog,1,9,11");
  await press(page, "How it was read");
  await check("how it was read");
  await press(page, "Paste or open");
  const choose = (name, mimeType, buffer) => page.locator("input[type=file]").setInputFiles({ name, mimeType, buffer });
  await choose("latin.csv", "text/csv", Buffer.from("ros\xe9,1", "latin1"));
  await page.getByLabel("Preview").waitFor();
  await check("encoding");
  await page.keyboard.press("Escape");
  await press(page, "Paste or open");
  await choose("matrix.png", "image/png", readFileSync(new URL("../pictures/misprinted.png", import.meta.url)));
  await page.locator(".draft-sheet").waitFor();
  await check("picture");
  await paste(page, "0.67 0.33\n0.05 0.95");
  await press(page, "Enter the class sizes");
  await check("sizes");
  await open("example=cancer&cards=f1,specificity,npv,recall&title=Title&story=Story&present");
  await check("present");
  await open("counts=20,0,0;2,7,1;5,2,3&cards=recall,error,kappa,mcc,cost&costs=-1,1,1;5,0,1;2,2,0");
  for (const card of await page.locator(".card").all()) {
    await card.click();
    await check(await card.getAttribute("class"));
  }
  await paste(page, "Costs\n0 1 2\n3 0 4\n5 6 0");
  await page.locator(".readings").waitFor();
  await check("an offer of costs");
  await open("quiz&cards=recall,cost&costs=0,5;1,0");
  await check("quiz");
  await open("view=lesson");
  await check("lesson");
  for (let step = 0; step < 8; step++) await press(page, "Skip");
  await check("summary");
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page, open }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.addInitScript(axe.source);
    await everyScreen({ page, open }, async (screen) => {
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page.locator(".strip-holder .strip")).toHaveCount(0);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      expect.soft(violations.map((it) => `${it.id}: ${it.nodes[0].html.slice(0, 140)} ${it.nodes[0].any[0]?.message}`), screen).toEqual([]);
    });
  });
}

test("nothing scrolls sideways at 320 px", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await everyScreen({ page, open }, async (screen) => {
    const overflow = () => page.evaluate(() => [...document.querySelectorAll("html, dialog")].map((it) => it.scrollWidth - it.clientWidth).filter(Boolean));
    await expect.poll(overflow, { message: screen }).toEqual([]);
  });
});

test("Tab visits the whole page with a visible focus, and arrows move along the tabs", async ({ page, open }) => {
  await open();
  const stops = [];
  for (let stop = 0; stop < 60 && !stops.at(-1)?.name.includes("Perfect map"); stop++) {
    await page.keyboard.press("Tab");
    const focused = page.locator(":focus:not(.editor), .sheet:has(.editor:focus) .cursor");
    stops.push(await focused.evaluate((element) => ({ name: element.textContent, outline: getComputedStyle(element).outlineStyle })));
  }
  expect(stops.at(-1).name).toBe("Perfect map");
  expect(stops.filter((stop) => stop.outline === "none")).toEqual([]);
  await page.getByRole("tab", { name: "Maps" }).press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Charts", selected: true })).toBeFocused();
});

test("results are announced once typing pauses", async ({ page, open }) => {
  await open();
  await cell(page, 1, 0).click();
  await page.keyboard.type("16");
  await expect(page.locator(".parts > [role=status]")).toHaveText("Precision of Plant: 50.0%. Recall of Plant: 66.7%. Accuracy over all classes: 69.2%.");
});
