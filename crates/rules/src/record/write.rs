//! Writes a record as `.zerna` text.

use std::fmt;

use super::{Record, Termination, escape::escape, scan::is_in_tag_name};

/// The value of the `Zerna` tag. A change that older readers would misread needs a new one.
pub(super) const VERSION: &str = "1";

/// Written from a record's own fields, never from its `tags`.
pub(super) const DERIVED_TAGS: [&str; 4] = ["Zerna", "Game", "Position", "Result"];

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, start) = (self.history.game(), self.history.start());
        writeln!(f, "[Zerna \"{VERSION}\"]\n[Game \"{game}\"]")?;
        for (name, value) in self.writable_tags(&DERIVED_TAGS) {
            writeln!(f, "[{name} \"{}\"]", escape(value, '"'))?;
        }
        if *start != game.start() {
            writeln!(f, "[Position \"{start}\"]")?;
        }
        writeln!(f, "[Result \"{}\"]\n", self.result())?;

        let comment = |after| {
            self.comments
                .get(&after)
                .map(|text| format!("{{{}}}", escape(text, '}')))
        };
        let mut words = Vec::from_iter(comment(0));
        let (mut round, mut last_mover) = (0, None);
        for (index, (mv, before)) in self
            .history
            .moves()
            .iter()
            .zip(self.history.positions())
            .enumerate()
        {
            let opens_round = before.turn() == start.turn() && before.turn() != last_mover;
            round += usize::from(opens_round);
            words.push(if opens_round {
                format!("{round}. {mv}")
            } else {
                mv.to_string()
            });
            words.extend(comment(index + 1));
            last_mover = before.turn();
        }
        words.push(self.result().into());
        f.write_str(&wrapped(&words))
    }
}

impl Record {
    /// The tags with `Termination`, under names that a reader takes for what they are: each once,
    /// of letters and digits, and none of them `reserved`.
    pub(super) fn writable_tags(&self, reserved: &[&str]) -> Vec<(String, &str)> {
        let conclusion = self
            .conclusion
            .filter(|_| !self.history.position().is_over());
        let termination = conclusion
            .map(|end| end.termination)
            .filter(|how| *how != Termination::Unstated);
        let given = self
            .tags
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()));
        let given = given
            .filter(|(name, _)| termination.is_none() || !name.eq_ignore_ascii_case("Termination"));
        let mut tags: Vec<(String, &str)> = Vec::new();
        for (name, value) in given.chain(termination.map(|how| ("Termination", how.name()))) {
            let mut name: String = name
                .chars()
                .map(|c| if is_in_tag_name(c) { c } else { '_' })
                .collect();
            let taken = || {
                tags.iter()
                    .map(|(name, _)| name.as_str())
                    .chain(reserved.iter().copied())
            };
            while name.is_empty() || taken().any(|other| other.eq_ignore_ascii_case(&name)) {
                name.push('_');
            }
            tags.push((name, value));
        }
        tags
    }
}

/// Words in lines of under 80 letters, where they fit.
pub(super) fn wrapped(words: &[String]) -> String {
    let (mut text, mut width) = (String::new(), 0);
    for word in words {
        let length = word.chars().count();
        if width > 0 {
            let fits = width + 1 + length < 80;
            text.push(if fits { ' ' } else { '\n' });
            width = if fits { width + 1 } else { 0 };
        }
        text += word;
        width += length;
    }
    text + "\n"
}
