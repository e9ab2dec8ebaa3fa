//! What the page's archive needs of the rules: a file's games, piece by piece, with a key for each
//! position. The archive itself is kept by the browser, so nothing here is stored.

use std::collections::{BTreeMap, VecDeque};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use zerna_rules::{
    Explain, Fingerprint, History, Move,
    Player::South,
    Verdict, message,
    record::{self, Entry, Fault, Record},
    text::Decoded,
};

use crate::{
    limits::LIMITS,
    records::{add_new_kinds, bytes_of, check_size},
    wire::{Encoding, Indexed, IndexedGame, Message, Source},
};

const KEY_BITS: u32 = 48;
/// All that a JavaScript number holds.
const ID_BITS: u32 = 52;
/// A cut changes how the last game of a piece reads, and can make two of it, so both are left over.
const LEFT_OVER: usize = 2;
/// The most that is left over, which keeps a piece within the limit of a record.
const MOST_LEFT_BYTES: usize = 1 << 20;
/// Leaves room in two bytes for the moves of one more game.
const MOST_KINDS_OF_MOVE: usize = u16::MAX as usize - record::MAX_MOVES;

pub(crate) fn encoding(source: Source) -> Result<Encoding, Message> {
    let bytes = bytes_of(source)?;
    record::decode(&bytes)?;
    let legacy = Decoded::new(&bytes).legacy_encoding;
    let unicode = match bytes[..] {
        [0xff, 0xfe, ..] => "UTF-16LE",
        [0xfe, 0xff, ..] => "UTF-16BE",
        _ => "UTF-8",
    };
    Ok(Encoding {
        name: legacy.unwrap_or(unicode).into(),
        warning: legacy.map(|encoding| message!("api-record-encoding", encoding).into()),
    })
}

/// The keys of the start, and of the position after each move.
pub(crate) fn keys(history: &History) -> impl Iterator<Item = u64> {
    let game = Fingerprint::default().text(&history.game().to_string());
    let positions = history.positions().iter();
    positions.map(move |position| game.position(position).cut(KEY_BITS))
}

pub(crate) fn index(text: &str, first_line: u32, is_last: bool) -> Result<Indexed, Message> {
    check_size(text.as_bytes())?;
    let mut piece = Piece::new(text, first_line);
    let (mut entries, mut waiting) = (record::read(text), VecDeque::new());
    while !piece.is_full() {
        waiting.extend(entries.by_ref().take(LEFT_OVER + 1 - waiting.len()));
        let may_be_cut = !is_last && waiting.len() <= LEFT_OVER;
        let is_near_end = |entry: &Entry| text.len() - entry.offset <= MOST_LEFT_BYTES;
        let Some(entry) = waiting.pop_front_if(|it| !(may_be_cut && is_near_end(it))) else {
            break;
        };
        let end = waiting.front().map_or(text.len(), |next| next.offset);
        piece.add(entry, end);
    }
    // If the piece is full, the next game may not have been read yet.
    let next = waiting.pop_front().or_else(|| entries.next());
    Ok(piece.finish(next.map_or(text.len(), |entry| entry.offset)))
}

/// The answer as it grows.
struct Piece<'a> {
    text: &'a str,
    first_line: u32,
    /// How far the text has been measured, in bytes and in UTF-16 units.
    measured: (usize, u32),
    games: Vec<IndexedGame>,
    positions: Vec<u8>,
    /// Each move's place in the answer's list.
    moves: BTreeMap<Move, u16>,
    /// The same again for a move that is only a pit, as nearly all are; 0 until it is made.
    pits: [u16; 256],
    faults: Vec<Message>,
    doubts: Vec<Fault>,
}

impl<'a> Piece<'a> {
    fn new(text: &'a str, first_line: u32) -> Self {
        Self {
            text,
            first_line,
            measured: (0, 0),
            games: Vec::new(),
            positions: Vec::new(),
            moves: BTreeMap::new(),
            pits: [0; 256],
            faults: Vec::new(),
            doubts: Vec::new(),
        }
    }

    fn is_full(&self) -> bool {
        self.games.len() + self.faults.len() >= LIMITS.records as usize
            || self.moves.len() >= MOST_KINDS_OF_MOVE
    }

