//! A zip file, within the limit on what it unpacks to.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::decoded::{Fault, MAX_UNPACKED};

pub(crate) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub(crate) fn open(file: &'a [u8]) -> Result<Self, Fault> {
        let mut zip = ZipArchive::new(Cursor::new(file)).map_err(|_| Fault::Damaged)?;
        let mut size = 0;
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|_| Fault::Damaged)?;
            if entry.encrypted() {
                return Err(Fault::Encrypted);
            }
            // Pictures are never unpacked.
            if !entry.name_raw().starts_with(b"xl/media/") {
                size += entry.size().min(u32::MAX.into());
            }
        }
        if size > MAX_UNPACKED as u64 { Err(Fault::TooLarge) } else { Ok(Self(zip)) }
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.0.file_names().filter_map(|name| Some(name.ok()?.into_owned())).collect()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub(crate) fn read(&mut self, name: &str) -> Result<Vec<u8>, Fault> {
        let entry = self.0.by_name(name).map_err(|_| Fault::Damaged)?;
        let size = entry.size();
        let mut bytes = Vec::with_capacity(size as usize + 1);
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|_| Fault::Damaged)?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(Fault::Damaged) }
    }
}
