//! `zerna match` and `zerna bot`, with real processes.

use std::net::TcpListener;

use serde_json::{Value, json};

use crate::http::Server;
use crate::support::{Home, assert_says};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../arena/examples");
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn bot(flags: &str) -> String {
    let zerna = env!("CARGO_BIN_EXE_zerna");
    format!("\"{zerna}\" bot {{host}}:{{port}} {flags}")
}

fn each(list: &Value, pointer: &str) -> Value {
    let found = |item: &Value| item.pointer(pointer).cloned().unwrap_or_default();
    list.as_array().unwrap().iter().map(found).collect()
}

#[test]
fn the_examples_and_the_bot_play_a_round_robin_that_can_be_reviewed() {
    let home = Home::new();
    let agent = home
        .path()
        .join(format!("agent{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = std::process::Command::new("rustc");
    rustc
        .arg(format!("{EXAMPLES}/agent.rs"))
        .arg("-o")
        .arg(&agent);
    assert!(rustc.status().unwrap().success());
    let players = [
        format!("{PYTHON} \"{EXAMPLES}/agent.py\""),
        format!("\"{}\"", agent.display()),
        bot("--token hush"),
    ];
    let flags = "match --game kalah:pits=4,seeds=3 --games 4 --time 10m --wait 10m --seed 1 \
                 --records games.zerna --transcript lines.txt";
    let args = Vec::from_iter(flags.split(' ').chain(players.iter().map(String::as_str)));
    let report = home.json(&args);

    let names = json!(["Python example", "Rust example", "Zerna"]);
    assert_eq!(each(&report["players"], "/name"), names);
    assert_eq!(each(&report["players"], "/forfeits"), json!([0, 0, 0]));
    assert_eq!(each(&report["players"], "/random_moves"), json!([0, 0, 0]));
    // The two examples choose alike, so each pair of games is one game from both sides.
    assert_eq!(report["games"][0]["moves"], report["games"][1]["moves"]);
    assert_eq!(report["pairs"][0]["elo"]["estimate"], 0);
    assert!(report["players"][2]["points"].as_f64().unwrap() > 4.0);

    let checked = home.json(&["check", "games.zerna"]);
    assert_eq!(each(&checked, "/ok"), json!(vec![true; 12]));
    let reviewed = home.json(&["review", "games.zerna"]);
    assert_eq!(each(&reviewed, "/moves/0/exact"), json!(vec![true; 12]));
    let transcript = std::fs::read_to_string(home.path().join("lines.txt")).unwrap();
    for part in [
        "1 > kgp 1 0 1",
        "2 < mode freeplay",
        "3 ! Connected to",
        "3 * game 3: Zerna",
    ] {
        assert_says(&transcript, part);
    }
    assert!(!transcript.contains("\"hush\""));
}

#[test]
fn a_sweep_from_fair_starts_has_a_bound_and_no_estimate() {
    let (home, args) = (
        Home::new(),
        ["match", "1", "7", "--fair-starts", "--seed=1", "--time=10m"],
    );
    let report = home.json(&args);
    let elo = json!({ "estimate": null, "low": 46, "high": null });
    assert_eq!(report["players"][1]["elo"], elo);
    let starts = include_str!("../../../engine/data/fair-kalah.tsv");
    assert_says(starts, report["games"][9]["start"].as_str().unwrap());
    let text = home.text(&args);
    assert_says(
        &text,
        "10/10  100.0%    10      0     0         0  +46 or more",
    );
    assert_says(&text, "-2.zerna");
    assert!(
        home.path()
            .join(report["records"].as_str().unwrap())
            .exists()
    );
}

#[test]
fn bad_input_is_refused_and_leaves_no_file() {
    let home = Home::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let listen = format!(
        "match connect 1 --transcript t --listen {}",
        taken.local_addr().unwrap()
    );
    for (line, cause) in [
        ("bot", "HOST:PORT"),
        ("bot localhost", "a host and a port"),
        ("bot https://localhost:1/socket", "wss://HOST/socket"),
        ("bot ws://localhost:port", "ws://localhost:8080/socket"),
        ("bot ws://localhost:1 --ca .", "not encrypted"),
        ("bot wss://localhost:1 --ca none.pem", "no such file"),
        ("match 1", "two players"),
        ("match 1 9", "no level \"9\""),
        ("match 1 2 --games 3", "even number"),
        ("match 1 connect --game oware", "give kalah"),
        ("match 1 2 --game tchuka", "for one player"),
        ("match 1 uci:", "the engine's command"),
        ("match 1 2 3 --sprt 0,10", "two players"),
        ("match 1 2 --sprt 10,0", "lesser difference first"),
        ("match 1 2 --sprt 0,nan", "lesser difference first"),
        ("match 1 2 --sprt 0,10,0,1", "risks above 0"),
        ("match 1 2 --time-for 3:1s", "there are 2"),
        ("match 1 2 --name 0:Ann", "1 for the first"),
        ("match 1 2 --option 1:Hash=1", "player 1 is not one"),
        #[cfg(unix)]
        ("match 1 uci:perfekt", "cannot run \"perfekt\""),
        (
            "match 1 2 --game kalah:pits=1,seeds=2 --records .",
            "exists",
        ),
        ("match 1 2 --records a --transcript a", "a already exists"),
        (&listen, "another --listen"),
        #[cfg(unix)]
        ("match 1 perfekt", "cannot run \"perfekt\""),
    ] {
        assert_says(&home.refusal(&Vec::from_iter(line.split(' '))), cause);
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_pages_bot_takes_only_live_positions_of_the_protocols_kalah() {
    let (server, _home) = Server::for_new_class();
    let ask = |game: &str, position: &str| {
        let body = json!({ "id": "1", "game": game, "position": position });
        server
            .request("POST /api/bot/move", &[], &body.to_string())
            .json()
    };
    assert_eq!(
        ask("kalah:pits=1,capture=none", "1/1/0,0/s")["id"],
        "server-bot-rules"
    );
    assert_eq!(ask("kalah:pits=1", "0/1/0,0/s")["id"], "engine-game-over");
    assert_eq!(
        ask("kalah:pits=1", "1/1/0,0/n")["fault"]["id"],
        "bot-absent"
    );
}

#[cfg(unix)]
mod processes {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    #[test]
    fn a_crash_is_explained_and_the_agent_is_launched_again() {
        let home = Home::new();
        let source = std::fs::read_to_string(format!("{EXAMPLES}/agent.py")).unwrap();
        let once = "    if not os.path.exists('fell'):\n        open('fell', 'w')\n        \
                    sys.exit('\\x1b[2Jouch')\n    legal =";
        std::fs::write(
            home.path().join("a.py"),
            source.replace("    legal =", once),
        )
        .unwrap();
        let patient = ["--games=2", "--time=10m", "--wait=10m"];
        let report = home.json(&[&["match", "python3 a.py", "1", "exit 3"][..], &patient].concat());
        let reasons = each(&report["games"], "/forfeit/reason");
        let crash = json!("its program ended (exit status: 1; it printed: \u{fffd}[2Jouch)");
        assert_eq!(reasons[0], crash);
        assert_eq!(reasons[1], Value::Null);
        assert_says(reasons[5].as_str().unwrap(), "ended (exit status: 3)");
        assert_eq!(each(&report["players"], "/forfeits"), json!([1, 0, 4]));
    }

    #[test]
    fn the_finished_games_outlive_a_kill_and_a_second_match_takes_another_name() {
        let home = Home::new();
        // Unread, the pipe fills long before the match can end.
        let mut long = home.command(&["match", "1", "2", "--games=10000"]);
        let mut long = long.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(long.stdout.take().unwrap()).lines();
        assert_says(&lines.next().unwrap().unwrap(), "1. Zerna level 1");
        let second = home.json(&["match", "1", "2", "--games=2"]);
        long.kill().unwrap();
        long.wait().unwrap();
        let second = second["records"].as_str().unwrap();
        assert_says(second, "-2.zerna");
        let first = second.replace("-2.zerna", "-1.zerna");
        let text = std::fs::read_to_string(home.path().join(first)).unwrap();
        assert_says(&text, "[Round \"1\"]");
    }

    #[test]
    fn no_child_of_an_agent_outlives_the_match_or_a_ctrl_c() {
        for interrupts in [false, true] {
            let home = Home::new();
            let pipe = home.path().join("pipe");
            assert!(
                std::process::Command::new("mkfifo")
                    .arg(&pipe)
                    .status()
                    .unwrap()
                    .success()
            );
            let rest = if interrupts {
                "sleep 600".into()
            } else {
                bot("--level 1")
            };
            let agent = format!("exec 3>pipe; sleep 600 & {rest}");
            let args = ["match", &agent, "1", "--games", "2", "--wait", "10m"];
            let child = home.command(&args).spawn().unwrap();
            let mut held = std::fs::File::open(&pipe).unwrap();
            if interrupts {
                kill_process(Pid::from_child(&child), Signal::INT).unwrap();
            }
            let status = child.wait_with_output().unwrap().status;
            assert_eq!(status.code(), Some(if interrupts { 130 } else { 0 }));
            // The pipe ends only once no process holds it.
            assert_eq!(held.read(&mut [0]).unwrap(), 0);
        }
    }
}
