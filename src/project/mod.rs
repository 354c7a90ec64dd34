//! Reading site.toml, and writing it for the user: presets, what a folder holds, and edits that keep the rest of the file.
//!
//! It opens no document. What the readers make of a folder is handed in, as lists of files.

mod check;
mod corrections;
mod document;
mod doxyfile;
mod exclusions;
mod imports;
mod installed;
mod load;
mod manual;
mod places;
mod preset_faults;
mod presets;
mod proposal;
mod registries;
mod targets;

pub(crate) use document::{Document, external_text, lock_for_editing, table_text};
pub(crate) use doxyfile::is_doxyfile;
pub(crate) use exclusions::{code_glob, is_agent_note, is_note, leave_out_notes, theme_elsewhere, theme_notice};
pub(crate) use imports::{Imported, import, is_importable};
pub(crate) use load::toml_fault;
pub(crate) use manual::{MANUAL_FILES, is_manual};
pub(crate) use places::is_project_top;
pub(crate) use presets::{Preset, PresetSource};
pub(crate) use proposal::{is_foreign_folder, propose};
pub(crate) use targets::targets_alone_in;
