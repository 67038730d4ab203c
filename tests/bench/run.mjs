// Measures the release build in Chromium. `./dev bench keystroke` runs the measures with that word in their name.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { crc32, gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { chromium } from "@playwright/test";
import { largeMatrix, launchOptions, root, startSite } from "../browser/site.mjs";

const [site, browser] = await Promise.all([startSite({ isGzipped: true }), chromium.launch(launchOptions)]);
const sorted = (values) => values.toSorted((a, b) => a - b);
const median = (values) => sorted(values)[values.length >> 1];
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const rows = (count, header, row) => [header, ...Array.from({ length: count }, (_, index) => row(index))].join("\n");
const labels = (count) => rows(count, "y_true,y_pred", (index) => `class${index % 10},class${(index % 7 ? index : index >> 3) % 10}`);
const scores = (count) => rows(count, "label,score", (index) => `${index % 2},${(((index * 7919) % 100_003) / 143_000 + (index % 2) * 0.3).toFixed(6)}`);

const classOf = (index) => [`class${index % 10}`, `class${(index % 7 ? index : index >> 3) % 10}`];
const jsonLines = (count) => Array.from({ length: count }, (_, index) => `{"y_true": "${classOf(index)[0]}", "y_pred": "${classOf(index)[1]}"}`).join("\n");
const twoLists = (count) => ["y_true", "y_pred"].map((name, side) => `${name} = [${Array.from({ length: count }, (_, index) => `'${classOf(index)[side]}'`).join(", ")}]`).join("\n");
const logLine = (index) => `2031-03-02 07:58:${10 + (index % 50)},${100 + (index % 900)} [INFO] epoch ${index >> 10}, step ${index}: loss=0.${1000 + (index % 9000)} lr=0.0001`;
const logOf = (bytes) => `${rows(Math.round(bytes / (logLine(100_000).length + 1)), "training", logLine)}\n[[812  40]\n [ 33 915]]\n`;

/** A matrix of 2,000 classes in each layout. */
const names = Array.from({ length: 2000 }, (_, index) => `c${index}`);
const countAt = (row, column) => (row === column ? 100 + (row % 900) : (row * 31 + column * 17) % 11 ? 0 : (row + column) % 13);
const cells = (row) => names.map((_, column) => countAt(row, column));
const table = (start, between, end) => [["", ...names], ...names.map((name, row) => [name, ...cells(row)])].map((row) => start + row.join(between) + end).join("\n");
const aligned = (columns) => [["", ...columns.map((column) => names[column])], ...names.map((name, row) => [name, ...columns.map((column) => countAt(row, column))])].map((row) => row.map((cell) => `${cell}`.padStart(6)).join("")).join("\n");
const blocks = (width) => Array.from({ length: 2000 / width }, (_, block) => Array.from({ length: width }, (_, column) => block * width + column));
function sharesOf(counts) {
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => (count / total).toFixed(4));
}
const layouts = {
  CSV: () => table("", ",", ""),
  Markdown: () => table("| ", " | ", " |"),
  LaTeX: () => `\\begin{tabular}{l}\n${table("", " & ", " \\\\")}\n\\end{tabular}`,
  HTML: () => `<table>\n${table("<tr><td>", "</td><td>", "</td></tr>")}\n</table>`,
  aligned: () => aligned(blocks(2000)[0]),
  "wrapped blocks": () => blocks(20).map(aligned).join("\n\n"),
  numpy: () => `[${names.map((_, row) => `[${blocks(20).map((block) => block.map((column) => `${countAt(row, column)}`.padStart(3)).join(" ")).join("\n  ")}]`).join("\n ")}]`,
  shares: () => names.map((_, row) => sharesOf(cells(row)).join(",")).join("\n"),
  JSON: () => JSON.stringify({ classes: names, counts: names.map((_, row) => cells(row)) }),
  "object of objects": () => `{${names.map((name, row) => `"${name}":{${names.map((other, column) => `"${other}":${countAt(row, column)}`)}}`)}}`,
  "a row for each cell": () => `actual,predicted,count\n${names.map((name, row) => names.map((other, column) => `${name},${other},${countAt(row, column)}\n`).join("")).join("")}`,
};

