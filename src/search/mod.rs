//! Search: names in explicit tiers, signatures, and full text.
//!
//! [`Index::write`] puts four tables into one file (`store`): `pages`, `names`, `signatures` and `text`. A query is
//! read by `request` and `filter`, and `blend` makes one list of what the tables find. `browser` turns the same
//! tables into scripts. tests/search/queries.json holds both engines to the same answers.

mod blend;
mod browser;
mod filter;
mod names;
mod pages;
mod request;
mod signatures;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod words;

use std::path::Path;

use serde::Serialize;

pub(crate) use self::browser::BrowserFiles;

use self::blend::Blend;
use self::filter::Filter;
use self::names::Names;
use self::pages::Pages;
use self::request::Request;
use self::signatures::Signatures;
use self::store::{Sections, Store};
use self::text::Text;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::link::Library;
use crate::model::{Location, PageId};

const MAX_QUERY_BYTES: usize = 512;
const MAX_HITS: usize = 100;

/// What to search for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Query {
    pub(crate) text: String,
    /// More than 100 counts as 100.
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
    pub(crate) source_label: String,
    #[serde(skip)]
    pub(crate) location: Location,
    /// Whether the query is this whole name, in any case and with any separators.
    #[serde(skip)]
    pub(crate) exact: bool,
}

/// A site's search index. It answers without the library.
pub(crate) struct Index {
    pages: Pages,
    names: Names,
    signatures: Signatures,
    text: Text,
}

impl Index {
    /// Writes the index of `library` into `folder`, which is new and empty.
    pub(crate) fn write(library: &Library, folder: &Path) -> Result<()> {
        let mut sections = Sections::default();
        let write_names = || {
            let entries = Names::write(library, &mut sections);
            Signatures::write(library, &entries, &mut sections);
            Pages::write(library, &mut sections)
        };
        let (text, names) = rayon::join(|| Text::write(library), write_names);
        sections.append(names.and(text)?);
        sections.save(folder)
    }

    /// Opens what [`Index::write`] left in `folder`.
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let store = Store::open(folder)?;
        Ok(Self {
            pages: Pages::open(&store)?,
            names: Names::open(&store)?,
            signatures: Signatures::open(&store)?,
            text: Text::open(&store)?,
        })
    }

    /// The best hits, best first. A query that is too long, or a parameter that names nothing, is a usage error.
    pub(crate) fn search(&self, query: &Query) -> Result<Vec<Hit>> {
        if query.text.len() > MAX_QUERY_BYTES {
            let message = format!("the query has {} bytes, and the limit is {MAX_QUERY_BYTES}", query.text.len());
            return Err(Diagnostic::usage("query-too-long", message).hint("search for a name or a few words"));
        }
        let mut filter = Filter::new(&self.pages, query)?;
        let request = Request::parse(&query.text, &mut filter);
        Blend::search(self, &request, &filter, query.limit.min(MAX_HITS))
    }

    /// The page at this path or address, which may lack its `.html`.
    pub(crate) fn page_at(&self, address: &str) -> Option<PageId> {
        self.pages.at(address).map(|page| page as usize)
    }
}
