use std::convert::Infallible;
use std::io::Cursor;
use std::time::Duration;

use fastrand::Rng;
use zerna_arena::uci::{Command, position_line, serve};
use zerna_engine::{Level, Settings};
use zerna_rules::{Game, History, Player, catalogue};

fn oware() -> Game {
    "oware".parse().unwrap()
}

/// What the engine answers to `input`, a line each.
fn answers(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut lines = Vec::new();
    let keep = |line: &str| {
        lines.push(line.to_owned());
        Ok::<_, Infallible>(())
    };
    let (player, input) = ((oware(), Level::PERFECT, 1), Cursor::new(input.into()));
    let Ok(()) = serve(player, Settings::default(), input, keep);
    lines
}

/// The word after `key` in each line that has it.
fn after<'a>(lines: &'a [String], key: &str) -> Vec<&'a str> {
    let find = |line: &'a String| line.split(' ').skip_while(|word| *word != key).nth(1);
    lines.iter().filter_map(find).collect()
}

#[test]
fn positions_are_written_as_auale_writes_them() {
    let line = |start: &str, moves| {
        let start = oware().parse_position(start).unwrap();
        position_line(&History::parse(start, moves).unwrap())
    };
    let start = "4,4,4,4,4,4/4,4,4,4,4,4/0,0/s";
    assert_eq!(line(start, "6 3 2"), "position startpos moves FcB");
    assert_eq!(
        line("1,2,3,4,5,6/0,0,0,0,0,7/8,12/n", "6"),
        "position fen 1-2-3-4-5-6-0-0-0-0-0-7-8-12-N moves f"
    );
}

#[test]
fn every_games_positions_and_moves_are_read_as_they_are_written() {
    let mut random = Rng::with_seed(1);
    let games = catalogue().iter().map(|info| info.game());
    let more = ["oware:swap=on", "congkak:together=on"].map(|name| name.parse().unwrap());
    for game in games.chain(more) {
        let mut history = History::new(game.start());
        for number in 0..40 {
            let Some(mv) = random.choice(history.position().legal_moves()) else {
                break;
            };
            if number == 7 {
                history = History::new(*history.position());
            }
            history.push(mv).unwrap();
            let line = position_line(&history);
            let expected = Ok(Some(Command::Position(history.clone())));
            assert_eq!(Command::parse(&line, game), expected, "{game}: {line}");
        }
    }
}

#[test]
fn a_clock_is_shared_among_moves_and_never_overdrawn() {
    let time = |line: &str, mover| match Command::parse(line, oware()) {
        Ok(Some(Command::Go(limits))) => limits.time(mover).map(|it| it.as_millis()),
        other => panic!("{other:?}"),
    };
    let clocks = "go wtime 50030 btime 130 winc 1000 binc 1000";
    assert_eq!(time(clocks, Player::South), Some(2_750));
    assert_eq!(time(clocks, Player::North), Some(75));
    assert_eq!(time("go btime -20", Player::North), Some(0));
    assert_eq!(
        time("go wtime 4030 movestogo 2", Player::South),
        Some(2_000)
    );
    assert_eq!(time("go wtime 50030 movetime 9", Player::South), Some(9));
    assert_eq!(time("go depth 3", Player::South), None);
    let most = format!("go wtime {0} winc {0}", u64::MAX);
    assert!(time(&most, Player::South) > Some(Duration::from_secs(60).as_millis()));
}

#[test]
fn it_names_its_options_and_finds_the_capture_that_wins() {
    let lines = answers("uci\nposition fen 1-0-0-0-0-1-1-5-0-0-0-0-23-17-S\ngo depth 4\n");
    assert!(lines[0].starts_with("id name Zerna "));
    let options = [
        "Hash",
        "Threads",
        "MultiPV",
        "OwnBook",
        "Ponder",
        "Level",
        "UCI_Variant",
    ];
    assert_eq!(after(&lines, "name")[1..], options);
    assert!(lines.contains(&"uciok".into()));
    assert_eq!(after(&lines, "cp").last(), Some(&"30000"));
    assert_eq!(lines.last().unwrap(), "bestmove F");
}

#[test]
fn every_form_of_go_has_one_answer_and_an_endless_one_waits_for_its_end() {
    for (go, end) in [
        ("go movetime 5", "wait"),
        ("go nodes 0", "wait"),
        ("go wtime 100 btime 100 winc 1 binc 1", "wait"),
        ("go movetime 3600000 depth 3", "wait"),
        ("go infinite", "stop"),
        ("go ponder", "stop"),
        ("go ponder movetime 5", "ponderhit"),
        ("go infinite depth 1", "quit"),
        ("go infinite", ""),
    ] {
        let lines = answers(format!("position startpos moves F\n{go}\nisready\n{end}\n"));
        let best = after(&lines, "bestmove");
        assert!(best.len() == 1 && "abcdef".contains(best[0]), "{lines:?}");
        assert!(lines.contains(&"readyok".into()) && after(&lines, "error:").is_empty());
        assert!(end == "wait" || lines.last().unwrap().starts_with("bestmove"));
    }
    let over = answers("position fen 0-0-0-0-0-0-0-0-0-0-0-0-24-24-S\ngo\n");
    assert_eq!(over, ["bestmove 0000"]);
}

#[test]
fn several_lines_are_legal_differ_and_come_best_first() {
    let start = "position startpos moves AaBbCcDd";
    let lines = answers(format!(
        "setoption name multipv value 3\n{start}\ngo depth 6\n"
    ));
    let last = &lines[lines.len() - 4..];
    assert_eq!(after(last, "multipv"), ["1", "2", "3"]);
    assert_eq!(after(last, "depth"), ["6"; 3]);
    let scores = after(last, "cp").into_iter();
    assert!(scores.is_sorted_by_key(|score| -score.parse::<i32>().unwrap()));
    let variations = after(last, "pv");
    for variation in &variations {
        assert!(Command::parse(&format!("{start}{variation}"), oware()).is_ok());
    }
    let [a, b, c] = [0, 1, 2].map(|rank| &variations[rank][..1]);
    assert!(a != b && b != c && a != c && after(last, "bestmove") == [a]);
}

#[test]
fn a_bad_line_gets_a_message_and_changes_nothing() {
    let long = "x".repeat(3 << 20);
    for (line, cause) in [
        ("castle", "castle: unknown command"),
        ("\u{1b}[2J", "\u{fffd}[2J: unknown command"),
        ("position", "give startpos, or fen"),
        ("position fen 4-4-4", "the position is unchanged"),
        (
            "position startpos moves AB",
            "move 2 (B): it is north's turn",
        ),
        ("position startpos moves AaA", "move 3 (A)"),
        ("position startpos moves Z", "move 1 (Z)"),
        ("go movetime soon", "movetime takes a whole number"),
        ("go mate 3", "\"mate\" is not one of"),
        ("setoption name Hash value -1", "from 0 to"),
        ("setoption name Style value bold", "no option \"Style\""),
        ("setoption name UCI_Variant value chess", "chess"),
        ("ponderhit", "not pondering"),
        (&long, "1 MB at most"),
    ] {
        let forced = "position fen 1-1-1-1-1-1-0-0-3-0-0-0-20-19-N";
        let lines = answers(format!("{forced}\r\n{line}\r\n\r\ngo depth 1"));
        let is_told = lines[0].starts_with("info string error: ") && lines[0].contains(cause);
        assert!(is_told, "{cause}: {lines:?}");
        assert_eq!(after(&lines, "bestmove"), ["c"]);
    }
}
