//! Puts each declaration in the scope that it belongs to, before repeats are merged.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::keys::{constraints, with_placeholders};
use super::lookup::Lookup;
use crate::base::cfamily::tokens;
use crate::base::names::{class_name, enclosing, outwards, qualify, without_template_arguments};
use crate::model::{Api, Declaration, Entity, Inline, Kind, Target};

/// How many ways of constraining one specialisation are kept apart.
const MAX_VARIANTS: usize = 64;

pub(super) fn settle(api: &mut Api) {
    separate_specialisations(api);
    let scopes = Scopes::of(api);
    api.entities.par_iter_mut().for_each(|entity| scopes.adopt(&mut entity.declaration));
    find_owners(api, &scopes);
    for declaration in api.entities.iter_mut().map(|entity| &mut entity.declaration) {
        if declaration.kind == Kind::Variable && scopes.kinds.get(&declaration.scope).is_some_and(|it| it.is_type()) {
            declaration.kind = Kind::Field;
        }
    }
}

struct Scopes {
    /// Of each class and namespace, by its qualified name.
    kinds: FxHashMap<String, Kind>,
    /// The names of partial specialisations, by what they are whatever their parameters are called.
    specialisations: FxHashMap<String, String>,
}

impl Scopes {
    fn of(api: &Api) -> Self {
        let mut scopes = Self { kinds: FxHashMap::default(), specialisations: FxHashMap::default() };
        let declarations = api.entities.iter().map(|entity| &entity.declaration);
        let repeats = declarations.clone().filter(|it| it.out_of_line && it.scope.contains('<'));
        let with_repeats: FxHashSet<_> = repeats.map(|it| class_name(&it.scope)).collect();
        for declaration in declarations.filter(|it| it.is_class() || it.kind == Kind::Namespace && !it.is_alias()) {
            let qualified = declaration.qualified();
            if declaration.name.contains('<') && with_repeats.contains(class_name(&declaration.name)) {
                let pattern = with_placeholders(&qualified, &declaration.template_parameters());
                scopes.specialisations.insert(pattern, qualified.clone());
            }
            scopes.kinds.insert(qualified, declaration.kind);
        }
        scopes
    }

    /// `Box<T>::size` is in `Box`, and the `template <class T>` before it is not its own.
    fn adopt(&self, declaration: &mut Declaration) {
        let scope = &declaration.scope;
        if !scope.contains('<') {
            return;
        }
        let parameters = if declaration.out_of_line { declaration.template_parameters() } else { Vec::new() };
        let is_argument = |name: &String| tokens(scope).any(|token| token.text(scope) == name);
        let is_of_class = !parameters.is_empty() && parameters.iter().all(is_argument);
        if !self.kinds.contains_key(scope) {
            let known = is_of_class.then(|| self.specialisations.get(&with_placeholders(scope, &parameters)));
            declaration.scope = known.flatten().cloned().unwrap_or_else(|| self.nearest(scope));
        }
        if is_of_class {
            declaration.template.clear();
        }
    }

    /// `scope` without the arguments that name no specialisation.
    fn nearest(&self, scope: &str) -> String {
        let known = enclosing(scope).filter(|outer| self.kinds.contains_key(*outer)).last().unwrap_or_default();
        [known, &without_template_arguments(&scope[known.len()..])].concat()
    }
}

/// Finds the class of a definition that names it by an alias, or after `using namespace`.
fn find_owners(api: &mut Api, scopes: &Scopes) {
    let is_stray = |it: &Declaration| {
        it.out_of_line && !it.kind.is_type() && !it.scope.is_empty() && !scopes.kinds.contains_key(&it.scope)
    };
    let strays: Vec<_> = api.entities.iter().positions(|entity| is_stray(&entity.declaration)).collect();
    if strays.is_empty() {
        return;
    }
    let lookup = Lookup::new(api);
    let owner = |Entity { declaration: Declaration { scope, name, .. }, place, .. }: &Entity| {
        // Any start of its scope may be the namespace that it stands in.
        outwards(scope).skip(1).take(MAX_VARIANTS).find_map(|around| {
            let written = scope[around.len()..].trim_start_matches(':');
            let owners =
                lookup.scope_called(written, around).into_iter().chain(lookup.used_scope(written, around, &place.file));
            owners.map(|owner| owner.declaration.qualified()).find(|owner| !lookup.declared(owner, name).is_empty())
        })
    };
    let owners: Vec<_> = strays.into_iter().filter_map(|at| Some((at, owner(&api.entities[at])?))).collect();
    for (at, owner) in owners {
        let written = api.entities[at].declaration.scope.clone();
        move_entity(&mut api.entities[at], &written, &owner);
    }
}

