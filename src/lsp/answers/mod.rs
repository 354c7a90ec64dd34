//! Each request's answer, in the protocol's types.

mod completion;
mod diagnostics;
mod hover;
mod locations;
mod markup;
mod signatures;
mod tokens;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use gen_lsp_types::TextDocumentPositionParams;
use lsp_server::{ErrorCode, RequestId, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub(super) use diagnostics::{diagnostics, missing_reference};

use super::client::Abilities;
use super::code::Code;
use super::document::Document;
use super::loader::Snapshot;
use crate::base::diagnostic::Result;

/// What a request is answered from.
pub(super) struct Context<'a> {
    pub(super) snapshot: &'a Snapshot,
    /// The open file that it names.
    pub(super) document: Option<&'a Document>,
    pub(super) abilities: Abilities,
}

pub(super) type Handler = fn(&Context, Value) -> Result<Value, (ErrorCode, String)>;

/// What `initialize` is answered with.
pub(super) fn capabilities() -> Value {
    json!({
        "serverInfo": { "name": "refsite", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": { "openClose": true, "change": gen_lsp_types::TextDocumentSyncKind::Incremental },
            "hoverProvider": true,
            "completionProvider": { "resolveProvider": true, "triggerCharacters": [".", ">", ":"] },
            "signatureHelpProvider": { "triggerCharacters": ["(", ","], "retriggerCharacters": [")"] },
            "definitionProvider": true,
            "workspaceSymbolProvider": true,
            "semanticTokensProvider": { "legend": tokens::legend(), "full": true, "range": true },
        },
    })
}

pub(super) fn handler(method: &str) -> Option<Handler> {
    Some(match method {
        "textDocument/hover" => |context, params| typed(params, |params| Ok(hover::hover(context, &params))),
        "textDocument/completion" => |context, params| typed(params, |params| Ok(completion::list(context, &params))),
        "completionItem/resolve" => |context, params| typed(params, |item| Ok(completion::resolve(context, item))),
        "textDocument/signatureHelp" => {
            |context, params| typed(params, |params| Ok(signatures::help(context, &params)))
        }
        "textDocument/definition" => |context, params| typed(params, |params| locations::definition(context, &params)),
        "workspace/symbol" => |context, params| typed(params, |params| locations::search(context, params)),
        "textDocument/semanticTokens/full" => |context, params| typed(params, |_: Value| Ok(tokens::all(context))),
        "textDocument/semanticTokens/range" => {
            |context, params| typed(params, |params| Ok(tokens::part(context, &params)))
        }
        _ => return None,
    })
}

fn typed<P: DeserializeOwned, R: Serialize>(
    params: Value,
    answer: impl FnOnce(P) -> Result<R>,
) -> Result<Value, (ErrorCode, String)> {
    let params = serde_json::from_value(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
    answer(params).map(|result| json!(result)).map_err(|fault| (ErrorCode::RequestFailed, fault.to_string()))
}

/// Even a bug costs only this request.
pub(super) fn respond(id: RequestId, handler: Handler, context: &Context, params: Value) -> Response {
    let failure = |_| Err((ErrorCode::InternalError, "refsite failed: please report this with the code".to_owned()));
    match catch_unwind(AssertUnwindSafe(|| handler(context, params))).unwrap_or_else(failure) {
        Ok(result) => Response { id, response_result: Ok(result) },
        Err((code, message)) => Response::new_err(id, code as i32, message),
    }
}

impl Context<'_> {
    fn file(&self) -> Option<(&Document, Rc<Code>)> {
        Some((self.document?, self.document?.code(self.snapshot)?))
    }

    /// The file's code, and the byte that the cursor is at.
    fn cursor(&self, params: &TextDocumentPositionParams) -> Option<(Rc<Code>, usize)> {
        self.file().map(|(document, code)| (code, document.offset(params.position)))
    }
}
