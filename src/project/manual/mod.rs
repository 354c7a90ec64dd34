//! Reads a mkdocs.yml or a book.toml as a source of Markdown. No plugin, hook or preprocessor is ever run.

mod book;
mod mkdocs;
mod nav;
#[cfg(test)]
mod tests;
mod yaml;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::exclusions::AGENT_NOTES;
use super::imports::Imported;
use super::places::{Surroundings, is_hidden_from};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::slash_path::{last_part, stem_if};
use crate::base::text::collapsed;
use crate::base::url;
use crate::model::{Format, Manual, SourceConfig};
use crate::source::{self, normalised, read_head};

/// What those files are usually called.
pub(crate) const MANUAL_FILES: [&str; 3] = ["mkdocs.yml", "mkdocs.yaml", BOOK_FILE];
const BOOK_FILE: &str = "book.toml";
/// The largest that are known have a tenth of this.
const MAX_BYTES: u64 = 2 << 20;

/// Whether `path` configures MkDocs or mdBook, by its name or by what it holds.
pub(crate) fn is_manual(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let has_telling_key =
        || read_head(path).lines().any(|line| line.starts_with("site_name:") || line.starts_with("INHERIT:"));
    let is_yaml = stem_if(&name, &["yml", "yaml"]).is_some();
    path.is_file() && (name == BOOK_FILE || is_yaml && (name.contains("mkdocs") || has_telling_key()))
}

/// Reads the file at `path`. `given` has the values for MkDocs's `!ENV`.
pub(super) fn import(path: &Path, given: &BTreeMap<String, String>) -> Result<Imported> {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let folder = dunce::canonicalize(folder).map_err(|error| Diagnostic::io("read", path, &error))?;
    let file = folder.join(path.file_name().unwrap_or_default());
    let fence = Fence { project: Surroundings::of(&folder).project, folder };
    let is_book = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let mut imported = if is_book { book::import(&file, &fence)? } else { mkdocs::import(&file, &fence, given)? };
    imported.warnings.extend(imported.files.iter().filter_map(|file| source::encoding_warning_in(file)));

    imported.title = collapsed(&imported.title).nfc().collect();
    if imported.title.is_empty() {
        imported.title = fence.project.file_name().map_or("Reference".into(), |it| it.to_string_lossy().into_owned());
    }
    let listed = imported.source.manual.listed_files();
    let is_listed = |note: &str| listed.iter().any(|(file, _)| last_part(file) == note);
    let exclude = AGENT_NOTES.into_iter().filter(|note| !is_listed(note)).map(str::to_owned).collect();
    imported.source = SourceConfig {
        name: url::segment_from(&imported.title.to_lowercase()),
        title: Some(imported.title.clone()),
        description: imported.source.description.map(|text| collapsed(&text)).filter(|text| !text.is_empty()),
        format: Some(Format::Markdown),
        exclude,
        manual: Manual { project: Some(fence.project), ..imported.source.manual },
        ..imported.source
    };
    Ok(imported)
}

/// The file may come with a stranger's repository, so it may name only what is in its project and not hidden.
struct Fence {
    project: PathBuf,
    /// Where the file is.
    folder: PathBuf,
}

impl Fence {
    /// Where `written`, the value of `key`, leads from the folder `from`.
    fn place(&self, from: &Path, key: &str, written: &str, position: &Position) -> Result<PathBuf> {
        let path = from.join(written.replace('\\', "/"));
        let real = dunce::canonicalize(&path).ok();
        // Judged before existence, so that the file can't learn what is outside.
        let judged = real.clone().unwrap_or_else(|| normalised(&path));
        if !judged.starts_with(&self.project) || is_hidden_from(&self.folder, &judged) {
            let message = format!("`{written}` in `{key}` is hidden, or outside {}", self.project.display());
            let hint = "move it into the project, or give the documents a [[source]] of their own in a site.toml";
            return Err(Diagnostic::usage("outside-source", message).at(position.clone()).hint(hint));
        }
        real.ok_or_else(|| {
            let fault = Diagnostic::usage("missing-input", format!("`{written}` in `{key}` doesn't exist"));
            fault.at(position.clone()).hint(format!("correct the path, which starts from {}", from.display()))
        })
    }

    /// The folder of the documents.
    fn documents(&self, key: &str, written: &str, position: &Position) -> Result<PathBuf> {
        let folder = self.place(&self.folder, key, written, position)?;
        if !folder.is_dir() {
            let fault = Diagnostic::usage("config", format!("`{written}` in `{key}` is no folder"));
            return Err(fault.at(position.clone()).hint("name the folder that holds the Markdown files"));
        }
        Ok(folder)
    }
}

fn read(file: &Path) -> Result<String> {
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
        let fault = Diagnostic::usage("config", format!("the file is over {} MiB", MAX_BYTES >> 20));
        return Err(fault.at(Position::file(file)).hint("check that it is the right file"));
    }
    source::read_text(file)
}
