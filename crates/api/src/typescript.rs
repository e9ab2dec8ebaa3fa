//! Keeps `web/src/api/types.ts` equal to the wire types.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::wire::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/api/types.ts");
const REMAKE: &str = "ZERNA_WRITE_TYPES=1 cargo test -p zerna-api typescript";

/// The type of the answer to each question, by its `ask`.
#[derive(TS)]
#[ts(rename_all = "camelCase")]
#[expect(dead_code, reason = "only its TypeScript declaration is used")]
struct Answers {
    catalogue: Catalogue,
    status: Status,
    start: View,
    view: View,
    play: Played,
    best: Best,
    hint: Hint,
    prepare: Preparation,
    set_up: View,
    advise: Advice,
    analyse: Analysis,
    refute: Refutation,
    review: Review,
    puzzles: Vec<Puzzle>,
    puzzle_from: Option<Puzzle>,
    fair_starts: Vec<FairStart>,
    read: Records,
    write: Written,
}

/// The declarations of the visited types and of all that they use, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_none() || self.0.contains_key(&T::ident(&config)) {
            return;
        }
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("\n{docs}export {}\n", T::decl(&config));
        self.0.insert(T::ident(&config), declaration);
        T::visit_dependencies(self);
    }
}

#[test]
fn typescript_is_up_to_date() {
    let mut declarations = Declarations::default();
    declarations.visit::<Question>();
    declarations.visit::<Answers>();
    let body: String = declarations.0.into_values().collect();
    let mut fresh = format!("// Generated from crates/api/src/wire by `{REMAKE}`.\n");
    for line in body.lines() {
        fresh.extend([line.trim_end(), "\n"]);
    }
    if env::var_os("ZERNA_WRITE_TYPES").is_some() {
        fs::write(PATH, &fresh).unwrap();
    }
    let stored = fs::read_to_string(PATH).unwrap();
    assert!(stored == fresh, "types.ts is stale: run `{REMAKE}`");
}
