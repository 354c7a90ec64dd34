//! `refsite search`.

use std::ffi::OsString;
use std::fmt::Write;

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Global, Outcome, print, report, say};
use crate::base::diagnostic::Result;
use crate::base::names::qualify;
use crate::base::text::printable;
use crate::model::Config;
use crate::search::{Hit, Query};
use crate::site::Site;
use crate::write::misses;
use crate::write::terminal::columns;

/// A longer name pushes its own line to the right, and not all the others.
const MAX_NAME_COLUMN: usize = 40;
/// However narrow the terminal, a snippet gets this much.
const MIN_TEXT_COLUMN: usize = 20;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A name, an error's number, a validation message, words, a "quoted phrase" or a signature (`float, int -> float`), with any of the filters in:SOURCE,
    /// version:VERSION and kind:KIND. Several words need no quotes
    #[arg(allow_hyphen_values = true)]
    query: String,
    #[arg(hide = true, allow_negative_numbers = true)]
    more_words: Vec<String>,
    /// How many hits to print, up to 100
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10, value_parser = positive)]
    limit: usize,
    /// Print the same JSON as /api/search
    #[arg(long)]
    json: bool,
}

fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("give a number from 1 to 100")
}

/// A query may start with a hyphen, so the parser would take `-n3` for one. This gives it `-n` and `3`.
pub(super) fn with_limit_apart(words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut parted = Vec::new();
    for word in words {
        let limit = word.to_str().and_then(|word| {
            let (option, limit) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
            let option = option.strip_suffix('=').unwrap_or(option);
            (["-n", "-vn"].contains(&option) && limit.bytes().all(|byte| byte.is_ascii_digit()))
                .then_some([option, limit])
        });
        match limit {
            Some(both) if parted.iter().any(|own| own == "search") && !parted.iter().any(|own| own == "--") => {
                parted.extend(both.map(OsString::from));
            }
            _ => parted.push(word),
        }
    }
    parted
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let (site, outcome) = open(&global.config(&[])?, global)?;
    let text = [vec![arguments.query], arguments.more_words].concat().join(" ");
    let query = Query { text, limit: arguments.limit, ..Query::default() };
    let answer = site.index.search(&query)?;
    if arguments.json {
        print(&(serde_json::to_string(&answer).expect("strings and numbers are valid JSON") + "\n"))?;
    } else {
        for note in answer.notes.iter().map(String::as_str).chain(misses::note(&answer.hits)) {
            say(&printable(note));
        }
        if answer.hits.is_empty() {
            say(&format!("Nothing matches `{}`.", printable(&query.text)));
        }
        print(&table(&answer.hits, columns()))?;
    }
    Ok(if answer.hits.is_empty() { Outcome::Failed } else { outcome })
}

/// The site, up to date, and whether all of it could be read.
pub(super) fn open(config: &Config, global: &Global) -> Result<(Site, Outcome)> {
    let site = Site::open(config)?;
    // Warnings are for the author of the documents, who sees them in `build` and `check`.
    let faults: Vec<_> =
        site.record.diagnostics.iter().filter(|fault| global.verbose || !fault.is_warning()).cloned().collect();
    report::diagnostics(&faults, global);
    Ok((site, Outcome::of(&faults)))
}

/// A line for each hit: name, kind, source, a mark if it is a near miss, and snippet.
/// On a terminal, which has a `width`, snippets are cut to fit.
pub(super) fn table(hits: &[Hit], width: Option<usize>) -> String {
    let cells = |hit: &Hit| {
        let source = hit.version.as_ref().map_or(hit.source.clone(), |version| format!("{}/{version}", hit.source));
        [qualify(&hit.scope, &hit.name), hit.kind.to_owned(), source].map(|cell| printable(&cell))
    };
    let rows: Vec<_> = hits.iter().map(cells).collect();
    let widths = [0, 1, 2].map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0).min(MAX_NAME_COLUMN));
    let styles = [Style::new().bold(), Style::new().dimmed(), Style::new().dimmed()];
    let mut table = String::new();
    for (hit, row) in hits.iter().zip(&rows) {
        let mut used = 0;
        for ((cell, column), style) in row.iter().zip(widths).zip(styles) {
            let padding = column.saturating_sub(cell.width()) + 2;
            let _ = write!(table, "{style}{cell}{style:#}{:padding$}", "");
            used += cell.width() + padding;
        }
        if let Some(miss) = hit.miss {
            let (mark, style) = (format!("({})", misses::label(miss)), Style::new().italic());
            let _ = write!(table, "{style}{mark}{style:#} ");
            used += mark.len() + 1;
        }
        let room = width.map_or(usize::MAX, |width| width.saturating_sub(used).max(MIN_TEXT_COLUMN));
        push_snippet(&mut table, hit, room);
        table.truncate(table.trim_end_matches(' ').len());
        table.push('\n');
    }
    table
}

/// Appends the snippet with its matches in bold, in at most `room` columns.
fn push_snippet(out: &mut String, hit: &Hit, mut room: usize) {
    let (snippet, bold) = (printable(&hit.snippet), Style::new().bold());
    let is_cut = snippet.width() > room;
    let first_match = hit.highlights.first().map_or(0, |&(start, _)| start);
    let skipped = if is_cut && first_match > room / 2 { first_match - room / 4 } else { 0 };
    if skipped > 0 {
        out.push('…');
        room -= 1;
    }
    let mut is_bold = false;
    for (at, c) in snippet.chars().enumerate().skip(skipped) {
        let width = c.width().unwrap_or(0);
        if is_cut && width >= room {
            out.push('…');
            break;
        }
        if is_bold != hit.highlights.iter().any(|&(start, end)| (start..end).contains(&at)) {
            is_bold = !is_bold;
            let _ = if is_bold { write!(out, "{bold}") } else { write!(out, "{bold:#}") };
        }
        out.push(c);
        room = room.saturating_sub(width);
    }
    if is_bold {
        let _ = write!(out, "{bold:#}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hit(name: &str, snippet: &str, highlights: Vec<(usize, usize)>) -> Hit {
        let (name, source, snippet) = (name.into(), "ref".into(), snippet.into());
        Hit { name, kind: "page", source, snippet, highlights, ..Hit::default() }
    }

    #[test]
    fn a_narrow_terminal_shows_the_part_of_a_snippet_that_matches() {
        let hits = [hit("内存", &format!("{} needle {}", "a".repeat(60), "b".repeat(60)), vec![(61, 67)])];
        let line = anstream::adapter::strip_str(&table(&hits, Some(50))).to_string();
        assert!(line.contains("aa needle bb"), "{line}");
        assert_eq!(line.trim_end().width(), 50);
    }

    #[test]
    fn a_document_cannot_steer_the_terminal() {
        let table = table(&[hit("a\x1b[2J", "b\x1b[2J", vec![])], None);
        assert!(!table.contains("\x1b[2J") && table.matches("[2J").count() == 2, "{table:?}");
    }
}
