//! Tournaments as text.

use std::collections::BTreeMap;

use jiff::{Timestamp, tz::TimeZone};
use textwrap::core::display_width;
use zerna_locales::{FluentArgs, Language};
use zerna_store::Listed;
use zerna_tourney::*;

use super::desk::Shown;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Section {
    Class,
    Group,
}

macro_rules! row {
    ($($cell:expr),*) => { vec![$($cell.to_string()),*] };
}

/// Aligned columns, without those that are empty all the way down.
fn table(headings: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = [headings].into_iter().chain(rows).collect();
    let is_used = |column: &usize| rows[1..].iter().any(|row| !row[*column].is_empty());
    let width = |column: usize| {
        (
            column,
            rows.iter()
                .map(|row| display_width(&row[column]))
                .max()
                .unwrap_or(0),
        )
    };
    let columns: Vec<_> = (0..rows[0].len()).filter(is_used).map(width).collect();
    let line = |row: &Vec<String>| {
        let padded = |&(column, width): &(usize, usize)| {
            row[column].clone() + &" ".repeat(width + 2 - display_width(&row[column]))
        };
        format!(
            "{}\n",
            columns.iter().map(padded).collect::<String>().trim_end()
        )
    };
    rows.iter().map(line).collect()
}

fn time(milliseconds: i64) -> String {
    let moment = Timestamp::from_millisecond(milliseconds).unwrap_or_default();
    moment
        .to_zoned(TimeZone::system())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}

fn english(id: &str) -> String {
    words(Language::En)
        .format(id, &FluentArgs::new())
        .unwrap_or_default()
}

fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Registration => "not begun",
        Stage::Playing => "a round is on",
        Stage::BetweenRounds => "between rounds",
        Stage::Finished => "finished",
    }
}

fn format(format: Format, rounds: u32) -> String {
    let name = match format {
        Format::Swiss => "Swiss",
        Format::RoundRobin => "Round robin",
        Format::Knockout => "Knockout",
    };
    format!(
        "{name}, {rounds} {}",
        if rounds == 1 { "round" } else { "rounds" }
    )
}

pub fn notes(notes: &[Sentence]) -> String {
    notes
        .iter()
        .map(|note| format!("\nNote: {}", note.text))
        .collect()
}

pub fn roster(roster: &Roster) -> String {
    let rows = (1..)
        .zip(&roster.players)
        .map(|(number, player)| row![number, player.name, player.class, player.group]);
    let suggestion = suggest(roster.players.len());
    let advice = format(suggestion.format, suggestion.rounds);
    format!(
        "{}\nSuggested: {advice}.{}",
        table(row!["No.", "Name", "Class", "Group"], rows),
        notes(&roster.notes)
    )
}

pub fn list(listed: &[Listed]) -> String {
    if listed.is_empty() {
        return "There are no tournaments. `zerna tournament new NAME --roster FILE` starts one."
            .into();
    }
    let rows = listed.iter().map(|each| {
        row![
            each.id,
            each.name,
            time(each.created_at),
            each.players,
            stage(each.stage)
        ]
    });
    table(row!["No.", "Name", "Created", "Players", "Stage"], rows)
}

