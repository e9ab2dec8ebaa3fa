//! What the cells of one column have in common.

use std::collections::{BTreeMap, HashSet};

use super::cell::{self, Kind, lexicon};
use super::grid::Row;
use super::{numbering, pupil, remarks};

#[derive(Default)]
pub(super) struct Contents<'a>(Vec<(&'a str, Kind)>);

impl<'a> Contents<'a> {
    pub fn of(rows: &'a [Row]) -> BTreeMap<u32, Self> {
        let mut columns: BTreeMap<u32, Self> = BTreeMap::new();
        for (&column, text) in rows.iter().flat_map(|row| &row.cells) {
            columns
                .entry(column)
                .or_default()
                .0
                .push((text, cell::kind(text)));
        }
        columns
    }

    /// What most of them are.
    pub fn kind(&self) -> Kind {
        let count = |kind: &Kind| self.0.iter().filter(|(_, other)| other == kind).count();
        [Kind::Figures, Kind::Class, Kind::Mail, Kind::Words]
            .into_iter()
            .max_by_key(count)
            .unwrap_or(Kind::Words)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.0.iter().filter(|(text, _)| test(text)).count()
    }

    pub fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.count(test) * 2 > self.len()
    }

    pub fn are_whole(&self) -> bool {
        self.is_mostly(|text| text.contains(' '))
    }

    /// Whether they have capitals and no numbers, unlike addresses and remarks.
    pub fn are_proper(&self) -> bool {
        self.is_mostly(|text| {
            let name = pupil::typed_in_one(numbering::unmarked(text), false).name;
            name.starts_with(char::is_uppercase) && !name.contains(char::is_numeric)
        })
    }

    /// Whether they are schools, teachers or the like.
    pub fn are_titles(&self) -> bool {
        self.is_mostly(|text| {
            text.contains(' ') && remarks::is_title(&pupil::typed_in_one(text, false).name)
        })
    }

    /// A school repeats, a remark is in few of the `rows`, and a sex is a letter or a stock word.
    pub fn could_be_names(&self, rows: usize) -> bool {
        let distinct = self
            .0
            .iter()
            .map(|(text, _)| text)
            .collect::<HashSet<_>>()
            .len();
        let repeats = distinct <= 2 && distinct * 3 <= self.len();
        let is_answer = |text: &str| {
            text.chars().count() == 1
                || matches!(&cell::words(text)[..], [word] if ANSWERS.contains(word.as_str()))
        };
        self.kind() == Kind::Words
            && self.len() * 2 > rows
            && !repeats
            && !self.is_mostly(is_answer)
            && !self.are_titles()
    }
}

lexicon! {
    ANSWERS = "yes no true false male female boy girl так ні да нет чол жін чоловіча жіноча хлопець хлопчик дівчина дівчинка \
        муж жен мужской женский мальчик девочка"
}
