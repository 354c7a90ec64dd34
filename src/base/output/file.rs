//! Writing a single file, outside any folder that refsite keeps.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::Content;
use crate::base::diagnostic::{Diagnostic, Result};

/// Writes one file that the user named, whole or not at all. An unchanged file keeps its time.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        // A device or a pipe, such as /dev/stdout, must not be replaced.
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return fs::write(path, bytes);
        }
        let path = dunce::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        if Content::Bytes(bytes.into()).is_at(&path) {
            return Ok(());
        }
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        // Made like any other file: a temporary one would be readable by its owner alone.
        let mut draft =
            tempfile::Builder::new().prefix(&draft_prefix(&path)).make_in(folder, |draft| File::create_new(draft))?;
        draft.write_all(bytes)?;
        if let Ok(metadata) = path.metadata() {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        draft.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Diagnostic::io("write", path, &error))
}

/// Removes what a killed [`write_file`] left of `path`. The caller knows that none is under way.
pub(crate) fn remove_drafts_of(path: &Path) {
    let path = real_path(path);
    let prefix = draft_prefix(&path);
    for entry in fs::read_dir(path.parent().unwrap_or(&path)).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn draft_prefix(path: &Path) -> String {
    format!(".{:.40}.refsite-", path.file_name().unwrap_or_default().to_string_lossy())
}

/// The error for somebody else's file at a path that refsite would write.
pub(crate) fn in_the_way(path: &Path) -> Diagnostic {
    let message = format!("{} is in the way, and refsite didn't write it", path.display());
    Diagnostic::error("foreign-file", message).hint("move or delete it, or choose another folder with --out")
}

/// `path` made absolute, with the symlinks resolved in as much of it as exists.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = |known: &Path| {
        Some(dunce::canonicalize(known).ok()?.join(path.strip_prefix(known).ok()?).components().collect())
    };
    path.ancestors().find_map(resolved).unwrap_or_else(|| path.clone())
}
