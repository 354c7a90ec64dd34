//! Writing site.toml for the user: presets, what a folder holds, and edits that keep the rest of the file.

mod document;
mod installed;
mod presets;
mod proposal;

pub(crate) use document::{Document, table_text};
pub(crate) use presets::Preset;
pub(crate) use proposal::propose;
