//! What each file's page is called.

use rustc_hash::{FxHashMap, FxHashSet};

use super::EXTENSIONS;
use crate::base::slash_path::{folder_of, folders_above, join, last_part, stem_if, web_stem};
use crate::source::SourceFile;

/// The pages that a source's files give. It knows only their paths, so it counts drafts too.
pub(super) struct Names<'a> {
    by_path: FxHashMap<&'a str, String>,
    /// By the file's path without its extension.
    by_stem: FxHashMap<&'a str, &'a str>,
    folders: FxHashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub(super) fn new(files: &'a [SourceFile]) -> Self {
        let mut by_stem = FxHashMap::default();
        for file in files {
            by_stem.entry(file.stem()).or_insert(file.relative.as_str());
        }
        let mut indexes = FxHashSet::default();
        let mut by_path = FxHashMap::default();
        for file in files {
            let (stem, index) = (file.stem(), index_of(folder_of(&file.relative)));
            let is_readme = last_part(stem).eq_ignore_ascii_case("readme");
            let name = if is_readme && !by_stem.contains_key(index.as_str()) && indexes.insert(index.clone()) {
                index
            } else if by_stem[stem] == file.relative {
                stem.to_owned()
            } else {
                file.relative.clone()
            };
            by_path.insert(file.relative.as_str(), name);
        }
        Self { by_path, by_stem, folders: files.iter().flat_map(|file| folders_of(&file.relative)).collect() }
    }

    /// The page of the file at `path`.
    pub(super) fn page(&self, path: &str) -> Option<&str> {
        self.by_path.get(path).map(String::as_str)
    }

    /// The name that `file` would have, were it not its folder's index.
    pub(super) fn former_name(&self, file: &SourceFile) -> Option<String> {
        (self.page(&file.relative) == Some(&index_of(folder_of(&file.relative)))).then(|| file.stem().to_owned())
    }

    /// Whether a `SUMMARY.md` is beside the file at `path`, or above it.
    pub(super) fn is_in_book(&self, path: &str) -> bool {
        folders_of(path).any(|folder| self.by_stem.contains_key(format!("{folder}/SUMMARY").trim_start_matches('/')))
    }

    /// Whether a file or folder would have the page `name`, draft or not.
    pub(super) fn expects(&self, name: &str) -> bool {
        self.by_stem.contains_key(name) || indexed_by(name).is_some_and(|folder| self.folders.contains(folder))
    }

    /// The page that a link to `path` means: its file, its folder, or its address on another generator's site.
    pub(super) fn linked(&self, path: &str) -> Option<String> {
        let of_stem = |stem| self.page(self.by_stem.get(stem)?);
        match self.page(path) {
            Some(name) => Some(name.to_owned()),
            None if self.folders.contains(path) && !self.by_stem.contains_key(path) => Some(index_of(path)),
            None => of_stem(path).or_else(|| of_stem(web_stem(path)?)).map(str::to_owned),
        }
    }
}

/// The name of a folder's own page. The source's folder is the empty string.
pub(super) fn index_of(folder: &str) -> String {
    if folder.is_empty() { "index".to_owned() } else { format!("{folder}/index") }
}

/// The folder that the page `name` is the index of.
pub(super) fn indexed_by(name: &str) -> Option<&str> {
    (last_part(name) == "index").then(|| folder_of(name))
}

/// Every folder that holds `path`, innermost first, down to the source's own.
pub(super) fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    folders_above(path).chain([""])
}

/// `path` without its extension, if it names a Markdown file.
pub(super) fn markdown_stem(path: &str) -> Option<&str> {
    stem_if(path, EXTENSIONS)
}

/// Whether the file may be a book's table of contents. In lower case, it is an ordinary page.
pub(super) fn is_summary(path: &str) -> bool {
    markdown_stem(last_part(path)) == Some("SUMMARY")
}

/// Sorts the front matter's aliases, in the file `from`, into search words and the names of redirects.
pub(super) fn aliases(from: &str, aliases: Vec<String>) -> (Vec<String>, Vec<String>) {
    let (mut words, mut redirects) = (Vec::new(), Vec::new());
    for alias in aliases {
        let stem = markdown_stem(&alias).or(web_stem(&alias));
        let is_path = stem.is_some() || alias.ends_with('/') || ["/", "./", "../"].iter().any(|s| alias.starts_with(s));
        // `old/setup` may be either; `I/O` and `read / write` are words.
        let may_be_path = alias.contains('/') && !alias.contains(|c: char| c.is_uppercase() || c.is_whitespace());
        if is_path || may_be_path {
            let base = if alias.starts_with('.') || !alias.contains('/') { from } else { "" };
            let name = join(base, stem.unwrap_or(&alias));
            redirects.extend(name.map(|name| if alias.ends_with('/') { index_of(&name) } else { name }));
        }
        if !is_path {
            words.push(alias);
        }
    }
    redirects.retain(|name| !name.is_empty());
    (words, redirects)
}
