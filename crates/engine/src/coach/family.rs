//! The games that have a language of their own, and the facts of one sowing that it speaks of.

use zerna_rules::{Game, Hole, Move, Pit, Player, Position, Step};

/// An Oware pit with so many seeds goes all the way round the board.
pub(super) const KROO: u16 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Oware,
    /// Toguz Kumalak, and Bestemshe, which is the same but for its size and the tuzdyk.
    Toguz,
}

impl Family {
    /// `None` under any house rule.
    pub fn of_game(game: Game) -> Option<Self> {
        let family = match game.name() {
            "oware" => Self::Oware,
            "toguz" | "bestemshe" => Self::Toguz,
            _ => return None,
        };
        (game == game.info().game()).then_some(family)
    }

    /// The swap rule makes no difference once the chance to swap has gone.
    pub fn of(position: &Position) -> Option<Self> {
        Self::of_game(position.after_swap_rule()?.game())
    }
}

/// One move of such a game, in which a move is a whole turn.
#[derive(Clone, Copy)]
pub(super) struct Sowing {
    pub mv: Move,
    pub lifted: u16,
    /// Where the last seed falls.
    pub last: Pit,
    pub captured: u16,
    pub is_grand_slam: bool,
    pub makes_tuzdyk: bool,
    pub after: Position,
}

impl Sowing {
    /// Of a legal move.
    pub fn of(position: &Position, mv: Move) -> Self {
        let mover = position.turn().expect("the game is not over");
        let source = Pit::new(mover, mv.pit());
        let mut sowing = Self {
            mv,
            lifted: seeds_in(position, source),
            last: source,
            captured: 0,
            is_grand_slam: false,
            makes_tuzdyk: false,
            after: *position,
        };
        let after = position.play_observed(mv, &mut |step| match step {
            Step::Drop {
                hole: Hole::Pit(pit),
            } => sowing.last = pit,
            Step::Capture { seeds, .. } => sowing.captured += seeds,
            Step::GrandSlam => sowing.is_grand_slam = true,
            Step::Claim { .. } => sowing.makes_tuzdyk = true,
            _ => {}
        });
        sowing.after = after.expect("the move is legal");
        sowing
    }

    /// What `player` could play in a live position, whether or not it is their turn.
    pub fn open_to(position: &Position, player: Player) -> Vec<Self> {
        let Some(position) = position.turn().and(position.with_turn(player).ok()) else {
            return Vec::new();
        };
        let moves = position.legal_moves().into_iter();
        moves.map(|mv| Self::of(&position, mv)).collect()
    }

    /// The largest capture that is [open to](Self::open_to) `player`, if there is any.
    pub fn greediest(position: &Position, player: Player) -> Option<Self> {
        let sowings = Self::open_to(position, player).into_iter().rev();
        sowings
            .filter(|it| it.captured > 0)
            .max_by_key(|it| it.captured)
    }

    pub fn most_captured(position: &Position, player: Player) -> u16 {
        Self::greediest(position, player).map_or(0, |it| it.captured)
    }
}

pub(super) fn seeds_in(position: &Position, pit: Pit) -> u16 {
    position.pits(pit.owner)[usize::from(pit.number) - 1]
}

pub(super) fn seeds_in_row(position: &Position, player: Player) -> u16 {
    position.pits(player).iter().sum()
}

pub(super) fn row(position: &Position, owner: Player) -> impl Iterator<Item = Pit> + use<> {
    (1..=position.game().pits()).map(move |number| Pit::new(owner, number))
}

pub(super) fn has_tuzdyk(position: &Position, player: Player) -> bool {
    row(position, player.opponent()).any(|pit| position.claimant(pit).is_some())
}
