//! The blocks that the marks of [`Containers`](super::Containers) stand for.

use pulldown_cmark::{Event, Tag};

use super::Builder;
use crate::base::url::heading_anchor;
use crate::model::{Admonition, Block, Definition, Inline, Style, Tab, plain};
use crate::read::html::{Piece, is_blank};
use crate::read::markdown::containers::{Container, Kind};

impl<'a> Builder<'a, '_> {
    /// The container whose mark is the next event.
    pub(super) fn take_mark(&mut self) -> Option<&'a Container> {
        let container = self.mark_at(0)?;
        self.events.next();
        Some(container)
    }

    /// The container that the open list item stands for. Takes the events up to its title.
    pub(super) fn take_item_mark(&mut self) -> Option<&'a Container> {
        let is_item = |it: &&Container| !it.is_fenced && it.kind != Kind::Term;
        let container = self.next_marked_heading().filter(is_item)?;
        self.events.nth(1);
        Some(container)
    }

    fn next_marked_heading(&mut self) -> Option<&'a Container> {
        if self.containers.is_empty() {
            return None;
        }
        let (Event::Start(Tag::Heading { .. }), _) = self.events.peek()? else { return None };
        self.mark_at(1)
    }

    fn mark_at(&mut self, ahead: usize) -> Option<&'a Container> {
        let (Event::InlineHtml(comment), _) = self.events.peek_nth(ahead)? else { return None };
        self.containers.marked(comment)
    }

    /// Reads the container whose mark was just taken.
    pub(super) fn marked(&mut self, container: &Container, pieces: &mut Vec<Piece>) {
        let mut title = self.inlines();
        let or = |title: Vec<_>, label: &str| {
            if title.is_empty() && !label.is_empty() { vec![Inline::text(label)] } else { title }
        };
        pieces.extend(container.id.iter().map(|id| Piece::Inline(Inline::Anchor(id.clone()))));
        let block = match container.kind {
            // Its opener was hidden, or has ended with the list item that it is in.
            Kind::End => return,
            Kind::Term => return add_term(title, pieces),
            Kind::Definition => return add_meaning(self.body(container), pieces),
            Kind::Abbreviation(ref short) => {
                add_term(vec![Inline::text(short)], pieces);
                return add_meaning([vec![Block::Paragraph(title)], self.body(container)].concat(), pieces);
            }
            Kind::Note { tone, ref label, form } => {
                let note = Admonition { tone, title: or(title, label), body: self.body(container) };
                match form {
                    Some(form) => Block::Callout { note, form },
                    None => Block::Admonition(note),
                }
            }
            Kind::Dated { tone, words } => {
                title.insert(0, Inline::text(words));
                Block::Admonition(Admonition { tone, title, body: self.body(container) })
            }
            Kind::Details => Block::Details { summary: or(title, "Details"), body: self.body(container) },
            Kind::Tab { starts_set, is_selected } => {
                let tab = Tab { title: self.tab_title(title), is_selected, body: self.body(container) };
                return add_tab(tab, starts_set, pieces);
            }
            Kind::CodeGroup => return self.code_group(container, pieces),
            Kind::Plain => {
                if !title.is_empty() {
                    title = vec![Inline::Styled(Style::Strong, title)];
                    pieces.push(Piece::Block(Block::Paragraph(title)));
                }
                // Its headings are the page's, but its tabs don't join those around it.
                pieces.push(Piece::ParagraphEnd);
                pieces.append(&mut self.fenced_pieces());
                return pieces.push(Piece::ParagraphEnd);
            }
        };
        pieces.push(Piece::Block(block));
    }

    fn body(&mut self, container: &Container) -> Vec<Block> {
        self.flow_of(if container.is_fenced { Self::fenced_pieces } else { Self::pieces }).into_blocks()
    }

    /// Takes the events up to the closing fence, or to the end of what holds the opening one.
    fn fenced_pieces(&mut self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        loop {
            if self.next_marked_heading().is_some_and(|next| next.kind == Kind::End) {
                self.events.nth(1);
                self.pieces();
                return pieces;
            }
            let Some((event, span)) = self.events.next_if(|(event, _)| !matches!(event, Event::End(_))) else {
                return pieces;
            };
            self.event(event, span, &mut pieces);
        }
    }

    fn code_group(&mut self, container: &Container, pieces: &mut Vec<Piece>) {
        for (number, block) in self.body(container).into_iter().enumerate() {
            let (title, body) = match block {
                Block::Figure { caption, body } => (caption, body),
                Block::Code(code) => (code.language.iter().map(Inline::text).collect(), vec![Block::Code(code)]),
                other => {
                    pieces.push(Piece::Block(other));
                    continue;
                }
            };
            add_tab(Tab { title: self.tab_title(title), is_selected: false, body }, number == 0, pieces);
        }
    }

    /// `title`, after an id of its own. The colon keeps that apart from the ids of headings.
    fn tab_title(&mut self, mut title: Vec<Inline>) -> Vec<Inline> {
        if is_blank(&title) {
            title.push(Inline::text("Tab"));
        }
        let name = heading_anchor(&plain(&title));
        let count = self.tab_names.entry(name.clone()).or_default();
        *count += 1;
        title
            .insert(0, Inline::Anchor(if *count == 1 { format!("tab:{name}") } else { format!("tab:{name}:{count}") }));
        title
    }
}

fn add_tab(tab: Tab, starts_set: bool, pieces: &mut Vec<Piece>) {
    match pieces.last_mut() {
        Some(Piece::Block(Block::Tabs(tabs))) if !starts_set => tabs.push(tab),
        _ => pieces.push(Piece::Block(Block::Tabs(vec![tab]))),
    }
}

/// The definition list at the end of `pieces`, which is started if there is none.
fn open_definitions(pieces: &mut Vec<Piece>) -> &mut Vec<Definition> {
    if !matches!(pieces.last(), Some(Piece::Block(Block::Definitions(_)))) {
        pieces.push(Piece::Block(Block::Definitions(vec![Definition::default()])));
    }
    let Some(Piece::Block(Block::Definitions(list))) = pieces.last_mut() else { unreachable!("it was just added") };
    list
}

fn add_term(term: Vec<Inline>, pieces: &mut Vec<Piece>) {
    let list = open_definitions(pieces);
    match list.last_mut().filter(|last| last.body.is_empty()) {
        Some(last) => last.terms.push(term),
        None => list.push(Definition { terms: vec![term], body: Vec::new() }),
    }
}

fn add_meaning(body: Vec<Block>, pieces: &mut Vec<Piece>) {
    if let Some(last) = open_definitions(pieces).last_mut() {
        last.body.extend(body);
    }
}
