//! Bringing along the fonts, pictures and other sheets that the user's style sheets name.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::assets::{Asset, Assets};
use super::css;
use crate::base::diagnostic::{Diagnostic, Lines, Result};
use crate::base::slash_path::{join, stem_if};
use crate::base::url;
use crate::model::{Config, SourceConfig};
use crate::source::Folder;

/// Follows the addresses of one sheet of `css`, and of those that it imports.
struct Follower<'a> {
    assets: &'a mut Assets,
    /// The sheet's own folder, that of site.toml and that of the theme.
    fence: Folder,
    /// Where the copies go in the site.
    folder: String,
    free_paths: url::Paths,
    /// The path in the site of each file that has one.
    placed: BTreeMap<PathBuf, String>,
    /// The sheets that were met, each with its path in the site.
    sheets: Vec<(PathBuf, String)>,
}

/// Adds to `assets` what `sheet` names, and makes its addresses lead there. `path` is its own in the site.
pub(super) fn follow(assets: &mut Assets, config: &Config, sheet: &Path, path: &str) -> Result<()> {
    let folders = config.file.as_deref().and_then(Path::parent).into_iter().chain(config.theme_folder());
    let fence = Folder::open(&SourceConfig {
        path: sheet.parent().unwrap_or(sheet).to_owned(),
        allow: folders.map(Path::to_owned).collect(),
        ..SourceConfig::default()
    })?;
    let real = |(path, asset): (&String, &Asset)| Some((dunce::canonicalize(asset.original()?).ok()?, path.clone()));
    let mut follower = Follower {
        placed: assets.files.iter().filter_map(real).collect(),
        sheets: vec![(fence.root().join(sheet.file_name().unwrap_or_default()), path.to_owned())],
        folder: format!("{}custom/css-{}/", url::STATIC, assets.styles.len()),
        free_paths: url::Paths::default(),
        fence,
        assets,
    };
    let mut done = 0;
    while let Some((file, path)) = follower.sheets.get(done).cloned() {
        follower.rewrite(&file, path)?;
        done += 1;
    }
    follower.assets.named_files.extend(follower.fence.referenced().into_keys());
    Ok(())
}

impl Follower<'_> {
    fn rewrite(&mut self, file: &Path, path: String) -> Result<()> {
        let bytes = fs::read(file).map_err(|error| Diagnostic::io("read", file, &error))?;
        // A sheet in another encoding is taken byte by byte, so that all but its addresses stays as it is.
        let (text, is_utf8) = match String::from_utf8(bytes) {
            Ok(text) => (text, true),
            Err(error) => (error.into_bytes().into_iter().map(char::from).collect(), false),
        };
        let lines = Lines::new(file, &text);
        let (mut edited, mut copied) = (String::new(), 0);
        for reference in css::references(&text) {
            match self.address_in_site(file, &path, reference.address.trim()) {
                Ok(Some(address)) if address != reference.address => {
                    edited.extend([&text[copied..reference.place.start], &reference.leading_to(&address)]);
                    copied = reference.place.end;
                }
                Ok(_) => {}
                Err(fault) => self.assets.warnings.push(reworded(fault).at(lines.position(reference.place.start))),
            }
        }
        if copied > 0 {
            edited.push_str(&text[copied..]);
            let bytes = if is_utf8 { edited.into_bytes() } else { edited.chars().map(|sign| sign as u8).collect() };
            self.assets.files.insert(path, Asset::Edited(file.to_owned(), bytes));
        }
        Ok(())
    }

    /// What the `sheet` at `path` must write for `address`. `None` if it names no file beside the sheet.
    fn address_in_site(&mut self, sheet: &Path, path: &str, address: &str) -> Result<Option<String>> {
        let (name, query_and_fragment) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
        let has_scheme = name.split('/').next().is_some_and(|start| start.contains(':'));
        if name.is_empty() || name.starts_with('/') || has_scheme {
            return Ok(None);
        }
        let from_site = join(path, &percent_decode_str(name).decode_utf8_lossy());
        let file = match self.fence.attachment(sheet, name) {
            Ok(file) => file,
            // It is written for the place that the sheet has in the site, as one to a built-in file must be.
            Err(_) if from_site.is_some_and(|own| self.assets.files.contains_key(&own)) => return Ok(None),
            Err(fault) => return Err(fault),
        };
        let target = self.placed.entry(file.path.clone()).or_insert_with(|| {
            let target = self.free_paths.attachment(&self.folder, &file.name);
            self.assets.files.insert(target.clone(), Asset::File(file.path.clone()));
            target
        });
        if stem_if(name, &["css"]).is_some() && !self.sheets.iter().any(|(_, known)| known == target) {
            self.sheets.push((file.path, target.clone()));
        }
        Ok(Some(url::relative(path, target, None) + query_and_fragment))
    }
}

/// The fence's own remedies are for sources.
fn reworded(fault: Diagnostic) -> Diagnostic {
    let hint = "copy the file into the style sheet's folder, under a name that is neither hidden nor ignored by git";
    let message = fault.message.replace("the source's folder", "the folders of the style sheet and of site.toml");
    let warning = Diagnostic { message, ..fault.into_warning() };
    if matches!(warning.code, "outside-source" | "private-file") { warning.hint(hint) } else { warning }
}
