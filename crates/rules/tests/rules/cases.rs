//! The expected answers in `cases/`, which independent programs computed.

use std::ops::Range;

use zerna_rules::{History, perft};

use crate::support::{file, game, joined, played, position};

fn rows<const N: usize>(name: &str) -> Vec<[String; N]> {
    let fields = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    let text = file(&format!("cases/{name}.tsv"));
    let rows: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| fields(line).try_into().unwrap())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn replay_games(name: &str) {
    for [name, moves, pits, score, result] in rows(name) {
        let history = History::parse(game(&name).start(), &moves);
        let history = history.unwrap_or_else(|error| panic!("{name} {moves}: {error}"));
        let (end, players) = (history.position(), history.game().players());
        let found = (
            joined(
                players.iter().map(|player| joined(end.pits(*player), ",")),
                "/",
            ),
            joined(players.iter().map(|player| end.score(*player)), ","),
            end.outcome().map(|outcome| outcome.verdict.name()),
        );
        assert_eq!(found, (pits, score, Some(&*result)), "{name} {moves}");
    }
}

fn count_sequences(sizes: Range<u64>) {
    for [name, counts] in rows("perft") {
        let start = History::new(game(&name).start());
        let counts = counts
            .split(' ')
            .map(|count| count.parse().unwrap())
            .zip(1..);
        for (count, depth) in counts.filter(|(count, _)| sizes.contains(count)) {
            assert_eq!(perft(&start, depth), count, "{name} at depth {depth}");
        }
    }
}

#[test]
fn kalah_games() {
    replay_games("kalah-games");
}

#[test]
fn family_games() {
    replay_games("family-games");
}

#[test]
fn kalah_moves() {
    for [name, start, mv, after, why] in rows("kalah-moves") {
        assert_eq!(
            played(&name, &start, &mv).position().to_string(),
            after,
            "{why}"
        );
    }
}

#[test]
fn valued_positions_list_exactly_the_legal_moves() {
    for [name, text, _, values] in rows("values").into_iter().chain(rows("middlegames")) {
        let listed = joined(
            values
                .split(' ')
                .filter_map(|value| value.split(':').next()),
            " ",
        );
        assert_eq!(
            joined(position(&name, &text).legal_moves(), " "),
            listed,
            "{text}"
        );
    }
}

#[test]
fn shallow_perft() {
    count_sequences(0..1_000_000);
}

#[test]
#[ignore = "slow"]
fn deep_perft() {
    count_sequences(1_000_000..u64::MAX);
}
