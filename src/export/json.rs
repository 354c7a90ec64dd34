//! The model as JSON.

use serde_json::{Value, json};

use crate::link::Library;
use crate::url;

pub(crate) fn document(library: &Library) -> Value {
    let pages = library.pages.iter().map(|linked| {
        let (page, source) = (&linked.page, &library.catalog.sources[linked.source].settings);
        let symbols = page.symbols.iter().zip(page.signatures()).map(|(symbol, signatures)| {
            json!({
                "name": symbol.name, "scope": symbol.scope, "kind": symbol.kind, "standing": symbol.standing,
                "summary": symbol.summary, "members": symbol.members,
                "url": url::address(&linked.path, Some(&url::symbol_anchor(&symbol.qualified()))),
                "signatures": signatures.iter().map(|signature| json!({"text": signature.text()})).collect::<Vec<_>>(),
            })
        });
        json!({
            "source": source.name, "version": source.version, "url": url::address(&linked.path, None),
            "title": page.title, "generics": page.generics, "symbols": symbols.collect::<Vec<_>>(),
        })
    });
    json!({"format": 1, "pages": pages.collect::<Vec<_>>()})
}
