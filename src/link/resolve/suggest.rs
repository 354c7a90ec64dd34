//! Suggestions for misspelt names, at a cost that doesn't grow with the number of names.
//!
//! A slip leaves either the start or the end of a name intact, so what was meant sorts close to it, forwards or
//! backwards. Only those neighbours are compared.

use crate::base::diagnostic::closest;
use crate::base::names::LONGEST_PART;
use crate::link::order;

/// How many names on each side are compared.
const NEIGHBOURS: usize = 10;

pub(super) struct Speller<'a> {
    forwards: Vec<&'a str>,
    backwards: Vec<&'a str>,
}

impl<'a> Speller<'a> {
    pub(super) fn new(names: impl Iterator<Item = &'a str>) -> Self {
        // Nobody types a long specialisation, and those are slow to sort.
        let mut forwards: Vec<_> = names.filter(|name| name.len() <= LONGEST_PART).collect();
        forwards.sort_unstable_by(|a, b| order::caseless(a, b).then_with(|| a.cmp(b)));
        forwards.dedup();
        let mut backwards = forwards.clone();
        backwards.sort_by(|a, b| order::backwards(a, b));
        Self { forwards, backwards }
    }

    /// The names that start with `stem`.
    pub(super) fn starting_with(&self, stem: &str) -> impl Iterator<Item = &'a str> {
        let at = self.forwards.partition_point(|name| order::caseless(name, stem).is_lt());
        self.forwards[at..].iter().copied().take_while(move |name| name.starts_with(stem))
    }

    pub(super) fn closest(&self, word: &str) -> Option<&'a str> {
        let lists = [(&self.forwards, order::caseless as fn(&str, &str) -> _), (&self.backwards, order::backwards)];
        let neighbours = lists.into_iter().flat_map(|(names, compare)| {
            let at = names.partition_point(|name| compare(name, word).is_lt());
            &names[at.saturating_sub(NEIGHBOURS)..names.len().min(at + NEIGHBOURS)]
        });
        closest(word, neighbours.copied().filter(|&name| name != word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_at_either_end_is_found_among_thousands_of_names() {
        let names: Vec<_> = (0..5000).map(|number| format!("name{number}")).chain(["clFinish".to_owned()]).collect();
        let speller = Speller::new(names.iter().map(String::as_str));
        assert_eq!(speller.closest("clFinsih"), Some("clFinish"));
        assert_eq!(speller.closest("zlFinish"), Some("clFinish"));
        assert_eq!(speller.closest("unrelated"), None);
    }
}
