//! data/thesaurus.toml: the words that say little, and those that say the same.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};

use super::words::{Stems, parts};

/// The whole file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Thesaurus {
    pub(super) words: WordLists,
    pub(super) general: Synonyms,
    /// Only for pages in a dialect.
    pub(super) gpu: Synonyms,
}

/// The lists that a query is read with. The file explains each.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WordLists {
    pub(super) small: WordList,
    pub(super) weak: WordList,
    pub(super) errors: WordList,
    pub(super) outcomes: WordList,
    pub(super) incidental: WordList,
}

/// Words in lower case, which the file has as one string.
#[derive(Deserialize)]
#[serde(from = "String")]
pub(super) struct WordList(BTreeSet<String>);

/// Words for one thing.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Synonyms {
    same: Vec<String>,
    pub(super) short: BTreeMap<String, String>,
}

impl From<String> for WordList {
    fn from(words: String) -> Self {
        Self(words.split_whitespace().map(str::to_owned).collect())
    }
}

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl WordList {
    pub(super) fn has(&self, form: &str) -> bool {
        self.0.contains(form)
    }
}

impl Synonyms {
    /// For each thing, the ways to say it.
    pub(super) fn groups(&self) -> impl Iterator<Item = Vec<&str>> {
        self.same.iter().map(|line| line.split(", ").collect())
    }
}

impl Thesaurus {
    pub(super) fn get() -> &'static Self {
        static FILE: LazyLock<Thesaurus> =
            LazyLock::new(|| toml::from_str(include_str!("../../data/thesaurus.toml")).expect("a test reads the file"));
        &FILE
    }

    /// For each single word and its stem, what a name may have in its place. That may be several words.
    pub(super) fn stand_ins() -> &'static BTreeMap<String, BTreeSet<String>> {
        static STAND_INS: LazyLock<BTreeMap<String, BTreeSet<String>>> = LazyLock::new(|| {
            let (Thesaurus { general, gpu, .. }, mut stems) = (Thesaurus::get(), Stems::default());
            let short = general.short.iter().chain(&gpu.short).map(|(short, long)| vec![short.as_str(), long]);
            let mut stand_ins = BTreeMap::<_, BTreeSet<_>>::new();
            for group in general.groups().chain(gpu.groups()).chain(short) {
                for word in group.iter().filter(|word| parts(word).count() == 1) {
                    let others = group.iter().filter(|&other| other != word).map(|other| parts(other).join(" "));
                    for key in [stems.of(word), word.to_string()] {
                        stand_ins.entry(key).or_default().extend(others.clone());
                    }
                }
            }
            stand_ins
        });
        &STAND_INS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_read_and_a_word_stands_in_both_ways() {
        let stand_ins = Thesaurus::stand_ins();
        assert!(stand_ins["delet"].contains("destroy") && stand_ins["copi"].contains("cpy"));
        assert!(stand_ins["cpy"].contains("copy") && stand_ins["thread"].contains("work item"));
        assert!(Thesaurus::get().words.small.has("the"));
    }
}
