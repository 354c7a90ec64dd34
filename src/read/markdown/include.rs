//! mdBook's `{{#include file}}` and MkDocs's snippets, which are replaced in the text before it is parsed.

mod snippets;

use std::cell::LazyCell;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::front_matter::FrontMatter;
use super::names::markdown_stem;
use super::prefix;
use super::spans::Spans;
use crate::base::diagnostic::{Diagnostic, Lines, Result};
use crate::model::Manual;
use crate::source::Folder;

const MAX_DEPTH: usize = 16;
/// How much one page may read through its includes.
const MAX_BYTES: usize = 16 << 20;
/// What an include costs of that at the least, so that their number is bounded too.
const LEAST_BYTES: usize = 4 << 10;
/// How much of the start of its line an include repeats.
const MAX_PREFIX_BYTES: usize = 128;

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    MdBook,
    MkDocs,
}

/// `{{#command arguments}}` on one line, with the backslash of an escaped one.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\?\{\{[^\S\n]*#(include|rustdoc_include|playground|title) [^\S\n]*([^{}\s][^{}\n]*)\}\}")
        .expect("it is valid")
});

/// A file's Markdown, with its includes in place.
pub(super) struct Body {
    pub(super) text: String,
    /// For each time that the text was edited, its segments in order. Each holds until the next.
    layers: Vec<Vec<Segment>>,
}

struct Segment {
    start: usize,
    /// Where it was before the edit. All of an included text is at its directive.
    origin: usize,
    is_included: bool,
}

impl Body {
    /// The place in the file that `offset` in the text came from.
    pub(super) fn origin(&self, offset: usize) -> usize {
        self.layers.iter().rev().fold(offset, |offset, segments| {
            let segment = &segments[segments.partition_point(|segment| segment.start <= offset) - 1];
            segment.origin + if segment.is_included { 0 } else { offset - segment.start }
        })
    }

    /// `text` is what a file has from `start` on.
    pub(super) fn new(text: &str, start: usize) -> Self {
        Self { text: text.to_owned(), layers: vec![vec![Segment { start: 0, origin: start, is_included: false }]] }
    }

    /// Replaces parts of the text, which are in order. Where two overlap, the later is cut.
    pub(super) fn edit(&mut self, edits: Vec<(Range<usize>, String)>) {
        if edits.is_empty() {
            return;
        }
        let mut segments = vec![Segment { start: 0, origin: 0, is_included: false }];
        let (mut edited, mut copied) = (String::with_capacity(self.text.len()), 0);
        for (place, replacement) in edits {
            edited.push_str(&self.text[copied..place.start.max(copied)]);
            segments.push(Segment { start: edited.len(), origin: place.start, is_included: true });
            edited.push_str(&replacement);
            copied = copied.max(place.end);
            segments.push(Segment { start: edited.len(), origin: copied, is_included: false });
        }
        self.text = edited + &self.text[copied..];
        self.layers.push(segments);
    }
}

/// Expands the includes in `text`, from `start` on. One that fails stays as it is written.
pub(super) fn expand(
    folder: &Folder,
    manual: &Manual,
    file: &Path,
    text: &str,
    start: usize,
    lines: &Lines<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Body {
    let mut includer =
        Includer { folder, manual, open: vec![file.to_owned()], origin: 0, bytes: 0, faults: Vec::new() };
    let body = includer.expand(&text[start..], start);
    includer.faults.dedup();
    for (origin, fault) in includer.faults {
        diagnostics.push(fault.into_warning().at(lines.position(origin)));
    }
    body
}

struct Includer<'a> {
    folder: &'a Folder,
    manual: &'a Manual,
    /// The page, then each file that is being included.
    open: Vec<PathBuf>,
    /// Where the page has the directive that is being expanded.
    origin: usize,
    bytes: usize,
    /// Each with its `origin`.
    faults: Vec<(usize, Diagnostic)>,
}

