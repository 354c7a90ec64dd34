//! Bytes to text, for files as people really save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::{Diagnostic, Position, Result};

pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;

/// How much of a file format detection looks at. Asciidoctor puts 40 KB of styles before the body.
const HEAD_BYTES: u64 = 96 << 10;

/// Reads a whole file: see [`decode`].
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let failed = |error| Diagnostic::io("read", path, &error);
    let size = path.metadata().map_err(failed)?.len();
    if size > MAX_FILE_BYTES {
        let message = format!("the file has {} MiB, over the limit of 64 MiB", size.div_ceil(1 << 20));
        return Err(Diagnostic::error("file-too-large", message)
            .at(Position::file(path))
            .hint("split it, or leave it out with `exclude`"));
    }
    read_start(path, size, MAX_FILE_BYTES).map(decode).map_err(failed)
}

/// The start of a file, enough to tell its format. Empty if it can't be read.
pub(crate) fn read_head(path: &Path) -> String {
    read_start(path, 16 << 10, HEAD_BYTES).map(decode).unwrap_or_default()
}

fn read_start(path: &Path, expected: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Text without a byte order mark and with `\n` line ends.
///
/// A mark decides the encoding, then UTF-16's zero bytes, then what an XML or HTML file declares. Otherwise it
/// is UTF-8, and bytes that can't be are Windows-1252, which includes Latin-1.
pub(crate) fn decode(bytes: Vec<u8>) -> String {
    let marked = Encoding::for_bom(&bytes).or_else(|| unmarked_utf16(&bytes).map(|encoding| (encoding, 0)));
    let text = match marked {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned(),
        // Editors re-save as UTF-8 and leave the declaration, and other encodings are almost never valid UTF-8.
        None => String::from_utf8(bytes).unwrap_or_else(|error| legacy(error.as_bytes())),
    };
    if memchr::memchr(b'\r', text.as_bytes()).is_none() { text } else { text.replace("\r\n", "\n").replace('\r', "\n") }
}

fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(64);
    let mostly_zero = |side: usize| pairs().filter(|pair| pair[side] == 0).count() * 2 > pairs().count();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

fn legacy(bytes: &[u8]) -> String {
    if let Some(encoding) = declared(bytes).filter(|&encoding| ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)) {
        return encoding.decode_without_bom_handling(bytes).0.into_owned();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]).to_ascii_lowercase();
    if !head.trim_start().starts_with('<') {
        return None;
    }
    let (_, rest) = head.split_once("encoding").or_else(|| head.split_once("charset"))?;
    let label = rest.trim_start().strip_prefix('=')?.trim_start_matches([' ', '"', '\'']);
    Encoding::for_label(label.split(['"', '\'', ' ', '>', ';', '/']).next()?.as_bytes())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_usual_way_to_save_a_file_gives_the_same_text() {
        let saved = [
            b"caf\xc3\xa9 au lait\nend".to_vec(),
            b"\xef\xbb\xbfcaf\xc3\xa9 au lait\r\nend".to_vec(),
            b"caf\xe9 au lait\rend".to_vec(),
            utf16("\u{feff}café au lait\r\nend", u16::to_le_bytes),
            utf16("\u{feff}café au lait\nend", u16::to_be_bytes),
            utf16("café au lait\nend", u16::to_le_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(bytes), "café au lait\nend");
        }
    }

    #[test]
    fn a_declared_encoding_is_used() {
        let text = decode(b"<?xml version='1.0' encoding='KOI8-R'?><a>\xc4\xc1</a>".to_vec());
        assert!(text.ends_with("<a>да</a>"), "{text}");
    }

    #[test]
    fn one_stray_byte_does_not_spoil_the_utf8_around_it() {
        assert_eq!(decode(b"\xcf\x80 \xa9 2020".to_vec()), "π © 2020");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_bytes_decode_without_carriage_returns(bytes: Vec<u8>) {
            prop_assert!(!decode(bytes).contains('\r'));
        }
    }
}
