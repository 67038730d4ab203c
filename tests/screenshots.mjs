// Takes the manual's pictures from the built app: `./dev screenshots`.

import { chromium } from "@playwright/test";
import { launchOptions, root, startSite } from "./browser/site.mjs";
import { answerOnScreen } from "./browser/solver.mjs";

const [site, browser] = await Promise.all([startSite(), chromium.launch(launchOptions)]);
const context = await browser.newContext({ viewport: { width: 1180, height: 680 }, permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block" });
/** A public address, so that no picture warns of a private one. The site on this computer answers for it. */
const APP = "https://example.org/unconfuse/";
await context.route(`${APP}**`, async (route) => route.fulfill({ response: await route.fetch({ url: new URL(route.request().url().slice(APP.length) || "index.html", site.app).href }) }));
const page = await context.newPage();

const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
const paste = (text) => page.evaluate((text) => navigator.clipboard.writeText(text), text).then(() => page.keyboard.press("ControlOrMeta+v"));

async function open(link) {
  await page.goto("about:blank");
  await page.goto(`${APP}#${link}`);
  await page.evaluate(() => Unconfuse.ready);
}

/** Of the first element that matches, or else of the window. */
async function save(name, selector) {
  const subject = selector ? page.locator(selector).first() : page;
  await page.waitForTimeout(1500);
  await subject.screenshot({ path: `${root}docs/images/${name}.png` });
}

await open("");
await save("calculate");
await open("class=Positive&class=Negative&counts=45,15;5,135&positive=Positive");
await save("student-matrix", ".calculator");
await open("view=backwards&facts=total:1000,prevalence:2%25,recall:90%25,specificity:95%25");
await save("student-backwards");
await open("view=practice&seed=3&topics=precision");
// The answer that is given is the recall: the diagonal cell of the class's row, over that row.
const asked = (await page.locator(".question").innerText()).match(/precision of (\w+)/)[1];
const rows = await page.locator(".small-grid tbody tr").allInnerTexts();
const place = rows.findIndex((row) => row.includes(asked));
const counts = rows[place].match(/\d+/g).map(Number);
await answerOnScreen(page, () => [`${counts[place]}/${counts.reduce((a, b) => a + b)}`]);
await press("Check");
await save("student-practice", ".panel:has(.practice)");

await open("");
await paste('{"cat": {"cat": 50, "dog": 10}, "dog": {"cat": 5, "dog": 35}}');
await save("practitioner-question", ".panel:has(.readings)");
await open("");
await press("Paste or open");
await page.locator("input[type=file]").setInputFiles(`${root}tests/pictures/three-blues.png`);
await page.locator(".draft-sheet").waitFor();
await save("practitioner-picture", ":is(.panel, dialog):has(.draft-sheet)");
await open("");
const label = (isSpam) => (isSpam ? "spam" : "ham");
await paste(`y_true,pred_old,pred_new\n${Array.from({ length: 400 }, (_, row) => [row % 3 === 0, (row % 3 === 0) !== (row % 5 === 1), (row % 3 === 0) !== (row % 11 === 2)].map(label)).join("\n")}`);
await save("practitioner-compare", ".tabs");
await press("Export");
await page.getByLabel("What to export").selectOption({ label: "Write-up for a paper" });
await save("practitioner-write-up", "dialog");

await open("view=teach");
await press("Quiz");
await save("teacher-page", ".teach");
await press("Start the 15-minute class");
await save("teacher-lecture");
await press("Stop presenting");
const [homework, codes] = ["questions=precision,recall,accuracy&feedback=end&heading=Week+3", []];
for (let student = 1; student <= 5; student++) {
  await open(`view=homework&${homework}`);
  await page.getByLabel("Your name or student number").fill(`2026000${student}`);
  await press("Start");
  for (const [question, next] of ["Next question", "Next question", "Finish"].entries()) {
    await answerOnScreen(page, ([right]) => [student % (question + 2) === 0 ? 100 - right : right]);
    await press(next);
  }
  await press("Hand in");
  codes.push(await page.locator(".handed-in").textContent());
}
await open(`view=marks&${homework}`);
await page.locator("textarea").fill(codes.join("\n"));
await save("teacher-marks", ".collect");

await browser.close();
site.stop();
