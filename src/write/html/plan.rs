//! Which files a site has.

use std::mem::{Discriminant, discriminant};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::feeds::{SITEMAP_ADDRESSES, SidebarData};
use super::theme::{Asset, Assets};
use super::view::{KindGroup, Overview, Views, older_versions};
use super::{Audience, FilePart, folder_addresses};
use crate::base::url;
use crate::link::old_addresses::{self, OldPage};
use crate::link::{Library, SourceId};
use crate::model::{Config, PageId, PageKind};

/// What a file holds.
pub(super) enum Content {
    Home,
    Search,
    NotFound,
    Porting,
    /// The table of a rule's pairs, by the place of the first of them.
    PairTable(usize),
    Comparison(usize),
    Page(PageId),
    Listing(PageId),
    Redirect(PageId),
    /// A redirect at an address that Doxygen gave out.
    OldPage(Box<OldPage>),
    SourceIndex(SourceId),
    /// The contents of a source's guides, or of its API.
    Section(usize),
    KindIndex(SourceId, &'static KindGroup),
    Overview(SourceId, Overview),
    Changes {
        old: SourceId,
        new: SourceId,
    },
    Sidebar(SourceId, SidebarData),
    /// A further page of a long list.
    Continued(FilePart),
    /// With its number, from 0.
    Sitemap(usize),
    /// Names this many sitemaps.
    SitemapIndex(usize),
    OpenSearch,
    /// What the empty search box offers.
    Examples,
    Asset(Asset),
}

impl Content {
    /// The same for the files that one template renders in one way.
    pub(super) fn sort(&self) -> (Discriminant<Self>, &'static str) {
        (discriminant(self), if let Self::Overview(_, overview) = self { overview.slug() } else { "" })
    }

    pub(super) fn is_templated(&self) -> bool {
        !matches!(
            self,
            Self::Sidebar(..)
                | Self::Continued(_)
                | Self::Sitemap(_)
                | Self::SitemapIndex(_)
                | Self::OpenSearch
                | Self::Examples
                | Self::Asset(_)
        )
    }

    pub(super) fn may_continue(&self) -> bool {
        matches!(self, Self::SourceIndex(_) | Self::KindIndex(..) | Self::Overview(..) | Self::Sidebar(..))
    }

    /// How many files it takes.
    pub(super) fn parts(&self, views: &Views) -> usize {
        match *self {
            Self::SourceIndex(source) => views.index_pages(source),
            Self::KindIndex(source, group) => views.letters(source, group).len(),
            Self::Overview(source, overview) => views.overview_pages(source, overview),
            Self::Sidebar(source, data) => views.sidebar_scripts(source, data).len(),
            _ => 1,
        }
    }

    fn is_for_search_engines(&self) -> bool {
        let forwards = matches!(self, Self::Redirect(_) | Self::OldPage(_));
        self.is_templated() && !forwards && !matches!(self, Self::Search | Self::NotFound | Self::Listing(_))
    }
}

/// The files of a site, as two lists in step.
#[derive(Default)]
pub(super) struct Plan {
    pub(super) paths: Vec<String>,
    pub(super) contents: Vec<Content>,
}

impl Plan {
    pub(super) fn new(library: &Library, config: &Config, audience: Audience, assets: Assets, views: &Views) -> Self {
        let (mut plan, catalog) = (Self::default(), &library.catalog);
        let is_website = audience != Audience::Docset;
        plan.add(url::HOME, Content::Home);
        if is_website {
            plan.add(url::SEARCH, Content::Search);
            plan.add(url::NOT_FOUND, Content::NotFound);
        }
        let examples = format!("{}query-examples.js", url::STATIC);
        if is_website && !assets.files.contains_key(&examples) {
            plan.add(examples, Content::Examples);
        }
        // The server writes its own, with suggestions.
        if audience == Audience::Files && config.base_url.is_some() {
            plan.add(url::OPENSEARCH, Content::OpenSearch);
        }
        if !catalog.comparisons.is_empty() {
            plan.add(url::PORTING, Content::Porting);
        }
        for (number, comparison) in catalog.comparisons.iter().enumerate() {
            plan.add(&comparison.path, Content::Comparison(number));
            if let Some(table) = &comparison.pair_table
                && catalog.comparisons[..number].last().is_none_or(|last| last.pair_table != comparison.pair_table)
            {
                plan.add(&table.path, Content::PairTable(number));
            }
        }
        for id in 0..catalog.sources.len() {
            plan.add_source(library, id, views);
        }
        for (number, section) in views.sections.iter().enumerate().filter(|(_, section)| section.half.is_some()) {
            plan.add(&section.path, Content::Section(number));
        }
        for (id, source) in catalog.sources.iter().enumerate().filter(|_| is_website) {
            plan.add(url::navigation(&source.folder), Content::Sidebar(id, SidebarData::Navigation));
            plan.add(url::symbol_list(&source.folder), Content::Sidebar(id, SidebarData::Symbols));
        }
        if !matches!(audience, Audience::Server { .. }) {
            plan.add_continuations(views);
        }
        for (path, page) in &catalog.redirects {
            plan.add(path, Content::Redirect(*page));
        }
        for (path, attachment) in &catalog.attachments {
            plan.add(path, Content::Asset(Asset::File(attachment.path.clone())));
        }
        for (path, asset) in assets.files {
            plan.add(path, Content::Asset(asset));
        }
        if is_website {
            plan.add_where_free(old_addresses::redirects(library), |page| Content::OldPage(Box::new(page)));
            plan.add_where_free(folder_addresses::redirects(library, config), Content::Redirect);
        }
        if is_website && config.base_url.is_some() {
            plan.add_sitemaps();
        }
        plan
    }

