//! What one source read as last time, so that a rebuild after an edit reads only what changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::{Inventory, ReadSource, Reading};
use crate::config::SourceConfig;
use crate::diagnostic::Result;
use crate::source::{SourceFile, Stamp};

/// Remembers the readings of one source between builds.
#[derive(Default)]
pub(crate) struct Memo {
    last: Mutex<Option<Last>>,
    files: Mutex<FxHashMap<Arc<Path>, Stamped>>,
}

type Stamped = (Stamp, Arc<Reading>);

struct Last {
    files: Vec<SourceFile>,
    source: ReadSource,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memo {
    /// The last result if nothing has changed, else what `read` gives.
    pub(super) fn source(
        &self,
        settings: &SourceConfig,
        inventory: &Inventory,
        read: impl FnOnce() -> Result<ReadSource>,
    ) -> Result<ReadSource> {
        // Any page may use a shared include, or link to a file that has come or gone.
        let last = locked(&self.last).take().filter(|last| {
            last.source.settings == *settings
                && last.files.iter().map(|file| &file.path).eq(inventory.files.iter().map(|file| &file.path))
                && last.source.referenced.iter().all(|(path, stamp)| Stamp::of(path) == *stamp)
        });
        let source = match last {
            Some(last) if last.files == inventory.files => last.source,
            last => {
                if last.is_none() {
                    locked(&self.files).clear();
                }
                let mut source = read()?;
                // The files that were not read again still depend on what they did.
                let earlier: BTreeMap<PathBuf, _> = last.map(|last| last.source.referenced).unwrap_or_default();
                source.referenced.extend(earlier);
                source
            }
        };
        *locked(&self.last) = Some(Last { files: inventory.files.clone(), source: source.clone() });
        Ok(source)
    }

    /// The last reading of `file` if it hasn't changed, else what `read` gives.
    pub(super) fn file(&self, file: &SourceFile, read: impl FnOnce() -> Reading) -> Reading {
        let known = locked(&self.files).get(&file.path).filter(|(stamp, _)| *stamp == file.stamp).cloned();
        if let Some((_, reading)) = known {
            return Reading::clone(&reading);
        }
        let reading = read();
        let copy = Arc::new(reading.clone());
        locked(&self.files).insert(file.path.clone(), (file.stamp, copy));
        reading
    }
}
