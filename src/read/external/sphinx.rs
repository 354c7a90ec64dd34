//! Sphinx's objects.inv: four lines of text, and then a compressed line for each object.

use std::io::{BufRead, Read};
use std::sync::LazyLock;

use flate2::bufread::ZlibDecoder;
use regex::Regex;

use super::{List, fault};
use crate::base::diagnostic::Result;
use crate::model::Kind;

const SIGNATURE: &str = "# Sphinx inventory version ";
const HEADER_LINES: usize = 4;
const MAX_HEADER_LINE_BYTES: u64 = 4096;
/// Python's own has 1 MiB.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

const REMEDY: &str = "download or copy it again, as a binary file";

/// Name, domain, role, priority, location and title. The name and the title may have spaces.
static OBJECT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.+?)[ \t]+([^ \t:]+):([^ \t]+)[ \t]+-?[0-9]+[ \t]([^ \t]*)[ \t]+(.*)$").unwrap());

pub(super) fn is_inventory(start: &[u8]) -> bool {
    start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).starts_with(SIGNATURE.as_bytes())
}

pub(super) fn read(file: impl BufRead, list: &mut List<'_>) -> Result<()> {
    let text = unpacked(file).map_err(|message| fault(list.file, message).hint(REMEDY))?;
    for (line, number) in String::from_utf8_lossy(&text).lines().zip(1..) {
        if line.trim().is_empty() {
            continue;
        }
        let Some(found) = OBJECT.captures(line) else {
            // Sphinx writes a title's line break as it is, and passes over the rest of that title.
            if number > 1 {
                continue;
            }
            return Err(fault(list.file, "its compressed part is no list of objects").hint(REMEDY));
        };
        let (_, [name, domain, role, location, title]) = found.extract();
        let Some(kind) = kind(domain, role, name) else { continue };
        let location = location.strip_suffix('$').map_or_else(|| location.to_owned(), |start| [start, name].concat());
        let name = if domain == "c" { name.replace('.', "::") } else { name.to_owned() };
        let title = if domain == "std" && title.trim() != "-" { title.trim() } else { "" };
        list.add(&name, kind, &location, title)?;
    }
    Ok(())
}

/// The lines that follow the header, or why there are none.
fn unpacked(mut file: impl BufRead) -> Result<Vec<u8>, String> {
    let mut header = Vec::new();
    for _ in 0..HEADER_LINES {
        (&mut file).take(MAX_HEADER_LINE_BYTES).read_until(b'\n', &mut header).map_err(|error| error.to_string())?;
    }
    let header = String::from_utf8_lossy(&header);
    let version = header.lines().next().and_then(|line| line.split_once(SIGNATURE)).map_or("", |(_, rest)| rest.trim());
    if version != "2" {
        return Err(format!("this inventory has version {version:.12}, and only version 2 can be read"));
    }
    let mut text = Vec::new();
    let read = ZlibDecoder::new(file).take(MAX_UNPACKED_BYTES + 1).read_to_end(&mut text);
    read.map_err(|error| format!("this inventory is damaged or cut short: {error}"))?;
    if text.len() as u64 > MAX_UNPACKED_BYTES {
        return Err("this inventory unpacks to more than the limit of 64 MiB".to_owned());
    }
    Ok(text)
}

/// `None` for what no link of ours could mean, such as a parameter.
fn kind(domain: &str, role: &str, name: &str) -> Option<Kind> {
    Some(match (domain, role) {
        ("c" | "cpp", "function") => Kind::Function,
        ("c" | "cpp", "macro") => Kind::Macro,
        ("c" | "cpp", "class" | "struct") => Kind::Class,
        ("c" | "cpp", "union") => Kind::Union,
        ("c" | "cpp", "enum") => Kind::Enum,
        ("c" | "cpp", "enumerator") => Kind::Constant,
        ("c" | "cpp", "type" | "concept") => Kind::Type,
        ("c" | "cpp", "member" | "var") => Kind::Variable,
        ("std", "label" | "doc") => Kind::Page,
        // `os.open` can only be Python's, and `open` can't.
        ("py", _) if name.contains('.') => Kind::Page,
        _ => return None,
    })
}
