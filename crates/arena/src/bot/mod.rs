//! The client. One thread reads, each open state has one that thinks, and the caller's thread
//! does all the talking, so that no search can delay a pong, a first move or a yield.

mod address;
mod clock;
mod reconnecting;
mod tls;
mod websocket;

use std::collections::HashMap;
use std::io;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use zerna_engine::{Engine, Level};
use zerna_rules::{History, Move, Position};

pub use self::address::Address;
use self::clock::Clock;
pub use self::reconnecting::{Notice, Server};
pub use self::tls::Trust;
use crate::protocol::transport::{self, LineWriter, Link, Overlong, Role};
use crate::protocol::{Argument, Line, MAX_LINE, read_board};
use crate::text::{brief, excerpt};
use crate::thinking::think;
use crate::transcript::Log;
use crate::{POLL_INTERVAL, Wanted};

const GREETING_TIME: Duration = Duration::from_secs(30);
/// States beyond so many at once get only the first move, which bounds threads and memory.
const MAX_SEARCHES: usize = 64;
/// The first move is this level's, which looks one turn ahead.
const QUICK_LEVEL: u8 = 4;
/// KWARC's server sends a state before it is ready for the answer, and plays at random if that
/// comes too soon. So there the bot yields no sooner than this, and first repeats its move.
const YIELD_DELAY: Duration = Duration::from_millis(100);
/// What that server may say of such an answer.
const TOO_SOON: &str = "No state associated with id";

/// How Zerna plays on a server.
#[derive(Clone, Debug)]
pub struct Bot {
    /// Its strength.
    pub level: Level,
    /// The longest that it thinks about a move.
    pub time: Duration,
    /// What the level's random choices follow.
    pub seed: u64,
    /// The name that it gives.
    pub name: String,
    /// The secret by which a server knows it again.
    pub token: Option<String>,
}

/// Why a session with a server ended badly.
#[derive(Debug, thiserror::Error)]
pub enum BotError {
    /// Nothing answered at the address.
    #[error("cannot connect to {address}: {cause}; check that a server listens there")]
    Unreachable {
        /// As it was given.
        address: String,
        /// What the system said.
        cause: io::Error,
    },
    /// TLS or the WebSocket could not be agreed, for this cause.
    #[error("{0}")]
    Handshake(String),
    /// A web server gave this status in place of a WebSocket.
    #[error(
        "the server answered with HTTP status {0}; check the address, which often ends in /socket"
    )]
    Status(u16),
    /// The connection could not be set up.
    #[error("cannot use the connection: {0}")]
    Socket(#[from] io::Error),
    /// The other end speaks something else, or nothing.
    #[error(
        "the server did not open with \"kgp\"; check its address and port, and whether it wants ws://"
    )]
    NoGreeting,
    /// The server has this version.
    #[error("the server speaks version {0} of the protocol, and Zerna speaks version 1")]
    Version(String),
    /// The server left after this error, with no state sent.
    #[error("the server refused: {0}")]
    Refused(String),
    /// The connection ended before a goodbye.
    #[error("the server closed the connection with no goodbye")]
    Closed {
        /// The states that were answered first.
        answered: u64,
    },
}

enum Event {
    Received(Result<String, Overlong>),
    Closed,
    /// The best move so far, for the state with this number.
    Found(u64, Move),
    Finished(u64),
}

/// The search for one open state. Dropping it stops its thread.
struct Search {
    id: Option<u64>,
    sent: Move,
    began: Instant,
    until: Instant,
    is_cancelled: Arc<AtomicBool>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

impl Bot {
    /// Plays until the server says goodbye or `wanted` says no, and gives the number of states
    /// answered. The server's errors go to `warn`.
    pub fn play(
        &self,
        stream: TcpStream,
        engine: &Engine,
        wanted: Wanted,
        warn: &dyn Fn(&str),
    ) -> Result<u64, BotError> {
        transport::tune(&stream)?;
        self.play_over(Arc::new(stream), engine, wanted, warn)
    }

