//! From the parser's events to blocks and inlines.

mod marked;
mod signs;

use std::mem::take;
use std::ops::Range;

use pulldown_cmark::{Alignment, BlockQuoteKind, CodeBlockKind, Event, LinkType, Tag, TagEnd};
use rustc_hash::FxHashMap;

use super::containers::Containers;
use super::events::{Events, events_of};
use super::fences::FenceInfo;
use super::formulas;
use super::images;
use super::links::{Links, SymbolLabel};
use super::raw::assemble;
use super::shorthands::needs_seam;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::is_word_character;
use crate::model::{
    Admonition, Align, Block, Cell, Footnote, Inline, Link, List, ListItem, Role, Style, Table, Tone, plain,
};
use crate::read::html::{Flow, Piece, Tags, is_blank, tidy};
use crate::read::{diagram, math, media};

/// Containers below this depth give only their text.
const MAX_DEPTH: usize = 48;

/// A file's content, and its footnotes in the order of their first mention.
pub(super) fn convert<'a>(links: &mut Links<'a>, containers: &'a Containers, has_math: bool) -> (Flow, Vec<Footnote>) {
    let text = &*links.body.text;
    let mut builder = Builder {
        events: events_of(text, has_math),
        tags: Tags::new(text),
        links,
        containers,
        tab_names: FxHashMap::default(),
        depth: 0,
        html_depth: 0,
        checked: None,
        footnotes: Vec::new(),
        mentions: FxHashMap::default(),
    };
    let content = builder.flow();
    let Builder { mut footnotes, mentions, .. } = builder;
    footnotes.sort_by_key(|note| mentions.get(&note.label).copied().unwrap_or(usize::MAX));
    (content, footnotes)
}

struct Builder<'a, 'b> {
    events: Events<'a>,
    links: &'b mut Links<'a>,
    tags: Tags<'a>,
    containers: &'a Containers,
    /// How many tabs have had each name.
    tab_names: FxHashMap<String, usize>,
    depth: usize,
    /// How deep HTML goes in what the open container holds so far.
    html_depth: usize,
    /// The box of the open list item.
    checked: Option<bool>,
    footnotes: Vec<Footnote>,
    /// Each footnote's place in the order of first mentions.
    mentions: FxHashMap<String, usize>,
}

