//! One board of a proof, and what is proved about its moves so far.

use super::context::{Context, Goal};
use crate::{
    board::MAX_PITS, bounds::Bounds, cache::Fact, forecast::Forecast, simd::preload,
    variant::Played,
};

/// Looking every move up in the cache, an enhanced transposition cutoff, pays from this size on.
const NODES_FOR_ALL_PROBES: f32 = 16.0;

/// A set of pits, a bit each.
#[derive(Clone, Copy, Default)]
pub(super) struct Pits(pub u8);

impl Pits {
    #[inline(always)]
    pub fn has(self, pit: usize) -> bool {
        self.0 >> pit & 1 == 1
    }

    #[inline(always)]
    pub fn set(&mut self, pit: usize, is_in: bool) {
        self.0 = self.0 & !(1 << pit) | u8::from(is_in) << pit;
    }
}

impl Iterator for Pits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let pit = self.0.trailing_zeros() as usize;
        self.0 &= self.0.wrapping_sub(1);
        (pit < MAX_PITS).then_some(pit)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub goal: Goal,
    pub key: u64,
    /// Once it reaches the threshold, the value is at least this. Until then, no move that has
    /// been dealt with is worth more.
    pub bound: i32,
    /// The moves whose values are not yet known to be on either side of the threshold.
    pub open: Pits,
    /// Those of them to look up in the table or the cache.
    stored: Pits,
    /// By pit, as are the next two.
    pub moves: [Played; MAX_PITS],
    keys: [u64; MAX_PITS],
    /// `None` until the moves have forecasts of their own.
    pub forecasts: Option<[Forecast; MAX_PITS]>,
}

impl Node {
    /// Plays the moves, and closes those that need neither memory nor search.
    #[inline(always)]
    pub fn expand(&mut self, context: &Context<'_>, goal: Goal) {
        let (mut bound, mut open, mut in_table) = (i32::MIN, 0, 0);
        (self.goal, self.forecasts) = (goal, None);
        for (pit, played) in context.rules.moves(goal.board) {
            let (gain, seeds) = (i32::from(played.gain), played.board.seeds());
            let [own, other] = played.rows();
            let mut low = gain - seeds as i32 + 2 * context.guarantees.seeds(own, played.again);
            let mut high = gain + seeds as i32 - 2 * context.guarantees.seeds(other, !played.again);
            if own.0 == 0 || other.0 == 0 {
                let ending = context.rules.ending(played.board);
                [low, high] = ending.map_or([low, high], |value| [played.value(value); 2]);
            }
            if low >= goal.threshold {
                return self.bound = low;
            }
            let is_open = high >= goal.threshold;
            bound = bound.max(std::hint::select_unpredictable(is_open, i32::MIN, high));
            open |= u8::from(is_open) << pit;
            in_table |= u8::from(seeds < context.table.levels()) << pit;
            self.moves[pit] = played;
        }
        let is_large = goal.forecast.nodes() >= NODES_FOR_ALL_PROBES;
        let stored = if is_large { open } else { open & in_table };
        (self.bound, self.open, self.stored) = (bound, Pits(open), Pits(stored));
    }

    /// Works out where the table and the cache will be read.
    #[inline(always)]
    pub fn locate(&mut self, context: &Context<'_>) {
        self.key = context.table.ranking.key(self.goal.board);
        for pit in self.stored {
            self.keys[pit] = context.table.ranking.key(self.moves[pit].board);
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, context: &Context<'_>) {
        context.cache.prefetch(self.key);
        for pit in self.stored {
            match context.table.slot(self.moves[pit].board, self.keys[pit]) {
                Some(slot) => preload(slot),
                None => context.cache.prefetch(self.keys[pit]),
            }
        }
    }

    /// Closes the moves that the table or the cache decides.
    #[inline(always)]
    pub fn probe(&mut self, context: &Context<'_>) {
        for pit in self.stored {
            if let Some(bounds) = context.stored(self.moves[pit].board, self.keys[pit]) {
                self.record(pit, bounds);
            }
        }
        if !self.is_settled() {
            self.probe_itself(context);
        }
    }

    #[inline(always)]
    pub fn probe_itself(&mut self, context: &Context<'_>) {
        if let Some(bounds) = context.cache.get(self.key)
            && let Some(reaches) = bounds.reaches(self.goal.threshold)
        {
            (self.open, self.bound) = (Pits(0), if reaches { bounds.low } else { bounds.high });
        }
    }

    /// All of the above, for a caller that has nothing to do while it waits for memory.
    pub fn examined(context: &Context<'_>, goal: Goal) -> Self {
        let mut node = Self::default();
        node.expand(context, goal);
        if !node.is_settled() {
            node.stored = node.open;
            node.locate(context);
            node.probe(context);
        }
        node
    }

    /// Takes in the bounds of the board after a move, and closes the move if they decide it.
    #[inline(always)]
    pub fn record(&mut self, pit: usize, after: Bounds) {
        let bounds = after.map(|value| self.moves[pit].value(value));
        let reaches = bounds.low >= self.goal.threshold;
        let is_decided = reaches | (bounds.high < self.goal.threshold);
        let bound = if reaches { bounds.low } else { bounds.high };
        self.bound = self.bound.max(if is_decided { bound } else { i32::MIN });
        self.open.0 &= !(u8::from(is_decided) << pit);
    }

    #[inline(always)]
    pub fn is_settled(&self) -> bool {
        self.bound >= self.goal.threshold || self.open.0 == 0
    }

    /// What a settled node has proved.
    #[inline(always)]
    pub fn proved(&self) -> Bounds {
        if self.bound >= self.goal.threshold {
            Bounds::new(self.bound, i8::MAX.into())
        } else {
            Bounds::new(i8::MIN.into(), self.bound)
        }
    }

    /// Puts a settled node, whose proof took `nodes`, into the cache.
    #[inline(always)]
    pub fn store(&self, context: &Context<'_>, nodes: u64) {
        let (key, bounds, cost) = (self.key, self.proved(), nodes.ilog2() as u8 + 1);
        context.cache.put(Fact { key, bounds, cost });
    }

    #[inline(always)]
    pub fn forecast_of(&self, pit: usize) -> Forecast {
        match &self.forecasts {
            Some(forecasts) => forecasts[pit],
            None => self.goal.forecast.of_any_move(),
        }
    }

    /// What has to be proved for an open move.
    #[inline(always)]
    pub fn goal_after(&self, context: &Context<'_>, pit: usize) -> Goal {
        let played = self.moves[pit];
        Goal {
            board: played.board,
            threshold: played.threshold_after(self.goal.threshold, context.value_step()),
            forecast: self.forecast_of(pit).through(played),
        }
    }
}
