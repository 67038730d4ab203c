// The pseudo-language has no ASCII letter, and nor has any name here. So one that shows is English left in the code.

import { readFile } from "node:fs/promises";
import { cell, download, expect, named, paste, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";
import { ALL_KINDS } from "./solver.mjs";

const PSEUDO = "lang=fr-XA";
const OWN = named(["γάτα", "σκύλος", "3"], "1250,2,0;3,4,0;1,0,0");
/** The names of the product, its files, and the languages, a student's code, and samples of what can be pasted. */
const DATA = /Unconfuse|unconfuse\.[\w.-]+|^(English|Deutsch|Español|Français|Português)$|UC1-\w+|TP=12.*|y_true|y_pred|y_score|p[ₒₑ]/g;

async function englishIn(page) {
  await expect(page.locator(".unconfuse").first()).toHaveAttribute("lang", "fr-XA");
  const texts = await page.locator(".unconfuse").first().evaluate((app) => {
    const [walker, found] = [document.createTreeWalker(app, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT), []];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.data && !node.parentElement.closest(".pasted, textarea, .map i, .map-key i")) found.push(node.data);
      for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) found.push(node.getAttribute?.(name) ?? "");
    }
    return found;
  });
  const hasEnglishNumber = /\d%|\d\.\d/;
  return texts.filter((text) => /[A-Za-z]/.test(text.replace(DATA, "")) || hasEnglishNumber.test(text.replace("“1.234”", "")));
}

const expectNoEnglish = async (page, where) => expect(await englishIn(page), where).toEqual([]);
const pseudoFile = () => readFile(`${root}dist/unconfuse.fr-XA.js`, "utf8");

test("a message that is left in English is found", async ({ page, open }) => {
  const script = {};
  new Function("document", await pseudoFile())({ currentScript: script });
  const words = { ...script.words, table: script.words.table.replace("\0Ûñðöö\0", "\0Undo\0") };
  await page.route("**/unconfuse.fr-XA.js?*", (route) => route.fulfill({ body: `document.currentScript.words = ${JSON.stringify(words)}` }));
  await open(PSEUDO);
  expect(await englishIn(page)).toEqual(["Undo"]);
});

for (const view of ["maps", "charts", "threshold", "whatif", "statistics", "lesson", "practice"]) {
  test(`${view} has no English of its own`, async ({ page, open }) => {
    const large = `counts=${Array.from({ length: 32 }, (_, row) => Array.from({ length: 32 }, (_, column) => (row * column) % 5)).join(";")}`;
    for (const link of ["example=plants", "cards=f1,specificity,npv&title=Τίτλος", `${OWN}&vocabulary=map&areas=1,2,3&cells=total`, "counts=0,0;0,0&vocabulary=medical", `${large}&caveats=row-shares`]) {
      await open(`${link}&view=${view}&${PSEUDO}`);
      await expectNoEnglish(page, link.slice(0, 40));
    }
  });
}

test("nor has any explanation", async ({ page, open }) => {
  const cards = "cards=recall,fpr,iou,error,balanced,kappa,mcc,cost";
  for (const link of [`${named(["α", "β"], "4,3;2,1")}&${cards}`, `${named(["α", "β", "γ"], "40,3,1;2,1,0;0,3,5")}&${cards}&costs=0,1,1;2,0,1;1,1,-1`]) {
    await open(`${link}&${PSEUDO}`);
    for (const card of await page.locator(".card").all()) {
      await card.click();
      await expectNoEnglish(page, await card.getAttribute("class"));
    }
  }
});

test("nor have Compare and Rows", async ({ page, open }) => {
  await open(PSEUDO);
  await paste(page, `y_true,y_pred_α,y_pred_β,γ\n${"α,α,β,δ\nβ,β,β,ε\nα,β,α,\n".repeat(9)}`);
  for (const choice of [".compare [aria-pressed] >> nth=0", ".compare [aria-pressed] >> nth=1", ".ranking button >> nth=0", "[data-view=rows]", ".rows tbody button >> nth=0"]) {
    await page.locator(choice).click();
    await expectNoEnglish(page, choice);
  }
  for (const others of ["matrices:|1,2;3,9::α|::β", "labels:|1,2;3,4::α|::β", "x"]) {
    await open(`${named(["α", "β"], "4,3;2,1")}&view=compare${others === "x" ? "" : `&others=${others}`}&${PSEUDO}`);
    await expectNoEnglish(page, others);
  }
});

