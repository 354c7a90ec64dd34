//! A paragraph as a flat list of spans. It is joined and cut in this form, so a cut never falls inside markup.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use crate::base::text::{is_word_character, leading_words, printable, sentence_ends};

/// Text with its styles and links. It has no white space at its ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Prose {
    pub(super) spans: Vec<Span>,
    /// What will stand before the next span.
    gap: Gap,
    /// The qualified names of the symbols that are explained here.
    pub(super) defined: Vec<String>,
}

/// Text that is all set alike, and is neither empty nor has white space at its ends.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    /// What stands before it.
    pub(super) gap: Gap,
    pub(super) text: String,
    pub(super) setting: Setting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Space,
    Break,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Setting {
    pub(super) is_code: bool,
    pub(super) look: Look,
    /// An address that is safe to link to.
    pub(super) link: Option<Rc<str>>,
}

/// Of nested styles only the last in this list shows, as Markdown's readers disagree on nested marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    #[default]
    Plain,
    Emphasis,
    Strong,
    Strike,
}

impl Prose {
    pub(super) fn plain(text: &str) -> Self {
        Self::default().text(text)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub(super) fn text(mut self, text: &str) -> Self {
        self.push(text, &Setting::default());
        self
    }

    pub(super) fn code(mut self, text: &str) -> Self {
        self.push(text, &Setting { is_code: true, ..Setting::default() });
        self
    }

    pub(super) fn strong(self, text: &str) -> Self {
        self.then(&Self::plain(text).styled(Look::Strong))
    }

    /// Adds `names` as code, with commas between them.
    pub(super) fn names(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for (at, name) in names.into_iter().enumerate() {
            self = self.text(if at == 0 { "" } else { ", " }).code(name.as_ref());
        }
        self
    }

    pub(super) fn styled(mut self, look: Look) -> Self {
        for span in &mut self.spans {
            span.setting.look = span.setting.look.max(look);
        }
        self
    }

    /// With the second name of each pair for the first, in code. Elsewhere it may be an ordinary word.
    pub(super) fn renamed(&self, pairs: &[(String, String)]) -> Self {
        let mut renamed = self.clone();
        for span in renamed.spans.iter_mut().filter(|span| span.setting.is_code) {
            let runs = span.text.chars().chunk_by(|&it| is_word_character(it));
            let words = runs.into_iter().map(|(_, run)| run.collect::<String>());
            let new = words.map(|word| pairs.iter().find(|(old, _)| *old == word).map_or(word, |(_, new)| new.clone()));
            span.text = new.collect();
        }
        renamed
    }

    pub(super) fn then(mut self, other: &Self) -> Self {
        for span in &other.spans {
            self.leave(span.gap);
            self.push(&span.text, &span.setting);
        }
        self.leave(other.gap);
        self.defined.extend_from_slice(&other.defined);
        self
    }

    /// Adds `other` on a line of its own.
    pub(super) fn line(mut self, other: &Self) -> Self {
        self.leave(Gap::Break);
        self.then(other)
    }

    /// Without the white space that waits for a next span.
    pub(super) fn trimmed(mut self) -> Self {
        self.gap = Gap::None;
        self
    }

    pub(super) fn leave(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    /// Only code keeps its runs of spaces.
    pub(super) fn push(&mut self, text: &str, setting: &Setting) {
        let text = printable(&text.replace(|c: char| c.is_whitespace(), " "));
        if text.starts_with(' ') {
            self.leave(Gap::Space);
        }
        if setting.is_code {
            self.push_trimmed(text.trim(), setting);
        } else {
            for (at, word) in text.split_whitespace().enumerate() {
                self.leave(if at == 0 { Gap::None } else { Gap::Space });
                self.push_trimmed(word, setting);
            }
        }
        if text.ends_with(' ') {
            self.leave(Gap::Space);
        }
    }

    fn push_trimmed(&mut self, text: &str, setting: &Setting) {
        if text.is_empty() {
            return;
        }
        let gap = std::mem::take(&mut self.gap);
        let Some(last) = self.spans.last_mut() else {
            self.spans.push(Span { gap: Gap::None, text: text.to_owned(), setting: setting.clone() });
            return;
        };
        // Two pieces of code that touch can't be written as two, whatever their styles.
        let is_more_code = setting.is_code && last.setting.is_code && last.setting.link == setting.link;
        let continues = gap != Gap::Break && (is_more_code || last.setting == *setting);
        if continues {
            last.text.extend([if gap == Gap::Space { " " } else { "" }, text]);
        } else {
            self.spans.push(Span { gap, text: text.to_owned(), setting: setting.clone() });
        }
    }

    /// Without markup, and with a space for each gap. Offsets count the bytes of this.
    pub(super) fn words(&self) -> String {
        self.spans.iter().flat_map(|span| [if span.gap == Gap::None { "" } else { " " }, &span.text]).collect()
    }

    /// Each span, with its offsets.
    fn places(&self) -> impl Iterator<Item = (Range<usize>, &Span)> {
        self.spans.iter().scan(0, |end, span| {
            let start = *end + usize::from(span.gap != Gap::None);
            *end = start + span.text.len();
            Some((start..*end, span))
        })
    }

    pub(super) fn len(&self) -> usize {
        self.places().last().map_or(0, |(place, _)| place.end)
    }

    pub(super) fn slice(&self, range: Range<usize>) -> Self {
        let mut part = Self::default();
        for (place, span) in self.places().filter(|(place, _)| place.end > range.start && place.start < range.end) {
            part.leave(span.gap);
            let (start, end) = (range.start.max(place.start), range.end.min(place.end));
            part.push(&span.text[start - place.start..end - place.start], &span.setting);
        }
        part.trimmed()
    }

    /// The offsets of each sentence. None ends in code or in parentheses.
    pub(super) fn sentences(&self) -> Vec<Range<usize>> {
        let (words, mut places) = (self.words(), self.places().peekable());
        let (mut sentences, mut start, mut seen, mut depth) = (Vec::new(), 0, 0, 0usize);
        for end in sentence_ends(&words) {
            for byte in words[seen..end].bytes() {
                match byte {
                    b'(' | b'[' => depth += 1,
                    b')' | b']' => depth = depth.saturating_sub(1),
                    _ => {}
                }
            }
            seen = end;
            while places.next_if(|(place, _)| place.end < end).is_some() {}
            if depth == 0 && !places.peek().is_some_and(|(_, span)| span.setting.is_code) {
                sentences.push(start..end);
                start = end + 1;
            }
        }
        sentences.extend((start < words.len()).then_some(start..words.len()));
        sentences
    }

    /// The whole sentences that fit `bytes`, which may be none.
    pub(super) fn whole_sentences(&self, bytes: usize) -> Self {
        self.slice(0..self.sentences().iter().map(|own| own.end).take_while(|&end| end <= bytes).last().unwrap_or(0))
    }

    /// The whole sentences that fit `bytes`, or else the first words and an ellipsis.
    pub(super) fn shortened(&self, bytes: usize) -> Self {
        let (sentences, words) = (self.whole_sentences(bytes), self.words());
        match leading_words(&words, bytes) {
            Some(start) if sentences.is_empty() && !start.is_empty() => {
                self.slice(0..start.trim_end_matches([',', ';', ':']).len()).text(" …")
            }
            _ => sentences,
        }
    }
}
