//! Random live positions, as rows.

use fastrand::Rng;
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use zerna_rules::record::MAX_MOVES;
use zerna_rules::{Game, History, Player, Position};

use crate::errors::bad_value;
use crate::rows::Rows;
use crate::{arguments, work};

/// So many failures in a row are taken to mean that there is no such position.
const MOST_TRIES: usize = 5_000;

struct Sampler {
    game: Game,
    total: u16,
    has_stores: bool,
    random: Rng,
}

impl Sampler {
    /// Every way to lay `seeds` in the pits is as likely as any other. The rest are in the stores,
    /// with no majority in either.
    fn with_seeds(&mut self, seeds: u16) -> Option<Position> {
        let (players, pits) = (self.game.players().len(), usize::from(self.game.pits()));
        let (mut counts, mut pit, mut left) = (vec![0; players * pits], 0, usize::from(seeds));
        while left > 0 {
            // Stars and bars: the next item is a seed, or the wall to the next pit.
            if self.random.usize(..left + counts.len() - 1 - pit) < left {
                (counts[pit], left) = (counts[pit] + 1, left - 1);
            } else {
                pit += 1;
            }
        }
        let banked = if self.has_stores {
            self.total - seeds
        } else {
            0
        };
        let most = banked.min(self.total / 2);
        let own = if players == 1 {
            banked
        } else {
            self.random.u16((banked - most).min(most)..=most)
        };
        Position::new(
            self.game,
            counts.split_at(pits).into(),
            [own, banked - own],
            Player::South,
        )
        .ok()
    }

    /// After so many random moves, or at a random moment of a random game.
    fn after_play(&mut self, moves: Option<u16>) -> Option<Position> {
        let (mut history, mut legal) = (History::new(self.game.start()), Vec::new());
        while !history.position().is_over()
            && history.moves().len() < moves.map_or(MAX_MOVES, usize::from)
        {
            legal.clear();
            history.position().append_legal_moves(&mut legal);
            history.push_unchecked(legal[self.random.usize(..legal.len())]);
        }
        let position = match moves {
            Some(_) => *history.position(),
            None => history.positions()[self.random.usize(..history.moves().len().max(1))],
        };
        // A row must say all that there is to say, so the notation may have no field after the turn.
        let is_whole = self.game.kalah().is_some()
            || position.to_string().split('/').count() == self.game.players().len() + 2;
        is_whole.then_some(position)
    }
}

/// `seeds` and `moves` are lists to choose from, of which one at most is not empty.
#[pyfunction]
pub fn sample<'py>(
    game: &Bound<'py, PyAny>,
    count: usize,
    seeds: Vec<u16>,
    moves: Vec<u16>,
    seed: u64,
) -> PyResult<Bound<'py, PyArray2<i16>>> {
    let (py, game) = (game.py(), arguments::game(game)?);
    let (rows, total) = (Rows::of(game), game.start().total_seeds());
    if let Some(seeds) = seeds.iter().find(|seeds| **seeds > total) {
        return Err(bad_value(format_args!(
            "seeds cannot be {seeds}: this game has {total}"
        )));
    }
    let mut sampler = Sampler {
        game,
        total,
        has_stores: !game.layout().stores.is_empty(),
        random: Rng::with_seed(seed),
    };
    let mut draw = move || match sampler.random.choice(&seeds) {
        Some(seeds) => sampler.with_seeds(*seeds),
        None => {
            let moves = sampler.random.choice(&moves).copied();
            sampler.after_play(moves)
        }
    };
    let mut numbers = work::zeroed(count, rows.width())?;
    let numbers = work::run(py, false, move |control| {
        for row in numbers.chunks_exact_mut(rows.width()) {
            let mut tries = (0..MOST_TRIES).take_while(|_| control.check().is_ok());
            let found = tries.find_map(|_| draw().and_then(|it| Some((it, it.turn()?))));
            let (position, mover) = found.ok_or_else(|| {
                bad_value("no such position was found that has a move left, and that a row can hold; ask for other seeds or moves")
            })?;
            rows.write(&position, mover, row);
        }
        Ok(numbers)
    })?;
    PyArray1::from_vec(py, numbers).reshape([count, rows.width()])
}
