//! Turns finished statements, and the heads of scopes, into entities.

use std::mem::take;

use super::{Count, Scanner, Scope, ScopeKind};
use crate::base::cfamily::TokenKind;
use crate::base::diagnostic::Diagnostic;
use crate::base::names::{enclosing, qualify, unqualified};
use crate::model::{Access, Declaration, Docs, Entity, Heading, Hidden, Kind, Shown, ValueOrigin, plain};
use crate::read::syntax::{Parsed, Piece, abridged, is_decoration, is_macro_like, parse, spell};

/// Stands for the name of a class or enum that has none.
const UNNAMED: &str = "{…}";
/// A name that is further into its statement than this gets the statement's first line.
const MAX_PIECES_BEFORE_NAME: usize = 256;

impl<'a> Scanner<'a> {
    pub(super) fn end_statement(&mut self, has_body: bool) {
        if let Some(closed) = self.closed.take() {
            self.end_type(&closed);
        } else if self.is_in_enum() {
            self.enumerator();
        } else if let Some(line) = self.statement.first().map(|first| first.line) {
            match parse(&self.statement, &self.scope.qualified) {
                // The comment of `using a::b` is not about what follows.
                Parsed::Declarations(declarations) if declarations.is_empty() => self.notes.pending = None,
                Parsed::Declarations(declarations) => self.declare(declarations, has_body),
                Parsed::MacroUse => self.unknown_macro_use(),
                Parsed::Unreadable => self.unreadable(line),
            }
        }
        self.clear_statement();
    }

    fn unreadable(&mut self, line: u32) {
        self.notes.pending = None;
        if !self.is_hidden() {
            let start: String = spell(&self.statement).chars().take(60).collect();
            let warning = Diagnostic::warning("bad-declaration", format!("can't read the declaration `{start}`"));
            let hint =
                "if it uses a macro from elsewhere, add that header's folder to `include` or the macro to `defines`";
            self.warn(warning.hint(hint), line);
        }
    }

