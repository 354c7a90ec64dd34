//! Macros: their definitions, and the uses of those whose definitions are out of reach.

use super::Scanner;
use crate::base::diagnostic::Diagnostic;
use crate::base::names::class_name;
use crate::model::{Access, Declaration, Entity, MacroUse};
use crate::read::api::is_source_file;
use crate::read::headers::preprocess::Macro;
use crate::read::syntax::{
    Piece, abridged, declares_nothing, deprecation_attribute, is_decoration, is_macro_like, is_never_expanded,
    names_deprecation, spell,
};

impl<'a> Scanner<'a> {
    pub(super) fn define(&mut self, definition: &Macro, line: u32) {
        // A comment between the `#ifndef` and its `#define` makes that no guard.
        if definition.is_guard && self.notes.pending.as_ref().is_none_or(|note| note.last_line + 1 != line) {
            return self.end_preamble();
        }
        // An `#else` inside a `\cond` leaves its mark on the statement that is yet to start.
        if self.statement.is_empty() {
            self.is_skipped = self.stream.is_hidden;
        }
        let declaration =
            Declaration::of_macro(&definition.name, definition.parameters.as_deref(), &abridged(&definition.body));
        let (place, condition) = (self.place(line), self.stream.condition());
        let access = if self.stream.is_hidden { Access::Skipped } else { self.scope.section };
        let entity =
            Entity { declaration, place, condition, access, is_unexported: self.is_module, ..Entity::default() };
        // A comment above the statement that the macro interrupts belongs to that statement.
        let note = if self.is_in_statement() { None } else { self.notes.pending.take() };
        self.add(vec![entity], note);
    }

    /// Whether the statement so far is `MACRO` or `MACRO(...)`, which may be all there is to it.
    pub(super) fn is_lone_macro(&self) -> bool {
        let is_call = match &self.statement[..] {
            [_] => false,
            [_, open, ..] if open.is("(") && self.first_group_end == self.statement.len() => true,
            _ => return false,
        };
        let name = &self.statement[0];
        name.is_word()
            && is_macro_like(&name.text)
            && !is_never_expanded(&name.text)
            && (is_call || !self.is_in_enum())
            && name.text != class_name(&self.scope.qualified)
    }

    /// Ends a statement that is a macro without a semicolon, unless `next` shows that it is a function's type.
    pub(super) fn end_lone_macro(&mut self, next: Option<&Piece<'a>>) {
        if !self.is_lone_macro() {
            return;
        }
        let (name, is_call) = (self.statement[0].clone(), self.statement.len() > 1);
        if let Some(next) = next.filter(|next| !next.is("}")) {
            let is_on_same_line = self.statement.last().is_some_and(|last| last.line == next.line);
            let is_another_call = is_call && is_macro_like(&next.text) && self.stream.peek() == "(";
            // A library's own types and functions start with underscores too.
            let are_lower_case =
                !is_call && [&name, next].iter().all(|it| it.text.contains(|c: char| c.is_ascii_lowercase()));
            let is_macro_call =
                is_macro_like(&next.text) && self.stream.peek() == "(" && !is_decoration(&name.text) && !are_lower_case;
            let is_declared_name = matches!(self.stream.peek(), "(" | ";" | "," | "=" | "[")
                && !is_never_expanded(&next.text)
                && !is_macro_call
                && next.text != class_name(&self.scope.qualified)
                && !self.is_in_enum();
            let continues = !next.is_word() && !next.is("~") && !next.is("[") || is_on_same_line || is_declared_name;
            if continues && !(is_another_call && next.text == name.text) {
                return;
            }
        }
        if is_call && !is_decoration(&name.text) {
            self.unknown_macro_use();
        }
        let attribute =
            (names_deprecation(&name.text) && next.is_some()).then(|| deprecation_attribute(&self.statement));
        self.clear_statement();
        if let Some(attribute) = attribute {
            self.condition = self.stream.condition();
            self.statement = attribute;
        }
    }

    /// Takes the statement as the use of a macro that can't be expanded.
    pub(super) fn unknown_macro_use(&mut self) {
        let open = self.statement.iter().position(|piece| piece.is("(")).unwrap_or(1);
        let name = &self.statement[open.saturating_sub(1)];
        if self.notes.pending.is_none() && declares_nothing(&name.text)
            || self.environment.conventions.silent_macros.iter().any(|it| name.is(it))
        {
            (self.notes.pending, self.notes.last) = (None, 0..0);
            return;
        }
        let message = format!("the macro `{}` has no known definition, so what it declares is missing", name.text);
        let hint = "list the folder of the header that defines it under `include`, or define it in `defines`";
        let line = name.line;
        // What a source file declares without a comment is not shown anyway.
        if !self.is_hidden() && (self.notes.pending.is_some() || !is_source_file(&self.file)) {
            self.warn(Diagnostic::warning("unknown-macro", message).hint(hint), line);
        }
        self.macro_use(spell(&self.statement), line);
    }

    pub(super) fn macro_use(&mut self, text: String, line: u32) {
        self.scope.count = None;
        self.notes.last = 0..0;
        let mut note = self.notes.pending.take().unwrap_or_default();
        for inner in std::mem::take(&mut self.notes.inner) {
            note.absorb(inner.note);
        }
        let docs = note.docs.finish();
        let is_skipped = self.statement.is_empty() && self.stream.is_hidden;
        if !self.is_hidden() && !is_skipped && self.scope.access != Access::Private {
            let (text, scope) = (abridged(&text).into_owned(), self.scope.qualified.clone());
            self.scan.api.macro_uses.push(MacroUse { text, scope, docs, place: self.place(line) });
            self.notes.macro_use_end = Some(self.statement.last().map_or(line, |last| last.line));
        }
    }
}
