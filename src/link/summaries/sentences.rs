//! Finds the sentence of a page's description that says what a name is.

use itertools::Itertools;

use crate::base::text::{MAX_SUMMARY_BYTES, collapsed, is_aside, sentence_ends, shortened};
use crate::link::words::{find_word, ordinary_words};
use crate::model::{Block, Page, SectionRole, plain};

/// Fewer ordinary words are a caption, or a line of code.
const FEWEST_WORDS: usize = 4;
/// What a sentence that tells what a function does may start with, after an adverb. Each may end in `s`.
const VERBS: [&str; 28] = [
    "add",
    "allocate",
    "calculate",
    "check",
    "clear",
    "compare",
    "compute",
    "convert",
    "copy",
    "count",
    "create",
    "find",
    "get",
    "initialize",
    "load",
    "multiply",
    "perform",
    "query",
    "read",
    "release",
    "replace",
    "return",
    "round",
    "set",
    "store",
    "subtract",
    "test",
    "write",
];

/// The sentences of each paragraph of a page's running text.
pub(super) struct Description {
    paragraphs: Vec<Vec<String>>,
}

impl Description {
    pub(super) fn of(page: &Page) -> Self {
        let mut description = Self { paragraphs: Vec::new() };
        description.read(&page.body);
        description
    }

    fn read(&mut self, blocks: &[Block]) {
        for block in blocks {
            match block {
                Block::Section(section)
                    if matches!(section.role, SectionRole::Other | SectionRole::Remarks | SectionRole::Synopsis) =>
                {
                    self.read(&section.body);
                }
                Block::Paragraph(run) => {
                    let text = collapsed(&plain(run));
                    let edges = [0].into_iter().chain(sentence_ends(&text)).chain([text.len()]);
                    let sentences = edges.tuple_windows().map(|(start, end)| text[start..end].trim().to_owned());
                    self.paragraphs.push(sentences.collect());
                }
                _ => {}
            }
        }
    }

    /// The first sentence that starts with `name`, and tells what it is or does.
    pub(super) fn with_subject(&self, name: &str) -> Option<String> {
        self.find(|sentence| {
            let Some(at) = find_word(sentence, name) else { return false };
            let (before, after) = (sentence[..at].split_whitespace().collect_vec(), &sentence[at + name.len()..]);
            let is_subject = match before[..] {
                [] | ["The"] | ["The", .., "type"] => true,
                // An ordinary word such as `local` needs its twin before it to be known for a name.
                ["The", twin, "or" | "and" | "(or"] | [twin, "or" | "and"] => twin.contains('_'),
                _ => false,
            };
            // One of a list is seldom what the sentence explains.
            is_subject && !after.starts_with(',') && !is_aside(after)
        })
    }

    /// The first sentence that has `name`.
    pub(super) fn naming(&self, name: &str) -> Option<String> {
        self.find(|sentence| find_word(sentence, name).is_some())
    }

    /// The first sentence that starts with a verb, and those right after it that do. Steps make sense only together:
    /// "Read the value at p. Store its double."
    pub(super) fn without_subject(&self) -> Option<String> {
        self.paragraphs.iter().find_map(|sentences| {
            let steps = sentences.iter().skip_while(|sentence| !is_step(sentence));
            let text = steps.take_while(|sentence| is_step(sentence)).dedup().join(" ");
            (ordinary_words(&text) >= FEWEST_WORDS).then(|| shortened(&text, MAX_SUMMARY_BYTES).into_owned())
        })
    }

    fn find(&self, fits: impl Fn(&str) -> bool) -> Option<String> {
        let ending = |sign: char| {
            let mut sentences = self.paragraphs.iter().flatten().filter(|sentence| sentence.ends_with(sign));
            sentences.find(|sentence| fits(sentence) && ordinary_words(sentence) >= FEWEST_WORDS)
        };
        let found = ending('.').or_else(|| ending(':'))?;
        Some(shortened(found, MAX_SUMMARY_BYTES).into_owned())
    }
}

fn is_step(sentence: &str) -> bool {
    let verb = sentence.split([' ', ',']).find(|word| !word.is_empty() && !word.ends_with("ly") || is_verb(word));
    verb.is_some_and(is_verb)
}

fn is_verb(word: &str) -> bool {
    let stem = word.strip_suffix('s').unwrap_or(word);
    VERBS.iter().any(|verb| verb.eq_ignore_ascii_case(stem))
}
