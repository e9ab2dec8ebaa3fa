//! In positions from real play, no hint is false, and few are left without a reason.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    checker::{can_be_saved, is_true},
    support::{at, game, run},
};
use fastrand::Rng;
use zerna_engine::{
    Engine, Level,
    coach::{Advice, Idea, Judgement, Value, all_puzzles},
};
use zerna_rules::{Explain, Game, History, Move, catalogue};

const SOLVED: [&str; 2] = ["classic", "kalah"];

/// Live positions from games between some of `levels`, a few from each game.
pub fn positions(
    engine: &Engine,
    game: Game,
    levels: RangeInclusive<u8>,
    count: usize,
) -> Vec<History> {
    let (mut random, mut found) = (Rng::with_seed(1), Vec::new());
    while found.len() < count {
        let levels = [(); 2].map(|()| Level::new(random.u8(levels.clone())).unwrap());
        let (mut history, mut passed) = (History::new(game.start()), Vec::new());
        while let Some(mover) = history.position().turn()
            && passed.len() < 400
        {
            passed.push(history.clone());
            let job = engine.choose(&history, levels[mover.index()], random.u64(..));
            history.push(run(job.unwrap()).mv).unwrap();
        }
        found.extend(random.choose_multiple(passed, 8));
    }
    found.truncate(count);
    found
}

/// Checks every draft of a hint, since any may be given when time is up, and returns the last.
/// A `hurried` hint stops at its first draft.
pub fn checked_hint(engine: &Engine, history: &History, hurried: bool) -> Advice {
    let (mut job, mut last) = (engine.advise(history).unwrap(), None);
    loop {
        let is_finished = job.work(5_000);
        let draft = job.report();
        if let Some(advice) = draft.as_ref().filter(|_| draft != last) {
            let (game, position) = (history.game(), history.position());
            assert_eq!(advice.reason.line[0], advice.line[0]);
            assert!(
                is_true(history, &advice.reason),
                "{game} {position}: {advice:?}"
            );
            assert!(
                !(advice.is_lost && can_be_saved(history)),
                "{game} {position}"
            );
            let is_proved_lost = matches!(advice.value, Value::Margin(..0) | Value::Verdict(..0));
            assert!(advice.is_lost || !is_proved_lost, "{game} {position}");
        }
        last = draft;
        if let Some(advice) = last.clone().filter(|_| is_finished || hurried) {
            return advice;
        }
    }
}

/// How often each claim was made. With `--nocapture` it is printed.
fn check_hints(name: &str, count: usize) -> BTreeMap<&'static str, usize> {
    let (engine, mut made) = (Engine::default(), BTreeMap::new());
    for (index, history) in positions(&engine, game(name), 1..=6, count)
        .iter()
        .enumerate()
    {
        let hurried = !SOLVED.contains(&name) && index % 20 > 0;
        let advice = checked_hint(&engine, history, hurried);
        *made.entry(advice.reason.idea.message().id).or_default() += 1;
    }
    println!("{name}: {made:?}");
    made
}

fn check_solved_games(count: usize) {
    for name in SOLVED {
        let made = check_hints(name, count);
        let share = |id| made.get(id).copied().unwrap_or(0);
        // A proved margin is a reason too, but one that a child must take on trust.
        let unexplained = share("reason-deep") + share("reason-margin");
        assert!(10 * unexplained < count, "{name}: {made:?}");
        assert!(share("reason-gain") > 0, "{name}: {made:?}");
    }
}

fn check_other_games(count: usize) {
    let others = catalogue().iter().filter(|it| !SOLVED.contains(&it.name));
    for info in others {
        let made = check_hints(info.name, count);
        assert!(made.len() > 1, "{}: {made:?}", info.name);
    }
}

#[test]
fn hints_in_classic_and_kalah_are_true_and_nine_in_ten_are_plain() {
    check_solved_games(60);
}

#[test]
fn hints_in_the_other_games_are_true() {
    check_other_games(40);
}

/// A reserve, picks, a stop, rounds, captures for the opponent, sowing at once, and other goals.
const DESCRIBED: [&str; 10] = [
    "bao",
    "moruba",
    "musoro-tsoro",
    "nam-nam",
    "pallanguzhi",
    "sungka",
    "o-an-quan",
    "waurie",
    "hus",
    "oware:swap=on",
];

#[test]
fn hints_in_described_games_are_true() {
    for name in DESCRIBED {
        let made = check_hints(name, 16);
        assert!(made.len() > 1, "{name}: {made:?}");
    }
}

