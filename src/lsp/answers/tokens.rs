//! Colours for the built-in names. The project's own are left to the editor and the compiler's server.

use std::ops::Range;

use gen_lsp_types::{Position, SemanticToken, SemanticTokens, SemanticTokensRangeParams};
use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::Context;
use crate::model::Kind;

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
enum TokenType {
    Function,
    Macro,
    Type,
    Variable,
    EnumMember,
    Property,
    Keyword,
    Namespace,
}

/// In the order of their bits.
const MODIFIERS: [&str; 3] = ["defaultLibrary", "deprecated", "readonly"];

pub(super) fn legend() -> Value {
    let types: Vec<&str> = TokenType::VARIANTS.iter().map(Into::into).collect();
    json!({ "tokenTypes": types, "tokenModifiers": MODIFIERS })
}

pub(super) fn all(context: &Context) -> Option<SemanticTokens> {
    within(context, 0..usize::MAX)
}

pub(super) fn part(context: &Context, params: &SemanticTokensRangeParams) -> Option<SemanticTokens> {
    within(context, context.document?.offset(params.range.start)..context.document?.offset(params.range.end))
}

fn within(context: &Context, bytes: Range<usize>) -> Option<SemanticTokens> {
    let ((document, code), vocabulary) = (context.file()?, &context.snapshot.vocabulary);
    let (mut range_of, mut last, mut data) = (document.ranges(), Position::default(), Vec::new());
    for mention in code.mentions_in(vocabulary, bytes).iter().filter(|mention| vocabulary.is_built_in(mention.id)) {
        let (kind, range) = (vocabulary.library.symbol(mention.id).kind, range_of(&mention.range));
        let is_deprecated = vocabulary.fitness(mention.id, &code.text()[mention.range.clone()]).is_deprecated;
        let is_constant = matches!(kind, Kind::Constant | Kind::ErrorCode);
        data.push(SemanticToken {
            delta_line: range.start.line - last.line,
            delta_start: range.start.character - if range.start.line == last.line { last.character } else { 0 },
            length: range.end.character - range.start.character,
            token_type: token_type(kind) as u32,
            token_modifiers_bitset: 1 | u32::from(is_deprecated) << 1 | u32::from(is_constant) << 2,
        });
        last = range.start;
    }
    Some(SemanticTokens { result_id: None, data })
}

fn token_type(kind: Kind) -> TokenType {
    match kind {
        Kind::Function => TokenType::Function,
        Kind::Macro | Kind::Extension => TokenType::Macro,
        Kind::Type | Kind::Struct | Kind::Class | Kind::Union | Kind::Enum => TokenType::Type,
        Kind::Constant | Kind::ErrorCode => TokenType::EnumMember,
        Kind::Field => TokenType::Property,
        Kind::Keyword => TokenType::Keyword,
        Kind::Namespace => TokenType::Namespace,
        Kind::Variable | Kind::Alias | Kind::Command | Kind::Page => TokenType::Variable,
    }
}
