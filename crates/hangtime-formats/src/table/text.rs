//! Bytes to text, with one kind of line ending.

use super::{ReadError, Result};

/// Windows-1252 differs from Latin-1 only here, at 0x80 to 0x9F.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

pub(super) fn decode(bytes: &[u8]) -> Result<String> {
    let refuse = |message| Err(ReadError::new("input", None, message));
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let windows =
        |&byte: &u8| WINDOWS_1252.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(byte.into());
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return refuse(
                "This is a workbook. Copy its cells and paste them here, or save the sheet as CSV.",
            );
        }
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows).collect(), String::from),
    };
    let text = text.trim_end_matches(['\0', '\x1A']);
    if text.contains('\0') {
        return refuse("This is not a text file. Paste the table, or save it as CSV.");
    }
    let plain = |c| match c {
        '\u{FEFF}' | '\u{200B}' | '\u{200E}' => None,
        '\r' => Some('\n'),
        '\u{A0}' | '\u{202F}' | '\u{2009}' => Some(' '),
        '−' => Some('-'),
        _ => Some(c),
    };
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().filter_map(plain).collect())
}
