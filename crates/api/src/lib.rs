//! Typed questions and answers between Zerna's page and its engine.
//!
//! Nothing about a game in progress is kept: each [`Question`] names its game, start and moves.
//!
//! ```
//! use zerna_api::{Api, wire::{Answer, Question}};
//!
//! let api = Api::new(Default::default());
//! let question = br#"{"ask": "view", "line": {"game": "kalah", "moves": ["3"]}}"#;
//! let mut reply = api.begin(Question::from_json(question)?)?;
//! let Some(Answer::View(view)) = reply.advance(Default::default()) else { panic!() };
//! assert_eq!(view.position, "4,4,0,5,5,5/4,4,4,4,4,4/1,0/s");
//! # Ok::<(), zerna_api::wire::Message>(())
//! ```

#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod archive;
mod best_lines;
mod board;
mod catalogue;
mod coach;
mod ending;
mod fairness;
mod house_rules;
mod library;
mod limits;
mod line;
mod message;
mod play;
mod records;
mod rulebook;
mod sessions;
mod set_up;
mod sowing;
mod thinking;
mod training;
mod tree;
#[cfg(test)]
mod typescript;
mod view;
pub mod wire;
mod workshop;

use std::sync::Arc;

pub use limits::MAX_QUESTION_BYTES;
#[doc(hidden)]
pub use rulebook::rule_sentences;
pub use thinking::Reply;
use wire::{Answer, Message, Question, Status};
use zerna_engine::Engine;

/// Answers questions. One serves any number of threads.
pub struct Api {
    engine: Arc<Engine>,
    sessions: sessions::Sessions,
}

impl Api {
    /// Answers with `engine`'s help.
    pub fn new(engine: Arc<Engine>) -> Self {
        let sessions = Default::default();
        Self { engine, sessions }
    }

    /// Checks a question and begins to answer it. Any thinking is left to [`Reply::advance`].
    ///
    /// ```
    /// use std::time::Instant;
    /// use zerna_api::{Api, wire::{Answer, Question}};
    ///
    /// let json = br#"{"ask": "best", "line": {"game": "oware", "moves": []}, "level": 2, "seed": 1}"#;
    /// let mut reply = Api::new(Default::default()).begin(Question::from_json(json)?)?;
    /// let began = Instant::now();
    /// let answer = std::iter::repeat_with(|| reply.advance(began.elapsed())).flatten().next();
    /// assert!(matches!(answer, Some(Answer::Best(best)) if !best.exact));
    /// # Ok::<(), zerna_api::wire::Message>(())
    /// ```
    ///
    /// # Errors
    /// If the question is past the [`Limits`](wire::Limits), names a game, position or move that
    /// the rules refuse, or cannot be asked of its game.
    #[expect(clippy::missing_panics_doc, reason = "it cannot happen")]
    pub fn begin(&self, question: Question) -> Result<Reply, Message> {
        let reply = self.begin_if::<true>(question)?;
        Ok(reply.expect("with the solver, every question is taken"))
    }

