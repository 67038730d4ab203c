import { TABS, cell, expect, named, openTab, paste, press, test, values } from "./fixtures.mjs";

test("random clicks, keys and pastes break nothing, and undo returns to the start", async ({ page, open }) => {
  test.slow();
  let seed = 7;
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const pastes = ["0 0\n0 0", "[[23]]", "[[4e15, 1], [0.5, 0.001]]", "TP=1 FP=2 FN=3", "nonsense", `,שלום,${"x".repeat(200)}\nשלום,3,1\n${"x".repeat(200)},0,2`, "y,score\n1,0.9\n0,0.2\n1,0.4\n0,0.6\n1,0.7"];
  const keys = ["5", "0", ".", "x", "Enter", "Tab", "Escape", "Delete", "Backspace", "ArrowDown", "ArrowLeft", "Space", "Control+z", "Control+y"];
  const clickAny = async (selector) => {
    const all = await page.locator(selector).filter({ visible: true, hasNotText: /Save|Download|Print|Copy|backwards/ }).all();
    if (all.length) await pick(all).click({ force: true });
  };
  const actions = [
    () => clickAny("[role=tab]"),
    () => clickAny(".sheet [data-spot]").then(() => page.keyboard.press(pick(keys))).then(() => page.keyboard.press(pick(keys))),
    () => clickAny(".card, .matrix button, .by-class button"),
    () => clickAny("[role=tabpanel] :is(button, input, summary, .paintable)"),
    () => clickAny(".brand").then(() => paste(page, pick(pastes))),
  ];
  await open("example=colours&view=maps");
  for (let step = 0; step < 150; step++) {
    await pick(actions)();
    if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
    // Tab and Enter can press the link to Work backwards.
    if (await page.getByRole("heading", { name: "Work backwards" }).count()) await press(page, "Calculate");
    expect(await page.locator("body").innerHTML(), `step ${step}`).not.toMatch(/NaN|\binf\b|Infinity|has stopped/);
    for (const card of await page.locator(".card", { hasText: "undefined" }).allTextContents()) expect(card).toMatch(/never|empty/);
  }
  await page.locator(".brand").click();
  while (await page.locator(".matrix").getByRole("button", { name: "Undo" }).isEnabled()) await page.keyboard.press("Control+z");
  await expect(page.locator(".cell bdi")).toHaveText(["20", "0", "0", "2", "7", "1", "5", "2", "3"]);
});

test("extreme matrices are drawn in every tab", async ({ page, open }) => {
  for (const hash of ["counts=0,0;0,0", "counts=23", "counts=4e15,1;1e-9,0.5", named(["שלום", "x".repeat(200)], "3,0;2,0")]) {
    await open(`${hash}&view=maps`);
    for (const tab of TABS) {
      await openTab(page, tab);
      expect(await page.locator("body").innerHTML(), `${hash} ${tab}`).not.toMatch(/NaN|\binf\b/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), `${hash} ${tab}`).toBe(1280);
    }
  }
});

test("after a panic the page says so, and the address still has the matrix", async ({ page, open, problems }) => {
  await open();
  await cell(page, 0, 0).click();
  await page.keyboard.type("2\n");
  await page.waitForURL(/counts=2,8/);
  // Yew panics when the browser refuses it an element.
  await page.getByRole("tab", { name: "Charts" }).evaluate((tab) => {
    Element.prototype.insertBefore = () => {
      throw new Error("refused");
    };
    tab.click();
  });
  await expect(page.getByRole("alert")).toContainText("Unconfuse has stopped");
  await page.reload();
  await expect(values(page).first()).toHaveText("50.0%");
  problems.length = 0;
});