test("nor has Work backwards", async ({ page, open }) => {
  const problems = ["", "prevalence:1/50,recall:90,specificity:95,f1:7/2", "total:110,accuracy:91,precision:96,recall:95", "total:110,recall:95&rounded", "tp:30,fp:10,precision:90", "tp:9,f1:2/3,fp:1"];
  for (const facts of problems) {
    await open(`view=backwards&facts=${facts}&${PSEUDO}`);
    await page.locator(".backwards").waitFor();
    await expectNoEnglish(page, facts);
  }
});

test("nor have the examples, the lesson, practice and the quiz", async ({ page, open }) => {
  await open(PSEUDO);
  for (let index = 2; index <= 8; index++) {
    await page.locator(".top .drops").click();
    await page.locator(".item").nth(index).click();
    await expectNoEnglish(page, `example ${index}`);
  }
  await page.locator(".pages button").nth(1).click();
  for (let step = 0; step < 8; step++) {
    for (let reply = 0; !(await page.locator(".dock .next").count()); reply++) {
      if (step === 0) await cell(page, 0, reply).click();
      else if (step === 7) await page.locator(".results-for select").selectOption({ index: reply + 1 });
      else await page.locator(".step button").nth(reply).press("Enter");
      await expectNoEnglish(page, `step ${step}`);
    }
    await page.locator(".dock .next").press("Enter");
  }
  await expectNoEnglish(page, "summary");

  await open(`view=practice&seed=1&${PSEUDO}`);
  for (let question = 0; question < 10; question++) {
    await expectNoEnglish(page, `question ${question}`);
    for (const box of await page.locator(".practice input").all()) await box.fill("1");
    for (const pick of await page.locator(".practice td button").all()) await pick.click();
    for (const options of await page.locator(".practice .buttons[role=group]").all()) await options.locator("button").first().press("Enter");
    // It is Check, unless a single choice was the whole answer.
    for (const check of await page.locator(".practice .buttons .main:not(.next)").all()) await check.press("Enter");
    await expectNoEnglish(page, `answer ${question}`);
    await page.locator(".practice .next").press("Enter");
  }
  await expectNoEnglish(page, "the end of a round");

  await open(`counts=5,2;3,9&view=assign&questions=${ALL_KINDS},own&${PSEUDO}`);
  await page.locator(".version [type=checkbox]").check();
  await expectNoEnglish(page, "the teacher's screen");
  await open(`view=homework&questions=${ALL_KINDS}&${PSEUDO}`);
  await expectNoEnglish(page, "the start of homework");
  await page.locator(".homework input").fill("7");
  await page.keyboard.press("Enter");
  await page.locator(".places button").last().click();
  for (const step of [".posed .link", ".homework .main"]) {
    await expectNoEnglish(page, step);
    await page.locator(step).press("Enter");
  }
  await expectNoEnglish(page, "the result");

  await open(`quiz&${PSEUDO}`);
  for (const answer of ["?", "16/24", "16/18"]) {
    await page.locator(".answer").first().fill(answer);
    await page.keyboard.press("Enter");
    await expectNoEnglish(page, answer);
  }
  await page.reload();
  await expectNoEnglish(page, "reloaded");
  await expect(page.locator(".answer")).toHaveCount(2);
});

