//! The files that look like documents, and that are not read.

use std::cell::LazyCell;
use std::fmt::Display;

use itertools::Itertools;

use super::Inventory;
use super::detect::is_project_boilerplate;
use crate::base::diagnostic::{Diagnostic, count};
use crate::base::slash_path::{folders_above, stem_if};
use crate::model::{Format, SourceConfig};
use crate::source::{Folder, OTHER_LANGUAGES, git};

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
/// How many of them the warning names.
const NAMED: usize = 5;

/// Whether `file` is prose, or something that the source asks for: by its name, or as code that `only` chooses.
pub(super) fn may_be_document(file: &str, folder: &Folder, settings: &SourceConfig) -> bool {
    let is_chosen_code =
        !settings.only.is_empty() && !settings.roots.is_empty() && stem_if(file, OTHER_LANGUAGES).is_some();
    stem_if(file, PROSE).is_some() || is_chosen_code || folder.names(&folder.root().join(file))
}

/// The one warning about all such files of a source that is read as `format`.
pub(super) fn warning(inventory: &Inventory, format: Format) -> Option<Diagnostic> {
    let Inventory { folder, listing } = inventory;
    let referenced = LazyCell::new(|| folder.referenced());
    let is_skipped = |file: &&String| {
        let path = folder.root().join(file);
        // One that a page includes or links to is on the site.
        let is_missed = format == Format::Markdown || !is_project_boilerplate(file) || folder.names(&path);
        is_missed && !referenced.contains_key(&path)
    };
    let skipped: Vec<_> = listing.others.iter().filter(is_skipped).collect();
    if skipped.is_empty() {
        return None;
    }
    let message = message(&skipped, folder, "that refsite doesn't read");
    let hint = "convert prose to Markdown or give AsciiDoc a source of its own, list the extension of a header under `extensions`, or leave them out with `exclude`";
    Some(Diagnostic::warning("skipped-files", message).hint(hint))
}

/// The one warning about the files that `is_wanted` holds for, and that are ignored although they are committed.
/// They stay out, as the rule may be a late attempt to keep them private.
pub(super) fn committed(inventory: &Inventory, is_wanted: impl Fn(&str) -> bool) -> Option<Diagnostic> {
    let Inventory { folder, listing } = inventory;
    let repository =
        folder.root().ancestors().map(|it| it.join(".git")).find(|it| !listing.ignored.is_empty() && it.exists())?;
    let is_skipped = |file: &String| {
        let mut places = folders_above(file).chain([file.as_str()]);
        is_wanted(file)
            && !file.split('/').any(|part| part.starts_with('.'))
            && folder.is_chosen(&folder.root().join(file))
            && places.any(|place| listing.ignored.binary_search_by_key(&place, String::as_str).is_ok())
    };
    let skipped: Vec<_> = git::committed_and_ignored(folder.root()).into_iter().filter(is_skipped).collect();
    if skipped.is_empty() {
        return None;
    }
    // The warning must go when the files leave the repository.
    folder.has_file(&repository.join("index"));
    let message = message(&skipped, folder, "that git has committed and is told to ignore");
    let hint = "publish them with a `!` rule in .gitignore, or leave them out with `exclude`";
    Some(Diagnostic::warning("skipped-files", message).hint(hint))
}

fn message(skipped: &[impl Display], folder: &Folder, reason: &str) -> String {
    let more = if skipped.len() > NAMED { ", ..." } else { "" };
    let (documents, names) = (count(skipped.len(), "document"), skipped.iter().take(NAMED).join(", "));
    format!("skipped {documents} in {} {reason}: {names}{more}", folder.root().display())
}

/// `fault`, which says that a source has nothing to read, with the documents that it does have.
pub(super) fn explain(fault: Diagnostic, inventory: &Inventory) -> Diagnostic {
    match warning(inventory, Format::Headers).filter(|_| fault.code == "unknown-format") {
        Some(skipped) => Diagnostic { message: format!("{}; {}", fault.message, skipped.message), ..fault },
        None => fault,
    }
}
