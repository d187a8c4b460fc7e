//! The gzip and zip wrappers around `miniz_oxide`'s deflate. Neither holds a date, so equal builds give equal bytes.

use miniz_oxide::deflate::compress_to_vec;

/// The table is worked out here because a stored one would add to the download.
fn crc32(bytes: &[u8]) -> u32 {
    let table: [u32; 256] =
        std::array::from_fn(|byte| (0..8).fold(byte as u32, |crc, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320)));
    !bytes.iter().fold(!0, |crc, &byte| table[usize::from(crc as u8 ^ byte)] ^ (crc >> 8))
}

pub(super) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let header = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 0xFF];
    [
        &header[..],
        &compress_to_vec(bytes, 6),
        &crc32(bytes).to_le_bytes(),
        &(bytes.len() as u32).to_le_bytes(),
    ]
    .concat()
}

pub(super) fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    const VERSION: [u8; 2] = [20, 0];
    let long = |value: usize| (value as u32).to_le_bytes();
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, text) in files {
        let packed = compress_to_vec(text.as_bytes(), 6);
        // No flags, deflated, at midnight on 1 January 1980.
        let method = [0, 0, 8, 0, 0, 0, 0x21, 0];
        let sizes =
            [crc32(text.as_bytes()).to_le_bytes(), long(packed.len()), long(text.len()), long(name.len())]
                .concat();
        let header = [&VERSION[..], &method, &sizes].concat();
        directory.extend(
            [&b"PK\x01\x02"[..], &VERSION, &header, &[0; 10], &long(archive.len()), name.as_bytes()].concat(),
        );
        archive.extend([&b"PK\x03\x04"[..], &header, name.as_bytes(), &packed].concat());
    }
    let count = (files.len() as u16).to_le_bytes();
    [
        &archive,
        &directory,
        &b"PK\x05\x06\0\0\0\0"[..],
        &count,
        &count,
        &long(directory.len()),
        &long(archive.len()),
        &[0; 2],
    ]
    .concat()
}
