//! Moves in hand: the most moves that a player could make in a row without giving the other a seed.
//! Whoever runs out of them first must feed the other, which decides most endings.

use std::collections::HashMap;

use zerna_rules::{Player, Position};

use super::family::{Family, row, seeds_in};

const MOST_PITS: usize = 9;
/// A pit that cannot be played at home never can be, since it only grows. Its count is forgotten.
const STUCK: u8 = u8::MAX;
/// A row with more ways to be played is not counted: a few milliseconds.
const MOST_ROWS: usize = 40_000;

/// The seeds in a row's pits, and for each how many pits follow it before seeds are lost.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Row {
    seeds: [u8; MOST_PITS],
    room: [u8; MOST_PITS],
}

/// Counts for one player, and remembers the rows that it has met.
pub(super) struct MovesInHand {
    family: Family,
    player: Player,
    known: HashMap<Row, u8>,
}

impl MovesInHand {
    pub fn new(family: Family, player: Player) -> Self {
        Self {
            family,
            player,
            known: HashMap::new(),
        }
    }

    /// `None` if that is too much work.
    pub fn count(&mut self, position: &Position) -> Option<u8> {
        let pits = Vec::from_iter(row(position, self.player));
        let mut start = Row {
            seeds: [0; MOST_PITS],
            room: [0; MOST_PITS],
        };
        for (index, pit) in pits.iter().enumerate() {
            let ahead = pits[index + 1..].iter();
            let own = ahead.take_while(|it| position.claimant(**it).is_none());
            start.room[index] = own.count() as u8;
            start.seeds[index] = u8::try_from(seeds_in(position, *pit)).unwrap_or(STUCK);
        }
        self.longest(start)
    }

    /// How many seeds leave a pit. In Toguz the first is dropped back, unless it is alone.
    fn sown(&self, seeds: u8) -> u8 {
        seeds - u8::from(self.family == Family::Toguz && seeds > 1)
    }

    fn longest(&mut self, mut row: Row) -> Option<u8> {
        // Each move takes a seed one pit further at least, which bounds their number.
        let mut bound = 0;
        for (seeds, room) in row.seeds.iter_mut().zip(row.room) {
            match self.sown(*seeds) > room || room == 0 {
                true => *seeds = STUCK,
                false => bound += u32::from(*seeds) * u32::from(room),
            }
        }
        if let Some(known) = self.known.get(&row) {
            return Some(*known);
        }
        (self.known.len() < MOST_ROWS).then_some(())?;
        let mut most = 0;
        for pit in (0..MOST_PITS).rev() {
            if matches!(row.seeds[pit], 0 | STUCK) || u32::from(most) == bound {
                continue;
            }
            let (mut next, sown) = (row, self.sown(row.seeds[pit]));
            next.seeds[pit] -= sown;
            for seeds in &mut next.seeds[pit + 1..][..sown.into()] {
                *seeds = seeds.saturating_add(1);
            }
            most = most.max(self.longest(next)?.checked_add(1)?);
        }
        self.known.insert(row, most);
        Some(most)
    }
}
