//! A formula on one line of plain Unicode, as one would type it in a comment.

use itertools::Itertools;

use super::alphabets::unstyled;
use super::item::Item;
use crate::base::text::collapsed;

const SUPERSCRIPTS: (&str, &str) = ("0123456789+−ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ");
const SUBSCRIPTS: (&str, &str) = ("0123456789", "₀₁₂₃₄₅₆₇₈₉");
const OPENING: &str = "([{⟨⌊⌈";
const CLOSING: &str = ")]}⟩⌋⌉";

/// Operators that have no space on either side.
const TIGHT: &str = "/|‖!′″‴.°%…⋯∂∇¬";

/// The marks that go over a letter, and the combining characters for them.
const ACCENTS: [(&str, char); 6] = [
    ("^ˆ\u{302}", '\u{302}'),
    ("~˜\u{303}", '\u{303}'),
    ("¯‾_\u{304}\u{305}", '\u{304}'),
    ("˙.\u{307}", '\u{307}'),
    ("¨\u{308}", '\u{308}'),
    ("→\u{20d7}", '\u{20d7}'),
];

pub(super) fn line(items: &[Item]) -> String {
    let mut out = String::new();
    row(items, &mut out);
    collapsed(&out)
}

fn alone(item: &Item) -> String {
    line(std::slice::from_ref(item))
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{2061}'..='\u{2064}' | '\u{200b}' | '\u{fe00}'..='\u{fe0f}')
}

fn row(items: &[Item], out: &mut String) {
    for (at, item) in items.iter().enumerate() {
        let (previous, next) = (at.checked_sub(1).map(|at| &items[at]), items.get(at + 1));
        let is_operand = |other: &Item| other.name != "mo" || other.text.starts_with(is_invisible);
        if item.name == "mo" {
            operator(item, previous, out);
        } else if is_fraction(item) && [previous, next].into_iter().flatten().any(is_operand) {
            // 1/2x would be ambiguous.
            out.extend(["(", &alone(item), ")"]);
        } else {
            // In `R_ss_R`, the subscript would seem to go on.
            let mut visible = items[..at].iter().rev().filter(|own| !own.text.starts_with(is_invisible));
            let follows_script = visible.next().is_some_and(|own| matches!(own.name, "msub" | "msup" | "msubsup"))
                && out.ends_with(|c: char| c.is_ascii_alphanumeric());
            if follows_script || item.name == "msqrt" && out.ends_with(char::is_alphanumeric) {
                out.push(' ');
            }
            write(item, next, out);
        }
    }
}

fn is_fraction(item: &Item) -> bool {
    match (item.name, &item.children[..]) {
        ("mrow", [only]) => is_fraction(only),
        (name, _) => name == "mfrac" && has_bar(item),
    }
}

fn has_bar(fraction: &Item) -> bool {
    fraction.attribute("linethickness").is_none_or(|length| length.contains(|c| ('1'..='9').contains(&c)))
}

fn operator(item: &Item, previous: Option<&Item>, out: &mut String) {
    let mark: String = item.text.chars().filter(|&c| !is_invisible(c)).map(unstyled).collect();
    let is_one_of = |marks: &str| marks.contains(&mark);
    let follows_operand = previous.is_some_and(|previous| {
        previous.name != "mo" || previous.text.ends_with(|c| CLOSING.contains(c) || TIGHT.contains(c))
    });
    let (before, after) = match mark.as_str() {
        "" if item.attribute("rspace").is_some_and(|space| space != "0") => ("", " "),
        "," | ";" => ("", " "),
        _ if is_one_of(OPENING) || is_one_of(CLOSING) || is_one_of(TIGHT) => ("", ""),
        _ if is_one_of("+−±∓") && !follows_operand => ("", ""),
        _ => (" ", " "),
    };
    // A function's name is spaced like an operator, but `sin (x)` reads better closed up.
    if mark == "(" && previous.is_some_and(|previous| previous.name == "mo" && is_function(previous)) {
        out.truncate(out.trim_end().len());
    }
    let before = if out.ends_with(|c| OPENING.contains(c)) { "" } else { before };
    out.extend([before, &mark, after]);
}

fn is_function(operator: &Item) -> bool {
    operator.text.chars().all(|c| c.is_alphabetic() || is_invisible(c)) && operator.text != "mod"
}

