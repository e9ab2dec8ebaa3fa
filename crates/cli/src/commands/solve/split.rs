//! `--split`, `--pieces` and `--merge`: a proof's questions as arguments, and its answers as lines of JSON.

use std::error::Error;
use std::path::PathBuf;

use serde_json::Value;
use zerna_engine::Settings;
use zerna_rules::{Game, Move, Position};
use zerna_solver::{Answer, Board, Bounds, Grown, Solver, SplitError, SplitProof, Variant};

use crate::failure::{Failure, Result};
use crate::{input_file, output, record_file, wildcards};

/// One line of `solve --json`.
#[derive(serde::Deserialize)]
struct Line {
    game: String,
    position: String,
    low: i32,
    high: i32,
    #[serde(default)]
    played: Vec<String>,
    #[serde(default)]
    nodes: u64,
    at_least: Option<i32>,
    /// Only with `--checksum`.
    checksum: Option<String>,
}

impl Line {
    fn checksum(&self) -> String {
        let Self {
            game,
            position,
            low,
            high,
            played,
            nodes,
            ..
        } = self;
        let text = format!(
            "{game} {position} {low} {high} {nodes} {}",
            played.join(",")
        );
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()))
    }
}

/// Adds to a search's answer what a merge needs to place it, and to notice damage.
pub fn seal(answer: &mut Value, played: &[Move]) {
    if !played.is_empty() {
        answer["played"] = played.iter().map(ToString::to_string).collect();
    }
    let line: Line = serde::Deserialize::deserialize(&*answer).expect("it is an answer");
    answer["checksum"] = line.checksum().into();
}

impl From<SplitError> for Failure {
    fn from(error: SplitError) -> Self {
        Self::BadInput(match error {
            SplitError::TooWide => format!("{error}; give --split fewer moves"),
            SplitError::TooManyPieces => format!("{error}; give --pieces more nodes"),
            _ => format!("{error}; solve that part again"),
        })
    }
}

/// The proof of `position`, with the answers in `files`. A damaged line is refused, unless the
/// caller `skips_damage` because it will ask that question again or does not need it.
pub fn read(position: &Position, files: &[PathBuf], skips_damage: bool) -> Result<SplitProof> {
    let unfit = "--split, --pieces and --merge are for kalah and classic with no target or swap; leave them out";
    let mut proof = SplitProof::new(position).ok_or_else(|| Failure::bad_input(unfit))?;
    // A job that was killed before it answered leaves an empty file.
    for file in wildcards::expand(files)
        .iter()
        .filter(|file| !input_file::is_empty(file))
    {
        let name = file.display();
        let text = record_file::text(file)
            .map_err(|cause| Failure::BadInput(format!("{name}: {cause}")))?;
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let mut damaged = Vec::new();
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
            let added = match parse(line) {
                Ok(line) => add(&mut proof, &line),
                Err(cause) if skips_damage => {
                    damaged.push((number, cause));
                    continue;
                }
                Err(cause) => Err(cause.into()),
            };
            added.map_err(|cause| {
                Failure::BadInput(format!(
                    "{name}, line {number}: {cause}; mend that, or remove the line"
                ))
            })?;
        }
        if let [(number, cause), more @ ..] = &damaged[..] {
            let more = match more.len() {
                0 => String::new(),
                count => format!(", with {count} more"),
            };
            output::warn(format_args!(
                "{name}, line {number}: {cause}; it is left out{more}"
            ));
        }
    }
    Ok(proof)
}

fn parse(text: &str) -> Result<Line, String> {
    let line: Line = serde_json::from_str(text)
        .map_err(|cause| format!("this is no answer of `zerna solve --json` ({cause})"))?;
    match line
        .checksum
        .as_ref()
        .is_none_or(|given| *given == line.checksum())
    {
        true => Ok(line),
        false => Err("this answer is damaged: it does not match its checksum".to_owned()),
    }
}

fn add(proof: &mut SplitProof, line: &Line) -> Result<(), Box<dyn Error>> {
    let game = line.game.parse::<Game>()?.without_majority();
    if game != proof.game() {
        let own = proof.game();
        return Err(
            format!("this answer is about {game}, not {own}, so --game may be wrong").into(),
        );
    }
    let played = line.played.iter().map(|mv| game.parse_move(mv));
    let bounds = Bounds::new(line.low, line.high);
    let added = proof.add_answer(Answer {
        position: game.parse_position(&line.position)?,
        played: played.collect::<Result<_, _>>()?,
        bounds,
        nodes: line.nodes,
        gave_up: line.at_least.is_some_and(|it| bounds.reaches(it).is_none()),
    });
    added.map_err(|cause| match cause {
        SplitError::Unreachable(_) => {
            format!("{cause}, so --position or --moves may be wrong").into()
        }
        _ => cause.into(),
    })
}

pub fn print_question((position, at_least): (Position, Option<i32>)) -> Result {
    let test = at_least.map_or(String::new(), |value| format!(" --at-least {value}"));
    let game = position.game();
    output::line(format!(
        "--json --checksum --game {game} --position {position}{test}"
    ))
}

/// Prints the pieces to solve next. They are planned with the table that each will have.
pub fn print_pieces(
    proof: &mut SplitProof,
    nodes: u64,
    at_least: Option<i32>,
    settings: &Settings,
) -> Result {
    let root = proof.root();
    let Some((variant, board)) = Variant::of(root.game()).zip(Board::of(&root)) else {
        return Err(Failure::bad_input(
            "--pieces is for up to 6 pits a side and 120 seeds, with no relay; use --split",
        ));
    };
    let solver = Solver::new(variant, &settings.into());
    let mut size = solver.size_for(nodes.min(solver.expected_nodes(board.seeds())));
    (size.table_seeds, size.cache_bytes) = (size.table_seeds.min(board.seeds()), 0);
    while solver.grow(size) == Grown::Some {}
    let pieces = proof.pieces(&solver, nodes, at_least)?;
    (pieces.iter()).try_for_each(|piece| print_piece(&root, &piece.played, piece.at_least))
}

pub fn print_piece(root: &Position, played: &[Move], at_least: i32) -> Result {
    let game = root.game();
    let mut line = format!("--json --checksum --game {game}");
    if *root != game.start() {
        line += &format!(" --position {root}");
    }
    if !played.is_empty() {
        line += &format!(
            " --moves {}",
            Vec::from_iter(played.iter().map(Move::to_string)).join(",")
        );
    }
    output::line(format_args!("{line} --at-least {at_least}"))
}
