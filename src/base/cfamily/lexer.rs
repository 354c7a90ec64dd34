//! Splits text into tokens. Only white space and line continuations lie between them.

use std::ops::Range;

use memchr::{memchr, memchr2_iter, memmem};

/// A piece of the text. It is never empty, and starts and ends between characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// Whether it is part of a preprocessor directive.
    pub(crate) in_directive: bool,
}

/// What sort of thing a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    /// An identifier or a keyword.
    Word,
    Number,
    /// A string with its prefix and quotes, or the `<file>` of an include.
    String,
    Character,
    /// With its markers, and without the line end that closes it.
    Comment,
    /// The `#` that opens a directive, and the directive's name.
    Directive,
    /// An operator, or any other character. `>>` is two tokens, since it usually closes two templates.
    Punctuation,
}

impl Token {
    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.end
    }

    /// Its spelling, given the text that it came from.
    pub(crate) fn text<'a>(&self, text: &'a str) -> &'a str {
        &text[self.range()]
    }
}

/// The tokens of `text`, in order.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token> + Clone {
    Lexer { bytes: text.as_bytes(), at: 0, line_is_empty: true, in_directive: false, expects_file: false }
}

/// Whether `byte` can be part of an identifier. Every character beyond ASCII can.
pub(crate) fn is_word_byte(byte: u8) -> bool {
    crate::base::text::is_word_byte(byte) || matches!(byte, b'$' | 0x80..)
}

/// Whether all of `text` is one identifier.
pub(crate) fn is_identifier(text: &str) -> bool {
    text.bytes().next().is_some_and(|first| !first.is_ascii_digit()) && text.bytes().all(is_word_byte)
}

/// A longer run between apostrophes is prose, as in `#error don't`.
const MAX_CHARACTER_BYTES: usize = 16;
/// C++'s own limit on the word that delimits a raw string.
const MAX_DELIMITER_BYTES: usize = 16;
/// How far the end of an example is looked for, after a comment in it.
const MAX_EXAMPLE_BYTES: usize = 16 * 1024;
const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

/// Where each `\code` or `\verbatim` in `text` opens or ends, and whether it opens.
fn example_marks(text: &[u8]) -> impl Iterator<Item = (usize, bool)> {
    memchr2_iter(b'\\', b'@', text).filter_map(|at| match text[at + 1..].split(|&byte| !is_word_byte(byte)).next()? {
        b"code" | b"verbatim" => Some((at, true)),
        b"endcode" | b"endverbatim" => Some((at, false)),
        _ => None,
    })
}

#[derive(Clone)]
struct Lexer<'a> {
    bytes: &'a [u8],
    at: usize,
    /// Whether a `#` here would open a directive.
    line_is_empty: bool,
    in_directive: bool,
    /// Whether a `<` here would open a file's name.
    expects_file: bool,
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.skip_space();
        let start = self.at;
        let (kind, end) = self.token_at(start, *self.bytes.get(start)?);
        self.at = end;
        if kind != TokenKind::Comment {
            self.line_is_empty = false;
            self.expects_file = false;
        }
        if kind == TokenKind::Directive {
            let directive = &self.bytes[start..end];
            self.in_directive = true;
            self.expects_file = [&b"include"[..], b"include_next", b"import"].iter().any(|it| directive.ends_with(it));
        }
        Some(Token { kind, start, end, in_directive: self.in_directive })
    }
}

