//! The puzzles of Oware, Toguz Kumalak and Bestemshe are what they claim to be.

use std::collections::HashSet;

use crate::{
    motif_checker::reaches,
    support::{game, run},
};
use zerna_engine::{
    Engine,
    coach::{Goal, Puzzle, Target, Theme, Value, all_puzzles, puzzles},
};
use zerna_rules::{History, Move, Player};

const COMMON: [Theme; 5] = [
    Theme::Capture,
    Theme::Threat,
    Theme::Trap,
    Theme::Ending,
    Theme::Quiet,
];
const OWN: [(&str, &[Theme]); 3] = [
    ("bestemshe", &[Theme::Parity, Theme::Atsyrau]),
    ("oware", &[Theme::Kroo, Theme::Starving, Theme::GrandSlam]),
    ("toguz", &[Theme::Tuzdyk, Theme::Parity, Theme::Atsyrau]),
];

pub fn goal_puzzles() -> impl Iterator<Item = &'static Puzzle> {
    all_puzzles().skip(puzzles().len())
}

#[test]
fn each_game_has_240_puzzles_of_every_grade_and_of_its_own_themes() {
    for (name, themes) in OWN {
        let own = Vec::from_iter(goal_puzzles().filter(|it| it.start.game() == game(name)));
        let path = format!("{}/data/puzzles-{name}.tsv", env!("CARGO_MANIFEST_DIR"));
        let rows = own.iter().map(|puzzle| puzzle.to_explained_row());
        let rows = [Puzzle::explained_header(game(name))]
            .into_iter()
            .chain(rows);
        let file = std::fs::read_to_string(path).unwrap();
        assert_eq!(Vec::from_iter(rows), Vec::from_iter(file.lines()));
        assert_eq!(
            HashSet::<_>::from_iter(own.iter().map(|it| it.start)).len(),
            240
        );
        assert!(own.iter().all(|it| it.start.turn() == Some(Player::South)));
        for grade in 1..=5 {
            let count = own.iter().filter(|it| it.grade == grade).count();
            assert!(count >= 20, "{name} {grade}");
        }
        let counts = themes.iter().chain(&COMMON);
        let counts = counts.map(|theme| own.iter().filter(|it| it.theme() == *theme).count());
        let counts = Vec::from_iter(counts);
        let (of_game, common) = counts.split_at(themes.len());
        assert!(of_game.iter().all(|it| *it >= 12), "{name} {counts:?}");
        assert!(!common.contains(&0), "{name} {counts:?}");
        assert_eq!(counts.iter().sum::<usize>(), 240, "{name}");
    }
}

/// Whether the value of `mv` is at least `value`, by the search that `solve` uses. The puzzles were
/// proved by the one that plays.
fn move_reaches(engine: &Engine, history: &History, mv: Move, value: i32) -> bool {
    let mut after = history.clone();
    after.push(mv).unwrap();
    if let Some(end) = after.position().outcome() {
        return end.verdict.value_for(Player::South) >= value;
    }
    let mut job = engine.solve(&after, false).unwrap();
    for _ in 0..5_000 {
        job.work(10_000);
        let bounds = job.report().bounds;
        if -bounds.high >= value || -bounds.low < value {
            return -bounds.high >= value;
        }
    }
    panic!("{mv} in {} is not proved", history.position());
}

fn prove(every: usize) {
    let engine = Engine::default();
    for puzzle in goal_puzzles().step_by(every) {
        let (start, line) = (History::new(puzzle.start), &puzzle.solution.line);
        for step in (0..line.len()).step_by(2) {
            let history = History::replay(puzzle.start, line[..step].to_vec()).unwrap();
            let is_right = |mv: &Move| match (puzzle.target, puzzle.goal) {
                (Some(target), _) => reaches(&start, &[&line[..step], &[*mv]].concat(), target),
                (None, goal) => move_reaches(&engine, &history, *mv, (goal == Goal::Win).into()),
            };
            let right = history
                .position()
                .legal_moves()
                .into_iter()
                .filter(is_right);
            assert_eq!(Vec::from_iter(right), [line[step]], "{puzzle:?}");
        }
        match (puzzle.goal, puzzle.target) {
            (Goal::Win, None) => assert_eq!(puzzle.value, Value::Verdict(1)),
            (Goal::Draw, None) => assert!(!move_reaches(&engine, &start, line[0], 1)),
            (goal, target) => assert!(goal == Goal::Best && target.is_some(), "{puzzle:?}"),
        }
        let remade = run(engine.set_puzzle_at(puzzle.start).unwrap());
        assert_eq!(remade.as_ref(), Some(puzzle));
    }
}

#[test]
fn a_sample_has_one_right_move_at_every_step() {
    prove(29);
}

#[test]
#[ignore = "slow"]
fn every_one_has_one_right_move_at_every_step() {
    prove(1);
}

#[test]
fn no_target_can_be_reached_sooner() {
    let sooner = |puzzle: &Puzzle| match puzzle.target? {
        Target::Win { turns: turns @ 2.. } => Some(Target::Win { turns: turns - 1 }),
        Target::Tuzdyk { turns: turns @ 2.. } => Some(Target::Tuzdyk { turns: turns - 1 }),
        _ => None,
    };
    let tried = Vec::from_iter(goal_puzzles().filter_map(|it| Some((it, sooner(it)?))));
    assert!(tried.len() > 50);
    for (puzzle, target) in tried {
        assert!(
            !reaches(&History::new(puzzle.start), &[], target),
            "{puzzle:?}"
        );
    }
}
