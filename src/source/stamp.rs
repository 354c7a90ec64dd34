//! Telling whether a file has changed.

use std::fs::Metadata;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// What differs whenever a path's content does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Stamp {
    size: u64,
    modified_nanos: u128,
    /// For an edit that keeps size and time, as `cp -p` and `rsync -t` may make, and for a swapped symlink.
    identity: [u64; 3],
}

impl Stamp {
    /// The stamp of the file at `path`, if there is one.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        let since_epoch = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let modified_nanos = since_epoch.unwrap_or_default().as_nanos();
        Some(Self { size: metadata.len(), modified_nanos, identity: identity(path, &metadata) })
    }
}

/// The file's number, and the time of its last change, which no program can set.
#[cfg(unix)]
fn identity(_path: &Path, metadata: &Metadata) -> [u64; 3] {
    use std::os::unix::fs::MetadataExt;
    [metadata.ino(), metadata.ctime() as u64, metadata.ctime_nsec() as u64]
}

/// The standard library gives neither on Windows, so there it is a checksum of any file that could be read as text.
#[cfg(not(unix))]
fn identity(path: &Path, metadata: &Metadata) -> [u64; 3] {
    let bytes = if metadata.len() <= super::decode::MAX_FILE_BYTES { std::fs::read(path).ok() } else { None };
    [xxhash_rust::xxh3::xxh3_64(&bytes.unwrap_or_default()), 0, 0]
}

/// Whether `path` was last changed longer ago than `age`.
pub(crate) fn is_older_than(path: &Path, age: Duration) -> bool {
    let modified = path.metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
}
