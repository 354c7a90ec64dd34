//! The addresses that Doxygen gave a source's pages, and where each leads now.
//!
//! They are worked out from the library alone, so nothing that is hidden has one.

mod spelling;

use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use self::spelling::{Underscores, anchor_texts, escaped, hash, page_stem, respaced};
use crate::base::names::{enclosing, qualify, unqualified};
use crate::base::slash_path::{self, folders_above, last_part, stem_if};
use crate::link::{Library, Source, SourceId};
use crate::model::*;
use crate::write::{doxygen_compound, topic_id};

/// So many digits of a member's hash tell it from the others of its page.
const ANCHOR_DIGITS: usize = 8;

/// Doxygen's lists, each with the A to Z list that is most like it. The source's index stands in for a missing one.
#[rustfmt::skip]
const LISTS: [(&str, &str); 17] = [
    ("annotated", "types"), ("classes", "types"), ("hierarchy", "types"), ("inherits", "types"),
    ("functions", "functions"), ("namespaces", "namespaces"), ("namespacemembers", "functions"), ("concepts", "types"),
    ("globals", "functions"), ("globals_func", "functions"), ("globals_defs", "macros"), ("globals_type", "types"),
    ("globals_vars", "variables"), ("globals_eval", "constants"), ("modules", ""), ("topics", ""), ("pages", ""),
];

/// One of Doxygen's pages.
pub(super) struct OldPage {
    pub(super) destination: Destination,
    /// Those that it had anchors for.
    pub(super) members: Vec<SymbolId>,
}

/// What has taken its place.
#[derive(Clone, Copy)]
pub(super) enum Destination {
    Page(PageId),
    Symbol(SymbolId),
    /// An A to Z list, by its slug.
    List(SourceId, &'static str),
    /// The heading of the index that is so many levels above a file's page.
    Folder {
        file: PageId,
        levels: usize,
    },
}

/// Every old page with its path. They are at the site's root, unless several sources have some.
pub(super) fn old_pages(library: &Library) -> Vec<(String, OldPage)> {
    let sources = &library.catalog.sources;
    let moved = (0..sources.len()).filter(|&id| sources[id].settings.doxygen_addresses == Some(true)).collect_vec();
    let mut pages = Vec::new();
    for &id in &moved {
        let folder = if moved.len() == 1 { "" } else { &sources[id].folder };
        let mut finder = Finder { library, id, source: &sources[id], members: members(library, id), found: Vec::new() };
        finder.find_all();
        pages.extend(finder.found.into_iter().map(|(stem, page)| (format!("{folder}{stem}.html"), page)));
    }
    pages
}

/// The end of each anchor that Doxygen may have given one of a symbol's declarations.
pub(super) fn member_anchors(library: &Library, id: SymbolId) -> impl Iterator<Item = String> {
    let (symbol, source) = (library.symbol(id), library.pages[id.page].source);
    // A member of a template is spelled with the template's parameters.
    let part = |scope: &str| {
        let class = library.declared(source, scope).and_then(|id| library.symbol(id).declarations.first());
        let parameters = class.map(|it| it.declaration.template_parameters()).filter(|_| !scope.ends_with('>'));
        match parameters.filter(|parameters| !parameters.is_empty()) {
            Some(parameters) => format!("{}< {} >", unqualified(scope), parameters.join(", ")),
            None => respaced(class.and_then(|it| it.declaration.tag()).unwrap_or(unqualified(scope))),
        }
    };
    let scope = enclosing(&symbol.scope).map(part).join("::");
    let texts = symbol.declarations.iter().flat_map(move |entity| anchor_texts(&entity.declaration, &scope));
    texts.map(|text| hash(&text)).map(|hash| hash[hash.len() - ANCHOR_DIGITS..].to_owned()).unique()
}

/// The members of each group, class, namespace and file, by its page. Doxygen has a member on the first of those.
fn members(library: &Library, source: SourceId) -> FxHashMap<PageId, Vec<SymbolId>> {
    let mut members = FxHashMap::<_, Vec<_>>::default();
    for page in library.catalog.sources[source].pages.clone() {
        let symbols = &library.pages[page].page.symbols;
        let enumeration = symbols.first().filter(|first| first.kind == Kind::Enum);
        for (index, symbol) in symbols.iter().enumerate() {
            let home = |entity: &Entity| {
                let scope = &entity.declaration.scope;
                let group = entity.groups.first().and_then(|id| library.page_called(source, &group_page(id)));
                let holder = || library.declared(source, scope).map(|id| id.page);
                group.or_else(holder).or_else(|| library.page_called(source, &file_page(&entity.place.file)))
            };
            // A constant is where its enum is.
            for home in enumeration.unwrap_or(symbol).declarations.iter().filter_map(home).unique() {
                members.entry(home).or_default().push(SymbolId { page, index });
            }
        }
    }
    members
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
        // Doxygen knows a struct by its tag, unless it was told to take the typedef's name.
        if let Some(tag) = symbol.declarations.first().and_then(|it| it.declaration.tag()) {
            let name = format!("{word}{}", qualify(&symbol.scope, tag));
            self.add(self.stem(&name, Underscores::Doubled), Destination::Symbol(id), Some(id.page));
        }
        let name = format!("{word}{}", respaced(&symbol.qualified()));
        let page = Some(id.page).filter(|_| id.index == 0);
        self.add(self.stem(&name, Underscores::Doubled), Destination::Symbol(id), page);
        if symbol.kind.is_class() {
            self.add(self.stem(&format!("{name}-members"), Underscores::Doubled), Destination::Symbol(id), None);
        }
    }

    fn topic(&mut self, page: PageId) {
        let model = &self.library.pages[page].page;
        let id = topic_id(model);
        match (model.kind, id) {
            (PageKind::Group, Some(id)) => {
                self.add(self.stem(&format!("group_{id}"), Underscores::Doubled), Destination::Page(page), Some(page));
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
            let listing = self.library.page_called(self.id, &listing_page(path));
            self.add(format!("{stem}_source"), Destination::Page(listing.unwrap_or(page)), None);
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
