//! Bytes to text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8};
use memchr::memchr;
use regex::bytes::Regex;

use super::lfs;
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::slash_path::web_stem;

pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;

/// How much of a file format detection looks at. Asciidoctor puts 40 KB of styles before the body.
const HEAD_BYTES: u64 = 96 << 10;
/// HTML requires a page to declare its encoding within this many bytes.
const DECLARATION_BYTES: usize = 1024;

/// Reads a file that is no source's document, and so is UTF-8. See [`encoding_warning_in`].
pub(crate) fn read_text(path: &Path) -> Result<String> {
    read(path, UTF_8).map(|(text, _)| text)
}

/// The warning for a file that [`read_text`] garbles.
pub(crate) fn encoding_warning_in(path: &Path) -> Option<Diagnostic> {
    let (_, warning) = read(path, UTF_8).ok()?;
    // Without a line, as its excerpt may show a secret.
    Some(warning?.at(Position::file(path)).hint("save the file as UTF-8"))
}

/// Reads a whole file. `encoding` holds unless the file has a byte order mark or declares its own.
pub(crate) fn read(path: &Path, encoding: &'static Encoding) -> Result<(String, Option<Diagnostic>)> {
    let failed = |error| Diagnostic::io("read", path, &error);
    let file = File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    if size > MAX_FILE_BYTES {
        let message = format!("the file has {} MiB, over the limit of 64 MiB", size.div_ceil(1 << 20));
        return Err(Diagnostic::error("file-too-large", message)
            .at(Position::file(path))
            .hint("split it, or leave it out with `exclude`"));
    }
    let bytes = read_at_most(file, size, MAX_FILE_BYTES).map_err(failed)?;
    if lfs::is_pointer(&bytes) {
        return Err(lfs::fault(path).at(Position::file(path)));
    }
    Ok(decode(path, &bytes, encoding))
}

/// The start of a file that is no source's document, enough to tell what it is. Empty if it can't be read.
pub(crate) fn read_head(path: &Path) -> String {
    read_head_in(path, UTF_8)
}

pub(super) fn read_head_in(path: &Path, encoding: &'static Encoding) -> String {
    let (text, _) = decode(path, &read_start(path, HEAD_BYTES).unwrap_or_default(), encoding);
    text
}

pub(super) fn read_start(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_at_most(file, size, limit)
}

fn read_at_most(file: File, size: u64, limit: u64) -> io::Result<Vec<u8>> {
    // With room for all of it, that takes one read.
    let mut bytes = Vec::with_capacity(size.min(limit) as usize);
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text, without a byte order mark and with `\n` line ends, and a warning for bytes that don't fit the encoding.
fn decode(path: &Path, bytes: &[u8], encoding: &'static Encoding) -> (String, Option<Diagnostic>) {
    let declared = declared(path, bytes);
    let (text, used, is_malformed) = declared.unwrap_or(encoding).decode(bytes);
    let text = if memchr(b'\r', text.as_bytes()).is_some() {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    // No document has a zero byte, and UTF-16 that is taken for UTF-8 has no other fault.
    let mut at = if is_malformed { text.find(char::REPLACEMENT_CHARACTER) } else { memchr(0, text.as_bytes()) };
    // Any bytes fit an encoding such as Windows-1252, but its texts are never UTF-8 as well.
    if at.is_none() && used.is_single_byte() && str::from_utf8(bytes).is_ok() {
        at = text.find(|sign: char| !sign.is_ascii());
    }
    let warning = at.map(|at| {
        let hint = match declared {
            Some(_) => "correct the encoding that the file declares, which wins over the source's `encoding`",
            None => "name the source's `encoding` in site.toml, such as \"shift_jis\", or save the file as UTF-8",
        };
        let line = text[..at].matches('\n').count() + 1;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let message = format!("line {line} of {name} is not text in the encoding {}, and is garbled", used.name());
        Diagnostic::warning("bad-encoding", message).at(Position::line(path, line as u32)).hint(hint)
    });
    (text, warning)
}

/// The encoding that an XML declaration or a web page's `meta` names.
fn declared(path: &Path, bytes: &[u8]) -> Option<&'static Encoding> {
    static XML: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?-u)\A\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"']+)"#).expect("it is valid"));
    static HTML: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?i-u)<meta\s[^>]*?charset\s*=\s*["']?([\w:.-]+)"#).expect("it is valid"));
    let head = &bytes[..bytes.len().min(DECLARATION_BYTES)];
    let found = XML.captures(head).or_else(|| web_stem(&path.to_string_lossy()).and_then(|_| HTML.captures(head)))?;
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(&found[1]).map(Encoding::output_encoding)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
    use proptest::prelude::*;

    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    /// The text, and the line that is warned of.
    fn decoded(name: &str, bytes: &[u8], encoding: &'static Encoding) -> (String, Option<u32>) {
        let (text, warning) = decode(Path::new(name), bytes, encoding);
        (text, warning.map(|warning| warning.position.unwrap().line))
    }

    #[test]
    fn a_byte_order_mark_wins_over_the_key_and_any_line_end_will_do() {
        let saved = [
            b"caf\xe9\rend".to_vec(),
            b"\xef\xbb\xbfcaf\xc3\xa9\r\nend".to_vec(),
            utf16("\u{feff}café\r\nend", u16::to_le_bytes),
            utf16("\u{feff}café\nend", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decoded("a.md", &bytes, WINDOWS_1252), ("café\nend".into(), None));
        }
    }

    #[test]
    fn only_xml_and_web_pages_declare_an_encoding() {
        let ends = |name, bytes: &[u8]| decoded(name, bytes, SHIFT_JIS).0.rsplit('>').next().unwrap().to_owned();
        assert_eq!(ends("a.ent", b"<?xml version='1.0' encoding='KOI8-R'?>\xc4\xc1"), "да");
        assert_eq!(ends("a.htm", b"<META content='text/html;charset=koi8-r'>\xc4\xc1"), "да");
        assert_eq!(ends("a.xml", "<?xml version='1.0' encoding='UTF-16'?>да".as_bytes()), "да");
        assert_eq!(ends("a.md", b"<meta charset=koi8-r>\x8b\x40"), "機");
        assert_eq!(ends("a.xml", b"<a encoding='koi8-r'>\x8b\x40"), "機");
    }

    #[test]
    fn bytes_that_do_not_fit_are_reported_and_not_guessed_at() {
        assert_eq!(decoded("a.h", b"\xcf\x80\n\xa9 2020", UTF_8), ("π\n\u{fffd} 2020".into(), Some(2)));
        assert_eq!(decoded("a.h", &utf16("int a;", u16::to_le_bytes), UTF_8).1, Some(1));
        assert_eq!(decoded("a.xml", "<?xml version='1.0' encoding='us-ascii'?>\né".as_bytes(), UTF_8).1, Some(2));
        assert_eq!(decoded("a.h", "\u{fffd}".as_bytes(), UTF_8).1, None);
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn any_bytes_decode_without_carriage_returns(bytes: Vec<u8>) {
            prop_assert!(!decoded("a.html", &bytes, UTF_8).0.contains('\r'));
        }
    }
}
