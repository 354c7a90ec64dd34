//! Writes prose as Markdown, with a backslash only where a reader could take text for markup.

use std::ops::Range;

use itertools::Itertools;

use super::prose::{Gap, Look, Prose, Span};

/// The longest name of an HTML entity, with its `;`.
const LONGEST_ENTITY: usize = 33;

/// A part of a line.
enum Piece {
    Text { text: String, is_in_link: bool },
    Markup(String),
}

/// What the rest of a paragraph has, on which it depends whether a sign is markup.
struct Signs {
    /// Those of `*`, `~` and `$` that have a partner.
    paired: Vec<char>,
    has_at: bool,
    /// Whether an underscore so far could have opened an emphasis.
    has_opener: bool,
}

impl Prose {
    /// As a paragraph.
    pub(super) fn markdown(&self) -> String {
        self.written(true)
    }

    /// For a heading or a cell, where no block can start.
    pub(super) fn on_one_line(&self) -> String {
        self.written(false)
    }

    fn written(&self, is_paragraph: bool) -> String {
        let lines = self.spans.chunk_by(|_, next| !is_paragraph || next.gap != Gap::Break).map(pieces).collect_vec();
        let (mut texts, mut all) = (String::new(), String::new());
        for piece in lines.iter().flatten() {
            let (Piece::Text { text, .. } | Piece::Markup(text)) = piece;
            all.push_str(text);
            // Of markup, only the marks of a style can be a sign's partner.
            if matches!(piece, Piece::Text { .. }) || text.starts_with(['*', '~']) {
                texts.push_str(text);
            }
        }
        // A formula may reach into code.
        let counted = [('*', &texts), ('~', &texts), ('$', &all)].into_iter();
        let paired =
            counted.filter(|&(sign, text)| text.matches(sign).nth(1).is_some()).map(|(sign, _)| sign).collect();
        let mut signs = Signs { paired, has_at: all.contains('@'), has_opener: false };
        let (mut out, could_define) = (String::new(), all.contains("]:"));
        for (number, line) in lines.iter().enumerate() {
            out.push_str(if number == 0 { "" } else { "  \n" });
            for (at, piece) in line.iter().enumerate() {
                match piece {
                    Piece::Markup(markup) => out.push_str(markup),
                    Piece::Text { text, is_in_link } => {
                        let starts_block = is_paragraph && at == 0;
                        let marker = if starts_block { block_marker(text, could_define) } else { 0..0 };
                        let next = match line.get(at + 1) {
                            Some(Piece::Markup(markup)) => markup.chars().next(),
                            _ => None,
                        };
                        signs.escape(&mut out, text, marker, (at > 0, next), *is_in_link);
                    }
                }
            }
        }
        out
    }
}

/// The text and the markup of one line. No two texts are next to each other.
fn pieces(spans: &[Span]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let push_text = |pieces: &mut Vec<Piece>, more: &str, is_in_link| match pieces.last_mut() {
        _ if more.is_empty() => {}
        Some(Piece::Text { text, .. }) => text.push_str(more),
        _ => pieces.push(Piece::Text { text: more.to_owned(), is_in_link }),
    };
    let (mut end, mut follows_marks) = (0, false);
    for group in spans.chunk_by(|a, b| a.setting.look == b.setting.look && a.setting.link == b.setting.link) {
        let (before, after) = (spans[..end].last(), spans.get(end + group.len()));
        end += group.len();
        let (look, link) = (group[0].setting.look, &group[0].setting.link);
        let is_apart = before.is_none() || group[0].gap != Gap::None;
        // Marks inside a word are lost on some readers, and make a name hard to read in the source.
        let can_mark = (is_apart || !follows_marks && before.is_some_and(|own| is_edge(own, own.text.chars().last())))
            && after.is_none_or(|own| own.gap != Gap::None || is_edge(own, own.text.chars().next()));
        let marks = match look {
            Look::Strike => "~~",
            _ if !can_mark || group.iter().all(|span| span.setting.is_code) => "",
            Look::Strong => "**",
            Look::Emphasis => "*",
            Look::Plain => "",
        };
        follows_marks = can_mark && !marks.is_empty();
        let push_marks = |pieces: &mut Vec<Piece>| match follows_marks {
            true => pieces.push(Piece::Markup(marks.to_owned())),
            false => push_text(pieces, marks, link.is_some()),
        };

        let opens_link = before.is_none_or(|own| own.setting.link != *link);
        let closes_link = after.is_none_or(|own| own.setting.link != *link);
        if before.is_some() && is_apart {
            push_text(&mut pieces, " ", link.is_some() && !opens_link);
        }
        if let ([only], Some(address)) = (group, link)
            && (opens_link && closes_link && marks.is_empty() && only.text == **address && !address.contains('&'))
        {
            pieces.push(Piece::Markup(format!("<{address}>")));
            continue;
        }
        pieces.extend((link.is_some() && opens_link).then(|| Piece::Markup("[".to_owned())));
        push_marks(&mut pieces);
        for (at, span) in group.iter().enumerate() {
            push_text(&mut pieces, if at > 0 && span.gap != Gap::None { " " } else { "" }, link.is_some());
            if span.setting.is_code {
                pieces.push(Piece::Markup(code_span(&span.text)));
            } else {
                push_text(&mut pieces, &span.text, link.is_some());
            }
        }
        push_marks(&mut pieces);
        if let Some(address) = link.as_ref().filter(|_| closes_link) {
            pieces.push(Piece::Markup(format!("]({})", destination(address))));
        }
    }
    pieces
}

