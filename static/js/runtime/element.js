// The outside of <confusion-matrix>: attributes, text and life cycle. `src/api/element.rs` is its inside.

import { nextEngine } from "./engine.js";
import { fit } from "./frame.js";
import { spokenIn, word } from "./language.js";
import { origin } from "./origin.js";
import { failureNotice } from "./platform.js";

const TAG = "confusion-matrix";

/** @returns {HTMLStyleElement} */
export function styleSheet() {
  return Object.assign(document.createElement("style"), { textContent: origin.styles });
}

/**
 * Yew never takes its listeners off the element that it draws into, so they are tied to a signal here.
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
function mountUntil(signal) {
  const mount = Object.assign(document.createElement("div"), { className: "mount" });
  const listen = mount.addEventListener.bind(mount);
  /** @type {(type: string, listener: EventListener, options: AddEventListenerOptions) => void} */
  const addEventListener = (type, listener, options) => listen(type, listener, { ...options, signal });
  return Object.assign(mount, { addEventListener });
}

/**
 * A slide of reveal.js does not scroll, and is centred anew only when the window is resized.
 * @param {Element} element
 * @param {HTMLElement} mount
 * @param {AbortSignal} signal
 * @returns {HTMLElement} A box around the mount, which is no higher than the room that the slide has left.
 */
function onSlide(element, mount, signal) {
  const box = Object.assign(document.createElement("div"), { className: "on-slide" });
  box.append(mount);
  const slide = element.closest("section");
  // The slide is scaled, so its heading's height is worked back to the slide's own pixels.
  const observer = new ResizeObserver(() => {
    const { top, width } = slide?.getBoundingClientRect() ?? {};
    if (!slide || !width) return;
    const above = ((box.getBoundingClientRect().top - (top ?? 0)) * slide.offsetWidth) / width;
    requestAnimationFrame(() => box.style.setProperty("--above", `${Math.round(above)}px`));
  });
  if (slide) observer.observe(slide);
  signal.addEventListener("abort", () => observer.disconnect());
  signal.addEventListener("abort", fit(mount, box, () => dispatchEvent(new Event("resize"))));
  return box;
}

/**
 * A host that takes keys, such as a slide show, sees only the element, and cannot tell that someone is typing in it.
 * @param {Event} press
 */
function keepOwnKey(press) {
  const [target, key] = [/** @type {Element} */ (press.target), /** @type {KeyboardEvent} */ (press).key];
  const isPress = [" ", "Enter"].includes(key) && target.matches("button, summary");
  if (isPress || press.defaultPrevented || target.closest("input, textarea, select, dialog")) press.stopPropagation();
}

/**
 * Defines the element. The first engine must be running.
 * @param {string[]} attributes
 */
export function defineElement(attributes) {
  define(
    class extends HTMLElement {
      static observedAttributes = attributes;
      #engine = nextEngine();
      #calculator = new this.#engine.exports.Calculator();
      #connection = new AbortController();
      #root = this.attachShadow({ mode: "open" });
      #text = new MutationObserver(() => this.#readText());
      #isChangeDue = false;

      constructor() {
        super();
        // A matrix that was set before the element was defined hides the accessor below.
        const early = Object.getOwnPropertyDescriptor(this, "matrix");
        if (early && Reflect.deleteProperty(this, "matrix")) {
          try {
            this.matrix = early.value;
          } catch (error) {
            reportError(error);
            this.#calculator.fail(error instanceof Error ? error.message : String(error));
          }
        }
      }

      connectedCallback() {
        if (!this.isConnected || this.#root.firstChild) return;
        this.#connection = new AbortController();
        this.#engine.load++;
        this.#connection.signal.addEventListener("abort", () => this.#engine.load--);
        const mount = mountUntil(this.#connection.signal);
        this.#root.append(styleSheet(), this.closest(".reveal") ? onSlide(this, mount, this.#connection.signal) : mount);
        for (const type of ["keydown", "keyup", "keypress"]) this.#root.addEventListener(type, keepOwnKey, this.#connection);
        this.#engine.addEventListener("crash", () => this.#stop(mount), { once: true, signal: this.#connection.signal });
        if (this.#engine.cause) return this.#stop(mount);
        this.#readText();
        this.#text.observe(this, { childList: true, characterData: true, subtree: true });
        const place = this.id || String(Array.prototype.indexOf.call(document.getElementsByTagName(TAG), this));
        this.#calculator.mount(mount, `#${place}`, () => this.#announceChange(), (score, outOf, code) => this.#announceResult({ score, outOf, ...(code && { code }) }));
      }

      disconnectedCallback() {
        this.#text.disconnect();
        this.#connection.abort();
        this.#calculator.unmount();
        this.#root.replaceChildren();
      }

      /** @type {(name: string, before: string | null, value: string | null) => void} */
      attributeChangedCallback(name, before, value) {
        if (before !== value) this.#calculator.setAttribute(name, value);
      }

      /** @type {import("../../unconfuse").Matrix | null} */
      get matrix() {
        this.#readText();
        return this.#calculator.matrix();
      }

      set matrix(matrix) {
        this.#calculator.setMatrix(matrix);
      }

      /** @type {import("../../unconfuse").Report | null} */
      get report() {
        this.#readText();
        return this.#calculator.report();
      }

      /** @param {HTMLElement} mount */
      #stop(mount) {
        mount.inert = true;
        this.#root.prepend(failureNotice(word("element-stopped", spokenIn(mount))));
      }

      #readText() {
        this.#calculator.setText(this.textContent ?? "");
      }

      /** @param {import("../../unconfuse").Result} detail */
      #announceResult(detail) {
        queueMicrotask(() => this.dispatchEvent(new CustomEvent("result", { bubbles: true, detail })));
      }

      // Later, so that a listener may call into the element without interrupting the edit.
      #announceChange() {
        if (this.#isChangeDue) return;
        this.#isChangeDue = true;
        queueMicrotask(() => {
          this.#isChangeDue = false;
          this.dispatchEvent(new Event("change", { bubbles: true }));
        });
      }
    },
  );
}

/**
 * Defines an element that only says why there is no calculator.
 * @param {string} cause
 */
export function defineFailedElement(cause) {
  define(
    class extends HTMLElement {
      constructor() {
        super();
        this.attachShadow({ mode: "open" }).append(failureNotice(cause));
      }
    },
  );
}

/** @param {CustomElementConstructor} element */
function define(element) {
  if (!customElements.get(TAG)) customElements.define(TAG, element);
}
