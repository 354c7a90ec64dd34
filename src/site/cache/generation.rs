//! The folders of a cache, and who may remove them.
//!
//! Whoever uses a generation holds a shared lock on a file in it. The system drops that lock when the process dies,
//! however it dies, so a generation that is neither current nor locked is rubbish.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::manifest::Manifest;
use crate::base::locks::take_turn;
use crate::source::is_older_than;

const PREFIX: &str = "generation-";
/// In a generation, its users hold it. In the home of them all, whoever creates, publishes or removes one does.
pub(super) const LOCK: &str = "lock";
/// The cache of a site that hasn't been built for this long is removed when a new site appears beside it.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 24 * 60 * 60);

pub(super) struct Generation {
    pub(super) path: PathBuf,
    _lock: Option<File>,
    /// Removes the folder when dropped, unless it was published.
    draft: Option<TempDir>,
}

impl Generation {
    /// A new, empty generation in `home`.
    pub(super) fn create(home: &Path) -> io::Result<Self> {
        if !home.is_dir() {
            create_home(home)?;
        }
        mark_as_cache(home.parent().unwrap_or(home))?;
        let _turn = take_turn(&home.join(LOCK))?;
        // First, so that a full disk gets back what killed builds left.
        remove_unused(home, Manifest::read(home).map(|manifest| manifest.generation).as_deref());
        let draft = tempfile::Builder::new().prefix(PREFIX).tempdir_in(home)?;
        let lock = File::options().read(true).write(true).create_new(true).open(draft.path().join(LOCK))?;
        // Some network file systems have no locks.
        let _ = lock.lock_shared();
        Ok(Self { path: draft.path().to_owned(), _lock: Some(lock), draft: Some(draft) })
    }

    /// A generation that no other process will find.
    pub(super) fn temporary() -> io::Result<Self> {
        let draft = tempfile::Builder::new().prefix("refsite-").tempdir()?;
        Ok(Self { path: draft.path().to_owned(), _lock: None, draft: Some(draft) })
    }

    /// Keeps a published generation from being removed.
    pub(super) fn hold(home: &Path, name: &str) -> Option<Self> {
        let path = home.join(name);
        let lock = File::open(path.join(LOCK)).ok()?;
        let _ = lock.lock_shared();
        Some(Self { path, _lock: Some(lock), draft: None })
    }

    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Makes this the current generation of `home`.
    pub(super) fn publish(&mut self, home: &Path, manifest: &Manifest) -> io::Result<()> {
        let _turn = take_turn(&home.join(LOCK))?;
        manifest.write(home)?;
        if let Some(draft) = &mut self.draft {
            draft.disable_cleanup(true);
        }
        remove_unused(home, Some(&manifest.generation));
        Ok(())
    }
}

/// Creates `home`, and empties those beside it that are abandoned.
fn create_home(home: &Path) -> io::Result<()> {
    let parent = home.parent().unwrap_or(home);
    for other in fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if is_older_than(&other, ABANDONED_AFTER) && Manifest::read(&other).is_some() {
            remove_unused(&other, None);
        }
    }
    fs::create_dir_all(home)
}

/// Makes git, backups and refsite's own readers pass over `folder`.
fn mark_as_cache(folder: &Path) -> io::Result<()> {
    for (name, text) in [(".gitignore", "*\n"), ("CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n")] {
        let mark = folder.join(name);
        // A kill may have left it empty. No symlink is written through.
        if mark.symlink_metadata().is_ok_and(|found| !found.is_file() || found.len() > 0) {
            continue;
        }
        fs::write(&mark, text).inspect_err(|_| _ = fs::remove_file(&mark))?;
    }
    Ok(())
}

/// Removes the generations that nobody uses. What can't be removed now is tried again next time.
fn remove_unused(home: &Path, current: Option<&str>) {
    for entry in fs::read_dir(home).into_iter().flatten().flatten() {
        if !entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && Some(name) != current) {
            continue;
        }
        let lock = File::options().write(true).open(entry.path().join(LOCK));
        if !lock.as_ref().is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock))) {
            let removed = fs::remove_dir_all(entry.path());
            // On some of Windows's file systems, the lock's file keeps its folder until it is closed.
            drop(lock);
            let _ = removed.or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}
