//! Making puzzles of Oware, Toguz Kumalak and Bestemshe, where few positions can be solved. A
//! full-width search proves that just one move reaches a [`Target`]; a deeper search must agree
//! that it is the best move, and may prove that it alone wins or saves the game.

use std::cmp::Reverse;

use zerna_rules::{History, Move, Player, Position};

use super::{
    Goal, Idea, Puzzle, Reason, Target, Theme, Value,
    comparison::difference,
    family::{Family, Sowing, seeds_in_row},
    grade::{is_obvious, most_tempting_first},
    horizon::Outlook,
    target::Pursuit,
    tuzdyk,
};
use crate::{
    Bounds,
    backend::Backends,
    coroutine::pause,
    search::{SEED, as_value, multi_pv},
    tally::Tally,
};

/// The furthest target, in moves of each player.
pub(super) const TURNS: u8 = 4;
/// Against a row with so few seeds the replies are few, and a win is looked for further ahead.
const ENDING_SEEDS: u16 = 3;
const ENDING_TURNS: u8 = 6;
/// Of the deeper search.
const NODES: u64 = 400_000;
const BRIEF_NODES: u64 = 15_000;

/// A move that stands alone at some horizon, before the deeper search has seen it.
pub(super) struct Draft {
    /// Its solution is the whole line, and its value is not known.
    pub puzzle: Puzzle,
}

/// A difference in seeds that a player would mind.
pub(super) fn notable(start: &Position) -> i32 {
    match Family::of(start) {
        // Where a grand slam is near, a row has few seeds to lose.
        Some(Family::Oware) if is_thin(start) => 2,
        Some(Family::Oware) => 3,
        _ => i32::from(start.game().pits()).midpoint(3),
    }
}

fn is_thin(start: &Position) -> bool {
    Player::BOTH.iter().any(|it| seeds_in_row(start, *it) <= 4)
}

/// The puzzle in a live position, if there is one. Nothing but the position decides it.
pub(super) async fn compose(start: Position) -> Option<Puzzle> {
    for mv in start.legal_moves() {
        if let Some(draft) = Draft::of(start, mv, TURNS).await
            && let Some(puzzle) = draft.confirm().await
        {
            return Some(puzzle);
        }
    }
    None
}

/// The move that a brief search finds clearly the best, which spares most positions a longer one.
pub(super) async fn candidate(start: Position) -> Option<Move> {
    let mut scores = multi_pv(&History::new(start), BRIEF_NODES, Backends::default()).await;
    scores.sort_by_key(|(_, score)| Reverse(score.estimate));
    let [(mv, best), (_, second), ..] = scores[..] else {
        return None;
    };
    let lead = best.estimate - second.estimate;
    (2 * lead >= SEED * notable(&start) || lead > 0 && best.proved.low > 0).then_some(mv)
}

impl Draft {
    /// Made at the first horizon from which `mv` stands out, so that its grade is honest. With
    /// fewer than [`TURNS`], the deeper drafts are left out.
    pub async fn of(start: Position, mv: Move, turns: u8) -> Option<Self> {
        let history = History::new(start);
        let theirs = seeds_in_row(&start, start.turn()?.opponent());
        let last = match turns == TURNS && theirs <= ENDING_SEEDS {
            true => ENDING_TURNS,
            false => turns,
        };
        let moves = most_tempting_first(&history);
        for turns in 1..=last {
            pause().await;
            let outlooks = moves.iter().map(|mv| Outlook::of(&history, *mv, turns));
            let mut outlooks = outlooks.collect::<Option<Vec<_>>>()?;
            outlooks.sort_by_key(|it| Reverse(it.worth));
            let (best, second) = (&outlooks[0], outlooks.get(1)?);
            let leads = best.line[0] == mv && 2 * (best.worth - second.worth) >= notable(&start);
            let is_seen = leads || is_obvious(&history, mv) || best.is_won() || best.is_lost();
            let is_own = |draft: &Self| draft.puzzle.solution.line[0] == mv;
            let draft = (Self::of_tuzdyk(&history, turns).filter(is_own))
                .or_else(|| Self::of_denial(&history, turns).filter(is_own))
                .or_else(|| leads.then(|| Self::of_outlooks(&history, outlooks, turns))?);
            if draft.is_some() || is_seen {
                return draft;
            }
        }
        None
    }

