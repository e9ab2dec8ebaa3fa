//! Spreads work over threads, where there are any.

use std::sync::Mutex;

/// Runs `work` on each of `members`, the first on this thread and each other on its own. A member
/// whose thread the system refuses is left out.
pub(crate) fn together<M: Send>(members: &mut [M], work: impl Fn(&mut M) + Sync) {
    let Some((first, others)) = members.split_first_mut() else {
        return;
    };
    if others.is_empty() || cfg!(not(feature = "native")) {
        return work(first);
    }
    std::thread::scope(|scope| {
        for member in others {
            let _ = std::thread::Builder::new().spawn_scoped(scope, || work(member));
        }
        work(first);
    });
}

/// Does every task, each on the first thread to come free. A thread keeps its `tools` throughout.
pub(crate) fn share<T: Send, S: Send>(
    threads: usize,
    tasks: Vec<T>,
    tools: impl Fn() -> S,
    work: impl Fn(&mut S, T) + Sync,
) {
    let mut members: Vec<_> = (0..threads.min(tasks.len()).max(1))
        .map(|_| tools())
        .collect();
    let queue = Mutex::new(tasks.into_iter());
    let next = || queue.lock().expect("taking a task cannot panic").next();
    together(&mut members, |tools| {
        while let Some(task) = next() {
            work(tools, task);
        }
    });
}
