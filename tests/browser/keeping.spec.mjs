// Scores, maps and answers outlast a scroll, a change of tab, a link and a reload.

import { pathToFileURL } from "node:url";
import { cell, counts, download, expect, named, openTab, paste, press, test, values } from "./fixtures.mjs";

const PLANTS = ["16", "8", "2", "38"];
const ROWS = "y_true,y_pred,y_score\n0,0,0.1\n0,1,0.7\n0,0,0.4\n1,1,0.35\n1,1,0.9\n1,1,0.8\n0,0,0.2";

test("own scores outlast a rename, follow the chosen class, and can be turned round", async ({ page, open }) => {
  await open("view=threshold");
  const panel = page.getByRole("tabpanel");
  await paste(page, ROWS);
  await page.getByRole("rowheader", { name: "Actual 1" }).click();
  await page.keyboard.type("sick\n");
  await expect(panel).toContainText(/predicted sick.*AUC.*= 0\.833/);
  await page.getByLabel("Exact threshold").fill("0.75");
  await expect(counts(page)).toHaveText(["4", "0", "1", "2"]);
  await page.getByLabel("Results for").selectOption({ index: 0 });
  await expect(panel.locator(".readout b")).toHaveText(["80.0%", "100%", "33.3%", "85.7%", "1"]);
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("rows and their scores are left out");
  await page.keyboard.press("Escape");

  await paste(page, "label,score\nno,0.9\nno,0.8\nno,0.3\nyes,0.4\nyes,0.1\nyes,0.2");
  await expect(panel).toContainText("= 0.111");
  await press(page, "Reverse the scores");
  await expect(panel).toContainText("= 0.889");
});

test("a readonly element explores its own scores", async ({ page, site }) => {
  await page.goto(site.page(`${site.script}<confusion-matrix readonly show="grid,view" view="threshold">${ROWS}</confusion-matrix>`));
  await press(page, /Go to the lowest cost/);
  await expect(page.locator("confusion-matrix")).toContainText("= 0.833");
  await expect(page.locator(".readout b")).toHaveText(["60.0%", "100%", "50.0%", "71.4%", "2"]);
  await expect(counts(page)).toHaveText(["3", "1", "0", "3"]);
});

test("a link gives the sender's threshold, cost and painted maps", async ({ page, open }) => {
  await open();
  const map = page.getByRole("application", { name: "Predicted map" });
  await map.locator("i").nth(40).click();
  const pixels = await map.textContent();
  await openTab(page, "Threshold");
  await press(page, "Show a demonstration with made-up scores");
  await page.getByLabel("Exact threshold").fill("0.00243");
  await page.getByLabel("A false negative costs").fill("3");
  await press(page, "Share");
  await open((await page.getByRole("textbox", { name: "Link" }).inputValue()).split("#")[1]);
  await expect(page.getByLabel("Exact threshold")).toHaveValue("0.00243");
  await expect(page.getByLabel("A false negative costs")).toHaveValue("3");
  await openTab(page, "Maps");
  await expect(map).toHaveText(pixels);
});

test("a double click skips no feedback, and practice outlasts another screen and a reload", async ({ page, open }) => {
  await open("view=practice&seed=1");
  await page.getByLabel("Your answer").fill("1%");
  await page.getByRole("button", { name: "Check" }).dblclick();
  await press(page, "Calculate");
  await press(page, "Practise");
  await page.reload();
  await expect(page.locator(".practice")).toContainText(/Question 1 of 10 · 0 of 1 right.*You answered: 1%/);
});

test("a reload keeps the lesson's step, the quiz's answers and the word on the axes", async ({ page, open }) => {
  await open();
  await paste(page, "1 2\n3 4");
  await press(page, "Learn");
  await press(page, "Skip");
  const dock = page.getByRole("region", { name: "Lesson" });
  await dock.getByRole("button", { name: "16 of 24" }).dblclick();
  await page.reload();
  await expect(dock).toContainText(/2 of 8.*Right\./);
  await press(page, "Calculate");
  await expect(page.locator(".notice")).toContainText("assumed");

  await open("quiz");
  await page.getByLabel("Precision of Plant").fill("16/(16+2)");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(values(page)).toHaveText(["88.9%"]);
});

