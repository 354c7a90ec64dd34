//! Inlines as roff, in which no character of a document can be taken for a request or an escape.

use std::fmt::Write;

use crate::model::{Inline, Page, Role, Style};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Font {
    is_bold: bool,
    is_italic: bool,
}

impl Font {
    pub(super) const ROMAN: Self = Self { is_bold: false, is_italic: false };
    pub(super) const BOLD: Self = Self { is_bold: true, is_italic: false };
    pub(super) const ITALIC: Self = Self { is_bold: false, is_italic: true };

    fn escape(self) -> &'static str {
        match (self.is_bold, self.is_italic) {
            (false, false) => "\\fR",
            (true, false) => "\\fB",
            (false, true) => "\\fI",
            (true, true) => "\\f(BI",
        }
    }
}

/// One line of roff, which starts and ends in the roman font.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) roff: String,
    /// In characters, as it is shown.
    pub(super) width: usize,
    /// The width of its longest word, which can't be wrapped.
    pub(super) longest_word: usize,
    /// The width of the word that it ends with.
    last_word: usize,
}

impl Line {
    pub(super) fn of(text: &str, font: Font) -> Self {
        let mut line = Self::default();
        line.push(text, font);
        line
    }

    pub(super) fn push(&mut self, text: &str, font: Font) {
        if text.is_empty() {
            return;
        }
        if font != Font::ROMAN {
            self.roff.push_str(font.escape());
        }
        for c in text.chars() {
            self.width += 1;
            self.last_word = if c.is_whitespace() { 0 } else { self.last_word + 1 };
            self.longest_word = self.longest_word.max(self.last_word);
            match c {
                '\\' => self.roff.push_str("\\e"),
                // Formatters would make these typographic, and code could not be copied.
                '-' => self.roff.push_str("\\-"),
                '\'' => self.roff.push_str("\\(aq"),
                '"' => self.roff.push_str("\\(dq"),
                '`' => self.roff.push_str("\\(ga"),
                '^' => self.roff.push_str("\\(ha"),
                '~' => self.roff.push_str("\\(ti"),
                '.' if self.roff.is_empty() => self.roff.push_str("\\&."),
                _ if c.is_control() || c.is_whitespace() => self.roff.push(' '),
                _ if c.is_ascii() => self.roff.push(c),
                _ => _ = write!(self.roff, "\\[u{:04X}]", u32::from(c)),
            }
        }
        if font != Font::ROMAN {
            self.roff.push_str(Font::ROMAN.escape());
        }
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.roff.push_str(&other.roff);
        self.width += other.width;
        (self.longest_word, self.last_word) = (self.longest_word.max(other.longest_word), other.last_word);
    }

    /// The lines on one, with `separator` between them.
    pub(super) fn joined(lines: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut whole = Self::default();
        for (number, line) in lines.into_iter().enumerate() {
            whole.push(if number > 0 { separator } else { "" }, Font::ROMAN);
            whole.append(&line);
        }
        whole
    }
}

/// Text to be filled. A break or a displayed formula starts another line, and none is empty.
pub(super) fn prose_lines(page: &Page, inlines: &[Inline], font: Font) -> Vec<Line> {
    let mut lines = lines_of(page, inlines, font, false);
    for line in &mut lines {
        line.roff.truncate(line.roff.trim_end().len());
    }
    lines.retain(|line| !line.roff.is_empty());
    lines
}

/// Like [`prose_lines`], on one line.
pub(super) fn single_line(page: &Page, inlines: &[Inline], font: Font) -> Line {
    Line::joined(prose_lines(page, inlines, font), " ")
}

pub(super) fn code_lines(page: &Page, inlines: &[Inline]) -> Vec<Line> {
    let mut lines = lines_of(page, inlines, Font::ROMAN, true);
    lines.pop_if(|last| last.roff.trim().is_empty());
    lines
}

fn lines_of(page: &Page, inlines: &[Inline], font: Font, is_code: bool) -> Vec<Line> {
    let mut writer = InlineWriter { page, is_code, lines: Vec::new(), line: Line::default() };
    writer.inlines(inlines, font);
    writer.end_line();
    writer.lines
}

struct InlineWriter<'a> {
    page: &'a Page,
    /// Whether white space is kept as it is.
    is_code: bool,
    lines: Vec<Line>,
    line: Line,
}

impl InlineWriter<'_> {
    fn end_line(&mut self) {
        self.lines.push(std::mem::take(&mut self.line));
    }

    fn text(&mut self, text: &str, font: Font) {
        if !self.is_code {
            // A line that starts with a space would break the paragraph.
            return self.line.push(if self.line.width == 0 { text.trim_start() } else { text }, font);
        }
        for (number, piece) in text.split('\n').enumerate() {
            if number > 0 {
                self.end_line();
            }
            self.line.push(&piece.replace('\t', "    "), font);
        }
    }

    fn inlines(&mut self, inlines: &[Inline], font: Font) {
        let (bold, italic) = (Font { is_bold: true, ..font }, Font { is_italic: true, ..font });
        for inline in inlines {
            match inline {
                Inline::Text(text) => self.text(text, font),
                Inline::Code(Role::Parameter, content) => self.inlines(content, italic),
                Inline::Code(_, content) if self.is_code => self.inlines(content, font),
                Inline::Code(_, content) | Inline::Styled(Style::Strong | Style::Keyboard, content) => {
                    self.inlines(content, bold);
                }
                Inline::Styled(Style::Emphasis | Style::Underline | Style::Placeholder, content) => {
                    self.inlines(content, italic);
                }
                Inline::Styled(style @ (Style::Strike | Style::Subscript | Style::Superscript), content) => {
                    let [open, close] = style.marks(content);
                    self.text(open, font);
                    self.inlines(content, font);
                    self.text(close, font);
                }
                Inline::Link(link) => {
                    self.inlines(&link.content, font);
                    if let Some(address) = link.hidden_address().filter(|_| !self.is_code) {
                        self.text(&format!(" <{address}>"), Font::ROMAN);
                    }
                }
                Inline::Math(formula) if formula.display && !self.is_code => {
                    self.end_line();
                    self.line = Line { roff: "\\ ".repeat(4), width: 4, ..Line::default() };
                    self.text(&formula.text, font);
                    self.end_line();
                }
                Inline::Math(formula) => self.text(&formula.text, font),
                Inline::Image(image) => self.text(&image.label(), font),
                Inline::Footnote(label) => {
                    if let Some(place) = self.page.footnote_place(label) {
                        self.text(&format!("[{}]", place + 1), Font::ROMAN);
                    }
                }
                Inline::Break => self.end_line(),
                Inline::Anchor(_) | Inline::Definition(_) => {}
            }
        }
    }
}
