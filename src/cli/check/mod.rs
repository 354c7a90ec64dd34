//! `refsite check`.

mod code;

use std::path::PathBuf;
use std::time::Instant;

use serde::Serialize;

use super::{Global, Outcome, coverage, print, report};
use crate::base::diagnostic::{Diagnostic, Result, count};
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
    /// Also report the names in this code that are too new for the targets, or deprecated or removed in them
    #[arg(long, value_name = "PATH", num_args = 0.., default_missing_value = ".")]
    code: Vec<PathBuf>,
    /// Set a target, such as opencl=1.2, in place of that in site.toml
    #[arg(long, value_name = "API=VERSION", value_parser = code::target)]
    target: Vec<(String, String)>,
}

#[derive(Serialize)]
struct Findings {
    #[serde(flatten)]
    tally: Tally,
    #[serde(skip_serializing_if = "Option::is_none")]
    code_files: Option<usize>,
    diagnostics: Vec<report::Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coverage: Option<coverage::Record>,
}

/// What one run has found.
struct Report {
    tally: Tally,
    diagnostics: Vec<Diagnostic>,
    coverage: Option<Coverage>,
    code_files: Option<usize>,
}

pub(super) fn run(mut arguments: Arguments, global: &Global) -> Result<Outcome> {
    let start = Instant::now();
    // A target can only be meant for code.
    if arguments.code.is_empty() && !arguments.target.is_empty() {
        arguments.code = std::mem::take(&mut arguments.paths);
    }
    if arguments.code.is_empty() {
        code::point_to_flag(&arguments.paths, global);
    }
    let request = code::Request { paths: arguments.code.clone(), targets: arguments.target.iter().cloned().collect() };
    let config = global.config(&arguments.paths).and_then(|config| request.validate(&config).map(|()| config));
    let Report { tally, diagnostics, coverage, code_files } = match config {
        Ok(config) => check(&config, &arguments, &request),
        // A script that asked for JSON gets JSON, whatever is wrong.
        Err(fault) if arguments.json => {
            let diagnostics = vec![fault];
            Report {
                tally: Tally::of(&Default::default(), &diagnostics),
                diagnostics,
                coverage: None,
                code_files: None,
            }
        }
        Err(fault) => return Err(fault),
    };
    if arguments.json {
        let coverage = coverage.as_ref().map(coverage::record);
        let findings = Findings { tally, code_files, diagnostics: report::records(&diagnostics), coverage };
        print(&(serde_json::to_string_pretty(&findings).expect("strings and numbers are valid JSON") + "\n"))?;
    } else {
        print(&coverage.as_ref().map(coverage::text).unwrap_or_default())?;
        report::diagnostics(&diagnostics, global);
        let code = code_files.map(|files| format!("{} of code, ", count(files, "file"))).unwrap_or_default();
        print(&format!("{code}{}\n", report::closing_line(tally, start.elapsed())))?;
    }
    Ok(match Outcome::of(&diagnostics) {
        Outcome::Done if arguments.strict && diagnostics.iter().any(|warning| !warning.is_in_preset) => Outcome::Failed,
        outcome => outcome,
    })
}

fn check(config: &Config, arguments: &Arguments, request: &code::Request) -> Report {
    let (library, mut diagnostics) = site::compile(config);
    let templates =
        Renderer::new(library.clone(), config, Audience::Files).and_then(|renderer| renderer.try_templates());
    diagnostics.extend(templates.err().into_iter().chain(theme::warnings(config)));
    let coverage = (arguments.undocumented || arguments.min_documented.is_some()).then(|| Coverage::of(&library));
    if let Some((coverage, least)) = coverage.as_ref().zip(arguments.min_documented) {
        diagnostics.extend(coverage::shortfall(coverage, least));
    }
    let checked = request.run(&library, config);
    diagnostics.extend(checked.diagnostics);
    let code_files = (!request.paths.is_empty()).then_some(checked.files);
    Report { tally: Tally::of(&library.catalog, &diagnostics), diagnostics, coverage, code_files }
}
