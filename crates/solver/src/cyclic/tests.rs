use std::sync::Arc;

use proptest::prelude::*;
use zerna_rules::{Game, History, Move};

use super::{
    Line, Setup, Transpositions,
    node::Node,
    oware::Oware,
    packed::{Packed, pits_of},
    search,
    toguz::{Bestemshe, Toguz},
};
use crate::{endings::OwareTable, net::Layers, simd::Simd};

fn history(game: &str, position: &str, moves: &str) -> History {
    let game: Game = game.parse().unwrap();
    let start = match position {
        "" => game.start(),
        _ => game.parse_position(position).unwrap(),
    };
    History::parse(start, moves).unwrap()
}

fn setup(threads: usize, lines: usize) -> Setup {
    Setup {
        transpositions: Arc::new(Transpositions::new(1 << 16).unwrap()),
        table: Arc::default(),
        threads,
        lines,
        depth: None,
    }
}

fn lines_after(history: &History, setup: Setup, slices: u64, nodes: u64) -> Vec<Line> {
    let mut search = search(history, setup).unwrap();
    let _ = (0..slices).any(|_| search.work(nodes));
    search.lines()
}

/// Plays a random game by the rules, and the same moves on the packed board.
fn follows_the_rules<B: Packed>(seed: u64) {
    let (mut history, mut random) = (history(B::NAME, "", ""), fastrand::Rng::with_seed(seed));
    let (mut node, mut path) = Node::<B>::with_path(&history);
    while let Some(mover) = history.position().turn() {
        assert_eq!(node.ending(node.key(), &path, true), None);
        let own = Node::<B>::of(history.position(), mover);
        assert!(own.board == node.board && own.lead == node.lead);
        let moves = history.position().legal_moves();
        let packed = pits_of(node.board.moves()).map(|pit| Move::new(pit as u8 + 1));
        assert!(packed.eq(moves.iter().copied()));
        let mv = moves[random.usize(..moves.len())];
        history.push(mv).unwrap();
        path.push(node.key());
        node = node.play(usize::from(mv.pit()) - 1);
        if let Some(outcome) = history.position().outcome() {
            let lead = node.ending(node.key(), &path, true).unwrap();
            assert_eq!(-lead.signum(), outcome.verdict.value_for(mover));
        }
    }
}

fn is_judged_alike_by_all_instructions<B: Packed>(seed: u64) {
    let (net, mut random) = (
        Layers::shipped(B::NAME, B::SHAPE),
        fastrand::Rng::with_seed(seed),
    );
    let (mut node, _) = Node::<B>::with_path(&history(B::NAME, "", ""));
    for _ in 0..30 {
        let value = |simd: Simd| {
            let first = node.board.first_layer(&net, simd);
            net.output(simd, &net.second_layer(simd, &first.0), 0)
        };
        assert!(
            Simd::available()
                .into_iter()
                .all(|simd| value(simd) == value(Simd::best()))
        );
        let pits = Vec::from_iter(pits_of(node.board.moves()));
        let Some(pit) = random.choice(pits) else {
            return;
        };
        node = node.play(pit);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn packed_boards_follow_the_rules(seed: u64) {
        follows_the_rules::<Oware>(seed);
        follows_the_rules::<Toguz>(seed);
        follows_the_rules::<Bestemshe>(seed);
    }
}

#[test]
fn vector_instructions_and_the_portable_twin_agree() {
    is_judged_alike_by_all_instructions::<Oware>(1);
    is_judged_alike_by_all_instructions::<Toguz>(2);
    is_judged_alike_by_all_instructions::<Bestemshe>(3);
}

#[test]
fn slices_of_any_size_find_the_same_lines() {
    for game in ["oware", "toguz", "bestemshe"] {
        let history = history(game, "", "1 2");
        let whole = lines_after(&history, setup(1, 3), 1, 7_000);
        assert_eq!(whole, lines_after(&history, setup(1, 3), 1_000, 7));
    }
}

#[test]
fn lines_are_legal_and_begin_differently_on_any_threads() {
    for (game, threads) in [("oware", 1), ("oware", 3), ("toguz", 2), ("bestemshe", 2)] {
        let history = history(game, "", "2 3");
        let lines = lines_after(&history, setup(threads, usize::MAX), 70, 1_000);
        let mut first = Vec::from_iter(lines.iter().map(|line| line.moves[0]));
        first.sort();
        assert_eq!(first, history.position().legal_moves().to_vec());
        assert!(lines[0].moves.len() > 3);
        for line in lines {
            let mut history = history.clone();
            assert!(line.moves.iter().all(|mv| history.push(*mv).is_ok()));
        }
    }
}

#[test]
fn helpers_do_work_of_their_own() {
    let mut search = search(&history("oware", "", ""), setup(2, 1)).unwrap();
    let slices = (1..=10_000).find(|slices| !search.work(1_000) && search.nodes() > slices * 1_000);
    assert!(slices.is_some());
}

#[test]
fn the_search_finds_the_tables_value_through_a_capture() {
    let table = OwareTable::build(6, 1);
    let history = history("oware", "1,0,0,1,0,1/1,2,0,0,0,1/21,20/s", "");
    let exact = OwareTable::build(7, 1).final_lead(history.position());
    let setup = Setup {
        table,
        ..setup(1, 1)
    };
    let lines = lines_after(&history, setup, 200, 1_000);
    assert_eq!(
        Some(lines[0].lead.signum()),
        exact.unwrap().exact().map(i32::signum)
    );
}

#[test]
fn other_rules_and_other_totals_have_no_search() {
    let fewer = history("oware", "1,0,0,1,0,1/1,2,0,0,0,1/0,0/s", "");
    assert!(search(&fewer, setup(1, 1)).is_none());
    assert!(search(&history("kalah", "", ""), setup(1, 1)).is_none());
}

#[cfg(feature = "native")]
#[test]
#[ignore = "trains for a minute"]
fn training_repeats_and_learns() {
    let (seed, rounds, nodes, rate) = (1, 12, 30, 0.003);
    let recipe = super::Recipe {
        seed,
        rounds,
        nodes,
        rate,
    };
    let (game, mut errors) = ("bestemshe".parse().unwrap(), Vec::new());
    let net = super::train(game, recipe, |_, error| errors.push(error)).unwrap();
    assert!(errors[11] < errors[0] * 0.8, "{errors:?}");
    assert_eq!(super::train(game, recipe, |_, _| {}), Some(net));
}
