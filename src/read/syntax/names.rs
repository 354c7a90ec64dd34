//! Qualified names, and their parts.

/// `scope::name`, or whichever of them isn't empty.
pub(crate) fn qualify(scope: &str, name: &str) -> String {
    if scope.is_empty() || name.is_empty() { [scope, name].concat() } else { [scope, "::", name].concat() }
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

/// What the constructors of the class `scope` are called.
pub(crate) fn class_name(scope: &str) -> &str {
    let name = split_scope(scope).1;
    name.split_once('<').map_or(name, |(name, _)| name)
}

/// The scope and the last part of a qualified name.
pub(crate) fn split_scope(qualified: &str) -> (&str, &str) {
    let (mut depth, mut split) = (0usize, None);
    for (at, byte) in qualified.bytes().enumerate() {
        match byte {
            b'<' => depth += 1,
            b'>' => depth = depth.saturating_sub(1),
            b':' if depth == 0 && qualified[at..].starts_with("::") => split = Some(at),
            _ => {}
        }
    }
    split.map_or(("", qualified), |at| (&qualified[..at], &qualified[at + 2..]))
}
