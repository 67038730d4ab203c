// `unconfuse.parquet.js`: a Parquet file as CSV.

import { gunzipSync } from "fflate/browser";
import { decompress } from "fzstd";
import { parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import { LARGEST_TEXT, LARGEST_UNPACKED, MOST_CELLS, csv, demand, offer } from "./table.js";

/** @type {import("hyparquet").Compressors} */
const compressors = {
  GZIP: (bytes, length) => gunzipSync(bytes, { out: new Uint8Array(length) }),
  ZSTD: (bytes, length) => decompress(bytes, new Uint8Array(length)),
};

offer(async (file) => {
  demand(new TextDecoder().decode(file.slice(-4)) !== "PARE", "locked");
  const metadata = parquetMetadata(file);
  const chunks = metadata.row_groups.flatMap((group) => group.columns);
  const sum = (/** @type {"total_uncompressed_size" | "num_values"} */ key) => chunks.reduce((total, chunk) => total + Number(chunk.meta_data?.[key]), 0);
  demand(chunks.every((chunk) => !chunk.crypto_metadata), "locked");
  demand(chunks.every((chunk) => ["UNCOMPRESSED", "SNAPPY", ...Object.keys(compressors)].includes(chunk.meta_data?.codec ?? "")), "codec");
  demand(sum("total_uncompressed_size") <= LARGEST_UNPACKED && sum("num_values") <= MOST_CELLS, "large");
  let [text, rowStart] = [csv([parquetSchema(metadata).children.map((column) => column.element.name)]), 0];
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    /** @type {unknown[][]} */
    const rows = await new Promise((onComplete, reject) => parquetRead({ file, metadata, compressors, rowStart, rowEnd, onComplete }).catch(reject));
    [text, rowStart] = [text + csv(rows), rowEnd];
    demand(text.length <= LARGEST_TEXT, "large");
  }
  return ["", text];
});
