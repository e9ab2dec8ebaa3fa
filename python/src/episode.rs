//! One game of an environment, played an action at a time.

use std::sync::Arc;

use fastrand::Rng;
use pyo3::PyResult;
use zerna_engine::{Engine, Level};
use zerna_rules::record::MAX_MOVES;
use zerna_rules::{History, Move, Next, Player, Position};

use crate::actions::{Actions, Mask};
use crate::board::PyBoard;
use crate::errors::bad_value;
use crate::rows::{CHOSEN, Rows};
use crate::work::Control;

/// How often an opponent may end the game before the agent's first move, until that is an error.
const MOST_RESTARTS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    /// The caller plays both sides.
    Nobody,
    Random,
    Level(Level),
}

/// What all the games of an environment have in common.
#[derive(Clone)]
pub struct Setup {
    pub start: Position,
    pub rows: Rows,
    pub actions: Actions,
    pub opponent: Opponent,
    /// With none, it is drawn for each game.
    pub side: Option<Player>,
    /// Kalah's rules never look back, and its games are much quicker without.
    pub keeps_history: bool,
}

/// What one thread plays with.
pub struct Context<'a> {
    pub setup: &'a Setup,
    pub engine: &'a Arc<Engine>,
    pub control: &'a Control,
    pub legal: Vec<Move>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Playing,
    Terminated,
    /// It has as many moves as a record holds.
    Truncated,
}

/// For pickling: the game, the move that is begun, the agent, the stage and the random state.
pub type Saved = (PyBoard, Option<String>, usize, usize, u64);

#[derive(Clone)]
pub struct Episode {
    position: Position,
    pub history: Option<History>,
    /// A move that waits for a direction.
    begun: Option<Move>,
    /// Who acts next; at the end, who acted last.
    pub agent: Player,
    pub mask: Mask,
    pub stage: Stage,
    random: Rng,
}

impl Episode {
    /// One that must be restarted before it is played.
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            position: setup.start,
            history: None,
            begun: None,
            agent: Player::South,
            mask: 0,
            stage: Stage::Terminated,
            random: Rng::with_seed(seed),
        }
    }

    pub fn save(&self) -> Saved {
        let history = self
            .history
            .clone()
            .unwrap_or_else(|| History::new(self.position));
        let begun = self.begun.map(|mv| mv.to_string());
        (
            PyBoard(history),
            begun,
            self.agent.index(),
            self.stage as usize,
            self.random.get_seed(),
        )
    }

    /// `None` for what [`save`](Self::save) cannot have given.
    pub fn restore(setup: &Setup, (board, begun, agent, stage, seed): Saved) -> Option<Self> {
        let position = Some(*board.0.position()).filter(|it| it.game() == setup.start.game())?;
        let begun = begun.map(|text| text.parse()).transpose().ok()?;
        let stage = *[Stage::Playing, Stage::Terminated, Stage::Truncated].get(stage)?;
        let legal = if stage == Stage::Playing {
            position.legal_moves()
        } else {
            Vec::new()
        };
        Some(Self {
            position,
            history: setup.keeps_history.then_some(board.0),
            begun,
            agent: *Player::BOTH.get(agent)?,
            mask: setup.actions.mask(&legal, begun),
            stage,
            random: Rng::with_seed(seed),
        })
    }

    pub fn restart(&mut self, context: &mut Context) -> PyResult<()> {
        let setup = context.setup;
        for _ in 0..MOST_RESTARTS {
            (self.position, self.begun) = (setup.start, None);
            self.history = setup.keeps_history.then(|| History::new(setup.start));
            self.agent = setup
                .side
                .unwrap_or_else(|| Player::BOTH[self.random.usize(..2)]);
            self.reach_agent(context)?;
            if self.stage == Stage::Playing {
                return Ok(());
            }
        }
        Err(bad_value(
            "the game ends before the agent's first move; choose another side or opponent",
        ))
    }

    #[inline]
    pub fn allows(&self, action: i64) -> bool {
        (0..Mask::BITS.into()).contains(&action) && self.mask >> action & 1 == 1
    }

    /// Takes an action and any replies, and gives the reward. One that is not allowed loses.
    #[inline]
    pub fn step(&mut self, action: i64, context: &mut Context) -> PyResult<f32> {
        if !self.allows(action) {
            (self.stage, self.mask) = (Stage::Terminated, 0);
            return Ok(-1.0);
        }
        let actions = &context.setup.actions;
        let mut mv = actions.extend(self.begun.take(), action as usize);
        if actions.has_directions {
            let mut ways = self
                .legal(&mut context.legal)
                .iter()
                .filter(|it| it.starts_with(mv));
            match (ways.next(), ways.next()) {
                (Some(only), None) => mv = *only,
                _ => {
                    (self.begun, self.mask) = (Some(mv), actions.mask(&context.legal, Some(mv)));
                    return Ok(0.0);
                }
            }
        }
        self.play(mv);
        self.reach_agent(context)?;
        let outcome = self.position.outcome();
        Ok(outcome.map_or(0.0, |it| it.verdict.value_for(self.agent) as f32))
    }

    #[inline]
    fn legal<'a>(&self, moves: &'a mut Vec<Move>) -> &'a [Move] {
        moves.clear();
        self.position.append_legal_moves(moves);
        moves
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        self.position = match &mut self.history {
            None => self.position.play_unchecked(mv),
            Some(history) => {
                history.push_unchecked(mv);
                *history.position()
            }
        };
    }

    /// Plays the opponent's moves, until the agent is to act or the game has ended.
    #[inline]
    fn reach_agent(&mut self, context: &mut Context) -> PyResult<()> {
        (self.stage, self.mask) = (Stage::Terminated, 0);
        while let Some(mover) = self.position.turn() {
            if self
                .history
                .as_ref()
                .is_some_and(|it| it.moves().len() >= MAX_MOVES)
            {
                self.stage = Stage::Truncated;
                break;
            }
            let legal = self.legal(&mut context.legal);
            let mv = match context.setup.opponent {
                Opponent::Random if mover != self.agent => legal[self.random.usize(..legal.len())],
                Opponent::Level(level) if mover != self.agent => self.choose(level, context)?,
                _ => {
                    (self.stage, self.agent) = (Stage::Playing, mover);
                    self.mask = context.setup.actions.mask(legal, None);
                    break;
                }
            };
            self.play(mv);
        }
        Ok(())
    }

    fn choose(&mut self, level: Level, context: &Context) -> PyResult<Move> {
        let bare = History::new(self.position);
        let history = self.history.as_ref().unwrap_or(&bare);
        let job = context.engine.choose(history, level, self.random.u64(..));
        Ok(context.control.finish(job.map_err(bad_value)?)?.mv)
    }

    #[inline]
    pub fn observe(&self, rows: Rows, viewer: Player, row: &mut [i16], mask: &mut [i8]) {
        rows.write(&self.position, viewer, row);
        let allowed = if viewer == self.agent { self.mask } else { 0 };
        for (action, entry) in mask.iter_mut().enumerate() {
            *entry = (allowed >> action & 1) as i8;
        }
        let Some(history) = &self.history else {
            return;
        };
        if history.hides_last_move() {
            let marks = row[rows.seed_columns()..].iter_mut();
            marks
                .filter(|mark| **mark == CHOSEN)
                .for_each(|mark| *mark = 0);
        }
        if let Some(trace) = self.begun.and_then(|mv| history.trace(mv, 0..0).ok())
            && let Next::Question { pit, .. } = trace.next
        {
            rows.write_question(trace.after, pit, viewer, row);
        }
    }
}
