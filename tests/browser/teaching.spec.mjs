import { AWKWARD, COLOURS, cell, download, expect, expectCursorAt, fromMenu, named, openTab, paste, press, test, values } from "./fixtures.mjs";

const PLANTS = ["88.9%", "66.7%", "84.4%"];
const pages = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("a stroke on a map is one undo step, and the keyboard paints too", async ({ page, open }) => {
  await open();
  const map = page.getByRole("application", { name: "Predicted map" });
  await map.locator("i").nth(40).hover();
  await page.mouse.down();
  await map.locator("i").nth(47).hover();
  await page.mouse.up();
  await expect(page.locator(".cell bdi")).toHaveText(["18", "6", "8", "32"]);
  await page.keyboard.press("Control+z");
  await map.press("ArrowRight");
  await map.press("Space");
  await expect(page.locator(".cell bdi")).toHaveText(["15", "9", "2", "38"]);
  await press(page, "Call everything Plant");
  await expect(values(page)).toHaveText(["37.5%", "100%", "37.5%"]);
  await page.evaluate(() => scrollTo(0, 9999));
  await expect(page.locator(".strip")).toBeInViewport();
});

test("a map stays under the pointer while the sentences above it change", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 2400 });
  await open();
  const map = page.getByRole("application", { name: "Predicted map" });
  await map.locator("i").first().hover();
  const [before, findings] = [await map.boundingBox(), await page.locator(".findings").textContent()];
  await page.mouse.down();
  for (const pixel of [3, 11, 8, 16, 19, 27, 24]) {
    await map.locator("i").nth(pixel).hover();
    expect(await map.boundingBox()).toEqual(before);
  }
  await expect(page.locator(".findings")).not.toHaveText(findings);
});

test("a scaled map does not replace the counts until asked", async ({ page, open }) => {
  await open("example=cancer&view=maps");
  await expect(page.getByRole("tabpanel")).toContainText("scaled picture");
  await page.locator(".map").nth(1).click();
  await expect(cell(page, 0, 0)).toContainText("880");
  await press(page, /Replace my counts/);
  await expect(page.getByRole("application")).toHaveCount(2);
});

test("charts keep names as text, and save as SVG and PNG", async ({ page, open }) => {
  await open(`${named(AWKWARD, "8,2;1,9")}&view=charts`);
  await press(page, /as a heat map/);
  await press(page, "By row: recall");
  const heat = page.getByRole("figure", { name: /diagonal is recall/ });
  await expect(heat.getByRole("img").first()).toHaveAccessibleName(/80\.0% predicted <img/);
  const svg = (await download(page, () => press(heat, "Save SVG"))).bytes.toString();
  const tags = await page.evaluate((svg) => [...new Set([...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("*")].map((it) => it.tagName))], svg);
  expect(tags.sort()).toEqual(["polyline", "rect", "svg", "text"]);
  expect((await download(page, () => press(heat, "Save PNG"))).bytes.subarray(1, 4).toString()).toBe("PNG");
});

test("the threshold is a preview until it is dragged, and a drag is one undo step", async ({ page, open }) => {
  await open("view=threshold");
  await page.getByLabel("The model separates the classes").press("ArrowRight");
  await expect(values(page)).toHaveText(PLANTS);
  const slider = page.getByRole("slider", { name: "Threshold" });
  await slider.hover();
  await page.mouse.down();
  const box = await slider.boundingBox();
  await page.mouse.move(box.x + 5, box.y + 80, { steps: 8 });
  await page.mouse.up();
  await expect(values(page)).toHaveText(["40.0%", "100%", "40.0%"]);
  await page.keyboard.press("Control+z");
  await expect(values(page)).toHaveText(PLANTS);
});

test("pasted scores get their curves and best thresholds", async ({ page, open }) => {
  await open("view=threshold");
  await paste(page, "label,score\n0,0.2\n0,0.7\n0,0.4\n1,0.3\n1,0.6\n0,0.1\n0,0.3\n1,0.5\n1,0.5\n0,0.5\n0,0.4\n1,0.5");
  await expect(page.locator(".cell bdi")).toHaveText(["5", "2", "1", "4"]);
  await expect(page.locator(".curve .formula")).toHaveText(/^AUC.*0\.714$/);
  await press(page, "Precision–recall curve");
  await expect(page.locator(".curve .formula")).toHaveText(/^Average precision.*0\.600$/);
  await press(page, "Go to the lowest cost (threshold 0.3)");
  await expect(page.locator(".cell bdi")).toHaveText(["2", "5", "0", "5"]);
});

test("making the class rare collapses precision and leaves the matrix", async ({ page, open }) => {
  await open("view=whatif");
  await page.getByLabel("How common Plant is").press("Home");
  await expect(page.locator(".rates b")).toHaveText(["1.3%", "66.7%", "95.0%"]);
  await expect(page.locator(".verdict")).toContainText("falls sharply");
  await expect(values(page)).toHaveText(PLANTS);
});

test("the lesson asks first, ends on one printed page, and gives the matrix back", async ({ page, open }) => {
  await open();
  await paste(page, COLOURS);
  await press(page, "Learn");
  await page.waitForURL(/counts=.*view=lesson/);
  const address = page.url();
  const dock = page.getByRole("region", { name: "Lesson" });
  await expect(values(page)).toHaveText(["?", "?", "?"]);
  await cell(page, 1, 0).click();
  await expect(dock).toContainText("Those 2 are bare ground");
  await cell(page, 0, 1).click();
  for (const reply of ["16 of 24", "16 of 18", "54 of 64", "It reaches 100%", "20%", "Only accuracy"]) {
    await press(dock, "Next");
    await press(dock, reply);
    await expect(dock).toContainText("Right.");
    await expect(page.locator(".cards")).toBeInViewport({ ratio: 1 });
  }
  await press(dock, "Next");
  await page.getByLabel("Results for").selectOption({ label: "Yellow" });
  await press(dock, "Next");
  expect(pages(await page.pdf())).toBe(1);
  expect(page.url()).toBe(address);
  await press(page, "Calculate");
  await expect(values(page)).toHaveText(["75.6%", "66.7%", "75.0%"]);
});

