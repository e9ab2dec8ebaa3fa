//! Why a move is good, where the rules show it within a turn or two: tactics.

use zerna_rules::{Claim, Ending, Explain, History, Message, Move, Player, Step, Verdict, message};

use super::{Idea, Motif, turn::Turn, tuzdyk};
use crate::{budget::Budget, tally::Tally};

/// The most moves that a tactic or an example shows.
pub(super) const SHOWN: usize = 8;
/// A smaller capture is not called a threat or a trap.
const NOTABLE: u16 = 3;
/// For trying every turn. Where relays make more of them, no threat or trap is claimed.
const LAPS: u32 = 30_000;

/// An idea, and the moves that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What the first move achieves.
    pub idea: Idea,
    /// The same move in the language of its game, where that has one.
    pub motif: Option<Motif>,
    /// The move, and as much of what follows as the idea needs.
    pub line: Vec<Move>,
    /// The opponent's whole turn that the move prevents, if the idea is about a threat.
    pub threat: Vec<Move>,
    /// The other move and what follows it, if the idea compares two.
    pub contrast: Vec<Move>,
    /// 1, 0 or −1, if `line` is one turn that ends the game: a win, a draw or a loss for the mover.
    pub result: Option<i32>,
}

impl Reason {
    /// What to look for, without giving the move away.
    pub fn prompt(&self) -> Message {
        let is_plain = |motif: &Motif| {
            motif.theme().is_some() || matches!(self.idea, Idea::Positional | Idea::Capture { .. })
        };
        (self.motif.filter(is_plain)).map_or_else(|| self.idea.prompt(), Motif::prompt)
    }

    pub(super) fn new(idea: Idea, line: &[Move]) -> Self {
        Self {
            idea,
            motif: None,
            line: line.to_vec(),
            threat: Vec::new(),
            contrast: Vec::new(),
            result: None,
        }
    }

    /// The tactic behind the first move of a legal `line`, or else [`Idea::Deep`].
    pub(super) fn of(history: &History, line: &[Move]) -> Self {
        // Any tactic would depend on the opponent's pit.
        if history.is_choice_blind() {
            return Self::new(Idea::Together, &line[..1]);
        }
        Self::in_turn(history, line)
            .or_else(|| tuzdyk::threat_met(history, line[0]))
            .or_else(|| threat_met(history, line[0]))
            .or_else(|| trap(history, line))
            .or_else(|| row_emptied(history, line))
            .map(|tactic| tactic.named(history))
            .unwrap_or_else(|| Self::new(Idea::Deep, &line[..line.len().min(SHOWN)]))
    }

    /// What the mover's own turn shows.
    pub(super) fn in_turn(history: &History, line: &[Move]) -> Option<Self> {
        let (before, mover) = (history.position(), history.position().turn()?);
        let play = |line| {
            let mut after = history.clone();
            (Turn::play(&mut after, line), *after.position())
        };
        // A new round empties the stores, so a chain is counted only up to it.
        let whole = play(line).0;
        let line = match whole.has_ended_round {
            true => &line[..(whole.moves - 1).max(1)],
            false => line,
        };
        let result = |moves| Some(play(&line[..moves]).1.outcome()?.verdict.value_for(mover));
        let ((first, _), (turn, after)) = (play(&line[..1]), play(line));
        let (idea, moves) = match (first.extra_moves, turn.extra_moves, turn.captured) {
            _ if first.has_claimed => match history.game().layout().claims {
                Some(Claim::Tuzdyk) => (Idea::Tuzdyk, 1),
                _ => (Idea::Claim, 1),
            },
            (1, extra_moves @ 2.., _) => {
                let leftovers = after
                    .outcome()
                    .map_or(0, |end| end.collected[mover.index()]);
                let seeds = (after.score(mover) - leftovers).saturating_sub(before.score(mover));
                (Idea::Chain { extra_moves, seeds }, turn.moves)
            }
            _ if first.captured > 0 => {
                let seeds = first.captured;
                (Idea::Capture { seeds }, 1)
            }
            (1, ..) => match line.get(..2).map(|moves| play(moves).0.captured) {
                Some(seeds @ 1..) => (Idea::ExtraThenCapture { seeds }, 2),
                _ => (Idea::ExtraMove, 1),
            },
            _ => match result(1) {
                Some(1) => (
                    row_emptied(history, line).map_or(Idea::Win, |it| it.idea),
                    1,
                ),
                Some(0) => (Idea::Draw, 1),
                Some(_) => (Idea::Loss, 1),
                None if before.legal_moves().len() == 1 => (Idea::Only, 1),
                None => return None,
            },
        };
        Some(Self {
            result: result(moves),
            ..Self::new(idea, &line[..moves])
        })
    }
}

/// The idea with its motif, and the end of the game if the idea does not tell it.
impl Explain for Reason {
    fn message(&self) -> Message {
        let is_told = matches!(
            self.idea,
            Idea::Win | Idea::Draw | Idea::Loss | Idea::RunOut { .. } | Idea::Starve { .. }
        );
        let reason = match self.result.filter(|_| !is_told) {
            Some(1) => message!("reason-then-win", reason = self.idea),
            Some(0) => message!("reason-then-draw", reason = self.idea),
            Some(_) => message!("reason-then-loss", reason = self.idea),
            None => self.idea.message(),
        };
        match (self.motif, self.idea) {
            (None, _) => reason,
            (Some(motif), Idea::Positional | Idea::Starve { .. }) => motif.message(),
            (Some(motif), _) if motif.is_sequel() => {
                message!("motif-joined", first = reason, second = motif)
            }
            (Some(motif), _) => message!("motif-joined", first = motif, second = reason),
        }
    }
}