async function repeated(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure(results.length));
  return results;
}

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

async function withPage(address, use, isSlowPhone = false, isSecondVisit = false) {
  const viewport = isSlowPhone ? { width: 390, height: 800 } : { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport, serviceWorkers: isSecondVisit ? "allow" : "block" });
  if (isSecondVisit) {
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(() => sessionStorage.clear());
    await page.goto("about:blank");
    // A worker's requests are not slowed with the page's, so the host waits for as long as the line would take.
    site.delay = SLOW_LINE.latency + (1000 * gzipSync(readFileSync(`${root}dist/index.html`)).length) / SLOW_LINE.downloadThroughput;
  }
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  if (isSlowPhone) {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  }
  await page.addInitScript(() => {
    window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
    window.live = new Promise((done) => {
      const observer = new MutationObserver(() => document.querySelector(".card:not(#first-screen *)") && (observer.disconnect(), done(window.painted())));
      observer.observe(document, { childList: true, subtree: true });
    });
    window.grid = new Promise((done) => {
      const observer = new MutationObserver(() => !document.querySelector(".cards-only") && (observer.disconnect(), done(window.painted())));
      observer.observe(document, { attributeFilter: ["class"], subtree: true });
    });
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, given) {
        const made = new Instance(...given);
        window.memory ??= made.exports.memory;
        return made;
      },
    });
  });
  await page.goto(address);
  if (address.startsWith(site.app)) await page.evaluate(() => (window.whole = Unconfuse.ready.then(window.painted)));
  const metric = async (name) => (await devtools.send("Performance.getMetrics")).metrics.find((it) => it.name === name).value;
  return use(page, metric).finally(() => ((site.delay = 0), page.close()));
}

/** From the paste event to the frame that shows its result, or the question about it. */
function pasteTime(page, text) {
  return page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // The test's own handing over of the text is no part of the paste.
    await new Promise((next) => setTimeout(next, 100));
    window.longest = 0;
    const start = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    while (!document.querySelector(".notice").textContent.startsWith("Read ") && !document.querySelector(".readings")) {
      const refusal = document.querySelector("[role=alert], .review");
      if (refusal || performance.now() - start > 60_000) throw new Error((refusal ?? document.body).textContent.slice(0, 200));
      await new Promise((next) => setTimeout(next));
    }
    return (await window.painted()) - start;
  }, text);
}

/** The main thread's time for script, layout and paint. */
async function busy(metric, action) {
  const before = await metric("TaskDuration");
  await action();
  return ((await metric("TaskDuration")) - before) * 1000;
}

/** The time of a key in the field that has the focus, and of all that waits until typing pauses. */
async function keystroke(page, metric) {
  await page.keyboard.press("1");
  await page.waitForTimeout(1200);
  const key = async (index) => {
    await page.keyboard.press(index % 2 ? "Backspace" : "7");
    await page.evaluate(() => window.painted());
  };
  return [median(await repeated(61, (index) => busy(metric, () => key(index)))), await busy(metric, () => page.waitForTimeout(1200))];
}

const inBareInput = () => withPage(site.page("<input>"), (page, metric) => page.focus("input").then(() => keystroke(page, metric)));
const inGrid = (size) =>
  withPage(site.app, async (page, metric) => {
    if (size > 2) await pasteTime(page, largeMatrix(size));
    await page.locator(".cell").first().click();
    return keystroke(page, metric);
  });

