//! Holds a name against one target: by data/versions.toml, else by a registry, else by what its pages claim.

use itertools::Itertools;

use super::Target;
use super::apis::{Api, KNOWN};
use super::objection::{Objection, ObjectionKind};
use super::setting::COMPATIBILITY;
use super::version::{compare, numbers};
use crate::link::availability::reaches;
use crate::link::versions::is_evidence;
use crate::link::{Library, SourceId};
use crate::model::{Grade, History, Kind, Provider, SymbolId};

/// What one target says of a name.
pub(super) enum Verdict {
    /// Its API is not known to have the name in any version.
    Unknown,
    Fine,
    Objects(Objection),
}

impl From<Option<Objection>> for Verdict {
    fn from(objection: Option<Objection>) -> Self {
        objection.map_or(Self::Fine, Self::Objects)
    }
}

impl Target {
    /// Whether `version` is the target's, or an earlier one.
    pub(super) fn has(&self, version: &str) -> bool {
        compare(version, &self.version).is_le()
    }

    /// `name` is qualified.
    pub(super) fn judge(&self, library: &Library, name: &str) -> Verdict {
        let is_listed = self.api.lists_with(name).next().is_some();
        if !is_listed && !self.api.can_have(name) {
            return Verdict::Unknown;
        }
        let verdict = self.judge_listed(name).unwrap_or_else(|| self.judge_documented(library, name));
        let Verdict::Objects(objection) = verdict else { return verdict };
        match objection.kind {
            ObjectionKind::TooNew => Verdict::Objects(objection),
            _ if self.is_ceiling => Verdict::Fine,
            ObjectionKind::Deprecated if self.keeps_old_names => Verdict::Fine,
            ObjectionKind::Deprecated | ObjectionKind::Removed => {
                let successor = self.api.lists_with(name).find_map(|list| list.successor.as_deref());
                Verdict::Objects(objection.with_successor(successor))
            }
        }
    }

    /// `None` if the data file gives no version for `name`.
    fn judge_listed(&self, name: &str) -> Option<Verdict> {
        let mut verdict = None;
        for list in self.api.lists_with(name) {
            let objection = match (&list.since, &list.removed, &list.deprecated) {
                (None, None, None) => continue,
                (Some(since), ..) if !self.has(since) => Some(self.too_new(name, since, list.extensions.clone())),
                (_, Some(removed), _) if self.has(removed) => Some(self.removed(name, removed)),
                (.., Some(deprecated)) if self.has(deprecated) => Some(self.deprecated(name, deprecated)),
                _ => None,
            };
            if let Some(objection) = objection {
                return Some(Verdict::Objects(Objection { is_for_calls: list.only_called, ..objection }));
            }
            verdict = Some(Verdict::Fine);
        }
        verdict
    }

    fn judge_documented(&self, library: &Library, name: &str) -> Verdict {
        let in_source = |source: SourceId| library.table(source).all(name).iter().copied();
        let own: Vec<_> = self.own_sources().flat_map(in_source).collect();
        let registered = own.iter().find_map(|&id| {
            let (symbol, history) = (library.symbol(id), library.ties(id).history.as_deref()?);
            let is_own_api =
                self.api.host.is_none() && history.companion.as_ref().is_none_or(|it| *it == self.api.title);
            (symbol.is_called(name) && is_own_api).then_some((symbol.kind, history))
        });
        if let Some((kind, history)) = registered {
            return self.judge_registered(name, kind, history).into();
        }
        // A table says which API its versions are of, whichever set has it.
        let others = self.sources.iter().filter(|&&(_, is_own)| !is_own).flat_map(|&(source, _)| in_source(source));
        let tabled = others.filter(|&id| self.claim(library, id).is_some() && library.ties(id).since_label.is_some());
        let is_of_dialect = |id: &SymbolId| {
            self.api.dialect.is_empty() || library.dialect_of(id.page).is_none_or(|own| own == self.api.dialect)
        };
        let symbols: Vec<_> = own.iter().copied().chain(tabled).filter(is_of_dialect).collect();
        if symbols.is_empty() {
            return Verdict::Unknown;
        }
        let objection = self.by_first_version(library, name, &symbols).or_else(|| self.by_headers(library, name));
        objection.or_else(|| self.by_deprecation(library, name, &symbols)).into()
    }

