//! Reads DocBook 4 and 5: refentries, and the books and articles around them.
//!
//! A `Converter` turns one element into one page. `blocks`, `inlines` and their kin translate the markup; `names` and
//! `definitions` then work out which symbols the page documents.

mod blocks;
mod callouts;
mod commands;
mod definitions;
mod inlines;
mod keys;
mod labels;
mod links;
mod lists;
mod media;
mod names;
mod numbers;
mod page;
mod profile;
mod prototypes;
mod references;
mod runs;
mod sections;
mod synopsis;
mod tables;
#[cfg(test)]
mod tests;
mod versions;
mod vocabulary;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use regex::Regex;
use rustc_hash::FxHashSet;

use super::{Input, Reader, Reading, isolated};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::slash_path::{last_part, stem_if};
use crate::model::{Format, PROFILE_ATTRIBUTES};
use crate::read::vendor::Conventions;
use crate::read::xml::{self, Document, Loader};
use crate::source::SourceFile;
use profile::Profile;
use vocabulary::{is_document, is_page};

/// A text file is only read if it holds a refentry, as one pasted from a viewer does.
const EXTENSIONS: [&str; 5] = ["xml", "dbk", "docbook", "sgml", "txt"];

pub(super) const READER: Reader =
    Reader { format: Format::Docbook, description: "DocBook refpages", extensions: &EXTENSIONS, claims, read };

fn claims(extension: &str, head: &str) -> bool {
    let is_markup = extension != "txt" && EXTENSIONS.contains(&extension);
    xml::root_name(head).is_some_and(|root| root == "refentry" || (is_markup && is_document(&root)))
}

/// Whether the file `name`, which starts with `head`, is DocBook or a part of it, rather than data.
pub(super) fn is_markup(name: &str, head: impl FnOnce() -> String) -> bool {
    const SIGNS: [&str; 4] = ["<para>", "<para ", "<simpara", "docbook.org/ns/docbook"];
    if stem_if(name, &EXTENSIONS).is_none() {
        return false;
    }
    let head = head();
    claims("xml", &head) || SIGNS.iter().any(|sign| head.contains(sign))
}

/// Why DocBook with this `text` must not be published as it is. Any source's profile may leave a variant out.
pub(super) fn why_private(text: &str) -> Option<&'static str> {
    static HIDING: LazyLock<Regex> = LazyLock::new(|| {
        let names = PROFILE_ATTRIBUTES.join("|");
        Regex::new(&format!(r"<(?:\w+:)?(?:remark|comment)[\s>]|\s(?:{names})\s*=|\srevisionflag\s*=\s*.\s*deleted"))
            .expect("it is valid")
    });
    HIDING.is_match(text).then_some("has remarks, deleted text, or text for some readers only")
}

fn read(input: &Input<'_>) -> Reading {
    let loader = Loader::new(input.folder, &profile::ATTRIBUTES);
    let mut reading = input.each_file(|file| {
        if is_mere_text(input, file) {
            return Ok(Reading::default());
        }
        let text = input.folder.read(&file.path)?;
        if xml::root_name(&text).is_none_or(|root| root != "refentry") {
            return Ok(Reading::default());
        }
        read_document(input, &loader, file, &text)
    });
    add_documents(input, &loader, &mut reading);
    // Every page that includes a fragment reports its faults, and an unknown element is worth one warning in all.
    reading.diagnostics.sort();
    reading.diagnostics.dedup();
    let mut unknown = FxHashSet::default();
    reading.diagnostics.retain(|fault| fault.code != "unknown-element" || unknown.insert(fault.message.clone()));
    reading
}

/// Most text files are no documents, and their encoding is of no concern, or is named by what includes them.
fn is_mere_text(input: &Input<'_>, file: &SourceFile) -> bool {
    file.extension() == "txt" && !claims("txt", &input.folder.head(&file.path))
}

/// The pages of a file, without what it keeps from its readers.
fn read_document(input: &Input<'_>, loader: &Loader<'_>, file: &SourceFile, text: &str) -> Result<Reading> {
    let (mut document, mut withheld) = (loader.load(text, file.path.clone())?, Vec::new());
    if profile::is_marked(&document) {
        let shown = Profile(&input.settings.profile).apply(&document)?;
        withheld = page_files(&document).difference(&page_files(&shown)).map(|it| input.folder.relative(it)).collect();
        document = shown;
    }
    let conventions = Conventions::of(Format::Docbook, input.settings, text);
    let mut reading = Reading { withheld, ..page::read_document(input, file, &document, conventions) };
    for page in reading.pages.iter_mut().filter(|page| page.file != file.relative) {
        page.opened_from = Some(file.relative.clone());
    }
    Ok(reading)
}

/// The files that the pages of `document` are in.
fn page_files(document: &Document) -> FxHashSet<&Arc<Path>> {
    let top = document.top();
    let pages = top.descendants().filter(|it| is_page(it.name()));
    pages.map(|page| page.file()).chain(top.elements().map(|_| top.file())).collect()
}

