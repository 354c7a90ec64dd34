//! Declarations, reduced to what a caller depends on.
//!
//! They are compared as tokens without their parameters' names, so that only a change to the API shows.

use super::DialectName;
use super::dialect::pattern;
use super::resolve::is_language_word;
use crate::base::cfamily::KeywordClass::{AddressSpace, ClassKey, Qualifier};
use crate::base::cfamily::{is_keyword, tokens};
use crate::model::{Page, Parameter, Signature, plain};

/// Words that say nothing about how a function is called.
const IGNORED: [&str; 3] = ["extern", "inline", ";"];

/// One declaration.
pub(super) struct Form<'a> {
    pub(super) signature: &'a Signature,
    /// Equal for two spellings of the same declaration.
    pub(super) essence: String,
    /// Each token, and the types that it stands for if it is generic: none, where its page doesn't say.
    words: Vec<(String, Option<&'a [String]>)>,
}

impl<'a> Form<'a> {
    pub(super) fn of(signature: &'a Signature, page: &'a Page, dialect: Option<&DialectName>) -> Self {
        let parameters = signature.parameters.as_ref().map(|parameters| {
            let types: Vec<_> = parameters.iter().map(type_of).filter(|own| own.trim() != "void").collect();
            format!("({})", types.join(","))
        });
        let (returns, suffix) = (plain(&signature.returns), plain(&signature.suffix));
        let text =
            [&*signature.template, &signature.qualifiers, &returns, &parameters.unwrap_or_default(), &suffix].join(" ");
        // OpenCL's `__global` and `global` are one word.
        let words = tokens(&text).map(|token| token.text(&text)).map(|word| word.strip_prefix("__").unwrap_or(word));
        let words = words.map(|word| dialect.and_then(|own| own.synonyms.get(word)).map_or(word, String::as_str));
        let words: Vec<_> = words.filter(|word| !word.is_empty() && !IGNORED.contains(word)).collect();
        let words = in_one_spelling(&without_inner_names(&words));
        // Refpages disagree on where a callback's parentheses go, and no other change consists of those alone.
        let essence = words.join(" ").replace("( void )", "( )").replace(['(', ')', ' '], "")
            + if signature.parameters.is_some() { "()" } else { "" };
        let members = |word: &str| {
            let explained =
                page.generics.iter().find(|generic| generic.name == word).map(|own| own.members_in(&signature.symbol));
            explained.or_else(|| pattern::any_fits(&dialect?.explained_generics, word).then_some(&[]))
        };
        Self { signature, essence, words: words.into_iter().map(|word| (word.to_owned(), members(word))).collect() }
    }

    pub(super) fn is_generic(&self) -> bool {
        self.words.iter().any(|(_, members)| members.is_some())
    }

    /// Whether `other` is one case of this declaration, or the same with other names for its generic types.
    pub(super) fn covers(&self, other: &Form<'_>) -> bool {
        let includes = |all: &[String], some: &[String]| some.iter().all(|member| all.contains(member));
        self.words.len() == other.words.len()
            && self.words.iter().zip(&other.words).all(|pair| match pair {
                ((ours, _), (theirs, _)) if ours == theirs => true,
                ((_, Some(ours)), (_, Some(theirs))) => includes(ours, theirs) || includes(theirs, ours),
                ((_, Some(ours)), (theirs, None)) => ours.contains(theirs),
                _ => false,
            })
    }
}

fn type_of(parameter: &Parameter) -> String {
    let (before, after) = (plain(&parameter.before), plain(&parameter.after));
    // Pages mark a type, or its end, as the name: `vec_step(<type>)`, `int<n> k`.
    if before.is_empty() && after.is_empty() || after.trim_start().starts_with(char::is_alphabetic) {
        return before + &parameter.name;
    }
    // The `const` of a parameter that is passed by value binds only the function itself.
    let is_whole_type = after.trim_start().chars().next().is_none_or(|next| next == '=');
    let unbound = before.strip_suffix("const").filter(|rest| is_whole_type && rest.ends_with([' ', '*']));
    let text = format!("{} {after}", unbound.unwrap_or(&before));
    let by_value = text.strip_prefix("const ").filter(|rest| !rest.contains(['*', '&', '[', '(']));
    by_value.unwrap_or(&text).to_owned()
}

/// Puts each `const` after its type, and spells an integer type in one way: `unsigned int` and `long`.
pub(super) fn in_one_spelling<'a>(words: &[&'a str]) -> Vec<&'a str> {
    // Whether a `const` waits for the end of its type: here, and outside each open list of a template's arguments.
    let (mut spelled, mut waits, mut outer) = (Vec::new(), false, Vec::new());
    for (at, &word) in words.iter().enumerate() {
        let ends_type = matches!(word, "*" | "&" | "&&" | "," | "(" | ")" | "[" | "=" | ">" | ";");
        if ends_type && std::mem::take(&mut waits) {
            spelled.push("const");
        }
        match (spelled.last().copied(), word) {
            (_, "const") => waits = true,
            (Some("long" | "short"), "int") => {}
            _ => spelled.push(word),
        }
        match word {
            "<" => outer.push(std::mem::take(&mut waits)),
            ">" => waits = outer.pop().unwrap_or_default(),
            "unsigned" if !matches!(words.get(at + 1), Some(&("int" | "long" | "short" | "char"))) => {
                spelled.push("int")
            }
            _ => {}
        }
    }
    if waits || outer.contains(&true) {
        spelled.push("const");
    }
    spelled
}

/// Drops the names inside a callback's parentheses, which the model keeps as text.
fn without_inner_names<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let (mut kept, mut depth, mut has_type) = (Vec::new(), 0usize, false);
    for (at, &word) in words.iter().enumerate() {
        match word {
            "(" => (depth, has_type) = (depth + 1, false),
            ")" => depth = depth.saturating_sub(1),
            "," | "::" => has_type = false,
            _ if is_keyword(word, &[Qualifier, ClassKey, AddressSpace]) => {}
            _ => {
                let is_last = matches!(words.get(at + 1), Some(&("," | ")" | "[")));
                let is_name = word.starts_with(char::is_alphabetic) && !is_language_word(word);
                if depth > 1 && has_type && is_last && is_name {
                    continue;
                }
                has_type = true;
            }
        }
        kept.push(word);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_spellings_of_a_type_are_one_and_two_types_stay_apart() {
        let spelled = |text: &'static str| in_one_spelling(&text.split(' ').collect::<Vec<_>>());
        for (one, other, are_same) in [
            ("( const int * , unsigned )", "( int const * , unsigned int )", true),
            ("const map < const A , long int > & ( ) const", "map < A const , long > const & ( ) const", true),
            ("( const int * )", "( int * const )", false),
            ("( const list < A > & )", "( list < const A > & )", false),
            ("const A ( )", "A ( ) const", false),
            ("( unsigned long )", "( unsigned )", false),
        ] {
            assert_eq!(spelled(one) == spelled(other), are_same, "{one}");
        }
    }
}
