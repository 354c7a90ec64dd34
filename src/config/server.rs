//! The `[server]` table.

use std::path::Path;

use serde::{Deserialize, Serialize};

/// How `serve` hosts the site.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct ServerConfig {}

impl ServerConfig {
    /// Makes paths absolute, given the folder of site.toml.
    pub(super) fn anchor_paths(&mut self, _folder: &Path) {}
}
