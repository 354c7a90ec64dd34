//! The one module that writes output files.
//!
//! No file is ever seen half-written: each is written in a hidden staging folder and then moved into place. A folder
//! that is new is filled there and moved as a whole, which saves a rename for each file of a first build. Unchanged
//! files keep their times. Only files that an earlier build listed as its own are replaced or removed, and no symlink
//! inside the folder is followed.

mod file;
mod ledger;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::diagnostic::{Diagnostic, Result};
use crate::slashed::{folder_of, folders_above};
use crate::source::OUTPUT_MARKER;
use ledger::Ledger;

pub(crate) use file::write_file;

const STAGING: &str = ".refsite-staging";

/// A folder that is being written. Other builds of it wait until this is dropped.
pub(crate) struct Output {
    root: PathBuf,
    staging: PathBuf,
    drafts: AtomicUsize,
    state: Mutex<State>,
}

struct State {
    ledger: Ledger,
    /// What earlier builds wrote.
    earlier: BTreeSet<String>,
    /// The same, by their names in lower case.
    earlier_folded: FxHashMap<String, String>,
    /// What this build answers for.
    current: BTreeSet<String>,
    folders: FxHashMap<String, Folder>,
    /// The staged folders whose parents exist.
    new_folders: Vec<String>,
    faults: Vec<Diagnostic>,
}

#[derive(Clone, Copy, PartialEq)]
enum Folder {
    Existing,
    Staged,
    /// A file or a symlink has its name, or that of a folder above it.
    Blocked,
}

/// What must be done to put one file in place.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// Its folder is new.
    Stage,
    /// It is missing or ours.
    Replace,
    /// Somebody else's file has its name, which will do only if it has the right content.
    Compare,
    Skip,
}

