//! The symbols that bodies call, found by following the types that declarations spell out.
//!
//! Where a type is a template's parameter, is deduced or is not in the site, the rest of the expression is left alone.

use super::relations::depends_on_template;
use super::resolve::{Usage, is_distinctive};
use super::{Library, SourceId};
use crate::base::cfamily::KeywordClass::{ClassKey, Qualifier};
use crate::base::cfamily::{POINTER_TEMPLATES, SEQUENCE_TEMPLATES, is_keyword};
use crate::base::names::{class_name, qualify, unqualified};
use crate::model::*;

/// How many typedefs are followed to a class.
const MAX_ALIASES: usize = 8;

/// A type as it is written.
struct Written<'a> {
    text: String,
    /// The symbol in whose declaration it stands, and that declaration.
    owner: SymbolId,
    declaration: &'a Declaration,
    /// Those that are in use there.
    namespaces: &'a [String],
}

/// What a part of an expression stands for.
enum Value<'a> {
    Symbol(SymbolId),
    /// A pointer to an object of this class.
    This(SymbolId),
    Object(SymbolId),
    Typed(Written<'a>),
}

/// A relation for each function or macro that a body of `id` calls.
pub(super) fn made_by(library: &Library, id: SymbolId) -> Vec<Relation> {
    let mut called = Vec::new();
    for Entity { declaration, calls, .. } in &library.symbol(id).declarations {
        for Call { start, steps, namespaces } in calls {
            let mut value =
                start.clone().map(|text| Value::Typed(Written { text, owner: id, declaration, namespaces }));
            for step in steps {
                value = match (step, value) {
                    (Step::Name(name), _) => library.named(name, id, declaration, namespaces).map(Value::Symbol),
                    (Step::This, _) => library.declared(library.source_id(id), &declaration.scope).map(Value::This),
                    (Step::Invoke, Some(Value::Symbol(callee))) => library.invoked(callee, &mut called),
                    (_, value) => value.and_then(|value| library.step(value, step)),
                };
            }
        }
    }
    called.sort_unstable();
    called.dedup();
    called
        .into_iter()
        .filter(|&callee| callee != id)
        .map(|callee| library.relation(RelationKind::Calls, callee))
        .collect()
}

impl Library {
    fn source_id(&self, id: SymbolId) -> SourceId {
        self.pages[id.page].source
    }

    /// What `name` means in the body of `declaration`, which is one of `caller`.
    fn named(
        &self,
        name: &str,
        caller: SymbolId,
        declaration: &Declaration,
        namespaces: &[String],
    ) -> Option<SymbolId> {
        let source = self.source_id(caller);
        let found = through(namespaces, name, |name| self.in_scope(source, name, &declaration.scope).first().copied())
            .or_else(|| {
                // In its own source, code would also find a name that can't be seen from here.
                let found = self.resolve_symbol(name, Usage::Code, self.viewpoint(caller.page, &declaration.scope));
                found.filter(|&id| self.source_id(id) != source)
            });
        // In a class that derives from `std::ostream`, `flush()` is not the global one.
        let may_be_inherited = |id: SymbolId| {
            let kind_of_scope =
                || self.declared(self.source_id(id), &self.symbol(id).scope).map(|it| self.symbol(it).kind);
            !is_distinctive(name)
                && self.declared(source, &declaration.scope).is_some_and(|class| self.has_foreign_ancestor(class))
                && !kind_of_scope().is_some_and(Kind::is_class)
        };
        found.filter(|&id| !depends_on_template(self, caller, declaration, name) && !may_be_inherited(id))
    }

    /// Whether `class` derives from one that is not in the site, and so has members that aren't known.
    fn has_foreign_ancestor(&self, class: SymbolId) -> bool {
        let mut relations = self.ancestors(class).into_iter().chain([class]).flat_map(|id| &self.symbol(id).relations);
        relations.any(|it| it.kind == RelationKind::Inherits && !matches!(it.referent, Referent::Symbol(_)))
    }

