//! Finds the numbers, names and axis titles in a picture of a confusion matrix. It runs in a worker, as WebAssembly of
//! its own: see `static/js/files/picture.js`. What the findings mean is for `src/parse/picture/` in the main crate to say.
//!
//! A heat map is found by the borders of its cells. Any other picture is read as lines of words.

mod borders;
mod cells;
mod checks;
mod digits;
#[path = "../../src/parse/picture/findings.rs"]
mod findings;
mod grid;
mod heat_map;
mod image;
mod labels;
mod ocr;
mod words;

pub use findings::*;
pub use image::Picture;
pub use ocr::Ocr;

/// Only what lies in `area` is searched.
#[must_use]
pub fn read(picture: &Picture, area: Area, ocr: Ocr) -> Findings {
    let (region, digits) = (picture.rect_of(area), digits::Model::load());
    let grids = grid::find(picture, region);
    let panels = grids.iter().map(|grid| picture.area_of(grid.rect())).collect();
    match grids.first().and_then(|grid| heat_map::read(picture, grid, &digits, ocr)) {
        Some(findings) => Findings { panels, ..findings },
        None => words::read(picture, region, &digits, ocr),
    }
}

#[cfg(target_arch = "wasm32")]
mod exports {
    #![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        pub type WordReader;
        /// Gives a `Name` as JSON.
        #[wasm_bindgen(method)]
        fn read(this: &WordReader, rgba: &[u8], width: usize) -> String;
    }

    /// Gives the `Findings` as JSON.
    #[wasm_bindgen(js_name = readPicture)]
    pub fn read_picture(rgba: &[u8], width: usize, area: &[f32], words: &WordReader) -> String {
        let ocr = |rgba: &[u8], width| serde_json::from_str(&words.read(rgba, width)).unwrap_or_default();
        let findings = super::read(&super::Picture::new(rgba, width), area.try_into().unwrap_throw(), &ocr);
        serde_json::to_string(&findings).unwrap_throw()
    }
}
