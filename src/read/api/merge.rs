//! Makes one of the things that a source says several times.
//!
//! A function is declared in one header, again under another condition, and defined in a third. Repeats have
//! the same scope, name and parameter types, whatever their parameters are called.

use std::mem::take;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::conditions::either;
use super::visibility::{hidden_members, is_among, joint_access};
use crate::base::cfamily::tokens;
use crate::base::names::without_template_arguments;
use crate::model::{Access, Api, CodeFile, Declaration, Entity, Kind, Topic, ValueOrigin};

pub(super) fn merge(api: &mut Api) {
    let scopes = scopes(&api.entities);
    api.entities.par_iter_mut().for_each(|entity| adopt(&mut entity.declaration, &scopes));
    merge_entities(api, &scopes);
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

/// The kind of each class and namespace, by its qualified name.
fn scopes(entities: &[Box<Entity>]) -> FxHashMap<String, Kind> {
    let declarations = entities.iter().map(|entity| &entity.declaration);
    declarations.filter(|it| it.is_class() || it.kind == Kind::Namespace).map(|it| (it.qualified(), it.kind)).collect()
}

/// Settles what depends on the scope: `Box<T>::size` is in `Box`, and a class's variables are fields.
fn adopt(declaration: &mut Declaration, scopes: &FxHashMap<String, Kind>) {
    if declaration.scope.contains('<') && !scopes.contains_key(&declaration.scope) {
        declaration.scope = without_template_arguments(&declaration.scope);
    }
    if declaration.kind == Kind::Variable && scopes.get(&declaration.scope).is_some_and(|kind| kind.is_type()) {
        declaration.kind = Kind::Field;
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

fn merge_entities(Api { entities, .. }: &mut Api, scopes: &FxHashMap<String, Kind>) {
    // A definition outside its class must find the declaration, which may be in a later file.
    let repeats: Vec<_> = entities.extract_if(.., |it| it.declaration.out_of_line).collect();
    let hidden = if repeats.is_empty() { FxHashSet::default() } else { hidden_members(entities) };
    entities.extend(repeats);
    let keys: Vec<_> = entities.par_iter().map(|entity| keys(&entity.declaration, scopes)).collect();
    let mut exact = FxHashMap::<&str, usize>::with_capacity_and_hasher(keys.len(), FxBuildHasher);
    let mut loose = FxHashMap::<&str, Option<usize>>::with_capacity_and_hasher(keys.len(), FxBuildHasher);
    for (mut entity, (key, outline)) in take(entities).into_iter().zip(&keys) {
        let outline = &key[..*outline];
        let is_repeat = entity.declaration.out_of_line && !entity.declaration.kind.is_type();
        if let Some(&original) = exact.get(key.as_str()) {
            absorb_entity(&mut entities[original], *entity);
        } else if is_repeat && let Some(&Some(original)) = loose.get(outline) {
            // Its types are spelled differently, but this is the only overload with as many parameters.
            absorb_entity(&mut entities[original], *entity);
        } else if !is_repeat || entity.docs.is_some() {
            exact.insert(key, entities.len());
            loose.entry(outline).and_modify(|only| *only = None).or_insert(Some(entities.len()));
            if entity.declaration.out_of_line && is_among(&entity.declaration, &hidden) {
                entity.access = Access::Private;
            }
            entities.push(entity);
        }
    }
}

/// What repeats have in common, and how much of that is only the name and the number of parameters.
fn keys(declaration: &Declaration, scopes: &FxHashMap<String, Kind>) -> (String, usize) {
    let kind = if declaration.is_class() { Kind::Class } else { declaration.kind };
    let mut key = [kind.name(), " ", &declaration.scope, " ", &declaration.name].concat();
    let parameters = declaration.parameters.as_deref().filter(|_| kind == Kind::Function).unwrap_or_default();
    let parameters =
        if matches!(parameters, [only] if only.before == "void" && only.after.is_empty()) { &[] } else { parameters };
    key.extend(parameters.iter().map(|_| ','));
    let outline = key.len();
    match kind {
        Kind::Function => {
            let placeholders =
                if declaration.template.is_empty() { Vec::new() } else { declaration.template_parameters() };
            key += &declaration.arguments;
            // CUDA's `abs(int)` is neither the host's nor OpenCL's, and must not take their comments.
            if declaration.has_qualifier("__device__") {
                key.push('@');
            }
            for parameter in parameters {
                key.push('|');
                push_type(&mut key, &parameter.before, &placeholders);
                key += &parameter.after;
            }
            let marks = declaration.suffix.split(' ').skip(1);
            key.extend(marks.take_while(|word| matches!(*word, "const" | "volatile" | "&" | "&&")));
            // Templates may differ in nothing but their constraints. A member's repeat has its class's too.
            if !declaration.template.is_empty() && scopes.get(&declaration.scope).is_none_or(|kind| !kind.is_type()) {
                key.extend(placeholders.iter().map(|_| '<'));
                push_type(&mut key, &declaration.returns, &placeholders);
            } else if declaration.returns.contains("enable_if") {
                push_type(&mut key, &declaration.returns, &placeholders);
            }
            for text in [&declaration.template, &declaration.suffix].into_iter().filter(|text| !text.is_empty()) {
                key += text.find("requires").or_else(|| text.find("enable_if")).map_or("", |at| &text[at..]);
            }
        }
        // Each branch's value is worth seeing.
        Kind::Macro | Kind::Type => key.extend([&*declaration.returns, &declaration.arguments, &declaration.suffix]),
        _ => key += &declaration.arguments,
    }
    (key, outline)
}

/// Adds a type without what doesn't tell overloads apart: spacing, the place of `const`, a template's names.
fn push_type(key: &mut String, text: &str, placeholders: &[String]) {
    let (mut is_const, mut follows_size) = (false, false);
    for word in tokens(text).map(|token| token.text(text)) {
        match word {
            "const" => is_const = true,
            "struct" | "enum" | "class" | "union" | "typename" | "restrict" | "__restrict" | "__restrict__" => {}
            "int" if follows_size => {}
            _ => {
                if matches!(word, "*" | "&" | "&&" | ">" | ",") && take(&mut is_const) {
                    key.push('!');
                }
                match placeholders.iter().position(|name| name == word) {
                    Some(number) => key.extend(['$', char::from(b'a' + (number % 26) as u8)]),
                    None => key.push_str(word),
                }
            }
        }
        follows_size = matches!(word, "long" | "short" | "unsigned");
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
    kept.access = access;
    let has_value = |entity: &Entity| entity.value != ValueOrigin::Written || !entity.declaration.value().is_empty();
    if has_value(&other) && (&other.value, other.declaration.value()) != (&kept.value, kept.declaration.value()) {
        kept.value = ValueOrigin::Unknown;
    }
    if !other.access.is_shown() {
        // Only that it has a body may be known. A hidden enum's constants are hidden with it.
        kept.definition = kept.definition.take().or(other.definition);
        return;
    }
    match (&mut kept.docs, &other.docs) {
        (Some(own), Some(more)) if other.has_own_docs() && own != more => Arc::make_mut(own).absorb(more),
        (None, Some(_)) => (kept.docs, kept.documented_with) = (other.docs, other.documented_with),
        _ => {}
    }
    let (own, more) = (&mut kept.declaration, other.declaration);
    own.deprecated |= more.deprecated;
    if own.kind == Kind::Function {
        for (parameter, repeat) in own.parameters.iter_mut().flatten().zip(more.parameters.into_iter().flatten()) {
            if parameter.name.is_empty() && parameter.before == repeat.before {
                parameter.name = repeat.name;
            }
            if parameter.default.is_empty() {
                parameter.default = repeat.default;
            }
        }
    }
    let is_only_announced = own.kind.is_type() && kept.definition.is_some() && other.definition.is_none();
    if !more.out_of_line && !is_only_announced {
        kept.condition = kept.condition.take().zip(other.condition).and_then(|(a, b)| either(&a, &b));
    }
    kept.definition = kept.definition.take().or(other.definition);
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
        entity.docs.is_none() && (kind == Kind::Namespace || (kind.is_class() || kind == Kind::Enum) && is_bodiless)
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
    kept.listing = kept.listing.take().or(other.listing);
    kept.groups.extend(other.groups);
    if kept.includes.is_empty() {
        kept.includes = other.includes;
    }
    if kept.notice.is_empty() {
        kept.notice = other.notice;
    }
}
