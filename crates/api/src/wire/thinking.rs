wire! {
    /// How well the computer plays: 1 to 8, or `"perfect"`.
    #[serde(untagged)]
    pub enum Level {
        /// From 1 to 8.
        Number(u32),
        /// `perfect`.
        Name(#[cfg_attr(test, ts(type = "\"perfect\""))] String),
    }

    /// The computer's move.
    #[non_exhaustive]
    pub struct Best {
        /// The whole move. A `play` of it never asks for a choice.
        pub r#move: String,
        /// True only when the move is proved best.
        pub exact: bool,
    }

    /// The way on in a solitaire.
    #[serde(tag = "kind", rename_all = "camelCase")]
    pub enum Hint {
        /// This move leads to a solution.
        Play {
            /// The move.
            r#move: String,
            /// Its pit.
            hole: u32,
        },
        /// There is no solution from here, but there was one earlier.
        Undo {
            /// How many moves to take back.
            moves: u32,
        },
        /// There was no solution from the start.
        Unsolvable,
        /// The solver ran out of time.
        Unknown,
    }

    /// How far the one-time preparation for perfect play has come.
    #[non_exhaustive]
    pub struct Preparation {
        /// Whether nothing is left to do.
        pub ready: bool,
        /// The share that is done, from 0 to 1.
        pub progress: f64,
    }
}
