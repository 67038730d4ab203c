import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { AWKWARD, COLOURS, PLANTS, POLICY, cell, download, expect, named, openTab, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

test("the address follows the state without filling the history, and the state the address", async ({ page, open }) => {
  await open();
  const entries = await page.evaluate(() => history.length);
  await cell(page, 0, 0).click();
  await page.keyboard.type("120\n");
  await openTab(page, "What if");
  await page.waitForURL(/#class=Plant&class=Non-vegetated&counts=120,8;2,38&positive=Plant&metric=recall&view=whatif$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(cell(page, 0, 0)).toContainText("120");
  await page.evaluate(() => (location.hash = "example=passwords"));
  await expect(values(page)).toHaveText(["60.0%", "100%", "84.0%"]);
  await page.evaluate(() => (location.hash = "counts=1,2;3"));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(values(page)).toHaveText(PLANTS);
});

test("a matrix too large for a link says so", async ({ page, open }) => {
  await open();
  await paste(page, JSON.stringify(Array.from({ length: 260 }, (_, row) => Array.from({ length: 260 }, (_, column) => 1 + ((row * column) % 89)))));
  await expect(page.locator(".notice")).toContainText("too large for a link");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("too large for a link");
});

test("the build has the documented files, and runs from a disk", async ({ page }) => {
  const files = readdirSync(`${root}dist`).map((name) => name.replace(/^app\.[0-9a-f]{12}$/, "app.build"));
  const translated = readdirSync(`${root}locales`).map((name) => name.replace(".ftl", "")).filter((tag) => tag !== "en");
  expect(files.sort()).toEqual([
    ..."THIRD-PARTY.txt app.js app.build app.worker.js help index.html node.mjs offline.html".split(" "),
    ...["d.mts", "d.ts", "en.js", "fr-XA.js", "js", "mjs"].map((ending) => `unconfuse.${ending}`),
    ...[...translated, "parquet", "picture", "xlsx"].flatMap((part) => [`unconfuse.${part}.js`, `unconfuse.${part}.mjs`]),
  ].sort());
  for (const file of ["index.html", "offline.html"]) {
    await page.goto(pathToFileURL(`${root}dist/${file}`).href);
    await cell(page, 0, 0).click();
    await page.keyboard.type("2\n");
    await expect(values(page).first()).toHaveText("50.0%");
  }
});

test("snippets and the saved file carry awkward names as text", async ({ page, site, open }) => {
  await open(named(AWKWARD, "8,2;1,9"));
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("others cannot open this link");
  const { path } = await download(page, () => press(dialog, "Download as one file"));
  await press(dialog, "Iframe");
  await dialog.getByText("More options").click();
  await dialog.getByLabel("Explanation").uncheck();
  await expect(dialog.locator(".preview .explanation")).toHaveCount(0);
  const frame = await dialog.getByLabel("Iframe snippet").inputValue();
  await press(dialog, "Element");
  const element = (await dialog.getByLabel("Element snippet").inputValue()).replace(/<script.*/, site.script);

  const expectNames = (scope) => expect(scope.getByLabel("Results for").locator("option")).toContainText(AWKWARD);
  await page.goto(site.page(frame + element));
  await expectNames(page.frameLocator("iframe"));
  await expectNames(page);
  await page.goto(pathToFileURL(path).href);
  await expectNames(page);
  await press(page, "Share");
  await page.goto(pathToFileURL((await download(page, () => press(page, "Download as one file"))).path).href);
  await expect(values(page)).toHaveText(["88.9%", "80.0%", "85.0%"]);
});

test("a sandboxed frame of another origin reports its height, and shows what it cannot save", async ({ page, site }) => {
  const source = `${site.app.replace("127.0.0.1", "localhost")}#view=charts`;
  await page.goto(site.page(`<script>heard = []; onmessage = (event) => heard.push(event.data)</script><input autofocus>
    <div style="height:900px"></div><iframe sandbox="allow-scripts" src="${source}" width="1000" height="2000"></iframe>`));
  const frame = page.frameLocator("iframe");
  await expect(values(frame)).toHaveText(PLANTS);
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "INPUT"]);
  await frame.getByRole("button", { name: "Save SVG" }).first().click();
  await expect(frame.getByLabel("Text to copy")).toHaveValue(/^<svg/);
  await press(frame, "Learn");
  const height = await frame.locator(".unconfuse").evaluate((app) => Math.ceil(app.getBoundingClientRect().height));
  await expect.poll(() => page.evaluate(() => window.heard.slice(-2))).toEqual([
    { subject: "lti.frameResize", height },
    { context: "h5p", action: "resize", scrollHeight: height },
  ]);
});

