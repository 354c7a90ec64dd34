//! What the start of a line means: Markdown's paragraphs, lists, headings, tables and code.

use std::ops::Range;

use super::parser::Parser;
use super::parts::PartKind;
use crate::base::text::{dedented, margin};
use crate::model::{Align, Block, Cell, Inline, Table, Tone};

/// How much further than the paragraph before it a block of code is indented.
const CODE_INDENT: usize = 4;

fn first_line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

fn last_line(text: &str) -> &str {
    text.trim_ascii_end().rsplit('\n').next().unwrap_or_default()
}

fn indent_of(line: &str) -> usize {
    line.bytes().take(margin(line)).fold(0, |column, byte| if byte == b'\t' { column / 4 * 4 + 4 } else { column + 1 })
}

/// The length of the list marker that `line` starts with, and its number.
fn list_marker(line: &str) -> Option<(usize, Option<u32>)> {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let (length, number) = match &line.as_bytes()[digits..] {
        [b'-', b'#', ..] if digits == 0 => (2, Some(1)),
        [b'-' | b'*' | b'+', ..] if digits == 0 => (1, None),
        [b'.' | b')', ..] if digits <= 2 => (digits + 1, Some(line[..digits].parse().ok()?)),
        _ => return None,
    };
    line[length..].starts_with([' ', '\t']).then_some((length, number))
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.bytes().all(|byte| b"-=*_#/ ".contains(&byte))
}

/// The alignments that the line under a table's head gives.
fn alignments(line: &str) -> Option<Vec<Align>> {
    if !line.contains('|') || !line.contains('-') || !line.bytes().all(|byte| b"|-: \t".contains(&byte)) {
        return None;
    }
    let align = |cell: &str| match (cell.starts_with(':'), cell.ends_with(':')) {
        (true, true) => Align::Center,
        (false, true) => Align::Right,
        _ => Align::Left,
    };
    Some(line.trim().trim_matches('|').split('|').map(str::trim).map(align).collect())
}

/// Where the cells of a row are. A bar in a code span, or after a backslash, is text.
fn cells(line: &str) -> Vec<Range<usize>> {
    let (mut cells, mut start, mut in_code) = (Vec::new(), 0, false);
    let has_spans = line.matches('`').count().is_multiple_of(2);
    for (at, byte) in line.bytes().enumerate() {
        in_code ^= byte == b'`' && has_spans;
        if byte == b'|' && !in_code && !line[..at].ends_with('\\') {
            if at > margin(line) {
                cells.push(start..at);
            }
            start = at + 1;
        }
    }
    if start < line.len() {
        cells.push(start..line.len());
    }
    cells
}

