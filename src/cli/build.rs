//! `refsite build`.

use std::path::PathBuf;
use std::time::Instant;

use super::{Global, Outcome, print, report};
use crate::base::diagnostic::Result;
use crate::base::text::printable;
use crate::site;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A project's folder, or files, folders, Doxyfiles, a mkdocs.yml or a book.toml, in place of a site.toml
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder to write. Other files in it are left alone
    #[arg(long, short, value_name = "DIR", default_value = "public")]
    out: PathBuf,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let start = Instant::now();
    let built = site::build(&global.config(&arguments.paths)?, &arguments.out)?;
    report::diagnostics(&built.diagnostics, global);
    let out = printable(&arguments.out.to_string_lossy());
    print(&format!("{out}: {}\n", report::closing_line(built.tally, start.elapsed())))?;
    Ok(Outcome::of(&built.diagnostics))
}
