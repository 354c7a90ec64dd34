//! A source's folder, and the fence around it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use encoding_rs::Encoding;
use percent_encoding::percent_decode_str;
use rustc_hash::FxHashSet;

use super::by_name::SearchedPlaces;
use super::{Globs, Ignored, Rules, Stamp, builtin, decode, git};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locks::locked;
use crate::base::slash_path;
use crate::model::SourceConfig;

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
}

/// Where a source is on this machine.
#[derive(Debug)]
pub(crate) struct Folder {
    /// Absolute, with symlinks resolved. For a source that is one file, the folder that holds it.
    root: PathBuf,
    pub(super) single_file: Option<SourceFile>,
    /// The source's `roots` as they are written, from the root. With none, all of it is read.
    pub(super) roots: Vec<PathBuf>,
    pub(super) is_recursive: bool,
    pub(super) follows_symlinks: bool,
    /// The places from which more than pictures is published. Where there are `roots`, the root is none of them.
    pub(super) open: Vec<PathBuf>,
    include: Vec<PathBuf>,
    pub(super) examples: SearchedPlaces,
    pub(super) images: SearchedPlaces,
    /// The root, and the other places that documents may reach.
    allowed: Vec<PathBuf>,
    /// For the root and each of `roots`, and then for the rest of `allowed`. Empty where git's rules don't apply.
    ignored: Vec<(PathBuf, Ignored)>,
    pub(super) only: Globs,
    excluded: Globs,
    unpublished: Rules,
    /// The place whose files pages may include, though it is not `open`.
    pub(super) project: Option<PathBuf>,
    /// As in its [`crate::model::Manual`].
    pub(crate) has_directory_urls: bool,
    encoding: &'static Encoding,
    findings: Mutex<Findings>,
}

/// What reading a source has met on the way.
#[derive(Debug, Default)]
struct Findings {
    referenced: BTreeMap<PathBuf, Option<Stamp>>,
    /// The folders whose files were checked against git's rules.
    checked_folders: BTreeSet<PathBuf>,
    encoding_warnings: BTreeSet<Diagnostic>,
    /// Each file that includes another, with that other.
    inclusions: FxHashSet<(PathBuf, PathBuf)>,
}

