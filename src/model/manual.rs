//! What a mkdocs.yml or a book.toml says of a source, beyond the keys of site.toml.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// It is taken from that file whenever the configuration is loaded, and is never stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Manual {
    /// The folder from all of which pages may include text. To link to a file there doesn't publish it.
    pub(crate) project: Option<PathBuf>,
    /// If there is any, it is the whole navigation: other pages are published, and not listed.
    pub(crate) navigation: Vec<NavigationEntry>,
    /// The files that are neither read nor copied.
    pub(crate) unpublished: FileRules,
    /// The files that no [`Destination::Folder`] lists.
    pub(crate) unlisted: FileRules,
    /// Whether MkDocs would make a folder of each page, so that a path in it may have one more `../`.
    pub(crate) has_directory_urls: bool,
    /// Whether the first chapter stands in for a missing front page, as in mdBook.
    pub(crate) opens_on_first_page: bool,
    /// Where MkDocs looks for snippets, in order. `None` is a place that only running it would tell.
    pub(crate) snippet_places: Vec<Option<PathBuf>>,
    /// What starts a hidden line of code, by the language in lower case.
    pub(crate) hiding_prefixes: BTreeMap<String, String>,
}

/// A set of files, by their paths from the source's folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FileRules {
    /// Each is the text of a .gitignore, whose `!` takes nothing back from another.
    pub(crate) lists: Vec<String>,
    /// Regular expressions for the start of a path.
    pub(crate) expressions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NavigationEntry {
    /// Without one, a page has its own title.
    pub(crate) title: Option<String>,
    pub(crate) destination: Destination,
    pub(crate) children: Vec<NavigationEntry>,
}

/// Paths start from the source's folder.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Destination {
    /// A heading.
    Nowhere,
    File(String),
    /// All pages in it that no other entry names.
    Folder(String),
    /// A web address.
    Outside(String),
}

impl Manual {
    /// Each file that the navigation names, with the title that it gives.
    pub(crate) fn listed_files(&self) -> Vec<(&str, Option<&str>)> {
        let (mut files, mut waiting) = (Vec::new(), Vec::from_iter(self.navigation.iter().rev()));
        while let Some(entry) = waiting.pop() {
            if let Destination::File(file) = &entry.destination {
                files.push((file.as_str(), entry.title.as_deref()));
            }
            waiting.extend(entry.children.iter().rev());
        }
        files
    }
}
