//! A source's files: where they are, which there are, and what they say.

pub(crate) mod builtin;
mod decode;
mod folder;
pub(crate) mod git;
mod globs;
mod ignored;
pub(crate) mod lfs;
mod listing;
mod stamp;
#[cfg(test)]
mod tests;

pub(crate) use decode::{encoding_warning_in, read_text};
pub(crate) use folder::{Folder, SourceFile};
pub(crate) use globs::Globs;
pub(crate) use ignored::{Ignored, is_hidden};
pub(crate) use listing::Listing;
pub(crate) use stamp::{Stamp, is_older_than};
