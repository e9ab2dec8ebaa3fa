//! A player of a match, and bringing it to the board.

use std::str::FromStr;
use std::thread;
use std::time::{Duration, Instant};

use zerna_engine::{EngineError, Level};

use crate::agent::Agent;
use crate::launch::{EXIT_TIME, Launch, is_no_program};
use crate::lobby::Lobby;
use crate::text::brief;
use crate::{Fault, GLANCE, Halt, Transcript, Wanted};

/// Who is to play, as a user writes it: a level, `connect`, or else a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// One of Zerna's levels.
    Level(Level),
    /// An agent that connects by itself.
    Connect,
    /// An agent that this line of the shell starts.
    Command(String),
}

impl FromStr for Entrant {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self, EngineError> {
        let text = text.trim();
        match text.parse() {
            Ok(level) => Ok(Self::Level(level)),
            Err(error) if text.bytes().all(|byte| byte.is_ascii_digit()) => Err(error),
            Err(_) if text.eq_ignore_ascii_case("connect") => Ok(Self::Connect),
            Err(_) => Ok(Self::Command(text.into())),
        }
    }
}

/// What summoning an agent takes.
pub(crate) struct Hall {
    /// Where agents connect by themselves, if any is to.
    pub lobby: Option<Lobby>,
    pub transcript: Transcript,
}

pub(crate) struct Contestant {
    pub entrant: Entrant,
    /// Before `launch`, so that it hears its goodbye before it is killed.
    pub agent: Option<Agent>,
    launch: Option<Launch>,
    /// The name that it first gave, by which it is known when it connects again.
    given_name: Option<String>,
    /// Why it was waited for in vain, if it was. No one waits for it twice.
    missed: Option<Fault>,
    /// Whether the shell found nothing to run.
    pub is_no_program: bool,
}

impl Contestant {
    pub fn new(entrant: Entrant) -> Self {
        Self {
            entrant,
            agent: None,
            launch: None,
            given_name: None,
            missed: None,
            is_no_program: false,
        }
    }

    pub fn name(&self) -> String {
        match (&self.entrant, &self.given_name) {
            (_, Some(name)) if !name.is_empty() => name.clone(),
            (Entrant::Level(Level::PERFECT), _) => "Zerna perfect".into(),
            (Entrant::Level(level), _) => format!("Zerna level {level}"),
            (Entrant::Command(command), _) => {
                let words = command.split_whitespace();
                let files = words.filter_map(|word| word.rsplit(['/', '\\']).next());
                brief(&Vec::from_iter(files).join(" "))
            }
            (Entrant::Connect, _) => "Agent".into(),
        }
    }

    /// Sees to it that the agent is connected: it is launched, or waited for, if it is not.
    pub fn summon(&mut self, hall: &Hall, wait: Duration, wanted: Wanted) -> Result<(), Halt> {
        let is_here = |agent: &Agent| agent.ending().is_none();
        if matches!(self.entrant, Entrant::Level(_)) || self.agent.as_ref().is_some_and(is_here) {
            return Ok(());
        }
        (self.agent, self.launch) = (None, None);
        if let (Entrant::Command(command), None) = (&self.entrant, &self.missed) {
            let launch = Launch::start(command, &hall.transcript.next_log());
            self.launch = Some(launch.map_err(|error| Fault::Crashed(error.to_string()))?);
        }
        let began = Instant::now();
        while wanted() {
            if let Some(agent) = self.arrival(hall)? {
                let name = agent.name().unwrap_or_default();
                self.given_name.get_or_insert_with(|| name.into());
                (self.agent, self.missed) = (Some(agent), None);
                return Ok(());
            }
            if self.missed.is_none() && began.elapsed() >= wait {
                self.missed = Some(match self.launch.take() {
                    Some(launch) if launch.lobby.has_had_callers() => Fault::Mute,
                    Some(_) => Fault::Astray(Fault::Absent.into()),
                    None => Fault::Absent,
                });
            }
            if let Some(fault) = &self.missed {
                return Err(fault.clone().into());
            }
            thread::sleep(GLANCE);
        }
        Err(Halt::Unwanted)
    }

    fn arrival(&mut self, hall: &Hall) -> Result<Option<Agent>, Fault> {
        let Some(mut launch) = self.launch.take() else {
            let fits = |name: &str| self.given_name.as_ref().is_none_or(|own| own == name);
            let lobby = (hall.lobby.as_ref()).filter(|_| self.entrant == Entrant::Connect);
            return Ok(lobby.and_then(|lobby| lobby.take(fits)));
        };
        // Looked at first: a process that was sent away ends, and the refusal is the reason.
        let status = launch.status();
        if let Some(fault) = launch.lobby.take_refusal() {
            return Err(fault);
        }
        if let Some(status) = status {
            self.is_no_program = is_no_program(status);
            let is_astray = !self.is_no_program && !launch.lobby.has_had_callers();
            let crash = launch.crash(status);
            return Err(if is_astray {
                Fault::Astray(crash.into())
            } else {
                crash
            });
        }
        Ok(self.launch.insert(launch).lobby.take(|_| true))
    }

    /// The fault as it is best told: a closed connection may be a crash. A process that has lost
    /// its connection is killed now, lest it take the others' time.
    pub fn account_for(&mut self, fault: Fault, wanted: Wanted) -> Fault {
        let is_gone = (self.agent.as_ref()).is_none_or(|agent| agent.ending().is_some());
        match self.launch.take_if(|_| is_gone) {
            Some(mut launch) if fault == Fault::Left => {
                let status = launch.status_by(Instant::now() + EXIT_TIME, wanted);
                status.map_or(fault, |status| launch.crash(status))
            }
            _ => fault,
        }
    }

    /// Lets its process end by itself until `deadline`.
    pub fn linger(&mut self, deadline: Instant, wanted: Wanted) {
        if let Some(launch) = &mut self.launch {
            launch.status_by(deadline, wanted);
        }
    }
}
