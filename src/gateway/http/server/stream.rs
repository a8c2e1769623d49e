//! A TCP connection that tells a slow reader from one that has stopped. After an upgrade, it only passes bytes on.

use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::waiting::Ticket;

/// More than any file of the pages. On a crowded link a phone can get nothing for a minute, and the system delivers
/// what is in this buffer even after the connection's deadline.
const SEND_BUFFER_BYTES: usize = 192 * 1024;

pub struct Stream {
    tcp: TcpStream,
    ticket: Weak<Ticket>,
    /// While the system takes no more bytes: when to offer them again.
    retry: Option<Pin<Box<Sleep>>>,
}

impl Stream {
    pub fn new(tcp: TcpStream, ticket: &Arc<Ticket>) -> Self {
        Self { tcp, ticket: Arc::downgrade(ticket), retry: None }
    }

    pub fn is_blocked(&self) -> bool {
        self.retry.is_some()
    }

    /// Closes so that the client sees an error, and cannot take half an answer for the whole.
    pub fn reset(self) {
        let _ = SockRef::from(&self.tcp).set_linger(Some(Duration::ZERO));
    }

    pub async fn discard_input(&mut self) {
        let _ = tokio::io::copy(&mut self.tcp, &mut tokio::io::sink()).await;
    }

    /// The system wakes a writer only once much of its buffer is free, which can take a slow reader minutes. So the
    /// bytes are offered at every tick too.
    fn poll_retry(&mut self, context: &mut Context<'_>, parts: &[IoSlice], tick: Duration) -> Poll<io::Result<usize>> {
        let socket = SockRef::from(&self.tcp);
        if self.retry.is_none() && socket.send_buffer_size().is_ok_and(|size| size < SEND_BUFFER_BYTES) {
            let _ = socket.set_send_buffer_size(SEND_BUFFER_BYTES);
        }
        loop {
            ready!(self.retry.get_or_insert_with(|| Box::pin(sleep(tick))).as_mut().poll(context));
            match socket.send_vectored(parts) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.retry = None,
                written => return Poll::Ready(written),
            }
        }
    }
}

impl AsyncRead for Stream {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_read(context, into)
    }
}

impl AsyncWrite for Stream {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        if self.ticket.strong_count() == 0 {
            self.ticket = Weak::new();
            return Pin::new(&mut self.tcp).poll_write(context, bytes);
        }
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.tcp).poll_write_vectored(context, parts);
        let Some(ticket) = self.ticket.upgrade() else {
            // This frees what is left of the ticket.
            self.ticket = Weak::new();
            return written;
        };
        let written = ready!(if written.is_ready() { written } else { self.poll_retry(context, parts, ticket.tick()) });
        self.retry = None;
        ticket.note_write();
        Poll::Ready(written)
    }

    fn is_write_vectored(&self) -> bool {
        self.tcp.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_shutdown(context)
    }
}
