// Runs the app as the whole page, in place of the first screen that `index.html` came with.

import { leaveCourseWithPage } from "./course.js";
import { fit, tellHost } from "./frame.js";
import { spokenIn, word } from "./language.js";
import { failureNotice, platform } from "./platform.js";

/** @typedef {HTMLElement & { paste?: { type: string, data: object }, listening?: AbortController }} FirstScreen */

/** @type {() => FirstScreen | null} */
const firstScreen = () => document.getElementById("first-screen");

/** @param {string} text */
export function failApp(text) {
  firstScreen()?.listening?.abort();
  for (const part of document.querySelectorAll("#first-screen, #starting")) part.remove();
  document.body.prepend(failureNotice(text));
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {string} start The link to open when the address has none.
 * @param {boolean} [isCourse] Whether it is the page of a SCORM package.
 * @returns {Promise<void>}
 */
export async function runApp(engine, start, isCourse = false) {
  const [mount, early] = [document.createElement("div"), firstScreen()];
  document.body.prepend(mount);
  engine.addEventListener(
    "crash",
    () => {
      const notice = failureNotice(`${word("app-stopped", spokenIn(mount))} (${engine.cause})`);
      mount.inert = true;
      mount.before(notice);
      platform.bringIntoView(notice);
    },
    { once: true },
  );
  const drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!mount.firstElementChild) return;
      for (const part of [early, document.getElementById("starting")]) part?.remove();
      resolve(observer.disconnect());
    });
    observer.observe(mount, { childList: true });
  });
  await engine.drawInOneGo(() => engine.exports.runApp(mount, start, isCourse));
  if (isCourse) leaveCourseWithPage();
  if (platform.isFramed()) fit(mount, document.documentElement, tellHost);
  // The app listens for pastes from its first task on, also while it waits for its language.
  await new Promise((later) => setTimeout(later));
  early?.listening?.abort();
  if (early?.paste) {
    const { type, data } = early.paste;
    document.body.dispatchEvent(Object.assign(new Event(type, { bubbles: true, cancelable: true }), { clipboardData: data, dataTransfer: data }));
  }
  await drawn;
}
