//! The one resolver: what a name means where it is written.
//!
//! Comments, guides, code blocks, listings and base clauses all ask [`Library::resolve`]. They differ in their
//! [`Usage`], which says how far to look and how sure to be. In doubt there is no answer, as a wrong link is worse
//! than a missing one.

mod code;
mod destinations;
mod editor;
pub(super) mod files;
mod labels;
mod links;
mod outside;
mod scopes;
pub(super) mod siblings;
mod suggest;
pub(super) mod table;
mod targets;
pub(super) mod text;

pub(crate) use code::{is_distinctive, is_language_word};
pub(super) use scopes::MAX_ANCESTORS;

use super::{Library, SourceId};
use crate::base::names::without_arguments;
use crate::model::{PageId, PageKind, Reach, SymbolId};

/// Where a name is written. Any part may be left out, as for a file that is open in an editor.
#[derive(Clone, Copy, Default)]
pub(crate) struct Viewpoint<'a> {
    /// Its names come before those of the others.
    pub(crate) source: Option<SourceId>,
    /// A page of that source. Among namesakes, its own symbol wins.
    pub(crate) page: Option<PageId>,
    /// The class or namespace, which is searched outwards.
    pub(crate) scope: &'a str,
    /// The key of the dialect that the code around the name is marked as.
    pub(crate) dialect: Option<&'a str>,
}

/// How a name is used.
#[derive(Clone, Copy)]
pub(crate) enum Usage<'a> {
    /// Its author asked for a link. It is also found in scopes that can't be seen from there, and as a page.
    Link(&'a Reach),
    /// A word of a comment that looks like a name.
    Word,
    /// A span of code in a sentence, which leads to no source but its own and those that go with it.
    Span,
    /// An identifier in a code block, a signature or a listing. Fields, and words that many things are called, are none.
    Code,
    /// The name of a type in a declaration, perhaps with a template's arguments.
    Type,
}

/// Something that a name can mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Found {
    Page(PageId),
    Symbol(SymbolId),
    /// A place in [`super::Catalog::outside`].
    Outside(usize),
}

/// Why a name means nothing. Turning it into a warning costs more, so that is left to links that want one.
#[derive(Debug, PartialEq)]
pub(crate) enum Miss {
    /// Not in this source, or in any source at all.
    Unknown(Option<SourceId>),
    UnknownSource(String),
    Ambiguous(Vec<SymbolId>),
}

impl Found {
    pub(crate) fn symbol(self) -> Option<SymbolId> {
        if let Self::Symbol(id) = self { Some(id) } else { None }
    }
}

impl Library {
    /// What `name` means. It may be qualified, or a family's member.
    pub(crate) fn resolve(&self, name: &str, usage: Usage<'_>, from: Viewpoint<'_>) -> Result<Found, Miss> {
        let unknown = Miss::Unknown(from.source);
        let found = match usage {
            Usage::Link(reach) => self.linked(without_arguments(name), reach, from),
            Usage::Word => self.word(without_arguments(name), from).ok_or(unknown),
            Usage::Type => self.type_called(name, from).map(Found::Symbol).ok_or(unknown),
            Usage::Span => self.in_reference(name, from).map(Found::Symbol).ok_or(unknown),
            Usage::Code => return self.in_code(name, from).map(Found::Symbol).ok_or(unknown),
        };
        match (found, usage) {
            // Its author chose the source, and a declaration means the very type that it names.
            (found, Usage::Link(Reach::Source(_))) | (found @ Ok(_), Usage::Type) => found,
            (Ok(Found::Symbol(id)), _) => Ok(Found::Symbol(self.explaining(id, from))),
            (Err(miss @ Miss::Unknown(_)), _) => self.outside(name, usage, from).map(Found::Outside).ok_or(miss),
            (found, _) => found,
        }
    }

    /// The same, for those who have no use for anything but a symbol of the site.
    pub(crate) fn resolve_symbol(&self, name: &str, usage: Usage<'_>, from: Viewpoint<'_>) -> Option<SymbolId> {
        self.resolve(name, usage, from).ok()?.symbol()
    }

    /// The viewpoint of text on `page`, in `scope`.
    pub(crate) fn viewpoint<'a>(&self, page: PageId, scope: &'a str) -> Viewpoint<'a> {
        Viewpoint { source: Some(self.pages[page].source), page: Some(page), scope, dialect: None }
    }

    /// The viewpoint of code on `page`: beside what the page is about. `language` is what the code is marked as.
    fn viewpoint_of_code(&self, page: PageId, language: Option<&str>) -> Viewpoint<'_> {
        let scope = self.pages[page].page.symbols.first().map_or("", |subject| &subject.scope);
        let dialect = language.and_then(|language| self.catalog.dialect_for_language(language));
        Viewpoint { dialect, ..self.viewpoint(page, scope) }
    }

    /// The symbol that an identifier means in code on `page`.
    pub(crate) fn name_in_code(&self, page: PageId, language: Option<&str>, name: &str) -> Option<SymbolId> {
        self.resolve_symbol(name, Usage::Code, self.viewpoint_of_code(page, language))
    }

    /// The dialect whose reference the viewpoint is in.
    fn home_dialect(&self, from: Viewpoint<'_>) -> Option<&str> {
        self.dialect_of(from.page?)
    }

    fn is_in_guide(&self, from: Viewpoint<'_>) -> bool {
        from.page.is_some_and(|page| self.pages[page].page.kind == PageKind::Guide)
    }

    /// The sources that have `name`, but for the viewpoint's own and its other versions.
    fn other_holders(&self, name: &str, from: Viewpoint<'_>) -> impl Iterator<Item = SourceId> {
        let own = from.source.map_or(&[][..], |source| &self.catalog.sources[source].versions);
        let holders = if own.len() == self.catalog.sources.len() { &[] } else { self.holders_of(name) };
        holders.iter().copied().filter(|source| !own.contains(source))
    }
}
