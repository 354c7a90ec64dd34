//! MkDocs's snippets: `--8<-- "file"` on a line of its own, or a file on each line between two of `--8<--`.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::LazyLock;

use regex::Regex;

use super::{Includer, Syntax};
use crate::base::diagnostic::Result;
use crate::read::markdown::prefix;

/// What every snippet's line has.
pub(super) const SCISSORS: &str = "8<-";

/// A line without its prefix: the semicolon that escapes it, and the file if it names one.
static SNIPPET: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^(;?)-+8<-+(?:[ \t]+(?:"([^"]+)"|'([^']+)'))?[ \t]*$"#).expect("it is valid"));

impl Includer<'_> {
    /// The edits that put in the snippets of `text`, which is what the innermost open file has from `start` on.
    pub(super) fn snippets(&mut self, text: &str, start: usize) -> Vec<(Range<usize>, String)> {
        let (mut edits, mut done) = (Vec::new(), 0);
        for (at, line) in prefix::lines_from(text, 0).filter(|(_, line)| line.contains(SCISSORS)) {
            let (before, content) = prefix::split(line);
            let Some(found) = SNIPPET.captures(content).filter(|_| at >= done) else { continue };
            let mut place = at + before.len()..at + line.len();
            if !found[1].is_empty() {
                edits.push((place.start..place.start + 1, String::new()));
                continue;
            }
            let files = match found.get(2).or(found.get(3)) {
                Some(file) => vec![(place.start, file.as_str())],
                None => {
                    let Some((files, end)) = listed(text, place.end + 1) else { continue };
                    (place.end, done) = (end, end);
                    files
                }
            };
            let mut parts = Vec::new();
            for (offset, file) in files.into_iter().filter(|(_, file)| !file.starts_with(';')) {
                if self.open.len() == 1 {
                    self.origin = start + offset;
                }
                let part = self.included(file.trim(), Syntax::MkDocs).and_then(|part| self.prefixed(&part, before));
                parts.push(part.unwrap_or_else(|fault| {
                    self.faults.push((self.origin, fault));
                    format!("--8<-- \"{file}\"")
                }));
            }
            edits.push((place, parts.join(&format!("\n{}", prefix::continued(before)))));
        }
        edits
    }

    /// MkDocs looks in its `base_path`, or else beside `mkdocs.yml`, which is mostly just above the source's folder.
    /// Where the path is not known, it is often that folder, or the page's.
    pub(super) fn snippet_file(&self, reference: &str, is_whole: bool) -> Result<PathBuf> {
        let (root, bases) = (self.folder.root(), &self.manual.snippet_places);
        // Each is a file beside which the snippet may be. A base may be the snippet itself.
        let beside = |base: &PathBuf| if base.ends_with(reference) { base.clone() } else { base.join("index") };
        let mut places: Vec<_> = bases.iter().flatten().map(beside).collect();
        if bases.is_empty() || bases.contains(&None) {
            places.extend([root.to_owned(), root.join("index"), self.open.last().expect("the page is open").clone()]);
        }
        // `docs/changes.md` that includes `changes.md` doesn't mean itself.
        let has_it =
            |from: &&PathBuf| self.folder.resolve(from, reference).is_ok_and(|file| file != self.open[0] || !is_whole);
        self.folder.included(places.iter().find(has_it).unwrap_or(&places[0]), reference)
    }
}

/// The files that the lines from `start` on list, and the end of the scissors below them. `None` if they are prose.
fn listed(text: &str, start: usize) -> Option<(Vec<(usize, &str)>, usize)> {
    let mut files = Vec::new();
    for (at, line) in prefix::lines_from(text, start) {
        let content = line[prefix::lead(line).len()..].trim_end();
        if content.contains(SCISSORS) {
            return (!files.is_empty() && content.ends_with('-')).then_some((files, at + line.len()));
        }
        let is_path = !content.contains(' ') && content.trim_end_matches('.').contains(['.', '/']);
        if is_path || content.starts_with("; ") {
            files.push((at, content));
        } else if !content.is_empty() {
            return None;
        }
    }
    None
}

/// The lines of `text` that `selector` asks for: all, a section, or ranges. `3` is all from the third, and `-1` the last.
pub(super) fn select(text: &str, selector: &str) -> Option<String> {
    let all: Vec<_> = text.lines().collect();
    let mut lines = Vec::new();
    if selector.starts_with(char::is_alphabetic) {
        let start = all.iter().position(|line| section_mark(line) == Some(("start", selector)))?;
        lines.extend(all[start..].iter().take_while(|line| section_mark(line) != Some(("end", selector))));
    } else {
        let number = |written: &str, absent: usize| match written.parse::<isize>() {
            Ok(number @ 0..) => Some(number.unsigned_abs()),
            Ok(from_end) => Some((all.len() + 1).saturating_sub(from_end.unsigned_abs())),
            Err(_) => written.is_empty().then_some(absent),
        };
        for range in selector.split(',') {
            let (from, to) = range.split_once(':').unwrap_or((range, ""));
            lines.extend(all.iter().take(number(to, all.len())?).skip(number(from, 1)?.saturating_sub(1)));
            // Ranges that repeat lines could multiply a file.
            if lines.len() > all.len() {
                return None;
            }
        }
    }
    lines.retain(|line: &&str| section_mark(line).is_none());
    (!lines.is_empty() || selector.is_empty()).then(|| lines.join("\n"))
}

/// Whether the line has `--8<-- [start:name]` or `--8<-- [end:name]`: which of the two, and the name.
fn section_mark(line: &str) -> Option<(&str, &str)> {
    let (before, after) = line.split_once(SCISSORS)?;
    let inside = after.trim_start_matches('-').trim_start().strip_prefix('[')?.split_once(']')?.0;
    let (end, name) = inside.split_once(':').filter(|_| !before.trim_end_matches('-').ends_with(';'))?;
    Some((end.trim(), name.trim())).filter(|(end, _)| matches!(*end, "start" | "end"))
}
