//! What one cell looks like.

use super::class;

/// A set of words in the form that [`words`] gives.
macro_rules! lexicon {
    ($(#[$doc:meta])* $name:ident = $words:literal) => {
        $(#[$doc])*
        static $name: std::sync::LazyLock<std::collections::HashSet<&str>> =
            std::sync::LazyLock::new(|| $words.split_ascii_whitespace().collect());
    };
}
pub(super) use lexicon;

/// What a cell holds, by its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// A count, a date, a telephone number, a ruled line, or a mark that nothing is there.
    Figures,
    Class,
    Mail,
    /// What could be a name.
    Words,
}

lexicon! {
    /// The words within dates, times, ages and telephone numbers.
    UNITS = "am pm t z utc gmt st nd rd th year years yrs old yo tel \
        jan feb mar apr may jun jul aug sep sept oct nov dec \
        january february march april june july august september october november december \
        р н рн рік року роки років тел січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня \
        г гр год года лет января февраля марта апреля мая июня июля августа сентября октября ноября декабря"
}

pub(super) fn kind(text: &str) -> Kind {
    if is_figures(text) || is_placeholder(text) {
        Kind::Figures
    } else if class::read(text).is_some() {
        Kind::Class
    } else if is_measure(text) {
        Kind::Figures
    } else if text.contains('.') && text.find('@').is_some_and(|at| at > 0) && !text.contains(' ') {
        Kind::Mail
    } else {
        Kind::Words
    }
}

/// A sum such as `=1+1` is none: whoever types it for a name gets it back.
fn is_figures(text: &str) -> bool {
    let is_made_of = |marks: &str| {
        text.chars()
            .all(|c| c.is_ascii_digit() || marks.contains(c))
    };
    let is_rule = text.chars().all(|c| "=-+~` ".contains(c));
    is_made_of(" .,:/()№#-–—_*") || (text.len() > 8 && is_made_of(" +().,-–—")) || is_rule
}

/// `n/a`, and the errors that a spreadsheet shows.
fn is_placeholder(text: &str) -> bool {
    let is_error = text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' ');
    is_error || matches!(text.trim_start_matches('#'), "n/a" | "N/A" | "Н/Д")
}

/// `5 March 2017`, `2017 р.н.`, `8 years`.
fn is_measure(text: &str) -> bool {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let words = words(&text.replace(|c: char| c.is_ascii_digit(), " "));
    !words.is_empty() && words.iter().all(|word| UNITS.contains(word.as_str()))
}

/// The words of a text in small letters, without apostrophes. Of a long text, the opening is enough.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text[..text.floor_char_boundary(400)]
        .to_lowercase()
        .replace(['\'', '’', 'ʼ', '`', '‘', '´', '"'], "")
        .replace('ё', "е");
    // Code page 866 has no Ukrainian і, and other Latin twins slip in from a wrong keyboard.
    let cyrillic = |c| {
        let mut twins = "aceikmoptxy".chars().zip("асеікмортху".chars());
        twins
            .find(|(latin, _)| *latin == c)
            .map_or(c, |(_, twin)| twin)
    };
    let spelt = |word: &str| {
        if word.is_ascii() {
            word.into()
        } else {
            word.chars().map(cyrillic).collect()
        }
    };
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(spelt)
        .collect()
}

/// Whether it is two to four words with capitals, as a whole name is.
pub(super) fn is_whole_name(text: &str) -> bool {
    let is_part = |word: &str| {
        word.starts_with(char::is_uppercase)
            && word
                .chars()
                .all(|c| c.is_alphabetic() || "-'’`".contains(c))
    };
    (2..=4).contains(&text.split(' ').count()) && text.split(' ').all(is_part)
}

fn ends_with_any(text: &str, endings: &str) -> bool {
    let text = text.to_lowercase();
    endings.split(' ').any(|ending| text.ends_with(ending))
}

pub(super) fn is_patronymic(text: &str) -> bool {
    ends_with_any(text, "ич іч вна чна vich vych vna")
}

/// Whether it ends as Ukrainian and Russian surnames do, and given names do not.
pub(super) fn is_surname(text: &str) -> bool {
    let endings = "ко ук юк ов ова ев ева ёв ёва єв єва кий ька кая ишин nko chuk ov ova skyi sky";
    text.chars().count() > 5 && ends_with_any(text, endings)
}

/// An age group from an age, a group's name, or a date of birth, of which the year is kept.
pub(super) fn group(text: &str) -> &str {
    let is_year = |number: &&str| matches!(number.parse(), Ok(1900..2100));
    let years: Vec<_> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(is_year)
        .collect();
    // `2016-2017` and `2016/17` name a group.
    let numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|number| !number.is_empty());
    let is_span = numbers.count() == 2 && !text.contains(char::is_alphabetic);
    match years[..] {
        [year] if kind(text) == Kind::Figures && !is_span => year,
        _ => text,
    }
}
