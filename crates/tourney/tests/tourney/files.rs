//! Saved tournaments.

use std::fs;

use fastrand::Rng;
use zerna_locales::Language;
use zerna_rules::Explain;
use zerna_tourney::*;

use crate::support::*;

/// As the first release saved it, with every kind of entry. It must never change.
fn frozen() -> String {
    fs::read_to_string(path("cases/tournament-1.json")).unwrap()
}

#[test]
fn a_file_of_version_1_opens() {
    let tournament = Tournament::open(frozen().as_bytes()).unwrap();
    let view = tournament.view();
    let table: Vec<_> = view
        .standings
        .iter()
        .map(|row| (row.player, row.points))
        .collect();
    assert_eq!(
        table,
        [
            (7, 2.0),
            (1, 1.5),
            (3, 1.0),
            (6, 1.0),
            (5, 1.0),
            (4, 0.5),
            (2, 0.0),
            (9, 0.0)
        ]
    );
    assert_eq!(
        [&view.player(4).name, &view.player(4).class],
        ["Коваль Олена", "3-Б"]
    );
    assert_eq!((view.stage, tournament.save()), (Stage::Finished, frozen()));
}

#[test]
fn a_file_that_an_editor_has_touched_still_opens() {
    let windows = format!("\u{feff}{}", frozen().replace('\n', "\r\n"));
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [windows.as_bytes(), &wide] {
        assert_eq!(Tournament::open(file).unwrap().save(), frozen());
    }
}

#[test]
fn a_faulty_file_is_refused_by_its_cause() {
    let changed = |old: &str, new: &str| frozen().replacen(old, new, 1).into_bytes();
    for (file, cause) in [
        (Vec::new(), "tournament-file-foreign"),
        (b"{\"version\": 1}".into(), "tournament-file-foreign"),
        (vec![b' '; MAX_FILE_BYTES + 1], "tournament-file-large"),
        (
            changed("\"version\":1", "\"version\":2"),
            "tournament-file-newer",
        ),
        (changed("]}\n", ""), "tournament-file-damaged"),
        (
            changed("\"withdraw\"", "\"expel\""),
            "tournament-file-damaged",
        ),
        (
            encoding_rs::WINDOWS_1251.encode(&frozen()).0.into(),
            "tournament-file-encoding",
        ),
        (
            changed("\"first\":1,", "\"first\":99,"),
            "tournament-file-entry",
        ),
        (changed("Ґудзь", "\\u001b[2J"), "tournament-file-entry"),
    ] {
        let refusal = Tournament::open(&file).unwrap_err().message();
        assert_in_all_languages(&refusal);
        assert_eq!(refusal.id, cause);
    }
}

#[test]
fn whatever_opens_can_be_used() {
    let (mut random, frozen, mut opened) = (Rng::with_seed(1), frozen(), 0);
    let digits: Vec<_> = frozen
        .match_indices(|c: char| c.is_ascii_digit())
        .map(|(at, _)| at)
        .collect();
    for _ in 0..300 {
        let (mut file, at) = (frozen.clone(), *random.choice(&digits).unwrap());
        file.replace_range(
            at..=at,
            random
                .choice(["0", "1", "2", "3", "7", "4294967295"])
                .unwrap(),
        );
        let Ok(mut tournament) = Tournament::open(file.as_bytes()) else {
            continue;
        };
        opened += 1;
        for _ in 0..10 {
            let _ = tournament.act(
                crate::days::random_action(&tournament.view(), &mut random),
                CONFIRMED,
            );
        }
        assert_eq!(tournament.log().len() as u32, tournament.revision());
        assert!(!tournament.export(Export::GamesCsv, Language::En).is_empty());
    }
    assert!((30..270).contains(&opened), "{opened}");
}
