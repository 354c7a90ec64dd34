//! Gives a refpage's symbol a sentence of its own where its reader found only a label, or words on another name.

mod sentences;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use self::sentences::Description;
use super::words::{find_word, ordinary_words};
use super::{Library, LinkedPage, layout};
use crate::base::slash_path::last_part;
use crate::base::text::capitalised;
use crate::model::{Kind, Page, Standing, Symbol, plain};

/// A purpose up to this long is a heading, such as "Address Space Qualifiers".
const MOST_HEADING_WORDS: usize = 5;
/// With a name, each of these makes a label: "The qx_load Functions".
const LABEL_NOUNS: [&str; 5] = ["function", "functions", "macro", "macros", "extension"];
/// How a purpose starts, and the part of a name that undoes it.
const OPPOSITES: [(&str, &str); 7] = [
    ("start", "end"),
    ("begin", "end"),
    ("push", "pop"),
    ("enable", "disable"),
    ("map", "unmap"),
    ("lock", "unlock"),
    ("acquire", "release"),
];
/// A page's description is searched for this many names, which keeps a huge page linear.
const MOST_NAMES_SOUGHT: usize = 256;

/// What is wrong with a summary.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// It only names the symbol, or its sort.
    Label,
    /// It is the heading of a page that has other names too.
    Heading,
    /// It tells what the symbol's opposite does.
    Contrary,
}

/// Mends the summaries of all refpages, and fills in [`Symbol::has_stock_summary`] for the labels that stay.
pub(super) fn mend(library: &mut Library) {
    let sources = layout::by_source(&library.catalog.sources, &mut library.pages).into_par_iter();
    sources.filter(|(source, _)| source.format.is_refpages()).for_each(|(_, pages)| {
        drop_stray_aliases(pages);
        pages.par_iter_mut().filter(|linked| !linked.page.is_compiled).for_each(|linked| mend_page(&mut linked.page));
    });
}

/// A page that began as a copy of another often keeps its id or title, and would answer for it with the wrong summary.
fn drop_stray_aliases(pages: &mut [LinkedPage]) {
    let subject = |LinkedPage { page, .. }: &LinkedPage| {
        let first = page.symbols.first().filter(|symbol| symbol.kind == Kind::Function && !page.is_compiled)?;
        (first.name == page.name).then(|| first.name.clone())
    };
    let subjects: FxHashSet<_> = pages.iter().filter_map(subject).collect();
    for linked in pages.iter_mut().filter(|linked| subjects.contains(&linked.page.name)) {
        linked.page.aliases.retain(|alias| !subjects.contains(alias));
    }
}

fn mend_page(page: &mut Page) {
    let purpose = plain(&page.summary);
    let faults = page.symbols.iter().enumerate().filter_map(|(at, symbol)| Some((at, fault(symbol, &purpose)?)));
    let faults: Vec<_> = faults.collect();
    if faults.is_empty() {
        return;
    }
    let description = Description::of(page);
    for (count, (at, fault)) in faults.into_iter().enumerate() {
        let symbol = &page.symbols[at];
        let better = match fault {
            _ if count >= MOST_NAMES_SOUGHT => None,
            Fault::Contrary => description.naming(&symbol.name),
            Fault::Label if is_named_after(page, symbol) => {
                description.with_subject(&symbol.name).or_else(|| description.without_subject())
            }
            Fault::Label | Fault::Heading => description.with_subject(&symbol.name),
        };
        match better {
            Some(summary) => page.symbols[at].summary = summary,
            // A heading tells what sort of keyword or type it is, but not what one of its values means.
            None => page.symbols[at].has_stock_summary = fault != Fault::Heading || symbol.kind == Kind::Constant,
        }
    }
}

fn fault(symbol: &Symbol, purpose: &str) -> Option<Fault> {
    if symbol.standing > Standing::Defined || symbol.kind == Kind::Page {
        None
    } else if is_label(symbol) {
        Some(Fault::Label)
    } else if symbol.summary != purpose {
        None
    } else if symbol.kind == Kind::Function {
        is_contrary(&symbol.name, purpose).then_some(Fault::Contrary)
    } else {
        (purpose.split(' ').count() <= MOST_HEADING_WORDS).then_some(Fault::Heading)
    }
}

fn is_label(Symbol { name, kind, summary, .. }: &Symbol) -> bool {
    let text = summary.trim_end_matches('.');
    // A value or a formula says what a constant or a function is. A type's list of values doesn't.
    if text.is_empty() || kind.is_type() && text.is_ascii() && ordinary_words(text) == 0 {
        return true;
    }
    let Some((start, noun)) = text.rsplit_once(' ') else { return text == name };
    let words = start.split(' ').count() + 1;
    let has_name = || start.contains('_') || find_word(start, name).is_some() || words == 2 && noun == "extension";
    words <= MOST_HEADING_WORDS
        && LABEL_NOUNS.iter().any(|known| known.eq_ignore_ascii_case(noun))
        && has_name()
        && !start.split(' ').skip(1).any(|word| word.ends_with('s') && !word.contains('_'))
}

/// Whether `purpose` is like "start a query", and `name` like `qxEndQuery` or `qx_end_query`.
fn is_contrary(name: &str, purpose: &str) -> bool {
    let first = purpose.split(' ').next().unwrap_or_default();
    let mut opposites = OPPOSITES.iter().filter(|(verb, _)| verb.eq_ignore_ascii_case(first));
    opposites.any(|(_, opposite)| {
        let in_camel_case =
            name.split(&capitalised(opposite)).skip(1).any(|rest| !rest.starts_with(char::is_lowercase));
        (in_camel_case || name.split('_').any(|part| part == *opposite)) && find_word(purpose, opposite).is_none()
    })
}

/// Whether `symbol` is the page's name or a form of it, so that a sentence with no subject is about it.
fn is_named_after(page: &Page, symbol: &Symbol) -> bool {
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    symbol.standing == Standing::Declared && letters(&symbol.name).starts_with(&letters(last_part(&page.name)))
}
