//! The globs of `only` and `exclude`.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::base::slash_path::folders_above;

/// As in .gitignore, a glob without a `/` matches at any depth, and a folder stands for all that is in it.
#[derive(Debug)]
pub(crate) struct Globs {
    set: GlobSet,
    /// What each glob says before its first wildcard.
    starts: Vec<String>,
}

impl Globs {
    pub(crate) fn new(globs: &[String]) -> Result<Self, globset::Error> {
        let (mut set, mut starts) = (GlobSetBuilder::new(), Vec::new());
        for glob in globs {
            let glob = glob.replace('\\', "/");
            let glob = glob.trim_end_matches('/');
            let rooted = if glob.contains('/') {
                glob.trim_start_matches("./").trim_start_matches('/').to_owned()
            } else {
                format!("**/{glob}")
            };
            set.add(GlobBuilder::new(&rooted).literal_separator(true).build()?);
            starts.extend(rooted.split(['*', '?', '[', '{']).next().map(str::to_owned));
        }
        Ok(Self { set: set.build()?, starts })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    /// `path` is relative, with `/` between folders.
    pub(crate) fn matches(&self, path: &str) -> bool {
        folders_above(path).chain([path]).any(|path| self.set.is_match(path))
    }

    /// Whether `folder` is worth a look, so that a few files of /usr/include don't cost a walk of it all.
    pub(super) fn may_match_in(&self, folder: &str) -> bool {
        let folder = format!("{folder}/");
        self.starts.iter().any(|start| start.starts_with(&folder) || folder.starts_with(start))
    }
}
