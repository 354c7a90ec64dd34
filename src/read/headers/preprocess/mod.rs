//! A lenient preprocessor, which needs no configuration.
//!
//! A compiler reads one translation unit in one configuration. Documentation wants every file once and every
//! branch, so this works in three steps:
//!
//! 1. [`load`] lexes the source's files, and those that they include, in parallel.
//! 2. [`Program::new`] walks only the directives, once, to choose a branch of each `#if` and to list the macros.
//! 3. A [`Stream`] for each file gives its tokens, from the branches not chosen too, and expands macros on request.

mod comments;
mod condition;
mod expand;
mod hidden;
mod includes;
mod program;
mod sections;
mod stream;
mod unit;

pub(super) use includes::load;
pub(super) use program::{InitialMacros, Program};
pub(super) use stream::{Event, Expansion, MAX_TERMS, Stream};
pub(super) use unit::{Macro, Unit};