    fn play_over(
        &self,
        link: Arc<dyn Link>,
        engine: &Engine,
        wanted: Wanted,
        warn: &dyn Fn(&str),
    ) -> Result<u64, BotError> {
        let (writer, lines) = transport::split(link, Role::Client, Log::default());
        thread::scope(|scope| {
            let (events, inbox) = mpsc::sync_channel(256);
            let received = events.clone();
            // Not waited for: on Windows its read ends only when the server closes its end too.
            thread::Builder::new().spawn(move || {
                let mut all = lines.map(Event::Received).chain([Event::Closed]);
                all.try_for_each(|event| received.send(event).ok())
            })?;
            let session = Session {
                bot: self,
                engine,
                scope,
                events,
                writer: &writer,
                warn,
                is_greeted: false,
                delays_yield: false,
                clock: Clock::default(),
                searches: HashMap::new(),
                states: 0,
                last_error: None,
            };
            let outcome = session.run(&inbox, wanted);
            writer.goodbye();
            outcome
        })
    }
}

struct Session<'scope, 'env> {
    bot: &'env Bot,
    engine: &'env Engine,
    scope: &'scope Scope<'scope, 'env>,
    events: mpsc::SyncSender<Event>,
    writer: &'env LineWriter,
    warn: &'env dyn Fn(&str),
    is_greeted: bool,
    /// Whether the greeting had an id, as that of KWARC's server has: see [`YIELD_DELAY`].
    delays_yield: bool,
    clock: Clock,
    /// By the number of their state, since a state need not have an id.
    searches: HashMap<u64, Search>,
    states: u64,
    /// The server's last error.
    last_error: Option<String>,
}

impl Session<'_, '_> {
    fn run(mut self, inbox: &mpsc::Receiver<Event>, wanted: Wanted) -> Result<u64, BotError> {
        let began = Instant::now();
        while wanted() {
            let now = Instant::now();
            let deadlines = self.searches.iter().map(|(key, open)| (open.until, *key));
            let mut wait = POLL_INTERVAL;
            match deadlines.min() {
                Some((until, number)) if until <= now => {
                    self.send_yield(number);
                    continue;
                }
                Some((until, _)) => wait = wait.min(until - now),
                None if !self.is_greeted && now > began + GREETING_TIME => {
                    return Err(BotError::NoGreeting);
                }
                None => {}
            }
            match inbox.recv_timeout(wait) {
                Ok(Event::Received(Ok(text))) if text.trim().is_empty() => {}
                Ok(Event::Received(Ok(text))) => match text.parse::<Line>() {
                    Ok(line) if line.command == "goodbye" => return self.outcome(true),
                    Ok(line) => self.handle(&line)?,
                    Err(_) if !self.is_greeted => return Err(BotError::NoGreeting),
                    Err(error) => self.writer.error(Line::address_of(&text).0, error),
                },
                Ok(Event::Received(Err(Overlong))) => {
                    let cause = format!("a line has at most {MAX_LINE} characters");
                    self.writer.error(None, cause);
                }
                Ok(Event::Closed) => return self.outcome(false),
                Ok(Event::Found(number, mv)) => self.improve(number, mv),
                Ok(Event::Finished(number)) => self.finish(number),
                Err(_) => {}
            }
        }
        Ok(self.states)
    }

    fn outcome(self, said_goodbye: bool) -> Result<u64, BotError> {
        match self.last_error {
            Some(last_error) if self.states == 0 => Err(BotError::Refused(last_error)),
            _ if said_goodbye => Ok(self.states),
            _ if self.is_greeted => Err(BotError::Closed {
                answered: self.states,
            }),
            _ => Err(BotError::NoGreeting),
        }
    }

