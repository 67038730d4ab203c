import puppeteer from "puppeteer-core";
import { COLOURS, expect, test } from "./fixtures.mjs";

test("the main job works in Firefox", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const shown = () => page.evaluate(() => {
      const scope = document.querySelector("confusion-matrix")?.shadowRoot ?? document;
      return [...scope.querySelectorAll(".card .value b")].map((value) => value.textContent).join(" ");
    });
    const shows = (values) => expect.poll(shown, { timeout: 20_000 }).toBe(values);
    const withControl = async (key) => {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    };
    const copyField = async () => {
      await page.click("textarea");
      await withControl("a");
      await withControl("c");
    };
    await page.setViewport({ width: 1280, height: 800 });

    await page.goto(site.page(`<textarea>${COLOURS}</textarea>`));
    await copyField();
    await page.goto(site.app);
    await page.evaluate(() => Unconfuse.ready);
    await shows("88.9% 66.7% 84.4%");
    await page.click(".cell.fn");
    await withControl("v");
    await shows("75.6% 66.7% 75.0%");
    await page.click(".cell.tp");
    await page.keyboard.type("14");
    await page.keyboard.press("Enter");
    await shows("73.1% 66.7% 70.6%");
    await page.waitForFunction(() => location.hash.includes("counts=14,0,0"));
    await page.reload();
    await shows("73.1% 66.7% 70.6%");

    await page.goto(site.page(`${site.script}<textarea>TP=12 FP=8 FN=0 TN=30</textarea><confusion-matrix>${COLOURS}</confusion-matrix>`));
    await shows("75.6% 66.7% 75.0%");
    await copyField();
    await page.click("confusion-matrix >>> .cell.tp");
    await withControl("v");
    await shows("60.0% 100% 84.0%");
  } finally {
    await browser.close();
  }
});
