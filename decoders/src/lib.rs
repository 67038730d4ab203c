//! Turns a binary file into sheets of typed cells. It runs in a worker, as WebAssembly of its own: see
//! `static/js/files/`. What the cells mean is for the reader in the main crate to say.

#[cfg(feature = "workbooks")]
mod archive;
mod cells;
#[path = "../../src/parse/file/decoded.rs"]
#[cfg_attr(not(feature = "workbooks"), allow(dead_code))]
mod decoded;
mod frame;
#[cfg(feature = "workbooks")]
mod numpy;
mod parquet;
#[cfg(feature = "workbooks")]
mod workbook;

pub use parquet::ParquetTable;

/// Decodes a workbook, a `.npy` or a `.npz`, and gives what `decoded::from_bytes` takes. `progress` hears of the share
/// that is done.
#[cfg(feature = "workbooks")]
#[must_use]
pub fn decode(file: &[u8], progress: &dyn Fn(f64)) -> Vec<u8> {
    let sheets = || match file {
        [0x93, ..] => numpy::npy(file),
        [b'P', b'K', ..] => {
            let mut archive = archive::Archive::open(file)?;
            if archive.has("xl/workbook.xml") {
                workbook::xlsx(file, &mut archive, progress)
            } else if archive.has("content.xml") {
                workbook::ods(file, &mut archive)
            } else if archive.has("xl/workbook.bin") {
                workbook::xlsb(file)
            } else {
                numpy::npz(&mut archive)
            }
        }
        _ => workbook::xls(file),
    };
    decoded::to_bytes(sheets())
}

#[cfg(all(feature = "workbooks", target_arch = "wasm32"))]
mod exports {
    #![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        pub type Progress;
        #[wasm_bindgen(method)]
        fn report(this: &Progress, done: f64);
    }

    #[wasm_bindgen]
    pub fn decode(file: &[u8], progress: &Progress) -> Vec<u8> {
        super::decode(file, &|done| progress.report(done))
    }
}
