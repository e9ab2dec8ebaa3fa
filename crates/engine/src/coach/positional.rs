//! What sets a quiet move apart from the others. A fact that holds for most moves is no reason for
//! this one, and is not told.

use zerna_rules::{History, Move, Player, Position};

use super::{
    Motif,
    family::{Family, KROO, Sowing, row, seeds_in, seeds_in_row},
    grade::most_tempting_first,
    seeds_in_play,
    tempo::MovesInHand,
};

/// From so many seeds on, a pit is on its way to being a kroo.
const NEARLY_KROO: u16 = 9;

/// A move among the others.
pub(super) struct Choice {
    pub family: Family,
    pub mover: Player,
    pub played: Sowing,
    before: Position,
    /// Those after which the game goes on, the most tempting first.
    others: Vec<Sowing>,
}

impl Choice {
    /// `None` in a game that has no [`Family`].
    pub fn of(history: &History, mv: Move) -> Option<Self> {
        let (before, mut history) = (*history.position(), history.clone());
        let family = Family::of(&before)?;
        let moves = most_tempting_first(&history);
        // Only a history knows of an end by repetition.
        let mut sow = |mv| {
            history.push_unchecked(mv);
            let after = *history.position();
            history.pop();
            Sowing {
                after,
                ..Sowing::of(&before, mv)
            }
        };
        let played = sow(mv);
        let others = moves.into_iter().filter(|other| *other != mv).map(sow);
        Some(Self {
            family,
            mover: before.turn()?,
            played,
            before,
            others: others.filter(|it| !it.after.is_over()).collect(),
        })
    }

    /// The weightiest thing that the move does.
    pub fn positional(&self) -> Option<Motif> {
        (self.slam_shield())
            .or_else(|| self.attack())
            .or_else(|| self.safety())
            .or_else(|| self.tempo(&self.others))
            .or_else(|| self.kroo_built())
            .or_else(|| self.cover())
            .or_else(|| self.least_feeding())
    }

    /// The same for a move that is known to do better than `over`, so it names no third move.
    pub fn beside(&self, over: Move) -> Option<Motif> {
        let other = self.others.iter().find(|it| it.mv == over)?;
        let is_idle_kroo = other.lifted >= KROO && other.captured == 0;
        let keeps_kroo = self.family == Family::Oware && is_idle_kroo;
        (self.attack())
            .or(keeps_kroo.then_some(Motif::KrooKept { over }))
            .or_else(|| self.tempo(&[*other]))
            .or_else(|| self.kroo_built())
    }

