//! Finds the declaration that a comment names, before repeats are merged.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::base::names::{enclosing, ends_with_parts, split_scope, without_template_arguments};
use crate::model::{Api, Argument, Declaration, Entity};
use crate::read::syntax::parse_declaration;

/// Where an entity is in an [`Api`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct EntityIndex {
    pub(super) entity: usize,
    /// Its place among that entity's enumerators, if it is a constant.
    pub(super) constant: Option<usize>,
}

/// With more namesakes than this, those with the very types that a comment gives are the only ones compared.
const MANY_NAMESAKES: usize = 64;

pub(super) struct NameIndex {
    /// By their unqualified names.
    names: FxHashMap<String, Vec<EntityIndex>>,
    /// Those with many namesakes, by [`overload_key`].
    overloads: FxHashMap<String, Vec<EntityIndex>>,
}

impl Api {
    pub(super) fn at(&self, EntityIndex { entity, constant }: EntityIndex) -> &Entity {
        constant.map_or(&*self.entities[entity], |constant| &self.entities[entity].enumerators[constant])
    }

    pub(super) fn at_mut(&mut self, EntityIndex { entity, constant }: EntityIndex) -> &mut Entity {
        let entity = &mut self.entities[entity];
        match constant {
            Some(constant) => &mut entity.enumerators[constant],
            None => entity,
        }
    }

    pub(super) fn entity_indices(&self) -> impl Iterator<Item = EntityIndex> {
        self.entities.iter().enumerate().flat_map(|(at, entity)| {
            let constants = (0..entity.enumerators.len()).map(Some);
            std::iter::once(None).chain(constants).map(move |constant| EntityIndex { entity: at, constant })
        })
    }
}

impl NameIndex {
    pub(super) fn new(api: &Api) -> Self {
        let mut names = FxHashMap::<_, Vec<_>>::default();
        for at in api.entity_indices() {
            names.entry(api.at(at).declaration.name.clone()).or_default().push(at);
        }
        let mut overloads = FxHashMap::<_, Vec<_>>::default();
        for &at in names.values().filter(|namesakes| namesakes.len() > MANY_NAMESAKES).flatten() {
            let declaration = &api.at(at).declaration;
            if let Some(parameters) = &declaration.parameters {
                overloads.entry(overload_key(&declaration.name, parameters)).or_default().push(at);
            }
        }
        Self { names, overloads }
    }

    /// Adds an entity that came later.
    pub(super) fn add(&mut self, api: &Api, at: EntityIndex) {
        self.names.entry(api.at(at).declaration.name.clone()).or_default().push(at);
    }

    /// What `name`, which may be qualified, means in `scope`. Of those that `rank` doesn't refuse, it is the one in the
    /// nearest scope, then with the likest parameters, then of the highest rank.
    pub(super) fn find<R: Ord>(
        &self,
        api: &Api,
        name: &str,
        scope: &str,
        parameters: Option<&[Argument]>,
        rank: impl Fn(&Entity) -> Option<R>,
    ) -> Option<EntityIndex> {
        let (owner, name) = split_scope(name);
        let owner = without_template_arguments(owner);
        let score = |&at: &EntityIndex| {
            let entity = api.at(at);
            let rank = rank(entity)?;
            let own = without_template_arguments(&entity.declaration.scope);
            // A plain enum's constants are also in the scope around it.
            let homes = [Some(&*own), at.constant.map(|_| split_scope(&own).0)];
            let home = homes.into_iter().flatten().find(|home| ends_with_parts(home, &owner))?;
            let outer = home[..home.len() - owner.len()].trim_end_matches(':');
            let is_visible = outer.is_empty() || enclosing(scope).any(|around| around == outer);
            let scope_closeness = if is_visible { outer.len() as isize } else { -1 - outer.len() as isize };
            Some((scope_closeness, parameter_similarity(parameters, entity), rank, Reverse(at)))
        };
        let best = |candidates: &Vec<_>| candidates.iter().filter_map(score).max().map(|(.., Reverse(at))| at);
        let alike = parameters.and_then(|parameters| self.overloads.get(&overload_key(name, parameters)));
        alike.and_then(best).or_else(|| best(self.names.get(name)?))
    }
}

/// The name and the parameters in `Ring::put(int)`.
pub(super) fn untyped_function(text: &str) -> Option<Declaration> {
    let function = text.contains('(').then(|| parse_declaration(&format!("void {text}"), ""))?.into_first()?;
    Some(Declaration { returns: String::new(), ..function })
}

/// Whether `entity` takes parameters of just these types.
pub(super) fn takes(entity: &Entity, parameters: &[Argument]) -> bool {
    parameter_similarity(Some(parameters), entity) == (true, parameters.len())
}

/// Whether there are as many parameters, and how many have the same type.
fn parameter_similarity(wanted: Option<&[Argument]>, entity: &Entity) -> (bool, usize) {
    let Some((wanted, own)) = wanted.zip(entity.declaration.parameters.as_deref()) else { return (false, 0) };
    (wanted.len() == own.len(), wanted.iter().zip(own).filter(|(a, b)| a.before == b.before).count())
}

fn overload_key(name: &str, parameters: &[Argument]) -> String {
    parameters.iter().fold(name.to_owned(), |key, parameter| key + "," + &parameter.before)
}
