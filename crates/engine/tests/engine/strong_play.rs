//! Perfect in Oware, Toguz Kumalak and Bestemshe: its book, its network's search, and its proofs.

use zerna_engine::{Choice, Engine, Job, Level, SearchOptions, Settings, coach::Judgement};
use zerna_rules::{History, Player};

use crate::support::{at, game, run};

const GAMES: [&str; 3] = ["oware", "toguz", "bestemshe"];

/// With one thread, it repeats its games.
fn engine() -> Engine {
    let mut settings = Settings::default();
    (settings.threads, settings.memory) = (Some(1), Some(128 << 20));
    Engine::new(settings)
}

fn perfect(engine: &Engine, history: &History) -> Job<Choice> {
    engine.choose(history, Level::PERFECT, 0).unwrap()
}

#[test]
fn the_book_has_legal_moves_which_are_played_at_once_and_not_called_exact() {
    let (engine, mut entries) = (engine(), 0);
    for line in include_str!("../../data/openings.tsv").lines() {
        let [name, moves, best] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let mut history = History::parse(game(name).start(), moves).unwrap();
        let is_only_move = history.position().legal_moves().len() == 1;
        let mut job = perfect(&engine, &history);
        assert!(job.work(1), "{line}");
        assert_eq!(job.report().mv.to_string(), best);
        assert_eq!(job.report().exact, is_only_move, "{line}");
        history.push_text(best).unwrap();
        entries += 1;
    }
    assert!(entries > 100);
}

#[test]
fn analysis_searches_where_play_would_use_the_book() {
    for name in GAMES {
        let job = perfect(&engine(), &History::new(game(name).start()));
        assert_eq!(job.search_info(), None);
        let (depth, lines) = (Some(5), 3);
        let mut job = job.with_options(SearchOptions { depth, lines });
        while !job.work(10_000) {}
        let info = job.search_info().unwrap();
        assert_eq!((info.depth, info.lines.len()), (5, 3), "{name}");
        assert_eq!(info.lines[0].moves[0], job.report().mv);
        assert!(info.lines.iter().all(|line| line.proved.is_none()));
    }
}

#[test]
fn a_win_in_sight_on_a_full_board_is_proved() {
    // Pit 6 takes two seeds, which make 25.
    let history = at("oware", "2,2,2,2,2,1/1,5,4,0,0,0/23,4/s");
    let choice = run(perfect(&engine(), &history));
    assert_eq!((choice.mv.pit(), choice.exact), (6, true));
}

#[test]
fn with_few_nodes_it_beats_level_7_from_either_side() {
    let (engine, level) = (engine(), Level::new(7).unwrap());
    for (name, seat) in GAMES
        .into_iter()
        .flat_map(|it| Player::BOTH.map(|seat| (it, seat)))
    {
        let mut history = History::new(game(name).start());
        while let Some(mover) = history.position().turn() {
            let mut job = match mover == seat {
                true => perfect(&engine, &history),
                false => engine.choose(&history, level, 1).unwrap(),
            };
            job.work(20_000);
            history.push(job.report().mv).unwrap();
        }
        let verdict = history.position().outcome().unwrap().verdict;
        assert_eq!(verdict.value_for(seat), 1, "{name}, {seat:?}");
    }
}

#[test]
fn a_review_of_toguz_names_the_blunder_that_loses() {
    let mut history = at("toguz", "7,0,3,0n,1,1,3,4,16/2,5,5,3,4,5,5,0s,1/49,48/s");
    history.push_text("9").unwrap();
    let review = run(engine().review(&history, usize::MAX));
    assert_eq!(review.judged[0].judgement, Judgement::GaveGame);
}
