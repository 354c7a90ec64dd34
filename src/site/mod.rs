//! The phases put together: from a configuration to a library, an index and a folder, with the cache between.

mod build;
mod cache;
mod compile;
pub(crate) mod coverage;
pub(crate) mod export;
mod externals;
mod last_good;
mod page_files;
mod rebuild;
mod registries;
pub(crate) mod survey;
mod watch;

use std::sync::Arc;

pub(crate) use build::{build, content_of, render};
pub(crate) use cache::{CachedIndex, folder_name};
pub(crate) use compile::{Compiled, LastGood, Sources, Tally};
pub(crate) use rebuild::{Attempt, Build, Rebuilder, Subscriber, Trigger, Watching};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::progress;
use crate::link::{Catalog, Library, LinkedPage};
use crate::model::{Config, PageId};
use cache::StoredLibrary;
use compile::InputStamps;

/// Reads and links every source, and writes nothing. A source that can't be read is reported and left out.
pub(crate) fn compile(config: &Config) -> (Arc<Library>, Vec<Diagnostic>) {
    let Compiled { library, diagnostics, .. } = Sources::list(config).compile(None, LastGood::Nowhere);
    (library, diagnostics)
}

/// A site that is up to date and ready to be searched. From a fresh cache, pages are loaded only when asked for.
pub(crate) struct Site {
    pub(crate) index: CachedIndex,
    pages: Pages,
    /// What reading and linking met, now or when the cache was filled.
    pub(crate) diagnostics: Vec<Diagnostic>,
    stamps: InputStamps,
}

enum Pages {
    Stored(Box<StoredLibrary>),
    Loaded(Arc<Library>),
}

impl Site {
    /// Takes the site from the cache, or builds it if anything has changed.
    pub(crate) fn open(config: &Config) -> Result<Self> {
        let (sources, found) = rayon::join(|| Sources::list(config), || cache::find(config));
        Self::of(&sources, found)
    }

    /// `found` is what the cache has for these sources.
    fn of(sources: &Sources, found: Vec<cache::Entry>) -> Result<Self> {
        if let Some(site) = found.into_iter().find_map(|entry| entry.open_if_fresh(sources.fingerprint())) {
            return Ok(site);
        }
        let compiled = sources.compile(None, LastGood::Cache);
        let _progress = progress::Step::start("Indexing", None);
        let index = cache::store(sources.config(), &compiled)?;
        let Compiled { library, diagnostics, stamps, .. } = compiled;
        Ok(Self { index, pages: Pages::Loaded(library), diagnostics, stamps })
    }

    pub(crate) fn catalog(&self) -> &Catalog {
        match &self.pages {
            Pages::Stored(stored) => &stored.catalog,
            Pages::Loaded(library) => &library.catalog,
        }
    }

    pub(crate) fn page(&self, id: PageId) -> Result<LinkedPage> {
        match &self.pages {
            Pages::Stored(stored) => stored.page(id),
            Pages::Loaded(library) => Ok(library.pages[id].clone()),
        }
    }

    /// Loads every page.
    pub(crate) fn into_parts(self) -> Result<(Arc<Library>, CachedIndex, Vec<Diagnostic>)> {
        let library = match self.pages {
            Pages::Stored(stored) => Arc::new(stored.into_library()?),
            Pages::Loaded(library) => library,
        };
        Ok((library, self.index, self.diagnostics))
    }
}
