//! The table and the provers, against a plain search that the rules' own `History` ends.

use std::sync::{Arc, LazyLock};

use fastrand::Rng;
use zerna_rules::{Game, History, Pit, Player, Position};

use super::{
    cycles::shipped,
    settling::settle_level,
    table::{Level, SETTLED_SEEDS},
    unmove::for_each_predecessor,
    *,
};
use crate::{
    board::{Board, Row},
    cyclic::{
        oware::Oware,
        packed::{Packed, pits_of},
    },
    memory::Buffer,
    slices::finish,
};

static TABLE: LazyLock<Arc<OwareTable>> = LazyLock::new(|| OwareTable::build(8, 2));

fn boards(seeds: usize) -> Vec<Oware> {
    let lines = TABLE.lines(seeds);
    lines.flat_map(|it| Vec::from_iter(it.boards())).collect()
}

/// The board, with the stores that make South need `share` of its seeds to win.
fn needing(game: Game, rows: [&[u16]; 2], share: u16, tuzdyks: &[Pit]) -> Option<History> {
    let (seeds, total) = (
        rows.concat().iter().sum::<u16>(),
        game.start().total_seeds(),
    );
    let own = total / 2 + 1 - share;
    let claimant = |pit: Pit| tuzdyks.contains(&pit).then(|| pit.owner.opponent());
    let stores = [own, total - seeds - own];
    let position = Position::with_claims(game, rows, stores, Player::South, claimant);
    position.ok().filter(|it| !it.is_over()).map(History::new)
}

/// Whether the mover's result is at least `value`, by trying every line; `None` past `nodes`.
fn plainly_reaches(history: &mut History, value: i32, nodes: &mut u32) -> Option<bool> {
    *nodes = nodes.checked_sub(1)?;
    let mover = history.position().turn()?;
    let mut moves = history.position().legal_moves();
    // The order of the moves changes only how soon the answer comes.
    moves.sort_by_cached_key(|mv| {
        history.push_unchecked(*mv);
        let after = history.position();
        let is_oware = after.pits(mover).len() == Oware::PITS;
        let lead = TABLE
            .final_lead(after)
            .filter(|_| is_oware)
            .map(|it| it.low);
        let key = (!after.is_over(), lead);
        history.pop();
        key
    });
    for mv in moves {
        history.push_unchecked(mv);
        let reaches = match history.position().outcome() {
            Some(outcome) => Some(outcome.verdict.value_for(mover) >= value),
            None => plainly_reaches(history, 1 - value, nodes).map(|it| !it),
        };
        history.pop();
        if reaches? {
            return Some(true);
        }
    }
    Some(false)
}

/// Holds the prover to the plain search, and says whether that was able to answer.
fn agrees(prover: &mut EndingProver, history: &History, value: i32, mut nodes: u32) -> bool {
    let Some(expected) = plainly_reaches(&mut history.clone(), value, &mut nodes) else {
        return false;
    };
    let proved = finish(prover.reaches(history, None, value));
    let (start, moves) = (history.start(), history.moves());
    assert_eq!(proved, Some(expected), "{value} in {start} after {moves:?}");
    true
}

fn prover(game: Game) -> EndingProver {
    let game = EndingGame::of(game).unwrap();
    EndingProver::new(game, Arc::clone(&TABLE), 64 << 20, u64::MAX)
}

#[test]
fn predecessors_are_the_quiet_moves_backwards() {
    let mut random = Rng::with_seed(1);
    // Heavy pits, so that sowings go round.
    let heavy = (0..2_000).map(|_| {
        let mut row =
            || Row::of([0; 6].map(|_| [0, 0, 1, 2, 3, 13][random.usize(..6)].min(random.u8(..16))));
        Oware(Board {
            mover: row(),
            other: row(),
        })
    });
    for board in boards(5)
        .into_iter()
        .chain(heavy.filter(|it| it.seeds() <= 48))
    {
        let quiet = |from: Oware| pits_of(from.moves()).map(move |pit| from.play(pit));
        for (after, _) in quiet(board).filter(|it| it.1 == 0) {
            let mut found = 0;
            for_each_predecessor(after, |before| {
                assert!(quiet(before).any(|it| it == (after, 0)));
                found += usize::from(before == board);
            });
            assert_eq!(found, 1, "{board:?}");
        }
    }
}

/// Holds the value of every board with `seeds` to the plain search, and gives how many of them
/// that could not finish within `nodes`.
fn compare_level(seeds: usize, nodes: u32) -> usize {
    let game: Game = "oware".parse().unwrap();
    let mut prover = prover(game);
    let is_unanswered = |board: &Oware| {
        let pits = |row: Row| [0, 1, 2, 3, 4, 5].map(|pit| row.seeds_in(pit).into());
        let rows = [&pits(board.0.mover)[..], &pits(board.0.other)];
        let value = TABLE.bounds(*board).unwrap().exact().unwrap();
        let share = (value + board.seeds()) as u16 / 2;
        // The value wins where it is just enough, and does not where it is one short.
        let mut questions = (share..=share + 1).filter_map(|it| needing(game, rows, it, &[]));
        !questions.all(|history| agrees(&mut prover, &history, 1, nodes))
    };
    boards(seeds).into_iter().filter(is_unanswered).count()
}

