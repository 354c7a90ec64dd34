//! The loop: it keeps the open files in step, and answers requests in their order once there is a site.

use std::collections::VecDeque;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use gen_lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, MessageType,
    PublishDiagnosticsNotification, PublishDiagnosticsParams, Uri,
};
use indexmap::IndexSet;
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use rustc_hash::FxHashMap;
use serde_json::from_value;

use super::answers::{self, Context};
use super::client::{Client, Greeting};
use super::document::{Document, MAX_BYTES};
use super::loader::{Loader, Snapshot};
use super::{Event, Options, spawn};
use crate::base::diagnostic::Diagnostic;

/// A file is checked this long after an edit, so that fast typing doesn't have it read for each key.
const CHECK_DELAY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Uninitialized,
    /// Requests wait for the first build.
    Loading,
    Running,
}

pub(super) struct Server {
    options: Options,
    events: Sender<Event>,
    client: Client,
    phase: Phase,
    is_shut_down: bool,
    is_leaving: bool,
    /// It starts with the message after `initialize`. An editor isn't ready to hear of progress before that.
    loader: Option<Loader>,
    snapshot: Option<Arc<Snapshot>>,
    documents: FxHashMap<Uri, Rc<Document>>,
    /// Each with its file as that was when it came.
    waiting: VecDeque<(Request, Option<Rc<Document>>)>,
    /// The requests that have threads of their own.
    elsewhere: Vec<RequestId>,
    /// The files whose diagnostics are out of date, and when they are due.
    unchecked: IndexSet<Uri>,
    check_at: Option<Instant>,
}

impl Server {
    pub(super) fn new(output: Box<dyn Write>, events: Sender<Event>, options: Options) -> Self {
        Self {
            options,
            events,
            client: Client::new(output),
            phase: Phase::Uninitialized,
            is_shut_down: false,
            is_leaving: false,
            loader: None,
            snapshot: None,
            documents: FxHashMap::default(),
            waiting: VecDeque::new(),
            elsewhere: Vec::new(),
            unchecked: IndexSet::new(),
            check_at: None,
        }
    }

    /// The result is whether the editor asked for a shutdown before it left.
    pub(super) fn run(mut self, events: &Receiver<Event>) -> bool {
        // What was asked before a shutdown is still answered.
        while !self.is_leaving || self.is_shut_down && !(self.waiting.is_empty() && self.elsewhere.is_empty()) {
            let can_answer = self.waiting.front().is_some_and(|(next, _)| match &*next.method {
                "shutdown" => self.elsewhere.is_empty(),
                _ => self.phase == Phase::Running,
            });
            let until_check = self.check_at.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            // All that has come is taken in first, since it may cancel a request.
            match events.recv_timeout(if can_answer { Duration::ZERO } else { until_check }) {
                Ok(event) => self.take(event),
                Err(_) if can_answer => self.answer_next(),
                Err(_) => self.check_files(),
            }
        }
        self.is_shut_down
    }

    fn take(&mut self, event: Event) {
        if let Some(loader) = self.loader.take()
            && let Err(fault) = spawn(|| loader.run())
        {
            self.take(Event::Faults(vec![fault]));
        }
        match event {
            Event::Message(Message::Request(request)) => self.accept(request),
            Event::Message(Message::Notification(notification)) => {
                let method = notification.method.clone();
                if let Err(error) = self.note(notification) {
                    self.client.log(MessageType::Error, &format!("`{method}` can't be read: {error}"));
                }
            }
            Event::Message(Message::Response(_)) => {}
            Event::Unreadable => self.client.log(MessageType::Error, "a message is not JSON-RPC, and is passed over"),
            Event::InputEnded => self.is_leaving = true,
            Event::Step(label) => self.client.start_step(label),
            Event::Built(snapshot) => {
                if let Some(old) = self.snapshot.replace(snapshot) {
                    // Freeing a large library takes longer than many requests.
                    let _ = spawn(move || drop(old));
                    self.client.ask_for_new_colours();
                }
                for uri in self.documents.keys().cloned().collect::<Vec<_>>() {
                    self.check_later(uri);
                }
            }
            Event::Faults(faults) => {
                self.phase = Phase::Running;
                self.client.end_build(faults);
            }
            Event::Answered(response) => {
                if let Some(at) = self.elsewhere.iter().position(|id| *id == response.id) {
                    self.elsewhere.remove(at);
                    self.client.send(response);
                }
            }
        }
    }

    fn refuse(&mut self, id: RequestId, code: ErrorCode, reason: &str) {
        self.client.send(Response::new_err(id, code as i32, reason.to_owned()));
    }