    /// [`begin`](Self::begin), for a program that may leave out the solver and the coach. Without
    /// `SOLVER`, a question that needs them gives `None`.
    #[doc(hidden)]
    #[expect(clippy::too_many_lines, reason = "it has an arm for each question")]
    pub fn begin_if<const SOLVER: bool>(
        &self,
        question: Question,
    ) -> Result<Option<Reply>, Message> {
        let engine = &self.engine;
        let viewing = |history| Reply::ready(Answer::View(view::view(&history).into()));
        Ok(Some(match question {
            Question::Catalogue => Reply::ready(Answer::Catalogue(catalogue::catalogue())),
            Question::Entry { game } => {
                Reply::ready(Answer::Entry(catalogue::titled(game.parse()?).into()))
            }
            Question::Status => Reply::ready(Answer::Status(Status {
                version: env!("CARGO_PKG_VERSION").into(),
                warnings: engine.warnings().into_iter().map(Message::from).collect(),
                limits: limits::LIMITS,
            })),
            Question::Start {
                game,
                first,
                head_start,
            } => viewing(line::start(&game, first, head_start)?),
            Question::View { line } => viewing(line.history()?),
            Question::SetUp {
                game,
                counts,
                turn,
                marks,
            } => viewing(set_up::set_up(
                &game,
                &counts,
                turn,
                &marks.unwrap_or_default(),
            )?),
            Question::Play {
                line,
                r#move,
                from_lap,
            } => {
                let played = play::play(line.history()?, &r#move, from_lap.unwrap_or(0))?;
                Reply::ready(Answer::Played(played.into()))
            }
            Question::Write { records, format } => {
                let written = records::write(&records, format.as_deref())?;
                Reply::ready(Answer::Written(written))
            }
            Question::WriteTrees { trees, format } => {
                let written = records::write_trees(&trees, format.as_deref())?;
                Reply::ready(Answer::Written(written))
            }
            Question::FairStarts { game, first } => {
                Reply::ready(Answer::FairStarts(coach::fair_starts(game.parse()?, first)))
            }
            Question::Best {
                line,
                level,
                seed,
                time_ms,
            } => {
                return thinking::best::<SOLVER>(engine, &line.history()?, &level, seed, time_ms);
            }
            _ if !SOLVER => return Ok(None),
            Question::Library { games } => {
                Reply::ready(Answer::Library(library::library(games.as_deref())?))
            }
            // The tables of encodings are too large for a module that comes with the first screen.
            Question::Read { source } => Reply::ready(Answer::Records(records::read(source)?)),
            Question::ReadTrees { source } => {
                Reply::ready(Answer::Trees(records::read_trees(source)?))
            }
            Question::Design { game, change } => {
                Reply::ready(Answer::Design(workshop::change(&game, change)?.into()))
            }
            Question::ReadDesign { source } => {
                Reply::ready(Answer::Design(workshop::read(source)?.into()))
            }
            Question::LostPits { game } => {
                Reply::ready(Answer::LostPits(set_up::lost_pits(game.parse()?)))
            }
            Question::Hint { line } => thinking::hint(engine, &line.history()?)?,
            Question::WonEnding { game, seeds, seed } => {
                training::won_ending(engine, game.parse()?, seeds, seed)?
            }
            Question::EndingMove { line } => training::ending_move(engine, &line.history()?)?,
            Question::Prepare { game } => thinking::prepare(engine, game.parse()?),
            Question::Advise { line } => coach::advise(engine, &line.history()?)?,
            Question::Analyse { line, time_ms } => {
                coach::analyse(engine, &line.history()?, time_ms)?
            }
            Question::BestLines {
                line,
                count,
                session,
                time_ms,
                asker,
            } => {
                let search = sessions::Search::new(line.history()?, count)?;
                let job = self.sessions.resume(engine, &session, asker, &search)?;
                best_lines::think_on(job, search.history, time_ms)
            }
            Question::EndSession { session } => {
                self.sessions.end(&session);
                Reply::ready(Answer::Nothing)
            }
            Question::Encoding { source } => {
                Reply::ready(Answer::Encoding(archive::encoding(source)?))
            }
            Question::Index {
                text,
                first_line,
                is_last,
            } => Reply::ready(Answer::Indexed(
                archive::index(&text, first_line, is_last)?.into(),
            )),
            Question::PositionKeys { line } => Reply::ready(Answer::PositionKeys(
                archive::keys(&line.history()?).collect(),
            )),
            Question::Refute { line, r#move } => coach::refute(engine, &line.history()?, &r#move)?,
            Question::Review { line, up_to } => coach::review(engine, line.history()?, up_to),
            Question::Fairness { game, time_ms } => {
                fairness::fairness(engine, game.parse()?, time_ms)?
            }
            Question::Rulebook { game, examples } => {
                rulebook::rulebook(game.parse()?, examples.unwrap_or(true))?
            }
            Question::Puzzles => Reply::ready(Answer::Puzzles(coach::puzzles())),
            Question::AllPuzzles => Reply::ready(Answer::Puzzles(coach::all_puzzles())),
            Question::PuzzleFrom { line } => coach::puzzle_from(engine, &line.history()?)?,
        }))
    }

    /// Answers a question on this thread. `wanted` is polled, and the result is `None` as soon
    /// as it gives false.
    ///
    /// ```
    /// use zerna_api::{Api, wire::{Answer, Line, Question}};
    ///
    /// let line = Line { game: "kalah".into(), start: None, moves: vec![] };
    /// let question = Question::Play { line, r#move: "3".into(), from_lap: None };
    /// let answer = Api::new(Default::default()).answer(question, || true).unwrap()?;
    /// assert!(matches!(answer, Answer::Played(played) if played.laps[0].counts[12] == 1));
    /// # Ok::<(), zerna_api::wire::Message>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`begin`](Self::begin).
    #[cfg(feature = "native")]
    pub fn answer(
        &self,
        question: Question,
        mut wanted: impl FnMut() -> bool,
    ) -> Option<Result<Answer, Message>> {
        let began = std::time::Instant::now();
        let mut reply = match self.begin(question) {
            Ok(reply) => reply,
            Err(refusal) => return Some(Err(refusal)),
        };
        while wanted() {
            if let Some(answer) = reply.advance(began.elapsed()) {
                return Some(Ok(answer));
            }
        }
        None
    }

    /// [`answer`](Self::answer), from JSON to JSON.
    ///
    /// ```
    /// let api = zerna_api::Api::new(Default::default());
    /// let question = br#"{"ask": "hint", "line": {"game": "tchuka", "moves": []}}"#;
    /// let answer = api.answer_json(question, || true).unwrap()?;
    /// assert_eq!(answer, r#"{"kind":"play","move":"3","hole":2}"#);
    /// # Ok::<(), zerna_api::wire::Message>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Question::from_json`] and [`begin`](Self::begin).
    #[cfg(feature = "native")]
    pub fn answer_json(
        &self,
        question: &[u8],
        wanted: impl FnMut() -> bool,
    ) -> Option<Result<String, Message>> {
        match Question::from_json(question) {
            Ok(question) => Some(self.answer(question, wanted)?.map(|it| it.to_json())),
            Err(refusal) => Some(Err(refusal)),
        }
    }
}

impl Question {
    /// Reads a question.
    ///
    /// ```
    /// use zerna_api::wire::Question;
    ///
    /// assert_eq!(Question::from_json(br#"{"ask": "catalogue"}"#), Ok(Question::Catalogue));
    /// assert_eq!(Question::from_json(b"{}").unwrap_err().id, "api-malformed");
    /// ```
    ///
    /// # Errors
    /// If there are more than [`MAX_QUESTION_BYTES`], or they are not the JSON of a question.
    pub fn from_json(json: &[u8]) -> Result<Self, Message> {
        limits::check_bytes(json.len(), MAX_QUESTION_BYTES, "api-question-too-large")?;
        serde_json::from_slice(json).map_err(message::malformed)
    }

    /// Whether it may keep a core busy for a while.
    pub fn thinks(&self) -> bool {
        matches!(
            self,
            Self::Best { .. }
                | Self::Hint { .. }
                | Self::WonEnding { .. }
                | Self::EndingMove { .. }
                | Self::Prepare { .. }
                | Self::Advise { .. }
                | Self::Analyse { .. }
                | Self::BestLines { .. }
                | Self::Refute { .. }
                | Self::Fairness { .. }
                | Self::Review { .. }
                | Self::Rulebook {
                    examples: None | Some(true),
                    ..
                }
                | Self::PuzzleFrom { .. }
        )
    }
}

impl Answer {
    /// The answer as it is sent.
    pub fn to_json(&self) -> String {
        self.to_json_if::<true>()
    }

    /// [`to_json`](Self::to_json), for an answer of [`Api::begin_if`]. Without `SOLVER`, the code
    /// that writes the other answers is left out.
    #[doc(hidden)]
    pub fn to_json_if<const SOLVER: bool>(&self) -> String {
        use serde_json::to_string;
        let json = match self {
            _ if SOLVER => to_string(self),
            Self::Catalogue(it) => to_string(it),
            Self::Entry(it) => to_string(it),
            Self::Status(it) => to_string(it),
            Self::View(it) => to_string(it),
            Self::Played(it) => to_string(it),
            Self::Written(it) => to_string(it),
            Self::FairStarts(it) => to_string(it),
            Self::Best(it) => to_string(it),
            _ => unreachable!("only the solver gives this answer"),
        };
        json.expect("every key on the wire is a string")
    }
}
