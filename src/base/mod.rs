//! What every other folder uses: diagnostics, text, paths, addresses, the C-family lexer, and writing files safely.
//!
//! Nothing here knows what a page or a symbol is.

pub(crate) mod cfamily;
pub(crate) mod deferred;
pub(crate) mod diagnostic;
pub(crate) mod embedded;
pub(crate) mod file_finder;
pub(crate) mod locations;
pub(crate) mod locks;
pub(crate) mod names;
pub(crate) mod output;
pub(crate) mod progress;
pub(crate) mod slash_path;
pub(crate) mod tables;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod text;
pub(crate) mod threads;
pub(crate) mod url;
