//! Files in format 1, as the first release wrote them. Every later version must still open them, so
//! those in `samples/` are never made again.

use std::{path::Path, sync::Arc};

use zerna_solver::{
    Board, Checkpoint, Prover, Resources, Simd, Solver, Table, TableFiles, Variant,
    endings::OwareTable,
};

fn home() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"))
}

#[test]
fn a_released_level_holds_the_right_values() {
    let variant = Variant::of("kalah".parse().unwrap()).unwrap();
    let table = Table::new(variant);
    assert!(table.grow_to(2, Simd::best(), 1));
    TableFiles::new(home(), variant).load_next(&table).unwrap();
    assert!(table.levels() == 4 && table.verify(3, 1));
}

#[test]
fn a_released_level_of_oware_holds_the_right_values() {
    let table = OwareTable::build(2, 1);
    table.load(&OwareTable::files(home()), 3, false).unwrap();
    assert!(table.levels() == 4 && table.verify(3, 1));
}

#[test]
fn a_released_checkpoint_holds_true_facts() {
    let game = "kalah:pits=3,seeds=4".parse().unwrap();
    let variant = Variant::of(game).unwrap();
    let start = Board::of(&game.start()).unwrap();
    let solver = Arc::new(Solver::new(variant, &Resources::new(32 << 20, 1)));
    let mut checkpoint = Checkpoint::new(home(), Arc::clone(&solver), start);
    assert_eq!(checkpoint.resume().unwrap(), 744);
    assert!(checkpoint.covers_all_moves);
    assert_eq!(Prover::new(Arc::clone(&solver)).value(start), Some(2));

    let table = Table::new(variant);
    assert!(table.grow_to(start.seeds(), Simd::best(), 1));
    let mut boards = vec![start];
    for _ in 0..6 {
        let live = boards
            .iter()
            .filter(|board| solver.rules().ending(**board).is_none());
        let moves = live.flat_map(|board| solver.rules().moves(*board));
        boards = moves.map(|(_, played)| played.board).collect();
        for &board in &boards {
            let (bounds, value) = (solver.bounds(board), table.value(board).unwrap());
            assert!((bounds.low..=bounds.high).contains(&value), "{board:?}");
        }
    }
}
