//! The linked library: all that the writers need, and nothing left for them to resolve.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::accepted::Group;
use super::census::Census;
use super::neighbours::Neighbours;
use super::relink::GuideLinks;
use super::resolve::table::{Holders, Table};
use crate::base::deferred::Deferred;
use crate::base::url;
use crate::model::{
    Attachment, Format, History, Inline, KeywordList, Location, OutsideSymbol, Page, PageId, PageKind, SourceConfig,
    Symbol, SymbolId,
};

/// A source's place in [`Catalog::sources`].
pub(crate) type SourceId = usize;

/// Every page of a site, linked.
///
/// Names are looked up with [`Library::resolve`] and [`Library::symbols_of`], and versions are compared with
/// [`Library::changes`].
#[derive(Clone)]
pub(crate) struct Library {
    pub(crate) catalog: Catalog,
    /// Indexed by [`PageId`]. The pages of a source are together.
    pub(crate) pages: Vec<LinkedPage>,
    /// Only a site with guides that people edit has these.
    pub(crate) guide_links: Deferred<Option<GuideLinks>>,
    /// For each source. An edit to a guide changes no name, so the next library shares these three.
    pub(super) tables: Vec<Arc<OnceLock<Table>>>,
    pub(super) holders: Arc<OnceLock<Holders>>,
    /// Nothing asks for these before every symbol has its relations.
    pub(super) neighbours: Arc<OnceLock<Neighbours>>,
}

/// What the library knows beyond its single pages.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Catalog {
    /// In the order of site.toml.
    pub(crate) sources: Vec<Source>,
    /// The rows of the porting table, in order of category.
    pub(crate) comparisons: Vec<Comparison>,
    /// The images and downloads, by their path in the site.
    pub(crate) attachments: Vec<(String, Attachment)>,
    /// Paths that forward to a page.
    pub(crate) redirects: Vec<(String, PageId)>,
    /// Every known dialect, in the order of every comparison's sides.
    pub(crate) dialects: Vec<DialectName>,
    /// The languages that keyword lists define, which code on any page may be written in.
    pub(crate) keyword_lists: Vec<KeywordList>,
    /// What other sites document, sorted by [`OutsideSymbol::key`].
    pub(crate) outside: Vec<OutsideSymbol>,
    /// The sets of constants that registries give to parameters, members and types.
    pub(super) groups: Vec<Group>,
}

/// What a dialect is called, and the little else of it that is needed after linking.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct DialectName {
    /// As in [`Page::dialect`].
    pub(crate) key: String,
    pub(crate) title: String,
    /// The names and file extensions that mark a code block as written in it, in lower case.
    pub(crate) languages: Vec<String>,
    pub(super) prefixes: Vec<String>,
    /// Words and included files that show a C or C++ file to have code in it.
    pub(crate) signs: Vec<String>,
    /// The keys of the dialects whose names its pages link to.
    pub(super) neighbours: Vec<String>,
    /// The key of the dialect whose names it reuses.
    pub(crate) modelled_on: Option<String>,
    /// Names that only its reference declares.
    pub(super) landmarks: Vec<String>,
    pub(super) companions: BTreeMap<String, String>,
    pub(super) synonyms: BTreeMap<String, String>,
    pub(super) explained_generics: Vec<String>,
}

/// One source, or one version of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Source {
    pub(crate) settings: SourceConfig,
    pub(crate) format: Format,
    /// Without the version.
    pub(crate) title: String,
    /// Its path in the site, with a closing `/`.
    pub(crate) folder: String,
    /// Where its files are on this machine, if pages can be found by them. Never shown or exported.
    pub(crate) root: Option<std::path::PathBuf>,
    pub(crate) pages: Range<PageId>,
    /// Its own page named `index`, which is at the source's index path and is not in `navigation`.
    pub(crate) front_page: Option<PageId>,
    /// Holds every other page but the listings, once, unless the source's configuration lists its own.
    pub(crate) navigation: Vec<NavigationNode>,
    /// All sources of this name, itself too, oldest first.
    pub(crate) versions: Vec<SourceId>,
    /// The numbers of its registry's versions, oldest first, if its one set of pages is on all of them.
    pub(crate) api_versions: Vec<String>,
    pub(super) registries: Vec<RegisteredApi>,
    pub(crate) census: Census,
}

/// What a registry calls its API, and the versions that it has, oldest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RegisteredApi {
    pub(super) api: String,
    pub(super) versions: Vec<String>,
}

