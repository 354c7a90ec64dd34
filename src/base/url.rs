//! Every address and anchor in a site.
//!
//! A *path* is where a file is, relative to the site's root, with `/` between folders. It is a valid file
//! name on Windows too. An *address* is a path percent-encoded for a link, perhaps with a fragment.

use std::fmt::Write;

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use crate::base::names;
use crate::base::text::is_word_character;

pub(crate) const HOME: &str = "index.html";
pub(crate) const SEARCH: &str = "search.html";
pub(crate) const NOT_FOUND: &str = "404.html";
pub(crate) const PORTING: &str = "porting.html";
pub(crate) const SITEMAP: &str = "sitemap.xml";
pub(crate) const OPENSEARCH: &str = "opensearch.xml";
/// Styles, scripts and fonts.
pub(crate) const STATIC: &str = "static/";
/// The index that the browser searches when there is no server.
pub(crate) const SEARCH_DATA: &str = "static/search/";
const COMPARE: &str = "compare/";

/// The longest file stem that is kept whole. Most file systems allow 255 bytes with the extension.
const MAX_STEM_BYTES: usize = 180;

const KEPT_IN_QUERIES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
const KEPT_IN_PATHS: &AsciiSet = &KEPT_IN_QUERIES.remove(b'/');
/// A server may tell these signs from their escapes, so the user's spelling stands.
#[rustfmt::skip]
const KEPT_IN_BASE: &AsciiSet = &KEPT_IN_PATHS.remove(b'!').remove(b'$').remove(b'&').remove(b'(').remove(b')')
    .remove(b'*').remove(b'+').remove(b',').remove(b';').remove(b'=').remove(b':').remove(b'@');

/// Whether `text` can be a source's name or version as it is.
pub(crate) fn is_segment(text: &str) -> bool {
    let allowed = |c: char| c.is_alphanumeric() || "-_+.".contains(c);
    !text.is_empty() && text.chars().all(allowed) && file_name(text) == text
}

/// Whether the site's own files are in the way of a source with this name.
pub(crate) fn is_reserved(name: &str) -> bool {
    [HOME, SEARCH, NOT_FOUND, PORTING, SITEMAP, OPENSEARCH, STATIC, COMPARE, "healthz"]
        .iter()
        .any(|own| own.trim_end_matches('/').eq_ignore_ascii_case(name))
}

/// The nearest thing to `text` that can be a source's name.
pub(crate) fn segment_from(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"_+.".contains(c)).filter(|w| !w.is_empty()).join("-");
    let name = words.trim_matches('.');
    match name {
        "" => "reference".to_owned(),
        _ if is_reserved(name) || !is_segment(name) => file_name(&format!("{}-docs", name.replace('.', "-"))),
        _ => name.to_owned(),
    }
}

/// `base_url` as the start of other addresses: with a closing `/`, and its path percent-encoded where it isn't yet.
pub(crate) fn base(written: &str) -> String {
    let host = written.find("://").map_or(0, |scheme| scheme + "://".len());
    let (origin, path) = written.split_at(written[host..].find('/').map_or(written.len(), |slash| host + slash));
    let mut base = origin.to_owned();
    for (number, piece) in path.split('%').enumerate() {
        let is_escape = piece.as_bytes().get(..2).is_some_and(|code| code.iter().all(u8::is_ascii_hexdigit));
        if number > 0 {
            base.push_str(if is_escape { "%" } else { "%25" });
        }
        base.extend(utf8_percent_encode(piece, KEPT_IN_BASE));
    }
    if base.ends_with('/') { base } else { base + "/" }
}

/// The `url` of another site as the start of its addresses. One that is relative comes to start with a dot.
pub(crate) fn other_site(written: &str) -> String {
    let is_clear = is_web_address(written) || written.starts_with('/') || written.starts_with("../");
    base(&if is_clear { written.to_owned() } else { format!("./{written}") })
}

/// The address of `location` in an [`other_site`], whose own list may have escaped it already.
pub(crate) fn in_other_site(site: &str, location: &str) -> String {
    const KEPT: &AsciiSet = &KEPT_IN_BASE.remove(b'%').remove(b'#').remove(b'?');
    let start = if is_web_address(location) { "" } else { site };
    format!("{start}{}", utf8_percent_encode(location.trim_start_matches('/'), KEPT))
}

/// Whether an address in an [`other_site`] is a path on the host of this one.
pub(crate) fn is_on_this_host(address: &str) -> bool {
    address.starts_with(['.', '/'])
}

/// An address of another site as the page at `from` must write it: a relative one starts at this site's root.
pub(crate) fn leaving(from: &str, address: &str) -> String {
    if address.starts_with('.') { root_from(from) + address.trim_start_matches("./") } else { address.to_owned() }
}

