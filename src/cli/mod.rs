//! The command line: arguments, printing and exit status. Each verb has a file.

mod add;
mod build;
mod check;
mod completions;
mod coverage;
mod diff;
mod export;
#[cfg(feature = "internals")]
pub mod fuzzing;
mod init;
mod lookup;
mod lsp;
mod port;
mod relative;
mod report;
mod rules;
mod search;
mod serve;
mod show;
mod sources;
mod update;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::base::diagnostic::{Diagnostic, Result, Severity};
use crate::base::threads::STACK_BYTES;
use crate::model::Config;
use crate::site::survey;

/// Turns DocBook refpages, C and C++ headers, Doxygen's output, Markdown and more into one searchable reference site.
#[derive(Parser)]
#[command(
    version,
    after_help = "With no paths and no site.toml, commands use the built-in OpenCL, CUDA and GLSL reference."
)]
struct Arguments {
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    verb: Verb,
}

/// The options of every verb.
#[derive(clap::Args)]
struct Global {
    /// The site.toml, Doxyfile, mkdocs.yml or book.toml to read, or the site.toml for `init` and `add` to write
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Give a value to a variable of a Doxyfile, such as @NAME@ or $(NAME), or to !ENV in a mkdocs.yml
    #[arg(long, global = true, value_name = "NAME=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
    /// Show every warning in full, not a few of each kind
    #[arg(long, short, global = true)]
    verbose: bool,
}

impl Global {
    /// The site to work on. `paths` are the verb's own, and may be none.
    fn config(&self, paths: &[PathBuf]) -> Result<Config> {
        survey::configuration(paths, self.config.as_deref(), &self.variables())
    }

    fn variables(&self) -> BTreeMap<String, String> {
        self.set.iter().cloned().collect()
    }
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE, or NAME= for no value")?;
    Ok((name.trim_matches(['@', '$', '{', '}', '(', ')']).to_owned(), value.to_owned()))
}

#[derive(Subcommand)]
enum Verb {
    /// Serve the site, with search
    Serve(serve::Arguments),
    /// Write the site to a folder
    Build(build::Arguments),
    /// Read and link the sources, and write nothing
    Check(check::Arguments),
    /// Search names and text
    Search(search::Arguments),
    /// Print a page in the terminal
    Show(show::Arguments),
    /// Print a name's counterparts in other APIs, and how they differ
    Port(lookup::Arguments),
    /// Answer an editor as a language server, on stdin and stdout
    Lsp(lsp::Arguments),
    /// Add a preset, a git repository or a path to site.toml
    Add(add::Arguments),
    /// Refresh the git sources and registries, and bring presets up to date
    Update(update::Arguments),
    /// Write a site.toml for what a folder holds
    Init(init::Arguments),
    /// List what changed between two versions of a source
    Diff(diff::Arguments),
    /// Write the reference for other programs
    Export(export::Arguments),
    /// Print a shell's completion script
    Completions(completions::Arguments),
}

/// How a verb ended, having said all that there is to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Done = 0,
    /// A source could not be read, nothing was found, or `--strict` met a warning.
    Failed = 1,
    /// The command line or site.toml is wrong.
    Misused = 2,
}

impl Outcome {
    /// The outcome of work that met these diagnostics.
    fn of(diagnostics: &[Diagnostic]) -> Self {
        match diagnostics.iter().map(|diagnostic| diagnostic.severity).min() {
            Some(Severity::Usage) => Self::Misused,
            Some(Severity::Error) => Self::Failed,
            Some(Severity::Warning) | None => Self::Done,
        }
    }
}

/// Runs refsite with the process's arguments.
pub fn run() -> ExitCode {
    let Arguments { global, verb } = Arguments::parse_from(search::with_limit_apart(std::env::args_os()));
    // Documents nest up to 256 deep, and the default stacks (1 MiB for the main thread on Windows) are too small.
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global();
    let outcome = std::thread::scope(|scope| {
        let worker =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || dispatch(verb, &global));
        match (pool, worker) {
            (Ok(()), Ok(worker)) => worker.join().unwrap_or(Ok(Outcome::Failed)),
            _ => {
                Err(Diagnostic::error("threads", "can't start threads").hint("raise the limit on memory or processes"))
            }
        }
    });
    let outcome = outcome.unwrap_or_else(|fault| {
        let faults = [fault];
        report::diagnostics(&faults, &global);
        Outcome::of(&faults)
    });
    ExitCode::from(outcome as u8)
}

fn dispatch(verb: Verb, global: &Global) -> Result<Outcome> {
    match verb {
        Verb::Serve(arguments) => serve::run(arguments, global),
        Verb::Build(arguments) => build::run(arguments, global),
        Verb::Check(arguments) => check::run(arguments, global),
        Verb::Search(arguments) => search::run(arguments, global),
        Verb::Show(arguments) => show::run(arguments, global),
        Verb::Port(arguments) => port::run(arguments, global),
        Verb::Lsp(_) => lsp::run(global),
        Verb::Add(arguments) => add::run(arguments, global),
        Verb::Update(arguments) => update::run(arguments, global),
        Verb::Init(arguments) => init::run(arguments, global),
        Verb::Diff(arguments) => diff::run(arguments, global),
        Verb::Export(arguments) => export::run(arguments, global),
        Verb::Completions(arguments) => completions::run(arguments),
    }
}

/// Writes a result to stdout, without its colours unless that is a terminal. A closed pipe is no fault.
fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::io("write to", "the standard output".as_ref(), &error))
        }
        _ => Ok(()),
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it doesn't panic when that is closed.
fn say(line: &str) {
    let _ = writeln!(anstream::stderr().lock(), "{line}");
}
