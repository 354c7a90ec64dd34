//! The files and folders that a Doxyfile names, and the fence around them.
//!
//! A Doxyfile may come with a stranger's repository. It may name what is in its project and not hidden. An INPUT
//! elsewhere is read, with a warning, as it gives only declarations and guides. No other path may lead out.

use std::path::{Path, PathBuf};

use super::values::{Entry, Values};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::slash_path;
use crate::project::places::{common_folder, is_hidden_from, is_too_wide, project_around};
use crate::source::{Ignored, is_picture};

const FENCE_HINT: &str = "if that is meant, name the place in a site.toml, which `refsite init` writes";

pub(super) struct Inputs {
    /// The folder that holds all the roots.
    pub(super) path: PathBuf,
    /// Absolute, in the Doxyfile's order.
    pub(super) roots: Vec<PathBuf>,
    /// What EXCLUDE names.
    pub(super) excluded: Vec<PathBuf>,
    /// The Doxyfile's project, what the user has named, and the projects of the inputs.
    projects: Vec<PathBuf>,
}

impl Inputs {
    pub(super) fn find(values: &mut Values<'_>, doxyfile: &Path) -> Self {
        let mut entries = values.list("INPUT");
        let exclusions = values.list("EXCLUDE");
        let excluded = exclusions.iter().map(|entry| values.path(&entry.text)).collect();
        let project = values.around.project.clone();
        let projects = [vec![project.clone()], values.given_places()].concat();
        let mut inputs = Self { path: project, roots: Vec::new(), excluded, projects };
        if values.written("INPUT").is_empty() {
            let (text, position) = (String::from("."), Position::file(doxyfile));
            entries.push(Entry { written: text.clone(), text, position });
        }
        for entry in &entries {
            inputs.add(entry, values);
        }
        let held = |folder: &PathBuf| inputs.roots.iter().all(|root| root.starts_with(folder) && folder.is_dir());
        let stripped: Vec<_> = values.optional("STRIP_FROM_PATH").iter().map(|it| values.path(&it.text)).collect();
        let stripped = stripped.into_iter().filter(|folder| held(folder) && inputs.may_name(folder));
        let with_working = || {
            let common = common_folder(inputs.root_folders().chain([values.working_folder.as_path()]))?;
            common.starts_with(&values.around.project).then_some(common)
        };
        let common = with_working().or_else(|| common_folder(inputs.root_folders())).map(Path::to_owned);
        if let Some(path) = stripped.max_by_key(|folder| folder.as_os_str().len()).or(common) {
            inputs.path = path;
        }
        inputs
    }

    /// The error for a Doxyfile of which no input is left.
    pub(super) fn require_some(&self, values: &Values<'_>, doxyfile: &Path) -> Result<()> {
        if !self.roots.is_empty() {
            return Ok(());
        }
        let position = values.written("INPUT").into_iter().next().map_or(Position::file(doxyfile), |(_, at)| at);
        let fence = values.warnings.iter().find(|warning| warning.code == "doxyfile-outside");
        let fault = match fence {
            Some(warning) => Diagnostic::error("doxyfile-outside", &*warning.message).hint(FENCE_HINT),
            None => Diagnostic::error("missing-input", "nothing that INPUT names exists, or all of it is excluded")
                .hint(format!(
                    "its paths were taken from {}; generate what the build makes first",
                    values.working_folder.display()
                )),
        };
        Err(fault.at(position))
    }

    fn root_folders(&self) -> impl Iterator<Item = &Path> {
        self.roots.iter().map(|root| folder_of(root))
    }

    fn add(&mut self, entry: &Entry, values: &mut Values<'_>) {
        let (path, written, project) = (values.path(&entry.text), &entry.written, values.around.project.clone());
        if self.roots.contains(&path) || self.excluded.iter().any(|excluded| path.starts_with(excluded)) {
            return;
        }
        if !path.is_dir() && !path.is_file() {
            let hint = "correct the path, or generate the file first";
            return values.warn("missing-input", entry, format!("the INPUT `{written}` doesn't exist"), hint);
        }
        let is_guide = path.is_file() && path.extension().is_some_and(|extension| extension == "md");
        if is_hidden_from(&project, &path) && !self.may_name(&path) && !(is_guide && path.starts_with(&project)) {
            let message = format!("the INPUT `{written}` is hidden, and is not read");
            return values.warn("doxyfile-outside", entry, message, FENCE_HINT);
        }
        let common = common_folder(self.root_folders().chain([folder_of(&path)]));
        if common.is_none_or(|common| !common.starts_with(&project) && is_too_wide(common)) {
            let message = format!("the INPUT `{written}` is too far outside the project, and is not read");
            return values.warn("doxyfile-outside", entry, message, FENCE_HINT);
        }
        if !path.starts_with(&project) {
            if !self.may_name(&path) {
                let message = format!("the INPUT `{written}` is outside {}, and is published too", project.display());
                values.warn("doxyfile-outside", entry, message, "check that this is meant");
            }
            self.projects.extend(project_around(&path).map(Path::to_owned));
        }
        self.roots.push(path);
    }

