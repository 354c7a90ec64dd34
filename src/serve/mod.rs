//! The HTTP server.
//!
//! Requests are answered from a snapshot of the site in memory. A path is only ever a key in that snapshot's table, so
//! no URL names a file on disk. A rebuild makes a whole new snapshot and swaps it in, and each request sees one or the
//! other. Connections run on tokio; the thread that started the server stays behind to run the [`Rebuilder`].

mod access;
mod clients;
mod connection;
mod download;
mod held;
mod passwords;
mod preview;
mod publish;
mod reply;
mod routes;
mod signals;
mod snapshot;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::Config;
use crate::site::{Rebuilder, Tally, Trigger, Watching};
use crate::write::html::theme;
use access::Access;
use clients::Clients;
use publish::{Published, Publisher};
use signals::{ReloadSignal, StopSignals};
use snapshot::Snapshot;

/// Rendering, searching and checking passwords share this many threads.
const BLOCKING_THREADS: usize = 32;
/// How long answers that are under way may take after a signal to stop.
const GRACE_PERIOD: Duration = Duration::from_secs(10);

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
    fn kept_last_good_site(&self);
}

/// Where the server listens.
struct Binding {
    /// As the user gave it.
    host: String,
    address: SocketAddr,
}

/// Serves the site until a signal stops it. `false` means that no source gave a page, which has been reported.
pub(crate) fn run(config: &Config, options: &Options, console: &dyn Console) -> Result<bool> {
    let cannot_start = |error| {
        Diagnostic::error("server", format!("can't start the server: {error}"))
            .hint("raise the limits on open files and processes")
    };
    let clients = Arc::new(Clients::new());
    // Before the build, so that a port that is taken costs no wait.
    let (listener, binding) = bind(options)?;
    let runtime = (tokio::runtime::Builder::new_multi_thread().enable_all())
        .thread_stack_size(crate::base::threads::STACK_BYTES)
        .max_blocking_threads(BLOCKING_THREADS)
        .build()
        .map_err(cannot_start)?;
    let in_runtime = runtime.enter();
    // Before the build too, or a SIGHUP during it would end the process.
    let reload_signal = ReloadSignal::listen().map_err(cannot_start)?;

    let access = Access::new(config, &binding);
    if let Some(fault) = access.password_fault() {
        return Err(fault);
    }
    let rebuilder = Rebuilder::open(config, if options.watch { Watching::Closely } else { Watching::No })?;
    let mut diagnostics = [rebuilder.current().diagnostics.clone(), theme::warnings(config)].concat();
    console.report(&diagnostics);
    let tally = Tally::of(&rebuilder.current().library.catalog, &diagnostics);
    if tally.failed_entirely() {
        return Ok(false);
    }
    let snapshot = Arc::new(Snapshot::new(rebuilder.current().clone(), options.watch)?);
    console.report(snapshot.template_fault.as_slice());
    diagnostics.extend(snapshot.template_fault.clone());
    console.report(access.exposure_warning().as_slice());
    let mut publisher = Publisher::new(Published { snapshot, access }, diagnostics, &binding, console);

    let listener = tokio::net::TcpListener::from_std(listener).map_err(cannot_start)?;
    let mut stop_signals = StopSignals::listen().map_err(cannot_start)?;
    let (state, triggers, timeout) = (publisher.state.clone(), rebuilder.sender.clone(), config.server.timeout());
    runtime.spawn(async move {
        let stopped = async {
            tokio::select! {
                () = stop_signals.next() => {}
                () = reload_signal.forward(&triggers) => {}
            }
            state.status.send_modify(|status| status.is_stopping = true);
        };
        let connections = connection::accept(listener, clients, &state, timeout, stopped).await;
        tokio::select! {
            _ = tokio::time::timeout(GRACE_PERIOD, connections.shutdown()) => {}
            () = stop_signals.next() => {}
        }
        let _ = triggers.send(Trigger::Stop);
        // A long rebuild may still be under way, and the user has asked twice.
        stop_signals.next().await;
        std::process::exit(1);
    });
    drop(in_runtime);
    console.ready(&binding.url(), tally);
    rebuilder.run(&mut publisher);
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