test("nor have the dialogs, the reader's notes and the refusals", async ({ page, open }) => {
  await open(`${OWN}&theme=?&${PSEUDO}`);
  await page.locator(".gear").click();
  await cell(page, 0, 0).click();
  await page.keyboard.type("4?");
  await expectNoEnglish(page, "settings");
  await page.keyboard.press("Escape");
  await page.locator(".brand").click();
  const pastes = ["y_true,y_pred,y_score\nα,α,1\nβ,α,3\nβ,β,2\nΒ,β,7\n,α,1", "α\tβ\tγ\n1\t0\t1\n0\t0\t1\n1\t1\t1\n0\t1\t0", "1 2\n3 4\n\n5 6\n7 8", "1 2 3\n4 5 6", "TP=12 FP=8 FN=3", ",α,β\nα,1.234,5\nβ,6,7", "α β γ δ ε ζ η θ 8 ι κ λ μ 10 ν ξ ο π"];
  for (const text of pastes) {
    await paste(page, text);
    await page.locator(".review h2, .ask h2, .notice [aria-expanded]").last().click();
    await expectNoEnglish(page, text);
  }
  await paste(page, "0.9 0.1\n0.2 0.8");
  for (const opener of [".top .drops", ".more-cards", ".matrix .drops", ".explanation .head button", ".matrix .buttons [aria-haspopup]", "[data-menu]", ".notice .warning button", ".actions button:nth-last-of-type(2)"]) {
    await page.locator(opener).first().click();
    await expectNoEnglish(page, opener);
    await page.keyboard.press("Escape");
  }
  await page.locator(".top-line .main").click();
  await expectNoEnglish(page, "paste");
  await page.locator("input[type=file]").setInputFiles({ name: "α", mimeType: "text/csv", buffer: Buffer.from([0x31, 0xe9]) });
  await page.locator("dialog select").waitFor();
  await expectNoEnglish(page, "encoding");
  await page.keyboard.press("Escape");
  await page.locator(".actions .main + button").click();
  for (const way of await page.locator("dialog .choices > .buttons [aria-pressed]").all()) {
    await way.click();
    await expectNoEnglish(page, "share");
  }
  await page.keyboard.press("Escape");
  await page.emulateMedia({ media: "print" });
  await page.locator(".report").waitFor();
  await expectNoEnglish(page, "print");
  expect(await page.title()).not.toMatch(/[a-z]/);
});

test("numbers follow the language, but what programs read does not", async ({ page, open }) => {
  const exported = async (link) => {
    await open(`example=screening&view=statistics${link}`);
    await expect(values(page).last()).toHaveText(link ? "90,6\u00a0%" : "90.6%");
    await expect(cell(page, 1, 1)).toContainText(link ? "1\u202f820" : "1,820");
    await page.locator(".actions button:nth-last-of-type(2)").click();
    const [panel, files] = [page.locator("dialog"), []];
    for (const [content, format] of [[0, 1], [0, 2], [1, 0], [2, 1], [2, 4], [1, 3]]) {
      await panel.locator("select").first().selectOption({ index: content });
      await panel.locator("select").last().selectOption({ index: format });
      files.push(`${(await download(page, () => panel.locator(".buttons button").nth(1).click())).bytes}`);
    }
    return [files.pop(), files, await page.evaluate(() => Unconfuse.analyze(Unconfuse.read("1 0\n3 0")))];
  };
  const [[latex, ...forPrograms], [, ...inEnglish]] = [await exported(`&${PSEUDO}`), await exported("")];
  expect(forPrograms).toEqual(inEnglish);
  expect(latex).toContain("2~030 & 90,6~\\%");
});

test("each element has its own language, and one whose file is missing or stale stays English", async ({ page, site }) => {
  const host = site.page(`${site.script}<confusion-matrix lang="fr-XA"></confusion-matrix><confusion-matrix></confusion-matrix><confusion-matrix lang="fr-XA">?</confusion-matrix>`);
  const elements = page.locator("confusion-matrix");
  await page.goto(host);
  await expectNoEnglish(elements.first(), "element");
  await expectNoEnglish(elements.last(), "unreadable element");
  await expect(elements.nth(1)).toContainText("Precision of Plant");
  await elements.first().evaluate((element) => element.removeAttribute("lang"));
  await expect(elements.first()).toContainText("Precision of Plant");

  const stale = (await pseudoFile()).replace('"fits":"', '"fits":"0');
  for (const reply of [{ status: 404 }, { body: stale }]) {
    await page.route("**/unconfuse.fr-XA.js", (route) => route.fulfill(reply));
    await Promise.all([page.waitForResponse("**/unconfuse.fr-XA.js"), page.goto(host)]);
    await expect(page.locator("head script[src*=fr-XA]")).toHaveCount(0);
    await expect(elements.first()).toContainText("Precision of Plant");
  }
});