pub(crate) fn is_web_address(text: &str) -> bool {
    ["https://", "http://"].iter().any(|scheme| text.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()))
}

/// One part of a sitemap that is too long for one file. They count from 1.
pub(crate) fn sitemap_part(number: usize) -> String {
    format!("sitemap-{number}.xml")
}

/// The folder of a source's files, with a closing `/`.
pub(crate) fn source_folder(name: &str, version: Option<&str>) -> String {
    version.map_or_else(|| format!("{name}/"), |version| format!("{name}/{version}/"))
}

/// A source's front page.
pub(crate) fn source_index(folder: &str) -> String {
    [folder, "index.html"].concat()
}

/// A source's A to Z list of one kind of symbol, such as `functions`.
pub(crate) fn kind_index(folder: &str, kinds: &str) -> String {
    format!("{folder}index.{kinds}.html")
}

/// Where the file at `path` goes on: `index.types.2.html` is the part 1 of `index.types.html`, which is its part 0.
pub(crate) fn continued(path: &str, part: usize) -> String {
    let halves = path.rsplit_once('.').filter(|_| part > 0);
    halves.map_or_else(|| path.to_owned(), |(stem, extension)| format!("{stem}.{}.{extension}", part + 1))
}

/// The path and the part that [`continued`] makes `path` of.
pub(crate) fn continuation(path: &str) -> Option<(String, usize)> {
    let (extension, number, stem) = path.rsplitn(3, '.').collect_tuple()?;
    let (first, part) = (format!("{stem}.{extension}"), number.parse::<usize>().ok()?.checked_sub(1)?);
    (continued(&first, part) == path).then_some((first, part))
}

/// What changed in a source since `older`, another of its versions.
pub(crate) fn changes(folder: &str, older: &str) -> String {
    format!("{folder}index.since-{older}.html")
}

/// The script that holds a source's sidebar.
pub(crate) fn navigation(folder: &str) -> String {
    format!("{folder}index.navigation.js")
}

/// The script that holds a source's symbols. The sidebar's filter finds it beside the source's index.
pub(crate) fn symbol_list(folder: &str) -> String {
    format!("{folder}index.symbols.js")
}

/// The page that shows counterparts side by side. `slug` is unique and in lower case.
pub(crate) fn comparison(slug: &str) -> String {
    format!("{COMPARE}{}.html", file_name(slug))
}

/// `stem`, then `stem-2`, `stem-3` and so on: the names to try until one is free.
pub(crate) fn numbered(stem: &str) -> impl Iterator<Item = String> {
    [stem.to_owned()].into_iter().chain((2..).map(move |number| format!("{stem}-{number}")))
}

/// Hands out paths that differ even on file systems that ignore case. The first to ask gets the plain one.
#[derive(Default)]
pub(crate) struct Paths {
    taken: FxHashSet<String>,
}

impl Paths {
    /// The path of the page `name` (`dir/stem`) in a source's `folder`.
    pub(crate) fn page(&mut self, folder: &str, name: &str) -> String {
        // The generated files of a source all start with `index.`.
        let name = name.strip_prefix("index.").map_or_else(|| name.to_owned(), |rest| format!("index-{rest}"));
        self.claim(folder, &name, ".html")
    }

    /// The path of the attachment `name` (`dir/stem.ext`) in a source's `folder`.
    pub(crate) fn attachment(&mut self, folder: &str, name: &str) -> String {
        let dot = name.rfind('.').filter(|&dot| !name[dot..].contains('/')).unwrap_or(name.len());
        let extension: String = name[dot..].chars().filter(|&c| c == '.' || c.is_alphanumeric()).take(16).collect();
        self.claim(folder, &name[..dot], extension.trim_end_matches('.'))
    }

    /// Keeps `path` from being handed out.
    pub(crate) fn reserve(&mut self, path: &str) {
        self.taken.insert(path.to_lowercase());
    }

    fn claim(&mut self, folder: &str, name: &str, extension: &str) -> String {
        let stem = name.split('/').map(file_name).join("/");
        // A hash of the name, not a count, so that a third page doesn't move the second.
        let hash = xxh3_64(name.as_bytes()) as u16;
        let mut path = [folder, &stem, extension].concat();
        let mut attempt = 0u32;
        while !self.taken.insert(path.to_lowercase()) {
            path = format!("{folder}{stem}-{:04x}{extension}", u32::from(hash) + attempt);
            attempt += 1;
        }
        path
    }
}

