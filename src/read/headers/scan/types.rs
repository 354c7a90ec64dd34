//! Classes and enums: their heads, and the names that follow their bodies.

use std::mem::take;

use super::{Count, Scanner, Scope, ScopeKind};
use crate::base::cfamily::TokenKind;
use crate::base::names::{qualify, unqualified};
use crate::model::{Access, Declaration, Docs, Entity, Heading, Kind, plain};
use crate::read::syntax::{Parsed, Piece, is_layout_attribute, parse};

/// Stands for the name of a class or enum that has none.
const UNNAMED: &str = "{…}";

impl<'a> Scanner<'a> {
    pub(super) fn open_type(&mut self, mut declaration: Declaration) {
        let key = declaration.qualifiers.split(' ').next().unwrap_or_default().to_owned();
        let line = self.statement[0].line;
        let word = |text: &str| Piece { text: text.to_owned().into(), kind: TokenKind::Word, spaced: true, line };
        let specifiers = self.statement.iter().take_while(|piece| !piece.is(&key));
        let specifiers = specifiers
            .filter(|piece| matches!(&*piece.text, "export" | "typedef" | "static" | "extern" | "const" | "constexpr"));
        if declaration.name.is_empty() {
            UNNAMED.clone_into(&mut declaration.name);
        }
        let text_after_body = specifiers.cloned().chain([word(&key), word(&declaration.name)]).collect();
        let mut entities = vec![self.entity(declaration, true)];
        let note = self.take_note(&mut entities);
        let declaration = &entities[0].declaration;
        let scope = Scope {
            kind: if declaration.kind == Kind::Enum { ScopeKind::Enum } else { ScopeKind::Class },
            qualified: declaration.qualified(),
            access: if declaration.kind == Kind::Class { Access::Private } else { Access::Public },
            is_hidden: self.is_hidden() || note.as_ref().is_some_and(|note| note.is_hidden),
            entity: self.entities().len(),
            count: Some(Count { after: None, steps: 0, condition: self.condition.clone() }),
            is_exported: self.scope.is_exported || self.is_exported(),
            text_after_body,
            ..Scope::default()
        };
        self.add(entities, note);
        self.push_scope(scope);
    }

    /// Ends the statement that holds the body of a class or enum: `typedef struct { ... } a, *b`.
    pub(super) fn end_type(&mut self, closed: &Scope<'a>) {
        let mut declarations = match parse(&self.statement, &self.scope.qualified) {
            Parsed::Declarations(declarations) => declarations,
            _ => Vec::new(),
        };
        // `} PACKED;`
        let is_attribute = |it: &Declaration| {
            let is_bare = it.kind == Kind::Variable && it.suffix.is_empty() && !it.returns.ends_with('*');
            it.kind == Kind::Function || is_bare && is_layout_attribute(&it.name)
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
            if is_type_alone {
                self.notes.last = 0..0;
            }
        } else if is_type_alone {
            self.notes.last = closed.entity..closed.entity + 1;
            for inner in take(&mut self.notes.inner) {
                self.trailing_note(inner.note);
            }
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
        own.deprecation = own.deprecation.take().or(alias.deprecation.clone());
        self.move_members(closed, &alias.qualified(), "");
    }

    /// Moves the members of an unnamed class or enum out to the scope around it, as `variable.member` if it has one.
    fn flatten_unnamed_type(&mut self, closed: &Scope<'a>, variable: Option<&Declaration>) {
        let prefix =
            variable.filter(|_| closed.kind == ScopeKind::Class).map(|it| format!("{}.", it.name)).unwrap_or_default();
        let (members, scope) = (closed.entity + 1, self.scope.qualified.clone());
        let Entity { docs, groups, access, mut heading, is_unexported, .. } = *self.entities()[closed.entity].clone();
        // The comment above them all is their heading, unless they are constants that need it as their own.
        let is_described = self.entities()[members..].iter().all(|member| member.docs.is_some());
        let is_heading = variable.is_none() && (is_described || closed.kind == ScopeKind::Class);
        if let Some(docs) = docs.as_deref().filter(|docs| is_heading && access.is_shown() && !docs.brief.is_empty()) {
            let (title, docs) = match closed.kind {
                ScopeKind::Class => (self.outline_of(closed), docs.clone()),
                _ => (plain(&docs.brief).trim_end_matches('.').to_owned(), Docs { brief: Vec::new(), ..docs.clone() }),
            };
            heading = Some(title.as_str().into());
            self.scan.api.headings.push(Heading { title, file: self.file.clone(), docs });
        }
        for member in self.entities()[members..].iter_mut().filter(|it| it.declaration.scope == closed.qualified) {
            if access != Access::Public {
                member.access = access;
            }
            member.is_unexported = is_unexported;
            if member.docs.is_none() && variable.is_none() && !is_heading {
                member.docs.clone_from(&docs);
            }
            member.groups.extend(groups.iter().cloned());
            member.heading = take(&mut member.heading).or(heading.clone());
        }
        self.move_members(closed, &scope, &prefix);
    }

    /// `union { a, b }`, for one that has no name to go by.
    fn outline_of(&self, closed: &Scope<'a>) -> String {
        const MAX_NAMES: usize = 4;
        let (own, members) = (&self.scan.api.entities[closed.entity], &self.scan.api.entities[closed.entity + 1..]);
        let members = members.iter().filter(|it| it.access.is_shown() && it.declaration.scope == closed.qualified);
        let mut names: Vec<_> = members.take(MAX_NAMES + 1).map(|member| &*member.declaration.name).collect();
        if names.len() > MAX_NAMES {
            names[MAX_NAMES] = "…";
        }
        format!("{} {{ {} }}", own.declaration.qualifiers, names.join(", "))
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
