//! A page: one refentry, guide, class, file or function name.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Block, Inline, KeywordList, Standing, Symbol};
use crate::base::deferred::Deferred;

/// One page of a source. The cache keeps its deferred parts in lists of their own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Page {
    /// Names the page within its source: `dir/stem`, with `/` between folders and any characters.
    /// The page named `index` is the source's front page.
    pub(crate) name: String,
    pub(crate) kind: PageKind,
    pub(crate) title: String,
    /// One line that is shown under the title and in lists. The body doesn't repeat it.
    pub(crate) summary: Vec<Inline>,
    /// Other words that find this page, in search and in links.
    pub(crate) aliases: Vec<String>,
    /// Other page names that forward to this one.
    pub(crate) redirects: Vec<String>,
    /// At most one for each qualified name.
    #[serde(skip)]
    pub(crate) symbols: Deferred<Vec<Symbol>>,
    #[serde(skip)]
    pub(crate) body: Deferred<Vec<Block>>,
    pub(crate) footnotes: Vec<Footnote>,
    /// Copyright and licence, where the body has no section for them. Travels with every export.
    #[serde(skip)]
    pub(crate) notice: Deferred<Vec<Block>>,
    /// The file that the page was read from, relative to the source's folder, with `/` between folders.
    pub(crate) file: String,
    /// The file that was opened for it, where that is not `file`: the book that includes it, or a file of Doxygen's.
    pub(crate) opened_from: Option<String>,
    pub(crate) placement: Placement,
    /// Whether navigation leaves it, and the pages under it, to the page that it is under: a specialisation.
    pub(crate) is_unlisted: bool,
    /// The key of the language or API that the page belongs to (`opencl`, `cuda`, `glsl`).
    /// Linking fills it in where the reader doesn't know.
    pub(crate) dialect: Option<String>,
    /// What `gentype` and its kin stand for on this page. Filled in by linking.
    pub(crate) generics: Vec<Generic>,
    /// The definition behind a [`PageKind::Keywords`] page.
    pub(crate) keywords: Option<Box<KeywordList>>,
    /// Only a page that was written in Markdown has this.
    pub(crate) markdown: Option<Box<MarkdownGuide>>,
    /// Whether linking put it together from a registry and from other pages.
    pub(crate) is_compiled: bool,
}

impl Page {
    /// Whether `symbol`, one of its own, is what it is about, and not named in passing.
    pub(crate) fn is_about(&self, symbol: &Symbol) -> bool {
        symbol.standing == Standing::Declared || self.is_compiled && symbol.name == self.title
    }

    /// Whether `symbol`, one of its own, is an entry in a refpage's list of parameters or members. Unlike a class's
    /// members, these are thousands of names such as `size` and `device`, which no list of a source's names wants.
    pub(crate) fn is_part(&self, symbol: &Symbol) -> bool {
        self.kind == PageKind::Reference
            && symbol.standing == Standing::Defined
            && matches!(symbol.kind, super::Kind::Field | super::Kind::Variable)
            && !symbol.scope.is_empty()
    }

    /// The file that it can't be had without.
    pub(crate) fn input(&self) -> &str {
        self.opened_from.as_deref().unwrap_or(&self.file)
    }
}

/// What links and navigation need to know of a guide in Markdown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct MarkdownGuide {
    /// What `\ref` calls it: the id that `\page` gives, or that its title has.
    pub(crate) id: Option<String>,
    /// The ids of headings that come from their words. Unlike those that an author gave, many pages have the same.
    pub(crate) derived_ids: Vec<String>,
    /// The ids of the guides that are listed under it.
    pub(crate) subpages: Vec<String>,
    /// The id of the group that it is listed under.
    pub(crate) group: Option<String>,
    /// Whether it was written for Doxygen.
    pub(crate) has_commands: bool,
}

/// What a page is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PageKind {
    /// A refentry, or a function, macro, type or variable of a header.
    #[default]
    Reference,
    /// Prose: Markdown, or a Doxygen `\page`.
    Guide,
    Class,
    Namespace,
    Group,
    File,
    /// The source text of a file. Left out of navigation and search.
    Listing,
    Keywords,
}

/// Where the source itself puts a page in its navigation. Linking derives a place where this is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placement {
    /// The name of the page that this one is listed under. Wins over `category`.
    pub(crate) parent: Option<String>,
    /// Headings without a page of their own, outermost first.
    pub(crate) category: Vec<String>,
    /// Pages with an order come before their siblings, which are sorted by label.
    pub(crate) order: Option<i64>,
    /// Stands for the title in navigation.
    pub(crate) label: Option<String>,
}

/// The text behind an [`Inline::Footnote`]. Footnotes are numbered by their place in the page's list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Footnote {
    pub(crate) label: String,
    pub(crate) body: Vec<Block>,
}

/// A name that stands for several types.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Generic {
    /// As it is spelled in signatures: `gentype`, `floatn`.
    pub(crate) name: String,
    /// All that it stands for anywhere on its page.
    pub(crate) members: Vec<String>,
    /// Where the page defines it anew for some of its functions.
    pub(crate) narrowings: Vec<Narrowing>,
}

/// The functions in which a [`Generic`] stands for only some of its members.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Narrowing {
    pub(crate) functions: Vec<String>,
    pub(crate) members: Vec<String>,
}

impl Generic {
    /// The place of the narrowing that holds in the signatures of `symbol`.
    pub(crate) fn narrowing_in(&self, symbol: &str) -> Option<usize> {
        self.narrowings.iter().position(|narrowing| narrowing.functions.iter().any(|function| function == symbol))
    }

    /// Its name with all its members, and then `gentype in mad24 … mul24` with those of each narrowing.
    pub(crate) fn meanings(&self) -> impl Iterator<Item = (String, &[String])> {
        let narrowed = self.narrowings.iter().map(|Narrowing { functions, members }| {
            let functions = match &functions[..] {
                [first, _, .., last] => format!("{first} … {last}"),
                few => few.join(", "),
            };
            (format!("{} in {functions}", self.name), &members[..])
        });
        [(self.name.clone(), &self.members[..])].into_iter().chain(narrowed)
    }

    /// What it stands for in the signatures of `symbol`.
    pub(crate) fn members_in(&self, symbol: &str) -> &[String] {
        self.narrowing_in(symbol).map_or(&self.members, |at| &self.narrowings[at].members)
    }
}

/// An image or a download that is copied into the site.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Attachment {
    /// Names the copy within its source, like [`Page::name`] but with the extension.
    pub(crate) name: String,
    /// Where the bytes are. Never shown or exported.
    pub(crate) path: PathBuf,
}
