//! Lists of all sorts, and the records that are shown as lists.

use super::page::Converter;
use super::sections::anchor;
use super::{definitions, runs};
use crate::model::{Block, Cell, Definition, Inline, List, ListItem, Numbering, SectionRole, Table};
use crate::read::xml::{Element, Node};

impl<'a> Converter<'a> {
    pub(super) fn list(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        match element.name() {
            "varlistentry" | "glossentry" | "qandaentry" => self.definition(element, out),
            "variablelist" | "glosslist" => {
                self.heading_line(element, out);
                // On their own, so that its entries don't join a list before it.
                let mut blocks = Vec::new();
                self.flow(element.children(), &mut blocks);
                out.append(&mut blocks);
            }
            "segmentedlist" => self.segmented_list(element, out),
            "biblioentry" => out.push(Block::Paragraph(self.joined(element, ". "))),
            "revhistory" | "authorgroup" => {
                let lines = element.elements().map(|record| vec![Block::Paragraph(self.joined(record, " "))]);
                let items = lines.map(ListItem::new).collect();
                out.push(Block::List(List { items, ..List::default() }));
            }
            _ => self.item_list(element, out),
        }
    }

    fn item_list(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let is_item = |node: &Node<'_>| matches!(node.name(), "listitem" | "step" | "callout" | "member");
        self.heading_line(element, out);
        self.flow(element.children().take_while(|node| !is_item(node)), out);
        let mut items: Vec<ListItem> = Vec::new();
        for node in element.children().skip_while(|node| !is_item(node)) {
            match (node.element().filter(|_| is_item(&node)), items.last_mut()) {
                (Some(item), _) => items.push(ListItem::new(self.item(item))),
                (None, Some(last)) => self.flow([node].into_iter(), &mut last.body),
                (None, None) => {}
            }
        }
        let is_numbered = matches!(element.name(), "orderedlist" | "procedure" | "substeps" | "calloutlist");
        let first = element.attribute("startingnumber").and_then(|number| number.parse().ok()).unwrap_or(1);
        let numbering = match element.attribute("numeration") {
            Some("loweralpha") => Numbering::LowerAlpha,
            Some("upperalpha") => Numbering::UpperAlpha,
            Some("lowerroman") => Numbering::LowerRoman,
            Some("upperroman") => Numbering::UpperRoman,
            _ if element.name() == "substeps" => Numbering::LowerAlpha,
            _ => Numbering::Decimal,
        };
        if !items.is_empty() {
            out.push(Block::List(List { start: is_numbered.then_some(first), numbering, items }));
        }
    }

    fn item(&mut self, item: Element<'a>) -> Vec<Block> {
        let mut body = Vec::new();
        self.heading_line(item, &mut body);
        body.append(&mut self.blocks(item));
        if let Some(id) = item.attribute("id") {
            anchor(id, 0, &mut body);
        }
        body
    }

    /// Adds an entry to the list of definitions that `out` ends with, or starts one.
    fn definition(&mut self, entry: Element<'a>, out: &mut Vec<Block>) {
        const TERMS: [&str; 3] = ["term", "glossterm", "question"];
        let mut terms = Vec::new();
        for element in entry.elements().filter(|child| TERMS.contains(&child.name())) {
            let mut term = self.run(element);
            if self.role == SectionRole::Errors {
                definitions::mark_errors(&mut term, self.shared.conventions);
            }
            let ids = entry.attribute("id").filter(|_| terms.is_empty()).into_iter().chain(element.attribute("id"));
            term.splice(..0, ids.map(|id| Inline::Anchor(id.to_owned())));
            terms.push(term);
        }
        let mut body = Vec::new();
        for node in entry.children_except(&TERMS) {
            match node.element().filter(|child| child.name() == "listitem") {
                Some(item) => body.append(&mut self.item(item)),
                None => self.flow([node].into_iter(), &mut body),
            }
        }
        match out.last_mut() {
            Some(Block::Definitions(list)) => list.push(Definition { terms, body }),
            _ => out.push(Block::Definitions(vec![Definition { terms, body }])),
        }
    }

    fn segmented_list(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let caption = self.title(element);
        let mut cells = |row: Element<'a>, name| row.named(name).map(|cell| Cell::new(self.blocks(cell))).collect();
        let head: Vec<Cell> = cells(element, "segtitle");
        let rows = element.named("seglistitem").map(|row| cells(row, "seg")).collect();
        let head = if head.is_empty() { Vec::new() } else { vec![head] };
        out.push(Block::Table(Box::new(Table { caption, head, rows })));
    }

    /// The children of a record, such as the parts of a name, with `separator` between them.
    pub(super) fn joined(&mut self, element: Element<'a>, separator: &str) -> Vec<Inline> {
        let mut line = Vec::new();
        for node in element.children() {
            let mut part = Vec::new();
            match node {
                Node::Element(child) if child.name() == "title" => self.inlines(child, &mut part),
                _ => self.node(node, &mut part),
            }
            runs::trim(&mut part);
            if !part.is_empty() && !line.is_empty() {
                runs::push_raw(&mut line, separator);
            }
            line.extend(part);
        }
        line
    }
}
