//! Splits a proof into questions about the positions a few moves ahead, and merges their answers.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use zerna_engine::Bounds;
use zerna_rules::{Game, Move, Player, Position, ValueKind};

use crate::failure::{Failure, Result};
use crate::record_file;

pub const DEEPEST: u8 = 8;
/// Wider openings are refused before they fill the memory.
const MOST_POSITIONS: usize = 2_000_000;

/// One line of `solve --json`.
#[derive(serde::Deserialize)]
struct Answer {
    game: String,
    position: String,
    low: i32,
    high: i32,
}

/// The tree of the first moves. All its bounds are on South's value.
pub struct Opening {
    root: Position,
    /// The positions that are first reached after each number of moves.
    layers: Vec<Vec<Position>>,
    seen: HashSet<Position>,
    answers: HashMap<Position, Bounds>,
    /// What the answers prove about each position of `layers`.
    merged: HashMap<Position, Bounds>,
}

impl Opening {
    pub fn new(position: &Position, files: &[PathBuf]) -> Result<Self> {
        if position.game().kalah().is_none() || position.game().value_kind() != ValueKind::Margin {
            return Err(Failure::bad_input(
                "--split and --merge are for kalah and classic with no target; leave them out",
            ));
        }
        let root = position.without_majority();
        let mut opening = Self {
            root,
            layers: vec![vec![root]],
            seen: HashSet::from([root]),
            answers: HashMap::new(),
            merged: HashMap::new(),
        };
        files.iter().try_for_each(|file| opening.read(file))?;
        Ok(opening)
    }

    fn read(&mut self, file: &Path) -> Result {
        // A job that was killed before it answered leaves an empty file.
        if file
            .metadata()
            .is_ok_and(|about| about.is_file() && about.len() == 0)
        {
            return Ok(());
        }
        let text = record_file::text(file)
            .map_err(|cause| Failure::bad_input(format_args!("{}: {cause}", file.display())))?;
        for (index, line) in text
            .lines()
            .enumerate()
            .filter(|(_, line)| !line.trim().is_empty())
        {
            self.take(line).map_err(|cause| {
                Failure::bad_input(format_args!(
                    "{}, line {}: {cause}; mend or remove the line",
                    file.display(),
                    index + 1
                ))
            })?;
        }
        Ok(())
    }

    fn take(&mut self, line: &str) -> Result<(), String> {
        let Answer {
            game,
            position,
            low,
            high,
        } = serde_json::from_str(line)
            .map_err(|cause| format!("this is no answer of `zerna solve --json` ({cause})"))?;
        let game = game
            .parse::<Game>()
            .map_err(|cause| cause.to_string())?
            .without_majority();
        if game != self.root.game() {
            return Err(format!(
                "this answer is about {game}, not {}",
                self.root.game()
            ));
        }
        let position = game
            .parse_position(&position)
            .map_err(|cause| cause.to_string())?;
        while !self.seen.contains(&position) {
            if self.layers.len() > DEEPEST.into() || !self.deepen() {
                return Err(format!("{position} does not come up in this opening"));
            }
        }
        let given = Bounds::new(low.clamp(-1000, 1000), high.clamp(-1000, 1000));
        let given = seen_by_mover(&position, given);
        let known = self
            .answers
            .get(&position)
            .copied()
            .unwrap_or_else(|| evident(&position));
        if low > high || given.low > known.high || given.high < known.low {
            return Err("this answer contradicts the position or another answer".to_owned());
        }
        self.answers.insert(position, known.and(given));
        Ok(())
    }

    /// Adds a layer, unless the tree would be too large.
    fn deepen(&mut self) -> bool {
        let last = &self.layers[self.layers.len() - 1];
        if self.seen.len() + last.len() * usize::from(self.root.game().pits()) > MOST_POSITIONS {
            return false;
        }
        let next = last.iter().flat_map(children).map(|(_, child)| child);
        let next = next.filter(|child| self.seen.insert(*child)).collect();
        self.layers.push(next);
        true
    }