fn write(item: &Item, next: Option<&Item>, out: &mut String) {
    match (item.name, &item.children[..]) {
        ("mspace", _) if item.attribute("width").is_some_and(|width| !width.starts_with('-')) => out.push(' '),
        ("mphantom", _) => {}
        ("mtext", _) if next.is_some_and(|next| next.name != "mo") && item.is_word() => {
            out.extend(item.text.chars().map(unstyled).chain([' ']));
        }
        (_, []) => out.extend(item.text.chars().filter(|&c| !is_invisible(c)).map(unstyled)),
        ("mfrac", [top, bottom]) if has_bar(item) => out.extend([&operand(top), "/", &denominator(bottom)]),
        ("mfrac", [top, bottom]) => out.extend([&alone(top), "; ", &alone(bottom)]),
        ("msqrt", content) => out.extend(["sqrt(", &line(content), ")"]),
        ("mroot", [base, index]) => match alone(index).as_str() {
            "3" => out.extend(["cbrt(", &alone(base), ")"]),
            index => out.push_str(&format!("{}^(1/{})", operand(base), wrapped(index.to_owned()))),
        },
        ("msub" | "munder", [base, below]) => scripted(base, Some(below), None, out),
        ("msup", [base, above]) => scripted(base, None, Some(above), out),
        ("mover", [base, above]) => match ACCENTS.iter().find(|(marks, _)| is_mark(above, marks)) {
            Some(&(_, accent)) => out.extend(operand(base).chars().chain([accent])),
            None => scripted(base, None, Some(above), out),
        },
        ("msubsup" | "munderover", [base, below, above]) => scripted(base, Some(below), Some(above), out),
        ("mtable", rows) => out.push_str(&rows.iter().map(table_row).join("; ")),
        (_, children) => row(children, out),
    }
}

fn is_mark(item: &Item, marks: &str) -> bool {
    !item.text.is_empty() && marks.contains(&item.text)
}

/// Cells are set apart by commas, unless they are only the aligned parts of one equation.
fn table_row(row: &Item) -> String {
    let is_joint = |c| "=<>≤≥≠≈≡→,:".contains(c);
    let mut text = String::new();
    for cell in row.children.iter().map(|cell| line(&cell.children)).filter(|cell| !cell.is_empty()) {
        let continues = text.ends_with(is_joint) || cell.starts_with(is_joint);
        if !text.is_empty() {
            text += if continues { " " } else { ", " };
        }
        text += &cell;
    }
    text
}

fn scripted(base: &Item, below: Option<&Item>, above: Option<&Item>, out: &mut String) {
    let is_operator = base.name == "mo" && !is_mark(base, CLOSING) && !is_mark(base, TIGHT);
    out.push_str(&if base.name == "mo" { alone(base) } else { operand(base) });
    for (script, sign, (plain, raised)) in [(below, '_', SUBSCRIPTS), (above, '^', SUPERSCRIPTS)] {
        let Some(text) = script.map(alone) else { continue };
        let tight = text.replace(' ', "");
        let shifted = tight.chars().map(|c| match c {
            '′' | '″' | '‴' | '°' | '*' => Some(c),
            _ => raised.chars().nth(plain.chars().position(|known| known == c)?),
        });
        match shifted.collect::<Option<String>>() {
            Some(shifted) => out.push_str(&shifted),
            None => out.extend([sign].into_iter().chain(wrapped(text).chars())),
        }
    }
    if is_operator {
        out.push(' ');
    }
}

/// The item in a form that an operator can't split.
fn operand(item: &Item) -> String {
    let text = alone(item);
    // `2x` has no operator in it, but is a product.
    let is_product = item.name == "mrow" && text.chars().all(char::is_alphanumeric) && item.children.len() > 1;
    let starts_with_number = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(char::is_alphabetic);
    if is_product && starts_with_number { format!("({text})") } else { wrapped(text) }
}

/// `1/ab` would read as `(1/a)b`. A function and its argument in brackets stay together anyway.
fn denominator(item: &Item) -> String {
    let text = operand(item);
    let factors = item.children.iter().filter(|child| child.name != "mo").count();
    if item.name == "mrow" && factors > 1 && !text.ends_with(|c| CLOSING.contains(c) || "|‖".contains(c)) {
        format!("({text})")
    } else {
        text
    }
}

fn wrapped(text: String) -> String {
    let (mut depth, is_barred) = (0, text.starts_with(['|', '‖']) && text.ends_with(['|', '‖']));
    let is_whole = text.chars().all(|c| {
        depth += i32::from(OPENING.contains(c)) - i32::from(CLOSING.contains(c));
        depth > 0 || !matches!(c, ' ' | '/' | '−' | '^')
    });
    if is_whole || (is_barred && text.matches(['|', '‖']).count() == 2) { text } else { format!("({text})") }
}
