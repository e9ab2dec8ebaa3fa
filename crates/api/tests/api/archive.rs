//! What the page's archive asks.

use std::collections::HashMap;

use base64::{Engine as _, prelude::BASE64_STANDARD};
use serde_json::json;
use zerna_api::wire::{Encoding, Indexed, Message, Side};
use zerna_rules::{Game, History, library};

use crate::support::{ask, assert_is_worded, refusal};

const PLAYOK: &str = "[Site \"PlayOK\"]\n[White \"Әлия 🙂\"]\n[Black \"bek\"]\n[Result \"0-1\"]\n\n1. 98(10) 98(10) 2.\n11 0-1 {zero}\n\n";
const FAULTY: &str = "[Site \"PlayOK\"]\r\n[White \"aru\"]\r\n\r\n1. 98(10) 97 1-0\r\n\r\n";
const OGN: &str = "[Variant \"Oware Abapa\"]\n[Date \"2026.03.01\"]\n[South \"Ama\"]\n[North \"?\"]\n\n1. F { as in\n[Event \"Accra\"] } f (a B) 2. A *\n\n";
const PLAYSTRATEGY: &str = "[Site \"https://playstrategy.org/a\"]\n[P1 \"aru\"]\n[UTCDate \"2025.01.02\"]\n[Variant \"Togyzqumalaq\"]\n\n1. i1b2 { [%clk 0:05:00] } 1... a2h1 1/2-1/2\n";

fn index(text: &str, first_line: u32, is_last: bool) -> Indexed {
    ask(json!({"ask": "index", "text": text, "firstLine": first_line, "isLast": is_last}))
}

fn keys(game: &str, start: Option<&str>, moves: &[&str]) -> Vec<u64> {
    ask(json!({"ask": "positionKeys", "line": {"game": game, "start": start, "moves": moves}}))
}

/// Each sound game's id and record, and the faults, of a file that comes in two pieces.
fn in_pieces(file: &str, cut: usize) -> (Vec<(u64, String)>, Vec<Message>) {
    let (mut games, mut faults, mut text, mut line) = (Vec::new(), Vec::new(), Vec::new(), 1);
    for (piece, is_last) in [(&file[..cut], false), (&file[cut..], true)] {
        text.extend(piece.encode_utf16());
        let part = |from: u32, to: u32| String::from_utf16(&text[from as usize..to as usize]);
        let found = index(&part(0, text.len() as u32).unwrap(), line, is_last);
        let records = found.games.iter();
        games.extend(records.map(|it| (it.id, part(it.span.0, it.span.1).unwrap())));
        faults.extend(found.faults);
        text.drain(..found.read as usize);
        line = found.next_line;
    }
    assert!(text.is_empty());
    (games, faults)
}

#[test]
fn a_file_reads_the_same_wherever_it_is_cut() {
    let file = [PLAYOK, FAULTY, OGN, PLAYOK, FAULTY, OGN, PLAYSTRATEGY].concat();
    let (games, faults) = in_pieces(&file, 0);
    let records: Vec<_> = games.iter().map(|(_, record)| record).collect();
    assert_eq!(records, [PLAYOK, OGN, PLAYOK, OGN, PLAYSTRATEGY]);
    let lines: Vec<_> = faults.iter().map(|it| &it.text[..8]).collect();
    assert_eq!(lines, ["Line 12.", "Line 33."]);
    for (cut, _) in file.char_indices() {
        assert_eq!(
            in_pieces(&file, cut),
            (games.clone(), faults.clone()),
            "{cut}"
        );
    }
}

#[test]
fn games_are_filed_under_the_keys_that_a_look_up_uses() {
    let found = index(&[PLAYOK, PLAYSTRATEGY].concat(), 1, true);
    let bytes = BASE64_STANDARD.decode(&found.positions).unwrap();
    let filed = bytes.chunks(8).map(|entry| {
        let entry = u64::from_le_bytes(entry.try_into().unwrap());
        (entry << 16 >> 16, &*found.moves[(entry >> 48) as usize])
    });
    let (filed, moves): (Vec<_>, Vec<_>) = filed.unzip();
    let looked_up = keys("toguz", None, &["9", "9", "1"]);
    assert_eq!(filed, [&looked_up[..], &looked_up[..3]].concat());
    assert_eq!(moves, ["9", "9", "1", "", "9", "9", ""]);
    let facts = found.games.iter();
    let facts: Vec<_> = facts
        .map(|it| (&*it.south, &*it.date, it.winner, it.finished))
        .collect();
    let first = ("Әлия 🙂", "", Some(Side::North), true);
    assert_eq!(facts, [first, ("aru", "2025.01.02", None, true)]);
}

