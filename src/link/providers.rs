//! The words for what provides a name of a registry in Vulkan's schema, and where those words lead.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::anchors::Anchors;
use super::words::identifiers;
use super::{Library, Statement, StatementKind};
use crate::model::{Grade, History, Location, Needs, Provider, Provision, Retirement};

impl Provision {
    /// What provides the name, and what has become of it. `history` is the one that this is part of.
    pub(super) fn statements(&self, history: &History) -> Vec<Statement> {
        let statement = |kind, label| Statement { kind, label };
        let providers = self.providers(history).map(|label| statement(StatementKind::Provider, label));
        let promotion = self.promoted_to.as_ref().map(|to| format!("Promoted to {}", self.label(to)));
        let retirement = self.retirement.as_ref().map(|retirement| self.retirement_label(retirement));
        let removal = history.removed_in().map(|version| format!("Removed in {} {version}", self.api_title));
        let others = [
            (StatementKind::Since, promotion),
            (StatementKind::Deprecated, retirement),
            (StatementKind::Removed, removal),
        ];
        providers
            .into_iter()
            .chain(others.into_iter().filter_map(|(kind, label)| Some(statement(kind, label?))))
            .collect()
    }

    /// `Vulkan 1.3, or VK_KHR_dynamic_rendering as vkCmdBeginRenderingKHR`. An extension has none.
    pub(crate) fn providers(&self, history: &History) -> Option<String> {
        let version = history.spans.last().map(|span| (Provider::Version(span.from.clone()), None));
        let extensions = history.extensions.iter().map(|name| (name, None));
        let extensions = extensions.chain(self.other_names.iter().map(|(name, alias)| (name, Some(alias))));
        let all = version.into_iter().chain(extensions.map(|(name, alias)| (Provider::Extension(name.clone()), alias)));
        let with_condition = |(provider, _): &(Provider, _)| match self.condition(provider) {
            Some(needs) => format!("{} with {}", self.label(provider), self.needs_label(needs)),
            None => self.label(provider),
        };
        let all = all.collect_vec();
        let mut ways = all.chunk_by(|(_, a), (_, b)| a.is_some() && a == b).map(|alike| {
            let alias = alike[0].1.map(|alias| format!(" as {alias}"));
            alike.iter().map(with_condition).join(" or ") + &alias.unwrap_or_default()
        });
        Some(ways.join(", or ")).filter(|text| !text.is_empty())
    }

    fn label(&self, provider: &Provider) -> String {
        match provider {
            Provider::Version(number) => format!("{} {number}", self.api_title),
            Provider::Extension(name) => name.clone(),
        }
    }

    fn needs_label(&self, needs: &Needs) -> String {
        let list = |parts: &[Needs], word| format!("({})", parts.iter().map(|part| self.needs_label(part)).join(word));
        match needs {
            Needs::Provider(provider) => self.label(provider),
            Needs::Feature(name) => name.clone(),
            Needs::All(parts) => list(parts, " and "),
            Needs::Any(parts) => list(parts, " or "),
        }
    }

    fn retirement_label(&self, Retirement { grade, by, successor, .. }: &Retirement) -> String {
        let link = match (grade, by.first()) {
            (Grade::Legacy, Some(Provider::Version(_))) => "since",
            (Grade::Legacy, _) => "with",
            _ => "by",
        };
        let by = (!by.is_empty()).then(|| format!(" {link} {}", by.iter().map(|by| self.label(by)).join(" or ")));
        let successor = successor.as_ref().map(|name| format!(", superseded by {name}"));
        format!("{}{}{}", grade.word(), by.unwrap_or_default(), successor.unwrap_or_default())
    }
}

impl Grade {
    fn word(self) -> &'static str {
        match self {
            Self::Legacy => "Legacy",
            Self::Deprecated => "Deprecated",
            Self::Obsolete => "Made obsolete",
        }
    }
}

impl Retirement {
    /// Whether it holds for every program. What only an extension supersedes is the usual way without that extension.
    pub(super) fn is_general(&self) -> bool {
        self.grade != Grade::Legacy || matches!(self.by.first(), Some(Provider::Version(_)))
    }
}

/// Fills in [`super::Ties::links`]. `anchors` has an entry for each page.
pub(super) fn link_words(library: &mut Library, anchors: &[Arc<Anchors>]) {
    let (mut found, mut sections) = (Vec::new(), FxHashMap::default());
    for (source, own) in library.catalog.sources.iter().enumerate() {
        for id in library.all_symbols(source).filter(|&id| library.symbol(id).scope.is_empty()) {
            let Some(history) = &library.ties(id).history else { continue };
            let Some(provision) = &history.provision else { continue };
            let text = provision.statements(history).into_iter().map(|statement| statement.label).join(" ");
            // An alias only leads back here.
            let is_elsewhere = |word: &&str| provision.other_names.iter().all(|(_, alias)| alias != word);
            let names = identifiers(&text).filter(is_elsewhere).unique().filter_map(|word| {
                let named = library.table(source).best(word).filter(|&named| library.ties(named).history.is_some())?;
                Some((word.to_owned(), library.entrance(named)))
            });
            let explanation = provision.retirement.as_ref().and_then(|retirement| {
                let anchor = retirement.explanation.as_deref()?;
                let find = || own.pages.clone().find(|&page| anchors[page].is_spelled_out(anchor));
                let page = (*sections.entry((source, anchor)).or_insert_with(find))?;
                Some((retirement.grade.word().to_owned(), Location { page, anchor: Some(anchor.to_owned()) }))
            });
            found.push((id, names.chain(explanation).collect()));
        }
    }
    for (id, links) in found {
        library.pages[id.page].ties[id.index].links = links;
    }
}
