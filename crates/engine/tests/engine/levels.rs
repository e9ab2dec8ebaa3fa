//! The levels are repeatable, varied, bounded and in order, and the first is gentle.

use std::{collections::HashSet, time::Duration};

use crate::support::{at, for_all, game, playouts, run};
use proptest::prelude::*;
use zerna_engine::{Engine, Level};
use zerna_rules::{Game, History, Player, Position, catalogue};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

#[test]
fn levels_are_read_and_written() {
    for level in Level::all() {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    for text in ["0", "9", "", "+1", "best"] {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert!(error.contains("1 to 8"), "{error}");
    }
}

#[test]
fn a_seed_gives_one_legal_move_however_the_work_is_sliced() {
    let engine = Engine::default();
    let check = |mut history: History| {
        for _ in 0..history.moves().len().div_ceil(2) {
            history.pop();
        }
        for level in (1..=8).map(level) {
            let whole = run(engine.choose(&history, level, 5).unwrap());
            let mut sliced = engine.choose(&history, level, 5).unwrap();
            assert!(history.position().play(sliced.report().mv).is_ok());
            while !sliced.work(37) {}
            assert_eq!(sliced.report(), whole, "level {level}");
            assert!(history.position().play(whole.mv).is_ok());
        }
    };
    for info in catalogue() {
        for_all(1, playouts(info.game().start()), check);
    }
}

#[test]
fn seeds_vary_a_weak_level_and_its_moves_are_not_called_exact() {
    let (engine, start) = (Engine::default(), History::new(game("kalah").start()));
    let choices = (0..40).map(|seed| run(engine.choose(&start, level(1), seed).unwrap()));
    let choices: HashSet<_> = choices.map(|choice| (choice.mv, choice.exact)).collect();
    assert!(choices.len() >= 4 && choices.iter().all(|(_, exact)| !exact));
}

#[test]
fn no_level_overlooks_a_move_that_decides_the_game() {
    let engine = Engine::default();
    // Pit 1 captures a majority; pit 6 would bank one seed.
    let winning = at("kalah", "1,0,2,2,2,1/3,3,3,3,2,3/22,1/s");
    // Pit 1 captures, empties North's row and so ends the game as a loss.
    let losing = at("classic", "1,0,0,9,9,9/0,0,0,0,2,0/4,8/s");
    for seed in 0..30 {
        let pit = |history, n| {
            run(engine.choose(history, level(n), seed).unwrap())
                .mv
                .pit()
        };
        assert_eq!(pit(&winning, 1), 1);
        for number in 1..=4 {
            assert_ne!(pit(&losing, number), 1, "level {number}");
        }
    }
}

#[test]
fn a_weak_level_leaves_no_big_capture_that_it_could_avoid() {
    let (engine, mut temptations) = (Engine::default(), 0);
    let games = playouts(game("classic").start());
    for_all(100, (games, any::<u64>()), |(game, seed)| {
        for position in game.positions().iter().filter(|each| !each.is_over()) {
            let mover = position.turn().unwrap();
            let lead =
                |at: Position| i32::from(at.store(mover)) - i32::from(at.store(mover.opponent()));
            let worst_lead = |mv| {
                let after = position.play(mv).unwrap();
                let replies = after.legal_moves().into_iter();
                let replies = replies.filter(|_| after.turn() != Some(mover));
                let worst = replies.map(|reply| lead(after.play(reply).unwrap())).min();
                (!after.is_over()).then(|| worst.unwrap_or(lead(after)))
            };
            // A move that ends the game is judged by its result.
            let leads: Option<Vec<_>> =
                position.legal_moves().into_iter().map(worst_lead).collect();
            let Some(leads) = leads else { continue };
            let least = leads.iter().max().unwrap() - 5;
            temptations += leads.iter().filter(|lead| **lead < least).count();
            for level in (1..=4).map(level) {
                let job = engine.choose(&History::new(*position), level, seed);
                let lead = worst_lead(run(job.unwrap()).mv);
                assert!(lead >= Some(least), "level {level} at {position}");
            }
        }
    });
    assert!(temptations > 100, "{temptations}");
}

/// The share of points, in percent, that the first of two players takes. `None` plays at random.
fn score(game: Game, players: [Option<Level>; 2]) -> i32 {
    const GAMES: i32 = 200;
    let (engine, mut random) = (Engine::default(), fastrand::Rng::with_seed(1));
    let half_points = (0..GAMES).map(|number| {
        let (seat, mut history) = (
            Player::BOTH[number as usize % 2],
            History::new(game.start()),
        );
        while let Some(mover) = history.position().turn() {
            let mv = match players[usize::from(mover != seat)] {
                Some(level) => run(engine.choose(&history, level, random.u64(..)).unwrap()).mv,
                None => random.choice(history.position().legal_moves()).unwrap(),
            };
            history.push(mv).unwrap();
        }
        1 + history
            .position()
            .outcome()
            .unwrap()
            .verdict
            .value_for(seat)
    });
    50 * half_points.sum::<i32>() / GAMES
}

#[test]
fn random_play_has_a_chance_against_level_1_in_every_game_and_the_next_levels_are_stronger() {
    for info in catalogue().iter().filter(|info| info.players() == 2) {
        let ladder = [None, Level::new(1), Level::new(2), Level::new(3)];
        let scores = [1, 2, 3].map(|rung| score(info.game(), [ladder[rung], ladder[rung - 1]]));
        let [first, second, third] = scores;
        println!("{}: {scores:?}", info.name);
        assert!(
            first <= 70 && second > 50 && third > 50,
            "{}: {scores:?}",
            info.name
        );
    }
}

#[test]
fn a_time_lifts_only_the_top_level_s_budget() {
    let (engine, start) = (Engine::default(), History::new(game("oware").start()));
    let finishes = |number| {
        let job = engine.choose(&start, level(number), 0).unwrap();
        job.with_time(Duration::from_secs(60)).work(1_000_000)
    };
    assert!(finishes(7) && !finishes(8));
}

#[test]
fn endless_relays_and_crowded_pits_do_not_hang_a_search() {
    let engine = Engine::default();
    let endless = "3,0,1,2,0,1,2,0,1,2,0,1,2,0,1,2/2,2,2,2,2,2,2,2,0,0,0,0,0,0,0,0/0,0/s";
    let crowded = format!("{0}/{0}/0,0/s", ["9"; 16].join(","));
    for history in [
        at("igisoro", endless),
        at("igisoro", &crowded),
        at("kalah", "280,1,1,1,0,0/1,1,1,1,1,0/0,0/s"),
        at("selus", "1,0,0,0,0,1,0,0,0/1,0,0,0,0,0,0,0,0/0,0/s"),
        History::new(game("avalanche:pits=12,seeds=12").start()),
    ] {
        let choice = run(engine.choose(&history, level(8), 0).unwrap());
        assert!(history.position().play(choice.mv).is_ok());
    }
}

#[cfg(feature = "native")]
#[test]
fn thinking_stops_when_it_is_not_wanted_or_its_time_is_up() {
    let (engine, start) = (Engine::default(), History::new(game("mangala").start()));
    let job = || engine.choose(&start, Level::PERFECT, 0).unwrap();
    let mut slices = 0..3;
    assert_eq!(job().finish(|| slices.next().is_some()), None);
    let hurried = job().with_time(Duration::ZERO).finish(|| true).unwrap();
    assert!(!hurried.exact && start.position().play(hurried.mv).is_ok());
}