test("elements are independent of each other and of the host", async ({ page, site }) => {
  await page.goto(site.page(`${site.script}<style>* { color: red !important; font-size: 40px; letter-spacing: 9px } .card, button { display: none }</style>
    <p class="panel">host</p><confusion-matrix id="a">${COLOURS}</confusion-matrix><confusion-matrix id="b" example="plants" readonly></confusion-matrix>
    <confusion-matrix id="c">just words</confusion-matrix>${site.script}
    <script>changes = []; document.addEventListener("change", (event) => changes.push([event.target.id, event.target.report.total]))</script>`));
  const [a, b] = [page.locator("#a"), page.locator("#b")];
  await expect(values(a).first()).toHaveCSS("color", "rgb(23, 32, 42)");
  await expect(a.locator(".hint").first()).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("body > p")).toHaveCSS("border-top-width", "0px");
  await expect(page.locator("#c").getByRole("alert")).toContainText("could not be read");
  await paste(page, "1 2\n3 4");
  await cell(b, 0, 0).click();
  await page.keyboard.type("5\n");
  await cell(a, 0, 0).click();
  await paste(page, "TP=12 FP=8 FN=0 TN=30");
  await expect(values(a)).toHaveText(["60.0%", "100%", "84.0%"]);
  await expect(values(b)).toHaveText(PLANTS);
  expect(await page.evaluate(() => [window.changes, location.hash])).toEqual([[["a", 50]], ""]);

  await a.evaluate((element) => {
    document.body.append(element);
    element.setAttribute("positive", "Negative");
  });
  await expect(values(a)).toHaveText(["100%", "78.9%", "84.0%"]);
  await b.evaluate((element) => {
    element.matrix = { classes: ["x", "y"], counts: [[1, 1], [0, 2]] };
    element.setAttribute("show", "cards");
  });
  await expect(values(b).last()).toHaveText("75.0%");
  await expect(b.getByRole("grid")).toHaveCount(0);
});

/** Puts a new element in place of the last, and waits until its tab is drawn. A locator would keep the element alive. */
async function drawElement(page, view) {
  await page.evaluate((view) => {
    document.body.innerHTML = `<confusion-matrix show="cards,grid,tabs" view="${view}"></confusion-matrix>`;
    (window.made ??= []).push(new WeakRef(document.body.firstChild));
  }, view);
  await expect.poll(() => page.evaluate(() => document.body.firstChild.shadowRoot?.querySelector("[role=tabpanel]")?.textContent.length ?? 0)).toBeGreaterThan(50);
}

test("removed elements are collected", async ({ page, site }) => {
  await page.goto(site.page(site.script));
  const alive = async () => (await page.requestGC(), page.evaluate(() => window.made.filter((it) => it.deref()).length));
  for (const view of ["maps", "charts", "threshold", "whatif", "statistics", "practice"]) await drawElement(page, view);
  await expect.poll(alive).toBe(1);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(alive).toBe(0);
});

test("a removed element leaves no listener", async ({ page, site }) => {
  await page.goto(site.page(site.script));
  const devtools = await page.context().newCDPSession(page);
  const listeners = async () => (await page.requestGC(), (await devtools.send("Memory.getDOMCounters")).jsEventListeners);
  const remove = () => page.evaluate(() => document.body.replaceChildren());
  await drawElement(page, "maps");
  const whileDrawn = await listeners();
  await remove();
  await expect.poll(listeners).toBeLessThan(whileDrawn - 10);
  const afterOne = await listeners();
  for (let count = 0; count < 10; count++) await drawElement(page, "maps");
  await remove();
  await expect.poll(listeners).toBeLessThanOrEqual(afterOne);
});