    fn south_bounds(&mut self, position: &Position) -> Result<Bounds> {
        if let Some(bounds) = self.merged.get(position) {
            return Ok(*bounds);
        }
        let mut bounds = self
            .answers
            .get(position)
            .copied()
            .unwrap_or_else(|| evident(position));
        if self.seen.contains(position) && !position.is_over() {
            let mut best = Bounds::new(-1000, -1000);
            for (_, child) in children(position) {
                best = best.max(seen_by_mover(position, self.south_bounds(&child)?));
            }
            let best = seen_by_mover(position, best);
            if best.low > bounds.high || best.high < bounds.low {
                return Err(Failure::bad_input(format_args!(
                    "the answers contradict each other at {position}; solve that part again"
                )));
            }
            bounds = bounds.and(best);
            self.merged.insert(*position, bounds);
        }
        Ok(bounds)
    }

    /// The bounds of the mover's value.
    pub fn bounds(&mut self) -> Result<Bounds> {
        let root = self.root;
        Ok(seen_by_mover(&root, self.south_bounds(&root)?))
    }

    /// The bounds of each first move.
    pub fn moves(&mut self) -> Result<Vec<(Move, Bounds)>> {
        let root = self.root;
        children(&root)
            .map(|(mv, child)| Ok((mv, seen_by_mover(&root, self.south_bounds(&child)?))))
            .collect()
    }

    /// The arguments for each position `moves` ahead whose answer can still matter.
    pub fn questions(
        &mut self,
        moves: u8,
        at_least: Option<i32>,
        all_moves: bool,
    ) -> Result<Vec<String>> {
        // As a question about South's value.
        let threshold = at_least.map(|value| turned(&self.root, value));
        let mut layer = vec![self.root];
        for depth in 0..=moves {
            let mut open = Vec::new();
            for position in layer {
                let bounds = self.south_bounds(&position)?;
                let is_settled = threshold.map_or(bounds.exact().is_some(), |value| {
                    bounds.reaches(value).is_some()
                });
                if !is_settled || all_moves && depth == 0 {
                    open.push(position);
                }
            }
            layer = open;
            if depth < moves {
                if layer.len() * usize::from(self.root.game().pits()) > MOST_POSITIONS {
                    return Err(Failure::bad_input(
                        "that is too many positions; give --split fewer moves",
                    ));
                }
                let mut met = HashSet::new();
                layer = layer
                    .iter()
                    .flat_map(children)
                    .map(|(_, child)| child)
                    .filter(|child| met.insert(*child))
                    .collect();
            }
        }
        let question = |position: &Position| {
            let test = threshold.map(|value| format!(" --at-least {}", turned(position, value)));
            format!(
                "--json --game {} --position {position}{}",
                position.game(),
                test.unwrap_or_default()
            )
        };
        Ok(layer.iter().map(question).collect())
    }
}

fn children(position: &Position) -> impl Iterator<Item = (Move, Position)> + use<> {
    let position = *position;
    position
        .legal_moves()
        .into_iter()
        .map(move |mv| (mv, position.play_unchecked(mv)))
}

/// Turns bounds on South's value into bounds on the mover's, or back.
fn seen_by_mover(position: &Position, bounds: Bounds) -> Bounds {
    if position.turn() == Some(Player::North) {
        bounds.map(|value| -value)
    } else {
        bounds
    }
}

/// Turns a threshold for South's value into the one that decides it for the mover's, or back.
fn turned(position: &Position, threshold: i32) -> i32 {
    if position.turn() == Some(Player::North) {
        1 - threshold
    } else {
        threshold
    }
}

/// The bounds of South's value that the stores and the seeds in play give.
fn evident(position: &Position) -> Bounds {
    let [south, north] =
        [Player::South, Player::North].map(|player| i32::from(position.store(player)));
    let in_play = if position.is_over() {
        0
    } else {
        i32::from(position.total_seeds()) - south - north
    };
    Bounds::new(south - north - in_play, south - north + in_play)
}
