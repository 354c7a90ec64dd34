//! Which of the files that a source can reach its pages may quote or copy.

use std::path::{Path, PathBuf};

use super::by_name::{SearchedPlaces, is_picture};
use super::folder::Located;
use super::{Folder, lfs};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locations::CONFIG_FILE_NAME;
use crate::base::slash_path;
use crate::model::Attachment;

impl Folder {
    /// Like [`Folder::resolve`], for a file whose text a page is to show. It may be excluded, as parts and examples are.
    pub(crate) fn included(&self, from: &Path, reference: &str) -> Result<PathBuf> {
        let is_in_project = |file: &Located| self.project.as_ref().is_some_and(|it| file.real.starts_with(it));
        let in_project = self.project.as_ref().and_then(|_| self.locate(from, reference).ok()).filter(is_in_project);
        let file = match in_project {
            Some(file) => self.unless_private(file, reference)?,
            None => self.publishable_or_found(from, reference, &self.examples)?,
        };
        self.note_inclusion(from, &file.real);
        Ok(file.real)
    }

    /// Like [`Folder::resolve`], for an image or download that is to be copied into the site.
    pub(crate) fn attachment(&self, from: &Path, reference: &str) -> Result<Attachment> {
        let Located { written, real: path } = if is_picture(reference.as_ref()) {
            self.publishable_or_found(from, reference, &self.images)?
        } else {
            self.publishable(self.locate(from, reference)?, reference)?
        };
        let is_excluded = |path: &Path| self.is_excluded(&self.name_in_place(path).1);
        if is_excluded(&written) || is_excluded(&path) {
            return Err(Diagnostic::error("private-file", format!("`{reference}` is excluded, and is not published"))
                .hint("remove the link, move the file, or narrow the source's `exclude`"));
        }
        if let Some(fault) = lfs::pointer_at(&path) {
            return Err(fault);
        }
        let (place, name) = self.name_in_place(&path);
        Ok(Attachment { name: if place == 0 { name } else { format!("files-{place}/{name}") }, path })
    }

    /// The file that `reference` names, or else the one of that name among the `searched`.
    fn publishable_or_found(&self, from: &Path, reference: &str, searched: &SearchedPlaces) -> Result<Located> {
        let fault = match self.locate(from, reference).and_then(|file| self.publishable(file, reference)) {
            Err(fault) if matches!(fault.code, "missing-file" | "outside-source") => fault,
            result => return result,
        };
        if !Path::new(reference).is_relative() {
            return Err(fault);
        }
        let Some(found) = searched.find(reference, |looked_at| self.depend_on(looked_at)) else { return Err(fault) };
        let name = found.file_name().unwrap_or_default().to_string_lossy();
        self.publishable(self.locate(&found, &name).map_err(|_| fault)?, reference)
    }

    /// Whether `real` is in a place from which more than pictures is published.
    pub(super) fn is_open(&self, real: &Path) -> bool {
        self.open.iter().any(|place| real.starts_with(place))
    }

    fn publishable(&self, file: Located, reference: &str) -> Result<Located> {
        // A README shows pictures from all over its repository, and links to files that were never meant for a site.
        if !is_picture(&file.real) && !self.is_open(&file.real) {
            let hint = "if it is meant to be public, list it under `allow` in site.toml, or EXAMPLE_PATH in a Doxyfile";
            let message = format!("`{reference}` is in none of the source's roots");
            return Err(Diagnostic::error("outside-source", message).hint(hint));
        }
        self.unless_private(file, reference)
    }

    fn unless_private(&self, Located { written, real }: Located, reference: &str) -> Result<Located> {
        let is_private = |part: &str| part.starts_with('.') || part.eq_ignore_ascii_case(CONFIG_FILE_NAME);
        if self.name_in_place(&real).1.split('/').any(is_private) {
            return Err(Diagnostic::error("private-file", format!("`{reference}` is hidden, or is the configuration"))
                .hint("such files are never published: link to a copy with another name"));
        }
        self.unless_ignored(Located { written, real }, reference)
    }

    /// Like [`Folder::resolve`], for a part of an XML document.
    pub(crate) fn xml_part(&self, from: &Path, reference: &str) -> Result<PathBuf> {
        Ok(self.unless_ignored(self.locate(from, reference)?, reference)?.real)
    }

    fn unless_ignored(&self, Located { written, real }: Located, reference: &str) -> Result<Located> {
        self.depend_on_rules(&written);
        self.depend_on_rules(&real);
        if self.is_ignored(&written, false) || self.is_ignored(&real, false) {
            let message = format!("git ignores `{reference}`, so it is not published");
            let hint = "if it is meant to be public, list it or its folder under the source's `allow`";
            return Err(Diagnostic::error("private-file", message).hint(hint));
        }
        Ok(Located { written, real })
    }

    /// The number of the first allowed place that holds `path`, and the path from there.
    fn name_in_place(&self, path: &Path) -> (usize, String) {
        let place = self.places().iter().position(|place| path.starts_with(place)).unwrap_or_default();
        let inside = path.strip_prefix(&self.places()[place]).ok().filter(|rest| !rest.as_os_str().is_empty());
        (place, slash_path::from_path(inside.unwrap_or(Path::new(path.file_name().unwrap_or_default()))))
    }
}
