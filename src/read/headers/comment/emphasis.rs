//! Markdown's code spans and emphasis, where their marks can't be C's pointers, products or reserved names.

use super::names::looks_like_code;
use super::parser::Parser;
use crate::base::text::{is_word_byte, is_word_character};
use crate::model::{Inline, Role, Style};

/// Between double underscores, any other lower-case word is taken for a name such as `__device__`.
const STRESSED_WORDS: [&str; 12] =
    ["all", "always", "any", "before", "after", "cannot", "must", "never", "no", "not", "only", "should"];

fn styles_of(marks: &str) -> &'static [Style] {
    match marks {
        "*" | "_" => &[Style::Emphasis],
        "**" | "__" => &[Style::Strong],
        "***" | "___" => &[Style::Emphasis, Style::Strong],
        "~~" => &[Style::Strike],
        _ => &[],
    }
}

/// Where `marks` come next in `text`, outside code spans and names. Runs of another length belong to an inner span.
fn next_marks(text: &str, marks: &str) -> Option<usize> {
    let (bytes, mark) = (text.as_bytes(), marks.as_bytes()[0]);
    let (mut at, mut is_inner_open) = (0, false);
    loop {
        at += memchr::memchr2(mark, b'`', &bytes[at..])?;
        let end = at + bytes[at..].iter().take_while(|&&byte| byte == bytes[at]).count();
        let is_in_name = mark == b'_'
            && at > 0
            && is_word_byte(bytes[at - 1])
            && bytes.get(end).is_some_and(|&next| is_word_byte(next));
        if bytes[at] == b'`' {
            at = end + text[end..].find(&text[at..end]).map_or(0, |length| length + end - at);
            continue;
        } else if !is_in_name {
            // Three marks may end an inner span and this one.
            if end - at == marks.len() || end - at == 3 && is_inner_open {
                return Some(end - marks.len());
            }
            is_inner_open = !is_inner_open;
        }
        at = end;
    }
}

/// Whether `content`, which stands between `marks`, is prose and no piece of code.
fn is_stressed(content: &str, marks: &str) -> bool {
    if marks.starts_with('*') {
        let is_pointer = ["char", "void", "_t", " int", "float", "double"].iter().any(|it| content.ends_with(it));
        return marks.len() > 1 || !is_pointer;
    } else if marks.starts_with('~') {
        return true;
    } else if !content.contains(|c: char| !is_word_character(c)) {
        let mut letters = content.chars();
        let is_capitalised = letters.next().is_some_and(|first| !first.is_ascii_lowercase());
        let is_word = content.chars().all(char::is_alphabetic) && !letters.any(char::is_uppercase);
        let is_known = STRESSED_WORDS.iter().any(|word| word.eq_ignore_ascii_case(content));
        return is_known || is_word && if is_capitalised { content.len() > 2 } else { marks.len() == 1 };
    }
    // "From _src_row to dstRow_" has two names.
    let mut words = content.split(|c: char| !is_word_character(c));
    marks.len() > 1 || ![words.next(), words.next_back()].into_iter().flatten().any(looks_like_code)
}

/// Whether the `marks` at `length` in `text` end the span that `text` starts.
fn closes(text: &str, length: usize, marks: &str) -> bool {
    let (content, after) = text.split_at(length);
    let is_joined = |c: char| c.is_alphanumeric() || c == '(' || "*_".contains(c) && marks.starts_with('*');
    !content.ends_with([' ', '\n', '(', '/'])
        && !after[marks.len()..].starts_with(is_joined)
        && content.matches('(').count() == content.matches(')').count()
        && !["\n\\param", "\n@param", "\n\\ret", "\n@ret", "\n- ", "\n* "].iter().any(|it| content.contains(it))
        && is_stressed(content, marks)
}

impl<'a> Parser<'a> {
    /// Takes the run of the character that comes next.
    fn take_run(&mut self) -> &'a str {
        let rest = self.rest().as_bytes();
        self.take(rest.iter().take_while(|&&byte| byte == rest[0]).count())
    }

    pub(super) fn code_span(&mut self) {
        let (ticks, near) = (self.take_run(), self.nearby());
        let word = &near[..near.find([' ', '\n', '`']).unwrap_or(near.len())];
        // `name' is how TeX and old manuals quote.
        let is_quotation = word.matches('\'').count() == 1 && !near[word.len()..].starts_with('`');
        let apostrophe = word.find('\'').filter(|&at| at > 0 && is_quotation);
        let Some(length) = apostrophe.or_else(|| near.find(ticks)) else {
            self.check_span(|paragraph| paragraph.contains(ticks));
            return self.body.text(ticks);
        };
        self.at += length + if apostrophe.is_some() { 1 } else { ticks.len() };
        self.body.inline(Inline::code(Role::Plain, near[..length].trim()));
    }

    /// Reads what starts with `*`, `_` or `~`.
    pub(super) fn emphasis(&mut self) {
        let (start, before, marks) = (self.at, self.before(), self.take_run());
        let is_underscore = marks.starts_with('_');
        let follows_gap = |c: char| c.is_whitespace() || "([\"'>|".contains(c) || is_underscore && "*~".contains(c);
        let opens = !styles_of(marks).is_empty()
            && before.chars().next_back().is_none_or(follows_gap)
            && self.rest().starts_with(|c: char| c.is_alphanumeric() || "`\\@\"[_".contains(c));
        let end_in = |text: &str| next_marks(text, marks).filter(|&length| closes(text, length, marks));
        let Some(length) = opens.then(|| end_in(self.nearby())).flatten() else {
            if is_underscore {
                self.at = start;
                return self.word();
            } else if opens {
                self.check_span(|paragraph| end_in(paragraph).is_some());
            }
            return self.body.text(marks);
        };
        let content = self.inlines(self.at..self.at + length);
        self.at += length + marks.len();
        let styled = styles_of(marks).iter().fold(content, |content, &style| vec![Inline::Styled(style, content)]);
        for inline in styled {
            self.body.inline(inline);
        }
    }
}
