// The package has types, but its `exports` do not lead to them.

declare module "tesseract-wasm" {
  export const createOCREngine: typeof import("../../node_modules/tesseract-wasm/dist/index.js").createOCREngine;
}