    fn judge_registered(&self, name: &str, kind: Kind, history: &History) -> Option<Objection> {
        // What only extensions have belongs to no version.
        let first = history.spans.first().filter(|_| !(kind.is_type() && self.api.undated_types))?;
        let Some(at) = history.spans.iter().rposition(|span| self.has(&span.from)) else {
            return (!history.is_original).then(|| self.newly_registered(name, kind, history, &first.from));
        };
        let span = &history.spans[at];
        if let Some(until) = span.until.as_deref().filter(|until| self.has(until)) {
            let back = history.spans.get(at + 1).map(|next| next.from.as_str());
            let Some(profile) = &span.dropped_by_profile else {
                return Some(self.removed(name, until).until_back(back, &history.extensions));
            };
            let predicate = format!("was removed from the {profile} profile in {}", self.api.label(until));
            return self.outside_profile(name, &predicate, back, history);
        }
        if history.only_in_profile.as_deref() == Some(COMPATIBILITY) {
            return self.outside_profile(name, &format!("is only in the {COMPATIBILITY} profile"), None, history);
        }
        let retirement = history.retirement();
        let retired_in = retirement.into_iter().flat_map(|retirement| &retirement.by).find_map(|by| match by {
            Provider::Version(number) => Some(number),
            Provider::Extension(_) => None,
        });
        let since = retired_in.or(history.deprecated_in.as_ref()).filter(|since| self.has(since))?;
        let objection = match retirement {
            Some(retirement) if retirement.grade == Grade::Legacy => {
                self.object(ObjectionKind::Deprecated, name, &format!("is legacy since {}", self.api.label(since)))
            }
            _ => self.deprecated(name, since),
        };
        Some(objection.with_successor(retirement.and_then(|retirement| retirement.successor.as_deref())))
    }

    fn newly_registered(&self, name: &str, kind: Kind, history: &History, since: &str) -> Objection {
        let other_names = history.provision.as_ref().map_or(&[][..], |provision| &provision.other_names);
        let mut extensions = history.extensions.clone();
        // An extension's alias is the same type or value, but another entry point.
        for (extension, _) in other_names.iter().filter(|_| kind != Kind::Function) {
            if !extensions.contains(extension) {
                extensions.push(extension.clone());
            }
        }
        let alias = other_names.first().map(|(extension, alias)| format!("{extension} has it as `{alias}`"));
        self.too_new(name, since, extensions).with_advice(alias)
    }

    fn outside_profile(&self, name: &str, predicate: &str, back: Option<&str>, history: &History) -> Option<Objection> {
        if self.keeps_old_names {
            return None;
        }
        let way_out = format!("a target of \"{} {COMPATIBILITY}\" allows it", self.version);
        let objection = self.object(ObjectionKind::Removed, name, predicate);
        Some(objection.until_back(back, &history.extensions).with_advice(Some(way_out)))
    }

    /// The first version that the page of `id` gives, if that is one of this API. It may go on with "or earlier".
    fn claim<'a>(&self, library: &'a Library, id: SymbolId) -> Option<&'a str> {
        // A registry's name may be on a page about the shading language.
        let ties = Some(library.ties(id)).filter(|ties| ties.history.is_none())?;
        let Some(label) = &ties.since_label else {
            // A shading language has no versions in common with the set that it is in.
            return ties.since.as_deref().filter(|_| self.api.directive.is_none());
        };
        if self.api.dialect.is_empty() {
            return ties.since.as_deref();
        }
        let claim = label.strip_prefix(&self.api.title)?.strip_prefix(' ')?;
        claim.starts_with(|c: char| c.is_ascii_digit()).then_some(claim)
    }

    /// Only the earliest claim counts, as the later ones may be on overloads.
    fn by_first_version(&self, library: &Library, name: &str, symbols: &[SymbolId]) -> Option<Objection> {
        let mut earliest: Option<&str> = None;
        for &id in symbols {
            let (symbol, set) = (library.symbol(id), library.source_of(id.page).settings.version.as_deref());
            let claim = if symbol.declarations.is_empty() {
                self.claim(library, id)
            } else {
                self.commented_since(library, id)
            };
            match claim {
                Some(claim) if numbers(claim).is_none() || self.has(claim) => return None,
                Some(claim) if earliest.is_none_or(|known| compare(claim, known).is_lt()) => earliest = Some(claim),
                Some(_) => {}
                // The target's own pages have it, and don't say that it came later.
                None if self.api.directive.is_none() && is_evidence(symbol) && set.is_some_and(|set| self.has(set)) => {
                    return None;
                }
                None => {}
            }
        }
        Some(self.too_new(name, earliest?, Vec::new()))
    }
}

/// The version that the data file gives `name` in the language that has this `title`.
pub(in crate::link) fn listed_since_in(title: &str, name: &str) -> Option<&'static str> {
    KNOWN.apis.iter().find(|api| api.title == title)?.listed_since(name)
}

/// The version that the data file gives a refpage's symbol, if its language is numbered as the sets of pages are.
pub(in crate::link) fn listed_since(library: &Library, id: SymbolId) -> Option<&'static str> {
    let (symbol, source) = (library.symbol(id), library.source_of(id.page));
    let dialect = library.dialect_of(id.page).filter(|_| source.format.is_refpages() && is_evidence(symbol))?;
    let language = Api::of_dialect(dialect).find(|api| api.host.is_some() && api.directive.is_none())?;
    let names = if symbol.members.is_empty() { std::slice::from_ref(&symbol.name) } else { &symbol.members };
    let since = names.iter().map(|name| language.listed_since(name)).all_equal_value().ok()??;
    // An earlier set has it as a part of an extension.
    reaches(source.settings.version.as_deref(), since).then_some(since)
}
