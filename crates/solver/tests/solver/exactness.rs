//! The packed move, the table and the proof, each held to the plain rules.

use std::{cell::RefCell, collections::HashMap, ops::RangeInclusive, sync::Arc};

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::Index,
    test_runner::{RngSeed, TestRunner},
};
use zerna_rules::{Game, Move, Player, Position};
use zerna_solver::{
    Board, Net, Policy, Prover, Resources, Rules, SEED, Simd, Size, Solver, Table, Variant,
};

fn game(variant: Variant) -> Game {
    let name = format!("kalah:{},majority=off", variant.options());
    name.parse().unwrap()
}

fn for_all<S: Strategy>(seed: u64, cases: u32, strategy: S, property: impl FnMut(S::Value)) {
    let mut runner = TestRunner::new(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Default::default()
    });
    let property = RefCell::new(property);
    let check = |case| {
        (property.borrow_mut())(case);
        Ok(())
    };
    if let Err(failure) = runner.run(&strategy, check) {
        panic!("{failure}");
    }
}

/// Live positions with so many seeds, often with some in one heap so that sowings go round.
fn positions(game: Game, seeds: RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    let pits = usize::from(game.pits());
    let heap = option::weighted(0.7, any::<Index>());
    (vec(0..2 * pits, seeds), heap).prop_filter_map("the game is over", move |(holes, heap)| {
        let (mut counts, heap) = (
            vec![0; 2 * pits],
            heap.map_or(0, |it| it.index(holes.len())),
        );
        for (seed, hole) in holes.iter().enumerate() {
            counts[if seed <= heap { holes[0] } else { *hole }] += 1;
        }
        let position = Position::new(game, counts.split_at(pits).into(), [0, 0], Player::South);
        Some(position.unwrap()).filter(|position| !position.is_over())
    })
}

fn boards(game: Game, seeds: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    positions(game.without_majority(), seeds).prop_map(|position| Board::of(&position).unwrap())
}

fn lead(position: &Position, player: Player) -> i32 {
    i32::from(position.store(player)) - i32::from(position.store(player.opponent()))
}

/// What the mover will gain, by trying everything with the plain rules.
fn minimax(position: &Position, known: &mut HashMap<Vec<u16>, i32>) -> i32 {
    let mover = position.turn().unwrap();
    let key = [position.pits(mover), position.pits(mover.opponent())].concat();
    if let Some(value) = known.get(&key) {
        return *value;
    }
    let values = position.legal_moves().into_iter().map(|mv| {
        let after = position.play(mv).unwrap();
        let rest = after.turn().map_or(0, |next| {
            minimax(&after, known) * if next == mover { 1 } else { -1 }
        });
        lead(&after, mover) - lead(position, mover) + rest
    });
    let value = values.max().unwrap();
    known.insert(key, value);
    value
}

fn value(solver: &Arc<Solver>, table_seeds: usize, board: Board, slice: u64) -> i32 {
    let size = Size {
        table_seeds,
        cache_bytes: u64::MAX,
        saved_seeds: 0,
    };
    let mut prover = Prover::within(Arc::clone(solver), size);
    loop {
        match prover.value(board) {
            Some(value) => return value,
            None => prover.work(slice),
        };
    }
}

/// With the shipped networks, or with random `weights`.
fn solver(variant: Variant, resources: &Resources, weights: Option<u64>) -> Arc<Solver> {
    Arc::new(match weights {
        Some(seed) => {
            Solver::with_networks(variant, resources, Net::random(seed), Policy::random(seed))
        }
        None => Solver::new(variant, resources),
    })
}

#[test]
fn the_packed_move_equals_the_plain_one() {
    for (variant, seed) in Variant::all().zip(0..) {
        let (game, rules) = (game(variant), Rules::new(variant));
        assert_eq!(Variant::of(game), Some(variant));
        let [few, more, most] = [30, 60, 120].map(|seeds| positions(game, 2..=seeds));
        for_all(seed, 200, prop_oneof![few, more, most], |position| {
            let moves: Vec<_> = rules.moves(Board::of(&position).unwrap()).collect();
            let named = Vec::from_iter(moves.iter().map(|(pit, _)| Move::new(*pit as u8 + 1)));
            assert_eq!(named, position.legal_moves());
            for (mv, (_, played)) in named.into_iter().zip(moves) {
                let after = position.play(mv).unwrap();
                let ending = rules.ending(played.board);
                let value = played.value(ending.unwrap_or(0));
                assert_eq!(value, lead(&after, Player::South), "{game} {mv}");
                assert_eq!(ending.is_none().then_some(played.board), Board::of(&after));
                assert!(after.is_over() || played.again == (after.turn() == Some(Player::South)));
            }
        });
    }
}

