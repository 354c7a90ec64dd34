//! `refsite check`.

use std::path::PathBuf;
use std::time::Instant;

use serde::Serialize;

use super::{Global, Outcome, coverage, print, report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::Config;
use crate::site::coverage::Coverage;
use crate::site::{self, Tally};
use crate::write::html::{Audience, Renderer, theme};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files or folders to read, in place of a site.toml
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too, but for those about a preset's documents
    #[arg(long)]
    strict: bool,
    /// Print the figures and every diagnostic as JSON
    #[arg(long)]
    json: bool,
    /// List the public names and parameters that no comment describes, with the percentage that is documented
    #[arg(long)]
    undocumented: bool,
    /// Do the same, and fail below this percentage
    #[arg(long, value_name = "PERCENT", value_parser = coverage::percentage)]
    min_documented: Option<f64>,
}

#[derive(Serialize)]
struct Findings {
    #[serde(flatten)]
    tally: Tally,
    diagnostics: Vec<report::Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coverage: Option<coverage::Record>,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let start = Instant::now();
    let (tally, diagnostics, coverage) = match global.config(&arguments.paths) {
        Ok(config) => check(&config, &arguments),
        // A script that asked for JSON gets JSON, whatever is wrong.
        Err(fault) if arguments.json => (Tally::of(None, std::slice::from_ref(&fault)), vec![fault], None),
        Err(fault) => return Err(fault),
    };
    if arguments.json {
        let coverage = coverage.as_ref().map(coverage::record);
        let findings = Findings { tally, diagnostics: report::records(&diagnostics), coverage };
        print(&(serde_json::to_string_pretty(&findings).expect("strings and numbers are valid JSON") + "\n"))?;
    } else {
        print(&coverage.as_ref().map(coverage::text).unwrap_or_default())?;
        report::diagnostics(&diagnostics, global);
        print(&(report::closing_line(tally, start.elapsed()) + "\n"))?;
    }
    Ok(match Outcome::of(&diagnostics) {
        Outcome::Done if arguments.strict && diagnostics.iter().any(|warning| !warning.is_in_preset) => Outcome::Failed,
        outcome => outcome,
    })
}

fn check(config: &Config, arguments: &Arguments) -> (Tally, Vec<Diagnostic>, Option<Coverage>) {
    let (library, mut diagnostics) = site::compile(config);
    let templates =
        Renderer::new(library.clone(), config, Audience::Files).and_then(|renderer| renderer.try_templates());
    diagnostics.extend(templates.err().into_iter().chain(theme::warnings(config)));
    let coverage = (arguments.undocumented || arguments.min_documented.is_some()).then(|| Coverage::of(&library));
    if let Some((coverage, least)) = coverage.as_ref().zip(arguments.min_documented) {
        diagnostics.extend(coverage::shortfall(coverage, least));
    }
    (Tally::of(Some(&library), &diagnostics), diagnostics, coverage)
}
