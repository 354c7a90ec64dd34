//! What was asked for, and the facts that every layout says of it.

use std::borrow::Cow;

use itertools::Itertools;

use crate::base::slash_path::last_part;
use crate::base::url;
use crate::link::{Catalog, Comparison, LinkedPage, Side, Ties};
use crate::model::{Kind, PageId, RelationKind, Signature, Standing, Symbol, plain};

const RAISERS_NAMED: usize = 4;

/// A page, or one symbol on it.
#[derive(Default)]
pub(crate) struct Subject<'a> {
    pub(crate) linked: Cow<'a, LinkedPage>,
    /// The symbol's place in the page's list.
    pub(crate) index: Option<usize>,
    /// The source's title and version.
    pub(crate) source: String,
    pub(crate) version: Option<String>,
    /// For an error code: the first few of the calls that raise it.
    pub(crate) raisers: Vec<String>,
    /// For a bare declaration: the same symbol in a source that explains it.
    pub(crate) explanation: Option<Box<Subject<'a>>>,
}

impl<'a> Subject<'a> {
    pub(crate) fn new(catalog: &Catalog, linked: Cow<'a, LinkedPage>, index: Option<usize>) -> Self {
        let source = &catalog.sources[linked.source];
        let (source, version) = (source.label(), source.settings.version.clone());
        Self { linked, index, source, version, raisers: Vec::new(), explanation: None }
    }

    /// Adds what other pages have on it. Only those are loaded.
    pub(crate) fn completed<E>(
        self,
        catalog: &Catalog,
        load: impl Fn(PageId) -> Result<Cow<'a, LinkedPage>, E>,
    ) -> Result<Self, E> {
        let Some(ties) = self.ties() else { return Ok(self) };
        let mut raisers = Vec::new();
        for call in ties.raised_by.iter().take(RAISERS_NAMED) {
            raisers.push(load(call.page)?.page.symbols[call.index].qualified().into_owned());
        }
        let explanation = match ties.explained_by {
            Some(id) => Some(Box::new(Self::new(catalog, load(id.page)?, Some(id.index)))),
            None => None,
        };
        Ok(Self { raisers, explanation, ..self })
    }

    /// The place of the symbol at `anchor`, or else of the one that the whole page is about.
    pub(crate) fn index_on(linked: &LinkedPage, anchor: Option<&str>) -> Option<usize> {
        let (page, symbols) = (&linked.page, &linked.page.symbols);
        let is_at_anchor = |symbol: &Symbol| anchor.is_some_and(|own| own == url::symbol_anchor(&symbol.qualified()));
        let is_titled = |symbol: &Symbol| {
            symbol.standing <= Standing::Defined
                && (symbol.is_called(&page.title) || symbol.is_called(last_part(&page.name)))
        };
        symbols.iter().position(is_at_anchor).or_else(|| symbols.iter().position(is_titled))
    }

    pub(crate) fn symbol(&self) -> Option<&Symbol> {
        self.linked.page.symbols.get(self.index?)
    }

    pub(crate) fn ties(&self) -> Option<&Ties> {
        self.linked.ties.get(self.index?)
    }

    /// The symbol's name, or the page's title.
    pub(crate) fn name(&self) -> String {
        self.symbol().map_or_else(|| self.linked.page.title.clone(), |symbol| symbol.qualified().into_owned())
    }

    /// If it is an alias that stands at the place of its original: that one's place in the page's list, and a remark.
    pub(crate) fn original(&self) -> Option<(usize, String)> {
        let (alias, ties) = self.symbol().zip(self.ties()).filter(|(_, ties)| ties.provision().is_some())?;
        let name = &alias.relations.iter().find(|relation| relation.kind == RelationKind::AliasOf)?.name;
        let index = self.linked.page.symbols.iter().position(|own| alias.is_secondary && own.is_called(name))?;
        Some((index, format!("`{}` is another name for `{name}`. {}", alias.name, ties.sentences())))
    }

    /// Whether its version is known to lack it, and no author of that version's pages says otherwise.
    pub(crate) fn is_outside_its_version(&self) -> bool {
        let is_lacking = |(ties, version): (&Ties, &String)| ties.is_in(version) == Some(false);
        let is_mention = self.symbol().is_some_and(|symbol| symbol.standing > Standing::Defined);
        (is_mention || self.linked.page.is_compiled) && self.ties().zip(self.version.as_ref()).is_some_and(is_lacking)
    }