/// A category, a page, or a page with others under it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NavigationNode {
    pub(crate) label: String,
    pub(crate) page: Option<PageId>,
    /// Stands above the first of its kind, among siblings of several kinds: "Functions".
    pub(crate) heading: Option<String>,
    /// The web address that it leads to, in place of a page.
    pub(crate) address: Option<String>,
    pub(crate) children: Vec<NavigationNode>,
}

/// A page, with its place in the site and its ties to others.
///
/// Each section has an id that is unique in the page. Each symbol's id is [`crate::base::url::symbol_anchor`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LinkedPage {
    pub(crate) source: SourceId,
    /// From the site's root: see [`crate::base::url`].
    pub(crate) path: String,
    pub(crate) page: Page,
    /// Leads through the source's navigation to this page: a child's number at each level. Empty if it isn't there.
    pub(crate) trail: Vec<usize>,
    /// The same page in each of [`Source::versions`], where it has one. Empty for a source with one version.
    pub(crate) in_versions: Vec<Option<PageId>>,
    /// The pages that link here, guides among them, sorted by title.
    pub(crate) cited_by: Vec<PageId>,
    /// For each of the page's symbols, in their order.
    #[serde(skip)]
    pub(crate) ties: Deferred<Vec<Ties>>,
}

/// How one symbol relates to the rest of the library.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ties {
    /// The version that added it, as a registry or else a page says. `None` too if it was always there.
    pub(crate) since: Option<String>,
    /// `since` with what it is a version of, where a table or a companion library has its own: `GLSL 1.30`.
    pub(crate) since_label: Option<String>,
    /// The version that took it away, as a registry says.
    pub(crate) removed_in: Option<String>,
    pub(crate) is_deprecated: bool,
    /// What a registry says of it. In Vulkan's schema, a member or a parameter has that of what it is in.
    pub(crate) history: Option<Box<History>>,
    /// Where some of the words of its [`Ties::statements`] lead.
    pub(crate) links: Vec<(String, Location)>,
    /// The last version before those whose pages have it, and the first one after them. Only where no more is known.
    pub(crate) undocumented_in: Vec<String>,
    /// The same symbol in each of [`Source::versions`], where it exists. Empty for a source with one version.
    pub(crate) in_versions: Vec<Option<SymbolId>>,
    /// Where code only declares it: the same symbol in another source of its dialect, which explains it.
    pub(crate) explained_by: Option<SymbolId>,
    /// Places in [`Catalog::comparisons`].
    pub(crate) comparisons: Vec<usize>,
    /// The places of the pairs that rules make of it. `comparisons` lacks those that a row of the porting table covers.
    pub(crate) pairs: Vec<usize>,
    /// For a type: the functions with a parameter of it. This and the next two are sorted by name, but for those of
    /// extensions, which come last.
    pub(crate) taken_by: Vec<SymbolId>,
    /// For a type: the functions that return it.
    pub(crate) returned_by: Vec<SymbolId>,
    /// For an error code: the calls that raise it.
    pub(crate) raised_by: Vec<SymbolId>,
    /// Places in [`Catalog::groups`]: for each of a function's parameters, or the one of a field or a type.
    pub(crate) takes: Vec<Option<usize>>,
}

/// One thing, as two or more APIs have it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Comparison {
    /// Of its side-by-side page.
    pub(crate) path: String,
    pub(crate) topic: String,
    pub(crate) category: String,
    /// How they differ. Often empty.
    pub(crate) note: Vec<Inline>,
    /// One for each API that has it, in the same order in every comparison.
    pub(crate) sides: Vec<Side>,
    /// Where it is listed, if a rule made it. Such pairs are too many for the porting table.
    pub(crate) pair_table: Option<PairTable>,
}

/// The page of all the pairs that one rule makes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PairTable {
    /// `CUDA and HIP`.
    pub(crate) title: String,
    pub(crate) path: String,
}

/// One API's part of a [`Comparison`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Side {
    /// The dialect's key, as in [`Page::dialect`].
    pub(crate) dialect: String,
    /// `OpenCL`, `CUDA`, `GLSL`.
    pub(crate) title: String,
    /// Each name, and its best documentation in this site if it has any.
    pub(crate) names: Vec<(String, Option<SymbolId>)>,
}

