//! Trains the network of Oware, Toguz Kumalak or Bestemshe. `docs/strong-play.md` has the commands
//! that made those in `nets/`.

use std::{env, error::Error, fs};

use zerna_solver::cyclic::{Recipe, train};

const USAGE: &str = "usage: self_play GAME SEED ROUNDS NODES RATE OUTPUT";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [game, seed, rounds, nodes, rate, output] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let recipe = Recipe {
        seed: seed.parse()?,
        rounds: rounds.parse()?,
        nodes: nodes.parse()?,
        rate: rate.parse()?,
    };
    if recipe.nodes < 2 {
        return Err("NODES must be 2 or more".into());
    }
    let net = train(game.parse()?, recipe, |round, error| {
        if round % recipe.rounds.div_ceil(20) == 0 {
            eprintln!("round {round}: the value is off by {error:.3} seeds");
        }
    });
    Ok(fs::write(
        output,
        net.ok_or("this game has no such network")?,
    )?)
}
