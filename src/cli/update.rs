//! `refsite update`.

use std::path::Path;

use super::{Global, Outcome, print, report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::SourceConfig;
use crate::project::Document;
use crate::source::git;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The sources to refresh, if not all
    #[arg(value_name = "SOURCE")]
    names: Vec<String>,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let config = global.config(&[])?;
    let in_git = || config.sources.iter().filter(|source| source.git.is_some());
    let is_named = |source: &SourceConfig, name: &String| source.name == *name || source.key() == *name;
    if let Some(name) = arguments.names.iter().find(|name| !in_git().any(|source| is_named(source, name))) {
        return Err(Diagnostic::usage("unknown-source", format!("no git source is named `{name}`"))
            .hint("leave the name out to refresh them all"));
    }
    let Some(file) = config.file.as_deref().filter(|_| in_git().next().is_some()) else {
        print("No source is in git, so there is nothing to update.\n")?;
        return Ok(Outcome::Done);
    };
    let is_wanted = |source: &&SourceConfig| {
        arguments.names.is_empty() || arguments.names.iter().any(|name| is_named(source, name))
    };
    let mut faults = Vec::new();
    for group in git::grouped(in_git().filter(is_wanted), |source| (&source.git, &source.rev)) {
        match update(&group, file) {
            Ok(lines) => print(&lines)?,
            Err(fault) => faults.push(fault),
        }
    }
    report::diagnostics(&faults, global);
    Ok(Outcome::of(&faults))
}

/// Fetches sources that share a revision, pins them in `file`, and gives a line on each.
fn update(group: &[&SourceConfig], file: &Path) -> Result<String> {
    let git::Snapshot { commit, root } = git::fetch_latest(group)?;
    if let Some(lost) = group.iter().find(|source| !root.join(&source.path).exists()) {
        let hint = format!("`{}` stays as it was: correct its `path` in site.toml, and update again", lost.key());
        let message = format!("commit {commit:.10} has no `{}`", lost.path.display());
        return Err(Diagnostic::error("git", message).hint(hint));
    }
    let lines = group.iter().map(|source| change(source, &commit)).collect();
    let mut document = Document::edit(file)?;
    for source in group {
        document.pin(source, &commit);
    }
    document.save()?;
    Ok(lines)
}

fn change(source: &SourceConfig, commit: &str) -> String {
    match git::pinned_commit(source) {
        Some(old) if old == commit => format!("{}: up to date at {commit:.10}\n", source.key()),
        Some(old) => format!("{}: {old:.10} -> {commit:.10}\n", source.key()),
        None => format!("{}: at {commit:.10}\n", source.key()),
    }
}
