//! MkDocs publishes `a.md` as `a/index.html`, so its authors write paths from a folder that doesn't exist.

use super::links::Links;
use crate::base::slash_path::join;

impl Links<'_> {
    /// `path` as it leads from the page's file. One that names something as it is stays so.
    pub(super) fn without_page_folder(&self, path: String) -> String {
        let exists = |path: &str| {
            join(&self.file.relative, path).is_some_and(|it| {
                self.names.linked(&it).is_some() || self.folder.has_file(&self.folder.root().join(it))
            })
        };
        match path.strip_prefix("../") {
            Some(rest) if self.folder.has_directory_urls && !exists(&path) && exists(rest) => format!("./{rest}"),
            _ => path,
        }
    }
}