    /// The UTF-16 units before a byte, which must not lie before the last one asked about.
    fn units(&mut self, offset: usize) -> u32 {
        let more = &self.text[self.measured.0..offset];
        let units = match more.is_ascii() {
            true => more.len(),
            false => more.encode_utf16().count(),
        };
        self.measured = (offset, self.measured.1 + units as u32);
        self.measured.1
    }

    fn in_file(&self, line: usize) -> usize {
        (line - 1).saturating_add(self.first_line as usize)
    }

    fn fail(&mut self, line: usize, cause: zerna_rules::Message) {
        let line = self.in_file(line);
        self.faults
            .push(message!("error-record-line", line, cause).into());
    }

    fn add(&mut self, mut entry: Entry, end: usize) {
        let game = entry.record.history.game();
        if end - entry.offset > MOST_LEFT_BYTES {
            return self.fail(entry.line, message!("api-game-too-large"));
        } else if let Some(Fault { line, error, .. }) = entry.fault {
            return self.fail(line, error.message());
        } else if game.players().len() == 1 {
            return self.fail(entry.line, message!("api-not-for-two"));
        }
        for warning in &mut entry.warnings {
            warning.line = self.in_file(warning.line);
        }
        add_new_kinds(&mut self.doubts, entry.warnings);
        let span = (self.units(entry.offset), self.units(end));
        let (history, mut path) = (&entry.record.history, Fingerprint::default());
        for (index, key) in keys(history).enumerate() {
            let place = history.moves().get(index).map_or(0, |mv| self.place(*mv));
            let bytes = (u64::from(place) << KEY_BITS | key).to_le_bytes();
            self.positions.extend_from_slice(&bytes);
            path = path.number(key);
        }
        self.games.push(summary(&entry.record, path, span));
    }

    fn place(&mut self, mv: Move) -> u16 {
        let is_pit =
            mv.directions().len() == 0 && mv.source(South).is_some_and(|it| it.owner == South);
        let known = &mut self.pits[usize::from(mv.pit())];
        if is_pit && *known != 0 {
            return *known;
        }
        let next = self.moves.len() as u16 + 1;
        let place = *self.moves.entry(mv).or_insert(next);
        if is_pit {
            *known = place;
        }
        place
    }

    fn finish(mut self, read: usize) -> Indexed {
        let mut moves = vec![String::new(); self.moves.len() + 1];
        for (mv, place) in &self.moves {
            moves[usize::from(*place)] = mv.to_string();
        }
        let bytes = self.text.as_bytes();
        let mut lines = 0;
        for (at, &byte) in bytes[..read].iter().enumerate() {
            lines += u32::from(byte == b'\n' || byte == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
        }
        Indexed {
            read: self.units(read),
            next_line: self.first_line.saturating_add(lines),
            games: self.games,
            positions: BASE64_STANDARD.encode(&self.positions),
            moves,
            faults: self.faults,
            warnings: self.doubts.into_iter().map(Message::from).collect(),
        }
    }
}

/// `path` is the hash of the game's positions in turn.
fn summary(record: &Record, path: Fingerprint, span: (u32, u32)) -> IndexedGame {
    let known = |name: &&str| {
        let value = record.tag(name)?.trim();
        (!value.trim_matches(['?', '.', '-']).is_empty()).then_some(value)
    };
    let tag = |names: &[&str]| names.iter().find_map(known).unwrap_or("");
    let (south, north, date) = (tag(&["South"]), tag(&["North"]), tag(&["Date", "UTCDate"]));
    let (time, round) = (tag(&["Time", "UTCTime"]), tag(&["Round"]));
    let facts = [south, north, record.result(), date, time, round];
    IndexedGame {
        id: facts.into_iter().fold(path, Fingerprint::text).cut(ID_BITS),
        game: record.history.game().to_string(),
        south: south.into(),
        north: north.into(),
        date: date.into(),
        winner: match record.verdict() {
            Some(Verdict::Winner(player)) => Some(player.into()),
            _ => None,
        },
        finished: record.verdict().is_some(),
        moves: record.history.moves().len() as u32,
        span,
    }
}
