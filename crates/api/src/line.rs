//! From what a question says about a game to the game itself, and back.

use zerna_rules::{Game, History, Player};

use crate::{
    limits::{self, LIMITS},
    wire::{HeadStart, Line, Message, Side},
};

impl Line {
    pub(crate) fn history(&self) -> Result<History, Message> {
        limits::check(self.moves.len(), LIMITS.moves, "api-too-many-moves")?;
        let game: Game = self.game.parse()?;
        let mut history = History::new(match &self.start {
            Some(start) => game.parse_position(start)?,
            None => game.start(),
        });
        for text in &self.moves {
            history.push_text(text)?;
        }
        Ok(history)
    }

    pub(crate) fn of(history: &History) -> Self {
        let (game, start) = (history.game(), history.start());
        Self {
            game: game.to_string(),
            start: (*start != game.start()).then(|| start.to_string()),
            moves: history.moves().iter().map(ToString::to_string).collect(),
        }
    }
}

pub(crate) fn start(
    game: &str,
    first: Option<Side>,
    head_start: Option<HeadStart>,
) -> Result<History, Message> {
    let game: Game = game.parse()?;
    let first = first.map_or(Player::South, Player::from);
    if !game.players().contains(&first) {
        return Err(Message::new("api-one-player", []));
    }
    let mut extra = [0; 2];
    if let Some(HeadStart { player, seeds }) = head_start {
        extra[Player::from(player).index()] = seeds.try_into().unwrap_or(u16::MAX);
    }
    Ok(History::new(game.start_with(first, extra)?))
}