/// Archives in users' browsers hold these numbers.
#[test]
fn keys_and_ids_never_change() {
    let last = |game, moves: &[&str]| keys(game, None, moves).pop().unwrap();
    let keys = [last("toguz", &["9"]), last("oware", &[]), last("bao", &[])];
    assert_eq!(keys, [230187515928971, 251702260891502, 151201028800446]);
    assert_eq!(index(PLAYOK, 1, true).games[0].id, 326890844590353);
}

#[test]
fn a_key_stands_for_one_position_however_it_was_reached() {
    let mut positions = HashMap::new();
    let games = library().map(|info| info.game());
    let games = games.chain(["kalah:swap=on".parse::<Game>().unwrap()]);
    for game in games {
        let (name, mut history) = (game.to_string(), History::new(game.start()));
        for step in 0..40 {
            let moves = history.position().legal_moves();
            let Some(mv) = moves.get(step * 7 % moves.len().max(1)) else {
                break;
            };
            history.push(*mv).unwrap();
        }
        let moves: Vec<_> = history.moves().iter().map(ToString::to_string).collect();
        let moves: Vec<_> = moves.iter().map(String::as_str).collect();
        let live = history.positions().iter().filter(|it| !it.is_over());
        for (position, key) in live.zip(keys(&name, None, &moves)) {
            assert_eq!(keys(&name, Some(&position.to_string()), &[]), [key]);
            assert_eq!(positions.entry(key).or_insert(*position), position);
        }
    }
}

#[test]
fn a_game_is_known_again_in_another_format_but_not_at_another_time() {
    let id = |text: &str| index(text, 1, true).games[0].id;
    let record = zerna_rules::record::read(PLAYOK).next().unwrap().record;
    assert_eq!(id(&record.to_string()), id(PLAYOK));
    assert_eq!(id(&format!("[Date \"????.??.??\"]\n{PLAYOK}")), id(PLAYOK));
    assert_ne!(id(&format!("[Time \"13:35:05\"]\n{PLAYOK}")), id(PLAYOK));
    assert_ne!(id(&PLAYOK.replace("11 ", "")), id(PLAYOK));
}

#[test]
fn what_an_archive_cannot_hold_is_a_fault_of_one_game() {
    let huge = format!("[Game \"oware\"]\n1 {}", " ".repeat(1 << 20));
    for (text, is_last) in [("[Game \"tchuka\"]\n3 *\n", true), (&huge, false)] {
        let found = index(&format!("{PLAYOK}{text}"), 1, is_last);
        assert_eq!((found.games.len(), found.faults.len()), (1, 1));
        assert_is_worded(&found.faults[0]);
    }
    let tiny = index(&"3 *\n".repeat(10_005), 1, true);
    assert_eq!(
        (tiny.games.len(), tiny.read, tiny.next_line),
        (10_000, 40_000, 10_001)
    );
}

#[test]
fn the_encoding_is_named_as_browsers_name_it() {
    let question = |bytes: &[u8]| json!({"ask": "encoding", "source": {"base64": BASE64_STANDARD.encode(bytes)}});
    let named = |bytes| {
        let found: Encoding = ask(question(bytes));
        (found.name, found.warning.is_some())
    };
    assert_eq!(named(PLAYOK.as_bytes()), ("UTF-8".into(), false));
    assert_eq!(named(b"\xff\xfe3\0"), ("UTF-16LE".into(), false));
    let russian = b"[White \"\xc0\xeb\xe5\xea\xf1\xe0\xed\xe4\xf0 \xcf\xe5\xf2\xf0\xee\xe2\"]";
    assert_eq!(named(russian), ("windows-1251".into(), true));
    assert_eq!(
        refusal(question(b"PK\x03\x04\0\0")).id,
        "error-record-not-text"
    );
}
