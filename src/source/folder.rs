//! A source's folder: the list of its files, and the fence around it.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use percent_encoding::percent_decode_str;
use walkdir::{DirEntry, WalkDir};

use super::{Globs, Stamp, builtin, git, read_text};
use crate::config::SourceConfig;
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::model::Attachment;

/// The file that marks a folder as refsite's output, which is never read as a source.
pub(crate) const OUTPUT_MARKER: &str = ".refsite-files";

/// One file of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceFile {
    pub(crate) path: Arc<Path>,
    /// From the source's folder, with `/` between folders.
    pub(crate) relative: String,
    pub(crate) stamp: Stamp,
}

impl SourceFile {
    /// In lower case, without the dot.
    pub(crate) fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// `dir/stem`: the name of the page that is read from this file.
    pub(crate) fn stem(&self) -> &str {
        let has_extension = self.path.extension().is_some();
        self.relative.rsplit_once('.').filter(|_| has_extension).map_or(&self.relative, |(stem, _)| stem)
    }

    pub(crate) fn read(&self) -> Result<String> {
        read_text(&self.path)
    }
}

/// Where a source is on this machine.
#[derive(Debug)]
pub(crate) struct Folder {
    /// Absolute, with symlinks resolved. For a source that is one file, the folder that holds it.
    root: PathBuf,
    single_file: Option<SourceFile>,
    include: Vec<PathBuf>,
    /// The root, and the other places that documents may reach.
    allowed: Vec<PathBuf>,
    only: Globs,
    excluded: Globs,
    referenced: Mutex<BTreeMap<PathBuf, Option<Stamp>>>,
}

