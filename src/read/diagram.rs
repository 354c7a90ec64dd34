//! Mermaid diagrams.

use crate::base::diagnostic::Diagnostic;
use crate::model::Block;

/// What a code block's language or an element's class is, if it holds a diagram.
pub(super) const LANGUAGE: &str = "mermaid";

/// The code of the diagram that `source` describes.
pub(super) fn drawn(source: &str, _warn: impl FnOnce(Diagnostic, usize)) -> Block {
    Block::code(Some(LANGUAGE.to_owned()), source)
}