impl<'a> Builder<'a, '_> {
    /// The content of the open container.
    fn flow(&mut self) -> Flow {
        self.flow_of(Self::pieces)
    }

    fn flow_of(&mut self, read: fn(&mut Self) -> Vec<Piece>) -> Flow {
        let siblings = take(&mut self.html_depth);
        let pieces = read(self);
        let flow = assemble(pieces, self.links, &mut self.html_depth);
        self.html_depth = self.html_depth.max(siblings);
        flow
    }

    /// The content of the open emphasis, link or heading.
    fn inlines(&mut self) -> Vec<Inline> {
        self.flow().into_inlines()
    }

    /// Takes the events up to the end of the open container.
    fn pieces(&mut self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while let Some((event, span)) = self.events.next() {
            if let Event::End(_) = event {
                break;
            }
            self.event(event, span, &mut pieces);
        }
        pieces
    }

    fn event(&mut self, event: Event<'a>, span: Range<usize>, pieces: &mut Vec<Piece>) {
        match event {
            Event::Start(tag) if self.depth >= MAX_DEPTH && tag != Tag::Paragraph => self.too_deep(span.start, pieces),
            Event::Start(tag) => {
                self.depth += 1;
                self.container(tag, span, pieces);
                self.depth -= 1;
            }
            leaf => self.leaf(leaf, span, pieces),
        }
    }

    fn leaf(&mut self, event: Event<'a>, span: Range<usize>, pieces: &mut Vec<Piece>) {
        let text = &*self.links.body.text;
        let inline = match event {
            Event::Text(words) if words.starts_with('#') => return self.hash_text(&words, span.start, pieces),
            Event::Text(words) if needs_seam(&words) => return self.signed_text(&words, span.start, pieces),
            Event::Text(text) | Event::Html(text) => return push_text(pieces, &text),
            Event::SoftBreak => return push_text(pieces, " "),
            Event::Rule => return pieces.push(Piece::Block(Block::Rule)),
            Event::TaskListMarker(checked) => {
                self.checked = Some(checked);
                return;
            }
            Event::InlineHtml(tag) if matches!(&*tag, "<br>" | "<br/>" | "<br />") => Inline::Break,
            Event::InlineHtml(tag) if self.tags.is_markup(&tag) => {
                return pieces.push(Piece::Html(self.tags.escape_non_tags(&tag, span.start), span.start));
            }
            Event::InlineHtml(prose) => return push_text(pieces, &prose),
            Event::InlineMath(_) if formulas::is_prose(text, &span) => return push_text(pieces, &text[span]),
            Event::InlineMath(tex) => self.formula(&formulas::tex(&tex), false, span.start),
            Event::DisplayMath(tex) => self.formula(&formulas::tex(&tex), true, span.start),
            Event::Code(code) => {
                Inline::Code(Role::Plain, vec![Inline::Text(joined_spans(without_language(&code), &text[span]))])
            }
            Event::HardBreak => Inline::Break,
            Event::FootnoteReference(label) => {
                let (label, place) = (label.to_lowercase(), self.mentions.len());
                self.mentions.entry(label.clone()).or_insert(place);
                Inline::Footnote(label)
            }
            Event::Start(_) | Event::End(_) => return,
        };
        pieces.push(Piece::Inline(inline));
    }

    fn container(&mut self, tag: Tag<'a>, span: Range<usize>, pieces: &mut Vec<Piece>) {
        let piece = match tag {
            Tag::Paragraph => return self.paragraph(span.start, pieces),
            Tag::Heading { level, .. } => match self.take_mark() {
                Some(container) => return self.marked(container, pieces),
                None => Piece::Heading { level: level as u8, id: None, title: self.inlines() },
            },
            Tag::BlockQuote(kind) => Piece::Block(quote(kind, self.flow().into_blocks())),
            Tag::CodeBlock(kind) => Piece::Block(self.code(&kind, span.start)),
            Tag::HtmlBlock => {
                let html = self.literal();
                Piece::Html(self.tags.escape_non_tags(&html, span.start), span.start)
            }
            Tag::List(start) => return self.list(start, pieces),
            Tag::Table(alignments) => Piece::Block(self.table(&alignments)),
            Tag::FootnoteDefinition(label) => {
                let body = self.flow().into_blocks();
                return self.footnotes.push(Footnote { label: label.to_lowercase(), body });
            }
            Tag::Emphasis => Piece::Inline(Inline::Styled(Style::Emphasis, self.inlines())),
            Tag::Strong => Piece::Inline(Inline::Styled(Style::Strong, self.inlines())),
            Tag::Strikethrough => Piece::Inline(Inline::Styled(Style::Strike, self.inlines())),
            Tag::Link { link_type, id, .. } | Tag::Image { link_type, id, .. } if is_symbol(link_type) => {
                Piece::Inline(Inline::Link(self.symbol(link_type, &id, span.start)))
            }
            // `Get<std::string>` has no address in it.
            Tag::Link { link_type: LinkType::Autolink, dest_url, .. }
                if dest_url.contains("::")
                    && !dest_url.contains('/')
                    && self.links.body.text[..span.start].ends_with(is_word_character) =>
            {
                self.pieces();
                return push_text(pieces, &self.links.body.text[span]);
            }
            Tag::Link { link_type, dest_url, .. } => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                return self.link(&format!("{scheme}{dest_url}"), span.start, pieces);
            }
            Tag::Image { dest_url, .. } => return pieces.extend(self.image(&dest_url, span)),
            // No option that gives another tag is on.
            _ => return pieces.append(&mut self.pieces()),
        };
        pieces.push(piece);
    }

    fn paragraph(&mut self, offset: usize, pieces: &mut Vec<Piece>) {
        let has_only_embeds = self.has_only_embeds();
        let mut content = self.pieces();
        if content.iter().any(Piece::is_html) {
            // Its tags may open or close what is around other blocks.
            pieces.push(Piece::Html("<p>".into(), offset));
            pieces.append(&mut content);
            return pieces.push(Piece::Html("</p>".into(), offset));
        }
        let mut run = Vec::new();
        for piece in content {
            match piece {
                Piece::Inline(Inline::Link(link)) if has_only_embeds => pieces.push(Piece::Block(Block::Embed(link))),
                Piece::Inline(inline) if !has_only_embeds => run.push(inline),
                _ => {}
            }
        }
        tidy(&mut run);
        if !is_blank(&run) {
            pieces.push(Piece::Block(Block::Paragraph(run)));
        }
    }

    /// Whether the open paragraph has only ``![`symbol`]``, once or on several lines. No event is taken.
    fn has_only_embeds(&mut self) -> bool {
        let (mut ahead, mut inside) = (0, false);
        while let Some((event, _)) = self.events.peek_nth(ahead) {
            match event {
                Event::Start(Tag::Image { link_type: LinkType::ShortcutUnknown, .. }) => inside = true,
                Event::End(TagEnd::Image) => inside = false,
                Event::End(TagEnd::Paragraph) => return true,
                Event::SoftBreak => {}
                _ if inside => {}
                _ => break,
            }
            ahead += 1;
        }
        false
    }

    fn symbol(&mut self, link_type: LinkType, label: &str, offset: usize) -> Box<Link> {
        let symbol = SymbolLabel::parse(label).expect("the parser was only told of such labels");
        let written = self.inlines();
        let has_own_text = link_type == LinkType::ReferenceUnknown;
        let content = if has_own_text { written } else { vec![Inline::code(Role::Plain, symbol.shown)] };
        Box::new(Link { target: symbol.target(), content, position: Some(self.links.position(offset)) })
    }

    fn link(&mut self, href: &str, offset: usize, pieces: &mut Vec<Piece>) {
        let (target, mut content) = (self.links.link(href, offset), self.inlines());
        media::pass_on_scheme(href, &mut content);
        let Some(target) = target else { return pieces.extend(content.into_iter().map(Piece::Inline)) };
        pieces.push(Piece::Inline(Inline::link(target, content, Some(self.links.position(offset)))));
    }

    fn image(&mut self, src: &str, span: Range<usize>) -> Vec<Piece> {
        let alt = plain(&self.inlines());
        images::image(self.links, &mut self.events, src, alt, span)
    }

    fn formula(&mut self, tex: &str, display: bool, offset: usize) -> Inline {
        match math::from_tex(tex.trim(), display) {
            Ok(formula) => Inline::Math(Box::new(formula)),
            Err(fault) => {
                let hint = r"write `\$` for a dollar sign, or set `math = false` in site.toml";
                self.links.warn(fault.hint(hint), offset);
                let dollars = if display { "$$" } else { "$" };
                Inline::Text(format!("{dollars}{tex}{dollars}"))
            }
        }
    }

    /// The text of the open code or HTML block.
    fn literal(&mut self) -> String {
        let mut literal = String::new();
        while let Some((Event::Text(text) | Event::Html(text), _)) = self.events.next() {
            literal.push_str(&text);
        }
        literal
    }

    fn code(&mut self, kind: &CodeBlockKind<'_>, offset: usize) -> Block {
        let mut code = self.literal();
        code.truncate(code.trim_end_matches('\n').len());
        let info = FenceInfo::parse(if let CodeBlockKind::Fenced(info) = kind { info } else { "" });
        match &*info.language {
            "math" => Block::Paragraph(vec![self.formula(&code, true, offset)]),
            diagram::LANGUAGE => diagram::drawn(&code, |fault, line| {
                let lines = self.links.body.text[offset..].split_inclusive('\n').take(1 + line);
                self.links.warn(fault, offset + lines.map(str::len).sum::<usize>());
            }),
            _ => info.block(code, self.links.manual, || self.links.names.is_in_book(&self.links.file.relative)),
        }
    }

    /// Some of its items may stand for admonitions, tabs or definitions, which cut it in two.
    fn list(&mut self, start: Option<u64>, pieces: &mut Vec<Piece>) {
        let (outer, mut items) = (self.checked.take(), Vec::new());
        let list = |items: Vec<_>| {
            let list = List { start: start.map(|start| start as u32), items, ..List::default() };
            (!list.items.is_empty()).then_some(Piece::Block(Block::List(list)))
        };
        while let Some((Event::Start(_), _)) = self.events.next() {
            if let Some(container) = self.take_item_mark() {
                pieces.extend(list(take(&mut items)));
                self.marked(container, pieces);
                continue;
            }
            let body = self.flow().into_blocks();
            items.push(ListItem { checked: self.checked.take(), body });
        }
        self.checked = outer;
        pieces.extend(list(items));
    }

    fn table(&mut self, alignments: &[Alignment]) -> Block {
        let mut table = Table::default();
        while let Some((Event::Start(row), _)) = self.events.next() {
            let mut cells = Vec::new();
            while let Some((Event::Start(_), _)) = self.events.next() {
                let align = match alignments.get(cells.len()) {
                    Some(Alignment::Center) => Align::Center,
                    Some(Alignment::Right) => Align::Right,
                    _ => Align::Left,
                };
                cells.push(Cell { align, ..Cell::new(self.flow().into_blocks()) });
            }
            match row {
                // The syntax requires a head, so tables without one have an empty one.
                Tag::TableHead if cells.iter().all(|cell| cell.body.is_empty()) => {}
                Tag::TableHead => table.head.push(cells),
                _ => table.rows.push(cells),
            }
        }
        Block::Table(Box::new(table))
    }

    /// Keeps the text of the open container, with no further recursion.
    fn too_deep(&mut self, offset: usize, pieces: &mut Vec<Piece>) {
        let message = format!("Markdown is nested more than {MAX_DEPTH} deep, and is shown as plain text from there");
        self.links.warn(Diagnostic::warning("too-deep", message).hint("flatten the lists or quotes"), offset);
        let mut open = 1;
        while open > 0
            && let Some((event, span)) = self.events.next()
        {
            match event {
                Event::Start(_) => open += 1,
                Event::End(_) => {
                    open -= 1;
                    push_text(pieces, " ");
                }
                leaf => self.leaf(leaf, span, pieces),
            }
        }
    }
}

