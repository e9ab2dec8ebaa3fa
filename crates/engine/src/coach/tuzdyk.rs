//! The fight for the tuzdyk: moves that force one, and moves that deny one.

use zerna_rules::{Claim, History, Move, Player};

use super::{
    Idea, Reason, Target,
    family::{Family, Sowing, has_tuzdyk},
    grade::most_tempting_first,
    target::Pursuit,
};

/// The furthest that a hint looks for a tuzdyk, in its maker's moves.
const TURNS_TO_MAKE: u8 = 3;
pub(super) const TURNS_TO_DENY: u8 = 2;

/// Whether the game has tuzdyks, and `player` has yet to make theirs.
pub(super) fn is_open(history: &History, player: Player) -> bool {
    let position = history.position();
    history.game().layout().claims == Some(Claim::Tuzdyk)
        && Family::of(position).is_some()
        && !has_tuzdyk(position, player)
}

/// The opponent could make a tuzdyk if it were their turn. After `mv` they cannot.
pub(super) fn threat_met(history: &History, mv: Move) -> Option<Reason> {
    let opponent = history.position().turn()?.opponent();
    is_open(history, opponent).then_some(())?;
    let sowings = Sowing::open_to(history.position(), opponent);
    sowings.iter().find(|it| it.makes_tuzdyk)?;
    let sure = Pursuit::new(history, Target::NoTuzdyk { turns: 1 }).sure_moves()?;
    sure.contains(&mv).then(|| denial(history, mv, &sure, 1))?
}

/// `mv` forces or denies a tuzdyk, as at most half of the other moves do.
pub(super) fn reason(history: &History, mv: Move) -> Option<Reason> {
    let (mover, choice) = (history.position().turn()?, history.position().legal_moves());
    let sure_moves = |target| {
        let sure = Pursuit::new(history, target).sure_moves()?;
        (sure.contains(&mv) && 2 * (sure.len() - 1) < choice.len()).then_some(sure)
    };
    let made = (2..=TURNS_TO_MAKE).filter(|_| is_open(history, mover));
    let mut made = made.filter(|&turns| sure_moves(Target::Tuzdyk { turns }).is_some());
    let denied = (1..=TURNS_TO_DENY).filter(|_| is_open(history, mover.opponent()));
    let mut denied = denied
        .filter_map(|turns| denial(history, mv, &sure_moves(Target::NoTuzdyk { turns })?, turns));
    (made.next().and_then(|turns| forcing(history, mv, turns))).or_else(|| denied.next())
}

/// For a move that is sure to make a tuzdyk within `turns`.
pub(super) fn forcing(history: &History, mv: Move, turns: u8) -> Option<Reason> {
    let mut after = history.clone();
    after.push_unchecked(mv);
    let replies = after.position().legal_moves().into_iter().rev();
    let lines = replies.map(|reply| quickest(&after, reply, turns - 1));
    let longest = lines.collect::<Option<Vec<_>>>()?.into_iter();
    let line = [vec![mv], longest.max_by_key(Vec::len)?].concat();
    Some(Reason::new(Idea::ForcedTuzdyk { turns }, &line))
}

/// For one of the `sure` moves, which alone deny a tuzdyk for `turns`.
pub(super) fn denial(history: &History, mv: Move, sure: &[Move], turns: u8) -> Option<Reason> {
    let mut moves = most_tempting_first(history).into_iter();
    let over = moves.find(|other| !sure.contains(other))?;
    Some(Reason {
        contrast: quickest(history, over, turns)?,
        ..Reason::new(Idea::TuzdykDenied { over, turns }, &[mv])
    })
}

/// A move of the defender, and the quickest way to a tuzdyk after it against the longest defence.
fn quickest(history: &History, mv: Move, most_turns: u8) -> Option<Vec<Move>> {
    let mut after = history.clone();
    after.push_unchecked(mv);
    after.position().turn()?;
    let rest = (1..=most_turns).find_map(|turns| {
        let sure = Pursuit::new(&after, Target::Tuzdyk { turns }).sure_moves()?;
        match (*sure.first()?, turns) {
            (first, 1) => Some(vec![first]),
            (first, _) => Some(forcing(&after, first, turns)?.line),
        }
    })?;
    Some([vec![mv], rest].concat())
}