pub fn overview(Shown { id, view }: &Shown) -> String {
    let status = |player: &Player| match &player.sits_out[..] {
        _ if player.withdrawn => "withdrawn".into(),
        [] => String::new(),
        rounds => format!(
            "sits out round {}",
            rounds
                .iter()
                .map(u32::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        ),
    };
    let rows = view.players.iter().map(|player| {
        row![
            player.id,
            player.name,
            player.class,
            player.group,
            status(player)
        ]
    });
    let players = table(row!["No.", "Name", "Class", "Group", ""], rows);
    format!(
        "{} (tournament {id}): {}\n{}\n{players}",
        view.settings.name,
        stage(view.stage),
        settings(view)
    )
}

fn settings(view: &TournamentView) -> String {
    let settings = &view.settings;
    let clock = |clock: Clock| {
        format!(
            "{} s a {} on devices",
            clock.seconds,
            if clock.per_move { "move" } else { "game" }
        )
    };
    let parts = [
        Some(format(settings.format, view.planned_rounds)),
        Some(settings.game.clone()),
        Some(
            if settings.games == 1 {
                "one game a pairing"
            } else {
                "two games a pairing"
            }
            .into(),
        ),
        settings.fair_start.then(|| "fair starts".into()),
        settings.classmates_apart.then(|| "classmates apart".into()),
        settings.seeded.then(|| "seeded".into()),
        settings.clock.map(clock),
    ];
    let tie_breaks: Vec<_> = settings
        .tie_breaks
        .iter()
        .map(|tie_break| english(tie_break.message_id()))
        .collect();
    let tie_breaks = if tie_breaks.is_empty() {
        "none".into()
    } else {
        tie_breaks.join(", ")
    };
    format!(
        "{}\nTie-breaks: {tie_breaks}\n",
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    )
}

pub fn round(view: &TournamentView, round: &RoundView) -> String {
    let name = |id: PlayerId| format!("{} ({id})", view.player(id).name);
    let mut rows = Vec::new();
    for pairing in &round.pairings {
        rows.extend(
            pairing
                .second
                .is_none()
                .then(|| row![pairing.board, "", name(pairing.first), "", "bye"]),
        );
        for game in &pairing.games {
            rows.push(row![
                pairing.board,
                game.number,
                name(game.south),
                name(game.north),
                game.result.map(result).unwrap_or_default()
            ]);
        }
    }
    let mut text = format!("Round {} of {}\n", round.number, view.planned_rounds);
    text.extend(round.start.iter().map(|start| format!("Start: {start}\n")));
    text += &table(
        row!["Board", "Game", "Moves first", "Moves second", "Result"],
        rows,
    );
    let decided = round
        .pairings
        .iter()
        .filter_map(|pairing| tie_broken(view, pairing));
    text.extend(decided.map(|line| line + "\n"));
    if !round.unpaired.is_empty() && view.settings.format != Format::Knockout {
        text += &format!(
            "Not playing: {}\n",
            round
                .unpaired
                .iter()
                .copied()
                .map(name)
                .collect::<Vec<_>>()
                .join(", ")
        );
    }
    text
}

fn tie_broken(view: &TournamentView, pairing: &PairingView) -> Option<String> {
    let how = match pairing.tie_broken_by? {
        Decider::Seeds => "on seeds",
        Decider::FurtherGame => "by a further game",
    };
    let winner = &view.player(pairing.winner?).name;
    Some(format!("{winner} wins board {} {how}.", pairing.board))
}

fn result(result: GameResult) -> String {
    let seeds = result
        .seeds
        .map(|[south, north]| format!(" ({south}:{north})"));
    let by = result.by.map_or("", |by| match by {
        EarlyEnd::NoShow => ", no-show",
        EarlyEnd::Time => ", on time",
        EarlyEnd::Resignation => ", by resignation",
    });
    format!("{}{}{by}", result.winner.score(), seeds.unwrap_or_default())
}

pub fn standings(view: &TournamentView, by: Option<Section>) -> String {
    let tie_breaks = view
        .settings
        .tie_breaks
        .iter()
        .map(|tie_break| tie_break.message_id());
    let mut headings = row!["Place", "Name", "Class", "Group", "Points"];
    headings.extend(tie_breaks.clone().map(english));
    let mut sections: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for standing in &view.standings {
        let player = view.player(standing.player);
        let (section, place) = match by {
            None => ("", standing.place),
            Some(Section::Class) => (&*player.class, standing.place_in_class),
            Some(Section::Group) => (&*player.group, standing.place_in_group),
        };
        let mut row = row![
            place,
            player.name,
            player.class,
            player.group,
            standing.points
        ];
        row.extend(standing.tie_breaks.iter().map(f64::to_string));
        sections.entry(section_key(section)).or_default().push(row);
    }
    let tables = sections
        .into_values()
        .map(|rows| table(headings.clone(), rows) + "\n");
    let explained =
        tie_breaks.map(|id| format!("{}: {}\n", english(id), english(&format!("{id}-help"))));
    tables.chain(explained).collect()
}

pub fn log(log: &[LogLine]) -> String {
    let rows = log.iter().map(|line| {
        row![
            line.number,
            time(line.at),
            if line.undone { "undone" } else { "" },
            line.what.text
        ]
    });
    table(row!["No.", "Time", "", "What"], rows)
}

pub fn codes(view: &TournamentView, codes: &[(PlayerId, String)]) -> String {
    let rows = codes
        .iter()
        .map(|(id, code)| row![id, view.player(*id).name, view.player(*id).class, code]);
    table(row!["No.", "Name", "Class", "Code"], rows)
}

/// What `action`, the last entry of `log`, has done.
pub fn deed(action: &Action, log: &[LogLine], view: &TournamentView) -> String {
    let told = |entry: u32| &log[entry as usize - 1].what.text;
    let paired = |number: u32| {
        view.rounds
            .get(number as usize - 1)
            .map(|paired| round(view, paired))
    };
    let sequel = match *action {
        Action::Undo { entry } => Some(format!("It was: {}", told(entry))),
        Action::Settings { .. } => Some(settings(view)),
        Action::PairRound { .. } => paired(view.rounds.len() as u32),
        Action::Pair { round, .. } | Action::SitOut { round, .. } => paired(round),
        Action::AddPlayers { .. } if view.stage == Stage::Playing => Some(
            match view.settings.format {
                Format::Knockout => "To take part, they need a place in this round: `zerna tournament change` gives one.",
                _ => "They play from the next round. `zerna tournament change` fits them into this one.",
            }
            .into(),
        ),
        Action::Result { game, .. } => after_result(view, game),
        _ => None,
    };
    format!("{}\n{}", told(view.revision), sequel.unwrap_or_default())
}

fn after_result(view: &TournamentView, game: GameId) -> Option<String> {
    let mut pairings = view.rounds.iter().flat_map(|round| &round.pairings);
    let pairing = pairings.find(|pairing| pairing.games.iter().any(|other| other.id == game))?;
    let next = match view.stage {
        _ if !pairing.done && pairing.games.len() > view.settings.games.into() => {
            "The pairing is tied, so a further game is to be played."
        }
        Stage::BetweenRounds => "Every result is in: the next round can be paired.",
        Stage::Finished => "Every result is in: the tournament is over.",
        _ => "",
    };
    let tie = tie_broken(view, pairing).map(|line| line + "\n");
    Some(tie.unwrap_or_default() + next)
}
