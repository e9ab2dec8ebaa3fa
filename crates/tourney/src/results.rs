//! From a result as it is handed in to one that can be relied on.

use std::cmp::Ordering;

use zerna_rules::record::MAX_MOVES;
use zerna_rules::{Explain, History, Player as Side, Position, Verdict};

use crate::message::{Result, message, require};
use crate::state::Played;
use crate::{EarlyEnd, GameResult, Report, Winner};

/// What `report` comes to, if its parts agree.
pub(crate) fn judge(report: &Report, start: Position) -> Result<Played> {
    let Report {
        mut winner,
        mut seeds,
        mut by,
        ..
    } = *report;
    let history = report
        .moves
        .as_deref()
        .map(|moves| replay(start, moves))
        .transpose()?;
    if let Some(end) = history.as_ref().map(History::position)
        && let Some(outcome) = end.outcome()
    {
        let on_board = match outcome.verdict {
            Verdict::Winner(Side::South) => Winner::South,
            Verdict::Winner(Side::North) => Winner::North,
            _ => Winner::Draw,
        };
        require!(
            winner.is_none_or(|stated| stated == on_board),
            "tournament-winner-moves"
        );
        let score = [Side::South, Side::North].map(|side| end.score(side));
        // A game that is not won by counting has no score.
        (winner, seeds, by) = (
            Some(on_board),
            Some(score).filter(|&score| score != [0, 0]),
            None,
        );
    } else if let Some([south, north]) = seeds.filter(|_| by.is_none()) {
        let by_seeds = match south.cmp(&north) {
            Ordering::Greater => Winner::South,
            Ordering::Less => Winner::North,
            Ordering::Equal => Winner::Draw,
        };
        require!(
            winner.is_none_or(|stated| stated == by_seeds),
            "tournament-winner-seeds",
            south,
            north
        );
        winner = Some(by_seeds);
    }
    let winner = winner.ok_or_else(|| message!("tournament-no-winner"))?;
    require!(
        winner != Winner::Draw || by.is_none(),
        "tournament-no-loser"
    );
    if winner == Winner::Nobody {
        by = by.or(Some(EarlyEnd::NoShow));
    }
    let seeds = seeds.filter(|_| by != Some(EarlyEnd::NoShow));
    Ok(Played {
        result: GameResult {
            winner,
            seeds,
            by,
            on_device: history.is_some(),
        },
        moves: report.moves.clone(),
    })
}

pub(crate) fn replay(start: Position, moves: &str) -> Result<History> {
    let count = moves
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .count();
    require!(
        count <= MAX_MOVES,
        "tournament-too-many-moves",
        most = MAX_MOVES
    );
    let history = History::parse(start, moves);
    Ok(history.map_err(|cause| message!("tournament-moves", cause = cause.message()))?)
}

impl Winner {
    /// As a table shows it.
    pub fn score(self) -> &'static str {
        match self {
            Self::South => "1–0",
            Self::North => "0–1",
            Self::Draw => "½–½",
            Self::Nobody => "0–0",
        }
    }
}
