//! Which comments without Doxygen's markers are documentation, where a source's keys say that they may be.

use std::ops::Range;
use std::path::Path;

use super::frame::{self, Marker};
use crate::base::cfamily::{self, Token, TokenKind};
use crate::model::SourceConfig;
use crate::read::api::is_source_file;

/// Comments that start so are for tools, or for the code's authors.
const REMARKS: [&str; 14] = [
    "NOLINT",
    "clang-format",
    "IWYU",
    "cppcheck",
    "coverity",
    "LCOV_",
    "*INDENT-",
    "-*-",
    "vim:",
    "TODO",
    "FIXME",
    "XXX",
    "HACK",
    "NOTREACHED",
];
const LICENCE_WORDS: [&str; 5] = ["Copyright", "COPYRIGHT", "SPDX-", "Licensed under", "All rights reserved"];

/// Where the comments start that `plain_comments` and `banner_comments` add to the documentation of a file, in order.
pub(crate) fn further_documentation(path: &Path, text: &str, settings: &SourceConfig) -> Vec<usize> {
    let mut starts = Vec::new();
    // What has a comment is published, and a source file's plain comments are about its insides.
    if settings.plain_comments == Some(true) && !is_source_file(&path.to_string_lossy()) {
        starts = plain_documentation(text);
    }
    if settings.banner_comments == Some(true) {
        let is_banner = |comment: &str| comment.starts_with("/***") && !is_licence(comment);
        let comments = cfamily::tokens(text).filter(|&token| is_plain(token, text));
        starts.extend(comments.filter(|token| is_banner(token.text(text))).map(|token| token.start));
        starts.sort_unstable();
    }
    starts
}

fn is_licence(comment: &str) -> bool {
    LICENCE_WORDS.iter().any(|word| comment.contains(word))
}

fn plain_documentation(text: &str) -> Vec<usize> {
    let tokens: Vec<_> = cfamily::tokens(text).collect();
    let (mut starts, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        if !is_plain(tokens[at], text) {
            at += 1;
            continue;
        }
        let run = at..at + run_length(&tokens, at, text);
        let comment = &text[tokens[run.start].start..tokens[run.end - 1].end];
        if is_beside_declaration(&tokens, &run, text) && is_prose(comment) {
            starts.extend(tokens[run.clone()].iter().map(|token| token.start));
        }
        at = run.end;
    }
    starts
}

fn is_plain(token: Token, text: &str) -> bool {
    token.kind == TokenKind::Comment && Marker::of(token.text(text)).is_none()
}

/// How many line ends come before the token at `at`. Those at the ends of the file count as a blank line.
fn breaks_before(tokens: &[Token], at: usize, text: &str) -> usize {
    let gap = at.checked_sub(1).zip(tokens.get(at)).map(|(last, next)| &text[tokens[last].end..next.start]);
    gap.map_or(2, |gap| gap.matches('\n').count())
}

/// How many tokens the comment at `at` has: one for each line, if they start with `//`.
fn run_length(tokens: &[Token], at: usize, text: &str) -> usize {
    let is_line = |token: Token| is_plain(token, text) && token.text(text).starts_with("//");
    let column = |token: Token| text[..token.start].bytes().rev().take(256).take_while(|&byte| byte != b'\n').count();
    let trails = breaks_before(tokens, at, text) == 0;
    let continues = |&next: &usize| {
        is_line(tokens[next])
            && breaks_before(tokens, next, text) == 1
            && (!trails || column(tokens[next]) == column(tokens[at]))
    };
    1 + if is_line(tokens[at]) { (at + 1..tokens.len()).take_while(continues).count() } else { 0 }
}

fn is_beside_declaration(tokens: &[Token], run: &Range<usize>, text: &str) -> bool {
    let spelling = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or("", |token| token.text(text));
    let (before, after) = (breaks_before(tokens, run.start, text), breaks_before(tokens, run.end, text));
    let last = run.start.checked_sub(1);
    if before == 0 {
        // `}; // class Ring` only says what has ended.
        let ends_scope = spelling(last) == ";" && spelling(run.start.checked_sub(2)) == "}";
        let follows_code = last.is_some_and(|last| tokens[last].kind != TokenKind::Comment);
        return after > 0 && follows_code && !ends_scope && !matches!(spelling(last), "{" | "}" | ":" | "(" | ">");
    }
    // Beside a documentation comment, a plain one is what its author didn't want published.
    let follows_documentation = before == 1
        && last.is_some_and(|last| {
            tokens[last].kind == TokenKind::Comment
                && !is_plain(tokens[last], text)
                && breaks_before(tokens, last, text) > 0
        });
    let starts_declaration = tokens.get(run.end).is_some_and(|next| match next.kind {
        TokenKind::Directive => matches!(next.text(text)[1..].trim_start(), "define" | "if" | "ifdef"),
        // Above a label or a namespace, it heads what comes first in there.
        TokenKind::Word => spelling(Some(run.end + 1)) != ":" && next.text(text) != "namespace",
        _ => matches!(next.text(text), "~" | "[" | "::"),
    });
    after == 1 && starts_declaration && !follows_documentation
}

fn is_prose(comment: &str) -> bool {
    let is_rule = |line: &str| {
        line.as_bytes().windows(4).any(|run| b"=-*/#~_+".contains(&run[0]) && run.iter().all(|&byte| byte == run[0]))
    };
    let text = frame::strip(comment);
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_banner = [comment.lines().next(), comment.lines().next_back()].into_iter().flatten().any(is_rule);
    lines
        .next()
        .is_some_and(|first| !is_code(first) && !is_rule(first) && !REMARKS.iter().any(|word| first.starts_with(word)))
        && text.contains(char::is_alphabetic)
        && !is_banner
        && !is_licence(comment)
}

/// Whether `line` is code that was commented out.
fn is_code(line: &str) -> bool {
    let line = line.split(" //").next().unwrap_or_default().trim_end();
    let words = line.split_whitespace().count();
    let is_directive = line
        .strip_prefix('#')
        .is_some_and(|rest| cfamily::DIRECTIVES.contains(&rest.split_whitespace().next().unwrap_or_default()));
    let is_statement = line.ends_with(';') && (words <= 4 || line.contains(['(', '=']));
    let is_unfinished = line.ends_with(',') && (words == 1 || words <= 3 && line.contains('=') || is_open_call(line));
    is_directive
        || is_statement
        || is_unfinished
        || line.ends_with(['{', '('])
        || line.starts_with(['}', '{'])
        || ["template <", "template<"].iter().any(|start| line.starts_with(start))
}

/// As in `int open(const char *name,`.
fn is_open_call(line: &str) -> bool {
    line.split_once('(').is_some_and(|(name, rest)| !name.ends_with(' ') && !rest.contains(')'))
}
