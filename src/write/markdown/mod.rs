//! Pages, pop-ups and signature help as CommonMark with GitHub's tables, to be read rendered or as source.
//!
//! All text passes through [`prose::Prose`] or a code fence, so nothing that a document says becomes markup. There is
//! no HTML and no image, and a link leads only to the web or to a mailbox.

mod account;
mod block;
mod code;
mod company;
mod escape;
mod family;
mod forms;
mod gathering;
mod gist;
mod inline;
mod overloads;
mod page;
mod parameters;
mod passage;
mod popup;
mod prose;
mod quoted;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::convert::Infallible;

pub(crate) use overloads::Overload;

use super::Subject;
use crate::base::names::{class_name, qualify};
use crate::link::{Catalog, Library};
use crate::model::{PageId, SymbolId};

/// Writes about a library that is all in memory.
pub(crate) struct Markdown<'a> {
    pub(crate) library: &'a Library,
    /// With its closing `/`.
    pub(crate) base_url: Option<&'a str>,
}

/// Writes about the pages that it is handed, and knows no more of the others than their paths.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub(crate) catalog: &'a Catalog,
    /// With its closing `/`. Without it, a link within the site is only text.
    pub(crate) base_url: Option<&'a str>,
    pub(crate) path_of: &'a dyn Fn(PageId) -> Option<String>,
}

/// A whole page.
pub(crate) struct Document {
    pub(crate) text: String,
    /// From 0, for each of the page's symbols.
    pub(crate) symbol_lines: Vec<usize>,
}

impl<'a> Markdown<'a> {
    /// A hover, or a completion's text. `written` is the name as the code has it: `vload8` for the symbol `vloadn`.
    pub(crate) fn popup(&self, id: SymbolId, written: &str) -> String {
        let mut others = self.declarations(id);
        others.retain(|other| other.page != id.page);
        let others: Vec<_> = others.into_iter().map(|other| self.subject(other.page, Some(other.index))).collect();
        self.write(|writer| writer.popup(&self.subject(id.page, Some(id.index)), &others, written))
    }

    /// Each way to call `id`, once. A class has those of its constructors, and what can't be called has none.
    pub(crate) fn overloads(&self, id: SymbolId, written: &str) -> Vec<Overload> {
        let class = Some(self.library.symbol(id)).filter(|symbol| symbol.kind.is_class()).map(|own| own.qualified());
        let source = self.library.pages[id.page].source;
        let constructor = class.and_then(|class| self.library.declared(source, &qualify(&class, class_name(&class))));
        let ids = self.declarations(constructor.unwrap_or(id));
        let subjects: Vec<_> = ids.into_iter().map(|own| self.subject(own.page, Some(own.index))).collect();
        overloads::of(&subjects, written)
    }

    /// The same for each of its symbols.
    pub(crate) fn page(&self, page: PageId) -> Document {
        let subject = self.subject(page, Subject::index_on(&self.library.pages[page], None));
        self.write(|writer| writer.whole_page(&subject))
    }

    /// `id`, and its name on the other pages of its source, in the order of the pages.
    fn declarations(&self, id: SymbolId) -> Vec<SymbolId> {
        let mut ids: Vec<_> = self.library.declarations(id).chain([id]).collect();
        ids.sort();
        ids.dedup();
        ids
    }

    fn subject(&self, page: PageId, index: Option<usize>) -> Subject<'a> {
        let Library { catalog, pages, .. } = self.library;
        let subject = Subject::new(catalog, Cow::Borrowed(&pages[page]), index);
        let Ok(subject) = subject.completed(catalog, |page| Ok::<_, Infallible>(Cow::Borrowed(&pages[page])));
        subject
    }

    fn write<T>(&self, write: impl FnOnce(Surroundings) -> T) -> T {
        let path_of = |page: PageId| Some(self.library.pages[page].path.clone());
        write(Surroundings { catalog: &self.library.catalog, base_url: self.base_url, path_of: &path_of })
    }
}
