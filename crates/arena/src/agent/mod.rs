//! The server's end of one connection.

mod listener;

use std::net::TcpStream;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use zerna_rules::{Move, Position};

use self::listener::{Event, Link, Listener};
use crate::protocol::wire::{self, End};
use crate::protocol::{Argument, write_board};
use crate::transcript::Log;
use crate::{Fault, GLANCE, Halt, Wanted};

/// How long an agent that sent no move has to answer a ping.
const PONG_TIME: Duration = Duration::from_secs(3);
const LULL: Duration = Duration::from_millis(40);

/// An agent's answer to a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// Its last move, which is legal.
    Move(Move),
    /// It yielded with no move, which leaves the choice to chance.
    Pass,
    /// Its time ran out with no move, but it lives. The fault is the one to give if that is too much.
    Late(Fault),
}

/// Dropping it says goodbye.
pub(crate) struct Agent {
    link: Arc<Link>,
    events: mpsc::Receiver<Event>,
}

impl Agent {
    pub fn greet(stream: TcpStream, log: Log) -> io::Result<Self> {
        let (outlet, inlet) = wire::split(stream, End::Server, log)?;
        outlet.greet();
        let link = Arc::new(Link {
            outlet,
            traffic: 0.into(),
            quotes_words: false.into(),
            name: Default::default(),
            ending: Default::default(),
        });
        let ((sender, events), shared) = (mpsc::channel(), Arc::clone(&link));
        thread::Builder::new()
            .spawn(move || shared.end(Listener::new(&shared).run(inlet, &sender)))?;
        Ok(Self { link, events })
    }

    /// The name that it gave, perhaps empty; `None` until it has asked to play.
    pub fn name(&self) -> Option<&str> {
        self.link.name.get().map(String::as_str)
    }

    /// Why its connection is over, if it is.
    pub fn ending(&self) -> Option<&Fault> {
        self.link.ending.get()
    }

    pub fn log(&self) -> &Log {
        &self.link.outlet.log
    }

    /// Tells it that the next states are of a new game, with `time` for each move.
    pub fn begin(&self, game: &str, time: Duration) {
        let outlet = &self.link.outlet;
        outlet.set("game:id", Argument::Text(game.into()));
        // Clocks are whole seconds, and a client may take 0 for no time at all.
        if let Ok(seconds @ 1..) = time.as_secs().try_into() {
            // KWARC's Java client leaves unless this word is quoted.
            outlet.set("time:mode", Argument::Text("relative".into()));
            outlet.set("time:clock", Argument::Integer(seconds));
        }
    }

    /// Asks for the move in a live position. Only an illegal move leaves the connection open
    /// after a fault.
    pub fn ask(&self, position: &Position, time: Duration, wanted: Wanted) -> Result<Reply, Halt> {
        let outlet = &self.link.outlet;
        // Whatever still waits is about earlier states.
        self.events.try_iter().for_each(drop);
        self.link.traffic.store(0, Relaxed);
        let state = outlet.send(None, "state", &[Argument::Board(write_board(position))]);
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
        if self.link.quotes_words.load(Relaxed) {
            self.await_lull();
        }
        if self.ending().is_none() {
            outlet.send(Some(state), "stop", &[]);
        }
        match (has_yielded?, last) {
            (_, Some(pit)) => {
                let legal = |pit| position.check_pit(pit).map(|()| Move::new(pit));
                let judged = pit.map_err(Fault::Unreadable);
                let judged = judged.and_then(|pit| legal(pit).map_err(Fault::Illegal));
                let judged = judged.inspect_err(|fault| outlet.error(None, fault));
                Ok(Reply::Move(judged?))
            }
            (true, None) => Ok(Reply::Pass),
            (false, None) => self.take_pulse(refused, wanted),
        }
    }

    /// KWARC's Python client, known by its quotes, kills its worker at `stop`. If that has only
    /// just sent a line it dies holding a lock, and the client never writes again.
    fn await_lull(&self) {
        let noise = std::iter::from_fn(|| self.events.recv_timeout(LULL).ok());
        noise.take(10).for_each(drop);
    }

    /// Tells a slow agent from one that hangs. A `refused` line is the likelier cause of either.
    fn take_pulse(&self, mut refused: Option<String>, wanted: Wanted) -> Result<Reply, Halt> {
        self.link.outlet.send(None, "ping", &[]);
        let lives = self.wait_for(PONG_TIME, wanted, |event| {
            if let Event::Refused(line) = &event {
                refused.get_or_insert_with(|| line.clone());
            }
            matches!(event, Event::Pong)
        })?;
        let slip = refused.map(Fault::Misspoke);
        if lives {
            return Ok(Reply::Late(slip.unwrap_or(Fault::Idle)));
        }
        let fault = slip.unwrap_or(Fault::Stalled);
        self.link.end(fault.clone());
        Err(fault.into())
    }

    /// Whether an event that `ends_wait` came in time. What has arrived by then is all heard, so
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
            match (self.events.recv_timeout(left.min(GLANCE))).map(&mut ends_wait) {
                Ok(true) => return Ok(true),
                Err(mpsc::RecvTimeoutError::Timeout) if left.is_zero() => return Ok(false),
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    return Err(self.ending().cloned().unwrap_or(Fault::Left).into());
                }
                _ => {}
            }
        }
        Err(Halt::Unwanted)
    }
}

impl Drop for Agent {
    fn drop(&mut self) {
        self.link.end(Fault::Left);
    }
}
