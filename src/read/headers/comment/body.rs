//! The text of one part of a comment, as it arrives.
//!
//! Markdown's lists and HTML's structures nest in each other freely, so a list is written as tags too. A body
//! with any tags goes through the HTML converter.

use scraper::ElementRef;

use super::parser::Parser;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Block, Inline, Target};
use crate::read::html::{self, Address, Converter, Flow, Hooks, Piece, placeholder};

/// Lists that are indented further than this many levels nest no deeper.
const MAX_LISTS: usize = 12;

struct OpenList {
    /// Of its markers.
    indent: usize,
    is_numbered: bool,
    /// [`Body::structures`] where it started.
    structures: usize,
}

#[derive(Default)]
pub(super) struct Body {
    pieces: Vec<Piece>,
    lists: Vec<OpenList>,
    /// How many of HTML's own lists and tables are open.
    pub(super) structures: usize,
    is_quoting: bool,
    /// Whether a `<p align>` is open.
    is_aligning: bool,
}

impl Body {
    pub(super) fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub(super) fn is_in_list(&self) -> bool {
        !self.lists.is_empty()
    }

    pub(super) fn text(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece::Inline(Inline::Text(last))) => last.push_str(text),
            None | Some(Piece::ParagraphEnd | Piece::Block(_)) if text.trim_ascii().is_empty() => {}
            _ => self.inline(Inline::text(text)),
        }
    }

    /// Removes the space after an opening parenthesis.
    pub(super) fn trim_after_parenthesis(&mut self) {
        if let Some(Piece::Inline(Inline::Text(last))) = self.pieces.last_mut()
            && last.trim_end().ends_with('(')
        {
            last.truncate(last.trim_end().len());
        }
    }

    pub(super) fn inline(&mut self, inline: Inline) {
        self.pieces.push(Piece::Inline(inline));
    }

    pub(super) fn block(&mut self, block: Block) {
        self.pieces.push(Piece::Block(block));
    }

    /// The block that the body ends with, if it ends with one.
    pub(super) fn last_block(&mut self) -> Option<&mut Block> {
        match self.pieces.iter_mut().rfind(|piece| !matches!(piece, Piece::ParagraphEnd))? {
            Piece::Block(block) => Some(block),
            _ => None,
        }
    }

    pub(super) fn heading(&mut self, level: u8, id: Option<String>, title: Vec<Inline>) {
        self.end_lists(0);
        self.pieces.push(Piece::Heading { level, id, title });
    }

    pub(super) fn gap(&mut self) {
        if std::mem::take(&mut self.is_aligning) {
            self.tag("</p>");
        }
        if std::mem::take(&mut self.is_quoting) {
            self.tag("</blockquote>");
        }
        if !matches!(self.pieces.last(), None | Some(Piece::ParagraphEnd)) {
            self.pieces.push(Piece::ParagraphEnd);
        }
    }

    /// Starts a paragraph that keeps its `tag`, up to the next gap.
    pub(super) fn aligned_paragraph(&mut self, tag: &str) {
        self.gap();
        self.tag(tag);
        self.is_aligning = true;
    }

    pub(super) fn quote(&mut self) {
        if !std::mem::replace(&mut self.is_quoting, true) {
            self.tag("<blockquote>");
        }
    }

    pub(super) fn tag(&mut self, tag: impl Into<String>) {
        self.pieces.push(Piece::Html(tag.into(), 0));
    }

    /// An `<a href>`, with its place in the comment.
    pub(super) fn link_tag(&mut self, tag: &str, at: usize) {
        self.pieces.push(Piece::Html(tag.to_owned(), at));
    }

    /// Starts an item whose marker is at `indent`, in a new list if need be. Tells whether that would be too deep.
    fn item(&mut self, indent: usize, number: Option<u32>) -> bool {
        while matches!(&self.lists[..], [.., outer, _] if outer.indent + 1 >= indent) {
            self.end_list();
        }
        let is_beside = |list: &OpenList| indent < list.indent + 2 && list.structures == self.structures;
        let is_too_deep = self.lists.len() >= MAX_LISTS && !self.lists.last().is_some_and(is_beside);
        let sibling = self.lists.last().filter(|list| is_beside(list) || is_too_deep);
        if sibling.is_none_or(|list| list.is_numbered != number.is_some()) {
            if sibling.is_some() {
                self.end_list();
            }
            self.tag(number.map_or("<ul>".to_owned(), |number| format!("<ol start={number}>")));
            self.lists.push(OpenList { indent, is_numbered: number.is_some(), structures: self.structures });
        }
        self.tag("<li>");
        is_too_deep
    }

    /// Ends the lists that a paragraph at `indent` is not inside.
    pub(super) fn end_lists(&mut self, indent: usize) {
        while self.lists.last().is_some_and(|list| list.indent >= indent && list.structures >= self.structures) {
            self.end_list();
        }
    }

    fn end_list(&mut self) {
        if let Some(list) = self.lists.pop() {
            self.tag(if list.is_numbered { "</ol>" } else { "</ul>" });
        }
    }
}

