//! Makes the policy network's samples: follows one path of a likely proof to its end, and then
//! backs the forecasts up, as in temporal-difference learning. The value network gives the margins.

use super::{
    Policy, Question, SEED, Sample,
    inputs::QUESTION_INPUTS,
    policy::{MARGIN, PROVING, REFUTING},
    value_samples::ValueSampler,
    value_slope,
};
use crate::{
    board::{Board, MAX_PITS},
    bounds::Bounds,
    forecast::{Forecast, WIDEST_MARGIN, exp2, log2},
    guarantee::Guarantees,
    variant::Played,
};

/// How often the proving side tries a move that is not its best.
const EXPLORATION: f32 = 0.2;
/// Within this margin either side may turn out to be right.
const DOUBT: f32 = 3.0;

/// What the errors in the choice of move and in the margin count for, beside those in the work.
const MOVE_WEIGHT: f32 = 3.0;
const MARGIN_WEIGHT: f32 = 0.25;

/// A question, and the outputs wanted for it.
#[derive(Clone, Copy)]
pub(super) struct Advised {
    question: Question,
    forecast: Forecast,
    /// The share of trust that each open move deserves; negative for the others.
    shares: [f32; MAX_PITS],
}

impl Sample<QUESTION_INPUTS> for Advised {
    fn inputs(&self) -> [u16; QUESTION_INPUTS] {
        self.question.inputs
    }

    #[inline(always)]
    fn turn_into_slopes(&self, outputs: &mut [f32]) -> f32 {
        // The cross-entropy of a softmax over the open moves.
        let is_open = |pit: usize| self.shares[pit] >= 0.0;
        let top = (0..MAX_PITS)
            .filter(|pit| is_open(*pit))
            .map(|pit| outputs[pit])
            .fold(f32::MIN, f32::max);
        let odds: [f32; MAX_PITS] = std::array::from_fn(|pit| {
            if is_open(pit) {
                exp2(outputs[pit] - top)
            } else {
                0.0
            }
        });
        let total = odds.iter().sum::<f32>().max(1.0);
        for pit in 0..MAX_PITS {
            outputs[pit] = MOVE_WEIGHT * (odds[pit] / total - self.shares[pit].max(0.0));
        }
        let Forecast {
            margin,
            proving,
            refuting,
        } = self.forecast;
        let clamped = |margin: f32| margin.clamp(-WIDEST_MARGIN, WIDEST_MARGIN);
        let is_wide = margin.abs() >= WIDEST_MARGIN;
        let given = if is_wide {
            clamped(outputs[MARGIN])
        } else {
            outputs[MARGIN]
        };
        outputs[MARGIN] = MARGIN_WEIGHT * value_slope(given - clamped(margin));
        let errors = [
            outputs[PROVING] - log2(proving),
            outputs[REFUTING] - log2(refuting),
        ];
        outputs[PROVING] = if margin > -DOUBT {
            work_slope(errors[0])
        } else {
            0.0
        };
        outputs[REFUTING] = if margin < DOUBT {
            work_slope(errors[1])
        } else {
            0.0
        };
        errors[usize::from(margin < 0.0)]
    }
}

/// The slope of a loss that is least at the mean of the work, and not at that of its logarithm,
/// which would make light of the few proofs that take far longer.
#[inline(always)]
fn work_slope(error: f32) -> f32 {
    (1.5 * (1.0 - exp2(-error))).max(-8.0) + error.clamp(2.0, 4.0) - 2.0
}

pub(super) struct PolicySampler<'a> {
    pub values: ValueSampler<'a>,
    pub policy: &'a Policy,
    pub guarantees: &'a Guarantees,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    pit: usize,
    played: Played,
    forecast: Forecast,
    is_open: bool,
}

struct Ply {
    question: Question,
    moves: [Candidate; MAX_PITS],
    count: usize,
    taken: Option<usize>,
}

impl Ply {
    fn moves(&self) -> &[Candidate] {
        &self.moves[..self.count]
    }

    fn forecast(&self) -> Forecast {
        Forecast::back_up(self.moves().iter().map(|each| each.forecast))
    }
}

