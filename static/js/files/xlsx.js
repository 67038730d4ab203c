// `unconfuse.xlsx.js`: workbooks and NumPy files, which `decoders/` reads.

import { serve } from "./serve.js";

serve(async (rust, file, report) => rust.decode(new Uint8Array(await file.arrayBuffer()), { report }));
