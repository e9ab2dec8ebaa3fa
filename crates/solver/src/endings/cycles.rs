//! The values of the small boards whose claims leave seeds open, since both players would rather
//! go round than capture. They take seconds to search, so they come with Zerna.
//!
//! The text has a paragraph for each level: its number, then a letter for each open board in the
//! table's order. `a` gives the mover no seed, `b` one, and so on.

use super::entry::{Claim, Entry};

/// Made by `examples/cycles.rs`.
const SETTLED: &str = include_str!("../../data/oware-cycles.txt");
const LINE: usize = 100;

/// The paragraph of a level.
pub(super) fn shipped(seeds: usize) -> &'static str {
    SETTLED.split_terminator("\n\n").nth(seeds).unwrap_or("")
}

/// Replaces the open entries of a level by those in its paragraph.
pub(super) fn apply_settled(entries: &mut [u16], paragraph: &str) {
    let letters = paragraph.lines().skip(1).flat_map(str::bytes);
    let is_open = |entry: &&mut u16| Entry(u16::from_le(**entry)).unclaimed() != 0;
    for (entry, letter) in entries.iter_mut().filter(is_open).zip(letters) {
        let claim = Claim::at_once((letter - b'a').into());
        *entry = Entry::new(claim, 0).0.to_le();
    }
}

/// A level's paragraph, from the mover's seeds on each open board.
pub(super) fn write_settled(seeds: usize, shares: &[usize]) -> String {
    let mut text = format!("{seeds}\n");
    for line in shares.chunks(LINE) {
        text.extend(line.iter().map(|it| char::from(b'a' + *it as u8)));
        text.push('\n');
    }
    text + "\n"
}
