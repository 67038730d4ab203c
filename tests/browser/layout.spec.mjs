// Awkward matrices at each width, in English and in the translations.

import { faults } from "./faults.mjs";
import { cell, expect, named, press, test } from "./fixtures.mjs";

const square = (size, count) => Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => count(row, column))).join(";");
const forests = (size) => named(Array.from({ length: size }, (_, index) => `Deciduous broadleaf forest ${index + 1}`), square(size, (row, column) => (row === column ? 50 + row : (row * column) % 4)));
const ALL_CARDS = "cards=precision,recall,accuracy,f1,specificity,npv";
const AWKWARD = {
  plants: "",
  clinic: `${named(["Positive", "Negative"], "45,15;5,135")}&cards=recall,specificity,precision,npv&vocabulary=medical&metric=precision&title=A+rapid+test&story=Two+hundred+patients`,
  millions: `${named(["Non-fraudulent", "Fraud"], "28431500,1234;987,4920")}&vocabulary=map&metric=accuracy`,
  empty: `counts=0,0;0,0&${ALL_CARDS}`,
  shares: `${named(["setosa", "versicolor", "virginica"], "1,0,0;0,0.62,0.38;0,0.001,0.999")}&caveats=row-shares&view=statistics`,
  six: `${forests(6)}&metric=f1&${ALL_CARDS}&view=whatif`,
  twelve: `${forests(12)}&side=predicted&cells=actual&view=threshold`,
  chinese: `${named(["恶性肿瘤（晚期）", "良性", "WWWWWWWWWWWWWWWWWWWW"], "5,1,0;2,7,1;0,3,9")}&quiz&cards=f1,npv`,
  kappa: `${forests(6)}&cards=kappa,mcc,error,balanced`,
  mcc: `${named(["Non-fraudulent", "Fraud", "Unknown"], "28431500,1234,7;987,4920,0;5,5,5")}&cards=mcc,fpr,iou`,
  costs: `${forests(2)}&costs=-1,250000;12.5,0&average=weighted`,
  learn: "view=lesson",
  practise: "view=practice&seed=1",
  assign: `${forests(6)}&view=assign&questions=cell,labels,macro,own`,
  homework: "view=homework&heading=Week+3&instructions=Work+alone.",
};

for (const width of [320, 390, 768, 1280]) {
  test(`no text overlaps or is cut off at ${width} px`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 3000 });
    for (const [name, link] of Object.entries(AWKWARD)) {
      await open(link);
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      // A pinned notice is meant to lie over what has scrolled under it.
      await page.evaluate(() => scrollTo(0, 0));
      expect.soft(await page.evaluate(faults), name).toEqual([]);
    }
  });
}

for (const lang of ["de", "es", "fr", "pt", "zh"]) {
  test(`nor does it in ${lang}`, async ({ page, open }) => {
    const links = [AWKWARD.plants, AWKWARD.clinic, "example=landcover&vocabulary=map&view=statistics", "view=threshold&vocabulary=medical", "view=lesson", "view=assign"];
    for (const link of links) {
      await open(`${link}&lang=${lang}`);
      for (const width of [320, 1280]) {
        await page.setViewportSize({ width, height: 3000 });
        await expect.configure({ soft: true }).poll(() => page.evaluate(faults), { message: `${link} at ${width}`, timeout: 1500 }).toEqual([]);
      }
    }
  });
}

test("the search finds each kind of fault", async ({ page, open }) => {
  await open();
  await page.addStyleTag({ content: ".dots + small { margin-top: -20px } .matrix .drops { width: 40px; white-space: nowrap } .question { width: 30px }" });
  expect(await page.evaluate(faults)).toEqual(expect.arrayContaining(["overlap: dots | 24 actual Plant: 16 found, 8 missed", "cut off: Rows are: actual", "broken: everything"]));
});

test("names that differ only at their end look different, and hidden columns are counted", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(forests(6));
  await expect(page.locator(".beyond")).toHaveText(/^[1-3] more →$/);
  await page.locator(".sheet-scroller").evaluate((scroller) => scroller.scrollTo(999, 0));
  await expect(page.locator(".beyond")).toBeEmpty();
  for (const names of [".names .name", ".counts .name", ".by-class tbody th"]) {
    const shown = await page.locator(names).allTextContents();
    expect(new Set(shown).size, names).toBe(shown.length);
  }
});

test("Present fills a projector with large type", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open("example=colours&present&title=Three+colours");
  for (const part of [".cards", ".matrix", ".explanation"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator(".calculator").boundingBox()).width).toBeGreaterThan(1800);
  const smallest = await page.locator(".top, .caption, .cards, .matrix, .explanation").evaluateAll((parts) => {
    const written = parts.flatMap((part) => [...part.querySelectorAll("*")]).filter((it) => [...it.childNodes].some((node) => node.data?.trim()) && it.checkVisibility());
    return Math.min(...written.map((it) => parseFloat(getComputedStyle(it).fontSize) * it.currentCSSZoom));
  });
  expect(smallest).toBeGreaterThanOrEqual(22);
  await cell(page, 2, 2).click();
  await page.keyboard.type("13\n");
  await expect(cell(page, 2, 2)).toContainText("13");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test("no field is small enough to make it zoom", async ({ page, open }) => {
    await open(`${forests(12)}&view=statistics&vocabulary=map`);
    await press(page, "Settings");
    await press(page, "Share");
    const sizes = await page.locator("select, textarea, input[type=text]").evaluateAll((fields) => fields.map((it) => parseFloat(getComputedStyle(it).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });
});
