//! The checker's part for Oware, Toguz Kumalak and Bestemshe: motifs, tuzdyks and puzzles' targets.
//! It too knows only the rules.

use std::collections::HashSet;

use zerna_engine::coach::{Idea, Motif, Reason, Target};
use zerna_rules::{Ending, History, Hole, Move, Pit, Player, Position, Step, Verdict};

use crate::checker::{after, captured, most_captured, row, steps};

fn seeds_at(position: &Position, pit: Pit) -> u16 {
    position.pits(pit.owner)[usize::from(pit.number) - 1]
}

fn lifted(history: &History, mv: Move) -> u16 {
    let position = history.position();
    seeds_at(position, mv.source(position.turn().unwrap()).unwrap())
}

fn landing(history: &History, mv: Move) -> Pit {
    let pit = |step| match step {
        Step::Drop {
            hole: Hole::Pit(pit),
        } => Some(pit),
        _ => None,
    };
    let steps = steps(history, &[mv]);
    steps.into_iter().rev().find_map(pit).unwrap()
}

fn is_slam(history: &History, mv: Move) -> bool {
    steps(history, &[mv]).contains(&Step::GrandSlam)
}

/// The same board with `player` to move.
fn passed(history: &History, player: Player) -> History {
    History::new(history.position().with_turn(player).unwrap())
}

fn any_move(history: &History, does: impl Fn(Move) -> bool) -> bool {
    history.position().legal_moves().into_iter().any(does)
}

pub fn has_tuzdyk(position: &Position, player: Player) -> bool {
    let mut pits = (1..=position.game().pits()).map(|number| Pit::new(player.opponent(), number));
    pits.any(|pit| position.claimant(pit) == Some(player))
}

/// Whether `player` can make `moves` in a row, none of which gives the other a seed.
fn can_wait(
    position: &Position,
    player: Player,
    moves: u8,
    failed: &mut HashSet<(Vec<u16>, u8)>,
) -> bool {
    if moves == 0 {
        return true;
    }
    // Empty stores, so that no majority ends the game meanwhile.
    let (game, other) = (position.game(), player.opponent());
    let rows = Player::BOTH.map(|it| position.pits(it));
    let board = Position::with_claims(game, rows, [0, 0], player, |it| position.claimant(it));
    let board = board.unwrap();
    let played = board.legal_moves().into_iter().rev();
    let played = played.map(|mv| (mv, board.play(mv).unwrap()));
    let quiet = Vec::from_iter(played.filter(|(_, it)| row(it, player) == row(&board, player)));
    // Only these seeds can ever move, and each move takes one of them a pit further at least.
    let way_left = |(mv, _): &(Move, Position)| {
        let ahead = (mv.pit() + 1..=game.pits()).map(|number| Pit::new(player, number));
        let room = ahead.take_while(|pit| board.claimant(*pit) != Some(other));
        usize::from(seeds_at(&board, Pit::new(player, mv.pit()))) * room.count()
    };
    quiet.iter().map(way_left).sum::<usize>() >= moves.into()
        && failed.insert((board.pits(player).to_vec(), moves))
        && (quiet.iter()).any(|(_, next)| can_wait(next, player, moves - 1, failed))
}

fn moves_in_hand(history: &History, player: Player) -> i32 {
    let can = |moves: &u8| can_wait(history.position(), player, *moves, &mut HashSet::new());
    (1..).take_while(can).count() as i32
}

fn is_tempo_true(history: &History, mv: Move, motif: Motif) -> bool {
    let mover = history.position().turn().unwrap();
    let at_home = |at: &History| at.position().pits(mover).iter().sum::<u16>();
    if at_home(history) != at_home(&after(history, &[mv])) {
        return false;
    }
    let Motif::Tempo {
        own,
        other,
        over,
        lost,
    } = motif
    else {
        return false;
    };
    let mover = history.position().turn().unwrap();
    let counts = |mv| [mover, mover.opponent()].map(|it| moves_in_hand(&after(history, &[mv]), it));
    let ([own, other, lost], worse) = ([own, other, lost].map(i32::from), counts(over));
    counts(mv) == [own, other] && worse[0] - worse[1] == own - other - lost
}

