//! What a solve has proved, as text and as JSON.

use serde_json::{Value, json};
use zerna_engine::{Analysis, Bounds};
use zerna_rules::{Move, Position, ValueKind};

pub struct Report {
    position: Position,
    at_least: Option<i32>,
    bounds: Bounds,
    /// Whether everything that was asked for besides the bounds is here.
    is_whole: bool,
    /// It starts with the best move. A merge has none.
    line: Vec<Move>,
    moves: Vec<(Move, i32)>,
    nodes: Option<u64>,
}

impl Report {
    pub fn searched(position: Position, at_least: Option<i32>, analysis: Analysis) -> Self {
        let is_whole = at_least.is_some() || analysis.solution.is_some();
        let (line, moves) = analysis
            .solution
            .map(|found| (found.line, found.moves))
            .unwrap_or_default();
        let (bounds, nodes) = (analysis.bounds, Some(analysis.nodes));
        Self {
            position,
            at_least,
            bounds,
            is_whole,
            line,
            moves,
            nodes,
        }
    }

    /// `moves` has the bounds of the moves whose values are wanted.
    pub fn merged(
        position: Position,
        at_least: Option<i32>,
        bounds: Bounds,
        moves: Vec<(Move, Bounds)>,
    ) -> Self {
        let values: Vec<_> = moves
            .iter()
            .filter_map(|(mv, bounds)| Some((*mv, bounds.exact()?)))
            .collect();
        let is_whole = values.len() == moves.len();
        Self {
            position,
            at_least,
            bounds,
            is_whole,
            line: Vec::new(),
            moves: values,
            nodes: None,
        }
    }

    pub fn is_answered(&self) -> bool {
        let is_bounded = match self.at_least {
            Some(value) => self.bounds.reaches(value).is_some(),
            None => self.bounds.exact().is_some(),
        };
        is_bounded && self.is_whole
    }

    pub fn has_value(&self) -> bool {
        self.bounds.exact().is_some()
    }

    pub fn so_far(&self) -> String {
        let nodes = self
            .nodes
            .map(|nodes| format!(" after {} nodes", indicatif::HumanCount(nodes)));
        format!("{}{}", range(self.bounds), nodes.unwrap_or_default())
    }

    pub fn json(&self) -> Value {
        let mut json = json!({
            "game": self.position.game().to_string(),
            "position": self.position.to_string(),
            "low": self.bounds.low,
            "high": self.bounds.high,
        });
        if let Some(value) = self.bounds.exact() {
            json["value"] = value.into();
        }
        if let Some(value) = self.at_least {
            json["at_least"] = value.into();
            json["holds"] = self.bounds.reaches(value).into();
        }
        if let Some(best) = self.line.first() {
            json["best"] = best.to_string().into();
            json["line"] = self.line.iter().map(ToString::to_string).collect();
        }
        if !self.moves.is_empty() {
            let moves = self.moves.iter();
            json["moves"] = moves.map(|(mv, value)| (mv.to_string(), *value)).collect();
        }
        if let Some(nodes) = self.nodes {
            json["nodes"] = nodes.into();
        }
        json
    }

    /// On one line, with the position.
    pub fn summary(&self) -> String {
        let found = match self.is_answered() {
            true => self.text().replace('\n', "; "),
            false => format!("Not solved: {}", self.so_far()),
        };
        format!("{}  {found}", self.position)
    }

    /// The report must be answered.
    pub fn text(&self) -> String {
        let spell = |value: i32| match (self.position.game().value_kind(), value) {
            (_, 0) => "0 (a draw)".to_owned(),
            (ValueKind::Margin, _) => format!("{value:+}"),
            (ValueKind::Verdict, 1..) => "1 (a win)".to_owned(),
            (ValueKind::Verdict, _) => "-1 (a loss)".to_owned(),
        };
        let mover = self.position.turn().expect("the game is not over");
        if let Some(value) = self.at_least {
            let (holds, range) = (self.bounds.low >= value, range(self.bounds));
            let answer = if holds { "yes" } else { "no" };
            return format!("At least {value} for {mover}: {answer}; {range}");
        }
        let mut lines = vec![format!("Value for {mover}: {}", spell(self.bounds.low))];
        if let Some(best) = self.line.first() {
            let line: Vec<_> = self.line.iter().map(ToString::to_string).collect();
            lines.push(format!("Best move: {best}\nLine: {}", line.join(" ")));
        }
        for (mv, value) in &self.moves {
            lines.push(format!("Move {mv}: {}", spell(*value)));
        }
        lines.join("\n")
    }
}

pub fn range(bounds: Bounds) -> String {
    match bounds.exact() {
        Some(value) => format!("the value is {value}"),
        None => format!("the value is from {} to {}", bounds.low, bounds.high),
    }
}