    fn entity(&self, declaration: Declaration, has_body: bool) -> Entity {
        let name = declaration.name.trim_start_matches('~').split(['<', ' ']).next().unwrap_or_default();
        let name = if name.starts_with("operator") { "operator" } else { name };
        let piece =
            self.statement.iter().take(MAX_PIECES_BEFORE_NAME).find(|piece| piece.is(name)).or(self.statement.first());
        let place = self.place(piece.map_or(0, |piece| piece.line));
        let (access, condition) = (self.access(), self.condition.clone());
        let definition = has_body.then(|| place.clone());
        Entity { declaration, place, definition, access, condition, ..Entity::default() }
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

    fn declare(&mut self, declarations: Vec<Declaration>, has_body: bool) {
        let mut note = self.notes.pending.take();
        let mut entities: Vec<_> = declarations.into_iter().map(|it| self.entity(it, has_body)).collect();
        for entity in entities.iter_mut().filter(|entity| entity.declaration.has_qualifier("friend")) {
            if entity.declaration.out_of_line || note.is_none() && !has_body {
                return;
            }
            // A friend is no member: it belongs to the namespace around the class.
            let namespace = self.outer.iter().rfind(|scope| scope.kind == ScopeKind::Namespace);
            entity.declaration.scope = namespace.map(|scope| scope.qualified.clone()).unwrap_or_default();
            (entity.access, entity.related_to) = (Access::Public, Some(self.scope.qualified.clone()));
        }
        self.place_inner_comments(&mut entities, &mut note);
        self.add(entities, note);
    }

    fn enumerator(&mut self) {
        let Some(at) = self.statement.iter().position(|piece| piece.is_word() && !piece.is("deprecated")) else {
            return;
        };
        if self.is_lone_macro() {
            return self.unknown_macro_use();
        }
        let equals = self.statement.iter().position(|piece| piece.is("=")).unwrap_or(self.statement.len());
        let value = spell(self.statement.get(equals + 1..).unwrap_or_default());
        let declaration = Declaration {
            kind: Kind::Constant,
            name: self.statement[at].text.to_string(),
            scope: self.scope.qualified.clone(),
            suffix: if value.is_empty() { value } else { format!(" = {}", abridged(&value)) },
            deprecated: self.statement[..equals].iter().any(|piece| piece.is("deprecated")),
            ..Declaration::default()
        };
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

    pub(super) fn open_namespace(&mut self, name: &str) {
        let qualified = qualify(&self.scope.qualified, name);
        let mut is_hidden = self.scope.is_hidden || self.scope.access == Access::Private;
        is_hidden |= name.is_empty() && self.environment.settings.hide.contains(&Hidden::AnonymousNamespaces);
        if !name.is_empty() {
            let note = self.notes.pending.take();
            is_hidden |= note.as_ref().is_some_and(|note| note.is_hidden || note.access == Some(Access::Private));
            let outer =
                enclosing(name).filter(|&outer| outer != name).map(|outer| qualify(&self.scope.qualified, outer));
            for outer in outer.take(super::MAX_SCOPES).collect::<Vec<_>>() {
                self.add(vec![self.entity(Declaration::of_namespace(&outer), false)], None);
            }
            let namespace = self.entity(Declaration::of_namespace(&qualified), false);
            self.add(vec![Entity { condition: None, ..namespace }], note);
        }
        self.push_scope(Scope { qualified, is_hidden, ..Scope::default() });
    }

    pub(super) fn open_type(&mut self, mut declaration: Declaration) {
        let key = declaration.qualifiers.split(' ').next().unwrap_or_default().to_owned();
        let line = self.statement[0].line;
        let word = |text: &str| Piece { text: text.to_owned().into(), kind: TokenKind::Word, spaced: true, line };
        let specifiers = self.statement.iter().take_while(|piece| !piece.is(&key));
        let specifiers =
            specifiers.filter(|piece| matches!(&*piece.text, "typedef" | "static" | "extern" | "const" | "constexpr"));
        if declaration.name.is_empty() {
            UNNAMED.clone_into(&mut declaration.name);
        }
        let text_after_body = specifiers.cloned().chain([word(&key), word(&declaration.name)]).collect();
        let note = self.notes.pending.take();
        let scope = Scope {
            kind: if declaration.kind == Kind::Enum { ScopeKind::Enum } else { ScopeKind::Class },
            qualified: declaration.qualified(),
            access: if declaration.kind == Kind::Class { Access::Private } else { Access::Public },
            is_hidden: self.is_hidden() || note.as_ref().is_some_and(|note| note.is_hidden),
            entity: self.entities().len(),
            count: Some(Count { after: None, steps: 0, condition: self.condition.clone() }),
            text_after_body,
            ..Scope::default()
        };
        self.add(vec![self.entity(declaration, true)], note);
        self.push_scope(scope);
    }

    /// Ends the statement that holds the body of a class or enum: `typedef struct { ... } a, *b`.
    fn end_type(&mut self, closed: &Scope<'a>) {
        let mut declarations = match parse(&self.statement, &self.scope.qualified) {
            Parsed::Declarations(declarations) => declarations,
            _ => Vec::new(),
        };
        // `} PACKED;`
        let is_attribute = |it: &Declaration| {
            let is_layout = is_macro_like(&it.name)
                && (it.name.starts_with("__") || it.name.contains("PACK") || it.name.contains("ALIGN"));
            it.kind == Kind::Function || it.kind == Kind::Variable && (is_layout || is_decoration(&it.name))
        };
        declarations.retain(|it| !it.is_class() && it.kind != Kind::Enum && !is_attribute(it));
        let is_unnamed = unqualified(&closed.qualified) == UNNAMED;
        let is_plain_alias =
            |it: &Declaration| it.kind == Kind::Type && it.suffix.is_empty() && it.returns.ends_with(UNNAMED);
        let alias = declarations.iter().position(is_plain_alias).map(|at| declarations.remove(at));
        match &alias {
            Some(alias) => self.name_type(closed, alias, &mut declarations),
            None if is_unnamed => self.flatten_unnamed_type(closed, declarations.first()),
            None => {}
        }
        if closed.kind == ScopeKind::Enum && (alias.is_some() || !is_unnamed) {
            let members = &mut self.scan.api.entities;
            let constants = members.extract_if(closed.entity + 1.., |it| it.declaration.kind == Kind::Constant);
            members[closed.entity].enumerators = constants.map(|constant| *constant).collect();
        }
        let is_type_alone = declarations.is_empty();
        if !is_type_alone {
            let first = self.entities().len();
            self.declare(declarations, false);
            self.share_with_declarators(closed.entity, first, is_unnamed && alias.is_none());
        }
        if is_unnamed && alias.is_none() {
            // Its members have taken its place.
            self.entities()[closed.entity].access = Access::Private;
        } else if is_type_alone {
            self.notes.last = closed.entity..closed.entity + 1;
        }
    }

    /// The comment above `struct { ... } a` is about `a`, and that above `typedef struct b { ... } c` about both.
    fn share_with_declarators(&mut self, owner: usize, first: usize, is_flattened: bool) {
        let Entity { docs, groups, access, .. } = *self.entities()[owner].clone();
        for entity in &mut self.entities()[first..] {
            if entity.docs.is_none() && (is_flattened || entity.declaration.kind == Kind::Type) {
                (entity.docs, entity.groups) = (docs.clone(), groups.clone());
                entity.access = access;
            }
        }
    }

    /// Gives an unnamed class or enum the name of its typedef.
    fn name_type(&mut self, closed: &Scope<'a>, alias: &Declaration, others: &mut [Declaration]) {
        for other in others {
            other.returns = other.returns.replace(&alias.returns, &alias.name);
        }
        let own = &mut self.entities()[closed.entity].declaration;
        own.name.clone_from(&alias.name);
        own.qualifiers = format!("typedef {}", alias.returns);
        own.deprecated |= alias.deprecated;
        self.move_members(closed, &alias.qualified(), "");
    }

    /// Moves the members of an unnamed class or enum out to the scope around it, as `variable.member` if it has one.
    fn flatten_unnamed_type(&mut self, closed: &Scope<'a>, variable: Option<&Declaration>) {
        let prefix =
            variable.filter(|_| closed.kind == ScopeKind::Class).map(|it| format!("{}.", it.name)).unwrap_or_default();
        let (members, scope) = (closed.entity + 1, self.scope.qualified.clone());
        let Entity { docs, groups, access, mut heading, .. } = *self.entities()[closed.entity].clone();
        // If every member has a comment of its own, the one above them all is their heading.
        let is_heading = variable.is_none() && self.entities()[members..].iter().all(|member| member.docs.is_some());
        if let Some(docs) = docs.as_deref().filter(|docs| is_heading && !docs.brief.is_empty()) {
            let title = plain(&docs.brief).trim_end_matches('.').to_owned();
            heading = Some(title.as_str().into());
            let docs = Docs { brief: Vec::new(), ..docs.clone() };
            self.scan.api.headings.push(Heading { title, file: self.file.clone(), docs });
        }
        for member in self.entities()[members..].iter_mut().filter(|it| it.declaration.scope == closed.qualified) {
            if access != Access::Public {
                member.access = access;
            }
            if member.docs.is_none() && variable.is_none() {
                member.docs.clone_from(&docs);
            }
            member.groups.extend(groups.iter().cloned());
            member.heading = take(&mut member.heading).or(heading.clone());
        }
        self.move_members(closed, &scope, &prefix);
    }

    fn move_members(&mut self, closed: &Scope<'a>, scope: &str, prefix: &str) {
        for member in &mut self.scan.api.entities[closed.entity + 1..] {
            let declaration = &mut member.declaration;
            if let Some(rest) = declaration.scope.strip_prefix(&closed.qualified) {
                if rest.is_empty() && declaration.kind == Kind::Variable {
                    declaration.name.insert_str(0, prefix);
                }
                declaration.scope = qualify(scope, rest.trim_start_matches(':'));
            }
        }
    }
}
