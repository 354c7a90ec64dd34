//! The library as a website. Each file is rendered on demand, from any thread.
//!
//! `plan` lists the files, `view` turns the library into template variables, `content` writes a page's own
//! content, and `theme` holds the templates and static files.

mod breaks;
mod content;
mod examples;
mod feeds;
mod folder_addresses;
mod graph;
mod plan;
pub(crate) mod theme;
mod view;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

pub(crate) use content::escaped;
use itertools::Itertools;

use self::plan::{Content, Plan};
use self::theme::{Asset, Assets, Layouts, RootFinder};
use self::view::Views;
pub(crate) use self::view::{PAGE_HITS, Results};
use crate::base::diagnostic::Result;
use crate::base::url;
use crate::link::{Library, LinkedPage};
use crate::model::{Config, PageId};
use crate::search::{Hit, Query};

/// Who will show the pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// A browser, from disk or from any static host.
    Files,
    /// A browser, through `serve`: pages search through the API and offer OpenSearch.
    Server {
        /// Pages load `static/reload.js`.
        watch: bool,
    },
    /// Dash or Zeal: no sidebar, header or search.
    Docset,
}

/// A file by its place in [`Renderer::paths`], or one of the further pages that it goes on to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FilePart {
    pub(crate) file: usize,
    /// Zero for the file itself.
    pub(crate) part: usize,
}

impl From<usize> for FilePart {
    fn from(file: usize) -> Self {
        Self { file, part: 0 }
    }
}

/// Renders any file of a site.
pub(crate) struct Renderer {
    library: Arc<Library>,
    title: String,
    base_url: Option<String>,
    layouts: Layouts,
    views: Views,
    plan: Plan,
    /// For the 404 page of a static site without a `base_url`.
    root_finder: Option<RootFinder>,
}

impl Renderer {
    /// Loads the templates and lists the site's files. Renders no page yet.
    pub(crate) fn new(library: Arc<Library>, config: &Config, audience: Audience) -> Result<Self> {
        let mut assets = Assets::gather(config, audience)?;
        let root_finder = RootFinder::new(config, audience, &mut assets);
        let views = Views::new(library.clone(), config);
        let layouts = Layouts::load(config, views.site(config, audience, &assets))?;
        let plan = Plan::new(&library, config, audience, assets, &views);
        Ok(Self {
            library,
            title: config.title.clone(),
            base_url: config.base_url.clone(),
            layouts,
            views,
            plan,
            root_finder,
        })
    }

    /// The page that the file with this number shows, or forwards to.
    pub(crate) fn page(&self, file: usize) -> Option<&LinkedPage> {
        let page = match self.plan.contents[file] {
            Content::Page(page) | Content::Listing(page) | Content::Redirect(page) => page,
            Content::SourceIndex(source) => self.library.catalog.sources[source].front_page?,
            Content::Home => self.views.page_at_home()?,
            _ => return None,
        };
        Some(&self.library.pages[page])
    }

    /// The file on disk that the one with this number is a copy of.
    pub(crate) fn original(&self, file: usize) -> Option<&Path> {
        if let Content::Asset(Asset::File(path)) = &self.plan.contents[file] { Some(path) } else { None }
    }

    /// The path of every file of the site, but for the search data. For a server, the further pages of long lists are
    /// left out too, as counting those takes reading every symbol.
    pub(crate) fn paths(&self) -> &[String] {
        &self.plan.paths
    }

    pub(crate) fn path_of(&self, FilePart { file, part }: FilePart) -> String {
        url::continued(&self.plan.paths[file], part)
    }

    /// Whether the file with this number is a list, which may have further pages.
    pub(crate) fn may_continue(&self, file: usize) -> bool {
        self.plan.contents[file].may_continue()
    }

    /// How many pages it has, with itself.
    pub(crate) fn parts(&self, file: usize) -> usize {
        self.plan.contents[file].parts(&self.views)
    }

    /// Whether the file may differ from that of `earlier`, a library with other texts in the guides that people edit.
    pub(crate) fn may_show_guides(&self, file: usize, earlier: &Library) -> bool {
        let is_guide = |&page: &PageId| earlier.source_of(page).is_plain_guides();
        match self.plan.contents[file] {
            Content::Page(page) | Content::Listing(page) | Content::Redirect(page) => {
                let mut citing = earlier.pages[page].cited_by.iter().chain(&self.library.pages[page].cited_by);
                is_guide(&page) || citing.any(is_guide)
            }
            Content::Sidebar(source, _) => earlier.catalog.sources[source].is_plain_guides(),
            Content::Continued(FilePart { file, .. }) => self.may_show_guides(file, earlier),
            Content::KindIndex(..) | Content::Overview(..) | Content::Changes { .. } | Content::Comparison(_) => false,
            _ => true,
        }
    }

