//! Exact endings of Oware, Toguz Kumalak and Bestemshe, and the trainer.

use std::sync::LazyLock;

use fastrand::Rng;
use zerna_engine::{Engine, EngineError, Level};
use zerna_rules::{History, Move, Player};

use crate::support::{at, game, run};

const GAMES: [&str; 3] = ["oware", "toguz", "bestemshe"];

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::default);

fn won_ending(name: &str, seeds: usize, seed: u64) -> History {
    History::new(run(ENGINE.won_ending(game(name), seeds, seed).unwrap()).unwrap())
}

fn result(history: &History) -> i32 {
    let outcome = history.position().outcome().unwrap();
    outcome.verdict.value_for(Player::South)
}

fn played_out(mut history: History, mut choose: impl FnMut(&History) -> Move) -> History {
    while !history.position().is_over() {
        history.push(choose(&history)).unwrap();
    }
    history
}

fn perfect(history: &History) -> Move {
    run(ENGINE.ending_move(history).unwrap()).unwrap().mv
}

#[test]
fn a_set_ending_is_won_by_the_least_margin_and_lost_by_a_mistake() {
    for (name, seeds) in GAMES.into_iter().flat_map(|it| [(it, 4), (it, 7), (it, 8)]) {
        let start = won_ending(name, seeds, 1);
        assert_eq!(start, won_ending(name, seeds, 1));
        assert_ne!(start, won_ending(name, seeds, 2));
        let solution = run(ENGINE.solve(&start, true).unwrap()).solution.unwrap();
        let line = History::replay(*start.start(), solution.line).unwrap();
        assert_eq!((solution.value, result(&line)), (1, 1));
        let wins = solution.moves.iter().filter(|(_, value)| *value == 1);
        assert!(2 * wins.count() <= solution.moves.len());
        for (mv, value) in solution.moves {
            let end = played_out(History::replay(*start.start(), [mv]).unwrap(), perfect);
            assert_eq!(result(&end), value, "{} after {mv}", start.position());
            let [south, north] = Player::BOTH.map(|it| end.position().score(it));
            let left = end.position().total_seeds() - south - north;
            assert!(value < 1 || left > 0 || south == north + 2);
        }
    }
}

#[test]
fn perfect_turns_a_won_ending_into_a_win_against_any_defence() {
    let mut random = Rng::with_seed(1);
    for (name, seed) in GAMES
        .into_iter()
        .flat_map(|it| (0..5).map(move |seed| (it, seed)))
    {
        let end = played_out(won_ending(name, 8, seed), |history| {
            if history.position().turn() == Some(Player::North) {
                return random.choice(history.position().legal_moves()).unwrap();
            }
            let choice = run(ENGINE.choose(history, Level::PERFECT, 0).unwrap());
            assert!(choice.exact, "{}", history.position());
            choice.mv
        });
        assert_eq!(result(&end), 1, "{}", end.start());
    }
}

#[test]
fn the_way_to_a_position_can_change_its_value() {
    // Two seeds chase each other, and come back to where North has both.
    let start = at("oware", "0,0,0,0,0,0/1,0,0,0,0,1/23,23/n");
    let chase = History::parse(*start.start(), "6 1 1").unwrap();
    let value = |history| run(ENGINE.solve(history, false).unwrap()).bounds.exact();
    assert_eq!(value(&chase), Some(-1));
    assert_eq!(value(&History::new(*chase.position())), Some(0));
}

#[test]
fn a_board_with_another_total_is_left_to_the_general_search() {
    // South stops the game at 25, with fewer than North would end with.
    let history = at("oware", "0,0,0,0,0,1/1,9,0,0,0,0/23,24/s");
    let solution = run(ENGINE.solve(&history, false).unwrap()).solution;
    assert_eq!(solution.unwrap().value, 1);
    assert_eq!(
        ENGINE.ending_move(&history).err(),
        Some(EngineError::NoEnding)
    );
}

#[test]
fn the_trainer_refuses_what_it_does_not_have() {
    for (name, seeds) in [
        ("kalah", 6),
        ("oware:swap=on", 6),
        ("oware", 3),
        ("toguz", 13),
    ] {
        let refusal = ENGINE.won_ending(game(name), seeds, 0).err();
        assert_eq!(refusal, Some(EngineError::NoEnding));
    }
    let start = History::new(game("oware").start());
    assert_eq!(
        ENGINE.ending_move(&start).err(),
        Some(EngineError::NoEnding)
    );
}
