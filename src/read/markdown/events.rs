//! The parser's events, with symbols as links and prices as prose.

use std::mem::replace;
use std::ops::Range;

use pulldown_cmark::{BrokenLink, CowStr, Event, Options, Parser};

use super::formulas;
use super::links::SymbolLabel;

type Events<'a> = Vec<(Event<'a>, Range<usize>)>;

pub(super) fn of(text: &str, has_math: bool) -> Events<'_> {
    let events = parse(text, has_math);
    let dollars = prose_dollars(text, &events);
    if dollars.is_empty() { events } else { parse_with_escapes(text, &dollars) }
}

fn parse<'a>(text: &'a str, has_math: bool) -> Events<'a> {
    let mut options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_GFM;
    options.set(Options::ENABLE_MATH, has_math);
    let symbol = |link: BrokenLink<'a>| {
        let is_subscript = text[..link.span.start].ends_with(|c: char| c.is_ascii_alphanumeric() || "])".contains(c));
        let is_symbol = !is_subscript && SymbolLabel::parse(&link.reference).is_some();
        is_symbol.then_some((CowStr::Borrowed(""), CowStr::Borrowed("")))
    };
    Parser::new_with_broken_link_callback(text, options, Some(symbol)).into_offset_iter().collect()
}

/// The offsets of the dollar signs that the parser wrongly took for a formula's.
fn prose_dollars(text: &str, events: &Events<'_>) -> Vec<usize> {
    let spans = events.iter().filter(|(event, _)| matches!(event, Event::InlineMath(_))).map(|(_, span)| span);
    spans.filter(|span| formulas::is_prose(text, span)).flat_map(|span| [span.start, span.end - 1]).collect()
}

/// Parses again with a backslash at each of `offsets`, so that the markup between two prices counts.
fn parse_with_escapes(text: &str, offsets: &[usize]) -> Events<'static> {
    let (mut escaped, mut backslashes, mut copied) = (String::new(), Vec::new(), 0);
    for &offset in offsets {
        escaped.push_str(&text[replace(&mut copied, offset)..offset]);
        backslashes.push(escaped.len());
        escaped.push('\\');
    }
    escaped.push_str(&text[copied..]);
    let original = |offset: usize| offset - backslashes.partition_point(|&backslash| backslash < offset);
    let events = parse(&escaped, true).into_iter();
    events.map(|(event, span)| (event.into_static(), original(span.start)..original(span.end))).collect()
}
