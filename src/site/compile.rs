//! Reading and linking, with a record of what the result depends on.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::cache::{self, CachedIndex};
use super::progress::Step;
use crate::config::Config;
use crate::diagnostic::{Diagnostic, Result};
use crate::link::{self, Library};
use crate::read::{Inventory, Memo};
use crate::source::{Stamp, git};

/// The sources of a site, listed and not yet read.
pub(crate) struct Sources {
    config: Config,
    inventories: Vec<Result<Inventory>>,
}

/// What each source read as last time, by its key.
#[derive(Default)]
pub(crate) struct Memos(HashMap<String, Memo>);

/// A library, just read and linked.
pub(crate) struct Compiled {
    pub(crate) library: Arc<Library>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) basis: Basis,
}

/// All that a library was made from. While none of it changes, reading again would give the same library.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Basis {
    fingerprint: u64,
    referenced: Vec<(PathBuf, Option<Stamp>)>,
    /// A file that could not be opened may become readable without a change to its stamp.
    all_readable: bool,
}

impl Sources {
    pub(crate) fn list(config: &Config) -> Self {
        let inventories = (git::fetch_missing(&config.sources).into_par_iter().zip(&config.sources))
            .map(|(fault, source)| fault.map_or_else(|| Inventory::take(source), Err))
            .collect();
        Self { config: config.clone(), inventories }
    }

    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    /// Lists again the sources that people edit: not those in git or in the binary.
    pub(crate) fn refresh(&mut self) {
        (self.inventories.par_iter_mut().zip(&self.config.sources))
            .filter(|(_, source)| source.git.is_none() && source.builtin.is_none())
            .for_each(|(inventory, source)| *inventory = Inventory::take(source));
    }

    /// Stands for this program, the configuration, and the name and stamp of every listed file.
    pub(crate) fn fingerprint(&self) -> u64 {
        // Taken once: a server may outlive its own file.
        static PROGRAM: LazyLock<Option<Stamp>> = LazyLock::new(|| Stamp::of(&std::env::current_exe().ok()?));
        let mut hash = Xxh3::new();
        (env!("CARGO_PKG_VERSION"), *PROGRAM, format!("{:?}", self.config)).hash(&mut hash);
        for table in self.config.dialects.iter().chain(&self.config.counterparts) {
            Stamp::of(table).hash(&mut hash);
        }
        for inventory in &self.inventories {
            match inventory {
                Ok(inventory) => {
                    (inventory.folder.root(), inventory.files.len()).hash(&mut hash);
                    inventory.files.iter().for_each(|file| (&file.relative, file.stamp).hash(&mut hash));
                }
                Err(fault) => fault.message.hash(&mut hash),
            }
        }
        hash.finish()
    }

    /// The sources that could be listed.
    pub(crate) fn inventories(&self) -> impl Iterator<Item = &Inventory> {
        self.inventories.iter().flatten()
    }

    /// Reads and links. With `memos`, only the files that changed since the last call are read.
    pub(crate) fn compile(&self, memos: Option<&mut Memos>) -> Compiled {
        let (library, diagnostics, basis) = self.link(memos);
        Compiled { library: Arc::new(library), diagnostics, basis }
    }

    pub(super) fn link(&self, memos: Option<&mut Memos>) -> (Library, Vec<Diagnostic>, Basis) {
        let fingerprint = self.fingerprint();
        let memos = memos.map(|memos| memos.renew(&self.config));
        let progress = Step::start("Reading sources", Some(self.inventories.len()));
        let results: Vec<_> = (self.inventories.par_iter().zip(&self.config.sources))
            .with_max_len(1)
            .map(|(inventory, settings)| {
                let memo = memos.and_then(|memos| memos.0.get(&settings.key()));
                inventory.as_ref().map_err(Clone::clone)?.read(settings, memo)
            })
            .inspect(|_| progress.advance())
            .collect();
        drop(progress);

        let (mut sources, mut diagnostics) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(source) => sources.push(source),
                Err(fault) => diagnostics.push(fault),
            }
        }
        let referenced = sources.iter().flat_map(|source| source.referenced.clone()).collect();
        let all_readable = sources.iter().flat_map(|source| &source.reading.diagnostics).all(|met| met.code != "io");

        let _progress = Step::start("Linking", None);
        let (library, met) = link::link(&self.config, sources);
        diagnostics.extend(met);
        (library, diagnostics, Basis { fingerprint, referenced, all_readable })
    }
}

impl Memos {
    /// Keeps one memo for each source of `config`.
    fn renew(&mut self, config: &Config) -> &Self {
        let keys = config.sources.iter().map(|source| source.key());
        self.0 = keys.map(|key| self.0.remove_entry(&key).unwrap_or((key, Memo::default()))).collect();
        self
    }
}

impl Compiled {
    /// Indexes the library, and leaves both in the cache for the next command.
    pub(crate) fn index(&self, config: &Config) -> Result<CachedIndex> {
        cache::store(config, self)
    }
}

impl Basis {
    /// The includes, entities and attachments that were looked for.
    pub(crate) fn referenced(&self) -> impl Iterator<Item = &PathBuf> {
        self.referenced.iter().map(|(path, _)| path)
    }

    /// Whether no file has changed, given the present [`Sources::fingerprint`].
    pub(crate) fn is_unchanged(&self, fingerprint: u64) -> bool {
        self.fingerprint == fingerprint
            && self.referenced.par_iter().with_min_len(64).all(|(path, stamp)| Stamp::of(path) == *stamp)
    }

    /// Whether reading again would give the same library.
    pub(super) fn holds(&self, fingerprint: u64) -> bool {
        self.all_readable && self.is_unchanged(fingerprint)
    }
}

/// The figures of a closing line.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Tally {
    pub(crate) pages: usize,
    pub(crate) symbols: usize,
    pub(crate) warnings: usize,
    pub(crate) errors: usize,
}

impl Tally {
    pub(crate) fn of(library: Option<&Library>, diagnostics: &[Diagnostic]) -> Self {
        let pages = library.map_or(&[][..], |library| &library.pages);
        let warnings = diagnostics.iter().filter(|met| met.is_warning()).count();
        let symbols = pages.iter().map(|linked| linked.page.symbols.len()).sum();
        Self { pages: pages.len(), symbols, warnings, errors: diagnostics.len() - warnings }
    }

    /// Whether errors left nothing to show.
    pub(crate) fn is_ruin(self) -> bool {
        self.pages == 0 && self.errors > 0
    }
}
