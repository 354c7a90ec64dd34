//! The keys that change what Doxygen shows, and that have no counterpart here.

use std::path::Path;

use super::values::{Values, truth};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::source::is_picture;

/// Each with Doxygen's default. The pictures among HTML_EXTRA_FILES are found, and so don't count.
const IGNORED_KEYS: &[(&str, &str)] = &[
    ("INPUT_FILTER", ""),
    ("FILTER_PATTERNS", ""),
    ("FILE_VERSION_FILTER", ""),
    ("INPUT_FILE_ENCODING", ""),
    ("CLANG_ASSISTED_PARSING", "NO"),
    ("CPP_CLI_SUPPORT", "NO"),
    ("OUTPUT_LANGUAGE", "English"),
    ("AUTOLINK_SUPPORT", "YES"),
    ("INHERIT_DOCS", "YES"),
    ("DISTRIBUTE_GROUP_DOC", "NO"),
    ("SHOW_FILES", "YES"),
    ("INLINE_SOURCES", "NO"),
    ("CITE_BIB_FILES", ""),
    ("FORMULA_MACROFILE", ""),
    ("MATHJAX_CODEFILE", ""),
    ("LAYOUT_FILE", ""),
    ("HTML_HEADER", ""),
    ("HTML_FOOTER", ""),
    ("HTML_STYLESHEET", ""),
    ("HTML_EXTRA_STYLESHEET", ""),
    ("HTML_EXTRA_FILES", ""),
];

/// The one warning about those that are set away from their defaults.
pub(super) fn warning(values: &Values<'_>, doxyfile: &Path) -> Option<Diagnostic> {
    let mut ignored = Vec::new();
    for &(key, default) in IGNORED_KEYS {
        let differs = |text: &str| match truth(default) {
            Some(default) => truth(text).is_some_and(|own| own != default),
            None => !text.eq_ignore_ascii_case(default) && !is_picture(text.as_ref()),
        };
        if values.written(key).iter().any(|(word, _)| differs(&word.text)) {
            ignored.push(key);
        }
    }
    let hint = if ignored.first()?.contains("FILTER") {
        "refsite never runs a filter, and reads the files as they are; the manual's page on Doxyfiles has the rest"
    } else {
        "the manual's page on Doxyfiles says what takes their place"
    };
    let message = format!("these keys would have changed Doxygen's pages, and are ignored: {}", ignored.join(", "));
    Some(Diagnostic::warning("doxyfile-ignored", message).at(Position::file(doxyfile)).hint(hint))
}
