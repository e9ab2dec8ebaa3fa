//! Every game is played through by a page that knows no rule.

mod common;

use std::collections::HashSet;

use common::{ask, assert_is_worded};
use fastrand::Rng;
use serde_json::{Value, json};
use zerna_api::wire::*;
use zerna_rules::{Game, History};

/// The board as an animation keeps it.
struct Table {
    counts: Vec<u32>,
    marks: Vec<Mark>,
    hand: u32,
}

impl Table {
    fn carry(&mut self, from: Option<u32>, to: Option<u32>, seeds: u32) {
        *from.map_or(&mut self.hand, |hole| &mut self.counts[hole as usize]) -= seeds;
        *to.map_or(&mut self.hand, |hole| &mut self.counts[hole as usize]) += seeds;
    }

    fn show(&mut self, lap: &Lap) {
        for step in &lap.steps {
            match *step {
                Step::Lift { hole, seeds } => self.carry(Some(hole), None, seeds),
                Step::Drop { hole } => self.carry(None, Some(hole), 1),
                Step::Capture { hole, seeds, to } => self.carry(Some(hole), to, seeds),
                Step::Divert { hole, to } => self.carry(Some(hole), Some(to), 1),
                Step::Collect { hole, seeds, to } => self.carry(Some(hole), Some(to), seeds),
                Step::Claim { ref mark } => self.marks.push(mark.clone()),
                _ => {}
            }
        }
        assert_eq!(self.counts, lap.counts);
    }
}

fn last_drop(lap: &Lap) -> Option<u32> {
    lap.steps.iter().rev().find_map(|step| match step {
        Step::Drop { hole } => Some(*hole),
        _ => None,
    })
}

/// Plays a pit to the end of its move, and counts the pages and choices on the way in `seen`.
fn play(
    line: &Value,
    before: &View,
    pit: &LegalPit,
    random: &mut Rng,
    seen: &mut [u32; 2],
) -> View {
    let (counts, marks) = (before.counts.clone(), before.marks.clone());
    let mut table = Table {
        counts,
        marks,
        hand: 0,
    };
    let (mut mv, mut lands, mut shown) = (pit.r#move.clone(), pit.lands, 0);
    loop {
        let played: Played =
            ask(json!({"ask": "play", "line": line, "move": mv, "fromLap": shown}));
        assert!(played.laps.len() <= 32 && played.view.is_some() != played.choice.is_some());
        for lap in &played.laps {
            assert!(lands.take().is_none_or(|hole| last_drop(lap) == Some(hole)));
            table.show(lap);
            shown += 1;
        }
        if shown < played.total_laps {
            seen[0] += 1;
        } else if let Some(choice) = played.choice {
            assert_eq!(choice.counts, table.counts);
            let option = random.choice(choice.options).unwrap();
            (mv, lands) = (option.r#move, Some(option.lands));
            seen[1] += 1;
        } else {
            let after = played.view.unwrap();
            table.marks.sort_by_key(|mark| mark.hole);
            assert_eq!(
                (&table.counts, &table.marks, table.hand),
                (&after.counts, &after.marks, 0)
            );
            let made = after.moves.last().unwrap();
            assert_eq!((Some(made.by), made.hole), (before.turn, pit.hole));
            return after;
        }
    }
}

#[test]
fn steps_rebuild_every_board_of_every_game() {
    let (mut random, mut seen) = (Rng::with_seed(1), [0; 2]);
    for entry in ask::<Catalogue>(json!({"ask": "catalogue"})).games {
        for _ in 0..3 {
            let mut view: View = ask(json!({"ask": "start", "game": entry.name}));
            assert_eq!((&view.layout, &view.counts), (&entry.layout, &entry.counts));
            let pits = view
                .layout
                .holes
                .iter()
                .filter(|hole| hole.number.is_some())
                .count();
            while let Some(pit) = random.choice(&view.legal) {
                assert_eq!(view.legal.len() + view.illegal.len(), pits);
                view.illegal
                    .iter()
                    .for_each(|pit| assert_is_worded(&pit.reason));
                let moves: Vec<_> = view.moves.iter().map(|made| &made.r#move).collect();
                let line = json!({"game": entry.name, "moves": moves});
                view = play(&line, &view, pit, &mut random, &mut seen);
            }
            assert_is_worded(&view.outcome.unwrap().reason);
        }
    }
    assert!(seen[1] > 0, "no game asked for a direction");
}

/// An Igisoro position, met in random play, that offers a move of many laps.
fn before_a_long_relay() -> String {
    let (mut random, game) = (Rng::with_seed(1), "igisoro".parse::<Game>().unwrap());
    let mut history = History::new(game.start());
    loop {
        let moves = history.position().legal_moves();
        if moves
            .iter()
            .any(|mv| history.trace(*mv, 0..0).unwrap().laps > 70)
        {
            return history.position().to_string();
        }
        match random.choice(moves) {
            Some(mv) => history.push(mv).unwrap(),
            None => history = History::new(game.start()),
        }
    }
}

#[test]
fn a_long_relay_comes_in_pages_and_can_be_skipped() {
    let line = json!({"game": "igisoro", "start": before_a_long_relay(), "moves": []});
    let view: View = ask(json!({"ask": "view", "line": line}));
    let (mut random, mut seen) = (Rng::with_seed(1), [0; 2]);
    for pit in &view.legal {
        let after = play(&line, &view, pit, &mut random, &mut seen);
        let skip = json!({"ask": "play", "line": line, "move": after.moves[0].r#move, "fromLap": u32::MAX});
        let skipped: Played = ask(skip);
        assert_eq!((skipped.laps, skipped.view), (vec![], Some(after)));
    }
    assert!(seen[0] > 0, "no relay needed a second page");
}

#[test]
fn every_hole_has_its_own_cell_and_sowing_leads_on() {
    for entry in ask::<Catalogue>(json!({"ask": "catalogue"})).games {
        let Layout {
            rows,
            columns,
            holes,
            ..
        } = entry.layout;
        let mut cells = HashSet::new();
        for hole in &holes {
            for row in hole.row..hole.row + hole.row_span {
                assert!(row < rows && hole.column < columns && cells.insert((row, hole.column)));
            }
            assert!(
                hole.next
                    .map_or(hole.number.is_none(), |next| (next as usize) < holes.len())
            );
        }
        assert_eq!(cells.len() as u32, rows * columns, "{}", entry.name);
    }
}

#[test]
fn an_ending_says_where_the_leftovers_went() {
    let (south, north) = (Side::South, Side::North);
    for (game, from, to) in [
        ("kalah", north, Some(north)),
        ("classic", north, None),
        ("kalah:leftovers=emptier", north, Some(south)),
        ("mangala", north, Some(south)),
    ] {
        let line = json!({"game": game, "start": "0,0,0,0,0,1/2,3,0,0,0,0/9,9/s", "moves": ["6"]});
        let view: View = ask(json!({"ask": "view", "line": line}));
        assert_eq!(
            view.outcome.unwrap().leftovers,
            [Leftover { from, to, seeds: 5 }],
            "{game}"
        );
    }
}

#[test]
fn a_start_takes_a_first_mover_and_a_head_start() {
    let head_start = json!({"player": "south", "seeds": 3});
    let view: View =
        ask(json!({"ask": "start", "game": "kalah", "first": "north", "headStart": head_start}));
    assert_eq!(view.position, "4,4,4,4,4,4/4,4,4,4,4,4/3,0/n");
}
