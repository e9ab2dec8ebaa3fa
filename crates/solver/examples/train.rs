//! Trains one of Kalah's networks. `docs/solver.md` has the commands that made those in `nets/`.

use std::{env, error::Error, fs};

use zerna_solver::{Net, Policy, Simd, Table, Training, Variant, scheduled_rate};

const USAGE: &str = "usage: train value|policy GAME SEED ROUNDS RATE OUTPUT [START.net]";
const TABLE_SEEDS: usize = 24;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [kind, game, seed, rounds, rate, output, start @ ..] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let variant = Variant::of(game.parse()?).ok_or("the solver does not take this game")?;
    let (seed, rounds, rate): (u64, u32, f32) = (seed.parse()?, rounds.parse()?, rate.parse()?);
    let start = start.first().map(fs::read).transpose()?;
    let table = Table::new(variant);
    let mut training = match kind.as_str() {
        "value" => Training::of_values(&table, read(start, Net::from_bytes)?, seed),
        "policy" => {
            let start = read(start, Policy::from_bytes)?;
            Training::of_policy(&table, Net::shipped(variant), start, seed)
        }
        _ => return Err(USAGE.into()),
    };
    if !table.grow_to(TABLE_SEEDS, Simd::best(), 1) {
        return Err("there is no memory for the table".into());
    }
    for round in 1..=rounds {
        let error = training.round(scheduled_rate(rate, round, rounds));
        if round % rounds.div_ceil(20) == 0 {
            eprintln!("round {round}: off by {error:.3}");
        }
    }
    Ok(fs::write(output, training.bytes())?)
}

fn read<T>(
    bytes: Option<Vec<u8>>,
    parse: fn(&[u8]) -> Option<T>,
) -> Result<Option<T>, &'static str> {
    (bytes.map(|bytes| parse(&bytes).ok_or("START is not such a network"))).transpose()
}
