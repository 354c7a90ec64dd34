//! The state of reading one comment, and the ways to take text from it.

use std::cell::OnceCell;
use std::mem::{replace, take};
use std::ops::Range;

use super::body::Body;
use super::includes::Excerpt;
use super::links::{LinkDefinitions, link_definitions};
use super::parts::Part;
use super::subjects::ListedPage;
use super::{CommentEnvironment, Note};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::text::margin;
use crate::model::{Docs, Inline};
use crate::read::html::Tags;

/// Markup inside markup is read down to this depth, and is text below it.
const MAX_DEPTH: usize = 8;
/// How far the end of an emphasis, a code span, a tag, a link or a path is looked for.
pub(super) const MAX_SPAN_BYTES: usize = 600;
/// What is further along a command's line than this is prose, and no longer its argument.
const MAX_ARGUMENT_BYTES: usize = 4096;

/// What was said before an `\internal`, and how many warnings there were by then.
struct BeforeInternal {
    docs: Docs,
    details: Body,
    faults: usize,
}

pub(super) struct Parser<'a> {
    pub(super) environment: &'a CommentEnvironment<'a>,
    faults: &'a mut Vec<Diagnostic>,
    pub(super) text: &'a str,
    pub(super) at: usize,
    /// Where the span that is being read ends.
    pub(super) end: usize,
    /// How many spans enclose the place. Lines and parts mean nothing inside one.
    pub(super) depth: usize,
    /// A place, and its line.
    counted: (usize, u32),
    pub(super) tags: Tags<'a>,
    /// The indentation of this line, and of the first line of its paragraph.
    pub(super) indent: usize,
    pub(super) paragraph_indent: usize,
    /// What `body` is for. `None` is the details.
    pub(super) part: Option<Part>,
    pub(super) body: Body,
    /// The details, while `body` is something else.
    pub(super) details: Body,
    before_internal: Option<BeforeInternal>,
    /// How often the end of a span has been looked for beyond its reach.
    long_searches: usize,
    pub(super) link_definitions: LinkDefinitions,
    pub(super) is_kernel_doc: bool,
    /// Whether the open part is a quotation that `[!NOTE]` or the like heads.
    pub(super) is_in_alert: bool,
    pub(super) excerpt: Option<Excerpt>,
    /// Whether the comment has a `\param` or a `\return`. Found when first needed.
    pub(super) describes_function: OnceCell<bool>,
    pub(super) listed_page: Option<ListedPage<'a>>,
    /// What `\qualifier`, `\static` and `\pure` have said in this note.
    pub(super) qualifiers: Vec<&'a str>,
    pub(super) note: Note,
    done: Vec<Note>,
}

/// Reads a comment's text. `note` has only its lines so far.
pub(super) fn notes(
    text: &str,
    note: Note,
    environment: &CommentEnvironment<'_>,
    faults: &mut Vec<Diagnostic>,
) -> Vec<Note> {
    let mut parser = Parser::new(text, note, environment, faults);
    if !parser.start_kernel_doc() {
        parser.start_line(true);
    }
    parser.read_to_end();
    parser.end_note();
    parser.done
}

impl<'a> Parser<'a> {
    pub(super) fn new(
        text: &'a str,
        note: Note,
        environment: &'a CommentEnvironment<'a>,
        faults: &'a mut Vec<Diagnostic>,
    ) -> Self {
        Self {
            environment,
            faults,
            text,
            at: 0,
            end: text.len(),
            depth: 0,
            counted: (0, note.line),
            tags: Tags::new(text),
            indent: 0,
            paragraph_indent: 0,
            part: None,
            body: Body::default(),
            details: Body::default(),
            before_internal: None,
            long_searches: 0,
            link_definitions: link_definitions(text),
            is_kernel_doc: false,
            is_in_alert: false,
            excerpt: None,
            describes_function: OnceCell::new(),
            listed_page: None,
            qualifiers: Vec::new(),
            note,
            done: Vec::new(),
        }
    }

    fn read_to_end(&mut self) {
        while self.at < self.end {
            self.step();
        }
    }

    /// Ends the note. What follows is about something else.
    pub(super) fn end_note(&mut self) {
        let was_internal = self.before_internal.is_some();
        // The code of an example is as hidden as the text before it.
        let list = self.end_listed_page();
        self.end_internal();
        self.end_details();
        self.note.is_hidden = was_internal && self.note.docs.is_empty();
        let list = list.filter(|_| !self.note.is_hidden);
        let Note { is_line, line, last_line, .. } = self.note;
        self.done.push(replace(&mut self.note, Note { is_line, line, last_line, ..Note::default() }));
        self.done.extend(list);
    }

    /// Whether the note says anything so far.
    pub(super) fn has_text(&self) -> bool {
        !(self.note.docs.is_empty() && self.body.is_empty() && self.details.is_empty())
    }

    pub(super) fn has_markdown(&self) -> bool {
        self.environment.settings.markdown != Some(false)
    }

    /// The path of the comment's file within its source.
    pub(super) fn relative_path(&self) -> String {
        self.environment.folder.relative(&self.environment.path)
    }

    pub(super) fn start_internal(&mut self) {
        self.end_part();
        if self.before_internal.is_none() {
            let (docs, details) = (take(&mut self.note.docs), take(&mut self.body));
            self.before_internal = Some(BeforeInternal { docs, details, faults: self.faults.len() });
        }
    }

