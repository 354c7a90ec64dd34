//! Which files a site has.

use rustc_hash::FxHashSet;

use super::Audience;
use super::theme::{Asset, Assets};
use super::view::{KindGroup, Views, older_versions};
use crate::config::Config;
use crate::link::{Library, SourceId};
use crate::model::{PageId, PageKind};
use crate::url;

/// What a file holds.
pub(super) enum Content {
    Home,
    Search,
    NotFound,
    Porting,
    Comparison(usize),
    Page(PageId),
    Redirect(PageId),
    SourceIndex(SourceId),
    KindIndex(SourceId, &'static KindGroup),
    Changes { old: SourceId, new: SourceId },
    Navigation(SourceId),
    Sitemap,
    OpenSearch,
    Asset(Asset),
}

impl Content {
    pub(super) fn is_templated(&self) -> bool {
        !matches!(self, Self::Navigation(_) | Self::Sitemap | Self::OpenSearch | Self::Asset(_))
    }
}

/// The files of a site, as two lists in step.
#[derive(Default)]
pub(super) struct Plan {
    pub(super) paths: Vec<String>,
    pub(super) contents: Vec<Content>,
    /// The files that search engines have no use for.
    unlisted: FxHashSet<usize>,
}

impl Plan {
    pub(super) fn new(library: &Library, config: &Config, audience: Audience, assets: Assets, views: &Views) -> Self {
        let (mut plan, catalog) = (Self::default(), &library.catalog);
        let is_website = audience != Audience::Docset;
        plan.add(url::HOME, Content::Home);
        if is_website {
            plan.add_unlisted(url::SEARCH, Content::Search);
            plan.add_unlisted(url::NOT_FOUND, Content::NotFound);
        }
        if is_website && config.base_url.is_some() {
            plan.add(url::SITEMAP, Content::Sitemap);
            // The server writes its own, with suggestions.
            if audience == Audience::Files {
                plan.add(url::OPENSEARCH, Content::OpenSearch);
            }
        }
        if !catalog.comparisons.is_empty() {
            plan.add(url::PORTING, Content::Porting);
        }
        for (number, comparison) in catalog.comparisons.iter().enumerate() {
            plan.add(&comparison.path, Content::Comparison(number));
        }
        for id in 0..catalog.sources.len() {
            plan.add_source(library, id, views, is_website);
        }
        for (path, page) in &catalog.redirects {
            plan.add_unlisted(path, Content::Redirect(*page));
        }
        for (path, attachment) in &catalog.attachments {
            plan.add(path, Content::Asset(Asset::File(attachment.path.clone())));
        }
        for (path, asset) in assets.files {
            plan.add(path, Content::Asset(asset));
        }
        plan
    }

    fn add_source(&mut self, library: &Library, id: SourceId, views: &Views, has_sidebar: bool) {
        let source = &library.catalog.sources[id];
        self.add(url::source_index(&source.folder), Content::SourceIndex(id));
        if has_sidebar {
            self.add(url::navigation(&source.folder), Content::Navigation(id));
        }
        for group in views.kind_groups(id) {
            self.add(url::kind_index(&source.folder, group.slug), Content::KindIndex(id, group));
        }
        for (old, version) in older_versions(library, id) {
            self.add(url::changes(&source.folder, version), Content::Changes { old, new: id });
        }
        for page in source.pages.clone().filter(|&page| source.front_page != Some(page)) {
            match library.pages[page].page.kind {
                PageKind::Listing => self.add_unlisted(&library.pages[page].path, Content::Page(page)),
                _ => self.add(&library.pages[page].path, Content::Page(page)),
            }
        }
    }

    fn add(&mut self, path: impl Into<String>, content: Content) {
        self.paths.push(path.into());
        self.contents.push(content);
    }

    fn add_unlisted(&mut self, path: impl Into<String>, content: Content) {
        self.unlisted.insert(self.paths.len());
        self.add(path, content);
    }

    /// The paths that belong in a sitemap.
    pub(super) fn pages(&self) -> impl Iterator<Item = &str> {
        let listed =
            (0..self.paths.len()).filter(|file| self.contents[*file].is_templated() && !self.unlisted.contains(file));
        listed.map(|file| self.paths[file].as_str())
    }
}
