//! The positions of the game and of the line being searched, for finding repetitions.

const FILTER: usize = 1 << 12;

#[derive(Clone)]
pub(super) struct Path {
    keys: Vec<u64>,
    /// How many keys end in each number. An Oware ending has hundreds, and nearly all are new.
    filter: Box<[u16; FILTER]>,
}

impl Path {
    pub fn new() -> Self {
        let (keys, filter) = (Vec::new(), bytemuck::zeroed_box());
        Self { keys, filter }
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        let count = &mut self.filter[key as usize % FILTER];
        *count = count.wrapping_add(1);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            let count = &mut self.filter[key as usize % FILTER];
            *count = count.wrapping_sub(1);
        }
    }

    /// How often the next position has been, with the same player to move.
    #[inline(always)]
    pub fn occurrences(&self, key: u64) -> usize {
        if self.filter[key as usize % FILTER] == 0 {
            return 0;
        }
        let own = self.keys.iter().rev().skip(1).step_by(2);
        own.filter(|earlier| **earlier == key).count()
    }
}
