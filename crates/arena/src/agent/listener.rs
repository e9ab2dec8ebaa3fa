//! The thread that reads an agent's lines. It answers at once what needs no game.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{OnceLock, mpsc};

use crate::Fault;
use crate::protocol::wire::{Inlet, Outlet};
use crate::protocol::{Argument, Line};
use crate::text::brief;

/// The bytes that an agent may send from one state to the next.
const MOST_TRAFFIC: usize = 1_000_000;
/// A line counts as this many at least, which makes 10,000 lines.
const LEAST_LINE: usize = 100;

pub(super) enum Event {
    /// For the state with this id: a pit's number, or the line that should have held one.
    Move(u64, Result<u8, String>),
    Yield(u64),
    Pong,
    /// A line that was answered with an error.
    Refused(String),
}

/// What the listener shares with the [`Agent`](super::Agent).
pub(super) struct Link {
    pub outlet: Outlet,
    pub traffic: AtomicUsize,
    pub quotes_words: AtomicBool,
    /// The name given, perhaps empty, once the agent has asked to play.
    pub name: OnceLock<String>,
    /// Why the connection is over.
    pub ending: OnceLock<Fault>,
}

impl Link {
    /// Ends the connection, unless it is over. A `fault` is told to the agent.
    pub fn end(&self, fault: Fault) {
        if self.ending.set(fault.clone()).is_ok() {
            if fault != Fault::Left {
                self.outlet.error(None, fault);
            }
            self.outlet.goodbye();
        }
    }
}

pub(super) struct Listener<'a> {
    link: &'a Link,
    name: String,
}

impl<'a> Listener<'a> {
    pub fn new(link: &'a Link) -> Self {
        let name = String::new();
        Self { link, name }
    }

    /// Passes on what the agent says until the connection must end, and gives the reason.
    pub fn run(mut self, inlet: Inlet, events: &mpsc::Sender<Event>) -> Fault {
        for text in inlet {
            let Ok(text) = text else {
                return Fault::Flooded;
            };
            let cost = text.len().max(LEAST_LINE);
            if self.link.traffic.fetch_add(cost, Relaxed) + cost > MOST_TRAFFIC {
                return Fault::Flooded;
            }
            match self.hear(&text) {
                Ok(Some(event)) => drop(events.send(event)),
                Ok(None) => {}
                Err(fault) => return fault,
            }
        }
        Fault::Left
    }

    fn hear(&mut self, text: &str) -> Result<Option<Event>, Fault> {
        let (outlet, (id, reference)) = (&self.link.outlet, Line::address_of(text));
        let refuse = |cause: &str| {
            outlet.error(id, cause);
            Some(Event::Refused(brief(text)))
        };
        let line = match (text.parse::<Line>(), reference) {
            (Ok(line), _) => line,
            _ if text.trim().is_empty() => return Ok(None),
            // Any web page can post to this port, and must not get to the lines in its body.
            _ if text.ends_with(" HTTP/1.1") => return Err(Fault::Left),
            (Err(error), None) => return Ok(refuse(&error.to_string())),
            (Err(error), Some(state)) => {
                outlet.error(id, error);
                return Ok(Some(Event::Move(state, Err(brief(text)))));
            }
        };
        Ok(
            match (line.command.as_str(), &line.arguments[..], reference) {
                ("move", arguments, Some(state)) => {
                    let pit = match arguments {
                        [pit] => pit.plain().parse().ok(),
                        _ => None,
                    };
                    Some(Event::Move(state, pit.ok_or_else(|| brief(text))))
                }
                ("yield", _, Some(state)) => Some(Event::Yield(state)),
                ("move" | "yield", _, None) => refuse("name the state, as in @4 move 1"),
                ("pong", ..) => Some(Event::Pong),
                ("ping", arguments, _) => {
                    outlet.send(id, "pong", arguments);
                    None
                }
                ("set", [key, value], _) => {
                    if key.plain() == "info:name" {
                        self.name = brief(&value.plain());
                    }
                    None
                }
                ("set", ..) => refuse("set takes a key and one value; put text in double quotes"),
                ("mode", [mode], _) if mode.plain() == "freeplay" => {
                    let is_quoted = matches!(mode, Argument::Text(_));
                    self.link.quotes_words.store(is_quoted, Relaxed);
                    let is_first = self.link.name.set(self.name.clone()).is_ok();
                    (!is_first)
                        .then(|| refuse("mode comes only once"))
                        .flatten()
                }
                ("mode", mode, _) => {
                    let mode: Vec<_> = mode.iter().map(Argument::plain).collect();
                    return Err(Fault::Mode(brief(&mode.join(" "))));
                }
                ("goodbye", ..) => return Err(Fault::Left),
                ("ok" | "error", ..) => None,
                (other, ..) => refuse(&format!("there is no command \"{}\"", brief(other))),
            },
        )
    }
}
