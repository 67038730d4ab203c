// `unconfuse.xlsx.js`: each sheet of a workbook as CSV.

import readWorkbook from "read-excel-file/universal";
import { csv, demand, offer } from "./table.js";

offer(async (bytes) => {
  const sheets = await readWorkbook(bytes).catch((error) => {
    // An encrypted workbook is wrapped in the container of the old format.
    demand(error.code !== "XLS_FILE_NOT_SUPPORTED", "locked");
    throw error;
  });
  return sheets.filter(({ data }) => data.length).flatMap(({ sheet, data }) => [sheet, csv(data)]);
});
