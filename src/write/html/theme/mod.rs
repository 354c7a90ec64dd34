//! Templates and static files: the built-in ones, and the user's that replace or join them.

mod assets;
mod css;
mod layouts;
mod root_finder;
mod sheets;

use std::path::PathBuf;

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

pub(super) use self::assets::{Asset, Assets};
pub(super) use self::layouts::Layouts;
pub(super) use self::root_finder::RootFinder;
use super::Audience;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::embedded::{Static, Templates};
use crate::base::slash_path;
use crate::model::Config;
use crate::source::{Ignored, Stamp, encoding_warning_in, is_hidden, lfs};

const TEMPLATES_FOLDER: &str = "templates";
const STATIC_FOLDER: &str = "static";

/// Every file that shapes the site beside its sources, and the folders that could hold more.
pub(crate) fn inputs(config: &Config) -> Vec<PathBuf> {
    let named = assets_with_sheets(config).map(|assets| assets.named_files);
    own_files(config).into_iter().chain(named.into_iter().flatten()).collect()
}

/// Those inputs as they are now.
pub(crate) fn stamps(config: &Config) -> Vec<(PathBuf, Option<Stamp>)> {
    // A folder's stamp changes with every swap file that an editor puts in it.
    inputs(config).into_iter().map(|file| (file.clone(), Stamp::of(&file).filter(|_| !file.is_dir()))).collect()
}

/// Stands for the built-in theme, which a debug build reads from the disk.
pub(crate) fn built_in_digest() -> Vec<[u8; 32]> {
    let files =
        Templates::iter().map(|name| Templates::get(&name)).chain(Static::iter().map(|name| Static::get(&name)));
    files.flatten().map(|file| file.metadata.sha256_hash()).collect()
}

/// `None` if there are no sheets to follow, or if the site can't be built, which says why.
fn assets_with_sheets(config: &Config) -> Option<Assets> {
    if config.css.is_empty() { None } else { Assets::gather(config, Audience::Files).ok() }
}

/// The inputs, but for those that style sheets name.
fn own_files(config: &Config) -> Vec<PathBuf> {
    let folders = [TEMPLATES_FOLDER, STATIC_FOLDER];
    let files = folders.into_iter().flat_map(|folder| user_files(config, folder)).map(|(_, path)| path);
    let folders = folders.into_iter().filter_map(|folder| Some(config.theme_folder()?.join(folder)));
    folders.chain(files).chain(config.logo.clone()).chain(config.css.clone()).collect()
}

/// What is wrong with those files, and doesn't keep the site from being built.
pub(crate) fn warnings(config: &Config) -> Vec<Diagnostic> {
    let pointer = |file: PathBuf| Some(lfs::pointer_at(&file)?.into_warning().at(Position::file(file)));
    let garbled = user_templates(config).filter_map(|(_, file)| encoding_warning_in(&file));
    let in_sheets = assets_with_sheets(config).into_iter().flat_map(|assets| assets.warnings);
    own_files(config).into_iter().filter_map(pointer).chain(garbled).chain(in_sheets.sorted().dedup()).collect()
}

/// Whether the user has a template of this name.
pub(super) fn has_own_template(config: &Config, name: &str) -> bool {
    user_templates(config).any(|(own, _)| own == name)
}

fn user_templates(config: &Config) -> impl Iterator<Item = (String, PathBuf)> {
    user_files(config, TEMPLATES_FOLDER).into_iter().filter(|(name, _)| name.to_lowercase().ends_with(".html"))
}

/// The files in one of the theme's folders that are neither hidden nor ignored by git: name within it, and path.
fn user_files(config: &Config, folder: &str) -> Vec<(String, PathBuf)> {
    let Some(root) = config.theme_folder().map(|theme| theme.join(folder)) else { return Vec::new() };
    let Ok(real) = dunce::canonicalize(&root) else { return Vec::new() };
    let ignored = Ignored::within(&real);
    let inner = |entry: &DirEntry| entry.path().strip_prefix(&root).unwrap_or(entry.path()).to_owned();
    let is_public = |entry: &DirEntry| {
        !is_hidden(entry.path()) && !ignored.has(&real.join(inner(entry)), entry.file_type().is_dir())
    };
    let walk = WalkDir::new(&root).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    let files = walk.filter_entry(is_public).flatten().filter(|entry| entry.file_type().is_file());
    files.map(|entry| (slash_path::from_path(&inner(&entry)), entry.into_path())).collect()
}