/// What differs between two versions of a source. Each list is sorted by name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    /// What is known to be new: from a registry, from its own page, or from the code.
    pub(crate) added: Vec<SymbolId>,
    /// What is known to be gone.
    pub(crate) removed: Vec<SymbolId>,
    /// The profile that all of `removed` left, where another one keeps them.
    pub(crate) removed_from_profile: Option<String>,
    pub(crate) deprecated: Vec<SymbolId>,
    /// The extensions that have become part of the core.
    pub(crate) promoted_extensions: Vec<SymbolId>,
    /// What only the pages of the newer version have, and only those of the older. The API may not differ in these.
    pub(crate) only_in_pages: [Vec<SymbolId>; 2],
    /// The same for extensions and their names, which belong to no version.
    pub(crate) extensions_only_in_pages: [Vec<SymbolId>; 2],
    pub(crate) changed: Vec<SignatureChange>,
    /// What one of the versions must have had, though its pages lack it.
    pub(crate) gaps: Vec<SymbolId>,
    /// The languages and libraries that only one of the versions has pages on, whose names are in none of the lists.
    pub(crate) uncompared: Vec<String>,
}

/// A symbol whose declarations differ between two versions.
#[derive(Clone, Debug)]
pub(crate) struct SignatureChange {
    /// In the newer version.
    pub(crate) symbol: SymbolId,
    /// The signatures that only the older version has.
    pub(crate) before: Vec<String>,
    /// The signatures that only the newer version has.
    pub(crate) after: Vec<String>,
}

impl Library {
    /// Puts a library together from its stored parts.
    pub(crate) fn new(catalog: Catalog, pages: Vec<LinkedPage>) -> Self {
        let tables = catalog.sources.iter().map(|_| Arc::default()).collect();
        Self { catalog, pages, guide_links: None.into(), tables, holders: Arc::default(), neighbours: Arc::default() }
    }

    pub(crate) fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.pages[id.page].page.symbols[id.index]
    }

    pub(crate) fn ties(&self, id: SymbolId) -> &Ties {
        &self.pages[id.page].ties[id.index]
    }

    pub(crate) fn source_of(&self, page: PageId) -> &Source {
        &self.catalog.sources[self.pages[page].source]
    }

    pub(crate) fn location(&self, id: SymbolId) -> Location {
        Location { page: id.page, anchor: Some(url::symbol_anchor(&self.symbol(id).qualified())) }
    }

    pub(crate) fn page_url(&self, page: PageId) -> String {
        url::address(&self.pages[page].path, None)
    }

    pub(crate) fn symbol_url(&self, id: SymbolId) -> String {
        url::address(&self.pages[id.page].path, self.location(id).anchor.as_deref())
    }

    /// Whether the page of `id` is all about it.
    pub(super) fn is_subject(&self, id: SymbolId) -> bool {
        let kind = self.pages[id.page].page.kind;
        id.index == 0 && matches!(kind, PageKind::Reference | PageKind::Class | PageKind::Namespace)
    }

    /// The top of a page that is all about `id`, else its [`Library::location`].
    pub(crate) fn entrance(&self, id: SymbolId) -> Location {
        if self.is_subject(id) { Location { page: id.page, anchor: None } } else { self.location(id) }
    }
}

impl Changes {
    /// The headings of `only_in_pages`, then those of `extensions_only_in_pages`.
    pub(crate) fn page_list_headings(old: &str, new: &str) -> [String; 4] {
        [("Not", old), ("Not", new), ("Extensions: not", old), ("Extensions: not", new)]
            .map(|(start, version)| format!("{start} in the {version} pages"))
    }
}

impl Catalog {
    /// How many versions of a source are newer than it.
    pub(crate) fn age(&self, source: SourceId) -> usize {
        self.sources[source].versions.iter().rev().position(|&version| version == source).unwrap_or(0)
    }

    /// The key of the dialect that a code block in `language` is written in.
    pub(crate) fn dialect_for_language(&self, language: &str) -> Option<&str> {
        let speaks = |dialect: &&DialectName| dialect.languages.iter().any(|own| own.eq_ignore_ascii_case(language));
        self.dialects.iter().find(speaks).map(|dialect| dialect.key.as_str())
    }
}

impl Source {
    /// Whether its pages are someone's documents set anew, which their licence may require saying.
    pub(crate) fn is_reformatted(&self) -> bool {
        self.settings.builtin.is_none()
            && matches!(self.format, Format::Docbook | Format::Doxygen | Format::Asciidoctor)
    }

    pub(crate) fn index_url(&self) -> String {
        url::address(&url::source_index(&self.folder), None)
    }

    /// The title with the version: `OpenCL 2.1`.
    pub(crate) fn label(&self) -> String {
        self.settings.version.as_ref().map_or_else(|| self.title.clone(), |version| format!("{} {version}", self.title))
    }
}