impl Output {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).map_err(|error| Diagnostic::io("create", folder, &error))?;
        let marker = folder.join(OUTPUT_MARKER);
        let ledger = Ledger::open(&marker).map_err(|error| Diagnostic::io("write", &marker, &error))?;
        let staging = folder.join(STAGING);
        // What a killed build left. If it can't be removed, creating it fails.
        let _ = fs::remove_dir_all(&staging);
        fs::create_dir(&staging).map_err(|error| Diagnostic::io("write in", folder, &error))?;
        let earlier = ledger.paths();
        let state = State {
            earlier_folded: earlier.iter().map(|path| (path.to_lowercase(), path.clone())).collect(),
            earlier,
            ledger,
            current: BTreeSet::new(),
            folders: [(String::new(), Folder::Existing)].into_iter().collect(),
            new_folders: Vec::new(),
            faults: Vec::new(),
        };
        Ok(Self { root: folder.to_owned(), staging, drafts: AtomicUsize::new(0), state: Mutex::new(state) })
    }

    /// Writes files in parallel. `paths` have `/` between folders, and `content` is given a place in `paths`.
    ///
    /// A file whose content fails, or whose place is taken, costs only itself: [`Output::finish`] reports it.
    /// The error is a failure of the disk.
    pub(crate) fn write<'a>(
        &self,
        paths: &[String],
        content: impl Fn(usize) -> Result<Cow<'a, [u8]>> + Sync,
    ) -> Result<()> {
        let ways = self.plan(paths)?;
        paths.par_iter().zip(ways).enumerate().with_max_len(crate::BATCH).try_for_each(|(number, (path, way))| {
            if way == Way::Skip {
                return Ok(());
            }
            match content(number) {
                Ok(bytes) => self.put(path, way, &bytes).map_err(|error| self.fault("write", path, &error)),
                Err(fault) => {
                    self.state().faults.push(fault);
                    Ok(())
                }
            }
        })
    }

    /// Moves the new folders into place, and removes the files of earlier builds that were not written again and
    /// are not `spared`. Gives the faults of single files.
    pub(crate) fn finish(self, spared: impl Fn(&str) -> bool) -> Result<Vec<Diagnostic>> {
        let state = &mut *self.state();
        for folder in &state.new_folders {
            let moved = fs::rename(self.staging.join(folder), self.root.join(folder));
            moved.map_err(|error| self.fault("create", folder, &error))?;
        }
        let stale: Vec<_> = state.earlier.difference(&state.current).cloned().collect();
        for path in stale {
            let removed = if spared(&path) { Ok(false) } else { self.remove(&path).map(|()| true) };
            if !matches!(removed, Ok(true)) {
                state.faults.extend(removed.err().map(|error| self.fault("remove", &path, &error)));
                state.current.insert(path);
            }
        }
        state.ledger.replace(&state.current).map_err(|error| self.fault("write", OUTPUT_MARKER, &error))?;
        // A broken template fails in the same way on every page.
        state.faults.sort();
        state.faults.dedup();
        Ok(std::mem::take(&mut state.faults))
    }

    fn plan(&self, paths: &[String]) -> Result<Vec<Way>> {
        let state = &mut *self.state();
        let ways: Vec<_> = paths.iter().map(|path| self.way(state, path)).collect::<Result<_>>()?;
        let ours = || paths.iter().zip(&ways).filter(|(_, way)| matches!(way, Way::Stage | Way::Replace));
        let new = ours().map(|(path, _)| path.as_str()).filter(|&path| !state.earlier.contains(path));
        state.ledger.add(new).map_err(|error| self.fault("write", OUTPUT_MARKER, &error))?;
        state.current.extend(ours().map(|(path, _)| path.clone()));
        Ok(ways)
    }

    fn way(&self, state: &mut State, path: &str) -> Result<Way> {
        if !ledger::stays_inside(path) {
            let fault = Diagnostic::error("private-file", format!("`{path}` is hidden, or outside the output folder"));
            state.faults.push(fault.hint("give the file another name"));
            return Ok(Way::Skip);
        }
        // Where case is ignored, the old spelling is the same file: removing it afterwards would remove the new one.
        if !state.earlier.is_empty()
            && !state.earlier.contains(path)
            && let Some(old) = state.earlier_folded.get(&path.to_lowercase())
            && !state.current.contains(old)
            && state.earlier.remove(old)
        {
            self.remove_file(old).map_err(|error| self.fault("remove", old, &error))?;
        }
        Ok(match self.folder(state, folder_of(path))? {
            Folder::Staged => Way::Stage,
            Folder::Blocked => Way::Skip,
            Folder::Existing if state.earlier.contains(path) => Way::Replace,
            Folder::Existing if self.root.join(path).symlink_metadata().is_ok() => Way::Compare,
            Folder::Existing => Way::Replace,
        })
    }

    /// Looks at a folder once, and stages it if it is missing.
    fn folder(&self, state: &mut State, path: &str) -> Result<Folder> {
        if let Some(&known) = state.folders.get(path) {
            return Ok(known);
        }
        let mut folder = self.folder(state, folder_of(path))?;
        if folder == Folder::Existing {
            if state.earlier.remove(path) {
                self.remove_file(path).map_err(|error| self.fault("remove", path, &error))?;
            }
            match self.root.join(path).symlink_metadata() {
                Ok(metadata) if metadata.is_dir() => {}
                Ok(_) => {
                    state.faults.push(self.in_the_way(path));
                    folder = Folder::Blocked;
                }
                Err(_) => {
                    // Where case is ignored, another spelling may be staged already.
                    if !self.staging.join(path).exists() {
                        state.new_folders.push(path.to_owned());
                    }
                    folder = Folder::Staged;
                }
            }
        }
        if folder == Folder::Staged {
            fs::create_dir_all(self.staging.join(path)).map_err(|error| self.fault("create", path, &error))?;
        }
        state.folders.insert(path.to_owned(), folder);
        Ok(folder)
    }

    fn put(&self, path: &str, way: Way, bytes: &[u8]) -> io::Result<()> {
        if way == Way::Stage {
            return fs::write(self.staging.join(path), bytes);
        }
        let target = self.root.join(path);
        match (way, holds(&target, bytes)) {
            (Way::Compare, true) => drop(self.state().current.insert(path.to_owned())),
            (Way::Compare, false) => self.state().faults.push(self.in_the_way(path)),
            (_, true) => {}
            (_, false) => {
                let draft = self.staging.join(format!(".{}", self.drafts.fetch_add(1, Ordering::Relaxed)));
                fs::write(&draft, bytes)?;
                fs::rename(draft, target)?;
            }
        }
        Ok(())
    }

    /// Removes a file, and the folders that this leaves empty.
    fn remove(&self, path: &str) -> io::Result<()> {
        if self.remove_file(path)? {
            let _ = folders_above(path).try_for_each(|folder| fs::remove_dir(self.root.join(folder)));
        }
        Ok(())
    }

    /// Removes a file if it is one that refsite could have written: an ordinary file, under no symlink.
    fn remove_file(&self, path: &str) -> io::Result<bool> {
        let kind = |path| self.root.join(path).symlink_metadata().map(|metadata| metadata.file_type());
        let ordinary = folders_above(path).all(|folder| kind(folder).is_ok_and(|kind| kind.is_dir()))
            && kind(path).is_ok_and(|kind| kind.is_file());
        if ordinary { fs::remove_file(self.root.join(path)).map(|()| true) } else { Ok(false) }
    }

    fn in_the_way(&self, path: &str) -> Diagnostic {
        let message = format!("{} is in the way, and refsite didn't write it", self.root.join(path).display());
        Diagnostic::error("foreign-file", message).hint("move or delete it, or choose another folder with --out")
    }

    fn fault(&self, action: &str, path: &str, error: &io::Error) -> Diagnostic {
        Diagnostic::io(action, &self.root.join(path), error)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.staging);
    }
}

/// Whether `path` is an ordinary file with this content.
fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() == bytes.len() as u64) && {
        let mut found = vec![0; bytes.len()];
        File::open(path).and_then(|mut file| file.read_exact(&mut found)).is_ok() && found == bytes
    }
}
