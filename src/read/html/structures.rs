//! Elements whose children have parts to play: lists, tables, and blocks with a caption.
//!
//! A child that has no part there is kept beside the others, as a browser keeps it.

use scraper::ElementRef;

use super::{Converter, Flow, Hooks, anchors, classes, is};
use crate::base::diagnostic::Diagnostic;
use crate::model::{Align, Block, Cell, Definition, Inline, List, ListItem, Numbering, Style, Table};

/// The greatest span that HTML allows for columns.
const MAX_SPAN: u16 = 1000;

impl<H: Hooks> Converter<H> {
    pub(super) fn list(&mut self, list: ElementRef<'_>, flow: &mut Flow) {
        let mut items: Vec<Flow> = Vec::new();
        for node in list.children() {
            match (ElementRef::wrap(node), items.last_mut()) {
                (Some(item), _) if is(item, "li") => items.push(self.part(item)),
                (Some(stray), last) => self.element(stray, last.unwrap_or(flow)),
                (None, last) => last.unwrap_or(flow).text(node.value().as_text().map_or("", |text| text)),
            }
        }
        let number = |element: ElementRef<'_>, name| element.attr(name).and_then(|it| it.trim().parse::<u32>().ok());
        let start = number(list, "start");
        let numbering = numbering(list.attr("type").unwrap_or_default());
        let items = items.into_iter().map(|item| ListItem::new(item.into_blocks()));
        let is_numbered = is(list, "ol");
        if is_numbered && list.attr("reversed").is_some() {
            return flow.blocks(counting_down(List { start, numbering, items: items.collect() }));
        }
        let mut lists = Vec::<List>::new();
        for (element, item) in list.child_elements().filter(|&child| is(child, "li")).zip(items) {
            // An item with a number of its own starts another list.
            match (number(element, "value").filter(|_| is_numbered), lists.last_mut()) {
                (None, Some(open)) => open.items.push(item),
                (value, _) => {
                    let start = is_numbered.then_some(value.or(start).unwrap_or(1));
                    lists.push(List { start, numbering, items: vec![item] });
                }
            }
        }
        flow.blocks(lists.into_iter().map(Block::List));
    }

    pub(super) fn definitions(&mut self, list: ElementRef<'_>, flow: &mut Flow) {
        let mut entries: Vec<(Vec<Vec<Inline>>, Flow)> = Vec::new();
        let mut takes_terms = false;
        // HTML allows a `<div>` around each entry.
        let nodes = list.children().flat_map(|node| match ElementRef::wrap(node) {
            Some(group) if is(group, "div") => group.children().collect(),
            _ => vec![node],
        });
        for node in nodes {
            let body = entries.last_mut().map_or(&mut *flow, |(_, body)| body);
            let Some(element) = ElementRef::wrap(node) else {
                body.text(node.value().as_text().map_or("", |text| text));
                continue;
            };
            if is(element, "dt") {
                let term = self.part(element).into_inlines();
                match entries.last_mut().filter(|_| takes_terms) {
                    Some((terms, _)) => terms.push(term),
                    None => entries.push((vec![term], Flow::default())),
                }
            } else {
                self.element(element, body);
            }
            takes_terms = is(element, "dt");
        }
        if !entries.is_empty() {
            let entries = entries.into_iter().map(|(terms, body)| Definition { terms, body: body.into_blocks() });
            flow.block(Block::Definitions(entries.collect()));
        }
    }

    pub(super) fn table(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        let mut table = Table::default();
        for child in element.child_elements() {
            match child.value().name() {
                "caption" => table.caption.extend(self.part(child).into_inlines()),
                "thead" | "tbody" | "tfoot" => {
                    for row in child.child_elements() {
                        self.row(row, is(child, "thead"), &mut table);
                    }
                }
                _ => self.element(child, flow),
            }
        }
        if table != Table::default() {
            flow.block(Block::Table(Box::new(table)));
        }
    }

