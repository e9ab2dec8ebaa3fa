use super::{
    Advice, Analysis, Best, Catalogue, FairStart, Fairness, GameEntry, GameRecord, GameTree, Hint,
    Level, Line, Mark, Message, Played, Preparation, Puzzle, Records, Refutation, Review, Rulebook,
    Side, Trees, View, Written,
};

wire! {
    /// Everything that can be asked. The answer's type is the member of `Answers` named by `ask`.
    #[serde(
        tag = "ask",
        rename_all = "camelCase",
        rename_all_fields = "camelCase",
        deny_unknown_fields
    )]
    #[non_exhaustive]
    pub enum Question {
        /// The games and their options.
        Catalogue,
        /// What the catalogue would say of any game: one of the library, or a user's own.
        Entry {
            /// The game. Its options are checked, and do not change the answer.
            game: String,
        },
        /// The version, the limits and any warnings.
        Status,
        /// Every game that comes with Zerna, those of the catalogue first.
        Library {
            /// Up to 100 games to list instead, such as a user's own. A name that is no game's is passed over.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            games: Option<Vec<String>>,
        },
        /// The view of a new game. Its `position` is the `start` of later questions.
        Start {
            /// The game with its options.
            game: String,
            /// Who moves first; South if absent.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            first: Option<Side>,
            /// Seeds given to one player before the first move.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            head_start: Option<HeadStart>,
        },
        /// The board after the line's moves.
        View {
            /// The game so far.
            line: Line,
        },
        /// One more move, lap by lap.
        Play {
            /// The game before the move.
            line: Line,
            /// A `LegalPit`'s move, or one of the options of a `Choice`.
            r#move: String,
            /// How many laps to leave out, because they have been shown already.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            from_lap: Option<u32>,
        },
        /// The computer's move.
        Best {
            /// The game so far.
            line: Line,
            /// How well to play.
            level: Level,
            /// The same seed, line and level give the same move, unless time runs out first.
            seed: u32,
            /// Think for this long at most, in place of the level's own limit.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            time_ms: Option<u32>,
        },
        /// The way on in a solitaire.
        Hint {
            /// The game so far.
            line: Line,
        },
        /// An ending of Oware, Toguz Kumalak or Bestemshe that South wins by the least margin; null if
        /// none was found.
        WonEnding {
            /// The game.
            game: String,
            /// The seeds on the board, from 4 to 12.
            seeds: u32,
            /// The same seed gives the same ending.
            seed: u32,
        },
        /// A perfect move in such an ending, for either side; null if none was proved.
        EndingMove {
            /// The game so far.
            line: Line,
        },
        /// Does a moment's work towards perfect play. Ask again until it is `ready`.
        Prepare {
            /// The game with its options.
            game: String,
        },
        /// The view of a position that was set up by hand. Its `position` is a line's `start`.
        SetUp {
            /// The game with its options.
            game: String,
            /// The seeds in each hole of the game's layout.
            counts: Vec<u32>,
            /// Who is to move.
            turn: Side,
            /// The marked pits: claims, houses, and one of the lists of `lostPits`.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            marks: Option<Vec<Mark>>,
        },
        /// The marks of each way in which pits can be closed or ceded for a round, the smallest first.
        LostPits {
            /// The game with its options.
            game: String,
        },
        /// The best move and its reason, for a hint. It is an estimate if no proof comes in time.
        Advise {
            /// The game so far.
            line: Line,
        },
        /// The value of each move, and the best line. Ask briefly, then again if not `finished`.
        Analyse {
            /// The game so far.
            line: Line,
            /// Think for about this long at most; 30 seconds if absent.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            time_ms: Option<u32>,
        },
        /// The best lines so far. Asked again in the same `session`, the search goes on where it was.
        /// For Zerna's own page; not part of the stable interface.
        #[doc(hidden)]
        BestLines {
            /// The game so far.
            line: Line,
            /// How many lines, from 1 to 9.
            count: u32,
            /// A random name for the asker's board, which has one search at a time.
            session: String,
            /// Think on for about this long; 2 seconds at most.
            time_ms: u32,
            /// Set by a server whose users must each be held to a share of the searches.
            #[serde(skip)]
            asker: Option<String>,
        },
        /// Frees the search of a session of `bestLines`. For Zerna's own page.
        #[doc(hidden)]
        EndSession {
            /// Its name.
            session: String,
        },
        /// The encoding of a file of records. For Zerna's own page.
        #[doc(hidden)]
        Encoding {
            /// The start of the file.
            source: Source,
        },
        /// What an archive needs to know of the games in one piece of a file. For Zerna's own page.
        #[doc(hidden)]
        Index {
            /// The piece, which begins where the last answer's `read` ended.
            text: String,
            /// The number in the file of its first line.
            first_line: u32,
            /// Whether it reaches the end of the file.
            is_last: bool,
        },
        /// The keys under which `index` files the line's start and the position after each move.
        /// For Zerna's own page.
        #[doc(hidden)]
        PositionKeys {
            /// The game so far.
            line: Line,
        },
        /// What is wrong with a move, such as a wrong try at a puzzle.
        Refute {
            /// The game before the move.
            line: Line,
            /// The whole move.
            r#move: String,
        },
        /// Judges some moves of a game, from the last backward.
        Review {
            /// The whole game.
            line: Line,
            /// How many of its moves are still to be judged; all if absent.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            up_to: Option<u32>,
        },
        /// A game's rules in words, with examples that are found by a short search.
        Rulebook {
            /// The game with its options.
            game: String,
            /// Whether to look for examples; true if absent.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            examples: Option<bool>,
        },
        /// The puzzles of Classic and Kalah that come with Zerna. In each, South is to move and win.
        Puzzles,
        /// Those, and the puzzles of Bestemshe, Oware and Toguz Kumalak. In each, South is to move
        /// and do its `task`, or else reach its `goal`.
        AllPuzzles,
        /// A puzzle made from a position; null unless one move is proved better than all others.
        PuzzleFrom {
            /// The game before the learner's mistake.
            line: Line,
        },
        /// Starts that are proved drawn; most games have none, and none has any under house rules.
        FairStarts {
            /// The game with its options.
            game: String,
            /// Who moves first; South if absent.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            first: Option<Side>,
        },
        /// How fair and how long a game of two is, and whether it ends. The library's games are
        /// answered at once from a table.
        Fairness {
            /// The game with its options.
            game: String,
            /// Think for about this long at most; 4 seconds if absent.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            time_ms: Option<u32>,
        },
        /// The games in a file or a pasted text, whose format is recognised from its content.
        Read {
            /// What to read.
            source: Source,
        },
        /// Games as the text of a file.
        Write {
            /// The games.
            records: Vec<GameRecord>,
            /// The name of a `Format` in the catalogue; `zerna` if absent.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            format: Option<String>,
        },
        /// A game as the workshop edits it, after a change. Keys that the change leaves without sense are adjusted.
        Design {
            /// The game. Its options are passed over.
            game: String,
            /// New values for rules or the `title`; null for a key's default.
            change: std::collections::BTreeMap<String, Option<super::SettingValue>>,
        },
        /// The game that a TOML file describes.
        ReadDesign {
            /// What to read.
            source: Source,
        },
        /// As `read`, with marks, variations and the current move.
        ReadTrees {
            /// What to read.
            source: Source,
        },
        /// As `write`. Every variation is checked by the rules.
        WriteTrees {
            /// The games.
            trees: Vec<GameTree>,
            /// The name of a `Format` in the catalogue; `zerna` if absent.
            #[serde(default)]
            #[cfg_attr(test, ts(optional = nullable))]
            format: Option<String>,
        },
    }

    /// Seeds given to the weaker player.
    #[serde(deny_unknown_fields)]
    pub struct HeadStart {
        /// Who gets them.
        pub player: Side,
        /// How many, up to the game's `maxHeadStart`.
        pub seeds: u32,
    }

    /// Records to read.
    #[serde(rename_all = "camelCase")]
    pub enum Source {
        /// Text that was typed or pasted.
        Text(String),
        /// A file's bytes, in any accepted encoding.
        Base64(String),
    }

    /// The state of the engine.
    #[non_exhaustive]
    pub struct Status {
        /// Zerna's version.
        pub version: String,
        /// Troubles that do not stop play, such as a read-only home folder.
        pub warnings: Vec<Message>,
        /// What one question may ask for.
        pub limits: Limits,
    }

    /// What one question may ask for. Past these it is refused.
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct Limits {
        /// The size of a question as JSON.
        pub question_bytes: u32,
        /// The size of a file of records.
        pub record_bytes: u32,
        /// Games read or written at once.
        pub records: u32,
        /// Moves in a line.
        pub moves: u32,
        /// Thinking time.
        pub time_ms: u32,
    }
}

