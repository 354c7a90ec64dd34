//! The link step: the pages of all sources become one immutable library.

mod library;

pub(crate) use library::*;

use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::read::ReadSource;

/// Gives every page its path, resolves every link and relates the symbols.
///
/// The diagnostics are those of reading, followed by those of linking.
pub(crate) fn link(_config: &Config, _sources: Vec<ReadSource>) -> (Library, Vec<Diagnostic>) {
    todo!()
}
