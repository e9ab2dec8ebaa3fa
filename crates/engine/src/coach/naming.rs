//! Finds the [`Motif`] of a reason.

use zerna_rules::{Ending, History, Move, Player, Verdict};

use super::{
    Idea, Motif, Reason,
    family::{Family, KROO, Sowing, seeds_in, seeds_in_row},
    positional::Choice,
};

impl Reason {
    /// The same in its game's own language, if that has one. Where no idea was found, a positional
    /// motif becomes the reason.
    pub(super) fn named(self, history: &History) -> Self {
        let Some(choice) = Choice::of(history, self.line[0]) else {
            return self;
        };
        if self.idea != Idea::Deep {
            let motif = ending(history, &self.line)
                .or_else(|| tactical(&choice, history, &self))
                .or_else(|| match self.idea {
                    Idea::Gain { over, .. } | Idea::Escape { over, .. } => choice.beside(over),
                    Idea::Trap { .. } => choice.attack(),
                    _ => None,
                });
            return Self { motif, ..self };
        }
        let Some(motif) = choice.positional() else {
            return self;
        };
        Self {
            motif: Some(motif),
            contrast: choice.contrast(motif),
            ..Self::new(Idea::Positional, &self.line[..1])
        }
    }
}

/// A win that leaves the opponent nothing to sow.
fn ending(history: &History, line: &[Move]) -> Option<Motif> {
    let (mover, mut played) = (history.position().turn()?, history.clone());
    line.iter().try_for_each(|mv| played.push(*mv)).ok()?;
    let outcome = played.position().outcome()?;
    let seeds = outcome.collected[mover.index()];
    (outcome.verdict == Verdict::Winner(mover) && seeds > 0).then_some(())?;
    match (Family::of(history.position())?, outcome.ending) {
        (Family::Oware, Ending::CannotFeed(_)) => Some(Motif::Starves { seeds }),
        (Family::Toguz, Ending::NoMove(_)) => Some(Motif::Atsyrau { seeds }),
        _ => None,
    }
}

fn tactical(choice: &Choice, history: &History, reason: &Reason) -> Option<Motif> {
    let (before, played) = (history.position(), &choice.played);
    let threat = reason.threat.first().and_then(|mv| {
        let passed = before.with_turn(choice.mover.opponent()).ok()?;
        Some(Sowing::of(&passed, *mv))
    });
    if choice.family == Family::Toguz {
        if matches!(reason.idea, Idea::Capture { .. }) {
            return Some(Motif::EvenCapture);
        }
        let target = threat?.last;
        let [was, seeds] = [before, &played.after].map(|it| seeds_in(it, target));
        return (was % 2 == 1 && seeds == was + 1).then_some(Motif::MadeEven { seeds });
    }
    if matches!(reason.idea, Idea::Equal | Idea::Draw | Idea::Loss) {
        return None;
    }
    let feeds = || {
        let [was, seeds] =
            [before, &played.after].map(|it| seeds_in_row(it, choice.mover.opponent()));
        (was == 0 && seeds > 0).then_some(Motif::Feeds { seeds })
    };
    let (seeds, is_kroo) = (played.lifted, played.lifted >= KROO);
    let kroo = (is_kroo && played.captured > 0).then_some(Motif::KrooSown { seeds });
    let kroo_threat = threat.map(|it| it.lifted).filter(|seeds| *seeds >= KROO);
    (choice.grand_slam())
        .or(kroo)
        .or_else(|| choice.slam_shield())
        .or(kroo_threat.map(|seeds| Motif::KrooFoiled { seeds }))
        .or_else(|| kroo_later(history, choice.mover, &reason.line))
        .or_else(feeds)
}

fn kroo_later(history: &History, mover: Player, line: &[Move]) -> Option<Motif> {
    let mut position = *history.position();
    line.iter().enumerate().find_map(|(index, mv)| {
        let (is_own, sowing) = (position.turn()? == mover, Sowing::of(&position, *mv));
        position = sowing.after;
        let seeds = sowing.captured;
        (index > 0 && is_own && sowing.lifted >= KROO && seeds > 0)
            .then_some(Motif::KrooLater { seeds })
    })
}