/// Adds the books, articles and chapters that no other file includes.
///
/// A refentry that a book includes is taken from the book, which knows its place and declares its entities.
fn add_documents(input: &Input<'_>, loader: &Loader<'_>, reading: &mut Reading) {
    let documents = other_documents(input, reading);
    if documents.is_empty() {
        return;
    }
    let load = |file: &SourceFile| isolated(file, || loader.load(&input.folder.read(&file.path)?, file.path.clone()));

    // While watching, only the refentries that changed have been read, so their includes aren't all known.
    let parts = |file| load(file).map(|document| inner_documents(&document)).unwrap_or_default();
    let included: FxHashSet<_> =
        input.files.par_iter().filter(|file| !is_mere_text(input, file)).flat_map_iter(parts).collect();
    let referenced = input.folder.referenced();
    let is_included = |file: &SourceFile| match xml::root_name(&input.folder.head(&file.path)) {
        Some(root) => included.contains(&(file.path.clone(), root)),
        None => referenced.contains_key(&*file.path),
    };
    let read = |file: &SourceFile| {
        let reading = isolated(file, || read_document(input, loader, file, &input.folder.read(&file.path)?));
        reading.unwrap_or_else(|fault| Reading::failure(file, warning_if_plain_text(input, file, fault)))
    };
    let outermost = documents.into_par_iter().filter(|file| !is_included(file));
    let mut books: Reading = outermost.map(read).collect::<Vec<_>>().into_iter().collect();
    let possibly_hidden = possibly_hidden_parts(input, &books.failed);
    books.pages.retain(|page| !possibly_hidden.contains(page.input()));

    let shown = books.pages.iter().map(|page| &page.file);
    let taken: FxHashSet<_> = shown.chain(&books.withheld).chain(&possibly_hidden).map(String::as_str).collect();
    let is_taken = |position: &Position| taken.contains(input.folder.relative(&position.file).as_str());
    reading.pages.retain(|page| !taken.contains(page.file.as_str()));
    reading.failed.retain(|file| !taken.contains(file.as_str()));
    reading.diagnostics.retain(|fault| !fault.position.as_ref().is_some_and(is_taken));
    reading.append(books);
}

/// The files that the `broken` books name, however indirectly, where those may hide some. On their own they would not
/// be hidden.
fn possibly_hidden_parts(input: &Input<'_>, broken: &[String]) -> FxHashSet<String> {
    let text_of = |file: &str| input.folder.read(&input.folder.root().join(file)).unwrap_or_default();
    let hides = |text: &String| Profile(&input.settings.profile).may_hide_in(text);
    let mut texts: Vec<_> = broken.iter().map(|file| text_of(file)).filter(hides).collect();
    let mut parts = FxHashSet::default();
    while let Some(text) = texts.pop() {
        for file in input.files.iter().filter(|file| text.contains(last_part(&file.relative))) {
            if parts.insert(file.relative.clone()) {
                texts.push(text_of(&file.relative));
            }
        }
    }
    parts
}

/// The chapters and the like that `document` takes from other files. To quote a part of a book is not to include it.
fn inner_documents(document: &Document) -> Vec<(Arc<Path>, String)> {
    let own = document.top().file();
    let inner = document.top().descendants().filter(|it| is_document(it.name()) && it.file() != own);
    inner.map(|element| (element.file().clone(), element.name().to_owned())).collect()
}

/// The files without a refentry at their root that are whole documents, or that start with no element at all.
fn other_documents<'a>(input: &Input<'a>, reading: &Reading) -> Vec<&'a SourceFile> {
    let read: FxHashSet<_> = reading.pages.iter().map(|page| page.file.as_str()).collect();
    let referenced = input.folder.referenced();
    let is_wanted = |file: &&SourceFile| {
        let is_named = input.folder.is_single_file();
        if read.contains(file.relative.as_str()) || (file.extension() == "txt" && !is_named) {
            return false;
        }
        let head = input.folder.head(&file.path);
        match xml::root_name(&head) {
            Some(root) if is_document(&root) => true,
            Some(root) if root == "refentry" => false,
            Some(_) => is_named || !referenced.contains_key(&*file.path) && is_damaged_page(input, file),
            None => !referenced.contains_key(&*file.path) && !xml::is_declarations(&head),
        }
    };
    input.files.par_iter().filter(is_wanted).collect()
}

/// Whether a file that starts like a fragment breaks off in its first tag, or ends like a page and can't be parsed.
fn is_damaged_page(input: &Input<'_>, file: &SourceFile) -> bool {
    let text = input.folder.read(&file.path).unwrap_or_default();
    let last_tag = text.rsplit('<').next().unwrap_or_default();
    let closed = last_tag.strip_prefix('/').and_then(|name| name.trim_end().strip_suffix('>'));
    closed.map_or(!last_tag.contains('>'), is_page) && xml::parse(&text, file.path.clone()).is_err()
}

/// A file with no markup may be an entity that is no longer used, so it doesn't fail the build.
fn warning_if_plain_text(input: &Input<'_>, file: &SourceFile, fault: Diagnostic) -> Diagnostic {
    let is_text = input.folder.read(&file.path).is_ok_and(|text| !text.contains('<'));
    if is_text { fault.into_warning() } else { fault }
}
