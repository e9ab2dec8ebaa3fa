//! A tournament for other programs.

mod records;
mod sheets;
mod tables;

use zerna_locales::Language;

use crate::{Tournament, words};

/// What can be exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// The standings, with each player's rounds, as CSV.
    StandingsCsv,
    /// Every game and bye, as CSV.
    GamesCsv,
    /// Both tables as a workbook.
    Xlsx,
    /// Every game that has a result, as a `.zerna` file; those from devices have their moves.
    /// Their dates are in the system's time zone.
    Records,
}

impl Tournament {
    /// The bytes of a file, with any headings in `language`.
    pub fn export(&self, what: Export, language: Language) -> Vec<u8> {
        let tables = || tables::Tables::new(self.view(), words(language));
        match what {
            Export::StandingsCsv => sheets::csv(&tables().standings(), language),
            Export::GamesCsv => sheets::csv(&tables().games(), language),
            Export::Xlsx => {
                let tables = tables();
                sheets::xlsx(&[tables.standings(), tables.games()], self.created_at())
                    .expect("the tables fit a workbook")
            }
            Export::Records => records::records(&self.state).into_bytes(),
        }
    }
}
