//! Inlines and declarations as lines of text.

use super::line::{FIXED_SPACE, Font, Line};
use crate::model::{Inline, Page, Role, Signature, Style, needs_space_before_name, plain};
use crate::write::template_head;

/// Text to be filled. A break or a displayed formula starts another line, and none is empty.
pub(super) fn prose_lines(page: &Page, inlines: &[Inline], font: Font) -> Vec<Line> {
    let mut lines = lines_of(page, inlines, font, false);
    lines.retain(|line| !line.is_blank());
    lines
}

/// Like [`prose_lines`], on one line.
pub(super) fn single_line(page: &Page, inlines: &[Inline], font: Font) -> Line {
    Line::joined(prose_lines(page, inlines, font), " ")
}

pub(super) fn code_lines(page: &Page, inlines: &[Inline]) -> Vec<Line> {
    let mut lines = lines_of(page, inlines, Font::ROMAN, true);
    lines.pop_if(|last| last.is_blank());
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
            return self.line.push(if self.line.is_empty() { text.trim_start() } else { text }, font);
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
                    self.line = Line::of(&FIXED_SPACE.to_string().repeat(4), Font::ROMAN);
                    self.text(&formula.text, font);
                    self.end_line();
                }
                Inline::Math(formula) => self.text(&formula.text, font),
                Inline::Image(image) if !image.look.is_in_plain_text() => {}
                Inline::Image(image) => self.text(&image.label(), font),
                Inline::Clip(clip) => self.text(&clip.label(), font),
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

/// Each condition is said once, above the declarations that share it.
pub(super) fn declarations(page: &Page, signatures: &[Signature], room: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for run in signatures.chunk_by(|a, b| a.condition == b.condition) {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        if let Some(condition) = &run[0].condition {
            lines.push(Line::of(&format!("With {condition}:"), Font::ROMAN));
        }
        for signature in run {
            push_declaration(&mut lines, page, signature, room);
        }
    }
    lines
}

/// On one line, with a comment for its condition and for the `others` that it stands for.
pub(super) fn declaration_in_row(page: &Page, signature: &Signature, others: &str) -> Line {
    let condition = signature.condition.as_ref().map(|condition| format!("with {condition}")).unwrap_or_default();
    let notes: Vec<_> = [&*signature.remark, &condition, others].into_iter().filter(|it| !it.is_empty()).collect();
    let mut lines =
        Vec::from_iter((!signature.template.is_empty()).then(|| Line::of(&signature.template, Font::ROMAN)));
    let rest = Signature { template: String::new(), remark: notes.join(", "), ..signature.clone() };
    push_declaration(&mut lines, page, &rest, usize::MAX);
    Line::joined(lines, " ")
}

/// A declaration that is wider than `room` gets a line for each parameter.
fn push_declaration(lines: &mut Vec<Line>, page: &Page, signature: &Signature, room: usize) {
    let code = |inlines: &[Inline]| Line::joined(code_lines(page, inlines), " ");
    let gap = |before: &[Inline]| if needs_space_before_name(&plain(before)) { " " } else { "" };
    for (text, is_parameter) in template_head::lines(&signature.template) {
        lines.push(Line::of(&[if is_parameter { "    " } else { "" }, &text].concat(), Font::ROMAN));
    }
    let mut line = Line::of(&signature.qualifiers, Font::ROMAN);
    line.push(if line.is_empty() { "" } else { " " }, Font::ROMAN);
    line.append(&code(&signature.returns));
    line.push(gap(&signature.returns), Font::ROMAN);
    line.append(&single_line(page, &signature.name, Font::BOLD));
    if let Some(parameters) = &signature.parameters {
        let one_each = signature.text().len() - signature.template.len() > room;
        line.push("(", Font::ROMAN);
        for (number, parameter) in parameters.iter().enumerate() {
            line.push(if number > 0 { ", " } else { "" }, Font::ROMAN);
            if one_each {
                lines.push(std::mem::replace(&mut line, Line::of("    ", Font::ROMAN)));
            }
            line.push(if parameter.optional { "[" } else { "" }, Font::ROMAN);
            line.append(&code(&parameter.before));
            line.push(if parameter.name.is_empty() { "" } else { gap(&parameter.before) }, Font::ROMAN);
            line.push(&parameter.name, Font::ITALIC);
            line.append(&code(&parameter.after));
            line.push(if parameter.optional { "]" } else { "" }, Font::ROMAN);
        }
        line.push(")", Font::ROMAN);
    }
    line.append(&code(&signature.suffix));
    if !signature.remark.is_empty() {
        let remark = Line::of(&format!("  // {}", signature.remark), Font::ROMAN);
        if line.width() + remark.width() > room {
            lines.push(std::mem::take(&mut line));
        }
        line.append(&remark);
    }
    lines.push(line);
}
