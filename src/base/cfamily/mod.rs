//! One lexer for C, C++, CUDA, OpenCL C and GLSL, which declarations and highlighting share.
//!
//! It takes any text, allocates nothing and never fails. What a word means depends on the language, so
//! words are classified apart from lexing.

mod lexer;
mod words;

pub(crate) use lexer::{Token, TokenKind, is_identifier, is_word_byte, tokens};
pub(crate) use words::{Language, Word};
