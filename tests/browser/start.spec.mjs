// The hosted page, from its first screen until its modules have come.

import { readFileSync, readdirSync } from "node:fs";
import { deflateRawSync, gzipSync } from "node:zlib";
import { COLOURS, PLANTS, POLICY, cell, counts, expect, fromMenu, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const [MAX_BEFORE_LIVE, MAX_SCRIPT] = [440_000, 1_240_000];

const built = (name) => readFileSync(`${root}dist/${name}`);
const [FIRST, LAZY] = ["main.wasm", "*.bin"];
const live = (page) => page.locator("#first-screen").waitFor({ state: "detached" });

/** Holds a file back until the function that it returns is called. */
async function hold(page, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${name}`, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

for (const locale of readdirSync(`${root}locales`).map((name) => name.replace(".ftl", ""))) {
  test.describe(() => {
    test.use({ locale });
    const half = new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 1 }).format(0.5);

    test(`the app is live within the byte limit in ${locale}, and typing needs no more`, async ({ page, site }) => {
      const fetched = [];
      page.on("response", (response) => fetched.push(new URL(response.url()).pathname.split("/dist/").pop()));
      await hold(page, LAZY);
      await hold(page, "{reader.*.json,maps.*.json,styles.css}");
      await page.goto(site.app, { waitUntil: "domcontentloaded" });
      await live(page);
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await cell(page, 0, 0).click();
      await page.keyboard.type("2\n");
      await expect(values(page).first()).toHaveText(half);
      await expect(page).toHaveURL(/counts=2,8/);
      await page.reload({ waitUntil: "domcontentloaded" });
      await expect(values(page).first()).toHaveText(half);
      expect([...new Set(fetched)].reduce((sum, name) => sum + gzipSync(built(name)).length, 0)).toBeLessThanOrEqual(MAX_BEFORE_LIVE);
      expect(fetched.filter((name) => /\.(json|\w\w\.js)$/.test(name) && !name.includes(`.${locale}.`))).toEqual([]);
    });

    test(`the first screen is in ${locale} before the app is live, and keeps a paste`, async ({ page, site }) => {
      const release = await hold(page, FIRST);
      const fetched = [];
      page.on("request", (request) => fetched.push(request.url().match(/main\.(\w+)\.json/)?.[1]));
      await page.goto(site.app, { waitUntil: "domcontentloaded" });
      await expect(page.locator(`#first-screen [lang=${locale}] .sheet`)).toBeVisible();
      await paste(page, "1 1\n1 1");
      expect(fetched.filter(Boolean)).toEqual([locale]);
      release();
      await expect(values(page)).toHaveText([half, half, half]);
    });
  });
}

test("the grid, the cards and Settings need only the main module", async ({ page, site }) => {
  await hold(page, LAZY);
  await page.goto(`${site.app}#counts=5,1,0;2,6,0;0,0,6&side=predicted`);
  await expect(values(page).last()).toHaveText("85.0%");
  await press(page, "Add class");
  await expect(counts(page)).toHaveCount(16);
  await press(page, "Undo");
  await page.getByLabel("Results for").selectOption({ index: 1 });
  await page.locator(".card").first().click();
  await cell(page, 0, 1).click();
  await page.keyboard.press("Delete");
  await paste(page, "7");
  await page.waitForURL(/counts=5,1,0;7,6,0/);
  await page.keyboard.press("ControlOrMeta+c");
  await paste(page, "8\t9");
  await page.waitForURL(/counts=5,1,0;8,6,0;9,0,6/);
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption({ label: "English" });
  });

for (const link of ["example=colours", "class=a&class=b&counts=8,2;1,9&areas=30,70"]) {
  test(`${link} opens with only the main module`, async ({ page, site }) => {
    await hold(page, LAZY);
    await page.goto(`${site.app}#${link}`);
    await cell(page, 0, 0).click();
    await page.keyboard.type("13\n");
    await page.waitForURL(/counts=13,/);
  });
}

test("the one script does not grow unnoticed", () => {
  expect(gzipSync(built("unconfuse.js")).length).toBeLessThanOrEqual(MAX_SCRIPT);
});

for (const width of [320, 390, 730, 1280]) {
  test(`the cards and the grid stay where they are when the app goes live at ${width} px`, async ({ page, site }) => {
    const places = () => page.locator(".card, .panel, .cell").evaluateAll((all) => all.flatMap((it) => Object.values(it.getBoundingClientRect().toJSON()).slice(0, 4)));
    await page.setViewportSize({ width, height: 800 });
    const [release] = [await hold(page, FIRST), await hold(page, LAZY)];
    await page.goto(site.app, { waitUntil: "domcontentloaded" });
    await expect(values(page)).toHaveText(PLANTS);
    await expect(cell(page, 0, 0)).toBeVisible();
    const before = await places();
    release();
    await live(page);
    const shifts = (await places()).map((after, index) => Math.abs(after - before[index]));
    expect(Math.max(...shifts)).toBeLessThanOrEqual(width < 390 ? 12 : 2);
  });
}

test("a link with other numbers never shows the example's", async ({ page, site }) => {
  const release = await hold(page, FIRST);
  await page.goto(`${site.app}#counts=1,1;0,2`, { waitUntil: "domcontentloaded" });
  expect(await page.locator("body").innerText()).not.toMatch(/\d/);
  await expect(page.getByText("Unconfuse is still loading")).toBeVisible();
  release();
  await expect(values(page).last()).toHaveText("75.0%");
});

