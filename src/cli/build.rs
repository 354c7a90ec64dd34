//! `refsite build`.

use std::path::PathBuf;
use std::time::Instant;

use super::{Global, Outcome, print, report};
use crate::base::diagnostic::Result;
use crate::base::text::printable;
use crate::site::{self, Tally};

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
    let tally = Tally::of(Some(&built.library), &built.diagnostics);
    let out = printable(&arguments.out.to_string_lossy());
    print(&format!("{out}: {}\n", report::closing_line(tally, start.elapsed())))?;
    let outcome = Outcome::of(&built.diagnostics);
    // The process ends here, which frees a library sooner than a walk over all of it does.
    std::mem::forget(built);
    Ok(outcome)
}
