//! Spreads work over scoped threads, where there are any. Unlike a thread pool, it goes on when the
//! system refuses a thread, and keeps to each solver's own count, and survives a `fork`.

use std::sync::Mutex;

/// Runs `work` on each of `states`, the first on this thread and each other on its own. A state
/// whose thread the system refuses is left out.
pub(crate) fn run_each<S: Send>(states: &mut [S], work: impl Fn(&mut S) + Sync) {
    let Some((first, others)) = states.split_first_mut() else {
        return;
    };
    if others.is_empty() || cfg!(not(feature = "native")) {
        return work(first);
    }
    std::thread::scope(|scope| {
        for state in others {
            let _ = std::thread::Builder::new().spawn_scoped(scope, || work(state));
        }
        work(first);
    });
}

/// Does every task, each on the first thread to come free. A thread keeps its scratch space `S`
/// from one task to the next.
pub fn run_queue<T: Send, S: Send>(
    threads: usize,
    tasks: Vec<T>,
    new_scratch: impl Fn() -> S,
    work: impl Fn(&mut S, T) + Sync,
) {
    let threads = threads.min(tasks.len()).max(1);
    let mut scratches: Vec<_> = (0..threads).map(|_| new_scratch()).collect();
    let queue = Mutex::new(tasks.into_iter());
    let next = || queue.lock().expect("taking a task cannot panic").next();
    run_each(&mut scratches, |scratch| {
        while let Some(task) = next() {
            work(scratch, task);
        }
    });
}
