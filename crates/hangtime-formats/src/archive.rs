//! The gzip and zip wrappers. Neither holds the date, so equal builds give equal bytes.

use std::io::{Cursor, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const IN_MEMORY: &str = "writing to memory cannot fail";

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect(IN_MEMORY)
}

/// An archive of files, each given as its path and its contents.
pub(crate) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            archive.start_file(*path, SimpleFileOptions::DEFAULT)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().expect(IN_MEMORY)
}

/// At most the first `most` bytes of one file in an archive; `None` if it cannot be read.
pub(crate) fn unzip(archive: &[u8], path: &str, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    ZipArchive::new(Cursor::new(archive))
        .ok()?
        .by_name(path)
        .ok()?
        .take(most)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(bytes)
}
