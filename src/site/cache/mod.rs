//! The library and its search index, kept between commands.
//!
//! Each build fills a new folder, a *generation*, which never changes afterwards. A manifest names the current one,
//! says what it was made from, and holds the checksum of each of its files. Replacing the manifest is the only step
//! that another process can see, so a build may be killed or raced at any moment. Whatever doesn't add up is rebuilt.

mod generation;
mod library;
mod manifest;

use std::fs::File;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::Xxh3;

use super::{Compiled, Pages, Site};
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
    _generation: Generation,
}

impl Deref for CachedIndex {
    type Target = Index;

    fn deref(&self) -> &Index {
        &self.index
    }
}

impl CachedIndex {
    fn open(generation: Generation) -> Result<Self> {
        Ok(Self { index: Index::open(&generation.path)?, _generation: generation })
    }
}

/// A generation that is whole, though perhaps out of date.
pub(super) struct Entry {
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

/// The whole generations of this site.
pub(super) fn find(config: &Config) -> Vec<Entry> {
    let entry = |home: &PathBuf| {
        let manifest = Manifest::read(home)?;
        let generation = Generation::hold(home, &manifest.generation)?;
        manifest.matches_files(&generation.path).then_some(Entry { manifest, generation })
    };
    homes(config).iter().filter_map(entry).collect()
}

/// The library that was last stored, however out of date.
pub(super) fn last_library(config: &Config) -> Option<Library> {
    let entry = find(config).into_iter().find(|entry| entry.manifest.stamps.is_of_this_program())?;
    StoredLibrary::open(&entry.generation.path).ok()?.into_library().ok()
}

impl Entry {
    pub(super) fn open_if_fresh(self, fingerprint: u64) -> Option<Site> {
        if !self.manifest.stamps.is_fresh(fingerprint) {
            return None;
        }
        let stored = StoredLibrary::open(&self.generation.path).ok()?;
        let index = CachedIndex::open(self.generation).ok()?;
        let Manifest { diagnostics, stamps, .. } = self.manifest;
        Some(Site { index, pages: Pages::Stored(Box::new(stored)), diagnostics, stamps })
    }

    /// Whether this is the very library that was just compiled. A file may change while it is being read.
    fn is_same_as(&self, compiled: &Compiled) -> bool {
        let mut checksum = Xxh3::new();
        self.manifest.stamps == compiled.stamps
            && self.manifest.diagnostics == compiled.diagnostics
            && library::write(&compiled.library, &mut checksum).is_ok()
            && self.manifest.files.get(Path::new(library::FILE_NAME)) == Some(&checksum.digest128())
    }
}

/// Gives the index of `compiled`, and keeps both for the next command in the first home that can be written.
/// Where there is none, the index lives among the temporary files until it is dropped.
pub(super) fn store(config: &Config, compiled: &Compiled) -> Result<CachedIndex> {
    let mut same = find(config).into_iter().filter(|entry| entry.is_same_as(compiled));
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
