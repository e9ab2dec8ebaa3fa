//! What a child who has joined is told, and their seat when both of a pairing have devices.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use zerna_rules::Player as Side;
use zerna_tourney::{
    Format, GameView, PairingView, Player, PlayerId, RoundView, Stage, TournamentView, Winner,
};

use super::memory::snapshot;
use super::now;
use super::screens::Screens;
use super::wire::{Joined, Joining, Outcome, OwnGame, Row, Seat, Status, Table, Visit};
use crate::body::Small;
use crate::refusal::Refusal;
use crate::roles::{Caller, bearer};
use crate::shared::Shared;

const LEADERS: usize = 5;

/// Trades a short code, which may be guessed at only slowly, for a token that cannot be.
pub(super) async fn join(
    caller: Caller,
    State(shared): State<Arc<Shared>>,
    Small(Joining { code }): Small<Joining>,
) -> Result<Json<Joined>, Refusal> {
    shared.guesses.take(&caller)?;
    let found = shared.db.read(move |tx| Ok(tx.player_by_code(&code)?));
    let Some((.., token)) = found.await? else {
        let text = "no player has this code";
        return Err(Refusal::new(
            StatusCode::NOT_FOUND,
            "wrong-pupil-code",
            text,
        ));
    };
    shared.guesses.give_back(&caller);
    Ok(Json(Joined { token }))
}

fn not_pupil() -> Refusal {
    let text = "this needs the token that a player gets for their join code";
    Refusal::new(StatusCode::FORBIDDEN, "not-pupil", text)
}

pub(super) async fn visit(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
) -> Result<Json<Visit>, Refusal> {
    let token = bearer(&headers).ok_or_else(not_pupil)?.to_owned();
    let found = shared.db.read(move |tx| Ok(tx.player_by_token(&token)?));
    let (id, player) = found.await?.ok_or_else(not_pupil)?;
    let screens = Screens::of(&shared, id).await?;
    let snapshot = snapshot(&shared, id).await?;
    let view = &snapshot.view;
    let me = player_of(view, player).ok_or_else(not_pupil)?;
    shared.desk.see(id, player);

    let child = Child { view, me, screens };
    let status = child.status();
    Ok(Json(Visit {
        revision: view.revision,
        now: now(),
        tournament: view.settings.name.clone(),
        game: view.settings.game.clone(),
        has_clock: view.settings.clock.is_some(),
        name: me.name.clone(),
        round: view.rounds.len(),
        timer: view.timer,
        table: child.table(&shared, id).await?,
        standings: match status {
            Status::Waiting | Status::Playing => Vec::new(),
            _ => child.standings(),
        },
        status,
    }))
}

fn player_of(view: &TournamentView, id: PlayerId) -> Option<&Player> {
    view.players.iter().find(|player| player.id == id)
}

/// Children who share a name are told apart by their classes.
fn name_of(view: &TournamentView, id: PlayerId) -> String {
    let Some(Player { name, class, .. }) = player_of(view, id) else {
        return String::new();
    };
    let is_shared = (view.players.iter()).any(|other| other.id != id && other.name == *name);
    if is_shared && !class.is_empty() {
        format!("{name} ({class})")
    } else {
        name.clone()
    }
}

struct Child<'a> {
    view: &'a TournamentView,
    me: &'a Player,
    screens: Screens,
}

impl Child<'_> {
    /// In the last round.
    fn pairing(&self) -> Option<(&RoundView, &PairingView)> {
        let round = self.view.rounds.last()?;
        let is_mine = |it: &&PairingView| it.first == self.me.id || it.second == Some(self.me.id);
        Some((round, round.pairings.iter().find(is_mine)?))
    }

    fn status(&self) -> Status {
        let (view, me) = (self.view, self.me);
        let is_knockout = view.settings.format == Format::Knockout && !view.rounds.is_empty();
        let pairing = self.pairing().map(|(_, pairing)| pairing);
        match pairing {
            _ if view.stage == Stage::Finished => Status::Over,
            Some(pairing) if !pairing.done => Status::Playing,
            _ if me.withdrawn => Status::Out,
            Some(pairing) if pairing.second.is_none() => Status::Bye,
            _ if is_knockout && pairing.is_none_or(|it| it.winner != Some(me.id)) => Status::Out,
            Some(_) => Status::Played,
            None if me.sits_out.contains(&(view.rounds.len() as u32)) => Status::Resting,
            None => Status::Waiting,
        }
    }

    async fn table(&self, shared: &Shared, id: i64) -> Result<Option<Table>, Refusal> {
        let Some((round, pairing)) = self.pairing() else {
            return Ok(None);
        };
        let mut players = pairing.second.into_iter().chain([pairing.first]);
        let Some(opponent) = players.find(|&player| player != self.me.id) else {
            return Ok(None);
        };
        let mut seat = None;
        if let Some(game) = pairing.games.iter().find(|game| game.result.is_none()) {
            let mut room = self.screens.unfinished_room(game.id).cloned();
            // With one device alone there is no room, and so no clock to lose on.
            if room.is_none() && shared.desk.is_present(id, opponent) {
                let names = [game.south, game.north].map(|player| name_of(self.view, player));
                let settings = &self.view.settings;
                room = Some((self.screens.open(shared, settings, round, game.id, names)).await?);
            }
            seat = room.map(|room| Seat {
                room: room.id.clone(),
                token: room.token(self.side_in(game)).into(),
            });
        }
        Ok(Some(Table {
            board: pairing.board,
            opponent: name_of(self.view, opponent),
            start: round.start.clone(),
            games: pairing.games.iter().map(|it| self.own_game(it)).collect(),
            seat,
        }))
    }

    fn side_in(&self, game: &GameView) -> Side {
        if game.south == self.me.id {
            Side::South
        } else {
            Side::North
        }
    }

    fn own_game(&self, game: &GameView) -> OwnGame {
        let side = self.side_in(game);
        let outcome = game.result.map(|result| match (result.winner, side) {
            (Winner::South, Side::South) | (Winner::North, Side::North) => Outcome::Won,
            (Winner::Draw, _) => Outcome::Drawn,
            _ => Outcome::Lost,
        });
        let on_device = game.result.is_some_and(|result| result.on_device);
        let room = self.screens.room(game.id).filter(|_| on_device);
        OwnGame {
            moves_first: side == Side::South,
            outcome,
            room: room.map(|room| room.id.clone()),
        }
    }

    fn standings(&self) -> Vec<Row> {
        let rows = self.view.standings.iter().enumerate();
        rows.filter(|(index, row)| *index < LEADERS || row.player == self.me.id)
            .map(|(_, row)| Row {
                place: row.place,
                name: name_of(self.view, row.player),
                points: row.points,
                is_own: row.player == self.me.id,
            })
            .collect()
    }
}
