// Takes a picture to `unconfuse.picture.js`, and gives the `Findings` of `src/parse/picture/findings.rs`.

import { pictureReaderSize } from "../packed.js";
import { addressOf } from "./beside.js";
import { decode } from "./files.js";
import { origin } from "./origin.js";

/** The refusal in the catalogue and `docs/pictures.md` state these limits. */
const [MAX_BYTES, MAX_PIXELS] = [25_000_000, 50_000_000];
/** The part of the progress bar that the download takes. */
const DOWNLOAD = 0.8;

let isDownloaded = false;

/**
 * A worker tells nothing of its download. So the hosted page first fetches the script into the cache, and counts its bytes.
 * @param {(done: number) => boolean} report
 * @returns {Promise<void>}
 */
async function download(report) {
  const reader = (await fetch(addressOf("picture"))).body?.getReader();
  for (let size = 0, next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    if (!report((DOWNLOAD * (size += next.value.length)) / pictureReaderSize)) return reader?.cancel();
  }
  isDownloaded = true;
}

/**
 * @param {Blob} file
 * @param {number[]} [area]
 * @param {(done: number) => boolean} [report] Hears of the share that is done, and says whether to go on.
 * @returns {Promise<object>}
 */
export async function findInPicture(file, area, report = () => true) {
  if (file.size > MAX_BYTES) return { fault: "TooLarge" };
  // An image knows its size before its pixels are decoded.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((settled) => Object.assign(image, { onload: settled, onerror: settled }));
  URL.revokeObjectURL(image.src);
  const pixels = image.naturalWidth * image.naturalHeight;
  if (!pixels || pixels > MAX_PIXELS) return { fault: pixels ? "TooLarge" : "Damaged" };
  if (origin.query && !isDownloaded) await download(report).catch(() => {});
  const answer = new TextDecoder().decode((report(DOWNLOAD) && (await decode("picture", file, () => report(DOWNLOAD), area))) || undefined);
  return answer.startsWith("{") ? JSON.parse(answer) : { fault: answer === "damaged" ? "Failed" : "NoReader" };
}

export const pictures = {
  /** @type {(file: Blob, area: Float32Array, report: (done: number) => boolean, done: (findings: object) => void) => Promise<void>} */
  findInPicture: (file, area, report, done) => findInPicture(file, [...area], report).then(done),
  /** @type {(file: Blob) => string} */
  pictureAddress: (file) => URL.createObjectURL(file),
  /** @type {(address: string) => void} */
  dropAddress: (address) => URL.revokeObjectURL(address),
  /** @type {(bytes: Uint8Array<ArrayBuffer>) => File} */
  pictureFile: (bytes) => new File([bytes], "", { type: "image/png" }),
};
