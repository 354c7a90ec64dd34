//! Drops what MyST hides: `{only}` blocks for other builds, and `%` comments.

use std::cell::LazyCell;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::types;
use crate::base::diagnostic::{Diagnostic, Lines};
use crate::read::headers::guide_commands::LabelTest;
use crate::read::markdown::include::Body;
use crate::read::markdown::prefix;
use crate::read::markdown::spans::Spans;

/// The tags that Sphinx sets when it builds a site.
const TAGS: [&str; 3] = ["html", "format_html", "builder_html"];
/// The directives that hold Markdown, beside admonitions and tabs.
const WRAPPERS: [&str; 8] = ["only", "tab-set", "grid", "grid-item", "grid-item-card", "card", "figure", "container"];
/// Those that hold something else. Quarto's `{python}` and its kin are no sign of MyST.
const LITERALS: [&str; 9] =
    ["code", "code-block", "code-cell", "eval-rst", "include", "literalinclude", "math", "raw", "toctree"];

/// A fence whose end has not come yet.
struct OpenFence<'a> {
    fence: &'a str,
    offset: usize,
    is_code: bool,
    /// For `{only}`, whether it is shown.
    is_shown: Option<bool>,
}

/// `enabled` has the tags that the source sets.
pub(in crate::read::markdown) fn hide(
    body: &mut Body,
    enabled: &[String],
    lines: &Lines<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let text = &*body.text;
    if !text.contains("{only}") && !text.lines().any(|line| line[prefix::lead(line).len()..].starts_with('%')) {
        return;
    }
    let indented_code = LazyCell::new(|| Spans::indented_code(text));
    let (mut open, mut is_myst) = (Vec::<OpenFence<'_>>::new(), false);
    let (mut removed, mut comments) = (Vec::new(), Vec::new());
    for (start, line) in prefix::lines_from(text, 0) {
        let (before, content) = prefix::split(line);
        let (offset, end, (fence, info)) = (start + before.len(), start + line.len(), split_fence(content));
        if let Some(closed) = open.pop_if(|last| info.is_empty() && fence.starts_with(last.fence)) {
            match closed.is_shown {
                Some(true) => removed.extend([closed.offset..prefix::line_end(text, closed.offset), offset..end]),
                Some(false) => removed.push(closed.offset..end),
                None => {}
            }
        } else if open.last().map_or_else(|| indented_code.contain(offset), |last| last.is_code) {
            continue;
        } else if fence.is_empty() {
            is_myst |= has_role_or_target(info);
            if info.starts_with('%') && prefix::lead(before) == before {
                comments.push(start..text.len().min(end + 1));
            }
        } else if !info.is_empty() || !fence.starts_with(':') {
            let (name, argument) = info.strip_prefix('{').and_then(|rest| rest.split_once('}')).unwrap_or_default();
            let (is_prose, is_literal) =
                (WRAPPERS.contains(&name) || types::fenced(name).is_some(), LITERALS.contains(&name));
            is_myst |= is_prose || is_literal;
            let is_code = is_literal || !is_prose && !fence.starts_with(':');
            let is_shown = (name == "only").then(|| holds(argument, enabled));
            open.push(OpenFence { fence, offset, is_code, is_shown });
        }
    }
    if let Some(unclosed) = open.iter().find(|it| it.is_shown == Some(false)) {
        removed.push(unclosed.offset..text.len());
        let fault = Diagnostic::warning("unclosed-container", "this `{only}` block hides the rest of the page");
        let hint = format!("end it with a line of `{}`", unclosed.fence);
        diagnostics.push(fault.hint(hint).at(lines.position(body.origin(unclosed.offset))));
    }
    if is_myst {
        removed.extend(comments);
    }
    removed.sort_by_key(|place| place.start);
    body.edit(removed.into_iter().map(|place| (place, String::new())).collect());
}

/// The fence that `content` starts with, which may be empty, and the rest.
fn split_fence(content: &str) -> (&str, &str) {
    let sign = content.chars().next().filter(|&sign| "`~:".contains(sign)).unwrap_or('`');
    let rest = content.trim_start_matches(sign);
    let fence = &content[..content.len() - rest.len()];
    let is_span = sign == '`' && rest.contains('`');
    if fence.len() < 3 || is_span { ("", content.trim_end()) } else { (fence, rest.trim()) }
}

/// Whether `line` has one of Sphinx's usual roles, or is a target such as `(label)=`.
fn has_role_or_target(line: &str) -> bool {
    static SIGN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^\([\w:.-]+\)=$|(?:^|[ (])\{(?:ref|doc|term|numref)\}`\w").expect("it is valid"));
    SIGN.is_match(line)
}

/// Whether an expression such as `html and not internal` holds. One that can't be read doesn't.
fn holds(expression: &str, enabled: &[String]) -> bool {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\w-]+|[()]").expect("it is valid"));
    // Doxygen's `&&` binds no tighter than its `||`, so each alternative gets brackets.
    let labels = TOKEN.replace_all(expression, |token: &Captures<'_>| {
        let translated = match &token[0] {
            "and" => "&&",
            "or" => ") || (",
            "not" => "!",
            "(" => "((",
            ")" => "))",
            tag => tag,
        };
        translated.to_owned()
    });
    let tags: Vec<_> = TAGS.into_iter().map(str::to_owned).chain(enabled.iter().cloned()).collect();
    LabelTest::read(&format!("(({labels}))"), &tags).holds == Some(true)
}
