//! Takes hidden names out of calls, while it is still known that they exist.
//!
//! Left in, a private `close()` would be taken for the global one. A private field gives way to its type, so that
//! `sink_.flush()` still leads to the public `Sink::flush`.

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::names::{class_name, outwards, parts};
use crate::base::text::is_word_character;
use crate::model::{Api, Call, Entity, Kind, Step};

/// How many classes up a hidden member is looked for.
const MAX_ANCESTORS: usize = 32;

#[derive(Default)]
pub(super) struct Unpublished {
    /// For each name that may not be published, what it means in each scope that has it.
    names: FxHashMap<String, FxHashMap<String, Meaning>>,
    /// Those of each class. All go by their last names, since a wrong guess only costs a call.
    bases: FxHashMap<String, Vec<String>>,
    /// For each of `names`, the last names of the scopes in which it is not published.
    hiding: FxHashMap<String, FxHashSet<String>>,
}

#[derive(PartialEq)]
enum Meaning {
    /// A variable of this type.
    Variable(String),
    Other,
    Published,
}

impl Unpublished {
    /// Call it before anything is dropped from `api`.
    pub(super) fn of(api: &Api, hides_undocumented: bool) -> Self {
        let mut unpublished = Self::default();
        if api.entities.iter().all(|entity| entity.calls.is_empty()) {
            return unpublished;
        }
        let may_be_dropped = |entity: &Entity| {
            !entity.access.is_shown() || entity.is_in_source_file() || hides_undocumented && entity.docs.is_none()
        };
        for entity in api.entities.iter().filter(|it| may_be_dropped(it) && !it.declaration.out_of_line) {
            let declaration = &entity.declaration;
            let is_variable = matches!(declaration.kind, Kind::Variable | Kind::Field);
            let meaning = if is_variable { Meaning::Variable(declaration.type_of_value()) } else { Meaning::Other };
            let scopes = unpublished.names.entry(declaration.name.clone()).or_default();
            // Two source files may each have a variable of this name.
            let differs = scopes.get(&declaration.scope).is_some_and(|had| *had != meaning);
            scopes.insert(declaration.scope.clone(), if differs { Meaning::Other } else { meaning });
        }
        for class in api.entities.iter().map(|entity| &entity.declaration).filter(|it| !it.bases.is_empty()) {
            let bases = class.bases.iter().map(|base| class_name(base).to_owned());
            unpublished.bases.entry(class_name(&class.name).to_owned()).or_default().extend(bases);
        }
        unpublished
    }

    /// Call it once `api` has only what is published.
    pub(super) fn take_out_of_calls(mut self, api: &mut Api) {
        if self.names.is_empty() {
            return;
        }
        for declaration in api.entities.iter().map(|entity| &entity.declaration) {
            if let Some(scopes) = self.names.get_mut(&declaration.name) {
                scopes.insert(declaration.scope.clone(), Meaning::Published);
            }
        }
        for (name, scopes) in self.names.iter().filter(|_| !self.bases.is_empty()) {
            let hiding = scopes.iter().filter(|&(_, meaning)| *meaning != Meaning::Published);
            self.hiding.insert(name.clone(), hiding.map(|(scope, _)| class_name(scope).to_owned()).collect());
        }
        api.entities.par_iter_mut().for_each(|entity| {
            entity.calls.retain_mut(|call| self.mend(call, &entity.declaration.scope));
        });
    }

    /// Whether the class `scope` may inherit from one that hides `name`.
    fn is_hidden_in_a_base(&self, scope: &str, name: &str) -> bool {
        let Some(hiding) = self.hiding.get(name) else { return false };
        let bases_of = |class| self.bases.get(class).into_iter().flatten().map(String::as_str);
        let mut ancestors: IndexSet<_> = bases_of(class_name(scope)).take(MAX_ANCESTORS).collect();
        for at in 0..MAX_ANCESTORS {
            let Some(&class) = ancestors.get_index(at) else { break };
            ancestors.extend(bases_of(class).take(MAX_ANCESTORS));
        }
        ancestors.into_iter().any(|class| hiding.contains(class))
    }

    /// Returns whether `call`, which is written in `scope`, may still lead to something that is published.
    fn mend(&self, call: &mut Call, scope: &str) -> bool {
        let meaning = |name: &str| {
            let scopes = self.names.get(name)?;
            if !scopes.contains_key(scope) && self.is_hidden_in_a_base(scope, name) {
                return Some(&Meaning::Other);
            }
            outwards(scope).find_map(|scope| scopes.get(scope)).filter(|&it| *it != Meaning::Published)
        };
        let head = match &call.steps[..] {
            [Step::Name(name), ..] => parts(name).next().and_then(meaning).zip(Some(1)),
            [Step::This, Step::Dereference, Step::Member(name), ..] => meaning(name).zip(Some(3)),
            _ => None,
        };
        match head {
            Some((Meaning::Variable(written), length)) => {
                call.start = Some(written.clone());
                call.steps.drain(..length);
            }
            Some(_) => return false,
            None => {}
        }
        let mut words = call.start.iter().flat_map(|written| written.split(|c| !is_word_character(c)));
        !words.any(|word| meaning(word) == Some(&Meaning::Other))
    }
}