/** In turn with a bare input, since the machine's speed drifts. */
const keystrokeAt = (size) => async () => {
  const runs = await repeated(5, async () => [(await inBareInput())[0], ...(await inGrid(size))]);
  const [bare, typing, pause] = [0, 1, 2].map((part) => median(runs.map((run) => run[part])));
  return `${ms(typing)}, ${(typing / bare).toFixed(1)} times a bare input's ${ms(bare)}; then ${ms(pause)} once typing pauses`;
};

/** Calls `step` once a frame, for 180 frames. */
async function frames(page, selector, step) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  await page.waitForTimeout(1200);
  const gaps = await page.evaluate(`(async () => {
    const [element, gaps] = [document.querySelector(${JSON.stringify(selector)}), []];
    for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 180; frame++) {
      (${step})(element, frame);
      gaps.push(-last + (last = await new Promise(requestAnimationFrame)));
    }
    return gaps;
  })()`);
  return `${(1000 / (gaps.reduce((a, b) => a + b) / gaps.length)).toFixed(0)} frames a second; median frame ${ms(median(gaps))}`;
}

const pasted = (make, times = 5) => async () => {
  const text = make();
  const runs = await repeated(times, () =>
    withPage(site.app, async (page) => {
      const bytes = () => page.evaluate(() => window.memory.buffer.byteLength);
      await page.evaluate(() => new PerformanceObserver((tasks) => (window.longest = Math.max(window.longest ?? 0, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" }));
      const [before, time] = [await bytes(), await pasteTime(page, text)];
      return [time, (await bytes()) - before, await page.evaluate(() => window.longest ?? 0)];
    }),
  );
  const [time, grown, longest] = [0, 1, 2].map((part) => median(runs.map((run) => run[part])));
  return `${ms(time)} for ${(text.length / 1e6).toFixed(1)} MB; memory ${(grown / text.length).toFixed(1)} times the text; longest task ${ms(longest)}`;
};

const loaded = (isSlowPhone, isSecondVisit) => async () => {
  const times = async () => [performance.getEntriesByName("first-contentful-paint")[0].startTime, await window.grid, await window.live, await window.whole];
  const runs = await repeated(7, () => withPage(site.app, (page) => page.evaluate(times), isSlowPhone, isSecondVisit));
  const [cards, grid, live, whole] = [0, 1, 2, 3].map((part) => median(runs.map((run) => run[part])));
  return `cards after ${ms(cards)}, ${(cards / live).toFixed(2)} of the ${ms(live)} until live; grid after ${ms(grid)}, whole after ${ms(whole)}`;
};

function downloads() {
  const built = (name) => readFileSync(`${root}dist/${name}`);
  const size = (...names) => `${Math.round(names.reduce((sum, name) => sum + gzipSync(built(name), { level: 9 }).length, 0) / 1000)} kB`;
  const [folder] = String(built("index.html")).match(/app\.\w{12}/);
  const first = (...names) => size("index.html", "app.js", ...["main.wasm", ...names].map((name) => `${folder}/${name}`));
  return `${first("main.en.json")} until live in English and ${first("first-screen.fr.js", "main.fr.json")} in French; unconfuse.js ${size("unconfuse.js")}; unconfuse.picture.js ${size("unconfuse.picture.js")}`;
}

const predictions = (count) =>
  rows(count, "id,region,label,pred_a,score_a,pred_b,score_b", (index) => {
    const guess = (model) => `class${(index % (5 + model * 2) ? index : index >> 3) % 3},0.${5000 + ((index * (7919 + model)) % 4999)}`;
    return `${index},region${index % 8},class${index % 3},${guess(0)},${guess(1)}`;
  });

/** From a click to the frame that shows it. */
const choosing = () =>
  withPage(site.app, async (page) => {
    const text = predictions(1_000_000);
    const results = [`paste ${ms(await pasteTime(page, text))}`];
    const time = async (selector, turn) => {
      await page.waitForTimeout(600);
      return page.locator(selector).nth(turn % 2).evaluate(async (target) => {
        const start = performance.now();
        for (const type of ["pointerdown", "pointerup", "click"]) target.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, pointerType: "mouse" }));
        return (await window.painted()) - start;
      });
    };
    const measure = async (name, selector) => results.push(`${name} ${ms(median(await repeated(7, (turn) => time(selector, turn + 1))))}`);
    await measure("model", ".compared thead button");
    await page.getByRole("button", { name: "Groups of: region" }).click();
    await measure("group", ".ranking button");
    await page.getByLabel("Showing region").selectOption({ index: 0 });
    await page.getByRole("tab", { name: "Rows" }).click();
    await measure("cell", ".cell");
    const listed = await page.locator(".rows [role=status] p").first().textContent();
    if (!listed.includes(", and were")) throw new Error(listed);
    return `${results.join(", ")}; memory ${((await page.evaluate(() => window.memory.buffer.byteLength)) / text.length).toFixed(1)} times the text`;
  });

/** A workbook with shared strings, as a spreadsheet program saves one. */
function workbookOf(csv) {
  const strings = new Map();
  const cell = (text, place) => (Number.isNaN(Number(text)) ? `<c r="${place}" t="s"><v>${strings.get(text) ?? strings.set(text, strings.size).size - 1}</v></c>` : `<c r="${place}"><v>${text}</v></c>`);
  const row = (line, index) => `<row r="${index + 1}">${line.split(",").map((text, column) => cell(text, "ABCDEFG"[column] + (index + 1))).join("")}</row>`;
  const sheet = `<worksheet><dimension ref="A1:G${csv.split("\n").length}"/><sheetData>${csv.split("\n").map(row).join("")}</sheetData></worksheet>`;
  const relation = (type, target) => `<Relationship Id="${type}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const files = {
    "_rels/.rels": `<Relationships>${relation("officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": '<workbook><sheets><sheet name="Rows" r:id="worksheet"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": `<Relationships>${relation("worksheet", "worksheets/sheet1.xml")}${relation("sharedStrings", "sharedStrings.xml")}</Relationships>`,
    "xl/worksheets/sheet1.xml": sheet,
    "xl/sharedStrings.xml": `<sst>${[...strings.keys()].map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, Buffer.from(xml)])), { level: 3 });
}

function parquetOf(csv) {
  const [titles, ...cells] = csv.split("\n").map((line) => line.split(","));
  const column = (name, place) => ({ name, data: cells.map((row) => (Number.isNaN(Number(row[place])) ? row[place] : Number(row[place]))) });
  return Buffer.from(parquetWriteBuffer({ columnData: titles.map(column), rowGroupSize: 250_000 }));
}

function notebookOf(pictures) {
  const output = (data) => ({ cell_type: "code", source: [], outputs: [{ output_type: "display_data", data }] });
  const cells = Array.from({ length: pictures }, () => output({ "image/png": "iVBORw0K".repeat(40_000) }));
  return JSON.stringify({ cells: [...cells, output({ "text/plain": ["[[812  40]\n", " [ 33 915]]"] })] }, null, 1);
}

/** From choosing the file to the frame that shows its result, and the longest task from then until all is drawn. */
const opened = (make) => async () => {
  const [folder, bytes] = [mkdtempSync(`${tmpdir()}/unconfuse-`), make()];
  writeFileSync(`${folder}/file`, bytes);
  const runs = await repeated(3, () =>
    withPage(site.app, async (page) => {
      await page.getByRole("button", { name: "Paste or open" }).click();
      await page.waitForTimeout(500);
      await page.evaluate(() => {
        window.longest = 0;
        new PerformanceObserver((tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
        addEventListener("change", () => (window.start = performance.now()), true);
      });
      await page.locator("input[type=file]").setInputFiles(`${folder}/file`);
      const time = await page.evaluate(async () => {
        while (!document.querySelector(".notice").textContent.startsWith("Read ")) {
          if (document.querySelector("[role=alert], .readings")) throw new Error(document.querySelector("[role=alert], .readings").textContent);
          await new Promise((next) => setTimeout(next, 10));
        }
        return (await window.painted()) - window.start;
      });
      await page.waitForTimeout(1200);
      return [time, await page.evaluate(() => window.longest), await page.evaluate(() => window.memory.buffer.byteLength)];
    }),
  );
  rmSync(folder, { recursive: true });
  const [time, longest, memory] = [0, 1, 2].map((part) => median(runs.map((run) => run[part])));
  return `${ms(time)} for ${(bytes.length / 1e6).toFixed(1)} MB; longest task ${ms(longest)}; the page's WebAssembly memory ${(memory / 1e6).toFixed(0)} MB`;
};

/** From choosing the picture to the frame that shows its numbers, once the reader's files have come. */
const pictureRead = (name) => () =>
  withPage(site.app, async (page) => {
    await page.evaluate(() => {
      new PerformanceObserver((tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
      addEventListener("change", () => ([window.start, window.longest] = [performance.now(), 0]), true);
    });
    const runs = await repeated(6, async () => {
      await page.getByRole("button", { name: "Paste or open" }).click();
      await page.locator("input[type=file]").setInputFiles(`${root}tests/pictures/${name}`);
      const run = await page.evaluate(async () => {
        while (!document.querySelector(".draft-sheet")) await new Promise((next) => setTimeout(next, 10));
        return [(await window.painted()) - window.start, window.longest];
      });
      await page.getByRole("button", { name: "Close" }).click();
      return run;
    });
    return `${ms(median(runs.slice(1).map((run) => run[0])))}; longest task ${ms(Math.max(...runs.map((run) => run[1])))}`;
  });

/** In turn, since the machine's speed drifts. */
async function againstPapaParse() {
  const text = labels(1_000_000);
  const count = (text) => {
    const [start, counts] = [performance.now(), new Map()];
    for (const { y_true, y_pred } of globalThis.Papa.parse(text, { header: true }).data) counts.set(`${y_true},${y_pred}`, (counts.get(`${y_true},${y_pred}`) ?? 0) + 1);
    return performance.now() - start;
  };
  const withPapa = (page) => page.addScriptTag({ path: `${root}node_modules/papaparse/papaparse.min.js` }).then(() => page.evaluate(count, text));
  const runs = await repeated(5, async () => [await withPage(site.app, (page) => pasteTime(page, text)), await withPage(site.page("<body>"), withPapa)]);
  return `${ms(median(runs.map((run) => run[0])))}, and Papa Parse with a plain count ${ms(median(runs.map((run) => run[1])))}`;
}

const ROUNDED = {
  "one rate": { accuracy: "0.9" },
  "three rates of 1 digit": { accuracy: "0.7", precision: "0.8", recall: "0.7" },
  "three rates of 3 digits": { accuracy: "92.7%", precision: "96.9%", recall: "95.0%" },
  "six rates of 1 digit": { accuracy: "0.5", precision: "0.5", recall: "0.5", specificity: "0.5", npv: "0.5", f1: "0.5" },
  "rates of 1 without digits": { accuracy: 1, precision: 1, recall: 1, f1: 1 },
  "a clash": { accuracy: "0.90", precision: "0.80", recall: "0.70", specificity: "0.60" },
  "a rate with a float’s digits": { npv: 0.8532228181374939 },
  "too many digits to fit": { accuracy: "0.9271234", precision: "0.9691234", recall: "0.9501234" },
};

/** The first call on a page that has just loaded. */
const solved = (facts) => async () => {
  const once = (page) =>
    page.evaluate((facts) => {
      const start = performance.now();
      const { count } = Unconfuse.solve({ total: 100_000, ...facts }, { rounded: true });
      return [performance.now() - start, count];
    }, facts);
  const runs = await repeated(5, () => withPage(site.app, once));
  return `${ms(median(runs.map(([time]) => time)))}, ${runs[0][1]} tables`;
};

/** From the paste to the frame with the marks. The homework is the usual seven questions. */
const codesMarked = () =>
  withPage(`${site.app}#view=homework`, async (page) => {
    const settled = () => page.evaluate(() => window.painted());
    await page.getByLabel("Your name or student number").fill("a");
    await page.getByRole("button", { name: "Start" }).click();
    for (let question = 0; question < 7; question++) await page.getByRole("button", { name: "Skip" }).click().then(settled);
    await page.getByRole("button", { name: "Hand in" }).click();
    const codes = codesLike(await page.locator(".handed-in").textContent(), 500);
    const runs = await repeated(5, () =>
      withPage(`${site.app}#view=marks`, async (teacher) => {
        const time = await teacher.locator("textarea").evaluate(async (box, value) => {
          const start = performance.now();
          Object.assign(box, { value }).dispatchEvent(new Event("input", { bubbles: true }));
          return (await window.painted()) - start;
        }, codes.join("\n"));
        if ((await teacher.locator(".marks tbody tr").count()) !== codes.length) throw new Error("Not every code was marked.");
        return time;
      }),
    );
    return ms(median(runs));
  });

/** Codes for the same homework under other names, in the format of `src/questions/code.rs`. */
function codesLike(code, count) {
  const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
  const bits = (values, width) => values.map((value) => value.toString(2).padStart(width, "0")).join("");
  const cut = (text, width) => text.match(new RegExp(`.{1,${width}}`, "g")).map((piece) => parseInt(piece.padEnd(width, "0"), 2));
  const assignment = cut(bits([...code.slice(4)].map((letter) => BASE32.indexOf(letter)), 5), 8).slice(0, 4);
  const answers = cut(bits([..."0,12;75%;8/9;80%;70%,60%,65%;10,5,7,90;1"].map((sign) => "0123456789.%/,;".indexOf(sign)), 4), 8);
  return Array.from({ length: count }, (_, student) => {
    const name = Buffer.from(`Student ${student}`);
    const bytes = [...assignment, name.length, ...name, ...answers];
    return `UC1-${cut(bits(bytes, 8) + bits([crc32(Buffer.from(bytes))], 32), 5).map((value) => BASE32[value]).join("")}`;
  });
}

const measures = {
  "picture, ten named classes": pictureRead("ten-viridis.png"),
  "keystroke, 2 classes": keystrokeAt(2),
  "keystroke, 100 classes": keystrokeAt(100),
  "keystroke, 1,000 classes": keystrokeAt(1000),
  "frames, scrolling 1,000 classes": () =>
    withPage(site.app, async (page) => {
      await pasteTime(page, largeMatrix(1000));
      return frames(page, ".sheet-scroller", (scroller) => scroller.scrollBy(20, 40));
    }),
  "frames, dragging over 1,000,000 scores": () =>
    withPage(`${site.app}#view=threshold`, async (page) => {
      await pasteTime(page, scores(1_000_000));
      return frames(page, ".score-plot input", (slider, frame) => {
        slider.value = frame + 10;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }),
  "curves, 100,000 rows of ten classes": async () => {
    const score = (index, column) => (((index * 7919 + column * 104_729) % 9973) / 60_000 + (index % 10 === column ? 0.08 : 0)).toFixed(5);
    const columns = Array.from({ length: 10 }, (_, column) => column);
    const text = rows(100_000, `label,${columns.map((column) => `prob_${column}`)}`, (index) => `${index % 10},${columns.map((column) => score(index, column))}`);
    const once = async (page) => {
      await page.evaluate(() => Unconfuse.ready);
      const read = await pasteTime(page, text);
      const drawn = await page.getByRole("tab", { name: "Threshold and ROC" }).evaluate(async (tab) => {
        const start = performance.now();
        tab.click();
        while (!document.querySelector(".rivals")) await new Promise(requestAnimationFrame);
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return performance.now() - start;
      });
      return [read, drawn];
    };
    const runs = await repeated(5, () => withPage(site.app, once));
    return `${ms(median(runs.map(([, drawn]) => drawn)))} from opening the tab, after ${ms(median(runs.map(([read]) => read)))} for the paste`;
  },
  "paste, 1,000 × 1,000": pasted(() => largeMatrix(1000)),
  "paste, 100,000 label rows": pasted(() => labels(100_000)),
  "paste, 1,000,000 label rows": pasted(() => labels(1_000_000)),
  "paste, 1,000,000 rows of JSON Lines": pasted(() => jsonLines(1_000_000)),
  "paste, two lists of 1,000,000": pasted(() => twoLists(1_000_000)),
  "paste, 1,000,000 scores": pasted(() => scores(1_000_000)),
  "paste, a log as large as the label rows": pasted(() => logOf(labels(1_000_000).length)),
  ...Object.fromEntries(Object.entries(layouts).map(([name, make]) => [`paste, 2,000 classes, ${name}`, pasted(make, 3)])),
  ...Object.fromEntries(Object.entries(ROUNDED).map(([name, facts]) => [`solve, 100,000, ${name}`, solved(facts)])),
  "paste, 1,000,000 label rows, against Papa Parse": againstPapaParse,
  "file, a workbook of 300,000 rows": opened(() => workbookOf(predictions(300_000))),
  "file, Parquet of 1,000,000 rows": opened(() => parquetOf(predictions(1_000_000))),
  "file, 60 MB of labels": opened(() => labels(4_280_000)),
  "file, 60 MB of scores": opened(() => scores(5_450_000)),
  "file, 60 MB of two models and groups": opened(() => predictions(1_200_000)),
  "file, 60 MB gzipped": opened(() => gzipSync(labels(4_280_000))),
  "file, a notebook of 50 MB": opened(() => notebookOf(155)),
  "file, 2,000 classes": opened(layouts.CSV),
  "choosing among 1,000,000 rows": choosing,
  "memory, 1,000 edits at 1,000 classes": () =>
    withPage(site.app, async (page, metric) => {
      await pasteTime(page, largeMatrix(1000));
      await page.locator(".cell").first().click();
      const editThenMeasure = async (edits) => {
        await repeated(edits, (edit) => page.keyboard.type(`${1 + (edit % 9)}\n`));
        await page.waitForTimeout(1200);
        await page.requestGC();
        const sizes = [await page.evaluate(() => window.memory.buffer.byteLength), await metric("JSHeapUsedSize")];
        return sizes.map((bytes) => (bytes / 1e6).toFixed(1)).join(" + ");
      };
      return `${await editThenMeasure(10)} MB before, ${await editThenMeasure(1000)} MB after (WebAssembly + JS heap)`;
    }),
  "200 worksheets": () =>
    withPage(`${site.app}#view=assign`, async (page) => {
      await page.getByLabel("Versions").first().fill("200");
      const times = await repeated(5, async () => {
        const start = performance.now();
        await Promise.all([page.waitForEvent("download").then((saved) => saved.path()), page.getByRole("button", { name: "Worksheet" }).click()]);
        return performance.now() - start;
      });
      return `${ms(times[0])} the first time, median ${ms(median(times))}`;
    }),
  "500 codes": codesMarked,
  "first visit, gzipped": downloads,
  "a language, gzipped": () => ["de", "es", "fr", "pt", "zh"].map((tag) => `${tag} ${Math.round(gzipSync(readFileSync(`${root}dist/unconfuse.${tag}.js`)).length / 1000)} kB`).join(", "),
  "first visit, local": loaded(false),
  "first visit, slow phone": loaded(true),
  "second visit, slow phone": loaded(true, true),
};

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
for (const [name, measure] of Object.entries(measures)) {
  if (process.argv.length < 3 || process.argv.slice(2).some((word) => name.includes(word))) console.log(`${name.padEnd(50)}${await measure()}`);
}
await browser.close();
site.stop();
