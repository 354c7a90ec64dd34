//! Template variables. Users' templates rely on every name here, so docs/theming.md lists them and none is dropped.
//!
//! Each `url` leads from the site's root; templates put `root` before it. Only fields named `..._html` are markup.

mod changes;
mod comparison;
mod contents;
mod deprecated;
mod explanation;
mod front;
mod hierarchy;
mod home;
mod kinds;
mod old_page;
mod overflow;
mod overviews;
mod page;
mod pager;
mod related;
mod search;
mod sections;
mod versions;

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use tera::{Context, Value};

pub(super) use self::changes::older_versions;
use self::front::Front;
pub(super) use self::kinds::KindGroup;
use self::kinds::KindList;
use self::overflow::Overflow;
pub(super) use self::overviews::Overview;
use self::pager::Splitting;
pub(crate) use self::search::{PAGE_HITS, Results};
use self::sections::Section;
use super::examples::Examples;
use super::feeds::SidebarData;
use super::theme::{Assets, has_own_template};
use super::{Audience, feeds};
use crate::base::text::shortened;
use crate::base::url;
use crate::link::{Library, Source, SourceId};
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
    fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.context.insert_value(name, value.into());
        self
    }
}

/// Makes the view of each page of one site.
pub(super) struct Views {
    library: Arc<Library>,
    base_url: Option<String>,
    /// The kinds of symbol that each source has an index of.
    kind_lists: Vec<Vec<KindList>>,
    splitting: Splitting,
    /// For each source, like the next.
    overflows: Vec<OnceLock<Overflow>>,
    sidebars: Vec<[OnceLock<Vec<String>>; 2]>,
    overviews: Vec<Vec<Overview>>,
    /// The variable `source`, which all pages of a source share.
    sources: Vec<Value>,
    /// `None` where the home page lists the sources.
    front: Option<Front>,
    pub(super) sections: Vec<Section>,
    examples: OnceLock<Examples>,
}

/// A variable with named fields.
macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        tera::Value::from(tera::Map::from_iter([$(($key.into(), tera::Value::from($value))),*]))
    };
}
use object;

fn list<Item>(items: impl IntoIterator<Item = Item>, value: impl Fn(Item) -> Value) -> Value {
    items.into_iter().map(value).collect_vec().into()
}

/// Words that may lead somewhere.
fn link(label: &str, url: impl Into<Option<String>>) -> Value {
    object! {"label": label, "url": url.into()}
}

/// A page or symbol in a list. `kind` is a symbol's kind, or `page`.
fn entry(label: &str, url: Option<String>, summary: &str, kind: &str) -> Value {
    object! {"label": label, "url": url, "summary": shortened(summary, SUMMARY_BYTES), "kind": kind}
}

/// A heading in "On this page". `depth` is from 1.
fn heading(label: &str, id: &str, depth: usize) -> Value {
    object! {"label": label, "url": url::address("", Some(id)), "depth": depth}
}

/// A source with all its versions, newest first.
fn source_summary(library: &Library, newest: &Source) -> Value {
    let versions = || newest.versions.iter().rev().map(|&id| &library.catalog.sources[id]);
    let version_link = |source: &Source| Some(link(source.settings.version.as_deref()?, source.index_url()));
    let pages = library.pages[newest.pages.clone()].iter().filter(|linked| linked.page.kind != PageKind::Listing);
    object! {
        "name": &*newest.settings.name,
        "title": &*newest.title,
        "description": versions().find_map(|source| source.settings.description.as_deref()),
        "url": newest.index_url(),
        "pages": pages.count(),
        "versions": versions().filter_map(version_link).collect_vec(),
    }
}

impl Views {
    pub(super) fn new(library: Arc<Library>, config: &Config) -> Self {
        let ids = 0..library.catalog.sources.len();
        let kind_lists = ids.clone().map(|id| KindList::present_in(&library, id)).collect();
        let overviews = ids.clone().map(|id| Overview::present_in(&library, id)).collect();
        let base_url = config.base_url.clone();
        let keeps_list = has_own_template(config, "home.html") && !has_own_template(config, "front.html");
        let front = Front::of(&library, config).filter(|_| !keeps_list);
        let sections = Section::all(&library, config, front.as_ref().map(|front| front.source));
        let mut views = Self {
            library,
            base_url,
            kind_lists,
            splitting: Splitting::of(config),
            overflows: ids.clone().map(|_| OnceLock::new()).collect(),
            sidebars: ids.clone().map(|_| Default::default()).collect(),
            overviews,
            front,
            sections,
            sources: Vec::new(),
            examples: OnceLock::new(),
        };
        views.sources = ids.map(|id| views.source_view(id)).collect();
        views
    }

