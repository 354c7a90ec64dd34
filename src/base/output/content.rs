//! What goes into one output file.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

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
        let length = match self {
            Self::Bytes(bytes) => Some(bytes.len() as u64),
            Self::File(file) => file.metadata().ok().map(|metadata| metadata.len()),
        };
        let compare = || match (File::open(path)?, self) {
            (found, Self::Bytes(bytes)) => starts_with(found, &**bytes),
            (found, Self::File(file)) => starts_with(found, BufReader::with_capacity(CHUNK_BYTES, file)),
        };
        path.symlink_metadata().is_ok_and(|metadata| metadata.is_file() && Some(metadata.len()) == length)
            && compare().unwrap_or(false)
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

const CHUNK_BYTES: usize = 1 << 18;

fn starts_with(mut found: File, mut wanted: impl BufRead) -> io::Result<bool> {
    let mut buffer = Vec::new();
    loop {
        let chunk = wanted.fill_buf()?;
        let length = chunk.len().min(CHUNK_BYTES);
        buffer.resize(length, 0);
        found.read_exact(&mut buffer)?;
        if length == 0 || buffer != chunk[..length] {
            return Ok(length == 0);
        }
        wanted.consume(length);
    }
}
