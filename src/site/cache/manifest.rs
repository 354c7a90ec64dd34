//! The file that names a cache's current generation, and says whether it can be trusted.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::generation::{Generation, LOCK};
use crate::base::output::checksum;
use crate::site::{Compiled, Record};
use crate::source::Stamp;

const FILE_NAME: &str = "manifest";

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    pub(super) generation: String,
    pub(super) record: Record,
    /// Each file of the generation, with its stamp and its checksum.
    files: BTreeMap<PathBuf, (Option<Stamp>, u128)>,
}

impl Manifest {
    pub(super) fn describe(generation: &Generation, compiled: &Compiled) -> io::Result<Self> {
        let names: Vec<_> =
            fs::read_dir(&generation.path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<_>>()?;
        let describe = |name: OsString| {
            let path = generation.path.join(&name);
            Ok((name.into(), (trusted_stamp(&path), checksum(&File::open(&path)?)?)))
        };
        let files = names.into_par_iter().filter(|name| name != LOCK).map(describe).collect::<io::Result<_>>()?;
        Ok(Self { generation: generation.name(), record: compiled.record.clone(), files })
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

    pub(super) fn checksum_of(&self, name: &str) -> Option<u128> {
        self.files.get(Path::new(name)).map(|&(_, checksum)| checksum)
    }

    /// A file is read only if it has been touched, or copied, as where CI restores a cache.
    pub(super) fn matches_files(&self, folder: &Path) -> bool {
        self.files.par_iter().all(|(name, &(stamp, expected))| {
            let path = folder.join(name);
            stamp.is_some() && trusted_stamp(&path) == stamp
                || File::open(&path).and_then(|file| checksum(&file)).ok() == Some(expected)
        })
    }
}

/// Windows has no time of change that can be relied on, and after a crash a file may have its size and no content.
fn trusted_stamp(path: &Path) -> Option<Stamp> {
    if cfg!(unix) { Stamp::of(path) } else { None }
}
