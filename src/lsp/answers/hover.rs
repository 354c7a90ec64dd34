//! What the name under the cursor is.

use gen_lsp_types::{Hover, TextDocumentPositionParams};

use super::{Context, markup};

pub(super) fn hover(context: &Context, params: &TextDocumentPositionParams) -> Option<Hover> {
    let (code, offset) = context.cursor(params)?;
    let mention = code.mention_at(&context.snapshot.vocabulary, offset)?;
    let text = context.snapshot.markdown().popup(mention.id, &code.text()[mention.range.clone()]);
    let contents = markup::content(text, context.abilities.markdown_hovers).into();
    Some(Hover { contents, range: Some(context.document?.ranges()(&mention.range)) })
}