    /// The command that shows it. Percent-encoded, its address needs no quotes.
    pub(crate) fn command(&self) -> String {
        let path = &self.linked.path;
        if self.is_outside_its_version() {
            return format!("refsite show {}/{}", path.split('/').next().unwrap_or_default(), self.name());
        }
        let is_whole_page = self.index == Self::index_on(&self.linked, None);
        let anchor = (!is_whole_page).then(|| url::symbol_anchor(&self.name()));
        format!("refsite show {}", url::address(path.strip_suffix(".html").unwrap_or(path), anchor.as_deref()))
    }

    /// Its own, or else that of the source that explains it, with that source's name.
    pub(super) fn summary(&self) -> Option<String> {
        let page = &self.linked.page;
        let own = match self.symbol() {
            Some(symbol) if !symbol.summary.is_empty() || symbol.standing != Standing::Declared => {
                symbol.summary.clone()
            }
            _ if self.name() == page.title || self.explanation.is_none() => plain(&page.summary),
            _ => String::new(),
        };
        if !own.trim().is_empty() {
            return Some(own);
        }
        let explanation = self.explanation.as_ref()?;
        Some(format!("From {}: {}", explanation.source, explanation.summary()?))
    }

    /// Its value, its versions and what returns it, each where it is known.
    pub(super) fn facts(&self) -> Vec<String> {
        self.value().into_iter().chain(self.availability()).chain(self.returned_by()).collect()
    }

    /// Those of [`Subject::facts`] that its page doesn't have.
    pub(super) fn facts_beside_page(&self) -> Vec<String> {
        let page = &self.linked.page;
        if page.is_compiled && self.name() == page.title {
            // The rest is in the page's own table, which has the versions of a registry in OpenGL's schema too.
            return self
                .availability()
                .filter(|_| self.ties().is_some_and(|own| own.history.is_none() || own.provision().is_some()))
                .into_iter()
                .collect();
        }
        // A declaration shows its own value, and an error code's page lists its calls.
        let value = self.value().filter(|_| self.symbol().is_some_and(|symbol| symbol.declarations.is_empty()));
        let returned_by = self.returned_by().filter(|_| self.name() != page.title);
        value.into_iter().chain(self.availability()).chain(returned_by).collect()
    }

    /// The rows of the porting table that have it.
    pub(crate) fn comparisons<'c>(&self, catalog: &'c Catalog) -> Vec<&'c Comparison> {
        self.ties().iter().flat_map(|ties| &ties.comparisons).map(|&number| &catalog.comparisons[number]).collect()
    }

    /// Whether the foot of its page should list this side of a comparison. Its own API has something to add only
    /// where that takes several names.
    pub(super) fn is_news(&self, side: &Side) -> bool {
        Some(&side.dialect) != self.linked.page.dialect.as_ref() || side.names.len() > 1
    }

    pub(super) fn availability(&self) -> Option<String> {
        self.ties().map(Ties::sentences).filter(|sentences| !sentences.is_empty())
    }

    pub(super) fn value(&self) -> Option<String> {
        let symbol = self.symbol()?;
        let value = match (&symbol.literal, symbol.number.map(|number| number.to_string())) {
            (Some(literal), Some(decimal)) if *literal != decimal => format!("{literal} ({decimal})"),
            (literal, decimal) => literal.clone().or(decimal)?,
        };
        Some(format!("Value: {value}"))
    }

    pub(super) fn returned_by(&self) -> Option<String> {
        if self.symbol()?.kind != Kind::ErrorCode || self.raisers.is_empty() {
            return None;
        }
        let more = match self.ties()?.raised_by.len() - self.raisers.len() {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        Some(format!("Returned by {}{more}.", self.raisers.join(", ")))
    }
}

/// Some functions have a hundred overloads.
pub(super) const MOST_SIGNATURES: usize = 4;

/// Each declaration once. What holds everywhere comes before what needs an extension.
pub(super) fn in_order_of_use<T>(mut declarations: Vec<T>, signature: impl Fn(&T) -> &Signature) -> Vec<T> {
    declarations.sort_by_key(|own| signature(own).condition.is_some());
    declarations.into_iter().unique_by(|own| signature(own).text()).collect()
}
