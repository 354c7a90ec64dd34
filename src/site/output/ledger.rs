//! The list of the files in an output folder that are refsite's own. It is also the folder's lock.

use std::collections::BTreeSet;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path};

use crate::site::progress::Step;

const HEADING: &str = "# refsite wrote these files, and will replace or remove them. It leaves all others alone.\n";

pub(super) struct Ledger {
    file: File,
    /// What the file holds now.
    text: Vec<u8>,
}

impl Ledger {
    /// Waits until no other build has the folder.
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        if path.symlink_metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Any other failure means a file system without locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            let _progress = Step::start("Waiting for another build of this folder", None);
            file.lock()?;
        }
        let mut text = Vec::new();
        file.read_to_end(&mut text)?;
        Ok(Self { file, text })
    }

    /// The listed paths. Anyone may have edited the list, so only those that refsite could have written count.
    pub(super) fn paths(&self) -> BTreeSet<String> {
        let text = String::from_utf8_lossy(&self.text);
        let whole_lines = text.split_inclusive('\n').filter(|line| *line != HEADING);
        let paths = whole_lines.filter_map(|line| line.strip_suffix('\n')).map(|line| line.trim_end_matches('\r'));
        paths.filter(|path| stays_inside(path)).map(str::to_owned).collect()
    }

    /// Lists more paths. This comes before their files are written, so that a killed build leaves none unlisted.
    pub(super) fn add<'a>(&mut self, paths: impl IntoIterator<Item = &'a str>) -> io::Result<()> {
        // A line that was cut short is written over.
        let end = self.text.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let lines = lines(paths);
        if lines.is_empty() {
            return Ok(());
        }
        let start = if end == 0 { HEADING.as_bytes() } else { &self.text[..end] };
        self.store([start, lines.as_bytes()].concat(), end)
    }

    pub(super) fn replace(&mut self, paths: &BTreeSet<String>) -> io::Result<()> {
        let text = [HEADING, &lines(paths.iter().map(String::as_str))].concat().into_bytes();
        if text == self.text { Ok(()) } else { self.store(text, 0) }
    }

    /// Writes `text`, of which the part before `from` is there already. In place, as a new file would lose the lock.
    fn store(&mut self, text: Vec<u8>, from: usize) -> io::Result<()> {
        let mut padded = text[from..].to_vec();
        // Until the file is cut, the end of an old line must not pass for a path.
        padded.resize(text.len().max(self.text.len()) - from, b'\n');
        self.file.seek(SeekFrom::Start(from as u64))?;
        self.file.write_all(&padded)?;
        self.file.set_len(text.len() as u64)?;
        self.text = text;
        Ok(())
    }
}

fn lines<'a>(paths: impl IntoIterator<Item = &'a str>) -> String {
    paths.into_iter().flat_map(|path| [path, "\n"]).collect()
}

/// Whether `path` names a visible file under the folder, on any system.
pub(super) fn stays_inside(path: &str) -> bool {
    !path.contains(['\\', '\n', '\0'])
        && path.split('/').all(|part| {
            let mut components = Path::new(part).components();
            !part.starts_with('.')
                && matches!((components.next(), components.next()), (Some(Component::Normal(_)), None))
        })
}
