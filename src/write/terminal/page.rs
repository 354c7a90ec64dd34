//! A whole page: the header, what was asked for, the sections and the closing lists.

use std::ptr;

use indexmap::IndexSet;

use super::block::Writer;
use super::counterparts::in_other_apis;
use super::inline::CODE;
use super::line::{BOLD, DIM, Line, PLAIN, hanging, headed, header, indented, listed, spaced, text_of};
use crate::link::Comparison;
use crate::model::{Block, Generic, Inline, KeywordList, Page, plain};
use crate::write::quotation::Quotation;
use crate::write::{Subject, all_inlines, split_closing, synopsis_length};

/// Of a section's text, as in man pages.
const MARGIN: usize = 7;
/// Below this width, the margin takes too much.
const NARROW: usize = 60;

/// A page, and what the rest of the site says about the name that led to it.
pub(crate) struct Article<'a> {
    pub(crate) subject: &'a Subject<'a>,
    /// The site's own languages, for colouring code.
    pub(crate) keyword_lists: &'a [KeywordList],
    pub(crate) comparisons: Vec<&'a Comparison>,
    /// Closing sections: a title, and pairs of a label and a command.
    pub(crate) lists: Vec<(&'static str, Vec<(String, String)>)>,
}

impl Article<'_> {
    /// With escape codes for its styles.
    pub(crate) fn text(&self, width: usize) -> String {
        let (subject, page) = (self.subject, &self.subject.linked.page);
        let addresses = all_inlines(page).into_iter().filter_map(hidden_address).collect();
        let writer = Writer { page, keyword_lists: self.keyword_lists, addresses: &addresses, style: PLAIN };
        let margin = if width < NARROW { 2 } else { MARGIN };
        let named_section = |title: &str, body: &dyn Fn(usize) -> Vec<Line>| {
            let lines = indented(margin, width, body);
            if lines.is_empty() { lines } else { [Line::new(title, BOLD).wrapped(width), lines].concat() }
        };

        let mut parts = vec![header(&page.title, &subject.source, width)];
        // Where a long page only has a row on the name, the reader shouldn't have to look for it.
        let symbol = subject.symbol().filter(|symbol| symbol.qualified() != page.title);
        let excerpted = symbol.filter(|symbol| !writer.excerpt(symbol, width).is_empty());
        // On a page of several names, they hold for only one.
        let whose = symbol.filter(|_| excerpted.is_none()).map(|own| format!("{}: ", own.name)).unwrap_or_default();
        let facts = subject.facts_beside_page().into_iter().map(|fact| Line::new(&format!("{whose}{fact}"), PLAIN));
        let facts = |room| facts.clone().flat_map(|fact| fact.wrapped(room)).collect::<Vec<_>>();
        if let Some(symbol) = excerpted {
            parts.push(named_section(&symbol.qualified(), &|room| spaced([writer.excerpt(symbol, room), facts(room)])));
        }
        parts.push(named_section("NAME", &|room| {
            let summary = writer.run(&page.summary, PLAIN);
            let name =
                Line::new(&page.title, BOLD).then(&Line::new(if summary.is_blank() { "" } else { " - " }, PLAIN));
            spaced([name.then(&summary).wrapped(room), if excerpted.is_none() { facts(room) } else { Vec::new() }])
        }));
        let is_section = |block: &Block| matches!(block, Block::Section(_));
        let is_description =
            |block: &Block| matches!(block, Block::Section(it) if plain(&it.title).eq_ignore_ascii_case("description"));
        let has_description = page.body.iter().any(is_description);
        let lay_out = |run: &[Block]| match run {
            [Block::Section(it)] => headed(&writer.run(&it.title, BOLD).into_uppercase(), margin, width, |room| {
                writer.blocks(&it.body, room)
            }),
            _ if ptr::eq(run, &page.body[..synopsis_length(page)]) => {
                named_section("SYNOPSIS", &|room| writer.blocks(run, room))
            }
            _ if !has_description && ptr::eq(&run[0], &page.body[0]) => {
                named_section("DESCRIPTION", &|room| writer.blocks(run, room))
            }
            _ => indented(margin, width, |room| writer.blocks(run, room)),
        };
        let sections = |blocks: &[Block]| spaced(blocks.chunk_by(|a, b| !is_section(a) && !is_section(b)).map(lay_out));
        let (body, closing) = split_closing(page);
        let generics: Vec<_> = page
            .generics
            .iter()
            .flat_map(Generic::meanings)
            .map(|(name, members)| (name, members.join(", ")))
            .collect();
        parts.push(sections(body));
        if let Some(other) = &subject.explanation {
            parts.push(named_section(&format!("FROM {}", other.source), &|room| self.quotation(other, room)));
        }
        parts.push(named_section("GENERIC TYPES", &|room| pairs(&generics, room)));
        parts.push(sections(closing));
        parts.push(named_section("NOTES", &|room| writer.footnotes(room)));
        parts.push(named_section("COPYRIGHT", &|room| writer.blocks(&page.notice, room)));
        parts.push(named_section("IN OTHER APIS", &|room| in_other_apis(subject, &self.comparisons, room)));
        parts.extend(
            self.lists.iter().map(|(title, list)| named_section(&title.to_uppercase(), &|room| commands(list, room))),
        );
        text_of(spaced(parts))
    }

    /// What the page of `other` says about it, and the command that shows the rest.
    fn quotation(&self, other: &Subject, room: usize) -> Vec<Line> {
        let Some(index) = other.index else { return Vec::new() };
        let Quotation { summary, blocks } = Quotation::of(&other.linked.page, index);
        // With no footnotes, whose numbers would be taken for those of the page that quotes it.
        let page = &Page { dialect: other.linked.page.dialect.clone(), ..Page::default() };
        let writer = Writer { page, keyword_lists: self.keyword_lists, addresses: &IndexSet::new(), style: PLAIN };
        let mut parts = vec![Line::new(summary, PLAIN).wrapped(room)];
        parts.extend(blocks.into_iter().map(|block| writer.block(block, room)));
        parts.push(vec![Line::new(&other.command(), DIM)]);
        spaced(parts)
    }
}

