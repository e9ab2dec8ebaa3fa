//! Why a move with no tactic is good: what it makes sure of, and what it gains over the obvious one.

use zerna_rules::{History, Move};

use super::{
    Idea, Reason, Value, estimate_scale, grade::most_tempting_first, horizon::Outlook,
    oracle::Oracle, tuzdyk,
};
use crate::{coroutine::pause, options::is_sowing_together, tally::Tally};

/// The furthest horizon, in turns of each player. A longer line makes nothing plain.
const TURNS: u8 = 5;
/// The furthest that a win is announced before any comparison is tried.
const TURNS_TO_WIN: u8 = 3;
/// The most moves of perfect play that are shown for a proved margin.
const LONGEST: usize = 24;

/// A best move in a live game, and what is known of it.
pub(super) struct Best<'a> {
    pub oracle: &'a Oracle,
    pub history: &'a History,
    /// The move, and how play goes on.
    pub line: &'a [Move],
    pub value: Value,
    /// The values of the legal moves. Those that it lacks are asked of the oracle.
    pub moves: &'a [(Move, Value)],
}

impl Best<'_> {
    /// The plainest claim that holds.
    pub async fn reason(&self) -> Reason {
        let tactic = Reason::of(self.history, self.line);
        let is_solitaire = self.history.game().players().len() == 1;
        if tactic.idea != Idea::Deep || is_solitaire || is_sowing_together(self.history) {
            return tactic;
        }
        (self.compare().await.unwrap_or(tactic)).named(self.history)
    }

    async fn compare(&self) -> Option<Reason> {
        let mut own = Vec::new();
        for turns in 1..=TURNS_TO_WIN {
            let Some(outlook) = self.look(self.line[0], turns).await else {
                break;
            };
            if outlook.is_won() {
                return Some(Reason::new(Idea::ForcedWin { turns }, &outlook.line));
            }
            own.push(outlook);
        }
        if let Some(reason) = tuzdyk::reason(self.history, self.line[0]) {
            return Some(reason);
        }
        let Some(over) = self.obvious_move().await? else {
            return Some(Reason::new(Idea::Equal, &self.line[..1]));
        };
        let last = match own.len() as u8 {
            TURNS_TO_WIN => TURNS,
            affordable => affordable,
        };
        let mut own = own.into_iter();
        for turns in 1..=last {
            let outlook = match own.next() {
                None => self.look(self.line[0], turns).await,
                known => known,
            };
            let Some((outlook, other)) = outlook.zip(self.look(over, turns).await) else {
                break;
            };
            if let Some(reason) = difference(outlook, other, turns)
                && self.keeps_result(&reason.line).await
            {
                return Some(reason);
            }
        }
        self.margin(over).await
    }

    async fn look(&self, mv: Move, turns: u8) -> Option<Outlook> {
        pause().await;
        Outlook::of(self.history, mv, turns)
    }

    /// The most tempting of the worse moves; `Some(None)` if it is proved that none is worse.
    async fn obvious_move(&self) -> Option<Option<Move>> {
        let total = estimate_scale(self.history.position());
        let mut is_proved = self.value.is_exact();
        for mv in most_tempting_first(self.history) {
            let is_worse = match self.moves.iter().find(|(other, _)| *other == mv) {
                _ if mv == self.line[0] => false,
                Some((_, value)) => {
                    is_proved &= value.is_exact();
                    value.is_below(self.value, total)
                }
                None => {
                    let value = self.value.exact()?;
                    !self.oracle.move_reaches(self.history, mv, value).await?
                }
            };
            if is_worse {
                return Some(Some(mv));
            }
        }
        is_proved.then_some(None)
    }

    /// A line that grabs seeds at the horizon must not teach a plan that throws the game away.
    async fn keeps_result(&self, line: &[Move]) -> bool {
        let Some(value @ 0..) = self.value.exact() else {
            return true;
        };
        let (mover, mut history) = (self.history.position().turn(), self.history.clone());
        for (index, &mv) in line.iter().enumerate() {
            if index > 0
                && history.position().turn() == mover
                && self.oracle.move_reaches(&history, mv, value.min(1)).await == Some(false)
            {
                return false;
            }
            history.push_unchecked(mv);
        }
        true
    }

    /// The proved difference, with perfect play up to the turn from which it stays on the board.
    async fn margin(&self, over: Move) -> Option<Reason> {
        let Value::Margin(value) = self.value else {
            return None;
        };
        let seeds =
            u16::try_from(value - self.oracle.move_value(self.history, over).await?).ok()?;
        let line = self
            .oracle
            .line(self.history, self.line[0], LONGEST)
            .await?;
        let contrast = self.oracle.line(self.history, over, LONGEST).await?;
        let (own, other) = (self.leads(&line), self.leads(&contrast));
        let at = |leads: &[(usize, i32)], turn: usize| leads[turn.min(leads.len() - 1)];
        let last = own.len().max(other.len()) - 1;
        let is_ahead = |turn: &usize| at(&own, *turn).1 > at(&other, *turn).1;
        let turn = (0..=last).rev().take_while(is_ahead).last().unwrap_or(last);
        Some(Reason {
            contrast: contrast[..at(&other, turn).0].to_vec(),
            ..Reason::new(Idea::Margin { over, seeds }, &line[..at(&own, turn).0])
        })
    }

    /// The moves played and the mover's lead, after each reply and at the end of a line.
    fn leads(&self, line: &[Move]) -> Vec<(usize, i32)> {
        let (tally, mut position) = (Tally::of(self.history.game()), *self.history.position());
        let mover = position.turn().expect("the game is not over");
        let mut leads = Vec::new();
        for (&mv, played) in line.iter().zip(1..) {
            let is_reply = position.turn() != Some(mover);
            position = position.play_unchecked(mv);
            if is_reply && position.turn() == Some(mover) || played == line.len() {
                leads.push((played, tally.lead(&position, mover)));
            }
        }
        leads
    }
}

/// What sets two moves apart at one horizon, if the first is the better there.
pub(super) fn difference(own: Outlook, other: Outlook, turns: u8) -> Option<Reason> {
    let over = other.line[0];
    let idea = match u16::try_from(own.worth - other.worth) {
        _ if own.is_won() => return Some(Reason::new(Idea::ForcedWin { turns }, &own.line)),
        _ if own.is_lost() => return None,
        _ if other.is_lost() => Idea::Escape { over, turns },
        Ok(seeds @ 1..) => Idea::Gain { over, turns, seeds },
        _ => return None,
    };
    Some(Reason {
        contrast: other.line,
        ..Reason::new(idea, &own.line)
    })
}
