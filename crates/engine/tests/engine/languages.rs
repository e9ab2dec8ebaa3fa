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
#[test]
#[ignore]
fn debug_dump() {
    let engine = Engine::default();
    let name = std::env::var("G").unwrap();
    let lv: u8 = std::env::var("L").unwrap().parse().unwrap();
    let n: usize = std::env::var("N").unwrap().parse().unwrap();
    for history in positions(&engine, game(&name), if lv > 6 { 7..=8 } else { 1..=6 }, n) {
        let a = checked_hint(&engine, &history, false);
        println!(
            "{}\t{:?}\t{:?}\t{}\t{}",
            history.position(),
            a.reason.idea,
            a.reason.motif,
            a.line[0],
            a.value
        );
    }
}
#[test]
#[ignore]
fn debug_gen() {
    let name = std::env::var("G").unwrap();
    let n: usize = std::env::var("N").unwrap().parse().unwrap();
    let mut job = Engine::default().find_puzzles(game(&name), n, 1).unwrap();
    let mut shown = 0;
    loop {
        let done = job.work(2_000_000);
        let found = job.report();
        for p in &found[shown..] {
            println!("{}\t{:?}", p.to_explained_row(), p.solution.motif);
        }
        shown = found.len();
        if done {
            break;
        }
    }
}
