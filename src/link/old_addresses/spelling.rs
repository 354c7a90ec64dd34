//! How Doxygen spells a name in its files' names, and a declaration in its anchors.

use std::fmt::Write;

use itertools::Itertools;

use crate::base::names::qualify;
use crate::base::text::is_word_character;
use crate::model::{Declaration, DoxygenNaming, Kind};

/// These become `_1` to `_9`.
const FIRST_SIGNS: &str = ":/<>*&|.!";
/// These become `_00` to `_0l`.
const FURTHER_SIGNS: &str = ", {}?^%()+=$\\@][#\"~';`";

/// From this length on, a name ends in its hash.
const LONG_NAME_BYTES: usize = 128;
const HASH_DIGITS: usize = 32;
const MAX_SUBFOLDER_BITS: u8 = 8;

/// Whether an underscore stays single, as it does only in the id of a page.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Underscores {
    Doubled,
    Kept,
}

pub(super) fn hash(text: &str) -> String {
    format!("{:x}", md5::compute(text))
}

/// `name` with nothing but letters, digits, `-` and `_`.
pub(super) fn escaped(name: &str, underscores: Underscores, naming: &DoxygenNaming) -> String {
    let mut out = String::with_capacity(2 * name.len());
    for c in name.chars() {
        if c == '_' && underscores == Underscores::Doubled {
            out.push_str("__");
        } else if let Some(at) = FIRST_SIGNS.find(c) {
            let _ = write!(out, "_{}", at + 1);
        } else if let Some(digit) = FURTHER_SIGNS.find(c).and_then(|at| char::from_digit(at as u32, 36)) {
            out.extend(['_', '0', digit]);
        } else if c.is_ascii_uppercase() && naming.case_sense_names == Some(false) {
            out.extend(['_', c.to_ascii_lowercase()]);
        } else if c.is_control() || !c.is_ascii() && naming.allow_unicode_names != Some(true) {
            for byte in c.encode_utf8(&mut [0; 4]).bytes() {
                let _ = write!(out, "_x{byte:02X}");
            }
        } else {
            out.push(c);
        }
    }
    out
}

/// The path of the page about `name`, without `.html`.
pub(super) fn page_stem(name: &str, underscores: Underscores, naming: &DoxygenNaming) -> String {
    let mut stem = escaped(name, underscores, naming);
    if stem.len() >= LONG_NAME_BYTES {
        stem = [&stem[..stem.floor_char_boundary(LONG_NAME_BYTES - HASH_DIGITS)], &hash(&stem)].concat();
    }
    if naming.create_subdirs != Some(true) {
        return stem;
    }
    let [.., outer, inner] = md5::compute(&stem).0;
    let bits = naming.create_subdirs_level.unwrap_or(MAX_SUBFOLDER_BITS).min(MAX_SUBFOLDER_BITS);
    format!("d{:x}/d{:02x}/{stem}", outer % 16, u16::from(inner) % (1 << bits))
}

/// A type or a list of parameters with Doxygen's spaces: `map< int, T * >`.
pub(super) fn respaced(text: &str) -> String {
    let mut out = String::with_capacity(text.len() + 8);
    let padded = [' '].into_iter().chain(text.trim().chars()).chain([' ']);
    for (before, c, after) in padded.tuple_windows() {
        let gains_space_before = match c {
            '>' => is_word_character(before) || "*&.>".contains(before),
            '*' => !" :*&(/[.".contains(before),
            '&' => is_word_character(before),
            _ => false,
        };
        let gains_space_after = match c {
            '<' | ',' | ')' => is_word_character(after),
            '>' => "-&".contains(after),
            _ => false,
        };
        let is_idle_space = c == ' '
            && ("(=&*[|+;:/".contains(before) || "()=[],<|+;/ ".contains(after))
            && !("*&".contains(before) && after == '>');
        if gains_space_before {
            out.push(' ');
        }
        if !is_idle_space {
            out.push(c);
        }
        if gains_space_after {
            out.push(' ');
        }
    }
    out
}

/// The texts whose hash may be a member's anchor. `scope` is its scope as Doxygen spells it.
///
/// A wrong guess does no harm, since no old link has its hash.
pub(super) fn anchor_texts(declaration: &Declaration, scope: &str) -> Vec<String> {
    let Declaration { kind, name, returns, suffix, .. } = declaration;
    let qualified = qualify(scope, name);
    let parameters = declaration.parameters.as_ref().map(|parameters| {
        let spelled = parameters.iter().map(|it| {
            let default = if it.default.is_empty() { "" } else { "=" };
            format!("{} {}{}{default}{}", it.before, it.name, it.after, it.default).trim().to_owned()
        });
        respaced(&format!("({})", spelled.collect_vec().join(", ")))
    });
    let parameters = parameters.unwrap_or_default();
    match kind {
        Kind::Macro => return vec![format!("#define {name}{name}{parameters}")],
        Kind::Type if declaration.has_qualifier("using") => {
            return vec![format!("using {qualified} =  {}{name}", declaration.value())];
        }
        Kind::Enum => return vec![format!("{}{name}", declaration.qualified())],
        _ if declaration.is_class() || *kind == Kind::Namespace => return Vec::new(),
        Kind::Constant | Kind::ErrorCode => return vec![name.clone(), format!("@ {qualified}{name}")],
        _ => {}
    }
    let is_in_class = *kind == Kind::Field;
    let is_kept =
        |word: &&str| !(matches!(*word, "inline" | "explicit" | "extern") || is_in_class && *word == "static");
    let returns = respaced(&declaration.qualifiers.split(' ').filter(is_kept).chain([&**returns]).join(" "));
    // What follows a variable's or a type's name is there twice: an array's size, or a function pointer's parameters.
    let (declarator, arguments) = if *kind == Kind::Function {
        (String::new(), format!("{parameters}{}", suffix.replace("= ", "=")).replace(") =", ")="))
    } else {
        let rest = respaced(suffix.split('=').next().unwrap_or_default());
        (rest.replacen(")(", ") (", 1), rest)
    };
    let template = match declaration.template_parameters().len() {
        0 => String::new(),
        count => format!("{count}:"),
    };
    // Up to 1.9.1, a pointer's star stood by its type.
    let older = returns.strip_suffix(['*', '&']).map(|start| [start.trim_end(), &returns[start.len()..]].concat());
    let text = |returns: String| {
        let space = if returns.is_empty() { "" } else { " " };
        format!("{template}{returns}{space}{qualified}{declarator}{name}{arguments}")
    };
    older.into_iter().chain([returns.clone()]).map(text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_get_the_spaces_that_doxygen_gives_them() {
        assert_eq!(respaced("Bar<T *, 3>"), "Bar< T *, 3 >");
        assert_eq!(respaced("Bar<std::vector<unsigned int>, (1 + 2)>"), "Bar< std::vector< unsigned int >,(1+2)>");
        assert_eq!(respaced("(const char* name, int hours = 0)"), "(const char *name, int hours=0)");
    }
}
