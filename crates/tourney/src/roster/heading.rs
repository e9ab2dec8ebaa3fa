//! The words of headings and titles, in English, Ukrainian and Russian.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::Row;
use super::cell::{self, Kind};

/// What a column holds. Where a heading has words of several, the earliest here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// Something else, or somebody else's name.
    Other,
    FullName,
    Surname,
    GivenName,
    Patronymic,
    Group,
    Age,
    Class,
    Number,
    /// "Name", which is the given name beside a surname.
    Name,
    /// "Pupil".
    Person,
    /// Words that change nothing.
    Filler,
}

use Role::*;

const VOCABULARY: [(Role, &str); 12] = [
    (
        Other,
        "teacher teachers parent parents guardian mother father coach trainer contact school team club city town \
        address phone telephone mobile email mail rating score points rank place gender sex note notes comment comments \
        signature user username nick nickname timestamp tournament event \
        вчитель вчителя учитель учителя керівник керівника тренер тренера батьків батьки батька матері школа школи заклад \
        закладу команда команди місто адреса телефон пошта рейтинг бали очки місце стать примітка примітки підпис \
        турніру руководитель руководителя родитель родителя родителей родители отца матери школы команды город адрес почта \
        баллы место пол примечание примечания подпись турнира",
    ),
    (FullName, "fullname full піб піп пі фио фи pib fio"),
    (
        Surname,
        "surname surnames lastname familyname last family second прізвище прізвища фамилия фамилии",
    ),
    (
        GivenName,
        "firstname givenname forename forenames first given імя імена имя имена",
    ),
    (
        Patronymic,
        "patronymic middle middlename батькові побатькові отчество",
    ),
    (
        Group,
        "group agegroup category division section група категорія вікова группа категория возрастная",
    ),
    (
        Age,
        "age born birth birthday birthdate dob вік років народження возраст лет рождения",
    ),
    (
        Class,
        "class classname form grade year homeroom клас класи класу класс классы класса кл",
    ),
    (Number, "no nr num number id n index номер пп зп"),
    (Name, "name names"),
    (
        Person,
        "pupil pupils student students studentname player players playername participant participants entrant entrants \
        competitor competitors child childs children kid kids learner learners member members \
        учень учениця учениці учня учні учнів учасник учасника учасники учасників учасниця гравець гравця гравці дитина \
        дитини діти здобувач здобувача вихованець вихованця студент студента \
        ученик ученика ученица ученицы ученики учеников учащийся учащегося учащиеся учащихся обучающийся обучающегося \
        участник участника участники участников игрок игрока игроки ребенок ребенка дети",
    ),
    (
        Filler,
        "of the and s your date e та і й и по повне полное освіти дата рік год п з",
    ),
];

static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    let each = |(role, words): (Role, &'static str)| {
        words.split_ascii_whitespace().map(move |word| (word, role))
    };
    VOCABULARY.into_iter().flat_map(each).collect()
});

/// Words that a title has and a name does not.
const TITLE_WORDS: &str = "list roster register tournament championship cup club school class kalah mancala oware \
    participants pupils students players entrants \
    список списки склад реєстр турнір турніру чемпіонат першість кубок змагання гурток школа школи ліцей гімназія клас \
    класу калах калаху манкала учасники учасників учнів заявка \
    состав турнир турнира чемпионат первенство соревнования кружок школы лицей гимназия класс класса участники \
    участников учеников учащихся";

/// Words of the lines that close or interrupt a list.
const ASIDE_WORDS: &str = "total totals subtotal teacher signed signature printed generated exported \
    всього усього разом вчитель учитель вчителька керівник директор підпис суддя список \
    всего итого руководитель подпись судья";

/// Words that make a remark beside a number: `Page 2`, `24 pupils`.
const COUNTED_WORDS: &str = "page rows records pupils students players children \
    сторінка учнів учасників дітей осіб страница учеников учащихся участников детей человек";

fn has(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}

impl Role {
    pub fn is_name(self) -> bool {
        matches!(self, FullName | Surname | GivenName | Name | Person)
    }
}

/// The roles of a text's words, `None` for one that is unknown.
fn roles(text: &str) -> Vec<Option<Role>> {
    let mut words = cell::words(text);
    // П.І.Б. and № п/п
    let initials = words
        .iter()
        .take_while(|word| word.chars().count() == 1)
        .count();
    if initials > 1 {
        let joined = words.drain(..initials).collect();
        words.insert(0, joined);
    }
    let role = |word: &String| ROLES.get(word.as_str()).copied();
    let sign = text.contains(['№', '#']).then_some(Some(Number));
    words.iter().map(role).chain(sign).collect()
}

