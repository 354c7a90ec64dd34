//! The addresses that Doxygen gave a source's pages, and where each leads now.
//!
//! They are worked out from the library alone, so nothing that is hidden has one.

mod members;
mod spelling;

use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::members::member_anchors;
use self::spelling::{Underscores, escaped, hash, page_stem, respaced};
use super::{Library, Source, SourceId};
use crate::base::names::qualify;
use crate::base::slash_path::{self, folders_above, last_part, stem_if};
use crate::model::*;

/// Doxygen's lists, each with the list that is most like it. The source's index stands in for a missing one.
#[rustfmt::skip]
const LISTS: [(&str, &str); 10] = [
    ("annotated", "types"), ("classes", "types"), ("concepts", "types"),
    ("hierarchy", "hierarchy"), ("inherits", "hierarchy"), ("deprecated", "deprecated"),
    ("namespaces", "namespaces"), ("modules", ""), ("topics", ""), ("pages", ""),
];

/// Its lists of members, and what follows their names for each kind.
const MEMBER_LISTS: [&str; 3] = ["functions", "globals", "namespacemembers"];
#[rustfmt::skip]
const MEMBER_KINDS: [(&str, &str); 7] = [
    ("", "functions"), ("_func", "functions"), ("_vars", "variables"), ("_type", "types"), ("_enum", "types"),
    ("_eval", "constants"), ("_defs", "macros"),
];

/// One of Doxygen's pages.
pub(crate) struct OldPage {
    pub(crate) destination: Destination,
    /// Those that it had anchors for.
    pub(crate) members: Vec<SymbolId>,
}

/// What has taken its place.
#[derive(Clone, Copy)]
pub(crate) enum Destination {
    Page(PageId),
    Symbol(SymbolId),
    /// An A to Z list or an overview, by its slug.
    List(SourceId, &'static str),
    /// The heading of the index that is so many levels above a file's page.
    Folder {
        file: PageId,
        levels: usize,
    },
}

/// Every redirect of the site with its path. They are at the root, unless several sources have some.
pub(crate) fn redirects(library: &Library) -> Vec<(String, OldPage)> {
    let sources = &library.catalog.sources;
    let moved = (0..sources.len()).filter(|&id| sources[id].settings.doxygen_addresses == Some(true)).collect_vec();
    let mut pages = Vec::new();
    for &id in &moved {
        let folder = if moved.len() == 1 { "" } else { &sources[id].folder };
        pages.extend(old_pages(library, id).into_iter().map(|(stem, page)| (format!("{folder}{stem}.html"), page)));
    }
    pages
}

/// The pages that Doxygen would make of a source, each with its path but for `.html`. Of two with one, the first counts.
pub(super) fn old_pages(library: &Library, id: SourceId) -> Vec<(String, OldPage)> {
    let source = &library.catalog.sources[id];
    let mut finder = Finder { library, id, source, members: members::by_page(library, id), found: Vec::new() };
    finder.find_all();
    finder.found
}

/// Doxygen's word for a symbol that it gives a page of its own.
pub(crate) fn doxygen_compound(symbol: &Symbol) -> Option<&'static str> {
    match symbol.declarations.first().map(|entity| &entity.declaration) {
        Some(declaration) if declaration.is_concept() => Some("concept"),
        Some(declaration) if declaration.is_alias() => None,
        _ => (symbol.kind.is_class() || symbol.kind == Kind::Namespace).then(|| symbol.kind.name()),
    }
}

/// Lists the old pages of one source, without their extension.
struct Finder<'a> {
    library: &'a Library,
    id: SourceId,
    source: &'a Source,
    members: FxHashMap<PageId, Vec<SymbolId>>,
    found: Vec<(String, OldPage)>,
}

