// Homework from the teacher's screen to a student's result, and a round of practice.

import { pathToFileURL } from "node:url";
import { AWKWARD, download, expect, named, press, test } from "./fixtures.mjs";
import { ALL_KINDS, answerOnScreen } from "./solver.mjs";

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const pages = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

async function begin(scope, name = "Ada") {
  await scope.getByLabel("Your name or student number").fill(name);
  await press(scope, "Start");
}

test("a teacher sets homework, and a student who works every kind out gets full marks", async ({ page, open }) => {
  await open();
  await press(page, "Teach");
  await press(page, "Set homework");
  await page.getByLabel("Title").fill(AWKWARD[0]);
  await page.getByLabel("Instructions").fill(AWKWARD[1]);
  for (const menu of await page.locator(".kinds select").all()) await menu.selectOption("1");
  await page.getByLabel("In the rows").selectOption({ label: "Predicted" });
  await page.getByLabel("Student’s name or number").fill("ada");
  const previewed = await page.locator(".version .question").allTextContents();
  await press(page, "Copy the link");
  const link = await copied(page);
  expect(link).toContain(`questions=${ALL_KINDS}`);

  await open(link.split("#")[1]);
  await expect(page.locator(".homework")).toContainText(AWKWARD.join(""));
  await expect(page.getByRole("button", { name: "Calculate" })).toHaveCount(0);
  await begin(page);
  for (const [place, question] of previewed.entries()) {
    await expect(page.locator(".question")).toHaveText(question);
    await answerOnScreen(page);
    if (place === 6) await page.reload();
    await press(page, "Check");
    await page.locator(".next").press("Enter");
  }
  await expect(page.locator(".score")).toHaveText("Your marks: 45 of 45");
  await page.reload();
  await expect(page.locator(".homework section")).toHaveCount(19);

  await open("view=assign");
  await page.getByText("Change homework that you set before").click();
  await page.getByLabel("Paste the link").fill(link);
  await expect(page.getByLabel("Title")).toHaveValue(AWKWARD[0]);
  await expect(page.locator(".version li")).toHaveCount(19);
  await page.getByLabel("Paste the link").fill(`${link} `);
  await press(page, "Undo");
  await expect(page.getByLabel("Title")).toHaveValue("");
});

test("feedback at the end waits for the hand-in, names the slip, and marks what follows from it", async ({ page, open }) => {
  await open("view=homework&questions=recall,f1&feedback=end");
  await begin(page);
  await press(page, "Next question");
  await answerOnScreen(page, ([precision, recall]) => [100 - precision, recall, 2 / (1 / (100 - precision) + 1 / recall)]);
  await page.keyboard.press("Enter");
  await expect(page.locator(".homework")).toContainText("In question 1, an answer is missing");
  await expect(page.locator(".mark")).toHaveCount(0);
  await press(page, "Hand in");
  await expect(page.locator(".score")).toHaveText("Your marks: 2 of 4");
  await expect(page.locator(".mark")).toHaveText([/No answer/, /share that is wrong/, "✓ Right.", /Your method is right/]);
  expect(pages(await page.pdf())).toBe(1);
});

test("the file and the element hold the teacher's own question, and the element fires its result once", async ({ page, open, site }) => {
  await open(`${named(["Ill", "Well"], "9,1;20,70")}&positive=Ill&view=assign&questions=recall`);
  await press(page, "Add a question on my own matrix");
  await page.getByLabel("Text above the matrix").fill(AWKWARD[1]);
  const file = await download(page, () => press(page, "Download as one file"));
  await page.getByText("Embed it in a page").click();
  await press(page, "Copy the element snippet");
  const element = (await copied(page)).replace(/<script.*?<\/script>/, site.script);
  const heard = "<script>results = []; addEventListener('result', (event) => results.push(event.detail))</script>";
  for (const address of [pathToFileURL(file.path).href, site.page(heard + element)]) {
    await page.goto(address);
    await begin(page);
    await press(page, "Skip");
    await expect(page.locator(".question")).toHaveText(AWKWARD[1]);
    await answerOnScreen(page);
    for (const name of ["Check", "Finish", "Hand in"]) await page.getByRole("button", { name, exact: true }).press("Enter");
    await expect(page.locator(".score")).toHaveText("Your marks: 3 of 4");
  }
  expect(await page.evaluate(() => window.results)).toEqual([{ score: 3, outOf: 4, code: await page.locator(".handed-in").textContent() }]);

  await page.goto(site.page(`${heard}${site.script}<confusion-matrix quiz cards="precision,recall"></confusion-matrix>`));
  for (const answer of ["16/18", "1%"]) {
    await page.locator(".answer").first().fill(answer);
    await page.keyboard.press("Enter");
  }
  await press(page, "Show me");
  await expect.poll(() => page.evaluate(() => window.results)).toEqual([{ score: 1, outOf: 2 }]);
});

