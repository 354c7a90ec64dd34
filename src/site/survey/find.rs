//! Finding the files with which a project configures other generators.

use std::path::{Path, PathBuf};

use crate::base::diagnostic::Result;
use crate::base::slash_path::{folder_of, last_part};
use crate::model::SourceConfig;
use crate::project::{MANUAL_FILES, is_doxyfile, is_foreign_folder};
use crate::source::Folder;

/// How many folders deep a project's Doxyfile may be.
const MAX_DEPTH: usize = 3;
/// Where else than among its documents it may be.
const OTHER_FOLDERS: [&str; 10] =
    ["api", "apidoc", "build-aux", "cmake", "config", "reference", "scripts", "src", "tools", "tools/doxygen"];

/// The configuration files that a site is made from.
#[derive(Clone, Default)]
pub(crate) struct Origins {
    pub(crate) doxyfile: Option<PathBuf>,
    /// A mkdocs.yml or a book.toml.
    pub(crate) manual: Option<PathBuf>,
}

impl Origins {
    /// Those of the project at `root`.
    pub(crate) fn find(root: &Path) -> Result<Self> {
        let folder = Folder::open(&SourceConfig { path: root.to_owned(), ..SourceConfig::default() })?;
        let files = folder.list(|_| false).others;
        Ok(Self { doxyfile: doxyfile(root, &files), manual: manual(&files).map(|file| root.join(file)) })
    }
}

fn is_for_documents(folder: &str) -> bool {
    folder.starts_with("doc") && !folder.starts_with("dock") || folder.starts_with("dox")
}

/// The nearest to the top, and of those the one with the plainest name.
fn doxyfile(root: &Path, files: &[String]) -> Option<PathBuf> {
    // Further down in `src` or `tools`, one is likely to be that of another project.
    let is_usual_folder = |folder: &str| is_for_documents(folder) || OTHER_FOLDERS.contains(&folder);
    let mut candidates = Vec::new();
    for file in files {
        let path = file.to_lowercase();
        let (name, depth) = (last_part(&path), path.matches('/').count());
        let is_in_place = depth == 0 || depth <= MAX_DEPTH && is_usual_folder(folder_of(&path));
        if is_in_place && name.contains("dox") {
            candidates.push((depth, !name.starts_with("doxyfile"), name.len(), root.join(file)));
        }
    }
    candidates.sort();
    candidates.into_iter().map(|(.., path)| path).find(|path| is_doxyfile(path))
}

/// The nearest to the top, and of several languages the English one.
fn manual(files: &[String]) -> Option<&String> {
    let is_in_place = |file: &&String| {
        let folder = folder_of(file).to_lowercase();
        let deepest = if is_for_documents(&folder) { 2 } else { usize::from(!is_foreign_folder(&folder)) };
        MANUAL_FILES.contains(&last_part(file)) && file.matches('/').count() <= deepest
    };
    files.iter().filter(is_in_place).min_by_key(|file| {
        let folder = folder_of(file);
        (file.matches('/').count(), !is_for_documents(folder), last_part(folder) != "en")
    })
}
