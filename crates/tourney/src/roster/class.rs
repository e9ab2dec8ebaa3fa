//! School classes as they are written.

use super::cell::{lexicon, words};

lexicon!(CLASS_WORDS = "клас класу класс класса кл class form grade year го th");

/// The class that a text names and no more, as in `3-А`, `3 «Б»`, `Class 4`, `Y4` or `5 клас`,
/// without the word for a class. A bare number is not enough.
pub(super) fn read(text: &str) -> Option<String> {
    if text.len() > 40 || !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Some(Ok(1..=13)) = text.strip_prefix('Y').map(str::parse::<u8>) {
        return Some(text.into());
    }
    let is_class_word =
        |token: &&str| matches!(&words(token)[..], [word] if CLASS_WORDS.contains(word.as_str()));
    let (said, rest): (Vec<_>, Vec<_>) = text.split(' ').partition(is_class_word);
    let class = rest.join(" ");
    let class = class.trim_matches([' ', '(', ')', ':', ',', '.']);
    let ordinals = ["st", "nd", "rd", "th", "-й", "-го"];
    let ordinal = ordinals
        .iter()
        .find_map(|ending| class.strip_suffix(ending));
    let class = ordinal.unwrap_or(class);
    let letter = class.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = class.len() - letter.len();
    let mut letter = letter.chars().filter(|c| !" -–—\"«»“”'/".contains(*c));
    let is_class = match (letter.next(), letter.next()) {
        // `8 р.` is an age.
        (Some(letter), None) => letter.is_alphabetic() && letter != 'р',
        (None, _) => !said.is_empty(),
        _ => false,
    };
    (is_class && (1..=2).contains(&digits)).then(|| class.into())
}

/// The class that a title mentions, as in `Список учнів 3-А класу`.
pub(super) fn within(text: &str) -> Option<String> {
    let tokens: Vec<_> = text.split(' ').collect();
    let has_class_word = words(text)
        .iter()
        .any(|word| CLASS_WORDS.contains(word.as_str()));
    let mut runs = [3, 2, 1]
        .into_iter()
        .flat_map(|length| tokens.windows(length));
    // Without the word, only a number and a letter written as one are sure to be a class.
    runs.find_map(|run| read(&run.join(" ")).filter(|_| has_class_word || run.len() == 1))
        .or_else(|| read(text))
}
