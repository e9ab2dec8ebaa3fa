//! The games as records.

use zerna_rules::record::{Conclusion, Record, Termination};
use zerna_rules::{History, Player as Side, Verdict};

use crate::{EarlyEnd, GameResult, Tournament, Winner, results};

pub(super) fn records(tournament: &Tournament) -> String {
    let state = &tournament.state;
    let mut records = Vec::new();
    for (round_number, round) in (1..).zip(&state.rounds) {
        let start = state.start(round);
        for pairing in round.by_board() {
            let seating = &pairing.seating;
            for (&number, played) in pairing
                .results
                .range(..=pairing.score(&state.settings).games)
            {
                let history = played
                    .moves
                    .as_deref()
                    .and_then(|moves| results::replay(start, moves).ok());
                let mut record = Record::new(history.unwrap_or_else(|| History::new(start)));
                record.set_tag("Event", &state.settings.name);
                record.set_tag("Round", format!("{round_number}.{number}"));
                record.set_tag("Board", seating.board.to_string());
                for (tag, player) in ["South", "North"]
                    .into_iter()
                    .zip(seating.sides(number).into_iter().flatten())
                {
                    record.set_tag(tag, &state.players[&player].name);
                }
                if let Some([south, north]) = played.result.seeds {
                    record.set_tag("Seeds", format!("{south}-{north}"));
                }
                record.conclusion = conclusion(played.result);
                records.push(record.to_string());
            }
        }
    }
    records
        .iter()
        .map(|record| format!("{}\n", record.trim_end()))
        .collect::<Vec<_>>()
        .join("\n")
}

/// A record has no way to say that both lost, so such a game is left open.
fn conclusion(result: GameResult) -> Option<Conclusion> {
    let verdict = match result.winner {
        Winner::South => Verdict::Winner(Side::South),
        Winner::North => Verdict::Winner(Side::North),
        Winner::Draw => Verdict::Draw,
        Winner::Nobody => return None,
    };
    let termination = match result.by {
        Some(EarlyEnd::NoShow) => Termination::Forfeit,
        Some(EarlyEnd::Time) => Termination::Time,
        Some(EarlyEnd::Resignation) => Termination::Resignation,
        None => Termination::Unstated,
    };
    Some(Conclusion {
        verdict,
        termination,
    })
}
