//! The editor: what it can show, and what it is told unasked.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use gen_lsp_types::{
    self as lsp, LogMessageNotification, LogMessageParams, MessageType, ProgressNotification, ProgressParams,
    ProgressToken, SemanticTokensRefreshRequest, ShowMessageNotification, ShowMessageParams, Uri,
    WorkDoneProgressBegin, WorkDoneProgressCreateParams, WorkDoneProgressCreateRequest, WorkDoneProgressEnd,
    WorkDoneProgressReport,
};
use lsp_server::{Message, Notification, Request};
use rustc_hash::FxHashSet;
use serde::Serialize;
use serde_json::{Value, json};

use crate::base::diagnostic::{Diagnostic, count};
use crate::base::text::printable;

/// What `initialize` says. It is picked out key by key, so that no oddity elsewhere in it can stop the server.
#[derive(Default)]
pub(super) struct Greeting {
    pub(super) folder: Option<PathBuf>,
    pub(super) targets: BTreeMap<String, String>,
    pub(super) abilities: Abilities,
    pub(super) faults: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Abilities {
    pub(super) markdown_hovers: bool,
    pub(super) markdown_completions: bool,
    pub(super) markdown_signatures: bool,
    pub(super) parameter_offsets: bool,
    progress: bool,
    token_refresh: bool,
}

impl Greeting {
    pub(super) fn of(params: &Value) -> Self {
        let capability = |path: &str| params.pointer(&format!("/capabilities/{path}"));
        let has = |path: &str| capability(path) == Some(&Value::Bool(true));
        let takes_markdown = |path: &str| {
            let formats = capability(&format!("textDocument/{path}")).and_then(Value::as_array);
            formats.is_none_or(|formats| formats.contains(&json!("markdown")))
        };
        let abilities = Abilities {
            markdown_hovers: takes_markdown("hover/contentFormat"),
            markdown_completions: takes_markdown("completion/completionItem/documentationFormat"),
            markdown_signatures: takes_markdown("signatureHelp/signatureInformation/documentationFormat"),
            parameter_offsets: has(
                "textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport",
            ),
            progress: has("window/workDoneProgress"),
            token_refresh: has("workspace/semanticTokens/refreshSupport"),
        };
        let folder_at = |path| params.pointer(path)?.as_str()?.parse::<Uri>().ok()?.to_file_path().ok();
        let folder = folder_at("/rootUri").or_else(|| folder_at("/workspaceFolders/0/uri"));
        let folder = folder.or_else(|| params["rootPath"].as_str().map(PathBuf::from));
        let mut greeting = Self { folder, abilities, ..Self::default() };
        // Lua and Emacs Lisp may send an empty table as a list, or as null.
        let written = &params["initializationOptions"]["targets"];
        if !written.is_null() && *written != json!([]) {
            match serde_json::from_value(written.clone()) {
                Ok(targets) => greeting.targets = targets,
                Err(error) => greeting.faults.push(
                    Diagnostic::usage("config", format!("the editor's `targets` can't be read: {error}"))
                        .hint(r#"write each version in quotes: {"targets": {"opencl": "1.2"}}"#),
                ),
            }
        }
        greeting
    }
}

pub(super) struct Client {
    output: Box<dyn Write>,
    pub(super) abilities: Abilities,
    /// How many requests it has been sent.
    requests: i32,
    /// That of the build under way.
    progress: Option<ProgressToken>,
    /// The faults that it was last shown.
    faults: Vec<Diagnostic>,
    remarks: FxHashSet<String>,
}

impl Client {
    pub(super) fn new(output: Box<dyn Write>) -> Self {
        let (abilities, remarks) = Default::default();
        Self { output, abilities, requests: 0, progress: None, faults: Vec::new(), remarks }
    }

    /// An editor that no longer listens has gone, and the end of the input says so.
    pub(super) fn send(&mut self, message: impl Into<Message>) {
        let _ = message.into().write(&mut self.output);
    }

    pub(super) fn notify<N: lsp::Notification>(&mut self, params: N::Params) {
        self.send(Notification::new(N::METHOD.to_string(), params));
    }

    /// Nothing waits for the answer.
    fn ask<R: lsp::Request>(&mut self, params: R::Params) {
        self.requests += 1;
        self.send(Request::new(self.requests.into(), R::METHOD.to_string(), params));
    }

    pub(super) fn log(&mut self, kind: MessageType, message: &str) {
        self.notify::<LogMessageNotification>(LogMessageParams { kind, message: printable(message) });
    }

    /// Logs `message`, unless that has been done before.
    pub(super) fn remark(&mut self, message: String) {
        if self.remarks.insert(message.clone()) {
            self.log(MessageType::Info, &message);
        }
    }

    /// Shows the first of `faults`, and logs all.
    pub(super) fn warn(&mut self, faults: &[Diagnostic]) {
        let [first, others @ ..] = faults else { return };
        let more = if others.is_empty() {
            String::new()
        } else {
            format!(" The log has {}.", count(others.len(), "more fault"))
        };
        // VS Code makes a link of `[text](address)` even here.
        let message = printable(&format!("refsite: {first}.{more}")).replace("](", "] (");
        self.notify::<ShowMessageNotification>(ShowMessageParams { kind: MessageType::Warning, message });
        for fault in faults {
            self.log(MessageType::Warning, &fault.to_string());
        }
    }

    /// Ends a try at building. Faults that last are shown once.
    pub(super) fn end_build(&mut self, faults: Vec<Diagnostic>) {
        self.report(WorkDoneProgressEnd::default());
        self.progress = None;
        let new: Vec<_> = faults.iter().filter(|fault| !self.faults.contains(fault)).cloned().collect();
        self.warn(&new);
        self.faults = faults;
    }

    pub(super) fn start_step(&mut self, label: &str) {
        let message = Some(label.to_owned());
        if !self.abilities.progress {
            self.log(MessageType::Info, label);
        } else if self.progress.is_some() {
            self.report(WorkDoneProgressReport { message, ..Default::default() });
        } else {
            let token = ProgressToken::String(format!("refsite/{}", self.requests));
            self.ask::<WorkDoneProgressCreateRequest>(WorkDoneProgressCreateParams { token: token.clone() });
            self.progress = Some(token);
            self.report(WorkDoneProgressBegin { title: "refsite".to_owned(), message, ..Default::default() });
        }
    }

    fn report(&mut self, value: impl Serialize) {
        if let Some(token) = self.progress.clone() {
            self.notify::<ProgressNotification>(ProgressParams { token, value: json!(value) });
        }
    }

    pub(super) fn ask_for_new_colours(&mut self) {
        if self.abilities.token_refresh {
            self.ask::<SemanticTokensRefreshRequest>(());
        }
    }
}
