//! What a table is for: a variant of Kalah, or Oware.

use std::path::Path;

use zerna_rules::Game;
use zerna_solver::endings::{EndingGame, OwareTable};
use zerna_solver::{MAX_SEEDS, TableFiles, Variant};

use crate::failure::{Failure, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Kalah(Variant),
    Oware,
}

impl Subject {
    pub fn parse(game: &str) -> Result<Self> {
        let game: Game = game.parse().map_err(Failure::bad_input)?;
        let oware = (EndingGame::of(game) == Some(EndingGame::Oware)).then_some(Self::Oware);
        Variant::of(game).map(Self::Kalah).or(oware).ok_or_else(|| {
            Failure::bad_input(format_args!(
                "{game} has no tables; they are for oware, and for kalah and classic with up to 6 pits, and no relay or target"
            ))
        })
    }

    /// Those that have a folder under `home`.
    pub fn stored(home: &Path) -> Vec<Self> {
        let all = Variant::all().map(Self::Kalah).chain([Self::Oware]);
        all.filter(|it| it.files(home).folder().is_dir()).collect()
    }

    /// The shortest name of a game with this table.
    pub fn name(self) -> String {
        let Self::Kalah(variant) = self else {
            return "oware".to_owned();
        };
        let is_named = |name: &&str| Self::parse(name).is_ok_and(|named| named == self);
        let plain = ["kalah", "classic"].into_iter().find(is_named);
        let game = format!("kalah:{}", variant.options()).parse::<Game>();
        let spelled = || game.expect("a variant is a game").to_string();
        plain.map_or_else(spelled, str::to_owned)
    }

    pub fn files(self, home: &Path) -> TableFiles {
        match self {
            Self::Kalah(variant) => TableFiles::new(home, variant),
            Self::Oware => OwareTable::files(home),
        }
    }

    pub fn most_seeds(self) -> usize {
        match self {
            Self::Kalah(_) => MAX_SEEDS,
            Self::Oware => OwareTable::MOST_SEEDS,
        }
    }

    pub fn boards_up_to(self, seeds: usize) -> u64 {
        match self {
            Self::Kalah(variant) => variant.boards_up_to(seeds),
            Self::Oware => OwareTable::boards_up_to(seeds),
        }
    }

    /// What building takes. Kalah's lower levels are mapped and can be paged out, so they count only
    /// under a stated limit.
    pub fn memory(self, seeds: usize, threads: usize, has_limit: bool) -> u64 {
        let Self::Kalah(variant) = self else {
            return OwareTable::building_bytes(seeds);
        };
        let levels = if has_limit { 0 } else { seeds }..=seeds;
        let levels: u64 = levels.map(|seeds| variant.level_bytes(seeds)).sum();
        levels + variant.scratch_bytes(seeds, threads)
    }
}
