//! Turns finished statements, and the heads of scopes, into entities.

use super::{Count, Scanner, Scope, ScopeKind};
use crate::base::diagnostic::Diagnostic;
use crate::base::names::{enclosing, qualify};
use crate::model::{Access, Declaration, Entity, Hidden, Kind, MemberRole, Shown, ValueOrigin};
use crate::read::syntax::{Parsed, enumerator, parse, spell};

/// A name that is further into its statement than this gets the statement's first line.
const MAX_PIECES_BEFORE_NAME: usize = 256;

impl Scanner<'_> {
    pub(super) fn end_statement(&mut self, has_body: bool) {
        if let Some(closed) = self.closed.take() {
            self.end_type(&closed);
        } else if self.is_in_enum() {
            self.enumerator();
        } else if let Some(line) = self.statement.first().map(|first| first.line) {
            // The comments around a statement that declares nothing are not about its neighbours.
            self.notes.last = 0..0;
            let parsed = if self.scope_statement() {
                Parsed::Declarations(Vec::new())
            } else {
                parse(&self.statement, &self.scope.qualified)
            };
            match parsed {
                Parsed::Declarations(declarations) => self.declare(declarations, has_body),
                Parsed::MacroUse => self.unknown_macro_use(),
                Parsed::Unreadable => self.unreadable(line),
            }
        }
        self.clear_statement();
    }

    pub(super) fn unreadable(&mut self, line: u32) {
        self.notes.pending = None;
        if !self.is_hidden() {
            let start: String = spell(&self.statement).chars().take(60).collect();
            let warning = Diagnostic::warning("bad-declaration", format!("can't read the declaration `{start}`"));
            let hint =
                "if it uses a macro from elsewhere, add that header's folder to `include` or the macro to `defines`";
            self.warn(warning.hint(hint), line);
        }
    }

    pub(super) fn entity(&self, declaration: Declaration, has_body: bool) -> Entity {
        let name = declaration.name.trim_start_matches('~').split(['<', ' ']).next().unwrap_or_default();
        let name = if name.starts_with("operator") { "operator" } else { name };
        let piece =
            self.statement.iter().take(MAX_PIECES_BEFORE_NAME).find(|piece| piece.is(name)).or(self.statement.first());
        let place = self.place(piece.map_or(0, |piece| piece.line));
        let (access, condition) = (self.access(), self.condition.clone());
        let definition = has_body.then(|| place.clone());
        let role = if declaration.kind == Kind::Function { self.scope.role } else { MemberRole::Ordinary };
        let is_unexported = self.is_unexported() && declaration.kind != Kind::Namespace;
        Entity { declaration, place, definition, access, role, is_unexported, condition, ..Entity::default() }
    }

    /// The access of what is declared here. A source may ask for what only the language makes private.
    fn access(&self) -> Access {
        let is_asked_for = |it: &Shown| matches!(it, Shown::Private | Shown::PrivateVirtual);
        let is_by_language = self.scope.access == Access::Private && self.scope.section != Access::Private;
        if is_by_language && self.environment.settings.show.iter().any(is_asked_for) {
            Access::Disclosed
        } else {
            self.scope.access
        }
    }

    pub(super) fn declare(&mut self, mut declarations: Vec<Declaration>, has_body: bool) {
        self.take_out_own_aliases(&mut declarations);
        let mut entities: Vec<_> = declarations.into_iter().map(|it| self.entity(it, has_body)).collect();
        let note = self.take_note(&mut entities);
        if entities.is_empty() {
            return;
        }
        for entity in entities.iter_mut().filter(|entity| entity.declaration.has_qualifier("friend")) {
            if entity.declaration.out_of_line || note.is_none() && !has_body {
                return;
            }
            // A friend is no member: it belongs to the namespace around the class.
            let namespace = self.outer.iter().rfind(|scope| scope.kind == ScopeKind::Namespace);
            entity.declaration.scope = namespace.map(|scope| scope.qualified.clone()).unwrap_or_default();
            (entity.access, entity.related_to) = (Access::Public, Some(self.scope.qualified.clone()));
            entity.is_unexported = self.is_module && !self.scope.is_exported;
        }
        self.add(entities, note);
    }

    fn enumerator(&mut self) {
        if self.is_lone_macro() {
            return self.unknown_macro_use();
        }
        let Some(declaration) = enumerator(&self.statement, &self.scope.qualified) else { return };
        let (value, first) = (self.count(&declaration), self.entities().len());
        self.declare(vec![declaration], false);
        if let Some(constant) = self.entities().get_mut(first) {
            constant.value = value;
        }
    }

    /// Counts a constant of the present enum, and tells where its value comes from.
    fn count(&mut self, constant: &Declaration) -> ValueOrigin {
        let condition = self.condition.clone();
        if !constant.suffix.is_empty() {
            self.scope.count = Some(Count { after: Some(constant.name.clone()), steps: 1, condition });
            return ValueOrigin::Written;
        }
        let of_enum = &self.scan.api.entities[self.scope.entity].condition;
        // A macro in the list may stand for any number of constants.
        let is_sure = |count: &Count| {
            [&condition, of_enum].contains(&&count.condition) && self.stream.lookup(&constant.name).is_none()
        };
        let Some(Count { after, steps, .. }) = self.scope.count.take().filter(is_sure) else {
            return ValueOrigin::Unknown;
        };
        self.scope.count = Some(Count { after: after.clone(), steps: steps + 1, condition });
        ValueOrigin::Counted { after, steps }
    }

    /// A namespace's name without its inline parts.
    fn namespace_name(&mut self, parts: &[(String, bool)]) -> String {
        let mut name = String::new();
        for (part, is_inline) in parts {
            let longer = qualify(&name, part);
            let qualified = qualify(&self.scope.qualified, &longer);
            if *is_inline {
                self.scan.inline_namespaces.insert(qualified);
            } else if !self.scan.inline_namespaces.contains(&qualified) {
                name = longer;
            }
        }
        name
    }

    pub(super) fn open_namespace(&mut self, parts: &[(String, bool)]) {
        let name = &*self.namespace_name(parts);
        let is_anonymous = parts.is_empty() && self.statement.iter().any(|piece| piece.is("namespace"));
        let qualified = qualify(&self.scope.qualified, name);
        let mut is_hidden = self.scope.is_hidden || self.scope.access == Access::Private;
        is_hidden |= is_anonymous && self.environment.settings.hide.contains(&Hidden::AnonymousNamespaces);
        if !name.is_empty() {
            let mut namespace =
                [Entity { condition: None, ..self.entity(Declaration::of_namespace(&qualified), false) }];
            let note = self.take_note(&mut namespace);
            is_hidden |= note.as_ref().is_some_and(|note| note.is_hidden || note.access == Some(Access::Private));
            let outer =
                enclosing(name).filter(|&outer| outer != name).map(|outer| qualify(&self.scope.qualified, outer));
            for outer in outer.take(super::MAX_SCOPES).collect::<Vec<_>>() {
                self.add(vec![self.entity(Declaration::of_namespace(&outer), false)], None);
            }
            self.add(namespace.into(), note);
        }
        let is_exported = self.scope.is_exported || self.is_exported();
        self.push_scope(Scope { qualified, is_hidden, is_exported, ..Scope::default() });
    }
}
