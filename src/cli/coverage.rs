//! What `check --undocumented` prints.

use serde::Serialize;

use super::report::shown_path;
use crate::base::diagnostic::{Diagnostic, count};
use crate::base::text::printable;
use crate::site::coverage::{Coverage, Gap, Share};

/// The figures and the gaps in JSON.
#[derive(Serialize)]
pub(super) struct Record {
    percent: Option<f64>,
    names: Share,
    parameters: Share,
    undocumented: Vec<GapRecord>,
}

#[derive(Serialize)]
struct GapRecord {
    kind: &'static str,
    name: String,
    parameter: Option<String>,
    file: Option<String>,
    line: Option<u32>,
}

impl From<&Gap> for GapRecord {
    fn from(gap: &Gap) -> Self {
        let file = Some(shown_path(&gap.file)).filter(|file| !file.is_empty());
        let line = Some(gap.line).filter(|&line| line > 0);
        Self { kind: gap.kind.name(), name: gap.name.clone(), parameter: gap.parameter.clone(), file, line }
    }
}

pub(super) fn record(coverage: &Coverage) -> Record {
    let undocumented = coverage.gaps.iter().map(GapRecord::from).collect();
    Record { percent: coverage.percent(), names: coverage.names, parameters: coverage.parameters, undocumented }
}

/// A line for each gap, in the form that editors jump to, and then the figures.
pub(super) fn text(coverage: &Coverage) -> String {
    let mut text = String::new();
    for GapRecord { kind, name, parameter, file, line } in coverage.gaps.iter().map(GapRecord::from) {
        let place = match (file, line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        };
        let what = parameter.map_or_else(|| kind.replace('_', " "), |parameter| format!("parameter `{parameter}` of"));
        text += &printable(&format!("{place}{what} `{name}` is undocumented\n"));
    }
    let share = |share: Share, noun| format!("{} of {}", share.documented, count(share.total, noun));
    let (names, parameters) = (share(coverage.names, "public name"), share(coverage.parameters, "parameter"));
    match coverage.percent() {
        Some(percent) => text + &format!("{percent}% documented: {names}, {parameters}\n"),
        None => text + "No source of yours declares a public name\n",
    }
}

/// The error for a site that stays below the `least` percentage. With nothing to count, none is reached.
pub(super) fn shortfall(coverage: &Coverage, least: f64) -> Option<Diagnostic> {
    let Some(percent) = coverage.percent() else {
        let fault = Diagnostic::error("coverage", "there is no public name for --min-documented to count");
        return Some(fault.hint("it counts those of your own headers, or of Doxygen's output"));
    };
    let message = format!("{percent}% is documented, and --min-documented asks for {least}%");
    (percent < least).then(|| Diagnostic::error("coverage", message).hint("describe what is listed, or hide it"))
}

/// Parses the value of `--min-documented`.
pub(super) fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("give a percentage from 0 to 100, such as 92.5")
}
