//! Parsing HTML, after a check that it will not take for ever.
//!
//! The standard's tree builder searches its stack of open elements at most tags, so its time is quadratic in depth.

use std::path::Path;
use std::sync::Arc;

use scraper::{ElementRef, Html};

use crate::base::diagnostic::{Diagnostic, Lines, Result};
use crate::read::media::style_value;

const MAX_OPEN_ELEMENTS: usize = 256;
/// The parser copies each unclosed `<b>` and the like into every later block. It may make this many copies.
const MAX_REOPENED: usize = 1 << 18;

/// Parses the page that `file` holds, from `start` on.
pub(in crate::read) fn parse(text: &str, start: usize, file: &Arc<Path>) -> Result<Html> {
    match first_too_deep(&text[start..]) {
        Some(at) => Err(too_deep().at(Lines::new(file.clone(), text).position(start + at))),
        None => Ok(Html::parse_document(&text[start..])),
    }
}

/// Parses what an author wrote for `<body>`, as the children of the root element. The error has no position.
///
/// What the author hid is taken out. [`parse`] keeps it, as generated pages hide what their scripts unfold.
pub(in crate::read) fn parse_fragment(text: &str) -> Result<Html> {
    if first_too_deep(text).is_some() {
        return Err(too_deep());
    }
    let mut fragment = Html::parse_fragment(text);
    let elements = fragment.root_element().descendent_elements();
    let hidden: Vec<_> = elements.filter(|&element| is_hidden(element)).map(|element| element.id()).collect();
    for id in hidden {
        fragment.tree.get_mut(id).expect("it is of this tree").detach();
    }
    Ok(fragment)
}

fn is_hidden(element: ElementRef<'_>) -> bool {
    let is_mere_anchor = !element.has_children() && matches!(element.value().name(), "a" | "span" | "div");
    let display = element.attr("style").and_then(|style| style_value(style, "display"));
    let is_marked = element.attr("hidden").is_some_and(|until| !until.eq_ignore_ascii_case("until-found"));
    !is_mere_anchor && (is_marked || display.is_some_and(|display| display.eq_ignore_ascii_case("none")))
}

fn too_deep() -> Diagnostic {
    let message = format!("HTML is nested more than {MAX_OPEN_ELEMENTS} deep, or leaves too many styles open");
    Diagnostic::error("too-deep", message).hint("look for tags that are never closed")
}

/// The offset of the first tag that is nested too deep. It follows the tags roughly as the parser will.
fn first_too_deep(text: &str) -> Option<usize> {
    let among = |name: &str, names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    const VOID: &[&str] =
        &["br", "wbr", "img", "hr", "col", "area", "input", "link", "meta", "source", "track", "param", "embed"];
    const ENDED_BY_THE_NEXT: &[&str] = &["p", "li", "td", "th", "tr", "dt", "dd", "a", "option"];
    const REOPENED: &[&str] = &["b", "i", "u", "s", "em", "strong", "code", "tt", "font", "big", "small", "strike"];

    let mut open: Vec<&str> = Vec::new();
    // How many of `open` outlived their parents, and how often such ones were copied.
    let (mut carried, mut reopened) = (0, 0);
    for at in memchr::memchr_iter(b'<', text.as_bytes()) {
        let (closes, rest) = text[at + 1..].strip_prefix('/').map_or((false, &text[at + 1..]), |rest| (true, rest));
        let name = &rest[..rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'-').count()];
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            continue;
        }
        if closes {
            let Some(place) = open.iter().rposition(|other| other.eq_ignore_ascii_case(name)) else { continue };
            let mut unclosed = open.split_off(place + 1);
            open.pop();
            unclosed.retain(|inner| among(inner, REOPENED) && !among(name, &["td", "th", "tr", "table"]));
            if carried + unclosed.len() > 0 {
                let styles = open.iter().filter(|name| among(name, REOPENED)).count();
                carried = carried.min(styles) + unclosed.len();
            }
            open.append(&mut unclosed);
        } else if !among(name, VOID) && !is_empty_foreign(name, rest) {
            if open.last().is_some_and(|last| among(last, ENDED_BY_THE_NEXT)) && among(name, ENDED_BY_THE_NEXT) {
                open.pop();
            }
            open.push(name);
            reopened += carried;
            if open.len() > MAX_OPEN_ELEMENTS || reopened > MAX_REOPENED {
                return Some(at);
            }
        }
    }
    None
}

/// Whether the tag that `rest` starts with is like SVG's `<path/>`. On HTML's own elements the slash means nothing.
fn is_empty_foreign(name: &str, rest: &str) -> bool {
    let end = memchr::memchr2(b'<', b'>', rest.as_bytes()).unwrap_or_default();
    rest[..end].ends_with('/') && !super::is_element(&name.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runaway_nesting_is_refused_before_it_is_parsed() {
        for tags in ["<div>", "<ul><li>", "<p><b id=a></p>", "<span/>"] {
            let fault = parse(&format!("<head>\n\n{}", tags.repeat(100_000)), 7, &Path::new("a").into()).unwrap_err();
            assert_eq!((fault.code, fault.position.unwrap().line), ("too-deep", 3), "{tags}");
        }
    }

    #[test]
    fn unclosed_styles_that_each_paragraph_would_copy_are_refused() {
        let text = |styles: usize| format!("<div>{}</div>{}", "<b id=a>".repeat(styles), "<p>x".repeat(10_000));
        assert!(first_too_deep(&text(2)).is_none() && first_too_deep(&text(50)).is_some());
    }

    #[test]
    fn tags_that_need_no_end_are_not_nesting() {
        for tags in ["<p>a", "<li>a", "<tr><td>a<td><b>b</td>", "<br>", "<a name=x>", "<path d='m'/>", "<p><span></p>"]
        {
            assert!(first_too_deep(&tags.repeat(1000)).is_none(), "{tags}");
        }
    }
}
