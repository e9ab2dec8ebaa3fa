use std::collections::HashSet;
use std::net::{TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use zerna_arena::protocol::{Argument, read_board, write_board};
use zerna_arena::{Bot, BotError, openings};
use zerna_engine::{Engine, Level, Settings};

use crate::peer::{LONG, Peer};

/// No machine proves this.
const HARD: &str = "<8,0,0,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8>";

type BotThread = JoinHandle<Result<u64, BotError>>;

fn connected(time: Duration) -> (Peer, BotThread) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let bot = Bot {
        level: Level::PERFECT,
        time,
        seed: 1,
        name: "Z \"1\"".into(),
        token: None,
    };
    let mut settings = Settings::default();
    (settings.memory, settings.threads) = (Some(32 << 20), Some(1));
    let engine = Engine::new(settings);
    let bot_thread = thread::spawn(move || bot.play(stream, &engine, &|| true, &|_| {}));
    (Peer::new(listener.accept().unwrap().0), bot_thread)
}

fn greeted(time: Duration) -> (Peer, BotThread) {
    let (mut server, bot_thread) = connected(time);
    server.send("kgp 1 0 1");
    let mut next = || server.receive().unwrap().to_string();
    assert_eq!(next(), r#"1 set info:name "Z \"1\"""#);
    assert_eq!(next(), "3 mode freeplay");
    (server, bot_thread)
}

fn finish(mut server: Peer, bot_thread: BotThread) -> u64 {
    server.send("goodbye");
    bot_thread.join().unwrap().unwrap()
}

/// The moves up to the yield, for a board that is the only one open.
fn moves(server: &mut Peer, id: u64, board: &[u32]) -> Vec<u8> {
    server.send(format!("{id} state {}", Argument::Board(board.into())));
    let mut pits = Vec::new();
    loop {
        let line = server.receive().unwrap();
        assert_eq!(line.reference, Some(id));
        match (line.command.as_str(), &line.arguments[..]) {
            ("move", &[Argument::Integer(pit)]) => pits.push(pit as u8),
            ("yield", []) => return pits,
            _ => panic!("{line}"),
        }
    }
}

#[test]
fn every_board_gets_legal_moves_from_its_start_to_its_end() {
    let (mut server, bot_thread) = greeted(Duration::from_millis(2));
    let mut states = 0;
    for (pits, seeds) in (1..=12).flat_map(|pits| (1..=12).map(move |seeds| (pits, seeds))) {
        let game = format!("kalah:pits={pits},seeds={seeds}").parse().unwrap();
        for played in [0, 9, 400] {
            let board = write_board(&openings(game, played, 1, 1)[0]);
            states += 1;
            let (sent, position) = (moves(&mut server, 2 * states, &board), read_board(&board));
            let is_legal = |pit: &u8| position.unwrap().check_pit(*pit).is_ok();
            assert!(!sent.is_empty() && sent.iter().all(is_legal), "{board:?}");
        }
    }
    assert_eq!(finish(server, bot_thread), states);
}

#[test]
fn it_improves_its_move_and_yields_once_that_is_proved() {
    let (mut server, bot_thread) = greeted(LONG);
    let (engine, mut improved) = (Engine::default(), 0);
    let game = "kalah:pits=4,seeds=3".parse().unwrap();
    for (id, start) in (1..).zip(openings(game, 3, 12, 1)) {
        let board = write_board(&start);
        let sent = moves(&mut server, 2 * id, &board);
        let history = zerna_rules::History::new(read_board(&board).unwrap());
        let analysis = engine.solve(&history, true).unwrap().finish(|| true);
        let solution = analysis.unwrap().solution.unwrap();
        let last = zerna_rules::Move::new(*sent.last().unwrap());
        assert!(solution.moves.contains(&(last, solution.value)), "{start}");
        improved += u32::from(sent[0] != last.pit());
    }
    assert!(improved > 0);
    finish(server, bot_thread);
}

#[test]
fn overlapping_states_and_pings_are_answered_while_it_thinks() {
    let (mut server, bot_thread) = greeted(LONG);
    let mut open: HashSet<u64> = (1..=70).map(|number| 2 * number).collect();
    for id in 1..=70 {
        server.send(format!("{} state {HARD}", 2 * id));
    }
    server.send("200 ping 7");
    let mut yielded = Vec::new();
    let pong = loop {
        let line = server.receive().unwrap();
        match line.command.as_str() {
            "move" => drop(open.remove(&line.reference.unwrap())),
            "yield" => yielded.push(line.reference.unwrap()),
            _ => break line,
        }
    };
    assert!(pong.to_string().ends_with("@200 pong 7"), "{pong}");
    assert!(open.is_empty());
    assert_eq!(yielded, [130, 132, 134, 136, 138, 140], "those beyond 64");
    assert_eq!(finish(server, bot_thread), 70);
}

#[test]
fn it_obeys_stop_and_the_servers_clock() {
    let (mut server, bot_thread) = greeted(LONG);
    server.send(format!("2 state {HARD}\r\n4@2 stop\r\n6 ping"));
    server.until("pong");
    server.send("set time:mode \"relative\"\r\nset time:clock 1");
    let board = [&[8, 0, 0][..], &[8; 16]].concat();
    assert!(!moves(&mut server, 8, &board).is_empty());
    finish(server, bot_thread);
}

#[test]
fn a_state_ends_at_a_bare_stop_or_at_another_that_cannot_be_told_from_it() {
    // With all 64 searches running, the last state would be yielded before the pong.
    let stopped = |number: u64| format!("{} state {HARD}\r\nstop", 2 * number);
    let (bare, alike) = (|_| format!("state {HARD}"), |_| format!("2 state {HARD}"));
    for state in [&stopped as &dyn Fn(u64) -> String, &bare, &alike] {
        let (mut server, bot_thread) = greeted(LONG);
        for number in 1..=65 {
            server.send(state(number));
        }
        server.send("ping");
        let mut answers = std::iter::from_fn(|| server.receive());
        let other = answers.find(|line| line.command != "move").unwrap();
        assert_eq!(other.command, "pong");
        assert_eq!(finish(server, bot_thread), 65);
    }
}

#[test]
fn bad_lines_get_an_error_and_play_goes_on() {
    let (mut server, bot_thread) = greeted(LONG);
    let overlong = [16_385, 200_000].map(|length| "x".repeat(length));
    for (line, reference, cause) in [
        (&b"2 state <2,0,0,1>"[..], Some(2), "calls for 7"),
        (b"4 state <1,0,0,0,5>", Some(4), "over"),
        (b"6 state <1,0,0,x>", Some(6), "no board"),
        (b"8 state", Some(8), "one board"),
        (b"10 dance", Some(10), "dance"),
        (b"\xff\xfe\0", None, "no command"),
        (overlong[0].as_bytes(), None, "16384"),
        (overlong[1].as_bytes(), None, "16384"),
    ] {
        server.send(line);
        let error = server.receive().unwrap();
        assert_eq!(
            (error.command.as_str(), error.reference),
            ("error", reference)
        );
        assert!(error.to_string().contains(cause), "{error}");
    }
    server.send("set new:key 1\r\n\r\n@3 ok\r\nerror \"no\"");
    assert_eq!(moves(&mut server, 12, &[1, 0, 0, 1, 1]), [1]);
    assert_eq!(finish(server, bot_thread), 1);
}

#[test]
fn a_server_that_may_miss_the_first_move_hears_it_again() {
    let (mut server, bot_thread) = connected(LONG);
    server.send("2 kgp 1 0 1");
    server.until("mode");
    assert_eq!(moves(&mut server, 4, &[1, 0, 0, 1, 1]), [1, 1]);
    finish(server, bot_thread);
}

#[test]
fn each_bad_ending_has_its_own_error() {
    for (script, cause) in [
        ("SSH-2.0-OpenSSH", "did not open"),
        ("kgp 2 0 0", "version 2"),
        ("kgp 1 0 1\r\nerror \"full\"\r\ngoodbye", "refused: full"),
    ] {
        let (mut server, bot_thread) = connected(LONG);
        server.send(script);
        let error = bot_thread.join().unwrap().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let (server, bot_thread) = greeted(LONG);
    drop(server);
    assert!(matches!(
        bot_thread.join().unwrap(),
        Err(BotError::Closed { answered: 0 })
    ));
}