#[test]
#[ignore = "slow"]
fn hints_in_300_positions_of_described_games() {
    for name in DESCRIBED {
        check_hints(name, 300);
    }
}

#[test]
#[ignore = "slow"]
fn hints_in_2000_positions_of_classic_and_kalah() {
    check_solved_games(2_000);
}

#[test]
#[ignore = "slow"]
fn hints_in_2000_positions_of_each_other_game() {
    check_other_games(2_000);
}

#[test]
fn every_puzzle_has_a_true_reason() {
    for puzzle in all_puzzles() {
        let mut reason = puzzle.solution.clone();
        reason.line.extend(&puzzle.sequel);
        assert_ne!(reason.idea, Idea::Deep, "{puzzle:?}");
        assert!(is_true(&History::new(puzzle.start), &reason), "{puzzle:?}");
    }
}

fn hint(name: &str, position: &str) -> Advice {
    checked_hint(&Engine::default(), &at(name, position), false)
}

#[test]
fn the_checker_refuses_what_best_defence_refutes() {
    // After any move, North's 1 and then 6 capture.
    let history = at("kalah", THREATENED);
    let mut reason = hint("kalah", THREATENED).reason;
    reason.threat = vec![Move::new(6)];
    let (threat, seeds) = (Move::new(6), 7);
    for idea in [
        Idea::ThreatMet { threat, seeds },
        Idea::Trap { seeds },
        Idea::ForcedWin { turns: 2 },
        Idea::Win,
    ] {
        reason.idea = idea;
        assert!(!is_true(&history, &reason), "{idea:?}");
    }
}

const THREATENED: &str = "1,6,2,1,7,6/5,1,2,6,0,7/2,2/s";

#[test]
fn a_tuzdyk_and_the_end_of_the_game_are_named() {
    let tuzdyk = hint(
        "toguz",
        "2,13,13,13,12,12,1,2,2/1,0,1,12,2,13,2,2,13/36,10/s",
    );
    assert_eq!(tuzdyk.reason.idea, Idea::Tuzdyk);
    let end = hint("toguz", "0,0,0,0,0,1,0n,0,2/0s,0,2,0,2,0,0,2,4/68,81/s");
    assert_eq!((end.reason.idea, end.is_lost), (Idea::Loss, true));
    let capture = hint("kalah", "1,0,0,0,0,2/1,0,0,0,7,0/18,19/s");
    assert_eq!(capture.reason.message().id, "reason-then-win");
}

#[test]
fn a_lost_game_is_called_lost_and_gets_no_plan() {
    let advice = hint("kalah", "3,0,4,1,4,0/0,0,0,0,1,1/11,23/s");
    assert!(advice.is_lost);
    assert!(!matches!(advice.reason.idea, Idea::Starve { .. }));
}

#[test]
fn a_review_knows_every_best_move_and_praises_few() {
    let (engine, moves) = (Engine::default(), "3 5 4 1 2 5 2 1 6 5 4 3 4 1 2 2 6 1 5 6");
    let played = History::parse(game("kalah").start(), moves).unwrap();
    let review = run(engine.review(&played, usize::MAX)).judged;
    let fourth = review.iter().find(|each| each.index == 3).unwrap();
    assert_eq!(fourth.judgement, Judgement::GaveGame);
    assert_eq!(
        (fourth.best, &fourth.also_best[..]),
        (Move::new(4), &[Move::new(6)][..])
    );
    let before = History::new(played.positions()[3]);
    let puzzle = run(engine.puzzle_from(&before).unwrap()).unwrap();
    assert_eq!(
        [puzzle.solution.line, puzzle.alternatives],
        [[Move::new(4)], [Move::new(6)]]
    );

    // Even perfect play is mostly obvious.
    let mut perfect = History::replay(game("kalah").start(), played.moves()[..6].to_vec()).unwrap();
    let line = run(engine.solve(&perfect, false).unwrap())
        .solution
        .unwrap()
        .line;
    line.into_iter().for_each(|mv| perfect.push(mv).unwrap());
    let review = run(engine.review(&perfect, usize::MAX)).judged;
    let praised = Vec::from_iter(review.iter().filter(|each| each.praise.is_some()));
    assert!(
        (1..=review.len() / 4).contains(&praised.len()),
        "{praised:?}"
    );
    for each in praised {
        let before = History::new(perfect.positions()[each.index]);
        assert!(is_true(&before, each.praise.as_ref().unwrap()), "{each:?}");
    }
}
