// Languages are files beside the script, and only `unconfuse.js` and the module have English inside.
// Their numbers and plurals are the browser's own.

import { load } from "./beside.js";
import { origin } from "./origin.js";
import { english } from "../packed.js";
import { wordsAsScript } from "./words.mjs";

/** @type {Map<string, Promise<string | null>>} */
const requests = new Map();
/** @type {Map<string, import("../packed.js").Words>} */
const fetched = new Map();
/** @type {Map<string, Record<string, string>>} */
const glues = new Map();
/** @type {Map<string, any>} */
const formats = new Map();

/**
 * A message of the catalogue whose id is `glue-` and this name.
 * @param {string} name
 * @param {string} [tag]
 * @returns {string}
 */
export function word(name, tag = "") {
  return glues.get(tag)?.[name] ?? english.glue[name] ?? "";
}

/** @type {(tag: string, glue: Record<string, string>) => void} */
export function useGlue(tag, glue) {
  glues.set(tag, glue);
}

/**
 * @param {string} tag
 * @returns {Promise<string | null>}
 */
async function request(tag) {
  const words = origin.words?.tag === tag ? origin.words : (await load(tag))?.words;
  // A failure is forgotten, so that the language can be chosen again.
  if (words?.fits !== english.fits || !words) return (requests.delete(tag), null);
  fetched.set(tag, words);
  useGlue(tag, words.glue);
  return words.table ?? null;
}

/**
 * Making one takes far longer than using it.
 * @template T
 * @param {string} key
 * @param {() => T} make
 * @returns {T}
 */
function kept(key, make) {
  if (!formats.has(key)) formats.set(key, make());
  return formats.get(key);
}

/** @type {(digits: string) => { minimumFractionDigits: number, maximumFractionDigits: number }} */
function decimalsOf(digits) {
  const decimals = Math.min(digits.split(".")[1]?.length ?? 0, 20);
  return { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
}

/**
 * @param {string} tag
 * @returns {Promise<string | null>} Its table of messages, or null if that could not be loaded.
 */
export function fetchTable(tag) {
  const table = requests.get(tag) ?? request(tag);
  requests.set(tag, table);
  return table;
}

export const languages = {
  /** @type {(tag: string, inEnglish: string) => string} */
  localNumber: (tag, inEnglish) =>
    inEnglish.replace(/([\d,.]+)(%?)/, (_, /** @type {string} */ digits, /** @type {string} */ percent) => {
      const decimals = decimalsOf(digits);
      const key = [tag, percent, digits.includes(","), decimals.maximumFractionDigits].join();
      const format = kept(key, () => new Intl.NumberFormat(tag, { ...decimals, style: percent ? "percent" : "decimal", useGrouping: digits.includes(",") }));
      // As text, so that no digit passes through a float.
      return format.format(/** @type {any} */ (`${digits.replaceAll(",", "")}e${percent ? -2 : 0}`));
    }),

  /** @type {(tag: string, digits: string) => string} */
  plural(tag, digits) {
    const decimals = decimalsOf(digits);
    return kept(`${tag} ${decimals.maximumFractionDigits}`, () => new Intl.PluralRules(tag, decimals)).select(Number(digits));
  },

  /** @type {(tag: string, title: string) => void} */
  labelPage(tag, title) {
    document.documentElement.lang = tag;
    document.title = title;
  },

  /** @type {() => string} */
  languages: () => navigator.languages.join(),

  /** @type {(tag: string) => boolean} */
  canFetchLanguage: (tag) => Boolean(origin.address) || origin.words?.tag === tag,

  /** @type {(tag: string) => string} */
  languageSource: (tag) => (fetched.has(tag) && tag !== "en" ? wordsAsScript(fetched.get(tag)) : ""),
};

/**
 * @param {Element} mount
 * @returns {string | undefined} The language that the calculator inside it speaks.
 */
export function spokenIn(mount) {
  return mount.querySelector("[lang]")?.getAttribute("lang") ?? undefined;
}
