//! A game with its options.

use std::{fmt, str::FromStr};

use crate::{
    GameError, GameInfo, KalahRules, Layout, Move, MoveError, MoveListError, OptionInfo, Player,
    Position, PositionError,
    catalogue::Value,
    games::{CATALOGUE, Rules, Variant, with_rules},
    message::{excerpt, joined, nearest},
    moves::split_list,
};

/// A game with its options, such as `kalah:seeds=6,capture=empty`.
///
/// `Display` gives the canonical text, which leaves out every default. The default is `kalah`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Game {
    entry: u8,
    pub(crate) rules: Variant,
}

/// What "the value of a position" means in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueKind {
    /// The mover's final store less the opponent's, played through any majority stop.
    Margin,
    /// 1, 0 or −1: a win, a draw or a loss for the mover.
    Verdict,
}

impl Game {
    /// No game gives a larger head start.
    const MAX_HEAD_START: u16 = 12;

    pub(crate) fn new(entry: usize, rules: Variant) -> Self {
        Self {
            entry: entry as u8,
            rules,
        }
    }

    pub(crate) fn with(self, rules: Variant) -> Self {
        Self { rules, ..self }
    }

    /// Its name, with no options.
    pub fn name(&self) -> &'static str {
        self.info().name
    }

    /// Its entry in the [`catalogue`](crate::catalogue()).
    pub fn info(&self) -> &'static GameInfo {
        &CATALOGUE[usize::from(self.entry)]
    }

    /// South and North, or South alone.
    pub fn players(&self) -> &'static [Player] {
        with_rules!(self, rules => rules.players())
    }

    /// How many pits each player has.
    #[inline]
    pub fn pits(&self) -> u8 {
        with_rules!(self, rules => rules.pits())
    }

    /// How to draw its board.
    pub fn layout(&self) -> Layout {
        with_rules!(self, rules => rules.layout())
    }

    /// The options it takes.
    pub fn options(&self) -> &'static [OptionInfo] {
        with_rules!(self, rules => rules.options())
    }

    /// An option's value as the notation writes it, or `None` if it is not in force:
    /// an uneven `start` has no `seeds`, and an even one is told as `pits` and `seeds`.
    pub fn option(&self, key: &str) -> Option<String> {
        let option = self.options().iter().find(|option| option.key == key)?;
        Some(option.write(&with_rules!(self, rules => rules.get(key))?))
    }

    /// Its options, if it is Kalah, Classic or Avalanche.
    pub fn kalah(&self) -> Option<KalahRules> {
        if let Variant::Kalah(rules) = self.rules {
            Some(rules)
        } else {
            None
        }
    }

    /// The same game with `majority=off`. A game with no such option is unchanged.
    pub fn without_majority(mut self) -> Self {
        if let Some(mut rules) = self.kalah() {
            rules.majority = false;
            self.rules = Variant::Kalah(rules);
        }
        self
    }

    /// What the value of one of its positions means.
    pub fn value_kind(&self) -> ValueKind {
        with_rules!(self, rules => rules.value_kind())
    }

    /// Whether the higher final score always wins, and the stores never change how play goes on,
    /// a majority stop aside. A search may then leave them out of its keys.
    #[doc(hidden)]
    pub fn is_score_race(&self) -> bool {
        with_rules!(self, rules => rules.is_score_race())
    }

    /// Whether a game from the usual start can end with these scores, as far as counting tells.
    /// It catches a slip in a result that is typed in. A draw by repetition may have any score.
    pub fn can_end_with(&self, score: [u16; 2]) -> bool {
        let total = self.start().total_seeds();
        score[0].saturating_add(score[1]) <= total
            && with_rules!(self, rules => rules.can_end_with(score, total))
    }

    /// Whether a repeated position can end it, so that a value depends on the moves before.
    pub fn ends_by_repetition(&self) -> bool {
        with_rules!(self, rules => rules.repetition().is_some())
    }

    /// Whether `a`, `b`, `c`… name its pits. They do not where letters are directions.
    pub fn has_pit_letters(&self) -> bool {
        !with_rules!(self, rules => rules.has_directions())
    }

    /// The standard start, with South to move.
    pub fn start(&self) -> Position {
        Position::settled(*self, with_rules!(self, rules => rules.start()))
    }

    /// The start with `first` to move, and a head start of extra seeds for South and for North.
    /// They begin in the player's store, or in the outer row where there are no stores.
    pub fn start_with(
        &self,
        first: Player,
        head_start: [u16; 2],
    ) -> Result<Position, PositionError> {
        let max = self.max_head_start();
        if head_start.iter().any(|seeds| *seeds > max) {
            return Err(PositionError::HeadStart { max });
        }
        let mut board = with_rules!(self, rules => rules.start());
        board.turn = first;
        for player in Player::BOTH {
            with_rules!(self, rules => rules.give(&mut board, player, head_start[player.index()]));
        }
        Position::checked(*self, board)
    }

    /// The largest head start that leaves a game to play; 0 in a solitaire.
    pub fn max_head_start(&self) -> u16 {
        let is_playable = |seeds: &u16| {
            let mut board = with_rules!(self, rules => rules.start());
            with_rules!(self, rules => rules.give(&mut board, Player::South, *seeds));
            Position::checked(*self, board).is_ok_and(|position| !position.is_over())
        };
        let most = if self.players().len() == 2 {
            Self::MAX_HEAD_START
        } else {
            0
        };
        (1..=most).rev().find(is_playable).unwrap_or(0)
    }

    /// Reads a position of this game, and settles it by the game's endings.
    pub fn parse_position(&self, text: &str) -> Result<Position, PositionError> {
        Position::parse(*self, text)
    }

    /// Reads one move: a pit's number or Latin letter, or a number with directions.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        Move::parse(text, self.pits(), self.has_pit_letters())
    }

    /// Reads moves parted by spaces, commas or `-`, skipping move numbers such as `12.`.
    pub fn parse_moves(&self, list: &str) -> Result<Vec<Move>, MoveListError> {
        let read = |(text, number)| {
            self.parse_move(text)
                .map_err(|cause| MoveListError::Unreadable { number, cause })
        };
        split_list(list).zip(1..).map(read).collect()
    }

    fn read_option(&self, text: &str) -> Result<(&'static str, Value), GameError> {
        let (game, options) = (self.name(), self.options());
        if options.is_empty() {
            return Err(GameError::NoOptions { game });
        }
        let malformed = || GameError::Malformed {
            text: excerpt(text),
        };
        let (key, value) = text.split_once('=').ok_or_else(malformed)?;
        let (key, keys) = (key.trim(), options.iter().map(|option| option.key));
        let option = options
            .iter()
            .find(|option| option.key == key)
            .ok_or_else(|| {
                let (nearest, known) = (nearest(key, keys.clone()), joined(keys, ", "));
                GameError::UnknownOption {
                    game,
                    key: excerpt(key),
                    nearest,
                    known,
                }
            })?;
        Ok((option.key, option.read(value.trim())?))
    }
}

