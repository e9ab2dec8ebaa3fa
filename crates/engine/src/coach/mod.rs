//! Teaching from the truth about a position: advice, analysis, review, puzzles and fair starts.
//!
//! Each job proves what it can afford to and estimates the rest; a [`Value`] says which it is.
//!
//! ```
//! use zerna_engine::{Engine, coach::{Idea, Value}};
//! use zerna_rules::{Game, History};
//!
//! let position = Game::default().parse_position("1,0,0,0,0,2/1,0,0,0,7,0/18,19/s")?;
//! let mut job = Engine::default().advise(&History::new(position))?;
//! while !job.work(10_000) {}
//! let advice = job.report().unwrap();
//! assert_eq!(advice.reason.idea, Idea::Capture { seeds: 8 });
//! assert!(matches!(advice.value, Value::Margin(1..)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod best_lines;
mod comparison;
mod composer;
mod estimate;
mod fair;
mod family;
mod grade;
mod horizon;
mod idea;
mod motif;
mod naming;
mod oracle;
mod positional;
mod puzzle;
mod puzzle_data;
mod puzzle_finder;
mod reason;
mod review;
mod target;
mod target_finder;
mod tempo;
mod turn;
mod tuzdyk;
mod value;

pub use advice::{Advice, Appraisal, Refutation};
#[doc(hidden)]
pub use best_lines::{BestLine, BestLines};
pub use fair::{FairSearch, fair_starts};
pub use idea::Idea;
pub use motif::Motif;
pub use puzzle::{Goal, Puzzle, Theme};
pub use puzzle_data::{all_puzzles, puzzles};
pub use reason::Reason;
pub use review::{Judgement, Loss, Review, ReviewedMove};
pub use target::Target;
pub use value::{Value, estimate_scale};

use zerna_rules::{Pit, Player, Position};

/// A live position, turned round if need be so that `player` is to move.
fn with_mover(position: &Position, player: Player) -> Position {
    if position.turn() == Some(player) {
        return *position;
    }
    let seats = [Player::North, Player::South];
    let pits = seats.map(|seat| position.pits(seat));
    let stores = seats.map(|seat| position.store(seat));
    let claimant = |pit: Pit| {
        let facing = Pit::new(pit.owner.opponent(), pit.number);
        position.claimant(facing).map(Player::opponent)
    };
    Position::with_claims(position.game(), pits, stores, player, claimant)
        .expect("the board is symmetric")
}

pub(crate) fn seeds_in_play(position: &Position) -> u16 {
    let rows = Player::BOTH.map(|player| position.pits(player));
    rows.into_iter().flatten().sum()
}

/// The lines of a data file, without its header and remarks.
fn data_rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with('#'))
}
