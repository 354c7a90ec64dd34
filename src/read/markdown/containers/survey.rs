//! Asks the parser which of the candidates are containers.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::lines::{Candidate, Edit, candidates};
use super::{Container, Kind, heading, number_of};
use crate::read::markdown::events::events_of;
use crate::read::markdown::include::Body;
use crate::read::markdown::{markdown_in_html, prefix};

/// How many open fences a closing one is compared with.
const MAX_FENCES_BACK: usize = 64;
/// A longer paragraph above a colon is no term.
const MAX_TERM_BYTES: usize = 400;

/// A text, with what is so far thought of its containers.
pub(super) struct Draft<'a> {
    text: &'a str,
    candidates: Vec<Candidate<'a>>,
    /// The lines that follow a container's text with no blank line between, and are not part of it.
    breaks: BTreeSet<usize>,
    /// The edits that mark the terms of definitions.
    terms: Vec<Edit>,
    /// The offset and the fence of each admonition that is never closed.
    pub(super) unclosed: Vec<(usize, &'a str)>,
}

/// What is before a block, in the same container.
#[derive(Clone, Copy, Default)]
enum Previous {
    /// With its offset.
    Paragraph(usize),
    Definition,
    Heading,
    Table,
    #[default]
    Other,
}

/// An open element of the draft.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// What it will be to the next block.
    is: Previous,
    /// Its last child so far. For a list that has none yet, what is before the list.
    last: Previous,
    /// The columns of the innermost admonition or tab, and of the innermost definition, that it is in.
    note_column: Option<usize>,
    definition_column: Option<usize>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, candidates: candidates(text), breaks: BTreeSet::new(), terms: Vec::new(), unclosed: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.candidates.is_empty()
    }

    /// The offset of the first candidate.
    pub(super) fn start(&self) -> usize {
        self.candidates.first().map_or(0, |first| first.place.start)
    }

    /// Parses the draft, and corrects it. Tells whether it was right.
    pub(super) fn settle(&mut self) -> bool {
        let before = (self.candidates.len(), self.breaks.len());
        self.terms.clear();
        let mut depths = self.survey();
        let has_moved = self.pair_fences(&mut depths);
        let mut depths = depths.iter();
        self.candidates.retain(|_| depths.next().is_some_and(Option::is_some));
        self.is_empty() || !has_moved && before == (self.candidates.len(), self.breaks.len())
    }

    /// The edits to the text, and the containers that their marks stand for.
    pub(super) fn finish(self) -> (Vec<Edit>, Vec<Container>) {
        let edits = self.edits();
        let term = Container { kind: Kind::Term, id: None, is_fenced: false };
        (edits, self.candidates.into_iter().map(|candidate| candidate.container).chain([term]).collect())
    }

    fn edits(&self) -> Vec<Edit> {
        let blank_line = |&start: &usize| (start..start, format!("{}\n", prefix::lead(&self.text[start..])));
        let mut edits: Vec<_> = self.breaks.iter().map(blank_line).chain(self.terms.iter().cloned()).collect();
        for (number, candidate) in self.candidates.iter().enumerate() {
            candidate.rewrite(number, &mut edits);
        }
        edits.sort_by_key(|(place, _)| place.start);
        edits
    }

    /// How deep each candidate is. `None` if it is no container.
    fn survey(&mut self) -> Vec<Option<usize>> {
        let mut draft = Body::new(self.text, 0);
        draft.edit(self.edits());
        // This comes next for the page too, and may bring a fence to light.
        markdown_in_html::set_apart(&mut draft);
        let (mut depths, mut open) = (vec![None; self.candidates.len()], vec![Frame::default()]);
        for (event, span) in events_of(&draft.text, false) {
            let parent = open[open.len() - 1];
            match event {
                Event::Start(tag) => {
                    let (is, last) = match tag {
                        Tag::Paragraph => (Previous::Paragraph(draft.origin(span.start)), Previous::Other),
                        Tag::Heading { .. } => (Previous::Heading, Previous::Other),
                        Tag::Table(_) => (Previous::Table, Previous::Other),
                        Tag::List(_) => (Previous::Other, parent.last),
                        _ => (Previous::Other, Previous::Other),
                    };
                    open.push(Frame { is, last, ..parent });
                }
                Event::End(tag) => {
                    open.pop();
                    let Some(outer) = open.last_mut() else { break };
                    let ends_in_definition = matches!((tag, parent.last), (TagEnd::List(_), Previous::Definition));
                    outer.last = if ends_in_definition { Previous::Definition } else { parent.is };
                }
                Event::SoftBreak | Event::HardBreak => self.break_if_outside(draft.origin(span.start), &parent),
                Event::InlineHtml(comment) if matches!(parent.is, Previous::Heading) => {
                    let Some(number) = number_of(&comment).filter(|&number| number < depths.len()) else { continue };
                    if self.accept(number, &mut open) {
                        depths[number] = Some(open.len());
                    }
                }
                _ => {}
            }
        }
        depths
    }

    /// Whether the candidate, whose heading is the last of `open`, is a container there.
    fn accept(&mut self, number: usize, open: &mut [Frame]) -> bool {
        let candidate = &self.candidates[number];
        if candidate.container.is_fenced {
            return true;
        }
        let [.., list, item, _] = open else { return false };
        let column = Some(prefix::width(candidate.prefix));
        if candidate.container.kind != Kind::Definition {
            item.note_column = column;
            return true;
        }
        (item.is, item.definition_column) = (Previous::Definition, column);
        let is_definition = match list.last {
            Previous::Paragraph(start) => {
                term_edits(self.text, start, candidate, self.candidates.len()).map(|it| self.terms.extend(it)).is_some()
            }
            Previous::Definition => true,
            // It is the table's caption to Pandoc.
            Previous::Table => false,
            Previous::Heading | Previous::Other => candidate.is_telling,
        };
        if !is_definition {
            item.is = Previous::Other;
        }
        is_definition
    }

    /// CommonMark lets a line that is not indented continue a paragraph. To MkDocs it ends the container.
    fn break_if_outside(&mut self, offset: usize, frame: &Frame) {
        if frame.note_column.or(frame.definition_column).is_none() {
            return;
        }
        let Some((start, line)) = prefix::lines_from(self.text, prefix::line_end(self.text, offset) + 1).next() else {
            return;
        };
        let column = Some(prefix::width(prefix::lead(line)));
        let next = self.candidates.partition_point(|candidate| candidate.line_start() <= start);
        let is_term = self
            .candidates
            .get(next)
            .is_some_and(|next| next.container.kind == Kind::Definition && next.line_start() == start + line.len() + 1);
        if column <= frame.note_column || is_term && column <= frame.definition_column {
            self.breaks.insert(start);
        }
    }

    /// Takes the depth from each fence that has no partner. Tells whether any was moved.
    fn pair_fences(&mut self, depths: &mut [Option<usize>]) -> bool {
        let (mut open, mut unclosed, mut has_moved) = (Vec::<usize>::new(), Vec::new(), false);
        for number in 0..depths.len() {
            let Candidate { container, fence, .. } = &self.candidates[number];
            if depths[number].is_none() || !container.is_fenced {
                continue;
            }
            if container.kind != Kind::End {
                open.push(number);
                continue;
            }
            let nearest = |fits: &dyn Fn(&str) -> bool| {
                (0..open.len()).rev().take(MAX_FENCES_BACK).find(|&at| fits(self.candidates[open[at]].fence))
            };
            let Some(at) = nearest(&|own| own == *fence).or_else(|| nearest(&|own| own[..1] == fence[..1])) else {
                depths[number] = None;
                continue;
            };
            let opener = open[at];
            unclosed.extend(open.drain(at..).skip(1));
            // Formatters indent a fence that follows a list into its last item.
            if depths[number] > depths[opener] && self.candidates[number].moved_to.is_none() {
                self.candidates[number].moved_to = Some(prefix::continued(self.candidates[opener].prefix));
                has_moved = true;
            }
        }
        for number in unclosed.into_iter().chain(open) {
            depths[number] = None;
            let candidate = &self.candidates[number];
            if candidate.is_telling {
                self.unclosed.push((candidate.place.start, candidate.fence));
            }
        }
        has_moved
    }
}

