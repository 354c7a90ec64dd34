//! The model as JSON.
//!
//! Every key is spelled out here, apart from the model's own types, so that the model can change while the format
//! that docs/exports.md promises does not. A key is always present: what is unknown is `null` or an empty list.

mod content;
mod media;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::base::url;
use crate::link::{Comparison, Library, NavigationNode, Side, Source};
use crate::model::{Config, Enclosure, KeywordList, PageId, Referent, Relation, Signature, SymbolId, plain};

/// Changes only if a key is ever dropped or takes another meaning.
const FORMAT: u32 = 1;

/// The document, with a line for each page, and the number of pages.
pub(crate) fn document(library: &Library, config: &Config, keys: &[String]) -> (String, usize) {
    let json = Json { library };
    let is_chosen = |source: &Source| keys.contains(&source.settings.key());
    let sources = || library.catalog.sources.iter().filter(|source| is_chosen(source));
    let ids: Vec<_> = sources().flat_map(|source| source.pages.clone()).collect();
    let pages: Vec<_> = ids.par_iter().map(|&id| sorted(json.page(id)).to_string()).collect();
    let concerns_chosen = |comparison: &&Comparison| {
        let mut symbols = comparison.sides.iter().flat_map(|side| &side.names).filter_map(|(_, symbol)| *symbol);
        symbols.any(|symbol| is_chosen(library.source_of(symbol.page)))
    };
    let comparisons = library.catalog.comparisons.iter().filter(concerns_chosen);
    let text = format!(
        "{{\"format\":{FORMAT},\"generator\":\"refsite {}\",\"title\":{},\"base_url\":{},\n\
         \"sources\":{},\n\"comparisons\":{},\n\"pages\":[\n{}\n]}}\n",
        env!("CARGO_PKG_VERSION"),
        json!(config.title),
        json!(config.base_url),
        sorted(list(sources(), |source| json.source(source))),
        sorted(list(comparisons, |comparison| json.comparison(comparison))),
        pages.join(",\n"),
    );
    (text, pages.len())
}

/// `value` with its keys in the order of the alphabet. merman makes serde_json keep them as they were added.
fn sorted(mut value: Value) -> Value {
    value.sort_all_objects();
    value
}

/// An object that takes its values over, where `json!` would copy each subtree once for every level above it.
macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        Value::Object([$((String::from($key), Value::from($value))),*].into_iter().collect())
    };
}
use object;

fn list<Item, Out: Into<Value>>(items: impl IntoIterator<Item = Item>, value: impl Fn(Item) -> Out) -> Value {
    items.into_iter().map(value).collect()
}

/// `text`, or `null` for none.
fn filled(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

struct Json<'a> {
    library: &'a Library,
}

