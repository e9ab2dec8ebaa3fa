//! Prints `data/oware-cycles.txt`: the values of Oware's small boards on which play goes round.

use zerna_solver::endings::settle_cycles;

/// The most for one try at one board.
const NODES: u64 = 27_000_000;

fn main() {
    let text = settle_cycles(usize::MAX, NODES, |[seeds, open, unsolved]| {
        eprintln!("{seeds} seeds: {open} boards were open, and {unsolved} still are");
    });
    print!("{text}");
}
