//! Template variables. Users' templates rely on every name here, so docs/theming.md lists them and none is dropped.
//!
//! Each `url` leads from the site's root; templates put `root` before it. Only fields named `..._html` are markup.

mod changes;
mod comparison;
mod contents;
mod kinds;
mod page;
mod related;
mod search;
mod versions;

use std::sync::Arc;

use serde::Serialize;
use tera::{Context, Value};

pub(super) use self::changes::older_versions;
pub(super) use self::kinds::KindGroup;
use super::theme::Assets;
use super::{Audience, feeds};
use crate::base::text::shortened;
use crate::base::url;
use crate::link::{Library, SourceId};
use crate::model::{Config, PageId, PageKind, SymbolId};

/// What fits a line or two of a list.
const SUMMARY_BYTES: usize = 180;

/// A template, and what it is filled with.
pub(super) struct View {
    pub(super) template: &'static str,
    pub(super) context: Context,
    /// `None` outside a source, where pages are few and `root` may be anything.
    pub(super) place: Option<Place>,
}

/// What decides the variables `root` and `source`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    source: SourceId,
    depth: usize,
}

impl View {
    fn with(mut self, name: &'static str, value: &(impl Serialize + ?Sized)) -> Self {
        self.context.insert(name, value);
        self
    }
}

/// Makes the view of each page of one site.
pub(super) struct Views {
    library: Arc<Library>,
    base_url: Option<String>,
    /// The kinds of symbol that each source has an index of.
    kind_groups: Vec<Vec<&'static KindGroup>>,
    /// The variable `source`, which all pages of a source share.
    sources: Vec<Value>,
}

/// Words that lead somewhere.
#[derive(Clone, Serialize)]
struct Link {
    label: String,
    url: Option<String>,
}

impl Link {
    fn to(label: impl Into<String>, path: &str, anchor: Option<&str>) -> Self {
        Self { label: label.into(), url: Some(url::address(path, anchor)) }
    }
}

#[derive(Serialize)]
struct Site<'a> {
    title: &'a str,
    description: Option<&'a str>,
    logo: Option<String>,
    styles: Vec<String>,
    served: bool,
    watching: bool,
    docset: bool,
    /// The search engine's name, if the site offers one.
    opensearch: Option<String>,
    porting_url: Option<&'static str>,
    /// The newest version of each source.
    sources: Vec<SourceSummary>,
}

/// A source with all its versions.
#[derive(Serialize)]
struct SourceSummary {
    name: String,
    title: String,
    description: Option<String>,
    url: String,
    pages: usize,
    /// Newest first. Empty if the source has no version.
    versions: Vec<Link>,
}

#[derive(Serialize)]
struct SourceView<'a> {
    /// `opencl/2.1`.
    key: String,
    name: &'a str,
    version: Option<&'a str>,
    title: &'a str,
    /// The title with the version.
    label: String,
    description: Option<&'a str>,
    notice: Option<&'a str>,
    homepage: Option<&'a str>,
    url: String,
    navigation_url: String,
    /// The top of the navigation, for a sidebar without JavaScript.
    categories: Vec<Link>,
    indexes: Vec<Link>,
    /// The pages of what changed, the nearest version first.
    changes: Vec<Link>,
}

/// The variable `site`.
pub(super) fn site(library: &Library, config: &Config, audience: Audience, assets: &Assets) -> Value {
    let sources = &library.catalog.sources;
    let index_of = |id: SourceId| url::source_index(&sources[id].folder);
    let mut newest_versions: Vec<_> = sources.iter().filter_map(|source| source.versions.last().copied()).collect();
    let mut seen = rustc_hash::FxHashSet::default();
    newest_versions.retain(|newest| seen.insert(*newest));
    let summaries = newest_versions.into_iter().map(|newest| {
        let (source, versions) = (&sources[newest], sources[newest].versions.iter().rev());
        SourceSummary {
            name: source.settings.name.clone(),
            title: source.title.clone(),
            description: versions.clone().find_map(|&id| sources[id].settings.description.clone()),
            url: url::address(&index_of(newest), None),
            pages: library.pages[source.pages.clone()].iter().filter(|p| p.page.kind != PageKind::Listing).count(),
            versions: versions
                .filter_map(|&id| Some(Link::to(sources[id].settings.version.clone()?, &index_of(id), None)))
                .collect(),
        }
    });
    let served = matches!(audience, Audience::Server { .. });
    let offers_search = served || (audience == Audience::Files && config.base_url.is_some());
    Value::from_serializable(&Site {
        title: &config.title,
        description: config.description.as_deref(),
        logo: assets.logo.as_ref().map(|path| url::address(path, None)),
        styles: assets.styles.iter().map(|path| url::address(path, None)).collect(),
        served,
        watching: audience == Audience::Server { watch: true },
        docset: audience == Audience::Docset,
        opensearch: offers_search.then(|| feeds::short_name(&config.title)),
        porting_url: (!library.catalog.comparisons.is_empty()).then_some(url::PORTING),
        sources: summaries.collect(),
    })
}

