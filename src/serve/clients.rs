//! The open connections. There is room for only so many, and those that sit idle make way for new ones.

use std::collections::HashMap;
use std::io::{self, IoSlice};
use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker, ready};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::Notify;

use crate::base::locks::locked;

/// More than this would take much memory, whatever the system allows.
const MAX_CONNECTIONS: u64 = 16 << 10;
/// Descriptors for the server's own use: reading sources, the index and the watcher.
const RESERVED_DESCRIPTORS: u64 = 256;
/// A connection that has been quiet for less is not idle: its request may be on its way.
const LEAST_IDLE: Duration = Duration::from_millis(100);

/// One connection.
pub(super) struct Client {
    pub(super) address: IpAddr,
    /// Shared, because hyper doesn't tell a request that its client has hung up.
    socket: Mutex<TcpStream>,
    /// When it last did something. `None` while its answer is being made.
    quiet_since: Mutex<Option<Instant>>,
    pub(super) evicted: Notify,
}

pub(super) struct Clients {
    open: Mutex<HashMap<u64, Arc<Client>>>,
    next_number: AtomicU64,
    room: usize,
}

/// A client's socket, for hyper. The client is one of the [`Clients`] until this is dropped.
pub(super) struct ClientStream {
    pub(super) client: Arc<Client>,
    clients: Arc<Clients>,
    number: u64,
}

impl Client {
    pub(super) fn set_awaits_answer(&self, awaits_answer: bool) {
        *locked(&self.quiet_since) = (!awaits_answer).then(Instant::now);
    }

    /// Whether it has closed its side of the connection.
    pub(super) fn has_gone(&self) -> bool {
        let socket = locked(&self.socket);
        match pin!(socket.ready(Interest::READABLE)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Ok(state)) => state.is_read_closed(),
            Poll::Ready(Err(_)) => true,
            Poll::Pending => false,
        }
    }
}

impl Clients {
    /// Raises the limit on descriptors as far as the system allows, and makes room to match.
    pub(super) fn new() -> Self {
        let wanted = 2 * MAX_CONNECTIONS + RESERVED_DESCRIPTORS;
        let limit = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(RESERVED_DESCRIPTORS).min(wanted);
        // A connection may have a file open too.
        let room = ((limit - RESERVED_DESCRIPTORS.min(limit / 2)) / 2) as usize;
        Self { open: Mutex::default(), next_number: AtomicU64::new(0), room }
    }

    pub(super) fn is_full(&self) -> bool {
        locked(&self.open).len() >= self.room
    }

    pub(super) fn add(self: &Arc<Self>, socket: TcpStream, address: IpAddr) -> ClientStream {
        let (socket, quiet_since) = (Mutex::new(socket), Mutex::new(Some(Instant::now())));
        let client = Arc::new(Client { address, socket, quiet_since, evicted: Notify::new() });
        let number = self.next_number.fetch_add(1, Ordering::Relaxed);
        locked(&self.open).insert(number, client.clone());
        ClientStream { client, clients: self.clone(), number }
    }

    /// Tells those that have been idle for longest to go: a quarter of all at most.
    pub(super) fn evict_idle(&self) {
        let open = locked(&self.open);
        let quiet = open.values().filter_map(|client| Some(((*locked(&client.quiet_since))?, client)));
        let mut idle: Vec<_> = quiet.filter(|(since, _)| since.elapsed() >= LEAST_IDLE).collect();
        idle.sort_unstable_by_key(|&(since, _)| since);
        for (_, client) in idle.iter().take(open.len().div_ceil(4)) {
            client.evicted.notify_one();
        }
    }
}

impl Drop for ClientStream {
    fn drop(&mut self) {
        locked(&self.clients.open).remove(&self.number);
    }
}

impl AsyncRead for ClientStream {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *locked(&self.client.socket)).poll_read(cx, buffer)
    }
}

impl AsyncWrite for ClientStream {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = ready!(Pin::new(&mut *locked(&self.client.socket)).poll_write_vectored(cx, parts));
        // A client that is taking a long answer is not idle.
        if let Some(since) = &mut *locked(&self.client.quiet_since) {
            *since = Instant::now();
        }
        Poll::Ready(written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *locked(&self.client.socket)).poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *locked(&self.client.socket)).poll_shutdown(cx)
    }
}
