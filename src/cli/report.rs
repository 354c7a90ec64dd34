//! Showing diagnostics: grouped by kind, a few of each, and errors last, where a terminal leaves them in sight.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use itertools::Itertools;
use serde::Serialize;
use strum::VariantArray;

use super::{Global, say};
use crate::base::diagnostic::{Diagnostic, Position, count};
use crate::base::text::{leading_words, printable};
use crate::link::ObjectionKind;
use crate::site::Tally;
use crate::source::read_text;

const WARNINGS_OF_A_KIND: usize = 5;
/// More, because each error names something that is missing from the site.
const ERRORS_OF_A_KIND: usize = 20;
/// An excerpt ends this many characters after the place that it shows.
const EXCERPT_TAIL: usize = 160;
/// A warning that lists names is cut after about this many bytes.
const LONGEST_WARNING: usize = 600;

/// Prints diagnostics to stderr, grouped by kind.
pub(super) fn diagnostics(diagnostics: &[Diagnostic], global: &Global) {
    if !diagnostics.is_empty() {
        say(&rendered(diagnostics, global.verbose, &Renderer::styled()));
    }
}

/// What [`diagnostics`] prints, without colours.
pub(super) fn plain(diagnostics: &[Diagnostic]) -> String {
    rendered(diagnostics, false, &Renderer::plain())
}

fn rendered(diagnostics: &[Diagnostic], verbose: bool, renderer: &Renderer) -> String {
    let mut excerpts = Excerpts::default();
    let mut parts = Vec::new();
    let (folded, listed): (Vec<_>, Vec<_>) =
        in_order(diagnostics).into_iter().partition(|diagnostic| diagnostic.is_in_preset && !verbose);
    if !folded.is_empty() {
        let warnings = count(folded.len(), "warning");
        parts.push(format!("note: the presets' own documents give {warnings}, not yours to mend; --verbose shows all"));
    }
    for kind in listed.chunk_by(|a, b| (a.severity, a.code) == (b.severity, b.code)) {
        let (noun, few) =
            if kind[0].is_warning() { ("warning", WARNINGS_OF_A_KIND) } else { ("error", ERRORS_OF_A_KIND) };
        // Each of those about code is a place to mend, and they are what was asked for.
        let is_whole = verbose || ObjectionKind::VARIANTS.iter().any(|objection| objection.code() == kind[0].code);
        let (shown, rest) = kind.split_at(if is_whole { kind.len() } else { few.min(kind.len()) });
        parts.extend(shown.iter().map(|diagnostic| renderer.render(&[group(diagnostic, verbose, &mut excerpts)])));
        if !rest.is_empty() {
            let more = count(rest.len(), &format!("more `{}` {noun}", kind[0].code));
            parts.push(format!("... and {more}; --verbose shows all"));
        }
    }
    // A gap sets excerpts apart from what follows.
    parts.join("\n\n") + if listed.is_empty() { "" } else { "\n" }
}

fn in_order(diagnostics: &[Diagnostic]) -> Vec<&Diagnostic> {
    diagnostics.iter().sorted_by_key(|diagnostic| (Reverse(diagnostic.severity), *diagnostic)).collect()
}

fn group(diagnostic: &Diagnostic, verbose: bool, excerpts: &mut Excerpts) -> Group<'static> {
    let level = if diagnostic.is_warning() { Level::WARNING } else { Level::ERROR };
    let mut message = printable(&with_shown_paths(&diagnostic.message));
    if let Some(start) = leading_words(&message, LONGEST_WARNING).filter(|_| diagnostic.is_warning() && !verbose) {
        message = format!("{start} ... (--verbose shows all)");
    }
    let mut group = Group::with_title(level.primary_title(message).id(diagnostic.code));
    if let Some(position) = &diagnostic.position {
        let (path, line) = (printable(&shown_path(&position.file)), position.line as usize);
        group = match excerpts.line(position).map(|text| marked(text, position.column as usize)) {
            Some((text, span)) => group.element(
                Snippet::source(text).path(path).line_start(line).annotation(AnnotationKind::Primary.span(span)),
            ),
            None if line > 0 => group.element(Origin::path(path).line(line)),
            None => group.element(Origin::path(path)),
        };
    }
    group.elements(diagnostic.hint.iter().map(|hint| Level::HELP.message(printable(&with_shown_paths(hint)))))
}

/// The lines of the file that was last asked for. Diagnostics come sorted by file.
#[derive(Default)]
struct Excerpts {
    file: Option<Arc<Path>>,
    lines: Vec<String>,
}

