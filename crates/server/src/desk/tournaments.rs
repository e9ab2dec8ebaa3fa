//! Making, reading, exporting and deleting tournaments. All of it is the organiser's alone.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, Request, State};
use axum::http::Uri;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use zerna_locales::Language;
use zerna_tourney::{
    Export, Format, LogLine, MAX_FILE_BYTES, MAX_ROSTER_BYTES, PlayerId, Roster, Settings,
    Tournament, read_roster, suggest,
};

use super::memory::snapshot;
use super::screens::Screens;
use super::wire::{
    Advice, Created, DeskState, Download, JoinCode, Limits, Listed, NewTournament, UsualTieBreaks,
};
use super::{Named, aside, context, no_tournament, now};
use crate::body;
use crate::refusal::Refusal;
use crate::roles::Organiser;
use crate::shared::Shared;

type Answer<T> = Result<Json<T>, Refusal>;

#[derive(Deserialize)]
struct Sheet {
    sheet: Option<String>,
}

#[derive(Deserialize)]
struct Known {
    known: Option<u32>,
}

fn query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Refusal> {
    let query = Query::try_from_uri(uri).map_err(|error| Refusal::malformed(error.body_text()))?;
    Ok(query.0)
}

pub(super) async fn limits(_: Organiser) -> Json<Limits> {
    Json(Limits {
        roster_bytes: MAX_ROSTER_BYTES,
        file_bytes: MAX_FILE_BYTES,
    })
}

pub(super) async fn advise(_: Organiser, Named(players): Named<usize>) -> Json<Advice> {
    Json(Advice {
        suggestion: suggest(players),
        settings: Settings::suggested("", players),
        tie_breaks: UsualTieBreaks {
            swiss: Format::Swiss.usual_tie_breaks(),
            round_robin: Format::RoundRobin.usual_tie_breaks(),
            knockout: Format::Knockout.usual_tie_breaks(),
        },
    })
}

pub(super) async fn roster(_: Organiser, request: Request) -> Answer<Roster> {
    let Sheet { sheet } = query(request.uri())?;
    let file = body::read(request, MAX_ROSTER_BYTES).await?;
    let roster = aside(move || read_roster(&file, sheet.as_deref())).await??;
    Ok(Json(roster))
}

pub(super) async fn create(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    request: Request,
) -> Answer<Created> {
    let body = body::read(request, MAX_ROSTER_BYTES).await?;
    let NewTournament { settings, players } = serde_json::from_slice(&body)?;
    // The organiser has just looked the list over, namesakes and all.
    let tournament = aside(|| Tournament::new(settings, players, context(true))).await??;
    keep(&shared, tournament).await
}

pub(super) async fn open(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    request: Request,
) -> Answer<Created> {
    let file = body::read(request, MAX_FILE_BYTES).await?;
    keep(&shared, aside(move || Tournament::open(&file)).await??).await
}

async fn keep(shared: &Shared, tournament: Tournament) -> Answer<Created> {
    let id = shared
        .db
        .write(move |tx| Ok(tx.create_tournament(&tournament)?));
    Ok(Json(Created { id: id.await? }))
}

pub(super) async fn list(_: Organiser, State(shared): State<Arc<Shared>>) -> Answer<Vec<Listed>> {
    let stored = shared.db.read(|tx| Ok(tx.tournaments()?)).await?;
    let listed = stored.into_iter().map(|each| Listed {
        id: each.id,
        name: each.name,
        created_at: each.created_at,
        players: each.players,
        stage: each.stage,
    });
    Ok(Json(listed.collect()))
}

pub(super) async fn state(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    Named(id): Named<i64>,
    uri: Uri,
) -> Answer<DeskState> {
    let Known { known } = query(&uri)?;
    let screens = Screens::of(&shared, id).await?;
    let snapshot = snapshot(&shared, id).await?;
    let view = &snapshot.view;
    let players = view.players.iter().map(|player| player.id);
    let undo = snapshot.log.iter().rfind(|it| Some(it.number) == view.undo);
    Ok(Json(DeskState {
        revision: view.revision,
        tournament: (known != Some(view.revision)).then(|| view.clone()),
        undo: undo.cloned(),
        now: now(),
        present: players
            .filter(|&it| shared.desk.is_present(id, it))
            .collect(),
        screens: screens.under_way(view),
    }))
}

pub(super) async fn log(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    Named(id): Named<i64>,
) -> Answer<Vec<LogLine>> {
    Ok(Json(snapshot(&shared, id).await?.log.clone()))
}

pub(super) async fn codes(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    Named(id): Named<i64>,
) -> Answer<Vec<JoinCode>> {
    snapshot(&shared, id).await?;
    let codes = shared.db.read(move |tx| Ok(tx.join_codes(id)?)).await?;
    let code = |(player, code)| JoinCode { player, code };
    Ok(Json(codes.into_iter().map(code).collect()))
}

pub(super) async fn renew_code(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    Named((id, player)): Named<(i64, PlayerId)>,
) -> Answer<()> {
    let snapshot = snapshot(&shared, id).await?;
    if snapshot.view.players.iter().all(|it| it.id != player) {
        return Err(Refusal::malformed(format!("there is no player {player}")));
    }
    let renewing = shared
        .db
        .write(move |tx| Ok(tx.renew_join_code(id, player)?));
    renewing.await?;
    Ok(Json(()))
}

pub(super) async fn download(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    Named((id, kind, language)): Named<(i64, Download, String)>,
) -> Result<Vec<u8>, Refusal> {
    let language = Language::from_tag(&language)
        .ok_or_else(|| Refusal::malformed("the language must be en, uk or ru"))?;
    let snapshot = snapshot(&shared, id).await?;
    aside(move || {
        let export = match kind {
            Download::Tournament => return snapshot.tournament.save().into_bytes(),
            Download::StandingsCsv => Export::StandingsCsv,
            Download::GamesCsv => Export::GamesCsv,
            Download::Xlsx => Export::Xlsx,
            Download::Records => Export::Records,
        };
        snapshot.tournament.export(export, language)
    })
    .await
}

pub(super) async fn delete(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    Named(id): Named<i64>,
) -> Answer<()> {
    let deleting = shared.db.write(move |tx| Ok(tx.delete_tournament(id)?));
    if !deleting.await? {
        return Err(no_tournament());
    }
    shared.desk.forget(id);
    shared.rooms.remove(&id.to_string(), |_| true).await?;
    shared.db.purge().await.map(Json)
}
