//! The client. One thread reads, each open state has one that thinks, and the caller's thread
//! does all the talking, so that no search can delay a pong, a first move or a yield.

mod clock;

use std::collections::HashMap;
use std::io;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use zerna_engine::{Engine, Level};
use zerna_rules::{Move, Position};

use self::clock::Clock;
use crate::protocol::wire::{self, End, Outlet, Overlong};
use crate::protocol::{Argument, Line, MAX_LINE, read_board};
use crate::text::{brief, excerpt};
use crate::thinking::think;
use crate::transcript::Log;
use crate::{GLANCE, Wanted};

const GREETING_TIME: Duration = Duration::from_secs(30);
/// States beyond so many at once get only the first move, which bounds threads and memory.
const MOST_THOUGHTS: usize = 64;
/// The first move is this level's, which looks one turn ahead.
const GLANCING_LEVEL: u8 = 4;
/// KWARC's server sends a state before it is ready for the answer, and plays at random if that
/// comes too soon. So there the bot yields no sooner than this, and first repeats its move.
const HOLD: Duration = Duration::from_millis(100);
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

/// Why a visit to a server ended badly.
#[derive(Debug, thiserror::Error)]
pub enum BotError {
    /// The connection could not be set up.
    #[error("cannot use the connection: {0}")]
    Socket(#[from] io::Error),
    /// The other end speaks something else, or nothing.
    #[error("the server did not open with \"kgp\"; check its address and port")]
    NoGreeting,
    /// The server has this version.
    #[error("the server speaks version {0} of the protocol, and Zerna speaks version 1")]
    Version(String),
    /// The server left after this error, with no state sent.
    #[error("the server refused: {0}")]
    Refused(String),
    /// The connection ended before a goodbye.
    #[error("the server closed the connection with no goodbye")]
    Closed,
}

enum Event {
    Heard(Result<String, Overlong>),
    Closed,
    /// The best move so far, for the state with this number.
    Found(u64, Move),
    Finished(u64),
}

/// A state that is being thought about. Dropping it stops its thread.
struct Thought {
    id: Option<u64>,
    sent: Move,
    began: Instant,
    until: Instant,
    is_dropped: Arc<AtomicBool>,
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.is_dropped.store(true, Relaxed);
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
        let (outlet, inlet) = wire::split(stream, End::Client, Log::default())?;
        thread::scope(|scope| {
            let (events, inbox) = mpsc::sync_channel(256);
            let heard = events.clone();
            // Not waited for: on Windows its read ends only when the server closes its end too.
            thread::Builder::new().spawn(move || {
                let mut all = inlet.map(Event::Heard).chain([Event::Closed]);
                all.try_for_each(|event| heard.send(event).ok())
            })?;
            let visit = Visit {
                bot: self,
                engine,
                scope,
                events,
                outlet: &outlet,
                warn,
                is_greeted: false,
                holds: false,
                clock: Clock::default(),
                thoughts: HashMap::new(),
                states: 0,
                complaint: None,
            };
            let ending = visit.run(&inbox, wanted);
            outlet.goodbye();
            ending
        })
    }
}

struct Visit<'scope, 'env> {
    bot: &'env Bot,
    engine: &'env Engine,
    scope: &'scope Scope<'scope, 'env>,
    events: mpsc::SyncSender<Event>,
    outlet: &'env Outlet,
    warn: &'env dyn Fn(&str),
    is_greeted: bool,
    /// Whether the greeting had an id, as that of KWARC's server has: see [`HOLD`].
    holds: bool,
    clock: Clock,
    /// By the number of their state, since a state need not have an id.
    thoughts: HashMap<u64, Thought>,
    states: u64,
    /// The server's last error.
    complaint: Option<String>,
}

impl Visit<'_, '_> {
    fn run(mut self, inbox: &mpsc::Receiver<Event>, wanted: Wanted) -> Result<u64, BotError> {
        let began = Instant::now();
        while wanted() {
            let now = Instant::now();
            let deadlines = self.thoughts.iter().map(|(key, open)| (open.until, *key));
            let mut wait = GLANCE;
            match deadlines.min() {
                Some((until, number)) if until <= now => {
                    self.give_up(number);
                    continue;
                }
                Some((until, _)) => wait = wait.min(until - now),
                None if !self.is_greeted && now > began + GREETING_TIME => {
                    return Err(BotError::NoGreeting);
                }
                None => {}
            }
            match inbox.recv_timeout(wait) {
                Ok(Event::Heard(Ok(text))) if text.trim().is_empty() => {}
                Ok(Event::Heard(Ok(text))) => match text.parse::<Line>() {
                    Ok(line) if line.command == "goodbye" => return self.ending(true),
                    Ok(line) => self.heed(&line)?,
                    Err(_) if !self.is_greeted => return Err(BotError::NoGreeting),
                    Err(error) => self.outlet.error(Line::address_of(&text).0, error),
                },
                Ok(Event::Heard(Err(Overlong))) => {
                    let cause = format!("a line has at most {MAX_LINE} characters");
                    self.outlet.error(None, cause);
                }
                Ok(Event::Closed) => return self.ending(false),
                Ok(Event::Found(number, mv)) => self.improve(number, mv),
                Ok(Event::Finished(number)) => self.finish(number),
                Err(_) => {}
            }
        }
        Ok(self.states)
    }

