//! What linking needs beside names: the ids on each page, the pages that files cite, and words for a warning.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::Miss;
use super::files::FilePages;
use super::links::MAX_LISTED;
use super::suggest::Speller;
use super::table::first_wins;
use crate::base::diagnostic::{Diagnostic, closest, did_you_mean};
use crate::base::locks::locked;
use crate::base::names::without_arguments;
use crate::base::slash_path::last_part;
use crate::link::anchors::Anchors;
use crate::link::layout::Copies;
use crate::link::old_addresses::{OldPage, old_pages};
use crate::link::relink::Destinations;
use crate::link::{Library, SourceId};
use crate::model::{Location, PageId, Standing, SymbolId};

/// How many names are looked at to tell whether a link means them all.
const MAX_VARIANTS: usize = 32;

/// Looks up targets, from any thread.
pub(super) struct Targets<'a> {
    pub(super) library: &'a Library,
    pub(super) anchors: &'a [Arc<Anchors>],
    pub(super) copies: &'a [Copies],
    pub(super) files: &'a FilePages,
    directories: Vec<Directory<'a>>,
    speller: OnceLock<Speller<'a>>,
    consulted: Mutex<BTreeSet<PageId>>,
}

/// The names in one source. Most sources never need the later ones.
#[derive(Default)]
struct Directory<'a> {
    lower_case: OnceLock<FxHashMap<String, PageOrSymbol>>,
    spelled_ids: OnceLock<FxHashMap<&'a str, PageId>>,
    derived_ids: OnceLock<FxHashMap<&'a str, PageId>>,
    old_pages: OnceLock<FxHashMap<String, OldPage>>,
    speller: OnceLock<Speller<'a>>,
}

/// What a link to a page finds.
#[derive(Clone, Copy)]
pub(super) enum PageOrSymbol {
    Page(PageId),
    Symbol(SymbolId),
}

impl PageOrSymbol {
    pub(super) fn page(self) -> PageId {
        match self {
            Self::Page(page) | Self::Symbol(SymbolId { page, .. }) => page,
        }
    }
}

impl<'a> Targets<'a> {
    pub(super) fn new(library: &'a Library, Destinations { anchors, copies, files }: &'a Destinations) -> Self {
        let directories = library.catalog.sources.iter().map(|_| Directory::default()).collect();
        Self { library, anchors, copies, files, directories, speller: OnceLock::new(), consulted: Mutex::default() }
    }

    pub(super) fn consulted(&self) -> BTreeSet<PageId> {
        locked(&self.consulted).clone()
    }