impl Parser<'_> {
    /// Reads the start of a line, after any blank ones. `is_first` is for the comment's first.
    pub(super) fn start_line(&mut self, is_first: bool) {
        let (earlier, previous_indent) = (self.before().trim_ascii_end(), self.indent);
        let mut is_after_blank = is_first;
        let mut line = first_line(self.rest());
        while (line.trim_ascii().is_empty() || is_rule(line)) && line.len() < self.rest().len() {
            (self.at, is_after_blank) = (self.at + line.len() + 1, true);
            line = first_line(self.rest());
        }
        let (start, content) = (self.at, &line[margin(line)..]);
        self.indent = indent_of(line);
        self.skip_spaces();
        // In the middle of a sentence, `+`, `*` and `2.` are arithmetic that was wrapped.
        let may_start = is_after_blank || self.body.is_empty() || earlier.ends_with([':', '.']);
        let has_markdown = self.has_markdown();
        let marker = list_marker(content)
            .filter(|_| has_markdown || content.starts_with('-'))
            .filter(|_| may_start || self.body.is_in_list() || content.starts_with(['-', '1']));
        if is_after_blank {
            self.after_blank(marker.is_some());
            let is_indented = self.indent >= self.paragraph_indent + CODE_INDENT && self.indent > previous_indent;
            let is_free =
                has_markdown && !is_first && !self.body.is_in_list() && self.body.structures == 0 && marker.is_none();
            let is_in_prose = self.part.as_ref().is_none_or(|part| matches!(part.kind, PartKind::Labelled(_)));
            if is_indented && is_free && is_in_prose && !content.starts_with(['\\', '@', '<', '`', '~', '|']) {
                return self.indented_code(start);
            }
            self.paragraph_indent = self.indent;
        }
        if self.is_kernel_doc && self.kernel_doc_part(content) {
            return;
        }
        if let Some((length, number)) = marker {
            self.start_item(length, number);
        } else if content == "." && self.body.is_in_list() {
            self.body.end_lists(self.indent);
            self.at += 1;
        } else if !has_markdown {
            // Lists with dashes are older than Doxygen's Markdown, and all that follows is not.
        } else if content.trim_start_matches('>').bytes().next().is_none_or(|next| next == b' ')
            && content.starts_with('>')
            && (may_start || self.indent > previous_indent || last_line(earlier).trim_start().starts_with('>'))
        {
            self.quoted_line(content, last_line(earlier));
        } else if !self.fence(content) && !self.table(content) {
            self.heading(content, is_after_blank, may_start);
        }
    }

    /// `length` is that of the item's marker.
    fn start_item(&mut self, length: usize, number: Option<u32>) {
        self.end_brief();
        self.item(number);
        self.at += length;
        if self.skip(&[" [ ] "]) {
            self.body.text("☐ ");
        } else if self.skip(&[" [x] ", " [X] "]) {
            self.body.text("☑ ");
        }
    }

    /// Reads the `>` that `line` starts with. As on GitHub, `> [!NOTE]` makes a note of the quotation.
    fn quoted_line(&mut self, line: &str, previous: &str) {
        let content = line.trim_start_matches(['>', ' ']);
        self.at += line.len() - content.len();
        let tone = match &*content.to_ascii_lowercase() {
            "[!note]" => Some(Tone::Note),
            "[!tip]" => Some(Tone::Tip),
            "[!important]" => Some(Tone::Important),
            "[!warning]" => Some(Tone::Warning),
            "[!caution]" => Some(Tone::Caution),
            _ => None,
        };
        if let Some(tone) = tone {
            self.at += content.len();
            self.start_part(PartKind::Admonition(tone, ""));
            self.is_in_alert = true;
            return;
        }
        self.is_in_alert &= self.part.is_some() && previous.trim_start().starts_with('>');
        if !self.is_in_alert {
            self.body.quote();
        }
        match list_marker(content) {
            Some((length, number)) => self.start_item(length, number),
            None if content.is_empty() => {
                self.body.end_lists(0);
                self.body.tag("<p></p>");
            }
            None => {}
        }
    }

    /// Ends what a blank line ends. A part goes on if what follows is plainly inside it.
    fn after_blank(&mut self, is_item: bool) {
        let goes_on = self.part.as_ref().is_some_and(|part| {
            let is_inside = self.indent > part.indent + 1 || is_item && self.body.is_in_list();
            let continues = match part.kind {
                PartKind::Brief | PartKind::Since | PartKind::See => false,
                PartKind::Returns | PartKind::Labelled(_) | PartKind::Admonition(..) | PartKind::Hidden
                    if self.body.is_empty() =>
                {
                    true
                }
                PartKind::Admonition(..) => {
                    is_inside && (self.indent <= indent_of(last_line(self.before())) || is_item)
                }
                _ => is_inside,
            };
            continues || part.is_in_parblock || self.body.structures > 0
        });
        if !goes_on {
            self.end_part();
        }
        if !is_item {
            self.body.end_lists(self.indent);
        }
        self.body.gap();
    }

    /// A brief is one paragraph, so a list or a block is among the details.
    pub(super) fn end_brief(&mut self) {
        if self.depth == 0 && self.part.as_ref().is_some_and(|part| matches!(part.kind, PartKind::Brief)) {
            self.end_part();
        }
    }

    fn indented_code(&mut self, start: usize) {
        let least = self.paragraph_indent + CODE_INDENT;
        let lines = self.text[start..].split_inclusive(['\n', '\r']);
        let length = lines.take_while(|line| line.trim().is_empty() || indent_of(line) >= least).map(str::len).sum();
        let code = self.text[start..][..length].trim_end();
        self.at = self.at.max(start + code.len());
        self.body.block(Block::code(None, dedented(code)));
    }

    fn fence(&mut self, line: &str) -> bool {
        let Some(mark) = line.chars().next().filter(|mark| matches!(mark, '`' | '~')) else { return false };
        let info = line.trim_start_matches(mark);
        let fence = &line[..line.len() - info.len()];
        if fence.len() < 3 || info.contains(mark) {
            return false;
        }
        self.at += line.len();
        let lines = self.rest().split_inclusive(['\n', '\r']);
        let length = lines.take_while(|line| !line.trim_start().starts_with(&fence[..3])).map(str::len).sum();
        let code = self.take(length);
        self.at += first_line(self.rest()).len();
        self.code_block(info.trim().trim_matches(['{', '}', '.']), code);
        true
    }

    fn heading(&mut self, line: &str, is_after_blank: bool, may_start: bool) {
        let hashes = line.bytes().take_while(|&byte| byte == b'#').count();
        let underline = first_line(self.rest().get(line.len() + 1..).unwrap_or_default());
        let is_underlined = |mark| underline.trim().len() >= 3 && underline.trim().chars().all(|c| c == mark);
        let (level, length) = match hashes {
            // "# of items" is a number.
            1 if !(is_after_blank || may_start && line[1..].trim_start().starts_with(char::is_uppercase)) => return,
            1..=6 if line[hashes..].starts_with(' ') => (hashes, line.len()),
            0 if is_after_blank && !line.starts_with(['\\', '@']) && (is_underlined('=') || is_underlined('-')) => {
                (if is_underlined('=') { 1 } else { 2 }, line.len() + 1 + underline.len())
            }
            _ => return,
        };
        let labelled = line.strip_suffix('}').and_then(|line| line.rsplit_once("{#"));
        let title = labelled.map_or(line, |(title, _)| title).trim_end_matches([' ', '#']);
        self.end_part();
        let title = self.inlines(self.at + hashes..self.at + title.len().max(hashes));
        self.body.heading(level as u8, labelled.map(|(_, id)| id.to_owned()), title);
        self.at += length;
    }

    fn table(&mut self, line: &str) -> bool {
        let rule = first_line(self.rest().get(line.len() + 1..).unwrap_or_default());
        let Some(alignments) = alignments(rule).filter(|_| line.contains('|')) else { return false };
        self.end_brief();
        let head = vec![self.row(&alignments)];
        self.at += 1 + rule.len();
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        // For each column, the row and the place in it of the last cell that starts there.
        let mut above: Vec<Option<(usize, usize)>> = Vec::new();
        while first_line(self.rest().get(1..).unwrap_or_default()).contains('|') {
            self.at += 1;
            let (mut row, mut column) = (Vec::new(), 0);
            for cell in self.row(&alignments) {
                let width = usize::from(cell.column_span);
                above.resize(above.len().max(column + 1), None);
                // `^` joins a cell to the one above.
                match above[column].filter(|_| cell.body == [Block::Paragraph(vec![Inline::text("^")])]) {
                    Some((line, at)) => rows[line][at].row_span = rows[line][at].row_span.saturating_add(1),
                    None => {
                        above[column] = Some((rows.len(), row.len()));
                        row.push(cell);
                    }
                }
                column += width;
            }
            rows.push(row);
        }
        self.body.block(Block::Table(Box::new(Table { caption: Vec::new(), head, rows })));
        true
    }

    fn row(&mut self, alignments: &[Align]) -> Vec<Cell> {
        let (start, line) = (self.at, first_line(self.rest()));
        let mut row: Vec<Cell> = Vec::new();
        for (column, range) in cells(line).into_iter().enumerate() {
            // `||` joins a cell to the one before.
            if let Some(last) = row.last_mut().filter(|_| range.is_empty()) {
                last.column_span = last.column_span.saturating_add(1);
                continue;
            }
            let content = self.inlines(start + range.start..start + range.end);
            row.push(Cell { align: alignments.get(column).copied().unwrap_or_default(), ..Cell::of_run(content) });
        }
        self.at += line.len();
        row
    }
}
