//! What makes two declarations the same thing, however each is spelled.

use std::mem::take;

use crate::base::cfamily::tokens;
use crate::model::{Argument, Declaration, Entity, Kind};

/// What repeats have in common, in parts that tell ever finer differences.
pub(super) struct Key {
    pub(super) text: String,
    /// Where each part ends: the name with the number of parameters, their types, the constraints, and the result.
    ends: [usize; 4],
}

impl Key {
    pub(super) fn of(entity: &Entity) -> Self {
        let declaration = &entity.declaration;
        let kind = if declaration.is_class() { Kind::Class } else { declaration.kind };
        let mut text = [kind.name(), " ", &declaration.scope, " ", &declaration.name, &declaration.arguments].concat();
        if entity.is_in_source_file() && declaration.has_qualifier("static") {
            text += &entity.place.file;
        }
        match kind {
            _ if declaration.is_alias() => text += &declaration.alias_of,
            Kind::Function => return Self::of_function(text, declaration),
            // Each branch's value is worth seeing.
            Kind::Macro | Kind::Type => text.extend([&*declaration.returns, &declaration.suffix]),
            Kind::Variable | Kind::Field if !declaration.arguments.is_empty() => text += &constraints(declaration),
            _ => {}
        }
        Self { ends: [text.len(); 4], text }
    }

    fn of_function(mut text: String, function: &Declaration) -> Self {
        let parameters = match function.parameters.as_deref().unwrap_or_default() {
            [only] if only.before == "void" && only.after.is_empty() => &[],
            parameters => parameters,
        };
        let is_template = !function.template.is_empty();
        let (placeholders, shape) = if is_template { function.template_parts() } else { Default::default() };
        text.extend(parameters.iter().map(|_| ','));
        if is_template && placeholders.is_empty() {
            text += "<>";
        }
        let outline = text.len();
        // CUDA's `abs(int)` is neither the host's nor OpenCL's, and must not take their comments.
        if function.has_qualifier("__device__") {
            text += " @";
        }
        for parameter in parameters {
            text += " |";
            push_parameter(&mut text, parameter, &placeholders);
        }
        let marks = function.suffix.split(' ').skip(1);
        text.extend(
            marks.take_while(|word| matches!(*word, "const" | "volatile" | "&" | "&&")).flat_map(|it| [" )", it]),
        );
        let types = text.len();
        if is_template {
            push_type(&mut text, &["<", &shape, ">"].concat(), &placeholders);
        }
        let suffix = ["= delete", "= default"].iter().find_map(|end| function.suffix.strip_suffix(end));
        let suffix = suffix.unwrap_or(&function.suffix);
        let (suffix, clause) = suffix.split_once(" requires ").unwrap_or((suffix, ""));
        push_type(&mut text, clause, &placeholders);
        let constrained = text.len();
        // Templates may differ in nothing but their results.
        if is_template || function.is_deduction_guide() || function.returns.contains("enable_if") {
            let result = suffix.split_once(" -> ").map_or(&*function.returns, |(_, result)| result);
            push_type(&mut text, result, &placeholders);
        }
        Self { ends: [outline, types, constrained, text.len()], text }
    }

    /// The name and the number of parameters.
    pub(super) fn outline(&self) -> &str {
        &self.text[..self.ends[0]]
    }

    /// The one of `candidates`, which have its outline, that it repeats with more or fewer scopes before its types.
    pub(super) fn likest<T: Copy>(&self, candidates: &[(T, &Key)]) -> Option<T> {
        let mut candidates = candidates.to_vec();
        for part in 0..self.ends.len() - 1 {
            let words = |key: &'_ Key| key.text[key.ends[part]..key.ends[part + 1]].to_owned();
            candidates.retain(|(_, other)| are_alike(&words(self), &words(other)));
            if let [(only, _)] = candidates[..] {
                return Some(only);
            }
        }
        None
    }
}

/// What tells apart the specialisations that have the same arguments.
pub(super) fn constraints(declaration: &Declaration) -> String {
    let mut text = String::new();
    let (placeholders, shape) = declaration.template_parts();
    push_type(&mut text, &shape, &placeholders);
    text
}

/// `name`, with the place of each of a template's `parameters` for its name.
pub(super) fn with_placeholders(name: &str, parameters: &[String]) -> String {
    let mut text = String::new();
    push_type(&mut text, name, parameters);
    text
}

fn push_parameter(key: &mut String, Argument { before, after, .. }: &Argument, placeholders: &[String]) {
    if after.is_empty() && !before.ends_with(']') {
        return push_type(key, before, placeholders);
    }
    let whole = format!("{before}{after}");
    // An array is passed as a pointer.
    match whole.split_once('[').and_then(|(element, rest)| Some((element, rest.split_once(']')?.1))) {
        Some((element, "")) if !element.contains(['(', '<']) => push_type(key, &format!("{element} *"), placeholders),
        _ => push_type(key, &whole, placeholders),
    }
}

