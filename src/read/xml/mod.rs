//! A positioned tree over quick-xml, with entities and XInclude expanded.
//!
//! `prolog` and `dtd` read a file's declarations. Then `tokens` cuts the rest into tags and text, which `build` expands
//! into a [`Document`] as they come. A [`Loader`] keeps what the files of one source share. No DTD is fetched or
//! validated against, and names are known by their local part, as real documents get namespaces wrong.

mod base;
mod build;
mod characters;
mod dtd;
mod gutter;
mod include;
mod loader;
mod pointer;
mod prolog;
#[cfg(test)]
mod tests;
mod text_fragment;
mod tokens;
mod tree;

use std::path::Path;
use std::sync::Arc;

pub(crate) use characters::numbered;
pub(crate) use loader::Loader;
pub(crate) use tree::{Document, Element, Node, Writer};

use crate::base::diagnostic::{Diagnostic, Position, Result};

/// The element around included content that keeps the loader's inherited attributes: those of the include, and those of
/// the elements that a pointer reaches into. Where there are none, it is left out.
pub(crate) const INCLUDED: &str = "#included";

/// How deep elements may nest.
const MAX_DEPTH: usize = 256;

/// How deep entities and includes may nest.
const MAX_REFERENCE_DEPTH: usize = 40;

/// How much entities and includes may add to one document.
const MAX_EXPANSION_BYTES: usize = 16 << 20;

/// Parses a document that refers to no other file. `file` is only used in positions.
pub(crate) fn parse(text: &str, file: impl Into<Arc<Path>>) -> Result<Document> {
    Loader::default().load(text, file.into())
}

/// The local name of the first element, without parsing further. `text` may be just the start of a file.
pub(crate) fn root_name(text: &str) -> Option<String> {
    let text = gutter::remove(text);
    let tag = text[prolog::Prolog::scan(&text).end..].strip_prefix('<')?;
    let name = &tag[..tag.find(|c| !is_name_character(c)).unwrap_or(tag.len())];
    (!name.is_empty()).then(|| local_name(name).to_owned())
}

/// Whether this is the start of a file that declares entities for others.
pub(crate) fn is_declarations(text: &str) -> bool {
    text[prolog::Prolog::scan(text).end..].starts_with("<!ENTITY")
}

/// The text of a named character, such as `copy`.
pub(crate) fn character(name: &str) -> Option<String> {
    characters::named(name).map(String::from)
}

fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '.' | ':')
}

fn local_name(name: &str) -> &str {
    name.bytes().position(|byte| byte == b':').map_or(name, |colon| &name[colon + 1..])
}

/// Keeps what is inserted into one document under [`MAX_EXPANSION_BYTES`].
#[derive(Default)]
pub(crate) struct Budget {
    spent: usize,
}

impl Budget {
    /// Charged for a reference inside an entity, so that millions of empty ones are refused quickly too.
    const PER_REFERENCE: usize = 32;

    /// Pays for the expansion of `what`. The error has no position.
    pub(crate) fn spend(&mut self, bytes: usize, what: &str) -> Result<()> {
        self.spent += bytes;
        if self.spent <= MAX_EXPANSION_BYTES {
            return Ok(());
        }
        let message = format!("`{what}` takes the expansion of entities and includes over the limit of 16 MiB");
        Err(Diagnostic::error("expansion-limit", message)
            .hint("look for entities or includes that multiply each other, or split the document"))
    }
}

fn start_of(file: &Arc<Path>) -> Position {
    Position { file: file.clone(), line: 1, column: 1 }
}

/// `fault` at `position`, unless it has one from further in.
fn placed(fault: Diagnostic, position: &Position) -> Diagnostic {
    if fault.position.is_some() { fault } else { fault.at(position.clone()) }
}

/// Refuses to enter `name` from the entities or files in `chain` if that makes a cycle, or goes too deep.
fn check_chain(chain: &[String], name: &str) -> Result<()> {
    if let Some(start) = chain.iter().position(|link| link == name) {
        let message = format!("`{name}` includes itself: {} → {name}", chain[start..].join(" → "));
        return Err(Diagnostic::error("include-cycle", message).hint("remove one of the references in the cycle"));
    }
    // The first link is the document itself.
    if chain.len() > MAX_REFERENCE_DEPTH {
        let message = format!("`{name}` is over the limit of {MAX_REFERENCE_DEPTH} nested entities and includes");
        return Err(Diagnostic::error("nesting-limit", message).hint("refer to it from further out"));
    }
    Ok(())
}
