// Builds the crate in `pictures/`, and bundles it with Tesseract and its model of English.

import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { script, sources } from "./bundle.mjs";
import { crateForScript } from "./decoders.mjs";

const ENGINE = "node_modules/tesseract-wasm/dist/tesseract-core.wasm";
const MODEL = "node_modules/@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz";
/** Its place among the parts of a model: `TESSDATA_LSTM_SYSTEM_DAWG` in Tesseract's `tessdatamanager.h`. */
const DICTIONARY = 19;

/**
 * The dictionary is over half of the model, and class names are seldom in it. A model begins with the number of its
 * parts and the offset of each, which is −1 for one that it lacks.
 * @returns {Buffer}
 */
export function modelWithoutDictionary() {
  const model = gunzipSync(readFileSync(MODEL));
  const offset = (/** @type {number} */ part) => Number(model.readBigInt64LE(4 + 8 * part));
  const [start, end] = [offset(DICTIONARY), offset(DICTIONARY + 1)];
  for (let part = DICTIONARY; part < model.readInt32LE(0); part++) model.writeBigInt64LE(BigInt(part === DICTIONARY ? -1 : offset(part) - (end - start)), 4 + 8 * part);
  return Buffer.concat([model.subarray(0, start), model.subarray(end)]);
}

/**
 * @param {string} folder One to work in.
 * @returns {Promise<string>}
 */
export function pictureScript(folder) {
  const { glue, wasm } = crateForScript("pictures", [], folder);
  const packed = (/** @type {Buffer} */ bytes) => gzipSync(bytes, { level: 9 }).toString("base64");
  sources.add(MODEL);
  // Tesseract is given its WebAssembly, and so never uses the address that it works out for it.
  const define = { "import.meta.url": '"file:///"' };
  return script(glue, { wasm, ocrEngine: packed(readFileSync(ENGINE)), ocrModel: packed(modelWithoutDictionary()) }, "files/picture.js", { define });
}
