use super::Message;

wire! {
    /// A player. A solitaire has only South.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum Side {
        /// Sits at the bottom of the layout.
        South,
        /// Sits at the top.
        North,
    }

    /// A board as South sees it: a grid with row 0 at the top and column 0 on the left.
    #[non_exhaustive]
    pub struct Layout {
        /// Rows of the grid.
        pub rows: u32,
        /// Columns of the grid, those of the stores included.
        pub columns: u32,
        /// Every pit and store. Elsewhere a hole is named by its index in this list.
        pub holes: Vec<Hole>,
        /// Whether pits may be labelled with letters in place of numbers.
        pub letters: bool,
    }

    /// A pit or a store.
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct Hole {
        /// Whose it is.
        pub owner: Side,
        /// A pit's number among its owner's, from 1; null for a store.
        pub number: Option<u32>,
        /// Its top row in the grid.
        pub row: u32,
        /// Its column in the grid.
        pub column: u32,
        /// How many rows it covers.
        pub row_span: u32,
        /// The hole that its owner sows after it; null for a store that is never sown.
        pub next: Option<u32>,
        /// What sets it apart for the whole game.
        pub feature: Option<Feature>,
    }

    /// What sets a pit apart for the whole game.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum Feature {
        /// A player's corner.
        Corner,
        /// A lap from it may go backwards.
        Reversing,
    }

    /// A pit that a player has made their own.
    pub struct Mark {
        /// Which pit.
        pub hole: u32,
        /// Who made the mark.
        pub by: Side,
        /// What it is called.
        pub kind: MarkKind,
    }

    /// The kinds of `Mark`.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum MarkKind {
        /// Its seeds stay, and count for the player who claimed it.
        Claim,
        /// Seeds sown into it go to its maker's store.
        Tuzdyk,
    }

    /// All that is needed to draw a game and offer its moves.
    #[non_exhaustive]
    pub struct View {
        /// The game with its options, in its shortest spelling.
        pub game: String,
        /// The position in notation.
        pub position: String,
        /// The board.
        pub layout: Layout,
        /// The seeds in each hole, after any leftovers were collected.
        pub counts: Vec<u32>,
        /// The marked pits.
        pub marks: Vec<Mark>,
        /// South's score, then North's unless the game is a solitaire.
        pub score: Vec<u32>,
        /// Who is to move; null when the game is over.
        pub turn: Option<Side>,
        /// The pits that may be played, in rising order.
        pub legal: Vec<LegalPit>,
        /// Every other pit on the board, while the game goes on.
        pub illegal: Vec<IllegalPit>,
        /// How the game ended.
        pub outcome: Option<Outcome>,
        /// The moves of the line.
        pub moves: Vec<MadeMove>,
    }

    /// A pit that may be played.
    #[non_exhaustive]
    pub struct LegalPit {
        /// Which pit.
        pub hole: u32,
        /// What to `play` when it is touched.
        pub r#move: String,
        /// Where the last seed of its first lap lands; null if a choice comes before that.
        pub lands: Option<u32>,
    }

    /// A pit that may not be played.
    #[non_exhaustive]
    pub struct IllegalPit {
        /// Which pit.
        pub hole: u32,
        /// Why not.
        pub reason: Message,
    }

    /// A move in the list.
    #[non_exhaustive]
    pub struct MadeMove {
        /// The move in its standard spelling.
        pub r#move: String,
        /// Who made it.
        pub by: Side,
        /// The pit that it began from.
        pub hole: u32,
    }

    /// How a game ended.
    #[non_exhaustive]
    pub struct Outcome {
        /// Who won.
        pub result: GameResult,
        /// Why the game ended.
        pub reason: Message,
        /// The seeds that were still in pits, and where they went.
        pub leftovers: Vec<Leftover>,
    }

    /// Who won.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum GameResult {
        /// South won.
        South,
        /// North won.
        North,
        /// Neither won.
        Draw,
        /// The solitaire is solved.
        Won,
        /// The solitaire is lost.
        Lost,
    }

    /// The seeds left in one player's pits at the end.
    pub struct Leftover {
        /// Whose pits they lay in.
        pub from: Side,
        /// Who was credited with them; null if they count for nobody.
        pub to: Option<Side>,
        /// How many.
        pub seeds: u32,
    }
}
