//! Comments inside a statement: beside a parameter, in a template's head, or among several declared names.

use super::Scanner;
use crate::model::{Described, Entity};
use crate::read::headers::comment::Note;
use crate::read::syntax::{Beside, CommentPlace, subjects};

pub(super) struct InnerNote {
    pub(super) place: CommentPlace,
    pub(super) note: Note,
}

/// The last parameter of a function whose others have comments after them. Its own may follow the statement.
pub(super) struct LastParameter {
    name: String,
    line: u32,
}

/// Adds to what is said of a parameter so far.
fn describe(list: &mut Vec<Described>, described: Described) {
    match list.iter_mut().rev().take(64).find(|had| had.names == described.names) {
        Some(had) if had.body != described.body => had.body.extend(described.body),
        Some(_) => {}
        None => list.push(described),
    }
}

impl Scanner<'_> {
    /// The comment of the statement that declares `entities`, with what those inside it say. A comment beside one of
    /// several names goes to that one.
    pub(super) fn take_note(&mut self, entities: &mut [Entity]) -> Option<Note> {
        let (mut note, inner) = (self.notes.pending.take(), std::mem::take(&mut self.notes.inner));
        if inner.is_empty() {
            return note;
        }
        let declarations: Vec<_> = entities.iter().map(|entity| &entity.declaration).collect();
        let places: Vec<_> = inner.iter().map(|inner| inner.place).collect();
        let last = declarations.first().and_then(|first| first.parameters.as_ref()?.last()).map(|it| it.name.clone());
        let found = subjects(&self.statement, &declarations, &places);
        for (InnerNote { place, note: inner }, beside) in inner.into_iter().zip(found) {
            match beside {
                Beside::Statement => match &mut note {
                    Some(note) if !self.follows_call(place) => note.absorb(inner),
                    _ => note = Some(inner),
                },
                Beside::Declarator(at) => {
                    inner.place(&mut entities[at]);
                    entities[at].docs = inner.docs.finish();
                }
                Beside::Parameter(_) | Beside::TemplateParameter(_) if inner.docs.is_empty() => {}
                Beside::Parameter(name) => {
                    let line = self.statement.last().map_or(0, |piece| piece.line);
                    let waiting = last.clone().filter(|last| place.trails && !last.is_empty() && *last != name);
                    self.notes.last_parameter = waiting.map(|name| LastParameter { name, line });
                    describe(&mut note.get_or_insert_default().docs.parameters, inner.into_parameter(&name));
                }
                Beside::TemplateParameter(name) => {
                    describe(&mut note.get_or_insert_default().docs.template_parameters, inner.into_parameter(&name));
                }
                Beside::Detail => {}
            }
        }
        note
    }

    /// Whether what comes before a comment may be a macro's call that lacks its semicolon, and has a comment of its own.
    fn follows_call(&self, CommentPlace { at, trails, .. }: CommentPlace) -> bool {
        let (before, after) = self.statement.split_at(at.min(self.statement.len()));
        let is_call = matches!(before, [first, .., last] if last.is(")") && !first.is("template"));
        !trails && is_call && after.len() > 1
    }

    /// `note`, which follows a statement, as the description of its last parameter if that is what it is.
    pub(super) fn turned_to_last_parameter(&mut self, note: Note) -> Note {
        let Some(last) = self.notes.last_parameter.take().filter(|last| last.line == note.line) else { return note };
        let mut turned = Note::default();
        turned.docs.parameters.push(note.into_parameter(&last.name));
        turned
    }

    /// Reads a comment that points back from just inside a function's body.
    pub(super) fn comment_after_brace(&mut self) {
        if let Some((text, line)) = self.stream.trailing_comment() {
            self.comment(&text, line, true);
        }
    }
}
