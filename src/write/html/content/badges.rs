//! What a page shows of its symbols' versions and values: beside its title, a signature or a constant's row.

use std::cell::LazyCell;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::escaped;
use crate::base::text::is_word_character;
use crate::base::url;
use crate::link::{Library, LinkedPage, Statement, StatementKind, Ties};
use crate::model::{Block, Standing, Symbol, each_block};

/// The badges of one page.
pub(in crate::write::html) struct Badges {
    /// Those that all of the page's own symbols have, each with the HTML of its label.
    pub(in crate::write::html) shared: Vec<(Statement, String)>,
    /// The HTML of the others, by qualified name.
    pub(in crate::write::html) by_symbol: FxHashMap<String, String>,
}

impl Badges {
    /// For the file at `path`.
    pub(in crate::write::html) fn of(library: &Library, linked: &LinkedPage, body: &[Block], path: &str) -> Self {
        let symbols = linked.page.symbols.iter().zip(&linked.ties);
        let is_own = |(symbol, _): &(&Symbol, &Ties)| linked.page.is_about(symbol);
        let mut each = symbols.clone().filter(is_own).map(|(_, ties)| ties.statements());
        let mut shared = each.next().unwrap_or_default();
        for statements in each {
            shared.retain(|badge| statements.contains(badge));
        }
        let is_row = |(symbol, ties): &(&Symbol, &Ties)| symbol.standing == Standing::Defined && ties.history.is_some();
        let (mut by_symbol, split) = (FxHashMap::default(), LazyCell::new(|| declared_in_parts(body)));
        for (symbol, ties) in symbols.filter(|pair| is_own(pair) || is_row(pair)) {
            let is_in_table = linked.page.is_compiled && symbol.name == linked.page.title;
            let value = symbol.literal.iter().filter(|_| !is_in_table).map(|value| badge("value", &escaped(value)));
            // On an extension's page, it goes without saying what provides a row.
            let own =
                ties.statements().into_iter().filter(|own| !shared.contains(own) && own.label != linked.page.title);
            // The text between such parts gives each its own versions, and the name's may not be those of the first.
            let is_dated_elsewhere = ties.history.is_none() && symbol.availability.since.is_none();
            let own = own.filter(|own| {
                !(own.kind == StatementKind::Since && is_dated_elsewhere && split.contains(&*symbol.qualified()))
            });
            let own = own.map(|own| badge(own.kind.into(), &label_html(library, ties, &own.label, path)));
            let html: String = value.chain(own).collect();
            if !html.is_empty() {
                by_symbol.insert(symbol.qualified().into_owned(), html);
            }
        }
        let first = linked.page.symbols.iter().position(|symbol| linked.page.is_about(symbol));
        let html = |own: &Statement| first.map(|at| label_html(library, &linked.ties[at], &own.label, path));
        let shared = shared.iter().filter_map(|own| Some((own.clone(), html(own)?))).collect();
        Self { shared, by_symbol }
    }
}

/// The qualified names whose signatures are in more than one block.
fn declared_in_parts(body: &[Block]) -> FxHashSet<&str> {
    let mut names = Vec::new();
    each_block(body, &mut |block| {
        if let Block::Signatures(signatures) = block {
            names.extend(signatures.iter().map(|signature| signature.symbol.as_str()).unique());
        }
    });
    names.into_iter().duplicates().collect()
}

fn badge(class: &str, html: &str) -> String {
    format!("<span class=\"badge {class}\">{html}</span> ")
}

/// `label`, with a link on each word that `ties` has one for.
fn label_html(library: &Library, ties: &Ties, label: &str, path: &str) -> String {
    let mut html = String::new();
    for piece in label.split_inclusive(|c| !is_word_character(c)) {
        let word = piece.trim_end_matches(|c| !is_word_character(c));
        match ties.links.iter().find(|(own, _)| own == word) {
            Some((_, place)) => {
                let address = url::relative(path, &library.pages[place.page].path, place.anchor.as_deref());
                html += &format!(
                    "<a href=\"{}\">{}</a>{}",
                    escaped(&address),
                    escaped(word),
                    escaped(&piece[word.len()..])
                );
            }
            None => html += &escaped(piece),
        }
    }
    html
}
