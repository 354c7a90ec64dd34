//! What goes into one output file.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use xxhash_rust::xxh3::Xxh3;

use crate::base::diagnostic::{Diagnostic, Result};

pub(crate) enum Content<'a> {
    Bytes(Cow<'a, [u8]>),
    /// A file to copy, which is never held in memory.
    File(File),
}

impl From<Vec<u8>> for Content<'_> {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(bytes.into())
    }
}

impl Content<'_> {
    pub(crate) fn copy_of(path: &Path) -> Result<Self> {
        File::open(path).map(Self::File).map_err(|error| Diagnostic::io("read", path, &error))
    }

    /// Whether `path` is an ordinary file with this content.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        let is_same = || match self {
            Self::Bytes(bytes) => Ok(path.metadata()?.len() == bytes.len() as u64 && fs::read(path)? == **bytes),
            Self::File(file) => io::Result::Ok(checksum(&File::open(path)?)? == checksum(file)?),
        };
        path.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) && is_same().unwrap_or(false)
    }

    pub(super) fn write_to(self, path: &Path) -> io::Result<()> {
        match self {
            Self::Bytes(bytes) => fs::write(path, bytes),
            Self::File(mut file) => {
                io::Seek::rewind(&mut file)?;
                // Not `fs::copy`, which would take the permissions along.
                io::copy(&mut file, &mut File::create(path)?).map(drop)
            }
        }
    }
}

/// A hash of the rest of `file`.
pub(crate) fn checksum(file: &File) -> io::Result<u128> {
    let mut checksum = Xxh3::new();
    io::copy(&mut BufReader::with_capacity(1 << 17, file), &mut checksum)?;
    Ok(checksum.digest128())
}
