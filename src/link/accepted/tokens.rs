//! A run of text as words, with what each means to one slot.

use super::slots::Slot;
use crate::base::names::unqualified;
use crate::base::text::is_word_character;
use crate::link::Library;
use crate::link::resolve::{Usage, Viewpoint};
use crate::model::*;

/// The word that stands for any formula.
const FORMULA: &str = "∑";

/// A word or a sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Constant(SymbolId),
    Enum(SymbolId),
    /// What looks like a constant and is none of the site's, or stands for several: `GL_LIGHTi`.
    Unknown,
    /// The slot's name.
    Own,
    /// The name of another parameter or field.
    Other,
    /// Any other name in code.
    Name,
    Word(&'a str),
}

impl Token<'_> {
    /// Whether it is one of `words`, which are parted by spaces, in any case.
    pub(super) fn is(self, words: &str) -> bool {
        matches!(self, Self::Word(own) if words.split(' ').any(|word| word.eq_ignore_ascii_case(own)))
    }

    pub(super) fn is_value(self) -> bool {
        matches!(self, Self::Constant(_) | Self::Enum(_) | Self::Unknown)
    }

    pub(super) fn is_parameter(self) -> bool {
        matches!(self, Self::Own | Self::Other)
    }
}

/// The words and signs of `run`, each with whether its author has set it apart from ordinary words.
pub(super) fn words(run: &[Inline]) -> Vec<(&str, bool)> {
    let mut found = Vec::new();
    push_words(run, false, &mut found);
    found
}

fn push_words<'a>(run: &'a [Inline], is_marked: bool, found: &mut Vec<(&'a str, bool)>) {
    for inline in run {
        match inline {
            Inline::Text(text) => found.extend(split(text).map(|word| (word, is_marked))),
            Inline::Link(link) => match &link.target {
                Target::Symbol { name, .. } | Target::Qualified(name) if link.content.is_empty() => {
                    found.push((name.trim_start_matches(':'), true));
                }
                _ => push_words(&link.content, is_marked || split(&plain_view(&link.content)).count() == 1, found),
            },
            Inline::Styled(Style::Superscript | Style::Strike, _) => {}
            Inline::Code(_, content) | Inline::Styled(Style::Emphasis, content) => push_words(content, true, found),
            Inline::Styled(_, content) => push_words(content, is_marked, found),
            Inline::Math(_) => found.push((FORMULA, false)),
            _ => {}
        }
    }
}

/// `a::b`, `1.0`, `e.g.` and `bit-field` are one word each.
fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        rest = rest.strip_prefix("::").filter(|name| !name.is_empty()).unwrap_or(rest);
        let (first, mut length) = (rest.chars().next()?, 0);
        while is_word_character(first) {
            length += rest[length..].find(|c| !is_word_character(c)).unwrap_or(rest.len() - length);
            length += match &rest.as_bytes()[length..] {
                [b':', b':', next, ..] if next.is_ascii_alphabetic() || *next == b'_' => 2,
                [b'.', next, ..] if next.is_ascii_digit() || next.is_ascii_lowercase() => 1,
                [b'-', next, ..] if next.is_ascii_lowercase() => 1,
                [b'.', ..] if matches!(&rest[..length], "e.g" | "i.e") => 1,
                _ => break,
            };
        }
        let (word, after) = rest.split_at(length.max(first.len_utf8()));
        rest = after;
        Some(word)
    })
}

