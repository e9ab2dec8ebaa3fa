//! Reading and writing records.

use std::mem::discriminant;

use base64::{Engine as _, prelude::BASE64_STANDARD};
use zerna_rules::{
    History, Player, Verdict, catalogue, message,
    record::{self, Conclusion, Entry, Fault, Format, Record, Termination, Writer},
    require,
    text::Decoded,
};

use crate::{
    limits::{self, LIMITS},
    message::malformed,
    tree,
    wire::{self, Comment, GameRecord, GameTree, Line, Message, Records, Source, Trees, Written},
};

/// The formats that can be written. The name of each is also its extension.
const WRITTEN: [Format; 2] = [Format::Zerna, Format::Ogn];

pub(crate) fn formats() -> Vec<wire::Format> {
    let describe = |format: Format| {
        let games = catalogue().iter().filter(|info| {
            let empty = Record::new(History::new(info.game().start()));
            empty.write(format).is_ok()
        });
        wire::Format {
            name: format.name().into(),
            extension: format.name().into(),
            games: games.map(|info| info.name.into()).collect(),
        }
    };
    WRITTEN.map(describe).into()
}

pub(crate) fn read(source: Source) -> Result<Records, Message> {
    let file = File::read(
        source,
        |text| Box::new(record::read_main_lines(text)),
        to_wire,
    )?;
    Ok(Records {
        records: file.games,
        faults: file.faults,
        warning: file.warnings.into_iter().next(),
    })
}

pub(crate) fn read_trees(source: Source) -> Result<Trees, Message> {
    let file = File::read(source, |text| Box::new(record::read(text)), tree::to_wire)?;
    Ok(Trees {
        trees: file.games,
        faults: file.faults,
        warnings: file.warnings,
    })
}

pub(crate) fn bytes_of(source: Source) -> Result<Vec<u8>, Message> {
    let bytes = match source {
        Source::Text(text) => text.into_bytes(),
        Source::Base64(text) => BASE64_STANDARD.decode(text).map_err(malformed)?,
    };
    check_size(&bytes)?;
    Ok(bytes)
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), Message> {
    let max = LIMITS.record_bytes as usize;
    limits::check_bytes(bytes.len(), max, "api-record-too-large")
}

/// Adds each of `warnings` whose kind is not among the `doubts` yet.
pub(crate) fn add_new_kinds(doubts: &mut Vec<Fault>, warnings: Vec<Fault>) {
    for warning in warnings {
        let kind = discriminant(&warning.error);
        if doubts
            .iter()
            .all(|other| discriminant(&other.error) != kind)
        {
            doubts.push(warning);
        }
    }
}

struct File<T> {
    games: Vec<T>,
    faults: Vec<Message>,
    warnings: Vec<Message>,
}

impl<T> File<T> {
    fn read(
        source: Source,
        entries: fn(&str) -> Box<dyn Iterator<Item = Entry> + '_>,
        to_wire: fn(Record) -> T,
    ) -> Result<Self, Message> {
        let bytes = bytes_of(source)?;
        let (mut games, mut faults, mut doubts) = (Vec::new(), Vec::new(), Vec::<Fault>::new());
        for (entry, count) in entries(&record::decode(&bytes)?).zip(1..) {
            limits::check(count, LIMITS.records, "api-too-many-records")?;
            add_new_kinds(&mut doubts, entry.warnings);
            match entry.fault {
                None => games.push(to_wire(with_result_tags(entry.record))),
                Some(fault) => faults.push(fault.into()),
            }
        }
        let guessed = Decoded::new(&bytes).legacy_encoding;
        let guessed = guessed.map(|encoding| message!("api-record-encoding", encoding).into());
        let warnings = guessed
            .into_iter()
            .chain(doubts.into_iter().map(Message::from));
        Ok(Self {
            games,
            faults,
            warnings: warnings.collect(),
        })
    }
}

pub(crate) fn write(records: &[GameRecord], format: Option<&str>) -> Result<Written, Message> {
    write_file(&mut records.iter().map(from_wire), format)
}

pub(crate) fn write_trees(trees: &[GameTree], format: Option<&str>) -> Result<Written, Message> {
    let record = |given: &GameTree| with_tags(tree::from_wire(given)?, &given.tags);
    write_file(&mut trees.iter().map(record), format)
}

fn write_file(
    records: &mut dyn ExactSizeIterator<Item = Result<Record, Message>>,
    format: Option<&str>,
) -> Result<Written, Message> {
    limits::check(records.len(), LIMITS.records, "api-too-many-records")?;
    let named = |known: &Format| format.is_none_or(|name| name == known.name());
    let format = WRITTEN.into_iter().find(named).ok_or_else(|| {
        let known = WRITTEN.map(Format::name).join(", ");
        message!("api-unknown-format", known)
    })?;
    let (mut writer, mut text, mut loss) = (Writer::new(format), String::new(), None);
    for record in records {
        let record = record?;
        text += &writer.push(&record)?;
        loss = loss.or_else(|| record.loss(format));
    }
    Ok(Written {
        text: text + writer.rest(),
        extension: format.name().into(),
        warnings: loss.into_iter().map(Message::from).collect(),
    })
}

/// On the wire, the result and how it came about are tags like any other.
fn with_result_tags(mut record: Record) -> Record {
    record.set_tag("Result", record.result());
    let termination = record.conclusion.map(|end| end.termination);
    if let Some(how) = termination.filter(|how| *how != Termination::Unstated) {
        record.set_tag("Termination", how.name());
    }
    record
}

fn with_tags(mut record: Record, tags: &[(String, String)]) -> Result<Record, Message> {
    for (name, value) in tags {
        if name.eq_ignore_ascii_case("Result") {
            conclude(&mut record, value)?;
        } else {
            record.tags.push((name.clone(), value.clone()));
        }
    }
    Ok(record)
}

fn to_wire(record: Record) -> GameRecord {
    let comment = |(after, text)| Comment {
        after: after as u32,
        text,
    };
    GameRecord {
        line: Line::of(&record.history),
        tags: record.tags,
        comments: record.comments.into_iter().map(comment).collect(),
    }
}

fn from_wire(given: &GameRecord) -> Result<Record, Message> {
    let mut record = with_tags(Record::new(given.line.history()?), &given.tags)?;
    for Comment { after, text } in &given.comments {
        let moves = given.line.moves.len();
        require!(*after as usize <= moves, "api-comment-past-end", after);
        let comment = record.comments.entry(*after as usize).or_default();
        comment.extend([if comment.is_empty() { "" } else { " " }, text]);
    }
    Ok(record)
}

/// Gives the record the stated result, which a finished board must agree with.
fn conclude(record: &mut Record, result: &str) -> Result<(), Message> {
    let verdicts: &[_] = match record.history.game().players() {
        [_] => &[Verdict::Won, Verdict::Lost],
        _ => &[
            Verdict::Winner(Player::South),
            Verdict::Winner(Player::North),
            Verdict::Draw,
        ],
    };
    if result == "*" {
        return Ok(());
    }
    for &verdict in verdicts {
        // A `Termination` tag, if there is one, is written as it was given.
        let termination = Termination::Unstated;
        record.conclusion = Some(Conclusion {
            verdict,
            termination,
        });
        if record.result() == result {
            return Ok(());
        }
    }
    Err(message!("api-wrong-result").into())
}
