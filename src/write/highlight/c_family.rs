//! Colours for C, C++, CUDA, OpenCL C and GLSL.

use super::{Class, Span};
use crate::base::cfamily::{Language, TokenKind, Word, tokens};

pub(super) fn spans(text: &str, language: Language) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::with_capacity(text.len() / 6 + 2);
    for token in tokens(text) {
        let class = match token.kind {
            TokenKind::Punctuation => continue,
            TokenKind::Number => Some(Class::Constant),
            TokenKind::String | TokenKind::Character => Some(Class::String),
            TokenKind::Comment => Some(Class::Comment),
            TokenKind::Directive => Some(Class::Directive),
            TokenKind::Word => language.classify(token.text(text)).map(|word| match word {
                Word::Keyword => Class::Keyword,
                Word::Type => Class::Type,
                Word::Literal => Class::Constant,
            }),
        };
        // `if` and `int` have pages in some references, but a link on each would bury the names worth following.
        let is_plain_c = || Language::Cpp.classify(token.text(text)).is_some();
        let is_name = token.kind == TokenKind::Word && (class.is_none() || !is_plain_c());
        match spans.last_mut() {
            Some(scope) if is_name && scope.is_name && &text.as_bytes()[scope.range.end..token.start] == b"::" => {
                *scope = Span { range: scope.range.start..token.end, class: None, is_name };
            }
            _ => spans.push(Span { range: token.range(), class, is_name }),
        }
    }
    spans
}
