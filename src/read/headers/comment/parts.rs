//! The parts that a comment is sorted into. One runs from its command to a blank line or the next such command.

use std::mem::{replace, take};

use super::names::word_length;
use super::parser::Parser;
use crate::model::{Admonition, Block, Definition, Described, Inline, List, ListItem, Style, Tone};
use crate::read::api::direction;
use crate::read::html::flatten;

pub(super) struct Part {
    pub(super) kind: PartKind,
    /// Of the line that its command is on.
    pub(super) indent: usize,
    /// Whether `\parblock` keeps it open across blank lines.
    pub(super) is_in_parblock: bool,
}

pub(super) enum PartKind {
    Brief,
    Parameter(Described),
    TemplateParameter(Described),
    ReturnValue(Described),
    Exception(Described),
    Returns,
    See,
    Since,
    Deprecated,
    Admonition(Tone, &'static str),
    Labelled(Vec<Inline>),
    /// One of `hidden_notes`.
    Hidden,
}

impl Parser<'_> {
    pub(super) fn start_part(&mut self, kind: PartKind) {
        self.end_part();
        // `@note: text`
        if !self.rest().starts_with("::") {
            self.skip(&[":"]);
        }
        self.body.end_lists(self.indent);
        self.details = take(&mut self.body);
        self.part = Some(Part { kind, indent: self.indent, is_in_parblock: false });
    }

    /// Reads the direction and the names after `\param`.
    pub(super) fn parameter(&mut self) -> Described {
        let mut described = Described::default();
        self.take_direction(&mut described);
        self.skip_to_argument();
        loop {
            let rest = self.rest();
            self.at += rest.len() - rest.trim_start_matches(['*', '&', '`']).len();
            let length = word_length(self.rest());
            let dots = if self.rest()[length..].starts_with("...") { "...".len() } else { 0 };
            if length + dots > 0 {
                described.names.push(self.take(length + dots).to_owned());
            }
            self.skip(&["`", "[]"]);
            if !self.skip(&[","]) || !names_another(self.nearby()) {
                break;
            }
            self.skip_spaces();
        }
        self.take_direction(&mut described);
        self.skip_separator();
        described
    }

    /// Reads the name after `\retval` or `\throws`.
    pub(super) fn outcome(&mut self) -> Described {
        self.skip_to_argument();
        let name = self.take_name();
        let name = name.trim_start_matches(['#', ':', '`']).trim_end_matches([':', ',', '`']);
        self.skip_separator();
        Described { names: vec![name.to_owned()], ..Described::default() }
    }

    fn take_direction(&mut self, described: &mut Described) {
        self.skip_spaces();
        if let Some((direction, length)) = direction(self.rest()) {
            self.at += length;
            direction.clone_into(&mut described.direction);
        }
    }

    pub(super) fn skip_separator(&mut self) {
        self.skip_spaces();
        self.skip(&["- ", "-- ", ": ", ":\n", "-\n"]);
    }

    /// Files the open part, and goes back to the details.
    pub(super) fn end_part(&mut self) {
        let Some(part) = self.part.take() else { return };
        let content = replace(&mut self.body, take(&mut self.details));
        let body = self.flow(content).into_blocks();
        self.body.gap();
        let docs = &mut self.note.docs;
        match part.kind {
            PartKind::Brief => {
                let mut blocks = body.into_iter().peekable();
                let first = blocks.next_if(|block| {
                    docs.brief.is_empty() && matches!(block, Block::Paragraph(_) | Block::Aligned(..))
                });
                docs.brief.extend(flatten(Vec::from_iter(first)));
                for block in blocks {
                    self.body.block(block);
                }
            }
            PartKind::Parameter(described) => docs.parameters.push(Described { body, ..described }),
            PartKind::TemplateParameter(described) => docs.template_parameters.push(Described { body, ..described }),
            PartKind::ReturnValue(described) => docs.return_values.push(Described { body, ..described }),
            PartKind::Exception(described) => docs.exceptions.push(Described { body, ..described }),
            PartKind::Returns => docs.returns.extend(body),
            PartKind::See => docs.see.extend(body),
            PartKind::Since => {
                if !docs.since.is_empty() {
                    docs.since.push(Inline::text(" "));
                }
                docs.since.extend(flatten(body));
            }
            PartKind::Deprecated => docs.deprecated.get_or_insert_default().extend(body),
            PartKind::Hidden => {}
            PartKind::Admonition(..) if body.is_empty() => {}
            PartKind::Admonition(tone, title) => {
                let title = if title.is_empty() { Vec::new() } else { vec![Inline::text(title)] };
                match self.body.last_block() {
                    Some(Block::Admonition(last)) if last.tone == tone && last.title == title => last.body.extend(body),
                    _ => self.body.block(Block::Admonition(Admonition { tone, title, body })),
                }
            }
            PartKind::Labelled(label) => self.add_labelled(label, body),
        }
    }

    fn add_labelled(&mut self, label: Vec<Inline>, body: Vec<Block>) {
        let definition = Definition { terms: vec![vec![Inline::Styled(Style::Strong, label)]], body };
        match self.body.last_block() {
            Some(Block::Definitions(list)) => match list.last_mut().filter(|last| last.terms == definition.terms) {
                Some(last) => last.body.extend(definition.body),
                None => list.push(definition),
            },
            _ => self.body.block(Block::Definitions(vec![definition])),
        }
    }

    pub(super) fn end_details(&mut self) {
        if !self.qualifiers.is_empty() {
            let words = vec![Inline::Text(take(&mut self.qualifiers).join(", "))];
            self.add_labelled(vec![Inline::text("Qualifiers")], vec![Block::Paragraph(words)]);
        }
        let details = take(&mut self.body);
        self.note.docs.details = self.flow(details).into_sections();
        let see = &mut self.note.docs.see;
        if see.len() > 1 {
            *see = vec![joined_see_also(take(see))];
        }
    }
}

/// Whether what follows a comma in `\param x, y` is another name, and not the description.
fn names_another(rest: &str) -> bool {
    let name = rest.trim_start_matches(' ');
    let after = &name[word_length(name)..];
    let is_set_off = after.starts_with([',', '\n']) || after.trim_start().starts_with(char::is_uppercase);
    after.len() < name.len() && (name.len() == rest.len() || is_set_off && !name.starts_with("the "))
}

/// The texts of several `\see` as one line if each is just a name, else as a list.
fn joined_see_also(blocks: Vec<Block>) -> Block {
    let is_name = |block: &Block| matches!(block, Block::Paragraph(run) if matches!(&run[..], [only] if matches!(only.children(), [] | [Inline::Code(..)])));
    if blocks.iter().all(is_name) {
        let names = blocks.into_iter().flat_map(|block| [Inline::text(", ")].into_iter().chain(flatten(vec![block])));
        return Block::Paragraph(names.skip(1).collect());
    }
    let items = blocks.into_iter().flat_map(|block| match block {
        Block::List(list) => list.items,
        other => vec![ListItem::new(vec![other])],
    });
    Block::List(List { items: items.collect(), ..List::default() })
}
