//! The library and its search index, kept between commands.
//!
//! Each build fills a new folder, a *generation*, whose files never change afterwards. A manifest names the current
//! one, says what it was made from, and vouches for each of its files. Replacing the manifest is the only step
//! that another process can see, so a build may be killed or raced at any moment. Whatever doesn't add up is rebuilt.

mod generation;
mod library;
mod manifest;

use std::fs::File;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::Xxh3;

use super::{Compiled, Pages, Site, Sources};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locations::user_cache_folder;
use crate::link::Library;
use crate::model::Config;
use crate::search::Index;
use generation::Generation;
pub(super) use library::StoredLibrary;
use manifest::Manifest;

/// The cache's folder beside site.toml.
const FOLDER: &str = ".refsite";

/// A search index, with a hold on its files.
pub(crate) struct CachedIndex {
    // In this order: Windows can't remove the files of an open index.
    index: Index,
    generation: Generation,
}

impl Deref for CachedIndex {
    type Target = Index;

    fn deref(&self) -> &Index {
        &self.index
    }
}

impl CachedIndex {
    fn open(generation: Generation) -> Result<Self> {
        Ok(Self { index: Index::open(&generation.path)?, generation })
    }

    /// Where what depends on this state of the site can be kept. It goes when the index does.
    pub(super) fn folder(&self) -> &Path {
        &self.generation.path
    }
}

/// What the cache has of a site.
pub(super) enum Cached {
    Fresh(Site),
    Stale(Site),
    Missing,
}

/// A generation that is whole, though perhaps out of date.
struct Entry {
    manifest: Manifest,
    generation: Generation,
}

/// Names a site among all that the user has.
pub(crate) fn folder_name(config: &Config) -> String {
    let mut identity = Xxh3::new();
    match &config.file {
        Some(file) => file.hash(&mut identity),
        None => {
            for source in &config.sources {
                (&source.name, &source.path).hash(&mut identity);
            }
        }
    }
    format!("{:016x}", identity.finish())
}

/// Where this site's cache may be, in order of preference.
fn homes(config: &Config) -> Vec<PathBuf> {
    let users = user_cache_folder().join("sites").join(folder_name(config));
    let beside = config.file.as_ref().and_then(|file| Some(file.with_file_name(FOLDER).join(file.file_name()?)));
    beside.into_iter().chain([users]).collect()
}

/// The whole generations of this site that this program made.
fn entries(config: &Config) -> Vec<Entry> {
    let entry = |home: &PathBuf| {
        let manifest = Manifest::read(home).filter(|manifest| manifest.record.stamps.is_of_this_program())?;
        let generation = Generation::hold(home, &manifest.generation)?;
        manifest.matches_files(&generation.path).then_some(Entry { manifest, generation })
    };
    homes(config).iter().filter_map(entry).collect()
}

/// The same as sites, which may be out of date.
pub(super) fn find(config: &Config) -> Vec<Site> {
    entries(config).into_iter().filter_map(Entry::open).collect()
}

/// The library that was last stored, however out of date.
pub(super) fn last_library(config: &Config) -> Option<Library> {
    StoredLibrary::open(&entries(config).first()?.generation.path).ok()?.into_library().ok()
}

impl Cached {
    /// The best of what was `found`.
    pub(super) fn among(mut found: Vec<Site>, sources: &Sources) -> Self {
        if found.is_empty() {
            return Self::Missing;
        }
        let fingerprint = sources.fingerprint();
        match found.iter().position(|site| site.record.stamps.is_fresh(&fingerprint)) {
            Some(at) => Self::Fresh(found.swap_remove(at)),
            None => Self::Stale(found.swap_remove(0)),
        }
    }
}

impl Entry {
    fn open(self) -> Option<Site> {
        let pages = Pages::Stored(Box::new(StoredLibrary::open(&self.generation.path).ok()?));
        Some(Site { index: CachedIndex::open(self.generation).ok()?, pages, record: self.manifest.record })
    }

    /// Whether this is the very library that was just compiled. A file may change while it is being read.
    fn is_same_as(&self, compiled: &Compiled) -> bool {
        let mut checksum = Xxh3::new();
        self.manifest.record == compiled.record
            && library::write(&compiled.library, &mut checksum).is_ok()
            && self.manifest.checksum_of(library::FILE_NAME) == Some(checksum.digest128())
    }
}

/// Gives the index of `compiled`, and keeps both for the next command in the first home that can be written.
/// Where there is none, the index lives among the temporary files until it is dropped.
pub(super) fn store(config: &Config, compiled: &Compiled) -> Result<CachedIndex> {
    let mut same = entries(config).into_iter().filter(|entry| entry.is_same_as(compiled));
    if let Some(index) = same.find_map(|entry| CachedIndex::open(entry.generation).ok()) {
        return Ok(index);
    }
    let mut first_fault = None;
    for home in homes(config) {
        let generation = Generation::create(&home).map_err(|error| Diagnostic::io("write", &home, &error));
        match generation.and_then(|generation| fill(generation, Some(&home), compiled)) {
            Ok(index) => return Ok(index),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let scratch = Generation::temporary().map_err(|error| Diagnostic::io("write", &std::env::temp_dir(), &error));
    scratch.and_then(|generation| fill(generation, None, compiled)).map_err(|fault| {
        first_fault.unwrap_or(fault).hint("set REFSITE_CACHE_DIR to a folder that can be written and has room")
    })
}

fn fill(mut generation: Generation, home: Option<&Path>, compiled: &Compiled) -> Result<CachedIndex> {
    let folder = &generation.path;
    let store_library = || library::write(&compiled.library, File::create(folder.join(library::FILE_NAME))?);
    let (indexed, is_stored) =
        rayon::join(|| Index::write(&compiled.library, folder), || home.is_some() && store_library().is_ok());
    indexed?;
    if is_stored && let Some(home) = home {
        // This command has all that it needs: a failure here only makes the next one build again.
        let _ = Manifest::describe(&generation, compiled).and_then(|manifest| generation.publish(home, &manifest));
    }
    CachedIndex::open(generation)
}
