//! The versions that a project is written for, and what they have against a name.
//!
//! Only what is stated counts: by data/versions.toml, a registry, a page or a comment. That a set of pages lacks a
//! name says nothing.

mod apis;
mod comments;
mod facts;
mod macros;
mod objection;
mod setting;
mod version;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use facts::{listed_since, listed_since_in};
pub(crate) use macros::Macro;
pub(crate) use objection::{Objection, ObjectionKind};

use super::{Library, SourceId};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Config, Kind, SymbolId};
use apis::Api;
use facts::Verdict;

/// All of a project's targets, with those that they imply.
#[derive(Clone, Default)]
pub(crate) struct Targets {
    all: Vec<Target>,
    sources: Vec<SourceId>,
}

/// One version of one API.
#[derive(Clone)]
struct Target {
    api: Arc<Api>,
    version: String,
    /// What a message calls it.
    label: String,
    /// See [`setting::COMPATIBILITY`].
    keeps_old_names: bool,
    /// The references of its dialect, each with whether it is on this API. For a team's library, its sources.
    sources: Vec<(SourceId, bool)>,
    /// Whether its sources with no `version` are taken to be no later than it.
    is_present_release: bool,
    /// Whether the code may as well be in an older version. OpenGL takes a shader with no `#version` for GLSL 1.10.
    is_ceiling: bool,
}

