//! `table`, and what solving does with the files that it finds.

use std::fs;
use std::path::PathBuf;

use crate::support::{Home, assert_says, words};

const SOLVE: [&str; 3] = ["solve", "--game", "kalah:seeds=2"];

fn level(home: &Home, seeds: usize) -> PathBuf {
    home.path()
        .join(format!("tables/6-both-owner-empty-row/{seeds:03}.level"))
}

#[test]
fn a_table_is_built_extended_listed_verified_and_removed() {
    let home = Home::new();
    assert_says(&home.text(&["table", "list"]), "no tables");
    home.text(&["table", "build", "--seeds", "6"]);
    let written = || fs::metadata(level(&home, 6)).unwrap().modified().unwrap();
    let first = written();
    home.text(&words(
        "table build --seeds 9 --game kalah:seeds=6,majority=off",
    ));
    assert_eq!(first, written(), "a sound level was built again");
    home.text(&["table", "build", "--seeds", "5", "--game", "classic"]);

    let listed = home.json(&["table", "list"]);
    assert_eq!(listed[0]["game"], "kalah");
    assert_eq!(listed[0]["seeds"], 9);
    assert_eq!(listed[0]["positions"], 293_930);
    assert_eq!(listed[1]["game"], "classic");
    assert_says(&home.text(&["table", "verify"]), "all 293,930 values");

    home.text(&["table", "remove", "--keep", "7"]);
    assert_eq!(home.json(&["table", "list"])[0]["seeds"], 7);
    home.text(&["table", "remove", "--all"]);
    assert_says(&home.text(&["table", "list"]), "no tables");
}

#[test]
fn owares_table_is_built_verified_mended_and_solved_from() {
    let home = Home::new();
    home.text(&words("table build --game oware --seeds 5"));
    assert_eq!(home.json(&["table", "list"])[0]["game"], "oware");
    assert_says(&home.text(&words("table list --game kalah")), "no tables");
    assert_says(&home.text(&["table", "verify"]), "oware: all 6,188 values");

    let path = home.path().join("tables/oware/004.level");
    let sound = fs::read(&path).unwrap();
    let mut wrong = sound.clone();
    wrong[128 + 3_001] ^= 8;
    let checksum = xxhash_rust::xxh3::xxh3_64(&wrong[128..]);
    wrong[16..24].copy_from_slice(&checksum.to_le_bytes());
    for (bytes, fault) in [
        (&wrong[..], "holds a wrong value"),
        (&sound[..900], "is damaged"),
    ] {
        fs::write(&path, bytes).unwrap();
        assert_says(&home.refusal(&["table", "verify"]), fault);
    }

    let solve = "solve --game oware --all-moves --position 0,0,1,0,2,1/1,0,1,0,0,0/21,21/s";
    let solved = home.json(&words(solve));
    assert_eq!(solved["moves"].as_object().unwrap().len(), 3);
    assert!(fs::read(&path).unwrap() == sound);
    assert_eq!(home.json(&["table", "list"])[0]["seeds"], 6);
}

#[test]
fn a_bad_file_is_named_by_verify_and_rebuilt_by_solve() {
    let home = Home::new();
    home.text(&["table", "build", "--seeds", "8"]);
    let sound = fs::read(level(&home, 7)).unwrap();
    let mut flipped = sound.clone();
    flipped[5_000] ^= 2;
    let damages = [
        (sound[..sound.len() / 2].to_vec(), "is damaged"),
        (Vec::new(), "is damaged"),
        (flipped, "is damaged"),
        (fs::read(level(&home, 6)).unwrap(), "not the file"),
        (vec![b'x'; sound.len()], "not the file"),
    ];
    for (bytes, fault) in damages {
        fs::write(level(&home, 7), bytes).unwrap();
        assert_says(&home.refusal(&["table", "verify"]), fault);
        assert_eq!(home.json(&SOLVE)["value"], 6);
        assert!(fs::read(level(&home, 7)).unwrap() == sound, "{fault}");
    }
}

#[test]
fn verify_finds_a_wrong_value_under_a_right_checksum() {
    let home = Home::new();
    home.text(&["table", "build", "--seeds", "6"]);
    let mut bytes = fs::read(level(&home, 6)).unwrap();
    bytes[128 + 3_000] ^= 2;
    let checksum = xxhash_rust::xxh3::xxh3_64(&bytes[128..]);
    bytes[16..24].copy_from_slice(&checksum.to_le_bytes());
    fs::write(level(&home, 6), bytes).unwrap();
    let refusal = home.refusal(&["table", "verify"]);
    assert_says(&refusal, "006.level holds a wrong value");
}

/// If this fails, the layout has changed: raise the format's version and go on reading this one.
#[test]
fn the_format_is_as_released() {
    let home = Home::new();
    home.text(&["table", "build", "--seeds", "6"]);
    let bytes = fs::read(level(&home, 6)).unwrap();
    assert_eq!(&bytes[..8], b"ZERNA\0\x01\0");
    let checksum = xxhash_rust::xxh3::xxh3_64(&bytes);
    assert_eq!(checksum, 1_279_516_006_959_944_836);
}

#[test]
fn a_later_version_of_a_file_is_left_alone() {
    let home = Home::new();
    home.text(&["table", "build", "--seeds", "5"]);
    let mut later = fs::read(level(&home, 5)).unwrap();
    later[6] = 2;
    fs::write(level(&home, 5), &later).unwrap();
    assert_eq!(home.json(&SOLVE)["value"], 6);
    assert_says(&home.refusal(&["table", "build"]), "from a later Zerna");
    assert!(fs::read(level(&home, 5)).unwrap() == later);
}

#[test]
fn with_nowhere_to_save_solving_warns_and_goes_on() {
    let home = Home::new();
    fs::write(home.path().join("tables"), "in the way").unwrap();
    let output = home.run(&SOLVE);
    assert_says(&String::from_utf8_lossy(&output.stdout), "+6");
    let warning = String::from_utf8_lossy(&output.stderr);
    assert_says(&warning, "cannot save tables");
}

#[test]
fn processes_that_share_a_home_leave_sound_files() {
    let home = Home::new();
    let build = words("table build --seeds 12");
    for child in [(); 4].map(|()| home.command(&build).spawn().unwrap()) {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_says(&home.text(&["table", "verify"]), "up to 12 seeds are right");
}

#[test]
fn what_cannot_be_built_is_refused() {
    let home = Home::new();
    let refuses = |line, cause| assert_says(&home.refusal(&words(line)), cause);
    refuses("table build --game toguz", "has no tables");
    refuses("table build --game oware --seeds 25", "up to 24 seeds");
    refuses("table build --game oware --memory 64M", "more --memory");
    refuses("table build --seeds 20 --memory 64M", "more --memory");
    refuses("table build --seeds 120", "fewer seeds");
    refuses("table verify --game classic", "build --game classic");
}
