//! A WebSocket that any task can write to. tungstenite reads it, and frames that are ready made go straight out.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::sync::Mutex;
use std::task::{Context, Poll, Waker, ready};

use hyper::rt::{Read, ReadBuf, Write};
use hyper::upgrade::Upgraded;
use tungstenite::protocol::WebSocketContext;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::{Bytes, Error, Message};

use super::SEND_BUFFER_PACKETS;

const FRAMES_IN_A_WRITE: usize = 16;

/// One text message as it goes on the wire. Copies share its bytes.
#[derive(Clone)]
pub struct Frame(Bytes);

impl Frame {
    pub fn text(pieces: &[&str]) -> Self {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        let length: usize = pieces.iter().map(|piece| piece.len()).sum();
        let mut bytes = Vec::with_capacity(header.len(length as u64) + length);
        header.format(length as u64, &mut bytes).expect("writing to memory cannot fail");
        pieces.iter().for_each(|piece| bytes.extend_from_slice(piece.as_bytes()));
        Self(bytes.into())
    }
}

pub enum Queued {
    /// Nothing else is waiting, so the caller must flush.
    First,
    /// It leaves with what was waiting already, or the socket has closed.
    Behind,
    Dropped,
}

pub struct Pipe(Mutex<State>);

struct State {
    /// `None` once it has failed or closed.
    stream: Option<Upgraded>,
    waiting: VecDeque<Bytes>,
    /// Of the task that reads. That task also finishes any write that had to wait.
    waker: Waker,
    closing: bool,
}

impl Pipe {
    pub fn new(stream: Upgraded) -> Self {
        let (stream, waker) = (Some(stream), Waker::noop().clone());
        Self(Mutex::new(State { stream, waiting: VecDeque::new(), waker, closing: false }))
    }

    pub fn queue(&self, Frame(bytes): Frame) -> Queued {
        let mut state = self.0.lock().unwrap();
        if state.waiting.len() >= SEND_BUFFER_PACKETS {
            return Queued::Dropped;
        }
        if state.stream.is_some() && !state.closing {
            state.waiting.push_back(bytes);
        }
        if state.waiting.len() == 1 { Queued::First } else { Queued::Behind }
    }

    /// Writes what the socket takes now, on the caller's thread. The rest follows when there is room.
    pub fn flush(&self) {
        let mut state = self.0.lock().unwrap();
        let waker = std::mem::replace(&mut state.waker, Waker::noop().clone());
        if let Poll::Ready(Err(_)) = state.poll_flush(&mut Context::from_waker(&waker)) {
            state.stream = None;
            waker.wake_by_ref();
        }
        state.waker = waker;
    }

    pub fn send(&self, frame: Frame) {
        self.queue(frame);
        self.flush();
    }

    /// Reading ends once all that is waiting has been written.
    pub fn finish(&self) {
        let mut state = self.0.lock().unwrap();
        state.closing = true;
        state.waker.wake_by_ref();
    }

    /// Says goodbye if the socket has room for that, and closes it.
    pub fn close(&self, reader: &mut WebSocketContext) {
        let (mut state, mut context) = (self.0.lock().unwrap(), Context::from_waker(Waker::noop()));
        let _ = reader.close(&mut Blocking(&mut state, &mut context), None);
        let _ = state.poll_flush(&mut context);
        (state.stream, state.waiting) = (None, VecDeque::new());
    }

    /// The next message, or `None` at the end.
    pub fn poll_read(&self, reader: &mut WebSocketContext, context: &mut Context) -> Poll<Option<Message>> {
        let mut state = self.0.lock().unwrap();
        state.waker.clone_from(context.waker());
        match state.poll_flush(context) {
            Poll::Ready(flushed) if flushed.is_err() || state.closing => return Poll::Ready(None),
            _ if state.closing => return Poll::Pending,
            _ => {}
        }
        match reader.read(&mut Blocking(&mut state, context)) {
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Poll::Pending,
            read => Poll::Ready(read.ok()),
        }
    }
}

impl State {
    fn poll_flush(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        let mut stream = Pin::new(self.stream.as_mut().ok_or(ErrorKind::NotConnected)?);
        while !self.waiting.is_empty() {
            let mut slices = [IoSlice::new(&[]); FRAMES_IN_A_WRITE];
            let count = slices.iter_mut().zip(&self.waiting).map(|(slice, bytes)| *slice = IoSlice::new(bytes)).count();
            let mut written = ready!(match &slices[..count] {
                [only] => stream.as_mut().poll_write(context, only),
                several => stream.as_mut().poll_write_vectored(context, several),
            })?;
            if written == 0 {
                return Poll::Ready(Err(ErrorKind::WriteZero.into()));
            }
            while let Some(bytes) = self.waiting.pop_front_if(|bytes| bytes.len() <= written) {
                written -= bytes.len();
            }
            if let Some(bytes) = self.waiting.front_mut() {
                *bytes = bytes.slice(written..);
            }
        }
        self.waiting.shrink_to(FRAMES_IN_A_WRITE);
        stream.poll_flush(context)
    }
}

/// The socket as tungstenite wants it. What tungstenite writes, such as a pong, takes its turn in the queue.
struct Blocking<'a, 'b>(&'a mut State, &'a mut Context<'b>);

fn or_would_block<T>(poll: Poll<io::Result<T>>) -> io::Result<T> {
    if let Poll::Ready(done) = poll { done } else { Err(ErrorKind::WouldBlock.into()) }
}

impl io::Read for Blocking<'_, '_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let (stream, mut into) = (self.0.stream.as_mut().ok_or(ErrorKind::NotConnected)?, ReadBuf::new(into));
        or_would_block(Pin::new(stream).poll_read(self.1, into.unfilled())).map(|()| into.filled().len())
    }
}

impl io::Write for Blocking<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.waiting.len() >= SEND_BUFFER_PACKETS {
            return Err(ErrorKind::OutOfMemory.into());
        }
        self.0.waiting.push_back(Bytes::copy_from_slice(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        // What has to wait is written later by `poll_read`.
        if let Poll::Ready(done) = self.0.poll_flush(self.1) { done } else { Ok(()) }
    }
}
