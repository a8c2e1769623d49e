//! A request's body, which moves its connection's deadline as it arrives.

use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, ready};

use hyper::body::{Body, Bytes, Frame, Incoming, SizeHint};

use super::waiting::Ticket;

pub struct RequestBody {
    body: Incoming,
    ticket: Weak<Ticket>,
}

impl RequestBody {
    pub fn new(body: Incoming, ticket: &Arc<Ticket>) -> Self {
        Self { body, ticket: Arc::downgrade(ticket) }
    }
}

impl Body for RequestBody {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        if let Some(ticket) = self.ticket.upgrade() {
            match &frame {
                Some(Err(_)) => {}
                Some(Ok(part)) if !self.body.is_end_stream() => ticket.note_body(part.data_ref().map_or(0, Bytes::len)),
                _ => ticket.end_body(),
            }
        }
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