impl Includer<'_> {
    /// `text` is what the innermost open file has from `start` on.
    fn expand(&mut self, text: &str, start: usize) -> Body {
        let mut edits = if text.contains(snippets::SCISSORS) { self.snippets(text, start) } else { Vec::new() };
        let code = LazyCell::new(|| Spans::code_blocks(text));
        for directive in DIRECTIVE.captures_iter(text) {
            let span = directive.get_match().range();
            if self.open.len() == 1 {
                self.origin = start + span.start;
            }
            let needs_fence = &directive[1] == "playground" && !code.contain(span.start);
            if let Some(replacement) = self.replacement(&directive, &text[..span.start], &text[span.end..], needs_fence)
            {
                edits.push((span, replacement));
            }
        }
        edits.sort_by_key(|(place, _)| place.start);
        let mut body = Body::new(text, start);
        body.edit(edits);
        body
    }

    fn replacement(
        &mut self,
        directive: &Captures<'_>,
        before: &str,
        after: &str,
        needs_fence: bool,
    ) -> Option<String> {
        let (written, [command, arguments]) = directive.extract();
        if let Some(escaped) = written.strip_prefix('\\') {
            return Some(escaped.to_owned());
        }
        let in_backticks = before.ends_with('`') && after.starts_with('`');
        let argument = match command {
            "title" => return (!in_backticks).then(String::new),
            "playground" => arguments.split_whitespace().next()?,
            _ => arguments.trim_end(),
        };
        let included = self.included(argument, Syntax::MdBook).and_then(|mut text| {
            let (line_prefix, words) = prefix::split(&before[prefix::line_start(before, before.len())..]);
            if needs_fence && !in_backticks {
                text = fenced(&text, argument, words.is_empty());
            }
            self.prefixed(&text, line_prefix)
        });
        match included {
            Ok(text) => Some(text),
            // Prose about the directive itself.
            Err(fault) if in_backticks && fault.code == "missing-file" => None,
            Err(fault) => {
                self.faults.push((self.origin, fault));
                None
            }
        }
    }

    /// Without the prefix of the directive's line, the later lines would fall out of a quote or a list item.
    fn prefixed(&mut self, text: &str, line_prefix: &str) -> Result<String> {
        let indent = prefix::continued(&line_prefix[..line_prefix.len().min(MAX_PREFIX_BYTES)]);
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

    /// `argument` is `file`, `file:anchor` or `file:from:to`.
    fn included(&mut self, argument: &str, syntax: Syntax) -> Result<String> {
        let refused = |message: String, hint| Err(Diagnostic::warning("bad-include", message).hint(hint));
        let (reference, selector) =
            argument.split_once(':').filter(|_| !argument.contains("://")).unwrap_or((argument, ""));
        self.spend(LEAST_BYTES)?;
        let path = match syntax {
            Syntax::MdBook => self.folder.included(self.open.last().expect("the page is open"), reference)?,
            Syntax::MkDocs => self.snippet_file(reference, selector.is_empty())?,
        };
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
        let selected = match syntax {
            Syntax::MdBook => select(&whole[start..], selector),
            Syntax::MkDocs => snippets::select(&whole[start..], selector),
        };
        let Some(text) = selected else {
            let hint = match syntax {
                Syntax::MdBook => {
                    "write `file:from:to` with lines counted from 1, or mark the part with `ANCHOR: name`"
                }
                Syntax::MkDocs => {
                    "write `file:from:to` with lines counted from 1, or mark the part with `--8<-- [start:name]`"
                }
            };
            return refused(format!("`{reference}` has no part `{selector}`"), hint);
        };
        self.open.push(path);
        let body = self.expand(&text, start);
        self.open.pop();
        Ok(body.text)
    }
}

/// The code of `file` in a fence that nothing in it can close.
fn fenced(code: &str, file: &str, starts_line: bool) -> String {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest.max(2) + 1);
    let extension = Path::new(file.split(':').next().unwrap_or(file)).extension().and_then(|it| it.to_str());
    let language = extension.filter(|&extension| extension != "rs").unwrap_or("rust");
    format!("{}{fence}{language}\n{code}\n{fence}\n", if starts_line { "" } else { "\n" })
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
