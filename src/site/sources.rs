//! The sources of a site, listed and not yet read.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::sync::OnceLock;

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use super::registries::SiteRegistries;
use super::stamps::{Fingerprint, PROGRAM, Referenced};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::{Config, SourceConfig};
use crate::read::{Inventory, ReadSource};
use crate::source::{Folder, Stamp, git};

pub(crate) struct Sources {
    config: Config,
    listed: Vec<Listed>,
    pub(super) registries: SiteRegistries,
}

struct Listed {
    /// The copy of a repository that the source is in. A copy never changes, so it is listed only to be read.
    checkout: Option<PathBuf>,
    inventory: OnceLock<Result<Inventory>>,
}

impl Listed {
    /// `fault` is that of fetching.
    fn new(source: &SourceConfig, fault: Option<Diagnostic>) -> Self {
        let is_fetched = source.git.is_some() && fault.is_none();
        match is_fetched.then(|| dunce::canonicalize(git::checkout(source).ok()?).ok()).flatten() {
            Some(checkout) => Self { checkout: Some(checkout), inventory: OnceLock::new() },
            None => Self { checkout: None, inventory: fault.map_or_else(|| Inventory::take(source), Err).into() },
        }
    }
}

impl Sources {
    pub(crate) fn list(config: &Config) -> Self {
        let listed = (git::fetch_missing(config, &config.sources).into_par_iter().zip(&config.sources))
            .map(|(fault, source)| Listed::new(source, fault))
            .collect();
        Self { config: config.clone(), listed, registries: SiteRegistries::find(config) }
    }

    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    /// Lists again the sources that people edit.
    pub(crate) fn refresh(&mut self) {
        (self.listed.par_iter_mut().zip(&self.config.sources))
            .filter(|(_, source)| source.is_edited())
            .for_each(|(listed, source)| *listed = Listed::new(source, None));
        self.registries.refresh();
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let mut hash = Xxh3::new();
        // The targets change nothing in a library.
        let config = Config { targets: BTreeMap::new(), target_positions: BTreeMap::new(), ..self.config.clone() };
        (env!("CARGO_PKG_VERSION"), *PROGRAM, format!("{config:?}")).hash(&mut hash);
        for file in self.named_files() {
            Stamp::of(file).hash(&mut hash);
        }
        self.registries.hash(&mut hash);
        Fingerprint {
            setting: hash.finish(),
            sources: (0..self.listed.len()).map(|at| self.listing_hash(at)).collect(),
        }
    }

    /// The dialects, counterparts and lists of other sites that the configuration names.
    pub(super) fn named_files(&self) -> impl Iterator<Item = &PathBuf> {
        let Config { dialects, counterparts, externals, .. } = &self.config;
        dialects.iter().chain(counterparts).chain(externals.iter().map(|list| &list.path))
    }

    fn listing_hash(&self, source: usize) -> u64 {
        let mut hash = Xxh3::new();
        if let Some(checkout) = &self.listed[source].checkout {
            (checkout, Stamp::of(checkout)).hash(&mut hash);
            return hash.finish();
        }
        match self.inventory(source) {
            Ok(inventory) => {
                inventory.outline().hash(&mut hash);
                for file in &inventory.listing.files {
                    file.stamp.hash(&mut hash);
                }
            }
            Err(fault) => fault.message.hash(&mut hash),
        }
        hash.finish()
    }

    /// That of the source at this place in the configuration.
    pub(super) fn inventory(&self, source: usize) -> Result<&Inventory, &Diagnostic> {
        self.listed[source].inventory.get_or_init(|| Inventory::take(&self.config.sources[source])).as_ref()
    }

    /// Those of the files that `read` looked for that can change.
    pub(super) fn referenced(&self, source: usize, read: &ReadSource) -> Referenced {
        let is_fixed = |path: &PathBuf| self.listed[source].checkout.as_ref().is_some_and(|it| path.starts_with(it));
        read.referenced.iter().filter(|(path, _)| !is_fixed(path)).map(|(path, stamp)| (path.clone(), *stamp)).collect()
    }

    /// The sources that could be listed, but for those in git.
    pub(super) fn local_inventories(&self) -> impl Iterator<Item = &Inventory> {
        (0..self.listed.len()).filter(|&at| self.listed[at].checkout.is_none()).flat_map(|at| self.inventory(at))
    }

    /// The folder of each source that could be listed, with its key.
    pub(super) fn folders(&self) -> impl Iterator<Item = (String, &Folder)> {
        let sources = self.config.sources.iter().enumerate();
        sources.filter_map(|(at, source)| Some((source.key(), &self.inventory(at).ok()?.folder)))
    }
}
