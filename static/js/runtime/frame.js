// A frame either grows to the height that it is told, or keeps its own. Then `fitted.css` makes the content suit it.

import { spokenIn, word } from "./language.js";

/** How long a host gets to resize the frame, in ms. */
const GRACE = 300;

/**
 * In the words of Canvas, and of H5P's resizer. The host's origin is unknown, and a height is no secret.
 * @param {number} height
 */
export function tellHost(height) {
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
  parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
}

/**
 * Keeps `content` fitted to the box that scrolls it, with a cue while there is more below.
 * @param {HTMLElement} content
 * @param {HTMLElement} box
 * @param {(height: number) => void} tell Hears the height that the content would like.
 * @returns {() => void} Ends it.
 */
export function fit(content, box, tell) {
  const cue = Object.assign(document.createElement("button"), { className: "more-below", type: "button", tabIndex: -1, hidden: true });
  const [stop, scroller] = [new AbortController(), box === document.documentElement ? window : box];
  let [wanted, grace, frame] = [0, 0, 0];

  const showCue = () => {
    cue.hidden = !content.hasAttribute("data-fitted") || box.scrollTop + box.clientHeight > box.scrollHeight - 16;
    cue.textContent = word("more-below", spokenIn(content));
  };
  const apply = () => {
    content.toggleAttribute("data-fitted", wanted > box.clientHeight + 1);
    showCue();
  };
  const measure = () => {
    // A tab that waits for its code is about to grow.
    if (content.querySelector(".tabs .loading:not(.alert)")) return;
    const wasFitted = content.hasAttribute("data-fitted");
    content.removeAttribute("data-fitted");
    const [before, now] = [wanted, Math.ceil(parseFloat(getComputedStyle(content).height))];
    if (now > 0 && now !== before) tell((wanted = now));
    clearTimeout(grace);
    if (wasFitted || before === 0) apply();
    else grace = window.setTimeout(apply, GRACE);
  };
  // Fitting inside the observer would resize the content again, which browsers report as an error.
  const measureSoon = () => (cancelAnimationFrame(frame), void (frame = requestAnimationFrame(measure)));

  const observer = new ResizeObserver(measureSoon);
  for (const watched of [content, box]) observer.observe(watched);
  addEventListener("resize", measureSoon, stop);
  scroller.addEventListener("scroll", showCue, stop);
  // A press must not take the focus from a cell or an answer.
  cue.onmousedown = (press) => press.preventDefault();
  cue.onclick = () => box.scrollBy({ top: box.clientHeight * 0.6, behavior: "smooth" });
  content.after(cue);
  measureSoon();
  return () => {
    stop.abort();
    observer.disconnect();
    clearTimeout(grace);
    cancelAnimationFrame(frame);
    cue.remove();
    content.removeAttribute("data-fitted");
  };
}
