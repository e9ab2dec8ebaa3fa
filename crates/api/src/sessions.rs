//! The searches that wait for their boards' next questions. Waiting takes memory, but no processor.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use zerna_engine::{Engine, Job, coach::BestLines};
use zerna_rules::{Fingerprint, History, require};

use crate::wire::Message;

const MOST_LINES: u32 = 9;
/// A browser's module serves one page, and has the memory for one search.
const MOST_SESSIONS: usize = if cfg!(feature = "native") { 8 } else { 1 };
/// For one asker, where askers are told apart.
const SHARE: usize = MOST_SESSIONS.div_ceil(2);
/// A search that has not been asked about for this many seconds gives way to another.
const IDLE: u64 = 10;
/// After this many it is dropped in any case, at the next question.
const FORGOTTEN: u64 = 3_600;

/// A question that was given up may still be working on it when the next one comes.
type SharedJob = Arc<Mutex<Job<BestLines>>>;

pub(crate) struct Resumed {
    pub job: SharedJob,
    /// False if there is no room for it to wait, so that it serves one question only.
    pub is_kept: bool,
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What is sought.
#[derive(Clone, PartialEq)]
pub(crate) struct Search {
    pub history: History,
    count: usize,
}

impl Search {
    pub fn new(history: History, count: u32) -> Result<Self, Message> {
        let max = MOST_LINES;
        require!((1..=max).contains(&count), "api-line-count", max);
        let count = count as usize;
        Ok(Self { history, count })
    }
}

struct Session {
    /// A hash, so that a long name takes no room.
    name: u64,
    asker: Option<String>,
    search: Search,
    job: SharedJob,
    last_asked: u64,
}

#[derive(Default)]
pub(crate) struct Sessions(Mutex<Vec<Session>>);

impl Sessions {
    /// The session's job, which is a new one unless it was last asked for the same search.
    pub fn resume(
        &self,
        engine: &Engine,
        name: &str,
        asker: Option<String>,
        search: &Search,
    ) -> Result<Resumed, Message> {
        self.resume_at(seconds(), engine, name, asker, search)
    }

    fn resume_at(
        &self,
        now: u64,
        engine: &Engine,
        name: &str,
        asker: Option<String>,
        search: &Search,
    ) -> Result<Resumed, Message> {
        let (mut sessions, name) = (lock(&self.0), hashed(name));
        let is_stale = |it: &Session| it.name == name && it.search != *search;
        sessions.retain(|it| now < it.last_asked + FORGOTTEN && !is_stale(it));
        if let Some(session) = sessions.iter_mut().find(|it| it.name == name) {
            session.last_asked = now;
            let (job, is_kept) = (Arc::clone(&session.job), true);
            return Ok(Resumed { job, is_kept });
        }
        let job = engine.best_lines(&search.history, search.count)?;
        let job = Arc::new(Mutex::new(job));
        let is_kept = make_room(&mut sessions, asker.as_deref(), now);
        sessions.extend(is_kept.then(|| Session {
            name,
            asker,
            search: search.clone(),
            job: Arc::clone(&job),
            last_asked: now,
        }));
        Ok(Resumed { job, is_kept })
    }

    pub fn end(&self, name: &str) {
        let name = hashed(name);
        lock(&self.0).retain(|session| session.name != name);
    }
}

/// Says whether `asker` may have one more session, after dropping an idle one if need be.
fn make_room(sessions: &mut Vec<Session>, asker: Option<&str>, now: u64) -> bool {
    let is_own = |session: &Session| asker.is_some() && session.asker.as_deref() == asker;
    let has_share = sessions.iter().filter(|it| is_own(it)).count() >= SHARE;
    if !has_share && sessions.len() < MOST_SESSIONS {
        return true;
    }
    let is_idle = |session: &Session| MOST_SESSIONS == 1 || now >= session.last_asked + IDLE;
    let may_go = |it: &Session| is_idle(it) && (!has_share || is_own(it));
    let idle = (0..sessions.len()).filter(|index| may_go(&sessions[*index]));
    let oldest = idle.min_by_key(|index| sessions[*index].last_asked);
    oldest.map(|index| sessions.remove(index)).is_some()
}

fn hashed(name: &str) -> u64 {
    Fingerprint::default().text(name).cut(u64::BITS)
}

#[cfg(feature = "native")]
fn seconds() -> u64 {
    use std::{sync::LazyLock, time::Instant};
    static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST.elapsed().as_secs()
}

#[cfg(not(feature = "native"))]
fn seconds() -> u64 {
    0
}

#[cfg(feature = "native")]
#[test]
fn a_busy_search_is_never_pushed_out_and_one_asker_gets_half_of_the_room() {
    let (sessions, engine) = (Sessions::default(), Engine::default());
    let start = "oware".parse::<zerna_rules::Game>().unwrap().start();
    let search = Search::new(History::new(start), 3).unwrap();
    let ask = |now, asker: &str, board: usize| {
        let name = format!("{asker} {board}");
        sessions
            .resume_at(now, &engine, &name, Some(asker.into()), &search)
            .unwrap()
    };
    let admitted = |now, asker| (0..20).filter(|it| ask(now, asker, *it).is_kept).count();
    assert_eq!(["a", "b", "c"].map(|it| admitted(0, it)), [SHARE, SHARE, 0]);

    let busy = ask(IDLE - 1, "a", 0).job;
    assert_eq!(["c", "d"].map(|it| admitted(IDLE, it)), [SHARE, SHARE - 1]);
    assert!(Arc::ptr_eq(&busy, &ask(IDLE, "a", 0).job));

    sessions.end("a 0");
    assert_eq!(Arc::strong_count(&busy), 1, "its memory is freed");
    assert_eq!(admitted(IDLE, "d"), SHARE);
}
