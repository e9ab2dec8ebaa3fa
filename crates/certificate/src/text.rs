//! A certificate as a file: a header, and a line for each claim.

use std::{error::Error, fmt, str::FromStr};

use zerna_rules::{Game, Player, Position, ValueKind};

use crate::{Certificate, Claim, Reason};

const NAME: &str = "# zerna certificate";
const FORMAT: u32 = 1;
const PLAYERS: [&str; 2] = ["south", "north"];

/// Why a text is no certificate.
#[derive(Debug)]
pub struct Unreadable {
    /// From 1.
    line: usize,
    cause: Box<dyn Error>,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for Unreadable {}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            start,
            value,
            claims,
        } = self;
        let game = start.game();
        write!(
            f,
            "{NAME} {FORMAT}\ngame {game}\nstart {start}\nvalue {value}"
        )?;
        for Claim {
            position,
            prover,
            lead,
            reason,
        } in claims
        {
            let prover = PLAYERS[usize::from(*prover == Player::North)];
            write!(f, "\n{position} {prover} {lead} ")?;
            match reason {
                Reason::Move(mv) => write!(f, "move {mv}")?,
                Reason::All => write!(f, "all")?,
                Reason::Solved(nodes) => write!(f, "solved {nodes}")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Certificate {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let mut line = 1;
        let numbered = (text.lines().flat_map(|line| line.split('\r')))
            .map(str::trim)
            .zip(1..);
        let lines = numbered
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, number)| {
                line = number;
                text
            });
        read(lines).map_err(|cause| Unreadable { line, cause })
    }
}

type Parsed<T> = Result<T, Box<dyn Error>>;

fn read<'a>(mut lines: impl Iterator<Item = &'a str>) -> Parsed<Certificate> {
    let mut field = |name: &str| {
        let rest = lines.next().and_then(|line| line.strip_prefix(name));
        rest.map(str::trim)
            .ok_or(format!("a certificate has `{name} …` here"))
    };
    let format = field(NAME)?;
    if format.parse() != Ok(FORMAT) {
        return Err(
            format!("this Zerna reads format {FORMAT}, not {format}; get a newer one").into(),
        );
    }
    let game: Game = field("game")?.parse()?;
    if game.kalah().is_none()
        || game.value_kind() != ValueKind::Margin
        || game != game.without_majority()
    {
        return Err(
            "a certificate is for kalah or classic, with no target and majority=off".into(),
        );
    }
    Ok(Certificate {
        start: live_position(game, field("start")?)?,
        value: lead(field("value")?)?,
        claims: lines
            .filter(|line| !line.starts_with('#'))
            .map(|line| claim(game, line))
            .collect::<Parsed<_>>()?,
    })
}

fn claim(game: Game, line: &str) -> Parsed<Claim> {
    const SHAPE: &str =
        "a claim is a position, south or north, a lead, and `move N`, `all` or `solved NODES`";
    let [position, prover, seeds, reason @ ..] = &Vec::from_iter(line.split_whitespace())[..]
    else {
        return Err(SHAPE.into());
    };
    let prover = PLAYERS
        .iter()
        .position(|name| name == prover)
        .ok_or(SHAPE)?;
    Ok(Claim {
        position: live_position(game, position)?,
        prover: Player::BOTH[prover],
        lead: lead(seeds)?,
        reason: match reason {
            ["move", mv] => Reason::Move(game.parse_move(mv)?),
            ["all"] => Reason::All,
            ["solved", nodes] => Reason::Solved(nodes.parse().map_err(|_| SHAPE)?),
            _ => return Err(SHAPE.into()),
        },
    })
}

fn live_position(game: Game, text: &str) -> Parsed<Position> {
    let position = game.parse_position(text)?;
    match position.is_over() {
        true => Err(format!("the game is over at {position}").into()),
        false => Ok(position),
    }
}

fn lead(text: &str) -> Parsed<i32> {
    let seeds = text.parse::<i16>().map(i32::from);
    Ok(seeds.map_err(|_| format!("`{text}` is no number of seeds"))?)
}
