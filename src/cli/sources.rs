//! The sources that an argument names.

use itertools::Itertools;

use crate::base::diagnostic::{Diagnostic, Result, closest, did_you_mean};
use crate::link::version_order;
use crate::model::{Config, SourceConfig};

/// The sources with this name, oldest first. There is at least one.
pub(super) fn versions<'a>(config: &'a Config, name: &str) -> Result<Vec<&'a SourceConfig>> {
    let mut named: Vec<_> = config.sources.iter().filter(|settings| settings.name == name).collect();
    if named.is_empty() {
        let names = config.sources.iter().map(|settings| settings.name.as_str()).sorted().dedup().collect_vec();
        let hint = did_you_mean(closest(name, names.clone()), &format!("the sources are {}", names.join(", ")));
        return Err(Diagnostic::usage("unknown-source", format!("there is no source `{name}`")).hint(hint));
    }
    named.sort_by(|a, b| version_order(a.version.as_deref(), b.version.as_deref()));
    Ok(named)
}

pub(super) fn version_of(config: &Config, name: &str, version: &str) -> Result<SourceConfig> {
    let named = versions(config, name)?;
    let found = named.iter().find(|settings| settings.version.as_deref() == Some(version));
    found.map(|&settings| settings.clone()).ok_or_else(|| {
        let versions: Vec<_> = named.iter().filter_map(|settings| settings.version.as_deref()).collect();
        let hint = match versions[..] {
            [] | [_] => "give it a [[source]] in site.toml for each `version`".to_owned(),
            _ => format!("its versions are {}", versions.join(", ")),
        };
        Diagnostic::usage("unknown-version", format!("`{name}` has no version `{version}`")).hint(hint)
    })
}
