// The element and the frame inside other people's layouts.

import { PLANTS, cell, expect, press, test, values } from "./fixtures.mjs";

const ELEMENT = "<confusion-matrix></confusion-matrix>";
const REVEAL = "/sub/node_modules/reveal.js/dist/reveal";
const frameOf = (site, link, width, height) => `<iframe src="${site.app}#${link}" width="${width}" height="${height}" style="border:0"></iframe>`;

for (const [place, html] of Object.entries({
  "a flex row": `<div style="display:flex"><p>Beside it</p>${ELEMENT}</div>`,
  "a centred grid": `<div style="display:grid;place-items:center">${ELEMENT}</div>`,
  "a table's cell": `<table><tr><td>Beside it</td><td>${ELEMENT}</td></tr></table>`,
  "a float": `<div style="float:right">${ELEMENT}</div>`,
})) {
  test(`the element takes the room that there is in ${place}`, async ({ page, site }) => {
    await page.goto(site.page(site.script + html));
    await expect(values(page)).toHaveText(PLANTS);
    for (const [width, least] of [[1280, 740], [390, 280]]) {
      await page.setViewportSize({ width, height: 800 });
      const box = await page.locator("confusion-matrix").boundingBox();
      expect(box.width).toBeGreaterThan(least);
      expect(box.height).toBeLessThan(1400);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("in reveal.js, typing stays in the element and other keys turn the slides", async ({ page, site }) => {
  await page.goto(site.page(`<link rel="stylesheet" href="${REVEAL}.css">${site.script}<div class="reveal"><div class="slides">
    <section><confusion-matrix quiz example="colours"></confusion-matrix></section>
    <section><confusion-matrix show="view" view="lesson"></confusion-matrix></section></div></div>
    <script src="${REVEAL}.js"></script><script>Reveal.initialize()</script>`));
  const deck = () => page.evaluate(() => [window.Reveal.isPaused(), window.Reveal.isOverview(), window.Reveal.getIndices().h]);
  await expect(page.locator("[quiz]")).toBeInViewport({ ratio: 0.99 });
  await page.getByLabel("Precision of Red").click();
  await page.keyboard.type("0.74 ");
  await expect(page.getByLabel("Precision of Red")).toHaveValue("0.74 ");
  await page.keyboard.press("Enter");
  await expect(values(page).first()).toHaveText("74.1%");
  await cell(page, 1, 0).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("7.5\n");
  await expect(cell(page, 1, 1)).toContainText("7.5");
  expect(await deck()).toEqual([false, false, 0]);
  await page.mouse.click(5, 5);
  await page.keyboard.press("ArrowRight");
  expect(await deck()).toEqual([false, false, 1]);
  await press(page, "Start the lesson");
  await expect(page.locator("[view=lesson]")).toBeInViewport({ ratio: 0.99 });
});

test("on a reveal.js slide with a heading, the element's foot can be reached", async ({ page, site }) => {
  await page.goto(site.page(`<link rel="stylesheet" href="${REVEAL}.css">${site.script}<div class="reveal"><div class="slides">
    <section><h2 style="height: 160px">A heading</h2><confusion-matrix show="cards,grid,explanation,findings,table"></confusion-matrix></section></div></div>
    <script src="${REVEAL}.js"></script><script>Reveal.initialize()</script>`));
  await expect(values(page)).toHaveText(PLANTS);
  await expect(page.locator("confusion-matrix")).toBeInViewport({ ratio: 0.99 });
  await page.mouse.move(900, 500);
  await page.mouse.wheel(0, 3000);
  await expect(page.locator(".by-class tbody tr").last()).toBeInViewport({ ratio: 0.99 });
});

test("a frame that is too low says so, and its cue leads to the end", async ({ page, site }) => {
  await page.goto(site.page(frameOf(site, "show=cards,grid,explanation", 360, 720)));
  const frame = page.frameLocator("iframe");
  await expect(cell(frame, 1, 1)).toBeInViewport({ ratio: 1 });
  // Playwright's own click would scroll first.
  const cue = await frame.getByText("More below").boundingBox();
  await page.mouse.click(cue.x + 20, cue.y + 10);
  await expect(frame.locator(".advice")).toBeInViewport({ ratio: 1 });
  await expect(frame.getByText("More below")).toBeHidden();
});

for (const [width, height] of [[360, 500], [800, 492]]) {
  test(`a frame of ${width} × ${height} shows a question together with its cells`, async ({ page, site }) => {
    const frame = page.frameLocator("iframe");
    await page.goto(site.page(frameOf(site, "view=lesson&show=view", width, height)));
    await press(frame, "Start the lesson");
    for (const part of [frame.locator(".dock"), cell(frame, 1, 1)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await page.goto(site.page(frameOf(site, "quiz&readonly&show=cards,grid,explanation", width, height)));
    for (const part of [frame.getByLabel("Precision of Plant"), cell(frame, 1, 1)]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test("Share sets a frame's height, previews a phone, and gives a resizer that works", async ({ page, site, open }) => {
  await open();
  await press(page, "Share");
  await press(page, "Iframe");
  await page.getByLabel("Height in pixels").fill("420");
  await page.getByLabel("At a phone’s width").check();
  await expect(page.locator(".preview .more-below")).toBeVisible();
  expect(await page.locator(".preview").boundingBox()).toMatchObject({ width: 360, height: 420 });
  await page.getByText("Let the frame grow").click();
  const [snippet, resizer] = [await page.getByLabel("Iframe snippet").inputValue(), await page.getByLabel("Resizer").inputValue()];
  expect(snippet).toContain('height="420"');

  await page.goto(site.page(resizer + snippet));
  const frame = page.frameLocator("iframe");
  for (const width of [1280, 390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const spare = () => frame.locator(".unconfuse").evaluate((app) => Math.round(Math.abs(innerHeight - app.offsetHeight) / 4));
    await expect.poll(spare).toBe(0);
    await expect(frame.locator("[data-fitted]")).toHaveCount(0);
  }
});

test("a quiz from Share has its matrix, and Read-only goes with it", async ({ page, open }) => {
  await open();
  await press(page, "Share");
  const box = (name) => page.getByRole("dialog").getByRole("checkbox", { name });
  await page.getByText("More options").click();
  await box("Grid").uncheck();
  await box("Quiz").check();
  await expect(page.locator(".preview .sheet")).toBeVisible();
  await expect(box("Read-only")).toBeChecked();
  await box("Quiz").uncheck();
  await expect(box("Read-only")).not.toBeChecked();
});

test("an edit takes a quiz's verdict away", async ({ page, open }) => {
  await open("quiz");
  await page.getByLabel("Precision of Plant").fill("16/18");
  await page.keyboard.press("Enter");
  await expect(page.getByText("is right").first()).toBeVisible();
  await cell(page, 1, 0).click();
  await page.keyboard.type("16\n");
  await expect(page.getByText("is right")).toHaveCount(0);
});
