//! All that a source of code declares and says. Linking makes symbols of it, and then lays out their pages.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Block, Docs, Entity, GraphKinds, OutsideSymbol, Place};
use crate::base::diagnostic::Position;

/// The id of the main page among guides, and the name of a source's front page.
pub(crate) const MAIN_PAGE: &str = "index";

/// The id of the guide that lists every `\example`.
pub(crate) const EXAMPLES_PAGE: &str = "all-examples";

/// What a reader of code hands over has no repeats, and nothing that is hidden.
#[derive(Clone, Debug, Default)]
pub(crate) struct Api {
    /// In the source's order, which pages keep. Members are here too, with their class as their scope.
    #[expect(clippy::vec_box, reason = "entities are large, and are moved several times on one core")]
    pub(crate) entities: Vec<Box<Entity>>,
    pub(crate) groups: Vec<Topic>,
    pub(crate) guides: Vec<Topic>,
    pub(crate) files: Vec<CodeFile>,
    pub(crate) headings: Vec<Heading>,
    pub(crate) macro_uses: Vec<MacroUse>,
    /// Each `using namespace`, with its file.
    pub(crate) used_namespaces: Vec<(Arc<str>, String)>,
    /// The names that it uses and knows to be documented on other sites.
    pub(crate) outside: Vec<OutsideSymbol>,
    /// Where its files are on this machine, if they are.
    pub(crate) folder: Option<PathBuf>,
    /// The file that was opened for each symbol, group, guide and file, where that is one of another program's.
    pub(crate) origins: FxHashMap<ApiItem, Arc<str>>,
}

/// Something of an [`Api`] that may get a page.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ApiItem {
    /// By its qualified name.
    Symbol(String),
    /// A group, guide or file, by the name of its page.
    Page(String),
}

/// A group or a guide.
#[derive(Clone, Debug, Default)]
pub(crate) struct Topic {
    pub(crate) id: String,
    /// Where this is empty, the id is shown.
    pub(crate) title: String,
    pub(crate) docs: Docs,
    /// The id of the group that it is in.
    pub(crate) parent: Option<String>,
    /// The ids of the topics of its own sort that are listed under it.
    pub(crate) children: Vec<String>,
    /// A [`CodeFile::path`], or empty.
    pub(crate) file: Arc<str>,
}

/// What a comment says of the members that it gives a heading.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) title: String,
    /// A [`CodeFile::path`].
    pub(crate) file: Arc<str>,
    pub(crate) docs: Docs,
}

/// A source file.
#[derive(Clone, Debug, Default)]
pub(crate) struct CodeFile {
    /// With `/` between folders.
    pub(crate) path: Arc<str>,
    pub(crate) docs: Docs,
    /// Whether a comment says `\file`, even if nothing more.
    pub(crate) is_described: bool,
    /// Those that a comment turns off.
    pub(crate) hidden_graphs: GraphKinds,
    /// With their quotes or angle brackets.
    pub(crate) includes: Vec<String>,
    pub(crate) groups: Vec<String>,
    /// The module that it is an interface of.
    pub(crate) module: Option<String>,
    /// Its text, if it is to have a listing.
    pub(crate) listing: Option<String>,
    /// Its copyright and licence, for the pages of what it declares.
    pub(crate) notice: Vec<Block>,
}

/// A macro call where a declaration would be. What it declares isn't known.
#[derive(Clone, Debug, Default)]
pub(crate) struct MacroUse {
    pub(crate) text: String,
    pub(crate) scope: String,
    pub(crate) docs: Option<Arc<Docs>>,
    pub(crate) place: Place,
}

impl Api {
    /// Adds what `other` declares and says.
    pub(crate) fn append(&mut self, other: Self) {
        self.entities.extend(other.entities);
        self.groups.extend(other.groups);
        self.guides.extend(other.guides);
        self.files.extend(other.files);
        self.headings.extend(other.headings);
        self.macro_uses.extend(other.macro_uses);
        self.used_namespaces.extend(other.used_namespaces);
    }

    /// Where to warn about what is at `place`.
    pub(crate) fn position(&self, place: &Place) -> Option<Position> {
        Some(Position::line(self.folder.as_ref()?.join(&*place.file), place.line))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entities.is_empty() && self.groups.is_empty() && self.guides.is_empty() && self.files.is_empty()
    }
}

// The names of pages become addresses, so they must never change.

pub(crate) fn group_page(id: &str) -> String {
    format!("groups/{id}")
}

pub(crate) fn guide_page(id: &str) -> String {
    if id == MAIN_PAGE { id.to_owned() } else { format!("pages/{id}") }
}

/// The id in the name of a group's or a guide's page.
pub(crate) fn topic_id(page: &str) -> Option<&str> {
    page.strip_prefix("groups/").or_else(|| page.strip_prefix("pages/"))
}

pub(crate) fn file_page(path: &str) -> String {
    format!("files/{path}")
}

pub(crate) fn listing_page(path: &str) -> String {
    format!("source/{path}")
}