pub fn is_motif_true(history: &History, reason: &Reason) -> bool {
    let Some(motif) = reason.motif else {
        return reason.idea != Idea::Positional;
    };
    let (start, line, mv) = (history.position(), &reason.line, reason.line[0]);
    let (mover, moved) = (start.turn().unwrap(), after(history, &[mv]));
    let (opponent, now) = (mover.opponent(), moved.position());
    let is_other = |over| over != mv && start.legal_moves().contains(&over);
    let threatens = |seeds, by: &dyn Fn(&History, Move) -> bool| {
        let again = passed(&moved, mover);
        seeds > 0
            && any_move(&again, |mv| {
                captured(&again, &[mv]) == seeds && by(&again, mv)
            })
    };
    let ends = |ending, seeds| {
        let played = after(history, line);
        played.position().outcome().is_some_and(|end| {
            (end.ending, end.verdict) == (ending, Verdict::Winner(mover))
                && (
                    end.collected[mover.index()],
                    end.collected[opponent.index()],
                ) == (seeds, 0)
        })
    };
    let of_oware = match motif {
        Motif::KrooSown { seeds } => {
            seeds >= 12 && lifted(history, mv) == seeds && captured(history, &[mv]) > 0
        }
        Motif::KrooLater { seeds } => (2..line.len()).step_by(2).any(|index| {
            let before = after(history, &line[..index]);
            lifted(&before, line[index]) >= 12 && captured(&before, &[line[index]]) == seeds
        }),
        Motif::KrooAimed { seeds } => threatens(seeds, &|it, mv| lifted(it, mv) >= 12),
        Motif::KrooBuilt { seeds } => {
            let mut pits = start.pits(mover).iter().zip(now.pits(mover));
            pits.any(|(was, is)| was < is && *is == seeds)
        }
        Motif::KrooKept { over } => {
            is_other(over) && lifted(history, over) >= 12 && captured(history, &[over]) == 0
        }
        Motif::KrooFoiled { seeds } => {
            seeds >= 12 && lifted(&passed(history, opponent), reason.threat[0]) == seeds
        }
        Motif::GrandSlam { over } => is_other(over) && is_slam(history, over),
        Motif::SlamShield => {
            any_move(&moved, |reply| is_slam(&moved, reply)) && most_captured(&moved, opponent) == 0
        }
        Motif::Feeds { seeds } => row(start, opponent) == 0 && row(now, opponent) == seeds,
        Motif::Starves { seeds } => ends(Ending::CannotFeed(mover), seeds),
        Motif::Covers { before, left } => {
            let weak = |it: &Position| it.pits(mover).iter().filter(|n| [1, 2].contains(n)).count();
            left < before && [weak(start), weak(now)] == [before, left].map(usize::from)
        }
        _ => false,
    };
    let of_toguz = match motif {
        Motif::Atsyrau { seeds } => ends(Ending::NoMove(opponent), seeds),
        Motif::EvenCapture => {
            let seeds = captured(history, &[mv]);
            seeds > 0 && seeds.is_multiple_of(2) && landing(history, mv).owner == opponent
        }
        Motif::MadeEven { seeds } => {
            let pit = landing(&passed(history, opponent), reason.threat[0]);
            pit.owner == mover
                && (seeds_at(start, pit) % 2, seeds % 2) == (1, 0)
                && seeds_at(now, pit) == seeds
        }
        Motif::MadeOdd { seeds } => threatens(seeds, &|it, mv| {
            [start, now].map(|board| seeds_at(board, landing(it, mv)) % 2) == [0, 1]
        }),
        Motif::TuzdykThreat => {
            let again = passed(&moved, mover);
            !has_tuzdyk(now, mover)
                && any_move(&again, |mv| {
                    has_tuzdyk(after(&again, &[mv]).position(), mover)
                })
        }
        _ => false,
    };
    let of_both = match motif {
        Motif::Threat { seeds } => threatens(seeds, &|_, _| true),
        Motif::Safe { over, seeds } => {
            is_other(over)
                && most_captured(&moved, opponent) == 0
                && most_captured(&after(history, &[over]), opponent) == seeds
        }
        Motif::Tempo { over, .. } => is_other(over) && is_tempo_true(history, mv, motif),
        _ => false,
    };
    match start.game().name() {
        "oware" => of_oware || of_both,
        "toguz" | "bestemshe" => of_toguz || of_both,
        _ => false,
    }
}

/// Whether `player` can make sure that `is_met` after `moves` more moves of either player, or at the
/// end of the game.
fn can_force(
    history: &mut History,
    player: Player,
    moves: usize,
    is_met: &dyn Fn(&Position) -> bool,
) -> bool {
    let position = *history.position();
    if moves == 0 || position.is_over() {
        return is_met(&position);
    }
    let mut legal = position.legal_moves().into_iter().rev();
    let holds = |mv| {
        history.push(mv).unwrap();
        let holds = can_force(history, player, moves - 1, is_met);
        history.pop();
        holds
    };
    match position.turn() == Some(player) {
        true => legal.any(holds),
        false => legal.all(holds),
    }
}

/// Whether the player to move is sure of `target` once `line` has been played.
pub fn reaches(history: &History, line: &[Move], target: Target) -> bool {
    let start = history.position();
    let (solver, mut played) = (start.turn().unwrap(), after(history, line));
    let lead = |it: &Position| i32::from(it.store(solver)) - i32::from(it.store(solver.opponent()));
    let mut within = |moves: u8, is_met: &dyn Fn(&Position) -> bool| {
        can_force(&mut played, solver, usize::from(moves) - line.len(), is_met)
    };
    match target {
        Target::Win { turns } => within(2 * turns, &|it| {
            it.outcome()
                .is_some_and(|end| end.verdict == Verdict::Winner(solver))
        }),
        Target::Gain { turns, seeds } => {
            within(2 * turns, &|it| lead(it) - lead(start) >= seeds.into())
        }
        Target::Tuzdyk { turns } => {
            !has_tuzdyk(start, solver) && within(2 * turns - 1, &|it| has_tuzdyk(it, solver))
        }
        Target::NoTuzdyk { turns } => within(2 * turns, &|it| !has_tuzdyk(it, solver.opponent())),
        _ => panic!("{target:?} has no check"),
    }
}
