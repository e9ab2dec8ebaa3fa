//! Plays out what the coach claims, by the rules alone. It shares no code with the coach, and asks
//! only yes-or-no questions where the coach computes values.

use zerna_engine::coach::{Idea, Reason, Target};
use zerna_rules::{History, Move, Player, Position, Step, ValueKind};

use crate::motif_checker::{has_tuzdyk, is_motif_true, reaches};

/// Stands for a win among leads.
const WIN: i32 = 1_000;

pub fn after(history: &History, moves: &[Move]) -> History {
    let mut after = history.clone();
    moves.iter().for_each(|mv| after.push(*mv).unwrap());
    after
}

pub fn steps(history: &History, moves: &[Move]) -> Vec<Step> {
    let (mut history, mut steps) = (history.clone(), Vec::new());
    for mv in moves {
        history.push_observed(*mv, &mut steps).unwrap();
    }
    steps
}

/// What each move captures for its own mover.
pub fn captured(history: &History, moves: &[Move]) -> u16 {
    let by_move = |(index, mv): (usize, &Move)| {
        let before = after(history, &moves[..index]);
        let seeds = |step| match step {
            Step::Capture { seeds, by, .. } if Some(by) == before.position().turn() => seeds,
            Step::Seize { seeds, .. } => seeds,
            _ => 0,
        };
        steps(&before, &[*mv]).into_iter().map(seeds).sum::<u16>()
    };
    moves.iter().enumerate().map(by_move).sum()
}

/// Every way for `player` to play until it is no longer their move, or the round is over.
fn turns(history: &History, player: Player) -> Vec<Vec<Move>> {
    if history.position().turn() != Some(player) {
        return vec![vec![]];
    }
    let from = |mv| {
        let moved = after(history, &[mv]);
        let rests = match moved.position().round() == history.position().round() {
            true => turns(&moved, player),
            false => vec![vec![]],
        };
        rests.into_iter().map(move |rest| [vec![mv], rest].concat())
    };
    let moves = history.position().legal_moves().into_iter();
    moves.flat_map(from).collect()
}

pub fn most_captured(history: &History, player: Player) -> u16 {
    let turns = turns(history, player).into_iter();
    turns.map(|turn| captured(history, &turn)).max().unwrap()
}

pub fn row(position: &Position, player: Player) -> u16 {
    position.pits(player).iter().sum()
}

/// The lead in seeds, or ±`WIN` once the game is decided.
fn lead(position: &Position, player: Player) -> i32 {
    let seeds = |player: Player| {
        i32::from(match position.game().name() {
            "igisoro" | "bao" | "hus" | "omweso" => row(position, player) + position.store(player),
            "waurie" => row(position, player.opponent()),
            _ => position.score(player),
        })
    };
    match position.outcome().map(|end| end.verdict.value_for(player)) {
        None | Some(0) => seeds(player) - seeds(player.opponent()),
        Some(result) => result * WIN,
    }
}

/// Whether `player` can make sure of a lead of `least`, once the turn has changed hands `changes`
/// times from `mover`'s. With `nodes` used up, the answer means nothing.
fn assures(
    history: &mut History,
    (player, least): (Player, i32),
    (mover, changes): (Player, u32),
    nodes: &mut u64,
) -> bool {
    let position = *history.position();
    let Some(next) = position.turn().filter(|_| *nodes > 0) else {
        return lead(&position, player) >= least;
    };
    let changes = changes - u32::from(next != mover);
    if changes == 0 {
        return lead(&position, player) >= least;
    }
    *nodes -= 1;
    let mut moves = position.legal_moves().into_iter().rev();
    let holds = |mv| {
        history.push(mv).unwrap();
        let holds = assures(history, (player, least), (next, changes), nodes);
        history.pop();
        holds
    };
    match next == player {
        true => moves.any(holds),
        false => moves.all(holds),
    }
}

