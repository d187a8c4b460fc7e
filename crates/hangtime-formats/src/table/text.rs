//! Bytes to text, with one kind of line ending, space and minus sign.

use encoding_rs::UTF_8;

use super::{ReadError, Result};

/// The first bytes of an `.xlsx` or `.ods` file, which is a zip, and of an `.xls` file.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

pub(super) fn decode(bytes: &[u8]) -> Result<String> {
    let refuse = |message| Err(ReadError::new("input", None, message));
    if WORKBOOKS.iter().any(|signature| bytes.starts_with(signature)) {
        return refuse("This is a workbook. Copy its cells and paste them here, or save the sheet as CSV.");
    }
    // This also follows a byte order mark for UTF-16. A byte that it cannot read becomes U+FFFD.
    let (text, ..) = UTF_8.decode(bytes);
    // Some tools pad a file with zeros, or end it with Ctrl + Z.
    let text = text.trim_end_matches(['\0', '\x1A']);
    if text.contains('\0') {
        return refuse("This is not UTF-8 text. Paste the table, or save it as CSV in UTF-8.");
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    Ok(text.chars().filter_map(plain).collect())
}

/// The character that a typographic one stands for; `None` for one that is invisible.
fn plain(character: char) -> Option<char> {
    match character {
        // A byte order mark, a zero-width space and a left-to-right mark.
        '\u{FEFF}' | '\u{200B}' | '\u{200E}' => None,
        // No-break and thin spaces.
        '\u{A0}' | '\u{202F}' | '\u{2009}' => Some(' '),
        '\r' => Some('\n'),
        '−' => Some('-'),
        other => Some(other),
    }
}
