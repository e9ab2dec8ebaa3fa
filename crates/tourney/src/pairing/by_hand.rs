//! Changes to a round that is already paired.

use crate::log::Seating;
use crate::message::{Refusal, Result, message, require};
use crate::state::{Pairing, Round, State};
use crate::{Format, PlayerId};

/// The new pairings when `first` is to meet `second`, or have a bye.
pub(crate) fn by_hand(
    state: &State,
    round: u32,
    first: PlayerId,
    second: Option<PlayerId>,
    confirmed: bool,
) -> Result<Vec<Seating>> {
    require!(second != Some(first), "tournament-self");
    let mut wanted = Seating::new(0, first, second);
    let players: Vec<_> = wanted.players().collect();
    for &player in &players {
        let player = state.player(player)?;
        require!(
            !player.withdrawn || round < state.rounds_paired(),
            "tournament-withdrawn",
            name = player.name
        );
    }
    let mut change = Change::new(state, round, &players)?;
    wanted.board = change.free_board();
    let seatings: Vec<_> = [wanted].into_iter().chain(change.left_behind()).collect();
    change.confirm(&seatings, confirmed)?;
    Ok(seatings)
}

/// The new pairings when `player` leaves a round.
pub(crate) fn without(
    state: &State,
    round: u32,
    player: PlayerId,
    confirmed: bool,
) -> Result<Vec<Seating>> {
    let mut change = Change::new(state, round, &[player])?;
    let seatings = Vec::from_iter(change.left_behind());
    change.confirm(&seatings, confirmed)?;
    Ok(seatings)
}

struct Change<'a> {
    state: &'a State,
    number: u32,
    round: &'a Round,
    /// The pairings that are broken up.
    broken: Vec<&'a Pairing>,
    /// Their other players.
    partners: Vec<PlayerId>,
    boards_taken: usize,
}

impl<'a> Change<'a> {
    fn new(state: &'a State, number: u32, moved: &[PlayerId]) -> Result<Self> {
        let round = state.round(number)?;
        let mut broken: Vec<_> = moved
            .iter()
            .filter_map(|&player| round.pairing_of(player))
            .collect();
        broken.dedup_by_key(|pairing| pairing.seating.id);
        // A real board is used again before a bye's number is.
        broken.sort_by_key(|pairing| pairing.seating.second.is_none());
        let seated = broken.iter().flat_map(|pairing| pairing.seating.players());
        let partners = seated.filter(|player| !moved.contains(player)).collect();
        Ok(Self {
            state,
            number,
            round,
            broken,
            partners,
            boards_taken: 0,
        })
    }

    fn free_board(&mut self) -> u32 {
        let freed = self.broken.iter().map(|pairing| pairing.seating.board);
        let last = self
            .round
            .pairings
            .values()
            .map(|pairing| pairing.seating.board)
            .max();
        let mut boards = freed.chain(last.unwrap_or(0) + 1..);
        self.boards_taken += 1;
        boards
            .nth(self.boards_taken - 1)
            .expect("there is no last board")
    }

    /// Two partners meet. In a Swiss one alone meets whoever has the bye, or else gets it; in a
    /// round robin their game waits for a later round, and in a knockout they have been replaced.
    fn left_behind(&mut self) -> Option<Seating> {
        let is_swiss = self.state.settings.format == Format::Swiss;
        match self.partners[..] {
            [first, second] => Some(Seating::new(self.free_board(), first, Some(second))),
            [alone] if is_swiss => {
                let is_kept = |pairing: &&Pairing| {
                    self.broken
                        .iter()
                        .all(|other| other.seating.id != pairing.seating.id)
                };
                let byes = self
                    .round
                    .pairings
                    .values()
                    .filter(is_kept)
                    .map(|pairing| &pairing.seating);
                let mut idle = byes
                    .filter(|seating| seating.second.is_none())
                    .map(|seating| seating.first);
                let opponent = idle.find(|player| !self.state.players[player].withdrawn);
                Some(Seating::new(self.free_board(), alone, opponent))
            }
            _ => None,
        }
    }

    /// Asks before results are dropped, or a meeting or a bye is repeated.
    fn confirm(&self, seatings: &[Seating], confirmed: bool) -> Result {
        if let Some(pairing) = self
            .broken
            .iter()
            .find(|pairing| !pairing.results.is_empty())
        {
            Refusal::ask(
                confirmed,
                message!("tournament-drops-results", board = pairing.seating.board),
            )?;
        }
        let name = |player: PlayerId| self.state.players[&player].name.as_str();
        for (round, other) in (1u32..)
            .zip(&self.state.rounds)
            .filter(|(number, _)| *number != self.number)
        {
            for seating in seatings {
                let Some(earlier) = other
                    .pairing_of(seating.first)
                    .map(|pairing| &pairing.seating)
                else {
                    continue;
                };
                let (first, opponent) = (
                    name(seating.first),
                    earlier.players().find(|&player| player != seating.first),
                );
                match seating.second {
                    _ if opponent != seating.second => {}
                    Some(second) => Refusal::ask(
                        confirmed,
                        message!("tournament-met-before", first, second = name(second), round),
                    )?,
                    None => Refusal::ask(
                        confirmed,
                        message!("tournament-second-bye", name = first, round),
                    )?,
                }
            }
        }
        Ok(())
    }
}
