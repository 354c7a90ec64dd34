//! A whole page: the header, what was asked for, the sections and the closing lists.

use std::ptr;

use super::block::Writer;
use super::inline::CODE;
use super::line::{BOLD, DIM, Line, PLAIN, hanging, headed, indented, listed, spaced};
use crate::model::{Block, Inline, KeywordList, Page, SectionRole, Symbol, plain};
use crate::write::all_inlines;

/// Of a section's text, as in man pages.
const MARGIN: usize = 7;
/// Below this width, the margin takes too much.
const NARROW: usize = 60;

/// A page, and what the rest of the site says about the name that led to it.
pub(crate) struct Article<'a> {
    pub(crate) page: &'a Page,
    /// The site's own languages, for colouring code.
    pub(crate) keyword_lists: &'a [KeywordList],
    /// The source's title and version.
    pub(crate) source: String,
    pub(crate) symbol: Option<&'a Symbol>,
    /// Sentences about the symbol.
    pub(crate) facts: Vec<String>,
    /// Closing sections: a title, and pairs of a label and its code.
    pub(crate) lists: Vec<(&'static str, Vec<(String, String)>)>,
}

impl Article<'_> {
    /// With escape codes for its styles.
    pub(crate) fn text(&self, width: usize) -> String {
        let page = self.page;
        let addresses = all_inlines(page).into_iter().filter_map(hidden_address).collect();
        let writer = Writer { page, keyword_lists: self.keyword_lists, addresses: &addresses, style: PLAIN };
        let margin = if width < NARROW { 2 } else { MARGIN };
        let named_section = |title: &str, body: &dyn Fn(usize) -> Vec<Line>| {
            let lines = indented(margin, width, body);
            if lines.is_empty() { lines } else { [Line::new(title, BOLD).wrapped(width), lines].concat() }
        };

        let mut parts = vec![self.header(width)];
        let facts = |room| self.facts.iter().flat_map(|fact| Line::new(fact, PLAIN).wrapped(room)).collect::<Vec<_>>();
        // Where a long page only has a row on the name, the reader shouldn't have to look for it.
        let excerpted = self.symbol.filter(|symbol| symbol.qualified() != page.title);
        let excerpted = excerpted.filter(|symbol| !writer.excerpt(symbol, width).is_empty());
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
            _ if !has_description && ptr::eq(&run[0], &page.body[0]) => {
                named_section("DESCRIPTION", &|room| writer.blocks(run, room))
            }
            _ => indented(margin, width, |room| writer.blocks(run, room)),
        };
        let sections = |blocks: &[Block]| spaced(blocks.chunk_by(|a, b| !is_section(a) && !is_section(b)).map(lay_out));
        let closes = |block: &Block| matches!(block, Block::Section(it) if matches!(it.role, SectionRole::SeeAlso | SectionRole::Notice));
        let (body, closing) =
            page.body.split_at(page.body.iter().rposition(|block| !closes(block)).map_or(0, |last| last + 1));
        let generics: Vec<_> = page.generics.iter().map(|it| (it.name.clone(), it.members.join(", "))).collect();
        parts.push(sections(body));
        parts.push(named_section("GENERIC TYPES", &|room| pairs(&generics, room)));
        parts.push(sections(closing));
        parts.push(named_section("NOTES", &|room| writer.footnotes(room)));
        parts.push(named_section("COPYRIGHT", &|room| writer.blocks(&page.notice, room)));
        parts.extend(self.lists.iter().map(|(title, list)| named_section(title, &|room| pairs(list, room))));
        spaced(parts).iter().map(|line| format!("{line}\n")).collect()
    }

    fn header(&self, width: usize) -> Vec<Line> {
        let (mut title, source) =
            (Line::new(&self.page.title.replace(['\n', '\t'], " "), BOLD), Line::new(&self.source, DIM));
        if title.width() + 2 + source.width() > width {
            return [title.wrapped(width), source.wrapped(width)].concat();
        }
        title.pad(width - source.width());
        vec![title.then(&source)]
    }
}

fn hidden_address(inline: &Inline) -> Option<&str> {
    if let Inline::Link(link) = inline { link.hidden_address() } else { None }
}

/// Labels and their code, side by side if the labels leave room.
fn pairs(pairs: &[(String, String)], room: usize) -> Vec<Line> {
    let column = pairs.iter().map(|(label, _)| Line::new(label, PLAIN).width() + 2).max().unwrap_or(0);
    let pair = |(label, code): &(String, String)| {
        let (mut label, code) = (Line::new(label, PLAIN), |room| Line::new(code, CODE).wrapped(room));
        if column > room / 2 {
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
