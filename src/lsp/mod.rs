//! The language server.
//!
//! `server` has the only loop, and all the state. One thread reads messages for it, and `loader`'s keeps the site up
//! to date. `answers/` turn what `code/` and `vocabulary` know into the protocol's types.

mod answers;
mod client;
pub(crate) mod code;
mod document;
mod loader;
mod page_copies;
mod server;
pub(crate) mod vocabulary;

use std::collections::BTreeMap;
use std::io::{BufRead, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use lsp_server::{Message, Response};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::threads::STACK_BYTES;
use loader::Snapshot;

/// What the command line says.
#[derive(Clone)]
pub(crate) struct Options {
    /// Absolute.
    pub(crate) config: Option<PathBuf>,
    pub(crate) variables: BTreeMap<String, String>,
}

/// What wakes the server.
enum Event {
    Message(Message),
    Unreadable,
    InputEnded,
    /// A step of building has started.
    Step(&'static str),
    Built(Arc<Snapshot>),
    /// What is wrong with the site now, which may be nothing. It ends each try at building.
    Faults(Vec<Diagnostic>),
    /// From the thread of a request that may take long.
    Answered(Response),
}

/// Serves one editor until it leaves. The result is whether it asked for a shutdown first.
pub(crate) fn run(
    input: impl BufRead + Send + 'static,
    output: impl Write + 'static,
    options: Options,
) -> Result<bool> {
    let (sender, events) = mpsc::channel();
    let of_reader = sender.clone();
    spawn(move || read_messages(input, &of_reader))?;
    Ok(server::Server::new(Box::new(output), sender, options).run(&events))
}

/// The crate's own loop would end at the first message that it can't parse.
fn read_messages(mut input: impl BufRead, events: &Sender<Event>) {
    loop {
        let event = match Message::read(&mut input) {
            Ok(Some(message)) => Event::Message(message),
            Err(error) if error.kind() == ErrorKind::InvalidData => Event::Unreadable,
            Ok(None) | Err(_) => break,
        };
        let _ = events.send(event);
    }
    let _ = events.send(Event::InputEnded);
}

/// Nobody waits for the thread: an editor that leaves doesn't want the end of a build.
fn spawn(work: impl FnOnce() + Send + 'static) -> Result<()> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(drop).map_err(|error| {
        Diagnostic::error("threads", format!("can't start a thread: {error}"))
            .hint("raise the limit on memory or processes")
    })
}
