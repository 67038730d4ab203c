// Stands in for fflate inside read-excel-file. It keeps to the limits, and starts no worker, which a policy may forbid.

import { unzipSync } from "fflate/browser";
import { LARGEST_UNPACKED, MOST_CELLS, demand } from "./table.js";

export { strFromU8 } from "fflate/browser";

/**
 * The library fills in every cell up to the last one that has a value.
 * @param {string} sheet
 * @returns {number}
 */
function cellsIn(sheet) {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of sheet.matchAll(/c [^>]*?\br="([A-Z]+)(\d+)"[^>/]*>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0));
  }
  return rows * columns;
}

/** @type {(bytes: Uint8Array, done: (error: null, files: Record<string, Uint8Array>) => void) => void} */
export function unzip(bytes, done) {
  let [size, cells] = [0, 0];
  const isRead = (/** @type {{ name: string }} */ { name }) => /\.xml(\.rels)?$/.test(name);
  unzipSync(bytes, { filter: (file) => (isRead(file) && demand((size += file.originalSize) <= LARGEST_UNPACKED, "large"), false) });
  const files = unzipSync(bytes, { filter: isRead });
  for (const file of Object.values(files)) demand((cells += cellsIn(new TextDecoder().decode(file))) <= MOST_CELLS, "large");
  done(null, files);
}
