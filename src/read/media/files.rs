//! Which files a page may have copied. A copy is the whole file, so one that a reader would show only in part gets none.

use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::{Attachment, PathLink, Target};
use crate::read::{asciidoc, docbook, headers, markdown};
use crate::source::{Folder, read_text};

/// [`copied`] or [`linked`].
pub(in crate::read) type FindFile = fn(&Folder, &Path, &str) -> Result<Target>;

/// The picture or download that `reference` names in the file `from`.
pub(in crate::read) fn copied(folder: &Folder, from: &Path, reference: &str) -> Result<Target> {
    downloadable(folder, from, reference).map(Target::attachment)
}

/// The same as a file.
pub(crate) fn downloadable(folder: &Folder, from: &Path, reference: &str) -> Result<Attachment> {
    let file = folder.attachment(from, reference)?;
    refusal(folder, &file, reference).map_or(Ok(file), Err)
}

/// Like [`copied`], for a link: a file that is not copied may still have a page in some source.
pub(in crate::read) fn linked(folder: &Folder, from: &Path, reference: &str) -> Result<Target> {
    let file = folder.attachment(from, reference)?;
    Ok(match refusal(folder, &file, reference) {
        None => Target::attachment(file),
        refusal => Target::Path(Box::new(PathLink { refusal, ..PathLink::new(from, reference.to_owned(), None) })),
    })
}

fn refusal(folder: &Folder, file: &Attachment, reference: &str) -> Option<Diagnostic> {
    // Other files, such as a book's summary, decide whether it is public.
    if markdown::is_guide(&file.name) {
        let fault = Diagnostic::warning("dead-link", format!("`{reference}` is not a page of this source"));
        return Some(fault.hint("Markdown is never copied as it is: move the file into a source of Markdown"));
    }
    let text = || read_text(&file.path).unwrap_or_default();
    let reason = if asciidoc::is_document(&file.name) {
        asciidoc::why_private(file, &text())
    } else if docbook::is_markup(&file.name, || folder.head(&file.path)) {
        docbook::why_private(&text())
    } else if headers::is_code(&file.name, || folder.head(&file.path)) {
        headers::why_private(&text())
    } else {
        None
    };
    let fault = Diagnostic::warning("private-file", format!("`{reference}` is not copied, as it {}", reason?));
    Some(fault.hint("link to a copy that has only what is public, or add the file to a source so that it gets a page"))
}
