use super::{MadeMove, Value};

wire! {
    /// The best lines that a search has found so far.
    #[non_exhaustive]
    pub struct BestLines {
        /// The best first.
        pub lines: Vec<BestLine>,
        /// How many moves deep the search has looked; null where the lines do not come from one.
        pub depth: Option<u32>,
        /// True when more thought would change nothing.
        pub finished: bool,
        /// False if a shared server had no room for the search, so that this is only a first look.
        pub kept: bool,
    }

    /// A move, and how play may go on.
    #[non_exhaustive]
    pub struct BestLine {
        /// At least one, and all of them legal.
        pub moves: Vec<MadeMove>,
        /// What the first is worth to the mover.
        pub value: Value,
        /// Where `value` is an estimate, the same in hundredths of a seed.
        pub hundredths: Option<i32>,
    }
}
