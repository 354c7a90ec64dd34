//! `refsite check --code`: what the language server says of versions, for files on disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use crate::base::diagnostic::{Diagnostic, Lines, Position, Result};
use crate::base::text::printable;
use crate::cli::{Global, say};
use crate::link::{Library, Targets};
use crate::lsp::code::Code;
use crate::lsp::code::versions::{findings, host_calls};
use crate::lsp::vocabulary::Vocabulary;
use crate::model::{Config, SourceConfig};
use crate::source::{Folder, read_text};

/// What is to be checked, and against which targets beside the site's.
pub(super) struct Request {
    pub(super) paths: Vec<PathBuf>,
    pub(super) targets: BTreeMap<String, String>,
}

/// What the code gave.
pub(super) struct Checked {
    pub(super) files: usize,
    pub(super) diagnostics: Vec<Diagnostic>,
}

/// What one file gave.
#[derive(Default)]
struct CheckedFile {
    diagnostics: Vec<Diagnostic>,
    host_calls: Vec<(String, Position)>,
}

/// Reads the value of `--target`.
pub(super) fn target(text: &str) -> Result<(String, String), &'static str> {
    let (api, version) = text.split_once('=').ok_or("write API=VERSION, such as opencl=1.2")?;
    Ok((api.trim().to_owned(), version.to_owned()))
}

impl Request {
    /// Before the site is read, which may take long.
    pub(super) fn validate(&self, config: &Config) -> Result<()> {
        if self.paths.is_empty() && !self.targets.is_empty() {
            return Err(Diagnostic::usage("usage", "--target has no code to check").hint("name it with --code PATH"));
        }
        if !self.paths.is_empty() && self.targets.is_empty() && config.targets.is_empty() {
            let hint = "add --target opencl=1.2, or put targets = { opencl = \"1.2\" } at the top of site.toml";
            return Err(
                Diagnostic::usage("target", "no target is set, so there is nothing to check code against").hint(hint)
            );
        }
        Ok(())
    }

    /// With no paths, this only checks the targets themselves.
    pub(super) fn run(&self, library: &Arc<Library>, config: &Config) -> Checked {
        let (targets, mut diagnostics) = Targets::of_site(library, config, &self.targets);
        if self.paths.is_empty() || targets.is_empty() {
            return Checked { files: 0, diagnostics };
        }
        let mut files = Vec::new();
        for path in &self.paths {
            match code_files(library, path, &mut diagnostics) {
                Ok(found) => files.extend(found),
                Err(fault) => diagnostics.push(fault),
            }
        }
        let files: Vec<_> = files.into_iter().unique().collect();
        let vocabulary = Vocabulary::new(library.clone(), targets);
        let results: Vec<_> = files.par_iter().map(|file| check_file(&vocabulary, file)).collect();
        let mut calls = Vec::new();
        for result in results {
            match result {
                Ok(checked) => {
                    diagnostics.extend(checked.diagnostics);
                    calls.extend(checked.host_calls);
                }
                Err(fault) => diagnostics.push(fault),
            }
        }
        diagnostics.extend(vocabulary.targets.unchecked(library, &calls));
        Checked { files: files.len(), diagnostics }
    }
}

/// The files of the C family at `path`, which are found as those of a source are.
fn code_files(library: &Library, path: &Path, diagnostics: &mut Vec<Diagnostic>) -> Result<Vec<Arc<Path>>> {
    let is_code = |extension: &str| Code::is_language(&library.catalog, extension);
    let listing = Folder::open(&SourceConfig { path: path.to_owned(), ..SourceConfig::default() })?.list(is_code);
    diagnostics.extend(listing.diagnostics);
    let files: Vec<_> =
        listing.files.into_iter().filter(|file| is_code(&file.extension())).map(|file| file.path).collect();
    if files.is_empty() {
        let fault = if path.is_dir() { "has no file of code" } else { "has no extension of a language that is known" };
        let hint =
            "C, C++, CUDA, HIP, OpenCL C and GLSL are checked, but not in hidden files or those that git ignores";
        diagnostics.push(Diagnostic::warning("no-code", format!("{} {fault}", path.display())).hint(hint));
    }
    Ok(files)
}

fn check_file(vocabulary: &Vocabulary, file: &Arc<Path>) -> Result<CheckedFile> {
    let (name, text) = (file.file_name().unwrap_or_default().to_string_lossy(), read_text(file)?);
    let Some(code) = Code::new(vocabulary, &name, "", text.into()) else { return Ok(CheckedFile::default()) };
    let code = code.saved_at(Some(file.to_path_buf()));
    let lines = Lines::new(file.clone(), code.text());
    let warnings = findings(&code, vocabulary).into_iter().map(|(bytes, objection)| {
        Diagnostic::warning(objection.kind.code(), objection.message).at(lines.position(bytes.start))
    });
    let calls = host_calls(&code, &vocabulary.targets).into_iter().unique_by(|&(name, _)| name);
    let calls = calls.map(|(name, offset)| (name.to_owned(), lines.position(offset)));
    Ok(CheckedFile { diagnostics: warnings.collect(), host_calls: calls.collect() })
}

/// Someone who has set targets may expect `check PATH` to hold the code there against them.
pub(super) fn point_to_flag(paths: &[PathBuf], global: &Global) {
    if !paths.is_empty() && global.config(&[]).is_ok_and(|config| !config.targets.is_empty()) {
        let paths = printable(&paths.iter().map(|path| path.display()).join(" "));
        say(&format!("note: this reads documents; `refsite check --code {paths}` holds code against your targets"));
    }
}
