//! What each link's target is in the library, or why there is none.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::anchors::Survey;
use super::layout::Copies;
use super::suggest::Speller;
use super::{Library, SourceId, SymbolId};
use crate::base::diagnostic::{Diagnostic, closest, did_you_mean};
use crate::base::slash_path::last_part;
use crate::model::{Format, Location, PageId, PageKind, Reach, Standing};

/// How many candidates a warning lists.
const MAX_LISTED: usize = 8;

/// How many names are looked at to tell whether a link means them all.
const MAX_VARIANTS: usize = 32;

/// Something that a link can name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Found {
    Page(PageId),
    Symbol(SymbolId),
}

/// Why a name has no target. Turning it into a warning costs more, so that is left to links that want one.
pub(super) enum Miss {
    /// Not in this source, or in any source at all.
    Unknown(Option<SourceId>),
    UnknownSource(String),
    Ambiguous(Vec<SymbolId>),
}

/// Looks up targets, from any thread.
pub(super) struct Targets<'a> {
    pub(super) library: &'a Library,
    pub(super) surveys: &'a [Survey],
    pub(super) copies: &'a [Copies],
    directories: Vec<Directory<'a>>,
    speller: OnceLock<Speller<'a>>,
}

/// The names in one source. Most sources never need the later ones.
#[derive(Default)]
struct Directory<'a> {
    pages: OnceLock<FxHashMap<&'a str, PageId>>,
    aliases: OnceLock<FxHashMap<&'a str, PageId>>,
    lower_case: OnceLock<FxHashMap<String, Found>>,
    ids: OnceLock<FxHashMap<&'a str, PageId>>,
    speller: OnceLock<Speller<'a>>,
}

impl Found {
    pub(super) fn page(self) -> PageId {
        match self {
            Self::Page(page) | Self::Symbol(SymbolId { page, .. }) => page,
        }
    }
}

/// A map in which the first entry for a key wins.
fn first_wins<K: std::hash::Hash + Eq, V>(entries: impl Iterator<Item = (K, V)>) -> FxHashMap<K, V> {
    let mut map = FxHashMap::default();
    for (key, value) in entries {
        map.entry(key).or_insert(value);
    }
    map
}

impl<'a> Targets<'a> {
    pub(super) fn new(library: &'a Library, surveys: &'a [Survey], copies: &'a [Copies]) -> Self {
        let directories = library.catalog.sources.iter().map(|_| Directory::default()).collect();
        Self { library, surveys, copies, directories, speller: OnceLock::new() }
    }

    pub(super) fn location(&self, found: Found) -> Location {
        match found {
            Found::Page(page) => Location { page, anchor: None },
            Found::Symbol(id) => self.library.location(id),
        }
    }

