//! The file that names a cache's current generation, and says whether it can be trusted.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::generation::{Generation, LOCK};
use crate::base::diagnostic::{Diagnostic, Position, Severity};
use crate::base::locks::locked;
use crate::site::compile::{Compiled, InputStamps};

const FILE_NAME: &str = "manifest";

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    pub(super) generation: String,
    pub(super) stamps: InputStamps,
    /// Each file of the generation, with its checksum.
    files: Vec<(PathBuf, u64)>,
    diagnostics: Vec<StoredDiagnostic>,
}

impl Manifest {
    pub(super) fn describe(generation: &Generation, compiled: &Compiled) -> io::Result<Self> {
        let mut files = Vec::new();
        for entry in fs::read_dir(generation.path())? {
            let entry = entry?;
            if entry.file_name() != LOCK {
                files.push((entry.file_name().into(), Checksum::of(&entry.path())?));
            }
        }
        let diagnostics = compiled.diagnostics.iter().map(StoredDiagnostic::from).collect();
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
        self.files.par_iter().all(|(name, checksum)| Checksum::of(&folder.join(name)).ok() == Some(*checksum))
    }

    pub(super) fn checksum(&self, file: &str) -> Option<u64> {
        self.files.iter().find(|(name, _)| name == Path::new(file)).map(|&(_, checksum)| checksum)
    }

    pub(super) fn diagnostics(&self) -> Vec<Diagnostic> {
        self.diagnostics.iter().map(Diagnostic::from).collect()
    }
}

/// Sums up what is written to it.
#[derive(Default)]
pub(super) struct Checksum(Xxh3);

impl Checksum {
    fn of(path: &Path) -> io::Result<u64> {
        let mut checksum = Self::default();
        io::copy(&mut BufReader::with_capacity(1 << 17, File::open(path)?), &mut checksum)?;
        Ok(checksum.value())
    }

    pub(super) fn value(&self) -> u64 {
        self.0.digest()
    }
}

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct StoredDiagnostic {
    #[serde(with = "StoredSeverity")]
    severity: Severity,
    code: String,
    position: Option<StoredPosition>,
    message: String,
    hint: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredPosition {
    file: PathBuf,
    line: u32,
    column: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Severity")]
enum StoredSeverity {
    Usage,
    Error,
    Warning,
}

impl From<&Diagnostic> for StoredDiagnostic {
    fn from(met: &Diagnostic) -> Self {
        Self {
            severity: met.severity,
            code: met.code.to_owned(),
            position: met.position.as_ref().map(|at| StoredPosition {
                file: at.file.to_path_buf(),
                line: at.line,
                column: at.column,
            }),
            message: met.message.clone(),
            hint: met.hint.clone(),
        }
    }
}

impl From<&StoredDiagnostic> for Diagnostic {
    fn from(stored: &StoredDiagnostic) -> Self {
        Self {
            severity: stored.severity,
            code: interned(&stored.code),
            position: stored.position.clone().map(|at| Position {
                file: at.file.into(),
                line: at.line,
                column: at.column,
            }),
            message: stored.message.clone(),
            hint: stored.hint.clone(),
        }
    }
}

/// There are only a few dozen codes, so each can be kept for good.
fn interned(code: &str) -> &'static str {
    static CODES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut codes = locked(&CODES);
    codes.get(code).copied().unwrap_or_else(|| {
        let code = &*String::leak(code.to_owned());
        codes.insert(code);
        code
    })
}
