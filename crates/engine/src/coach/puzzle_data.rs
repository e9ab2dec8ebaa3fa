//! The puzzles that come with Zerna, and their lines in `data/`.

use std::sync::LazyLock;

use zerna_rules::{Game, History, Move};

use super::{Goal, Idea, Puzzle, Reason, Target, Value, data_rows, family::Family};
use crate::backend::registry;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read_all(&registry::PUZZLES));

static WITH_GOALS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    read_all(&[
        include_str!("../../data/puzzles-bestemshe.tsv"),
        include_str!("../../data/puzzles-oware.tsv"),
        include_str!("../../data/puzzles-toguz.tsv"),
    ])
});

fn read_all(files: &[&str]) -> Vec<Puzzle> {
    let rows = files.iter().copied().flat_map(data_rows);
    rows.map(|row| read(row).expect("a test reads every row"))
        .collect()
}

/// The puzzles of Classic and Kalah that come with Zerna, game by game. In each, South is to move and win.
///
/// ```
/// let puzzle = &zerna_engine::coach::puzzles()[0];
/// assert!(puzzle.start.play(puzzle.solution.line[0]).is_ok());
/// ```
pub fn puzzles() -> &'static [Puzzle] {
    &PUZZLES
}

/// [`puzzles`], and then those of Bestemshe, Oware and Toguz Kumalak. In each, South is to move and
/// reach its [`Puzzle::target`], or else its [`Puzzle::goal`].
pub fn all_puzzles() -> impl Iterator<Item = &'static Puzzle> {
    PUZZLES.iter().chain(&*WITH_GOALS)
}

impl Puzzle {
    /// The first line of a file of puzzles, with the format's version.
    pub const HEADER: &str = "# zerna puzzles 1: game, position, solution, value, grade, theme";

    /// The first line of a file whose rows are [`to_explained_row`](Self::to_explained_row).
    #[doc(hidden)]
    pub fn explained_header(game: Game) -> String {
        let columns = "game, position, solution, value, grade, theme, sequel, contrast, claim";
        match Self::have_goals(game) {
            true => format!("# zerna puzzles 3: {columns}, goal"),
            false => format!("# zerna puzzles 2: {columns}"),
        }
    }

    /// Whether the puzzles of `game` differ in their goals, which only an explained row tells.
    #[doc(hidden)]
    pub fn have_goals(game: Game) -> bool {
        Family::of_game(game).is_some()
    }

    /// Its line in a file of puzzles, whose goal is always to win.
    pub fn to_row(&self) -> String {
        let (start, value, grade) = (self.start, self.value, self.grade);
        let (game, moves, theme) = (
            start.game(),
            spaced(&self.solution.line),
            self.theme().name(),
        );
        format!("{game}\t{start}\t{moves}\t{value}\t{grade}\t{theme}")
    }

    /// [`to_row`](Self::to_row), and the part of its reason that takes a search to find.
    #[doc(hidden)]
    pub fn to_explained_row(&self) -> String {
        let claim = match self.solution.idea {
            Idea::ForcedWin { turns } => format!("wins {turns}"),
            Idea::Escape { turns, .. } => format!("escapes {turns}"),
            Idea::Gain { turns, seeds, .. } => format!("gains {turns} {seeds}"),
            Idea::Margin { seeds, .. } => format!("margin {seeds}"),
            Idea::ForcedTuzdyk { turns } => format!("tuzdyk {turns}"),
            Idea::TuzdykDenied { turns, .. } => format!("denies {turns}"),
            _ => "tactic".into(),
        };
        let (sequel, contrast) = (spaced(&self.sequel), spaced(&self.solution.contrast));
        let row = format!("{}\t{sequel}\t{contrast}\t{claim}", self.to_row());
        match Self::have_goals(self.start.game()) {
            true => format!("{row}\t{}", self.written_goal()),
            false => row,
        }
    }

    fn written_goal(&self) -> String {
        match (self.target, self.goal) {
            (Some(Target::Win { turns }), _) => format!("wins {turns}"),
            (Some(Target::Gain { turns, seeds }), _) => format!("gains {turns} {seeds}"),
            (Some(Target::Tuzdyk { turns }), _) => format!("tuzdyk {turns}"),
            (Some(Target::NoTuzdyk { turns }), _) => format!("denies {turns}"),
            (None, Goal::Win) => "win".into(),
            (None, Goal::Draw) => "draw".into(),
            (None, Goal::Best) => "best".into(),
        }
    }
}

fn spaced(moves: &[Move]) -> String {
    let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
    moves.join(" ")
}

fn read(row: &str) -> Option<Puzzle> {
    let mut fields: Vec<_> = row.split('\t').collect();
    if fields.len() == 9 {
        fields.push("win");
    }
    let [
        game,
        start,
        solution,
        value,
        grade,
        _theme,
        sequel,
        contrast,
        claim,
        goal,
    ] = fields[..]
    else {
        return None;
    };
    let start = game.parse::<Game>().ok()?.parse_position(start).ok()?;
    let moves = |list: &str| Some(History::parse(start, list).ok()?.moves().to_vec());
    let (line, contrast) = (moves(&format!("{solution} {sequel}"))?, moves(contrast)?);
    let history = History::new(start);
    let mut reason = match claim {
        "tactic" => Reason::of(&history, &line),
        _ => Reason::new(searched_idea(claim, contrast.first().copied())?, &line).named(&history),
    };
    let (goal, target) = match goal {
        "win" => (Goal::Win, None),
        "draw" => (Goal::Draw, None),
        _ => (Goal::Best, Some(read_target(goal)?)),
    };
    let value = match value {
        "win" => Value::Verdict(1),
        "draw" => Value::Verdict(0),
        _ => match value.strip_prefix('~') {
            Some(seeds) => Value::Estimate(seeds.parse().ok()?),
            None => Value::Margin(value.parse().ok()?),
        },
    };
    reason.contrast = contrast;
    let sequel = reason
        .line
        .split_off(moves(solution)?.len().min(reason.line.len()));
    Some(Puzzle {
        start,
        goal,
        target,
        value,
        grade: grade.parse().ok()?,
        solution: reason,
        sequel,
        alternatives: Vec::new(),
    })
}

fn read_target(goal: &str) -> Option<Target> {
    let words = Vec::from_iter(goal.split(' '));
    let turns = words.get(1)?.parse().ok()?;
    Some(match words[..] {
        ["wins", _] => Target::Win { turns },
        ["gains", _, seeds] => Target::Gain {
            turns,
            seeds: seeds.parse().ok()?,
        },
        ["tuzdyk", _] => Target::Tuzdyk { turns },
        ["denies", _] => Target::NoTuzdyk { turns },
        _ => return None,
    })
}

fn searched_idea(claim: &str, over: Option<Move>) -> Option<Idea> {
    Some(match claim.split(' ').collect::<Vec<_>>()[..] {
        ["wins", turns] => Idea::ForcedWin {
            turns: turns.parse().ok()?,
        },
        ["escapes", turns] => Idea::Escape {
            over: over?,
            turns: turns.parse().ok()?,
        },
        ["gains", turns, seeds] => Idea::Gain {
            over: over?,
            turns: turns.parse().ok()?,
            seeds: seeds.parse().ok()?,
        },
        ["tuzdyk", turns] => Idea::ForcedTuzdyk {
            turns: turns.parse().ok()?,
        },
        ["denies", turns] => Idea::TuzdykDenied {
            over: over?,
            turns: turns.parse().ok()?,
        },
        ["margin", seeds] => Idea::Margin {
            over: over?,
            seeds: seeds.parse().ok()?,
        },
        _ => return None,
    })
}
