//! Sources in git repositories.

use std::path::PathBuf;

use crate::config::SourceConfig;
use crate::diagnostic::Result;

/// The root of the local copy of a git source's repository.
pub(crate) fn checkout(_source: &SourceConfig) -> Result<PathBuf> {
    todo!()
}
