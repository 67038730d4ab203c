// The worksheet and the banks, read back by parsers of this file's own. `solver.mjs` works each key out anew.

import { strFromU8, unzipSync } from "fflate";
import { download, expect, named, press, test } from "./fixtures.mjs";
import { ALL_KINDS, contentOf, solve } from "./solver.mjs";

const TRICKY = "a}b#c~d\\e {1:SA:=x} [cell1] <b>&amp;</b> ]]> $$x$$";

/** Runs in the page. An element is its name, its attributes, its text and its children. */
function treeOf(xml) {
  const document = new DOMParser().parseFromString(xml, "application/xml");
  if (document.querySelector("parsererror")) throw new Error(document.documentElement.textContent);
  const tree = (node) => ({ ...Object.fromEntries([...node.attributes].map((it) => [it.name, it.value])), tag: node.localName, text: node.children.length ? "" : node.textContent, children: [...node.children].map(tree) });
  return JSON.stringify(tree(document.documentElement));
}

const parsed = async (page, xml) => JSON.parse(await page.evaluate(treeOf, xml));
const all = (node, tag) => node.children.flatMap((child) => (child.tag === tag ? [child] : all(child, tag)));
const textOf = (node, ...path) => path.reduce((parent, tag) => all(parent, tag)[0], node).text;
const contents = (page, pieces) => page.evaluate(`${JSON.stringify(pieces)}.map(${contentOf})`);

/** Moodle's rules: a backslash or an ampersand keeps `~`, `#` and `}` from ending anything, and text is decoded once. */
function blanksIn(cloze) {
  const decoded = (text = "") => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&").replace(/\\([}#])/g, "$1");
  return [...cloze.matchAll(/\{1:(\w+):(.*?)(?<!\\)\}/g)].map(([, kind, list]) => ({
    kind,
    answers: list.split(/(?<!\\|&|&amp;)~/).map((written) => {
      const [answer, ...feedback] = written.replace(/^(=|%0%)/, "").split(/(?<!\\|&|&amp;)#/);
      expect(feedback.length).toBeLessThan(2);
      const [value, margin] = answer.split(":").map(Number);
      return { isRight: written.startsWith("="), text: decoded(answer), value, margin, feedback: decoded(feedback[0]) };
    }),
  }));
}

const saved = async (page, name) => (await download(page, () => press(page, name))).bytes;
const unzipped = (bytes) => Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, file]) => [name, strFromU8(file)]));
const isNear = (key, worked) => (Number.isNaN(Number(worked)) ? key === worked : Math.abs(key - worked) < (typeof worked === "string" ? 0.001_001 : 0.050_001));
const KINDS = ALL_KINDS.split(",").length;

for (const side of ["actual", "predicted"]) {
  test(`every key of the Moodle bank is right, and no wrong answer overlaps another, with ${side} down the side`, async ({ page, open }) => {
    await open(`view=assign&questions=${ALL_KINDS}&side=${side}`);
    const entries = all(await parsed(page, `${await saved(page, "Moodle questions")}`), "question");
    expect(entries.map(({ type }) => type)).toEqual(Array(KINDS).fill(["category", ...Array(20).fill("cloze")]).flat());
    const texts = entries.filter(({ type }) => type === "cloze").map((entry) => textOf(entry, "questiontext", "text"));
    const worked = (await contents(page, texts.map((text) => text.replace(/\{1:.*?\}/g, "")))).map(solve);
    for (const [place, text] of texts.entries()) {
      const blanks = blanksIn(text);
      const isSound = ({ kind, answers }, part) => {
        const [right, ...more] = answers.filter((answer) => answer.isRight);
        const overlaps = answers.some((one) => answers.some((other) => one !== other && Math.abs(one.value - other.value) <= one.margin + other.margin));
        const isDiagnosed = answers.length > (/kappa|AUC|ROC|error rate/.test(text) ? 1 : 2) && answers.every((answer) => answer.isRight || answer.feedback.length > 20);
        return !more.length && !overlaps && isDiagnosed && isNear(kind === "NUMERICAL" ? right.value : right.text, worked[place][part]);
      };
      expect(blanks.map(isSound), `${text} ${worked[place]}`).toEqual(worked[place].map(() => true));
      expect(blanks.length).toBeGreaterThan(0);
    }
  });
}

