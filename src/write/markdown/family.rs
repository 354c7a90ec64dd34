//! A member of a family of names, and the types that a generic name stands for.

use itertools::Itertools;

use super::prose::Prose;
use crate::base::text::is_word_character;
use crate::model::{Generic, Inline, Signature, Symbol, plain};

/// A longer list of types doesn't fit a line.
const LONGEST_LIST: usize = 130;

/// That `vload8` is one of `vloadn`.
pub(super) struct Membership<'a> {
    family: &'a Symbol,
    written: &'a str,
    /// The family's only placeholder, and what the member has in its place.
    binding: Option<(&'a str, &'a str)>,
}

impl<'a> Membership<'a> {
    pub(super) fn of(family: &'a Symbol, written: &'a str) -> Option<Self> {
        let binding = || {
            let (before, rest) = family.template.as_deref()?.split_once('{')?;
            let (placeholder, after) = rest.split_once('}')?;
            let value = written.strip_prefix(before)?.strip_suffix(after)?;
            // In `convert_uchar_sat`, more than a type follows `convert_`.
            (!value.is_empty() && !value.contains('_')).then_some((placeholder, value))
        };
        family.members.iter().any(|member| member == written).then(|| Self { family, written, binding: binding() })
    }

    pub(super) fn sentence(&self) -> Prose {
        let start = Prose::default().code(self.written);
        match self.binding {
            Some((placeholder, value)) => start
                .text(" is ")
                .code(&self.family.name)
                .text(" with ")
                .code(&format!("{placeholder} = {value}"))
                .text("."),
            None => start.text(" is one of the family ").code(&self.family.name).text("."),
        }
    }

    /// Writes the member's name for the family's, and `float8` for a `floatn` that has such a member.
    pub(super) fn substitute(&self, signature: &mut Signature, generics: &[Generic]) {
        let Some((placeholder, value)) = self.binding.filter(|_| plain(&signature.name) == self.family.name) else {
            return;
        };
        signature.name = vec![Inline::text(self.written)];
        let bound = |word: &str| {
            let member = format!("{}{value}", word.strip_suffix(placeholder).filter(|stem| !stem.is_empty())?);
            generics.iter().any(|own| own.name == word && own.members.contains(&member)).then_some(member)
        };
        let types = signature.parameters.iter_mut().flatten().map(|parameter| &mut parameter.before);
        for run in types.chain([&mut signature.returns]) {
            let (text, mut written) = (plain(run), String::new());
            for piece in text.split_inclusive(|c| !is_word_character(c)) {
                let word = piece.trim_end_matches(|c| !is_word_character(c));
                written.extend([bound(word).as_deref().unwrap_or(word), &piece[word.len()..]]);
            }
            *run = vec![Inline::Text(written)];
        }
    }
}

/// What `generic` stands for, if that fits a line.
pub(super) fn meaning(generic: &Generic) -> Option<Prose> {
    let members = &generic.members;
    let scalars = members.iter().filter(|name| !name.ends_with(|c: char| c.is_ascii_digit())).collect_vec();
    let widths = members.iter().filter_map(|name| name.strip_prefix(scalars.first()?.as_str()));
    let widths = widths.filter(|width| width.parse::<u8>().is_ok()).collect_vec();
    let has_every_width = members.len() == scalars.len() * (widths.len() + 1)
        && scalars
            .iter()
            .cartesian_product(&widths)
            .all(|(scalar, width)| members.contains(&format!("{scalar}{width}")));
    let list = if has_every_width && widths.len() > 1 {
        format!("{} (scalar, or vector of {})", alternatives(&scalars), alternatives(&widths))
    } else {
        alternatives(members)
    };
    (list.len() <= LONGEST_LIST).then(|| Prose::default().code(&generic.name).text(&format!(" is {list}.")))
}

/// `a, b or c`.
fn alternatives(words: &[impl std::fmt::Display]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.iter().join(", ")),
        _ => words.iter().join(""),
    }
}