impl Finder<'_> {
    fn find_all(&mut self) {
        let (library, pages) = (self.library, self.source.pages.clone());
        for page in pages.clone() {
            self.topic(page);
            for index in 0..library.pages[page].page.symbols.len() {
                self.compound(SymbolId { page, index });
            }
        }
        // A file that has only prose had a page beside those that it makes.
        let of_kind = |kind| pages.clone().filter(move |&page| library.pages[page].page.kind == kind);
        let files = of_kind(PageKind::File).chain(of_kind(PageKind::Guide));
        let files = files.map(|page| (&*library.pages[page].page.file, page)).filter(|(file, _)| !file.is_empty());
        self.files(&files.unique_by(|&(file, _)| file).collect_vec());
        self.folders(of_kind(PageKind::File));
        for (stem, slug) in LISTS {
            self.add(stem.to_owned(), Destination::List(self.id, slug), None);
        }
        for (list, (ending, slug)) in MEMBER_LISTS.into_iter().cartesian_product(MEMBER_KINDS) {
            self.add([list, ending].concat(), Destination::List(self.id, slug), None);
        }
    }

    /// `members_of` is the page whose members it had.
    fn add(&mut self, stem: String, destination: Destination, members_of: Option<PageId>) {
        let members = members_of.and_then(|page| self.members.get(&page)).cloned().unwrap_or_default();
        self.found.push((stem, OldPage { destination, members }));
    }

    fn stem(&self, name: &str, underscores: Underscores) -> String {
        page_stem(name, underscores, &self.source.settings.doxygen_naming)
    }

    fn compound(&mut self, id: SymbolId) {
        let symbol = self.library.symbol(id);
        let Some(word) = doxygen_compound(symbol) else { return };
        let name = format!("{word}{}", respaced(&symbol.qualified()));
        let page = Some(id.page).filter(|_| id.index == 0);
        self.add(self.stem(&name, Underscores::Doubled), Destination::Symbol(id), page);
        // Doxygen knows a struct by its tag, unless it was told to take the typedef's name.
        let tag = symbol.declarations.first().and_then(|it| it.declaration.tag());
        let by_tag = tag.map(|tag| format!("{word}{}", qualify(&symbol.scope, tag)));
        if let Some(name) = &by_tag {
            self.add(self.stem(name, Underscores::Doubled), Destination::Symbol(id), page);
        }
        if symbol.kind.is_class() {
            let name = by_tag.unwrap_or(name);
            self.add(self.stem(&format!("{name}-members"), Underscores::Doubled), Destination::Symbol(id), None);
        }
    }

    fn topic(&mut self, page: PageId) {
        let model = &self.library.pages[page].page;
        let id = topic_id(&model.name).or_else(|| model.markdown.as_ref()?.id.as_deref());
        match (model.kind, id) {
            (PageKind::Group, Some(id)) => {
                self.add(self.stem(&format!("group_{id}"), Underscores::Doubled), Destination::Page(page), Some(page));
            }
            (PageKind::Guide, Some(EXAMPLES_PAGE)) => self.add("examples".to_owned(), Destination::Page(page), None),
            (PageKind::Guide, _) if model.placement.parent == Some(guide_page(EXAMPLES_PAGE)) => {
                let stem = self.stem(&format!("{}-example", model.title), Underscores::Doubled);
                self.add(stem, Destination::Page(page), None);
            }
            (PageKind::Guide, _) => {
                for id in id.map(str::to_owned).into_iter().chain(self.markdown_ids(&model.file)) {
                    self.add(self.stem(&id, Underscores::Kept), Destination::Page(page), None);
                }
            }
            _ => {}
        }
    }

    /// The ids that a Markdown file without a label has had: in Doxygen 1.8, in 1.9.4, and today.
    fn markdown_ids(&self, file: &str) -> Vec<String> {
        let Some(path) = stem_if(file, &["md", "markdown"]).map(|stem| self.stripped(stem)) else { return Vec::new() };
        let today = escaped(&path, Underscores::Doubled, &self.source.settings.doxygen_naming);
        let forms = [path.replace([' ', '/'], "_"), path.replace(|c: char| !c.is_alphanumeric(), "_"), today];
        forms.into_iter().unique().map(|form| format!("md_{form}")).collect()
    }

    /// A path in the source, from the innermost folder of `strip_from_path` that holds it.
    fn stripped(&self, path: &str) -> String {
        let settings = &self.source.settings;
        let whole = without_dots(&settings.path.join(path));
        let rests = settings.doxygen_naming.strip_from_path.iter().filter_map(|folder| {
            whole.strip_prefix(without_dots(&settings.path.join(folder))).ok().map(slash_path::from_path)
        });
        rests.min_by_key(String::len).unwrap_or_else(|| path.to_owned())
    }

    /// A file goes by its name, with as many of its folders as its namesakes don't all share.
    fn files(&mut self, files: &[(&str, PageId)]) {
        let namesakes = files.iter().map(|&(path, _)| path).into_group_map_by(|&path| last_part(path));
        for &(path, page) in files {
            let rivals = &namesakes[last_part(path)];
            let is_shared = |folder: &&str| rivals.iter().all(|rival| folders_above(rival).contains(folder));
            let name = &path[folders_above(path).find(is_shared).map_or(0, |folder| folder.len() + 1)..];
            let stem = self.stem(name, Underscores::Doubled);
            self.add(stem.clone(), Destination::Page(page), Some(page));
            if self.library.pages[page].page.kind == PageKind::File {
                let listing = self.library.page_called(self.id, &listing_page(path));
                self.add(format!("{stem}_source"), Destination::Page(listing.unwrap_or(page)), None);
            }
        }
    }

    fn folders(&mut self, files: impl Iterator<Item = PageId>) {
        let (library, mut known) = (self.library, FxHashSet::default());
        for file in files {
            let folders = folders_above(&library.pages[file].page.file).chain([""]);
            for (folder, levels) in folders.zip(1..).filter(|&(folder, _)| known.insert(folder)) {
                let stem = match folder {
                    "" => "files".to_owned(),
                    _ => format!("dir_{}", hash(&format!("{}/", self.stripped(folder)))),
                };
                self.add(stem, Destination::Folder { file, levels }, None);
            }
        }
    }
}

/// `path` without `.` and `..`, by its spelling alone.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}
