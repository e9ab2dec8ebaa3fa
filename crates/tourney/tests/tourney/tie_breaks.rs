//! Standings against the answers of FIDE's checker, `gacrux`.

use std::fs;

use serde_json::{Value, json};
use zerna_tourney::*;

use crate::support::*;

/// A tournament from rounds such as `1-2:SD 3-4:sn 5`: who met, and each game's winner, South,
/// North or a Draw. A small letter is a win by no-show, `x` that neither came; `5` has the bye.
fn tournament(settings: Value, players: usize, rounds: &str) -> Tournament {
    let mut log = vec![
        json!({"at": 0, "do": "settings", "settings": settings}),
        json!({"at": 0, "do": "addPlayers", "players": vec![named("X"); players]}),
    ];
    let mut ids = 1..;
    for (round, boards) in (1..).zip(rounds.split(" | ")) {
        let (mut pairings, mut results) = (Vec::new(), Vec::new());
        for (board, id) in boards.split(' ').zip(&mut ids) {
            let (players, games) = board.split_once(':').unwrap_or((board, ""));
            let mut players = players
                .split('-')
                .map(|player| player.parse::<u32>().unwrap());
            pairings.push(
                json!({"id": id, "board": id, "first": players.next(), "second": players.next()}),
            );
            for (game, letter) in (id * 100 + 1..).zip(games.chars()) {
                let winner = match letter.to_ascii_uppercase() {
                    'S' => Winner::South,
                    'N' => Winner::North,
                    'D' => Winner::Draw,
                    _ => Winner::Nobody,
                };
                let result = if letter.is_lowercase() {
                    no_show(winner)
                } else {
                    won(winner)
                };
                results.push(json!({"at": 0, "do": "result", "game": game, "result": result}));
            }
        }
        log.push(
            json!({"at": 0, "do": "pairRound", "draw": {"round": round, "pairings": pairings}}),
        );
        log.extend(results);
    }
    Tournament::replay(serde_json::from_value(log.into()).unwrap()).unwrap()
}

#[test]
fn places_and_tie_breaks_are_those_of_gacrux() {
    let cases = fs::read_to_string(path("cases/tie-breaks.tsv")).unwrap();
    assert!(cases.lines().count() > 20);
    for case in cases.lines().skip(1) {
        let [format, games, tie_breaks, rounds, expected] =
            case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{case}")
        };
        let tie_breaks: Vec<_> = tie_breaks.split(',').collect();
        let settings = json!({"name": "Cup", "format": format, "games": games.parse::<u8>().unwrap(), "tieBreaks": tie_breaks});
        let expected: Vec<_> = expected.split(" | ").collect();
        let mut standings = tournament(settings, expected.len(), rounds)
            .view()
            .standings;
        standings.sort_by_key(|row| row.player);
        let line = |row: &Standing| {
            let values = [row.place.into(), row.points]
                .into_iter()
                .chain(row.tie_breaks.clone());
            values
                .map(|value| value.to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(
            standings.iter().map(line).collect::<Vec<_>>(),
            expected,
            "{rounds}"
        );
    }
}

#[test]
fn seeds_part_equal_points_and_places_are_also_by_class_and_group() {
    let child = |class: &str, group: &str| Entrant {
        class: class.into(),
        group: group.into(),
        ..named("X")
    };
    let players = vec![
        child("3-А", "8"),
        child("3 a", "9"),
        child("4", "8"),
        child("4", "9"),
    ];
    let mut desk = Desk(Tournament::new(settings(Format::Swiss, 2), players, CONTEXT).unwrap());
    desk.act(PAIR);
    assert_eq!(desk.pairs(), [[1, 3], [4, 2]]);
    desk.enter(1, 1, seeds(25, 23));
    desk.enter(1, 2, seeds(30, 18));
    desk.play(|_| won(Winner::Draw));
    let standings = desk.0.view().standings.into_iter();
    let rows = standings.map(|row| {
        (
            row.player,
            [row.place, row.place_in_class, row.place_in_group],
            row.tie_breaks[4],
        )
    });
    let expected = [
        (3, [1, 1, 1], 10.0),
        (2, [2, 1, 1], 0.0),
        (4, [2, 2, 1], 0.0),
        (1, [4, 2, 2], -10.0),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}
