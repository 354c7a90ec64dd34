//! The scratch folder of one fetch, which doesn't outlast it however the fetch ends.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Child;

use tempfile::TempDir;

use crate::base::locks::take_turn;

/// No repository's folder starts with a dot.
const PREFIX: &str = ".draft-";
const LOCK: &str = ".lock";

pub(super) struct Draft {
    // In this order: Windows can't remove an open file.
    _lock: File,
    folder: TempDir,
    cleaner: Option<Child>,
}

impl Draft {
    /// A new folder in `home`. Those of fetches that died with their cleaners, as in a power cut, are removed.
    pub(super) fn create(home: &Path) -> io::Result<Self> {
        fs::create_dir_all(home)?;
        let _turn = take_turn(&home.join(LOCK))?;
        for entry in fs::read_dir(home)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(PREFIX) && is_abandoned(&entry.path()) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(home)?;
        let cleaner = start_cleaner(folder.path());
        let lock = File::create(folder.path().join(LOCK))?;
        // Some network file systems have no locks.
        let _ = lock.lock();
        Ok(Self { _lock: lock, folder, cleaner })
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Keeps other fetches from putting their copies in place while the result lives.
    pub(super) fn take_turn(&self) -> io::Result<File> {
        take_turn(&self.path().with_file_name(LOCK))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(cleaner) = &mut self.cleaner {
            let _ = cleaner.wait();
        }
    }
}

fn is_abandoned(folder: &Path) -> bool {
    let lock = File::options().write(true).open(folder.join(LOCK));
    !lock.is_ok_and(|lock| lock.try_lock().is_err())
}

/// A process that removes `folder` when its input closes, which happens even if this one is killed.
#[cfg(unix)]
fn start_cleaner(folder: &Path) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};
    // git may still be writing at the first try.
    let script = r#"read -r line; rm -rf "$0" || { sleep 2; rm -rf "$0"; }"#;
    let mut cleaner = Command::new("sh");
    cleaner.args(["-c", script]).arg(folder).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, which Ctrl-C doesn't reach.
    cleaner.process_group(0).spawn().ok()
}

#[cfg(not(unix))]
fn start_cleaner(_folder: &Path) -> Option<Child> {
    None
}
