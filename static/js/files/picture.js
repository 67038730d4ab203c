// `unconfuse.picture.js`: pictures, which `pictures/` reads with Tesseract's help.

import { createOCREngine } from "tesseract-wasm";
import { ocrEngine, ocrModel } from "../packed.js";
import { unpackBytes } from "../runtime/unpack.js";
import { serve } from "./serve.js";

/** In pixels. A larger picture is scaled down. */
const LONGEST_SIDE = 2400;
/** Tesseract's mode for a picture of one line of text. */
const ONE_LINE = "7";

/** @type {(file: Blob) => Promise<ImageData>} On grey where it is transparent, since its labels may be black or white. */
async function pixelsOf(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }));
  Object.assign(context, { fillStyle: "#999", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

serve(async (rust, file, _, area = [0, 0, 1, 1]) => {
  const [pixels, tesseract, model] = await Promise.all([pixelsOf(file), unpackBytes(ocrEngine).then((wasmBinary) => createOCREngine({ wasmBinary })), unpackBytes(ocrModel)]);
  tesseract.loadModel(model);
  /** @type {(rgba: Uint8Array, width: number) => string} */
  const read = (rgba, width) => {
    tesseract.loadImage(new ImageData(new Uint8ClampedArray(rgba), width));
    tesseract.setVariable("tessedit_pageseg_mode", ONE_LINE);
    const [line] = tesseract.getTextBoxes("line");
    return JSON.stringify({ text: line?.text.trim() ?? "", confidence: line?.confidence ?? 0 });
  };
  return new TextEncoder().encode(rust.readPicture(new Uint8Array(pixels.data.buffer), pixels.width, new Float32Array(area), { read }));
});