    pub(super) fn end_internal(&mut self) {
        self.end_part();
        if let Some(before_internal) = self.before_internal.take() {
            (self.note.docs, self.body) = (before_internal.docs, before_internal.details);
            self.faults.truncate(before_internal.faults);
            self.body.gap();
        }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at.min(self.end)..self.end]
    }

    pub(super) fn before(&self) -> &'a str {
        &self.text[..self.at]
    }

    /// The rest of the paragraph, as far as a span may reach.
    pub(super) fn nearby(&self) -> &'a str {
        let rest = self.rest();
        let near = &rest[..rest.floor_char_boundary(MAX_SPAN_BYTES)];
        near.split_once("\n\n").map_or(near, |(paragraph, _)| paragraph)
    }

    /// Warns if a span whose end is not nearby `ends` further on in the paragraph.
    pub(super) fn check_span(&mut self, ends: impl FnOnce(&str) -> bool) {
        /// Each look may go through the whole comment.
        const MAX_LONG_SEARCHES: usize = 16;
        let rest = self.rest();
        if rest.len() <= MAX_SPAN_BYTES || self.nearby().len() < rest.floor_char_boundary(MAX_SPAN_BYTES) {
            return;
        }
        self.long_searches += 1;
        let paragraph = || rest.split_once("\n\n").map_or(rest, |(paragraph, _)| paragraph);
        if self.long_searches <= MAX_LONG_SEARCHES && ends(paragraph()) {
            self.long_searches = MAX_LONG_SEARCHES;
            let message =
                format!("this emphasis, code or link is over {MAX_SPAN_BYTES} bytes long, so its marks stay text");
            self.warn(Diagnostic::warning("limit", message).hint("shorten it, or look for a mark that is missing"));
        }
    }

    pub(super) fn take(&mut self, length: usize) -> &'a str {
        self.at += length;
        &self.text[self.at - length..self.at]
    }

    /// Goes past the first of `prefixes` that comes next, and tells whether one did.
    pub(super) fn skip(&mut self, prefixes: &[&str]) -> bool {
        let found = prefixes.iter().find(|prefix| self.rest().starts_with(**prefix));
        self.at += found.map_or(0, |prefix| prefix.len());
        found.is_some()
    }

    pub(super) fn skip_spaces(&mut self) {
        self.at += margin(self.rest());
    }

    /// Goes to a command's argument, which may be on the next line.
    pub(super) fn skip_to_argument(&mut self) {
        self.skip_spaces();
        let next = self.rest().strip_prefix('\n').map(|line| &line[margin(line)..]);
        if next.is_some_and(|line| !line.is_empty() && !line.starts_with(['\n', '\\', '@'])) {
            self.at += 1;
            self.skip_spaces();
        }
    }

    /// Takes all up to the next white space on this line.
    pub(super) fn take_word(&mut self) -> &'a str {
        self.skip_spaces();
        self.take(self.rest().bytes().take_while(|byte| !byte.is_ascii_whitespace()).count())
    }

    /// Takes a text in double quotes, if one comes next.
    pub(super) fn take_quoted(&mut self) -> Option<Range<usize>> {
        let near = self.nearby();
        let start = near.len() - near.trim_start().strip_prefix('"')?.len();
        let range = self.at + start..self.at + start + near[start..].find('"')?;
        self.at = range.end + 1;
        Some(range)
    }

    /// Takes a word, or several in quotes.
    pub(super) fn take_name(&mut self) -> &'a str {
        let text = self.text;
        self.take_quoted().map_or_else(|| self.take_word(), |range| &text[range])
    }

    /// Takes the rest of the line, up to a command that starts or ends something.
    pub(super) fn take_line(&mut self) -> Range<usize> {
        self.skip_spaces();
        let (start, rest) = (self.at, self.rest_of_line());
        let is_end = |&at: &usize| super::commands::interrupts(&rest[at + 1..]);
        self.at += memchr::memchr2_iter(b'\\', b'@', rest.as_bytes()).find(is_end).unwrap_or(rest.len());
        start..start + self.text[start..self.at].trim_end().len()
    }

    /// As far as an argument may reach.
    pub(super) fn rest_of_line(&self) -> &'a str {
        let rest = self.rest();
        let near = &rest[..rest.floor_char_boundary(MAX_ARGUMENT_BYTES)];
        &near[..memchr::memchr2(b'\n', b'\r', near.as_bytes()).unwrap_or(near.len())]
    }

    /// Takes the rest of the line, whatever commands it has.
    pub(super) fn take_whole_line(&mut self) -> &'a str {
        let rest = self.rest();
        self.take(rest.find(['\n', '\r']).unwrap_or(rest.len()))
    }

    pub(super) fn take_line_text(&mut self) -> &'a str {
        let range = self.take_line();
        &self.text[range]
    }

    /// Reads `range` as a span, into the body.
    pub(super) fn span(&mut self, range: Range<usize>) {
        if self.depth >= MAX_DEPTH {
            return self.body.text(&self.text[range]);
        }
        let outer = (replace(&mut self.at, range.start), replace(&mut self.end, range.end));
        self.depth += 1;
        self.read_to_end();
        self.depth -= 1;
        (self.at, self.end) = outer;
    }

    /// Reads `range` as a run of its own.
    pub(super) fn inlines(&mut self, range: Range<usize>) -> Vec<Inline> {
        let outer = take(&mut self.body);
        self.span(range);
        let inner = replace(&mut self.body, outer);
        self.flow(inner).into_inlines()
    }

    pub(super) fn line(&mut self) -> u32 {
        let ((from, line), to) = (self.counted, self.at);
        let breaks = memchr::memchr_iter(b'\n', &self.text.as_bytes()[from.min(to)..from.max(to)]).count() as u32;
        self.counted = (to, if to >= from { line + breaks } else { line - breaks });
        self.counted.1.min(self.note.last_line)
    }

    pub(super) fn position(&mut self) -> Position {
        Position::line(self.environment.path.clone(), self.line())
    }

    pub(super) fn warn(&mut self, warning: Diagnostic) {
        let position = self.position();
        self.faults.push(warning.into_warning().at(position));
    }
}