fn hidden_address(inline: &Inline) -> Option<&str> {
    if let Inline::Link(link) = inline { link.hidden_address() } else { None }
}

/// Labels and their code, side by side if the labels leave room.
pub(super) fn pairs(pairs: &[(String, String)], room: usize) -> Vec<Line> {
    labelled(pairs, room, Line::wrapped)
}

/// Like [`pairs`], with each command on one line, so that it can be copied.
fn commands(commands: &[(String, String)], room: usize) -> Vec<Line> {
    labelled(commands, room, |command, _| command.verbatim())
}

fn labelled(pairs: &[(String, String)], room: usize, lay_out: fn(&Line, usize) -> Vec<Line>) -> Vec<Line> {
    let column = pairs.iter().map(|(label, _)| Line::new(label, PLAIN).width() + 2).max().unwrap_or(0);
    let pair = |(label, code): &(String, String)| {
        let (mut label, code) = (Line::new(label, PLAIN), |room| lay_out(&Line::new(code, CODE), room));
        if column > room / 2 || code(room - column).iter().any(|line| column + line.width() > room) {
            return headed(&label, 4, room, code);
        }
        label.pad(column);
        hanging(label, room, code)
    };
    pairs.iter().flat_map(pair).collect()
}

impl Writer<'_> {
    fn footnotes(&self, room: usize) -> Vec<Line> {
        let marker = |number: usize| Line::new(&format!("[{number}] "), DIM);
        let notes = self.page.footnotes.iter().zip(1..);
        let notes = notes.map(|(note, number)| hanging(marker(number), room, |room| self.blocks(&note.body, room)));
        let addresses = self.addresses.iter().zip(self.page.footnotes.len() + 1..);
        let addresses = addresses
            .map(|(address, number)| hanging(marker(number), room, |room| Line::new(address, PLAIN).wrapped(room)));
        listed(notes.chain(addresses).collect())
    }
}
