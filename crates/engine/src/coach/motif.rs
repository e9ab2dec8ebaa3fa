//! What a move does in the language of Oware, Toguz Kumalak or Bestemshe.

use zerna_rules::{Explain, Message, Move, message};

use super::{Theme, family::KROO};

/// A fact about a move in its game's own terms. Like an [`Idea`](super::Idea), it is checked before
/// it is told. A *kroo* is an Oware pit of 12 seeds or more. To *threaten* a move is to be able to
/// make it, if the opponent passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motif {
    /// It sows a kroo, which captures.
    KrooSown {
        /// In the kroo.
        seeds: u16,
    },
    /// Later in the line, the mover sows a kroo that captures.
    KrooLater {
        /// How many it captures.
        seeds: u16,
    },
    /// After it, the mover's kroo threatens their largest capture.
    KrooAimed {
        /// How many it would capture.
        seeds: u16,
    },
    /// It adds to the mover's fullest pit, which is a kroo or nearly one.
    KrooBuilt {
        /// In that pit, after the move.
        seeds: u16,
    },
    /// It keeps a kroo that would capture nothing yet.
    KrooKept {
        /// The move that sows the kroo.
        over: Move,
    },
    /// The threat that it meets is a kroo's.
    KrooFoiled {
        /// In the opponent's kroo.
        seeds: u16,
    },
    /// Another move would be a grand slam, which takes nothing.
    GrandSlam {
        /// That move.
        over: Move,
    },
    /// After it the opponent can capture nothing, though one of their moves is a grand slam.
    SlamShield,
    /// It feeds the opponent's empty row.
    Feeds {
        /// In that row, after the move.
        seeds: u16,
    },
    /// The line ends with a win, because the opponent's row is empty and cannot be fed.
    Starves {
        /// The leftovers that the mover keeps.
        seeds: u16,
    },
    /// The line ends with a win by atsyrau: the opponent has nothing to sow.
    Atsyrau {
        /// The leftovers that the mover keeps.
        seeds: u16,
    },
    /// Its last seed makes an opponent's pit even, which captures it.
    EvenCapture,
    /// The mover's pit that was threatened was odd, and the move makes it even.
    MadeEven {
        /// In that pit, after the move.
        seeds: u16,
    },
    /// It makes an opponent's even pit odd, and threatens to capture it.
    MadeOdd {
        /// How many it would capture.
        seeds: u16,
    },
    /// It threatens a tuzdyk, which the mover could not make before.
    TuzdykThreat,
    /// It threatens a larger capture than the mover had, or than the reply has.
    Threat {
        /// How many it would capture.
        seeds: u16,
    },
    /// The reply can capture nothing, as it could after another move.
    Safe {
        /// The other move.
        over: Move,
        /// The most that the reply to that could capture.
        seeds: u16,
    },
    /// It leaves the mover fewer pits of one or two seeds, which are those that Oware captures.
    Covers {
        /// How many there were.
        before: u8,
        /// How many there are after the move.
        left: u8,
    },
    /// It keeps *moves in hand*: those that a player could make in a row, giving the other no seed.
    Tempo {
        /// The mover's, after the move.
        own: u8,
        /// The opponent's.
        other: u8,
        /// Another move.
        over: Move,
        /// By how much the difference of the two is worse after that.
        lost: u8,
    },
}

impl Motif {
    /// What to look for, without giving the move away.
    pub(super) fn prompt(self) -> Message {
        message!(match self {
            Self::KrooSown { .. } => "motif-idea-kroo-sown",
            Self::KrooLater { .. } | Self::KrooAimed { .. } => "motif-idea-kroo-aimed",
            Self::KrooBuilt { .. } => "motif-idea-kroo-built",
            Self::KrooKept { .. } => "motif-idea-kroo-kept",
            Self::KrooFoiled { .. } => "motif-idea-kroo-foiled",
            Self::GrandSlam { .. } | Self::SlamShield => "motif-idea-grand-slam",
            Self::Feeds { .. } => "motif-idea-feeds",
            Self::Starves { .. } => "motif-idea-starves",
            Self::Atsyrau { .. } => "motif-idea-atsyrau",
            Self::EvenCapture => "motif-idea-even-capture",
            Self::MadeEven { .. } => "motif-idea-made-even",
            Self::MadeOdd { .. } => "motif-idea-made-odd",
            Self::TuzdykThreat => "motif-idea-tuzdyk-threat",
            Self::Threat { .. } => "motif-idea-threat",
            Self::Safe { .. } => "motif-idea-safe",
            Self::Covers { .. } => "motif-idea-covers",
            Self::Tempo { .. } => "motif-idea-tempo",
        })
    }

    /// The theme of a puzzle with it, if it is one.
    pub(super) fn theme(self) -> Option<Theme> {
        Some(match self {
            Self::KrooSown { .. } | Self::KrooLater { .. } | Self::KrooAimed { .. } => Theme::Kroo,
            Self::KrooKept { .. } | Self::KrooFoiled { .. } => Theme::Kroo,
            Self::GrandSlam { .. } | Self::SlamShield => Theme::GrandSlam,
            Self::Feeds { .. } | Self::Starves { .. } => Theme::Starving,
            Self::Atsyrau { .. } => Theme::Atsyrau,
            Self::MadeEven { .. } | Self::MadeOdd { .. } => Theme::Parity,
            _ => return None,
        })
    }

    /// Whether it tells how the line ends, and so is said after the idea.
    pub(super) fn is_sequel(self) -> bool {
        matches!(
            self,
            Self::KrooLater { .. } | Self::Starves { .. } | Self::Atsyrau { .. }
        )
    }
}

impl Explain for Motif {
    fn message(&self) -> Message {
        match *self {
            Self::KrooSown { seeds } => message!("motif-kroo-sown", seeds),
            Self::KrooLater { seeds } => message!("motif-kroo-later", seeds),
            Self::KrooAimed { seeds } => message!("motif-kroo-aimed", seeds),
            Self::KrooBuilt { seeds } if seeds < KROO => message!("motif-kroo-begun", seeds),
            Self::KrooBuilt { seeds } => message!("motif-kroo-built", seeds),
            Self::KrooKept { over } => message!("motif-kroo-kept", pit = over.to_string()),
            Self::KrooFoiled { seeds } => message!("motif-kroo-foiled", seeds),
            Self::GrandSlam { over } => message!("motif-grand-slam", pit = over.to_string()),
            Self::SlamShield => message!("motif-slam-shield"),
            Self::Feeds { seeds } => message!("motif-feeds", seeds),
            Self::Starves { seeds } => message!("motif-starves", seeds),
            Self::Atsyrau { seeds } => message!("motif-atsyrau", seeds),
            Self::EvenCapture => message!("motif-even-capture"),
            Self::MadeEven { seeds } => message!("motif-made-even", seeds),
            Self::MadeOdd { seeds } => message!("motif-made-odd", seeds),
            Self::TuzdykThreat => message!("motif-tuzdyk-threat"),
            Self::Threat { seeds } => message!("motif-threat", seeds),
            Self::Safe { over, seeds } => message!("motif-safe", pit = over.to_string(), seeds),
            Self::Covers { before, left } => message!("motif-covers", before, left),
            Self::Tempo {
                own,
                other,
                over,
                lost,
            } => message!("motif-tempo", own, other, pit = over.to_string(), lost),
        }
    }
}