#[test]
fn the_table_is_a_plain_search_with_history() {
    assert_eq!([1, 2, 3].map(|seeds| compare_level(seeds, 100_000)), [0; 3]);
}

#[test]
#[ignore = "slow"]
fn so_it_is_with_more_seeds() {
    let unanswered = [(4, 100_000), (5, 5_000)].map(|(seeds, nodes)| compare_level(seeds, nodes));
    assert!(
        unanswered[0] < 1_365 / 4 && unanswered[1] < 4_368 * 3 / 5,
        "{unanswered:?}"
    );
}

/// Plays quiet moves at random from small boards, and asks after each. Gives the questions that the
/// plain search answered, and those among them whose answer the history had changed.
fn ask_along_quiet_lines(game: &str, seeds: u16, has_tuzdyks: bool, lines: usize) -> [usize; 2] {
    let game: Game = game.parse().unwrap();
    let (mut random, mut prover) = (Rng::with_seed(seeds.into()), prover(game));
    let [mut answered, mut changed] = [0; 2];
    for _ in 0..lines {
        let mut rows = [0; 2].map(|_| vec![0; game.pits().into()]);
        (0..seeds).for_each(|seed| {
            rows[usize::from(seed % 2)][random.usize(..usize::from(game.pits()))] += 1
        });
        let owners =
            Player::BOTH
                .into_iter()
                .take(if has_tuzdyks { random.usize(1..=2) } else { 0 });
        let tuzdyks = Vec::from_iter(owners.map(|it| Pit::new(it, random.u8(1..9))));
        let Some(mut history) =
            needing(game, [&rows[0], &rows[1]], random.u16(1..=seeds), &tuzdyks)
        else {
            continue;
        };
        loop {
            let value = random.i32(0..=1);
            if agrees(&mut prover, &history, value, 1_000) {
                let bare = History::new(*history.position());
                let [with, without] =
                    [&history, &bare].map(|it| finish(prover.reaches(it, None, value)));
                (answered, changed) = (answered + 1, changed + usize::from(with != without));
            }
            let now = *history.position();
            let is_quiet = |mv: &_| {
                now.play_unchecked(*mv).store(now.turn().unwrap()) == now.store(now.turn().unwrap())
            };
            let goes_on = |mv: &_| !now.play_unchecked(*mv).is_over();
            let moves = Vec::from_iter(
                now.legal_moves()
                    .into_iter()
                    .filter(is_quiet)
                    .filter(goes_on),
            );
            let Some(mv) = random.choice(moves) else {
                break;
            };
            history.push(mv).unwrap();
            if history.position().is_over() {
                break;
            }
        }
    }
    [answered, changed]
}

#[test]
fn proofs_in_oware_mind_the_history() {
    for seeds in 2..=5 {
        let [answered, changed] = ask_along_quiet_lines("oware", seeds, false, 30);
        assert!(
            answered > 100 && changed > 0,
            "{seeds}: {answered}, {changed}"
        );
    }
}

#[test]
fn proofs_in_toguz_and_bestemshe_mind_the_history() {
    let [answered, _] = ask_along_quiet_lines("toguz", 5, true, 60);
    assert!(answered > 100, "{answered}");
    for (game, seeds) in [
        ("toguz", 3),
        ("bestemshe", 3),
        ("bestemshe", 4),
        ("bestemshe", 5),
    ] {
        let [answered, changed] = ask_along_quiet_lines(game, seeds, false, 20);
        assert!(
            answered > 100 && changed > 0,
            "{game}, {seeds}: {answered}, {changed}"
        );
    }
}

#[test]
fn verifying_notices_any_changed_entry() {
    let mut random = Rng::with_seed(2);
    assert!((0..=6).all(|seeds| TABLE.verify(seeds, 2)));
    for _ in 0..40 {
        let changed = OwareTable::default();
        for seeds in 0..=4 {
            let entries = bytemuck::cast_slice(TABLE.level(seeds).unwrap().entries());
            let mut copy = Buffer::zeroed(entries.len()).unwrap();
            copy.values_mut().copy_from_slice(entries);
            if seeds == 4 {
                copy.values_mut()[random.usize(..entries.len())] ^= 1 << random.u8(..8);
            }
            changed.put(seeds, Level::Built(copy));
        }
        assert!(!changed.verify(4, 1));
    }
}

#[test]
fn threads_do_not_change_a_byte() {
    let alone = OwareTable::build(8, 1);
    let entries = |table: &OwareTable, seeds| table.level(seeds).unwrap().entries().to_vec();
    assert!((0..=8).all(|seeds| entries(&alone, seeds) == entries(&TABLE, seeds)));
}

#[test]
#[ignore = "slow"]
fn every_shipped_value_is_found_again() {
    let table = OwareTable::build(SETTLED_SEEDS, 2);
    for seeds in 0..=SETTLED_SEEDS {
        assert_eq!(settle_level(&table, seeds).trim_end(), shipped(seeds));
        assert_eq!(table.open_boards(seeds), 0);
    }
}
