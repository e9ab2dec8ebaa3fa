//! The questions that a worker is answering, by their numbers.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use zerna_api::{
    Api, Reply,
    wire::{Message, Question},
};
use zerna_engine::{Engine, Settings};

/// What has become of a question.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It needs more work.
    Working,
    /// Its answer, as JSON.
    Answered(String),
    /// Why it has none, as a [`Message`] in JSON.
    Refused(String),
    /// It is for the module with the solver.
    NeedsSolver,
}

/// One engine, and its answers on their way.
pub struct Replies {
    api: Api,
    open: BTreeMap<u32, Reply>,
}

impl Replies {
    /// With a solver that takes at most `memory` bytes.
    pub fn new(memory: usize) -> Self {
        let mut settings = Settings::default();
        (settings.memory, settings.threads) = (Some(memory), Some(1));
        Self {
            api: Api::new(Arc::new(Engine::new(settings))),
            open: BTreeMap::new(),
        }
    }

    /// Takes a question in JSON. Even a quick one is answered only by [`advance`](Self::advance).
    pub fn begin(&mut self, id: u32, json: &[u8]) -> Outcome {
        let reply = Question::from_json(json)
            .and_then(|question| self.api.begin_if::<{ cfg!(feature = "solver") }>(question));
        match reply {
            Ok(Some(reply)) => {
                self.open.insert(id, reply);
                Outcome::Working
            }
            Ok(None) => Outcome::NeedsSolver,
            Err(message) => refused(&message),
        }
    }

    /// Works for a moment on an open question that was asked `elapsed` ago.
    pub fn advance(&mut self, id: u32, elapsed: Duration) -> Outcome {
        let reply = self.open.get_mut(&id).expect("the question is open");
        reply.advance(elapsed).map_or(Outcome::Working, |answer| {
            self.cancel(id);
            Outcome::Answered(answer.to_json_if::<{ cfg!(feature = "solver") }>())
        })
    }

    /// Forgets a question, if it is still open.
    pub fn cancel(&mut self, id: u32) {
        self.open.remove(&id);
    }
}

fn refused(message: &Message) -> Outcome {
    let json = serde_json::to_string(message).expect("every key on the wire is a string");
    // The board's module knows only the catalogue's games. The id may be that of a nested cause.
    match !cfg!(feature = "solver") && json.contains(r#""id":"error-unknown-game""#) {
        true => Outcome::NeedsSolver,
        false => Outcome::Refused(json),
    }
}