impl Json<'_> {
    fn source(&self, source: &Source) -> Value {
        let settings = &source.settings;
        object! {
            "name": &*settings.name,
            "version": settings.version.as_deref(),
            "title": &*source.title,
            "description": settings.description.as_deref(),
            "format": source.format.name(),
            "url": source.index_url(),
            "homepage": settings.homepage.as_deref(),
            "notices": super::source_notices(source).collect::<Value>(),
            "navigation": self.navigation(&source.navigation),
        }
    }

    fn navigation(&self, nodes: &[NavigationNode]) -> Value {
        list(nodes, |node| {
            let url = node.page.map(|page| self.library.page_url(page)).or(node.address.clone());
            object! {"label": &*node.label, "url": url, "children": self.navigation(&node.children)}
        })
    }

    fn comparison(&self, comparison: &Comparison) -> Value {
        let name = |(name, symbol): &(String, Option<SymbolId>)| {
            object! {"name": &**name, "url": symbol.map(|symbol| self.library.symbol_url(symbol))}
        };
        let side =
            |side: &Side| object! {"dialect": &*side.dialect, "title": &*side.title, "names": list(&side.names, name)};
        object! {
            "topic": &*comparison.topic,
            "category": &*comparison.category,
            "url": url::address(&comparison.path, None),
            "note": self.inlines(&comparison.note),
            "sides": list(&comparison.sides, side),
        }
    }

    /// A page or symbol in each version of its source. `urls` is in step with the versions, or empty.
    fn versions(&self, page: PageId, urls: impl Iterator<Item = Option<String>>) -> Value {
        let (sources, versions) = (&self.library.catalog.sources, &self.library.source_of(page).versions);
        let names = versions.iter().map(|&id| sources[id].settings.version.as_deref());
        list(names.zip(urls), |(version, url)| object! {"version": version, "url": url})
    }

    fn page(&self, id: PageId) -> Value {
        let (linked, settings) = (&self.library.pages[id], &self.library.source_of(id).settings);
        let page = &linked.page;
        let symbols = page.signatures().into_iter().enumerate();
        let twins = linked.in_versions.iter().map(|twin| twin.map(|page| self.library.page_url(page)));
        object! {
            "source": &*settings.name,
            "version": settings.version.as_deref(),
            "url": self.library.page_url(id),
            "name": &*page.name,
            "kind": json!(page.kind),
            "title": &*page.title,
            "summary": plain(&page.summary),
            "summary_content": self.inlines(&page.summary),
            "file": filled(&page.file),
            "dialect": page.dialect.as_deref(),
            "aliases": &page.aliases[..],
            "redirects": &page.redirects[..],
            "symbols": list(symbols, |(index, signatures)| self.symbol(SymbolId { page: id, index }, &signatures)),
            "generics": list(&page.generics, |generic| object! {"name": &*generic.name, "members": &generic.members[..],
                "narrowings": list(&generic.narrowings, |it| object! {"functions": &it.functions[..], "members": &it.members[..]})}),
            "body": self.blocks(&page.body),
            "footnotes": list(&page.footnotes, |note| object! {"label": &*note.label, "body": self.blocks(&note.body)}),
            "notice": self.blocks(&page.notice),
            "keywords": page.keywords.as_deref().map(keywords),
            "versions": self.versions(id, twins),
            "cited_by": list(&linked.cited_by, |&page| self.library.page_url(page)),
        }
    }

    fn relation(&self, Relation { kind, name, referent }: &Relation) -> Value {
        let url = match referent {
            Referent::Symbol(id) => self.library.symbol_url(*id).into(),
            Referent::Outside(address) => address.as_str().into(),
            Referent::Unknown => Value::Null,
        };
        object! {"kind": json!(kind), "name": &**name, "url": url}
    }

    fn symbol(&self, id: SymbolId, signatures: &[&Signature]) -> Value {
        let (symbol, ties) = (self.library.symbol(id), self.library.ties(id));
        let history = ties.history.as_deref();
        let urls = |symbols: &[SymbolId]| list(symbols, |&symbol| self.library.symbol_url(symbol));
        let twins = ties.in_versions.iter().map(|twin| twin.map(|id| self.library.symbol_url(id)));
        let comparison = |&number: &usize| url::address(&self.library.catalog.comparisons[number].path, None);
        object! {
            "name": &*symbol.name,
            "scope": &*symbol.scope,
            "kind": symbol.kind.name(),
            "standing": json!(symbol.standing),
            "url": self.library.symbol_url(id),
            "summary": &*symbol.summary,
            "signatures": list(signatures, |signature| self.signature(signature)),
            "members": &symbol.members[..],
            "since": ties.since.as_deref(),
            "since_label": ties.first_version(),
            "removed_in": ties.removed_in.as_deref(),
            "deprecated": symbol.availability.deprecated,
            "deprecated_in": history.and_then(|history| history.deprecated_in.as_deref()),
            "extensions": history.map_or(&[][..], |history| &history.extensions),
            "provided_by": ties.provision().and_then(|(history, provision)| provision.providers(history)),
            "promoted_from": history.map_or(&[][..], |history| history.promoted_from()),
            "undocumented_in": &ties.undocumented_in[..],
            "value": symbol.literal.as_deref(),
            "number": symbol.number.and_then(serde_json::Number::from_i128).map(Value::Number),
            "relations": list(&symbol.relations, |relation| self.relation(relation)),
            "versions": self.versions(id.page, twins),
            "comparisons": list(&ties.comparisons, comparison),
            "taken_by": urls(&ties.taken_by),
            "returned_by": urls(&ties.returned_by),
            "raised_by": urls(&ties.raised_by),
        }
    }
}

fn keywords(language: &KeywordList) -> Value {
    let enclosure =
        |own: &Enclosure| object! {"open": &*own.open, "escapes": &own.escapes[..], "closers": &own.closers[..]};
    let ([open, middle, close], audit) = (&language.folds, language.audit.as_ref());
    object! {
        "name": &*language.name,
        "extensions": &language.extensions[..],
        "ignores_case": language.ignores_case,
        "groups": list(&language.groups, |group| {
            object! {"number": group.number, "prefix": group.is_prefix, "words": group.words()}
        }),
        "comments": list(&language.comments, enclosure),
        "line_comment_start": json!(language.line_comment_start),
        "delimiters": list(&language.delimiters, enclosure),
        "operators": &language.operators[..],
        "folds": object! {"open": &open[..], "middle": &middle[..], "close": &close[..]},
        "undocumented": audit.map(|audit| &audit.undocumented[..]),
        "missing": audit.map(|audit| &audit.missing[..]),
    }
}
