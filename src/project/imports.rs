//! Putting what a Doxyfile says into a site.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::doxyfile::{Imported, import, is_doxyfile};
use super::load::DEFAULT_TITLE;
use crate::base::diagnostic::Result;
use crate::model::{Config, Format, SourceConfig};

impl Config {
    /// Takes in all but the source of `imported`, which is given back. What the site has already stays.
    pub(super) fn adopt(&mut self, imported: Imported) -> SourceConfig {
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

    /// Replaces each source whose `path` is a Doxyfile with what that says, and with its own keys on top.
    pub(super) fn import_sources(&mut self, given: &BTreeMap<String, String>) -> Result<()> {
        for number in 0..self.sources.len() {
            let own = self.sources[number].clone();
            let is_local = own.git.is_none() && own.builtin.is_none();
            if is_local && own.format.is_none_or(|format| format == Format::Headers) && is_doxyfile(&own.path) {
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
    keys.try_into().unwrap_or(base)
}
