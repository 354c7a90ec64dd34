//! Paths with `/` between their folders on every system: the names of pages, and of files in a source or a site.

use std::path::Path;

use itertools::Itertools;

/// `path`, which is relative, with `/` in place of the system's separator.
pub(crate) fn from_path(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).join("/")
}

pub(crate) fn last_part(path: &str) -> &str {
    path.bytes().rposition(|byte| byte == b'/').map_or(path, |slash| &path[slash + 1..])
}

/// Without a closing `/`. The outermost folder is the empty string.
pub(crate) fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// Every folder that holds `path`, innermost first, but for the outermost.
pub(crate) fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').map(|(at, _)| &path[..at])
}

/// The path of `name` in the folder that holds `path`.
pub(crate) fn beside(path: &str, name: &str) -> String {
    [&path[..path.len() - last_part(path).len()], name].concat()
}

/// Where `path` leads from the file `from`, or `None` if it leaves the outermost folder. A `/` at its start means that
/// folder.
pub(crate) fn join(from: &str, path: &str) -> Option<String> {
    let mut parts: Vec<_> = if path.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    parts.pop();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// `path` without its extension, if that is one of `extensions` in any letter case.
pub(crate) fn stem_if<'a>(path: &'a str, extensions: &[&str]) -> Option<&'a str> {
    let dot = path.bytes().rposition(|byte| byte == b'.')?;
    extensions.iter().any(|known| known.eq_ignore_ascii_case(&path[dot + 1..])).then_some(&path[..dot])
}

/// `path` without its extension, if it names a web page.
pub(crate) fn web_stem(path: &str) -> Option<&str> {
    stem_if(path, &["html", "htm", "xhtml"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_comes_apart_at_its_slashes() {
        assert_eq!((folder_of("a/b/c.md"), last_part("a/b/c.md")), ("a/b", "c.md"));
        assert_eq!((folder_of("c.md"), last_part("c.md")), ("", "c.md"));
        assert_eq!(folders_above("a/b/c.md").collect::<Vec<_>>(), ["a/b", "a"]);
        assert_eq!([beside("a/b", "c"), beside("b", "c")], ["a/c", "c"]);
    }

    #[test]
    fn extensions_match_in_any_case() {
        assert_eq!([web_stem("a.b/c.HTM"), web_stem("a.html/c"), web_stem("html")], [Some("a.b/c"), None, None]);
    }
}
