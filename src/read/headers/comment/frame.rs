//! Tells documentation from other comments, and takes its markers off.

use super::names::word_length;
use crate::base::text::margin;
use crate::model::Access;

/// How a documentation comment starts.
#[derive(Clone, Copy)]
pub(crate) struct Marker {
    pub(crate) is_line: bool,
    /// Whether it has the `<` that makes it about what comes before.
    pub(crate) points_back: bool,
}

impl Marker {
    /// For an ordinary comment that counts as documentation.
    pub(crate) fn of_plain(comment: &str) -> Self {
        Self { is_line: comment.starts_with("//"), points_back: false }
    }

    /// `None` for an ordinary comment or a banner.
    pub(crate) fn of(comment: &str) -> Option<Self> {
        let is_line = comment.starts_with("//");
        let content = comment.get(2..)?;
        let is_telling = |name: &str| ["brief", "param", "file", "defgroup"].iter().any(|it| name.starts_with(it));
        let is_documentation = match content.as_bytes() {
            [b'!', ..] => true,
            [b'/', rest @ ..] if is_line => !rest.starts_with(b"/"),
            [b'*', b'*', ..] if !is_line => content.split(['@', '\\']).skip(1).any(is_telling),
            [b'*', rest @ ..] if !is_line => !rest.starts_with(b"/"),
            _ => matches!(content.trim_end_matches("*/").trim(), "@{" | "@}") || AccessMark::of(comment).is_some(),
        };
        // `///<summary>` opens a tag.
        let points_back = content.get(1..).is_some_and(|rest| rest.starts_with('<') && !starts_with_tag(rest));
        is_documentation.then_some(Self { is_line, points_back })
    }
}

/// gtk-doc's `/*< private >*/` or kernel-doc's `/* private: */`, which is about the members after it.
pub(super) struct AccessMark {
    pub(super) access: Access,
    /// The second form may also be a label of C++ that was commented out.
    pub(super) is_kernel_docs: bool,
}

impl AccessMark {
    pub(super) fn of(comment: &str) -> Option<Self> {
        let content = comment.strip_prefix("/*")?;
        let (rest, end) = content.strip_prefix('<').map_or((content, ':'), |rest| (rest, '>'));
        let (word, rest) = rest.trim_start().split_at(word_length(rest.trim_start()));
        let access = match word {
            "public" => Access::Public,
            "protected" => Access::Protected,
            "private" => Access::Private,
            _ => return None,
        };
        rest.trim_start().starts_with(end).then_some(Self { access, is_kernel_docs: end == ':' })
    }
}

/// Whether the comment at `line` is the one that opens its file with a copyright.
pub(crate) fn is_licence(comment: &str, line: u32) -> bool {
    line <= 3 && ["Copyright", "SPDX-License"].iter().any(|word| comment.contains(word))
}

/// `comment` with a first or last line such as `//! [set up]` left empty. That marks a snippet, and describes nothing.
pub(crate) fn without_snippet_marks(comment: &str) -> String {
    let is_mark = |line: &str| {
        let content = line.strip_prefix("//").or_else(|| line.strip_prefix("/*")?.strip_suffix("*/"));
        let label = content.and_then(|it| it.trim_start_matches(['/', '*', '!']).trim().strip_prefix('['));
        label.and_then(|it| it.strip_suffix(']')).is_some_and(|label| !label.contains(['[', ']', ',']))
    };
    let mut lines: Vec<_> = comment.split('\n').collect();
    for at in [0, lines.len() - 1] {
        if is_mark(lines[at].trim()) {
            lines[at] = "///";
        }
    }
    lines.join("\n")
}

/// A comment's text, with as many lines as the comment has.
pub(super) fn strip(comment: &str) -> String {
    let mut text = String::with_capacity(comment.len());
    let mut add = |line: &str| text.extend([line.trim_end(), "\n"]);
    if comment.starts_with("//") {
        for line in comment.lines().map(str::trim_start) {
            add(unspaced(line.strip_prefix("//").map_or(line, |rest| after_marker(rest, '/'))));
        }
        return text;
    }
    let content = comment.get(2..).unwrap_or_default();
    let content = content.strip_suffix("*/").unwrap_or(content);
    // The stars of `**/` are no text, but those of `**bold***/` are.
    let unstarred = content.trim_end_matches('*');
    let content = if unstarred.ends_with(char::is_alphanumeric) { content } else { unstarred };
    let mut lines = after_marker(content, '*').lines();
    let first = lines.next().unwrap_or_default();
    add(first.trim_start_matches('*').trim_start());
    let filled = lines.clone().filter(|line| !line.trim().is_empty());
    let starred = filled.clone().filter(|line| line.trim_start().starts_with('*')).count();
    // A long `\verbatim` often goes without the stars.
    let opens_gutter =
        |line: &str| line.trim() == "*" || first.trim().is_empty() && line.trim_start().starts_with("* ");
    let has_gutter = starred * 2 > filled.clone().count() || filled.clone().next().is_some_and(opens_gutter);
    let margin = filled.map(margin).min().unwrap_or(0);
    for line in lines {
        add(if has_gutter { after_gutter(line) } else { line.get(margin..).unwrap_or_default() });
    }
    text
}

fn after_marker(text: &str, marker: char) -> &str {
    let Some(rest) = text.strip_prefix([marker, '!']) else { return text };
    // `///>` is a slip for `///<`.
    rest.strip_prefix(['<', '>']).filter(|_| !starts_with_tag(rest)).unwrap_or(rest)
}

fn starts_with_tag(text: &str) -> bool {
    ["<summary>", "</", "<inheritdoc", "<param name", "<returns>", "<remarks>"].iter().any(|tag| text.starts_with(tag))
}

fn after_gutter(line: &str) -> &str {
    let Some(line) = Some(line.trim_start()).filter(|line| line.starts_with('*')) else { return line };
    let unstarred = line.trim_start_matches('*');
    let is_all_gutter = unstarred.is_empty() || unstarred.starts_with([' ', '\t']);
    unspaced(if is_all_gutter { unstarred } else { &line[1..] })
}

fn unspaced(line: &str) -> &str {
    line.strip_prefix(' ').unwrap_or(line)
}
