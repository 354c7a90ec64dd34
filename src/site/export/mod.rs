//! Putting what the writers make for other programs into files and folders, without harm to what is there.

mod docset;
mod inputs;
mod man;
mod ownership;
mod udl;

use std::path::{Path, PathBuf};

pub(crate) use self::docset::docset;
pub(crate) use self::man::man;
pub(crate) use self::udl::udl;
use super::Compiled;
use crate::base::diagnostic::{Diagnostic, Result, count};
use crate::base::output::write_file;
use crate::model::Config;
use crate::write;
use crate::write::external::{self, Directory};

/// What an export wrote.
pub(crate) struct Exported {
    pub(crate) path: PathBuf,
    /// What it holds: `12 pages`.
    pub(crate) contents: String,
    /// Where to put it.
    pub(crate) advice: String,
    /// The faults of single files.
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// Writes the sources that have these `keys`.
pub(crate) fn json(compiled: &Compiled, config: &Config, keys: &[String], out: &Path) -> Result<Exported> {
    let (text, pages) = write::json::document(&compiled.library, config, keys);
    one_file(compiled, config, out, text.as_bytes())?;
    Ok(Exported {
        path: out.to_owned(),
        contents: count(pages, "page"),
        advice: "Its addresses start from the root of the built site. The manual's page on exports has the format."
            .into(),
        diagnostics: Vec::new(),
    })
}

/// Writes a Doxygen tag file.
pub(crate) fn tags(compiled: &Compiled, config: &Config, keys: &[String], out: &Path) -> Result<Exported> {
    let directory = Directory::of(&compiled.library, keys);
    let advice = format!("In another project's Doxyfile: TAGFILES = \"{}={}\"", absolute(out), site_address(config));
    one_file(compiled, config, out, external::tag_file(&directory).as_bytes())?;
    Ok(Exported { path: out.to_owned(), contents: count(directory.size(), "name"), advice, diagnostics: Vec::new() })
}

/// Writes Sphinx's objects.inv.
pub(crate) fn inventory(compiled: &Compiled, config: &Config, keys: &[String], out: &Path) -> Result<Exported> {
    let directory = Directory::of(&compiled.library, keys);
    let advice = format!(
        "Publish it as objects.inv in the site's root. In another project's conf.py: \
         intersphinx_mapping = {{\"NAME\": (\"{}\", None)}}",
        site_address(config)
    );
    one_file(compiled, config, out, &external::inventory(&directory, &config.title))?;
    Ok(Exported { path: out.to_owned(), contents: count(directory.size(), "name"), advice, diagnostics: Vec::new() })
}

fn one_file(compiled: &Compiled, config: &Config, out: &Path, bytes: &[u8]) -> Result<()> {
    inputs::refuse_inputs([out], config, compiled)?;
    write_file(out, bytes)
}

fn site_address(config: &Config) -> &str {
    config.base_url.as_deref().unwrap_or("ADDRESS-OF-THIS-SITE")
}

/// `path` as it can be typed from any folder.
fn absolute(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).display().to_string()
}
