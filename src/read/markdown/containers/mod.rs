//! The blocks that other generators add to Markdown: `!!! note`, `=== "Tab"`, `::: tip` and definition lists.
//!
//! Each is rewritten as CommonMark that nests the same way, so the parser does the nesting. One with indented content
//! becomes a list item, and the fences of one become headings. A numbered comment tells them from real ones:
//!
//! ```text
//! !!! tip "Title"      -   # <!--0--> Title      ::: tip Title      # <!--1--> Title
//!     Text                 Text                  Text               Text
//!                                                :::                # <!--2-->
//! ```
//!
//! The parser also says which lines are code: all that look like openers are rewritten in a draft, and those that don't
//! come out of it as headings stay as they were written.

mod lines;
pub(super) mod myst;
mod openers;
mod survey;
#[cfg(test)]
mod tests;
mod types;

use super::include::Body;
use crate::base::diagnostic::{Diagnostic, Lines};
use crate::model::{CalloutForm, Tone};

/// Unicode keeps this character for a program's own use.
const MARK_START: &str = "<!--\u{fdd2}";
const MARK_END: &str = "-->";

/// A draft is corrected when a line is found to be code, which may show another to be. Real pages take two or three.
const MAX_DRAFTS: usize = 8;

/// What a mark stands for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    /// `label` is its title where it has none of its own. If both are empty, the tone's is.
    Note {
        tone: Tone,
        label: String,
        form: Option<CalloutForm>,
    },
    /// MyST's `{deprecated} 2.0` and its kin, whose title is `words` and the version.
    Dated {
        tone: Tone,
        words: &'static str,
    },
    Details,
    Tab {
        starts_set: bool,
        is_selected: bool,
    },
    /// Its code blocks are tabs.
    CodeGroup,
    /// It only styles or arranges its content.
    Plain,
    Term,
    Definition,
    /// A term whose meaning is its title.
    Abbreviation(String),
    /// The fence that closes one of the others.
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Container {
    pub(super) kind: Kind,
    pub(super) id: Option<String>,
    /// Whether it runs to a [`Kind::End`], rather than to the end of a list item.
    pub(super) is_fenced: bool,
}

/// A page's containers, by the numbers of their marks.
#[derive(Default)]
pub(super) struct Containers(Vec<Container>);

impl Containers {
    /// Rewrites the containers in `body`.
    pub(super) fn mark(body: &mut Body, lines: &Lines<'_>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut draft = survey::Draft::new(&body.text);
        if draft.is_empty() {
            return Self::default();
        }
        let mut warn = |fault: Diagnostic, offset| diagnostics.push(fault.at(lines.position(body.origin(offset))));
        if !(0..MAX_DRAFTS).any(|_| draft.settle()) {
            let message = "can't tell this page's admonitions and tabs from its code, so they are shown as written";
            warn(Diagnostic::warning("too-deep", message).hint("put its code in fences"), draft.start());
            return Self::default();
        }
        for &(offset, fence) in &draft.unclosed {
            let fault = Diagnostic::warning("unclosed-container", format!("this `{fence}` block is never closed"));
            warn(fault.hint(format!("end it with a line of `{fence}`; until then it is shown as written")), offset);
        }
        let (edits, containers) = draft.finish();
        body.edit(edits);
        Self(containers)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The container that the HTML `comment` stands for, if it is a mark.
    pub(super) fn marked(&self, comment: &str) -> Option<&Container> {
        self.0.get(number_of(comment)?)
    }
}

/// The start of the heading that stands for the container with this number.
fn heading(number: usize) -> String {
    format!("# {MARK_START}{number}{MARK_END} ")
}

fn number_of(comment: &str) -> Option<usize> {
    comment.strip_prefix(MARK_START)?.strip_suffix(MARK_END)?.parse().ok()
}
