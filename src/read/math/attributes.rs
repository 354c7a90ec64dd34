//! The attributes and styles that a formula may keep.

use super::item::Item;
use crate::read::xml::Element;

/// Those of MathML Core that only affect layout.
const ALLOWED: [&str; 22] = [
    "accent",
    "accentunder",
    "columnspan",
    "depth",
    "displaystyle",
    "fence",
    "form",
    "height",
    "largeop",
    "linethickness",
    "lspace",
    "mathcolor",
    "mathsize",
    "maxsize",
    "minsize",
    "movablelimits",
    "rowspan",
    "rspace",
    "scriptlevel",
    "stretchy",
    "symmetric",
    "width",
];

/// The starts of the CSS properties that the TeX converter uses.
const PROPERTIES: [&str; 8] =
    ["border", "color", "font-size", "justify-items", "margin-left", "math-shift", "padding", "text-align"];

/// The lengths that MathML 2 had names for.
const NAMED_LENGTHS: [(&str, &str); 12] = [
    ("veryverythinmathspace", "0.056em"),
    ("verythinmathspace", "0.111em"),
    ("thinmathspace", "0.167em"),
    ("mediummathspace", "0.222em"),
    ("thickmathspace", "0.278em"),
    ("verythickmathspace", "0.333em"),
    ("veryverythickmathspace", "0.389em"),
    ("thin", "50%"),
    ("medium", "100%"),
    ("thick", "200%"),
    ("small", "80%"),
    ("big", "120%"),
];

/// Gives `item` those attributes of `element` that are allowed.
pub(super) fn copy(element: Element<'_>, mut item: Item) -> Item {
    for (name, value) in element.attributes() {
        if name == "style" {
            item = value.split(';').map(str::trim).filter(|style| is_allowed_style(style)).fold(item, Item::styled);
        } else if let Some(name) = ALLOWED.iter().find(|&&allowed| allowed == name).filter(|_| is_plain(value)) {
            let named = NAMED_LENGTHS.iter().find(|(length, _)| *length == value);
            item = item.with(name, named.map_or(value, |(_, length)| length));
        }
    }
    item
}

fn is_allowed_style(declaration: &str) -> bool {
    declaration.split_once(':').is_some_and(|(property, value)| {
        PROPERTIES.iter().any(|start| property.starts_with(start)) && is_plain(property) && is_plain(value)
    })
}

/// Without parentheses, quotes or escapes, a value can't load or run anything.
fn is_plain(value: &str) -> bool {
    value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" .%#+-".contains(&byte))
}

/// The style that stands for a cell's `columnalign`. Chromium aligns cells by `justify-items`, others by `text-align`.
pub(super) fn alignment(columnalign: &str) -> &'static str {
    match columnalign {
        "left" => "text-align:left;justify-items:start",
        "right" => "text-align:right;justify-items:end",
        _ => "",
    }
}

/// The style that stands for one `notation` of `menclose`.
pub(super) fn enclosure(notation: &str) -> &'static str {
    match notation {
        "box" => "border:.06em solid;padding:.2em",
        "roundedbox" | "circle" => "border:.06em solid;border-radius:.6em;padding:.2em",
        "top" => "border-top:.06em solid",
        "bottom" => "border-bottom:.06em solid",
        "left" => "border-left:.06em solid",
        "right" => "border-right:.06em solid",
        "longdiv" => "border-top:.06em solid;border-left:.06em solid;padding:.1em",
        "actuarial" => "border-top:.06em solid;border-right:.06em solid;padding:.1em",
        "horizontalstrike" => "background:linear-gradient(#0000 47%,currentcolor 0 53%,#0000 0)",
        "updiagonalstrike" => "background:linear-gradient(to top left,#0000 47%,currentcolor 0 53%,#0000 0)",
        "downdiagonalstrike" => "background:linear-gradient(to top right,#0000 47%,currentcolor 0 53%,#0000 0)",
        _ => "",
    }
}
