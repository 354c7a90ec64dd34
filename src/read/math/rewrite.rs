//! Any MathML to MathML Core, which is all that Chromium draws.
//!
//! Recursion follows the XML tree, whose depth the parser has bounded.

use itertools::Itertools;

use super::item::Item;
use super::{alphabets, attributes};
use crate::read::xml::{Element, Node};

const INVISIBLE_TIMES: &str = "\u{2062}";
const FUNCTION_APPLICATION: &str = "\u{2061}";

/// Elements with a fixed number of arguments. Chromium draws an error where the number is wrong.
const WITH_TWO_ARGUMENTS: [&str; 6] = ["mfrac", "mroot", "msub", "msup", "munder", "mover"];
const WITH_THREE_ARGUMENTS: [&str; 2] = ["msubsup", "munderover"];

const ROWS: [&str; 7] = ["mrow", "msqrt", "mstyle", "mpadded", "mphantom", "merror", "mmultiscripts"];

/// Content MathML's constants.
const CONSTANTS: [(&str, &str); 7] = [
    ("infinity", "∞"),
    ("pi", "π"),
    ("exponentiale", "e"),
    ("imaginaryi", "i"),
    ("emptyset", "∅"),
    ("notanumber", "NaN"),
    ("eulergamma", "γ"),
];

/// Content MathML's operators that stand between their arguments.
const INFIXES: [(&str, &str); 13] = [
    ("plus", "+"),
    ("minus", "−"),
    ("times", "×"),
    ("eq", "="),
    ("neq", "≠"),
    ("lt", "<"),
    ("gt", ">"),
    ("leq", "≤"),
    ("geq", "≥"),
    ("approx", "≈"),
    ("in", "∈"),
    ("and", "∧"),
    ("or", "∨"),
];

/// The content of a `<math>` element.
pub(super) fn formula(math: Element<'_>) -> Vec<Item> {
    spaced(children(math, math.attribute("mathvariant")))
}

fn lookup(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(key, _)| *key == name).map(|&(_, value)| value)
}

/// One item for each child. `variant` is the inherited `mathvariant`.
fn children(parent: Element<'_>, variant: Option<&str>) -> Vec<Item> {
    parent.content().filter_map(|node| child(node, variant)).collect()
}

fn child(node: Node<'_>, variant: Option<&str>) -> Option<Item> {
    match node {
        Node::Text(text) => Some(bare_text(text)),
        Node::Element(element) => item(element, variant),
    }
}