    fn handle(&mut self, line: &Line) -> Result<(), BotError> {
        let refuse = |cause: &str| self.writer.error(line.id, cause);
        match (line.command.as_str(), &line.arguments[..]) {
            ("error", [cause]) if self.delays_yield && cause.plain() == TOO_SOON => {}
            ("error", causes) => {
                let causes: Vec<_> = causes.iter().map(Argument::plain).collect();
                let last_error = excerpt(&causes.join(" "), 200);
                (self.warn)(&last_error);
                self.last_error = Some(last_error);
            }
            ("kgp", _) if self.is_greeted => refuse("kgp comes only once"),
            ("kgp", [Argument::Integer(1), ..]) => self.introduce(line),
            ("kgp", [major, ..]) => {
                refuse("only version 1 is supported");
                return Err(BotError::Version(brief(&major.plain())));
            }
            _ if !self.is_greeted => return Err(BotError::NoGreeting),
            ("state", [Argument::Board(counts)]) => match read_board(counts) {
                Ok(position) => self.answer(line.id, position),
                Err(error) => refuse(&error.to_string()),
            },
            ("state", _) => refuse("state takes one board"),
            ("stop", _) => self.cancel(|id| line.reference.is_none() || id == line.reference),
            ("ping", arguments) => drop(self.writer.send(line.id, "pong", arguments)),
            ("set", [key, value]) => self.clock.set(&key.plain(), &value.plain()),
            ("set", _) => refuse("set takes a key and a value"),
            ("ok" | "pong", _) => {}
            (other, _) => refuse(&format!("there is no command \"{}\"", brief(other))),
        }
        Ok(())
    }

    fn introduce(&mut self, greeting: &Line) {
        (self.is_greeted, self.delays_yield) = (true, greeting.id.is_some());
        let Bot { name, token, .. } = self.bot;
        self.writer.set("info:name", Argument::Text(name.clone()));
        if let Some(token) = token {
            self.writer.set("auth:token", Argument::Text(token.clone()));
        }
        (self.writer).send(None, "mode", &[Argument::word("freeplay")]);
    }

    /// Sends a move at once, and starts to think of a better one.
    fn answer(&mut self, id: Option<u64>, position: Position) {
        // The server would take the moves for an older state of the same id, or none, for this one's.
        self.cancel(|older| older == id);
        let (began, engine) = (Instant::now(), self.engine);
        let &Bot { level, seed, .. } = self.bot;
        let first_level = Level::new(QUICK_LEVEL).map_or(level, |quick| quick.min(level));
        let history = History::new(position);
        let sent = think(engine, &history, (first_level, seed), None, |_| true);
        self.send_move(id, sent);
        self.states += 1;

        let (number, events) = (self.states, self.events.clone());
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let search = Search {
            id,
            sent,
            began,
            until: began + self.clock.allowance().min(self.bot.time),
            is_cancelled: Arc::clone(&is_cancelled),
        };
        self.searches.insert(number, search);
        let work = move || {
            let mut reported = sent;
            let mut report = |mv| {
                let is_news = std::mem::replace(&mut reported, mv) != mv;
                !is_news || events.send(Event::Found(number, mv)).is_ok()
            };
            let goes_on = |mv| !is_cancelled.load(Relaxed) && report(mv);
            let best = think(engine, &history, (level, seed), None, goes_on);
            report(best) && events.send(Event::Finished(number)).is_ok()
        };
        let thinks = level > first_level
            && self.searches.len() <= MAX_SEARCHES
            && (thread::Builder::new().spawn_scoped(self.scope, work)).is_ok();
        if !thinks {
            self.finish(number);
        }
    }

    /// Stops thinking, with no more said, about the states whose ids `fit`.
    fn cancel(&mut self, fit: impl Fn(Option<u64>) -> bool) {
        for (_, open) in self.searches.extract_if(|_, open| fit(open.id)) {
            self.clock.spend(open.began.elapsed());
        }
    }

    fn improve(&mut self, number: u64, mv: Move) {
        if let Some(search) = self.searches.get_mut(&number) {
            search.sent = mv;
            let id = search.id;
            self.send_move(id, mv);
        }
    }

    fn finish(&mut self, number: u64) {
        match self.searches.get_mut(&number) {
            Some(search) if self.delays_yield => {
                search.until = search.until.min(search.began + YIELD_DELAY)
            }
            _ => self.send_yield(number),
        }
    }

    fn send_yield(&mut self, number: u64) {
        if let Some(search) = self.searches.remove(&number) {
            if self.delays_yield {
                self.send_move(search.id, search.sent);
            }
            self.writer.send(search.id, "yield", &[]);
            self.clock.spend(search.began.elapsed());
        }
    }

    fn send_move(&self, id: Option<u64>, mv: Move) {
        (self.writer).send(id, "move", &[Argument::Integer(mv.pit().into())]);
    }
}
