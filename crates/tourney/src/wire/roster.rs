use super::Sentence;

wire! {
    /// A child on a list. Two may share a name.
    #[derive(Default, Eq)]
    pub struct Entrant {
        /// The whole name.
        pub name: String,
        /// The school class, or empty.
        #[serde(default)]
        pub class: String,
        /// The age group, or empty.
        #[serde(default)]
        pub group: String,
    }

    /// A list as it was read, to be shown for correction.
    pub struct Roster {
        /// The children, in the file's order.
        pub players: Vec<Entrant>,
        /// What was left out or guessed, and deserves a look.
        pub notes: Vec<Sentence>,
        /// The names of a workbook's sheets that hold anything, if there are several.
        pub sheets: Vec<String>,
    }
}
