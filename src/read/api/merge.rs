//! Makes one of the things that a source says several times.
//!
//! A function is declared in one header, again under another condition, and defined in a third. Repeats have
//! the same scope, name and parameter types, whatever their parameters are called.

use std::mem::take;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::conditions::either;
use super::keys::Key;
use super::parameters::match_parameter_names;
use super::scopes;
use super::visibility::{hidden_members, is_among, joint_access};
use crate::base::names::without_template_arguments;
use crate::model::{Access, Api, CodeFile, Docs, Entity, Kind, Topic, ValueOrigin, plain};

pub(super) fn merge(api: &mut Api) {
    scopes::settle(api);
    merge_entities(api);
    for topics in [&mut api.groups, &mut api.guides] {
        *topics = merged(take(topics), |topic| topic.id.clone(), absorb_topic);
        for topic in topics {
            topic.docs.take_brief();
        }
    }
    api.files = merged(take(&mut api.files), |file| file.path.to_string(), absorb_file);
    for file in &mut api.files {
        file.docs.take_brief();
    }
}

/// The items in their order, each with the later ones of the same key absorbed.
fn merged<T>(items: Vec<T>, key: impl Fn(&T) -> String, absorb: impl Fn(&mut T, T)) -> Vec<T> {
    let (mut kept, mut places) = (Vec::new(), FxHashMap::default());
    for item in items {
        match *places.entry(key(&item)).or_insert(kept.len()) {
            at if at < kept.len() => absorb(&mut kept[at], item),
            _ => kept.push(item),
        }
    }
    kept
}

/// The declarations with one name and number of parameters, by their places among the entities.
type Namesakes<'k> = Vec<(usize, &'k Key)>;

fn merge_entities(Api { entities, .. }: &mut Api) {
    // A definition must find the declaration, which may be in a later file.
    let repeats: Vec<_> = entities.extract_if(.., |it| may_be_repeat(it)).collect();
    let hidden = if repeats.is_empty() { FxHashSet::default() } else { hidden_members(entities) };
    let has_repeats = !repeats.is_empty();
    entities.extend(repeats);
    let keys: Vec<_> = entities.par_iter().map(|entity| Key::of(entity)).collect();
    let mut exact = FxHashMap::<&str, usize>::with_capacity_and_hasher(keys.len(), FxBuildHasher);
    let mut loose = FxHashMap::<&str, Namesakes<'_>>::default();
    for (mut entity, key) in take(entities).into_iter().zip(&keys) {
        let namesakes = || loose.get(key.outline()).filter(|_| may_be_repeat(&entity));
        let original = exact.get(key.text.as_str()).copied().or_else(|| original(&entity, key, namesakes()?));
        let declaration = &entity.declaration;
        if let Some(original) = original {
            absorb_entity(&mut entities[original], *entity);
        } else if !declaration.out_of_line || declaration.kind.is_type() || entity.docs.is_some() {
            exact.insert(&key.text, entities.len());
            if has_repeats && declaration.kind == Kind::Function && !may_be_repeat(&entity) {
                loose.entry(key.outline()).or_default().push((entities.len(), key));
            }
            if declaration.out_of_line && is_among(declaration, &hidden) {
                entity.access = Access::Private;
            }
            entities.push(entity);
        }
    }
    for entity in entities.iter_mut().filter(|entity| entity.is_unexported && entity.access.is_shown()) {
        entity.access = Access::Skipped;
    }
}

fn may_be_repeat(entity: &Entity) -> bool {
    let declaration = &entity.declaration;
    declaration.out_of_line
        || declaration.kind == Kind::Function && entity.definition.is_some() && entity.is_in_source_file()
}

/// The declaration of the function that `repeat` defines, where the two spell their types differently.
fn original(repeat: &Entity, key: &Key, namesakes: &Namesakes<'_>) -> Option<usize> {
    /// With more overloads than this, only the same spelling is looked for.
    const MAX_COMPARED: usize = 64;
    // A name with a scope must have been declared, and C has no overloads.
    let is_declared =
        repeat.declaration.out_of_line && !repeat.declaration.scope.is_empty() || repeat.place.file.ends_with(".c");
    match namesakes[..] {
        [(only, _)] if is_declared => Some(only),
        _ if namesakes.len() > MAX_COMPARED => None,
        _ => key.likest(namesakes),
    }
}