#[test]
fn every_table_agrees_with_its_children_on_every_instruction_set() {
    for variant in Variant::all() {
        // Up to where sowings go round the board, if that is affordable.
        let seeds = [30, 22, 14, 10, 8, 7][usize::from(game(variant).pits()) - 1];
        for simd in Simd::available() {
            let table = Table::new(variant);
            assert!(table.grow_to(seeds, simd, 2));
            let is_right = (0..=seeds).all(|seeds| table.verify(seeds, 1));
            assert!(is_right, "{variant} {simd}");
        }
    }
}

#[test]
fn a_table_with_whole_laps_agrees_with_its_children() {
    for name in ["kalah", "classic"] {
        let table = Table::new(Variant::of(name.parse().unwrap()).unwrap());
        assert!(table.grow_to(15, Simd::best(), 3));
        assert!(table.verify(15, 2), "{name}");
    }
}

#[test]
fn no_network_cache_or_thread_count_changes_a_value() {
    for (variant, seed) in Variant::all().zip((0..).step_by(4)) {
        let (game, mut known) = (game(variant), HashMap::new());
        let seeds = [60, 26, 15, 12, 10, 9][usize::from(game.pits()) - 1];
        let solvers = [
            (None, 1 << 24, 1, 5),
            (Some(seed), 1 << 24, 1, 0),
            (None, 2_000, 1, 0),
            (Some(seed + 1), 20_000, 8, 2),
        ];
        for ((weights, memory, threads, table), seed) in solvers.into_iter().zip(seed..) {
            // These proofs are so short that other threads would not start by themselves.
            let resources = Resources {
                solo_nodes: 0,
                ..Resources::new(memory, threads)
            };
            let solver = solver(variant, &resources, weights);
            let cases = (positions(game, seeds - 3..=seeds), 1..5_000_u64);
            for_all(seed, 3, cases, |(position, slice)| {
                let found = value(&solver, table, Board::of(&position).unwrap(), slice);
                let expected = minimax(&position, &mut known);
                assert_eq!(found, expected, "{game} {memory} {threads}");
            });
        }
    }
}

/// Longer proofs than plain minimax can check, in which threads meet far more often.
#[test]
fn many_threads_on_a_crowded_cache_agree_with_the_table() {
    for name in [
        "kalah",
        "kalah:capture=empty",
        "classic",
        "kalah:leftovers=emptier,end=no-move",
    ] {
        let game: Game = name.parse().unwrap();
        let variant = Variant::of(game).unwrap();
        let table = Table::new(variant);
        assert!(table.grow_to(16, Simd::best(), 2));
        let resources = Resources::new(200_000, 8);
        let solver = solver(variant, &resources, Some(4));
        for_all(3, 6, boards(game, 16..=16), |board| {
            let found = value(&solver, 0, board, 4_000);
            assert_eq!(Some(found), table.value(board), "{name}");
        });
    }
}

#[test]
fn every_instruction_set_gives_the_same_estimates() {
    let game: Game = "kalah:majority=off".parse().unwrap();
    for net in [Net::shipped(Variant::of(game).unwrap()), Net::random(5)] {
        for_all(4, 300, boards(game, 2..=120), |board| {
            let estimate = |simd| net.estimate(simd, board, 6);
            for simd in Simd::available() {
                assert_eq!(estimate(simd), estimate(Simd::best()), "{simd}");
            }
        });
    }
}

#[test]
fn each_shipped_policy_shrinks_a_proof() {
    for name in [
        "kalah:seeds=3",
        "kalah:seeds=3,capture=empty",
        "classic:start=1-2-3-4-4-3",
    ] {
        let game: Game = name.parse().unwrap();
        let (variant, board) = (
            Variant::of(game).unwrap(),
            Board::of(&game.start()).unwrap(),
        );
        let solves_within = |policy, most_nodes| {
            let resources = Resources::new(16 << 20, 1);
            let solver = Solver::with_networks(variant, &resources, Net::shipped(variant), policy);
            let mut prover = Prover::new(Arc::new(solver));
            while prover.value(board).is_none() && prover.nodes() < most_nodes {
                prover.work(1_000);
            }
            prover.value(board).map(|_| prover.nodes())
        };
        let nodes = solves_within(Policy::shipped(variant), 1_000_000).unwrap();
        assert_eq!(solves_within(Policy::random(1), 4 * nodes), None, "{name}");
    }
}

#[test]
fn each_shipped_network_knows_its_game() {
    for name in ["kalah", "kalah:capture=empty", "classic"] {
        let game: Game = name.parse().unwrap();
        let variant = Variant::of(game).unwrap();
        let (table, net) = (Table::new(variant), Net::shipped(variant));
        assert!(table.grow_to(18, Simd::best(), 2));
        let mut errors = 0;
        for_all(5, 1_000, boards(game, 18..=18), |board| {
            let estimate = net.estimate(Simd::best(), board, 6);
            errors += (estimate - table.value(board).unwrap() * SEED).abs();
        });
        assert!(errors / 1_000 < 2 * SEED, "{name}");
    }
}
