//! What the readers make of a project's folder, from which `init` and `add` choose its sources.

use std::path::Path;

use crate::base::diagnostic::Result;
use crate::model::{Format, SourceConfig};
use crate::project::{self, is_agent_note};
use crate::read::{CODE_EXTENSIONS, Inventory, survey};
use crate::source::Folder;

/// The files of every format under `root`.
pub(super) fn inventory_of(root: &Path) -> Result<Inventory> {
    Inventory::take(&SourceConfig { path: root.to_owned(), ..SourceConfig::default() })
}

/// A source for each set of documents under `root`, with paths relative to it. `name` is the project's.
pub(super) fn propose(root: &Path, name: &str) -> Result<Vec<SourceConfig>> {
    let mut inventory = inventory_of(root)?;
    inventory.listing.files.retain(|file| root.is_file() || !is_agent_note(&file.relative));
    Ok(project::propose(root, name, &survey(&inventory)))
}

/// A source of the project's README, if that is the only guide of its code, or if its guides or headers link to it.
pub(super) fn readme_guide(root: &Path, sources: &[SourceConfig]) -> Option<SourceConfig> {
    let inventory = inventory_of(root).ok()?;
    let readme = project::readme_guide(&inventory.listing.files, code_glob(&inventory.folder))?;
    if !sources.is_empty() && sources.iter().all(|source| source.format.is_some_and(Format::is_code)) {
        return Some(readme);
    }
    let is_read = sources.iter().any(|source| source.format == readme.format && source.path == readme.path);
    let is_linked = || {
        let may_link = |source: &&SourceConfig| matches!(source.format, Some(Format::Markdown | Format::Headers));
        inventory.listing.files.iter().any(|file| {
            let link = format!("]({}readme.md", "../".repeat(file.relative.matches('/').count()));
            sources.iter().filter(may_link).any(|source| Path::new(&file.relative).starts_with(&source.path))
                && inventory.folder.read(&file.path).is_ok_and(|text| text.to_ascii_lowercase().contains(&link))
        })
    };
    (!is_read && is_linked()).then(|| SourceConfig { name: "readme".to_owned(), ..readme })
}

/// Adds to the `exclude` of a Markdown source, whose files are at `place`, what is not for its readers.
pub(super) fn leave_out_notes(source: &mut SourceConfig, place: &Path) {
    if source.format != Some(Format::Markdown) || !place.is_dir() {
        return;
    }
    let local = SourceConfig { path: place.to_owned(), git: None, rev: None, commit: None, ..source.clone() };
    if let Ok(inventory) = Inventory::take(&local) {
        project::leave_out_notes(source, &inventory.listing.files, code_glob(&inventory.folder));
    }
}

fn code_glob(folder: &Folder) -> Option<String> {
    project::code_glob(&folder.list(|extension| CODE_EXTENSIONS.contains(&extension)).files)
}
