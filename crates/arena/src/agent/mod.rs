//! The server's end of one connection.

mod connection;

use std::net::TcpStream;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use zerna_rules::{Move, Position};

use self::connection::{Connection, Event};
use crate::protocol::transport::{self, Role};
use crate::protocol::{Argument, write_board};
use crate::transcript::Log;
use crate::{Fault, Halt, POLL_INTERVAL, Wanted};

/// How long an agent that sent no move has to answer a ping.
const PONG_TIME: Duration = Duration::from_secs(3);
const SILENCE: Duration = Duration::from_millis(40);

/// An agent's answer to a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// Its last move, which is legal.
    Move(Move),
    /// It yielded with no move, which leaves the choice to chance.
    Pass,
    /// It sent no move in time, but it answers pings. The fault counts if that keeps happening.
    Late(Fault),
}

/// Dropping it says goodbye.
pub(crate) struct Agent {
    connection: Arc<Connection>,
    events: mpsc::Receiver<Event>,
}

impl Agent {
    pub fn greet(stream: TcpStream, log: Log) -> io::Result<Self> {
        transport::tune(&stream)?;
        let (writer, lines) = transport::split(Arc::new(stream), Role::Server, log);
        writer.greet();
        let connection = Arc::new(Connection::new(writer));
        let ((sender, events), shared) = (mpsc::channel(), Arc::clone(&connection));
        thread::Builder::new().spawn(move || shared.end(shared.read(lines, &sender)))?;
        Ok(Self { connection, events })
    }

    /// The name that it gave, perhaps empty; `None` until it has asked to play.
    pub fn name(&self) -> Option<&str> {
        self.connection.name.get().map(String::as_str)
    }

    /// Why its connection is over, if it is.
    pub fn close_reason(&self) -> Option<&Fault> {
        self.connection.close_reason.get()
    }

    pub fn log(&self) -> &Log {
        &self.connection.writer.log
    }

    /// Tells it that the next states are of a new game, with `time` for each move.
    pub fn begin(&self, game: &str, time: Duration) {
        let writer = &self.connection.writer;
        writer.set("game:id", Argument::Text(game.into()));
        // Clocks are whole seconds, and a client may take 0 for no time at all.
        if let Ok(seconds @ 1..) = time.as_secs().try_into() {
            // KWARC's Java client leaves unless this word is quoted.
            writer.set("time:mode", Argument::Text("relative".into()));
            writer.set("time:clock", Argument::Integer(seconds));
        }
    }

    /// Asks for the move in a live position. Only an illegal move leaves the connection open
    /// after a fault.
    pub fn ask(&self, position: &Position, time: Duration, wanted: Wanted) -> Result<Reply, Halt> {
        let writer = &self.connection.writer;
        // Whatever still waits is about earlier states.
        self.events.try_iter().for_each(drop);
        self.connection.traffic.store(0, Relaxed);
        let state = writer.send(None, "state", &[Argument::Board(write_board(position))]);
        let (mut last, mut refused) = (None, None);
        let has_yielded = self.wait_for(time, wanted, |event| {
            match event {
                Event::Move(id, pit) if id == state => last = Some(pit),
                Event::Yield(id) => return id == state,
                Event::Refused(line) => drop(refused.get_or_insert(line)),
                Event::Move(..) | Event::Pong => {}
            }
            false
        });
        if self.connection.quotes_words.load(Relaxed) {
            self.wait_for_silence();
        }
        if self.close_reason().is_none() {
            writer.send(Some(state), "stop", &[]);
        }
        match (has_yielded?, last) {
            (_, Some(pit)) => {
                let legal = |pit| position.check_pit(pit).map(|()| Move::new(pit));
                let judged = pit.map_err(Fault::Unreadable);
                let judged = judged.and_then(|pit| legal(pit).map_err(Fault::Illegal));
                let judged = judged.inspect_err(|fault| writer.error(None, fault));
                Ok(Reply::Move(judged?))
            }
            (true, None) => Ok(Reply::Pass),
            (false, None) => self.ping(refused, wanted),
        }
    }

    /// KWARC's Python client, known by its quotes, kills its worker at `stop`. If that has only
    /// just sent a line it dies holding a lock, and the client never writes again.
    fn wait_for_silence(&self) {
        let lines = std::iter::from_fn(|| self.events.recv_timeout(SILENCE).ok());
        lines.take(10).for_each(drop);
    }

    /// Tells a slow agent from one that hangs. A `refused` line is the likelier cause of either.
    fn ping(&self, mut refused: Option<String>, wanted: Wanted) -> Result<Reply, Halt> {
        self.connection.writer.send(None, "ping", &[]);
        let is_alive = self.wait_for(PONG_TIME, wanted, |event| {
            if let Event::Refused(line) = &event {
                refused.get_or_insert_with(|| line.clone());
            }
            matches!(event, Event::Pong)
        })?;
        let bad_line = refused.map(Fault::RefusedLine);
        if is_alive {
            return Ok(Reply::Late(bad_line.unwrap_or(Fault::Idle)));
        }
        let fault = bad_line.unwrap_or(Fault::Stalled);
        self.connection.end(fault.clone());
        Err(fault.into())
    }

    /// Whether an event that `ends_wait` came in time. What has arrived by then is all read, so
    /// the agent does not pay for a busy arena.
    fn wait_for(
        &self,
        time: Duration,
        wanted: Wanted,
        mut ends_wait: impl FnMut(Event) -> bool,
    ) -> Result<bool, Halt> {
        let began = Instant::now();
        while wanted() {
            let left = time.saturating_sub(began.elapsed());
            match (self.events.recv_timeout(left.min(POLL_INTERVAL))).map(&mut ends_wait) {
                Ok(true) => return Ok(true),
                Err(mpsc::RecvTimeoutError::Timeout) if left.is_zero() => return Ok(false),
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    let reason = self.close_reason().cloned();
                    return Err(reason.unwrap_or(Fault::Disconnected).into());
                }
                _ => {}
            }
        }
        Err(Halt::Cancelled)
    }
}

impl Drop for Agent {
    fn drop(&mut self) {
        self.connection.end(Fault::Disconnected);
    }
}