/// Adds the words of a type, each after a space, without what doesn't tell overloads apart: the place of `const`,
/// the spelling of an integer, a template's names.
fn push_type(key: &mut String, text: &str, placeholders: &[String]) {
    let (mut is_const, mut outer, mut integer) = (false, Vec::new(), Vec::new());
    for word in tokens(text).map(|token| token.text(text)) {
        match word {
            "const" => is_const = true,
            "struct" | "enum" | "union" | "typename" | "restrict" | "__restrict" | "__restrict__" => {}
            "class" if !key.ends_with(['<', ',']) => {}
            "signed" | "unsigned" | "short" | "long" | "int" | "char" => integer.push(word),
            _ => {
                push_integer(key, &mut integer);
                if matches!(word, "*" | "&" | "&&" | ">" | ",") && take(&mut is_const) {
                    key.push_str(" !");
                }
                match word {
                    "<" => outer.push(take(&mut is_const)),
                    ">" => is_const = outer.pop().unwrap_or_default(),
                    _ => {}
                }
                match placeholders.iter().position(|name| name == word) {
                    Some(number) => key.extend([" $", itoa::Buffer::new().format(number)]),
                    None => key.extend([" ", word]),
                }
            }
        }
    }
    push_integer(key, &mut integer);
}

/// Empties `words`, such as `long unsigned int`.
fn push_integer(key: &mut String, words: &mut Vec<&str>) {
    if words.is_empty() {
        return;
    }
    let is_character = words.contains(&"char");
    words.retain(|&word| word != "int" && (is_character || word != "signed"));
    words.sort_unstable();
    key.push_str(" int");
    key.extend(words.drain(..));
}

/// Whether two lists of words are the same, but for scopes that only one of them spells out.
fn are_alike(a: &str, b: &str) -> bool {
    let (mut a, mut b): (Vec<_>, Vec<_>) = (a.split(' ').collect(), b.split(' ').collect());
    while !a.is_empty() || !b.is_empty() {
        if a.last() == b.last() {
            a.pop();
            b.pop();
        } else if !(pop_scope(&mut a) | pop_scope(&mut b)) {
            return false;
        }
    }
    true
}

/// Takes `name::` or `name<...>::` off the end of `words`, if it is there.
fn pop_scope(words: &mut Vec<&str>) -> bool {
    if words.pop_if(|last| *last == "::").is_none() {
        return false;
    }
    let mut depth = 0;
    while let Some(word) = words.pop_if(|last| depth > 0 || *last == ">") {
        depth += i32::from(word == ">") - i32::from(word == "<");
    }
    words.pop_if(|last| last.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$'));
    true
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::read::syntax::parse_declaration;

    fn key(text: &str) -> Key {
        Key::of(&Entity { declaration: parse_declaration(text, "").into_first().unwrap(), ..Entity::default() })
    }

    #[test]
    fn spelling_makes_no_overload() {
        for (a, b) in [
            ("void f(unsigned)", "void f(const unsigned int n)"),
            ("void f(long unsigned int, signed)", "void f(unsigned long a, int b)"),
            ("void f(const List<int> &)", "void f(List<int> const &list)"),
            ("void f(char *argv[], int[4])", "void f(char **argv, int *n)"),
            ("template <class T, int N = 1> T f(T)", "template <typename U, int M> auto f(U u) -> U"),
            ("template <class T> void f(T) requires Big<T>", "template <class U> void f(U) requires Big<U> = delete"),
        ] {
            assert_eq!(key(a).text, key(b).text);
        }
    }

    #[test]
    fn kinds_and_constraints_make_overloads() {
        for (a, b) in [
            ("void f(char)", "void f(signed char)"),
            ("void f(const List<int> &)", "void f(List<const int> &)"),
            ("void f(int (&)[2])", "void f(int (&)[3])"),
            ("template <class T> void f()", "template <int N> void f()"),
            ("template <class T> void f()", "template <class... T> void f()"),
            ("template <class T> void f()", "template <template <class> class T> void f()"),
            ("template <Big T> void f(T)", "template <Small T> void f(T)"),
            ("template <class T, If<Big<T>> = 0> void f(T)", "template <class T, If<Small<T>> = 0> void f(T)"),
            ("template <class T> auto f(T t) -> decltype(t.a)", "template <class T> auto f(T t) -> decltype(t.b)"),
            ("void f() &", "void f() &&"),
        ] {
            assert_ne!(key(a).text, key(b).text);
        }
    }

    #[test]
    fn a_scope_may_be_left_out_but_not_changed() {
        let (a, b) = (key("void f(const a::Text &, List<a::Text>::iterator)"), key("void f(const b::Text &, int)"));
        assert_eq!(key("void f(const Text &, iterator)").likest(&[(0, &a), (1, &b)]), Some(0));
        assert_eq!(key("void f(const c::Text &, int)").likest(&[(0, &a), (1, &b)]), None);
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn likeness_is_mutual(a in "( (a|b|::|<|>|\\*)){0,8}", b in "( (a|b|::|<|>|\\*)){0,8}") {
            prop_assert!(are_alike(&a, &a));
            prop_assert_eq!(are_alike(&a, &b), are_alike(&b, &a));
        }
    }
}
