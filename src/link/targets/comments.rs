//! What code says of its own versions: `\since`, `\deprecated`, and the headers of each release.

use std::sync::LazyLock;

use regex::Regex;

use super::Target;
use super::apis::KNOWN;
use super::objection::{Objection, ObjectionKind};
use super::version::{compare, numbers};
use crate::base::text::{collapsed, shortened};
use crate::link::{Library, SourceId};
use crate::model::{Entity, Format, SourceConfig, SymbolId, each_run, plain};

/// A longer reason for a deprecation is cut.
const REASON_BYTES: usize = 160;
/// A larger first number is a year, unless the target has one too.
const FIRST_YEAR: i64 = 1900;

/// A version that a reason for deprecating starts with, or has after a word such as "since".
static DATED: LazyLock<Regex> = LazyLock::new(|| {
    let lead = r"^|^in |(?:deprecated|removed) (?:in|from|with) |\b(?:since|as of|starting (?:with|from|in)) ";
    let pattern = format!(r"(?i)(?<lead>{lead})(?<title>(?:[a-z][a-z_+-]* ){{0,2}}?)v?(?<version>[0-9]+(?:\.[0-9]+)+)");
    Regex::new(&pattern).expect("it is valid")
});

impl Target {
    /// The `\since` of `id`, unless one of its overloads may be older, or old enough.
    pub(super) fn commented_since<'a>(&self, library: &'a Library, id: SymbolId) -> Option<&'a str> {
        let symbol = library.symbol(id);
        let since = symbol.availability.since.as_deref()?;
        let is_year = |version| numbers(version).is_some_and(|[major, _]| major >= FIRST_YEAR);
        if is_year(since) && !is_year(&self.version) {
            return None;
        }
        for entity in symbol.declarations.iter().filter(|entity| entity.declaration.kind == symbol.kind) {
            let text = entity.docs.as_ref().map(|docs| plain(&docs.since)).unwrap_or_default();
            let mut words = text.split([' ', ',', '(', ')']).map(|word| word.trim_matches(['v', '.']));
            let own = words.find(|word| numbers(word).is_some());
            if own.is_none_or(|own| self.has(own) || compare(own, since).is_lt()) || self.names_another_api(&text) {
                return None;
            }
        }
        Some(since)
    }

    /// A team's `\since CUDA 11.0` is not about the team's own versions.
    fn names_another_api(&self, text: &str) -> bool {
        KNOWN.apis.iter().any(|api| !self.api.title.contains(&api.title) && text.contains(&format!("{} ", api.title)))
    }

    /// The headers of a release are the whole truth about it, which pages are not.
    pub(super) fn by_headers(&self, library: &Library, name: &str) -> Option<Objection> {
        let sources = &library.catalog.sources;
        let version_of = |source: SourceId| sources[source].settings.version.as_deref();
        let has_name = |&source: &SourceId| library.declared(source, name).is_some();
        let is_target = |&source: &SourceId| version_of(source).is_some_and(|set| compare(set, &self.version).is_eq());
        if self.own_sources().filter(is_target).any(|source| has_name(&source)) {
            return None;
        }
        let own = self.own_sources().find(|source| {
            is_target(source) && sources[*source].format == Format::Headers && !sources[*source].pages.is_empty()
        })?;
        let is_read_alike = |source: &SourceId| {
            sources[*source].format == Format::Headers
                && reads_alike(&sources[*source].settings, &sources[own].settings)
        };
        let holders = sources[own].versions.iter().copied().filter(is_read_alike).filter(has_name);
        let (earlier, later): (Vec<_>, Vec<_>) = holders.filter_map(version_of).partition(|set| self.has(set));
        let (kind, predicate) = match (earlier.last(), later.first()) {
            (None, Some(first)) => (ObjectionKind::TooNew, format!("is first declared in {}", self.api.label(first))),
            (Some(last), None) => (ObjectionKind::Removed, format!("is last declared in {}", self.api.label(last))),
            _ => return None,
        };
        Some(self.object(kind, name, &predicate))
    }

    pub(super) fn by_deprecation(&self, library: &Library, name: &str, symbols: &[SymbolId]) -> Option<Objection> {
        let set_of = |id: SymbolId| library.source_of(id.page).settings.version.as_deref();
        let deprecated = || symbols.iter().copied().filter(|&id| library.ties(id).is_deprecated);
        let mut undated = None;
        for id in deprecated() {
            let reason = library.symbol(id).declarations.iter().map(reason).find(|reason| !reason.is_empty());
            let advice = reason.as_deref().map(|text| shortened(text.trim_end_matches('.'), REASON_BYTES).into_owned());
            let Some((kind, version)) = reason.as_deref().and_then(|reason| self.date_in(reason)) else {
                undated = undated.or(Some(advice));
                continue;
            };
            let objection = match kind {
                _ if !self.has(version) => return None,
                ObjectionKind::Removed => self.removed(name, version),
                _ => self.deprecated(name, version),
            };
            return Some(objection.with_advice(advice));
        }
        // With no date, it is known to be deprecated only in the version that says so.
        let advice = undated.filter(|_| self.api.directive.is_none())?;
        let sets = symbols.iter().filter_map(|&id| set_of(id)).filter(|set| self.has(set));
        let predicate = match sets.max_by(|a, b| compare(a, b)) {
            Some(set) if deprecated().any(|id| set_of(id) == Some(set)) => {
                format!("is deprecated in {}", self.api.label(set))
            }
            None if self.is_present_release && deprecated().any(|id| set_of(id).is_none()) => "is deprecated".into(),
            _ => return None,
        };
        Some(self.object(ObjectionKind::Deprecated, name, &predicate).with_advice(advice))
    }

    /// An API's headers tell their version by a macro. A team's are at least of the latest that their comments name.
    pub(super) fn reaches_present(&self, library: &Library) -> bool {
        if self.api.dialect.is_empty() {
            let mut symbols = self.own_sources().flat_map(|source| library.all_symbols(source));
            return !symbols.any(|id| self.commented_since(library, id).is_some_and(|since| !self.has(since)));
        }
        let Some([major, minor]) = numbers(&self.version) else { return false };
        let mut whole = self.api.numbers.iter().filter(|(_, units)| !units.contains(&0));
        whole.any(|(name, [major_unit, minor_unit])| {
            let of_headers =
                self.own_sources().filter_map(|source| library.symbol(library.declared(source, name)?).number);
            of_headers.max().is_some_and(|number| number <= (major * major_unit + minor * minor_unit).into())
        })
    }

    /// When `reason` says that its subject was deprecated or removed.
    fn date_in<'a>(&self, reason: &'a str) -> Option<(ObjectionKind, &'a str)> {
        DATED.captures_iter(reason).find_map(|found| {
            let (lead, title, version) = (found.name("lead")?, found.name("title")?, found.name("version")?);
            let sentence = reason[..title.end()].rsplit(['.', ';', ',']).next()?.to_lowercase();
            let is_forecast = ["will ", "to be ", "may ", "use "].iter().any(|word| sentence.contains(word));
            let is_stray = lead.is_empty() && !(title.is_empty() || sentence.contains(" in ") || is_lead(&sentence));
            let kind = if sentence.contains("removed") { ObjectionKind::Removed } else { ObjectionKind::Deprecated };
            (!is_forecast && !is_stray && !self.names_another_api(title.as_str())).then_some((kind, version.as_str()))
        })
    }
}

/// Whether the first words of a reason lead up to its date.
fn is_lead(words: &str) -> bool {
    ["since ", "as of ", "in ", "version ", "deprecated "].iter().any(|lead| words.starts_with(lead))
}

/// Whether two sets of headers leave out the same, and nothing for lack of a comment.
fn reads_alike(a: &SourceConfig, b: &SourceConfig) -> bool {
    a.hide.is_empty()
        && (&a.hide, &a.show, &a.only, &a.exclude, &a.exclude_symbols)
            == (&b.hide, &b.show, &b.only, &b.exclude, &b.exclude_symbols)
}

/// Why `entity` is deprecated, in one line. Often empty.
fn reason(entity: &Entity) -> String {
    let mut runs = Vec::new();
    if let Some(blocks) = entity.docs.as_ref().and_then(|docs| docs.deprecated.as_ref()) {
        each_run(blocks, &mut |run| runs.push(plain(run)));
    }
    if runs.is_empty() {
        runs.extend(entity.declaration.deprecation.clone());
    }
    collapsed(&runs.join(" "))
}
