//! One game of an environment, played an action at a time.

use std::borrow::Cow;
use std::sync::Arc;

use fastrand::Rng;
use pyo3::PyResult;
use zerna_engine::{Engine, Level};
use zerna_rules::record::MAX_MOVES;
use zerna_rules::{History, Move, Next, Player, Position};
use zerna_solver::Rules;

use crate::actions::{Actions, Mask};
use crate::board::PyBoard;
use crate::course::{Course, Packed};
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
    /// For games on packed boards: their rules, and the most that a store holds while play goes on.
    pub packing: Option<(Arc<Rules>, u16)>,
}

impl Setup {
    fn course_from(&self, position: &Position) -> Course {
        let packed = self.packing.as_ref().and_then(|_| Packed::of(position));
        packed.map_or_else(|| Course::Whole(History::new(*position)), Course::Packed)
    }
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
    course: Course,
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
            course: setup.course_from(&setup.start),
            begun: None,
            agent: Player::South,
            mask: 0,
            stage: Stage::Terminated,
            random: Rng::with_seed(seed),
        }
    }

    /// A game on a packed board has no earlier moves.
    pub fn history(&self, setup: &Setup) -> Cow<'_, History> {
        match &self.course {
            Course::Whole(history) => Cow::Borrowed(history),
            Course::Packed(packed) => Cow::Owned(History::new(packed.unpack(&setup.start))),
        }
    }

    pub fn save(&self, setup: &Setup) -> Saved {
        let history = self.history(setup).into_owned();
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
            course: match setup.packing {
                Some(_) => setup.course_from(&position),
                None => Course::Whole(board.0),
            },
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
            (self.course, self.begun) = (setup.course_from(&setup.start), None);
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
            context.legal = self.history(context.setup).position().legal_moves();
            let mut ways = context.legal.iter().filter(|it| it.starts_with(mv));
            match (ways.next(), ways.next()) {
                (Some(only), None) => mv = *only,
                _ => {
                    (self.begun, self.mask) = (Some(mv), actions.mask(&context.legal, Some(mv)));
                    return Ok(0.0);
                }
            }
        }
        self.play(mv, context.setup);
        self.reach_agent(context)?;
        let Course::Whole(history) = &self.course else {
            return Ok(0.0);
        };
        let outcome = history.position().outcome();
        Ok(outcome.map_or(0.0, |it| it.verdict.value_for(self.agent) as f32))
    }

    #[inline]
    fn play(&mut self, mv: Move, setup: &Setup) {
        match &mut self.course {
            Course::Whole(history) => drop(history.push_unchecked(mv)),
            Course::Packed(packed) => {
                let (rules, most) = setup.packing.as_ref().expect("it was packed by them");
                if !packed.play(rules, mv, *most) {
                    self.course = Course::Whole(History::new(packed.unpack(&setup.start)));
                }
            }
        }
    }

    /// Plays the opponent's moves, until the agent is to act or the game has ended.
    #[inline]
    fn reach_agent(&mut self, context: &mut Context) -> PyResult<()> {
        let setup = context.setup;
        (self.stage, self.mask) = (Stage::Terminated, 0);
        loop {
            let mover = match &self.course {
                Course::Packed(packed) => packed.turn,
                Course::Whole(history) => {
                    let Some(mover) = history.position().turn() else {
                        return Ok(());
                    };
                    if history.moves().len() >= MAX_MOVES {
                        self.stage = Stage::Truncated;
                        return Ok(());
                    }
                    context.legal.clear();
                    history.position().append_legal_moves(&mut context.legal);
                    mover
                }
            };
            if mover == self.agent || setup.opponent == Opponent::Nobody {
                (self.stage, self.agent) = (Stage::Playing, mover);
                self.mask = match &self.course {
                    Course::Packed(packed) => packed.mask(),
                    Course::Whole(_) => setup.actions.mask(&context.legal, None),
                };
                return Ok(());
            }
            let mv = match (setup.opponent, &self.course) {
                (Opponent::Level(level), _) => self.choose(level, context)?,
                (_, Course::Packed(packed)) => packed.random_move(&mut self.random),
                (_, Course::Whole(_)) => context.legal[self.random.usize(..context.legal.len())],
            };
            self.play(mv, setup);
        }
    }

    fn choose(&mut self, level: Level, context: &Context) -> PyResult<Move> {
        let seed = self.random.u64(..);
        let job = context
            .engine
            .choose(&self.history(context.setup), level, seed);
        Ok(context.control.finish(job.map_err(bad_value)?)?.mv)
    }

    #[inline]
    pub fn observe(&self, rows: Rows, viewer: Player, row: &mut [i16], mask: &mut [i8]) {
        let allowed = if viewer == self.agent { self.mask } else { 0 };
        for (action, entry) in mask.iter_mut().enumerate() {
            *entry = (allowed >> action & 1) as i8;
        }
        let history = match &self.course {
            // Only an environment of one game is asked for another view than the mover's.
            Course::Packed(packed) => return packed.write(row),
            Course::Whole(history) => history,
        };
        rows.write(history.position(), viewer, row);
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