    fn row(&mut self, row: ElementRef<'_>, in_head: bool, table: &mut Table) {
        let cells: Vec<_> = row.child_elements().filter(|&cell| is(cell, "td") || is(cell, "th")).collect();
        let is_head = table.rows.is_empty() && (in_head || cells.iter().all(|&cell| is(cell, "th")));
        let mut row_anchors = anchors(row);
        let mut converted = Vec::new();
        for &cell in &cells {
            let mut flow = Flow::default();
            flow.inlines(row_anchors.by_ref().chain(anchors(cell)));
            if is(cell, "th") && !is_head {
                self.wrap(cell, &mut flow, |content| Inline::Styled(Style::Strong, content));
            } else {
                self.children(cell, &mut flow);
            }
            let written = |name| cell.attr(name).and_then(|span| span.trim().parse().ok()).unwrap_or(1u64);
            let span = |name| u16::try_from(written(name)).unwrap_or(u16::MAX);
            if span("colspan") > MAX_SPAN {
                let message = format!("a cell spans {} columns, and is cut to {MAX_SPAN}", written("colspan"));
                self.hooks.warn(Diagnostic::warning("limit", message).hint("correct its `colspan`"));
            }
            converted.push(Cell {
                body: flow.into_blocks(),
                column_span: span("colspan").clamp(1, MAX_SPAN),
                row_span: span("rowspan").max(1),
                align: alignment(cell),
            });
        }
        if !converted.is_empty() {
            if is_head { &mut table.head } else { &mut table.rows }.push(converted);
        }
    }

    /// The text of the first child that is a caption, and the rest of the content.
    pub(in crate::read) fn captioned(
        &mut self,
        element: ElementRef<'_>,
        is_caption: impl Fn(ElementRef<'_>) -> bool,
    ) -> (Vec<Inline>, Vec<Block>) {
        let caption = element.child_elements().find(|&child| is_caption(child));
        let (mut title, mut body) = (Vec::new(), Flow::default());
        for node in element.children() {
            match ElementRef::wrap(node) {
                Some(child) if Some(child) == caption => title = self.part(child).into_inlines(),
                Some(child) => self.element(child, &mut body),
                None => body.text(node.value().as_text().map_or("", |text| text)),
            }
        }
        (title, body.into_blocks())
    }

    /// The content of an item, term or caption, after its own anchors.
    fn part(&mut self, element: ElementRef<'_>) -> Flow {
        let mut flow = Flow::default();
        flow.inlines(anchors(element));
        self.children(element, &mut flow);
        flow
    }
}

/// How a list with this `type` counts.
pub(in crate::read) fn numbering(kind: &str) -> Numbering {
    match kind {
        "a" => Numbering::LowerAlpha,
        "A" => Numbering::UpperAlpha,
        "i" => Numbering::LowerRoman,
        "I" => Numbering::UpperRoman,
        _ => Numbering::Decimal,
    }
}

/// From `align`, a style, or a class such as Asciidoctor's `halign-center` and Doxygen's `markdownTableBodyRight`.
fn alignment(cell: ElementRef<'_>) -> Align {
    let styled = cell.attr("style").and_then(|style| style.split_once("text-align")?.1.split(';').next());
    let mut hints = cell.attr("align").into_iter().chain(styled).chain(classes(cell));
    let says = |hint: &str, endings: &[&str]| endings.iter().any(|ending| hint.trim().ends_with(ending));
    let named = |hint| match hint {
        _ if says(hint, &["center", "Center"]) => Some(Align::Center),
        _ if says(hint, &["right", "BodyRight", "HeadRight"]) => Some(Align::Right),
        _ => None,
    };
    hints.find_map(named).unwrap_or_default()
}

/// A list for each item, since lists count up. Without a `start`, the last has the number 1.
pub(in crate::read) fn counting_down(List { start, numbering, items }: List) -> impl Iterator<Item = Block> {
    let first = start.unwrap_or(items.len() as u32);
    let single = move |(item, at)| Block::List(List { start: first.checked_sub(at), numbering, items: vec![item] });
    items.into_iter().zip(0..).map(single)
}
