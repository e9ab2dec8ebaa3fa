use super::{MadeMove, Mark, Message, Side};

wire! {
    /// What a position or a move is worth to one player.
    #[derive(Copy, Eq)]
    #[non_exhaustive]
    pub struct Value {
        /// The final lead in seeds; null where only the result is known.
        pub seeds: Option<i32>,
        /// 1, 0 or −1: winning, level or losing. A small estimated lead counts as level.
        pub standing: i32,
        /// True when it is proved. Otherwise it is an estimate, and must be shown as one.
        pub exact: bool,
        /// True when `seeds` supposes play to the last seed, though the game stops at a majority.
        /// The board may then end with another margin, but never with another winner.
        #[serde(default, rename = "toLastSeed")]
        pub to_last_seed: bool,
    }

    /// What a move achieves.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum IdeaKind {
        /// There is no other move.
        Only,
        /// It earns an extra move.
        ExtraMove,
        /// It begins a turn with several extra moves.
        Chain,
        /// It captures, at once or with the extra move that it earns.
        Capture,
        /// It claims a pit, or makes a tuzdyk now or soon.
        Claim,
        /// It stops a capture, or more than half of it.
        ThreatMet,
        /// It prepares a capture that no reply prevents.
        Trap,
        /// The opponent's row runs dry.
        Starve,
        /// The mover's row runs dry, which wins.
        RunOut,
        /// It ends the game with a win.
        Win,
        /// The reason lies deep, and only the line shows it.
        Deep,
        /// It ends the game with a draw or a loss.
        End,
        /// It wins within a few turns, whatever the replies.
        ForcedWin,
        /// It avoids the quick loss, or the tuzdyk, that `contrast` shows.
        Escape,
        /// It gains seeds over the move that `contrast` begins with.
        Gain,
        /// Every move is as good.
        Equal,
        /// It wins nothing soon, but does something that counts in this game, such as building a
        /// kroo or keeping moves in hand.
        Positional,
    }

    /// Why a move is good. What it claims holds against the opponent's whole turn and best defence,
    /// even where the move itself is only estimated best.
    #[non_exhaustive]
    pub struct Reason {
        /// What the move achieves.
        pub kind: IdeaKind,
        /// What to look for, without giving the move away.
        pub idea: Message,
        /// What "this move" does, in words that fit either player.
        pub text: Message,
        /// The move and what follows, to be played out on the board.
        pub line: Vec<String>,
        /// For `threatMet`, the capture that it stops.
        pub threat: Option<Threat>,
        /// For `gain`, `escape` and some `positional`, the obvious move and what follows it. `text` names that move
        /// in its argument `pit`.
        #[serde(default)]
        pub contrast: Vec<String>,
    }

    /// What the opponent would do if it were their turn.
    #[non_exhaustive]
    pub struct Threat {
        /// The same board with the opponent to move, as a line's `start`.
        pub start: String,
        /// Their first move.
        pub r#move: String,
        /// Its pit.
        pub hole: u32,
        /// Their whole turn, from that move on.
        #[serde(default)]
        pub line: Vec<String>,
    }

    /// The best move. As a hint it has three steps: `reason.idea`, `hole`, then `reason.text`
    /// with `reason.line` played out.
    #[non_exhaustive]
    pub struct Advice {
        /// The move.
        pub r#move: String,
        /// Its pit.
        pub hole: u32,
        /// The mover's value. If it is exact, the move is proved best.
        pub value: Value,
        /// Why it is good. If the game is proved lost, its `idea` and `text` say so too.
        pub reason: Reason,
    }

    /// The analysis of a position.
    #[non_exhaustive]
    pub struct Analysis {
        /// The best move.
        pub best: Advice,
        /// The best line, from that move on. If the value is proved, it may reach the game's end.
        pub line: Vec<String>,
        /// Every legal move, in rising order. In Igisoro a pit may have several.
        pub moves: Vec<MoveValue>,
        /// False if time ran out, so that asking with more may turn estimates into proofs.
        pub finished: bool,
    }

    /// A move and its worth to the mover.
    #[non_exhaustive]
    pub struct MoveValue {
        /// The move.
        pub r#move: String,
        /// Its pit.
        pub hole: u32,
        /// Its value.
        pub value: Value,
    }

    /// What follows from a move that was tried.
    #[non_exhaustive]
    pub struct Refutation {
        /// What the move is worth to the player who tried it.
        pub value: Value,
        /// The move, and the best use of any extra moves that it earns.
        pub turn: Vec<String>,
        /// The opponent's best answer, whose line follows `turn`; null if the game ends first.
        pub reply: Option<Reason>,
    }

    /// Part of a review. Reviews run from the last move backward.
    #[non_exhaustive]
    pub struct Review {
        /// Some moves in a row, in the order of play. There is one at least, if any was asked for.
        pub moves: Vec<ReviewedMove>,
        /// How many earlier moves are left: ask again with this as `upTo`, until it is 0.
        pub left: u32,
    }

    /// One move of a game, judged.
    #[non_exhaustive]
    pub struct ReviewedMove {
        /// How many moves came before it.
        pub index: u32,
        /// Who made it.
        pub by: Side,
        /// The move.
        pub r#move: String,
        /// The best move. When nothing was lost, it may be another that is as good.
        pub best: String,
        /// The best move's pit.
        #[serde(rename = "bestHole")]
        pub best_hole: u32,
        /// After a mistake, the other moves that are as good as `best`.
        #[serde(default, rename = "alsoBest")]
        pub also_best: Vec<MadeMove>,
        /// South's value before it, for the graph.
        pub before: Value,
        /// South's value after it.
        pub after: Value,
        /// The seeds that it gave away; null where only the result is known.
        pub loss: Option<u32>,
        /// True when all its figures are proved.
        pub exact: bool,
        /// What kind of move it was.
        pub judgement: Judgement,
        /// What it achieves, if it deserves praise: it was the one good move, and not an obvious one.
        pub praise: Option<Reason>,
        /// Ranks the moves that changed the result among themselves, and likewise the praised
        /// ones: show the heaviest few of each. It is 0 for any other move.
        pub weight: u32,
        /// Set if it was chosen at the same time as the opponent's, so that nothing can refute it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub blind: Option<bool>,
    }

    /// What kind of move it was.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum Judgement {
        /// There was no other.
        Forced,
        /// None was better.
        Best,
        /// It gave away seeds, but the result stayed the same.
        GaveSeeds,
        /// It turned a win into a draw.
        GaveWin,
        /// It turned a win or a draw into a loss.
        GaveGame,
    }

    /// A position with exactly one right move at each of the solver's steps, but for `alternatives`.
    #[non_exhaustive]
    pub struct Puzzle {
        /// The game with its options. With `start`, it names the puzzle for good.
        pub game: String,
        /// The position, as a line's `start`.
        pub start: String,
        /// The seeds in each hole of the game's layout.
        pub counts: Vec<u32>,
        /// The marked pits: its tuzdyks.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub marks: Option<Vec<Mark>>,
        /// Who is to solve it.
        pub solver: Side,
        /// What only the solution achieves.
        pub goal: Goal,
        /// A goal short of the game's result, in words, such as a tuzdyk within two moves. It is
        /// proved that only the solution makes sure of it. `goal` is then `best`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub task: Option<Message>,
        /// What it is about.
        pub theme: Theme,
        /// From 1, the easiest, to 5.
        pub grade: u32,
        /// The solver's value, which is exact unless there is a `task`.
        pub value: Value,
        /// Its `line` is the solver's moves with the replies; it may end with a reply.
        pub solution: Reason,
        /// How play goes on after the solution's `line`, as far as its reason needs.
        #[serde(default)]
        pub sequel: Vec<String>,
        /// Other first moves that are as good. Only a puzzle from `puzzleFrom` has any.
        #[serde(default)]
        pub alternatives: Vec<String>,
    }

    /// What only a puzzle's solution achieves.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum Goal {
        /// Every other move draws or loses.
        Win,
        /// Every other move loses.
        Draw,
        /// Every other move, but for the `alternatives`, is worth less.
        Best,
    }

    /// What a puzzle is about.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum Theme {
        /// Move again.
        ExtraMove,
        /// Several extra moves in the right order.
        Chain,
        /// A capture, at once or after one extra move.
        Capture,
        /// Meet the opponent's threat.
        Threat,
        /// Prepare a capture.
        Trap,
        /// End the game, or let a row run dry, at the right moment.
        Ending,
        /// A quiet move, which gains more than the obvious one.
        Quiet,
        /// Sow a kroo at the right moment, or spoil the opponent's.
        Kroo,
        /// Feed the opponent, or starve them.
        Starving,
        /// Avoid a grand slam, or shelter behind one.
        GrandSlam,
        /// Make a tuzdyk, or deny one.
        Tuzdyk,
        /// Make a pit even to guard it, or odd to attack it.
        Parity,
        /// Leave the opponent nothing to sow.
        Atsyrau,
    }

    /// A start that is proved drawn.
    #[non_exhaustive]
    pub struct FairStart {
        /// The position, as a line's `start`.
        pub start: String,
        /// The seeds in each hole of the game's layout.
        pub counts: Vec<u32>,
    }
}
