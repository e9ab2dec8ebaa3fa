//! Questions about the final lead in an ending, whichever of the three games it is from.

use std::sync::Arc;

use zerna_rules::{Game, History, Move, Player, Position};

use super::{
    budget::Budget,
    history,
    kumalak::{self, KumalakSearch},
    line::QuietLine,
    table::OwareTable,
};
use crate::cyclic::{
    oware::Oware,
    packed::{Packed, pits_of},
    toguz::{Bestemshe, Toguz},
};

/// The nodes for a first try at each move, before any is given all that are left.
const FIRST_TRY: u64 = 100_000;

/// A game whose endings can be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingGame {
    /// By its table.
    Oware,
    /// By a search.
    Toguz,
    /// By the same search.
    Bestemshe,
}

impl EndingGame {
    /// `None` for any other game, or under a house rule.
    pub fn of(game: Game) -> Option<Self> {
        let games = [
            Oware::is(game).then_some(Self::Oware),
            Toguz::is(game).then_some(Self::Toguz),
            Bestemshe::is(game).then_some(Self::Bestemshe),
        ];
        games.into_iter().flatten().next()
    }

    /// The seeds on the board of a position of this game. `None` unless it has the game's seeds, or
    /// one more: with another total, a winning store would not be a majority.
    pub fn seeds(self, position: &Position) -> Option<usize> {
        let usual = match self {
            Self::Oware => 48,
            Self::Toguz => 162,
            Self::Bestemshe => 50,
        };
        let (total, stores) = (
            position.total_seeds(),
            Player::BOTH.map(|it| position.store(it)),
        );
        (total / 2 == usual / 2).then(|| usize::from(total - stores[0] - stores[1]))
    }
}

/// Proves what the mover's final lead comes to under the history, as if no majority stopped play.
/// `None` means that there is no proof: the nodes or the memory ran out, or the board is too full.
pub struct EndingProver {
    game: EndingGame,
    table: Arc<OwareTable>,
    search: KumalakSearch,
    budget: Budget,
}

impl EndingProver {
    /// For histories of `game`, with at most `memory` bytes for what it remembers.
    pub fn new(game: EndingGame, table: Arc<OwareTable>, memory: usize, nodes: u64) -> Self {
        Self {
            game,
            table,
            search: KumalakSearch::default(),
            budget: Budget::new(nodes, memory),
        }
    }

    /// The work done.
    pub fn nodes(&self) -> u64 {
        self.budget.spent
    }

    /// Lets it work for only this many more nodes, or fewer if it has fewer left.
    pub fn limit(&mut self, nodes: u64) {
        self.budget.limit = self.budget.limit.min(self.nodes().saturating_add(nodes));
    }

    fn takes(&self, history: &History) -> Option<()> {
        let seeds = self.game.seeds(history.position())?;
        let fits = match self.game {
            EndingGame::Oware => seeds < self.table.levels(),
            _ => seeds <= kumalak::MOST_SEEDS,
        };
        fits.then_some(())
    }

    /// Whether the mover's final lead is at least `lead`: after `mv`, which is legal, or at best.
    pub async fn reaches(
        &mut self,
        history: &History,
        mv: Option<Move>,
        lead: i32,
    ) -> Option<bool> {
        fn line<P: Packed>(history: &History, mv: Option<Move>) -> Option<QuietLine<P>> {
            let line = QuietLine::of(history)?;
            Some(mv.map_or_else(|| line.clone(), |mv| line.after(usize::from(mv.pit()) - 1)))
        }
        self.takes(history)?;
        let lead = if mv.is_some() { 1 - lead } else { lead };
        let (search, budget) = (&mut self.search, &mut self.budget);
        let answer = match self.game {
            EndingGame::Oware => {
                let line = line(history, mv)?;
                history::reaches(&self.table, &line.boards, line.share_for(lead), budget).await
            }
            EndingGame::Toguz => (search.reaches(&line::<Toguz>(history, mv)?, lead, budget)).await,
            EndingGame::Bestemshe => {
                (search.reaches(&line::<Bestemshe>(history, mv)?, lead, budget)).await
            }
        };
        Some(answer? != mv.is_some())
    }

    /// The legal moves, the likeliest to make progress towards `lead` first. For a negative lead,
    /// those that hold out longest.
    pub fn moves(&self, history: &History, lead: i32) -> Option<Vec<Move>> {
        fn sorted<P: Packed, K: Ord>(
            history: &History,
            liking: impl Fn(&QuietLine<P>, usize) -> K,
        ) -> Option<Vec<Move>> {
            let line = QuietLine::<P>::of(history)?;
            let mut moves: Vec<(K, Move)> = Vec::new();
            // Inserting takes far less code than a sort, which the travel edition must download.
            for pit in pits_of(line.board().moves()) {
                let liking = liking(&line, pit);
                let place = moves.partition_point(|it| it.0 >= liking);
                moves.insert(place, (liking, Move::new(pit as u8 + 1)));
            }
            Some(moves.into_iter().map(|(_, mv)| mv).collect())
        }
        self.takes(history)?;
        match self.game {
            EndingGame::Oware => sorted(history, |line, pit| {
                history::liking(
                    &self.table,
                    line.board(),
                    pit,
                    line.share_for(lead),
                    lead < 0,
                )
            }),
            EndingGame::Toguz => sorted::<Toguz, _>(history, kumalak::liking),
            EndingGame::Bestemshe => sorted::<Bestemshe, _>(history, kumalak::liking),
        }
    }

    /// The first of [`Self::moves`] that is proved to reach `lead`.
    pub async fn move_reaching(&mut self, history: &History, lead: i32) -> Option<Move> {
        let (mut moves, limit) = (self.moves(history, lead)?, self.budget.limit);
        for nodes in [FIRST_TRY, limit.saturating_sub(self.nodes())] {
            let mut unsettled = Vec::new();
            for mv in moves {
                self.limit(nodes);
                let reaches = self.reaches(history, Some(mv), lead).await;
                self.budget.limit = limit;
                match reaches {
                    Some(true) => return Some(mv),
                    Some(false) => {}
                    None => unsettled.push(mv),
                }
            }
            moves = unsettled;
        }
        None
    }
}