/// The edits that make a heading of each line of the paragraph at `start`. `None` if it reads like a sentence.
fn term_edits(text: &str, start: usize, definition: &Candidate<'_>, number: usize) -> Option<Vec<Edit>> {
    let paragraph = text.get(start..definition.line_start()).filter(|it| it.len() <= MAX_TERM_BYTES)?;
    let first = prefix::line_start(text, start);
    let is_blank = |line: &str| prefix::lead(line) == line;
    let lines: Vec<_> = prefix::lines_from(paragraph, 0).take_while(|(_, line)| !is_blank(line)).collect();
    let is_sentence = |line: &str| line.split_whitespace().count() > 8 || line.trim_end().ends_with('.');
    if first + prefix::split(&text[first..prefix::line_end(text, start)]).0.len() != start
        || lines.len() > 1 && lines.iter().any(|(_, line)| is_sentence(line))
    {
        return None;
    }
    let mut edits = Vec::new();
    for (offset, line) in lines {
        let lead = if offset == 0 { String::new() } else { prefix::continued(&text[first..start]) };
        let (start, end) = (start + offset, start + offset + line.trim_end().len());
        edits.push((start..start + prefix::lead(line).len(), lead + &heading(number)));
        edits.push((end..end, " #".to_owned()));
    }
    Some(edits)
}