    fn ending(self, said_goodbye: bool) -> Result<u64, BotError> {
        match self.complaint {
            Some(complaint) if self.states == 0 => Err(BotError::Refused(complaint)),
            _ if said_goodbye => Ok(self.states),
            _ if self.is_greeted => Err(BotError::Closed),
            _ => Err(BotError::NoGreeting),
        }
    }

    fn heed(&mut self, line: &Line) -> Result<(), BotError> {
        let refuse = |cause: &str| self.outlet.error(line.id, cause);
        match (line.command.as_str(), &line.arguments[..]) {
            ("error", [cause]) if self.holds && cause.plain() == TOO_SOON => {}
            ("error", causes) => {
                let causes: Vec<_> = causes.iter().map(Argument::plain).collect();
                let complaint = excerpt(&causes.join(" "), 200);
                (self.warn)(&complaint);
                self.complaint = Some(complaint);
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
            ("stop", _) => self.forget(|id| line.reference.is_none() || id == line.reference),
            ("ping", arguments) => drop(self.outlet.send(line.id, "pong", arguments)),
            ("set", [key, value]) => self.clock.set(&key.plain(), &value.plain()),
            ("set", _) => refuse("set takes a key and a value"),
            ("ok" | "pong", _) => {}
            (other, _) => refuse(&format!("there is no command \"{}\"", brief(other))),
        }
        Ok(())
    }

    fn introduce(&mut self, greeting: &Line) {
        (self.is_greeted, self.holds) = (true, greeting.id.is_some());
        let Bot { name, token, .. } = self.bot;
        self.outlet.set("info:name", Argument::Text(name.clone()));
        if let Some(token) = token {
            self.outlet.set("auth:token", Argument::Text(token.clone()));
        }
        (self.outlet).send(None, "mode", &[Argument::word("freeplay")]);
    }

    /// Sends a move at once, and starts to think of a better one.
    fn answer(&mut self, id: Option<u64>, position: Position) {
        // The server would take the moves for an older state of the same id, or none, for this one's.
        self.forget(|older| older == id);
        let (began, engine) = (Instant::now(), self.engine);
        let &Bot { level, seed, .. } = self.bot;
        let glancing = Level::new(GLANCING_LEVEL).map_or(level, |quick| quick.min(level));
        let sent = think(engine, position, (glancing, seed), |_| true);
        self.send_move(id, sent);
        self.states += 1;

        let (number, events) = (self.states, self.events.clone());
        let is_dropped = Arc::new(AtomicBool::new(false));
        let thought = Thought {
            id,
            sent,
            began,
            until: began + self.clock.allowance().min(self.bot.time),
            is_dropped: Arc::clone(&is_dropped),
        };
        self.thoughts.insert(number, thought);
        let work = move || {
            let mut told = sent;
            let mut tell = |mv| {
                let is_news = std::mem::replace(&mut told, mv) != mv;
                !is_news || events.send(Event::Found(number, mv)).is_ok()
            };
            let goes_on = |mv| !is_dropped.load(Relaxed) && tell(mv);
            let best = think(engine, position, (level, seed), goes_on);
            tell(best) && events.send(Event::Finished(number)).is_ok()
        };
        let thinks = level > glancing
            && self.thoughts.len() <= MOST_THOUGHTS
            && (thread::Builder::new().spawn_scoped(self.scope, work)).is_ok();
        if !thinks {
            self.finish(number);
        }
    }

    /// Stops thinking, with no more said, about the states whose ids `fit`.
    fn forget(&mut self, fit: impl Fn(Option<u64>) -> bool) {
        for (_, open) in self.thoughts.extract_if(|_, open| fit(open.id)) {
            self.clock.spend(open.began.elapsed());
        }
    }

    fn improve(&mut self, number: u64, mv: Move) {
        if let Some(thought) = self.thoughts.get_mut(&number) {
            thought.sent = mv;
            let id = thought.id;
            self.send_move(id, mv);
        }
    }

    fn finish(&mut self, number: u64) {
        match self.thoughts.get_mut(&number) {
            Some(thought) if self.holds => thought.until = thought.until.min(thought.began + HOLD),
            _ => self.give_up(number),
        }
    }

    fn give_up(&mut self, number: u64) {
        if let Some(thought) = self.thoughts.remove(&number) {
            if self.holds {
                self.send_move(thought.id, thought.sent);
            }
            self.outlet.send(thought.id, "yield", &[]);
            self.clock.spend(thought.began.elapsed());
        }
    }

    fn send_move(&self, id: Option<u64>, mv: Move) {
        (self.outlet).send(id, "move", &[Argument::Integer(mv.pit().into())]);
    }
}
