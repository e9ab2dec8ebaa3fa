//! The puzzles and fair starts in `data/` are what they claim to be.

use std::{collections::HashSet, ops::RangeInclusive};

use crate::support::{game, run};
use zerna_engine::{
    Engine, Solution,
    coach::{FairSearch, Puzzle, Theme, Value, fair_starts, puzzles},
};
use zerna_rules::{History, Player};

const GAMES: [&str; 2] = ["classic", "kalah"];
/// The games with fair starts, the quickest to prove first: how many each has, and what a pit holds.
const FAIR: [(&str, usize, RangeInclusive<u16>); 5] = [
    ("kalah:seeds=3", 100, 1..=5),
    ("classic", 100, 1..=6),
    ("kalah", 100, 2..=6),
    ("kalah:seeds=5", 100, 3..=7),
    ("kalah:seeds=6", 14, 4..=8),
];

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/data/{name}.tsv", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn solve(engine: &Engine, history: &History, all_moves: bool) -> Solution {
    let analysis = run(engine.solve(history, all_moves).unwrap());
    analysis.solution.unwrap()
}

#[test]
fn each_game_has_400_puzzles_of_every_grade_and_theme() {
    for name in GAMES {
        let own = Vec::from_iter(puzzles().iter().filter(|it| it.start.game() == game(name)));
        let rows = own.iter().map(|puzzle| puzzle.to_explained_row());
        let rows: Vec<_> = [Puzzle::explained_header(game(name))]
            .into_iter()
            .chain(rows)
            .collect();
        let file = file(&format!("puzzles-{name}"));
        assert_eq!(rows, Vec::from_iter(file.lines()));
        let starts: HashSet<_> = own.iter().map(|each| each.start).collect();
        assert_eq!(starts.len(), 400);
        let count = |fits: &dyn Fn(&Puzzle) -> bool| own.iter().filter(|it| fits(it)).count();
        for grade in 1..=5 {
            assert!(count(&|it| it.grade == grade) >= 60, "{name} {grade}");
            let defences = count(&|it| it.grade == grade && it.theme() == Theme::Threat);
            assert!(
                defences >= 12 || grade > 2 && defences > 0,
                "{name} {grade}"
            );
        }
        let themes: HashSet<Theme> = own.iter().map(|each| each.theme()).collect();
        assert_eq!(themes.len(), 7);
        for theme in themes {
            assert!(count(&|it| it.theme() == theme) >= 24, "{name} {theme:?}");
        }
    }
}

/// Children's progress names a puzzle by its game and position.
#[test]
fn every_released_puzzle_is_still_there_with_its_answer() {
    let answer = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        format!("{} {} {}", fields[0], fields[1], &fields[2][..1])
    };
    let present: HashSet<_> = puzzles().iter().map(|it| answer(&it.to_row())).collect();
    let mut released = include_str!("../../../../cases/puzzles-1.tsv").lines();
    assert_eq!(released.next(), Some(Puzzle::HEADER));
    assert_eq!(
        released
            .filter(|row| present.contains(&answer(row)))
            .count(),
        600
    );
}

fn prove_puzzles(every: usize) {
    let engine = Engine::default();
    for puzzle in puzzles().iter().step_by(every) {
        let mut history = History::new(puzzle.start);
        let value = solve(&engine, &history, false).value;
        assert_eq!(Value::Margin(value), puzzle.value);
        let remade = run(engine.puzzle_from(&history).unwrap());
        assert_eq!(remade.as_ref(), Some(puzzle));
        for &mv in &puzzle.solution.line {
            let solution = solve(&engine, &history, true);
            assert_eq!(solution.best, mv, "{puzzle:?}");
            if history.position().turn() == Some(Player::South) {
                let wins = solution.moves.iter().filter(|(_, value)| *value > 0);
                assert_eq!(wins.count(), 1, "{puzzle:?}");
            }
            history.push(mv).unwrap();
        }
    }
}

#[test]
fn a_sample_of_puzzles_has_one_solution_at_every_step() {
    prove_puzzles(25);
}

#[test]
#[ignore = "slow"]
fn every_puzzle_has_one_solution_at_every_step() {
    prove_puzzles(1);
}

#[test]
fn each_game_has_natural_starts_for_either_first_player() {
    for (name, count, pits) in FAIR {
        let text = file(&format!("fair-{}", name.replace(":seeds=", "-")));
        assert!(text.starts_with(&format!("{}\n", FairSearch::HEADER)));
        let usual = game(name).start();
        let [starts, turned] = Player::BOTH.map(|first| fair_starts(game(name), first));
        assert_eq!(starts.iter().collect::<HashSet<_>>().len(), count);
        for (start, turned) in starts.iter().zip(turned) {
            assert_eq!([start.turn(), turned.turn()], Player::BOTH.map(Some));
            for player in Player::BOTH {
                let row = start.pits(player);
                assert_eq!(row, turned.pits(player.opponent()));
                assert_eq!(start.store(player), 0);
                assert_eq!(2 * row.iter().sum::<u16>(), usual.total_seeds());
                assert!(row.iter().all(|seeds| pits.contains(seeds)));
            }
        }
    }
    for other in [
        "kalah:capture=empty",
        "kalah:seeds=7",
        "classic:capture=both",
        "oware",
    ] {
        assert_eq!(fair_starts(game(other), Player::South), []);
    }
}

fn prove_starts(games: usize, every: usize) {
    let engine = Engine::default();
    for (name, ..) in &FAIR[..games] {
        let starts = fair_starts(game(name), Player::South);
        for start in starts.into_iter().step_by(every) {
            let value = solve(&engine, &History::new(start), false).value;
            assert_eq!(value, 0, "{start}");
        }
    }
}

#[test]
fn a_sample_of_starts_is_drawn() {
    prove_starts(3, 100);
}

#[test]
#[ignore = "slow"]
fn a_larger_sample_of_starts_is_drawn() {
    prove_starts(FAIR.len(), 10);
}
