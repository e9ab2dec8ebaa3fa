//! `POST /api/ask`: one question in, one answer out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use zerna_api::wire::{Level, Question};
use zerna_api::{Api, MAX_QUESTION_BYTES};
use zerna_rules::Game;

use super::turns::Turns;
use super::work_time::WorkTime;
use super::worker_pool::WorkerPool;
use crate::access::Caller;
use crate::compression::Incompressible;
use crate::demonstration::ClassFairPlay;
use crate::desk::FairPlay;
use crate::error::Result;
use crate::extract;

/// A larger question is a file of records, and is parsed only in its own pool.
const MAX_INLINE_BYTES: usize = 64 * 1024;

/// Above any thinking time that the api grants, so it is met only under overload.
const DEADLINE: Duration = Duration::from_secs(90);

/// Each kind of question has its pool, so that light work never queues behind heavy.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Quick,
    Records,
    LowLevel,
    HighLevel,
    Thinking,
    /// Analysis that goes on for as long as its page keeps asking.
    Endless,
}

struct Dispatcher {
    api: Api,
    fair_play: FairPlay,
    class_fair_play: Arc<ClassFairPlay>,
    quick: WorkerPool,
    records: WorkerPool,
    low_levels: WorkerPool,
    high_levels: WorkerPool,
    thinking: WorkerPool,
    endless: WorkerPool,
    turns: Turns,
    /// Apart, so that a class which has used up its searches can still move.
    light_time: WorkTime,
    heavy_time: WorkTime,
    /// Apart, so that a board left thinking does not use up its network's hints.
    endless_time: WorkTime,
}

pub(super) fn routes(api: Api, fair_play: FairPlay, class_fair_play: Arc<ClassFairPlay>) -> Router {
    let dispatcher = Dispatcher {
        api,
        fair_play,
        class_fair_play,
        quick: WorkerPool::new(16, DEADLINE),
        records: WorkerPool::new(2, DEADLINE),
        low_levels: WorkerPool::new(8, DEADLINE),
        high_levels: WorkerPool::new(4, DEADLINE),
        // More than a small machine's cores, so that a short search need not wait for long ones.
        thinking: WorkerPool::new(8, DEADLINE),
        // Few, so that however many boards are open, the other searches keep most of their turns.
        endless: WorkerPool::new(2, DEADLINE),
        turns: Turns::new(),
        light_time: WorkTime::new(Duration::from_secs(60)),
        heavy_time: WorkTime::new(Duration::from_secs(300)),
        endless_time: WorkTime::new(Duration::from_secs(300)),
    };
    Router::new()
        .route("/api/ask", post(ask))
        .with_state(Arc::new(dispatcher))
}

async fn ask(
    caller: Caller,
    State(dispatcher): State<Arc<Dispatcher>>,
    request: Request,
) -> Result<Response> {
    let json = extract::body(request, MAX_QUESTION_BYTES).await?;
    let (mut question, mut kind) = if json.len() > MAX_INLINE_BYTES {
        let parse =
            move |_: &Dispatcher, _: &mut dyn FnMut() -> bool| Some(Question::from_json(&json));
        (
            dispatcher.run(caller, Kind::Records, parse).await??,
            Kind::Records,
        )
    } else {
        (Question::from_json(&json)?, Kind::Quick)
    };
    // What others played from a position is help too.
    if question.thinks() || matches!(question, Question::PositionKeys { .. }) {
        dispatcher.fair_play.check(caller).await?;
        dispatcher.class_fair_play.check(caller).await?;
    }
    let is_index = matches!(question, Question::Index { .. });
    if let Question::BestLines { asker, .. } = &mut question {
        *asker = caller.is_public.then(|| caller.address.to_string());
        kind = Kind::Endless;
    } else if question.thinks() {
        kind = short_search(&question).unwrap_or(Kind::Thinking);
    } else if is_index {
        kind = Kind::Records;
    }
    let answer = dispatcher.run(caller, kind, move |dispatcher, wanted| {
        let answer = dispatcher.api.answer(question, wanted)?;
        Some(answer.map(|answer| answer.to_json()))
    });
    let content_type = [(header::CONTENT_TYPE, "application/json")];
    let mark = is_index.then_some(Extension(Incompressible));
    Ok((content_type, mark, answer.await??).into_response())
}

impl Dispatcher {
    /// Runs `work` in the pool of its kind, at the caller's expense. Before each slice it asks
    /// whether it is still wanted, and a long search then waits for its turn.
    async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        caller: Caller,
        kind: Kind,
        work: impl FnOnce(&Self, &mut dyn FnMut() -> bool) -> Option<T> + Send + 'static,
    ) -> Result<T> {
        let this = Arc::clone(self);
        let done = self.pool(kind).run_for(&caller, move |wanted| {
            let spent = this.allowance(kind).spend(&caller, || {
                let is_long = matches!(kind, Kind::Thinking | Kind::Endless);
                let mut wait = is_long.then(|| this.turns.waiter());
                let (began, mut waited) = (Instant::now(), Duration::ZERO);
                let result = work(&this, &mut || {
                    let paused = Instant::now();
                    wait.iter_mut().for_each(|wait| wait());
                    waited += paused.elapsed();
                    wanted()
                });
                (result, began.elapsed().saturating_sub(waited))
            });
            spent.transpose()
        });
        done.await?
    }

    fn pool(&self, kind: Kind) -> &WorkerPool {
        match kind {
            Kind::Quick => &self.quick,
            Kind::Records => &self.records,
            Kind::LowLevel => &self.low_levels,
            Kind::HighLevel => &self.high_levels,
            Kind::Thinking => &self.thinking,
            Kind::Endless => &self.endless,
        }
    }

    fn allowance(&self, kind: Kind) -> &WorkTime {
        match kind {
            Kind::Quick | Kind::LowLevel => &self.light_time,
            Kind::Records | Kind::HighLevel | Kind::Thinking => &self.heavy_time,
            Kind::Endless => &self.endless_time,
        }
    }
}

/// The kind of a move whose search is short whatever the position, since its nodes are counted.
fn short_search(question: &Question) -> Option<Kind> {
    let Question::Best {
        line,
        level,
        time_ms,
        ..
    } = question
    else {
        return None;
    };
    let level = match level {
        Level::Number(number) => *number,
        Level::Name(name) => name.trim().parse().ok()?,
    };
    // A solitaire is solved at every level, and level 8 uses all the time that it is given.
    let is_for_two = line.game.parse::<Game>().ok()?.players().len() == 2;
    match level {
        1..=4 if is_for_two => Some(Kind::LowLevel),
        5..=7 if is_for_two => Some(Kind::HighLevel),
        8 if is_for_two && time_ms.is_none() => Some(Kind::HighLevel),
        _ => None,
    }
}
