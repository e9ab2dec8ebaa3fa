//! What one cell looks like.

/// What a cell holds, by its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// Digits and punctuation: a count, a date, a ruled line.
    Figures,
    Class,
    Mail,
    /// What could be a name.
    Words,
}

pub(super) fn kind(text: &str) -> Kind {
    if text
        .chars()
        .all(|c| c.is_ascii_digit() || " .,:/()№#-–—_*".contains(c))
        || is_phone_or_rule(text)
    {
        Kind::Figures
    } else if class(text).is_some() {
        Kind::Class
    } else if text.contains('.') && text.find('@').is_some_and(|at| at > 0) && !text.contains(' ') {
        Kind::Mail
    } else {
        Kind::Words
    }
}

fn is_phone_or_rule(text: &str) -> bool {
    let is_phone = text.len() > 8
        && text
            .chars()
            .all(|c| c.is_ascii_digit() || " +()-".contains(c));
    is_phone || text.chars().all(|c| "=-+~` ".contains(c))
}

/// The words of a text in small letters, without apostrophes.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text
        .to_lowercase()
        .replace(['\'', '’', 'ʼ', '`', '‘', '´', '"'], "")
        .replace('ё', "е");
    let spelt = |word: &str| {
        // Code page 866 has no Ukrainian і, and some keyboards have none either.
        if word.is_ascii() {
            word.into()
        } else {
            word.replace('i', "і")
        }
    };
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(spelt)
        .collect()
}

const CLASS_WORDS: [&str; 11] = [
    "клас",
    "класу",
    "класс",
    "класса",
    "кл",
    "class",
    "form",
    "grade",
    "year",
    "го",
    "th",
];

/// The class that a text names and no more, as in `3-А`, `3 «Б»`, `Class 4` or `5 клас`, without
/// the word for a class. A bare number is not enough.
pub(super) fn class(text: &str) -> Option<String> {
    if text.len() > 40 || !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_class_word =
        |token: &&str| matches!(&words(token)[..], [word] if CLASS_WORDS.contains(&word.as_str()));
    let (said, rest): (Vec<_>, Vec<_>) = text.split(' ').partition(is_class_word);
    let class = rest.join(" ");
    let class = class.trim_matches([' ', '(', ')', ':', ',']);
    let letter = class.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = class.len() - letter.len();
    let mut letter = letter.chars().filter(|c| !" -–—\"«»“”'/".contains(*c));
    let is_class = match (letter.next(), letter.next()) {
        (Some(letter), None) => letter.is_alphabetic(),
        (None, _) => !said.is_empty(),
        _ => false,
    };
    (is_class && (1..=2).contains(&digits)).then(|| class.into())
}

/// The class that a title mentions, as in `Список учнів 3-А класу`.
pub(super) fn class_within(text: &str) -> Option<String> {
    let tokens: Vec<_> = text.split(' ').collect();
    let has_class_word = words(text)
        .iter()
        .any(|word| CLASS_WORDS.contains(&word.as_str()));
    let runs = [3, 2, 1]
        .into_iter()
        .flat_map(|length| tokens.windows(length));
    class(text).or_else(|| {
        runs.filter(|_| has_class_word)
            .find_map(|run| class(&run.join(" ")))
    })
}

/// A name and the class typed beside it: `Ann Lee 3A`, `Ann Lee (3-A)`, `3A Ann Lee`. A bare number
/// is one only if a class is `expected`.
pub(super) fn part_class(text: &str, expected: bool) -> Option<(&str, String)> {
    let read = |part: &str| {
        class(part).or_else(|| {
            part.parse::<u8>()
                .ok()
                .filter(|_| expected)
                .map(|_| part.into())
        })
    };
    let mut spaces = text
        .match_indices(' ')
        .map(|(at, _)| (&text[..at], &text[at + 1..]));
    let before = spaces
        .clone()
        .next()
        .and_then(|(class, name)| Some((name, read(class)?)));
    let (name, class) = spaces
        .find_map(|(name, class)| Some((name, read(class)?)))
        .or(before)?;
    let name = name.trim_matches([' ', ',', '-', '–', '—']);
    (kind(name) == Kind::Words).then_some((name, class))
}

/// A mark at the start of a line, and what follows it.
pub(super) struct Marked<'a> {
    /// 0 for a bullet.
    pub number: u32,
    /// Whether only a space follows the number, which might then be part of the name.
    pub is_bare: bool,
    pub rest: &'a str,
}

/// Reads `1. Ann`, `1) Ann`, `1 - Ann`, `№1 Ann`, `1 Ann` and `• Ann`.
pub(super) fn marked(text: &str) -> Option<Marked<'_>> {
    let dashed = || {
        text.strip_prefix(['-', '–', '—', '*'])
            .filter(|rest| rest.starts_with(' '))
    };
    if let Some(rest) = text
        .strip_prefix(['•', '·', '◦', '▪', '●', '\u{f0b7}'])
        .or_else(dashed)
    {
        return Some(Marked {
            number: 0,
            is_bare: false,
            rest: rest.trim_start(),
        })
        .filter(|marked| !marked.rest.is_empty());
    }
    let number = text.trim_start_matches(['№', '#', '(', ' ']);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = number[..number.len() - after.len()].parse().ok()?;
    let (is_bare, rest) = match after
        .trim_start()
        .strip_prefix(['.', ')', ':', '-', '–', '—'])
    {
        Some(rest) => (false, rest.trim_start_matches(')').trim_start()),
        None => (true, after.strip_prefix(' ')?),
    };
    // `3-А` is a class, whether or not a name follows.
    let opens_with_class = text.split(' ').next().and_then(class).is_some();
    let is_marked = kind(text) == Kind::Words && kind(rest) != Kind::Figures && !opens_with_class;
    is_marked.then_some(Marked {
        number,
        is_bare,
        rest,
    })
}

/// An age group from an age, a group's name, or a date of birth, of which the year is kept.
pub(super) fn group(text: &str) -> &str {
    let numbers: Vec<_> = text.split(['.', '/', '-', ' ']).collect();
    let year = numbers
        .iter()
        .find(|number| number.len() == 4 && number.parse::<u16>().is_ok());
    year.filter(|_| numbers.len() >= 3 && kind(text) == Kind::Figures)
        .map_or(text, |year| year)
}

pub(super) fn is_patronymic(text: &str) -> bool {
    let text = text.to_lowercase();
    ["ич", "іч", "вна", "чна", "vich", "vych", "vna"]
        .iter()
        .any(|ending| text.ends_with(ending))
}