    /// The ids of `page`. If it is a guide, this notes that an edit to them, or to its title, may change a link.
    fn consult(&self, page: PageId) -> &'a Anchors {
        if self.library.pages[page].page.markdown.is_some() {
            locked(&self.consulted).insert(page);
        }
        &self.anchors[page]
    }

    pub(super) fn location(&self, found: PageOrSymbol) -> Location {
        match found {
            PageOrSymbol::Page(page) => Location { page, anchor: None },
            PageOrSymbol::Symbol(id) => self.library.location(id),
        }
    }

    /// The heading at `location`, else its page's title.
    pub(super) fn title(&self, location: &Location) -> &'a str {
        let headings = &self.consult(location.page).headings;
        let heading = location.anchor.as_ref().and_then(|id| headings.get(id));
        heading.unwrap_or(&self.library.pages[location.page].page.title)
    }

    /// A page by its name, else a symbol or alias, else any of them in another letter case.
    pub(super) fn page(&self, source: SourceId, name: &str) -> Option<PageOrSymbol> {
        let symbol = || self.library.table(source).best(last_part(name));
        let documented = || symbol().filter(|&id| self.library.symbol(id).standing <= Standing::Defined);
        // A redirect that is named after a symbol of its page leads to that symbol.
        let narrowed = |found: PageOrSymbol| {
            let is_redirect = self.library.pages[found.page()].page.name != name;
            let own = || self.library.table(source).all(last_part(name)).iter().find(|id| id.page == found.page());
            is_redirect.then(own).flatten().map_or(found, |&id| PageOrSymbol::Symbol(id))
        };
        (self.library.page_or_folder(source, name).map(PageOrSymbol::Page).map(narrowed))
            .or_else(|| documented().map(PageOrSymbol::Symbol))
            .or_else(|| self.library.page_with_alias(source, last_part(name)).map(PageOrSymbol::Page))
            .or_else(|| symbol().map(PageOrSymbol::Symbol))
            .or_else(|| self.ignoring_case(source, name))
    }

    /// The one page with all of `glColor4b`, `glColor4fv` and their kin, which refpages cite as `glColor4`.
    pub(super) fn page_of_variants(&self, source: SourceId, stem: &str) -> Option<PageOrSymbol> {
        let is_variant =
            |name: &&str| name.len() - stem.len() <= 3 && name[stem.len()..].bytes().all(|b| b.is_ascii_lowercase());
        let variants = self.speller(Some(source)).starting_with(stem).take(MAX_VARIANTS).filter(is_variant);
        let found: Vec<_> = variants.filter_map(|name| self.library.table(source).best(name)).collect();
        (found.len() > 1 && found.iter().all(|id| id.page == found[0].page)).then(|| PageOrSymbol::Page(found[0].page))
    }

    /// What the refpage `from` cites in a reference that goes with its own, as EGL's do `glFlush`.
    pub(super) fn page_in_sibling(&self, from: PageId, name: &str) -> Option<PageOrSymbol> {
        let (library, name) = (self.library, last_part(name));
        library.dialect_of(from)?;
        let symbol = || library.in_sibling(name, library.viewpoint(from, "")).map(PageOrSymbol::Symbol);
        library.sibling_page(name, from).map(PageOrSymbol::Page).or_else(symbol)
    }

    fn ignoring_case(&self, source: SourceId, name: &str) -> Option<PageOrSymbol> {
        let names = self.directories[source].lower_case.get_or_init(|| {
            let mut symbols: Vec<_> = self.library.table(source).entries().collect();
            symbols.sort_unstable_by_key(|&(_, id)| (self.library.symbol(id).standing, id));
            let page = |(name, id)| (name, PageOrSymbol::Page(id));
            let names = (self.library.page_names(source).map(page))
                .chain(symbols.into_iter().map(|(name, id)| (name, PageOrSymbol::Symbol(id))))
                .chain(self.library.alias_names(source).map(page));
            first_wins(names.map(|(name, found)| (name.to_lowercase(), found)))
        });
        let name = name.to_lowercase();
        let by_stem = || names.get(last_part(&name)).filter(|found| matches!(found, PageOrSymbol::Symbol(_)));
        names.get(&name).or_else(by_stem).copied()
    }

    /// The id on `page` that `fragment` means.
    pub(super) fn fragment(&self, page: PageId, fragment: &str) -> Option<String> {
        let anchors = self.consult(page);
        if anchors.has(fragment) {
            return Some(fragment.to_owned());
        }
        let rivals = self.library.table(self.library.pages[page].source).all(fragment);
        let symbol = rivals.iter().find(|id| id.page == page).and_then(|&id| self.library.location(id).anchor);
        symbol.or_else(|| {
            let lower = fragment.to_lowercase();
            if anchors.has(&lower) { Some(lower) } else { anchors.section_like(&lower) }
        })
    }

    /// A section or anchor on the page `from`, else on another page of its source, else a page with that name.
    pub(super) fn id(&self, from: PageId, id: &str) -> Option<Location> {
        let source = self.library.pages[from].source;
        let derived = || {
            let not_names = || first_wins(self.ids(source, false).filter(|(id, _)| self.page(source, id).is_none()));
            self.directories[source].derived_ids.get_or_init(not_names).get(id).copied()
        };
        let page = if self.anchors[from].has(id) { Some(from) } else { self.spelled_id(source, id).or_else(derived) };
        let at = |page| Location { page, anchor: Some(id.to_owned()) };
        page.map(at).or_else(|| self.page(source, id).map(|found| self.location(found)))
    }

    /// The first page of `source` on which an author gave a section or an anchor this id.
    pub(super) fn spelled_id(&self, source: SourceId, id: &str) -> Option<PageId> {
        self.directories[source].spelled_ids.get_or_init(|| first_wins(self.ids(source, true))).get(id).copied()
    }

    fn ids(&self, source: SourceId, are_spelled_out: bool) -> impl Iterator<Item = (&'a str, PageId)> {
        let anchors = self.anchors;
        self.library.catalog.sources[source].pages.clone().flat_map(move |page| {
            let ids = anchors[page].ids().filter(move |&(_, is_spelled_out)| is_spelled_out == are_spelled_out);
            ids.map(move |(id, _)| (id, page))
        })
    }

    /// The page of Doxygen's that had this name, without its folders and `.html`.
    pub(super) fn old_page(&self, source: SourceId, name: &str) -> Option<&OldPage> {
        let by_name = |(stem, page): (String, OldPage)| (last_part(&stem).to_owned(), page);
        let pages = || first_wins(old_pages(self.library, source).into_iter().map(by_name));
        self.directories[source].old_pages.get_or_init(pages).get(name)
    }

    /// The name in `source`, or in any source, that `name` is most likely a misspelling of.
    pub(super) fn suggestion(&self, source: Option<SourceId>, name: &str) -> Option<&'a str> {
        self.speller(source).closest(name)
    }

    fn speller(&self, source: Option<SourceId>) -> &Speller<'a> {
        let names = |source| {
            let symbols = self.library.table(source).entries().map(|(name, _)| name);
            self.library.page_names(source).map(|(name, _)| name).chain(symbols)
        };
        match source {
            Some(source) => self.directories[source].speller.get_or_init(|| Speller::new(names(source))),
            None => self.speller.get_or_init(|| Speller::new((0..self.directories.len()).flat_map(names))),
        }
    }

    /// The warning for a link to the symbol `name`.
    pub(super) fn explain(&self, miss: Miss, name: &str) -> Diagnostic {
        let sources = &self.library.catalog.sources;
        match miss {
            Miss::Unknown(source) => {
                let message = source.map_or_else(
                    || format!("no source documents `{name}`"),
                    |id| format!("`{}` doesn't document `{name}`", sources[id].settings.key()),
                );
                let meant = self.suggestion(source, without_arguments(name));
                Diagnostic::warning("unknown-symbol", message)
                    .hint(did_you_mean(meant, "check its spelling, or add the source that has it"))
            }
            Miss::UnknownSource(key) => {
                let keys: Vec<_> = sources.iter().map(|source| source.settings.key()).collect();
                let names = keys.iter().map(String::as_str).chain(sources.iter().map(|source| &*source.settings.name));
                let message = format!("the link to `{name}` names `{key}`, which is no source of this site");
                let choices =
                    format!(r"the sources are {}; write `\[` for a bracket that starts no link", keys.join(", "));
                Diagnostic::warning("unknown-source", message).hint(did_you_mean(closest(&key, names), &choices))
            }
            Miss::Ambiguous(rivals) => {
                let spelled = |&id: &SymbolId| {
                    format!("`{}:{}`", self.library.source_of(id.page).settings.name, self.spelling(id, name))
                };
                let listed: Vec<_> = rivals.iter().take(MAX_LISTED).map(spelled).collect();
                let more = if rivals.len() > MAX_LISTED { " and more" } else { "" };
                Diagnostic::warning("ambiguous-link", format!("`{name}` could mean {}{more}", listed.join(", ")))
                    .hint("write the one that you mean")
            }
        }
    }

    /// The full name by which a link to `name` reaches `id`: a family's member keeps its own.
    fn spelling(&self, id: SymbolId, name: &str) -> String {
        let symbol = self.library.symbol(id);
        if symbol.scope.is_empty() { without_arguments(name).to_owned() } else { symbol.qualified().into_owned() }
    }
}
