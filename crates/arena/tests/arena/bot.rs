use std::collections::HashSet;
use std::net::{TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use zerna_arena::protocol::{Argument, read_board, write_board};
use zerna_arena::{Bot, BotError, openings};
use zerna_engine::{Engine, Level, Settings};

use crate::peer::{AGES, Peer};

/// No machine proves this.
const HARD: &str = "<8,0,0,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8>";

type Ending = JoinHandle<Result<u64, BotError>>;

fn connected(time: Duration) -> (Peer, Ending) {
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
    let ending = thread::spawn(move || bot.play(stream, &engine, &|| true, &|_| {}));
    (Peer::new(listener.accept().unwrap().0), ending)
}

fn greeted(time: Duration) -> (Peer, Ending) {
    let (mut server, ending) = connected(time);
    server.say("kgp 1 0 1");
    let mut next = || server.hear().unwrap().to_string();
    assert_eq!(next(), r#"1 set info:name "Z \"1\"""#);
    assert_eq!(next(), "3 mode freeplay");
    (server, ending)
}

fn part(mut server: Peer, ending: Ending) -> u64 {
    server.say("goodbye");
    ending.join().unwrap().unwrap()
}

/// The moves up to the yield, for a board that is the only one open.
fn moves(server: &mut Peer, id: u64, board: &[u32]) -> Vec<u8> {
    server.say(format!("{id} state {}", Argument::Board(board.into())));
    let mut pits = Vec::new();
    loop {
        let line = server.hear().unwrap();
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
    let (mut server, ending) = greeted(Duration::from_millis(2));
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
    assert_eq!(part(server, ending), states);
}

#[test]
fn it_improves_its_move_and_yields_once_that_is_proved() {
    let (mut server, ending) = greeted(AGES);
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
    part(server, ending);
}

#[test]
fn overlapping_states_and_pings_are_answered_while_it_thinks() {
    let (mut server, ending) = greeted(AGES);
    let mut open: HashSet<u64> = (1..=70).map(|number| 2 * number).collect();
    for id in 1..=70 {
        server.say(format!("{} state {HARD}", 2 * id));
    }
    server.say("200 ping 7");
    let mut yielded = Vec::new();
    let pong = loop {
        let line = server.hear().unwrap();
        match line.command.as_str() {
            "move" => drop(open.remove(&line.reference.unwrap())),
            "yield" => yielded.push(line.reference.unwrap()),
            _ => break line,
        }
    };
    assert!(pong.to_string().ends_with("@200 pong 7"), "{pong}");
    assert!(open.is_empty());
    assert_eq!(yielded, [130, 132, 134, 136, 138, 140], "those beyond 64");
    assert_eq!(part(server, ending), 70);
}

#[test]
fn it_heeds_stop_and_the_servers_clock() {
    let (mut server, ending) = greeted(AGES);
    server.say(format!("2 state {HARD}\r\n4@2 stop\r\n6 ping"));
    server.until("pong");
    server.say("set time:mode \"relative\"\r\nset time:clock 1");
    let board = [&[8, 0, 0][..], &[8; 16]].concat();
    assert!(!moves(&mut server, 8, &board).is_empty());
    part(server, ending);
}

#[test]
fn a_state_ends_at_a_bare_stop_or_at_another_that_cannot_be_told_from_it() {
    // With all 64 places taken, the last state would be yielded before the pong.
    let stopped = |number: u64| format!("{} state {HARD}\r\nstop", 2 * number);
    let (bare, alike) = (|_| format!("state {HARD}"), |_| format!("2 state {HARD}"));
    for state in [&stopped as &dyn Fn(u64) -> String, &bare, &alike] {
        let (mut server, ending) = greeted(AGES);
        for number in 1..=65 {
            server.say(state(number));
        }
        server.say("ping");
        let mut answers = std::iter::from_fn(|| server.hear());
        let other = answers.find(|line| line.command != "move").unwrap();
        assert_eq!(other.command, "pong");
        assert_eq!(part(server, ending), 65);
    }
}

#[test]
fn bad_lines_get_an_error_and_play_goes_on() {
    let (mut server, ending) = greeted(AGES);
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
        server.say(line);
        let error = server.hear().unwrap();
        assert_eq!(
            (error.command.as_str(), error.reference),
            ("error", reference)
        );
        assert!(error.to_string().contains(cause), "{error}");
    }
    server.say("set new:key 1\r\n\r\n@3 ok\r\nerror \"no\"");
    assert_eq!(moves(&mut server, 12, &[1, 0, 0, 1, 1]), [1]);
    assert_eq!(part(server, ending), 1);
}

#[test]
fn a_server_that_may_miss_the_first_move_hears_it_again() {
    let (mut server, ending) = connected(AGES);
    server.say("2 kgp 1 0 1");
    server.until("mode");
    assert_eq!(moves(&mut server, 4, &[1, 0, 0, 1, 1]), [1, 1]);
    part(server, ending);
}

#[test]
fn each_bad_ending_has_its_own_error() {
    for (script, cause) in [
        ("SSH-2.0-OpenSSH", "did not open"),
        ("kgp 2 0 0", "version 2"),
        ("kgp 1 0 1\r\nerror \"full\"\r\ngoodbye", "refused: full"),
    ] {
        let (mut server, ending) = connected(AGES);
        server.say(script);
        let error = ending.join().unwrap().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let (server, ending) = greeted(AGES);
    drop(server);
    assert!(matches!(ending.join().unwrap(), Err(BotError::Closed)));
}
