//! Finds what a name in a declaration means, for the steps that come before linking.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::is_source_file;
use crate::base::names::{class_name, outwards, qualify, split_scope, without_template_arguments};
use crate::model::{Api, Declaration, Entity, Kind};

/// How many scopes, typedefs and aliases one name may lead through.
const MAX_STEPS: usize = 8;
/// How many of the namespaces that are in use are tried.
pub(crate) const MAX_USED_NAMESPACES: usize = 32;

/// The declarations of a source, by scope and name.
pub(super) struct Lookup<'a> {
    names: FxHashMap<(&'a str, &'a str), Vec<&'a Entity>>,
    /// By the file that says `using namespace`.
    used: FxHashMap<&'a Arc<str>, Vec<&'a str>>,
    /// Those of headers, which may hold in any file.
    used_by_headers: Vec<&'a str>,
}

impl<'a> Lookup<'a> {
    pub(super) fn new(api: &'a Api) -> Self {
        let mut lookup = Self { names: FxHashMap::default(), used: FxHashMap::default(), used_by_headers: Vec::new() };
        for entity in &api.entities {
            let Declaration { kind, scope, name, out_of_line, .. } = &entity.declaration;
            if *kind != Kind::Macro && (!out_of_line || kind.is_type()) {
                lookup.names.entry((scope, name)).or_default().push(entity);
            }
            // The constants of a plain enum are in the scope around it too.
            for constant in &entity.enumerators {
                let own = &constant.declaration;
                lookup.names.entry((&own.scope, &own.name)).or_default().push(constant);
                if entity.declaration.scope_of_constants() == *scope {
                    lookup.names.entry((scope, &own.name)).or_default().push(constant);
                }
            }
        }
        for (file, namespace) in &api.used_namespaces {
            lookup.used.entry(file).or_default().push(namespace);
            let shared = &mut lookup.used_by_headers;
            if !is_source_file(file) && shared.len() < MAX_USED_NAMESPACES && !shared.contains(&namespace.as_str()) {
                shared.push(namespace);
            }
        }
        lookup
    }

    /// What `scope` itself declares as `name`.
    pub(super) fn declared(&self, scope: &str, name: &str) -> Vec<&'a Entity> {
        let names: &FxHashMap<(&str, &str), Vec<&'a Entity>> = &self.names;
        names.get(&(scope, name)).cloned().unwrap_or_default()
    }

    /// What `written` means in the scope `from`.
    pub(super) fn find(&self, written: &str, from: &str) -> Vec<&'a Entity> {
        self.find_where(written, from, MAX_STEPS, |_| true)
    }

    /// The class, enum or namespace that `written` leads to in the scope `from`.
    pub(super) fn scope_called(&self, written: &str, from: &str) -> Option<&'a Entity> {
        self.follow(written, from, MAX_STEPS)
    }

    /// The same for a name that only a `using namespace` puts in reach of `file`.
    pub(super) fn used_scope(&self, written: &str, from: &str, file: &Arc<str>) -> impl Iterator<Item = &'a Entity> {
        let own = self.used.get(file).into_iter().flatten().take(MAX_USED_NAMESPACES);
        let found =
            own.chain(&self.used_by_headers).filter_map(|used| self.scope_called(&qualify(used, written), from));
        found.collect::<Vec<_>>().into_iter()
    }

    /// Whether `name` is a parameter of the template `scope`, or of one around it.
    pub(super) fn is_placeholder(&self, name: &str, scope: &str) -> bool {
        let mut classes = outwards(scope).map(split_scope).flat_map(|(outer, class)| self.declared(outer, class));
        classes.any(|class| has_placeholder(&class.declaration, name))
    }

    fn find_where(&self, written: &str, from: &str, steps: usize, fits: fn(&Declaration) -> bool) -> Vec<&'a Entity> {
        let (written, from) = written.strip_prefix("::").map_or((written, from), |rooted| (rooted, ""));
        let (owner, name) = split_scope(written);
        let fitting = |scope: &str| {
            let mut found = self.declared(scope, name);
            found.retain(|entity| fits(&entity.declaration));
            Some(found).filter(|found| !found.is_empty())
        };
        let found = match owner {
            "" if self.is_placeholder(name, from) => None,
            "" => outwards(from).find_map(fitting),
            _ => self.follow(owner, from, steps).and_then(|owner| fitting(&owner.declaration.qualified())),
        };
        found.unwrap_or_default()
    }

    fn follow(&self, written: &str, from: &str, steps: usize) -> Option<&'a Entity> {
        let steps = steps.checked_sub(1)?;
        let is_scope = |it: &Declaration| match it.kind {
            // `using Base::Base` hides no class.
            Kind::Alias => class_name(split_scope(&it.alias_of).0) != it.name,
            kind => kind.is_type() || kind == Kind::Namespace,
        };
        let found = self.find_where(&without_template_arguments(written), from, steps, is_scope);
        if let Some(&itself) = found.iter().find(|it| it.declaration.kind != Kind::Type && !it.declaration.is_alias()) {
            return Some(itself);
        }
        let alias = &found.first()?.declaration;
        let target = match alias.value() {
            _ if alias.is_alias() => &alias.alias_of,
            "" => &alias.returns,
            value => value,
        };
        // A member of a template may be something else for each of its arguments.
        if target.contains(">::") || has_placeholder(alias, class_name(target)) {
            return None;
        }
        self.follow(target.trim_start_matches("typename "), &alias.scope, steps)
    }
}

pub(super) fn has_placeholder(declaration: &Declaration, name: &str) -> bool {
    declaration.template.contains(name) && declaration.template_parameters().iter().any(|own| own == name)
}
