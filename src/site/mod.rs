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
mod receipt;
mod registries;
mod sources;
mod stamps;
pub(crate) mod survey;
mod watch;

use std::sync::Arc;

pub(crate) use build::{build, content_of, render};
pub(crate) use cache::{CachedIndex, folder_name};
pub(crate) use compile::{Compiled, LastGood, Record, Tally};
pub(crate) use rebuild::{Attempt, Build, Rebuilder, Subscriber, Trigger, Watching, guarded};
pub(crate) use sources::Sources;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::progress;
use crate::link::{Catalog, Library, LinkedPage};
use crate::model::{Config, PageId};
use cache::{Cached, StoredLibrary};

/// Reads and links every source, and writes nothing. A source that can't be read is reported and left out.
pub(crate) fn compile(config: &Config) -> (Arc<Library>, Vec<Diagnostic>) {
    let Compiled { library, record } = Sources::list(config).compile(LastGood::Nowhere);
    (library, record.diagnostics)
}

/// A site that is ready to be searched. From the cache, pages are loaded only when asked for.
pub(crate) struct Site {
    pub(crate) index: CachedIndex,
    pages: Pages,
    /// Of the reading and linking that were done now, or when the cache was filled.
    pub(crate) record: Record,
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
    fn of(sources: &Sources, found: Vec<Self>) -> Result<Self> {
        let earlier = match Cached::among(found, sources) {
            Cached::Fresh(site) => return Ok(site),
            Cached::Stale(site) => site.into_parts().ok().map(|(compiled, _)| compiled),
            Cached::Missing => None,
        };
        let compiled = sources.compile_after(earlier.as_ref(), None, LastGood::Cache);
        drop(earlier);
        let _progress = progress::Step::start("Indexing", None);
        let index = cache::store(sources.config(), &compiled)?;
        Ok(Self { index, pages: Pages::Loaded(compiled.library), record: compiled.record })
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

    /// Loads the head of every page.
    pub(crate) fn into_parts(self) -> Result<(Compiled, CachedIndex)> {
        let library = match self.pages {
            Pages::Stored(stored) => Arc::new(stored.into_library()?),
            Pages::Loaded(library) => library,
        };
        Ok((Compiled { library, record: self.record }, self.index))
    }
}
