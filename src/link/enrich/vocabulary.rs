//! Symbols for the keywords, attributes and types that a dialect's pages explain without declaring.
//!
//! The dialect says which words there are and on what sort of page to look. A word becomes a symbol only where a page
//! really has it, so each version of a reference gets just its own.

use rustc_hash::{FxHashMap, FxHashSet};

use super::mentions::{Spot, mark};
use crate::base::slash_path::last_part;
use crate::link::LinkedPage;
use crate::link::dialect::{Dialect, Words, pattern};
use crate::link::words::find_word;
use crate::model::{Kind, Page, PageKind, Standing, Symbol, each_run, plain};

/// A run of text up to this long is a cell, term or heading, which is where a word is explained.
const LABEL_BYTES: usize = 48;

/// Declares the words of `dialect` in one source.
pub(super) fn declare(dialect: &Dialect, pages: &mut [LinkedPage]) {
    let is_ours = |page: &Page| page.dialect.as_ref() == Some(&dialect.name) && page.kind != PageKind::Listing;
    let own: Vec<_> = (0..pages.len()).filter(|&at| is_ours(&pages[at].page)).collect();
    if own.is_empty() || dialect.words.is_empty() {
        return;
    }
    let kinds: FxHashMap<&str, Kind> =
        dialect.words.iter().rev().flat_map(|words| words.names.iter().map(|name| (&**name, words.kind))).collect();
    let mut declared = FxHashSet::default();
    for &at in &own {
        for symbol in pages[at].page.symbols.iter_mut().filter(|symbol| symbol.scope.is_empty()) {
            let Some((&name, &kind)) = kinds.get_key_value(symbol.name.as_str()) else { continue };
            // A reader can't tell a keyword's page from a function's.
            if matches!(symbol.kind, Kind::Function | Kind::Page | Kind::Constant) {
                symbol.kind = kind;
            }
            if symbol.standing == Standing::Declared {
                declared.insert(name);
            }
        }
    }
    let by_stem: FxHashMap<_, _> = own.iter().map(|&at| (last_part(&pages[at].page.name), at)).collect();
    let forwards = own.iter().flat_map(|&at| pages[at].page.redirects.iter().map(move |name| (last_part(name), at)));
    let forwards: FxHashMap<_, _> = forwards.collect();
    let mut texts = FxHashMap::<usize, Vec<String>>::default();
    let mut found = FxHashMap::<usize, Vec<_>>::default();
    for words in &dialect.words {
        let places = places(words, &own, pages);
        for name in &words.names {
            let namesake = by_stem.get(name.trim_start_matches('_'));
            // Where the publisher forwards a word to a page, that is its home.
            let forward = forwards.get(name.as_str());
            let guesses = namesake.into_iter().chain(&places).filter(|_| forward.is_none());
            let mut candidates = forward.into_iter().chain(guesses).filter(|_| !declared.contains(name.as_str()));
            let home = candidates.find_map(|&at| {
                let runs = texts.entry(at).or_insert_with(|| runs_of(&pages[at].page));
                Some((at, best_run(runs, name)?))
            });
            if let Some((at, run)) = home {
                declared.insert(name);
                found.entry(at).or_default().push((Spot { run, inline: 0 }, Symbol::new(name, words.kind)));
            }
        }
    }
    for (at, symbols) in found {
        add(&mut pages[at].page, symbols);
    }
}

/// The pages to look on, best first.
fn places(words: &Words, own: &[usize], pages: &[LinkedPage]) -> Vec<usize> {
    let fitting = |glob| own.iter().copied().filter(move |&at| pattern::fits(glob, last_part(&pages[at].page.name)));
    words.on.iter().map(String::as_str).flat_map(fitting).collect()
}

fn runs_of(page: &Page) -> Vec<String> {
    let mut runs = Vec::new();
    each_run(&page.body, &mut |run| runs.push(plain(run)));
    runs
}

/// The number of the run that explains `name`: a label that starts with it, else any label, else its first mention.
fn best_run(runs: &[String], name: &str) -> Option<usize> {
    let mentions = runs.iter().enumerate().filter_map(|(number, text)| Some((number, text, find_word(text, name)?)));
    let best = mentions.min_by_key(|&(_, text, at)| (text.len() > LABEL_BYTES, text.len() <= LABEL_BYTES && at > 0));
    best.map(|(number, ..)| number)
}

fn add(page: &mut Page, symbols: Vec<(Spot, Symbol)>) {
    let mut marks = Vec::new();
    for (spot, symbol) in symbols {
        match page.symbols.iter_mut().find(|own| own.qualified() == symbol.name) {
            Some(own) => (own.standing, own.kind) = (Standing::Declared, symbol.kind),
            None => {
                marks.push((spot, symbol.name.clone()));
                page.symbols.push(Symbol { summary: plain(&page.summary), ..symbol });
            }
        }
    }
    mark(page, marks);
}
