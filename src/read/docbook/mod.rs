//! Reads DocBook 4 and 5: refentries, and the books and articles around them.
//!
//! A `Converter` turns one element into one page. `blocks`, `inlines` and their kin translate the markup; `names` and
//! `definitions` then work out which symbols the page documents.

mod blocks;
mod commands;
mod definitions;
mod inlines;
mod links;
mod lists;
mod names;
mod page;
mod prototypes;
mod runs;
mod sections;
mod synopsis;
mod tables;
#[cfg(test)]
mod tests;
mod versions;
mod vocabulary;

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Input, Reader, Reading, isolated};
use crate::config::Format;
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::source::{SourceFile, read_head};
use crate::xml::{self, Document, Loader};

/// A text file is only read if it holds a refentry, as one pasted from a viewer does.
const EXTENSIONS: [&str; 5] = ["xml", "dbk", "docbook", "sgml", "txt"];

pub(super) const READER: Reader =
    Reader { format: Format::Docbook, description: "DocBook refpages", extensions: &EXTENSIONS, claims, read };

fn claims(extension: &str, head: &str) -> bool {
    let is_markup = extension != "txt" && EXTENSIONS.contains(&extension);
    xml::root_name(head).is_some_and(|root| root == "refentry" || (is_markup && vocabulary::is_document(&root)))
}

fn read(input: &Input<'_>) -> Reading {
    let loader = Loader::new(input.folder);
    let mut reading = input.each_file(|file| {
        let text = file.read()?;
        if xml::root_name(&text).is_none_or(|root| root != "refentry") {
            return Ok(Reading::default());
        }
        Ok(page::read_document(input, file, &loader.load(&text, file.path.clone())?))
    });
    add_documents(input, &loader, &mut reading);
    // Every page that includes a fragment reports its faults, and an unknown element is worth one warning in all.
    reading.diagnostics.sort();
    reading.diagnostics.dedup();
    let mut unknown = FxHashSet::default();
    reading.diagnostics.retain(|fault| fault.code != "unknown-element" || unknown.insert(fault.message.clone()));
    reading
}

/// Adds the books, articles and chapters that no other file includes.
///
/// A refentry that a book includes is taken from the book, which knows its place and declares its entities.
fn add_documents(input: &Input<'_>, loader: &Loader<'_>, reading: &mut Reading) {
    let documents = other_documents(input, reading);
    if documents.is_empty() {
        return;
    }
    let load = |file: &SourceFile| isolated(file, || loader.load(&file.read()?, file.path.clone()));

    // While watching, only the refentries that changed have been read, so their includes aren't all known.
    let parts = |file| load(file).map(|document| inner_documents(&document)).unwrap_or_default();
    let included: FxHashSet<_> = input.files.par_iter().flat_map_iter(parts).collect();
    let referenced = input.folder.referenced();
    let is_included = |file: &SourceFile| match xml::root_name(&read_head(&file.path)) {
        Some(root) => included.contains(&(file.path.clone(), root)),
        None => referenced.contains_key(&*file.path),
    };
    let read = |file: &SourceFile| -> Result<_> {
        let document = load(file).map_err(|fault| not_markup(file, fault))?;
        isolated(file, || Ok(page::read_document(input, file, &document)))
    };
    let outermost = documents.into_par_iter().filter(|file| !is_included(file));
    let books: Vec<_> = outermost.map(|file| read(file).unwrap_or_else(Reading::from)).collect();
    let books: Reading = books.into_iter().collect();

    let taken: FxHashSet<_> = books.pages.iter().map(|page| page.file.as_str()).collect();
    let is_taken = |position: &Position| taken.contains(input.folder.relative(&position.file).as_str());
    reading.pages.retain(|page| !taken.contains(page.file.as_str()));
    reading.diagnostics.retain(|fault| !fault.position.as_ref().is_some_and(is_taken));
    reading.pages.extend(books.pages);
    reading.diagnostics.extend(books.diagnostics);
}

/// The chapters and the like that `document` takes from other files. To quote a part of a book is not to include it.
fn inner_documents(document: &Document) -> Vec<(Arc<Path>, String)> {
    let own = &document.files()[0];
    let inner = document.top().descendants().filter(|it| vocabulary::is_document(it.name()) && it.file() != own);
    inner.map(|element| (element.file().clone(), element.name().to_owned())).collect()
}

/// The files without a refentry at their root that are whole documents, or that start with no element at all.
fn other_documents<'a>(input: &Input<'a>, reading: &Reading) -> Vec<&'a SourceFile> {
    let read: FxHashSet<_> = reading.pages.iter().map(|page| page.file.as_str()).collect();
    let referenced = input.folder.referenced();
    let is_document = |file: &&SourceFile| {
        let is_named = input.folder.is_single_file();
        if read.contains(file.relative.as_str()) || (file.extension() == "txt" && !is_named) {
            return false;
        }
        let head = read_head(&file.path);
        match xml::root_name(&head) {
            Some(root) => vocabulary::is_document(&root) || (is_named && root != "refentry"),
            None => !referenced.contains_key(&*file.path) && !xml::is_declarations(&head),
        }
    };
    input.files.par_iter().filter(is_document).collect()
}

/// A file with no markup may be an entity that is no longer used, so it doesn't fail the build.
fn not_markup(file: &SourceFile, fault: Diagnostic) -> Diagnostic {
    let is_text = file.read().is_ok_and(|text| !text.contains('<'));
    if is_text { fault.into_warning() } else { fault }
}