impl Default for Game {
    fn default() -> Self {
        "kalah".parse().expect("Kalah is in the catalogue")
    }
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        let text = text.to_ascii_lowercase();
        let (name, options) = text
            .split_once(':')
            .map_or((&*text, None), |(n, o)| (n, Some(o)));
        let (name, names) = (name.trim(), CATALOGUE.iter().map(|info| info.name));
        let info = CATALOGUE
            .iter()
            .find(|info| info.name == name)
            .ok_or_else(|| {
                let (nearest, known) = (nearest(name, names.clone()), joined(names, ", "));
                GameError::UnknownGame {
                    name: excerpt(name),
                    nearest,
                    known,
                }
            })?;
        let mut game = info.game();
        let mut given = Vec::new();
        for option in options.iter().flat_map(|options| options.split(',')) {
            let (key, value) = game.read_option(option)?;
            if given.iter().any(|(earlier, _)| *earlier == key) {
                return Err(GameError::Repeated { key });
            }
            given.push((key, value));
        }
        game.rules = with_rules!(game, rules => rules.configured(&given)?.into());
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let default = self.info().game();
        let mut text = self.name().to_string();
        let mut separator = ':';
        for OptionInfo { key, .. } in self.options() {
            let Some(value) = self.option(key) else {
                continue;
            };
            let is_implied = with_rules!(self, rules => rules.is_implied(key));
            if !is_implied && default.option(key).as_ref() != Some(&value) {
                text += &format!("{separator}{key}={value}");
                separator = ',';
            }
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}