    fn new(history: &History, target: Option<Target>, reason: Reason, turns: u8) -> Self {
        let (start, mv) = (*history.position(), reason.line[0]);
        let is_seen_at_once = match target {
            Some(Target::Tuzdyk { .. }) => true,
            Some(Target::Gain { seeds: 0, .. } | Target::NoTuzdyk { .. }) | None => false,
            _ => is_obvious(history, mv),
        };
        let puzzle = Puzzle {
            start,
            goal: Goal::Best,
            target,
            value: Value::Estimate(0),
            grade: match turns {
                1 if is_seen_at_once => 1,
                _ => turns.min(TURNS) + 1,
            },
            solution: reason.named(history),
            sequel: Vec::new(),
            alternatives: Vec::new(),
        };
        Self { puzzle }
    }

    fn of_tuzdyk(history: &History, turns: u8) -> Option<Self> {
        let target = Target::Tuzdyk { turns };
        (turns <= TURNS && tuzdyk::is_open(history, history.position().turn()?)).then_some(())?;
        let mv = only_move(history, target)?;
        let reason = match turns {
            1 => Reason::of(history, &[mv]),
            _ => tuzdyk::forcing(history, mv, turns)?,
        };
        Some(Self::new(history, Some(target), reason, turns))
    }

    fn of_denial(history: &History, turns: u8) -> Option<Self> {
        let (target, opponent) = (
            Target::NoTuzdyk { turns },
            history.position().turn()?.opponent(),
        );
        (turns <= tuzdyk::TURNS_TO_DENY && tuzdyk::is_open(history, opponent)).then_some(())?;
        let mv = only_move(history, target)?;
        let reason = tuzdyk::denial(history, mv, &[mv], turns)?;
        Some(Self::new(history, Some(target), reason, turns))
    }

    /// From every move's outlook, the best first.
    fn of_outlooks(history: &History, mut outlooks: Vec<Outlook>, turns: u8) -> Option<Self> {
        let (start, best) = (history.position(), outlooks.remove(0));
        let (mv, second, notable) = (best.line[0], &outlooks[0], notable(start));
        let gain = best.worth - Tally::Score.lead(start, start.turn()?);
        let target = match u16::try_from(gain) {
            _ if best.is_won() => Some(Target::Win { turns }),
            _ if best.is_lost() => return None,
            // Only the deeper search can tell whether the escape is for good.
            _ if second.is_lost() => None,
            _ if best.worth - second.worth < notable || turns > TURNS => return None,
            Ok(seeds) if gain >= notable => Some(Target::Gain { turns, seeds }),
            Ok(_) => Some(Target::Gain { turns, seeds: 0 }),
            Err(_) => return None,
        };
        if let Some(target) = target {
            (only_move(history, target)? == mv).then_some(())?;
        }
        let tactic = Reason::of(history, &best.line);
        let is_the_point = match (tactic.idea, target) {
            (Idea::Deep | Idea::TuzdykDenied { .. }, _) => false,
            (
                Idea::Trap { seeds },
                Some(Target::Gain {
                    seeds: gain @ 1.., ..
                }),
            ) => turns == 2 && seeds >= gain,
            (_, Some(Target::Win { .. })) => tactic.result.is_some(),
            _ => turns == 1 || Sowing::of(start, mv).after.is_over(),
        };
        let reason = match is_the_point {
            true => tactic,
            false => {
                let tempting = most_tempting_first(history);
                let place = |it: &Outlook| tempting.iter().position(|mv| *mv == it.line[0]);
                difference(best, outlooks.into_iter().min_by_key(place)?, turns)?
            }
        };
        Some(Self::new(history, target, reason, turns))
    }