impl Targets {
    /// Those of `config`, unless `overrides` have others. An unknown API or version is reported and left out.
    pub(crate) fn of_site(
        library: &Library,
        config: &Config,
        overrides: &BTreeMap<String, String>,
    ) -> (Self, Vec<Diagnostic>) {
        let (mut all, mut diagnostics) = (Vec::<Target>::new(), Vec::new());
        let of_file = config.targets.iter().filter(|(key, _)| !overrides.contains_key(*key));
        let of_file = of_file.map(|entry| (entry, config.target_positions.get(entry.0).cloned()));
        for ((key, value), position) in overrides.iter().map(|entry| (entry, None)).chain(of_file) {
            let target = match Target::read(library, key, value) {
                Ok(target) => target,
                Err(fault) => {
                    diagnostics.push(fault.at(position));
                    continue;
                }
            };
            match all.iter().find(|earlier| earlier.api.key == target.api.key) {
                Some(earlier) if earlier.version != target.version && overrides.is_empty() => {
                    let message = format!("`{key}` sets {}, and another key sets {}", target.label, earlier.label);
                    diagnostics.push(Diagnostic::usage("target", message).hint("keep one of them").at(position));
                }
                Some(_) => {}
                None => {
                    diagnostics.extend(target.lack_of_sources(library).map(|warning| warning.at(position)));
                    all.push(target);
                }
            }
        }
        let sources: Vec<_> = all.iter().flat_map(|target| target.nearest_sets(library)).collect();
        let languages: Vec<_> = all.iter().filter_map(|target| target.of_language(library)).collect();
        for language in languages {
            if all.iter().all(|set| set.api.key != language.api.key) {
                all.push(language);
            }
        }
        (Self { all, sources }, diagnostics)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The sets of pages that are about the targets.
    pub(crate) fn sources(&self) -> &[SourceId] {
        &self.sources
    }

    /// What the targets have against `id`, which code spells `written`. Any version's symbol gives the same.
    pub(crate) fn objection(&self, library: &Library, id: SymbolId, written: &str) -> Option<Objection> {
        let (symbol, source) = (library.symbol(id), library.pages[id.page].source);
        let is_concerned = |target: &&Target| {
            let is_of_dialect = library.dialect_of(id.page).is_none_or(|dialect| dialect == target.api.dialect);
            target.sources.iter().any(|&(own, _)| own == source)
                && (is_of_dialect || target.api.dialect.is_empty() || library.ties(id).history.is_some())
        };
        let name = if symbol.scope.is_empty() { written.into() } else { symbol.qualified() };
        let mut concerned = self.all.iter().filter(is_concerned).peekable();
        concerned.peek().filter(|_| !macros::names_a_version(written) && !library.is_part(id))?;
        agreed(concerned.map(|target| target.judge(library, &name)))
    }

    /// What the targets have against a word of a kernel or a shader that no page of the site documents.
    pub(crate) fn objection_in_language(&self, library: &Library, dialect: &str, word: &str) -> Option<Objection> {
        let concerned = self.all.iter().filter(|target| target.api.host.is_some() && target.api.dialect == dialect);
        let listed = concerned.clone().any(|target| target.api.lists_with(word).next().is_some());
        agreed(concerned.filter(|_| listed).map(|target| target.judge(library, word)))
    }

    /// Whether `name` is like a function of a target that the built-in reference has only the language of.
    pub(crate) fn is_host_call(&self, name: &str) -> bool {
        self.all.iter().any(|target| target.api.is_host_call(name))
    }

    /// A warning for each target that has one of the code's `calls`, and no reference to hold it against.
    pub(crate) fn unchecked(&self, library: &Library, calls: &[(String, Position)]) -> Vec<Diagnostic> {
        self.all.iter().filter_map(|target| target.lack_of_host_reference(library, calls)).collect()
    }

    /// The targets of a shader in `dialect` that has `#version value`. `None` if that changes nothing.
    pub(crate) fn for_shader(&self, library: &Library, dialect: &str, value: &str) -> Option<Self> {
        let is_wanted = |api: &Arc<Api>| {
            let others = api.directive.iter().flat_map(|directive| &directive.also_for);
            let mut keys = others.chain(&api.host).chain([&api.key]);
            api.directive.is_some() && keys.any(|key| self.all.iter().any(|target| target.api.key == *key))
        };
        Api::of_dialect(dialect).find(|api| is_wanted(api))?;
        let (replaced, mut all): (Vec<_>, Vec<_>) =
            self.all.iter().cloned().partition(|target| target.api.dialect == dialect);
        // A version that is unknown here may have any name.
        if let Ok(mut own) = Target::of(library, Api::of_dialect(dialect).next()?.clone(), value) {
            own.keeps_old_names |= replaced.iter().any(|target| target.keeps_old_names);
            own.label.push_str(" (by #version)");
            all.push(own);
        }
        Some(Self { all, sources: self.sources.clone() })
    }
}

/// Where two targets have a name, as OpenGL and OpenGL ES may, the code can be meant for the one that accepts it.
fn agreed(verdicts: impl Iterator<Item = Verdict>) -> Option<Objection> {
    let mut first = None;
    for verdict in verdicts {
        match verdict {
            Verdict::Unknown => {}
            Verdict::Fine => return None,
            Verdict::Objects(objection) => _ = first.get_or_insert(objection),
        }
    }
    first
}

impl Target {
    /// A target that nothing can be held against would pass any code.
    fn lack_of_sources(&self, library: &Library) -> Option<Diagnostic> {
        let Api { title, host, .. } = &*self.api;
        let has_language = self.api.language().is_some();
        let has_pages = self.own_sources().any(|source| !library.catalog.sources[source].pages.is_empty());
        (!has_pages && !has_language && host.is_none()).then(|| {
            Diagnostic::warning("target", format!("no source of this site is on {title}, so its target checks nothing"))
                .hint("`refsite add` lists the references that can be added")
        })
    }

    /// The language's reference is enough for a target, until there is host code.
    fn lack_of_host_reference(&self, library: &Library, calls: &[(String, Position)]) -> Option<Diagnostic> {
        let (name, position) = calls.iter().find(|(name, _)| self.api.is_host_call(name))?;
        let mut symbols =
            self.own_sources().flat_map(|source| library.all_symbols(source)).map(|id| library.symbol(id));
        if symbols.any(|symbol| symbol.kind == Kind::Function && self.api.is_host_call(&symbol.name)) {
            return None;
        }
        let (Api { key, title, .. }, language) = (&*self.api, self.api.language()?);
        let message =
            format!("`{name}` and other calls of {title} go unchecked, as this site has no reference for them");
        let hint =
            format!("run `refsite add {key}`, or make `{}` the target to check only {}", language.key, language.title);
        Some(Diagnostic::warning("no-reference", message).hint(hint).at(position.clone()))
    }
}
