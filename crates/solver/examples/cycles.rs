//! Prints `data/oware-cycles.txt`: the values of Oware's small boards on which play goes round.

fn main() {
    print!("{}", zerna_solver::endings::settle_cycles());
}
