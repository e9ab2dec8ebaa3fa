//! Micro-benchmarks of the move, the table and the network: `cargo bench -p zerna-solver`.

use divan::{Bencher, black_box, counter::ItemsCount};
use zerna_rules::Game;
use zerna_solver::{Board, Net, Rules, Simd, Table, Variant};

const TABLE_SEEDS: usize = 18;
const BOARDS: usize = 100_000;

fn main() {
    divan::main();
}

fn kalah() -> (Game, Variant) {
    let game = "kalah".parse().expect("Kalah is a game");
    (game, Variant::of(game).expect("the solver takes Kalah"))
}

/// Boards from random games, with at most `seeds`.
fn boards(seeds: usize) -> Vec<Board> {
    let (game, variant) = kalah();
    let (rules, mut random) = (Rules::new(variant), fastrand::Rng::with_seed(1));
    let start = Board::of(&game.start()).expect("the start fits");
    let next = |board: &Board| {
        let (_, played) = random.choice(rules.moves(*board).collect::<Vec<_>>())?;
        Some(rules.ending(played.board).map_or(played.board, |_| start))
    };
    std::iter::successors(Some(start), next)
        .filter(|board| board.seeds() <= seeds)
        .take(BOARDS)
        .collect()
}

#[divan::bench]
fn all_moves_of_a_board(bencher: Bencher) {
    let (rules, boards) = (Rules::new(kalah().1), boards(48));
    bencher.counter(ItemsCount::new(BOARDS)).bench(|| {
        for played in boards.iter().flat_map(|board| rules.moves(*board)) {
            black_box(played);
        }
    });
}

#[divan::bench(args = Simd::available(), sample_count = 3)]
fn table_building(bencher: Bencher, simd: Simd) {
    let variant = kalah().1;
    let boards = ItemsCount::new(variant.boards_up_to(TABLE_SEEDS));
    bencher
        .counter(boards)
        .bench(|| Table::new(variant).grow_to(TABLE_SEEDS, simd, 1));
}

#[divan::bench]
fn table_lookup(bencher: Bencher) {
    let (table, boards) = (Table::new(kalah().1), boards(TABLE_SEEDS));
    table.grow_to(TABLE_SEEDS, Simd::best(), 1);
    let sum = || boards.iter().filter_map(|it| table.value(*it)).sum::<i32>();
    bencher.counter(ItemsCount::new(BOARDS)).bench(sum);
}

#[divan::bench(args = Simd::available(), sample_count = 10)]
fn network(bencher: Bencher, simd: Simd) {
    let (net, boards) = (Net::shipped(kalah().1), boards(48));
    let value = |board: &Board| net.estimate(simd, *board, 6);
    let sum = || boards.iter().map(value).sum::<i32>();
    bencher.counter(ItemsCount::new(BOARDS)).bench(sum);
}