    /// The heading at `location`, else its page's title.
    pub(super) fn title(&self, location: &Location) -> &'a str {
        let heading = location.anchor.as_ref().and_then(|id| self.surveys[location.page].headings.get(id));
        heading.unwrap_or(&self.library.pages[location.page].page.title)
    }

    /// The names of a source's pages, then the names that forward to them.
    fn page_names(&self, source: SourceId) -> impl Iterator<Item = (&'a str, PageId)> {
        let (pages, ids) = (&self.library.pages, self.library.catalog.sources[source].pages.clone());
        let redirects = ids.clone().flat_map(|id| pages[id].page.redirects.iter().map(move |name| (&**name, id)));
        ids.map(|id| (&*pages[id].page.name, id)).chain(redirects)
    }

    fn alias_names(&self, source: SourceId) -> impl Iterator<Item = (&'a str, PageId)> {
        let (pages, settings) = (&self.library.pages, &self.library.catalog.sources[source]);
        let aliases =
            (settings.pages.clone()).flat_map(|id| pages[id].page.aliases.iter().map(move |name| (&**name, id)));
        // A refpage is cited by its name wherever it is kept, but a Markdown link spells out the way to its file.
        let by_stem = settings.format != Format::Markdown;
        aliases.chain(self.page_names(source).filter(move |_| by_stem).map(|(name, id)| (last_part(name), id)))
    }

    fn exact_page(&self, source: SourceId, name: &str) -> Option<Found> {
        let pages = self.directories[source].pages.get_or_init(|| first_wins(self.page_names(source)));
        let folder_index = || pages.get(format!("{}/index", name.trim_end_matches('/')).as_str());
        pages.get(name).or_else(folder_index).copied().map(Found::Page)
    }

    fn alias(&self, source: SourceId, name: &str) -> Option<Found> {
        let aliases = self.directories[source].aliases.get_or_init(|| first_wins(self.alias_names(source)));
        aliases.get(name).copied().map(Found::Page)
    }

    /// A page by its name, else a symbol or alias, else any of them in another letter case.
    pub(super) fn page(&self, source: SourceId, name: &str) -> Option<Found> {
        let symbol = || self.library.table(source).best(last_part(name));
        let documented = || symbol().filter(|&id| self.library.symbol(id).standing <= Standing::Defined);
        // A redirect that is named after a symbol of its page leads to that symbol.
        let narrowed = |found: Found| {
            let is_redirect = self.library.pages[found.page()].page.name != name;
            let own = || self.library.table(source).all(last_part(name)).iter().find(|id| id.page == found.page());
            is_redirect.then(own).flatten().map_or(found, |&id| Found::Symbol(id))
        };
        (self.exact_page(source, name).map(narrowed))
            .or_else(|| documented().map(Found::Symbol))
            .or_else(|| self.alias(source, last_part(name)))
            .or_else(|| symbol().map(Found::Symbol))
            .or_else(|| self.ignoring_case(source, name))
    }

    /// The one page with all of `glColor4b`, `glColor4fv` and their kin, which refpages cite as `glColor4`.
    pub(super) fn page_of_variants(&self, source: SourceId, stem: &str) -> Option<Found> {
        let is_variant =
            |name: &&str| name.len() - stem.len() <= 3 && name[stem.len()..].bytes().all(|b| b.is_ascii_lowercase());
        let variants = self.speller(Some(source)).starting_with(stem).take(MAX_VARIANTS).filter(is_variant);
        let found: Vec<_> = variants.filter_map(|name| self.library.table(source).best(name)).collect();
        (found.len() > 1 && found.iter().all(|id| id.page == found[0].page)).then(|| Found::Page(found[0].page))
    }

    fn ignoring_case(&self, source: SourceId, name: &str) -> Option<Found> {
        let names = self.directories[source].lower_case.get_or_init(|| {
            let mut symbols: Vec<_> = self.library.table(source).entries().collect();
            symbols.sort_unstable_by_key(|&(_, id)| (self.library.symbol(id).standing, id));
            let page = |(name, id)| (name, Found::Page(id));
            let names = (self.page_names(source).map(page))
                .chain(symbols.into_iter().map(|(name, id)| (name, Found::Symbol(id))))
                .chain(self.alias_names(source).map(page));
            first_wins(names.map(|(name, found)| (name.to_lowercase(), found)))
        });
        let name = name.to_lowercase();
        let by_stem = || names.get(last_part(&name)).filter(|found| matches!(found, Found::Symbol(_)));
        names.get(&name).or_else(by_stem).copied()
    }

    /// The id on `page` that `fragment` means.
    pub(super) fn fragment(&self, page: PageId, fragment: &str) -> Option<String> {
        let survey = &self.surveys[page];
        if survey.has(fragment) {
            return Some(fragment.to_owned());
        }
        let rivals = self.library.table(self.library.pages[page].source).all(fragment);
        let symbol = rivals.iter().find(|id| id.page == page).and_then(|&id| self.library.location(id).anchor);
        symbol.or_else(|| {
            let lower = fragment.to_lowercase();
            if survey.has(&lower) { Some(lower) } else { survey.section_like(&lower) }
        })
    }

    /// A section or anchor on the page `from`, else on another page of its source, else a page with that name.
    pub(super) fn id(&self, from: PageId, id: &str) -> Option<Location> {
        let source = self.library.pages[from].source;
        let at = |page| Location { page, anchor: Some(id.to_owned()) };
        if self.surveys[from].has(id) {
            return Some(at(from));
        }
        let ids = self.directories[source].ids.get_or_init(|| {
            let with = |spelled_out: bool| {
                self.library.catalog.sources[source].pages.clone().flat_map(move |page| {
                    self.surveys[page].ids().filter(move |id| id.1 == spelled_out).map(move |(id, _)| (id, page))
                })
            };
            let not_names = with(false).filter(|(id, _)| self.page(source, id).is_none());
            first_wins(with(true).chain(not_names))
        });
        ids.get(id).map(|&page| at(page)).or_else(|| self.page(source, id).map(|found| self.location(found)))
    }

    /// A symbol, else a page or alias of that name. `loosely` also finds it in scopes that the link is not in.
    pub(super) fn symbol(
        &self,
        from: PageId,
        name: &str,
        scope: &str,
        reach: &Reach,
        loosely: bool,
    ) -> Result<Found, Miss> {
        let (own, name) = (self.library.pages[from].source, without_arguments(name));
        match reach {
            Reach::ThisSource => self.symbol_in(own, from, name, scope, loosely),
            Reach::AnySource => match self.symbol_in(own, from, name, scope, true) {
                Ok(Found::Symbol(id)) if self.library.symbol(id).standing <= Standing::Defined => Ok(Found::Symbol(id)),
                Err(Miss::Ambiguous(rivals)) => Err(Miss::Ambiguous(rivals)),
                weak => self.symbol_elsewhere(from, name).or_else(|miss| weak.map_err(|_| miss)),
            },
            Reach::Source(key) => {
                let sources = self.sources_called(key);
                let mut results = sources.iter().map(|&source| self.symbol_in(source, from, name, "", true));
                let unknown =
                    || sources.first().map_or_else(|| Miss::UnknownSource(key.clone()), |&id| Miss::Unknown(Some(id)));
                results.find(|result| !matches!(result, Err(Miss::Unknown(_)))).unwrap_or_else(|| Err(unknown()))
            }
        }
    }

    fn symbol_in(&self, source: SourceId, from: PageId, name: &str, scope: &str, loosely: bool) -> Result<Found, Miss> {
        let (library, table) = (self.library, self.library.table(source));
        let rivals = table.in_scope(name, scope);
        if let Some(&best) = rivals.first() {
            let is_here =
                |id: &&SymbolId| id.page == from && library.symbol(**id).standing == library.symbol(best).standing;
            return Ok(Found::Symbol(rivals.iter().find(is_here).copied().unwrap_or(best)));
        }
        if !loosely {
            return Err(Miss::Unknown(Some(source)));
        }
        let mut rivals: Vec<SymbolId> = Vec::new();
        for id in table.ending_with(library, name) {
            let symbol = library.symbol(id);
            // A class's name means the class, not its constructor.
            let is_constructor = super::table::unqualified(&symbol.scope) == symbol.name && !symbol.kind.is_type();
            let is_new = rivals.iter().all(|&rival| library.symbol(rival).scope != symbol.scope);
            if is_new && (!is_constructor || name.contains("::")) && rivals.len() <= MAX_LISTED {
                rivals.push(id);
            }
        }
        // A free function or a type is what a bare name means, before any class's member.
        let is_member = |&id: &SymbolId| library.pages[id.page].page.kind == PageKind::Class && id.index > 0;
        if !rivals.iter().all(is_member) {
            rivals.retain(|id| !is_member(id));
        }
        match rivals[..] {
            [] => self.exact_page(source, name).or_else(|| self.alias(source, name)).ok_or(Miss::Unknown(Some(source))),
            [only] => Ok(Found::Symbol(only)),
            _ => Err(Miss::Ambiguous(rivals)),
        }
    }

    fn symbol_elsewhere(&self, from: PageId, name: &str) -> Result<Found, Miss> {
        let versions = &self.library.source_of(from).versions;
        let mut found = Vec::new();
        for &source in self.library.holders_of(name).iter().filter(|source| !versions.contains(source)) {
            match self.symbol_in(source, from, name, "", true) {
                Ok(Found::Symbol(id)) => found.push(id),
                Err(Miss::Ambiguous(rivals)) => found.extend(rivals),
                _ => {}
            }
        }
        self.library.keep_most_authoritative(&mut found);
        match found[..] {
            [] => Err(Miss::Unknown(None)),
            [only] => Ok(Found::Symbol(only)),
            _ => Err(Miss::Ambiguous(found)),
        }
    }

    /// The sources that `opencl` or `opencl/2.1` means, best first. A dialect's key stands in for a missing name.
    pub(super) fn sources_called(&self, key: &str) -> Vec<SourceId> {
        let sources = &self.library.catalog.sources;
        let (name, version) = key.split_once('/').map_or((key, None), |(name, version)| (name, Some(version)));
        if let Some(named) = sources.iter().find(|source| source.settings.name.eq_ignore_ascii_case(name)) {
            let fits = |id: &SourceId| version.is_none() || sources[*id].settings.version.as_deref() == version;
            return named.versions.iter().rev().copied().filter(fits).collect();
        }
        let is_dialect = version.is_none() && self.library.catalog.dialects.iter().any(|dialect| dialect.key == key);
        if is_dialect { self.library.sources_of_dialect(key) } else { Vec::new() }
    }

    /// The name in `source`, or in any source, that `name` is most likely a misspelling of.
    pub(super) fn suggestion(&self, source: Option<SourceId>, name: &str) -> Option<&'a str> {
        self.speller(source).closest(name)
    }

    fn speller(&self, source: Option<SourceId>) -> &Speller<'a> {
        let names = |source| {
            let symbols = self.library.table(source).entries().map(|(name, _)| name);
            self.page_names(source).map(|(name, _)| name).chain(symbols)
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
                Diagnostic::warning(
                    "unknown-source",
                    format!("the link to `{name}` names `{key}`, which is no source of this site"),
                )
                .hint(did_you_mean(
                    closest(&key, names),
                    &format!(r"the sources are {}; write `\[` for a bracket that starts no link", keys.join(", ")),
                ))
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

/// `sin` for `sin()` or `sin(float)`, but all of `operator()`.
pub(super) fn without_arguments(name: &str) -> &str {
    let name = name.trim();
    let start = name.find("operator()").map_or(0, |at| at + "operator()".len());
    let open = name[start..].find('(').filter(|&open| start + open > 0 && name.ends_with(')'));
    open.map_or(name, |open| name[..start + open].trim_end())
}
