//! refsite reads API references and guides into one model, and writes a searchable site from it.
//!
//! The interface is the command line; see the README. `docs/architecture.md` maps the modules.

mod base;
mod cli;
mod link;
mod lsp;
mod model;
mod project;
mod read;
mod search;
mod serve;
mod site;
mod source;
mod write;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub use cli::fuzzing as internals;
pub use cli::run;
