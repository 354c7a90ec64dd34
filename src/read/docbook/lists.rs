//! Lists of all sorts, and the records that are shown as lists.

use super::numbers::stated_number;
use super::page::Converter;
use super::sections::anchor;
use super::{definitions, runs};
use crate::base::diagnostic::Diagnostic;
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
        let mut items: Vec<(Element<'a>, Vec<Block>)> = Vec::new();
        for node in element.children().skip_while(|node| !is_item(node)) {
            match (node.element().filter(|_| is_item(&node)), items.last_mut()) {
                (Some(item), _) => items.push((item, self.item(item))),
                (None, Some((_, last))) => self.flow([node].into_iter(), last),
                (None, None) => {}
            }
        }
        if element.name() == "orderedlist" {
            self.check_number(element, "startingnumber");
            for (item, _) in &items {
                self.check_number(*item, "override");
            }
        }
        if items.iter().any(|(item, _)| self.numbers_of_callout(*item).len() > 1) {
            let marks = |item| vec![vec![Inline::Text(self.marks_of_callout(item))]];
            let entries = items.into_iter().map(|(item, body)| Definition { terms: marks(item), body });
            out.push(Block::Definitions(entries.collect()));
        } else if matches!(element.name(), "orderedlist" | "procedure" | "substeps" | "calloutlist") {
            out.extend(self.numbered_lists(items).into_iter().map(Block::List));
        } else if !items.is_empty() {
            let items = items.into_iter().map(|(_, body)| ListItem::new(body)).collect();
            out.push(Block::List(List { items, ..List::default() }));
        }
    }

    /// A list for each run of items whose numbers follow each other.
    fn numbered_lists(&self, items: Vec<(Element<'a>, Vec<Block>)>) -> Vec<List> {
        let (mut lists, mut next) = (Vec::<List>::new(), 1);
        for (item, body) in items {
            let (value, numbering) = match self.shared.numbers().of(item) {
                Some(number) => (number.value, number.style),
                None => (self.numbers_of_callout(item).first().copied().unwrap_or(next), Numbering::Decimal),
            };
            match lists.last_mut().filter(|_| value == next) {
                Some(list) => list.items.push(ListItem::new(body)),
                None => lists.push(List { start: Some(value), numbering, items: vec![ListItem::new(body)] }),
            }
            next = value.saturating_add(1);
        }
        lists
    }

    fn check_number(&mut self, element: Element<'a>, attribute: &str) {
        if let Some(written) = element.attribute(attribute).filter(|_| stated_number(element, attribute).is_none()) {
            let message = format!("`{attribute}=\"{written}\"` is no number that a list can count from");
            let hint = "write a whole number from 0 up, and choose letters with `numeration`";
            self.warn(element, Diagnostic::warning("bad-number", message).hint(hint));
        }
    }

    /// What stands before a question or an answer that has no `label`: its number, or "Q:" and "A:".
    fn question_label(&self, entry: Element<'a>, part: Element<'a>) -> Option<String> {
        if entry.name() != "qandaentry" || part.child("label").is_some() {
            return None;
        }
        let numbers = self.shared.numbers();
        match (part.name(), numbers.is_lettered(entry)) {
            ("question", true) => Some("Q: ".to_owned()),
            ("answer", true) => Some("A: ".to_owned()),
            ("question", false) => numbers.of(entry).map(|number| format!("{}. ", number.text)),
            _ => None,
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
            term.splice(..0, self.question_label(entry, element).map(Inline::Text));
            let ids = entry.attribute("id").filter(|_| terms.is_empty()).into_iter().chain(element.attribute("id"));
            term.splice(..0, ids.map(|id| Inline::Anchor(id.to_owned())));
            terms.push(term);
        }
        let mut body = Vec::new();
        for node in entry.children_except(&TERMS) {
            let Some(item) = node.element().filter(|child| matches!(child.name(), "listitem" | "answer")) else {
                self.flow([node].into_iter(), &mut body);
                continue;
            };
            let mut blocks = self.item(item);
            match (self.question_label(entry, item), blocks.first_mut()) {
                (Some(label), Some(Block::Paragraph(run))) => run.insert(0, Inline::Text(label)),
                (Some(label), _) => blocks.insert(0, Block::Paragraph(vec![Inline::text(label.trim_end())])),
                (None, _) => {}
            }
            body.append(&mut blocks);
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
        self.joined_nodes(element.children(), separator)
    }

    pub(super) fn joined_nodes(&mut self, nodes: impl Iterator<Item = Node<'a>>, separator: &str) -> Vec<Inline> {
        let mut line = Vec::new();
        for node in nodes {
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
