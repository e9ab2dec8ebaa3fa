//! The claims that the coach makes about a move, and their words.

use zerna_rules::{Explain, Message, Move, message};

/// What a move achieves: a claim that is checked before it is made. What it says of the opponent
/// holds for their whole turn, extra moves included, and against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// There is no other move.
    Only,
    /// It earns an extra move.
    ExtraMove,
    /// It begins a turn with several extra moves.
    Chain {
        /// How many extra moves.
        extra_moves: u16,
        /// What the whole turn adds to the mover's score.
        seeds: u16,
    },
    /// It captures.
    Capture {
        /// How many seeds.
        seeds: u16,
    },
    /// It earns an extra move, which captures.
    ExtraThenCapture {
        /// How many seeds the two moves capture.
        seeds: u16,
    },
    /// It claims a pit.
    Claim,
    /// The opponent could capture if it were their turn. After it, they can capture nothing.
    ThreatMet {
        /// The first move of the opponent's turn.
        threat: Move,
        /// How many seeds that turn would capture.
        seeds: u16,
    },
    /// It is quiet, and whatever the reply, the mover's next turn can capture more than it did.
    Trap {
        /// How many seeds, at least.
        seeds: u16,
    },
    /// The opponent has no choice until their row is empty; the mover collects the rest, and wins.
    Starve {
        /// How many seeds.
        seeds: u16,
    },
    /// The opponent has no choice until the mover's row is empty, which wins: they do not get the
    /// leftovers.
    RunOut {
        /// How many seeds are left.
        seeds: u16,
    },
    /// It ends the game with a win.
    Win,
    /// Nothing in the next few moves explains it.
    Deep,
    /// It makes a tuzdyk.
    Tuzdyk,
    /// It ends the game in a draw.
    Draw,
    /// It ends the game with a loss.
    Loss,
    /// As [`ThreatMet`](Self::ThreatMet), but a capture of under half as many remains.
    ThreatReduced {
        /// How many seeds the opponent's turn would capture.
        seeds: u16,
        /// The most that it can capture after the move.
        left: u16,
    },
    /// It wins the game, whatever the replies.
    ForcedWin {
        /// Within this many turns of each player.
        turns: u8,
    },
    /// After another move the opponent can force a win soon. After this one they cannot so soon.
    Escape {
        /// The other move.
        over: Move,
        /// Within this many turns of each player.
        turns: u8,
    },
    /// If both players play for a win and then for seeds, it leads by more than another move would.
    Gain {
        /// The other move.
        over: Move,
        /// After this many turns of each player.
        turns: u8,
        /// By how much the two leads differ.
        seeds: u16,
    },
    /// Its value is proved higher than another move's.
    Margin {
        /// The other move.
        over: Move,
        /// By how much the two values differ.
        seeds: u16,
    },
    /// Every move is proved to have the same value.
    Equal,
    /// Both players choose at once, and on average it does well against the opponent's best choices.
    Together,
    /// It makes a tuzdyk soon, whatever the replies.
    ForcedTuzdyk {
        /// Within this many moves, itself included.
        turns: u8,
    },
    /// After another move the opponent can force a tuzdyk soon. After this one they cannot so soon.
    TuzdykDenied {
        /// The other move.
        over: Move,
        /// Within this many of their moves.
        turns: u8,
    },
    /// It wins nothing soon, and the reason's [`Motif`](super::Motif) tells what it does.
    Positional,
}

impl Idea {
    /// What to look for, without giving the move away.
    pub fn prompt(self) -> Message {
        let id = match self {
            Self::Only => "idea-only",
            Self::ExtraMove => "idea-extra-move",
            Self::Chain { .. } => "idea-chain",
            Self::Capture { .. } => "idea-capture",
            Self::ExtraThenCapture { .. } => "idea-extra-then-capture",
            Self::Claim => "idea-claim",
            Self::ThreatMet { .. } | Self::ThreatReduced { .. } => "idea-threat-met",
            Self::Trap { .. } => "idea-trap",
            Self::Starve { .. } => "idea-starve",
            Self::RunOut { .. } => "idea-run-out",
            Self::Win => "idea-win",
            Self::Deep | Self::Positional => "idea-deep",
            Self::Margin { .. } => "idea-margin",
            Self::Tuzdyk => "idea-tuzdyk",
            Self::Draw | Self::Loss => "idea-end",
            Self::ForcedWin { turns } => return message!("idea-forced-win", turns),
            Self::Escape { .. } => "idea-escape",
            Self::Gain { turns, .. } => return message!("idea-gain", turns),
            Self::Equal => "idea-equal",
            Self::Together => "idea-together",
            Self::ForcedTuzdyk { turns } => return message!("idea-forced-tuzdyk", turns),
            Self::TuzdykDenied { .. } => "idea-tuzdyk-denied",
        };
        message!(id)
    }

    /// The seeds that it wins or saves, if it counts any.
    pub fn seeds(self) -> Option<u16> {
        match self {
            Self::Chain { seeds, .. }
            | Self::Capture { seeds }
            | Self::ExtraThenCapture { seeds }
            | Self::ThreatMet { seeds, .. }
            | Self::Trap { seeds }
            | Self::Starve { seeds }
            | Self::RunOut { seeds }
            | Self::Gain { seeds, .. }
            | Self::Margin { seeds, .. } => Some(seeds),
            Self::ThreatReduced { seeds, left } => Some(seeds.saturating_sub(left)),
            _ => None,
        }
    }
}

/// The words speak of "this move", so they fit whoever makes it.
impl Explain for Idea {
    fn message(&self) -> Message {
        match *self {
            Self::Only => message!("reason-only"),
            Self::ExtraMove => message!("reason-extra-move"),
            Self::Chain { extra_moves, seeds } => {
                message!("reason-chain", seeds, moves = extra_moves)
            }
            Self::Capture { seeds } => message!("reason-capture", seeds),
            Self::ExtraThenCapture { seeds } => message!("reason-extra-then-capture", seeds),
            Self::Claim => message!("reason-claim"),
            Self::ThreatMet { seeds, .. } => message!("reason-threat-met", seeds),
            Self::Trap { seeds } => message!("reason-trap", seeds),
            Self::Starve { seeds } => message!("reason-starve", seeds),
            Self::RunOut { seeds } => message!("reason-run-out", seeds),
            Self::Win => message!("reason-win"),
            Self::Deep | Self::Positional => message!("reason-deep"),
            Self::Tuzdyk => message!("reason-tuzdyk"),
            Self::Draw => message!("reason-draw"),
            Self::Loss => message!("reason-loss"),
            Self::ThreatReduced { seeds, left } => message!("reason-threat-reduced", seeds, left),
            Self::ForcedWin { turns } => message!("reason-forced-win", turns),
            Self::Escape { over, turns } => {
                message!("reason-escape", pit = over.to_string(), turns)
            }
            Self::Gain { over, turns, seeds } => {
                message!("reason-gain", pit = over.to_string(), turns, seeds)
            }
            Self::Margin { over, seeds } => {
                message!("reason-margin", pit = over.to_string(), seeds)
            }
            Self::Equal => message!("reason-equal"),
            Self::Together => message!("reason-together"),
            Self::ForcedTuzdyk { turns } => message!("reason-forced-tuzdyk", turns),
            Self::TuzdykDenied { over, turns } => {
                message!("reason-tuzdyk-denied", pit = over.to_string(), turns)
            }
        }
    }
}
