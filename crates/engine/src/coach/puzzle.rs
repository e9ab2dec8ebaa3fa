//! A position whose right moves are proved.

use std::time::Duration;

use zerna_rules::{History, Move, Position};

use super::{
    Idea, Motif, Reason, Target, Value, comparison::Best, composer::compose, family::Family,
    grade::grade, oracle::Oracle, reason::SHOWN,
};
use crate::{
    Engine, EngineError, Job, coroutine::coroutine, error::check_live, options::past_swap,
};

const TIME: Duration = Duration::from_secs(15);

/// What only the solution achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every other move draws or loses.
    Win,
    /// Every other move loses.
    Draw,
    /// Every other move, but for any [`Puzzle::alternatives`], is worth less; or, if there is a
    /// [`Puzzle::target`], does not make sure of that.
    Best,
}

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// End the game, or let a row empty, at the right moment.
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

impl Theme {
    /// Its name in data files.
    pub fn name(self) -> &'static str {
        match self {
            Self::ExtraMove => "extra-move",
            Self::Chain => "chain",
            Self::Capture => "capture",
            Self::Threat => "threat",
            Self::Trap => "trap",
            Self::Ending => "ending",
            Self::Quiet => "quiet",
            Self::Kroo => "kroo",
            Self::Starving => "starving",
            Self::GrandSlam => "grand-slam",
            Self::Tuzdyk => "tuzdyk",
            Self::Parity => "parity",
            Self::Atsyrau => "atsyrau",
        }
    }
}

/// A puzzle, proved to have one solution unless it lists alternatives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it begins. The solver is to move.
    pub start: Position,
    /// What each of the solver's moves must keep.
    pub goal: Goal,
    /// A goal short of the game's result. Only [`all_puzzles`](super::all_puzzles) has any, and
    /// the search for more of those.
    pub target: Option<Target>,
    /// The solver's value, which is exact unless there is a `target`.
    pub value: Value,
    /// From 1 to 5: how far a search that only counts seeds must look to find the solution.
    pub grade: u8,
    /// The solver's moves with the best replies, and what they achieve.
    pub solution: Reason,
    /// How play goes on after the solution, as far as its idea needs.
    pub sequel: Vec<Move>,
    /// Other first moves that are as good. Only a puzzle from a learner's game has any.
    pub alternatives: Vec<Move>,
}

impl Puzzle {
    /// What it is about.
    pub fn theme(&self) -> Theme {
        if let Some(theme) = self.solution.motif.and_then(Motif::theme) {
            return theme;
        }
        let is_defence = matches!(self.target, Some(Target::Gain { seeds: 0, .. }));
        match self.solution.idea {
            Idea::Gain { .. } if is_defence => Theme::Threat,
            Idea::ExtraMove => Theme::ExtraMove,
            Idea::Chain { .. } => Theme::Chain,
            Idea::Capture { .. } | Idea::ExtraThenCapture { .. } => Theme::Capture,
            Idea::Claim => Theme::Capture,
            Idea::Tuzdyk | Idea::ForcedTuzdyk { .. } | Idea::TuzdykDenied { .. } => Theme::Tuzdyk,
            Idea::ThreatMet { .. } | Idea::ThreatReduced { .. } => Theme::Threat,
            Idea::Escape { .. } => Theme::Threat,
            Idea::Trap { .. } => Theme::Trap,
            Idea::Starve { .. } | Idea::RunOut { .. } | Idea::ForcedWin { .. } => Theme::Ending,
            Idea::Win | Idea::Draw | Idea::Loss => Theme::Ending,
            Idea::Gain { .. } | Idea::Margin { .. } | Idea::Positional => Theme::Quiet,
            Idea::Only | Idea::Equal | Idea::Deep | Idea::Together => Theme::Quiet,
        }
    }

    /// The puzzle in a live position, if it is proved that just one move reaches `goal`. For
    /// [`Goal::Best`] several may, so long as one does not.
    pub(super) async fn prove(oracle: &Oracle, start: Position, goal: Goal) -> Option<Self> {
        let (history, choice) = (History::new(start), start.legal_moves().len());
        let (value, best) = oracle.best(&history).await?;
        let needed = match (goal, value) {
            (Goal::Win, 1..) => 1,
            (Goal::Draw, 0) | (Goal::Best, _) => value,
            _ => return None,
        };
        let alternatives = match goal {
            Goal::Best => oracle.rivals(&history, best, needed).await?,
            _ if oracle.has_rival(&history, best, needed).await? => return None,
            _ => Vec::new(),
        };
        (alternatives.len() + 1 < choice).then_some(())?;
        let line = oracle.line(&history, best, SHOWN).await?;
        let steps = match alternatives.is_empty() {
            true => &line[..unrivalled(oracle, start, &line, needed).await?],
            false => &line[..1],
        };
        let value = Value::proved(start.game(), value);
        let best = Best {
            oracle,
            history: &history,
            line: &line,
            value,
            moves: &[],
        };
        let mut solution = match Reason::in_turn(&history, steps) {
            Some(reason) => reason.named(&history),
            None => best.reason().await,
        };
        let asked = match Self::is_asked_to_the_end(solution.idea) {
            true => solution
                .line
                .iter()
                .zip(steps)
                .take_while(|(a, b)| a == b)
                .count(),
            false => 1,
        };
        let sequel = solution.line.split_off(asked);
        Some(Self {
            start,
            goal,
            target: None,
            value,
            grade: grade(&history, &solution),
            solution,
            sequel,
            alternatives,
        })
    }

    /// The rest of a line that compares two moves is only an example of play.
    fn is_asked_to_the_end(idea: Idea) -> bool {
        !matches!(
            idea,
            Idea::Gain { .. } | Idea::Escape { .. } | Idea::Margin { .. } | Idea::Deep
        )
    }
}

/// How many moves of `line` come before the solver, past the first, has two that are worth `needed`.
async fn unrivalled(oracle: &Oracle, start: Position, line: &[Move], needed: i32) -> Option<usize> {
    let mut history = History::new(start);
    for (index, &mv) in line.iter().enumerate() {
        let is_asked = index > 0 && history.position().turn() == start.turn();
        if is_asked && oracle.has_rival(&history, mv, needed).await? {
            return Some(index);
        }
        history.push_unchecked(mv);
    }
    Some(line.len())
}

impl Engine {
    /// Makes a puzzle of a live position, such as one where a learner went wrong. There is none if
    /// all moves are equally good, or if the best cannot be proved.
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if there is no move.
    pub fn puzzle_from(&self, history: &History) -> Result<Job<Option<Puzzle>>, EngineError> {
        check_live(history)?;
        let start = *past_swap(history).position();
        let oracle = Oracle::of(self, start.game());
        Ok(coroutine(None, Some(TIME), |report| async move {
            for goal in [Goal::Win, Goal::Draw, Goal::Best] {
                if let Some(puzzle) = Puzzle::prove(&oracle, start, goal).await {
                    return report.set(Some(puzzle));
                }
            }
        }))
    }

    /// The puzzle that [`find_puzzles`](Self::find_puzzles) would make of a position, if any.
    #[doc(hidden)]
    pub fn set_puzzle_at(&self, start: Position) -> Result<Job<Option<Puzzle>>, EngineError> {
        check_live(&History::new(start))?;
        let oracle = Oracle::of(self, start.game());
        Ok(coroutine(None, Some(TIME), |report| async move {
            report.set(match Family::of_game(start.game()) {
                Some(_) => compose(start).await,
                None => Puzzle::prove(&oracle, start, Goal::Win).await,
            });
        }))
    }
}
