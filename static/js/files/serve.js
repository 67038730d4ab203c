// What the scripts of this folder share. Each script runs as a worker or, where workers are barred, in the page.

import { decoder, wasm } from "../packed.js";
import { unpack } from "../runtime/unpack.js";

/**
 * It gives what `from_bytes` in `src/parse/file/decoded.rs` takes or, for an area of a picture, its findings as JSON.
 * @typedef {(file: Blob, report: (done: number) => void, area?: number[]) => Promise<Uint8Array>} Decode
 */

/** @type {(name: string) => Uint8Array} One of the faults that `decoded.rs` names. */
export const fault = (name) => new TextEncoder().encode(name);

/** @param {(rust: ReturnType<typeof decoder>, ...given: Parameters<Decode>) => Promise<Uint8Array>} work */
export function serve(work) {
  /** @type {Decode} Each file gets an instance of its own, since its memory can only grow. */
  const decode = async (file, report, area) => {
    const rust = decoder();
    rust.initSync({ module: await unpack(wasm) });
    return work(rust, file, report, area).catch(() => fault("damaged"));
  };
  if (typeof document !== "undefined") return void Object.assign(document.currentScript ?? {}, { decode });
  self.onmessage = ({ data }) =>
    decode(data.file, (done) => self.postMessage(done), data.area).then(
      (bytes) => self.postMessage(bytes, { transfer: [bytes.buffer] }),
      // The page then tries for itself.
      () => self.postMessage(null),
    );
}