/// Renames a specialisation that differs from an earlier one only in its constraints, or in the kinds of its parameters.
fn separate_specialisations(api: &mut Api) {
    let is_specialisation = |it: &Declaration| it.is_class() && it.name.ends_with('>');
    let declarations = api.entities.iter().map(|entity| &entity.declaration);
    let names = declarations.filter(|it| is_specialisation(it)).map(|it| &it.name);
    let repeated: FxHashSet<_> = names.duplicates().cloned().collect();
    let mut seen = FxHashMap::<String, Vec<(String, String)>>::default();
    // What is renamed in the file at hand.
    let (mut moves, mut file) = (FxHashMap::<String, String>::default(), Arc::<str>::default());
    for entity in &mut api.entities {
        if !moves.is_empty() && entity.place.file != file {
            moves.clear();
        }
        move_inside(entity, &moves);
        let declaration = &mut entity.declaration;
        if !is_specialisation(declaration) || !repeated.contains(&declaration.name) {
            continue;
        }
        let (qualified, own) = (declaration.qualified(), constraints(declaration));
        let variants = seen.entry(qualified.clone()).or_default();
        moves.remove(&qualified);
        let name = match variants.iter().find(|(had, _)| *had == own) {
            Some((_, name)) => name.clone(),
            None if variants.len() >= MAX_VARIANTS => continue,
            None => {
                let name = if variants.is_empty() {
                    declaration.name.clone()
                } else {
                    constrained_name(declaration, variants)
                };
                variants.push((own, name.clone()));
                name
            }
        };
        if name != declaration.name {
            declaration.written_name = std::mem::replace(&mut declaration.name, name);
            let renamed = declaration.qualified();
            move_entity(entity, &qualified, &renamed);
            moves.insert(qualified, renamed);
            file = entity.place.file.clone();
        }
    }
}

/// `Cast<T; Big T>` for `template <Big T> struct Cast<T>`, or `Cast<T; 2>` for the second where that says too much.
/// Within its brackets, the addition is no scope to anyone.
fn constrained_name(Declaration { name, template, .. }: &Declaration, earlier: &[(String, String)]) -> String {
    const MAX_BYTES: usize = 60;
    let with = |addition: &str| format!("{}; {addition}>", &name[..name.len() - 1]);
    let parameters = || template.strip_prefix("template <")?.strip_suffix('>');
    let constraint = template.find("> requires ").map(|at| &template[at + 2..]).or_else(parameters).unwrap_or_default();
    let mut depth = 0;
    // A comparison would close the brackets, or leave them open.
    let is_balanced = constraint.chars().all(|c| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth >= 0
    });
    let is_new = earlier.iter().all(|(_, had)| *had != with(constraint));
    let is_fit = is_balanced && depth == 0 && is_new && (1..=MAX_BYTES).contains(&constraint.len());
    if is_fit { with(constraint) } else { with(&(earlier.len() + 1).to_string()) }
}

/// Moves `entity` if it is inside one of the classes that `moves` gives a new name.
pub(super) fn move_inside(entity: &mut Entity, moves: &FxHashMap<String, String>) {
    if moves.is_empty() {
        return;
    }
    let scope = entity.related_to.as_ref().unwrap_or(&entity.declaration.scope);
    let found = enclosing(scope).find_map(|outer| moves.get_key_value(outer));
    if let Some((old, new)) = found {
        move_entity(entity, old, new);
    }
}

/// Puts `new` for the scope `old`, in `entity` and in the links of its comment.
pub(super) fn move_entity(entity: &mut Entity, old: &str, new: &str) {
    move_name(&mut entity.declaration.scope, old, new);
    if let Some(class) = &mut entity.related_to {
        move_name(class, old, new);
    }
    if let Some(docs) = &mut entity.docs {
        Arc::make_mut(docs).each_run_mut(&mut |run| move_links(run, old, new));
    }
    for constant in &mut entity.enumerators {
        move_entity(constant, old, new);
    }
}

pub(super) fn move_name(name: &mut String, old: &str, new: &str) {
    if let Some(rest) = name.strip_prefix(old).filter(|rest| rest.is_empty() || rest.starts_with("::")) {
        *name = qualify(new, rest.trim_start_matches(':'));
    }
}

fn move_links(run: &mut [Inline], old: &str, new: &str) {
    for inline in run {
        if let Inline::Link(link) = inline
            && let Target::Symbol { scope, .. } = &mut link.target
        {
            move_name(scope, old, new);
        }
        if let Some(children) = inline.children_mut() {
            move_links(children, old, new);
        }
    }
}