    fn may_name(&self, path: &Path) -> bool {
        self.projects.iter().any(|project| path.starts_with(project) && !is_hidden_from(project, path))
    }

    /// Where `entry` of `key` leads, if that exists and may be named.
    pub(super) fn place(&self, key: &str, entry: &Entry, values: &mut Values<'_>) -> Option<PathBuf> {
        let (path, written) = (values.path(&entry.text), &entry.written);
        // The system's headers are not missed: a compiler's macros are no part of the project's API.
        let is_missed = key != "INCLUDE_PATH";
        if !self.may_name(&path) {
            if is_missed || path.exists() {
                let message = format!("`{written}` in {key} is hidden or outside the project, and is not used");
                values.warn("doxyfile-outside", entry, message, FENCE_HINT);
            }
            return None;
        }
        if !path.exists() && is_missed {
            let hint = "correct the path, or generate the file first";
            values.warn("missing-input", entry, format!("`{written}` in {key} doesn't exist"), hint);
        }
        path.exists().then_some(path)
    }

    pub(super) fn places(&self, key: &'static str, values: &mut Values<'_>) -> Vec<PathBuf> {
        values.list(key).iter().filter_map(|entry| self.place(key, entry, values)).collect()
    }

    /// IMAGE_PATH, and the pictures that a comment may name by where they lay beside Doxygen's pages.
    pub(super) fn images(&self, values: &mut Values<'_>) -> Vec<PathBuf> {
        let mut images = self.places("IMAGE_PATH", values);
        let output = values.optional("OUTPUT_DIRECTORY");
        let output = output.iter().map(|entry| values.path(&entry.text)).filter(|it| *it != values.around.project);
        let output: Vec<_> = output.collect();
        let extra = values.optional("HTML_EXTRA_FILES");
        let extra = extra.iter().map(|entry| values.path(&entry.text)).filter(|path| is_picture(path));
        // To name a place would open it even where git ignores it, as it does most output.
        let ignored = Ignored::within(&values.around.project);
        let is_usable = |path: &PathBuf| path.exists() && self.may_name(path) && !ignored.has(path, path.is_dir());
        images.extend(extra.chain(output).filter(is_usable));
        images
    }

    /// The guide that USE_MDFILE_AS_MAINPAGE names, by its path or as the end of an input's.
    pub(super) fn main_page(&self, values: &mut Values<'_>) -> Option<PathBuf> {
        let entry = values.list("USE_MDFILE_AS_MAINPAGE").pop()?;
        let name = entry.text.replace('\\', "/");
        let by_name = self.roots.iter().map(|root| if root.ends_with(&name) { root.clone() } else { root.join(&name) });
        let is_input = |file: &PathBuf| file.is_file() && self.roots.iter().any(|root| file.starts_with(root));
        let mut candidates =
            [values.path(&name)].into_iter().chain(by_name.filter_map(|it| dunce::canonicalize(it).ok()));
        let found = candidates.find(is_input).and_then(|file| self.relative(&file));
        if found.is_none() {
            let message = format!("the main page `{}` is not among the inputs", entry.written);
            values.warn("missing-input", &entry, message, "correct its path, and list it under INPUT");
        }
        found.map(PathBuf::from)
    }

    /// `path` from the source's folder, if it is inside.
    pub(super) fn relative(&self, path: &Path) -> Option<String> {
        let relative = slash_path::from_path(path.strip_prefix(&self.path).ok()?);
        Some(if relative.is_empty() { ".".to_owned() } else { relative })
    }
}

fn folder_of(root: &Path) -> &Path {
    root.parent().filter(|_| root.is_file()).unwrap_or(root)
}
