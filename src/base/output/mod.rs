//! The one module that writes output files.
//!
//! Whatever has changed is first written to a hidden staging folder, and nothing else is touched until
//! [`Output::finish`] moves it all into place. So no file is ever seen half-written, and a build that is given up
//! changes nothing. A folder that is new is moved as a whole, which saves a rename for each file of a first build.
//! Unchanged files keep their times. Only files that an earlier build listed as its own are replaced or removed, and no
//! symlink inside the folder is followed.

mod content;
mod file;
mod ledger;
#[cfg(test)]
mod tests;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locks::locked;
use crate::base::slash_path::{folder_of, folders_above};
use crate::base::threads::BATCH;
use ledger::Ledger;

pub(crate) use content::{Content, checksum};
pub(crate) use file::{in_the_way, real_path, remove_drafts_of, write_file};
pub(crate) use ledger::{Product, Records};

/// A folder that is being written. Other builds of it wait until this is dropped.
pub(crate) struct Output {
    root: PathBuf,
    product: Product,
    staging: PathBuf,
    drafts: AtomicUsize,
    state: Mutex<State>,
}

struct State {
    ledger: Ledger,
    /// What earlier builds wrote.
    earlier: Records,
    /// The same, by their names in lower case.
    earlier_folded: FxHashMap<String, String>,
    /// What this build answers for.
    current: Records,
    /// The earlier files whose names are needed: for a folder, or in another case.
    displaced: Vec<String>,
    folders: FxHashMap<String, Folder>,
    /// Each staged file, and each staged folder whose parent exists, with where it goes.
    moves: Vec<(PathBuf, String)>,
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
enum Placement {
    /// Its folder is new.
    Stage,
    /// It is missing, or will be by then.
    Create,
    /// It is ours.
    Replace,
    /// Somebody else's file has its name, which will do only if it has the right content.
    Compare,
    Skip,
}

impl Output {
    pub(crate) fn open(folder: &Path, product: Product) -> Result<Self> {
        fs::create_dir_all(folder).map_err(|error| Diagnostic::io("create", folder, &error))?;
        let unwritable = |error| Diagnostic::io("write", &folder.join(product.ledger_name()), &error);
        let ledger = Ledger::open(folder, product).map_err(unwritable)?;
        let staging = folder.join(product.staging_name());
        // What a killed build left. If it can't be removed, creating it fails.
        let _ = fs::remove_dir_all(&staging);
        fs::create_dir(&staging).map_err(|error| Diagnostic::io("write in", folder, &error))?;
        let earlier = ledger.records();
        let state = State {
            earlier_folded: earlier.keys().map(|path| (path.to_lowercase(), path.clone())).collect(),
            earlier,
            ledger,
            current: Records::new(),
            displaced: Vec::new(),
            folders: [(String::new(), Folder::Existing)].into_iter().collect(),
            moves: Vec::new(),
            faults: Vec::new(),
        };
        Ok(Self { root: folder.to_owned(), product, staging, drafts: AtomicUsize::new(0), state: Mutex::new(state) })
    }

    /// What the last build wrote to `folder`, unless one is under way or was killed.
    pub(crate) fn listed(folder: &Path, product: Product) -> Option<Records> {
        let text = fs::read(folder.join(product.ledger_name())).ok()?;
        (!folder.join(product.staging_name()).exists()).then(|| ledger::parse(&text))
    }

    /// What this build answers for, as the next will find it listed.
    pub(crate) fn current(&self) -> Records {
        self.state().ledger.records()
    }

    /// What earlier builds wrote.
    pub(crate) fn earlier(&self) -> Records {
        self.state().earlier.clone()
    }

    /// Whether the folder's file system takes `A` and `a` for one name.
    pub(crate) fn ignores_case(&self) -> bool {
        self.root.join(self.product.ledger_name().to_uppercase()).exists()
    }

    /// Stages files in parallel. `paths` have `/` between folders. `note` and `content` are given a place in `paths`,
    /// and the note is kept for the next build's [`Output::finish`].
    ///
    /// A file whose content fails, or whose place is taken, costs only itself: [`Output::finish`] reports it.
    /// The error is a failure of the disk, or a template's.
    pub(crate) fn write<'a>(
        &self,
        paths: &[String],
        note: impl Fn(usize) -> String,
        content: impl Fn(usize) -> Result<Content<'a>> + Sync,
    ) -> Result<()> {
        let placements = self.plan(paths, note)?;
        let files = paths.par_iter().zip(placements).enumerate().with_max_len(BATCH);
        files.try_for_each(|(number, (path, placement))| {
            if placement == Placement::Skip {
                return Ok(());
            }
            match content(number) {
                Ok(content) => self.stage(path, placement, content).map_err(|error| self.fault("write", path, &error)),
                Err(fault) if fault.code == "template" => Err(fault),
                Err(fault) => {
                    let state = &mut *self.state();
                    if placement != Placement::Replace {
                        state.current.remove(path);
                    }
                    state.faults.push(fault);
                    Ok(())
                }
            }
        })
    }

