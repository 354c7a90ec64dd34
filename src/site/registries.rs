//! The registries of a site, from site.toml to the sources that they speak for.

use std::hash::{Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::{Config, Registry, RegistryConfig, SourceConfig};
use crate::read::{ReadSource, RegistryFile};
use crate::source::{Stamp, git};

/// Those that speak for a source of the site. One that can't be had costs its facts, and no page.
pub(super) struct SiteRegistries(Vec<(RegistryConfig, Result<RegistryFile>)>);

impl SiteRegistries {
    /// Fetches those that the cache lacks.
    pub(super) fn find(config: &Config) -> Self {
        let is_used = |registry: &&RegistryConfig| config.sources.iter().any(|source| source.name == registry.source);
        let used: Vec<_> = config.registries.iter().filter(is_used).collect();
        let faults = git::fetch_missing(config, &used.iter().map(|registry| registry.as_source()).collect_vec());
        let find = |(settings, fault): (&RegistryConfig, Option<Diagnostic>)| {
            (settings.clone(), fault.map_or_else(|| RegistryFile::find(settings), Err))
        };
        Self(used.into_iter().zip(faults).map(find).collect())
    }

    /// Forgets what was read of the files that have changed.
    pub(super) fn refresh(&mut self) {
        for (settings, file) in self.0.iter_mut().filter(|(settings, _)| settings.git.is_none()) {
            if !file.as_ref().is_ok_and(|file| file.stamp == Stamp::of(file.path())) {
                *file = RegistryFile::find(settings);
            }
        }
    }

    /// Reads those that haven't been read. The result has the faults of all.
    pub(super) fn read(&self) -> Vec<Diagnostic> {
        let faults = |(_, file): &(_, Result<RegistryFile>)| match file {
            Ok(file) => file.read().1.clone(),
            Err(fault) => vec![fault.clone()],
        };
        // Two APIs may share a file.
        self.0.par_iter().flat_map_iter(faults).collect::<Vec<_>>().into_iter().sorted().dedup().collect()
    }

    fn files_of(&self, source: &SourceConfig) -> impl Iterator<Item = &RegistryFile> {
        self.0.iter().filter(|(settings, _)| settings.source == source.name).filter_map(|(_, file)| file.as_ref().ok())
    }

    /// Those that speak for `source`, and could be read.
    pub(super) fn of(&self, source: &SourceConfig) -> Vec<Arc<Registry>> {
        self.files_of(source).filter_map(|file| file.read().0.clone()).collect()
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter_map(|(_, file)| Some(file.as_ref().ok()?.path()))
    }

    /// Gives each source its own for linking.
    pub(super) fn hand_out(&self, sources: &mut [ReadSource]) {
        for ReadSource { settings, reading, .. } in sources {
            // A specification's reader has found its own, where site.toml names none.
            if reading.registries.is_empty() {
                reading.registries = self.of(settings);
            }
        }
    }
}

impl Hash for SiteRegistries {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for (_, file) in &self.0 {
            file.as_ref().map(|file| (file.path(), file.stamp)).map_err(|fault| &fault.message).hash(hasher);
        }
    }
}