test("a host may read the report in the middle of a set", async ({ page, site }) => {
  await page.goto(site.page(`${site.script}<confusion-matrix></confusion-matrix>`));
  await cell(page, 0, 0).click();
  await page.keyboard.type("5");
  await page.locator("confusion-matrix").evaluate((element) => {
    window.totals = [];
    const read = () => window.totals.push(element.report.total);
    element.addEventListener("focusout", read);
    element.matrix = { classes: ["a"], get counts() { return read(), [[7]]; } };
    element.setAttribute("show", "cards");
  });
  await expect(page.getByRole("grid")).toHaveCount(0);
  expect(await page.evaluate(() => [...new Set(window.totals)])).toEqual([53, 7]);
});

test("a panic stops only its own element", async ({ page, site, problems }) => {
  await page.goto(site.page(`${site.script}<confusion-matrix id="a"></confusion-matrix><confusion-matrix id="b"></confusion-matrix>`));
  await expect(values(page)).toHaveCount(6);
  await page.locator("#a").evaluate(async (element) => {
    const { insertBefore } = Node.prototype;
    Node.prototype.insertBefore = () => {
      throw new Error("refused");
    };
    element.setAttribute("show", "tabs");
    await new Promise((resolve) => setTimeout(resolve));
    Node.prototype.insertBefore = insertBefore;
  });
  await expect(page.locator("#a").getByRole("alert")).toContainText("has stopped");
  await cell(page.locator("#b"), 0, 0).click();
  await page.keyboard.type("2\n");
  await expect(values(page.locator("#b")).first()).toHaveText("50.0%");
  await expect(page.locator("#b").getByRole("alert")).toHaveCount(0);
  problems.length = 0;
});

test("a reading keeps its positive class and caveats in analyze and in an element", async ({ page, site }) => {
  await page.goto(site.page(`${site.script}<confusion-matrix></confusion-matrix>`));
  const reports = await page.evaluate(async () => {
    await Unconfuse.ready;
    const reading = Unconfuse.read('{"format":"unconfuse","version":1,"classes":["yes","no"],"counts":[[8,2],[1,0]],"positive":"no","caveats":["no-true-negatives"]}');
    const element = Object.assign(document.querySelector("confusion-matrix"), { matrix: reading });
    return [Unconfuse.analyze(reading), element.report, Unconfuse.analyze(reading, { positive: "yes" })];
  });
  expect(reports.map((report) => [report.positive, /TN|true negative/.test(report.overall.accuracy.reason)])).toEqual([["no", true], ["no", true], ["yes", true]]);
});

test("the course page has three embeds, and its quiz gives nothing away", async ({ page, site }) => {
  await page.goto(`${site.origin}/sub/docs/course.html`);
  await expect(page.locator("confusion-matrix .unconfuse")).toHaveCount(3);
  await expect(page.getByRole("slider", { name: "Threshold" })).toBeVisible();
  const quiz = page.locator("[quiz]");
  await quiz.getByLabel("Precision of Spam").fill("18/30");
  await page.keyboard.press("Enter");
  await expect(quiz).toContainText("That is recall: you divided by the row");
  expect(await quiz.locator(".unconfuse").innerHTML()).not.toMatch(/75\.0%|60\.0%|82\.0%/);
  for (const [label, answer] of [["Precision of Spam", "0.75"], ["Recall of Spam", "3/5"], ["Accuracy over all classes", "82%"]]) {
    await quiz.getByLabel(label).fill(answer);
    await page.keyboard.press("Enter");
  }
  await expect(values(quiz)).toHaveText(["75.0%", "60.0%", "82.0%"]);
});

test("it works under a strict policy, and says so where WebAssembly is blocked", async ({ page, site, problems }) => {
  const violations = [];
  page.on("console", (message) => violations.push(message.text()));
  const html = `${site.script}<confusion-matrix show="header,cards,tabs" view="charts"></confusion-matrix>`;
  await page.goto(site.page(html, { "content-security-policy": POLICY }));
  expect((await download(page, () => page.getByRole("button", { name: "Save PNG" }).first().click())).bytes.length).toBeGreaterThan(5000);
  expect(violations).toEqual([]);
  await page.goto(site.page(html.replace("<script", "<script data-app"), { "content-security-policy": POLICY.replace(" 'wasm-unsafe-eval'", "") }));
  await expect(page.getByRole("alert")).toHaveText([/blocks WebAssembly/, /blocks WebAssembly/]);
  await expect.poll(() => problems.length).toBe(1);
  expect(problems.pop()).toContain("WebAssembly");
});
