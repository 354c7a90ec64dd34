//! Accepting connections, and letting go of clients that stall.

use std::convert::Infallible;
use std::io::{self, IoSlice};
use std::net::IpAddr;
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
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Sleep, sleep};

use super::routes::Routes;
use super::{Shared, zero_copy};

/// The request line and the headers together. Single sign-on proxies pass on large cookies.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long to wait for a connection to close when there is no descriptor for another.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Serves until `stopped`, and gives the connections that are still open.
pub(super) async fn accept(
    listener: TcpListener,
    shared: &Arc<Shared>,
    timeout: Duration,
    stopped: impl Future<Output = ()>,
) -> GracefulShutdown {
    let routes = Arc::new(Routes::new(shared.clone()));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeout).max_header_size(MAX_HEAD_BYTES).half_close(true);
    let (open, mut stopped) = (GracefulShutdown::new(), pin!(stopped));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stopped => return open,
        };
        match accepted {
            Ok((stream, client)) => {
                let _ = stream.set_nodelay(true);
                let routes = routes.clone();
                let service = service_fn(move |request| logged(routes.clone(), request, client.ip()));
                let stream = TokioIo::new(Impatient { stream, timeout, deadline: None });
                tokio::spawn(open.watch(http.serve_connection(stream, service)));
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!("can't accept a connection: {error}");
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

async fn logged(routes: Arc<Routes>, request: Request<Incoming>, client: IpAddr) -> Result<Response, Infallible> {
    let entry = tracing::enabled!(tracing::Level::INFO).then(|| (request.method().clone(), request.uri().clone()));
    let entry = entry.map(|entry| (entry, Instant::now()));
    let response = routes.answer(request).await;
    if let Some(((method, uri), start)) = entry {
        let (status, micros) = (response.status().as_u16(), start.elapsed().as_micros() as u64);
        // As a string, so that it is quoted and escaped.
        tracing::info!(%client, %method, uri = uri.to_string(), status, micros);
    }
    Ok(response)
}

/// A stream whose writes fail when the client has taken nothing for too long. hyper times only the reading.
struct Impatient {
    stream: TcpStream,
    timeout: Duration,
    deadline: Option<Pin<Box<Sleep>>>,
}

impl AsyncRead for Impatient {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(cx, buffer)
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
        let Self { stream, timeout, deadline } = self.get_mut();
        if let Poll::Ready(written) = zero_copy::poll_write(stream, cx, parts) {
            *deadline = None;
            return Poll::Ready(written);
        }
        ready!(deadline.get_or_insert_with(|| Box::pin(sleep(*timeout))).as_mut().poll(cx));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
