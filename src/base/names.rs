//! Qualified names of C and C++, and their parts.

use std::borrow::Cow;

use itertools::Itertools;

use super::text::is_word_character;

/// In bytes. A specialisation's name may run to thousands, and one over this is not repeated for each of its members.
pub(crate) const LONGEST_PART: usize = 128;

/// `scope::name`, or whichever of them isn't empty.
pub(crate) fn qualify(scope: &str, name: &str) -> String {
    let mut qualified = String::with_capacity(scope.len() + "::".len() + name.len());
    qualified.extend([scope, if scope.is_empty() || name.is_empty() { "" } else { "::" }, name]);
    qualified
}

/// Where each `::` between the parts of `name` is. Those in brackets, or in an operator's name, part nothing.
fn separators(name: &str) -> impl Iterator<Item = usize> {
    let (mut at, mut start, mut depth) = (0, 0, 0usize);
    std::iter::from_fn(move || {
        loop {
            // Most of a long name is in brackets, where only brackets count.
            if depth > 0 {
                at += name.as_bytes()[at..].iter().position(|byte| matches!(byte, b'<' | b'(' | b'>' | b')'))?;
            }
            match name.as_bytes().get(at..)? {
                [b'o', ..] if at == start && is_operator(&name[at..]) => return None,
                [b'<' | b'(', ..] => depth += 1,
                [b'>' | b')', ..] => depth = depth.saturating_sub(1),
                [b':', b':', ..] if depth == 0 => {
                    at += 2;
                    start = at;
                    return Some(at - 2);
                }
                _ => {}
            }
            at += 1;
        }
    })
}

/// The scope and the last part of a qualified name.
pub(crate) fn split_scope(name: &str) -> (&str, &str) {
    let last = if name.as_bytes().contains(&b':') { separators(name).last() } else { None };
    last.map_or(("", name), |at| (&name[..at], &name[at + 2..]))
}

/// The last part of a qualified name.
pub(crate) fn unqualified(name: &str) -> &str {
    split_scope(name).1
}

/// `a`, `b<c::d>` and `e` for `a::b<c::d>::e`.
pub(crate) fn parts(name: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    separators(name).chain([name.len()]).map(move |end| &name[std::mem::replace(&mut start, end + 2)..end])
}

/// `a`, `a::b` and `a::b::c` for `a::b::c`.
pub(crate) fn enclosing(name: &str) -> impl Iterator<Item = &str> {
    separators(name).map(|at| &name[..at]).chain([name])
}

/// Where a name that is written in `scope` is looked for: `a::b`, `a`, and the empty top level.
pub(crate) fn outwards(scope: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(scope), |inner| (!inner.is_empty()).then(|| split_scope(inner).0))
}

/// Whether the last parts of `name` are `tail`, which may be empty.
pub(crate) fn ends_with_parts(name: &str, tail: &str) -> bool {
    name.strip_suffix(tail).is_some_and(|outer| tail.is_empty() || outer.is_empty() || outer.ends_with("::"))
}

/// Whether an unqualified name is that of an operator or a conversion.
pub(crate) fn is_operator(name: &str) -> bool {
    name.strip_prefix("operator").is_some_and(|rest| rest.starts_with(|c: char| !is_word_character(c)))
}

/// `a::b` for `a<int>::b<2>`.
pub(crate) fn without_template_arguments(name: &str) -> String {
    let mut depth = 0usize;
    let is_outside = |c: &char| {
        depth += usize::from(*c == '<');
        let was_inside = depth > 0;
        depth -= usize::from(was_inside && *c == '>');
        !was_inside
    };
    name.chars().filter(is_outside).collect()
}

/// The name of the template, if `part` is a specialisation that is longer than [`LONGEST_PART`].
pub(crate) fn long_specialisation(part: &str) -> Option<&str> {
    let is_long = part.len() > LONGEST_PART && part.ends_with('>') && !is_operator(part);
    Some(part.split_once('<').filter(|_| is_long)?.0)
}

/// `scope` for a list of names, with only the first arguments of a long specialisation.
pub(crate) fn abridged(scope: &str) -> Cow<'_, str> {
    let abridge = |part: &str| match long_specialisation(part) {
        Some(_) => {
            let start = &part[..part.floor_char_boundary(LONGEST_PART)];
            format!("{}…>", start.rfind(", ").map_or(start, |comma| &start[..comma + 2]))
        }
        None => part.to_owned(),
    };
    if scope.len() > LONGEST_PART { parts(scope).map(abridge).join("::").into() } else { scope.into() }
}

/// `sin` for `sin()` or `sin(float)`, but all of `operator()`.
pub(crate) fn without_arguments(name: &str) -> &str {
    let name = name.trim();
    if !name.ends_with(')') {
        return name;
    }
    let start = name.find("operator()").map_or(0, |at| at + "operator()".len());
    let open = name[start..].find('(').filter(|&open| start + open > 0);
    open.map_or(name, |open| name[..start + open].trim_end())
}

/// What the constructors of the class `scope` are called.
pub(crate) fn class_name(scope: &str) -> &str {
    let name = unqualified(scope);
    name.split_once('<').map_or(name, |(name, _)| name)
}

/// Whether libraries keep their helpers in a namespace of this name.
pub(crate) fn is_internal_namespace(name: &str) -> bool {
    matches!(name.trim_matches('_'), "detail" | "details" | "internal" | "impl")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::seeded;

    #[test]
    fn template_arguments_and_operators_are_one_part() {
        assert_eq!(split_scope("a::B< c::d >::operator std::string"), ("a::B< c::d >", "operator std::string"));
        assert_eq!(split_scope("a::operators::operator<"), ("a::operators", "operator<"));
        assert_eq!(outwards("a::B<c::d>").collect::<Vec<_>>(), ["a::B<c::d>", "a", ""]);
        assert_eq!(enclosing("a::B<c::d>::e").collect::<Vec<_>>(), ["a", "a::B<c::d>", "a::B<c::d>::e"]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_name_is_its_parts(name in "(a|é|operator|::|:|<|>| |\\(|\\)){0,12}") {
            let parts: Vec<_> = parts(&name).collect();
            prop_assert_eq!(&parts.join("::"), &name);
            prop_assert_eq!(parts.last().copied(), Some(unqualified(&name)));
            prop_assert_eq!(outwards(&name).last(), Some(""));
        }
    }
}