test("every key of the Canvas quiz is right", async ({ page, open }) => {
  await open(`view=assign&questions=${ALL_KINDS},own`);
  const files = unzipped(await saved(page, "Canvas questions"));
  const manifest = await parsed(page, files["imsmanifest.xml"]);
  expect(all(manifest, "file").map(({ href }) => href)).toEqual(Object.keys(files).slice(1));
  const quiz = await parsed(page, files[all(all(manifest, "resource").find(({ type }) => type === "imsqti_xmlv1p2"), "file")[0].href]);
  const groups = all(all(quiz, "section")[0], "section");
  expect(groups.map((group) => all(group, "item").length)).toEqual([...Array(KINDS).fill(20), 1, 1, 1]);
  const items = all(quiz, "item");
  expect(new Set(items.map(({ ident }) => ident)).size).toBe(items.length);
  const asked = items.map((item) => textOf(item, "presentation", "mattext"));
  const worked = (await contents(page, asked)).map(solve);
  for (const [place, item] of items.entries()) {
    const scoring = all(item, "respcondition").filter((condition) => all(condition, "setvar").length);
    const labelled = (condition) => textOf(all(item, "response_label").find(({ ident }) => ident === textOf(condition, "varequal")), "mattext");
    const keys = {
      numerical_question: () => {
        const [key, low, high] = ["varequal", "vargte", "varlte"].map((tag) => Number(textOf(scoring[0], tag)));
        const allowed = /total cost/.test(asked[place]) ? 0 : typeof worked[place][0] === "string" ? 0.006 : 0.5;
        return [key - low, high - key].every((margin) => Math.abs(margin - allowed) < 1e-9) ? [key] : [];
      },
      multiple_choice_question: () => scoring.map(labelled),
      fill_in_multiple_blanks_question: () =>
        [...asked[place].matchAll(/\[(\w+)\]/g)].map(([, blank]) => Number(labelled(scoring.find((it) => all(it, "varequal")[0].respident === `response_${blank}`)))),
    }[textOf(item, "fieldentry")]();
    expect(keys.map((key, part) => isNear(key, worked[place][part])), `${asked[place]} ${keys}`).toEqual(worked[place].map(() => true));
    expect(keys.length).toBeGreaterThan(0);
  }
});

test("every key of the worksheet is right", async ({ page, open }) => {
  await open(`view=assign&questions=${ALL_KINDS}`);
  await page.setContent(`${await saved(page, "Worksheet")}`);
  const worked = (await contents(page, await page.locator(".sheet li").evaluateAll((items) => items.map((item) => item.innerHTML)))).map(solve);
  const keys = await page.locator(".key li").evaluateAll((items) => items.map((item) => [...item.querySelectorAll("b")].map((key) => key.textContent)));
  expect(keys).toHaveLength(30 * KINDS);
  const isRight = (text, answer) => isNear(/^\d/.test(text) ? parseFloat(text.replaceAll(",", "")) : text, answer);
  const wrong = keys.filter((key, place) => key.length !== worked[place].length || !key.every((text, part) => isRight(text, worked[place][part])));
  expect(wrong).toEqual([]);
});

test("the teacher's text stays text in both banks", async ({ page, open }) => {
  const [given, name] = [encodeURIComponent(`${TRICKY}\u0001`), "<i>}#~\\&amp;"];
  await open(`${named([name, "other"], "9,1;20,70")}&positive=${encodeURIComponent(name)}&view=assign&questions=own&story=${given}&heading=${given}/x&instructions=${given}`);
  const entries = all(await parsed(page, `${await saved(page, "Moodle questions")}`), "question");
  expect(entries.map(({ type }) => type)).toEqual(["category", "description", "category", "cloze"]);
  expect(textOf(entries[2], "text").split(/(?<!\/)\/(?!\/)/)).toHaveLength(4);
  const [instructions, cloze] = [1, 3].map((place) => textOf(entries[place], "questiontext", "text"));
  expect(cloze.match(/[{}]/g).join("")).toBe("{}{}{}");
  const feedback = `<p>${blanksIn(cloze)[0].answers[1].feedback}</p>`;

  const [, quiz, settings] = await Promise.all(Object.values(unzipped(await saved(page, "Canvas questions"))).map((xml) => parsed(page, xml)));
  expect(textOf(settings, "title")).toBe(`${TRICKY}/x`);
  const shown = await contents(page, [instructions, cloze, textOf(settings, "description"), textOf(quiz, "presentation", "mattext"), feedback]);
  expect(shown.map(({ lines }) => lines[0])).toEqual([...Array(4).fill(TRICKY), expect.stringContaining(`really is ${name}.`)]);
});
