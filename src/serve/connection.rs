//! Accepting connections, and letting go of clients that stall.

use std::convert::Infallible;
use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use axum::response::Response;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpListener;
use tokio::time::{Sleep, sleep};

use super::clients::{Client, Clients};
use super::routes::Routes;
use super::{Shared, zero_copy};

/// The request line and the headers together. Single sign-on proxies pass on large cookies.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long to wait for connections to close when there is no room for another.
const ACCEPT_PAUSE: Duration = Duration::from_millis(10);

/// Serves until `stopped`, and gives the connections that are still open.
pub(super) async fn accept(
    listener: TcpListener,
    clients: Clients,
    shared: &Arc<Shared>,
    timeout: Duration,
    stopped: impl Future<Output = ()>,
) -> GracefulShutdown {
    let routes = Arc::new(Routes::new(shared.clone()));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeout).max_header_size(MAX_HEAD_BYTES).half_close(true);
    let (open, mut stopped) = (GracefulShutdown::new(), pin!(stopped));
    let (clients, mut number, mut last_fault) = (Arc::new(clients), 0, None);
    loop {
        let next = async {
            while clients.is_full() {
                clients.evict_idle();
                sleep(ACCEPT_PAUSE).await;
            }
            listener.accept().await
        };
        let accepted = tokio::select! {
            accepted = next => accepted,
            () = &mut stopped => return open,
        };
        match accepted {
            Ok((stream, address)) => {
                let _ = stream.set_nodelay(true);
                (number, last_fault) = (number + 1, None);
                let (routes, client) = (routes.clone(), clients.add(number, stream, address.ip()));
                let (asker, clients) = (client.clone(), clients.clone());
                let service = service_fn(move |request| logged(routes.clone(), request, asker.clone()));
                let stream = TokioIo::new(Impatient { client: client.clone(), timeout, deadline: None });
                let connection = tokio::spawn(open.watch(http.serve_connection(stream, service)));
                tokio::spawn(async move {
                    let abort = connection.abort_handle();
                    tokio::select! {
                        _ = connection => {}
                        () = client.evicted.notified() => abort.abort(),
                    }
                    clients.remove(number);
                });
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if last_fault.replace(error.kind()) != Some(error.kind()) {
                    tracing::warn!("can't accept a connection: {error}");
                }
                clients.evict_idle();
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

async fn logged(routes: Arc<Routes>, request: Request<Incoming>, client: Arc<Client>) -> Result<Response, Infallible> {
    let entry = tracing::enabled!(tracing::Level::INFO).then(|| (request.method().clone(), request.uri().clone()));
    let entry = entry.map(|entry| (entry, Instant::now()));
    client.set_waiting_for_us(true);
    let response = routes.answer(request, &client).await;
    client.set_waiting_for_us(false);
    if let Some(((method, uri), start)) = entry {
        let (status, micros) = (response.status().as_u16(), start.elapsed().as_micros() as u64);
        // As a string, so that it is quoted and escaped.
        tracing::info!(client = %client.address, %method, uri = uri.to_string(), status, micros);
    }
    Ok(response)
}

/// A stream whose writes fail when the client has taken nothing for too long. hyper times only the reading.
struct Impatient {
    client: Arc<Client>,
    timeout: Duration,
    deadline: Option<Pin<Box<Sleep>>>,
}

impl AsyncRead for Impatient {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.client.stream()).poll_read(cx, buffer)
    }
}

impl AsyncWrite for Impatient {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let Self { client, timeout, deadline } = self.get_mut();
        let written = zero_copy::poll_write(&mut client.stream(), cx, parts);
        if let Poll::Ready(written) = written {
            client.touch();
            *deadline = None;
            return Poll::Ready(written);
        }
        ready!(deadline.get_or_insert_with(|| Box::pin(sleep(*timeout))).as_mut().poll(cx));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.client.stream()).poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.client.stream()).poll_shutdown(cx)
    }
}
