//! Reads Doxygen's output: XML, HTML, or a page that was saved as text.
//!
//! Each file becomes [`Records`] on its own, in which a declaration is still text and a link is still Doxygen's
//! address. The records are then joined, and `syntax` and `api` do the rest, as they do for headers.

mod comment;
mod declare;
mod html;
mod links;
mod names;
mod records;
mod references;
mod text;
mod xml;

use rayon::prelude::*;

use super::{Input, Reader, Reading, isolated};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::model::Format;
use crate::source::SourceFile;
use records::Records;

pub(super) const READER: Reader = Reader {
    format: Format::Doxygen,
    description: "Doxygen's pages",
    extensions: &["xml", "html", "htm", "xhtml", "txt"],
    claims: |extension, head| Form::of(extension, head).is_some(),
    read,
};

/// The ways in which Doxygen's output reaches us.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Xml,
    Html,
    Text,
}

impl Form {
    /// What a file with this extension and this start is, if Doxygen made it.
    fn of(extension: &str, head: &str) -> Option<Self> {
        match extension {
            "xml" => xml::is_doxygen(head).then_some(Self::Xml),
            "html" | "htm" | "xhtml" => html::is_doxygen(head).then_some(Self::Html),
            "txt" | "text" | "" if head.trim_start().starts_with('<') => {
                Self::of("xml", head).or_else(|| Self::of("html", head))
            }
            "txt" | "text" | "" => text::is_doxygen(head).then_some(Self::Text),
            _ => None,
        }
    }
}

fn read(input: &Input<'_>) -> Reading {
    let (files, ambiguity) = files_of_best_form(input);
    let records_of = |file: &&SourceFile| match isolated(file, || read_file(input, file)) {
        Ok(records) => records.found_in(&file.relative),
        Err(fault) => Records { failures: Reading::failure(file, fault), ..Records::default() },
    };
    let records: Vec<_> = files.par_iter().map(records_of).collect();
    let mut reading = records.into_iter().collect::<Records>().into_reading(input.settings);
    reading.diagnostics.extend(ambiguity);
    reading
}

/// The files to read. Doxygen writes XML and HTML side by side, and the XML says more.
fn files_of_best_form<'a>(input: &Input<'a>) -> (Vec<&'a SourceFile>, Option<Diagnostic>) {
    let form = |file: &SourceFile| Form::of(&file.extension(), &input.folder.head(&file.path));
    let (xml_files, others): (Vec<_>, Vec<_>) = input.files.iter().partition(|file| file.extension() == "xml");
    let first = |files: &[&'a SourceFile], wanted| files.iter().copied().find(|file| form(file) == Some(wanted));
    let Some((xml, html)) = first(&xml_files, Form::Xml).and_then(|xml| Some((xml, first(&others, Form::Html)?)))
    else {
        return (input.files.iter().collect(), None);
    };
    let (root, xml, html) = (input.folder.root().display(), &xml.relative, &html.relative);
    let message = format!("{root} holds Doxygen's XML ({xml}, …) and its HTML ({html}, …); only the XML is read");
    let ambiguity = Diagnostic::warning("ambiguous-format", message)
        .hint("`path` in site.toml decides: name the folder of the one that you want");
    (xml_files, Some(ambiguity))
}

fn read_file(input: &Input<'_>, file: &SourceFile) -> Result<Records> {
    let (extension, is_alone) = (file.extension(), input.folder.is_single_file());
    if extension != "xml" && !is_alone && html::is_index(file.stem()) {
        return Ok(Records::default());
    }
    let text = input.folder.read(&file.path)?;
    let extension = if is_alone && !READER.extensions.contains(&&*extension) { "txt" } else { &extension };
    match Form::of(extension, &text) {
        Some(Form::Xml) => xml::read(input, file, &text),
        Some(Form::Html) => html::read(input, file, &text),
        Some(Form::Text) => Ok(text::read(file, &text)),
        // Doxygen copies the files that a project adds, such as its licence.
        None if extension == "txt" && !is_alone => Ok(Records::default()),
        None => Err(Diagnostic::warning("not-a-page", "Doxygen didn't make this file, so it is not read")
            .at(Position::file(file.path.clone()))
            .hint("leave it out with `exclude`")),
    }
}