/// Whether a style's marks may touch this `character` of `span`.
fn is_edge(span: &Span, character: Option<char>) -> bool {
    span.setting.is_code || character.is_some_and(|c| c.is_ascii_punctuation() || "“”‘’–—…".contains(c))
}

fn code_span(code: &str) -> String {
    let ticks = "`".repeat(longest_ticks(code) + 1);
    let space = if code.starts_with('`') || code.ends_with('`') { " " } else { "" };
    [&ticks, space, code, space, &ticks].concat()
}

/// The length of the longest run of backticks.
pub(super) fn longest_ticks(code: &str) -> usize {
    code.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

fn destination(address: &str) -> String {
    let mut written = String::new();
    for (at, c) in address.char_indices() {
        if matches!(c, '(' | ')') || c == '&' && starts_entity(&address[at + 1..]) {
            written.push('\\');
        }
        written.push(c);
    }
    written
}

/// Whether `text` makes an entity of an `&` before it.
fn starts_entity(text: &str) -> bool {
    let end = text.bytes().take(LONGEST_ENTITY).position(|byte| !byte.is_ascii_alphanumeric() && byte != b'#');
    end.is_some_and(|end| end > 0 && text.as_bytes()[end] == b';')
}

/// The bytes that would make a heading, list, quote, rule, table or link's definition of a line that starts with `text`.
fn block_marker(text: &str, could_define: bool) -> Range<usize> {
    let ends_word = |at: usize| text[at..].is_empty() || text[at..].starts_with(' ');
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let Some(first) = text.chars().next() else { return 0..0 };
    let run = text.len() - text.trim_start_matches(first).len();
    match first {
        '0'..='9' if text[digits..].starts_with(['.', ')']) && ends_word(digits + 1) => digits..digits + 1,
        '>' => 0..1,
        '#' if ends_word(run) => 0..1,
        '-' | '+' | '*' if ends_word(1) => 0..1,
        '[' if could_define || ["[ ]", "[x]", "[X]"].iter().any(|task| text.starts_with(task)) => 0..1,
        _ if text.chars().all(|c| "-=_*:| ".contains(c)) => 0..if first == '_' { run } else { 1 },
        _ => 0..0,
    }
}

impl Signs {
    /// Appends `text`, whose `marker` is escaped in any case. `around` is whether markup stands before it, and how
    /// the markup after it starts.
    fn escape(
        &mut self,
        out: &mut String,
        text: &str,
        marker: Range<usize>,
        around: (bool, Option<char>),
        is_in_link: bool,
    ) {
        let edges = (if around.0 { '`' } else { ' ' }, around.1.unwrap_or(' '));
        let (mut previous, mut escapes_underscores) = (edges.0, false);
        for (at, c) in text.char_indices() {
            let rest = &text[at + c.len_utf8()..];
            let next = rest.chars().next().unwrap_or(edges.1);
            if c == '_' && previous != '_' {
                // Emphasis takes an opener and a closer, so names such as `__global` can stay as they are.
                let after = rest.trim_start_matches('_').chars().next().unwrap_or(edges.1);
                escapes_underscores = self.has_opener && previous != ' ' && !after.is_alphanumeric();
                self.has_opener |= !previous.is_alphanumeric() && after != ' ';
            }
            let is_markup = match c {
                '`' => true,
                '\\' => next.is_ascii_punctuation() || rest.is_empty(),
                '_' => escapes_underscores,
                '*' | '~' => self.paired.contains(&c) && (previous, next) != (' ', ' '),
                '$' => self.paired.contains(&c),
                '<' => next.is_ascii_alphabetic() || matches!(next, '/' | '!' | '?') || self.has_at && next != ' ',
                '&' => starts_entity(rest),
                '!' => rest.is_empty() && next == '[',
                '[' => is_in_link || previous == '!' || matches!(next, '^' | '!'),
                ']' => is_in_link,
                '(' => previous == ']',
                _ => false,
            };
            if is_markup || marker.contains(&at) {
                out.push('\\');
            }
            out.push(c);
            previous = c;
        }
    }
}