impl Folder {
    pub(crate) fn open(source: &SourceConfig) -> Result<Self> {
        let base = match source.builtin {
            Some(set) => builtin::unpack(set)?,
            None if source.git.is_some() => git::checkout(source)?,
            None => PathBuf::new(),
        };
        let given = base.join(&source.path);
        let unreadable = |error| Diagnostic::io("read", &given, &error);
        let path = dunce::canonicalize(&given).map_err(unreadable)?;
        if source.git.is_some() && !dunce::canonicalize(&base).is_ok_and(|base| path.starts_with(base)) {
            return Err(outside(&source.path.to_string_lossy()).hint("`path` must stay inside the repository"));
        }
        let metadata = path.metadata().map_err(unreadable)?;
        let single_file = metadata.is_file().then(|| SourceFile {
            relative: given.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            path: path.as_path().into(),
            stamp: Stamp::from(&metadata),
        });
        let root = if single_file.is_some() { path.parent().unwrap_or(&path).to_owned() } else { path };
        let real = |places: &[PathBuf]| -> Vec<_> {
            places.iter().filter_map(|place| dunce::canonicalize(base.join(place)).ok()).collect()
        };
        let include = real(&source.include);
        let globs = |globs| Globs::new(globs).map_err(|error| Diagnostic::usage("config", error.to_string()));
        Ok(Self {
            allowed: [vec![root.clone()], real(&source.allow), include.clone()].concat(),
            only: globs(&source.only)?,
            excluded: globs(&source.exclude)?,
            referenced: Mutex::default(),
            root,
            single_file,
            include,
        })
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// Whether the source's `path` names one file.
    pub(crate) fn is_single_file(&self) -> bool {
        self.single_file.is_some()
    }

    /// The source's `include` folders that exist.
    pub(crate) fn include_folders(&self) -> &[PathBuf] {
        &self.include
    }

    /// The files whose extension (in lower case) is `wanted`, sorted. A single-file source gives its file.
    ///
    /// Hidden and excluded files, build products and symlinks that leave the allowed places are left out.
    pub(crate) fn list(&self, wanted: impl Fn(&str) -> bool) -> (Vec<SourceFile>, Vec<Diagnostic>) {
        if let Some(file) = &self.single_file {
            return (vec![file.clone()], Vec::new());
        }
        let (mut files, mut diagnostics) = (Vec::new(), Vec::new());
        let is_wanted = |path: &Path| wanted(&path.extension().unwrap_or_default().to_string_lossy().to_lowercase());
        let mut walk = WalkDir::new(&self.root).min_depth(1).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let cause = error.io_error().zip(error.path());
                    let cause = cause.filter(|(_, path)| self.admits(path) && (path.is_dir() || is_wanted(path)));
                    diagnostics.extend(cause.map(|(cause, path)| Diagnostic::io("read", path, cause)));
                    continue;
                }
            };
            let (path, kind) = (entry.path(), entry.file_type());
            let mut keep = if kind.is_dir() { !is_build_product(&entry) } else { kind.is_file() && is_wanted(path) };
            keep = keep && self.admits(path);
            if keep && entry.path_is_symlink() && !dunce::canonicalize(path).is_ok_and(|real| self.reaches(&real)) {
                diagnostics.push(outside(&self.relative(path)).at(Position::file(path)).into_warning());
                keep = false;
            }
            if kind.is_dir() && !keep {
                walk.skip_current_dir();
            } else if kind.is_file() && keep {
                let stamp = Stamp::of(path).unwrap_or_default();
                files.push(SourceFile { relative: self.relative(path), path: path.into(), stamp });
            }
        }
        files.sort_unstable_by(|a, b| a.relative.cmp(&b.relative));
        (files, diagnostics)
    }

    /// The existing file that `reference` names in a document at `from`, if the source may reach it.
    ///
    /// The file becomes a dependency of the build, even when it is missing. The error has no position.
    pub(crate) fn resolve(&self, from: &Path, reference: &str) -> Result<PathBuf> {
        let reference = reference.strip_prefix("file://").unwrap_or(reference);
        if reference.contains("://") || reference.starts_with("//") || reference.starts_with(r"\\") {
            return Err(Diagnostic::error("network-reference", format!("`{reference}` is on the network"))
                .hint("refsite never fetches it: save a copy in the source's folder, and refer to that"));
        }
        let folder = from.parent().unwrap_or(&self.root);
        let literal = folder.join(reference.replace('\\', "/"));
        let decoded = || folder.join(&*percent_decode_str(reference).decode_utf8_lossy());
        let path = if reference.contains('%') && !literal.exists() { decoded() } else { literal };
        let real = dunce::canonicalize(&path);
        // Judged before existence, so that a document can't learn what is outside.
        if !self.reaches(real.as_ref().unwrap_or(&normalised(&path))) {
            return Err(outside(reference));
        }
        let real = real.ok().filter(|real| real.is_file());
        let mut referenced = self.referenced.lock().unwrap_or_else(PoisonError::into_inner);
        referenced.entry(real.clone().unwrap_or(path)).or_insert_with_key(|path| Stamp::of(path));
        real.ok_or_else(|| {
            Diagnostic::error("missing-file", format!("there is no file `{reference}`"))
                .hint("the path is relative to the file that holds it")
        })
    }

    /// Like [`Folder::resolve`], for an image or download that is to be copied into the site.
    pub(crate) fn attachment(&self, from: &Path, reference: &str) -> Result<Attachment> {
        let path = self.resolve(from, reference)?;
        let place = self.allowed.iter().position(|place| path.starts_with(place)).unwrap_or_default();
        let inside = path.strip_prefix(&self.allowed[place]).ok().filter(|rest| !rest.as_os_str().is_empty());
        let name = slashed(inside.unwrap_or(Path::new(path.file_name().unwrap_or_default())));
        if name.split('/').any(|part| part.starts_with('.') || part.eq_ignore_ascii_case(crate::config::FILE_NAME)) {
            return Err(Diagnostic::error("private-file", format!("`{reference}` is hidden, or is the configuration"))
                .hint("such files are never published: link to a copy with another name"));
        }
        Ok(Attachment { name: if place == 0 { name } else { format!("files-{place}/{name}") }, path })
    }

    /// Every file that [`Folder::resolve`] was asked for, as it was then.
    pub(crate) fn referenced(&self) -> BTreeMap<PathBuf, Option<Stamp>> {
        self.referenced.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// `path` from the source's folder, with `/` between folders. Just the file's name if it is elsewhere.
    pub(crate) fn relative(&self, path: &Path) -> String {
        slashed(path.strip_prefix(&self.root).unwrap_or(Path::new(path.file_name().unwrap_or_default())))
    }

    fn admits(&self, path: &Path) -> bool {
        let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if hidden || (self.only.is_empty() && self.excluded.is_empty()) {
            return !hidden;
        }
        let relative = self.relative(path);
        let is_chosen = || self.only.matches(&relative) || (self.only.may_match_in(&relative) && path.is_dir());
        !self.excluded.matches(&relative) && (self.only.is_empty() || is_chosen())
    }

    fn reaches(&self, real: &Path) -> bool {
        self.allowed.iter().any(|place| real.starts_with(place))
    }
}

