//! The `[server]` table.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

const DEFAULT_TIMEOUT_SECONDS: u16 = 30;

/// How `serve` hosts the site.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct ServerConfig {
    /// A file of `user:bcrypt-hash` lines. With it, every request but `/healthz` needs a password.
    pub(crate) htpasswd: Option<PathBuf>,
    /// The names that the `Host` header may have, beside this machine's own and that of `base_url`.
    pub(crate) hosts: Vec<String>,
    /// The seconds that a client may take to send a request, or to take the next part of an answer.
    timeout: Option<NonZeroU16>,
}

impl ServerConfig {
    /// Makes paths absolute, given the folder of site.toml.
    pub(super) fn anchor_paths(&mut self, folder: &Path) {
        if let Some(path) = &mut self.htpasswd {
            *path = folder.join(&path);
        }
    }

    pub(crate) fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout.map_or(DEFAULT_TIMEOUT_SECONDS, NonZeroU16::get).into())
    }
}