test("a saved file of 260 classes keeps them over a reload", async ({ page, open }) => {
  await open();
  await paste(page, JSON.stringify(Array.from({ length: 260 }, (_, row) => Array.from({ length: 260 }, (_, column) => 1 + ((row * column) % 89)))));
  await expect(page.locator(".notice")).toContainText("too large for a link");
  await press(page, "Share");
  await page.goto(pathToFileURL((await download(page, () => press(page, "Download as one file"))).path).href);
  await openTab(page, "What if");
  await page.waitForURL(/view=whatif/);
  await page.reload();
  await expect(page.getByRole("tab", { name: "What if", selected: true })).toBeVisible();
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "262");
});

test("a rare class opens What if at its own share", async ({ page, open }) => {
  await open(`${named(["ill", "well"], "90,10;9999,989901")}&positive=ill&view=whatif`);
  await expect(page.getByRole("tabpanel")).toContainText("1 in 10,000");
});

test.describe("with a finger", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  async function swipe(page, target, across, down) {
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [box, devtools] = [await target.boundingBox(), await page.context().newCDPSession(page)];
    const at = (step) => [{ x: box.x + box.width * 0.3 + (across * step) / 10, y: box.y + box.height / 2 + (down * step) / 10 }];
    const before = await page.evaluate(() => scrollY);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= 10; step++) await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    if (Math.abs(down) > Math.abs(across)) await expect.poll(() => page.evaluate(() => scrollY)).not.toBe(before);
  }

  for (const [view, selector] of [["threshold", ".score-plot"], ["maps", ".paintable"]]) {
    test(`a scroll over ${view} changes nothing, and a sideways drag does`, async ({ page, open }) => {
      await open(`view=${view}`);
      await swipe(page, page.locator(selector).first(), 12, 150);
      await expect(counts(page)).toHaveText(PLANTS);
      await open(`view=${view}`);
      await swipe(page, page.locator(selector).first(), 90, 4);
      await expect(counts(page)).not.toHaveText(PLANTS);
      await press(page.locator(".matrix"), "Undo");
      await expect(counts(page)).toHaveText(PLANTS);
    });
  }

  test("a scroll over a slider leaves it alone, and a sideways drag moves it", async ({ page, open }) => {
    const slider = page.getByLabel("The model separates the classes");
    await open("view=threshold");
    await swipe(page, page.locator(".track").last(), 12, 150);
    await expect(slider).toHaveValue("16");
    await open("view=threshold");
    await swipe(page, page.locator(".track").last(), 240, 4);
    await expect(slider).toHaveValue("50");
  });

  test("Share opens at its top", async ({ page, open }) => {
    await open();
    await press(page, "Share");
    await expect(page.getByRole("button", { name: "Copy the link" })).toBeInViewport();
  });

  test("a scroll over the grid opens no editor", async ({ page, open }) => {
    await open();
    await swipe(page, cell(page, 0, 0), 0, -120);
    await expect(page.locator("input:focus")).toHaveCount(0);
  });
});

test("a frame keeps its answers over a reload, and another link to the same matrix starts afresh", async ({ page, site }) => {
  const host = (positive) => site.page(`<iframe src="${site.app}#example=colours&quiz&positive=${positive}" width="900" height="700"></iframe>`);
  const frame = page.frameLocator("iframe");
  await page.goto(host("Yellow"));
  await frame.getByLabel("Recall of Yellow").fill("30%");
  await frame.getByLabel("Recall of Yellow").press("Enter");
  await page.reload();
  await expect(frame.locator("button.recall")).toContainText("30.0%");
  await page.goto(host("Blue"));
  await expect(frame.getByLabel("Recall of Blue")).toHaveValue("");
});

test("Present and the theme outlast the next link, and a link's title is in view on each screen", async ({ page, open, site }) => {
  await open();
  await press(page, "Settings");
  await page.getByLabel("Present").check();
  await page.getByLabel("Theme").selectOption({ label: "Dark" });
  for (const view of ["charts", "lesson", "practice"]) {
    await page.goto(`${site.app}#example=cancer&view=${view}&title=On+${view}`);
    await expect(page.getByRole("heading", { name: `On ${view}` })).toBeInViewport();
    await page.reload();
    await expect(page.locator(".unconfuse.dark.present")).toContainText(`On ${view}`);
  }
});
