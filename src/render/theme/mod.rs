//! Templates and static files: the built-in ones, and the user's that replace or join them.

mod assets;
mod layouts;

use std::path::PathBuf;

use walkdir::WalkDir;

pub(super) use self::assets::{Asset, Assets};
pub(super) use self::layouts::Layouts;
use crate::config::Config;

const TEMPLATES_FOLDER: &str = "templates";
const STATIC_FOLDER: &str = "static";

/// Every file that shapes the site beside its sources, and the folders that could hold more.
pub(super) fn inputs(config: &Config) -> Vec<PathBuf> {
    let folders = [TEMPLATES_FOLDER, STATIC_FOLDER];
    let files = folders.into_iter().flat_map(|folder| user_files(config, folder)).map(|(_, path)| path);
    let folders = folders.into_iter().filter_map(|folder| Some(config.folder()?.join(folder)));
    folders.chain(files).chain(config.logo.clone()).chain(config.css.clone()).collect()
}

/// The visible files in a folder beside site.toml: name within it, and path.
fn user_files(config: &Config, folder: &str) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    config.folder().map(|site| site.join(folder)).into_iter().flat_map(|root| {
        let walk = WalkDir::new(&root).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        let visible = walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        visible.flatten().filter(|entry| entry.file_type().is_file()).filter_map(move |entry| {
            let parts: Vec<_> =
                entry.path().strip_prefix(&root).ok()?.iter().map(|part| part.to_string_lossy()).collect();
            Some((parts.join("/"), entry.path().to_owned()))
        })
    })
}
