//! A question that is answered on another thread, and dropped when nobody waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use zerna_api::Api;
use zerna_api::wire::{Answer, Message, Question};

type Reply = Result<Answer, Message>;

pub struct Task {
    wanted: Arc<AtomicBool>,
    thread: Option<JoinHandle<Option<Reply>>>,
}

impl Task {
    pub fn start(api: &Arc<Api>, question: Question) -> Self {
        let wanted = Arc::new(AtomicBool::new(true));
        let (api, flag) = (Arc::clone(api), Arc::clone(&wanted));
        let thread = thread::spawn(move || api.answer(question, || flag.load(Ordering::Relaxed)));
        Self {
            wanted,
            thread: Some(thread),
        }
    }

    /// The reply, once it has come. A panic in the task goes on in the caller.
    pub fn poll(&mut self) -> Option<Reply> {
        let finished = self.thread.take_if(|thread| thread.is_finished())?;
        finished
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Drop for Task {
    /// Waits for the thread, so that a table is never left half written at exit.
    fn drop(&mut self) {
        self.wanted.store(false, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
