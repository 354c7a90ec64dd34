//! Where refsite's own files are on this machine.

use std::env;
use std::path::PathBuf;

pub(crate) const CONFIG_FILE_NAME: &str = "site.toml";

/// The user's own site.toml, which may not exist.
pub(crate) fn user_config_file() -> Option<PathBuf> {
    let folder =
        env::var_os("REFSITE_CONFIG_DIR").map(PathBuf::from).or_else(|| Some(dirs::config_dir()?.join("refsite")));
    Some(folder?.join(CONFIG_FILE_NAME))
}

/// Where git sources, the unpacked built-in sets, and the indexes of sites without a site.toml are kept.
pub(crate) fn user_cache_folder() -> PathBuf {
    let default = || dirs::cache_dir().unwrap_or_else(env::temp_dir).join("refsite");
    env::var_os("REFSITE_CACHE_DIR").map_or_else(default, PathBuf::from)
}