fn item(element: Element<'_>, inherited: Option<&str>) -> Option<Item> {
    let (name, variant) = (element.name(), element.attribute("mathvariant").or(inherited));
    let among = |names: &[&'static str]| names.iter().copied().find(|&known| known == name);
    let item = match name {
        "mi" | "ci" | "csymbol" => token("mi", element, variant),
        "mn" | "cn" => token("mn", element, variant),
        "mo" => token("mo", element, variant),
        "mtext" | "ms" => token("mtext", element, variant),
        "mspace" => Item::token("mspace", ""),
        "mprescripts" => Item::token("mprescripts", ""),
        "mglyph" => Item::token("mtext", element.attribute("alt").unwrap_or_default()),
        "mfenced" => fenced(element, variant),
        "mtable" => table(element, variant),
        "menclose" => enclosed(element, variant),
        "apply" => application(element, variant),
        "semantics" | "maction" => return item(element.elements().next()?, variant),
        "annotation" | "annotation-xml" | "maligngroup" | "malignmark" | "script" | "style" => return None,
        "mgroupalign" if element.children().next().is_none() => return None,
        _ if let Some(name) = among(&WITH_TWO_ARGUMENTS) => with_arguments(name, 2, children(element, variant)),
        _ if let Some(name) = among(&WITH_THREE_ARGUMENTS) => with_arguments(name, 3, children(element, variant)),
        _ if let Some(constant) = lookup(&CONSTANTS, name) => Item::token("mi", constant),
        _ => Item::group(among(&ROWS).unwrap_or("mrow"), spaced(children(element, variant))),
    };
    Some(attributes::copy(element, item))
}

fn with_arguments(name: &'static str, count: usize, mut arguments: Vec<Item>) -> Item {
    match arguments.len() {
        0 | 1 => return Item::group("mrow", arguments),
        found if found < count => return Item::group(if name == "msubsup" { "msub" } else { "munder" }, arguments),
        _ => {}
    }
    let last = Item::row(arguments.split_off(count - 1));
    arguments.push(last);
    Item::group(name, arguments)
}

fn token(name: &'static str, element: Element<'_>, variant: Option<&str>) -> Item {
    if element.elements().any(|child| child.name().starts_with('m')) {
        return Item::group("mrow", children(element, variant));
    }
    let parts = element.nodes().map(|node| match node {
        Node::Text(text) => text,
        Node::Element(inner) => lookup(&CONSTANTS, inner.name()).unwrap_or_default(),
    });
    let raw: String = parts.collect();
    let mut text = raw.split_ascii_whitespace().join(" ");
    match name {
        _ if element.name() == "ms" => text = format!("\"{text}\""),
        "mo" | "mn" if !text.contains(char::is_alphabetic) => text = text.replace('-', "−").replace('\'', "′"),
        // A browser would trim the spaces that set the words apart from the symbols around them.
        "mtext" if !text.is_empty() => {
            let gap = |is_there: bool| if is_there { "\u{a0}" } else { "" };
            text = [gap(raw.starts_with(' ')), &text, gap(raw.ends_with(' '))].concat();
        }
        _ => {}
    }
    let is_letter = name == "mi" && text.chars().nth(1).is_none();
    match variant.or_else(|| older_variant(element)) {
        Some("normal") if is_letter => Item::token(name, text).with("mathvariant", "normal"),
        Some("italic") if is_letter => Item::token(name, text),
        Some(variant) => Item::token(name, alphabets::styled(&text, variant)),
        None => Item::token(name, text),
    }
}

/// The variant that MathML 1's attributes ask for, or HTML inside a token.
fn older_variant(element: Element<'_>) -> Option<&str> {
    match (element.attribute("fontweight"), element.elements().next().map(Element::name)) {
        (Some("bold"), _) | (_, Some("b")) => Some("bold"),
        (_, Some("i" | "em")) => Some("italic"),
        (_, Some("code")) => Some("monospace"),
        _ => element.attribute("fontstyle"),
    }
}

/// Text outside any token, which Chromium doesn't draw.
fn bare_text(text: &str) -> Item {
    let class = |c: char| match c {
        '0'..='9' | '.' => "mn",
        _ if c.is_alphabetic() || c == '_' => "mi",
        _ => "mo",
    };
    let mut items: Vec<Item> = Vec::new();
    for word in text.split_whitespace() {
        let first = items.len();
        for c in word.chars() {
            match items[first..].last_mut() {
                Some(last) if last.name == class(c) && last.name != "mo" => last.text.push(c),
                _ => items.push(Item::token(class(c), if c == '-' { '−' } else { c })),
            }
        }
    }
    Item::row(spaced(items))
}

/// Sets names of several letters apart from their neighbours, which they would otherwise run into.
fn spaced(items: Vec<Item>) -> Vec<Item> {
    let is_operand = |item: &Item| matches!(item.name, "mi" | "mn" | "msub" | "msup" | "msubsup");
    let mut row: Vec<Item> = Vec::new();
    for item in items {
        let mut before = row.iter().rev().take(2);
        let previous = before.find(|item| ![INVISIBLE_TIMES, FUNCTION_APPLICATION].contains(&item.text.as_str()));
        let touches = previous.is_some_and(|previous| {
            is_operand(previous) && is_operand(&item) && (previous.is_word() || item.is_word())
        });
        // The TeX converter has set its own spaces on the operator.
        if touches && row.last().is_some_and(|last| last.name != "mo" || last.attributes.is_empty()) {
            row.push(Item::token("mspace", "").with("width", "0.167em"));
        }
        row.push(item);
    }
    row
}

fn fence(mark: &str, form: &str) -> Option<Item> {
    // Only these two of the look-alike bars can stretch.
    let mark = mark.trim().replace('∣', "|").replace('∥', "‖").replace("||", "‖");
    (!mark.is_empty()).then(|| Item::token("mo", mark).with("form", form).with("stretchy", "true"))
}

fn bracketed(open: &str, content: Vec<Item>, close: &str) -> Item {
    let parts = fence(open, "prefix").into_iter().chain([Item::row(content)]).chain(fence(close, "postfix"));
    Item::group("mrow", parts.collect())
}

/// `items` with a mark between each two. The last mark repeats.
fn separated(items: Vec<Item>, marks: &str) -> Vec<Item> {
    let (mut marks, mut mark, mut row) = (marks.chars().filter(|c| !c.is_whitespace()), None, Vec::new());
    for item in items {
        if !row.is_empty() {
            mark = marks.next().or(mark);
            row.extend(mark.map(|mark| Item::token("mo", mark)));
        }
        row.push(item);
    }
    row
}

fn fenced(element: Element<'_>, variant: Option<&str>) -> Item {
    let content = separated(children(element, variant), element.attribute("separators").unwrap_or(","));
    bracketed(element.attribute("open").unwrap_or("("), content, element.attribute("close").unwrap_or(")"))
}

fn enclosed(element: Element<'_>, variant: Option<&str>) -> Item {
    let notations = element.attribute("notation").unwrap_or("longdiv");
    let content = Item::group(if notations == "radical" { "msqrt" } else { "mrow" }, children(element, variant));
    notations.split_whitespace().take(4).map(attributes::enclosure).fold(content, Item::styled)
}

fn table(table: Element<'_>, variant: Option<&str>) -> Item {
    let rows = table.content().filter_map(|node| match node {
        Node::Element(row) if matches!(row.name(), "mtr" | "mlabeledtr") => Some(table_row(table, row, variant)),
        other => Some(Item::group("mtr", vec![Item::group("mtd", vec![child(other, variant)?])])),
    });
    Item::group("mtable", rows.collect())
}

fn table_row(table: Element<'_>, row: Element<'_>, variant: Option<&str>) -> Item {
    let alignments = row.attribute("columnalign").or(table.attribute("columnalign")).unwrap_or_default();
    let (mut alignments, mut alignment) = (alignments.split_whitespace(), "");
    let mut cells = Vec::new();
    for node in row.content() {
        alignment = alignments.next().unwrap_or(alignment);
        let cell = match node {
            Node::Element(cell) if cell.name() == "mtd" => {
                attributes::copy(cell, Item::group("mtd", spaced(children(cell, variant))))
            }
            other => Item::group("mtd", child(other, variant).into_iter().collect()),
        };
        let own = node.element().and_then(|cell| cell.attribute("columnalign"));
        cells.push(cell.styled(attributes::alignment(own.unwrap_or(alignment))));
    }
    if row.name() == "mlabeledtr" && !cells.is_empty() {
        cells.rotate_left(1);
    }
    Item::group("mtr", cells)
}

/// Content MathML's `apply`. What has no notation of its own is written as a call.
fn application(element: Element<'_>, variant: Option<&str>) -> Item {
    let operator = |apply: Element<'_>| lookup(&INFIXES, apply.elements().next()?.name());
    let Some(head) = element.elements().next() else { return Item::group("mrow", Vec::new()) };
    let binds_tightly = matches!(head.name(), "times" | "minus" | "power");
    let arguments = element.elements().skip(1).filter_map(|argument| {
        let (item, is_loose) = (item(argument, variant)?, argument.name() == "apply" && operator(argument).is_some());
        Some(if binds_tightly && is_loose { bracketed("(", vec![item], ")") } else { item })
    });
    let mut arguments: Vec<_> = arguments.collect();
    match (head.name(), operator(element), arguments.len()) {
        (_, Some(mark), 1) => Item::group("mrow", vec![Item::token("mo", mark), arguments.remove(0)]),
        (_, Some(mark), _) => Item::group("mrow", separated(arguments, mark)),
        ("divide", ..) => with_arguments("mfrac", 2, arguments),
        ("power", ..) => with_arguments("msup", 2, arguments),
        ("root", _, 1) => Item::group("msqrt", arguments),
        ("root", _, 2) => Item::group("mroot", arguments.into_iter().rev().collect()),
        ("abs", ..) => bracketed("|", arguments, "|"),
        (name, ..) => {
            let function = item(head, variant).filter(|_| head.children().next().is_some());
            let function = function.unwrap_or_else(|| Item::token("mi", name));
            Item::group("mrow", vec![function, bracketed("(", separated(arguments, ","), ")")])
        }
    }
}
