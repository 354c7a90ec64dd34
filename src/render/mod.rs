//! The library as a website. Each file is rendered on demand, from any thread.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use crate::config::Config;
use crate::diagnostic::Result;
use crate::link::Library;
use crate::search::Hit;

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

/// Renders any file of a site.
pub(crate) struct Renderer {
    paths: Vec<String>,
}

impl Renderer {
    /// Loads the templates and lists the site's files. Renders nothing yet.
    pub(crate) fn new(_library: Arc<Library>, _config: &Config, _audience: Audience) -> Result<Self> {
        Ok(Self { paths: Vec::new() })
    }

    /// The user's files that shape a site beside its sources: overrides, logo and styles. Some may be missing.
    pub(crate) fn inputs(_config: &Config) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The path of every file of the site, but for the search data.
    pub(crate) fn paths(&self) -> &[String] {
        &self.paths
    }

    /// The content of the file with this number in [`Renderer::paths`].
    pub(crate) fn render(&self, _file: usize) -> Result<Cow<'static, [u8]>> {
        Ok(Cow::Borrowed(b""))
    }

    /// Renders one page of each sort, to find a broken template without rendering the site.
    pub(crate) fn try_templates(&self) -> Result<()> {
        Ok(())
    }

    /// The results page, at [`crate::url::SEARCH`]. `hits` is an error's message if the query was refused.
    pub(crate) fn search_page(&self, _query: &str, _hits: Result<&[Hit], &str>) -> Result<String> {
        Ok(String::new())
    }

    /// The page for a request to `path` (from the site's root), where there is no file.
    pub(crate) fn not_found_page(&self, _path: &str, _suggestions: &[Hit]) -> Result<String> {
        Ok(String::new())
    }

    /// The OpenSearch description of a site at `base_url`, which ends with `/`.
    pub(crate) fn opensearch(&self, _base_url: &str) -> String {
        String::new()
    }
}
