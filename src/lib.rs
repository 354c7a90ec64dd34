//! refsite reads API references and guides into one model, and writes a searchable site from it.
//!
//! The interface is the command line; see the README. `docs/architecture.md` maps the modules.

mod cfamily;
mod cli;
mod config;
mod diagnostic;
mod embedded;
mod export;
mod highlight;
mod link;
mod locks;
mod math;
mod model;
mod read;
mod render;
mod search;
mod serve;
mod setup;
mod site;
mod slashed;
mod source;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod url;
mod xml;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use cli::run;

/// The most files or pages that a thread takes on at once. Left alone, rayon deals out quarters of a list, and as pages
/// differ greatly in size, the other threads then wait for the last quarter.
const BATCH: usize = 8;
