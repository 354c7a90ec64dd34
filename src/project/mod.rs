//! Reading site.toml, and writing it for the user: presets, what a folder holds, and edits that keep the rest of the file.

mod account;
mod check;
mod document;
mod installed;
mod load;
mod presets;
mod proposal;
mod publicity;

pub(crate) use account::account;
pub(crate) use document::{Document, table_text, take_turn};
pub(crate) use load::{AGENT_NOTES, FILE_NAME, toml_fault, user_cache_folder, user_config_file};
pub(crate) use presets::Preset;
pub(crate) use proposal::{propose, readme_guide};
pub(crate) use publicity::{leave_out_notes, theme_elsewhere, theme_notice};
