//! A moment of blind fuzzing, which keeps the targets working between real searches.

use std::panic::catch_unwind;

use fastrand::Rng;
use zerna_fuzz::TARGETS;

fn mutated(seed: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut input = seed.to_vec();
    let place = random.usize(..seed.len());
    let byte = seed[random.usize(..seed.len())];
    match random.u8(..4) {
        0 => input[place] = byte,
        1 => input.insert(place, byte),
        2 => input.truncate(place),
        _ => input[place] = random.u8(..),
    }
    input
}

#[test]
fn the_seeds_are_sound() {
    for target in TARGETS {
        for seed in (target.seeds)() {
            assert!(
                (target.check)(&seed),
                "{}: {}",
                target.name,
                seed.escape_ascii()
            );
        }
    }
}

#[test]
fn the_neighbours_of_the_seeds_pass() {
    let mut random = Rng::with_seed(1);
    for target in TARGETS {
        let seeds = (target.seeds)();
        for seed in seeds.iter().cycle().take(300) {
            let input = mutated(seed, &mut random);
            let passed = catch_unwind(|| (target.check)(&input)).is_ok();
            assert!(passed, "{}: {}", target.name, input.escape_ascii());
        }
    }
}
