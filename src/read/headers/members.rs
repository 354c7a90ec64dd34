//! What the comment of a struct, a union or an enum says of its members with `@name: text` or `\param`.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::name_index::EntityIndex;
use crate::base::names::{enclosing, qualify};
use crate::model::{
    Admonition, Api, Block, Definition, Described, Docs, Entity, Inline, Kind, Role, SectionRole, Tone,
};

/// Moves each such text to its member. One that names no member stays where it is.
pub(super) fn describe(api: &mut Api) {
    let has_texts = |entity: &Entity| {
        let declaration = &entity.declaration;
        matches!(declaration.kind, Kind::Struct | Kind::Union | Kind::Enum | Kind::Type)
            && declaration.parameters.is_none()
            && entity.docs.as_ref().is_some_and(|docs| !docs.parameters.is_empty())
    };
    let described: Vec<_> = (0..api.entities.len()).filter(|&at| has_texts(&api.entities[at])).collect();
    if described.is_empty() {
        return;
    }
    let has_body = |&at: &usize| api.entities[at].declaration.kind.is_type() && api.entities[at].definition.is_some();
    let bodies: FxHashMap<_, _> =
        (0..api.entities.len()).filter(has_body).map(|at| (api.entities[at].declaration.qualified(), at)).collect();
    for at in described {
        let entity = &api.entities[at];
        let declaration = &entity.declaration;
        // A typedef speaks for the struct that it names.
        let tag = declaration.returns.rsplit(' ').next().filter(|_| declaration.kind == Kind::Type);
        let elsewhere = || bodies.get(&qualify(&declaration.scope, tag.unwrap_or(&declaration.name))).copied();
        let Some(body) = entity.definition.as_ref().map(|_| at).or_else(elsewhere) else { continue };
        let members = members_of(api, body);
        let Some(mut docs) = api.entities[at].docs.take().map(Arc::unwrap_or_clone) else { continue };
        docs.parameters.retain(|described| {
            let found: Vec<_> = described.names.iter().filter_map(|name| members.get(name)).collect();
            for &&member in &found {
                add_text(api.at_mut(member), &described.body);
            }
            found.len() < described.names.len()
        });
        api.entities[at].docs = Some(Arc::new(docs)).filter(|docs| !docs.is_empty());
    }
}

/// The shown constants and fields of the entity at `at`. A nested one goes by `outer.inner`, and by `inner` alone.
fn members_of(api: &Api, at: usize) -> FxHashMap<String, EntityIndex> {
    let owner = api.entities[at].declaration.qualified();
    let is_inside = |&next: &usize| {
        let declaration = &api.entities[next].declaration;
        declaration.kind == Kind::Macro || enclosing(&declaration.scope).any(|scope| scope == owner)
    };
    let fields =
        (at + 1..api.entities.len()).take_while(is_inside).map(|entity| EntityIndex { entity, constant: None });
    let constants =
        (0..api.entities[at].enumerators.len()).map(|constant| EntityIndex { entity: at, constant: Some(constant) });
    let mut members = FxHashMap::default();
    for index in fields.chain(constants) {
        let Entity { declaration, access, .. } = api.at(index);
        if access.is_shown() && matches!(declaration.kind, Kind::Variable | Kind::Field | Kind::Constant) {
            if let Some((_, inner)) = declaration.name.rsplit_once('.') {
                members.entry(inner.to_owned()).or_insert(index);
            }
            if declaration.scope == owner || !members.contains_key(&declaration.name) {
                members.insert(declaration.name.clone(), index);
            }
        }
    }
    members
}

fn add_text(member: &mut Entity, body: &[Block]) {
    let Some(docs) = Docs { details: body.to_vec(), ..Docs::default() }.finish() else { return };
    match &mut member.docs {
        Some(own) if member.documented_with.is_none() => Arc::make_mut(own).absorb(&docs),
        _ => (member.docs, member.documented_with) = (Some(docs), None),
    }
}

/// All of `docs` as blocks, for what is told on its owner's page and has no declaration.
pub(super) fn as_blocks(mut docs: Docs) -> Vec<Block> {
    docs.move_brief_to_details();
    let parameter = |Described { names, body, .. }| Definition {
        terms: vec![vec![Inline::code(Role::Parameter, names.join(", "))]],
        body,
    };
    let since = Vec::from_iter((!docs.since.is_empty()).then_some(Block::Paragraph(docs.since)));
    let labelled = [("Returns", docs.returns), ("Since", since), ("See also", docs.see)];
    let labelled = labelled.into_iter().filter(|(_, body)| !body.is_empty());
    let labelled = labelled.map(|(label, body)| Definition { terms: vec![vec![Inline::strong(label)]], body });
    let definitions: Vec<_> = docs.parameters.into_iter().map(parameter).chain(labelled).collect();
    let deprecation =
        docs.deprecated.map(|body| Block::Admonition(Admonition { tone: Tone::Deprecated, title: Vec::new(), body }));
    let definitions = (!definitions.is_empty()).then_some(Block::Definitions(definitions));
    deprecation.into_iter().chain(docs.details).chain(definitions).collect()
}

/// A GObject's "Signal" or "Property", as a part of its type's text.
pub(super) fn as_section(label: &str, name: &str, docs: Docs) -> Docs {
    let section = Block::section(&format!("{label} {name}"), SectionRole::Other, as_blocks(docs));
    Docs { details: vec![section], ..Docs::default() }
}
