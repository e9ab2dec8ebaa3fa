//! A port, and the agents that have connected to it and have no seat yet.

use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::{io, thread};

use crate::agent::Agent;
use crate::transcript::Log;
use crate::{Fault, GLANCE};

/// Beyond so many, the connection that has waited longest is sent away.
const MOST_WAITING: usize = 128;

/// Dropping it frees the port.
pub(crate) struct Lobby {
    address: SocketAddr,
    room: Arc<Mutex<Room>>,
    closer: mpsc::Sender<()>,
    porter: Option<thread::JoinHandle<()>>,
}

#[derive(Default)]
struct Room {
    waiting: Vec<Agent>,
    refusal: Option<Fault>,
    has_had_callers: bool,
}

/// Locks the room, and clears it of those who have gone.
fn enter(room: &Mutex<Room>) -> MutexGuard<'_, Room> {
    let mut room = room.lock().unwrap_or_else(PoisonError::into_inner);
    let gone = room
        .waiting
        .extract_if(.., |agent| agent.ending().is_some());
    let faults = gone.filter_map(|agent| agent.ending().cloned());
    // One that merely left may have been a script that looked whether the port is open.
    if let Some(fault) = faults.filter(|fault| *fault != Fault::Left).last() {
        room.refusal = Some(fault);
    }
    room
}

impl Lobby {
    /// Listens, and greets whoever connects, each with a log from `next_log`.
    pub fn open(
        address: SocketAddr,
        next_log: impl Fn() -> Log + Send + 'static,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        // A blocking `accept` could not be ended on every system.
        listener.set_nonblocking(true)?;
        let (address, room) = (listener.local_addr()?, Arc::default());
        let ((closer, closed), shared) = (mpsc::channel(), Arc::clone(&room));
        let porter = thread::Builder::new().spawn(move || {
            while closed.recv_timeout(GLANCE) == Err(mpsc::RecvTimeoutError::Timeout) {
                let streams = listener.incoming().map_while(Result::ok).take(MOST_WAITING);
                for agent in streams.filter_map(|stream| Agent::greet(stream, next_log()).ok()) {
                    let mut room = enter(&shared);
                    room.has_had_callers = true;
                    let waiting = &mut room.waiting;
                    waiting.push(agent);
                    waiting.drain(..waiting.len().saturating_sub(MOST_WAITING));
                }
            }
        })?;
        Ok(Self {
            address,
            room,
            closer,
            porter: Some(porter),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The first agent that has asked to play under a name that `fits`.
    pub fn take(&self, fits: impl Fn(&str) -> bool) -> Option<Agent> {
        let waiting = &mut enter(&self.room).waiting;
        let index = waiting
            .iter()
            .position(|agent| agent.name().is_some_and(&fits))?;
        Some(waiting.remove(index))
    }

    /// Whether anyone has connected and been greeted.
    pub fn has_had_callers(&self) -> bool {
        enter(&self.room).has_had_callers
    }

    /// Why an agent was last sent away before it had a seat.
    pub fn take_refusal(&self) -> Option<Fault> {
        enter(&self.room).refusal.take()
    }
}

impl Drop for Lobby {
    fn drop(&mut self) {
        let _ = self.closer.send(());
        if let Some(porter) = self.porter.take() {
            let _ = porter.join();
        }
    }
}