    /// The variable `site`.
    pub(super) fn site(&self, config: &Config, audience: Audience, assets: &Assets) -> Value {
        let (library, sources) = (&*self.library, &self.library.catalog.sources);
        let newest_versions = sources.iter().filter_map(|source| source.versions.last()).unique();
        let served = matches!(audience, Audience::Server { .. });
        let offers_search = served || (audience == Audience::Files && config.base_url.is_some());
        object! {
            "title": &*config.title,
            "description": config.description.as_deref(),
            "logo": assets.logo.as_ref().map(|path| url::address(path, None)),
            "styles": list(&assets.styles, |path| url::address(path, None).into()),
            "served": served,
            "watching": audience == Audience::Server { watch: true },
            "docset": audience == Audience::Docset,
            "opensearch": offers_search.then(|| feeds::short_name(&config.title)),
            "porting_url": (!library.catalog.comparisons.is_empty()).then_some(url::PORTING),
            "sections": list(&self.sections, |section| section.variable(library)),
            "sources": list(newest_versions, |&id| source_summary(library, &sources[id])),
        }
    }

    pub(super) fn kind_groups(&self, source: SourceId) -> impl Iterator<Item = &'static KindGroup> {
        self.kind_lists[source].iter().map(|list| list.group)
    }

    pub(super) fn sidebar_scripts(&self, source: SourceId, data: SidebarData) -> &[String] {
        self.sidebars[source][data as usize].get_or_init(|| feeds::sidebar_scripts(&self.library, source, data))
    }

    pub(super) fn examples(&self) -> &Examples {
        self.examples.get_or_init(|| Examples::of(&self.library))
    }

    fn source_view(&self, id: SourceId) -> Value {
        let source = &self.library.catalog.sources[id];
        let (settings, folder) = (&source.settings, &source.folder);
        let link_to = |label, path: String| link(label, url::address(&path, None));
        object! {
            "key": settings.key(),
            "name": &*settings.name,
            "version": settings.version.as_deref(),
            "title": &*source.title,
            "label": source.label(),
            "description": settings.description.as_deref(),
            "notice": settings.notice.as_deref(),
            "homepage": settings.homepage.as_deref(),
            "url": source.index_url(),
            "navigation_url": url::address(&url::navigation(folder), None),
            "categories": self.top_of_navigation(id),
            "indexes": list(self.kind_groups(id), |group| link_to(group.title, url::kind_index(folder, group.slug))),
            "overviews": list(self.overviews(id), |own| link_to(own.title(), url::kind_index(folder, own.slug()))),
            "changes": list(older_versions(&self.library, id), |(_, old)| link_to(old, url::changes(folder, old))),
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
        self.view(template, path, title, Some(source))
            .with("breadcrumbs", vec![self.source_link(source)])
            .with("versions", self.versions(source, None))
    }

    fn source_link(&self, source: SourceId) -> Value {
        let source = &self.library.catalog.sources[source];
        link(&source.label(), source.index_url())
    }

    fn page_link(&self, page: PageId) -> Value {
        link(&self.library.pages[page].page.title, self.library.page_url(page))
    }

    fn symbol_link(&self, id: SymbolId) -> Value {
        link(&self.library.symbol(id).qualified(), self.library.symbol_url(id))
    }

    /// `name` as it is written, which leads to its symbol if it has one.
    fn name_link(&self, name: &str, symbol: Option<SymbolId>) -> Value {
        link(name, symbol.map(|id| self.library.symbol_url(id)))
    }

    fn symbol_entry(&self, id: SymbolId) -> Value {
        let symbol = self.library.symbol(id);
        entry(&symbol.listed_name(), Some(self.library.symbol_url(id)), &symbol.summary, symbol.kind.name())
    }
}
