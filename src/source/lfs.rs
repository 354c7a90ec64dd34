//! The short texts that git LFS leaves in the place of files that it hasn't fetched.

use std::path::Path;

use super::decode::read_start;
use crate::base::diagnostic::Diagnostic;

const START: &[u8] = b"version https://git-lfs.github.com/spec/";

pub(super) fn is_pointer(bytes: &[u8]) -> bool {
    bytes.starts_with(START)
}

/// The error, without a position, if the file at `path` is a pointer.
pub(crate) fn pointer_at(path: &Path) -> Option<Diagnostic> {
    read_start(path, START.len() as u64).is_ok_and(|start| is_pointer(&start)).then(|| fault(path))
}

pub(super) fn fault(path: &Path) -> Diagnostic {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Diagnostic::error("lfs-pointer", format!("`{name}` is a git LFS pointer, not the file that it stands for"))
        .hint("install git LFS, run `git lfs pull` in a clone of the repository, and read the source from there")
}
