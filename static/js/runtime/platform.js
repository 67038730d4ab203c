// What `src/browser.rs` asks of the browser.

import { strToU8, zipSync } from "fflate/browser";
import { fit } from "./frame.js";
import { origin } from "./origin.js";

/** @typedef {(measure: number) => void} Report */
/** @typedef {(outcome: string | null) => void} Done */

/** 300 dpi, as `src/export/figure/png.rs` marks it. */
const PNG_SCALE = 300 / 96;

export const platform = {
  /** @type {(element: Element, report: Report) => () => void} */
  watchWidth(element, report) {
    let frame = 0;
    // What is hidden has no width, and keeps its layout.
    const measure = () => element.clientWidth > 0 && report(element.clientWidth);
    // Redrawing inside the observer could resize the element again, which browsers report as an error.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    });
    observer.observe(element);
    measure();
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  },

  /** @type {(content: HTMLElement, report: Report) => () => void} */
  watchFit: (content, report) => fit(content, content.parentElement ?? content, report),

  /** @type {(element: Element, margin: number, report: Report) => () => void} */
  watchScrolledPast(element, margin, report) {
    // The margins make all that lies below the top of the window, or of a box that scrolls, count as in view.
    const margins = { rootMargin: `${-margin}px 0px 100000px 0px`, scrollMargin: "0px 0px 100000px 0px" };
    const observer = new IntersectionObserver((entries) => report(Number(!entries.at(-1)?.isIntersecting)), margins);
    observer.observe(element);
    return () => observer.disconnect();
  },

  /** @type {(element: Element, report: Report) => () => void} */
  watchInView(element, report) {
    const observer = new IntersectionObserver((entries) => report(Number(entries.at(-1)?.isIntersecting)));
    observer.observe(element);
    return () => observer.disconnect();
  },

  /** @type {(query: string, report: Report) => () => void} */
  watchMedia(query, report) {
    const media = matchMedia(query);
    const stop = new AbortController();
    media.addEventListener("change", () => report(Number(media.matches)), stop);
    if (query === "print") {
      // The media query changes too late for the page to be drawn again.
      addEventListener("beforeprint", () => report(1), stop);
      addEventListener("afterprint", () => report(0), stop);
    }
    report(Number(media.matches));
    return () => stop.abort();
  },

  /** @type {(report: Report) => () => void} */
  watchLeaving(report) {
    const stop = new AbortController();
    addEventListener("pagehide", () => report(1), stop);
    addEventListener("pageshow", (shown) => shown.persisted && report(0), stop);
    // A phone may discard a hidden page without a word.
    document.addEventListener("visibilitychange", () => report(Number(document.hidden)), stop);
    return () => stop.abort();
  },

  /** @type {(key: string, text: string) => void} */
  remember: (key, text) => void stored(key, (name) => (text ? sessionStorage.setItem(name, text) : sessionStorage.removeItem(name))),

  /** @type {(key: string) => string | null | undefined} */
  recall: (key) =>
    stored(key, (name) => {
      const text = sessionStorage.getItem(name);
      sessionStorage.removeItem(name);
      return platform.isRevisit() || parent !== window ? text : null;
    }),

  /** @type {(key: string) => string | null | undefined} */
  remembered: (key) => stored(key, (name) => sessionStorage.getItem(name)),

  /** @type {(key: string, text: string) => boolean} */
  saveOnDevice: (key, text) => stored(key, (name) => (text ? localStorage.setItem(name, text) : localStorage.removeItem(name), true), location.pathname) ?? false,

  /** @type {(key: string) => string | undefined} */
  savedOnDevice: (key) => stored(key, (name) => localStorage.getItem(name) ?? "", location.pathname),

  /** @type {(done: Done) => void} */
  print(done) {
    // A sandboxed frame ignores the call without an error, so only the event tells.
    const stop = new AbortController();
    addEventListener("beforeprint", () => stop.abort(), stop);
    print();
    setTimeout(() => (done(stop.signal.aborted ? "" : null), stop.abort()), 1000);
  },

  /** @type {(text: string, html: string | undefined, near: HTMLElement, done: Done) => void} */
  copy(text, html, near, done) {
    // Frames are often denied `navigator.clipboard`, while the older command still works in them.
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    box.oncopy = (copy) => {
      if (!html) return;
      copy.preventDefault();
      copy.clipboardData?.setData("text/plain", text);
      copy.clipboardData?.setData("text/html", html);
    };
    near.after(box);
    box.select();
    const isCopied = document.execCommand("copy");
    box.remove();
    near.focus();
    queueMicrotask(() => done(isCopied ? "" : null));
  },

  /** @type {(svg: string, done: Done) => void} */
  toPng(svg, done) {
    const image = new Image();
    image.onerror = () => done(null);
    image.onload = () => {
      const size = { width: Math.round(image.width * PNG_SCALE), height: Math.round(image.height * PNG_SCALE) };
      const canvas = Object.assign(document.createElement("canvas"), size);
      canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
      done(canvas.toDataURL());
    };
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  },

  /** @type {(text: string, type: string) => string} */
  textAddress: (text, type) => addressOf(new Blob([text], { type })),

  /** @type {(names: string[], texts: string[]) => string} */
  zipAddress(names, texts) {
    const zip = zipSync(Object.fromEntries(names.map((name, index) => [name, strToU8(texts[index] ?? "")])));
    return addressOf(new Blob([zip], { type: "application/zip" }));
  },

  /** @type {(name: string, address: string) => void} */
  download(name, address) {
    Object.assign(document.createElement("a"), { download: name, href: address }).click();
  },

  /** @type {() => boolean} */
  isFramed: () => parent !== window,

  /** @type {(done: Done) => void} */
  ownSource: (done) => void origin.source().then(done),

  /** @type {() => string} */
  ownAddress: () => origin.address,

  /** @type {(element: Element) => void} */
  bringIntoView: (element) => element.scrollIntoView({ block: "nearest", inline: "nearest" }),

  /** @type {(element: Element) => void} */
  bringToTop: (element) => element.scrollIntoView(),

  /** @type {(menu: HTMLElement, x: number, y: number) => void} */
  placeUnder(menu, x, y) {
    const [{ width, height }, { clientWidth }] = [menu.getBoundingClientRect(), document.documentElement];
    menu.style.left = `${Math.max(8, Math.min(x - 40, clientWidth - width - 8))}px`;
    menu.style.top = `${Math.max(8, Math.min(y + 4, innerHeight - height - 8))}px`;
    menu.onkeydown = (press) => {
      const [step, items] = [{ ArrowDown: 1, ArrowUp: -1 }[press.key], [.../** @type {NodeListOf<HTMLElement>} */ (menu.querySelectorAll("button, input"))]];
      if (!step || menu.querySelector(":is([type=number], select):focus")) return;
      press.preventDefault();
      items.at((items.findIndex((item) => item.matches(":focus")) + step) % items.length)?.focus();
    };
  },

  /** @type {() => boolean} */
  isRevisit: () => /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]?.type !== "navigate",

  /** @type {(parent: HTMLElement, selector: string) => void} */
  scrollWithin(parent, selector) {
    const found = /** @type {HTMLElement | null} */ (parent.querySelector(selector));
    if (!found) return;
    /** @type {(place: number, scrolled: number, size: number) => number} */
    const toShow = (place, scrolled, size) => (place < scrolled || place > scrolled + size * 0.6 ? place - size / 3 : scrolled);
    parent.scrollTo(toShow(found.offsetLeft, parent.scrollLeft, parent.clientWidth), toShow(found.offsetTop, parent.scrollTop, parent.clientHeight));
  },

  /** @type {(text: string) => void} */
  insertText: (text) => void document.execCommand("insertText", false, text),

  /** @type {(element: HTMLElement) => void} */
  focusInPlace: (element) => element.focus({ preventScroll: true }),

  /** @type {(root: Element, selector: string, isPinned: boolean) => void} */
  pinHeights(root, selector, isPinned) {
    const parts = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];
    const heights = parts.map((part) => part.getBoundingClientRect().height / (part.currentCSSZoom ?? 1));
    parts.forEach((part, index) => (part.style.cssText = isPinned ? `height:${heights[index]}px;overflow-y:clip` : ""));
  },

  /** @type {() => Element | null} */
  focused() {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  },
};

/** @type {(content: Blob) => string} */
function addressOf(content) {
  const address = URL.createObjectURL(content);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  return address;
}

/**
 * A sandbox or a setting may deny the storage, and then nothing is kept.
 * @template T
 * @param {string} key
 * @param {(name: string) => T} use
  * @param {string} page Which pages share it. A link that was mailed may have gained a query.
 * @returns {T | undefined}
 */
function stored(key, use, page = location.pathname + location.search) {
  try {
    return use(`unconfuse ${page} ${key}`);
  } catch {
    return undefined;
  }
}

/**
 * A message that needs neither the WebAssembly nor the style sheet.
 * @param {string} text
 * @returns {HTMLElement}
 */
export function failureNotice(text) {
  const notice = Object.assign(document.createElement("p"), { textContent: text });
  notice.setAttribute("role", "alert");
  notice.style.cssText = "margin:12px;padding:12px;border:2px solid;font:15px system-ui;color:#b3202c;background:#fff";
  return notice;
}
