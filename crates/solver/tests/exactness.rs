//! The packed move, the table and the proof, each held to the plain rules.

use std::{collections::HashMap, sync::Arc};

use fastrand::Rng;
use zerna_rules::{Game, Move, Player, Position};
use zerna_solver::{Board, Net, Prover, Resources, Rules, Simd, Size, Solver, Table, Variant};

fn game(variant: Variant) -> Game {
    format!("kalah:{},majority=off", variant.options())
        .parse()
        .unwrap()
}

/// A live position with `seeds`, sometimes heaped so that sowings go round.
fn random_position(game: Game, seeds: u16, random: &mut Rng) -> Position {
    let pits = usize::from(game.pits());
    loop {
        let mut counts = vec![0; 2 * pits];
        let mut left = seeds;
        while left > 0 {
            let heap = if random.u8(..16) == 0 {
                random.u16(1..=left)
            } else {
                1
            };
            counts[random.usize(..2 * pits)] += heap;
            left -= heap;
        }
        let row = |row: &[u16]| row.iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        let text = format!("{}/{}/0,0/s", row(&counts[..pits]), row(&counts[pits..]));
        let position = game.parse_position(&text).unwrap();
        if !position.is_over() {
            return position;
        }
    }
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

#[test]
fn the_packed_move_equals_the_plain_one() {
    let mut random = Rng::with_seed(1);
    for variant in Variant::all() {
        let (game, rules) = (game(variant), Rules::new(variant));
        assert_eq!(Variant::of(game), Some(variant));
        for _ in 0..200 {
            let seeds = random.u16(2..=120) >> random.u8(..3);
            let position = random_position(game, seeds.max(2), &mut random);
            let moves: Vec<_> = rules.moves(Board::of(&position).unwrap()).collect();
            let named: Vec<_> = moves
                .iter()
                .map(|(pit, _)| Move::new(*pit as u8 + 1))
                .collect();
            assert_eq!(named, position.legal_moves());
            for (mv, (_, played)) in named.into_iter().zip(moves) {
                let after = position.play(mv).unwrap();
                let ending = rules.ending(played.board);
                assert_eq!(
                    played.value(ending.unwrap_or(0)),
                    lead(&after, Player::South),
                    "{game} {position} {mv}"
                );
                assert_eq!(ending.is_none().then_some(played.board), Board::of(&after));
                assert!(
                    after
                        .turn()
                        .is_none_or(|next| played.again == (next == Player::South))
                );
            }
        }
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
            assert!(
                (0..=seeds).all(|seeds| table.verify(seeds, 1)),
                "{variant} {simd}"
            );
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
    let mut random = Rng::with_seed(2);
    for variant in Variant::all() {
        let (game, mut known) = (game(variant), HashMap::new());
        let seeds = [60, 26, 15, 12, 10, 9][usize::from(game.pits()) - 1];
        let solvers = [
            (Net::shipped(variant), 1 << 24, 1, 5),
            (Net::random(random.u64(..)), 1 << 24, 1, 0),
            (Net::shipped(variant), 2_000, 1, 0),
            (Net::random(random.u64(..)), 20_000, 8, 2),
        ];
        for (net, memory, threads, table) in solvers {
            // These proofs are so short that other threads would not start by themselves.
            let resources = Resources {
                solo_nodes: 0,
                ..Resources::new(memory, threads)
            };
            let solver = Arc::new(Solver::with_net(variant, &resources, net));
            for _ in 0..3 {
                let position = random_position(game, random.u16(seeds - 3..=seeds), &mut random);
                let found = value(
                    &solver,
                    table,
                    Board::of(&position).unwrap(),
                    random.u64(1..5_000),
                );
                assert_eq!(
                    found,
                    minimax(&position, &mut known),
                    "{game} {position} {memory} {threads}"
                );
            }
        }
    }
}

/// Longer proofs than plain minimax can check, in which threads meet far more often.
#[test]
fn many_threads_on_a_crowded_cache_agree_with_the_table() {
    let mut random = Rng::with_seed(3);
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
        let solver = Arc::new(Solver::with_net(
            variant,
            &Resources::new(200_000, 8),
            Net::random(4),
        ));
        for _ in 0..6 {
            let board =
                Board::of(&random_position(game.without_majority(), 16, &mut random)).unwrap();
            assert_eq!(
                Some(value(&solver, 0, board, 4_000)),
                table.value(board),
                "{name} {board:?}"
            );
        }
    }
}

#[test]
fn every_instruction_set_gives_the_same_estimates() {
    let mut random = Rng::with_seed(4);
    let game: Game = "kalah:majority=off".parse().unwrap();
    for net in [Net::shipped(Variant::of(game).unwrap()), Net::random(5)] {
        for height in 0..300 {
            let board =
                Board::of(&random_position(game, random.u16(2..=120), &mut random)).unwrap();
            let estimates: Vec<_> = Simd::available()
                .into_iter()
                .map(|simd| net.estimate(simd, board, 6, height))
                .collect();
            assert!(
                estimates.iter().all(|estimate| *estimate == estimates[0]),
                "{estimates:?}"
            );
        }
    }
}

#[test]
fn each_shipped_network_knows_its_game() {
    let mut random = Rng::with_seed(5);
    for name in [
        "kalah:majority=off",
        "kalah:capture=empty,majority=off",
        "classic",
    ] {
        let game: Game = name.parse().unwrap();
        let variant = Variant::of(game).unwrap();
        let (table, net) = (Table::new(variant), Net::shipped(variant));
        assert!(table.grow_to(18, Simd::best(), 2));
        let errors = (0..1_000).map(|_| {
            let board = Board::of(&random_position(game, 18, &mut random)).unwrap();
            (net.estimate(Simd::best(), board, 6, 0).value
                - table.value(board).unwrap() * zerna_solver::SEED)
                .abs()
        });
        assert!(
            errors.sum::<i32>() / 1_000 < 2 * zerna_solver::SEED,
            "{name}"
        );
    }
}
