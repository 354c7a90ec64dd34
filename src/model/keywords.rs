//! An editor's definition of a language.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::Position;

/// Notepad++ replaces a longer list of words with an error sentence.
pub(crate) const MAX_LIST_BYTES: usize = 30_719;

/// Stands for the end of the line among an [`Enclosure`]'s closers.
pub(crate) const LINE_END: &str = "\n";

/// The words and delimiters that an editor colours in one language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeywordList {
    pub(crate) name: String,
    /// File extensions, without dots.
    pub(crate) extensions: Vec<String>,
    pub(crate) ignores_case: bool,
    /// Those that have words, by number.
    pub(crate) groups: Vec<KeywordGroup>,
    pub(crate) comments: Vec<Enclosure>,
    pub(crate) line_comment_start: LineCommentStart,
    /// Strings, and whatever else is coloured from one mark to another.
    pub(crate) delimiters: Vec<Enclosure>,
    pub(crate) operators: Vec<String>,
    /// The marks that open, continue and close a fold in code.
    pub(crate) folds: [Vec<String>; 3],
    /// How the list compares with its language's documentation, if the site has any. Filled in by linking.
    pub(crate) audit: Option<Audit>,
    /// Where to warn about the list.
    #[serde(skip)]
    pub(crate) position: Option<Position>,
}

/// Words that share a colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeywordGroup {
    /// From 1 to 8.
    pub(crate) number: usize,
    /// Whether any word that starts with one of these counts too.
    pub(crate) is_prefix: bool,
    /// Each once, sorted without regard to ASCII case. None is empty.
    words: Vec<String>,
}

/// A comment or a string.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Enclosure {
    pub(crate) open: String,
    /// Each takes the meaning from the character after it.
    pub(crate) escapes: Vec<String>,
    /// Any of these ends it.
    pub(crate) closers: Vec<String>,
}

/// Where a comment that runs to the end of its line may begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LineCommentStart {
    #[default]
    Anywhere,
    FirstColumn,
    AfterIndent,
}

/// Where a list and the documentation disagree. Both lists are sorted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Audit {
    /// The list's words that no source documents, but for those that the language itself reserves.
    pub(crate) undocumented: Vec<String>,
    /// The documented names that the list lacks.
    pub(crate) missing: Vec<String>,
}

impl KeywordList {
    /// The words of every group. One that is in two groups comes twice.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.groups.iter().flat_map(|group| &group.words).map(String::as_str)
    }

    /// Whether code that is marked with `language` is in this one. A fence can't spell the spaces of a name.
    pub(crate) fn answers_to(&self, language: &str) -> bool {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        self.extensions.iter().any(|own| own.eq_ignore_ascii_case(language)) || letters(&self.name) == letters(language)
    }
}

impl KeywordGroup {
    pub(crate) fn new(number: usize, is_prefix: bool, mut words: Vec<String>) -> Self {
        words.retain(|word| !word.is_empty());
        words.sort_by_cached_key(|word| (word.to_ascii_lowercase(), word.clone()));
        words.dedup();
        Self { number, is_prefix, words }
    }

    pub(crate) fn words(&self) -> &[String] {
        &self.words
    }

    /// The lengths of the words that `text` starts with, shortest first.
    pub(crate) fn lengths_at<'a>(&'a self, text: &'a str, ignores_case: bool) -> impl Iterator<Item = usize> + 'a {
        // The words that agree with the text so far are neighbours, and each byte narrows them down.
        let narrowed = text.bytes().enumerate().scan(&self.words[..], |words, (at, byte)| {
            let key = |word: &String| word.as_bytes().get(at).map(u8::to_ascii_lowercase);
            let wanted = Some(byte.to_ascii_lowercase());
            *words = &words[words.partition_point(|w| key(w) < wanted)..words.partition_point(|w| key(w) <= wanted)];
            (!words.is_empty()).then_some((at + 1, *words))
        });
        narrowed.filter_map(move |(length, words)| {
            let mut whole = words.iter().take_while(|word| word.len() == length);
            whole.any(|word| ignores_case || text.starts_with(word)).then_some(length)
        })
    }
}

impl Enclosure {
    pub(crate) fn new(open: &str, escape: Option<&str>, closer: &str) -> Self {
        Self {
            open: open.into(),
            escapes: escape.into_iter().map(String::from).collect(),
            closers: vec![closer.into()],
        }
    }

    pub(crate) fn ends_with_line(&self) -> bool {
        self.closers.iter().any(|closer| closer == LINE_END)
    }
}
