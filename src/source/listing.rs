//! The list of a source's files, and of what it leaves out.

use std::io::ErrorKind;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::folder::outside;
use super::ignored::is_hidden;
use super::{Folder, SourceFile, Stamp};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::output::Product;

/// The extensions of code that Doxygen reads, and no reader here.
pub(crate) const OTHER_LANGUAGES: &[&str] = &[
    "cs", "d", "ddl", "f", "f03", "f08", "f18", "f90", "f95", "for", "idl", "java", "js", "m", "mm", "odl", "php",
    "php4", "php5", "phtml", "py", "pyw", "tcl", "vhd", "vhdl",
];

/// What a source's folder holds. Paths are relative to it, and each list is sorted.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) files: Vec<SourceFile>,
    /// The files that were not wanted.
    pub(crate) others: Vec<String>,
    /// The folders and wanted files that `only` or `exclude` leaves out.
    pub(crate) excluded: Vec<String>,
    /// The folders and wanted files that git ignores.
    pub(crate) ignored: Vec<String>,
    /// The folders and wanted files that could not be opened.
    pub(crate) unreadable: Vec<String>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whether one has been met. Until then, no path needs to be resolved.
    has_symlinks: bool,
}

impl Folder {
    /// Lists the files whose extension (in lower case) is `wanted`. A single-file source gives its file.
    ///
    /// Hidden files, build products and symlinks that leave the allowed places are left out.
    pub(crate) fn list(&self, wanted: impl Fn(&str) -> bool) -> Listing {
        let mut listing = Listing::default();
        if let Some(file) = &self.single_file {
            listing.files.push(file.clone());
            return listing;
        }
        let is_wanted = |path: &Path| wanted(&path.extension().unwrap_or_default().to_string_lossy().to_lowercase());
        if self.roots.is_empty() {
            self.walk(self.root(), &is_wanted, &mut listing);
        }
        for root in &self.roots {
            self.list_root(root, &is_wanted, &mut listing);
        }
        listing.files.sort_unstable_by(|a, b| a.relative.cmp(&b.relative));
        listing.files.dedup_by(|a, b| a.relative == b.relative);
        for list in [&mut listing.others, &mut listing.excluded, &mut listing.ignored, &mut listing.unreadable] {
            list.sort_unstable();
            list.dedup();
        }
        listing.diagnostics.sort();
        listing.diagnostics.dedup();
        listing
    }

    /// The file at `relative`, which the listing has among its `others`.
    pub(crate) fn file(&self, relative: &str) -> SourceFile {
        self.file_at(&self.root().join(relative))
    }

    fn file_at(&self, path: &Path) -> SourceFile {
        SourceFile { relative: self.relative(path), path: path.into(), stamp: Stamp::of(path).unwrap_or_default() }
    }

    /// To name a file is to ask for it, so no glob and no rule of git's leaves it out.
    fn list_root(&self, root: &Path, is_wanted: &impl Fn(&Path) -> bool, listing: &mut Listing) {
        let name = self.relative(root);
        match dunce::canonicalize(root) {
            Ok(real) if !self.reaches(&real) => listing.diagnostics.push(outside(&name).into_warning()),
            Ok(real) if real.is_dir() => {
                listing.has_symlinks |= real != root;
                self.walk(root, is_wanted, listing);
            }
            Ok(real) if !real.is_file() => {}
            Ok(_) if is_wanted(root) => listing.files.push(self.file_at(root)),
            Ok(_) => listing.others.push(name),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let message = format!("the root `{name}` doesn't exist in {}", self.root().display());
                let hint = "correct the source's `roots`, or generate the file first";
                listing.diagnostics.push(Diagnostic::warning("missing-input", message).hint(hint));
            }
            Err(error) => {
                listing.unreadable.push(name);
                listing.diagnostics.push(Diagnostic::io("read", root, &error));
            }
        }
    }

    fn walk(&self, top: &Path, is_wanted: &impl Fn(&Path) -> bool, listing: &mut Listing) {
        let depth = if self.is_recursive { usize::MAX } else { 1 };
        let mut walk = WalkDir::new(top).min_depth(1).max_depth(depth).follow_links(self.follows_symlinks).into_iter();
        while let Some(entry) = walk.next() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() && !self.is_recursive => {}
                Ok(entry) if entry.file_type().is_dir() => {
                    if is_build_product(&entry) || !self.admits(&entry, listing) {
                        walk.skip_current_dir();
                    }
                }
                Ok(entry) if !entry.file_type().is_file() => {}
                Ok(entry) if is_wanted(entry.path()) => {
                    if self.admits(&entry, listing) {
                        listing.files.push(self.file_at(entry.path()));
                    }
                }
                Ok(entry) => {
                    if self.admits(&entry, &mut Listing { has_symlinks: listing.has_symlinks, ..Listing::default() }) {
                        listing.others.push(self.relative(entry.path()));
                    }
                }
                Err(error) => {
                    let Some((cause, path)) = error.io_error().zip(error.path()) else { continue };
                    let is_folder = path.is_dir();
                    let is_left_out = is_hidden(path) || !self.is_chosen(path) || self.is_ignored(path, is_folder);
                    if path == top || !is_left_out && (is_folder || is_wanted(path)) {
                        listing.unreadable.push(self.relative(path));
                        listing.diagnostics.push(Diagnostic::io("read", path, cause));
                    }
                }
            }
        }
    }

    /// Whether the entry belongs to the source. If not, `listing` is told why.
    fn admits(&self, entry: &DirEntry, listing: &mut Listing) -> bool {
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        listing.has_symlinks |= entry.path_is_symlink();
        // Whatever is left out under its own name is so under any other.
        let target =
            listing.has_symlinks.then(|| dunce::canonicalize(path).unwrap_or_default()).filter(|it| it != path);
        let is_excluded = |real: &Path| real.starts_with(self.root()) && self.is_excluded(&self.relative(real));
        let is_ignored = |path: &Path| self.is_ignored(path, is_folder);
        if is_hidden(path) {
            return false;
        } else if !self.is_chosen(path) || target.as_deref().is_some_and(is_excluded) {
            listing.excluded.push(self.relative(path));
        } else if is_ignored(path) || target.as_deref().is_some_and(is_ignored) {
            listing.ignored.push(self.relative(path));
        } else if target.is_some_and(|target| !self.reaches(&target) || self.is_hidden_in_project(&target)) {
            listing.diagnostics.push(outside(&self.relative(path)).at(Position::file(path)).into_warning());
        } else {
            return true;
        }
        false
    }

    /// Whether `real` is in reach only as a part of a manual's project, and is hidden there.
    fn is_hidden_in_project(&self, real: &Path) -> bool {
        let inside = self.project.as_ref().and_then(|project| real.strip_prefix(project).ok());
        inside.is_some_and(|inside| inside.ancestors().any(is_hidden)) && !self.is_open(real)
    }

    /// Whether `only` and `exclude` leave `path` in.
    pub(crate) fn is_chosen(&self, path: &Path) -> bool {
        let relative = self.relative(path);
        let is_named = || self.only.matches(&relative) || (self.only.may_match_in(&relative) && path.is_dir());
        !self.is_excluded(&relative) && (self.only.is_empty() || is_named())
    }
}

pub(super) fn is_build_product(folder: &DirEntry) -> bool {
    let markers = [Product::Site.ledger_name(), Product::Docset.ledger_name(), "CACHEDIR.TAG"];
    folder.file_name() == "node_modules" || markers.iter().any(|marker| folder.path().join(marker).exists())
}
