//! One lexer for C, C++, CUDA, OpenCL C and GLSL, which declarations and highlighting share.
//!
//! It takes any text, allocates nothing and never fails. What a word means depends on the language, so
//! words are classified apart from lexing.

pub(crate) mod expression;
mod keywords;
mod language;
mod lexer;
mod templates;

pub(crate) use keywords::{DIRECTIVES, KeywordClass, is_elementary_keyword, is_keyword};
pub(crate) use language::{Language, Word};
pub(crate) use lexer::{Token, TokenKind, is_identifier, is_word_byte, tokens};
pub(crate) use templates::{AngleList, POINTER_TEMPLATES, SEQUENCE_TEMPLATES, template_parameter_name};
