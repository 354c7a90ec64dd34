//! The file that names a cache's current generation, and says whether it can be trusted.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::generation::{Generation, LOCK};
use crate::base::diagnostic::Diagnostic;
use crate::base::output::checksum;
use crate::site::compile::{Compiled, InputStamps};

const FILE_NAME: &str = "manifest";

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    pub(super) generation: String,
    pub(super) stamps: InputStamps,
    /// Each file of the generation, with its checksum.
    pub(super) files: BTreeMap<PathBuf, u128>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Manifest {
    pub(super) fn describe(generation: &Generation, compiled: &Compiled) -> io::Result<Self> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(&generation.path)? {
            let entry = entry?;
            if entry.file_name() != LOCK {
                files.insert(entry.file_name().into(), checksum(&File::open(entry.path())?)?);
            }
        }
        let diagnostics = compiled.diagnostics.clone();
        Ok(Self { generation: generation.name(), stamps: compiled.stamps.clone(), files, diagnostics })
    }

    /// The manifest in `home`, unless it is missing or damaged.
    pub(super) fn read(home: &Path) -> Option<Self> {
        let bytes = fs::read(home.join(FILE_NAME)).ok()?;
        let (body, checksum) = bytes.split_last_chunk()?;
        (xxh3_64(body) == u64::from_le_bytes(*checksum)).then(|| postcard::from_bytes(body).ok())?
    }

    /// Replaces the manifest in `home`. The caller has the home's lock.
    pub(super) fn write(&self, home: &Path) -> io::Result<()> {
        let mut bytes = postcard::to_stdvec(self).map_err(io::Error::other)?;
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        let draft = home.join(&self.generation).join(FILE_NAME);
        fs::write(&draft, bytes)?;
        fs::rename(draft, home.join(FILE_NAME))
    }

    pub(super) fn matches_files(&self, folder: &Path) -> bool {
        let found = |name| File::open(folder.join(name)).and_then(|file| checksum(&file)).ok();
        self.files.par_iter().all(|(name, expected)| found(name) == Some(*expected))
    }
}
