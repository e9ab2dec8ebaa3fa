//! The tables that Zerna chose to store: their cap, and how they give way.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::SystemTime;

use serde_json::{Value, json};

use crate::support::{Home, assert_says, words};

/// Four rule sets, each with a table of its own.
const GAMES: [&str; 4] = [
    "kalah:seeds=2",
    "kalah:seeds=2,capture=empty",
    "kalah:seeds=2,capture=opposite",
    "kalah:seeds=2,capture=none",
];

fn solve(home: &Home, game: &str, cap: &str) -> Command {
    let mut command = home.command(&["solve", "--game", game, "--threads", "1"]);
    command.env("ZERNA_TABLE_CAP", cap);
    command
}

#[track_caller]
fn quietly(mut command: Command) {
    let Output { status, stderr, .. } = command.output().unwrap();
    assert_eq!((status.code(), stderr), (Some(0), Vec::new()));
}

fn listed(home: &Home) -> Vec<Value> {
    serde_json::from_value(home.json(&["table", "list"])).unwrap()
}

fn automatic_bytes(home: &Home) -> u64 {
    let bytes = |table: &Value| table["automatic_bytes"].as_u64().unwrap();
    listed(home).iter().map(bytes).sum()
}

fn folder_of(home: &Home, game: &str) -> PathBuf {
    let variant = zerna_solver::Variant::of(game.parse().unwrap()).unwrap();
    let files = zerna_solver::TableFiles::new(home.path(), variant);
    files.folder().into()
}

fn files_of(home: &Home, game: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(folder_of(home, game)).into_iter().flatten();
    files.map(|file| file.unwrap().path()).collect()
}

#[test]
fn the_least_recently_used_table_goes_first() {
    let home = Home::new();
    // These solves are so short that each builds the least table, so all are of one size.
    let games = GAMES.map(|game| game.replace("seeds=2", "seeds=1"));
    let games = games.each_ref().map(String::as_str);
    for game in &games[..2] {
        quietly(solve(&home, game, ""));
    }
    // The first is the older by far, whatever the disk's clock can tell apart, until it is used again.
    for (game, age) in games.into_iter().zip([1, 2]) {
        let long_ago = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(age << 29);
        for path in files_of(&home, game) {
            let file = File::options().write(true).open(path).unwrap();
            file.set_modified(long_ago).unwrap();
        }
    }
    quietly(solve(&home, games[0], ""));
    let (cap, levels) = (automatic_bytes(&home), files_of(&home, games[0]).len());
    quietly(solve(&home, games[2], &format!("{cap}B")));
    let left = [0, 1, 2].map(|index| files_of(&home, games[index]).len());
    assert!(
        left[0] == levels && left[1] < levels && left[2] > 0,
        "{left:?}"
    );
    assert!(automatic_bytes(&home) <= cap);
    home.text(&["table", "verify"]);
}

#[test]
fn processes_that_share_a_home_share_the_cap() {
    // Only some orders have a table give way while its next level waits for the lock.
    for _ in 0..10 {
        let home = Home::new();
        for child in GAMES.map(|game| solve(&home, game, "100kB").spawn().unwrap()) {
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
        }
        let bytes = automatic_bytes(&home);
        assert!((1..=100_000).contains(&bytes), "{bytes}");
    }
}

#[test]
fn what_the_user_built_or_the_first_release_stored_is_left_alone() {
    let home = Home::new();
    quietly(solve(&home, GAMES[0], ""));
    home.text(&words("table build --seeds 5"));
    let released = folder_of(&home, GAMES[1]).join("003.level");
    fs::create_dir_all(released.parent().unwrap()).unwrap();
    fs::write(&released, "whatever it holds").unwrap();
    assert!(automatic_bytes(&home) > 0);

    quietly(solve(&home, GAMES[2], "0"));
    assert_eq!(automatic_bytes(&home), 0);
    assert_eq!(listed(&home)[0]["seeds"], 5);
    assert!(released.exists());
}

#[test]
fn a_cap_that_cannot_be_read_is_refused() {
    for cap in ["2", "lots", "-1G"] {
        let output = solve(&Home::new(), GAMES[0], cap).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_says(&String::from_utf8_lossy(&output.stderr), "ZERNA_TABLE_CAP");
    }
}

#[test]
fn what_killed_writers_left_is_swept_but_not_what_is_being_written() {
    let home = Home::new();
    let [left, checkpoint, live] = ["tables/a/1", "checkpoints/2", "tables/a/3"].map(|name| {
        let path = home.path().join(name).with_extension("partial");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "half").unwrap();
        path
    });
    let writer = File::open(&live).unwrap();
    writer.lock().unwrap();
    home.text(&words("table build --seeds 2"));
    assert_eq!(
        [left, checkpoint, live].map(|it| it.exists()),
        [false, false, true]
    );
}

/// A limit of no bytes on the size of files fails each write as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn all_of_them_give_way_before_a_change_is_refused_and_the_server_holds_none_open() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let home = Home::new();
    home.text(&words("table build --seeds 4"));
    for game in &GAMES[..3] {
        quietly(solve(&home, game, ""));
    }
    let server = crate::http::Server::after_shell(&home, "trap '' XFSZ");
    let prepare = json!({ "ask": "prepare", "game": GAMES[1] });
    while server.ask(&prepare).json()["ready"] == false {}
    let maps = fs::read_to_string(format!("/proc/{}/maps", server.pid())).unwrap();
    assert!(
        !maps.contains(".level"),
        "a mapped file would keep its room"
    );

    server.open_room(json!({}));
    let (pid, current, maximum) = (Pid::from_raw(server.pid() as i32), Some(0), None);
    prlimit(pid, Resource::Fsize, Rlimit { current, maximum }).unwrap();
    assert_eq!(server.request_room(&[], json!({})).status, 507);
    assert_eq!(automatic_bytes(&home), 0);
    assert_eq!(listed(&home)[0]["seeds"], 4);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_tournaments_are_read_as_ever_and_a_change_removes_tables() {
    let home = Home::new();
    fs::write(home.path().join("class.txt"), "Ada Reed\nLev Cole").unwrap();
    home.text(&words("tournament new Cup --roster class.txt"));
    quietly(solve(&home, GAMES[0], ""));
    let when_full = |line: &str| {
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" tournament {line} --json");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_zerna")]);
        shell.env("ZERNA_HOME", home.path()).output().unwrap()
    };
    for line in ["list", "standings Cup", "log Cup", "codes Cup"] {
        let shown: Value = serde_json::from_slice(&when_full(line).stdout).unwrap();
        assert_eq!(shown, home.json(&words(&format!("tournament {line}"))));
    }
    assert!(automatic_bytes(&home) > 0);
    assert_says(
        &String::from_utf8_lossy(&when_full("pair Cup").stderr),
        "the disk is full",
    );
    assert_eq!(automatic_bytes(&home), 0);
}
