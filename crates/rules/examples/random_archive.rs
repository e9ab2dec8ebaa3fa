//! Prints seeded random games as another program exports them, for the archive's benchmark:
//! `cargo run --example random_archive -- playok 100000`. The others are `ogn` and `playstrategy`.

use std::io::{BufWriter, Write};

use zerna_rules::{
    Game, History, Hole, Pit, Player, Step,
    record::{Format, Record},
};

const PLAYERS: u32 = 5_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let format = arguments.next().unwrap_or_default();
    let count: u32 = arguments.next().as_deref().unwrap_or("10").parse()?;
    let (game, site, names): (Game, _, _) = match &*format {
        "playok" => ("toguz".parse()?, "PlayOK", ["White", "Black"]),
        "playstrategy" => ("toguz".parse()?, "playstrategy.org", ["P1", "P2"]),
        "ogn" => ("oware".parse()?, "Accra", ["South", "North"]),
        _ => return Err("name a format: playok, ogn or playstrategy".into()),
    };
    let (mut random, mut out) = (
        fastrand::Rng::with_seed(1),
        BufWriter::new(std::io::stdout()),
    );
    for number in 1..=count {
        let (history, text) = play(game, format == "playok", &mut random)?;
        let mut record = Record::new(history);
        let (year, month, day) = (random.u32(2010..2026), random.u8(1..13), random.u8(1..29));
        record.set_tag("Event", number.to_string());
        record.set_tag("Site", site);
        record.set_tag("Date", format!("{year}.{month:02}.{day:02}"));
        record.set_tag("Round", number.to_string());
        for name in names {
            record.set_tag(name, format!("player{}", random.u32(..PLAYERS)));
            record.set_tag(&format!("{name}Elo"), random.u32(900..2200).to_string());
        }
        if format == "ogn" {
            writeln!(out, "{}", record.write(Format::Ogn)?)?;
            continue;
        }
        for (name, value) in &record.tags {
            writeln!(out, "[{name} \"{value}\"]")?;
        }
        let result = record.result();
        writeln!(out, "[Result \"{result}\"]\n\n{text}{result}\n")?;
    }
    Ok(out.flush()?)
}

/// A whole game, with its moves as PlayOK writes Toguz, or else as PlayStrategy does.
fn play(
    game: Game,
    is_playok: bool,
    random: &mut fastrand::Rng,
) -> Result<(History, String), Box<dyn std::error::Error>> {
    let (mut history, mut text) = (History::new(game.start()), String::new());
    let square = |pit: Pit| match pit.owner {
        Player::South => format!("{}1", char::from(b'a' + pit.number - 1)),
        Player::North => format!("{}2", char::from(b'a' + game.pits() - pit.number)),
    };
    while let Some(mover) = history.position().turn()
        && let Some(mv) = random.choice(history.position().legal_moves())
    {
        if mover == Player::South {
            text += &format!("{}. ", history.moves().len() / 2 + 1);
        }
        let from = Pit::new(mover, mv.pit());
        let (mut to, mut has_captured) = (from, false);
        history.push_observed(mv, &mut |step| match step {
            Step::Drop {
                hole: Hole::Pit(pit),
            } => to = pit,
            Step::Capture { .. } => has_captured = true,
            _ => {}
        })?;
        let store = history.position().store(mover);
        text += &match (is_playok, has_captured) {
            (true, true) => format!("{}{}({store}) ", from.number, to.number),
            (true, false) => format!("{}{} ", from.number, to.number),
            (false, _) => format!("{}{} ", square(from), square(to)),
        };
    }
    Ok((history, text))
}
