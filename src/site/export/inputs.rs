//! The files that a site is made from, which no export may write over.

use std::cell::LazyCell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::output::real_path;
use crate::model::{Config, Format};
use crate::read::Inventory;
use crate::site::Compiled;
use crate::write::external;
use crate::write::html::theme;
use crate::write::udl::SIGNATURE;

/// Fails if one of `paths` is an input of the site that `config` describes, even of a source that is not being exported.
pub(super) fn refuse_inputs<'a>(
    paths: impl IntoIterator<Item = &'a Path>,
    config: &Config,
    compiled: &Compiled,
) -> Result<()> {
    let named = config.file.iter().chain(&config.dialects).chain(&config.counterparts).chain(&config.server.htpasswd);
    let named = named.chain(&config.imports.files).chain(config.registries.iter().map(|registry| &registry.path));
    let named = named.chain(config.externals.iter().map(|external| &external.path));
    let own: LazyCell<Vec<PathBuf>, _> =
        LazyCell::new(|| named.cloned().chain(theme::inputs(config)).map(|file| real_path(&file)).collect());
    let inventories: LazyCell<Vec<Inventory>, _> =
        LazyCell::new(|| config.sources.iter().filter_map(|source| Inventory::take(source).ok()).collect());
    // An earlier export may lie among the documents, or be offered for download. Only a keyword list is read back.
    let has_lists = compiled.library.catalog.sources.iter().any(|source| source.format == Format::Udl);
    for path in paths.into_iter().filter(|path| path.is_file()).map(real_path) {
        let is_it = |input: &Path| input == path || input.is_symlink() && real_path(input) == path;
        let is_listed = || inventories.iter().flat_map(|it| &it.listing.files).any(|file| is_it(&file.path));
        let is_read = || compiled.record.stamps.referenced.iter().flatten().any(|(file, _)| is_it(file)) || is_listed();
        if own.contains(&path) || (has_lists || !is_export(&path)) && is_read() {
            let message = format!("{} is one of the files that the site is made from", path.display());
            return Err(Diagnostic::usage("output-folder", message).hint("give --out another path"));
        }
    }
    Ok(())
}

/// Whether refsite wrote the file at `path`, as JSON, as a tag file or for Notepad++.
fn is_export(path: &Path) -> bool {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
    let start = String::from_utf8_lossy(&start);
    start.contains(SIGNATURE)
        || start.contains(external::SIGNATURE)
        || start.starts_with("{\"format\":") && start.contains("\"generator\":\"refsite ")
}
