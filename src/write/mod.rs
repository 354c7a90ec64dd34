//! Writers: the library as a website, in a terminal, and in other programs' formats.

pub(crate) mod docset;
mod highlight;
pub(crate) mod html;
mod inputs;
pub(crate) mod json;
pub(crate) mod man;
mod ownership;
pub(crate) mod terminal;
pub(crate) mod udl;

use std::path::{Path, PathBuf};

use crate::base::diagnostic::Diagnostic;
use crate::link::Source;

/// What an export wrote.
pub(crate) struct Exported {
    pub(crate) path: PathBuf,
    /// What it holds: `12 pages`.
    pub(crate) contents: String,
    /// Where to put it.
    pub(crate) advice: String,
    /// The faults of single files.
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// What must be said wherever a source's text goes, beside the notices of its pages.
fn source_notices(source: &Source) -> impl Iterator<Item = String> {
    let origin = source.is_reformatted().then(|| {
        let address = source.settings.homepage.as_ref().map(|address| format!(" ({address})")).unwrap_or_default();
        format!(
            "Reformatted by refsite from {}{address}. This is a modified presentation, which the original's authors \
             don't endorse.",
            source.label()
        )
    });
    source.settings.notice.clone().into_iter().chain(origin)
}

/// `path` as it can be typed from any folder.
fn absolute(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).display().to_string()
}
