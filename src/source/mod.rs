//! A source's files: where they are, which there are, and what they say.

pub(crate) mod builtin;
mod decode;
mod folder;
pub(crate) mod git;
mod globs;
mod stamp;

pub(crate) use decode::{read_head, read_text};
pub(crate) use folder::{Folder, OUTPUT_MARKER, SourceFile};
pub(crate) use globs::Globs;
pub(crate) use stamp::{Stamp, is_older_than};