/// `name` as one visible file name that every common file system takes.
pub(crate) fn file_name(name: &str) -> String {
    let mut file = String::with_capacity(name.len());
    let name = name.replace("::", ".");
    // After `operator`, every sign is part of the name, and reads better spelled out.
    let operator = if name.ends_with(is_word_character) { None } else { name.rfind("operator") };
    for (at, c) in name.char_indices() {
        let at_edge = at == 0 || at + c.len_utf8() == name.len();
        let is_sign = operator.is_some_and(|start| at > start) && c.is_ascii_punctuation() && c != '_';
        let is_forbidden = c.is_control() || matches!(c, '<' | '>' | ':' | '"' | '/' | '\\' | '|' | '?' | '*');
        if is_sign || is_forbidden || (at_edge && matches!(c, '.' | ' ')) {
            push_spelled(&mut file, c);
        } else {
            file.push(c);
        }
    }
    let device = file.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let numbered = device.strip_suffix(|c: char| c.is_ascii_digit()).is_some_and(|stem| ["COM", "LPT"].contains(&stem));
    if numbered || ["", "CON", "PRN", "AUX", "NUL"].contains(&device.as_str()) {
        file.insert(device.len(), '_');
    }
    if file.len() > MAX_STEM_BYTES {
        file.truncate(file.floor_char_boundary(MAX_STEM_BYTES - 17));
        let _ = write!(file, "-{:016x}", xxh3_64(name.as_bytes()));
    }
    file
}

fn push_spelled(out: &mut String, sign: char) {
    #[rustfmt::skip]
    let word = match sign {
        '<' => "lt", '>' => "gt", '=' => "eq", '!' => "not", '+' => "plus", '-' => "minus", '*' => "star",
        '/' => "slash", '%' => "percent", '&' => "and", '|' => "or", '^' => "xor", '~' => "tilde", ',' => "comma",
        '(' => "open", ')' => "close", '[' => "index", ']' => "end", '"' => "quote", '#' => "hash", '.' => "dot",
        ' ' => "",
        _ => {
            let _ = write!(out, "-x{:x}", u32::from(sign));
            return;
        }
    };
    out.push('-');
    out.push_str(word);
}

/// The id of the symbol with this qualified name: `sinpi`, `glm.mix`, `Vec.operator-lt`.
///
/// A hash stands for very long template arguments, which every link to a member would repeat: `Gemm-3fa81c09d2.run`.
pub(crate) fn symbol_anchor(qualified: &str) -> String {
    let hashed = |part: &str| match names::long_specialisation(part) {
        Some(template) => format!("{}-{:010x}", spelled(template), xxh3_64(part.as_bytes()) >> 24),
        None => spelled(part),
    };
    if qualified.len() > names::LONGEST_PART {
        names::parts(qualified).map(hashed).join(".")
    } else {
        spelled(qualified)
    }
}

fn spelled(qualified: &str) -> String {
    let (mut anchor, mut rest) = (String::with_capacity(qualified.len()), qualified);
    while let Some((at, sign)) = rest.char_indices().find(|&(_, c)| !is_word_character(c)) {
        anchor.push_str(&rest[..at]);
        let is_separator = rest[at..].starts_with("::");
        rest = &rest[at + if is_separator { 2 } else { sign.len_utf8() }..];
        if is_separator { anchor.push('.') } else { push_spelled(&mut anchor, sign) }
    }
    anchor + rest
}

/// The id that GitHub gives a heading with this text, before repeats are numbered.
pub(crate) fn heading_anchor(title: &str) -> String {
    // Unicode's word characters include combining marks, without which Hindi or Thai is misspelled.
    let is_kept = |c: char| regex_syntax::is_word_character(c) && !matches!(c, '\u{200c}' | '\u{200d}');
    let mut id = String::with_capacity(title.len());
    for c in title.trim().chars() {
        match c {
            ' ' | '-' => id.push('-'),
            _ if c.is_ascii_alphanumeric() => id.push(c.to_ascii_lowercase()),
            _ if is_kept(c) => id.extend(c.to_lowercase()),
            _ => {}
        }
    }
    id
}

/// What GitHub's and mdBook's ids for one heading have in common. Only GitHub keeps accents and an emoji's variation
/// selector, and only mdBook keeps signs such as `²`.
pub(crate) fn bare_anchor(id: &str) -> String {
    id.chars().filter(|&c| c.is_ascii() || c.is_alphanumeric() && regex_syntax::is_word_character(c)).collect()
}

/// The id that MkDocs gives a heading: ASCII alone, and one hyphen for each run of spaces and hyphens.
pub(crate) fn mkdocs_anchor(title: &str) -> String {
    let letters = unicode_normalization::UnicodeNormalization::nfkd(title);
    let kept: String = letters.filter(|&c| c.is_ascii_alphanumeric() || "_- ".contains(c)).collect();
    let mut id: Vec<_> = kept.trim().to_lowercase().replace(' ', "-").chars().collect();
    id.dedup_by(|next, last| (*last, *next) == ('-', '-'));
    id.into_iter().collect()
}

/// The id of a line in a listing.
pub(crate) fn line_anchor(line: u32) -> String {
    format!("L{line}")
}

