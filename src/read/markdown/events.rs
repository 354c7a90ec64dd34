//! The parser's events, with symbols as links and prices as prose.

use std::mem::replace;
use std::ops::Range;

use itertools::{PeekNth, peek_nth};
use pulldown_cmark::{BrokenLink, CowStr, Event, Options, Parser};

use super::formulas;
use super::links::SymbolLabel;

type Spanned<'a> = (Event<'a>, Range<usize>);

/// Made as they are asked for: all at once, they would take a hundred times the size of a dense file.
pub(super) type Events<'a> = PeekNth<Box<dyn Iterator<Item = Spanned<'a>> + 'a>>;

pub(super) fn events_of(text: &str, has_math: bool) -> Events<'_> {
    let dollars = if has_math && formulas::may_have_prose(text) { prose_dollars(text) } else { Vec::new() };
    let events: Box<dyn Iterator<Item = _>> = if dollars.is_empty() {
        Box::new(parse(text, has_math))
    } else {
        Box::new(parse_with_escapes(text, &dollars).into_iter())
    };
    peek_nth(events)
}

fn parse<'a>(text: &'a str, has_math: bool) -> impl Iterator<Item = Spanned<'a>> {
    let mut options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_GFM;
    options.set(Options::ENABLE_MATH, has_math);
    let symbol = move |link: BrokenLink<'a>| {
        let is_subscript = text[..link.span.start].ends_with(|c: char| c.is_ascii_alphanumeric() || "])".contains(c));
        let is_symbol = !is_subscript && SymbolLabel::parse(&link.reference).is_some();
        is_symbol.then_some((CowStr::Borrowed(""), CowStr::Borrowed("")))
    };
    Parser::new_with_broken_link_callback(text, options, Some(symbol)).into_offset_iter()
}

/// The offsets of the dollar signs that the parser wrongly took for a formula's.
fn prose_dollars(text: &str) -> Vec<usize> {
    let spans = parse(text, true).filter(|(event, _)| matches!(event, Event::InlineMath(_))).map(|(_, span)| span);
    spans.filter(|span| formulas::is_prose(text, span)).flat_map(|span| [span.start, span.end - 1]).collect()
}

/// Parses again with a backslash at each of `offsets`, so that the markup between two prices counts.
fn parse_with_escapes<'a>(text: &'a str, offsets: &[usize]) -> Vec<Spanned<'a>> {
    let (mut escaped, mut backslashes, mut copied) = (String::new(), Vec::new(), 0);
    for &offset in offsets {
        escaped.push_str(&text[replace(&mut copied, offset)..offset]);
        backslashes.push(escaped.len());
        escaped.push('\\');
    }
    escaped.push_str(&text[copied..]);
    let original = |offset: usize| offset - backslashes.partition_point(|&backslash| backslash < offset);
    let events = parse(&escaped, true);
    events.map(|(event, span)| (event.into_static(), original(span.start)..original(span.end))).collect()
}
