// The file of a language. Put before `unconfuse.js` in one script, it is how a saved page carries its language.

/**
 * @param {unknown} value
 * @returns {string} ASCII without a `<`, so that it can stand inside a page of any encoding.
 */
export function asScriptValue(value) {
  return JSON.stringify(value).replace(/[^ -;=-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * @param {import("../packed.js").Words | undefined} words
 * @returns {string}
 */
export function wordsAsScript(words) {
  return `document.currentScript.words = ${asScriptValue(words)};\n`;
}
