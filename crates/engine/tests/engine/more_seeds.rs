//! Perfect and the coach in Kalah with five and six seeds a pit.

use zerna_certificate::{Certificate, Reason};
use zerna_engine::{Choice, Engine, Level, Settings};
use zerna_rules::{History, Move, Player};

use crate::support::{game, run};

fn laptop() -> Engine {
    let mut settings = Settings::default();
    settings.memory = Some(1_000_000_000);
    Engine::new(settings)
}

fn certificate() -> Certificate {
    include_str!("../../../../proofs/kalah-6.certificate")
        .parse()
        .unwrap()
}

#[test]
fn the_first_move_is_proved_without_a_search() {
    for (name, pit) in [
        ("kalah:seeds=5", 2),
        ("kalah:seeds=6", 1),
        ("kalah:seeds=6,capture=empty", 1),
    ] {
        for first in Player::BOTH {
            let start = History::new(game(name).start().with_turn(first).unwrap());
            let mut job = laptop().choose(&start, Level::PERFECT, 0).unwrap();
            assert!(job.work(1), "{name}");
            let Choice { mv, exact, .. } = job.report();
            assert_eq!((mv, exact), (Move::new(pit), true), "{name}");
        }
    }
}

#[test]
fn solve_reads_no_certificate() {
    let start = History::new(game("kalah:seeds=6").start());
    let mut job = laptop().at_least(&start, 2).unwrap();
    assert!(!job.work(1_000));
    assert!(job.report().bounds.low < 0);
}

#[test]
fn with_no_time_at_all_the_first_player_follows_the_certificate() {
    let (engine, certificate) = (laptop(), certificate());
    let mut followed = 0;
    for claim in certificate
        .claims
        .iter()
        .filter(|it| it.prover == Player::South)
    {
        if let Reason::Move(mv) = claim.reason {
            let job = engine.choose(&History::new(claim.position), Level::PERFECT, 0);
            let after = claim.position.play(job.unwrap().report().mv).unwrap();
            let mut claims = certificate.claims.iter();
            let is_certified = claims.any(|it| (it.position, it.prover) == (after, Player::South));
            assert!(is_certified, "{} {mv}", claim.position);
            followed += 1;
        }
    }
    assert!(followed > 100);
}

/// Plays Perfect's move at some of the leaves that are its to move in, and proves that it wins.
fn keeps_the_win(most_nodes: u64, count: usize) {
    let (engine, certificate) = (laptop(), certificate());
    let leaves = certificate.check().unwrap().leaves.into_iter();
    let own = leaves.filter(|it| it.holds && it.position.turn() == Some(Player::South));
    let leaves = Vec::from_iter(own.filter(|it| it.nodes <= most_nodes).take(count));
    assert_eq!(leaves.len(), count);
    for leaf in leaves {
        let mut history = History::replay(game("kalah:seeds=6").start(), leaf.played).unwrap();
        let choice = run(engine.choose(&history, Level::PERFECT, 0).unwrap());
        history.push(choice.mv).unwrap();
        let moves_again = history.position().turn() == Some(Player::South);
        let at_least = i32::from(moves_again);
        let bounds = run(engine.at_least(&history, at_least).unwrap()).bounds;
        assert_eq!(
            bounds.reaches(at_least),
            Some(moves_again),
            "{}",
            leaf.position
        );
    }
}

#[test]
fn past_the_certificate_the_first_player_keeps_the_win() {
    keeps_the_win(20_000, 1);
}

#[test]
#[ignore = "slow"]
fn past_the_certificate_the_first_player_keeps_hard_wins_too() {
    keeps_the_win(u64::MAX, 60);
}

#[test]
#[ignore = "slow"]
fn a_game_of_five_seeds_is_proved_and_reviewed_exactly() {
    let (engine, mut history) = (laptop(), History::new(game("kalah:seeds=5").start()));
    while !history.position().is_over() {
        let choice = run(engine.choose(&history, Level::PERFECT, 0).unwrap());
        assert!(choice.exact);
        history.push(choice.mv).unwrap();
    }
    let judged = run(engine.review(&history, usize::MAX)).judged;
    assert_eq!(judged.len(), history.moves().len());
    assert!(
        judged
            .iter()
            .all(|it| it.is_exact() && it.before.seeds().map(i32::abs) == Some(10))
    );
}