test("a worksheet has each version on one page, and then the keys", async ({ page, open }) => {
  await open(`view=assign&heading=${encodeURIComponent(AWKWARD[0])}&instructions=Show+your+working.`);
  await page.getByLabel("Versions").first().fill("501");
  await expect(page.getByRole("alert")).toContainText("1 to 500");
  await page.getByLabel("Versions").first().fill("12");
  await page.goto(pathToFileURL((await download(page, () => press(page, "Worksheet"))).path).href);
  await expect(page.locator("h1")).toHaveText(Array(12).fill(AWKWARD[0]));
  await expect(page.locator(".key")).toHaveCount(12);
  await page.addStyleTag({ content: ".key { display: none }" });
  for (const format of ["A4", "Letter"]) expect(pages(await page.pdf({ format }))).toBe(12);
});

test("a round of practice ends with what to look at again, and goes on with that", async ({ page, open }) => {
  await open("view=practice&seed=5");
  await answerOnScreen(page);
  await press(page, "Check");
  await page.locator(".next").press("Enter");
  for (let skipped = 0; skipped < 9; skipped++) await press(page, "Skip");
  await expect(page.locator(".mastered li")).toHaveCount(1);
  await expect(page.locator(".weak li")).toHaveCount(9);
  await press(page, "Practise these");
  await expect(page.locator(".practice")).toContainText("What is such a case called?");
  await page.getByLabel("Topic").selectOption({ label: "Micro average" });
  await expect(page.locator(".practice")).toContainText("What is the micro average");
});

test("answers outlast the tab, belong to one assignment and name, and can be removed", async ({ page, open, context, site }) => {
  const week = (number) => `view=homework&questions=recall&heading=Week+${number}`;
  await open(week(1));
  await begin(page);
  await answerOnScreen(page);
  await press(page, "Check");
  await page.goto(`${site.app}#${week(2)}`);
  await press(page, "Start");
  await expect(page.locator(".answer")).toHaveValue("");
  await page.close();

  const later = await context.newPage();
  await later.goto(`${site.app}#${week(1)}`);
  await begin(later, "Bo");
  await expect(later.locator(".answer")).toHaveValue("");
  await press(later, /^Change/);
  await press(later, "Continue as Ada");
  await press(later, /result/);
  await expect(later.locator(".score")).toHaveText("Your marks: 1 of 1");
  await press(later, "Remove my answers from this device");
  await press(later, "Yes, remove them");
  await expect(later.getByLabel("Your name or student number")).toHaveValue("");
  expect(await later.evaluate(() => localStorage.length)).toBe(0);
});

test("a sandboxed frame says that it can neither save nor print, and lets the result be copied", async ({ page, site, problems }) => {
  const framed = (sandbox) => site.page(`<iframe sandbox="${sandbox}" src="${site.app.replace("index", "offline")}#view=homework&questions=recall" width="900" height="700"></iframe>`);
  const frame = page.frameLocator("iframe");
  for (const sandbox of ["allow-scripts", "allow-scripts allow-modals"]) {
    await page.goto(framed(sandbox));
    await expect(frame.locator(".warning")).toContainText("not allowed to save");
    await begin(frame);
    await answerOnScreen(frame);
    await press(frame, "Check");
    if (sandbox.includes("modals")) break;
    await frame.locator(".next").press("Enter");
    await press(frame, "Print");
    await expect(frame.locator(".homework")).toContainText("does not allow printing");
    await press(frame, "Copy my result");
    expect(await copied(page)).toMatch(/Ada.*Your marks: 1 of 1/s);
  }
  await expect(page.goto("about:blank")).rejects.toThrow();
  expect(problems.splice(0)).toEqual(["a script opened a dialog"]);
});

test("a worksheet cuts no count and breaks no name of a wide matrix", async ({ page, open }) => {
  const counts = Array(6).fill("45,1045,45,45,45,45").join(";");
  for (const suffix of ["", "ennumbered"]) {
    const names = ["Grassland", "Broadleaf", "Coniferous", "Settlement", "Wetland", "Cropland"].map((name) => name + suffix);
    await open(`${named(names, counts)}&view=assign&questions=recall,own`);
    await page.goto(pathToFileURL((await download(page, () => press(page, "Worksheet"))).path).href);
    await page.emulateMedia({ media: "print" });
    const grid = page.locator(".sheet .grid").nth(1);
    const fault = await grid.evaluate((table) => {
      const lines = (cell) => (getSelection().selectAllChildren(cell), new Set([...getSelection().getRangeAt(0).getClientRects()].map(({ bottom }) => Math.round(bottom / 6))).size);
      return [table.getBoundingClientRect().right > table.closest("li").getBoundingClientRect().right + 1, [...table.rows[0].cells].some((cell) => lines(cell) > 2)];
    });
    expect(fault).toEqual([false, false]);
  }
});