test("keys and clicks before the start do nothing, and the page says that it is loading", async ({ page, site }) => {
  const release = await hold(page, FIRST);
  await page.goto(site.app, { waitUntil: "domcontentloaded" });
  await cell(page, 0, 1).click({ force: true });
  await page.keyboard.type("451\n");
  await expect(page.getByText("still loading")).toBeVisible();
  release();
  await live(page);
  await expect(counts(page)).toHaveText(["16", "8", "2", "38"]);
});

for (const [deed, act, check] of [
  ["paste", (page) => paste(page, COLOURS), (page) => expect(values(page)).toHaveText(["75.6%", "66.7%", "75.0%"])],
  ["dialog", (page) => press(page, "Export"), (page) => expect(page.getByRole("dialog")).toContainText("What to export")],
]) {
  test(`a ${deed} waits for its code, and the page goes on meanwhile`, async ({ page, site }) => {
    const release = await hold(page, LAZY);
    await page.goto(site.app);
    await live(page);
    await act(page);
    await page.locator(".card").first().click();
    await expect(page.locator(".explanation h2")).toContainText("Precision");
    release();
    await check(page);
  });
}

test("the reader is fetched as soon as the page is live, and no feature that is not open", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().match(/(\w+)\.en\.json/)?.[1]));
  await page.goto(site.app);
  await expect.poll(() => fetched.filter(Boolean).sort()).toEqual(["explanations", "main", "maps", "menus", "print", "reader"]);
  expect(fetched.filter(Boolean).slice(0, 2)).toEqual(["main", "reader"]);
});

test("a comparison and facts are kept in the address without the modules of their views", async ({ page, site }) => {
  await hold(page, "{compare,backwards,statistics}.bin");
  await page.goto(`${site.app}#counts=5,1;2,6&facts=total:100`);
  await fromMenu(page, "More for the matrix", "Keep this one to compare");
  await page.waitForURL(/others=.*facts=total:100/);
  await expect(page.getByRole("tabpanel")).toHaveText("Loading…");
});

for (const [link, module, isThere] of [
  ["view=charts", "charts", (page) => page.locator(".tabs svg").first()],
  ["view=backwards&facts=tp:8,fn:2,fp:1,tn:9", "backwards", (page) => page.getByRole("button", { name: "Use this matrix" })],
  ["view=lesson", "lesson", (page) => page.getByText("Step 1 of 8")],
  [`z=${deflateRawSync("counts=71,1;2,6").toString("base64url")}`, "long_links", (page) => page.locator(".cell", { hasText: "71" })],
]) {
  test(`${module} says that it could not be loaded, and can be tried again`, async ({ page, site }) => {
    await page.route(`**/${module}.bin`, (route) => route.abort());
    await page.goto(`${site.app}#${link}`);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unrouteAll();
    await press(page, "Try again");
    await expect(isThere(page)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("printing before its module has come prints the screen", async ({ page, site }) => {
  const release = await hold(page, LAZY);
  await page.goto(site.app);
  await live(page);
  await page.emulateMedia({ media: "print" });
  await expect(counts(page).first()).toBeVisible();
  release();
  await page.evaluate(() => Unconfuse.ready);
  await page.emulateMedia({ media: "screen" });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".report")).toBeVisible();
});

for (const locale of ["en", "zh"]) {
  test(`each screen has in ${locale} the words that it has with the whole catalogue`, async ({ page, site }) => {
    test.slow();
    const views = "maps charts threshold whatif statistics lesson practice&seed=4 backwards&facts=total:100,recall:0.9 homework assign".split(" ");
    for (const link of [...views.map((view) => `view=${view}`), "quiz", "counts=5,1;2,6&others=matrices:|::a|4,2;1,7::b&view=compare"]) {
      const texts = [];
      for (const isWhole of [false, true]) {
        await page.goto("about:blank");
        await page.goto(`${site.app}#${link}&lang=${locale}`, { waitUntil: "networkidle" });
        if (isWhole) await page.evaluate(() => Unconfuse.ready);
        await expect(page.locator(".loading")).toHaveCount(0);
        // The summary for screen readers is left out, since it follows a longer pause.
        await page.waitForTimeout(150);
        texts.push(await page.locator(".unconfuse").first().evaluate((app) => (app.querySelector(".parts > .unseen[role=status]").remove(), app.textContent)));
      }
      expect(texts[0], link).toEqual(texts[1]);
    }
  });
}

test("a paste whose reader does not come is kept, and read once it has", async ({ page, site }) => {
  await page.route("**/reader.bin", (route) => route.abort());
  await page.goto(site.app);
  await live(page);
  await paste(page, COLOURS);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await press(page, "Try again");
  await expect(values(page).first()).toHaveText("75.6%");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.route("**/app.js?*", (route) => route.abort());
  await page.goto(site.app);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(values(page)).toHaveCount(0);
});

for (const [host, file, headers] of [
  ["has the documented policy", () => "index.html", { "content-type": "text/html", "content-security-policy": POLICY }],
  ["does not know WebAssembly's type", () => `${readdirSync(`${root}dist`).find((name) => /^app\.\w{12}$/.test(name))}/${FIRST}`, { "content-type": "application/octet-stream" }],
]) {
  test(`the app runs on a host that ${host}`, async ({ page, site }) => {
    await page.route(`**/${file()}`, (route) => route.fulfill({ body: built(file()), headers }));
    await page.goto(site.app);
    expect(await page.evaluate(() => Unconfuse.ready.then(() => Unconfuse.read("1 2\n3 4").counts))).toEqual([[1, 2], [3, 4]]);
    await cell(page, 0, 0).click();
    await paste(page, COLOURS);
    await expect(values(page)).toHaveText(["75.6%", "66.7%", "75.0%"]);
  });
}