fn absorb_entity(kept: &mut Entity, mut other: Entity) {
    // The declaration to show is a class's full one, and the one whose parameters a comment names.
    let rank = |entity: &Entity| {
        let is_defined_type = entity.declaration.kind.is_type() && entity.definition.is_some();
        (
            entity.access.is_shown(),
            is_defined_type,
            !entity.declaration.out_of_line,
            !entity.is_in_source_file(),
            entity.has_own_docs(),
            entity.docs.is_some(),
            entity.condition.is_none(),
        )
    };
    let access = joint_access(kept, &other);
    if rank(&other) > rank(kept) {
        std::mem::swap(kept, &mut other);
    }
    (kept.access, kept.is_unexported) = (access, kept.is_unexported && other.is_unexported);
    let has_value = |entity: &Entity| entity.value != ValueOrigin::Written || !entity.declaration.value().is_empty();
    if has_value(&other) && (&other.value, other.declaration.value()) != (&kept.value, kept.declaration.value()) {
        kept.value = ValueOrigin::Unknown;
    }
    if !other.access.is_shown() {
        // Only that it has a body may be known. A hidden enum's constants are hidden with it.
        kept.definition = kept.definition.take().or(other.definition);
        return;
    }
    let is_only_announced = kept.declaration.kind.is_type() && kept.definition.is_some() && other.definition.is_none();
    if is_only_announced && kept.is_in_source_file() && !other.is_in_source_file() {
        // The header's comment is the one for users of an opaque type.
        std::mem::swap(&mut kept.docs, &mut other.docs);
    } else if is_only_announced {
        // It says why the name is needed early, and not what the class is.
        other.docs = None;
    } else if kept.declaration.kind == Kind::Function {
        match_parameter_names(kept, &mut other);
    }
    if other.has_own_docs() && !kept.has_own_docs() {
        kept.docs = None;
    }
    match (&mut kept.docs, &other.docs) {
        (Some(own), Some(more)) if other.has_own_docs() && own != more => Arc::make_mut(own).absorb(more),
        (None, Some(_)) => (kept.docs, kept.documented_with) = (other.docs, other.documented_with),
        _ => {}
    }
    let (own, more) = (&mut kept.declaration, other.declaration);
    if own.deprecation.as_ref().is_none_or(String::is_empty) && more.deprecation.is_some() {
        own.deprecation = more.deprecation;
    }
    if !more.out_of_line && !is_only_announced {
        kept.condition = kept.condition.take().zip(other.condition).and_then(|(a, b)| either(&a, &b));
    }
    kept.definition = kept.definition.take().or(other.definition);
    kept.hidden_graphs.add(other.hidden_graphs);
    kept.overload_rank = kept.overload_rank.min(other.overload_rank);
    kept.heading = kept.heading.take().or(other.heading);
    kept.related_to = kept.related_to.take().or(other.related_to);
    other.groups.retain(|group| !kept.groups.contains(group));
    kept.groups.extend(other.groups);
    if !other.enumerators.is_empty() {
        kept.enumerators.extend(other.enumerators);
        kept.enumerators = merged(take(&mut kept.enumerators), |it| it.declaration.name.clone(), absorb_entity);
    }
    kept.calls.extend(other.calls);
    for (own, more) in [(&mut kept.uses, other.uses), (&mut kept.used_by, other.used_by)] {
        if own.is_empty() {
            *own = more;
        }
    }
}

/// Drops empty namespaces, and classes that are only announced and so belong to some other library.
pub(super) fn drop_announced(api: &mut Api) {
    let is_idle = |entity: &Entity| {
        let kind = entity.declaration.kind;
        let is_bodiless = entity.definition.is_none() && entity.enumerators.is_empty();
        let is_remark = |docs: &Arc<Docs>| plain(&docs.brief).to_lowercase().starts_with("forward decl");
        let is_silent = entity.docs.as_ref().is_none_or(|docs| is_bodiless && is_remark(docs));
        is_silent
            && (kind == Kind::Namespace && !entity.declaration.is_alias()
                || (kind.is_class() || kind == Kind::Enum) && is_bodiless)
    };
    let declarations = api.entities.iter().map(|entity| &entity.declaration);
    let specialised = declarations.clone().filter(|it| it.is_class() && it.name.contains('<'));
    let in_use: FxHashSet<_> = (specialised.map(|it| without_template_arguments(&it.qualified())))
        .chain(declarations.map(|it| &it.scope).collect::<FxHashSet<_>>().into_iter().cloned())
        .collect();
    api.entities.retain(|entity| !is_idle(entity) || in_use.contains(&entity.declaration.qualified()));
}

fn absorb_topic(kept: &mut Topic, other: Topic) {
    if kept.title.is_empty() || kept.docs.is_empty() && !other.title.is_empty() && !other.docs.is_empty() {
        (kept.title, kept.file) = (other.title, other.file);
    }
    kept.docs.absorb(&other.docs);
    kept.parent = kept.parent.take().or(other.parent);
    kept.children.extend(other.children);
}

fn absorb_file(kept: &mut CodeFile, other: CodeFile) {
    kept.docs.absorb(&other.docs);
    kept.hidden_graphs.add(other.hidden_graphs);
    kept.listing = kept.listing.take().or(other.listing);
    kept.groups.extend(other.groups);
    if kept.includes.is_empty() {
        kept.includes = other.includes;
    }
    if kept.notice.is_empty() {
        kept.notice = other.notice;
    }
}
