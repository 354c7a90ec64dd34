//! The files that look like documents, and that no reader takes.

use std::cell::LazyCell;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::Inventory;
use super::detect::is_project_boilerplate;
use crate::base::diagnostic::{Diagnostic, count};
use crate::base::slash_path::{last_part, stem_if};
use crate::model::Format;

const PROSE: &[&str] = &[
    "adoc",
    "asciidoc",
    "dita",
    "ipynb",
    "mdx",
    "mediawiki",
    "org",
    "pod",
    "qmd",
    "rest",
    "rmd",
    "rst",
    "texi",
    "texinfo",
    "textile",
];
const HEADERS: &[&str] = &["ccm", "cppm", "hcc", "hp", "ixx", "txx"];
/// How many of them the warning names.
const NAMED: usize = 5;

pub(super) fn may_be_document(file: &str) -> bool {
    !last_part(file).contains('.') || stem_if(file, PROSE).or(stem_if(file, HEADERS)).is_some()
}

/// The one warning about all such files of a source that is read as `format`.
pub(super) fn warning(inventory: &Inventory, format: Format) -> Option<Diagnostic> {
    static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m-u)^#(?:pragma +once|ifndef +\w+\s*$|define +\w|include *[<"])"#).expect("it is valid")
    });
    let Inventory { folder, listing } = inventory;
    let referenced = LazyCell::new(|| folder.referenced());
    let is_skipped = |file: &&String| {
        let path = folder.root().join(file);
        if stem_if(file, PROSE).is_some() {
            // One that a page includes or links to is on the site.
            return !referenced.contains_key(&path) && (format == Format::Markdown || !is_project_boilerplate(file));
        }
        let is_header = |head: &str| !head.starts_with("#!") && DIRECTIVE.is_match(head);
        format == Format::Headers && (stem_if(file, HEADERS).is_some() || is_header(&folder.head(&path)))
    };
    let skipped: Vec<_> = listing.others.iter().filter(is_skipped).collect();
    if skipped.is_empty() {
        return None;
    }
    let more = if skipped.len() > NAMED { ", ..." } else { "" };
    let (documents, names) = (count(skipped.len(), "document"), skipped.iter().take(NAMED).join(", "));
    let root = folder.root().display();
    let message = format!("skipped {documents} in {root} that refsite doesn't read: {names}{more}");
    let hint = "convert prose to Markdown and give headers an extension such as .h, or leave them out with `exclude`";
    Some(Diagnostic::warning("skipped-files", message).hint(hint))
}

/// `fault`, which says that a source has nothing to read, with the documents that it does have.
pub(super) fn explain(fault: Diagnostic, inventory: &Inventory) -> Diagnostic {
    match warning(inventory, Format::Headers).filter(|_| fault.code == "unknown-format") {
        Some(skipped) => Diagnostic { message: format!("{}; {}", fault.message, skipped.message), ..fault },
        None => fault,
    }
}
