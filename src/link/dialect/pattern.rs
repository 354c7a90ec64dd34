//! The small pattern language of dialect files: `{a|b}` is a choice, `{n}` a placeholder, `*` any text.

use std::collections::BTreeMap;

/// One pattern may stand for this many names.
const MAX_NAMES: usize = 10_000;
const MAX_NAME_BYTES: usize = 256;
/// How deep braces and placeholders may nest. It also ends a placeholder that contains itself.
const MAX_DEPTH: usize = 8;

/// What each placeholder stands for. The values are patterns themselves.
pub(in crate::link) type Placeholders = BTreeMap<String, Vec<String>>;

/// Why a pattern can't be expanded.
#[derive(Debug, PartialEq)]
pub(in crate::link) enum Fault {
    Unbalanced,
    Unknown(String),
    TooDeep,
    TooMany,
    TooLong,
}

impl Fault {
    /// The cause and the remedy.
    pub(in crate::link) fn explain(&self) -> (String, &'static str) {
        match self {
            Self::Unbalanced => ("has a brace without its partner".into(), "close each `{` with a `}`"),
            Self::Unknown(name) => {
                (format!("has the unknown placeholder `{name}`"), "give its values under [placeholders]")
            }
            Self::TooDeep => (format!("nests more than {MAX_DEPTH} deep"), "does a placeholder contain itself?"),
            Self::TooMany => (format!("stands for more than {MAX_NAMES} names"), "split it, or give it fewer choices"),
            Self::TooLong => (format!("makes a name of over {MAX_NAME_BYTES} bytes"), "shorten it with `*`"),
        }
    }
}

/// Every name that `pattern` stands for.
pub(in crate::link) fn expand(pattern: &str, placeholders: &Placeholders) -> Result<Vec<String>, Fault> {
    expand_with(pattern, Some(placeholders), 0)
}

/// Takes the choices of `pattern`, and leaves its placeholders in their braces.
pub(in crate::link) fn templates(pattern: &str) -> Result<Vec<String>, Fault> {
    expand_with(pattern, None, 0)
}

fn expand_with(mut rest: &str, placeholders: Option<&Placeholders>, depth: usize) -> Result<Vec<String>, Fault> {
    if depth > MAX_DEPTH {
        return Err(Fault::TooDeep);
    }
    let mut names = vec![String::new()];
    loop {
        let (literal, group) = rest.split_at(rest.find(['{', '}']).unwrap_or(rest.len()));
        if names.iter().any(|name| name.len() + literal.len() > MAX_NAME_BYTES) {
            return Err(Fault::TooLong);
        }
        for name in names.iter_mut() {
            name.push_str(literal);
        }
        if group.is_empty() {
            return Ok(names);
        }
        let (choices, after) = split_group(group)?;
        let mut endings = Vec::new();
        let choices = match (&choices[..], placeholders) {
            ([name], None) => {
                endings.push(format!("{{{name}}}"));
                Vec::new()
            }
            ([name], Some(known)) => {
                known.get(*name).ok_or_else(|| Fault::Unknown(name.to_string()))?.iter().map(String::as_str).collect()
            }
            _ => choices,
        };
        for choice in choices {
            endings.extend(expand_with(choice, placeholders, depth + 1)?);
            if endings.len() * names.len() > MAX_NAMES {
                return Err(Fault::TooMany);
            }
        }
        names = names.iter().flat_map(|name| endings.iter().map(move |ending| [&**name, ending].concat())).collect();
        rest = after;
    }
}

/// The choices in the braces that `text` starts with, and what follows them.
fn split_group(text: &str) -> Result<(Vec<&str>, &str), Fault> {
    let (mut choices, mut start, mut depth) = (Vec::new(), 1, 0usize);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'|' | b'}' if depth == 1 => {
                choices.push(&text[start..at]);
                start = at + 1;
                if byte == b'}' {
                    return Ok((choices, &text[start..]));
                }
            }
            b'}' => depth = depth.checked_sub(1).ok_or(Fault::Unbalanced)?,
            _ => {}
        }
    }
    Err(Fault::Unbalanced)
}