    /// The puzzle, if the deeper search finds the move clearly the best.
    pub async fn confirm(self) -> Option<Puzzle> {
        let Self { mut puzzle } = self;
        let (start, mv) = (puzzle.start, puzzle.solution.line[0]);
        let judged = Judged::of(&History::new(start), mv).await;
        let is_about_tuzdyk = matches!(
            puzzle.target,
            Some(Target::Tuzdyk { .. } | Target::NoTuzdyk { .. })
        );
        match judged.goal().filter(|_| !is_about_tuzdyk) {
            Some(goal) => (puzzle.goal, puzzle.target) = (goal, None),
            None => judged.suits(&puzzle).then_some(())?,
        }
        puzzle.value = match judged.proved.exact() {
            Some(value) => Value::Verdict(value),
            None => Value::Estimate(judged.seeds),
        };
        let asked = asked_moves(&puzzle).await;
        puzzle.sequel = puzzle.solution.line.split_off(asked);
        Some(puzzle)
    }
}

fn only_move(history: &History, target: Target) -> Option<Move> {
    match Pursuit::new(history, target).sure_moves()?[..] {
        [mv] => Some(mv),
        _ => None,
    }
}

/// How much of the line is asked: as far as the solver has just one right move.
async fn asked_moves(puzzle: &Puzzle) -> usize {
    let (line, mut history) = (&puzzle.solution.line, History::new(puzzle.start));
    let mut pursuit = puzzle.target.map(|it| Pursuit::new(&history, it));
    let mut asked = 1;
    while let Some(&mv) = line.get(asked + 1) {
        for &played in &line[asked - 1..=asked] {
            history.push_unchecked(played);
            pursuit.iter_mut().for_each(|it| it.play(played));
        }
        let is_alone = match &mut pursuit {
            Some(pursuit) => pursuit.sure_moves() == Some(vec![mv]),
            None => Judged::of(&history, mv).await.goal() == Some(puzzle.goal),
        };
        if !is_alone {
            break;
        }
        asked += 2;
    }
    asked
}

/// What the general search makes of a move and its rivals. It takes no back end, so that a seed
/// gives the same puzzles whatever networks and tables there are.
struct Judged {
    proved: Bounds,
    /// The estimated lead.
    seeds: i32,
    /// The same for the best of the other moves.
    rival_proved: Bounds,
    rival_seeds: i32,
}

impl Judged {
    async fn of(history: &History, mv: Move) -> Self {
        let (kind, most) = (
            history.game().value_kind(),
            history.position().total_seeds(),
        );
        let mut judged = Self {
            proved: Bounds::new(-1, 1),
            seeds: 0,
            rival_proved: Bounds::new(-1, -1),
            rival_seeds: -i32::from(most),
        };
        for (other, score) in multi_pv(history, NODES, Backends::default()).await {
            let proved = as_value(kind, score.proved);
            let seeds = (score.estimate / SEED).clamp(-i32::from(most), most.into());
            if other == mv {
                (judged.proved, judged.seeds) = (proved, seeds);
            } else {
                judged.rival_proved = judged.rival_proved.max(proved);
                judged.rival_seeds = judged.rival_seeds.max(seeds);
            }
        }
        judged
    }

    /// What it is proved that only this move achieves.
    fn goal(&self) -> Option<Goal> {
        match (self.proved.exact()?, self.rival_proved.high) {
            (1, ..=0) => Some(Goal::Win),
            (0, ..0) => Some(Goal::Draw),
            _ => None,
        }
    }

    /// A target must not teach a worse move, or be set in a game that is decided anyway. An ending
    /// by starving or atsyrau is worth knowing even where a slower way wins too.
    fn suits(&self, puzzle: &Puzzle) -> bool {
        let is_open = self.rival_proved.low < 1 && self.proved.high >= 0;
        let is_close = |seeds: i32| 6 * seeds.abs() <= puzzle.start.total_seeds().into();
        match puzzle.target {
            Some(Target::Win { .. }) => {
                is_open || matches!(puzzle.theme(), Theme::Starving | Theme::Atsyrau)
            }
            Some(_) => {
                is_open
                    && 3 * (self.seeds - self.rival_seeds) >= 2 * notable(&puzzle.start)
                    && (is_close(self.seeds) || is_close(self.rival_seeds))
                    && (self.seeds >= 0 || is_close(self.seeds))
            }
            None => false,
        }
    }
}
