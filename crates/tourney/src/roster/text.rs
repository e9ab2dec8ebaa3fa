//! From the bytes of a text file to its rows.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use zerna_rules::Message;

use super::{MAX_CELLS, Row};
use crate::message::{Result, message, require};

/// The likeliest first: a comma or a colon may be part of a name or a title.
const SEPARATORS: [u8; 5] = *b"\t;|,:";

/// How documents begin that are text, but no list.
const DOCUMENTS: [&str; 7] = [
    "%pdf",
    "{\\rtf",
    "<?xml",
    "<!doctype",
    "<html",
    "<table",
    "{\"",
];

pub(super) fn decode(file: &[u8], notes: &mut Vec<Message>) -> Result<String> {
    let marked = Encoding::for_bom(file).map(|(encoding, _)| encoding);
    let known = marked.or_else(|| unmarked_unicode(file));
    let encoding = known.unwrap_or_else(|| legacy(file));
    let (text, _, is_broken) = encoding.decode(file);
    let opening = text
        .trim_start()
        .chars()
        .take(10)
        .collect::<String>()
        .to_lowercase();
    let is_control = |c: char| c < ' ' && !"\t\n\r\x0b\x0c\x1a".contains(c);
    let is_binary = text.matches(is_control).count() * 25 > text.chars().count();
    require!(
        !is_binary && !DOCUMENTS.iter().any(|mark| opening.starts_with(mark)),
        "roster-foreign"
    );
    let text = text
        .replace("\r\n", "\n")
        .replace(['\r', '\x0b', '\x0c', '\u{2028}', '\u{2029}'], "\n");
    let is_spoilt = |c| is_control(c) || (is_broken && c == char::REPLACEMENT_CHARACTER);
    if let Some(index) = text.lines().position(|line| line.contains(is_spoilt)) {
        return Err(message!("roster-garbled", line = index + 1).into());
    }
    if known.is_none() {
        notes.push(message!("roster-encoding", encoding = encoding.name()));
    }
    Ok(text)
}

fn unmarked_unicode(file: &[u8]) -> Option<&'static Encoding> {
    // In UTF-16 every other byte of Latin or Cyrillic text is below 5.
    let is_high_half = |offset| {
        let low = file
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte < 5);
        low.count() * 3 > file.len()
    };
    if is_high_half(1) {
        return Some(UTF_16LE);
    } else if is_high_half(0) {
        return Some(UTF_16BE);
    }
    // UTF-8 with a few spoilt bytes must not be taken for an older encoding.
    let (mut sound, mut spoilt) = (0, 0);
    for chunk in file.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        spoilt += chunk.invalid().len();
    }
    (sound >= 4 * spoilt).then_some(UTF_8)
}

fn legacy(file: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    // A short list is little evidence, so the detector is told where it comes from: whole words
    // outside ASCII are Cyrillic, and single letters are accents.
    let has_words = file
        .windows(4)
        .any(|run| run.iter().all(|byte| !byte.is_ascii()));
    detector.guess(has_words.then_some(b"ua"), Utf8Detection::Deny)
}

pub(super) fn rows(text: &str) -> Result<Vec<Row>> {
    let (first_line, _) = text.split_once('\n').unwrap_or_default();
    // Excel's way of naming the separator.
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator] =
        *first_line.trim_matches('"').as_bytes()
    {
        return split(&text[first_line.len()..], separator).map(|split| split.rows);
    }
    let mut best: Option<Split> = None;
    for separator in SEPARATORS {
        let split = split(text, separator)?;
        // A later separator has to do clearly better, and a colon must run through the list.
        let least = if separator == b':' {
            split.rows.len() / 2
        } else {
            0
        };
        if best
            .as_ref()
            .is_none_or(|best| split.wide > least.max(2 * best.wide))
        {
            best = Some(split);
        }
    }
    let best = best.expect("there are separators");
    best.open_quote.map_or(Ok(best.rows), |line| {
        Err(message!("roster-quote", line).into())
    })
}

#[derive(Default)]
struct Split {
    rows: Vec<Row>,
    /// The rows in which the separator occurs.
    wide: usize,
    /// The line of a quotation mark that swallows the lines after it.
    open_quote: Option<u32>,
}

fn split(text: &str, separator: u8) -> Result<Split> {
    // A quoted field may be typed after a space.
    let mark = char::from(separator);
    let spaced = format!("{mark} \"");
    let text = if text.contains(&format!("{spaced}\"")) {
        text.into()
    } else {
        text.replace(&spaced, &format!("{mark}\""))
    };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut split, mut record) = (Split::default(), csv::StringRecord::new());
    let (mut read, mut line, mut cells) = (0, 1, 0);
    while reader
        .read_record(&mut record)
        .map_err(|_| message!("roster-foreign"))?
    {
        let end = reader.position().byte() as usize;
        let (raw, whole) = (text[read..end].trim_matches('\n'), &text[read..end]);
        let mut row =
            Row::new(line + whole.bytes().take_while(|&byte| byte == b'\n').count() as u32);
        (read, line) = (end, line + whole.matches('\n').count() as u32);
        if raw.contains('\n') && (raw.matches('"').count() % 2 == 1 || raw.lines().count() > 4) {
            split.open_quote.get_or_insert(row.line);
        }
        // The marks of a nickname, as in `"Big" Tom`, are not those of CSV.
        let is_nickname = |field: &str| {
            field.starts_with('"')
                && field.matches('"').count() == 2
                && !field.trim_end().ends_with('"')
        };
        let is_plain = raw.split(mark).any(is_nickname);
        let fields: Vec<_> = if is_plain {
            raw.split(mark).collect()
        } else {
            record.iter().collect()
        };
        (0..)
            .zip(&fields)
            .for_each(|(column, field)| row.put(column, field));
        cells += row.cells.len();
        require!(cells <= MAX_CELLS, "roster-cells");
        if !row.cells.is_empty() {
            split.wide += usize::from(fields.len() > 1);
            split.rows.push(row);
        }
    }
    Ok(split)
}
