//! The labels of a class, and the signals, slots and properties that Qt adds to its members.

use super::{Scanner, ScopeKind};
use crate::model::{Access, Entity, Kind, MemberRole};
use crate::read::syntax::{Piece, is_macro_like, parse, spell};

/// The role that a word before a colon gives to the members that follow.
pub(super) fn role_of_label(word: &str) -> Option<MemberRole> {
    match word {
        "signals" | "Q_SIGNALS" => Some(MemberRole::Signal),
        "slots" | "Q_SLOTS" => Some(MemberRole::Slot),
        _ => None,
    }
}

impl<'a> Scanner<'a> {
    /// Takes the statement as `public` or the like, if it is.
    pub(super) fn access_label(&mut self) -> bool {
        let role = self.statement.last().and_then(|last| role_of_label(&last.text)).unwrap_or_default();
        let end = self.statement.len() - usize::from(role == MemberRole::Slot);
        let Some((label, before)) = self.statement[..end].split_last() else { return false };
        let access = match &*label.text {
            _ if role == MemberRole::Signal => Access::Public,
            "public" => Access::Public,
            "protected" => Access::Protected,
            "private" => Access::Private,
            _ => return false,
        };
        // C has `unsigned signals : 3`.
        let is_field =
            before.last().is_some_and(|it| it.is_word() && it.line == label.line && !is_macro_like(&it.text));
        if is_field || self.scope.kind != ScopeKind::Class {
            return false;
        }
        (self.scope.access, self.scope.section, self.scope.role) = (access, Access::Public, role);
        self.notes.last = 0..0;
        true
    }

    /// Reads the rest of `Q_PROPERTY(int size READ size)`, if `word` starts such a thing.
    pub(super) fn property(&mut self, word: &Piece<'a>) -> bool {
        let Some(attributes) = self.environment.conventions.property_macros.get(&*word.text) else { return false };
        if self.scope.kind != ScopeKind::Class || self.stream.peek() != "(" || self.is_in_statement() {
            return false;
        }
        self.end_lone_macro(None);
        (self.condition, self.is_skipped) = (self.stream.condition(), self.stream.is_hidden);
        self.stream.next(true);
        self.stream.rest_of_group(*b"()", |piece, _| self.statement.push(piece));
        self.statement.pop();
        let is_attribute = |piece: &Piece<'_>| attributes.iter().any(|attribute| piece.is(attribute));
        let (head, rest) =
            self.statement.split_at(self.statement.iter().position(is_attribute).unwrap_or(self.statement.len()));
        match parse(head, &self.scope.qualified).into_first().filter(|it| it.kind == Kind::Variable) {
            Some(mut declaration) => {
                declaration.suffix = format!(" {}", spell(rest)).trim_end().to_owned();
                // A property is public wherever it stands.
                let access = if self.scope.section == Access::Private { Access::Private } else { Access::Public };
                let entity = Entity { access, role: MemberRole::Property, ..self.entity(declaration, false) };
                let note = self.notes.pending.take();
                self.add(vec![entity], note);
            }
            None => self.unreadable(word.line),
        }
        self.clear_statement();
        true
    }
}
