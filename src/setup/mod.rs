//! Writing site.toml for the user: presets, what a folder holds, and edits that keep the rest of the file.

mod account;
mod document;
mod installed;
mod presets;
mod proposal;
mod publicity;

pub(crate) use account::account;
pub(crate) use document::{Document, table_text, take_turn};
pub(crate) use presets::Preset;
pub(crate) use proposal::{propose, readme_guide};
pub(crate) use publicity::{leave_out_notes, theme_elsewhere, theme_notice};
