//! The project that a Doxyfile, a mkdocs.yml or a book.toml belongs to, and the folders that its paths may start from.

use std::path::{Path, PathBuf};

use crate::source::{is_hidden, read_head};

/// How far above a Doxyfile the top of a project without a repository is looked for.
const MAX_LEVELS: usize = 3;

/// The folders around one such file. All are absolute, with symlinks resolved.
pub(super) struct Surroundings {
    /// The repository, or what seems to be the top of an unpacked archive. The Doxyfile may name all inside it.
    pub(super) project: PathBuf,
    /// The Doxyfile's folder, and those above it up to the project's.
    pub(super) folders: Vec<PathBuf>,
}

impl Surroundings {
    pub(super) fn of(folder: &Path) -> Self {
        let is_for_documents = |folder: &&Path| {
            let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let starts = ["doc", "dox", "apidoc"].iter().any(|start| name.starts_with(start));
            starts && !name.starts_with("dock") && !is_project_top(folder)
        };
        let outside_documents = folder.ancestors().find(|it| !is_for_documents(it)).filter(|it| !is_too_wide(it));
        let current = dunce::canonicalize(".").ok().filter(|it| folder.starts_with(it) && !is_too_wide(it));
        let project = project_around(folder).or_else(|| {
            let guesses = [current.as_deref(), outside_documents].into_iter().flatten();
            guesses.min_by_key(|guess| guess.as_os_str().len())
        });
        let project = project.unwrap_or(folder).to_owned();
        let folders = folder.ancestors().take_while(|it| it.starts_with(&project)).map(Path::to_owned).collect();
        Self { project, folders }
    }

    /// Where Doxygen may have been started, the likeliest first. The last stands for any build folder.
    pub(super) fn working_folders(&self) -> Vec<PathBuf> {
        self.folders.iter().cloned().chain([self.project.join("build")]).collect()
    }

    /// What a variable such as `@srcdir@` may stand for, the likeliest first.
    pub(super) fn current_source_folders(&self) -> Vec<PathBuf> {
        let builds = |folder: &Path| {
            ["CMakeLists.txt", "Makefile.am", "Makefile.in", "meson.build"].iter().any(|it| folder.join(it).exists())
        };
        let mut folders = self.folders.clone();
        folders.sort_by_key(|folder| !builds(folder));
        folders
    }

    /// What a variable such as `@top_srcdir@` may stand for, the likeliest first.
    pub(super) fn top_source_folders(&self) -> Vec<PathBuf> {
        let nearest_top = self.folders.iter().find(|folder| is_project_top(folder));
        nearest_top.into_iter().chain(self.folders.iter().rev()).cloned().collect()
    }
}

/// The repository that holds `path`, or else the nearest folder that is marked as a project's top.
pub(super) fn project_around(path: &Path) -> Option<&Path> {
    let folders = || path.ancestors().take_while(|folder| !is_too_wide(folder));
    let is_repository = |folder: &&Path| [".git", ".hg", ".svn"].iter().any(|name| folder.join(name).exists());
    let is_for_documents = |folder: &Path| ["doc", "docs", "doxygen"].iter().any(|name| folder.ends_with(name));
    let marked = || folders().take(MAX_LEVELS + 1).find(|folder| is_project_top(folder) && !is_for_documents(folder));
    folders().find(is_repository).or_else(marked)
}

/// Whether `folder` has a licence, or the top file of a build.
pub(crate) fn is_project_top(folder: &Path) -> bool {
    const MARKS: [&str; 7] =
        ["LICENSE", "LICENSE.txt", "LICENSE.md", "license.txt", "LICENCE", "COPYING", "configure.ac"];
    let starts_project = |name: &&str| {
        let file = folder.join(name);
        file.is_file() && read_head(&file).to_lowercase().lines().any(|line| line.trim_start().starts_with("project("))
    };
    MARKS.iter().any(|name| folder.join(name).is_file()) || ["CMakeLists.txt", "meson.build"].iter().any(starts_project)
}

/// Whether `folder` is the top of a drive, or holds the user's home.
pub(super) fn is_too_wide(folder: &Path) -> bool {
    let home = dirs::home_dir().and_then(|home| dunce::canonicalize(home).ok());
    folder.parent().is_none() || home.is_some_and(|home| home.starts_with(folder))
}

/// Whether the way from `from` to `path` leads through something hidden, such as `.git` or `.ssh`.
pub(super) fn is_hidden_from(from: &Path, path: &Path) -> bool {
    path.ancestors().take_while(|part| !from.starts_with(part)).any(is_hidden)
}

/// The innermost folder that holds all of `folders`.
pub(super) fn common_folder<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Option<&'a Path> {
    let mut folders = folders.into_iter();
    let mut common = folders.next()?;
    for folder in folders {
        common = common.ancestors().find(|it| folder.starts_with(it))?;
    }
    Some(common)
}