    /// The other move that `motif` names, and the capture that it allows.
    pub fn contrast(&self, motif: Motif) -> Vec<Move> {
        match motif {
            Motif::Tempo { over, .. } => vec![over],
            Motif::Safe { over, .. } => {
                let after = self.before.play_unchecked(over);
                let reply = Sowing::greediest(&after, self.mover.opponent());
                [over].into_iter().chain(reply.map(|it| it.mv)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether at most half of the other moves do the same.
    fn is_rare(&self, does: impl Fn(&Sowing) -> bool) -> bool {
        let alike = self.others.iter().filter(|it| does(it)).count();
        !self.others.is_empty() && 2 * alike <= self.others.len()
    }

    fn stands_out(&self, does: impl Fn(&Sowing) -> bool) -> bool {
        does(&self.played) && self.is_rare(does)
    }

    fn exposure(&self, sowing: &Sowing) -> u16 {
        Sowing::most_captured(&sowing.after, self.mover.opponent())
    }

    pub fn grand_slam(&self) -> Option<Motif> {
        let over = self.others.iter().find(|it| it.is_grand_slam)?.mv;
        (!self.played.is_grand_slam).then_some(Motif::GrandSlam { over })
    }

    pub fn slam_shield(&self) -> Option<Motif> {
        let replies = Sowing::open_to(&self.played.after, self.mover.opponent());
        let is_shielded =
            replies.iter().any(|it| it.is_grand_slam) && self.exposure(&self.played) == 0;
        let matters = || self.others.iter().any(|it| self.exposure(it) > 0);
        (is_shielded && matters()).then_some(Motif::SlamShield)
    }

    /// A new threat.
    pub fn attack(&self) -> Option<Motif> {
        let offers_tuzdyk = |position: &Position| {
            let sowings = Sowing::open_to(position, self.mover);
            sowings.iter().any(|it| it.makes_tuzdyk)
        };
        if !offers_tuzdyk(&self.before) && self.stands_out(|it| offers_tuzdyk(&it.after)) {
            return Some(Motif::TuzdykThreat);
        }
        let threat = Sowing::greediest(&self.played.after, self.mover)?;
        let seeds = threat.captured;
        let is_new = seeds > Sowing::most_captured(&self.before, self.mover);
        let is_matched = |it: &Sowing| Sowing::most_captured(&it.after, self.mover) >= seeds;
        (is_new && seeds > self.exposure(&self.played) && self.is_rare(is_matched)).then_some(())?;
        let [was, is] = [&self.before, &self.played.after].map(|it| seeds_in(it, threat.last));
        Some(match self.family {
            Family::Oware if threat.lifted >= KROO => Motif::KrooAimed { seeds },
            Family::Toguz if was % 2 == 0 && is % 2 == 1 => Motif::MadeOdd { seeds },
            _ => Motif::Threat { seeds },
        })
    }

    fn safety(&self) -> Option<Motif> {
        self.stands_out(|it| self.exposure(it) == 0).then_some(())?;
        let other = self.others.iter().find(|it| self.exposure(it) > 0)?;
        Some(Motif::Safe {
            over: other.mv,
            seeds: self.exposure(other),
        })
    }

    /// It keeps a larger surplus of moves in hand than one of `rivals`, and either the largest or a
    /// larger than half of the others. That counts once half of the seeds are gone, or while a kroo waits for its moment.
    fn tempo(&self, rivals: &[Sowing]) -> Option<Motif> {
        let is_ending = 2 * seeds_in_play(&self.before) <= self.before.total_seeds();
        let has_kroo =
            self.family == Family::Oware && fullest(&self.played.after, self.mover) >= KROO;
        // Told to count moves in hand, a learner would rule out any move that is not one.
        let [had, has] = [&self.before, &self.played.after].map(|it| seeds_in_row(it, self.mover));
        ((is_ending || has_kroo) && had == has).then_some(())?;
        let opponent = self.mover.opponent();
        let mut counters = [self.mover, opponent].map(|it| MovesInHand::new(self.family, it));
        let mut count = |sowing: &Sowing| {
            let [own, other] = counters.each_mut().map(|it| it.count(&sowing.after));
            own.zip(other)
        };
        let surplus = |(own, other): (u8, u8)| i32::from(own) - i32::from(other);
        let (own, other) = count(&self.played).filter(|(own, _)| *own > 0)?;
        let mut losses = Vec::new();
        // With an empty row on the board, nobody may keep their seeds at home.
        let is_fed = |it: &Sowing| Player::BOTH.iter().all(|p| seeds_in_row(&it.after, *p) > 0);
        is_fed(&self.played).then_some(())?;
        for sowing in self.others.iter().filter(|it| is_fed(it)) {
            losses.push((sowing.mv, surplus((own, other)) - surplus(count(sowing)?)));
        }
        let is_matched = |it: &Sowing| losses.iter().any(|(mv, lost)| *mv == it.mv && *lost <= 0);
        (losses.iter().all(|(_, lost)| *lost >= 0) || self.is_rare(is_matched)).then_some(())?;
        let is_rival = |mv: &Move| rivals.iter().any(|it| it.mv == *mv);
        let mut losses = losses.into_iter();
        let (over, lost) = losses.find(|(mv, lost)| *lost > 0 && is_rival(mv))?;
        Some(Motif::Tempo {
            own,
            other,
            over,
            lost: u8::try_from(lost).ok()?,
        })
    }

    fn kroo_built(&self) -> Option<Motif> {
        let seeds = fullest(&self.played.after, self.mover);
        let grows = seeds > fullest(&self.before, self.mover) && seeds >= NEARLY_KROO;
        let is_built = self.family == Family::Oware && grows;
        (is_built && self.is_rare(|it| fullest(&it.after, self.mover) >= seeds))
            .then_some(Motif::KrooBuilt { seeds })
    }

    fn cover(&self) -> Option<Motif> {
        let weak = |position: &Position| {
            let counts = row(position, self.mover).map(|pit| seeds_in(position, pit));
            counts.filter(|seeds| matches!(seeds, 1 | 2)).count() as u8
        };
        let (before, left) = (weak(&self.before), weak(&self.played.after));
        let is_covered = self.family == Family::Oware && left < before;
        (is_covered && self.is_rare(|it| weak(&it.after) <= left))
            .then_some(Motif::Covers { before, left })
    }

    fn least_feeding(&self) -> Option<Motif> {
        let given = |position: &Position| seeds_in_row(position, self.mover.opponent());
        let seeds = given(&self.played.after);
        let must_feed = self.family == Family::Oware && given(&self.before) == 0;
        (must_feed && self.is_rare(|it| given(&it.after) <= seeds))
            .then_some(Motif::Feeds { seeds })
    }
}

fn fullest(position: &Position, player: Player) -> u16 {
    position.pits(player).iter().copied().max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use zerna_rules::Game;

    use super::*;
    use crate::{Engine, Level};

    /// Of the positions whose best and worst moves capture nothing: how many there are, how many of
    /// each have a positional motif, and how many of each are safe.
    fn reasons_for_best_and_worst(game: Game, games: u64) -> [usize; 5] {
        let (engine, mut counts) = (Engine::default(), [0; 5]);
        let level = Level::new(7).unwrap();
        for seed in 0..games {
            let mut history = History::new(game.start());
            while !history.position().is_over() {
                let mut job = engine.choose(&history, level, seed).unwrap();
                while !job.work(100_000) {}
                let played = job.report().mv;
                if history.moves().len() % 7 == seed as usize % 7 {
                    tally(&engine, &history, &mut counts);
                }
                history.push_unchecked(played);
            }
        }
        counts
    }

    fn tally(engine: &Engine, history: &History, counts: &mut [usize; 5]) {
        let mut job = engine.appraise(history).unwrap();
        while !job.work(100_000) {}
        let found = job.report().unwrap();
        let total = history.position().total_seeds();
        let worse = found
            .moves
            .iter()
            .filter(|(_, it)| it.is_below(found.advice.value, total));
        let Some((worst, _)) = worse.min_by_key(|(_, value)| value.seeds()) else {
            return;
        };
        let choices = [found.advice.line[0], *worst].map(|mv| Choice::of(history, mv).unwrap());
        if choices.iter().all(|it| it.played.captured == 0) {
            counts[0] += 1;
            for (index, choice) in choices.iter().enumerate() {
                counts[1 + index] += usize::from(choice.positional().is_some());
                counts[3 + index] += usize::from(choice.safety().is_some());
            }
        }
    }

    /// Shows how far a motif is evidence of a good move. Only safety is strong evidence.
    #[test]
    #[ignore = "slow"]
    fn positional_motifs_of_the_best_and_the_worst_moves() {
        std::thread::scope(|scope| {
            for (name, games) in [("bestemshe", 20), ("oware", 8), ("toguz", 8)] {
                scope.spawn(move || {
                    let [all, best, worst, safe_best, safe_worst] = reasons_for_best_and_worst(name.parse().unwrap(), games);
                    println!("{name}: of {all}, any {best} and {worst}, safe {safe_best} and {safe_worst}");
                    assert!(safe_best > 2 * safe_worst, "{name}");
                });
            }
        });
    }
}
