//! An open file's text, and the way between its bytes and the protocol's lines and UTF-16 columns.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use gen_lsp_types::{self as lsp, Position, TextDocumentContentChangeEvent as Change, TextDocumentItem, Uri};
use percent_encoding::percent_decode_str;

use super::code::Code;
use super::loader::Snapshot;
use crate::base::slash_path::last_part;

/// A larger file is kept in step, and gets no answers. Its tokens would take gigabytes.
pub(super) const MAX_BYTES: usize = 32 << 20;

/// One version of an open file. A request that has to wait keeps the one that it was asked about.
pub(super) struct Document {
    pub(super) uri: Uri,
    pub(super) version: i32,
    language_id: String,
    pub(super) text: Arc<str>,
    lines: Lines,
    /// With the number of the snapshot whose dialects it was read by.
    code: RefCell<Option<(u64, Rc<Code>)>>,
}

/// Where the lines start, as far as they have been looked for. Each ends with LF, CRLF or CR.
#[derive(Clone)]
struct Lines(Vec<usize>);

impl Lines {
    /// Goes on until the end of this line is known, or the text ends.
    fn find_up_to(&mut self, text: &str, line: usize) {
        let start = self.0.last().copied().unwrap_or(0);
        let ends = memchr::memchr2_iter(b'\n', b'\r', &text.as_bytes()[start..]).map(|at| start + at);
        let starts = ends.filter(|&end| !text[end..].starts_with("\r\n")).map(|end| end + 1);
        self.0.extend(starts.take(line.saturating_add(2).saturating_sub(self.0.len())));
    }

    /// A column past the line's end means that end, and one inside a character its start.
    fn offset(&self, text: &str, Position { line, character }: Position) -> usize {
        let Some(&start) = self.0.get(line as usize) else { return text.len() };
        let end = self.0.get(line as usize + 1).copied().unwrap_or(text.len());
        let (content, mut units) = (text[start..end].trim_end_matches(['\r', '\n']), 0);
        let is_past = |&(_, c): &(usize, char)| {
            units += c.len_utf16();
            units > character as usize
        };
        start + content.char_indices().find(is_past).map_or(content.len(), |(at, _)| at)
    }
}

impl Document {
    pub(super) fn open(item: TextDocumentItem) -> Self {
        Self::new(item.uri, item.version, item.language_id.to_string(), item.text, Lines(vec![0]))
    }

    fn new(uri: Uri, version: i32, language_id: String, text: String, mut lines: Lines) -> Self {
        lines.find_up_to(&text, usize::MAX);
        Self { uri, version, language_id, text: text.into(), lines, code: RefCell::default() }
    }

    pub(super) fn changed(&self, version: i32, changes: Vec<Change>) -> Self {
        let (mut text, mut lines) = (self.text.to_string(), self.lines.clone());
        for change in changes {
            let (bytes, new) = match change {
                Change::TextDocumentContentChangeWholeDocument(whole) => (0..text.len(), whole.text),
                Change::TextDocumentContentChangePartial(part) => {
                    let lsp::Range { start, end } = part.range;
                    lines.find_up_to(&text, start.max(end).line as usize);
                    (lines.offset(&text, start.min(end))..lines.offset(&text, start.max(end)), part.text)
                }
            };
            // A line that starts just there may now start later, if an LF has joined a CR.
            lines.0.truncate(lines.0.partition_point(|&start| start < bytes.start).max(1));
            text.replace_range(bytes, &new);
        }
        Self::new(self.uri.clone(), version, self.language_id.clone(), text, lines)
    }

    /// `None` for a file that is not of the C family, or is too large.
    pub(super) fn code(&self, snapshot: &Snapshot) -> Option<Rc<Code>> {
        let mut known = self.code.borrow_mut();
        if self.text.len() <= MAX_BYTES && known.as_ref().is_none_or(|(number, _)| *number != snapshot.number) {
            let name = percent_decode_str(last_part(self.uri.path())).decode_utf8_lossy();
            let code = Code::new(&snapshot.vocabulary, &name, &self.language_id, self.text.clone());
            *known = code.map(|code| (snapshot.number, Rc::new(code.saved_at(self.uri.to_file_path().ok()))));
        }
        known.as_ref().map(|(_, code)| code.clone()).inspect(|code| code.forget_headers())
    }

    pub(super) fn offset(&self, position: Position) -> usize {
        self.lines.offset(&self.text, position)
    }

    /// Gives the place of each range of bytes. If they come in order, even one huge line is read only once.
    pub(super) fn ranges(&self) -> impl FnMut(&Range<usize>) -> lsp::Range {
        let (mut last, mut column) = (0, 0);
        let mut position = move |offset: usize| {
            let line = self.lines.0.partition_point(|&start| start <= offset) - 1;
            if !(self.lines.0[line]..=offset).contains(&last) {
                (last, column) = (self.lines.0[line], 0);
            }
            column += utf16_length(&self.text[last..offset]);
            last = offset;
            Position { line: line as u32, character: column }
        };
        move |bytes| lsp::Range { start: position(bytes.start), end: position(bytes.end) }
    }
}

pub(super) fn utf16_length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

#[cfg(test)]
mod tests {
    use gen_lsp_types::TextDocumentContentChangePartial;
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::seeded;

    const TEXT: &str = "(a|é|😀|\r|\n|\r\n){0,12}";

    fn document(text: &str) -> Document {
        Document::new("file:///k.cl".parse().unwrap(), 0, String::new(), text.to_owned(), Lines(vec![0]))
    }

    #[test]
    fn columns_are_utf16_and_stop_at_the_end_of_their_line() {
        let document = document("😀é=\r\nb\rc");
        let offset = |line, character| document.offset(Position { line, character });
        assert_eq!([offset(0, 1), offset(0, 2), offset(0, 3), offset(0, 99)], [0, 4, 6, 7]);
        assert_eq!([offset(1, 0), offset(2, 0), offset(3, 0)], [9, 11, 12]);
        assert_eq!(document.ranges()(&(6..10)), lsp::Range::new(Position::new(0, 3), Position::new(1, 1)));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn edits_in_one_message_give_what_a_fresh_reading_after_each_does(
            text in TEXT,
            edits in prop::collection::vec((0..5u32, 0..5u32, 0..5u32, 0..5u32, TEXT), 0..5),
        ) {
            let (mut expected, mut changes) = (text.clone(), Vec::new());
            for (a, b, c, d, new) in edits {
                let (range, fresh) = (lsp::Range::new(Position::new(a, b), Position::new(c, d)), document(&expected));
                let (start, end) = (fresh.offset(range.start), fresh.offset(range.end));
                expected.replace_range(start.min(end)..start.max(end), &new);
                changes.push(TextDocumentContentChangePartial { range, text: new, ..Default::default() }.into());
            }
            let changed = document(&text).changed(1, changes);
            prop_assert_eq!(&*changed.text, &expected);
            prop_assert_eq!(changed.lines.0, document(&expected).lines.0);
        }
    }
}
