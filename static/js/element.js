// The outside of <confusion-matrix>: attributes, text and life cycle. `src/api/element.rs` is its inside.

import { packed, wasm_bindgen } from "./packed.js";
import { crashes, failureNotice } from "./platform.js";

const TAG = "confusion-matrix";

/** @returns {HTMLStyleElement} */
export function styleSheet() {
  return Object.assign(document.createElement("style"), { textContent: packed.styles });
}

/** Defines the element. The WebAssembly must be running. */
export function defineElement() {
  /** @type {string[]} */
  const attributes = wasm_bindgen.Calculator.attributes();

  define(
    class extends HTMLElement {
      static observedAttributes = attributes;
      #calculator = new wasm_bindgen.Calculator();
      #root = this.attachShadow({ mode: "open" });
      #text = new MutationObserver(() => this.#readText());
      #isChangeDue = false;
      #onCrash = () => this.#root.prepend(failureNotice("This calculator has stopped. Reload the page to restart it."));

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
        const mount = document.createElement("div");
        this.#root.append(styleSheet(), mount);
        this.#readText();
        this.#text.observe(this, { childList: true, characterData: true, subtree: true });
        crashes.addEventListener("crash", this.#onCrash);
        this.#calculator.mount(mount, () => this.#announceChange());
      }

      disconnectedCallback() {
        this.#text.disconnect();
        crashes.removeEventListener("crash", this.#onCrash);
        this.#calculator.unmount();
        this.#root.replaceChildren();
      }

      /** @type {(name: string, before: string | null, value: string | null) => void} */
      attributeChangedCallback(name, before, value) {
        if (before !== value) this.#calculator.setAttribute(name, value);
      }

      /** @type {import("../unconfuse").Matrix | null} */
      get matrix() {
        this.#readText();
        return this.#calculator.matrix();
      }

      set matrix(matrix) {
        this.#calculator.setMatrix(matrix);
      }

      /** @type {import("../unconfuse").Report | null} */
      get report() {
        this.#readText();
        return this.#calculator.report();
      }

      #readText() {
        this.#calculator.setText(this.textContent ?? "");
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
