//! The open connections. There is room for only so many, and those that sit idle make way for new ones.

use std::collections::HashMap;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use tokio::io::Interest;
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
    stream: Mutex<TcpStream>,
    /// When it last did something. `None` while its answer is being made.
    quiet_since: Mutex<Option<Instant>>,
    pub(super) evicted: Notify,
}

pub(super) struct Clients {
    open: Mutex<HashMap<u64, Arc<Client>>>,
    room: usize,
}

impl Client {
    pub(super) fn stream(&self) -> MutexGuard<'_, TcpStream> {
        locked(&self.stream)
    }

    pub(super) fn set_waiting_for_us(&self, is_waiting: bool) {
        *locked(&self.quiet_since) = (!is_waiting).then(Instant::now);
    }

    /// Notes that it has taken some of an answer.
    pub(super) fn touch(&self) {
        locked(&self.quiet_since).iter_mut().for_each(|since| *since = Instant::now());
    }

    /// Whether it has closed its side of the connection.
    pub(super) fn has_gone(&self) -> bool {
        let stream = self.stream();
        let state = pin!(stream.ready(Interest::READABLE)).poll(&mut Context::from_waker(Waker::noop()));
        matches!(state, Poll::Ready(state) if !state.as_ref().is_ok_and(|state| !state.is_read_closed()))
    }
}

impl Clients {
    /// Raises the limit on descriptors as far as the system allows, and makes room to match.
    pub(super) fn new() -> Self {
        let wanted = 2 * MAX_CONNECTIONS + RESERVED_DESCRIPTORS;
        let limit = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(RESERVED_DESCRIPTORS).min(wanted);
        // A connection may have a file open too.
        Self { open: Mutex::default(), room: ((limit - RESERVED_DESCRIPTORS.min(limit / 2)) / 2) as usize }
    }

    pub(super) fn is_full(&self) -> bool {
        locked(&self.open).len() >= self.room
    }

    /// `number` must be new.
    pub(super) fn add(&self, number: u64, stream: TcpStream, address: IpAddr) -> Arc<Client> {
        let (stream, quiet_since) = (Mutex::new(stream), Mutex::new(Some(Instant::now())));
        let client = Arc::new(Client { address, stream, quiet_since, evicted: Notify::new() });
        locked(&self.open).insert(number, client.clone());
        client
    }

    pub(super) fn remove(&self, number: u64) {
        locked(&self.open).remove(&number);
    }

    /// Tells those that have been idle for longest to go: a quarter of all at most.
    pub(super) fn evict_idle(&self) {
        let open = locked(&self.open);
        let quiet = open.values().filter_map(|client| Some(((*locked(&client.quiet_since))?, client)));
        let mut idle: Vec<_> = quiet.filter(|(since, _)| since.elapsed() >= LEAST_IDLE).collect();
        idle.sort_unstable_by_key(|&(since, _)| since);
        idle.iter().take(open.len().div_ceil(4)).for_each(|(_, client)| client.evicted.notify_one());
    }
}
