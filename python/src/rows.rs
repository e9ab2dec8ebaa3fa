//! A position as a row of numbers, seen by one player: their pits and store, then the opponent's,
//! and then, in a game that has any, a mark for each of those pits.

use zerna_rules::{Game, Pit, Player, Position, Snapshot, Status};

use crate::actions::is_described;

const OWN_CLAIM: i16 = 1;
const OTHERS_CLAIM: i16 = 2;
const CLOSED: i16 = 3;
const CEDED: i16 = 4;
const HOUSE: i16 = 5;
const BLOCKED: i16 = 6;
pub const CHOSEN: i16 = 7;
pub const LIFTED: i16 = 8;

#[derive(Clone, Copy)]
pub struct Rows {
    pub game: Game,
    pits: usize,
    players: usize,
    has_marks: bool,
}

impl Rows {
    pub fn of(game: Game) -> Self {
        Self {
            game,
            pits: game.pits().into(),
            players: game.players().len(),
            has_marks: game.layout().claims.is_some()
                || !game.has_pit_letters()
                || is_described(game),
        }
    }

    /// The columns before the marks.
    pub fn seed_columns(self) -> usize {
        self.players * (self.pits + 1)
    }

    pub fn width(self) -> usize {
        self.seed_columns() + usize::from(self.has_marks) * self.players * self.pits
    }

    /// A row that is read may leave out its marks.
    pub fn check_width(self, width: usize) -> Result<(), String> {
        let least = self.seed_columns();
        (width == least || width == self.width()).then_some(()).ok_or_else(|| {
            format!("a row has {width} numbers, and in this game it has {least}: the mover's pits and store, then the opponent's")
        })
    }

    fn mark_column(self, pit: Pit, viewer: Player) -> usize {
        self.seed_columns() + usize::from(pit.owner != viewer) * self.pits + usize::from(pit.number)
            - 1
    }

    #[inline]
    fn write_seeds(self, pits: [&[u16]; 2], stores: [u16; 2], viewer: Player, row: &mut [i16]) {
        let sides = row[..self.seed_columns()].chunks_exact_mut(self.pits + 1);
        for (side, player) in sides.zip([viewer, viewer.opponent()]) {
            for (column, seeds) in side.iter_mut().zip(pits[player.index()]) {
                *column = *seeds as i16;
            }
            side[self.pits] = stores[player.index()] as i16;
        }
    }

    #[inline]
    pub fn write(self, position: &Position, viewer: Player, row: &mut [i16]) {
        let (pits, stores) = (
            Player::BOTH.map(|it| position.pits(it)),
            Player::BOTH.map(|it| position.store(it)),
        );
        self.write_seeds(pits, stores, viewer, row);
        if !self.has_marks {
            return;
        }
        for &owner in self.game.players() {
            for pit in (1..=self.game.pits()).map(|number| Pit::new(owner, number)) {
                row[self.mark_column(pit, viewer)] =
                    match (position.claimant(pit), position.status(pit)) {
                        (Some(player), _) if player == viewer => OWN_CLAIM,
                        (Some(_), _) => OTHERS_CLAIM,
                        (_, Some(Status::Closed)) => CLOSED,
                        (_, Some(Status::Ceded)) => CEDED,
                        (_, Some(Status::House)) => HOUSE,
                        (_, Some(Status::Blocked)) => BLOCKED,
                        (_, Some(Status::Chosen)) => CHOSEN,
                        _ => 0,
                    };
            }
        }
    }

    /// Over a written row: the board when a handful from `lifted` waits for its direction. That
    /// pit shows the handful.
    pub fn write_question(self, mut board: Snapshot, lifted: Pit, viewer: Player, row: &mut [i16]) {
        board.pits[lifted.owner.index()][usize::from(lifted.number) - 1] += board.hand;
        self.write_seeds([&board.pits[0], &board.pits[1]], board.stores, viewer, row);
        row[self.mark_column(lifted, viewer)] = LIFTED;
    }

    /// The position with the viewer as South, and to move.
    #[inline]
    pub fn read(self, row: &[i16]) -> Result<Position, String> {
        let (seeds, marks) = row.split_at(self.seed_columns());
        if let Some(count) = seeds.iter().find(|count| **count < 0) {
            return Err(format!("{count} is not a number of seeds"));
        }
        if let Some(mark) = marks.iter().find(|it| !(0..=OTHERS_CLAIM).contains(*it)) {
            return Err(format!(
                "a row cannot say all that the mark {mark} calls for; give Position objects"
            ));
        }
        let (mut pits, mut stores) = ([[0; 32]; 2], [0; 2]);
        for (player, side) in seeds.chunks_exact(self.pits + 1).enumerate() {
            for (pit, seeds) in pits[player].iter_mut().zip(&side[..self.pits]) {
                *pit = *seeds as u16;
            }
            stores[player] = side[self.pits] as u16;
        }
        let pits = [
            &pits[0][..self.pits],
            &pits[1][..self.pits * (self.players - 1)],
        ];
        let claimant = |pit| match row.get(self.mark_column(pit, Player::South)) {
            Some(&OWN_CLAIM) => Some(Player::South),
            Some(&OTHERS_CLAIM) => Some(Player::North),
            _ => None,
        };
        Position::with_claims(self.game, pits, stores, Player::South, claimant)
            .map_err(|it| it.to_string())
    }
}