/// Whether `mv` makes sure of a lead of `least` after `turns` of each player.
fn move_assures(history: &History, mv: Move, turns: u8, least: i32) -> bool {
    let (mover, mut played) = (history.position().turn().unwrap(), after(history, &[mv]));
    let horizon = (mover, 2 * u32::from(turns));
    assures(&mut played, (mover, least), horizon, &mut { u64::MAX })
}

/// Whether `mv` reaches a lead of `least` at the end of the game, if a small search can tell.
fn move_ends_with(history: &History, mv: Move, least: i32) -> Option<bool> {
    let (mover, mut played) = (history.position().turn().unwrap(), after(history, &[mv]));
    let mut nodes = 3_000;
    let holds = assures(&mut played, (mover, least), (mover, u32::MAX), &mut nodes);
    (nodes > 0).then_some(holds)
}

/// The value of `mv` in a game of margins, if so few seeds are left that everything can be tried.
fn margin(position: &Position, mv: Move) -> Option<i32> {
    let mover = position.turn().unwrap();
    let in_play = row(position, mover) + row(position, mover.opponent());
    (position.game().value_kind() == ValueKind::Margin && in_play <= 7).then_some(())?;
    let after = position.without_majority().play(mv).unwrap();
    let values = after.legal_moves().into_iter().map(|mv| margin(&after, mv));
    Some(match values.flatten().max() {
        None => i32::from(after.score(mover)) - i32::from(after.score(mover.opponent())),
        Some(best) if after.turn() == Some(mover) => best,
        Some(best) => -best,
    })
}

/// Whether a small search finds a move that does not lose.
pub fn can_be_saved(history: &History) -> bool {
    let mut moves = history.position().legal_moves().into_iter();
    moves.any(|mv| move_ends_with(history, mv, 1 - WIN) == Some(true))
}

/// Whether `reason` is true of the first move of its line. A claim of perfect play, which only a
/// solver can settle, is checked where the end of the game is in reach.
pub fn is_true(history: &History, reason: &Reason) -> bool {
    let (start, line, played) = (
        history.position(),
        &reason.line,
        after(history, &reason.line),
    );
    let (mover, end) = (start.turn().unwrap(), played.position());
    let boards = &played.positions()[history.moves().len()..][..line.len()];
    let is_one_turn = boards.iter().all(|board| board.turn() == Some(mover));
    let is_forced =
        |board: &Position| board.turn() == Some(mover) || board.legal_moves().len() == 1;
    let result = end.outcome().map(|end| end.verdict.value_for(mover));
    let wins_by_force = result == Some(1) && boards.iter().all(is_forced);
    let steps = steps(history, line);
    let count = |is: fn(&Step) -> bool| steps.iter().filter(|step| is(step)).count();
    let extra_moves = count(|step| matches!(step, Step::MoveAgain { .. }));
    let is_own_claim = |step: &&Step| matches!(step, Step::Claim { by, .. } if *by == mover);
    let claims = steps.iter().filter(is_own_claim).count();
    let is_toguz = start.game().name() == "toguz";
    let collected = end.outcome().map_or(0, |end| end.collected[mover.index()]);
    let holds = match reason.idea {
        Idea::Only => start.legal_moves().len() == 1,
        Idea::ExtraMove => line.len() == 1 && extra_moves == 1,
        Idea::Chain {
            extra_moves: claimed,
            seeds,
        } => {
            let gain = end.score(mover) - collected - start.score(mover);
            is_one_turn && extra_moves == usize::from(claimed) && gain == seeds
        }
        Idea::Capture { seeds } => {
            line.len() == 1 && captured(history, line) == seeds && claims == 0
        }
        Idea::ExtraThenCapture { seeds } => {
            is_one_turn && extra_moves > 0 && line.len() == 2 && captured(history, line) == seeds
        }
        Idea::Claim => line.len() == 1 && claims == 1 && !is_toguz,
        Idea::Tuzdyk => line.len() == 1 && claims == 1 && is_toguz,
        Idea::Win => line.len() == 1 && result == Some(1),
        Idea::Draw => line.len() == 1 && result == Some(0),
        Idea::Loss => line.len() == 1 && result == Some(-1),
        Idea::Starve { seeds } => wins_by_force && collected == seeds,
        Idea::RunOut { seeds } => {
            wins_by_force && row(end, mover) == 0 && collected + row(end, mover.opponent()) == seeds
        }
        _ => looks_ahead_truly(history, reason),
    };
    // A move that ends the game must say so.
    let is_end_told = match reason.result {
        Some(_) => is_one_turn && reason.result == result,
        None => !after(history, &line[..1]).position().is_over(),
    };
    holds && is_end_told && is_motif_true(history, reason)
}

