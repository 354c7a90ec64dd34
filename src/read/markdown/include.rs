//! mdBook's `{{#include file}}`, which is replaced in the text before it is parsed.

use std::borrow::Cow;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::front_matter::FrontMatter;
use super::names::markdown_stem;
use crate::base::diagnostic::{Diagnostic, Lines, Result};
use crate::source::Folder;

const MAX_DEPTH: usize = 16;
/// How much one page may read through its includes.
const MAX_BYTES: usize = 16 << 20;
/// What an include costs of that at the least, so that their number is bounded too.
const LEAST_BYTES: usize = 4 << 10;

/// A file's Markdown, with its includes in place.
pub(super) struct Body<'a> {
    pub(super) text: Cow<'a, str>,
    /// In order. Each holds until the next.
    segments: Vec<Segment>,
}

struct Segment {
    start: usize,
    /// Where it is in the file. All of an included text is at its directive.
    origin: usize,
    is_included: bool,
}

impl Body<'_> {
    /// The place in the file that `offset` in the text came from.
    pub(super) fn origin(&self, offset: usize) -> usize {
        let segment = &self.segments[self.segments.partition_point(|segment| segment.start <= offset) - 1];
        segment.origin + if segment.is_included { 0 } else { offset - segment.start }
    }
}

/// Expands the includes in `text`, from `start` on. One that fails stays as it is written.
pub(super) fn expand<'a>(
    folder: &Folder,
    file: &Path,
    text: &'a str,
    start: usize,
    lines: &Lines<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Body<'a> {
    let mut segments = vec![Segment { start: 0, origin: start, is_included: false }];
    let mut includer = Includer { folder, open: vec![file.to_owned()], bytes: 0, faults: Vec::new() };
    let (text, mut expanded, mut copied) = (&text[start..], String::new(), 0);
    for directive in directives(text) {
        let origin = start + directive.span.start;
        if let Some(replacement) = includer.replacement(&directive) {
            expanded.push_str(&text[copied..directive.span.start]);
            segments.push(Segment { start: expanded.len(), origin, is_included: true });
            expanded.push_str(&replacement);
            copied = directive.span.end;
            segments.push(Segment { start: expanded.len(), origin: start + copied, is_included: false });
        }
        includer.faults.dedup();
        diagnostics.extend(includer.faults.drain(..).map(|fault| fault.into_warning().at(lines.position(origin))));
    }
    Body { text: if copied == 0 { text.into() } else { (expanded + &text[copied..]).into() }, segments }
}

struct Directive<'a> {
    /// With the backslash of an escaped one.
    span: Range<usize>,
    written: &'a str,
    /// `file`, `file:anchor` or `file:from:to`. `None` for a directive that stands for nothing.
    argument: Option<&'a str>,
    in_backticks: bool,
    /// The spaces before it, if it starts its line.
    indent: &'a str,
}

fn directives(text: &str) -> impl Iterator<Item = Directive<'_>> {
    let mut done = 0;
    memchr::memmem::find_iter(text.as_bytes(), "{{").filter_map(move |start| {
        let inside = &text[start + 2..];
        let length = inside.find(['{', '}', '\n']).filter(|&end| start >= done && inside[end..].starts_with("}}"))?;
        let (command, rest) = inside[..length].trim().strip_prefix('#')?.split_once(' ')?;
        let argument = match command {
            "include" | "rustdoc_include" => Some(rest.trim()),
            "playground" => rest.split_whitespace().next(),
            "title" => None,
            _ => return None,
        };
        let before = &text[..start];
        let unindented = before.trim_end_matches([' ', '\t']);
        done = start + length + 4;
        let span = start - usize::from(before.ends_with('\\'))..done;
        Some(Directive {
            written: &text[span.clone()],
            in_backticks: before.ends_with('`') && text[done..].starts_with('`'),
            indent: if unindented.is_empty() || unindented.ends_with('\n') { &before[unindented.len()..] } else { "" },
            span,
            argument,
        })
    })
}

struct Includer<'a> {
    folder: &'a Folder,
    /// The page, then each file that is being included.
    open: Vec<PathBuf>,
    bytes: usize,
    faults: Vec<Diagnostic>,
}

