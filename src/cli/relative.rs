//! Paths as `init` and `add` write them into a site.toml.

use std::path::{Path, PathBuf};

use crate::base::slash_path;
use crate::model::{Config, SourceConfig};

/// Gives what is inside `home`, the folder of the site.toml, or near it, its path from there.
pub(super) fn make_relative(site: &mut Config, home: &Path) {
    // A site.toml among the project's files moves with them.
    let around = site.sources.iter().map(|source| &source.path).find(|path| home.starts_with(path));
    let top = around.map_or(home, PathBuf::as_path).to_owned();
    let tag_files = site.externals.iter_mut().map(|external| &mut external.path);
    let places = site.sources.iter_mut().flat_map(SourceConfig::places_mut).chain(&mut site.logo).chain(tag_files);
    for place in places.filter(|place| place.starts_with(&top)) {
        let relative = slash_path::from_path(&pathdiff::diff_paths(&*place, home).unwrap_or_default());
        *place = if relative.is_empty() { ".".into() } else { relative.into() };
    }
}
