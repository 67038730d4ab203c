// Gets the bytes of a user's file, without keeping the page busy.

import { addressOf, load } from "./beside.js";
import { origin } from "./origin.js";

/** @typedef {(bytes: Uint8Array | null) => void} Done */

/** In milliseconds: how often the page hears of a decoder's progress, and says whether it still wants the file. */
const POLL = 100;
/** So many letters are copied into the WebAssembly in one task. */
const PIECE = 2_000_000;

/**
 * A worker must be of the page's own origin, so a script from elsewhere is started from a blob.
 * @param {string} name
 * @returns {Worker}
 */
function startWorker(name) {
  if (origin.startWorker) return origin.startWorker(name);
  const address = addressOf(name);
  if (new URL(address).origin === self.origin) return new Worker(address);
  return new Worker(URL.createObjectURL(new Blob([`importScripts(${JSON.stringify(address)})`], { type: "text/javascript" })));
}

/**
 * @param {string} name
 * @param {Blob} file
 * @param {(done: number) => boolean} report
 * @param {number[]} [area]
 * @returns {Promise<Uint8Array | null>} Null once it is cancelled. It fails where a worker is barred.
 */
async function decodeInWorker(name, file, report, area) {
  const worker = startWorker(name);
  let [share, timer] = [0, 0];
  /** @type {Promise<Uint8Array | null>} */
  const answer = new Promise((resolve, reject) => {
    timer = window.setInterval(() => report(share) || resolve(null), POLL);
    worker.onerror = (event) => (event.preventDefault(), reject());
    worker.onmessage = ({ data }) => (typeof data === "number" ? (share = data) : data ? resolve(data) : reject());
    worker.postMessage({ file, area });
  });
  return answer.finally(() => (clearInterval(timer), worker.terminate()));
}

/** @type {typeof decodeInWorker} */
export function decode(name, file, report, area) {
  const decodeHere = async () => {
    const decoder = await load(name);
    if (!report(0)) return null;
    return (await decoder?.decode?.(file, () => {}, area).catch(() => null)) ?? new TextEncoder().encode("no-decoder");
  };
  return decodeInWorker(name, file, report, area).catch(decodeHere);
}

export const files = {
  /** @type {(file: File, done: Done) => void} */
  firstBytes: (file, done) => void file.slice(0, 8).arrayBuffer().then((bytes) => done(new Uint8Array(bytes)), () => done(null)),

  /** @type {(file: File, encoding: string, take: (piece: string) => void, done: (outcome: string | null) => void) => void} */
  readFile(file, encoding, take, done) {
    const reader = new FileReader();
    reader.onloadend = async () => {
      const text = reader.result;
      if (typeof text !== "string") return done(null);
      for (let start = 0, end = 0; start < text.length; start = end) {
        // A piece must not end between the two halves of a letter.
        end = start + PIECE + Number((text.codePointAt(start + PIECE - 1) ?? 0) > 0xffff);
        take(text.slice(start, end));
        await new Promise((later) => setTimeout(later));
      }
      done("");
    };
    reader.readAsText(file, encoding);
  },

  /** @type {(file: File, limit: number, done: (fileOrIsTooLarge: File | boolean) => void) => Promise<void>} */
  async gunzip(file, limit, done) {
    const [reader, pieces] = [file.stream().pipeThrough(new DecompressionStream("gzip")).getReader(), /** @type {Blob[]} */ ([])];
    let size = 0;
    try {
      for (let next = await reader.read(), paused = 0; !next.done && size <= limit; next = await reader.read()) {
        size += next.value.length;
        pieces.push(new Blob([next.value]));
        // A stream goes on from promise to promise, and would never let the page draw.
        if (size - paused > 4_000_000) await new Promise((later) => setTimeout(later, 0, (paused = size)));
      }
    } catch {
      return done(false);
    }
    done(size > limit || new File(pieces, file.name));
  },

  /** @type {(name: string, file: File, report: (done: number) => boolean, done: Done) => Promise<void>} */
  decodeFile: (name, file, report, done) => decode(name, file, report).then(done),
};
