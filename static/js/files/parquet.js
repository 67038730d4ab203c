// `unconfuse.parquet.js`: hyparquet decodes the columns that `decoders/src/parquet.rs` asks for.

import { parquetMetadataAsync, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { fault, serve } from "./serve.js";

/** How many values are handed to Rust at a time. */
const BATCH = 5000;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/**
 * @param {import("hyparquet").FileMetaData} metadata
 * @returns {object} The columns, each with the type, the size and the codec of what it is stored as.
 */
function describe(metadata) {
  /** @type {(node: import("hyparquet").SchemaTree) => import("hyparquet").SchemaTree[]} */
  const within = (node) => [node, ...node.children.flatMap(within)];
  const chunks = metadata.row_groups.flatMap((group) => group.columns.flatMap((chunk) => chunk.meta_data ?? []));
  /** @type {(top: import("hyparquet").SchemaTree, node: import("hyparquet").SchemaTree) => object} */
  const leaf = (top, { element, path }) => {
    const own = chunks.filter((chunk) => chunk.path_in_schema.join("\0") === path.join("\0"));
    const sum = (/** @type {"total_uncompressed_size" | "num_values"} */ key) => own.reduce((total, chunk) => total + Number(chunk[key]), 0);
    const logical = (top.element.logical_type?.type === "VARIANT" ? top.element : element).logical_type;
    // A width says no more than the plain type does, and a type that hyparquet does not know has no name.
    const named = logical ? (logical.type ?? "UNKNOWN") : element.converted_type;
    return { type: /^(U?INT|$)/.test(named ?? "") && named !== "INTERVAL" ? element.type : named, bytes: sum("total_uncompressed_size"), values: sum("num_values"), codec: own[0]?.codec ?? "UNCOMPRESSED" };
  };
  const columns = parquetSchema(metadata).children.map((top) => ({
    name: top.element.name,
    isList: within(top).some((node) => node.element.repetition_type === "REPEATED"),
    leaves: within(top).filter((node) => !node.children.length).map((node) => leaf(top, node)),
  }));
  return { columns, rows: Number(metadata.num_rows), pandas: metadata.key_value_metadata?.find(({ key }) => key === "pandas")?.value };
}

/** @type {(value: any) => unknown} As JSON can hold it. */
function plain(value) {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number") return Math.abs(value) === Infinity ? String(value) : value;
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Date) return value.toJSON()?.replace(/(T00:00:00)?\.000Z|Z/, "").replace("T", " ");
  if (value instanceof Uint8Array) {
    try {
      return utf8.decode(value);
    } catch {
      return { bytes: true };
    }
  }
  return Symbol.iterator in value ? Array.from(value, plain) : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}

serve(async (rust, source, report) => {
  if ((await source.slice(-4).text()) === "PARE") return fault("encrypted");
  const file = { byteLength: source.size, slice: (/** @type {number} */ start, /** @type {number=} */ end) => source.slice(start, end).arrayBuffer() };
  const metadata = await parquetMetadataAsync(file);
  if (metadata.row_groups.some((group) => group.columns.some((chunk) => chunk.crypto_metadata))) return fault("encrypted");
  const table = new rust.ParquetTable(JSON.stringify(describe(metadata)));
  const wanted = table.wanted();
  let rowStart = 0;
  for (const group of metadata.row_groups.filter((group) => group.num_rows > 0)) {
    const rowEnd = rowStart + Number(group.num_rows);
    for (const [place, name] of wanted.entries()) {
      /** @type {import("hyparquet").ColumnData[]} */
      const pieces = [];
      await parquetRead({ file, metadata, compressors, utf8: false, columns: [name], rowStart, rowEnd, onChunk: (piece) => void pieces.push(piece) });
      for (const { columnData } of pieces.sort((a, b) => a.rowStart - b.rowStart)) {
        for (let at = 0; at < columnData.length; at += BATCH) {
          if (!table.push(place, JSON.stringify(Array.from(/** @type {ArrayLike<unknown>} */ (columnData.slice(at, at + BATCH)), plain)))) return table.finish();
        }
      }
      report((rowStart + ((rowEnd - rowStart) * (place + 1)) / wanted.length) / Number(metadata.num_rows));
    }
    rowStart = rowEnd;
  }
  return table.finish();
});