fn push_text(pieces: &mut Vec<Piece>, text: &str) {
    match pieces.last_mut() {
        Some(Piece::Inline(Inline::Text(last))) => last.push_str(text),
        _ => pieces.push(Piece::Inline(Inline::text(text))),
    }
}

/// A code span without the language that MkDocs lets it start with: `#!python len(a)`.
fn without_language(code: &str) -> &str {
    let parts = code.strip_prefix("#!").and_then(|rest| rest.split_once(' '));
    let is_language =
        |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+');
    parts.filter(|(name, rest)| is_language(name) && !rest.is_empty()).map_or(code, |(_, rest)| rest)
}

/// The text of a code span. pandoc writes two in a row with nothing between them, which parses as one that has
/// two backticks in its middle.
fn joined_spans(code: &str, written: &str) -> String {
    let is_tight = |part: &str| !part.is_empty() && part.trim() == part && !part.contains('`');
    if code.contains("``") && !written.starts_with("``") && code.split("``").all(is_tight) {
        code.replace("``", "")
    } else {
        code.to_owned()
    }
}

/// Whether a link has no definition, and so came from [`SymbolLabel`].
fn is_symbol(link_type: LinkType) -> bool {
    matches!(link_type, LinkType::ShortcutUnknown | LinkType::CollapsedUnknown | LinkType::ReferenceUnknown)
}

fn quote(kind: Option<BlockQuoteKind>, body: Vec<Block>) -> Block {
    let tone = match kind {
        None => return Block::Quote(body),
        Some(BlockQuoteKind::Note) => Tone::Note,
        Some(BlockQuoteKind::Tip) => Tone::Tip,
        Some(BlockQuoteKind::Important) => Tone::Important,
        Some(BlockQuoteKind::Warning) => Tone::Warning,
        Some(BlockQuoteKind::Caution) => Tone::Caution,
    };
    Block::Admonition(Admonition { tone, title: Vec::new(), body })
}
