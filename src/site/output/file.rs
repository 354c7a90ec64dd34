//! Writing a single file, outside any folder that refsite keeps.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::holds;
use crate::diagnostic::{Diagnostic, Result};

/// Writes one file that the user named, whole or not at all. An unchanged file keeps its time.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        // A device or a pipe, such as /dev/stdout, must not be replaced.
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return fs::write(path, bytes);
        }
        let path = dunce::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        if holds(&path, bytes) {
            return Ok(());
        }
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        // Made like any other file: a temporary one would be readable by its owner alone.
        let mut draft =
            tempfile::Builder::new().prefix(".refsite-").make_in(folder, |draft| File::create_new(draft))?;
        draft.write_all(bytes)?;
        if let Ok(metadata) = path.metadata() {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        draft.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Diagnostic::io("write", path, &error))
}
