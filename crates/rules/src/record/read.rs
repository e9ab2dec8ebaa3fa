//! Replays each game of a text.

use super::{
    Conclusion, Fault, Format, Record, RecordError, Termination,
    movetext::{self, Movetext, Variations},
    native, ogn, playstrategy,
    result::Stated,
    scan::{RawGame, Scanner, Tag},
    tags,
};
use crate::{
    Game, History,
    foreign::{moves::is_oware, numbering::Offset},
    message::excerpt,
};

/// One game of a file, valid or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line it begins on, from 1.
    pub line: usize,
    /// The byte of the text at which it begins.
    #[doc(hidden)]
    pub offset: usize,
    /// How it was written.
    pub format: Format,
    /// The game, as far as it could be read. If not even its start could, an empty game of Kalah.
    pub record: Record,
    /// The first thing wrong with it.
    pub fault: Option<Fault>,
    /// What was assumed in reading it, or is doubtful. None of it makes the game faulty.
    pub warnings: Vec<Fault>,
}

impl Entry {
    /// The record, if nothing is wrong with it.
    ///
    /// # Errors
    /// Its [`fault`](Self::fault).
    pub fn into_result(self) -> Result<Record, Fault> {
        self.fault.map_or(Ok(self.record), Err)
    }
}

/// Replays the games of `text` one at a time, telling each one's format from its content.
/// A faulty game does not affect the others. If the text was cut short between two games, one
/// more entry has the fault [`RecordError::MissingGames`].
///
/// ```
/// let faults: Vec<_> = zerna_rules::record::read("3 3 *\n3 6 *").map(|game| game.fault).collect();
/// assert!(matches!(&faults[..], [Some(fault), None] if fault.line == 1));
/// ```
pub fn read(text: &str) -> impl Iterator<Item = Entry> {
    entries(text, Variations::Played)
}

/// [`read`], for a caller with no place for variations: they are kept as comments.
#[doc(hidden)]
pub fn read_main_lines(text: &str) -> impl Iterator<Item = Entry> {
    entries(text, Variations::AsComments)
}

fn entries(text: &str, variations: Variations) -> impl Iterator<Item = Entry> {
    let (mut games, mut promised) = (Scanner::new(text), None);
    std::iter::from_fn(move || {
        let Some(raw) = games.next() else {
            let line = promised.take()?;
            let fault = Some(RecordError::MissingGames.at(line));
            return Some(Entry {
                fault,
                offset: text.len(),
                ..Entry::empty(line, Format::Zerna)
            });
        };
        promised = (raw.is_closed && raw.tag(native::MORE).is_some()).then(|| raw.last_line());
        let entry = Entry::of(&raw, Format::of(&raw), variations);
        Some(Entry {
            offset: text.len() - raw.bytes_to_end,
            ..or_as_oware(entry, &raw, variations)
        })
    })
}

impl Entry {
    fn empty(line: usize, format: Format) -> Self {
        Self {
            line,
            offset: 0,
            format,
            record: Record::new(History::new(Game::default().start())),
            fault: None,
            warnings: Vec::new(),
        }
    }

    fn of(raw: &RawGame, format: Format, variations: Variations) -> Self {
        let mut entry = Self::empty(raw.line, format);
        entry.record.tags = tags::plain(raw, format);
        entry.fault = replay(raw, variations, &mut entry).err();
        // A cut can look like any other fault.
        let line = raw
            .fault
            .as_ref()
            .map_or(raw.last_line(), |fault| fault.line);
        let is_cut_version_1 = raw.ends_abruptly
            && raw.tag("Zerna").is_some_and(|tag| tag.value == "1")
            && (entry.fault.as_ref()).is_some_and(|fault| fault.line >= line);
        if !raw.is_closed && (raw.is_current_version() || is_cut_version_1) {
            entry.fault = Some(RecordError::Incomplete.at(line));
        }
        entry
    }
}

/// Letters with no game named may be Kalah's or OGN's. They are OGN's if they replay as such,
/// and in Kalah they do not, or their capitals would not be South's.
fn or_as_oware(mut kalah: Entry, raw: &RawGame, variations: Variations) -> Entry {
    let is_letter = |word: &str| word.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let is_unnamed = kalah.format == Format::Zerna && native::game_tag(raw).is_none();
    if !is_unnamed || !raw.moves().next().is_some_and(is_letter) {
        return kalah;
    }
    let history = &kalah.record.history;
    let movers = &history.positions()[..history.moves().len()];
    let alternates = movers
        .windows(2)
        .all(|pair| pair[0].turn() != pair[1].turn());
    if !raw.is_native() && (kalah.fault.is_some() || !alternates) {
        let oware = Entry::of(raw, Format::Ogn, variations);
        let is_further = oware.record.history.moves().len() > history.moves().len();
        if oware.fault.is_none() || kalah.fault.is_some() && is_further {
            return oware;
        }
    }
    kalah.warnings.push(RecordError::AssumedKalah.at(raw.line));
    kalah
}