fn looks_ahead_truly(history: &History, reason: &Reason) -> bool {
    let (start, mv) = (history.position(), reason.line[0]);
    let (mover, moved) = (start.turn().unwrap(), after(history, &[mv]));
    let opponent = mover.opponent();
    let [shown, contrasted] =
        [&reason.line, &reason.contrast].map(|line| lead(after(history, line).position(), mover));
    let cuts_threat = |seeds, left| {
        let passed = History::new(start.with_turn(opponent).unwrap());
        turns(&passed, opponent).contains(&reason.threat)
            && captured(&passed, &reason.threat) == seeds
            && moved.position().turn() == Some(opponent)
            && most_captured(&moved, opponent) == left
    };
    let is_contrasted = |over| reason.contrast.first() == Some(&over) && over != mv;
    match reason.idea {
        Idea::ThreatMet { threat, seeds } => reason.threat[0] == threat && cuts_threat(seeds, 0),
        Idea::ThreatReduced { seeds, left } => left < seeds && cuts_threat(seeds, left),
        Idea::Trap { seeds } => {
            let is_sprung =
                |reply: &Vec<Move>| most_captured(&after(&moved, reply), mover) >= seeds;
            captured(history, &reason.line) >= seeds
                && turns(&moved, opponent).iter().all(is_sprung)
        }
        Idea::ForcedWin { turns } => shown == WIN && move_assures(history, mv, turns, WIN),
        Idea::Escape { over, turns } => {
            is_contrasted(over)
                && contrasted == -WIN
                && move_assures(history, mv, turns, 1 - WIN)
                && !move_assures(history, over, turns, 1 - WIN)
        }
        Idea::Gain { over, turns, seeds } => {
            is_contrasted(over)
                && shown - contrasted == i32::from(seeds)
                && move_assures(history, mv, turns, shown)
                && !move_assures(history, over, turns, contrasted + 1)
        }
        Idea::Margin { over, seeds } => {
            let values = margin(start, mv).zip(margin(start, over));
            is_contrasted(over) && values.is_none_or(|(own, other)| own - other == i32::from(seeds))
        }
        Idea::Equal => start.legal_moves().into_iter().all(|other| {
            let agree = |least| {
                let ends = [mv, other].map(|mv| move_ends_with(history, mv, least));
                ends[0]
                    .zip(ends[1])
                    .is_none_or(|(own, others)| own == others)
            };
            margin(start, mv) == margin(start, other) && agree(WIN) && agree(1 - WIN)
        }),
        Idea::ForcedTuzdyk { turns } => {
            has_tuzdyk(after(history, &reason.line).position(), mover)
                && reaches(history, &[mv], Target::Tuzdyk { turns })
        }
        Idea::TuzdykDenied { over, turns } => {
            let denies = |mv| reaches(history, &[mv], Target::NoTuzdyk { turns });
            is_contrasted(over)
                && has_tuzdyk(after(history, &reason.contrast).position(), opponent)
                && denies(mv)
                && !denies(over)
        }
        Idea::Deep | Idea::Positional => true,
        Idea::Together => history.is_choice_blind(),
        idea => panic!("{idea:?} has no check"),
    }
}
