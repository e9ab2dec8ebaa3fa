//! Zerna's options as an engine.

use std::ops::RangeInclusive;

use zerna_engine::{Level, Settings};
use zerna_rules::Game;

use crate::text::brief;

/// The game, under the name that engines of chess variants give it.
pub(super) const VARIANT: &str = "UCI_Variant";
/// Aalina's option for the side that it plays, from which it judges a draw.
pub(super) const ENGINE_TURN: &str = "EngineTurn";

/// In MiB. 0 leaves it to the engine.
const HASH: RangeInclusive<usize> = 0..=1 << 20;
/// The least that the engine works in.
const LEAST_HASH: usize = 32;
const THREADS: RangeInclusive<usize> = 1..=1024;
const LINES: RangeInclusive<usize> = 1..=64;

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub game: Game,
    pub level: Level,
    pub lines: usize,
    pub uses_book: bool,
    hash: usize,
    threads: usize,
}

impl Options {
    pub fn new(game: Game, level: Level) -> Self {
        Self {
            game,
            level,
            lines: 1,
            uses_book: true,
            hash: 0,
            threads: 1,
        }
    }

    /// The lines that announce them.
    pub fn lines(&self) -> Vec<String> {
        let spin = |name, value, range: RangeInclusive<usize>| {
            let (least, most) = range.into_inner();
            format!("option name {name} type spin default {value} min {least} max {most}")
        };
        let levels: String = Level::all().map(|level| format!(" var {level}")).collect();
        vec![
            spin("Hash", self.hash, HASH),
            spin("Threads", self.threads, THREADS),
            spin("MultiPV", self.lines, LINES),
            "option name OwnBook type check default true".into(),
            "option name Ponder type check default false".into(),
            format!(
                "option name Level type combo default {}{levels}",
                self.level
            ),
            format!("option name {VARIANT} type string default {}", self.game),
        ]
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let is = |option: &str| name.eq_ignore_ascii_case(option);
        let spin = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|it| range.contains(it));
            let (least, most) = range.into_inner();
            number.ok_or_else(|| format!("{name} takes a number from {least} to {most}"))
        };
        let is_first = |[one, other]: [&str; 2]| match value.eq_ignore_ascii_case(one) {
            false if !value.eq_ignore_ascii_case(other) => {
                Err(format!("{name} takes {one} or {other}"))
            }
            is_first => Ok(is_first),
        };
        match () {
            () if is("Hash") => self.hash = spin(HASH)?,
            () if is("Threads") => self.threads = spin(THREADS)?,
            () if is("MultiPV") => self.lines = spin(LINES)?,
            () if is("Level") => self.level = value.parse().map_err(|it| format!("{it}"))?,
            () if is(VARIANT) => self.game = value.parse().map_err(|it| format!("{it}"))?,
            () if is("OwnBook") => self.uses_book = is_first(["true", "false"])?,
            // Zerna ponders whenever it is told to, and a draw is the same to it on either side.
            () if is("Ponder") => _ = is_first(["true", "false"])?,
            () if is(ENGINE_TURN) => _ = is_first(["south", "north"])?,
            () => return Err(format!("there is no option \"{}\"", brief(name))),
        }
        Ok(())
    }

    /// Whether an engine that was made for `other` serves for these too.
    pub fn has_settings_of(&self, other: &Self) -> bool {
        (self.hash, self.threads) == (other.hash, other.threads)
    }

    pub fn applied_to(&self, mut settings: Settings) -> Settings {
        settings.threads = Some(self.threads);
        let bytes = self.hash.max(LEAST_HASH).saturating_mul(1 << 20);
        settings.memory = (self.hash > 0).then_some(bytes);
        settings
    }
}
