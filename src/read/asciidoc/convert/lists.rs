//! Bulleted, numbered and description lists.

use asciidoc_parser::HasSpan;
use asciidoc_parser::blocks::{Block as Parsed, IsBlock, ListBlock, ListItem as ParsedItem, ListItemMarker, ListType};

use super::Converter;
use crate::model::{Block, Definition, Inline, List, ListItem, Numbering};
use crate::read::html::counting_down;

/// One item, which has a term in a description list.
struct Entry {
    term: Option<Vec<Inline>>,
    item: ListItem,
}

impl Converter<'_> {
    /// The parser may put items of both kinds in one list, so this may give several.
    pub(super) fn list<'b>(&mut self, list: &'b ListBlock<'b>) -> Vec<Block> {
        let is_numbered = matches!(list.type_(), ListType::Ordered | ListType::Callout);
        let given_start = list.start().and_then(|it| it.try_into().ok());
        let given_start = given_start.or_else(|| list.attrlist()?.named_attribute("start")?.value().parse().ok());
        let start = is_numbered.then_some(given_start.unwrap_or(1));
        let numbering = list.declared_style().and_then(numbering).or_else(|| numbering(list.marker_style()?));
        let mut blocks = Vec::new();
        for block in list.child_blocks() {
            let Parsed::ListItem(item) = block else { continue };
            let Entry { term, item } = self.entry(block, item);
            match (term, blocks.last_mut()) {
                (Some(term), Some(Block::Definitions(definitions))) => add_definition(definitions, term, item.body),
                (Some(term), _) => {
                    blocks.push(Block::Definitions(vec![Definition { terms: vec![term], body: item.body }]));
                }
                (None, Some(Block::List(list))) => list.items.push(item),
                (None, _) => {
                    blocks.push(Block::List(List {
                        start,
                        numbering: numbering.unwrap_or_default(),
                        items: vec![item],
                    }));
                }
            }
        }
        if is_numbered
            && list.has_option("reversed")
            && let [Block::List(only)] = &mut blocks[..]
        {
            return counting_down(List { start: given_start, ..std::mem::take(only) }).collect();
        }
        blocks
    }

    fn entry<'b>(&mut self, block: &'b Parsed<'b>, item: &'b ParsedItem<'b>) -> Entry {
        self.move_to(block.span());
        let mut term = match item.list_item_marker() {
            ListItemMarker::DefinedTerm { term, .. } => Some(self.run(term.inlines())),
            _ => None,
        };
        let label = term.as_deref().unwrap_or_default();
        for inline in label {
            let Inline::Anchor(id) = inline else { break };
            self.content.labels.push((id.clone(), label.to_vec()));
        }
        let anchors: Vec<_> = self.ids(block, label).into_iter().map(Inline::Anchor).collect();
        let mut body = self.blocks(item.child_blocks());
        match (&mut term, body.first_mut()) {
            (Some(run), _) | (None, Some(Block::Paragraph(run))) => _ = run.splice(..0, anchors),
            _ if anchors.is_empty() => {}
            _ => body.insert(0, Block::Paragraph(anchors)),
        }
        Entry { term, item: ListItem { checked: item.checkbox(), body } }
    }
}

fn add_definition(definitions: &mut Vec<Definition>, term: Vec<Inline>, body: Vec<Block>) {
    match definitions.last_mut() {
        // Terms with no text between them share the text after the last.
        Some(last) if last.body.is_empty() => {
            last.terms.push(term);
            last.body = body;
        }
        _ => definitions.push(Definition { terms: vec![term], body }),
    }
}

fn numbering(style: &str) -> Option<Numbering> {
    Some(match style {
        "arabic" | "decimal" => Numbering::Decimal,
        "loweralpha" => Numbering::LowerAlpha,
        "upperalpha" => Numbering::UpperAlpha,
        "lowerroman" => Numbering::LowerRoman,
        "upperroman" => Numbering::UpperRoman,
        _ => return None,
    })
}
