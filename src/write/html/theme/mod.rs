//! Templates and static files: the built-in ones, and the user's that replace or join them.

mod assets;
mod layouts;

use std::path::PathBuf;

use walkdir::{DirEntry, WalkDir};

pub(super) use self::assets::{Asset, Assets};
pub(super) use self::layouts::Layouts;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::slash_path;
use crate::model::Config;
use crate::source::{Ignored, encoding_warning_in, is_hidden, lfs};

const TEMPLATES_FOLDER: &str = "templates";
const STATIC_FOLDER: &str = "static";

/// Every file that shapes the site beside its sources, and the folders that could hold more.
pub(crate) fn inputs(config: &Config) -> Vec<PathBuf> {
    let folders = [TEMPLATES_FOLDER, STATIC_FOLDER];
    let files = folders.into_iter().flat_map(|folder| user_files(config, folder)).map(|(_, path)| path);
    let folders = folders.into_iter().filter_map(|folder| Some(config.theme_folder()?.join(folder)));
    folders.chain(files).chain(config.logo.clone()).chain(config.css.clone()).collect()
}

/// What is wrong with those files, and doesn't keep the site from being built.
pub(crate) fn warnings(config: &Config) -> Vec<Diagnostic> {
    let pointer = |file: PathBuf| Some(lfs::pointer_at(&file)?.into_warning().at(Position::file(file)));
    let garbled = user_templates(config).filter_map(|(_, file)| encoding_warning_in(&file));
    inputs(config).into_iter().filter_map(pointer).chain(garbled).collect()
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