impl Views {
    pub(super) fn new(library: Arc<Library>, config: &Config) -> Self {
        let ids = 0..library.catalog.sources.len();
        let kind_groups = ids.clone().map(|id| KindGroup::present_in(&library, id)).collect();
        let mut views = Self { library, base_url: config.base_url.clone(), kind_groups, sources: Vec::new() };
        views.sources = ids.map(|id| Value::from_serializable(&views.source_view(id))).collect();
        views
    }

    pub(super) fn kind_groups(&self, source: SourceId) -> impl Iterator<Item = &'static KindGroup> {
        self.kind_groups[source].iter().copied()
    }

    pub(super) fn home(&self) -> View {
        self.view("home.html", url::HOME, "", None)
    }

    pub(super) fn redirect(&self, path: &str, page: PageId) -> View {
        let target = self.page_link(page);
        self.view("redirect.html", path, &target.label, None).with("target", &target)
    }

    fn source_view(&self, id: SourceId) -> SourceView<'_> {
        let source = &self.library.catalog.sources[id];
        let (settings, folder) = (&source.settings, &source.folder);
        SourceView {
            key: settings.key(),
            name: &settings.name,
            version: settings.version.as_deref(),
            title: &source.title,
            label: source.label(),
            description: settings.description.as_deref(),
            notice: settings.notice.as_deref(),
            homepage: settings.homepage.as_deref(),
            url: url::address(&url::source_index(folder), None),
            navigation_url: url::address(&url::navigation(folder), None),
            categories: self.top_of_navigation(id),
            indexes: self.kind_groups(id).map(|g| Link::to(g.title, &url::kind_index(folder, g.slug), None)).collect(),
            changes: older_versions(&self.library, id)
                .map(|(_, old)| Link::to(old, &url::changes(folder, old), None))
                .collect(),
        }
    }

    /// The variables that every template has. Those that a page has no use for are empty, never undefined.
    fn view(&self, template: &'static str, path: &str, title: &str, source: Option<SourceId>) -> View {
        let mut context = Context::new();
        context.insert_value("root", Value::safe_string(&url::root_from(path)));
        context.insert_value("title", title.into());
        context.insert_value("source", source.map_or_else(Value::none, |id| self.sources[id].clone()));
        let canonical = self.base_url.as_ref().map(|base| format!("{base}{}", url::address(path, None)));
        context.insert_value("canonical", canonical.into());
        for name in ["description", "trail", "page"] {
            context.insert_value(name, Value::none());
        }
        for name in ["breadcrumbs", "outline", "versions"] {
            context.insert_value(name, Vec::<Value>::new().into());
        }
        let place = source.map(|source| Place { source, depth: url::depth(path) });
        View { template, context, place }
    }

    /// Like [`Views::view`], for a generated page directly under a source's index.
    fn source_page(&self, template: &'static str, path: &str, title: &str, source: SourceId) -> View {
        self.view(template, path, title, Some(source)).with("breadcrumbs", &[self.source_link(source)])
    }

    fn source_link(&self, source: SourceId) -> Link {
        let source = &self.library.catalog.sources[source];
        Link::to(source.label(), &url::source_index(&source.folder), None)
    }

    fn page_link(&self, page: PageId) -> Link {
        let linked = &self.library.pages[page];
        Link::to(&linked.page.title, &linked.path, None)
    }

    fn symbol_link(&self, id: SymbolId) -> Link {
        let name = self.library.symbol(id).qualified();
        Link::to(&*name, &self.library.pages[id.page].path, Some(&url::symbol_anchor(&name)))
    }

    fn symbol_entry(&self, id: SymbolId) -> Entry {
        let symbol = self.library.symbol(id);
        Entry::new(self.symbol_link(id), &symbol.summary, symbol.kind.name())
    }
}

/// A page or symbol in a list.
#[derive(Serialize)]
struct Entry {
    label: String,
    url: Option<String>,
    summary: String,
    /// A symbol's kind, or `page`.
    kind: &'static str,
}

impl Entry {
    fn new(link: Link, summary: &str, kind: &'static str) -> Self {
        Self { label: link.label, url: link.url, summary: shortened(summary, SUMMARY_BYTES).into_owned(), kind }
    }
}

/// A heading in "On this page".
#[derive(Serialize)]
struct Heading {
    label: String,
    /// Percent-encoded, with its `#`.
    url: String,
    /// From 1.
    depth: usize,
}

impl Heading {
    fn new(label: impl Into<String>, id: &str, depth: usize) -> Self {
        Self { label: label.into(), url: url::address("", Some(id)), depth }
    }
}
