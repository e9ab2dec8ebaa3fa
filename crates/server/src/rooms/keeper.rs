//! A task for each room. It takes acts in turn, watches the clock, and shows nobody a change
//! until it is on the disk.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot, watch};
use zerna_store::{StoreError, Tx};

use super::no_room;
use super::room::{Room, unix_time};
use super::wire::Said;
use crate::database::Database;
use crate::refusal::Refusal;

/// How soon a loss on time is tried again if it could not be saved.
const RETRY: Duration = Duration::from_secs(2);

/// Enters the result of a tournament's game, in the same transaction as the game's end.
pub(crate) type OnFinish = fn(&Tx, &Room) -> Result<(), StoreError>;

type Token = Option<Arc<str>>;
type Reply = oneshot::Sender<Result<(), Refusal>>;

enum Errand {
    Enter(Token, Reply),
    Act(Token, Said, Reply),
    Leave(Token),
    Close,
}

/// What all keepers work with.
#[derive(Clone)]
pub(super) struct Office {
    pub(super) db: Database,
    pub(super) on_finish: OnFinish,
}

/// The way to a room's keeper.
#[derive(Clone)]
pub(super) struct Handle {
    /// Bounded by the connections, since each waits for its answer.
    errands: mpsc::UnboundedSender<Errand>,
    pub(super) room: watch::Receiver<Arc<Room>>,
}

/// Someone in a room, who leaves when this is dropped.
pub(super) struct Visitor {
    pub(super) handle: Handle,
    pub(super) token: Token,
}

struct Keeper {
    office: Office,
    room: watch::Sender<Arc<Room>>,
}

impl Handle {
    pub(super) fn keep(room: Room, office: Office) -> Self {
        let (errands, queue) = mpsc::unbounded_channel();
        let (publish, room) = watch::channel(Arc::new(room));
        let keeper = Keeper {
            office,
            room: publish,
        };
        tokio::spawn(keeper.run(queue));
        Self { errands, room }
    }

    pub(super) fn now(&self) -> Arc<Room> {
        Arc::clone(&self.room.borrow())
    }

    pub(super) fn close(&self) {
        let _ = self.errands.send(Errand::Close);
    }

    pub(super) async fn enter(self, token: Token) -> Result<Visitor, Refusal> {
        self.ask(|reply| Errand::Enter(token.clone(), reply))
            .await?;
        Ok(Visitor {
            handle: self,
            token,
        })
    }

    async fn ask(&self, errand: impl FnOnce(Reply) -> Errand) -> Result<(), Refusal> {
        let (reply, answer) = oneshot::channel();
        let _ = self.errands.send(errand(reply));
        answer.await.map_err(|_| no_room())?
    }
}

impl Visitor {
    pub(super) async fn act(&self, said: Said) -> Result<(), Refusal> {
        let act = |reply| Errand::Act(self.token.clone(), said, reply);
        self.handle.ask(act).await
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        let _ = self.handle.errands.send(Errand::Leave(self.token.take()));
    }
}

impl Keeper {
    async fn run(self, mut errands: mpsc::UnboundedReceiver<Errand>) {
        loop {
            let deadline = self.room.borrow().deadline();
            let errand = match deadline {
                Some(at) => {
                    let at = if at > Instant::now() {
                        at
                    } else {
                        Instant::now() + RETRY
                    };
                    tokio::time::timeout_at(at.into(), errands.recv()).await
                }
                None => Ok(errands.recv().await),
            };
            let now = Instant::now();
            let is_late = deadline.is_some_and(|deadline| deadline <= now);
            let timed = if is_late {
                let mut room = self.draft();
                room.call_time(now);
                self.commit(room).await
            } else {
                Ok(())
            };
            match errand {
                Ok(Some(Errand::Enter(token, reply))) => {
                    let _ = reply.send(self.enter(token, now).await);
                }
                Ok(Some(Errand::Act(token, said, reply))) => {
                    let acted = async {
                        self.act(token.as_deref(), &said, timed.map(|()| now)?)
                            .await
                    };
                    let _ = reply.send(acted.await);
                }
                Ok(Some(Errand::Leave(token))) => self.amend(|room| room.leave(&token)),
                Ok(Some(Errand::Close) | None) => return,
                Err(_elapsed) => {}
            }
        }
    }

    async fn enter(&self, token: Token, now: Instant) -> Result<(), Refusal> {
        let mut room = self.draft();
        room.enter(token, now)?;
        self.commit(room).await
    }

    async fn act(&self, token: Option<&str>, said: &Said, now: Instant) -> Result<(), Refusal> {
        let mut room = self.draft();
        room.act(token, said, now)?;
        // Nobody loses on time because the disk would not take their move.
        let committed = self.commit(room).await;
        committed.inspect_err(|_| self.amend(|room| room.stop_clocks(now)))
    }

    fn draft(&self) -> Room {
        Room::clone(&self.room.borrow())
    }

    async fn commit(&self, mut room: Room) -> Result<(), Refusal> {
        let before = Arc::clone(&self.room.borrow());
        if room.kept != before.kept {
            room.kept.changed = unix_time();
            let has_just_ended = room.kept.end.is_some() && before.kept.end.is_none();
            let on_finish = self.office.on_finish;
            let saved = self.office.db.write(move |tx| {
                if !tx.save_room(&room.id, &room.stored())? {
                    return Err(no_room());
                }
                if has_just_ended && room.owner().is_some() {
                    on_finish(tx, &room)?;
                }
                Ok(room)
            });
            room = saved.await?;
        } else if room.visitors == before.visitors {
            return Ok(());
        }
        self.publish(room);
        Ok(())
    }

    /// Changes what need not be stored.
    fn amend(&self, change: impl FnOnce(&mut Room)) {
        let mut room = self.draft();
        change(&mut room);
        self.publish(room);
    }

    fn publish(&self, room: Room) {
        self.room.send_replace(room.into());
    }
}
