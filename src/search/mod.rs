//! Search: names in explicit tiers, then full text.

use std::path::Path;

use serde::Serialize;

use crate::diagnostic::Result;
use crate::link::Library;
use crate::model::Location;

/// What to search for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Query {
    pub(crate) text: String,
    pub(crate) limit: usize,
    pub(crate) source: Option<String>,
    pub(crate) version: Option<String>,
    pub(crate) kind: Option<String>,
    /// The source being read (`opencl` or `opencl/2.1`), which wins ties.
    pub(crate) prefer: Option<String>,
}

/// One result.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Hit {
    pub(crate) name: String,
    /// The enclosing namespaces and classes.
    pub(crate) scope: String,
    pub(crate) kind: &'static str,
    pub(crate) source: String,
    pub(crate) version: Option<String>,
    /// From the site's root.
    pub(crate) url: String,
    pub(crate) summary: String,
    /// Plain text.
    pub(crate) snippet: String,
    /// The matches in `snippet`: start and end, in characters.
    pub(crate) highlights: Vec<(usize, usize)>,
    /// The source's title and version, for people.
    #[serde(skip)]
    pub(crate) source_label: String,
    #[serde(skip)]
    pub(crate) location: Location,
    /// Whether the query is exactly this name.
    #[serde(skip)]
    pub(crate) exact: bool,
}

/// A site's search index. It answers without the library.
pub(crate) struct Index {}

impl Index {
    /// Writes the index of `library` into `folder`, which is new and empty.
    pub(crate) fn write(_library: &Library, _folder: &Path) -> Result<()> {
        Ok(())
    }

    /// Opens what [`Index::write`] left in `folder`.
    pub(crate) fn open(_folder: &Path) -> Result<Self> {
        Ok(Self {})
    }

    /// The best hits, best first. Fails only for a query that is too long or a filter that can't be met.
    pub(crate) fn search(&self, _query: &Query) -> Result<Vec<Hit>> {
        Ok(Vec::new())
    }

    /// The files that the browser searches when there is no server: path in the site, and content.
    pub(crate) fn browser_files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        Ok(Vec::new())
    }
}
