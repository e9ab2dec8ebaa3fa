//! The fields that scripts rely on: each is printed, and each is in the manual.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::support::{Home, assert_says};

/// A command and its fields, at any depth. A later version may add to these, and never takes one away.
const PROMISED: [(&str, &str); 13] = [
    ("organiser", "secret link"),
    (
        "games",
        "name title players rows age minutes start options key default values",
    ),
    ("show", "game position turn pits score legal result"),
    ("best --level 1", "move exact"),
    (
        "solve --game kalah:seeds=1 --all-moves",
        "game position low high value best line moves nodes",
    ),
    (
        "solve --game kalah:seeds=3 --at-least -30",
        "game position low high at_least holds nodes",
    ),
    (
        "solve --game kalah:seeds=1 --moves 1 --checksum",
        "game position low high value best line nodes played checksum",
    ),
    (
        "certificate proof",
        "game position value best claims leaves proved",
    ),
    (
        "table list",
        "game seeds positions bytes automatic_bytes folder",
    ),
    (
        "check game.zerna",
        "ok file number line format game south north moves result error",
    ),
    (
        "review game.zerna",
        "number ok game south north result moves move by best loss unit exact value judgement \
         also_best losing_move",
    ),
    (
        "match exit 1 --games 2 --sprt 0,10",
        "game records players pairs name opponent points wins draws losses forfeits random_moves \
         elo estimate low high games south north start moves score result forfeit kind reason \
         ms_per_move sprt elo0 elo1 alpha beta pentanomial llr lower upper accepted",
    ),
    (
        "bench",
        "nodes seconds nodes_per_second table_positions_per_second threads simd games game value",
    ),
];

/// Keys that are moves are left out.
fn fields(json: &Value) -> BTreeSet<&str> {
    match json {
        Value::Array(items) => items.iter().flat_map(fields).collect(),
        Value::Object(members) => {
            let names = members
                .keys()
                .map(String::as_str)
                .filter(|name| name.parse::<u8>().is_err());
            names.chain(members.values().flat_map(fields)).collect()
        }
        _ => BTreeSet::new(),
    }
}

fn manual(command: &str) -> String {
    let page = |name| {
        fs::read_to_string(format!(
            "{}/../../docs/{name}.md",
            env!("CARGO_MANIFEST_DIR")
        ))
    };
    let pages = ["commands", "coach-data", "bots"]
        .map(|name| page(name).unwrap())
        .concat();
    let mut sections = pages.split("\n## ");
    sections
        .find(|section| section.lines().next() == Some(command))
        .unwrap()
        .to_owned()
}

#[test]
fn every_field_is_promised_and_documented() {
    let home = Home::new();
    fs::write(home.path().join("game.zerna"), "[Game \"kalah:seeds=1\"] 6").unwrap();
    let proof = include_str!("../../../certificate/tests/samples/1.certificate");
    fs::write(home.path().join("proof"), proof).unwrap();
    for (command, promised) in PROMISED {
        let args: Vec<_> = command.split(' ').collect();
        assert_eq!(
            fields(&home.json(&args)),
            promised.split(' ').collect(),
            "{command}"
        );
        let manual = manual(args[0]);
        for field in promised.split(' ') {
            assert_says(&manual, &format!("`{field}`"));
        }
    }
}