fn is_build_product(folder: &DirEntry) -> bool {
    folder.file_name() == "node_modules"
        || [OUTPUT_MARKER, "CACHEDIR.TAG"].iter().any(|marker| folder.path().join(marker).exists())
}

fn outside(reference: &str) -> Diagnostic {
    Diagnostic::error("outside-source", format!("`{reference}` leads outside the source's folder"))
        .hint("if that is meant, list the place under `allow` for this source in site.toml")
}

fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// `path` with each `..` applied, for a file that doesn't exist.
fn normalised(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            result.pop();
        } else {
            result.push(part);
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::write_files;

    fn open(path: PathBuf, edit: impl FnOnce(&mut SourceConfig)) -> Folder {
        let mut source = SourceConfig { path, ..SourceConfig::default() };
        edit(&mut source);
        Folder::open(&source).unwrap()
    }

    fn names(folder: &Folder) -> Vec<String> {
        folder.list(|extension| extension == "md").0.into_iter().map(|file| file.relative).collect()
    }

    #[test]
    fn hidden_excluded_and_built_files_are_not_listed() {
        let files = ["A.MD", "b/c.md", "b/old/d.md", ".git/e.md", "out/f.md", "out/.refsite-files", "g.png"];
        let temp = write_files(&files.map(|name| (name, "")));
        let folder = open(temp.path().into(), |source| source.exclude = vec!["old".into()]);
        assert_eq!(names(&folder), ["A.MD", "b/c.md"]);
    }

    #[test]
    fn only_the_chosen_files_and_folders_are_listed() {
        let temp = write_files(&["a.md", "b/a.md", "b/c/d.md", "b/c/old.md", "e/f.md"].map(|name| (name, "")));
        let chosen = |globs: &[&str]| {
            names(&open(temp.path().into(), |source| {
                source.only = globs.iter().map(|&glob| glob.to_owned()).collect();
                source.exclude = vec!["old.md".into()];
            }))
        };
        assert_eq!(chosen(&["./a.md", "b/c"]), ["a.md", "b/c/d.md"]);
        assert_eq!(chosen(&["a.*"]), ["a.md", "b/a.md"]);
    }

    #[test]
    fn a_reference_leaves_the_folder_only_where_that_is_allowed() {
        let temp = write_files(&[("docs/a.md", ""), ("shared/b.png", "")]);
        let fenced = open(temp.path().join("docs"), |_| {});
        let from = fenced.root().join("a.md");
        for reference in ["../shared/b.png", "%2e%2e/shared/b.png", "../shared/missing.png"] {
            assert_eq!(fenced.resolve(&from, reference).unwrap_err().code, "outside-source", "{reference}");
        }
        assert_eq!(fenced.resolve(&from, "https://example.org/b.png").unwrap_err().code, "network-reference");

        let open = open(temp.path().join("docs"), |source| source.allow = vec![temp.path().join("shared")]);
        assert_eq!(open.attachment(&from, "../shared/b.png").unwrap().name, "files-1/b.png");
    }

    #[cfg(unix)]
    #[test]
    fn a_symlink_out_of_the_folder_is_reported_and_not_followed() {
        let temp = write_files(&[("docs/a.md", ""), ("private/b.md", "")]);
        std::os::unix::fs::symlink(temp.path().join("private"), temp.path().join("docs/link")).unwrap();
        let folder = open(temp.path().join("docs"), |_| {});
        assert_eq!(names(&folder), ["a.md"]);
        assert_eq!(folder.list(|_| true).1[0].code, "outside-source");
        assert_eq!(folder.resolve(&folder.root().join("a.md"), "link/b.md").unwrap_err().code, "outside-source");
    }
}
