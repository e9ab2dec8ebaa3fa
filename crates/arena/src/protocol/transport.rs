//! Lines over a connection.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::{Argument, Line, MAX_LINE};
use crate::transcript::Log;

/// A peer whose buffers stay full for this long has stopped reading.
const WRITE_TIME: Duration = Duration::from_secs(3);
/// No line of the greatest length has more bytes, its ending included.
const MAX_BYTES: u64 = 4 * MAX_LINE as u64 + 2;

/// The first id of each end: a server's are even, and a client's odd.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Client = 1,
    Server = 2,
}

/// A connection that one thread reads while others write.
pub(crate) trait Link: Send + Sync {
    fn read_some(&self, buffer: &mut [u8]) -> io::Result<usize>;
    /// Writes a whole line, with its ending.
    fn write_line(&self, line: &str) -> io::Result<()>;
    /// Ends a read that is waiting, too.
    fn close(&self);
}

impl Link for TcpStream {
    fn read_some(&self, buffer: &mut [u8]) -> io::Result<usize> {
        // A peer with the usual settings holds back its next line until this one is acknowledged,
        // which would cost it 40 ms of its time.
        #[cfg(target_os = "linux")]
        let _ = std::os::linux::net::TcpStreamExt::set_quickack(self, true);
        (&mut &*self).read(buffer)
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        (&mut &*self).write_all(line.as_bytes())
    }

    fn close(&self) {
        // It fails only if the connection is closed already.
        let _ = self.shutdown(Shutdown::Both);
    }
}

struct LinkReader(Arc<dyn Link>);

impl Read for LinkReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read_some(buffer)
    }
}

/// Sets a socket up for short lines.
pub(crate) fn tune(stream: &TcpStream) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(WRITE_TIME))
}

/// The two halves of a connection.
pub(crate) fn split(link: Arc<dyn Link>, role: Role, log: Log) -> (LineWriter, LineReader) {
    let lines = LineReader {
        reader: BufReader::new(LinkReader(Arc::clone(&link))),
        is_within_line: false,
        log: log.clone(),
    };
    let next_id = Mutex::new(role as u64);
    let writer = LineWriter { link, next_id, log };
    (writer, lines)
}

/// The half that writes, which threads may share.
pub(crate) struct LineWriter {
    link: Arc<dyn Link>,
    /// Locked while a line is written, so that lines neither mix nor overtake.
    next_id: Mutex<u64>,
    pub log: Log,
}

impl LineWriter {
    /// Sends a line under a new id, and gives that id. A line that cannot be written closes the
    /// connection, which the [`LineReader`] then reports.
    pub fn send(&self, reference: Option<u64>, command: &str, arguments: &[Argument]) -> u64 {
        let mut next_id = self.next_id.lock();
        let id = *next_id;
        *next_id += 2;
        self.write(&Line {
            id: Some(id),
            reference,
            command: command.into(),
            arguments: arguments.into(),
        });
        id
    }

    /// Sends the first line. It has no id, since simple clients look for `kgp` at the start.
    pub fn greet(&self) {
        self.write(&Line {
            id: None,
            reference: None,
            command: "kgp".into(),
            arguments: [1, 0, 1].map(Argument::Integer).into(),
        });
    }

    pub fn set(&self, key: &str, value: Argument) {
        self.send(None, "set", &[Argument::word(key), value]);
    }

    pub fn error(&self, reference: Option<u64>, cause: impl ToString) {
        self.send(reference, "error", &[Argument::Text(cause.to_string())]);
    }

    /// Some clients leave only once the socket closes.
    pub fn goodbye(&self) {
        self.send(None, "goodbye", &[]);
        self.link.close();
    }

    fn write(&self, line: &Line) {
        let text = line.to_string();
        self.log.sent(&text);
        if self.link.write_line(&(text + "\r\n")).is_err() {
            self.link.close();
        }
    }
}

/// A line of more than [`MAX_LINE`] characters.
pub(crate) struct Overlong;

/// The half that reads: the text of each line, until the connection ends.
pub(crate) struct LineReader {
    reader: BufReader<LinkReader>,
    /// Whether the rest of an overlong line has yet to be skipped.
    is_within_line: bool,
    log: Log,
}

impl Iterator for LineReader {
    type Item = Result<String, Overlong>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_within_line {
            self.reader.skip_until(b'\n').ok()?;
        }
        let mut bytes = Vec::new();
        let mut bounded = self.reader.by_ref().take(MAX_BYTES);
        let length = bounded.read_until(b'\n', &mut bytes).ok()?;
        self.is_within_line = !bytes.ends_with(b"\n");
        if self.is_within_line {
            // Half a line at the end is dropped: `move 1` may be all that came of `move 12`.
            return (length as u64 == MAX_BYTES).then_some(Err(Overlong));
        }
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_end_matches(['\r', '\n']);
        if text.chars().count() > MAX_LINE {
            return Some(Err(Overlong));
        }
        self.log.received(text);
        Some(Ok(text.into()))
    }
}
