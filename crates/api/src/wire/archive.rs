use super::{Message, Side};

wire! {
    /// How a file's bytes become text.
    #[non_exhaustive]
    pub struct Encoding {
        /// Its name in the WHATWG Encoding Standard.
        pub name: String,
        /// Set if it had to be guessed.
        pub warning: Option<Message>,
    }

    /// The games in a piece of a file. Places in the piece count UTF-16 units, as JavaScript does.
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct Indexed {
        /// The sound games, in order.
        pub games: Vec<IndexedGame>,
        /// In Base64, eight bytes for each position of each game in turn: its key in six, and in two
        /// the index in `moves` of the move that was made there. Both are little-endian.
        pub positions: String,
        /// The moves that were made, each once. The first is empty, and follows a game's last position.
        pub moves: Vec<String>,
        /// What is wrong with each of the other games.
        pub faults: Vec<Message>,
        /// What had to be assumed or is doubtful, each kind once.
        pub warnings: Vec<Message>,
        /// How much was read. The rest may hold a game that is cut short, and begins the next piece.
        pub read: u32,
        /// The number in the file of the line on which the rest begins.
        pub next_line: u32,
    }

    /// What a game is searched by.
    #[non_exhaustive]
    pub struct IndexedGame {
        /// 52 bits of a hash of its moves, players, result, date, time and round.
        #[cfg_attr(test, ts(type = "number"))]
        pub id: u64,
        /// The game with its options.
        pub game: String,
        /// The first player's name, or nothing.
        pub south: String,
        /// The second player's.
        pub north: String,
        /// As the record writes it, or nothing.
        pub date: String,
        /// Null in a draw, and in a game with no result.
        pub winner: Option<Side>,
        /// Whether it has a result.
        pub finished: bool,
        /// How many moves it has. It has one position more.
        pub moves: u32,
        /// Where its record begins and ends.
        pub span: (u32, u32),
    }
}
