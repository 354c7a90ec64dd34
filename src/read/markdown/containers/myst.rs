//! Drops what MyST and Quarto hide, such as blocks for other builds and `%` comments, and fences MyST's code as code.

use std::cell::LazyCell;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

use super::types;
use crate::base::diagnostic::{Diagnostic, Lines};
use crate::read::headers::guide_commands::LabelTest;
use crate::read::markdown::attributes::Attributes;
use crate::read::markdown::include::Body;
use crate::read::markdown::prefix;
use crate::read::markdown::spans::Spans;

/// The tags that Sphinx sets when it builds a site.
const TAGS: [&str; 3] = ["html", "format_html", "builder_html"];
/// The directives that hold Markdown, beside admonitions and tabs.
const WRAPPERS: [&str; 10] =
    ["only", "ifconfig", "comment", "tab-set", "grid", "grid-item", "grid-item-card", "card", "figure", "container"];
/// Those that hold something else. Quarto's `{python}` and its kin are no sign of MyST.
const LITERALS: [&str; 9] =
    ["code", "code-block", "code-cell", "eval-rst", "include", "literalinclude", "math", "raw", "toctree"];

/// Takes the place of the colons around code. It is longer than any fence that the code would show.
const CODE_FENCE: &str = "````````````";

/// A fence whose end has not come yet.
struct OpenFence<'a> {
    fence: &'a str,
    offset: usize,
    is_code: bool,
    /// For a block that may be hidden, whether it is shown.
    is_shown: Option<bool>,
    /// Whether it or a block around it is hidden.
    is_hidden: bool,
}

/// `enabled` has the tags that the source sets.
pub(in crate::read::markdown) fn hide(
    body: &mut Body,
    enabled: &[String],
    lines: &Lines<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let text = &*body.text;
    let has_directive = ["{only}", "{ifconfig}", "{comment}", ":::"].iter().any(|sign| text.contains(sign));
    if !has_directive && !text.lines().any(|line| line[prefix::lead(line).len()..].starts_with('%')) {
        return;
    }
    let indented_code = LazyCell::new(|| Spans::indented_code(text));
    let (mut open, mut is_myst) = (Vec::<OpenFence<'_>>::new(), false);
    let (mut removed, mut comments, mut code_fences) = (Vec::new(), Vec::new(), Vec::new());
    for (start, line) in prefix::lines_from(text, 0) {
        let (before, content) = prefix::split(line);
        let (offset, end, (fence, info)) = (start + before.len(), start + line.len(), split_fence(content));
        if let Some(closed) = open.pop_if(|last| info.is_empty() && fence.starts_with(last.fence)) {
            match closed.is_shown {
                Some(true) => removed.extend([closed.offset..prefix::line_end(text, closed.offset), offset..end]),
                Some(false) => removed.push(closed.offset..end),
                None if closed.is_code && !closed.is_hidden && fence.starts_with(':') => {
                    code_fences
                        .extend([closed.offset..closed.offset + closed.fence.len(), offset..offset + fence.len()]);
                }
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
            // All that an include has is its file's name, which a block of code wouldn't show.
            let is_code = if fence.starts_with(':') { is_literal && !name.ends_with("include") } else { !is_prose };
            let is_shown = match name {
                "only" => Some(holds(argument, enabled)),
                "comment" => Some(false),
                "ifconfig" => {
                    let fault = Diagnostic::warning("unsupported-command", "an `{ifconfig}` block is left out");
                    let hint = "refsite doesn't read conf.py: use `{only}` with `enabled_sections`";
                    diagnostics.push(fault.hint(hint).at(lines.position(body.origin(offset))));
                    Some(false)
                }
                _ => is_shown_by_quarto(name, enabled).filter(|_| !is_code),
            };
            let is_hidden = is_shown == Some(false) || open.last().is_some_and(|outer| outer.is_hidden);
            open.push(OpenFence { fence, offset, is_code, is_shown, is_hidden });
        }
    }
    if let Some(unclosed) = open.iter().find(|it| it.is_shown == Some(false)) {
        removed.push(unclosed.offset..text.len());
        let fault = Diagnostic::warning("unclosed-container", "this block hides the rest of the page");
        let hint = format!("end it with a line of `{}`", unclosed.fence);
        diagnostics.push(fault.hint(hint).at(lines.position(body.origin(unclosed.offset))));
    }
    if is_myst {
        removed.extend(comments);
    }
    let removals = removed.into_iter().map(|place| (place, String::new()));
    let fences = code_fences.into_iter().map(|place| (place, CODE_FENCE.to_owned()));
    body.edit(removals.chain(fences).sorted_by_key(|(place, _)| place.start).collect());
}

/// For the `attributes` of `::: {.content-visible when-format="pdf"}` or `{.content-hidden}`, whether it is shown.
fn is_shown_by_quarto(attributes: &str, profiles: &[String]) -> Option<bool> {
    let list = Attributes::of_words(attributes);
    let class = list.classes().find(|class| matches!(*class, "content-visible" | "content-hidden"))?;
    let is_so = |subject, value: &str| match subject {
        "format" => value.starts_with("html"),
        "profile" => profiles.iter().any(|profile| profile == value),
        _ => false,
    };
    let holds = ["format", "profile", "meta"].into_iter().all(|subject| {
        let tested = |word| list.value(&format!("{word}-{subject}")).map(|value| is_so(subject, value));
        tested("when") != Some(false) && tested("unless") != Some(true)
    });
    Some(holds == (class == "content-visible"))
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
