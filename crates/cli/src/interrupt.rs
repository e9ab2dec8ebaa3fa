//! Ctrl-C for commands that have something to put in order before they stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

pub const EXIT_CODE: u8 = 130;
/// How long a command has to stop by itself. One that reads a terminal whose window was closed
/// never does: crossterm retries that read for ever.
const GRACE: Duration = Duration::from_secs(3);

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, a hang-up or a request to terminate sets [`requested`]. The process exits
/// anyway at a second one, or after a few seconds.
pub fn catch() {
    // This fails if a handler is already set, which is as good.
    let _ = ctrlc::set_handler(|| {
        let is_second = REQUESTED.swap(true, Ordering::Relaxed);
        thread::spawn(move || {
            thread::sleep(if is_second { Duration::ZERO } else { GRACE });
            process::exit(EXIT_CODE.into());
        });
    });
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