/// What the column under `text` holds, if `text` is a heading.
fn role(text: &str) -> Option<Role> {
    if text.len() > 300 || is_stand_in(text) || cell::kind(text) == Kind::Class {
        return None;
    }
    let roles = roles(text);
    // No child's name opens with these, so anything may follow: "Прізвище та ім'я (повністю)".
    let is_sure = matches!(
        roles.first(),
        Some(Some(FullName | Surname | GivenName | Name))
    ) && !opens_like_a_name(text);
    if !is_sure && roles.contains(&None) {
        return None;
    }
    let is_whole_name = roles.contains(&Some(Surname)) && roles.contains(&Some(GivenName));
    match roles.into_iter().flatten().min()? {
        Filler => None,
        Surname if is_whole_name => Some(FullName),
        role => Some(role),
    }
}

/// `Name 2` and `Player E` stand in for children.
fn is_stand_in(text: &str) -> bool {
    match &cell::words(text)[..] {
        [word, letter] if letter.chars().count() == 1 => word.chars().count() > 2,
        [_, number] => number.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    }
}

/// Some words of headings are names too.
fn opens_like_a_name(text: &str) -> bool {
    cell::words(text)
        .first()
        .is_some_and(|word| has("first last second given family full child kid пі фи", word))
}

/// A row of headings.
#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub roles: BTreeMap<u32, Role>,
    /// Whether it is one cell, which says nothing about columns.
    pub is_lone: bool,
    /// Whether the name's own heading speaks of a class, as when spaces part the columns.
    pub has_class_in_name: bool,
}

impl Header {
    pub fn read(row: &Row) -> Option<Self> {
        if row.marker.is_some_and(|number| number > 1) {
            return None;
        }
        let mut known: BTreeMap<_, _> = row
            .cells
            .iter()
            .filter_map(|(&column, text)| Some((column, role(text)?)))
            .collect();
        if known.is_empty() {
            return None;
        }
        let is_lone = row.cells.len() == 1;
        let all_roles = roles(&row.text());
        let says = |wanted: fn(Role) -> bool| all_roles.iter().flatten().copied().any(wanted);
        if is_lone && says(Role::is_name) {
            known.values_mut().for_each(|role| *role = FullName);
        }
        let header = Self {
            has_class_in_name: is_lone && says(|role| role == Class),
            roles: known,
            is_lone,
        };
        let has_kind = |kind| {
            row.cells.iter().any(|(column, text)| {
                !header.roles.contains_key(column) && cell::kind(text) == kind
            })
        };
        let is_header = match header.roles.iter().collect::<Vec<_>>()[..] {
            [(&column, role)] if role.is_name() => {
                let text = &row.cells[&column];
                let could_be_name = opens_like_a_name(text) && cell::words(text).len() == 1;
                !has_kind(Kind::Class) && (is_lone || !could_be_name)
            }
            _ if header.has_name() => true,
            _ => {
                let has_frame = header
                    .roles
                    .values()
                    .any(|role| matches!(role, Number | Class | Age | Group));
                has_frame && !is_lone && !has_kind(Kind::Class) && !has_kind(Kind::Figures)
            }
        };
        is_header.then_some(header)
    }

    pub fn has_name(&self) -> bool {
        self.roles.values().any(|role| role.is_name())
    }

    pub fn columns(&self, wanted: Role) -> impl Iterator<Item = u32> {
        self.roles
            .iter()
            .filter(move |(_, role)| **role == wanted)
            .map(|(column, _)| *column)
    }

    /// Takes over what the row above says, where headings are merged over two rows.
    pub fn continue_from(&mut self, above: Self) {
        let keeps_names = !self.has_name() && !above.is_lone;
        for (column, role) in above
            .roles
            .into_iter()
            .filter(|(_, role)| keeps_names || !role.is_name())
        {
            self.roles.entry(column).or_insert(role);
        }
    }
}

/// Whether text above a list is a title rather than its first name.
pub(super) fn is_title(text: &str) -> bool {
    let words = cell::words(text);
    let has_year = words
        .iter()
        .any(|word| matches!(word.parse(), Ok(2000..2100)));
    is_aside(text) || has_year || words.iter().any(|word| has(TITLE_WORDS, word))
}

/// Whether text only says what the cell beside it is: `Class`, `School`.
pub(super) fn is_label(text: &str) -> bool {
    roles(text)
        .iter()
        .all(|role| role.is_some_and(|role| !role.is_name()))
        && text.contains(char::is_alphabetic)
}

/// Whether text within or below a list is a remark: a total, a signature, a section's title.
pub(super) fn is_aside(text: &str) -> bool {
    let is_labelled = text
        .split_once(':')
        .is_some_and(|(label, rest)| rest.is_empty() || !roles(label).contains(&None));
    let says = |list| cell::words(text).iter().any(|word| has(list, word));
    let is_count = text.contains(|c: char| c.is_ascii_digit()) && says(COUNTED_WORDS);
    is_labelled || is_count || text.starts_with("# ") || says(ASIDE_WORDS)
}
