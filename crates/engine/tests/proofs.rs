//! Whatever the engine calls exact agrees with the expected answers and with a plain minimax.

mod common;

use common::{at, game, random_game, run};
use fastrand::Rng;
use zerna_engine::{Engine, EngineError, Level, Settings, Solution};
use zerna_rules::{History, Move, Player, ValueKind, catalogue};

fn final_value(history: &History, player: Player) -> Option<i32> {
    let position = history.position();
    let verdict = position.outcome()?.verdict;
    Some(match position.game().value_kind() {
        ValueKind::Verdict => verdict.value_for(player),
        ValueKind::Margin => {
            i32::from(position.score(player)) - i32::from(position.score(player.opponent()))
        }
    })
}

/// Each move's value, with no cache and no bounds. `None` if the tree is larger than `budget`.
fn minimax(history: &mut History, budget: &mut u32) -> Option<Vec<(Move, i32)>> {
    let mover = history.position().turn()?;
    let mut values = Vec::new();
    for mv in history.position().legal_moves() {
        *budget = budget.checked_sub(1)?;
        (history.moves().len() < 600).then_some(())?;
        history.push(mv).unwrap();
        let value = match final_value(history, mover) {
            Some(value) => value,
            None if history.position().turn() == Some(mover) => best(&minimax(history, budget)?),
            None => -best(&minimax(history, budget)?),
        };
        values.push((mv, value));
        history.pop();
    }
    Some(values)
}

fn best(values: &[(Move, i32)]) -> i32 {
    values.iter().map(|(_, value)| *value).max().unwrap()
}

fn check_solution(history: &History, solution: &Solution, values: &[(Move, i32)]) {
    let (value, context) = (best(values), history.position());
    assert_eq!(solution.value, value, "{context:?}");
    let lowest = values.iter().find(|(_, each)| *each == value).unwrap().0;
    assert_eq!(
        (solution.best, solution.line[0]),
        (lowest, lowest),
        "{context:?}"
    );
    let mut replay = history.clone();
    solution
        .line
        .iter()
        .for_each(|mv| replay.push(*mv).unwrap());
    let mover = context.turn().unwrap();
    let verdict = replay.position().outcome().unwrap().verdict;
    assert_eq!(verdict.value_for(mover), value.signum(), "{context:?}");
    if history.game() == history.game().without_majority() {
        assert_eq!(final_value(&replay, mover), Some(value), "{context:?}");
    }
}

/// Gives the number of levels that called their move exact.
fn check(engine: &Engine, history: &History, values: &[(Move, i32)]) -> usize {
    for all_moves in [false, true] {
        let analysis = run(engine.solve(history, all_moves).unwrap());
        let solution = analysis.solution.unwrap();
        check_solution(history, &solution, values);
        assert_eq!(solution.moves, if all_moves { values } else { &[] });
        assert_eq!(analysis.bounds.exact(), Some(solution.value));
    }
    let choices = [1, 3, 5, 7].map(|level| {
        run(engine
            .choose(history, Level::new(level).unwrap(), 1)
            .unwrap())
    });
    let exact = choices.iter().filter(|choice| choice.exact);
    let is_best = |mv| values.contains(&(mv, best(values)));
    assert!(
        exact.clone().all(|choice| is_best(choice.mv)),
        "{history:?}"
    );
    exact.count()
}

fn engines() -> [Engine; 2] {
    let mut cramped = Settings::default();
    cramped.memory = Some(2_000);
    [Engine::default(), Engine::new(cramped)]
}

#[test]
fn endings_of_every_game_agree_with_minimax() {
    let options = [
        "kalah:pits=8,seeds=2",
        "kalah:pits=7,seeds=2,capture=opposite,leftovers=emptier,end=no-move",
        "kalah:pits=4,relay=on,leftovers=nobody",
        "kalah:pits=4,target=14",
    ];
    let games = catalogue().iter().map(|info| info.game());
    let (mut random, engines) = (Rng::with_seed(1), engines());
    for game in games.chain(options.map(game)) {
        let (mut checked, mut exact) = (0, 0);
        for _ in 0..2_000 {
            let mut history = random_game(game, &mut random);
            while history.pop().is_some() && checked < 60 {
                let start = history.start().without_majority();
                let mut plain = History::replay(start, history.moves().to_vec()).unwrap();
                let Some(values) = minimax(&mut plain, &mut 3_000) else {
                    break;
                };
                exact += check(&engines[checked % 2], &history, &values);
                checked += 1;
            }
            if checked == 60 {
                break;
            }
        }
        assert!(checked > 0 && exact > 0, "{game}: {checked}, {exact}");
    }
}

/// With two to four seeds left, most lines end by repetition, so values depend on the history.
#[test]
fn repetition_never_falsifies_a_proof() {
    let (mut random, engine, mut checked) = (Rng::with_seed(2), Engine::default(), 0);
    for (name, half) in [("oware", 24), ("bestemshe", 25)].repeat(60) {
        let game = game(name);
        let mut rows = [0, 1].map(|_| vec![0; game.pits().into()]);
        let seeds = random.u16(2..=4);
        for seed in 0..usize::from(seeds) {
            rows[seed % 2][random.usize(..usize::from(game.pits()))] += 1;
        }
        let stores = [half - seeds / 2, half - seeds.div_ceil(2)];
        let start = zerna_rules::Position::new(game, [&rows[0], &rows[1]], stores, Player::South);
        let mut history = History::new(start.unwrap());
        while let Some(mv) = random.choice(history.position().legal_moves()) {
            if let Some(values) = minimax(&mut history.clone(), &mut 5_000) {
                check(&engine, &history, &values);
                checked += 1;
            }
            history.push(mv).unwrap();
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn expected_values_are_reproduced() {
    let engine = Engine::default();
    for row in include_str!("../../../cases/values.tsv").lines().skip(1) {
        let [game, position, value, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let read = |pair: &str| {
            let (mv, value) = pair.split_once(':').unwrap();
            (mv.parse().unwrap(), value.parse().unwrap())
        };
        let values: Vec<_> = moves.split(' ').map(read).collect();
        assert_eq!(best(&values).to_string(), value);
        check(&engine, &at(game, position), &values);
    }
}

#[test]
fn bounds_hold_at_every_pause() {
    // An unreachable target keeps the fuller store winning, and the game on the general search.
    let history = History::new(game("kalah:pits=4,seeds=3,capture=empty,target=99").start());
    let mut job = Engine::default().solve(&history, false).unwrap();
    let mut pauses = 0;
    while !job.work(50) {
        let analysis = job.report();
        assert!(analysis.bounds.high == 1 && analysis.solution.is_none());
        pauses += 1;
    }
    assert!(pauses > 10);
    assert_eq!(job.report().solution.unwrap().value, 1);
}

#[test]
fn a_position_too_large_gets_no_solution() {
    let history = History::new(game("toguz").start());
    let mut job = Engine::default().solve(&history, false).unwrap();
    assert!(!job.work(200_000));
    let analysis = job.report();
    assert_eq!((analysis.bounds.exact(), analysis.solution), (None, None));
}

#[test]
fn a_finished_game_is_refused() {
    let (engine, over) = (
        Engine::default(),
        at("kalah", "0,0,0,0,0,1/0,0,0,0,0,1/25,21/s"),
    );
    assert_eq!(
        engine.solve(&over, false).err(),
        Some(EngineError::GameOver)
    );
    assert_eq!(
        engine.choose(&over, Level::PERFECT, 0).err(),
        Some(EngineError::GameOver)
    );
}