    fn add_continuations(&mut self, views: &Views) {
        let lists: Vec<_> = (0..self.contents.len()).filter(|&file| self.contents[file].may_continue()).collect();
        let counts: Vec<_> = lists.par_iter().with_max_len(1).map(|&file| self.contents[file].parts(views)).collect();
        for (file, count) in lists.into_iter().zip(counts) {
            for part in 1..count {
                self.add(url::continued(&self.paths[file], part), Content::Continued(FilePart { file, part }));
            }
        }
    }

    /// Adds those whose paths are free, also on a file system that ignores case.
    fn add_where_free<Page>(&mut self, pages: Vec<(String, Page)>, content: fn(Page) -> Content) {
        if pages.is_empty() {
            return;
        }
        let mut taken: FxHashSet<_> = self.paths.iter().map(|path| path.to_lowercase()).collect();
        for (path, page) in pages.into_iter().filter(|(path, _)| taken.insert(path.to_lowercase())) {
            self.add(path, content(page));
        }
    }

    fn add_sitemaps(&mut self) {
        let parts = self.pages().count().div_ceil(SITEMAP_ADDRESSES);
        if parts <= 1 {
            return self.add(url::SITEMAP, Content::Sitemap(0));
        }
        self.add(url::SITEMAP, Content::SitemapIndex(parts));
        for part in 0..parts {
            self.add(url::sitemap_part(part + 1), Content::Sitemap(part));
        }
    }

    fn add_source(&mut self, library: &Library, id: SourceId, views: &Views) {
        let source = &library.catalog.sources[id];
        self.add(url::source_index(&source.folder), Content::SourceIndex(id));
        for group in views.kind_groups(id) {
            self.add(url::kind_index(&source.folder, group.slug), Content::KindIndex(id, group));
        }
        for overview in views.overviews(id) {
            self.add(url::kind_index(&source.folder, overview.slug()), Content::Overview(id, overview));
        }
        for (old, version) in older_versions(library, id) {
            self.add(url::changes(&source.folder, version), Content::Changes { old, new: id });
        }
        for page in source.pages.clone().filter(|&page| source.front_page != Some(page)) {
            let linked = &library.pages[page];
            let is_listing = linked.page.kind == PageKind::Listing;
            self.add(&linked.path, if is_listing { Content::Listing(page) } else { Content::Page(page) });
        }
    }

    fn add(&mut self, path: impl Into<String>, content: Content) {
        self.paths.push(path.into());
        self.contents.push(content);
    }

    /// The paths that belong in a sitemap.
    pub(super) fn pages(&self) -> impl Iterator<Item = &str> {
        let files = self.paths.iter().zip(&self.contents);
        let is_listed = |content: &Content| match content {
            Content::Continued(first) => self.contents[first.file].is_for_search_engines(),
            _ => content.is_for_search_engines(),
        };
        files.filter(move |(_, content)| is_listed(content)).map(|(path, _)| path.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::super::feeds;
    use super::*;

    /// Each sitemap of a site with this many pages: its path, its number of addresses, and the last of them.
    fn sitemaps(pages: usize) -> Vec<(String, usize, String)> {
        let mut plan = Plan::default();
        for page in 0..pages {
            plan.add(format!("{page}.html"), Content::Page(page));
        }
        plan.add_sitemaps();
        let described = |(path, content): (&String, &Content)| {
            let xml = match *content {
                Content::Sitemap(part) => feeds::sitemap("/", plan.pages(), part),
                Content::SitemapIndex(parts) => feeds::sitemap_index("/", parts),
                _ => return None,
            };
            let last = xml.rsplit("<loc>").next()?.split('<').next()?;
            Some((path.clone(), xml.matches("<loc>").count(), last.to_owned()))
        };
        plan.paths.iter().zip(&plan.contents).filter_map(described).collect()
    }

    #[test]
    fn a_sitemap_has_the_further_pages_of_a_list_but_not_of_a_script() {
        let mut plan = Plan::default();
        plan.add("index.html", Content::SourceIndex(0));
        plan.add("index.js", Content::Sidebar(0, SidebarData::Symbols));
        plan.add("index.2.html", Content::Continued(FilePart { file: 0, part: 1 }));
        plan.add("index.2.js", Content::Continued(FilePart { file: 1, part: 1 }));
        assert_eq!(plan.pages().collect::<Vec<_>>(), ["index.html", "index.2.html"]);
    }

    #[test]
    fn a_sitemap_is_split_at_fifty_thousand_addresses() {
        let sitemap = |path: &str, count, last: &str| (path.to_owned(), count, last.to_owned());
        assert_eq!(sitemaps(50_000), [sitemap("sitemap.xml", 50_000, "/49999.html")]);
        let parts = [sitemap("sitemap-1.xml", 50_000, "/49999.html"), sitemap("sitemap-2.xml", 1, "/50000.html")];
        assert_eq!(sitemaps(50_001), [&[sitemap("sitemap.xml", 2, "/sitemap-2.xml")], &parts[..]].concat());
    }
}