/// A file that a document names.
pub(super) struct Located {
    pub(super) written: PathBuf,
    /// With its symlinks resolved.
    pub(super) real: PathBuf,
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
            stamp: Stamp::of(&path).unwrap_or_default(),
        });
        let root = if single_file.is_some() { path.parent().unwrap_or(&path).to_owned() } else { path };
        let real = |places: &[PathBuf]| -> Vec<_> {
            places.iter().filter_map(|place| dunce::canonicalize(base.join(place)).ok()).collect()
        };
        let include = real(&source.include);
        let globs = |globs| Globs::new(globs).map_err(|error| Diagnostic::usage("config", error.to_string()));
        let (examples, images) = (real(&source.examples), real(&source.images));
        let quoted = [real(&source.allow), include.clone(), examples.clone()].concat();
        let others = [&quoted[..], &images, source.manual.project.as_slice()].concat();
        let roots: Vec<_> = source.roots.iter().map(|own| normalised(&root.join(own))).collect();
        let named = [&root].into_iter().chain(&roots).chain(&others);
        // All that comes from a repository was committed.
        let obeys_git = source.gitignore != Some(false) && source.git.is_none() && source.builtin.is_none();
        Ok(Self {
            ignored: named.filter(|_| obeys_git).map(|place| (place.clone(), Ignored::within(place))).collect(),
            allowed: [vec![root.clone()], others].concat(),
            open: if roots.is_empty() {
                [&quoted[..], std::slice::from_ref(&root)].concat()
            } else {
                [quoted, roots.clone()].concat()
            },
            roots,
            is_recursive: source.recursive != Some(false),
            follows_symlinks: source.symlinks != Some(false),
            examples: SearchedPlaces::new(examples),
            images: SearchedPlaces::new(images),
            only: globs(&source.only)?,
            excluded: globs(&source.exclude)?,
            unpublished: Rules::new(&source.manual.unpublished).map_err(|cause| Diagnostic::usage("config", cause))?,
            project: source.manual.project.clone(),
            has_directory_urls: source.manual.has_directory_urls,
            encoding: source.encoding(),
            findings: Mutex::default(),
            root,
            single_file,
            include,
        })
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// The file or folder that the source's `path` names.
    pub(crate) fn path(&self) -> &Path {
        self.single_file.as_ref().map_or(self.root(), |file| &file.path)
    }

    /// Whether the source's `path` names one file.
    pub(crate) fn is_single_file(&self) -> bool {
        self.single_file.is_some()
    }

    /// Whether `path` is itself one of the source's `roots`.
    pub(crate) fn names(&self, path: &Path) -> bool {
        self.roots.iter().any(|root| root == path)
    }

    /// The source's `include` folders that exist.
    pub(crate) fn include_folders(&self) -> &[PathBuf] {
        &self.include
    }

    /// The root, and the other places that documents may reach.
    pub(crate) fn places(&self) -> &[PathBuf] {
        &self.allowed
    }

    /// Reads one of the source's files. Bytes that don't fit its encoding are noted for [`Folder::encoding_warnings`].
    pub(crate) fn read(&self, path: &Path) -> Result<String> {
        self.read_as(path, "")
    }

    /// Like [`Folder::read`], in the encoding that a document names for the file. An empty `label` names none.
    pub(crate) fn read_as(&self, path: &Path, label: &str) -> Result<String> {
        let named =
            if label.is_empty() { Some(self.encoding) } else { Encoding::for_label_no_replacement(label.as_bytes()) };
        let encoding = named.ok_or_else(|| {
            Diagnostic::warning("bad-encoding", format!("`{label}` is not an encoding that refsite knows"))
                .hint("use a name such as \"UTF-8\", \"ISO-8859-1\" or \"Shift_JIS\"")
        })?;
        let (text, mut warning) = decode::read(path, encoding)?;
        if !label.is_empty() {
            warning = warning.map(|warning| warning.hint("correct the `encoding` where the file is included"));
        }
        self.findings().encoding_warnings.extend(warning);
        Ok(text)
    }

    /// The start of a file, enough to tell its format. Empty if it can't be read.
    pub(crate) fn head(&self, path: &Path) -> String {
        decode::read_head_in(path, self.encoding)
    }

    /// A warning for each file that [`Folder::read`] has garbled.
    pub(crate) fn encoding_warnings(&self) -> Vec<Diagnostic> {
        self.findings().encoding_warnings.iter().cloned().collect()
    }

    /// The existing file that `reference` names in a document at `from`, if the source may reach it.
    ///
    /// The file becomes a dependency of the build, even when it is missing. The error has no position.
    pub(crate) fn resolve(&self, from: &Path, reference: &str) -> Result<PathBuf> {
        Ok(self.locate(from, reference)?.real)
    }

    pub(super) fn locate(&self, from: &Path, reference: &str) -> Result<Located> {
        let reference = reference.strip_prefix("file://").unwrap_or(reference);
        if reference.contains("://") || reference.starts_with("//") || reference.starts_with(r"\\") {
            return Err(Diagnostic::error("network-reference", format!("`{reference}` is on the network"))
                .hint("refsite never fetches it: save a copy in the source's folder, and refer to that"));
        }
        let folder = from.parent().unwrap_or(&self.root);
        let literal = folder.join(reference.replace('\\', "/"));
        let decoded = || folder.join(&*percent_decode_str(reference).decode_utf8_lossy());
        let path = if reference.contains('%') && !literal.exists() { decoded() } else { literal };
        let (written, real) = (normalised(&path), dunce::canonicalize(&path).ok());
        // By the path as it is written too, or a symlink on the way could be swapped unnoticed.
        if self.reaches(&written) && real.as_ref() != Some(&written) {
            self.depend_on(&path);
        }
        // Judged before existence, so that a document can't learn what is outside.
        if !self.reaches(real.as_ref().unwrap_or(&written)) {
            return Err(outside(reference));
        }
        if let Some(real) = &real {
            self.depend_on(real);
        }
        real.filter(|real| real.is_file()).map(|real| Located { written, real }).ok_or_else(|| {
            Diagnostic::error("missing-file", format!("there is no file `{reference}`"))
                .hint("the path is relative to the file that holds it")
        })
    }

    /// The rules of the innermost allowed place that holds `path`.
    fn rules_for(&self, path: &Path) -> Option<&Ignored> {
        innermost_rules(&self.ignored, path)
    }

    /// Whether `exclude` or a manual's rules leave out the file or folder at `relative`.
    pub(super) fn is_excluded(&self, relative: &str) -> bool {
        // A later rule may take back a file in a folder, so that must be entered.
        self.excluded.matches(relative) || self.unpublished.have(relative) && !self.root.join(relative).is_dir()
    }

    pub(super) fn is_ignored(&self, path: &Path, is_folder: bool) -> bool {
        // `allow` lets pages use the files in an ignored folder, and doesn't make pages of them.
        let of_pages = &self.ignored[..self.ignored.len().min(self.roots.len() + 1)];
        let is_listed = is_folder && path.starts_with(&self.root);
        let rules = innermost_rules(if is_listed { of_pages } else { &self.ignored }, path);
        rules.is_some_and(|rules| rules.has(path, is_folder))
    }

    /// Whether there is a file at `path`. The build then depends on that.
    pub(crate) fn has_file(&self, path: &Path) -> bool {
        self.depend_on(path);
        path.is_file()
    }

    pub(super) fn depend_on(&self, path: &Path) {
        self.findings().referenced.entry(path.to_owned()).or_insert_with_key(|path| Stamp::of(path));
    }

    pub(super) fn depend_on_rules(&self, file: &Path) {
        let Some((rules, folder)) = self.rules_for(file).zip(file.parent()) else { return };
        let is_new = self.findings().checked_folders.insert(folder.to_owned());
        if is_new {
            for file in rules.rule_files(folder) {
                self.depend_on(&file);
            }
        }
    }

    /// Every file that was looked for beside the listed ones, as it was then.
    pub(crate) fn referenced(&self) -> BTreeMap<PathBuf, Option<Stamp>> {
        self.findings().referenced.clone()
    }

    /// Notes that the document at `from` shows the text of `part`.
    pub(crate) fn note_inclusion(&self, from: &Path, part: &Path) {
        self.findings().inclusions.insert((from.to_owned(), part.to_owned()));
    }

    /// Each file that was read and includes another, with that other.
    pub(crate) fn inclusions(&self) -> FxHashSet<(PathBuf, PathBuf)> {
        self.findings().inclusions.clone()
    }

    fn findings(&self) -> MutexGuard<'_, Findings> {
        locked(&self.findings)
    }

    /// `path` from the source's folder, with `/` between folders. Just the file's name if it is elsewhere.
    pub(crate) fn relative(&self, path: &Path) -> String {
        slash_path::from_path(path.strip_prefix(&self.root).unwrap_or(Path::new(path.file_name().unwrap_or_default())))
    }

    pub(super) fn reaches(&self, real: &Path) -> bool {
        self.allowed.iter().any(|place| real.starts_with(place))
    }
}

fn innermost_rules<'a>(places: &'a [(PathBuf, Ignored)], path: &Path) -> Option<&'a Ignored> {
    let around = places.iter().filter(|(place, _)| path.starts_with(place));
    around.max_by_key(|(place, _)| place.as_os_str().len()).map(|(_, rules)| rules)
}

pub(super) fn outside(reference: &str) -> Diagnostic {
    Diagnostic::error("outside-source", format!("`{reference}` leads outside the source's folder"))
        .hint("if that is meant, list the place under `allow` for this source in site.toml")
}

/// `path` with each `..` applied, for a file that doesn't exist.
pub(crate) fn normalised(path: &Path) -> PathBuf {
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