    /// The content of a file. Its part is one of its [`Renderer::parts`].
    pub(crate) fn render(&self, FilePart { file, part }: FilePart) -> Result<Cow<'static, [u8]>> {
        let (path, views) = (self.plan.paths[file].as_str(), &self.views);
        let base_url = self.base_url.as_deref().unwrap_or_default();
        let bytes = match &self.plan.contents[file] {
            Content::Asset(asset) => return asset.content(),
            Content::Continued(file) => return self.render(*file),
            Content::Sidebar(source, data) => views.sidebar_scripts(*source, *data)[part].clone().into(),
            Content::Sitemap(part) => feeds::sitemap(base_url, self.plan.pages(), *part).into(),
            Content::SitemapIndex(parts) => feeds::sitemap_index(base_url, *parts).into(),
            Content::OpenSearch => feeds::opensearch(&self.title, base_url, false).into(),
            Content::Examples => views.examples().script().into(),
            Content::Home => self.layouts.fill(views.home())?,
            Content::Search => self.layouts.fill(views.search(&Query::default(), None))?,
            Content::NotFound => match &self.root_finder {
                Some(finder) => self.layouts.fill_without_root(views.not_found(None, &[]), finder)?,
                None => self.layouts.fill(views.not_found(None, &[]))?,
            },
            Content::Porting => self.layouts.fill(views.porting())?,
            Content::PairTable(first) => self.layouts.fill(views.pair_table(*first))?,
            Content::Comparison(number) => self.layouts.fill(views.comparison(*number))?,
            Content::Page(page) | Content::Listing(page) => self.layouts.fill(views.page(*page))?,
            Content::Redirect(page) => self.layouts.fill(views.redirect(path, *page))?,
            Content::OldPage(old) => self.layouts.fill(views.old_page(path, old))?,
            Content::SourceIndex(source) if part > 0 => self.layouts.fill(views.index_continued(*source, part))?,
            Content::SourceIndex(source) => self.layouts.fill(views.source_index(*source))?,
            Content::Section(number) => self.layouts.fill(views.section(*number))?,
            Content::KindIndex(source, group) => self.layouts.fill(views.kind_index(*source, group, part))?,
            Content::Overview(source, overview) => self.layouts.fill(views.overview(*source, *overview, part))?,
            Content::Changes { old, new } => self.layouts.fill(views.changes(*old, *new))?,
        };
        Ok(Cow::Owned(bytes))
    }

    /// Renders one page of each sort, to find a fault in the user's templates without rendering the site.
    pub(crate) fn try_templates(&self) -> Result<()> {
        if !self.layouts.has_overrides() {
            return Ok(());
        }
        let templated = self.plan.contents.iter().enumerate().filter(|(_, content)| content.is_templated());
        for (file, _) in templated.unique_by(|&(_, content)| content.sort()) {
            self.render(file.into())?;
        }
        Ok(())
    }

    /// Whether the templates fail on all of the sources' own pages. Of a large site, an even sample is tried.
    pub(crate) fn fails_everywhere(&self) -> bool {
        const SAMPLE: usize = 256;
        let of_sort = |is_it: fn(&Content) -> bool| self.plan.contents.iter().positions(is_it).collect_vec();
        let mut files = of_sort(|content| matches!(content, Content::Page(_)));
        if files.is_empty() {
            files = of_sort(|content| matches!(content, Content::SourceIndex(_)));
        }
        files.iter().step_by(files.len() / SAMPLE + 1).all(|&file| self.render(file.into()).is_err())
    }

    /// The results page, at [`crate::base::url::SEARCH`]. `results` is an error's message if the query was refused.
    pub(crate) fn search_page(&self, query: &Query, results: Result<&Results, &str>) -> Result<Vec<u8>> {
        self.layouts.fill(self.views.search(query, Some(results)))
    }

    /// The page for a request to `path` (from the site's root), where there is no file.
    pub(crate) fn not_found_page(&self, path: &str, suggestions: &[Hit]) -> Result<Vec<u8>> {
        self.layouts.fill(self.views.not_found(Some(path), suggestions))
    }

    /// The description at [`crate::base::url::OPENSEARCH`] of a served site at `base_url`, which ends with `/`.
    pub(crate) fn opensearch(&self, base_url: &str) -> String {
        feeds::opensearch(&self.title, base_url, true)
    }
}
