//! Finds a source's files by the names that includes and comments give them.

use rustc_hash::FxHashMap;

use super::slash_path::{join, last_part};

/// Each path with a number of the caller's, by its last part.
pub(crate) struct FileFinder(FxHashMap<Box<str>, Vec<(Box<str>, usize)>>);

impl FileFinder {
    pub(crate) fn new<'a>(paths: impl Iterator<Item = (&'a str, usize)>) -> Self {
        let mut by_last_part = FxHashMap::<_, Vec<_>>::default();
        for (path, number) in paths {
            by_last_part.entry(last_part(path).into()).or_default().push((path.into(), number));
        }
        Self(by_last_part)
    }

    /// The file beside `from` with this name, else the one whose path ends as the name does.
    ///
    /// The name may have its quotes or angle brackets. `<math.h>` is not some `math.h` deep in the source.
    pub(crate) fn find(&self, written: &str, from: &str) -> Option<usize> {
        let name = written.trim_matches(['"', '<', '>']);
        let namesakes = self.0.get(last_part(name))?.iter().filter(|(path, _)| **path != *from || name == written);
        let is_system = written.starts_with('<') && !name.contains('/');
        let beside = if is_system { Some(name.to_owned()) } else { join(from, name) };
        let ends_with =
            |long: &str, short: &str| long.strip_suffix(short).is_some_and(|it| it.is_empty() || it.ends_with('/'));
        let alike =
            namesakes.clone().filter(|(path, _)| !is_system && (ends_with(path, name) || ends_with(name, path)));
        let exact = namesakes.clone().find(|(path, _)| Some(&**path) == beside.as_deref());
        exact.or_else(|| alike.min_by_key(|(path, _)| path.len().abs_diff(name.len()))).map(|&(_, at)| at)
    }
}
