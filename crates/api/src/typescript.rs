//! Keeps `web/src/base/api/types.ts` equal to the wire types.

use ts_rs::TS;
use zerna_typegen::Declarations;

use crate::wire::*;

/// The type of the answer to each question, by its `ask`.
#[derive(TS)]
#[ts(rename_all = "camelCase")]
#[expect(dead_code, reason = "only its TypeScript declaration is used")]
struct Answers {
    catalogue: Catalogue,
    entry: GameEntry,
    status: Status,
    start: View,
    library: Vec<LibraryGame>,
    view: View,
    play: Played,
    best: Best,
    hint: Hint,
    won_ending: Option<Line>,
    ending_move: Option<EndingMove>,
    prepare: Preparation,
    set_up: View,
    lost_pits: Vec<Vec<Mark>>,
    advise: Advice,
    analyse: Analysis,
    best_lines: BestLines,
    end_session: (),
    encoding: Encoding,
    index: Indexed,
    position_keys: Vec<f64>,
    refute: Refutation,
    review: Review,
    rulebook: Rulebook,
    puzzles: Vec<Puzzle>,
    all_puzzles: Vec<Puzzle>,
    puzzle_from: Option<Puzzle>,
    fair_starts: Vec<FairStart>,
    fairness: Fairness,
    read: Records,
    write: Written,
    design: Design,
    read_design: Design,
    read_trees: Trees,
    write_trees: Written,
}

#[test]
fn typescript_is_up_to_date() {
    let declarations = Declarations::default().with::<Question>().with::<Answers>();
    declarations.check("base/api/types.ts", "zerna-api", "");
}