    /// The result of calling `callee`, which joins the `called` unless it is a type or a variable.
    fn invoked(&self, callee: SymbolId, called: &mut Vec<SymbolId>) -> Option<Value<'_>> {
        let symbol = self.symbol(callee);
        let takes_arguments = symbol.declarations.iter().any(|it| it.declaration.parameters.is_some());
        if symbol.kind == Kind::Function || symbol.kind == Kind::Macro && takes_arguments {
            called.push(callee);
            return self.type_of(callee).map(Value::Typed);
        }
        symbol.kind.is_class().then_some(Value::Object(callee))
    }

    /// The type of a variable, or the one that all overloads of a function return.
    fn type_of(&self, id: SymbolId) -> Option<Written<'_>> {
        let mut declarations = self.symbol(id).declarations.iter().map(|entity| &entity.declaration);
        let declaration = declarations.next()?;
        let text = bare(&declaration.type_of_value());
        declarations.all(|other| bare(&other.type_of_value()) == text).then_some(Written {
            text,
            owner: id,
            declaration,
            namespaces: &[],
        })
    }

    /// The same as text, and the scope that it is written in. None if a template's parameter decides it.
    pub(super) fn written_type(&self, id: SymbolId) -> Option<(&str, String)> {
        let Written { text, declaration, .. } = self.type_of(id)?;
        (!depends_on_template(self, id, declaration, &text)).then_some((&declaration.scope, text))
    }

    fn step<'a>(&'a self, value: Value<'a>, step: &Step) -> Option<Value<'a>> {
        let member = |class: SymbolId, name| self.member(class, name).map(Value::Symbol);
        let mut written = match (value, step) {
            (Value::This(class), Step::Dereference) => return Some(Value::Object(class)),
            (Value::Object(class), Step::Member(name)) => return member(class, name),
            (Value::Symbol(id), _) if matches!(self.symbol(id).kind, Kind::Variable | Kind::Field) => {
                self.type_of(id)?
            }
            (Value::Typed(written), _) => written,
            _ => return None,
        };
        for _ in 0..MAX_ALIASES {
            let text = bare(&written.text);
            if let Some(inner) = inner_type(&text, step) {
                return Some(Value::Typed(Written { text: inner.to_owned(), ..written }));
            }
            let Written { owner, declaration, namespaces, .. } = written;
            let from = self.viewpoint(owner.page, &declaration.scope);
            let found = through(namespaces, &text, |name| self.resolve_symbol(name, Usage::Type, from));
            let found = found.filter(|_| !depends_on_template(self, owner, declaration, &text))?;
            match (&self.symbol(found).declarations[..], step) {
                (_, Step::Member(name)) if self.symbol(found).kind.is_class() => return member(found, name),
                ([Entity { declaration, .. }], _) if declaration.kind == Kind::Type => {
                    let text = if declaration.suffix.is_empty() { &declaration.returns } else { declaration.value() };
                    written = Written { text: text.to_owned(), owner: found, declaration, namespaces: &[] };
                }
                _ => return None,
            }
        }
        None
    }

    /// The member `name` of `class` or of its bases.
    fn member(&self, class: SymbolId, name: &str) -> Option<SymbolId> {
        let own =
            |class: SymbolId| self.declared(self.source_id(class), &qualify(&self.symbol(class).qualified(), name));
        own(class).or_else(|| self.ancestors(class).into_iter().find_map(own))
    }
}

/// What `find` gives for `name`, or else for that name in one of the `namespaces`.
fn through(namespaces: &[String], name: &str, find: impl Fn(&str) -> Option<SymbolId>) -> Option<SymbolId> {
    find(name).or_else(|| namespaces.iter().find_map(|namespace| find(&qualify(namespace, name))))
}

/// A type without what doesn't change its members: `Pump *` for `const struct Pump *const &`.
fn bare(written: &str) -> String {
    let spaced = written.replace('&', " ").replace('*', " * ");
    let words =
        spaced.split_whitespace().filter(|&word| word != "typename" && !is_keyword(word, &[Qualifier, ClassKey]));
    words.collect::<Vec<_>>().join(" ")
}

/// The type that `step` takes out of a pointer, or of one of the standard's templates.
fn inner_type<'t>(bare: &'t str, step: &Step) -> Option<&'t str> {
    let templates: &[&str] = match step {
        Step::Dereference => &POINTER_TEMPLATES,
        Step::Index | Step::Element => &SEQUENCE_TEMPLATES,
        _ => return None,
    };
    if let Some(pointee) = bare.strip_suffix('*') {
        return Some(pointee);
    }
    let (template, arguments) = bare.strip_suffix('>')?.split_once('<')?;
    let is_standard = ["std::", "boost::", ""].contains(&template.strip_suffix(unqualified(template))?);
    let mut depth = 0;
    let ends_first = |c| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth == 0 && c == ','
    };
    arguments.split(ends_first).next().filter(|_| is_standard && templates.contains(&class_name(template)))
}
