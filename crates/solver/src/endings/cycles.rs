//! The values of the small boards whose claims leave seeds open, since both players would rather
//! go round than capture. They take minutes to search, so they come with Zerna.
//!
//! The text has a paragraph for each level: its number, then a letter for each open board in the
//! table's order. `a` gives the mover no seed, `b` one, and so on. A capital is that many or one
//! more, and `?` tells nothing.

use super::entry::{Claim, Entry};

/// Made by `examples/cycles.rs`.
pub(super) const SETTLED: &str = include_str!("../../data/oware-cycles.txt");
const LINE: usize = 100;

/// Replaces the open entries of a level by those in its paragraph.
pub(super) fn apply_settled(entries: &mut [u16], paragraph: &str) {
    let letters = paragraph.lines().skip(1).flat_map(str::bytes);
    let is_open = |entry: &&mut u16| Entry(u16::from_le(**entry)).unclaimed() != 0;
    for (entry, letter) in entries.iter_mut().filter(is_open).zip(letters) {
        if letter.is_ascii_alphabetic() {
            let claim = Claim::at_once((letter.to_ascii_lowercase() - b'a').into());
            *entry = Entry::new(claim, letter.is_ascii_uppercase().into())
                .0
                .to_le();
        }
    }
}

/// A level's paragraph, from the mover's least and most seeds on each open board.
pub(super) fn write_settled(seeds: usize, shares: &[[usize; 2]]) -> String {
    let letter = |&[least, most]: &[usize; 2]| match most - least {
        0 => char::from(b'a' + least as u8),
        1 => char::from(b'A' + least as u8),
        _ => '?',
    };
    let mut text = format!("{seeds}\n");
    for line in shares.chunks(LINE) {
        text.extend(line.iter().map(letter).chain(['\n']));
    }
    text + "\n"
}