impl PolicySampler<'_> {
    /// Adds the samples of one walk.
    pub fn walk(&self, random: &mut fastrand::Rng, samples: &mut Vec<Advised>) {
        let step = self.values.rules.variant.value_step();
        let mut board = self.values.start(random);
        // The tables that such a start is solved with. The value network stands in for large ones.
        let levels = board.seeds() / 3 + random.usize(0..9) - 1;
        let near = self.values.value(board) / SEED + random.i32(-4..=5);
        let mut threshold = near + (near + board.seeds() as i32).rem_euclid(step);
        let mut plies = Vec::with_capacity(64);
        loop {
            let mut ply = self.expand(board, threshold, levels);
            ply.taken = choose(&ply, random);
            let played = ply.taken.map(|taken| ply.moves[taken].played);
            plies.push(ply);
            let Some(played) = played else { break };
            (board, threshold) = (played.board, played.threshold_after(threshold, step));
        }
        let mut below = Forecast::default();
        for mut ply in plies.into_iter().rev() {
            if let Some(taken) = ply.taken {
                let taken = &mut ply.moves[taken];
                taken.forecast = blend(taken.forecast, below.through(taken.played));
            }
            below = ply.forecast();
            samples.push(Advised {
                question: ply.question,
                forecast: below,
                shares: shares(&ply),
            });
        }
    }

    /// All seeds that a player has no guarantee of may go to the other.
    fn guaranteed(&self, board: Board) -> Bounds {
        let seeds = board.seeds() as i32;
        let mover = self.guarantees.seeds(board.mover, true);
        Bounds::new(
            2 * mover - seeds,
            seeds - 2 * self.guarantees.seeds(board.other, false),
        )
    }

    fn expand(&self, board: Board, threshold: i32, levels: usize) -> Ply {
        let rules = self.values.rules;
        let step = rules.variant.value_step();
        let question = |board, threshold| Question::new(board, threshold, levels, self.guarantees);
        let mut ply = Ply {
            question: question(board, threshold),
            moves: Default::default(),
            count: 0,
            taken: None,
        };
        for (pit, played) in rules.moves(board) {
            let after = played.threshold_after(threshold, step);
            let margin = || Forecast::margin(self.values.value(played.board), after, step);
            let is_leaf = played.board.seeds() < levels || rules.ending(played.board).is_some();
            let known = (self.guaranteed(played.board).reaches(after))
                .or_else(|| is_leaf.then(|| margin() > 0.0));
            let forecast = match known {
                Some(reaches) => Forecast::decided(reaches == played.again),
                None => {
                    let (guess, _) = self
                        .policy
                        .advise(self.values.simd, &question(played.board, after));
                    // Where the margin is plainly wide, the value network has nothing to add.
                    let margin = if guess.margin.abs() > WIDEST_MARGIN + DOUBT {
                        guess.margin
                    } else {
                        margin()
                    };
                    Forecast { margin, ..guess }.through(played)
                }
            };
            let is_open = known.is_none();
            ply.moves[ply.count] = Candidate {
                pit,
                played,
                forecast,
                is_open,
            };
            ply.count += 1;
        }
        ply
    }
}

/// The side that is right takes its cheapest move; the other is followed where the work lies.
fn choose(ply: &Ply, random: &mut fastrand::Rng) -> Option<usize> {
    if ply.moves().iter().any(|each| each.forecast.proving == 0.0) {
        return None;
    }
    let is_proving = ply.forecast().margin > (random.f32() - 0.5) * DOUBT;
    let noise = if random.f32() < EXPLORATION { 6.0 } else { 0.5 };
    let open = ply
        .moves()
        .iter()
        .enumerate()
        .filter(|(_, each)| each.is_open);
    let scores = open.map(|(index, each)| match is_proving {
        true => (
            index,
            noise * random.f32() - log2(each.forecast.with_risk()),
        ),
        // Dividing by an exponential variable picks each move in proportion to its work.
        false => (
            index,
            each.forecast.refuting / -log2(random.f32().max(1e-9)),
        ),
    });
    scores
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

/// Halfway between a guess and what the walk found further down.
fn blend(guess: Forecast, found: Forecast) -> Forecast {
    let mean = |guess: f32, found: f32| (guess + found) / 2.0;
    Forecast {
        margin: match found.margin.abs() < WIDEST_MARGIN {
            true => mean(guess.margin, found.margin),
            false => guess.margin,
        },
        proving: mean(guess.proving, found.proving),
        refuting: mean(guess.refuting, found.refuting),
    }
}

fn shares(ply: &Ply) -> [f32; MAX_PITS] {
    let mut shares = [-1.0; MAX_PITS];
    if ply.taken.is_none() || ply.forecast().margin < -DOUBT {
        return shares;
    }
    let open = || ply.moves().iter().filter(|each| each.is_open);
    let work = |each: &Candidate| each.forecast.with_risk();
    let least = open().map(work).fold(f32::MAX, f32::min);
    let odds = |each: &Candidate| (least / work(each)).powi(2);
    let total: f32 = open().map(odds).sum();
    for each in open() {
        shares[ply.question.first_pit + each.pit] = odds(each) / total;
    }
    shares
}