/// The address of `path`, and of `anchor` in it, from the site's root.
pub(crate) fn address(path: &str, anchor: Option<&str>) -> String {
    let mut address = String::with_capacity(path.len() + anchor.map_or(0, |anchor| anchor.len() + 1));
    push_address(&mut address, path, anchor);
    address
}

/// Appends the address of `path`, and of `anchor` in it, from the page at `from`.
/// It needs no escaping in HTML, XML or JavaScript.
pub(crate) fn push_relative(out: &mut String, from: &str, path: &str, anchor: Option<&str>) {
    if from == path && anchor.is_some() {
        return push_address(out, "", anchor);
    }
    let same = from.bytes().zip(path.bytes()).take_while(|(a, b)| a == b).count();
    let shared = from.as_bytes()[..same].iter().rposition(|&byte| byte == b'/').map_or(0, |slash| slash + 1);
    out.extend(std::iter::repeat_n("../", depth(&from[shared..])));
    push_address(out, &path[shared..], anchor);
}

/// Like [`push_relative`], as a new string.
pub(crate) fn relative(from: &str, path: &str, anchor: Option<&str>) -> String {
    let mut address = String::new();
    push_relative(&mut address, from, path, anchor);
    address
}

/// The `address` of an attachment with a fragment such as `page=2&zoom=50`, whose signs mean something to its viewer.
pub(crate) fn with_file_fragment(address: String, fragment: Option<&str>) -> String {
    let Some(fragment) = fragment else { return address };
    format!("{address}#{}", utf8_percent_encode(fragment, KEPT_IN_BASE))
}

/// What leads from the page at `from` to the site's root: `../../`, or nothing.
pub(crate) fn root_from(from: &str) -> String {
    "../".repeat(depth(from))
}

/// How many folders `path` is in.
pub(crate) fn depth(path: &str) -> usize {
    path.bytes().filter(|&byte| byte == b'/').count()
}

/// `text` as a value in a query string.
pub(crate) fn query_value(text: &str) -> String {
    utf8_percent_encode(text, KEPT_IN_QUERIES).to_string()
}

fn push_address(out: &mut String, path: &str, anchor: Option<&str>) {
    out.extend(utf8_percent_encode(path, KEPT_IN_PATHS));
    if let Some(anchor) = anchor {
        out.push('#');
        out.extend(utf8_percent_encode(anchor, KEPT_IN_PATHS));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_title_still_gives_a_sources_name() {
        assert!(is_segment(&segment_from(&"Große Bibliothek ".repeat(40))));
    }

    #[test]
    fn a_page_keeps_its_folder_and_stem() {
        assert_eq!(Paths::default().page("cl/2.1/", "my notes/first steps"), "cl/2.1/my notes/first steps.html");
    }

    #[test]
    fn names_that_differ_only_in_case_get_different_files() {
        let mut paths = Paths::default();
        let (first, second) = (paths.page("a/", "Vec"), paths.page("a/", "vec"));
        assert_eq!(first, "a/Vec.html");
        assert_ne!(first.to_lowercase(), second.to_lowercase());
    }

    #[test]
    fn the_base_is_encoded_once() {
        assert_eq!(
            base("https://a.example:8/my docs/é+%C3%A9/100%"),
            "https://a.example:8/my%20docs/%C3%A9+%C3%A9/100%25/"
        );
        assert_eq!(base("http://a.example"), "http://a.example/");
    }

    #[test]
    fn names_that_windows_refuses_are_respelled() {
        assert_eq!(file_name("glm::operator<="), "glm.operator-lt-eq");
        assert_eq!(file_name("aux"), "aux_");
        assert_eq!(file_name("com1.h"), "com1_.h");
        assert_eq!(file_name(".."), "-dot-dot");
        assert!(file_name(&"é".repeat(400)).len() <= MAX_STEM_BYTES);
    }

    #[test]
    fn each_operator_has_its_own_anchor() {
        assert_eq!(symbol_anchor("Vec::operator<"), "Vec.operator-lt");
        assert_eq!(symbol_anchor("Vec::operator<<"), "Vec.operator-lt-lt");
        assert_eq!(symbol_anchor("sinpi"), "sinpi");
    }

    #[test]
    fn links_climb_only_as_far_as_they_must() {
        assert_eq!(relative("cl/2.1/sin.html", "cl/2.1/sinh.html", None), "sinh.html");
        assert_eq!(relative("cl/2.1/sin.html", "cl/2.0/a b.html", Some("x y")), "../2.0/a%20b.html#x%20y");
        assert_eq!(relative("cl/sin.html", "cl/sin.html", Some("x")), "#x");
        assert_eq!(relative("é/a.html", "è/a.html", None), "../%C3%A8/a.html");
    }
}
