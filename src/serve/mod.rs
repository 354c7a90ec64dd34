//! The HTTP server.
//!
//! Requests are answered from a snapshot of the site in memory. A path is only ever a key in that snapshot's table, so
//! no URL names a file on disk. A rebuild makes a whole new snapshot and swaps it in, and each request sees one or the
//! other. Connections run on tokio; the thread that started the server stays behind to do the rebuilding.

mod clients;
mod connection;
mod download;
mod gate;
mod passwords;
mod rebuild;
mod reply;
mod routes;
mod signals;
mod snapshot;
mod watch;
mod zero_copy;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use arc_swap::ArcSwap;
use tokio::sync::watch::Sender;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::Config;
use crate::site::Tally;
use clients::Clients;
use gate::Gate;
use rebuild::Rebuilder;
use signals::{Hangups, Stops};
use snapshot::Snapshot;

/// Rendering, searching and checking passwords share this many threads.
const WORKERS: usize = 32;
/// How long answers that are under way may take after a signal to stop.
const GRACE: Duration = Duration::from_secs(10);

/// What the command line chooses.
pub(crate) struct Options {
    pub(crate) host: String,
    pub(crate) port: u16,
    pub(crate) watch: bool,
}

/// Whoever tells the user what happens.
pub(crate) trait Console {
    fn report(&self, diagnostics: &[Diagnostic]);
    /// Diagnostics as plain text, for a browser.
    fn describe(&self, diagnostics: &[Diagnostic]) -> String;
    /// The server has begun to answer at `address`.
    fn ready(&self, address: &str, tally: Tally);
    fn rebuilt(&self, tally: Tally, time: Duration);
    /// A rebuild failed, and the last good site stays up.
    fn kept(&self);
}

/// What requests and the rebuilder share.
struct Shared {
    live: ArcSwap<Live>,
    news: Sender<News>,
}

/// A site and the rules for who may see it. They change together.
struct Live {
    snapshot: Arc<Snapshot>,
    gate: Gate,
}

/// What an open page needs to know while its sources are being edited.
#[derive(Clone, Default, PartialEq, Hash)]
struct News {
    /// Names the snapshot that is being served.
    build: String,
    /// Why the latest edit is not in it.
    problem: Option<String>,
    closing: bool,
}

/// What wakes the rebuilder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trigger {
    /// Some file may have changed.
    Change,
    Hangup,
    Stop,
}

/// Where the server listens.
#[derive(Clone)]
struct Binding {
    /// As the user gave it.
    host: String,
    address: SocketAddr,
}

/// Serves the site until a signal stops it. `false` means that no source gave a page, which has been reported.
pub(crate) fn run(config: &Config, options: &Options, console: &dyn Console) -> Result<bool> {
    let no_start = |error| {
        Diagnostic::error("server", format!("can't start the server: {error}"))
            .hint("raise the limits on open files and processes")
    };
    let clients = Clients::new();
    // Before the build, so that a port that is taken costs no wait.
    let (listener, binding) = bind(options)?;
    // Sending is cheap: more threads would only wake each other, and take cores from rendering and searching.
    let senders = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let runtime = (tokio::runtime::Builder::new_multi_thread().enable_all())
        .worker_threads(senders)
        .thread_stack_size(crate::base::threads::STACK_BYTES)
        .max_blocking_threads(WORKERS)
        .build()
        .map_err(no_start)?;
    let context = runtime.enter();
    let (wake, triggers) = mpsc::channel();
    let hangups = Hangups::listen().map_err(no_start)?;

    let changes = options.watch.then(|| wake.clone());
    let Some((rebuilder, tally)) = Rebuilder::start(config, &binding, changes, console)? else { return Ok(false) };
    let listener = tokio::net::TcpListener::from_std(listener).map_err(no_start)?;
    let mut stops = Stops::listen().map_err(no_start)?;
    let (shared, timeout) = (rebuilder.shared(), config.server.timeout());
    runtime.spawn(async move {
        let stopped = async {
            tokio::select! {
                () = stops.next() => {}
                () = hangups.forward(&wake) => {}
            }
            shared.news.send_modify(|news| news.closing = true);
        };
        let open = connection::accept(listener, clients, &shared, timeout, stopped).await;
        tokio::select! {
            _ = tokio::time::timeout(GRACE, open.shutdown()) => {}
            () = stops.next() => {}
        }
        let _ = wake.send(Trigger::Stop);
        // A long rebuild may still be under way, and the user has asked twice.
        stops.next().await;
        std::process::exit(1);
    });
    drop(context);
    console.ready(&binding.url(), tally);
    rebuilder.run(&triggers);
    runtime.shutdown_timeout(Duration::from_secs(1));
    Ok(true)
}

fn bind(options: &Options) -> Result<(TcpListener, Binding)> {
    let (host, port) = (options.host.trim_start_matches('[').trim_end_matches(']'), options.port);
    let listen = || -> io::Result<_> {
        let listener = TcpListener::bind((host, port))?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        Ok((listener, Binding { host: host.to_owned(), address }))
    };
    listen().map_err(|error| {
        let message = format!("can't listen on {host}, port {port}: {error}");
        match error.kind() {
            io::ErrorKind::AddrInUse => Diagnostic::error("port-taken", format!("port {port} is already in use"))
                .hint("stop the program that has it, or choose another with --port; --port 0 takes any free one"),
            io::ErrorKind::PermissionDenied => {
                Diagnostic::error("server", message).hint("choose a port from 1024 up with --port")
            }
            _ => {
                Diagnostic::usage("server", message).hint("--host takes an address of this machine, or 0.0.0.0 for all")
            }
        }
    })
}

impl Binding {
    fn is_loopback(&self) -> bool {
        self.address.ip().to_canonical().is_loopback()
    }

    /// Where a browser on this machine finds the site.
    fn url(&self) -> String {
        let ip = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        format!("http://{}/", SocketAddr::new(ip, self.address.port()))
    }
}
