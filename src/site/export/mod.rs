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
    inputs::refuse_inputs([out], config, compiled)?;
    let (text, pages) = write::json::document(&compiled.library, config, keys);
    write_file(out, text.as_bytes())?;
    Ok(Exported {
        path: out.to_owned(),
        contents: count(pages, "page"),
        advice: "Its addresses start from the root of the built site. The manual's page on exports has the format."
            .into(),
        diagnostics: Vec::new(),
    })
}

/// `path` as it can be typed from any folder.
fn absolute(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).display().to_string()
}
