//! A source's files: where they are, which there are, and what they say.

pub(crate) mod builtin;
mod by_name;
mod decode;
mod folder;
pub(crate) mod git;
mod globs;
mod ignored;
pub(crate) mod lfs;
mod listing;
mod publishing;
mod rules;
mod stamp;
#[cfg(test)]
mod tests;

pub(crate) use by_name::is_picture;
pub(crate) use decode::{encoding_warning_in, read as read_in, read_head, read_text};
pub(crate) use folder::{Folder, SourceFile, normalised};
pub(crate) use globs::Globs;
pub(crate) use ignored::{Ignored, is_hidden};
pub(crate) use listing::{Listing, OTHER_LANGUAGES};
pub(crate) use rules::Rules;
pub(crate) use stamp::{Stamp, is_older_than};
