//! The start of a line that belongs to the quotes and list items around it.

/// The line's indent, quote marks and list markers, and what follows them.
pub(super) fn split(line: &str) -> (&str, &str) {
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches([' ', '\t', '>']);
        let digits = rest.bytes().take(9).take_while(u8::is_ascii_digit).count();
        match (digits, &rest.as_bytes()[digits..]) {
            (0, [b'-' | b'*' | b'+', b' ' | b'\t', ..]) | (1.., [b'.' | b')', b' ' | b'\t', ..]) => {
                rest = &rest[digits + 1..];
            }
            _ => return line.split_at(line.len() - rest.len()),
        }
    }
}

/// The line's indent and quote marks.
pub(super) fn lead(line: &str) -> &str {
    &line[..line.bytes().take_while(|byte| b" \t>".contains(byte)).count()]
}

/// What starts the later lines of a block whose first line starts with `prefix`.
pub(super) fn continued(prefix: &str) -> String {
    prefix.chars().map(|c| if matches!(c, '>' | '\t') { c } else { ' ' }).collect()
}

/// The column that `prefix` ends at.
pub(super) fn width(prefix: &str) -> usize {
    prefix.bytes().fold(0, |column, byte| if byte == b'\t' { column / 4 * 4 + 4 } else { column + 1 })
}

/// Where the line that holds `offset` starts.
pub(super) fn line_start(text: &str, offset: usize) -> usize {
    memchr::memrchr(b'\n', &text.as_bytes()[..offset]).map_or(0, |at| at + 1)
}

/// Where the line that holds `offset` ends, before its line feed.
pub(super) fn line_end(text: &str, offset: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[offset..]).map_or(text.len(), |at| offset + at)
}

/// The lines from `start` on, each with its offset.
pub(super) fn lines_from(text: &str, mut start: usize) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        let line = (start < text.len()).then(|| (start, &text[start..line_end(text, start)]))?;
        start += line.1.len() + 1;
        Some(line)
    })
}
