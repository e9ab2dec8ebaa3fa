//! Arguments that several commands share.

use std::time::Duration;

use zerna_engine::Settings;
use zerna_rules::{Game, History};

use crate::failure::{Failure, Result};
use crate::{home, output};

/// `--game`, `--position` and `--moves`.
#[derive(clap::Args)]
#[command(next_help_heading = "Position")]
pub struct Setup {
    /// A game and its options, such as kalah:seeds=6,capture=empty (see `zerna games`), or a .toml file that describes one [default: kalah]
    #[arg(long, value_parser = crate::game_arg::notation)]
    game: Option<String>,
    /// Where play starts, such as 4,4,4,4,4,4/4,4,4,4,4,4/0,0/s [default: the game's start]
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
    /// Moves played from there, parted by spaces, commas or hyphens, such as "3 6 2"
    #[arg(long)]
    moves: Option<String>,
}

impl Setup {
    pub fn history(&self) -> Result<History> {
        let named = self.game.as_deref().map_or(Ok(Game::default()), str::parse);
        let game = named.map_err(Failure::bad_input)?;
        let moves = self.moves.as_deref().unwrap_or_default();
        // As in OGN, where the capitals are South's.
        if self.game.is_none()
            && moves.contains(char::is_uppercase)
            && moves.contains(char::is_lowercase)
        {
            output::warn(
                "no game is named, so Kalah was assumed; if it is Oware, add --game oware",
            );
        }
        let start = match &self.position {
            Some(text) => game.parse_position(text).map_err(Failure::bad_input)?,
            None => game.start(),
        };
        History::parse(start, moves).map_err(Failure::bad_input)
    }

    /// For the commands that need a move to find.
    pub fn live_history(&self) -> Result<History> {
        let history = self.history()?;
        if history.position().is_over() {
            return Err(Failure::bad_input(format_args!(
                "the game is over at {}; give a position or moves that leave a move to make",
                history.position()
            )));
        }
        Ok(history)
    }
}

/// `--seed`.
#[derive(clap::Args)]
pub struct Seed {
    /// Make the computer's choices repeatable [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Seed {
    /// The api's seeds have 32 bits, so that JavaScript can hold them.
    pub fn get(&self) -> u32 {
        self.seed
            .map_or_else(|| fastrand::u32(..), |seed| (seed ^ (seed >> 32)) as u32)
    }
}

/// `--threads` and `--memory`.
#[derive(clap::Args)]
pub struct Machine {
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most memory to use, such as 512M or 2G [default: half of what is free]
    #[arg(long, value_name = "SIZE", value_parser = size, allow_hyphen_values = true)]
    memory: Option<usize>,
}

impl Machine {
    pub fn settings(&self) -> Settings {
        let mut settings = home::engine_settings();
        settings.threads = self.threads.map(usize::from);
        settings.memory = self.memory;
        settings
    }
}

/// Reads a time such as `100ms`, `1.5s` or `2m`.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
    humantime::parse_duration(text)
        .ok()
        .filter(|time| (Duration::from_millis(1)..=YEAR).contains(time))
        .ok_or("give a time from 1ms to a year, with its unit, such as 100ms, 5s or 2m")
}

/// Reads a count of nodes such as `5000`, `500k` or `2M`.
pub fn nodes(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let power = ["", "k", "m", "g"]
        .iter()
        .position(|unit| text[digits.len()..].eq_ignore_ascii_case(unit));
    let nodes = |(count, power): (f64, usize)| (count * 1000_f64.powi(power as i32)) as u64;
    (digits.parse().ok().zip(power).map(nodes))
        .filter(|nodes| *nodes >= 1)
        .ok_or("give a number of nodes, such as 5000, 500k or 2M")
}

fn size(text: &str) -> Result<usize, &'static str> {
    home::bytes(text)
        .and_then(|bytes| usize::try_from(bytes).ok())
        .filter(|&bytes| bytes >= 32 << 20)
        .ok_or("Zerna needs at least 32M; give a size with its unit, such as 512M or 2G")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_times_need_their_units() {
        assert_eq!(size("2G"), Ok(2 << 30));
        assert_eq!(size("1.5g"), Ok(3 << 29));
        assert_eq!(size("64MB"), Ok(64_000_000));
        assert_eq!(duration("100ms"), Ok(Duration::from_millis(100)));
        assert_eq!(duration("1.5s"), Ok(Duration::from_millis(1500)));
        assert_eq!(
            ["70", "1.5k", "2M"].map(nodes),
            [70, 1_500, 2_000_000].map(Ok)
        );
        assert!(
            ["", "0", "-2M", "2MB", "many", "1,5k"]
                .iter()
                .all(|bad| nodes(bad).is_err())
        );
        for bad in ["", "2", "0", "-1G", "0s", "lots", "31M"] {
            assert!(size(bad).is_err() && duration(bad).is_err(), "{bad}");
        }
    }
}
