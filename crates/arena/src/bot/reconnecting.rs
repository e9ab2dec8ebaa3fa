//! Staying on a server through dropped connections.

use std::thread;
use std::time::{Duration, Instant};

use zerna_engine::Engine;

use super::{Address, Bot, BotError, Trust};
use crate::{POLL_INTERVAL, Wanted};

const FIRST_DELAY: Duration = Duration::from_millis(250);
const LONGEST_DELAY: Duration = Duration::from_secs(30);
/// A connection that lasted this long was a good one, even if no state came.
const SETTLED_TIME: Duration = Duration::from_secs(60);

/// Where a bot plays.
#[derive(Clone, Debug)]
pub struct Server {
    /// Its address.
    pub address: Address,
    /// Who may vouch for it.
    pub trust: Trust,
    /// How many times in a row a dropped connection is tried again.
    pub retries: u32,
}

/// What a bot's owner may like to know.
pub enum Notice<'a> {
    /// A connection is open.
    Connected,
    /// The server sent this error.
    ServerError(&'a str),
    /// For this cause, it will connect again after this long.
    Retrying(&'a BotError, Duration),
}

impl BotError {
    /// Whether it is what a server that is being restarted, or its proxy, would cause.
    fn may_pass(&self) -> bool {
        !matches!(
            self,
            Self::Version(_) | Self::Refused(_) | Self::Handshake(_) | Self::Status(..500)
        )
    }
}

impl Bot {
    /// Connects and [plays](Self::play). A failure is tried again only once the server has been
    /// heard from, since before that the address is likelier to be wrong.
    pub fn play_on(
        &self,
        server: &Server,
        engine: &Engine,
        wanted: Wanted,
        tell: &dyn Fn(Notice),
    ) -> Result<u64, BotError> {
        let (mut states, mut failures, mut was_greeted) = (0, 0, false);
        while wanted() {
            let began = Instant::now();
            let played = server.address.connect(&server.trust).and_then(|link| {
                tell(Notice::Connected);
                self.play_over(link, engine, wanted, &|error| {
                    tell(Notice::ServerError(error))
                })
            });
            let error = match played {
                Ok(answered) => return Ok(states + answered),
                Err(error) => error,
            };
            if let BotError::Closed { answered } = error {
                (states, was_greeted) = (states + answered, true);
                if answered > 0 || began.elapsed() >= SETTLED_TIME {
                    failures = 0;
                }
            }
            if !was_greeted || !error.may_pass() || failures >= server.retries {
                return Err(error);
            }
            let delay = FIRST_DELAY.saturating_mul(2_u32.saturating_pow(failures));
            let delay = delay.min(LONGEST_DELAY);
            tell(Notice::Retrying(&error, delay));
            let until = Instant::now() + delay;
            while wanted() && Instant::now() < until {
                thread::sleep(POLL_INTERVAL);
            }
            failures += 1;
        }
        Ok(states)
    }
}