    fn accept(&mut self, request: Request) {
        match (&*request.method, self.phase) {
            ("initialize", Phase::Uninitialized) => self.initialize(request),
            (_, Phase::Uninitialized) => {
                self.refuse(request.id, ErrorCode::ServerNotInitialized, "`initialize` comes first")
            }
            _ if self.is_shut_down => self.refuse(request.id, ErrorCode::InvalidRequest, "the server is shut down"),
            ("initialize", _) => {
                self.refuse(request.id, ErrorCode::InvalidRequest, "the server is initialized already")
            }
            (method, _) if method == "shutdown" || answers::handler(method).is_some() => {
                self.is_shut_down = method == "shutdown";
                let uri = request.params["textDocument"]["uri"].as_str().and_then(|uri| uri.parse().ok());
                let document = uri.and_then(|uri: Uri| self.documents.get(&uri).cloned());
                self.waiting.push_back((request, document));
            }
            (method, _) => self.refuse(request.id, ErrorCode::MethodNotFound, &format!("refsite has no `{method}`")),
        }
    }

    fn initialize(&mut self, request: Request) {
        let Greeting { folder, targets, abilities, mut faults } = Greeting::of(&request.params);
        self.client.send(Response::new_ok(request.id, answers::capabilities()));
        (self.client.abilities, self.phase) = (abilities, Phase::Loading);
        if let Some(folder) = folder
            && let Err(error) = std::env::set_current_dir(&folder)
        {
            faults.push(Diagnostic::io("open", &folder, &error));
        }
        self.loader = Some(Loader::new(self.options.clone(), targets, self.events.clone()));
        self.client.warn(&faults);
    }

    fn note(&mut self, Notification { method, params }: Notification) -> serde_json::Result<()> {
        match &*method {
            "exit" => self.is_leaving = true,
            "$/cancelRequest" => {
                let id: RequestId = from_value(params["id"].clone())?;
                let count = self.waiting.len() + self.elsewhere.len();
                self.waiting.retain(|(request, _)| request.id != id);
                self.elsewhere.retain(|other| *other != id);
                if self.waiting.len() + self.elsewhere.len() < count {
                    self.refuse(id, ErrorCode::RequestCanceled, "cancelled");
                }
            }
            "textDocument/didOpen" => {
                let DidOpenTextDocumentParams { text_document } = from_value(params)?;
                self.keep(Document::open(text_document));
            }
            "textDocument/didChange" => {
                let DidChangeTextDocumentParams { text_document, content_changes } = from_value(params)?;
                if let Some(old) = self.documents.get(&text_document.text_document_identifier.uri) {
                    self.keep(old.changed(text_document.version, content_changes));
                }
            }
            "textDocument/didClose" => {
                let uri = from_value::<DidCloseTextDocumentParams>(params)?.text_document.uri;
                self.documents.remove(&uri);
                let nothing = PublishDiagnosticsParams { uri, version: None, diagnostics: Vec::new() };
                self.client.notify::<PublishDiagnosticsNotification>(nothing);
            }
            _ => {}
        }
        Ok(())
    }

    fn keep(&mut self, document: Document) {
        if document.text.len() > MAX_BYTES {
            self.client.remark(format!("{} gets no answers, as it is over {} MiB", document.uri, MAX_BYTES >> 20));
        }
        self.check_later(document.uri.clone());
        self.documents.insert(document.uri.clone(), Rc::new(document));
    }

    fn check_later(&mut self, uri: Uri) {
        self.unchecked.insert(uri);
        self.check_at.get_or_insert_with(|| Instant::now() + CHECK_DELAY);
    }

    /// Checks one file, so that a request needn't wait for all.
    fn check_files(&mut self) {
        let (Some(uri), Some(snapshot)) = (self.unchecked.pop(), &self.snapshot) else {
            self.check_at = None;
            return;
        };
        let Some(document) = self.documents.get(&uri) else { return };
        let check = || (answers::diagnostics(snapshot, document), answers::missing_reference(snapshot, document));
        let (diagnostics, remark) = catch_unwind(AssertUnwindSafe(check)).unwrap_or_default();
        let version = Some(document.version);
        self.client.notify::<PublishDiagnosticsNotification>(PublishDiagnosticsParams { uri, version, diagnostics });
        if let Some(remark) = remark {
            self.client.remark(remark);
        }
    }

    fn answer_next(&mut self) {
        let Some((Request { id, method, params }, document)) = self.waiting.pop_front() else { return };
        let (Some(handler), Some(snapshot)) = (answers::handler(&method), self.snapshot.clone()) else {
            return self.client.send(Response::new_ok(id, ()));
        };
        let (abilities, own_id) = (self.client.abilities, id.clone());
        let answer = move |document: Option<&Document>| {
            answers::respond(own_id, handler, &Context { snapshot: &snapshot, document, abilities }, params)
        };
        // After an edit, a search may have to wait for the index.
        if method != "workspace/symbol" {
            return self.client.send(answer(document.as_deref()));
        }
        let events = self.events.clone();
        match spawn(move || _ = events.send(Event::Answered(answer(None)))) {
            Ok(()) => self.elsewhere.push(id),
            Err(fault) => self.refuse(id, ErrorCode::RequestFailed, &fault.to_string()),
        }
    }
}
