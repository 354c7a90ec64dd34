//! Tells what a page of several names says of one from what it says of the others.

use crate::link::find_word;
use crate::model::{Page, Standing, Symbol};

/// A family may have hundreds of members, of which a page names a few.
const MOST_MEMBERS_SOUGHT: usize = 40;
/// What may stand beside the names in a sentence's subject.
const FILLERS: [&str; 8] = ["", "and", "or", "The", "This", "It", "function", "functions"];

/// One name, among the others of its kind that its page declares.
pub(super) struct Company<'a> {
    /// With the members of its family.
    own: Vec<&'a str>,
    pub(super) others: Vec<&'a str>,
}

impl<'a> Company<'a> {
    pub(super) fn of(page: &'a Page, symbol: &'a Symbol) -> Self {
        let is_other = |other: &&Symbol| {
            other.name != symbol.name && other.kind == symbol.kind && other.standing == Standing::Declared
        };
        let own = [&symbol.name].into_iter().chain(symbol.members.iter().take(MOST_MEMBERS_SOUGHT));
        let others = page.symbols.iter().filter(is_other).map(|other| other.name.as_str());
        Self { own: own.map(String::as_str).collect(), others: others.collect() }
    }

    pub(super) fn is_named_in(&self, text: &str) -> bool {
        self.own.iter().any(|name| find_word(text, name).is_some())
    }

    /// Whether `text` names some of the others, and not it.
    pub(super) fn is_about_others(&self, text: &str) -> bool {
        !self.is_named_in(text) && self.others.iter().any(|name| find_word(text, name).is_some())
    }

    /// The start of `text` that only lists names of the page: "qxOpen and qxClose ".
    pub(super) fn subject<'t>(&self, text: &'t str) -> &'t str {
        let is_name = |piece: &&str| {
            let word = piece.trim_end_matches([' ', ',', '(', ')']);
            FILLERS.contains(&word) || self.own.contains(&word) || self.others.contains(&word)
        };
        &text[..text.split_inclusive(' ').take_while(is_name).map(str::len).sum()]
    }
}