impl Includer<'_> {
    fn replacement(&mut self, directive: &Directive<'_>) -> Option<String> {
        if let Some(escaped) = directive.written.strip_prefix('\\') {
            return Some(escaped.to_owned());
        }
        let Some(argument) = directive.argument else { return (!directive.in_backticks).then(String::new) };
        match self.included(argument).and_then(|text| self.indented(&text, directive.indent)) {
            Ok(text) => Some(text),
            // Prose about the directive itself.
            Err(fault) if directive.in_backticks && fault.code == "missing-file" => None,
            Err(fault) => {
                self.faults.push(fault);
                None
            }
        }
    }

    /// Without the indent, its later lines would fall out of a list item.
    fn indented(&mut self, text: &str, indent: &str) -> Result<String> {
        let indent = &indent[..indent.len().min(32)];
        self.spend(indent.len() * text.matches('\n').count())?;
        Ok(text.replace('\n', &format!("\n{indent}")))
    }

    /// Costing nothing is always allowed, so that the includes that came before the limit still count.
    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes <= MAX_BYTES || bytes == 0 {
            return Ok(());
        }
        Err(Diagnostic::warning("bad-include", "the page includes more than 16 MiB, or 4096 files")
            .hint("split the page"))
    }

    fn included(&mut self, argument: &str) -> Result<String> {
        let refused = |message: String, hint| Err(Diagnostic::warning("bad-include", message).hint(hint));
        let (reference, selector) = argument.split_once(':').unwrap_or((argument, ""));
        self.spend(LEAST_BYTES)?;
        let path = self.folder.included(self.open.last().expect("the page is open"), reference)?;
        if (self.open.contains(&path) && selector.is_empty()) || self.open.len() > MAX_DEPTH {
            let message = format!("`{reference}` includes itself, or includes are nested more than {MAX_DEPTH} deep");
            return refused(message, "remove one of the includes");
        }
        let whole = self.folder.read(&path)?;
        self.spend(whole.len().saturating_sub(LEAST_BYTES))?;
        let mut start = 0;
        if markdown_stem(&path.to_string_lossy()).is_some() {
            let matter = FrontMatter::read(&whole, &Lines::new(path.as_path(), &whole), &mut Vec::new());
            if matter.is_withheld {
                let message = format!("`{reference}` is a draft, or its front matter can't be read");
                return refused(message, "such a file is never published: correct its front matter");
            }
            start = if selector.is_empty() { matter.end } else { 0 };
        }
        let Some(text) = select(&whole[start..], selector) else {
            let hint = "write `file:from:to` with lines counted from 1, or mark the part with `ANCHOR: name`";
            return refused(format!("`{reference}` has no part `{selector}`"), hint);
        };
        self.open.push(path);
        let (mut expanded, mut copied) = (String::new(), 0);
        for directive in directives(&text) {
            if let Some(replacement) = self.replacement(&directive) {
                expanded.extend([&text[copied..directive.span.start], &replacement]);
                copied = directive.span.end;
            }
        }
        self.open.pop();
        Ok(expanded + &text[copied..])
    }
}

/// The lines of `text` that `selector` asks for: all, `3`, `3:`, `:9`, `3:9`, or those within an anchor.
fn select(text: &str, selector: &str) -> Option<String> {
    let (from, to) = selector.split_once(':').unwrap_or((selector, selector));
    let bound = |number: &str, absent| if number.is_empty() { Some(absent) } else { number.trim().parse().ok() };
    let lines: Vec<_> = match (bound(from, 1), bound(to, usize::MAX)) {
        (Some(from), Some(to)) => text.lines().take(to).skip(from.saturating_sub(1)).collect(),
        _ => {
            let mut lines = text.lines();
            lines.find(|line| marked(line, "ANCHOR:") == Some(selector))?;
            let inside = lines.take_while(|line| marked(line, "ANCHOR_END:") != Some(selector));
            inside.filter(|line| marked(line, "ANCHOR:").or(marked(line, "ANCHOR_END:")).is_none()).collect()
        }
    };
    (!lines.is_empty() || selector.is_empty()).then(|| lines.join("\n"))
}

/// The name after `mark` in `line`.
fn marked<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    let name = line.split_once(mark)?.1.trim_start().split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).next();
    name.map(|name| name.trim_end_matches("--"))
}
