//! `refsite export`.

use std::path::PathBuf;

use super::{Global, Outcome, report};
use crate::diagnostic::{Diagnostic, Result};
use crate::{export, site};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = ["json"])]
    format: String,
    paths: Vec<PathBuf>,
    #[arg(long)]
    out: PathBuf,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let (library, diagnostics) = site::compile(&global.config(&arguments.paths)?);
    report::diagnostics(&diagnostics, global);
    let text = export::json::document(&library).to_string();
    std::fs::write(&arguments.out, text).map_err(|error| Diagnostic::io("write", &arguments.out, &error))?;
    Ok(Outcome::of(&diagnostics))
}