impl Excerpts {
    fn line(&mut self, position: &Position) -> Option<&str> {
        let number = (position.line as usize).checked_sub(1)?;
        if self.file.as_ref() != Some(&position.file) {
            self.lines = read_text(&position.file).unwrap_or_default().lines().map(str::to_owned).collect();
            self.file = Some(position.file.clone());
        }
        self.lines.get(number).map(String::as_str)
    }
}

/// The line as it is shown, and the bytes to underline: the word at `column`, or everything if that is zero.
fn marked(line: &str, column: usize) -> (String, Range<usize>) {
    let text = printable(&line.chars().take(column + EXCERPT_TAIL).collect::<String>());
    let span = match column.checked_sub(1) {
        None => text.len() - text.trim_start().len()..text.len(),
        Some(before) => {
            let start = text.char_indices().nth(before).map_or(text.len(), |(at, _)| at);
            let word = text[start..].split(char::is_whitespace).next().unwrap_or_default();
            start..start + word.find('>').map_or(word.len(), |end| end + 1)
        }
    };
    (text, span)
}

/// The working folder with a closing separator, unless it is a root.
static HERE: LazyLock<Option<String>> = LazyLock::new(|| {
    let here = std::env::current_dir().ok().filter(|here| here.parent().is_some())?;
    Some(format!("{}{MAIN_SEPARATOR}", here.display()))
});

/// From the working folder, if it is inside.
pub(super) fn shown_path(path: &Path) -> String {
    let path = path.to_string_lossy();
    HERE.as_deref().and_then(|here| path.strip_prefix(here)).unwrap_or(&path).to_owned()
}

/// `text` with the paths in it as [`shown_path`] gives them.
fn with_shown_paths(text: &str) -> String {
    HERE.as_deref().map_or_else(|| text.to_owned(), |here| text.replace(&format!(" {here}"), " "))
}

/// A diagnostic in JSON.
#[derive(Serialize)]
pub(super) struct Record {
    severity: &'static str,
    code: &'static str,
    file: Option<String>,
    line: Option<u32>,
    column: Option<u32>,
    message: String,
    hint: Option<String>,
    in_preset: bool,
}

pub(super) fn records(diagnostics: &[Diagnostic]) -> Vec<Record> {
    let record = |diagnostic: &Diagnostic| Record {
        severity: if diagnostic.is_warning() { "warning" } else { "error" },
        code: diagnostic.code,
        file: diagnostic.position.as_ref().map(|at| shown_path(&at.file)),
        line: diagnostic.position.as_ref().map(|at| at.line).filter(|&line| line > 0),
        column: diagnostic.position.as_ref().map(|at| at.column).filter(|&column| column > 0),
        message: with_shown_paths(&diagnostic.message),
        hint: diagnostic.hint.as_deref().map(with_shown_paths),
        in_preset: diagnostic.is_in_preset,
    };
    in_order(diagnostics).into_iter().map(record).collect()
}

/// `12 pages, 40 symbols, 1 warning in 0.03 s`.
pub(super) fn closing_line(tally: Tally, time: Duration) -> String {
    let mut figures =
        vec![count(tally.pages, "page"), count(tally.symbols, "symbol"), count(tally.warnings, "warning")];
    if tally.errors > 0 {
        figures.push(count(tally.errors, "error"));
    }
    format!("{} in {:.2} s", figures.join(", "), time.as_secs_f64())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::{seeded, write_files};

    #[test]
    fn hundreds_of_warnings_do_not_bury_one_error() {
        let mut all = vec![Diagnostic::error("xml", "the one error")];
        all.extend((0..500).map(|number| Diagnostic::warning("dead-link", format!("link {number}"))));
        let text = plain(&all);
        assert_eq!(text.matches("warning[dead-link]").count(), WARNINGS_OF_A_KIND);
        assert!(text.ends_with("495 more `dead-link` warnings; --verbose shows all\n\nerror[xml]: the one error\n"));
        assert_eq!(rendered(&all, true, &Renderer::plain()).matches("warning[dead-link]").count(), 500);
    }

    #[test]
    fn the_word_at_the_column_is_underlined() {
        let (text, span) = marked("π <b>x</b> y", 3);
        assert_eq!(&text[span], "<b>");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_place_in_any_text_is_shown_without_control_characters(
            text in "[ a\t\u{1b}\u{7}é語\u{301}\u{202e}\r\n>]{0,300}", line in 0..4u32, column in 0..320u32
        ) {
            let temp = write_files(&[("a.md", &text)]);
            let position = Position { file: temp.path().join("a.md").into(), line, column };
            let shown = plain(&[Diagnostic::warning("test", &text).hint(&text).at(position)]);
            prop_assert!(shown.contains("a.md") && !shown.contains(['\u{1b}', '\u{7}', '\r']), "{}", shown);
        }
    }
}
