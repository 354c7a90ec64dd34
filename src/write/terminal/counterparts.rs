//! The same thing in several APIs. Names never go without the note on how they differ.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::block::Writer;
use super::line::{BOLD, DIM, Line, PLAIN, headed, header, indented, spaced, text_of};
use super::page::pairs;
use crate::link::{Comparison, Side};
use crate::model::{Page, SymbolId};
use crate::write::Subject;

/// What `port` prints.
pub(crate) struct Porting<'a> {
    pub(crate) comparisons: Vec<&'a Comparison>,
    /// The documentation of their names. Without it, only names and notes are printed.
    pub(crate) subjects: Option<FxHashMap<SymbolId, Subject<'a>>>,
}

impl Porting<'_> {
    /// With escape codes for its styles.
    pub(crate) fn text(&self, width: usize) -> String {
        let lay_out = |comparison: &&Comparison| {
            let body = |room| {
                let sides = comparison.sides.iter();
                let Some(subjects) = &self.subjects else { return names_and_note(comparison, sides, room) };
                spaced([note(comparison, room)].into_iter().chain(sides.map(|own| side(own, subjects, room))))
            };
            [header(&comparison.topic, &comparison.category, width), indented(2, width, body)].concat()
        };
        text_of(spaced(self.comparisons.iter().map(lay_out)))
    }
}

/// For the foot of the page of `subject`.
pub(super) fn in_other_apis(subject: &Subject, comparisons: &[&Comparison], room: usize) -> Vec<Line> {
    let lay_out = |comparison: &&Comparison| {
        let body =
            |room| names_and_note(comparison, comparison.sides.iter().filter(|side| subject.is_news(side)), room);
        if comparisons.len() == 1 { body(room) } else { headed(&Line::new(&comparison.topic, BOLD), 2, room, body) }
    };
    spaced(comparisons.iter().map(lay_out))
}

fn names_and_note<'a>(comparison: &Comparison, sides: impl Iterator<Item = &'a Side>, room: usize) -> Vec<Line> {
    let names = sides.map(|side| (side.title.clone(), side.names.iter().map(|(name, _)| name).join(", ")));
    [pairs(&names.collect_vec(), room), note(comparison, room)].concat()
}

fn note(comparison: &Comparison, room: usize) -> Vec<Line> {
    let writer = Writer { page: &Page::default(), keyword_lists: &[], addresses: &IndexSet::new(), style: PLAIN };
    writer.run(&comparison.note, PLAIN).wrapped(room)
}

fn side(side: &Side, subjects: &FxHashMap<SymbolId, Subject>, room: usize) -> Vec<Line> {
    let entry = |(name, id): &(String, Option<SymbolId>)| {
        let title = Line::new(&format!("{}: ", side.title), PLAIN).then(&Line::new(name, BOLD));
        headed(&title, 4, room, |room| {
            let Some(subject) = id.and_then(|id| subjects.get(&id)) else {
                return Line::new("This site has no page on it.", DIM).wrapped(room);
            };
            let sentences = subject.summary().into_iter().chain(subject.availability());
            let mut lines = subject.first_signatures(room);
            lines.extend(sentences.flat_map(|sentence| Line::new(&sentence, PLAIN).wrapped(room)));
            lines.push(Line::new(&subject.command(), DIM));
            lines
        })
    };
    spaced(side.names.iter().map(entry))
}
