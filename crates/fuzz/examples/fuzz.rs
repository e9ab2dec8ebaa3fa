//! Hands one target to libFuzzer. `scripts/fuzz` builds and runs it.
#![no_main]

use std::sync::LazyLock;
use std::{env, fs};

use zerna_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("ZERNA_FUZZ").unwrap_or_default();
    let found = TARGETS.iter().find(|target| target.name == name);
    found.unwrap_or_else(|| {
        let names: Vec<_> = TARGETS.iter().map(|target| target.name).collect();
        eprintln!(
            "There is no target {name:?}; choose from {}",
            names.join(", ")
        );
        std::process::exit(2)
    })
});

fn write_seeds() {
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(format!("corpus/seed-{number}"), seed).expect("the corpus can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    (TARGET.check)(input);
});
