//! Who stands where: by points, then by each tie-break in turn.

mod cards;
mod direct;

use std::cmp::Reverse;
use std::collections::HashMap;

use self::cards::Cards;
use crate::state::State;
use crate::{Format, PlayerId, Standing, TieBreak, names};

/// A player with all that orders them, where more is better.
struct Row {
    player: PlayerId,
    key: Vec<i64>,
    tie_breaks: Vec<f64>,
}

pub(crate) fn standings(state: &State) -> Vec<Standing> {
    let cards = Cards::new(state);
    let reached = rounds_reached(state);
    let row = |&player: &PlayerId| Row {
        player,
        key: vec![
            reached.get(&player).copied().unwrap_or(0),
            cards.halves(player).into(),
        ],
        tie_breaks: Vec::new(),
    };
    let mut rows: Vec<_> = state.players.keys().map(row).collect();
    let sort = |rows: &mut Vec<Row>| {
        rows.sort_by(|a, b| (Reverse(&a.key), a.player).cmp(&(Reverse(&b.key), b.player)))
    };
    sort(&mut rows);
    for &tie_break in &state.settings.tie_breaks {
        for tied in rows.chunk_by_mut(|a, b| a.key == b.key) {
            let players: Vec<_> = tied.iter().map(|row| row.player).collect();
            for (row, (order, value)) in tied.iter_mut().zip(values(&cards, tie_break, &players)) {
                row.key.push(order);
                row.tie_breaks.push(value);
            }
        }
        sort(&mut rows);
    }
    let player = |row: &Row| &state.players[&row.player];
    let overall = places(&rows, |_| String::new());
    let in_class = places(&rows, |row| names::section_key(&player(row).class));
    let in_group = places(&rows, |row| names::section_key(&player(row).group));
    let standing = |(index, row): (usize, Row)| Standing {
        player: row.player,
        place: overall[index],
        place_in_class: in_class[index],
        place_in_group: in_group[index],
        points: f64::from(cards.halves(row.player)) / 2.0,
        tie_breaks: row.tie_breaks,
    };
    rows.into_iter().enumerate().map(standing).collect()
}

/// For each of the `tied`, what orders them and what is shown.
fn values(cards: &Cards, tie_break: TieBreak, tied: &[PlayerId]) -> Vec<(i64, f64)> {
    let each = |value: &dyn Fn(PlayerId) -> i64, unit: f64| {
        tied.iter()
            .map(|&player| value(player))
            .map(|value| (value, value as f64 * unit))
            .collect()
    };
    match tie_break {
        TieBreak::Buchholz => each(&|player| cards.buchholz(player).into(), 0.5),
        TieBreak::BuchholzCut1 => each(&|player| cards.buchholz_cut_one(player).into(), 0.5),
        TieBreak::SonnebornBerger => each(&|player| cards.sonneborn_berger(player).into(), 0.25),
        TieBreak::SeedDifference => each(&|player| cards.seed_difference(player), 1.0),
        TieBreak::DirectEncounter => {
            let ranks = direct::ranks(cards, tied).into_iter();
            ranks.map(|rank| (-i64::from(rank), rank.into())).collect()
        }
    }
}

/// In a knockout, going further counts before points do.
fn rounds_reached(state: &State) -> HashMap<PlayerId, i64> {
    let mut reached = HashMap::new();
    let rounds = (1..)
        .zip(&state.rounds)
        .filter(|_| state.settings.format == Format::Knockout);
    for (number, round) in rounds {
        for pairing in round.pairings.values() {
            reached.extend(pairing.seating.players().map(|player| (player, number)));
            reached.extend(
                pairing
                    .score(&state.settings)
                    .winner
                    .map(|player| (player, number + 1)),
            );
        }
    }
    reached
}

/// The place of each row among those of the same `section`.
fn places(rows: &[Row], section: impl Fn(&Row) -> String) -> Vec<u32> {
    let mut latest: HashMap<String, (u32, u32, &[i64])> = HashMap::new();
    let mut places = Vec::new();
    for row in rows {
        let (count, place, key) = latest.entry(section(row)).or_default();
        *count += 1;
        if *key != row.key {
            (*place, *key) = (*count, &row.key);
        }
        places.push(*place);
    }
    places
}
