//! Sending large, busy files without copying them into the socket, which Linux can do only from a file.
//!
//! hyper hands the stream bytes and no files. So such a body gets a *mirror*, a file in memory with the same content,
//! and the stream knows the body again by its address.

pub(super) use system::{Mirror, poll_write};

#[cfg(target_os = "linux")]
mod system {
    use std::fs::File;
    use std::io::{self, IoSlice, Write};
    use std::pin::Pin;
    use std::sync::{Arc, PoisonError, RwLock};
    use std::task::{Context, Poll, ready};

    use bytes::Bytes;
    use rustix::fs::{MemfdFlags, memfd_create, sendfile};
    use socket2::SockRef;
    use tokio::io::{AsyncWrite, Interest};
    use tokio::net::TcpStream;

    /// For less, the copy is cheaper than the second system call.
    const MIN_BYTES: usize = 16 << 10;
    /// Each takes a file descriptor, which connections need too.
    const MAX_MIRRORS: usize = 64;

    /// Holding the bytes keeps their address from being used for anything else.
    static MIRRORS: RwLock<Vec<(Bytes, Arc<File>)>> = RwLock::new(Vec::new());

    /// Keeps a body's mirror in use until it is dropped.
    pub(in crate::serve) struct Mirror(Arc<File>);

    impl Mirror {
        pub(in crate::serve) fn of(body: &Bytes) -> Option<Self> {
            let has_room = || MIRRORS.read().unwrap_or_else(PoisonError::into_inner).len() < MAX_MIRRORS;
            if body.len() < MIN_BYTES || !has_room() {
                return None;
            }
            let mut file = File::from(memfd_create("refsite", MemfdFlags::CLOEXEC).ok()?);
            file.write_all(body).ok()?;
            let file = Arc::new(file);
            MIRRORS.write().unwrap_or_else(PoisonError::into_inner).push((body.clone(), file.clone()));
            Some(Self(file))
        }
    }

    impl Drop for Mirror {
        fn drop(&mut self) {
            MIRRORS.write().unwrap_or_else(PoisonError::into_inner).retain(|(_, file)| !Arc::ptr_eq(file, &self.0));
        }
    }

    /// The mirror that holds `part`, and where.
    fn find(part: &[u8]) -> Option<(Arc<File>, u64)> {
        let mirrors = MIRRORS.read().unwrap_or_else(PoisonError::into_inner);
        let (body, file) = mirrors.iter().find(|(body, _)| body.as_ptr_range().contains(&part.as_ptr()))?;
        Some((file.clone(), (part.as_ptr().addr() - body.as_ptr().addr()) as u64))
    }

    /// Writes an answer's head and body, or what is left of them.
    pub(in crate::serve) fn poll_write(
        stream: &mut TcpStream,
        cx: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let mirrored = parts.split_last().filter(|(body, _)| body.len() >= MIN_BYTES);
        let Some(((body, head), (file, start))) = mirrored.and_then(|parts| Some((parts, find(parts.0)?))) else {
            return Pin::new(stream).poll_write_vectored(cx, parts);
        };
        let head_bytes = head.iter().map(|part| part.len()).sum();
        let send = || {
            // The flag holds the head back, to share a packet with the body.
            let send_head =
                || SockRef::from(&*stream).send_vectored_with_flags(head, libc::MSG_MORE | libc::MSG_NOSIGNAL);
            let sent = if head_bytes == 0 { 0 } else { send_head()? };
            if sent < head_bytes {
                return Ok(sent);
            }
            match sendfile(&*stream, &*file, Some(&mut { start }), body.len()) {
                Ok(more) => Ok(sent + more),
                Err(_) if sent > 0 => Ok(sent),
                Err(error) => Err(error.into()),
            }
        };
        loop {
            ready!(stream.poll_write_ready(cx))?;
            match stream.try_io(Interest::WRITABLE, send) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return Poll::Ready(result),
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::io::{self, IoSlice};
    use std::pin::Pin;
    use std::task::{Context, Poll};

    use bytes::Bytes;
    use tokio::io::AsyncWrite;
    use tokio::net::TcpStream;

    pub(in crate::serve) enum Mirror {}

    impl Mirror {
        pub(in crate::serve) fn of(_body: &Bytes) -> Option<Self> {
            None
        }
    }

    pub(in crate::serve) fn poll_write(
        stream: &mut TcpStream,
        cx: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(stream).poll_write_vectored(cx, parts)
    }
}
