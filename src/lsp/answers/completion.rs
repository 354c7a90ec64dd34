//! The names that may be typed, and the text of one when the editor shows it.

use gen_lsp_types::{
    CompletionItem, CompletionItemKind, CompletionItemTag, CompletionList, CompletionParams, CompletionTriggerKind,
};
use serde_json::json;

use super::{Context, markup};
use crate::base::names::unqualified;
use crate::base::text::{printable, shortened};
use crate::lsp::code::Suggestion;
use crate::model::{Kind, PageKind, SymbolId};

const DETAIL_BYTES: usize = 80;

pub(super) fn list(context: &Context, params: &CompletionParams) -> Option<CompletionList> {
    let (code, offset) = context.cursor(&params.text_document_position_params)?;
    let found = code.suggestions(&context.snapshot.vocabulary, offset);
    // The `>` of a comparison, or the `:` of a label.
    let trigger = params.context.as_ref().map(|context| &context.trigger_kind);
    if trigger == Some(&CompletionTriggerKind::TriggerCharacter) && !found.are_members {
        return None;
    }
    let items = found.names.into_iter().enumerate().map(|(place, suggestion)| item(context, place, suggestion));
    Some(CompletionList { is_incomplete: found.has_more, items: items.collect(), ..CompletionList::default() })
}

fn item(context: &Context, place: usize, Suggestion { name, id, is_accepted }: Suggestion) -> CompletionItem {
    let (snapshot, symbol) = (context.snapshot, context.snapshot.build.library.symbol(id));
    let fitness = snapshot.vocabulary.fitness(id, unqualified(&name));
    let summary = Some(&symbol.summary).filter(|summary| !summary.is_empty());
    CompletionItem {
        label: name,
        kind: Some(kind(symbol.kind, snapshot.build.library.pages[id.page].page.kind == PageKind::Class)),
        detail: summary.map(|summary| printable(&shortened(summary, DETAIL_BYTES))),
        tags: fitness.is_deprecated.then(|| vec![CompletionItemTag::Deprecated]),
        sort_text: Some(format!("{}{}{place:03}", u8::from(!is_accepted), u8::from(fitness.is_missing))),
        data: Some(json!((snapshot.number, id.page, id.index))),
        ..CompletionItem::default()
    }
}

fn kind(kind: Kind, is_member: bool) -> CompletionItemKind {
    match kind {
        Kind::Function if is_member => CompletionItemKind::Method,
        Kind::Function => CompletionItemKind::Function,
        Kind::Macro | Kind::Constant | Kind::ErrorCode => CompletionItemKind::Constant,
        Kind::Class | Kind::Type | Kind::Alias => CompletionItemKind::Class,
        Kind::Struct | Kind::Union => CompletionItemKind::Struct,
        Kind::Enum => CompletionItemKind::Enum,
        Kind::Variable => CompletionItemKind::Variable,
        Kind::Field => CompletionItemKind::Field,
        Kind::Keyword => CompletionItemKind::Keyword,
        Kind::Namespace | Kind::Extension => CompletionItemKind::Module,
        Kind::Command | Kind::Page => CompletionItemKind::Text,
    }
}

/// An item from before the last build stays as it is.
pub(super) fn resolve(context: &Context, mut item: CompletionItem) -> CompletionItem {
    let snapshot = context.snapshot;
    if let Some(Ok((number, page, index))) = item.data.clone().map(serde_json::from_value::<(u64, usize, usize)>)
        && number == snapshot.number
        && snapshot.build.library.pages.get(page).is_some_and(|linked| index < linked.page.symbols.len())
    {
        let text = snapshot.markdown().popup(SymbolId { page, index }, unqualified(&item.label));
        // The text starts with the summary, which was the detail.
        item.detail = Some(printable(&snapshot.build.library.source_of(page).label()));
        item.documentation = markup::documentation(text, context.abilities.markdown_completions);
    }
    item
}