/// The answer to a [`Question`]. As JSON it is the inner value alone.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// To `catalogue`.
    Catalogue(Catalogue),
    /// To `entry`.
    Entry(Box<GameEntry>),
    /// To `status`.
    Status(Status),
    /// To `start`, `setUp` and `view`.
    View(Box<View>),
    /// To `library`.
    Library(Vec<super::LibraryGame>),
    /// To `play`.
    Played(Box<Played>),
    /// To `best`.
    Best(Best),
    /// To `hint`.
    Hint(Hint),
    /// To `wonEnding`.
    WonEnding(Option<Line>),
    /// To `endingMove`.
    EndingMove(Option<super::EndingMove>),
    /// To `prepare`.
    Preparation(Preparation),
    /// To `advise`.
    Advice(Box<Advice>),
    /// To `analyse`.
    Analysis(Box<Analysis>),
    /// To `bestLines`.
    #[doc(hidden)]
    BestLines(super::BestLines),
    /// To `endSession`.
    #[doc(hidden)]
    Nothing,
    /// To `encoding`.
    #[doc(hidden)]
    Encoding(super::Encoding),
    /// To `index`.
    #[doc(hidden)]
    Indexed(Box<super::Indexed>),
    /// To `positionKeys`.
    #[doc(hidden)]
    PositionKeys(Vec<u64>),
    /// To `refute`.
    Refutation(Box<Refutation>),
    /// To `review`.
    Review(Review),
    /// To `rulebook`.
    Rulebook(Box<Rulebook>),
    /// To `puzzles` and `allPuzzles`.
    Puzzles(Vec<Puzzle>),
    /// To `puzzleFrom`.
    Puzzle(Option<Box<Puzzle>>),
    /// To `fairStarts`.
    FairStarts(Vec<FairStart>),
    /// To `fairness`.
    Fairness(Fairness),
    /// To `read`.
    Records(Records),
    /// To `write` and `writeTrees`.
    Written(Written),
    /// To `design` and `readDesign`.
    Design(Box<super::Design>),
    /// To `readTrees`.
    Trees(Trees),
    /// To `lostPits`.
    LostPits(Vec<Vec<Mark>>),
}
