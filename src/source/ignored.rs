//! Which files git ignores.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use ignore::{IncrementalIgnore, WalkBuilder};

use crate::base::locks::locked;

const RULES: &str = ".gitignore";
/// A name that only a rule for everything matches.
const ANY_NAME: &str = "refsite-any-name";

/// The rules that hold inside a place that site.toml names.
///
/// To name a place is to ask for it, so the rules that would hide all of it, as `build/` or `gen/**` do, don't count.
#[derive(Debug, Default)]
pub(crate) struct Ignored {
    /// The folder that the matcher's paths start from.
    top: PathBuf,
    matcher: Option<Mutex<IncrementalIgnore>>,
}

impl Ignored {
    /// `place` is absolute, with symlinks resolved.
    pub(crate) fn within(place: &Path) -> Self {
        if !place.is_dir() {
            return Self::default();
        }
        let repository = place.ancestors().find(|folder| folder.join(".git").exists());
        // An unpacked archive or a container's copy has the rules without the repository.
        let outermost = || place.ancestors().filter(|folder| folder.join(RULES).is_file()).last();
        let whole = Self::below(repository.or_else(outermost).unwrap_or(place), repository.is_some());
        if repository == Some(place) || !whole.hides_all_of(place) {
            return whole;
        }
        let own = Self::below(place, false);
        if own.hides_all_of(place) { Self::default() } else { own }
    }

    fn below(top: &Path, is_repository: bool) -> Self {
        let mut builder = WalkBuilder::new(top);
        builder.standard_filters(false).current_dir(top).git_ignore(true);
        builder.require_git(is_repository).git_exclude(is_repository).git_global(is_repository);
        Self { top: top.to_owned(), matcher: builder.build_matchers().pop().map(Mutex::new) }
    }

    fn hides_all_of(&self, folder: &Path) -> bool {
        let mut visible = fs::read_dir(folder).into_iter().flatten().flatten().filter(|it| !is_hidden(&it.path()));
        self.has(&folder.join(ANY_NAME), false) && visible.all(|entry| self.has(&entry.path(), entry.path().is_dir()))
    }

    pub(crate) fn has(&self, path: &Path, is_folder: bool) -> bool {
        let (Some(matcher), Ok(relative)) = (&self.matcher, path.strip_prefix(&self.top)) else { return false };
        locked(matcher).matched(relative, is_folder).is_ignore()
    }

    /// The files, present or not, whose rules decide about the files in `folder`.
    pub(super) fn rule_files(&self, folder: &Path) -> Vec<PathBuf> {
        if self.matcher.is_none() {
            return Vec::new();
        }
        let folders = folder.ancestors().take_while(|folder| folder.starts_with(&self.top));
        let shared =
            [self.top.join(".git/info/exclude")].into_iter().chain(ignore::gitignore::gitconfig_excludes_path());
        folders.map(|folder| folder.join(RULES)).chain(shared).collect()
    }
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