impl Parser<'_> {
    /// Starts an item of a list on this line.
    pub(super) fn item(&mut self, number: Option<u32>) {
        if self.body.item(self.indent, number) {
            let message = format!("lists are nested more than {MAX_LISTS} deep, so this item joins the deepest");
            self.warn(Diagnostic::warning("limit", message).hint("indent it less"));
        }
    }

    pub(super) fn flow(&mut self, body: Body) -> Flow {
        let (mut flow, pieces) = (Flow::default(), body.pieces);
        if pieces.iter().any(Piece::is_html) {
            match html::parse_fragment(&markup(&pieces)) {
                Ok(fragment) => {
                    let waiting = pieces.into_iter().map(Some).collect();
                    let hooks = Placeholders { parser: self, waiting, next_link: 0 };
                    Converter::new(hooks).children(fragment.root_element(), &mut flow);
                    return flow;
                }
                Err(fault) => self.warn(fault),
            }
        }
        flow.pieces(pieces);
        flow
    }

    /// Where an address in a link leads. A relative one is a guide, a header or one of Doxygen's pages.
    pub(super) fn address(&mut self, href: &str) -> Option<(Target, Option<Position>)> {
        match Address::parse(href) {
            Address::External(address) => Some((Target::External(address), Some(self.position()))),
            Address::Local { path, fragment } if path.is_empty() => Some((Target::Id(fragment?), None)),
            Address::Local { path, fragment } => {
                Some((Target::path(&self.environment.path, path, fragment), Some(self.position())))
            }
        }
    }
}

fn markup(pieces: &[Piece]) -> String {
    let mut markup = String::new();
    for (at, piece) in pieces.iter().enumerate() {
        match (piece, pieces.get(at + 1)) {
            (Piece::Html(tag, _), _) => markup.push_str(tag),
            (Piece::Inline(Inline::Text(text)), _) => markup.push_str(&quick_xml::escape::partial_escape(text)),
            // Between two items or rows, it would be an item itself.
            (Piece::ParagraphEnd, Some(Piece::Html(tag, _))) if super::inline::is_structure_tag(tag) => {}
            _ => markup += &placeholder(at..at + 1),
        }
    }
    markup
}

struct Placeholders<'p, 'a> {
    parser: &'p mut Parser<'a>,
    waiting: Vec<Option<Piece>>,
    /// Where among the `waiting` the next link's tag is looked for.
    next_link: usize,
}

impl Hooks for Placeholders<'_, '_> {
    fn element(converter: &mut Converter<Self>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
        flow.put_back(element, &mut converter.hooks.waiting)
    }

    fn link(&mut self, href: &str) -> Option<(Target, Option<Position>)> {
        // The parser is past the link by now, and a warning must name the link's own line.
        let (end, unescaped) = (self.parser.at, href.split('&').next().unwrap_or(href));
        while let Some(piece) = self.waiting.get(self.next_link) {
            self.next_link += 1;
            if let Some(Piece::Html(tag, at @ 1..)) = piece
                && tag.contains(unescaped)
            {
                self.parser.at = *at;
                break;
            }
        }
        let address = self.parser.address(href);
        self.parser.at = end;
        address
    }

    fn image(&mut self, src: &str) -> Option<Target> {
        self.parser.picture(src)
    }

    fn warn(&mut self, warning: Diagnostic) {
        self.parser.warn(warning);
    }
}