test("practice repeats for a seed, and diagnoses the other metric", async ({ page, open }) => {
  const thirdQuestion = async () => {
    await open("view=practice&seed=4&topics=precision");
    await press(page, "Skip");
    await press(page, "Skip");
    await expect(page.locator(".practice")).toContainText("Question 3 of 10");
    return page.locator(".practice tbody td").allTextContents();
  };
  const question = await thirdQuestion();
  const [right, missed, falseAlarms] = question.map(Number);
  const [bottom, other, otherName] = [right + falseAlarms, right + missed, "recall"];
  await page.keyboard.type(`${right}/${other}\n`);
  await expect(page.locator(".practice")).toContainText(`That is ${otherName}`);
  await expect(page.getByRole("button", { name: "Next question" })).toBeFocused();
  expect(await thirdQuestion()).toEqual(question);
  await page.keyboard.type(`${Math.round((right / bottom) * 100)}%\n`);
  await expect(page.locator(".practice")).toContainText("1 of 1 right");
});

test("the statistics open to their formulas, sort, and jump to a confusion", async ({ page, open }) => {
  await open("example=colours&view=statistics");
  await expect(page.getByRole("tabpanel")).not.toContainText(/odds ratio|Quadratic/);
  await press(page, "Show more statistics");
  await page.locator("summary", { hasText: "Specificity" }).click();
  await expect(page.locator("details[open]")).toContainText(/13 \+ 7.*65\.0%.*true negative rate/);
  await page.getByLabel("Intervals").selectOption({ index: 1 });
  await expect(page.locator("summary", { hasText: /^Accuracy/ })).toContainText("58.8% to 87.3%");
  const table = page.getByRole("table", { name: "All statistics by class" });
  await press(table, "Recall");
  await press(page, "Order the matrix like this table");
  await expect(page.locator(".counts .name")).toHaveText(["Yellow", "Blue", "Red"]);
  await page.getByLabel("Filter classes by name").fill("BL");
  await expect(table.locator("tbody th")).toHaveText(["Blue"]);
  await press(page, "Yellow predicted Red");
  await expectCursorAt(page, 0, 2);
  await expect(cell(page, 0, 2)).toBeInViewport();
  expect(pages(await page.pdf())).toBeLessThanOrEqual(2);
});

test("the map vocabulary renames sentences, and weights by area", async ({ page, open }) => {
  await open(named(["Loss", "Gain", "Forest", "Other"], "66,0,1,2;0,55,0,1;5,8,153,9;4,12,11,313"));
  await press(page, "Settings");
  await page.getByLabel("Vocabulary").selectOption({ label: "Map accuracy" });
  await page.getByLabel("Results for").selectOption({ label: "Loss" });
  await fromMenu(page, /^Rows are/, /in the rows/);
  await expect(page.locator(".card.precision")).toContainText(/User’s accuracy of Loss88\.0%.*75 mapped as Loss/);
  await expect(cell(page, 0, 2)).toContainText("5");
  await press(page.locator(".matrix"), "Weight by area");
  await openTab(page, "All statistics");
  for (const [name, area] of Object.entries({ Loss: "18000", Gain: "13500", Forest: "288,000", Other: "580500" })) {
    await page.getByLabel(`Mapped area of ${name}`).fill(area);
  }
  await page.waitForURL(/vocabulary=map/);
  await page.waitForURL(/580500/);
  await page.reload();
  await expect(page.locator(".areas")).toContainText(/21,158 15,000 to 27,315.*94\.7%/);
  await expect(page.locator(".card", { hasText: "by area" })).toHaveCount(4);
});

test("an export is copied or saved, and pastes back", async ({ page, open }) => {
  const names = ["=SUM(1)", "Total", "a|b_c&d%"];
  for (const format of [0, 1, 2, 3, 4]) {
    await open(`${named(names, "5,1,0;2,7,1;0,3,9")}`);
    await press(page, "Export");
    await page.getByLabel("Format").selectOption({ index: format });
    await press(page, "Copy");
    await expect(page.getByText("Copied.")).toBeVisible();
    await open();
    await page.keyboard.press("ControlOrMeta+v");
    await expect(page.locator(".counts .name")).toHaveText(names);
    await expect(values(page).last()).toHaveText("75.0%");
  }
  await press(page, "Export");
  await page.getByLabel("What to export").selectOption({ label: "All statistics" });
  await page.getByLabel("Format").selectOption({ label: "CSV" });
  expect((await download(page, () => press(page, "Download"))).bytes.toString()).toMatch(/All classes,Accuracy,0\.75,/);
});

test("a practice link without a seed leaves the round that is under way", async ({ page, open }) => {
  await open();
  await press(page, "Practise");
  await press(page, "Skip");
  await page.evaluate(() => (location.hash = "view=practice&theme=dark"));
  await expect(page.locator(".unconfuse.dark .practice")).toContainText("Question 2 of 10");
});

test("a read-only page does not invite a paste", async ({ page, open }) => {
  await open("counts=5,1;2,6&readonly");
  await expect(page.locator(".notice")).toHaveText("Choose a card to see which cells it counts.");
});
