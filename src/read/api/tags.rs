//! Gives a struct, union or enum of C the name of its typedef, which is the one that its users write.
//!
//! The typedef's entity stays, as the tag: another name for the type.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::scopes::{move_entity, move_inside, move_name};
use crate::base::names::{enclosing, qualify};
use crate::model::{Api, Declaration, Entity, Kind};

pub(in crate::read) fn name_by_typedefs(api: &mut Api) {
    let mut moves = FxHashMap::default();
    for (tagged, typedef) in pairs(api) {
        let Ok([tagged, typedef]) = api.entities.get_disjoint_mut([tagged, typedef]) else { continue };
        let old = tagged.declaration.qualified();
        let is_renamed = tagged.declaration.name != typedef.declaration.name;
        if is_renamed || tagged.docs.is_none() {
            take_comment(tagged, typedef);
        }
        if is_renamed {
            swap_names(tagged, typedef);
            move_entity(tagged, &old, &typedef.declaration.alias_of);
            moves.insert(old, typedef.declaration.alias_of.clone());
        }
    }
    if moves.is_empty() {
        return;
    }
    for entity in &mut api.entities {
        move_inside(entity, &moves);
        for base in &mut entity.declaration.bases {
            if let Some(name) = moves.get(base) {
                base.clone_from(name);
            }
        }
    }
    for call in &mut api.macro_uses {
        let found = enclosing(&call.scope).find_map(|outer| moves.get_key_value(outer));
        if let Some((old, new)) = found {
            move_name(&mut call.scope, old, new);
        }
    }
}

/// The tag in `typedef struct tag name`.
fn tag_of(declaration: &Declaration) -> Option<&str> {
    let is_plain = declaration.kind == Kind::Type && declaration.suffix.is_empty() && declaration.parameters.is_none();
    ["struct ", "union ", "enum "].iter().find_map(|key| declaration.returns.strip_prefix(key)).filter(|_| is_plain)
}

/// The places of each type and of the typedef that names it.
fn pairs(api: &Api) -> Vec<(usize, usize)> {
    let declarations = api.entities.iter().map(|entity| &entity.declaration).enumerate();
    let typedefs = declarations.clone().filter_map(|(at, it)| Some(((&*it.scope, tag_of(it)?), at))).into_group_map();
    if typedefs.is_empty() {
        return Vec::new();
    }
    let names =
        declarations.clone().filter(|(_, it)| it.kind != Kind::Macro).counts_by(|(_, it)| (&*it.scope, &*it.name));
    let with_methods: FxHashSet<_> =
        declarations.clone().filter(|(_, it)| it.kind == Kind::Function).map(|(_, it)| &*it.scope).collect();
    let mut pairs = Vec::new();
    for (at, declaration) in declarations.filter(|(_, it)| matches!(&*it.qualifiers, "struct" | "union" | "enum")) {
        let (scope, tag, tagged) = (&*declaration.scope, &*declaration.name, &api.entities[at]);
        let Some(typedefs) = typedefs.get(&(scope, tag)) else { continue };
        let name = |typedef: &usize| &*api.entities[*typedef].declaration.name;
        // A layout that a source file keeps to itself is not the header's type.
        let in_reach =
            typedefs.iter().filter(|&&it| !tagged.is_in_source_file() || api.entities[it].is_in_source_file());
        if let Some(&namesake) = in_reach.clone().find(|it| name(it) == tag) {
            pairs.push((at, namesake));
            continue;
        }
        // One with a comment of its own is a second thing, unless the tag is not meant to be written.
        let is_same_thing = |&&typedef: &&usize| {
            let Entity { docs, place, .. } = &*api.entities[typedef];
            let says_the_same = docs.is_none() || tagged.docs.is_none() || *docs == tagged.docs;
            match stem(name(&typedef)) == stem(tag) {
                true => says_the_same || tag.starts_with('_') || tag.starts_with("tag"),
                false => says_the_same && place.file == tagged.place.file && typedefs.len() == 1,
            }
        };
        let chosen = in_reach.clone().find(is_same_thing);
        let is_of_c = declaration.bases.is_empty() && !with_methods.contains(&*qualify(scope, tag));
        // `struct stat` can't become `stat` beside a function of that name, nor can `stat()` become a type.
        let is_free = |typedef: &&usize| names[&(scope, name(typedef))] == 1 && names[&(scope, tag)] == 1;
        pairs.extend(chosen.filter(|_| is_of_c).filter(is_free).map(|&typedef| (at, typedef)));
    }
    pairs
}

/// `ring` for `_Ring`, `tagRING`, `ring_s` and `ring_t`.
fn stem(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    let name = name.trim_matches('_');
    let name = name.strip_prefix("tag").unwrap_or(name);
    let endings = ["_t", "_s", "_st", "_e", "_u", "_tag", "_struct", "_enum", "_type"];
    endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name).replace('_', "")
}

fn take_comment(tagged: &mut Entity, typedef: &mut Entity) {
    match (&mut tagged.docs, typedef.docs.take()) {
        (Some(own), Some(more)) if *own != more => Arc::make_mut(own).absorb(&more),
        (own @ None, more) => (*own, tagged.documented_with) = (more, typedef.documented_with.take()),
        _ => {}
    }
    let groups: Vec<_> = typedef.groups.iter().filter(|group| !tagged.groups.contains(group)).cloned().collect();
    tagged.groups.extend(groups);
}

fn swap_names(tagged: &mut Entity, typedef: &mut Entity) {
    let (own, other) = (&mut tagged.declaration, &mut typedef.declaration);
    let body = if tagged.definition.is_some() { " {…}" } else { "" };
    other.qualifiers =
        std::mem::replace(&mut own.qualifiers, format!("typedef {}{body}", std::mem::take(&mut other.returns)));
    std::mem::swap(&mut own.name, &mut other.name);
    own.deprecation = own.deprecation.take().or(other.deprecation.take());
    other.alias_of = own.qualified();
    typedef.groups.clear();
    typedef.place = tagged.place.clone();
    typedef.condition.clone_from(&tagged.condition);
}
