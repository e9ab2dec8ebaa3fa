//! Everything that changes a tournament is one of its actions.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use zerna_tourney::{Action, MAX_ROSTER_BYTES, Sentence, Term};

use super::memory::snapshot;
use super::screens::Screens;
use super::wire::{Deed, Done};
use super::{Named, aside, context};
use crate::body;
use crate::refusal::Refusal;
use crate::roles::Organiser;
use crate::shared::Shared;

const ON_SCREENS: &str = "server-on-screens";

pub(super) async fn act(
    _: Organiser,
    State(shared): State<Arc<Shared>>,
    Named(id): Named<i64>,
    request: Request,
) -> Result<Json<Done>, Refusal> {
    let body = body::read(request, MAX_ROSTER_BYTES).await?;
    let Deed { action, answered } = serde_json::from_slice(&body)?;
    if !answered.iter().any(|question| question == ON_SCREENS) {
        let question = interruption(&shared, id, action.clone()).await?;
        if question.is_some() {
            return Ok(Json(Done { question }));
        }
    }
    let confirmed = answered.iter().any(|question| question != ON_SCREENS);
    let acting =
        shared.db.write(
            move |tx| match tx.act_on_tournament(id, action, context(confirmed))? {
                Ok(_) => Ok(None),
                Err(refusal) if refusal.is_question() => Ok(Some(Sentence::from(&refusal))),
                Err(refusal) => Err(refusal.into()),
            },
        );
    let question = acting.await?;
    Ok(Json(Done { question }))
}

/// The question to ask if `action` would stop games on devices. It is tried on a copy to find out.
async fn interruption(
    shared: &Arc<Shared>,
    id: i64,
    action: Action,
) -> Result<Option<Sentence>, Refusal> {
    let screens = Screens::of(shared, id).await?;
    let before = snapshot(shared, id).await?;
    aside(move || {
        let mut stopped = screens.under_way(&before.view);
        if stopped.is_empty() {
            return None;
        }
        let mut trial = before.tournament.clone();
        trial.act(action, context(true)).ok()?;
        let going_on = screens.under_way(&trial.view());
        stopped.retain(|screen| going_on.iter().all(|other| other.game != screen.game));
        let boards: Vec<_> = stopped.iter().map(|it| it.board.to_string()).collect();
        let boards = boards.join(", ");
        (!stopped.is_empty()).then(|| Sentence {
            id: ON_SCREENS.into(),
            text: format!("this stops a game that is being played on screens (boards: {boards})"),
            args: [("boards".into(), Term::Text(boards))].into(),
        })
    })
    .await
}