fn replay(raw: &RawGame, variations: Variations, entry: &mut Entry) -> Result<(), Fault> {
    let format = entry.format;
    let start = match format {
        Format::Zerna => native::start(raw),
        Format::Ogn => ogn::start(raw),
        Format::PlayOk | Format::PlayStrategy => playstrategy::start(raw),
    };
    let first_of = |fault: Fault| {
        raw.fault
            .clone()
            .filter(|other| other.line <= fault.line)
            .unwrap_or(fault)
    };
    let start = tags::check_values(raw, format)
        .and(start)
        .map_err(first_of)?;
    let mut movetext = Movetext::new(raw, format, start, Offset::default());
    let mut played = movetext.read(variations);
    if let Err(Fault { line, .. }) = played
        && format == Format::Zerna
        && let Some(found) = Offset::find(&movetext.history, &movetext::main_line(raw))
    {
        played = found
            .map_err(|cause| RecordError::of_move(cause).at(line))
            .and_then(|offset| {
                let (low, high) = (offset.0 + 1, offset.0 + start.game().pits());
                entry
                    .warnings
                    .push(RecordError::NumberedOn { low, high }.at(line));
                movetext = Movetext::new(raw, format, start, offset);
                movetext.read(variations)
            });
    }
    let closing = movetext.closing;
    entry.warnings.append(&mut movetext.warnings);
    let tags = std::mem::take(&mut entry.record.tags);
    entry.record = Record {
        tags,
        ..movetext.into_record()
    };
    played?;
    raw.fault.clone().map_or(Ok(()), Err)?;
    if entry.record.annotations.is_some() {
        // Merged variations have their comments joined.
        entry
            .record
            .check_tree()
            .map_err(|error| error.at(raw.line))?;
    }
    conclude(raw, format, closing, entry)
}

/// Checks the `Result` tag and the closing result against each other and the board.
fn conclude(
    raw: &RawGame,
    format: Format,
    closing: Option<Stated>,
    entry: &mut Entry,
) -> Result<(), Fault> {
    let (record, is_closed) = (&mut entry.record, raw.is_closed || closing.is_some());
    let tag = raw
        .tag("Result")
        .filter(|tag| !matches!(tag.value.trim(), "" | "?"));
    let tagged = tag.map(|&Tag { line, value, .. }| {
        let stated = Stated::parse(line, value.trim(), is_oware(record.history.game()));
        stated.ok_or_else(|| {
            let text = excerpt(value);
            RecordError::BadResult { text }.at(line)
        })
    });
    let [tagged, closing] = [tagged.transpose()?, closing]
        .map(|stated| stated.filter(|stated| stated.verdict.is_some()));
    let end = *record.history.position();
    let termination = record.tag("Termination").and_then(Termination::parse);
    if !is_closed && !end.is_over() {
        // Programs close the moves with the result, though in OGN only if there are moves.
        let is_exported = format != Format::Zerna
            && ["Event", "Site", "Date"]
                .iter()
                .all(|name| raw.tag(name).is_some())
            && (raw.moves().next().is_some()
                || tagged.is_some_and(|stated| stated.score.is_some()));
        let is_ours = raw.tag("Zerna").is_some();
        let is_numbered = raw.words().next().is_none_or(|word| word.starts_with("1."));
        if tagged.is_some() && (is_ours || is_exported) && (termination.is_none() || is_numbered) {
            return Err(RecordError::Incomplete.at(raw.last_line()));
        } else if is_ours || tagged.is_some() && termination.is_none() {
            entry
                .warnings
                .push(RecordError::MaybeIncomplete.at(raw.last_line()));
        }
    }
    let mut verdict = None;
    for stated in tagged.iter().chain(&closing) {
        verdict = stated.check(&end).map_err(|error| error.at(stated.line))?;
    }
    if let Some((first, second)) = tagged
        .zip(closing)
        .filter(|(first, second)| first.contradicts(second))
    {
        let error = RecordError::TwoResults {
            first: excerpt(first.text),
            second: excerpt(second.text),
        };
        return Err(error.at(second.line));
    }
    if let Some(verdict) = verdict.filter(|_| !end.is_over()) {
        record
            .tags
            .retain(|(name, _)| termination.is_none() || name != "Termination");
        record.conclusion = Some(Conclusion {
            verdict,
            termination: termination.unwrap_or(Termination::Unstated),
        });
    }
    Ok(())
}
