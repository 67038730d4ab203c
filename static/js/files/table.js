// What the readers of workbooks and of Parquet share: the limits, and the way from cells to CSV.

export const [LARGEST_UNPACKED, MOST_CELLS, LARGEST_TEXT] = [128 << 20, 20_000_000, 64 << 20];

/** A cause that `src/parse/workbook.rs` puts into words. */
class Fault extends Error {}

/** @type {(isSound: unknown, cause: "large" | "locked" | "codec") => void} */
export function demand(isSound, cause) {
  if (!isSound) throw new Fault(cause);
}

/** @type {(value: unknown) => string} */
function written(value) {
  if (value === null || value === undefined) return "";
  // A workbook's times are fractions of a day, and so a little off.
  if (value instanceof Date) return new Date(Math.round(value.getTime() / 10) * 10).toJSON()?.replace(/(T00:00:00)?\.000Z|Z/, "").replace("T", " ") ?? "";
  if (ArrayBuffer.isView(value)) return "…";
  if (typeof value === "object") return JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? Number(inner) : inner));
  // With three decimals, the reader could take a number for thousands.
  return typeof value === "number" ? String(value).replace(/^-?[1-9]\d*\.\d{3}$/, "$&0") : String(value);
}

/** @type {(rows: unknown[][]) => string} */
export function csv(rows) {
  const cell = (/** @type {string} */ text) => (/[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  let length = 0;
  const line = (/** @type {unknown[]} */ row) => {
    const text = `${row.map((value) => cell(written(value))).join()}\n`;
    demand((length += text.length) <= LARGEST_TEXT, "large");
    return text;
  };
  return rows.map(line).join("").replaceAll("\0", " ");
}

/**
 * Hands a reader to the script that asked for it. Its answer is a fault, or each sheet's name and text.
 * @param {(bytes: ArrayBuffer) => Promise<string[]>} read
 */
export function offer(read) {
  /** @type {(file: File) => Promise<string>} */
  const readFile = (file) =>
    file
      .arrayBuffer()
      .then(read)
      .then(
        (sheets) => ["", ...sheets].join("\0"),
        (error) => (error instanceof Fault ? error.message : "damaged"),
      );
  Object.assign(document.currentScript ?? {}, { readFile });
}
