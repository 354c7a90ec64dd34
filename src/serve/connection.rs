//! Accepting connections, and letting go of clients that stall.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::response::Response;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;
use tokio_io_timeout::TimeoutWriter;

use super::clients::{Client, Clients};
use super::publish::ServerState;
use super::routes;

/// The request line and the headers together. Single sign-on proxies pass on large cookies.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long to wait for connections to close when there is no room for another.
const ACCEPT_PAUSE: Duration = Duration::from_millis(10);

/// Serves until `stopped`, and gives the connections that are still open.
pub(super) async fn accept(
    listener: TcpListener,
    clients: Arc<Clients>,
    state: &Arc<ServerState>,
    timeout: Duration,
    stopped: impl Future<Output = ()>,
) -> GracefulShutdown {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeout).max_header_size(MAX_HEAD_BYTES).half_close(true);
    let connections = GracefulShutdown::new();
    let mut stopped = pin!(stopped);
    loop {
        let (socket, address) = tokio::select! {
            accepted = next_socket(&listener, &clients) => accepted,
            () = &mut stopped => return connections,
        };
        let _ = socket.set_nodelay(true);
        let stream = clients.add(socket, address.ip());
        let client = stream.client.clone();
        // hyper times only the reading.
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(timeout));
        let service = service_fn({
            let (state, client) = (state.clone(), client.clone());
            move |request| answer_and_log(state.clone(), request, client.clone())
        });
        let connection = connections.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        tokio::spawn(async move {
            tokio::select! {
                _ = connection => {}
                () = client.evicted.notified() => {}
            }
        });
    }
}

/// Waits for room, and then for a connection.
async fn next_socket(listener: &TcpListener, clients: &Clients) -> (TcpStream, SocketAddr) {
    let mut last_fault = None;
    loop {
        if !clients.is_full() {
            match listener.accept().await {
                Ok(accepted) => return accepted,
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
                Err(error) => {
                    if last_fault.replace(error.kind()) != Some(error.kind()) {
                        tracing::warn!("can't accept a connection: {error}");
                    }
                }
            }
        }
        clients.evict_idle();
        sleep(ACCEPT_PAUSE).await;
    }
}

async fn answer_and_log(
    state: Arc<ServerState>,
    request: Request<Incoming>,
    client: Arc<Client>,
) -> Result<Response, Infallible> {
    let (head, _) = request.into_parts();
    let (method, uri, start) = (head.method.clone(), head.uri.clone(), Instant::now());
    client.set_awaits_answer(true);
    let response = routes::answer(&state, head, &client).await;
    client.set_awaits_answer(false);
    let (status, micros) = (response.status().as_u16(), start.elapsed().as_micros() as u64);
    // As a string, so that it is quoted and escaped.
    tracing::info!(client = %client.address, %method, uri = uri.to_string(), status, micros);
    Ok(response)
}
