//! The static files of a site: styles, scripts, the font and the logo.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{STATIC_FOLDER, sheets, user_files};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::embedded::{MATH_FONT, Static};
use crate::base::url;
use crate::model::Config;
use crate::source::lfs;
use crate::write::html::Audience;

pub(super) const ACCENT: &str = "custom/accent.css";
/// The sheets in this folder, one for each part of a page, are published as one.
const PARTS_FOLDER: &str = "parts/";
const PARTS: &str = "parts.css";

/// Where a static file's bytes come from.
#[derive(Clone)]
pub(in crate::write::html) enum Asset {
    Bytes(Cow<'static, [u8]>),
    File(PathBuf),
    /// A style sheet, and what it has become with its addresses changed.
    Edited(PathBuf, Vec<u8>),
}

impl Asset {
    pub(in crate::write::html) fn content(&self) -> Result<Cow<'static, [u8]>> {
        match self {
            Self::Bytes(bytes) => Ok(bytes.clone()),
            Self::File(path) => fs::read(path).map(Cow::Owned).map_err(|error| Diagnostic::io("read", path, &error)),
            Self::Edited(_, bytes) => Ok(bytes.clone().into()),
        }
    }

    /// The user's file that it comes from.
    pub(super) fn original(&self) -> Option<&Path> {
        match self {
            Self::Bytes(_) => None,
            Self::File(path) | Self::Edited(path, _) => Some(path),
        }
    }
}

/// The static files of a site.
#[derive(Default)]
pub(in crate::write::html) struct Assets {
    /// By their paths in the site.
    pub(in crate::write::html) files: BTreeMap<String, Asset>,
    pub(in crate::write::html) logo: Option<String>,
    /// The paths of the style sheets that follow those that `assets.html` names.
    pub(in crate::write::html) styles: Vec<String>,
    /// The files that were looked for because of the user's sheets.
    pub(super) named_files: Vec<PathBuf>,
    /// What is wrong with the addresses in those sheets.
    pub(super) warnings: Vec<Diagnostic>,
}

impl Assets {
    pub(in crate::write::html) fn gather(config: &Config, audience: Audience) -> Result<Self> {
        let is_used = |name: &str| match name {
            "reload.js" => audience == Audience::Server { watch: true },
            "results.css" => audience != Audience::Docset,
            "docset.css" => audience == Audience::Docset,
            _ => audience != Audience::Docset || !name.ends_with(".js"),
        };
        let mut assets = Self::default();
        let mut parts = Vec::new();
        for name in Static::iter().filter(|name| is_used(name)).sorted() {
            let Some(file) = Static::get(&name) else { continue };
            if name.starts_with(PARTS_FOLDER) {
                parts.extend_from_slice(&file.data);
            } else {
                assets.add(&name, Asset::Bytes(file.data));
            }
        }
        let parts = assets.add(PARTS, Asset::Bytes(parts.into()));
        assets.add("math.otf", Asset::Bytes(Cow::Borrowed(MATH_FONT)));
        if let Some(accent) = &config.accent {
            let style = format!(":root {{\n  --brand: {accent};\n}}\n");
            let path = assets.add(ACCENT, Asset::Bytes(style.into_bytes().into()));
            assets.styles.push(path);
        }
        let is_fetched = |file: &&PathBuf| lfs::pointer_at(file).is_none();
        for (name, path) in user_files(config, STATIC_FOLDER).into_iter().filter(|(_, path)| is_fetched(&path)) {
            assets.add(&name, Asset::File(path));
        }
        if let Some(file) = config.logo.as_ref().filter(is_fetched) {
            assets.logo = Some(assets.add_configured(config, "logo", file)?);
        }
        for file in config.css.iter().filter(is_fetched) {
            let path = assets.add_configured(config, "css", file)?;
            sheets::follow(&mut assets, config, file, &path)?;
            assets.styles.push(path);
        }
        // Here, and not in `assets.html`, so that a site's own copy of that template needn't know of it.
        assets.styles.insert(0, parts);
        Ok(assets)
    }

    fn add(&mut self, name: &str, asset: Asset) -> String {
        let path = format!("{}{name}", url::STATIC);
        self.files.insert(path.clone(), asset);
        path
    }

    /// A file in the user's static folder keeps its place, so that the addresses in it hold.
    fn add_configured(&mut self, config: &Config, key: &str, file: &Path) -> Result<String> {
        if !file.is_file() {
            return Err(Diagnostic::usage("config", format!("`{key}` names {}, which is no file", file.display()))
                .at(config.file.as_deref().map(Position::file))
                .hint("the path is relative to site.toml"));
        }
        let is_it = |asset: &Asset| asset.original() == Some(file);
        if let Some((path, _)) = self.files.iter().find(|(_, asset)| is_it(asset)) {
            return Ok(path.clone());
        }
        let name = url::file_name(&file.file_name().unwrap_or_default().to_string_lossy());
        Ok(self.add(&format!("custom/{key}-{}-{name}", self.styles.len()), Asset::File(file.to_owned())))
    }
}
