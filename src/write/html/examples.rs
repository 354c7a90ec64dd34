//! Queries that show what can be typed. They are taken from the site, so that each finds something in it.

use std::cmp::Reverse;

use itertools::Itertools;
use serde_json::json;

use crate::base::text::is_word_character;
use crate::link::{Library, LinkedPage, Source};
use crate::model::{Block, Builtin, Format, Kind, Page, PageKind, Standing, Symbol};
use crate::project::PresetSource;

/// What fits the box on a phone.
const MOST_CHARACTERS: usize = 36;

/// Each is `None` on a site that has no such thing.
pub(super) struct Examples {
    /// A much-cited function.
    pub(super) function: Option<String>,
    /// An error's number, and a word for its API.
    pub(super) number: Option<(String, String)>,
    /// A usage rule's id.
    pub(super) rule: Option<String>,
    /// Another function's summary, or a page's title.
    pub(super) words: Option<String>,
    /// A source's name and title, where there are several.
    source: Option<(String, String)>,
    version: Option<String>,
}

impl Examples {
    pub(super) fn of(library: &Library) -> Self {
        let sources = &library.catalog.sources;
        let is_shown =
            |linked: &&LinkedPage| linked.page.kind != PageKind::Listing && library.catalog.age(linked.source) == 0;
        let remoteness = sources.iter().map(remoteness).collect_vec();
        let rank = |linked: &&LinkedPage| (remoteness[linked.source], Reverse(linked.cited_by.len()));
        let pages = library.pages.iter().filter(is_shown).sorted_by_cached_key(rank).collect_vec();
        let mut functions = pages.iter().filter_map(|&linked| Some((linked, plain_function(&linked.page)?)));
        let first = functions.next();
        let summary = functions.find_map(|(_, symbol)| as_words(&symbol.summary).filter(|words| words.contains(' ')));
        let mut guides = pages.iter().filter(|linked| linked.page.kind == PageKind::Guide);
        let has_several = sources.iter().map(|source| &source.settings.name).unique().count() > 1;
        let page = first.map(|(linked, _)| linked).or(pages.first().copied());
        let source = page.map(|linked| &sources[linked.source]).filter(|_| has_several);
        let mut versioned = source.into_iter().chain(sources).filter(|source| source.versions.len() > 1);
        Self {
            function: first.map(|(_, symbol)| symbol.qualified().into_owned()),
            number: error_number(library, &pages, &remoteness),
            rule: pages
                .iter()
                .filter(|it| sources[it.source].format == Format::Asciidoc)
                .find_map(|it| short_rule_id(&it.page)),
            words: summary.or_else(|| guides.find_map(|linked| as_words(&linked.page.title))),
            source: source.map(|source| (source.settings.name.clone(), source.title.clone())),
            version: versioned.find_map(|source| source.settings.version.clone()),
        }
    }

    /// Each query, and what it is an example of.
    pub(super) fn listed(&self) -> Vec<(String, String)> {
        let all = [
            self.function.clone().map(|name| (name, "A name, or parts of one".to_owned())),
            self.number.clone().map(|(number, _)| (number, "An error's number".to_owned())),
            self.rule.clone().map(|id| (id, "A rule's id, or a validation message".to_owned())),
            self.words.clone().map(|words| (words, "Words".to_owned())),
            self.source.as_ref().map(|(name, title)| (format!("in:{name}"), format!("Only {title}"))),
            self.function.as_ref().map(|_| ("kind:function".to_owned(), "Only functions".to_owned())),
        ];
        all.into_iter().flatten().collect()
    }

    /// One filter of each key that is of use here.
    pub(super) fn filters(&self) -> Vec<String> {
        let all = [
            self.source.as_ref().map(|(name, _)| format!("in:{name}")),
            self.version.as_ref().map(|version| format!("version:{version}")),
            self.function.as_ref().map(|_| "kind:function".to_owned()),
        ];
        all.into_iter().flatten().collect()
    }

    /// The script that hands the list to `search.js`, which loads it for the empty box.
    pub(super) fn script(&self) -> String {
        format!("window.refsiteExamples = {};\n", json!(self.listed()))
    }
}

/// A site is about its own sources first, and about refsite last.
fn remoteness(source: &Source) -> u8 {
    match source.settings.builtin {
        None => u8::from(PresetSource::of(&source.settings).is_some()),
        Some(Builtin::Manual) => 3,
        Some(_) => 2,
    }
}

/// The function that `page` is about, or a class's first, if it is one to recommend and easy to type.
fn plain_function(page: &Page) -> Option<&Symbol> {
    page.symbols.iter().find(|symbol| {
        symbol.kind == Kind::Function
            && symbol.standing == Standing::Declared
            && (page.kind != PageKind::Reference || symbol.is_called(&page.title) || symbol.name == page.title)
            && !(symbol.is_secondary || symbol.availability.deprecated || symbol.template.is_some())
            && symbol.name.chars().all(is_word_character)
            && symbol.qualified().chars().count() <= MOST_CHARACTERS
    })
}

fn short_rule_id(page: &Page) -> Option<String> {
    for block in page.body.peek().iter() {
        if let Block::Section(section) = block
            && let [Block::UsageRules(rules), ..] = &section.body[..]
            && let Some(rule) = rules.iter().find(|rule| rule.id.len() <= MOST_CHARACTERS)
        {
            return Some(rule.id.clone());
        }
    }
    None
}

/// `text` as it would be typed, if it is short and has no sign that means something in a query.
fn as_words(text: &str) -> Option<String> {
    let text = text.trim().trim_end_matches('.');
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || c == ' ') && text.contains(char::is_alphabetic);
    (is_plain && text.chars().count() <= MOST_CHARACTERS).then(|| text.to_lowercase())
}

/// That of the error that most calls raise. A small positive number would mean too many other things.
fn error_number(library: &Library, pages: &[&LinkedPage], remoteness: &[u8]) -> Option<(String, String)> {
    let mut errors = Vec::new();
    for linked in pages.iter().filter(|it| library.catalog.sources[it.source].census.kinds.contains(&Kind::ErrorCode)) {
        let source = &library.catalog.sources[linked.source];
        for (at, symbol) in linked.page.symbols.peek().iter().enumerate() {
            if let Some(number) = symbol.number.filter(|_| symbol.kind == Kind::ErrorCode).filter(|&number| number != 0)
            {
                let rank =
                    ((1..100).contains(&number), remoteness[linked.source], Reverse(linked.ties[at].raised_by.len()));
                errors.push((rank, number, &source.settings.name));
            }
        }
    }
    errors.into_iter().min().map(|(_, number, api)| (number.to_string(), api.clone()))
}
