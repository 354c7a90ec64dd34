//! Reads AsciiDoc source.
//!
//! `prepare` follows a document's includes and conditionals, and cuts its text into parts. `convert` has the parser
//! read each part on its own. `book` puts them together, `pages` cuts that into pages, and `references` ties those up.

mod antora;
mod asciimath;
mod book;
mod convert;
mod documents;
mod extension;
mod navigation;
mod pages;
mod prepare;
mod references;

pub(super) use extension::{Converted, Delimited, Extension, Included};

use super::{Input, Reader, Reading, isolated};
use crate::base::slash_path::stem_if;
use crate::model::{Attachment, Format};
use crate::source::SourceFile;

const EXTENSIONS: &[&str] = &["adoc", "asciidoc", "asc"];

pub(super) const READER: Reader =
    Reader { format: Format::Asciidoc, description: "AsciiDoc files", extensions: EXTENSIONS, claims, read };

fn claims(extension: &str, head: &str) -> bool {
    // Keys and signatures have `.asc` too.
    let is_markup = |line: &str| ["= ", "==", "include::", "[["].iter().any(|start| line.starts_with(start));
    let is_armoured = head.trim_start().starts_with("-----BEGIN ");
    EXTENSIONS.contains(&extension) && (extension != "asc" || !is_armoured && head.lines().any(is_markup))
}

/// Whether the file at `path` is written in AsciiDoc.
pub(super) fn is_document(path: &str) -> bool {
    stem_if(path, EXTENSIONS).is_some()
}

/// Why `file`, which has `text`, must not be published as it is.
pub(super) fn why_private(file: &Attachment, text: &str) -> Option<&'static str> {
    const HIDING: [&str; 5] = ["//", "[comment", "ifdef::", "ifndef::", "ifeval::"];
    let is_partial = file.name.split('/').any(|part| part.starts_with('_'))
        || antora::module_of(&file.path).is_some_and(|(_, family)| family == "partials")
        || !text.lines().any(|line| line.starts_with("= "));
    if prepare::is_draft(text) {
        Some("is a draft")
    } else if stem_if(&file.name, &["asc"]).is_some() && !claims("asc", text) {
        None
    } else if is_partial {
        Some("is a part of a document")
    } else {
        let hides = text.lines().any(|line| HIDING.iter().any(|start| line.starts_with(start)));
        hides.then_some("has comments or conditional text")
    }
}

fn read(input: &Input<'_>) -> Reading {
    super::specification::read(input).unwrap_or_else(|| documents::read(input))
}

/// Reads the document `root`, with all that it includes, as the whole of a source. Its first page is the front page.
pub(super) fn read_book(input: &Input<'_>, root: &SourceFile, extension: &dyn Extension) -> Reading {
    let names = pages::Names { front: "index".to_owned(), folder: extension.folder().to_owned(), taken: &[] };
    let read = || {
        let mut document = pages::cut(book::read(input, root, extension)?, &names, extension);
        references::label_and_follow(std::slice::from_mut(&mut document), false);
        Ok(document.reading)
    };
    isolated(root, read).unwrap_or_else(|fault| Reading::failure(root, fault))
}
