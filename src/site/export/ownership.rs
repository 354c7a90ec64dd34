//! Whose files an export's folder holds. Several sources, of several sites, may be exported to one.

use std::path::Path;

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64;

use crate::base::output::real_path;
use crate::link::{LinkedPage, version_order};
use crate::model::{Config, SourceConfig};
use crate::site::Compiled;

/// Writes and reads the notes that an export keeps with its files: `SITE SOURCE<tab>FILE`.
pub(super) struct Ownership<'a> {
    /// With all its sources.
    config: &'a Config,
    /// Of the sources that are being exported.
    keys: &'a [String],
    compiled: &'a Compiled,
    /// For each of the site's sources.
    owners: Vec<String>,
}

/// What becomes of an earlier file that is not written again.
#[derive(PartialEq)]
pub(super) enum Claim {
    /// Its page has gone, or its source has.
    Outdated,
    /// Its page can't be read now.
    Unread,
    /// It is from a source that is no part of this export.
    Foreign,
    /// Its note doesn't say.
    Unknown,
}

impl<'a> Ownership<'a> {
    pub(super) fn new(config: &'a Config, keys: &'a [String], compiled: &'a Compiled, out: &Path) -> Self {
        let owner = |source: &SourceConfig| {
            let is_newer = |other: &SourceConfig| {
                other.name == source.name && version_order(other.version.as_deref(), source.version.as_deref()).is_gt()
            };
            // A new version takes the place of the one that was the newest.
            let label = if config.sources.iter().any(is_newer) { source.key() } else { source.name.clone() };
            format!("{} {label}", site_id(config, source, out))
        };
        Self { config, keys, compiled, owners: config.sources.iter().map(owner).collect() }
    }

    pub(super) fn note(&self, linked: &LinkedPage) -> String {
        let catalog = &self.compiled.library.catalog;
        // What an older version adds belongs to the export of the newest.
        let candidates = [linked.source].into_iter().chain(catalog.sources[linked.source].versions.last().copied());
        let keys = candidates.map(|source| catalog.sources[source].settings.key());
        let key = keys.find_or_last(|key| self.keys.contains(key)).unwrap_or_default();
        let owner = self.sources().find(|(source, _)| source.key() == key).map_or("", |(_, owner)| owner);
        format!("{owner}\t{}", linked.page.input())
    }

    pub(super) fn claim(&self, note: &str) -> Claim {
        let Some((owner, file)) = note.split_once('\t') else { return Claim::Unknown };
        let site = |owner: &'_ str| owner.split(' ').next().map(str::to_owned);
        let is_unread = |name: &str| {
            let mut versions = self.config.sources.iter().filter(|version| version.name == name);
            versions.any(|version| self.compiled.record.failed.covers(&version.key(), file))
        };
        match self.sources().find(|(_, own)| *own == owner).map(|(source, _)| source) {
            Some(source) if !self.keys.contains(&source.key()) => Claim::Foreign,
            Some(source) if is_unread(&source.name) => Claim::Unread,
            Some(_) => Claim::Outdated,
            None if self.owners.iter().any(|own| site(own) == site(owner)) => Claim::Outdated,
            None => Claim::Foreign,
        }
    }

    /// Whether the export has every source of a site.toml, each in some version.
    pub(super) fn is_whole_site(&self) -> bool {
        let is_exported = |name: &str| self.keys.iter().any(|key| key.split('/').next() == Some(name));
        self.config.file.is_some() && self.config.sources.iter().all(|source| is_exported(&source.name))
    }

    fn sources(&self) -> impl Iterator<Item = (&SourceConfig, &str)> {
        self.config.sources.iter().zip(self.owners.iter().map(String::as_str))
    }
}

/// Tells the site of `source` from others that are exported to `folder`.
pub(super) fn site_id(config: &Config, source: &SourceConfig, folder: &Path) -> String {
    // Relative, so that a project may move with its exports. A hash, as the folder may be published.
    let site = config.file.as_deref().or(source.builtin.is_none().then_some(&source.path)).map(real_path);
    let site = site.map(|site| pathdiff::diff_paths(&site, real_path(folder)).unwrap_or(site)).unwrap_or_default();
    format!("{:016x}", xxh3_64(site.as_os_str().as_encoded_bytes()))
}

/// The source that a note names.
pub(super) fn source_in(note: &str) -> &str {
    note.split([' ', '\t']).nth(1).unwrap_or_default()
}