impl Lexer<'_> {
    /// The byte at `at`, or zero past the end.
    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(0)
    }

    fn skip_space(&mut self) {
        loop {
            self.at += match self.byte(self.at) {
                b' ' | b'\t' | b'\r' | 0x0b | 0x0c => 1,
                b'\n' => {
                    (self.line_is_empty, self.in_directive, self.expects_file) = (true, false, false);
                    1
                }
                b'\\' => match self.run(self.at + 1, |byte| matches!(byte, b' ' | b'\t' | b'\r')) {
                    end if self.byte(end) == b'\n' => end + 1 - self.at,
                    _ => return,
                },
                0xc2 if self.bytes[self.at..].starts_with(NO_BREAK_SPACE) => NO_BREAK_SPACE.len(),
                _ => return,
            };
        }
    }

    fn token_at(&self, start: usize, first: u8) -> (TokenKind, usize) {
        match (first, self.byte(start + 1)) {
            (b'(' | b')' | b',' | b';' | b'{' | b'}' | b'[' | b']', _) => (TokenKind::Punctuation, start + 1),
            (b'0'..=b'9', _) | (b'.', b'0'..=b'9') => (TokenKind::Number, self.number(start)),
            _ if is_word_byte(first) => self.word_or_literal(start),
            (b'/', b'/') => (TokenKind::Comment, self.line_comment(start)),
            (b'/', b'*') => (TokenKind::Comment, self.block_comment(start)),
            (b'"', _) => (TokenKind::String, self.string(start)),
            (b'\'', _) if let Some(end) = self.character(start) => (TokenKind::Character, end),
            (b'#', _) if self.line_is_empty => {
                let name = self.run(start + 1, |byte| matches!(byte, b' ' | b'\t'));
                let end = if self.byte(name).is_ascii_alphabetic() { self.word(name) } else { start + 1 };
                (TokenKind::Directive, end)
            }
            (b'<', _) if self.expects_file => {
                let end = self.run(start, |byte| !matches!(byte, b'>' | b'\r' | b'\n'));
                (TokenKind::String, end + usize::from(self.byte(end) == b'>'))
            }
            _ => (TokenKind::Punctuation, start + self.operator_length(start)),
        }
    }

    /// The end of the bytes from `start` on that pass `test`.
    fn run(&self, start: usize, test: impl Fn(u8) -> bool) -> usize {
        start + self.bytes[start..].iter().take_while(|&&byte| test(byte)).count()
    }

    /// The end of the next `closer`, or of the text.
    fn past(&self, start: usize, closer: &[u8]) -> usize {
        memmem::find(&self.bytes[start..], closer).map_or(self.bytes.len(), |at| start + at + closer.len())
    }

    fn word(&self, start: usize) -> usize {
        let mut end = start;
        while is_word_byte(self.byte(end)) && (self.byte(end) != 0xc2 || self.byte(end + 1) != 0xa0) {
            end += 1;
        }
        end
    }

    fn word_or_literal(&self, start: usize) -> (TokenKind, usize) {
        let end = self.word(start);
        let literal = match (self.byte(end), &self.bytes[start..end]) {
            (b'"', b"L" | b"u" | b"U" | b"u8") => Some((TokenKind::String, self.string(end))),
            (b'"', b"R" | b"LR" | b"uR" | b"UR" | b"u8R") => self.raw_string(end).map(|end| (TokenKind::String, end)),
            (b'\'', b"L" | b"u" | b"U" | b"u8") => self.character(end).map(|end| (TokenKind::Character, end)),
            _ => None,
        };
        literal.unwrap_or((TokenKind::Word, end))
    }

    fn number(&self, start: usize) -> usize {
        let mut end = start + 1;
        loop {
            let continues = match self.byte(end) {
                b'+' | b'-' => matches!(self.byte(end - 1), b'e' | b'E' | b'p' | b'P'),
                b'\'' => self.byte(end + 1).is_ascii_hexdigit(),
                b'.' => self.byte(end + 1) != b'.',
                byte => byte.is_ascii_alphanumeric() || byte == b'_',
            };
            if !continues {
                return end;
            }
            end += 1;
        }
    }

    /// As in Doxygen, an example in a documentation comment may have comments of its own.
    fn block_comment(&self, start: usize) -> usize {
        let mut end = self.past(start + 2, b"*/");
        let mut from = start + 2;
        while matches!(self.byte(start + 2), b'*' | b'!')
            && let Some(inner) = memmem::rfind(&self.bytes[from..end], b"/*")
            && example_marks(&self.bytes[from..from + inner]).last().is_some_and(|(_, opens)| opens)
            && let Some((at, false)) =
                example_marks(&self.bytes[end..self.bytes.len().min(end + MAX_EXAMPLE_BYTES)]).next()
        {
            from = end + at;
            end = self.past(from, b"*/");
        }
        end
    }

    /// A backslash at the end of the line continues the comment.
    fn line_comment(&self, start: usize) -> usize {
        let mut from = start;
        while let Some(newline) = memchr(b'\n', &self.bytes[from..]).map(|at| from + at) {
            let end = newline - usize::from(self.bytes[newline - 1] == b'\r');
            if self.bytes[end - 1] != b'\\' {
                return end;
            }
            from = newline + 1;
        }
        self.bytes.len()
    }

    /// A string that isn't closed ends with its line.
    fn string(&self, quote: usize) -> usize {
        let mut at = quote + 1;
        while let Some(byte) = self.bytes.get(at) {
            at += match byte {
                b'"' => return at + 1,
                b'\r' | b'\n' => return at,
                b'\\' if self.bytes[at..].starts_with(b"\\\r\n") => 3,
                b'\\' => 2,
                _ => 1,
            };
        }
        self.bytes.len()
    }

    fn raw_string(&self, quote: usize) -> Option<usize> {
        let open = self.bytes[quote + 1..].iter().take(MAX_DELIMITER_BYTES + 1).position(|&byte| byte == b'(')?;
        let delimiter = &self.bytes[quote + 1..][..open];
        let is_delimiter = delimiter.iter().all(|&byte| byte.is_ascii_graphic() && byte != b'"');
        is_delimiter.then(|| self.past(quote + open + 2, &[b")", delimiter, b"\""].concat()))
    }

    fn character(&self, quote: usize) -> Option<usize> {
        let mut at = quote + 1;
        while at < quote + MAX_CHARACTER_BYTES {
            at += match self.bytes.get(at)? {
                b'\'' => return Some(at + 1),
                b'\n' => return None,
                b'\\' => 2,
                _ => 1,
            };
        }
        None
    }

    fn operator_length(&self, start: usize) -> usize {
        match [self.byte(start), self.byte(start + 1), self.byte(start + 2)] {
            [b'.', b'.', b'.'] | [b'<', b'<', b'='] | [b'<', b'=', b'>'] | [b'-', b'>', b'*'] => 3,
            [first @ (b':' | b'+' | b'-' | b'&' | b'|' | b'<' | b'#'), second, _] if first == second => 2,
            [b'-', b'>', _] => 2,
            [b'=' | b'!' | b'<' | b'>' | b'+' | b'-' | b'*' | b'/' | b'%' | b'&' | b'|' | b'^', b'=', _] => 2,
            _ => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn spellings(text: &str) -> Vec<&str> {
        tokens(text).map(|token| token.text(text)).collect()
    }

    #[test]
    fn literals_are_single_tokens() {
        let literals = ["1'000u", "0x1p-3f", ".5e+2", r#"u8"a\"b""#, r"L'\''", r#"R"x(a)"b)x""#];
        assert_eq!(spellings(&literals.join(" ")), literals);
    }

    #[test]
    fn closing_angle_brackets_stay_apart() {
        assert_eq!(spellings("a<b<c>>::d<<=e"), ["a", "<", "b", "<", "c", ">", ">", "::", "d", "<<=", "e"]);
    }

    #[test]
    fn a_directive_runs_to_the_end_of_its_continued_line() {
        let text = "# define A \\\r\n  #b\nint\n#include <a/b.h>";
        let inside: Vec<_> = tokens(text).filter(|token| token.in_directive).map(|token| token.text(text)).collect();
        assert_eq!(inside, ["# define", "A", "#", "b", "#include", "<a/b.h>"]);
    }

    #[test]
    fn a_backslash_continues_a_line_comment() {
        assert_eq!(spellings("// a \\\r\nb\r\nc"), ["// a \\\r\nb", "c"]);
    }

    #[test]
    fn an_open_quote_costs_no_more_than_its_line() {
        assert_eq!(spellings("don't\n\"open\nnext"), ["don", "'", "t", "\"open", "next"]);
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn only_space_lies_between_tokens(text in r#"([ \n\r\\'"/*#<>().aRLu8éπ\u{a0}+-]|include|R"\(){0,40}"#) {
            let mut at = 0;
            for token in tokens(&text) {
                prop_assert!(text[at..token.start].chars().all(|gap| gap.is_whitespace() || gap == '\\'));
                prop_assert!(!token.text(&text).is_empty());
                at = token.end;
            }
            prop_assert!(text[at..].chars().all(|gap| gap.is_whitespace() || gap == '\\'));
        }
    }
}