/// Whether `name` fits `glob`, in which `*` is any text.
pub(in crate::link) fn fits(glob: &str, name: &str) -> bool {
    // The names of one API start alike, so their ends tell them apart sooner.
    if !glob.ends_with('*') && glob.as_bytes().last() != name.as_bytes().last() {
        return false;
    }
    let start = glob.bytes().zip(name.bytes()).take_while(|&(wanted, found)| wanted == found && wanted != b'*').count();
    let Some(after_star) = glob.get(start..).and_then(|rest| rest.strip_prefix('*')) else { return glob == name };
    let mut pieces = after_star.split('*');
    let Some(middle) = pieces.next_back().and_then(|last| name[start..].strip_suffix(last)) else { return false };
    pieces.try_fold(middle, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
}

/// How closely `name` fits the best of `globs`: the more of it is spelled out, the closer. `!glob` rules names out.
pub(in crate::link) fn closeness(globs: &[String], name: &str) -> Option<usize> {
    let fitting = globs.iter().filter(|glob| fits(glob, name));
    fitting.map(|glob| glob.bytes().filter(|&byte| byte != b'*').count()).max().filter(|_| !rules_out(globs, name))
}

pub(in crate::link) fn any_fits(globs: &[String], name: &str) -> bool {
    globs.iter().any(|glob| fits(glob, name)) && !rules_out(globs, name)
}

pub(in crate::link) fn rules_out(globs: &[String], name: &str) -> bool {
    globs.iter().filter_map(|glob| glob.strip_prefix('!')).any(|glob| fits(glob, name))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn sizes() -> Placeholders {
        [("n", vec!["2", "4"]), ("loop", vec!["a{loop}"]), ("digit", vec!["{0|1|2|3|4|5|6|7|8|9}"])]
            .map(|(name, values)| (name.to_owned(), values.into_iter().map(String::from).collect()))
            .into()
    }

    #[test]
    fn choices_and_placeholders_multiply() {
        assert_eq!(expand("v{|{n}}{|_sat}", &sizes()).unwrap(), ["v", "v_sat", "v2", "v2_sat", "v4", "v4_sat"]);
        assert_eq!(templates("{int|long}{n}").unwrap(), ["int{n}", "long{n}"]);
    }

    #[test]
    fn a_runaway_or_broken_pattern_is_refused() {
        let fault = |pattern| expand(pattern, &sizes()).unwrap_err();
        assert_eq!(fault("{loop}"), Fault::TooDeep);
        assert_eq!(fault("{digit}{digit}{digit}{digit}{digit}"), Fault::TooMany);
        assert_eq!(fault("a{b|c"), Fault::Unbalanced);
        let long = format!("{{digit}}{{digit}}{}", "x".repeat(255));
        assert_eq!(fault(&long), Fault::TooLong);
        assert_eq!(fault("a}"), Fault::Unbalanced);
        assert_eq!(fault("{m}"), Fault::Unknown("m".into()));
    }

    #[test]
    fn the_glob_that_spells_out_most_is_closest() {
        let globs = ["cl*", "cl*Buffer", "!clHidden*"].map(String::from);
        assert_eq!(closeness(&globs, "clCreateBuffer"), Some(8));
        assert_eq!(closeness(&globs, "clFinish"), Some(2));
        assert_eq!(closeness(&globs, "clHiddenBuffer"), None);
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn a_glob_agrees_with_a_regular_expression(glob in "[aéè*]{0,6}", name in "[aéè]{0,8}") {
            let expression = regex::Regex::new(&format!("^{}$", glob.replace('*', ".*"))).unwrap();
            prop_assert_eq!(fits(&glob, &name), expression.is_match(&name));
        }

        #[test]
        fn an_expansion_has_no_braces_left(pattern in "[né{}|]{0,12}") {
            let names = expand(&pattern, &sizes()).unwrap_or_default();
            prop_assert!(names.iter().all(|name| !name.contains(['{', '}'])), "{:?}", names);
        }
    }
}
