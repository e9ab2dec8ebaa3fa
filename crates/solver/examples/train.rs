//! Trains an ordering network. `docs/solver.md` has the commands that made those in `nets/`.

use std::{env, error::Error, fs};

use zerna_solver::{Net, Simd, Table, Training, Variant, scheduled_rate};

const USAGE: &str = "usage: train GAME SEED ROUNDS RATE OUTPUT [START.net]";
const TABLE_SEEDS: usize = 22;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [game, seed, rounds, rate, output, start @ ..] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let variant = Variant::of(game.parse()?).ok_or("the solver does not take this game")?;
    let (rounds, rate): (u32, f32) = (rounds.parse()?, rate.parse()?);
    let start = match start.first() {
        Some(path) => Some(Net::from_bytes(&fs::read(path)?).ok_or("START is not a network")?),
        None => None,
    };
    let table = Table::new(variant);
    if !table.grow_to(TABLE_SEEDS, Simd::best(), 1) {
        return Err("there is no memory for the table".into());
    }
    let mut training = Training::new(&table, start.as_ref(), seed.parse()?);
    for round in 1..=rounds {
        let error = training.round(scheduled_rate(rate, round, rounds));
        if round % rounds.div_ceil(20) == 0 {
            eprintln!("round {round}: the value is off by {error:.3} seeds");
        }
    }
    Ok(fs::write(output, training.net().bytes())?)
}
