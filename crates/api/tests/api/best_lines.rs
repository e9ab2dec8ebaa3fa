//! Analysis that goes on from question to question.

use std::time::Duration;

use serde_json::{Value, json};
use zerna_api::{
    Api,
    wire::{Analysis, Answer, BestLines, Line, Question},
};
use zerna_rules::{Player, library};

use crate::support::{ask, refusal};

fn question(line: &Value, count: u32) -> Value {
    json!({"ask": "bestLines", "line": line, "count": count, "session": "board", "timeMs": 1})
}

/// The time is up after `slices`, so nothing depends on the machine's speed.
fn think(api: &Api, line: &Value, count: u32, slices: usize) -> BestLines {
    let question = serde_json::from_value(question(line, count)).unwrap();
    let mut reply = api.begin(question).unwrap();
    let clock = (0..).map(|slice| Duration::from_secs((slice >= slices).into()));
    match clock.filter_map(|elapsed| reply.advance(elapsed)).next() {
        Some(Answer::BestLines(found)) => found,
        other => panic!("{other:?}"),
    }
}

fn start(game: &str) -> Value {
    json!({"game": game, "moves": []})
}

#[test]
fn a_search_goes_on_where_it_was_until_its_session_ends() {
    let (api, line) = (Api::new(Default::default()), start("mangala"));
    let depths = [(); 12].map(|()| think(&api, &line, 3, 20).depth.unwrap());
    assert!(depths.is_sorted() && depths[11] > depths[0], "{depths:?}");
    let session = "board".into();
    drop(api.begin(Question::EndSession { session }));
    assert_eq!(think(&api, &line, 3, 20).depth, Some(depths[0]));
}

#[test]
fn every_game_of_two_has_lines_that_can_be_played() {
    let api = Api::new(Default::default());
    let games = library().map(|info| info.game());
    let games = games.chain(["kalah:swap=on".parse().unwrap()]);
    for game in games.filter(|game| game.players().len() == 2) {
        let found = think(&api, &start(&game.to_string()), 3, 2);
        let mut firsts: Vec<_> = found.lines.iter().map(|it| &it.moves[0].r#move).collect();
        firsts.sort();
        firsts.dedup();
        assert_eq!(
            firsts.len(),
            game.start().legal_moves().len().min(3),
            "{game}"
        );
        for line in &found.lines {
            let moves = line.moves.iter().map(|it| it.r#move.clone()).collect();
            let (game, start) = (game.to_string(), None);
            Line { game, start, moves }.history().unwrap();
            assert_eq!(line.hundredths.is_none(), line.value.exact);
        }
    }
}

#[test]
fn each_proved_line_of_kalah_ends_with_its_value() {
    let (api, game) = (
        Api::new(Default::default()),
        "kalah:pits=4,seeds=3,majority=off",
    );
    let found = think(&api, &start(game), 4, usize::MAX);
    assert!(found.finished && found.depth.is_none());
    let analysis: Analysis = ask(json!({"ask": "analyse", "line": start(game)}));
    let mut values: Vec<_> = analysis.moves.iter().map(|it| it.value).collect();
    values.sort_by_key(|value| std::cmp::Reverse(value.seeds));
    assert_eq!(
        Vec::from_iter(found.lines.iter().map(|it| it.value)),
        values
    );
    for line in found.lines {
        let moves = line.moves.into_iter().map(|it| it.r#move).collect();
        let (game, start) = (game.into(), None);
        let end = *Line { game, start, moves }.history().unwrap().position();
        let [south, north] = Player::BOTH.map(|player| i32::from(end.store(player)));
        assert!(end.is_over() && line.value.exact);
        assert_eq!(line.value.seeds, Some(south - north));
    }
}

#[test]
fn kalah_beyond_the_solver_is_estimated_by_depth() {
    let found = think(
        &Api::new(Default::default()),
        &start("kalah:seeds=8"),
        2,
        40,
    );
    assert!(!found.finished && found.depth > Some(2));
    assert!(found.lines.iter().all(|line| !line.value.exact));
}

#[test]
fn an_only_move_is_valued_by_what_follows_it() {
    let api = Api::new(Default::default());
    let line = |moves| json!({"game": "toguz", "start": "0,0,0,0,0,0,0,0,2/9,9,9,9,9,9,9,9,8/20,60/s", "moves": moves});
    let (before, after) = (
        think(&api, &line(json!([])), 3, 60),
        think(&api, &line(json!(["9"])), 1, 60),
    );
    assert!(!before.finished && before.depth > Some(3));
    assert_eq!(
        (before.lines.len(), &*before.lines[0].moves[0].r#move),
        (1, "9")
    );
    let standings = [before, after].map(|found| found.lines[0].value.standing);
    assert_eq!(standings, [-1, 1]);
}

#[test]
fn a_wrong_count_and_a_finished_game_are_refused() {
    for count in [0, 10] {
        assert_eq!(
            refusal(question(&start("oware"), count)).id,
            "api-line-count"
        );
    }
    let over = json!({"game": "kalah", "start": "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-", "moves": []});
    assert_eq!(refusal(question(&over, 1)).id, "engine-game-over");
}
