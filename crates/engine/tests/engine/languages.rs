//! The coach speaks the language of Oware, Toguz Kumalak and Bestemshe, and seldom has nothing to say.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    checker::is_true,
    claims::{checked_hint, positions},
    support::{at, game},
};
use zerna_engine::{
    Engine,
    coach::{Idea, Motif, Reason},
};
use zerna_rules::{Explain, Move};

const GAMES: [&str; 3] = ["bestemshe", "oware", "toguz"];

/// How many finished hints have no concrete reason. `--nocapture` shows what the others say.
fn unexplained(name: &str, levels: RangeInclusive<u8>, count: usize) -> usize {
    let (engine, mut made, mut unexplained) = (Engine::default(), BTreeMap::new(), 0);
    for history in positions(&engine, game(name), levels.clone(), count) {
        let Reason { idea, motif, .. } = checked_hint(&engine, &history, false).reason;
        // That all moves are equal is proved, but it is no reason for one of them.
        unexplained += usize::from(matches!(idea, Idea::Deep | Idea::Equal));
        let told = motif.filter(|_| idea == Idea::Positional);
        let id = told.map_or_else(|| idea.message(), |it| it.message()).id;
        *made.entry(id).or_insert(0) += 1;
    }
    println!("{name}, levels {levels:?}: {unexplained} of {count} unexplained; {made:?}");
    unexplained
}

#[test]
fn three_hints_in_four_have_a_concrete_reason() {
    const EACH: usize = 16;
    let unexplained: usize = GAMES.iter().map(|it| unexplained(it, 1..=6, EACH)).sum();
    assert!(4 * unexplained < EACH * GAMES.len(), "{unexplained}");
}

#[test]
#[ignore = "slow"]
fn reasons_in_400_positions_of_weak_and_of_strong_play() {
    let shares = GAMES.map(|name| [1..=6, 7..=8].map(|levels| unexplained(name, levels, 400)));
    assert!(
        shares.as_flattened().iter().all(|it| *it < 100),
        "{shares:?}"
    );
}
