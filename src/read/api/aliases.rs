//! Finds what each using-declaration brings in.

use std::sync::Arc;

use itertools::Itertools;

use super::lookup::{Lookup, has_placeholder};
use crate::base::names::{class_name, is_operator, parts, qualify, split_scope, without_template_arguments};
use crate::model::{Api, Declaration, Docs, Entity, Inline, Kind, plain};

/// Spells out whose member each using-declaration names, while the private typedefs that lead there are still known.
pub(super) fn aim(api: &mut Api) {
    let is_using = |it: &Declaration| it.has_qualifier("using") && it.is_alias();
    let places: Vec<_> =
        api.entities.iter().positions(|it| it.access.is_shown() && is_using(&it.declaration)).collect();
    if places.is_empty() {
        return;
    }
    let lookup = Lookup::new(api);
    let target = |at: usize| {
        let Entity { declaration: Declaration { scope, alias_of, .. }, place, .. } = &*api.entities[at];
        let (owner, name) = split_scope(alias_of);
        let is_sought = !owner.is_empty() && !lookup.is_placeholder(class_name(owner), scope);
        let used = || is_sought.then(|| lookup.used_scope(owner, scope, &place.file).next())?;
        Some((at, format!("::{}::{name}", lookup.scope_called(owner, scope).or_else(used)?.declaration.qualified())))
    };
    for (at, target) in places.into_iter().filter_map(target).collect::<Vec<_>>() {
        api.entities[at].declaration.alias_of = target;
    }
}

/// Once what is hidden is gone: gives each using-declaration the kind of its target, and bases their scopes.
pub(super) fn resolve(api: &mut Api) {
    if api.entities.iter().all(|entity| !entity.declaration.is_alias() && entity.declaration.bases.is_empty()) {
        return;
    }
    let lookup = Lookup::new(api);
    let (mut bases, mut replacements) = (Vec::new(), Vec::new());
    for (at, entity) in api.entities.iter().enumerate() {
        if entity.declaration.is_alias() && entity.declaration.kind != Kind::Namespace {
            replacements.push((at, resolved(entity, &lookup)));
        }
        for (number, base) in entity.declaration.bases.iter().enumerate() {
            bases.extend(spelled_out(base, entity, &lookup).map(|name| (at, number, name)));
        }
    }
    for (at, number, name) in bases {
        api.entities[at].declaration.bases[number] = name;
    }
    if replacements.is_empty() {
        return;
    }
    let mut replacements = replacements.into_iter().peekable();
    for (at, entity) in std::mem::take(&mut api.entities).into_iter().enumerate() {
        match replacements.next_if(|(place, _)| *place == at) {
            Some((_, entities)) => api.entities.extend(entities.into_iter().map(Box::new)),
            None => api.entities.push(entity),
        }
    }
}

/// The class that the base `written` of `class` is, if it is known there only by an alias or by `using namespace`.
fn spelled_out(written: &str, class: &Entity, lookup: &Lookup<'_>) -> Option<String> {
    let (first, scope) = (class_name(parts(written).next()?), &class.declaration.scope);
    if written.contains(">::") || has_placeholder(&class.declaration, first) || lookup.is_placeholder(first, scope) {
        return None;
    }
    let plain = without_template_arguments(written);
    let base = match lookup.find(&plain, scope).first().map(|found| &found.declaration) {
        Some(found) if found.is_class() => return None,
        Some(found) => match lookup.scope_called(&plain, scope) {
            None if found.is_alias() => return Some(found.written_name.clone()),
            base => base?,
        },
        None if first.is_empty() || !lookup.find(first, scope).is_empty() => return None,
        None => lookup.used_scope(&plain, scope, &class.place.file).next()?,
    };
    // `using Base = Count<N - 1>` leads back to the template of `class`.
    Some(base.declaration.qualified())
        .filter(|name| base.declaration.is_class() && *name != class.declaration.qualified())
}

/// What takes the place of the using-declaration `alias`.
fn resolved(alias: &Entity, lookup: &Lookup<'_>) -> Vec<Entity> {
    let Declaration { scope, name, alias_of, written_name, .. } = &alias.declaration;
    let mut targets = lookup.find(alias_of, scope);
    targets.retain(|target| target.declaration.scope != *scope);
    let mut alias = alias.clone();
    alias.declaration.alias_of.clone_from(written_name);
    if alias.declaration.has_qualifier("enum") {
        let constants: Vec<_> = targets
            .iter()
            .flat_map(|it| it.enumerators.iter().map(|constant| constant_of(&alias, it, constant)))
            .collect();
        return if constants.is_empty() { vec![alias] } else { constants };
    }
    // At the top level it only saves the header's author some typing.
    if scope.is_empty() && targets.is_empty() && alias.docs.is_none() {
        return Vec::new();
    }
    let (outer, class) = split_scope(scope);
    let is_in_class = lookup.declared(outer, class).iter().any(|it| it.declaration.is_class());
    let owner = split_scope(written_name).0;
    let own = &mut alias.declaration;
    if is_in_class && (class_name(owner) == name || targets.iter().any(|it| it.declaration.is_constructor())) {
        (own.kind, own.name) = (Kind::Function, class_name(scope).to_owned());
        let base = lookup.scope_called(split_scope(alias_of).0, scope);
        own.alias_of = base.map_or(owner.to_owned(), |base| base.declaration.qualified());
        return vec![alias];
    }
    let Some(Entity { declaration: target, .. }) = targets.first() else {
        own.kind = if is_operator(name) { Kind::Function } else { own.kind };
        return vec![alias];
    };
    own.kind = if target.kind.is_type() { Kind::Type } else { target.kind };
    own.alias_of = target.qualified();
    // A specialisation may say something else than its template, and so may an overload that is declared beside it.
    let is_sure = lookup.declared(scope, name).len() == 1 && !(is_in_class && is_in_template(target, lookup));
    if let Ok(Some(docs)) = targets.iter().map(|it| it.docs.as_ref()).dedup().exactly_one()
        && is_sure
    {
        borrow_brief(&mut alias, docs);
    }
    vec![alias]
}

fn is_in_template(member: &Declaration, lookup: &Lookup<'_>) -> bool {
    let (outer, class) = split_scope(&member.scope);
    lookup.declared(outer, class).iter().any(|class| !class.declaration.template.is_empty())
}

/// One of the constants that `using enum` brings in.
fn constant_of(alias: &Entity, enumeration: &Entity, constant: &Entity) -> Entity {
    let name = &constant.declaration.name;
    let declaration = Declaration {
        kind: Kind::Constant,
        scope: alias.declaration.scope.clone(),
        name: name.clone(),
        qualifiers: "using".to_owned(),
        written_name: qualify(&alias.declaration.alias_of, name),
        alias_of: qualify(&enumeration.declaration.scope_of_constants(), name),
        ..Declaration::default()
    };
    let mut entity = Entity { declaration, ..alias.clone() };
    if let Some(docs) = &constant.docs {
        borrow_brief(&mut entity, docs);
    }
    entity
}

/// Gives an `alias` without a comment the brief of what it stands for, as text: its links are the original's.
fn borrow_brief(alias: &mut Entity, docs: &Docs) {
    if alias.docs.is_none() && !docs.brief.is_empty() {
        let brief = vec![Inline::Text(plain(&docs.brief))];
        alias.docs = Some(Arc::new(Docs { brief, ..Docs::default() }));
        alias.documented_with = Some(alias.declaration.name.clone());
    }
}
