//! Putting what a Doxyfile, a mkdocs.yml or a book.toml says into a site.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::doxyfile::{self, is_doxyfile};
use super::manual::{self, is_manual};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::{Config, DEFAULT_TITLE, ExternalConfig, Format, SourceConfig};

/// What another generator's configuration says, with absolute paths.
#[derive(Default)]
pub(crate) struct Imported {
    pub(crate) source: SourceConfig,
    /// The project's name, and its number if it has one.
    pub(crate) title: String,
    pub(crate) logo: Option<PathBuf>,
    /// It holds only for a site that is nothing but this project.
    pub(crate) base_url: Option<String>,
    pub(crate) externals: Vec<ExternalConfig>,
    /// The file, and those that it includes.
    pub(crate) files: Vec<PathBuf>,
    pub(crate) warnings: Vec<Diagnostic>,
}

/// Whether `path` is a Doxyfile, a mkdocs.yml or a book.toml.
pub(crate) fn is_importable(path: &Path) -> bool {
    is_manual(path) || is_doxyfile(path)
}

/// Reads such a file. `given` has the values of its variables, by their names.
pub(crate) fn import(path: &Path, given: &BTreeMap<String, String>) -> Result<Imported> {
    if is_manual(path) { manual::import(path, given) } else { doxyfile::import(path, given) }
}

impl Config {
    /// Takes in all but the source of `imported`, which is given back. What the site has already stays.
    pub(crate) fn adopt(&mut self, imported: Imported) -> SourceConfig {
        if self.title.is_empty() || self.title == DEFAULT_TITLE {
            self.title = imported.title;
        }
        self.logo = self.logo.take().or(imported.logo);
        for external in imported.externals {
            if !self.externals.contains(&external) {
                self.externals.push(external);
            }
        }
        self.imports.files.extend(imported.files);
        self.imports.warnings.extend(imported.warnings);
        imported.source
    }

    /// Replaces each source whose `path` is such a file with what that says, and with its own keys on top.
    pub(crate) fn import_sources(&mut self, given: &BTreeMap<String, String>) -> Result<()> {
        for number in 0..self.sources.len() {
            let own = self.sources[number].clone();
            let is_local = own.git.is_none() && own.builtin.is_none();
            let may_be = |format| is_local && own.format.is_none_or(|own| own == format);
            if may_be(Format::Markdown) && is_manual(&own.path) || may_be(Format::Headers) && is_doxyfile(&own.path) {
                let variables = own.variables.clone().into_iter().chain(given.clone()).collect();
                let imported = self.adopt(import(&own.path, &variables)?);
                self.sources[number] = overlaid(imported, own);
            }
        }
        Ok(())
    }
}

/// `base` with the keys of `top`, but for its path. Lists and tables are joined.
fn overlaid(base: SourceConfig, top: SourceConfig) -> SourceConfig {
    let top = SourceConfig { path: base.path.clone(), ..top };
    let (Ok(mut keys), Ok(own)) = (Table::try_from(&base), Table::try_from(&top)) else {
        // TOML holds no path that isn't Unicode.
        return SourceConfig { name: top.name, version: top.version, ..base };
    };
    for (key, value) in own {
        match (keys.get_mut(&key), value) {
            (Some(Value::Array(list)), Value::Array(more)) => list.extend(more),
            (Some(Value::Table(table)), Value::Table(more)) => table.extend(more),
            (_, value) => _ = keys.insert(key, value),
        }
    }
    match keys.try_into() {
        Ok(joined) => SourceConfig { manual: base.manual, ..joined },
        Err(_) => base,
    }
}
