//! Which way a parameter is passed, as a comment marks it: `[in]`, `[out]` or `[in,out]`.

use crate::model::{Block, Described, Inline};

/// The direction that `text` starts with, and its length there.
pub(in crate::read) fn direction(text: &str) -> Option<(&'static str, usize)> {
    let length = text.strip_prefix('[')?.bytes().take(12).position(|byte| byte == b']')? + 2;
    let letters: String = text[..length].chars().filter(char::is_ascii_alphabetic).collect();
    match &*letters.to_ascii_lowercase() {
        "in" => Some(("in", length)),
        "out" => Some(("out", length)),
        "inout" | "outin" => Some(("in, out", length)),
        _ => None,
    }
}

/// The parameter `name`, as the comment beside it describes it.
pub(in crate::read) fn parameter_in_place(name: &str, mut body: Vec<Block>) -> Described {
    let mut marked = String::new();
    if let Some(Block::Paragraph(run)) = body.first_mut()
        && let Some(Inline::Text(text)) = run.first_mut()
        && let Some((found, length)) = direction(text)
    {
        (marked, *text) = (found.to_owned(), text[length..].trim_start().to_owned());
    }
    Described { names: vec![name.to_owned()], direction: marked, body }
}
