//! References that need no declaration: numbers, and the named characters of the DocBook and MathML DTDs.

use std::borrow::Cow;

use quick_xml::escape::resolve_html5_entity;

/// HTML took over every ISO entity set but the Greek letters for prose. Their names are these, then `gr`.
const GREEK_NAMES: &str =
    "a b g d e z ee th i k l m n x o p r sf s t u ph kh ps oh aac eac eeac iac oac uac ohac idi udi";
const GREEK_LETTERS: &str = "αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋ";

/// The character of `#38` or `#x26`.
pub(crate) fn numbered(reference: &str) -> Option<char> {
    let number = reference.strip_prefix('#')?;
    let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?).filter(|&c| c >= ' ' || matches!(c, '\t' | '\n' | '\r'))
}

/// The text of a named character. `b.alpha` and its kin lose their bold face.
pub(super) fn named(name: &str) -> Option<Cow<'static, str>> {
    if let Some(text) = resolve_html5_entity(name.strip_prefix("b.").unwrap_or(name)) {
        return Some(text.into());
    }
    let stem = name.strip_suffix("gr")?;
    let (_, letter) =
        GREEK_NAMES.split(' ').zip(GREEK_LETTERS.chars()).find(|(name, _)| name.eq_ignore_ascii_case(stem))?;
    let letter = if stem.starts_with(char::is_uppercase) { letter.to_uppercase().next()? } else { letter };
    Some(letter.to_string().into())
}
