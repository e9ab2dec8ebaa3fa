//! Lines over a WebSocket, a text message for each.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;

use parking_lot::Mutex;
use rustls::StreamOwned;
use tungstenite::client::client_with_config;
use tungstenite::error::ProtocolError;
use tungstenite::handshake::HandshakeRole;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::tls::{self, Trust};
use super::{BotError, GREETING_TIME};
use crate::protocol::transport::Link;

const MAX_MESSAGE_BYTES: usize = 1 << 20;

trait Stream: Read + Write + Send {}
impl<S: Read + Write + Send> Stream for S {}

/// One handle for every user, since copies of a handle need not share its blocking mode.
struct SharedSocket(Arc<TcpStream>);

impl Read for SharedSocket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&*self.0).read(buffer)
    }
}

impl Write for SharedSocket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (&*self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) struct WebSocketLink {
    socket: Arc<TcpStream>,
    /// It cannot be split in two, so the reader waits on `socket` and holds this only briefly.
    websocket: Mutex<WebSocket<Box<dyn Stream>>>,
    unread: Mutex<VecDeque<u8>>,
}

impl WebSocketLink {
    /// With `trust`, over TLS.
    pub fn open(socket: TcpStream, uri: &Uri, trust: Option<&Trust>) -> Result<Self, BotError> {
        socket.set_read_timeout(Some(GREETING_TIME))?;
        let socket = Arc::new(socket);
        let mut plain = SharedSocket(Arc::clone(&socket));
        let stream: Box<dyn Stream> = match trust {
            None => Box::new(plain),
            Some(trust) => {
                let mut connection = trust.connection(uri.host().unwrap_or_default())?;
                connection.complete_io(&mut plain).map_err(tls::explain)?;
                Box::new(StreamOwned::new(connection, plain))
            }
        };
        let config = WebSocketConfig::default()
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let (websocket, _) = client_with_config(uri, stream, Some(config)).map_err(explain)?;
        socket.set_read_timeout(None)?;
        Ok(Self {
            socket,
            websocket: Mutex::new(websocket),
            unread: Mutex::default(),
        })
    }

    fn receive(&self) -> io::Result<Message> {
        loop {
            let received = {
                let mut websocket = self.websocket.lock();
                self.socket.set_nonblocking(true)?;
                let received = websocket.read();
                self.socket.set_nonblocking(false)?;
                received
            };
            match received {
                Err(Error::Io(cause)) if cause.kind() == ErrorKind::WouldBlock => {}
                received => return received.map_err(io::Error::other),
            }
            self.socket.peek(&mut [0])?;
        }
    }
}

/// Why a WebSocket's handshake failed.
fn explain<R: HandshakeRole>(error: HandshakeError<R>) -> BotError {
    const OTHER_FORMS: &str = "check whether it wants ws://, wss:// or plain HOST:PORT";
    match error {
        HandshakeError::Interrupted(_) => io::Error::from(ErrorKind::TimedOut).into(),
        HandshakeError::Failure(Error::Io(cause)) => cause.into(),
        // A proxy does this while its server is down.
        HandshakeError::Failure(Error::Protocol(ProtocolError::HandshakeIncomplete)) => {
            io::Error::other(format!("the server hung up at once; {OTHER_FORMS}")).into()
        }
        HandshakeError::Failure(Error::Http(response)) => {
            BotError::Status(response.status().as_u16())
        }
        HandshakeError::Failure(cause) => BotError::Handshake(format!(
            "the server does not speak WebSocket ({cause}); {OTHER_FORMS}"
        )),
    }
}

impl Link for WebSocketLink {
    fn read_some(&self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut unread = self.unread.lock();
        while unread.is_empty() {
            let message = self.receive()?;
            if message.is_close() {
                return Ok(0);
            } else if message.is_text() || message.is_binary() {
                let bytes = message.into_data();
                unread.extend(&bytes[..]);
                // The end of a message ends a line.
                unread.extend((!bytes.ends_with(b"\n")).then_some(b'\n'));
            }
        }
        unread.read(buffer)
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        (self.websocket.lock().send(Message::text(line))).map_err(io::Error::other)
    }

    fn close(&self) {
        // They fail only if the connection is closed already.
        let _ = self.websocket.lock().close(None);
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}
