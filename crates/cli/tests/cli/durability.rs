//! What was acknowledged survives a kill and a full disk, and a database that is not ours stays whole.

use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use zerna_rules::{Game, History};

use crate::http::Server;
use crate::sockets::{Device, a_move, order};
use crate::support::{Home, assert_says};

const KILLS: usize = 100;

/// A room, and the moves that its players have been told are made.
struct Table {
    id: Value,
    acknowledged: Vec<String>,
    is_over: bool,
}

impl Table {
    fn new(server: &Server) -> Self {
        Self {
            id: server.begin_game(json!({ "game": "oware" })).0,
            acknowledged: Vec::new(),
            is_over: false,
        }
    }

    /// Sits down again, and finds every move that was acknowledged.
    fn resume(&self, server: &Server) -> [Device; 2] {
        let players = server.players(&self.id);
        let found = players[0].moves();
        assert!(
            found.starts_with(&self.acknowledged),
            "{found:?} lacks {:?}",
            self.acknowledged
        );
        players
    }

    /// Plays as fast as the server answers, until it or the game ends. Tells if it was cut short.
    fn play(&mut self, mut players: [Device; 2], mut random: fastrand::Rng) -> bool {
        let start = "oware".parse::<Game>().unwrap().start();
        let mut history = History::parse(start, &players[0].moves().join(" ")).unwrap();
        while let Some(mover) = history.position().turn() {
            let (mover, after) = (&mut players[mover.index()], history.moves().len());
            let pit = random.u8(1..=6).to_string();
            if history.push_text(&pit).is_ok() {
                mover.send(&a_move(after, &pit));
                if !mover.sees(|room| room["line"]["moves"][after] == pit) {
                    return true;
                }
                self.acknowledged = mover.moves();
            }
        }
        self.is_over = true;
        false
    }
}

#[test]
fn a_hundred_kills_under_writes_lose_nothing_that_was_acknowledged() {
    let (home, mut random) = (Home::new(), fastrand::Rng::with_seed(6));
    let (mut tables, mut kills_under_writes) = (Vec::<Table>::new(), 0);
    while kills_under_writes < KILLS {
        let server = Server::for_class(&home);
        while tables.iter().filter(|table| !table.is_over).count() < 4 {
            tables.push(Table::new(&server));
        }
        let live = tables.iter_mut().filter(|table| !table.is_over);
        let live: Vec<_> = live.map(|table| (table.resume(&server), table)).collect();
        thread::scope(|scope| {
            let play = |(players, table): (_, _)| {
                let random = random.fork();
                scope.spawn(move || Table::play(table, players, random))
            };
            let games: Vec<_> = live.into_iter().map(play).collect();
            thread::sleep(Duration::from_micros(random.u64(0..30_000)));
            drop(server);
            let cut_short = games.into_iter().map(|game| game.join().unwrap());
            kills_under_writes += usize::from(cut_short.max() == Some(true));
        });
    }
    let server = Server::for_class(&home);
    for table in &tables {
        let [south, _] = table.resume(&server);
        assert!(!table.is_over || south.room["end"]["by"] == "board");
    }
    let moves: usize = tables.iter().map(|table| table.acknowledged.len()).sum();
    println!("{moves} moves were acknowledged in {} games", tables.len());
    assert!(moves > 0);
}

/// A limit of no bytes on the size of files fails each write as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_clear_error_that_loses_no_move_and_no_time() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let home = Home::new();
    let server = Server::after_shell(&home, "trap '' XFSZ");
    let limit_files = |current| {
        let (pid, maximum) = (Pid::from_raw(server.pid() as i32), None);
        prlimit(pid, Resource::Fsize, Rlimit { current, maximum }).unwrap();
    };
    let clock = json!({ "clock": { "per": "game", "seconds": 600 } });
    let (id, [mut south, mut north]) = server.begin_game(clock);
    south.act(a_move(0, "1"));

    limit_files(Some(0));
    assert_eq!(north.attempt(&a_move(1, "1")).unwrap(), "server-disk-full");
    let refused = server.request("POST /api/rooms", &[], &order(json!({})));
    assert_eq!(refused.status, 507);
    assert_says(refused.json()["text"].as_str().unwrap(), "the disk is full");
    let spectator = Device::enter(&server, &id, None);
    assert_eq!(spectator.moves(), ["1"]);
    assert!(spectator.room["clock"]["running"].is_null());

    limit_files(None);
    north.act(a_move(1, "1"));
    drop(server);
    assert_eq!(Server::for_class(&home).players(&id)[0].moves(), ["1", "1"]);
}

#[test]
fn a_newer_database_is_left_untouched_and_ordinary_play_goes_on() {
    let home = Home::new();
    let path = home.path().join(zerna_store::FILE_NAME);
    drop(zerna_store::Store::open(home.path()).unwrap());
    let newer = zerna_store::rusqlite::Connection::open(&path).unwrap();
    newer.pragma_update(None, "user_version", 999).unwrap();
    drop(newer);
    let before = fs::read(&path).unwrap();

    let server = Server::for_class(&home);
    let refused = server.request("POST /api/rooms", &[], &order(json!({})));
    assert_eq!(refused.json()["id"], "server-database-newer");
    let line = json!({ "game": "oware", "moves": [] });
    let thought = json!({ "ask": "best", "line": line, "level": 1, "seed": 1 });
    let answer = server.request(
        "POST /api/ask",
        &[crate::http::TABLET],
        &thought.to_string(),
    );
    assert_eq!(answer.status, 200);
    assert_says(&server.stop(), "made by a newer Zerna");
    assert!(fs::read(&path).unwrap() == before);
}