    /// Moves all that is staged into place, and removes the files of earlier builds that were not written again and
    /// fail `is_kept`, which is given each one's path and note. Gives the faults of single files.
    pub(crate) fn finish(&self, mut is_kept: impl FnMut(&str, &str) -> bool) -> Result<Vec<Diagnostic>> {
        let state = &mut *self.state();
        let unlisted = |error| self.fault("write", self.product.ledger_name(), &error);
        let new = state.current.iter().filter(|(path, _)| !state.earlier.contains_key(*path));
        state.ledger.add(new).map_err(unlisted)?;
        for path in &state.displaced {
            self.remove_file(path).map_err(|error| self.fault("remove", path, &error))?;
        }
        for (staged, path) in &state.moves {
            fs::rename(staged, self.root.join(path)).map_err(|error| self.fault("write", path, &error))?;
        }
        for (path, note) in std::mem::take(&mut state.earlier) {
            if state.current.contains_key(&path) {
                continue;
            }
            if is_kept(&path, &note) {
                state.current.insert(path, note);
            } else if let Err(error) = self.remove(&path) {
                state.faults.push(self.fault("remove", &path, &error));
                state.current.insert(path, note);
            }
        }
        state.ledger.replace(&state.current).map_err(unlisted)?;
        state.faults.sort();
        state.faults.dedup();
        Ok(std::mem::take(&mut state.faults))
    }

    fn plan(&self, paths: &[String], note: impl Fn(usize) -> String) -> Result<Vec<Placement>> {
        let state = &mut *self.state();
        // First those that keep their names, so that no other spelling displaces them.
        for path in paths.iter().filter(|&path| state.earlier.contains_key(path)) {
            state.current.insert(path.clone(), String::new());
        }
        let mut placements = Vec::with_capacity(paths.len());
        for (number, path) in paths.iter().enumerate() {
            let placement = self.placement(state, path)?;
            if placement != Placement::Skip {
                state.current.insert(path.clone(), note(number));
            }
            placements.push(placement);
        }
        Ok(placements)
    }

    fn placement(&self, state: &mut State, path: &str) -> Result<Placement> {
        if !ledger::stays_inside(path) {
            let fault = Diagnostic::error("private-file", format!("`{path}` is hidden, or outside the output folder"));
            state.faults.push(fault.hint("give the file another name"));
            return Ok(Placement::Skip);
        }
        Ok(match self.folder(state, folder_of(path))? {
            Folder::Staged => Placement::Stage,
            Folder::Blocked => Placement::Skip,
            Folder::Existing if state.earlier.contains_key(path) => Placement::Replace,
            Folder::Existing if self.root.join(path).symlink_metadata().is_err() => Placement::Create,
            // Where case is ignored, the old spelling is the same file.
            Folder::Existing if self.ignores_case() && state.displace_other_spelling(path) => Placement::Create,
            Folder::Existing => Placement::Compare,
        })
    }

    /// Looks at a folder once, and stages it if it is missing.
    fn folder(&self, state: &mut State, path: &str) -> Result<Folder> {
        if let Some(&known) = state.folders.get(path) {
            return Ok(known);
        }
        let mut folder = self.folder(state, folder_of(path))?;
        if folder == Folder::Existing {
            match self.root.join(path).symlink_metadata() {
                Ok(metadata) if metadata.is_dir() => {}
                Ok(metadata) if !(metadata.is_file() && state.displace(path)) => {
                    state.faults.push(in_the_way(&self.root.join(path)));
                    folder = Folder::Blocked;
                }
                _ => {
                    // Where case is ignored, another spelling may be staged already.
                    if !self.staging.join(path).exists() {
                        state.moves.push((self.staging.join(path), path.to_owned()));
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

    fn stage(&self, path: &str, placement: Placement, content: Content<'_>) -> io::Result<()> {
        match placement {
            Placement::Stage => content.write_to(&self.staging.join(path))?,
            Placement::Replace | Placement::Compare if content.is_at(&self.root.join(path)) => {}
            Placement::Compare | Placement::Skip => {
                let state = &mut *self.state();
                state.current.remove(path);
                state.faults.push(in_the_way(&self.root.join(path)));
            }
            Placement::Create | Placement::Replace => {
                let draft = self.staging.join(format!(".{}", self.drafts.fetch_add(1, Ordering::Relaxed)));
                content.write_to(&draft)?;
                self.state().moves.push((draft, path.to_owned()));
            }
        }
        Ok(())
    }

    /// Removes a file, and the folders that this leaves empty.
    fn remove(&self, path: &str) -> io::Result<()> {
        if !self.remove_file(path)? {
            return Ok(());
        }
        for folder in folders_above(path) {
            if fs::remove_dir(self.root.join(folder)).is_err() {
                break;
            }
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

    fn fault(&self, action: &str, path: &str, error: &io::Error) -> Diagnostic {
        Diagnostic::io(action, &self.root.join(path), error)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.staging);
    }
}

impl State {
    /// Frees the name of an earlier file. False if there is none, or it is still wanted.
    fn displace(&mut self, path: &str) -> bool {
        let is_free = !self.current.contains_key(path) && self.earlier.remove(path).is_some();
        if is_free {
            self.displaced.push(path.to_owned());
        }
        is_free
    }

    fn displace_other_spelling(&mut self, path: &str) -> bool {
        self.earlier_folded.get(&path.to_lowercase()).cloned().is_some_and(|old| self.displace(&old))
    }
}