/// The tokens of `run`, without the remarks in brackets that name no constant.
pub(super) fn tokens<'a>(run: &'a [Inline], slot: &Slot<'_>) -> Vec<Token<'a>> {
    let (mut found, mut open) = (Vec::<Token<'_>>::new(), None);
    for (word, is_marked) in words(run) {
        // A comment's author seldom marks a parameter: "The mode must be".
        let may_be_parameter = slot.docs.is_some() && found.last().is_none_or(|last| last.is("the . if when for"));
        let is_flags = slot.is_of_flags() && word.eq_ignore_ascii_case(slot.name);
        let token = token(word, is_marked, may_be_parameter || is_flags, slot);
        match (word, open) {
            ("i" | FORMULA, _) if found.last().is_some_and(|last| last.is_value()) => {
                found.pop();
                found.push(Token::Unknown);
                continue;
            }
            ("(", _) => open = Some(found.len()),
            (")", Some(start)) => {
                found.truncate(start);
                open = None;
                continue;
            }
            _ if token.is_value() => open = None,
            _ => {}
        }
        found.push(token);
    }
    found
}

fn token<'a>(word: &'a str, is_marked: bool, may_be_parameter: bool, slot: &Slot<'_>) -> Token<'a> {
    let is_code = is_marked || looks_like_code(word);
    if !word.starts_with(|c: char| c.is_alphabetic() || c == '_') || !(is_code || may_be_parameter) {
        return Token::Word(word);
    }
    let is = |name: &str| if is_code { word == name } else { word.eq_ignore_ascii_case(name) };
    if is(slot.name) {
        return Token::Own;
    }
    if slot.parameters.iter().any(|name| is(name)) {
        return Token::Other;
    }
    // A page on a scalar call and its vector form speaks of `params` for both.
    if is_marked && word.strip_suffix('s') == Some(slot.name) {
        return Token::Own;
    }
    let (library, from) = (slot.library, slot.viewpoint());
    if !is_code || word == "NULL" {
        return Token::Word(word);
    }
    match symbol_called(library, word, from).map(|id| (id, library.symbol(id))) {
        Some((id, symbol)) if is_constant(symbol) => Token::Constant(id),
        Some((id, symbol)) if symbol.kind == Kind::Enum => Token::Enum(id),
        Some((_, symbol)) if !matches!(symbol.kind, Kind::Field | Kind::Variable) => Token::Name,
        _ if word.contains('_') && word.starts_with(char::is_uppercase) => Token::Unknown,
        _ if is_marked => Token::Other,
        _ if word.contains('_') => Token::Name,
        _ => Token::Word(word),
    }
}

fn looks_like_code(word: &str) -> bool {
    word.contains(['_', ':']) || word.bytes().skip(1).any(|byte| byte.is_ascii_uppercase())
}

fn symbol_called(library: &Library, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
    let own = library.in_scope(from.source?, name, from.scope).first().copied();
    let found = own.or_else(|| library.resolve_symbol(name, Usage::Code, from)).filter(|_| name != "NULL")?;
    // A family stands for no one value.
    (library.symbol(found).name == unqualified(name)).then_some(found)
}

pub(super) fn constant_called(library: &Library, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
    symbol_called(library, name, from).filter(|&id| is_constant(library.symbol(id)))
}

/// Whether it is a name for a value, and no error code.
fn is_constant(symbol: &Symbol) -> bool {
    let mut declarations = symbol.declarations.iter().map(|entity| &entity.declaration);
    match symbol.kind {
        Kind::Constant => symbol.template.is_none(),
        Kind::Macro if symbol.declarations.is_empty() => !symbol.name.contains(char::is_lowercase),
        Kind::Macro => declarations.any(|it| it.parameters.is_none() && !it.value().is_empty()),
        Kind::Variable | Kind::Field => declarations.any(|it| {
            let is_fixed =
                it.has_qualifier("constexpr") || it.returns.starts_with("const ") && !it.returns.contains('*');
            is_fixed && (symbol.kind == Kind::Variable || it.has_qualifier("static"))
        }),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::seeded;

    #[test]
    fn names_numbers_and_abbreviations_are_one_word() {
        let words: Vec<_> = split("e.g. ::a::B, 1.5 bit-field MAX-1.").collect();
        assert_eq!(words, ["e.g.", "a::B", ",", "1.5", "bit-field", "MAX", "-", "1", "."]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn words_lose_nothing_but_spaces_and_colons(text in "(a|É|_|1|e\\.g|\\.|-|:|::| |\u{a0}|😀){0,16}") {
            let kept = |text: &str| text.replace([' ', '\u{a0}', ':'], "");
            prop_assert_eq!(kept(&split(&text).collect::<String>()), kept(&text));
        }
    }
}
