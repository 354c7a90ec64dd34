//! The parts of a file between `\cond` and `\endcond`, which count in any comment and in any branch.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use crate::base::cfamily::{self, TokenKind};
use crate::base::diagnostic::{Diagnostic, Lines};
use crate::read::headers::comment::{Aliases, LabelTest, Marker, commands};

#[derive(Default)]
pub(crate) struct Hidden {
    /// In order. They hold the commands too.
    ranges: Vec<Range<usize>>,
    pub(crate) faults: Vec<Diagnostic>,
}

/// A `\cond` or an `\endcond`.
struct CondCommand {
    place: Range<usize>,
    /// `None` for an end.
    test: Option<LabelTest>,
    /// Whether it stands amid the words of a plain comment, where `@cond` may be a parameter's name.
    is_in_prose: bool,
}

impl Hidden {
    pub(super) fn find(path: &Arc<Path>, text: &str, aliases: &Aliases, enabled: &[String]) -> Self {
        let is_command = |at: usize| text[..at].trim_end_matches("end").ends_with(['\\', '@']);
        if !aliases.has_cond_aliases() && !memchr::memmem::find_iter(text.as_bytes(), "cond").any(is_command) {
            return Self::default();
        }
        let (mut hidden, lines) = (Self::default(), Lines::new(path.clone(), text));
        // Where each open section starts, and how many were open at the first that hides.
        let (mut open, mut hiding) = (Vec::new(), None);
        let mut all: Vec<_> = comments(text).flat_map(|comment| switches(text, comment, aliases, enabled)).collect();
        if all.iter().filter(|switch| switch.test.is_some()).count() * 2 > all.len() {
            all.retain(|switch| switch.test.is_none() || !switch.is_in_prose);
        }
        for CondCommand { place, test, .. } in all {
            match hidden.ranges.last_mut().filter(|_| hiding.is_some()) {
                Some(range) => range.end = place.end,
                None => hidden.ranges.push(place.clone()),
            }
            let mut warn = |fault: Diagnostic| hidden.faults.push(fault.at(lines.position(place.start)));
            if let Some(test) = test {
                if let Some(fault) = test.fault("cond") {
                    warn(fault);
                }
                if hiding.is_none() && test.holds != Some(true) {
                    hiding = Some(open.len());
                }
                open.push(place.start);
            } else if open.pop().is_none() {
                let fault = Diagnostic::warning("bad-command", "`\\endcond` follows no `\\cond`, so nothing is hidden");
                warn(fault.hint("add the `\\cond`, or remove this"));
            }
            hiding = hiding.filter(|&depth| depth < open.len());
        }
        if let Some(range) = hidden.ranges.last_mut().filter(|_| hiding.is_some()) {
            range.end = text.len();
        }
        for start in open {
            let fault = Diagnostic::warning("unclosed-command", "`\\cond` runs to the end of the file");
            hidden.faults.push(fault.at(lines.position(start)).hint("end it with `\\endcond`"));
        }
        hidden
    }

    pub(crate) fn has(&self, offset: usize) -> bool {
        self.overlapping(offset..offset + 1).next().is_some()
    }

    fn overlapping(&self, span: Range<usize>) -> impl Iterator<Item = &Range<usize>> {
        let first = self.ranges.partition_point(|range| range.end <= span.start);
        self.ranges[first..].iter().take_while(move |range| range.start < span.end)
    }

    /// What is shown of the comment at `span` in `text`, with its markers. `None` if nothing is.
    pub(super) fn comment<'t>(&self, text: &'t str, span: Range<usize>) -> Option<Cow<'t, str>> {
        let comment = &text[span.clone()];
        match self.overlapping(span.clone()).next() {
            None => return Some(comment.into()),
            Some(range) if range.start <= span.start && span.end <= range.end => return None,
            Some(_) => {}
        }
        let content = comment.strip_suffix("*/").filter(|_| comment.starts_with("/*")).unwrap_or(comment);
        let (mut shown, mut start, mut dropped) = (String::new(), span.start, 0);
        for line in content.split('\n') {
            let marker = line.len() - line.trim_start().trim_start_matches(['/', '*', '!']).len();
            let marker = marker + usize::from(start == span.start && line[marker..].starts_with('<'));
            let (end, mut from, mut words) = (start + line.len(), start + marker, String::new());
            for range in self.overlapping(from..end) {
                words.push_str(&text[from..range.start.max(from)]);
                from = range.end.min(end);
            }
            let is_cut = from > start + marker || self.has(end);
            words.push_str(&text[from..end]);
            // An empty line would end the paragraph.
            if is_cut && words.trim().is_empty() && start > span.start {
                dropped += 1;
            } else {
                let line_break = if start > span.start { "\n" } else { "" };
                let space = if is_cut && !words.starts_with(' ') { " " } else { "" };
                shown.extend([line_break, &line[..marker], space, &words]);
            }
            start = end + 1;
        }
        Some([&shown, &"\n".repeat(dropped), &comment[content.len()..]].concat().into())
    }
}

/// Every comment. A run of `//` lines is one, as a `\code` may reach over it.
fn comments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let comments = cfamily::tokens(text).filter(|token| token.kind == TokenKind::Comment).map(|token| token.range());
    comments.coalesce(|last, next| {
        let are_lines = text[last.start..].starts_with("//") && text[next.start..].starts_with("//");
        let is_run = are_lines && text[last.end..next.start].trim_matches([' ', '\t']) == "\n";
        if is_run { Ok(last.start..next.end) } else { Err((last, next)) }
    })
}

fn switches(text: &str, comment: Range<usize>, aliases: &Aliases, enabled: &[String]) -> Vec<CondCommand> {
    let (offset, comment) = (comment.start, &text[comment]);
    let switch = |(name, mut place): (&str, Range<usize>)| {
        let rest = &comment[place.end..];
        let test = match (name, aliases.switch(name)) {
            ("endcond", _) | (_, Some(("endcond", _))) => None,
            ("cond", _) => Some(LabelTest::of_condition(rest, enabled)).inspect(|test| place.end += test.length),
            (_, alias) => Some(LabelTest::of_condition(alias?.1, enabled)),
        };
        // A remark such as the label once more is no comment on what follows. A sentence is.
        let remark = &comment[place.end..];
        let remark = &remark[..remark.find(['\n', '\\', '@']).unwrap_or(remark.len())];
        let before = comment[..place.start].trim_end_matches([' ', '\t', '/', '*', '!']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && !remark.contains('.') {
            place.end += remark.strip_suffix("*/").unwrap_or(remark).len();
        }
        let is_in_prose = !starts_line && Marker::of(comment).is_none();
        Some(CondCommand { place: offset + place.start..offset + place.end, test, is_in_prose })
    };
    commands(comment).filter_map(switch).collect()
}
