//! A Doxyfile as `init` and `add` write it into a site.toml.

use std::path::{Path, PathBuf};

use super::{Global, report};
use crate::base::diagnostic::Result;
use crate::base::slash_path::{self, folder_of, last_part};
use crate::model::SourceConfig;
use crate::project::{Imported, import_doxyfile, is_doxyfile};
use crate::source::Folder;

/// How many folders deep a project's Doxyfile may be.
const MAX_DEPTH: usize = 3;
/// Where else than among its documents it may be.
const OTHER_FOLDERS: [&str; 10] =
    ["api", "apidoc", "build-aux", "cmake", "config", "reference", "scripts", "src", "tools", "tools/doxygen"];

/// The Doxyfile of the project at `root`: the nearest to its top, and of those the one with the plainest name.
pub(super) fn find(root: &Path) -> Result<Option<PathBuf>> {
    let folder = Folder::open(&SourceConfig { path: root.to_owned(), ..SourceConfig::default() })?;
    // Further down in `src` or `tools`, one is likely to be that of another project.
    let is_usual_folder = |folder: &str| {
        folder.starts_with("doc") && !folder.starts_with("dock")
            || folder.starts_with("dox")
            || OTHER_FOLDERS.contains(&folder)
    };
    let mut candidates = Vec::new();
    for file in folder.list(|_| false).others {
        let path = file.to_lowercase();
        let (name, depth) = (last_part(&path), path.matches('/').count());
        let is_in_place = depth == 0 || depth <= MAX_DEPTH && is_usual_folder(folder_of(&path));
        if is_in_place && name.contains("dox") {
            candidates.push((depth, !name.starts_with("doxyfile"), name.len(), root.join(&file)));
        }
    }
    candidates.sort();
    Ok(candidates.into_iter().map(|(.., path)| path).find(|path| is_doxyfile(path)))
}

/// Reads `doxyfile` and shows its warnings. What is inside `home` or near it gets its path from there.
pub(super) fn import(doxyfile: &Path, home: Option<&Path>, global: &Global) -> Result<Imported> {
    let mut imported = import_doxyfile(doxyfile, &global.variables())?;
    report::diagnostics(&imported.warnings, global);
    let Imported { source, logo, externals, .. } = &mut imported;
    let Some(home) = home else { return Ok(imported) };
    // A site.toml among the project's files moves with them.
    let top = if home.starts_with(&source.path) { source.path.clone() } else { home.to_owned() };
    let tag_files = externals.iter_mut().map(|external| &mut external.path);
    for place in source.places_mut().chain(logo).chain(tag_files).filter(|place| place.starts_with(&top)) {
        let relative = slash_path::from_path(&pathdiff::diff_paths(&*place, home).unwrap_or_default());
        *place = if relative.is_empty() { ".".into() } else { relative.into() };
    }
    Ok(imported)
}
