//! The list between the angle brackets of a template's head or of a specialisation's name.

use std::ops::Range;

use super::{KeywordClass, TokenKind, is_keyword, tokens};

/// Standard templates that stand for their first argument as a pointer does.
pub(crate) const POINTER_TEMPLATES: [&str; 4] = ["shared_ptr", "unique_ptr", "auto_ptr", "optional"];
/// Standard templates whose elements are of their first argument.
pub(crate) const SEQUENCE_TEMPLATES: [&str; 7] = ["vector", "array", "deque", "list", "set", "unordered_set", "span"];

/// Text that is cut at its first list in angle brackets.
#[derive(Debug, PartialEq)]
pub(crate) struct AngleList<'a> {
    /// `template`, or a class's name.
    pub(crate) before: &'a str,
    /// Without space at their ends.
    pub(crate) items: Vec<&'a str>,
    /// All after the closing bracket, such as a constraint.
    pub(crate) after: &'a str,
}

impl<'a> AngleList<'a> {
    /// `None` if `text` has no such list, or never closes it.
    pub(crate) fn of(text: &'a str) -> Option<Self> {
        let open = text.find('<')?;
        let inside = &text[open + 1..];
        let (mut items, mut start, mut angles, mut brackets) = (Vec::new(), 0, 0usize, 0usize);
        for token in tokens(inside).filter(|token| token.kind == TokenKind::Punctuation) {
            let (before, after) = (&inside[..token.start], &inside[token.end..]);
            match token.text(inside) {
                "(" | "[" | "{" => brackets += 1,
                ")" | "]" | "}" => brackets = brackets.saturating_sub(1),
                _ if brackets > 0 => {}
                // Only a comparison has a space on both sides, but for Doxygen's `template < class >`.
                "<" if before.ends_with(' ') && after.starts_with(' ') && !before.ends_with("template ") => {}
                "<" => angles += 1,
                ">" if angles > 0 => angles -= 1,
                ">" => {
                    items.extend(Some(before[start..].trim()).filter(|last| !last.is_empty() || start > 0));
                    return Some(Self { before: text[..open].trim_end(), items, after });
                }
                "," if angles == 0 => items.push(before[std::mem::replace(&mut start, token.end)..].trim()),
                _ => {}
            }
        }
        None
    }
}

/// Where the name is in one `parameter` of a template, if it has one.
pub(crate) fn template_parameter_name(parameter: &str) -> Option<Range<usize>> {
    use KeywordClass::{BasicType, ClassKey, Qualifier};
    let declared: Vec<_> = tokens(parameter).take_while(|token| token.text(parameter) != "=").collect();
    let [.., before, last] = declared[..] else { return None };
    let is_name = last.kind == TokenKind::Word && !is_keyword(last.text(parameter), &[BasicType, ClassKey, Qualifier]);
    (is_name && before.text(parameter) != "::").then(|| last.range())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::seeded;

    fn items(text: &str) -> Vec<&str> {
        AngleList::of(text).unwrap().items
    }

    #[test]
    fn only_the_outer_commas_part_a_list() {
        assert_eq!(items("vec< 2, pair<A, B<C>> >"), ["2", "pair<A, B<C>>"]);
        assert_eq!(items("template <bool B = 1 < 2, int N = f(3 > 1, 2)>"), ["bool B = 1 < 2", "int N = f(3 > 1, 2)"]);
        assert_eq!(items("X<',', 1 << 2, void(int, int)>"), ["','", "1 << 2", "void(int, int)"]);
        assert!(items("template <>").is_empty());
        assert_eq!(AngleList::of("template <class T> requires A<T>").unwrap().after, " requires A<T>");
        assert_eq!(AngleList::of("template <class T"), None);
    }

    #[test]
    fn a_parameter_may_have_no_name() {
        let name = |text: &'static str| template_parameter_name(text).map(|range| &text[range]);
        assert_eq!(["class... Ts", "int N = M", "template <class> class C"].map(name), ["Ts", "N", "C"].map(Some));
        assert_eq!(["typename = void", "unsigned int", "std::size_t", "if_t<A, int> = 0"].map(name), [None; 4]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_list_loses_nothing_but_space(text in "(a|é|<|>|,|\\(|\\)| |=|'|::){0,16}") {
            if let Some(AngleList { before, items, after }) = AngleList::of(&text) {
                let joined = format!("{before}<{}>{after}", items.join(","));
                prop_assert_eq!(joined.replace(' ', ""), text.replace(' ', ""));
                for item in items {
                    prop_assert!(template_parameter_name(item).is_none_or(|name| item.get(name).is_some()));
                }
            }
        }
    }
}