/// The game after `mv`, if it is then the opponent's turn.
fn awaiting_reply(history: &History, mv: Move) -> Option<History> {
    let (opponent, mut after) = (history.position().turn()?.opponent(), history.clone());
    let is_same_round = !Turn::play(&mut after, &[mv]).has_ended_round;
    (is_same_round && after.position().turn() == Some(opponent)).then_some(after)
}

/// The most that the reply to `mv` can capture.
pub(super) fn exposure(history: &History, mv: Move) -> Option<u16> {
    let mut after = awaiting_reply(history, mv)?;
    Some(Turn::greediest(&mut after, &mut Budget::new(history, LAPS))?.0)
}

fn other_moves(history: &History, mv: Move) -> impl Iterator<Item = Move> {
    let moves = history.position().legal_moves().into_iter();
    moves.filter(move |other| *other != mv)
}

fn threat_met(history: &History, mv: Move) -> Option<Reason> {
    let opponent = history.position().turn()?.opponent();
    let passed = history.position().with_turn(opponent).ok()?;
    (passed.turn() == Some(opponent)).then_some(())?;
    let mut passed = History::new(passed);
    let mut budget = Budget::new(&passed, LAPS);
    let (seeds, threat) = Turn::greediest(&mut passed, &mut budget)?;
    (seeds >= NOTABLE).then_some(())?;
    let left = exposure(history, mv).filter(|left| 2 * left < seeds)?;
    // What every move stops is no reason for this one.
    other_moves(history, mv).find(|other| exposure(history, *other).is_none_or(|it| it > left))?;
    let idea = match left {
        0 => Idea::ThreatMet {
            threat: threat[0],
            seeds,
        },
        _ => Idea::ThreatReduced { seeds, left },
    };
    Some(Reason {
        threat,
        ..Reason::new(idea, &[mv])
    })
}

/// What the mover's next turn can capture whatever the reply to `mv`, if that is notable and always
/// more than the reply took.
fn assured_capture(history: &History, mv: Move) -> Option<u16> {
    let (mut after, mut least) = (awaiting_reply(history, mv)?, u16::MAX);
    Turn::each(
        &mut after,
        &mut Budget::new(history, LAPS),
        &mut |game, reply, budget| {
            (!reply.has_ended_round).then_some(())?;
            let (seeds, _) = Turn::greediest(game, budget)?;
            least = least.min(seeds);
            (seeds >= NOTABLE && seeds > reply.captured).then_some(())
        },
    )?;
    Some(least)
}

fn trap(history: &History, line: &[Move]) -> Option<Reason> {
    let mut played = awaiting_reply(history, line[0])?;
    let reply = Turn::play(&mut played, &line[1..]);
    let turn = Turn::play(&mut played, &line[1 + reply.moves..]);
    let moves = 1 + reply.moves + turn.moves;
    // A capture that best play passes over is not the point of the move.
    (turn.captured >= NOTABLE && moves <= SHOWN).then_some(())?;
    let seeds = assured_capture(history, line[0]).filter(|seeds| *seeds <= turn.captured)?;
    other_moves(history, line[0]).find(|other| assured_capture(history, *other) < Some(seeds))?;
    Some(Reason::new(Idea::Trap { seeds }, &line[..moves]))
}

/// A win by an empty row, along a line in which the opponent has no choice.
fn row_emptied(history: &History, line: &[Move]) -> Option<Reason> {
    let (mover, mut history) = (history.position().turn()?, history.clone());
    let line = &line[..line.len().min(SHOWN)];
    let mut steps = Vec::new();
    for &mv in line {
        let position = history.position();
        (position.turn()? == mover || position.legal_moves().len() == 1).then_some(())?;
        history.push_observed(mv, &mut steps).ok()?;
    }
    let (end, outcome) = (history.position(), history.position().outcome()?);
    let (Ending::EmptyRow(empty) | Ending::NoMove(empty)) = outcome.ending else {
        return None;
    };
    (outcome.verdict == Verdict::Winner(mover)).then_some(())?;
    // In some games a player with seeds may have no move, or no seeds are counted.
    let was_left = |step: &Step| matches!(step, Step::Collect { pit, .. } if pit.owner == empty);
    let is_dry = end.pits(empty).iter().all(|seeds| *seeds == 0) && !steps.iter().any(was_left);
    (is_dry && Tally::of(end.game()) == Tally::Score).then_some(())?;
    let collected = |player: Player| outcome.collected[player.index()];
    let idea = if empty != mover {
        let seeds = collected(mover);
        (seeds >= NOTABLE).then_some(Idea::Starve { seeds })
    } else {
        let seeds = collected(mover) + end.pits(mover.opponent()).iter().sum::<u16>();
        (seeds > 0 && collected(mover.opponent()) == 0).then_some(Idea::RunOut { seeds })
    };
    Some(Reason::new(idea?, line))
}
