// Stands inside `index.html`. Until the app is live it shows a picture of the first screen, and keeps a paste for it.

import { build, english, starting } from "../packed.js";

const screen = /** @type {import("../runtime/app.js").FirstScreen} */ (document.getElementById("first-screen"));
const notice = /** @type {HTMLElement} */ (document.getElementById("starting"));
const listening = (screen.listening = new AbortController());

const asked = new URLSearchParams(location.hash.slice(1)).get("lang");
const liked = asked === null ? (parent === window ? navigator.languages : []) : [asked];
/** As `Language::first_of` will choose it. */
const language = liked.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split(/[-_]/)[0] ?? ""]).find((tag) => Object.hasOwn(starting, tag)) ?? "en";
document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href: `app.${build}/main.${language}.json` }));
Object.assign(notice, { lang: language, textContent: starting[language] });

/** @returns {boolean} Whether the app will open on the screen that the picture shows. */
function opensOnExample() {
  if (location.hash || parent !== window) return false;
  try {
    // What was typed just before a reload is there, and not yet in the address.
    return !Object.keys(sessionStorage).some((key) => key.startsWith("unconfuse "));
  } catch {
    return true;
  }
}

/** The cards come a frame earlier, since a slow phone takes long to lay out the rest. */
function show() {
  Object.assign(screen, { hidden: false, className: "cards-only" });
  requestAnimationFrame(() => setTimeout(() => (screen.className = "")));
}

if (!opensOnExample()) {
  screen.replaceChildren();
} else if (language === "en") {
  show();
} else {
  // This script puts the markup of that language into the screen.
  document.head.append(Object.assign(document.createElement("script"), { src: `app.${build}/first-screen.${language}.js`, onload: show }));
}
addEventListener("hashchange", () => (screen.hidden = true), listening);

/**
 * A browser empties the original once its event is over.
 * @param {DataTransfer} data
 * @returns {Pick<DataTransfer, "getData" | "files">}
 */
function copyOf(data) {
  const texts = new Map(data.types.map((type) => [type, data.getData(type)]));
  const copied = new DataTransfer();
  for (const file of data.files) copied.items.add(file);
  return { getData: (type) => texts.get(type) ?? "", files: copied.files };
}

for (const type of ["paste", "dragover", "drop"]) {
  const keep = (/** @type {Event & Partial<ClipboardEvent & DragEvent>} */ event) => {
    const data = event.clipboardData ?? event.dataTransfer;
    event.preventDefault();
    if (data && type !== "dragover") screen.paste = { type, data: copyOf(data) };
  };
  addEventListener(type, keep, listening);
}

// The page has loaded, and its script has not run.
addEventListener("load", () => {
  if ("Unconfuse" in window) return;
  listening.abort();
  screen.remove();
  Object.assign(notice, { role: "alert", lang: "en", textContent: english.glue["not-loaded"] });
});
