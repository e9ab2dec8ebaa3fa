//! An agent's process, and every process that it starts.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::lobby::Lobby;
use crate::text::excerpt;
use crate::transcript::Log;
use crate::{Fault, GLANCE, Wanted};

/// How long a process that has closed its connection is given to end.
pub(crate) const EXIT_TIME: Duration = Duration::from_secs(5);
/// The lines of standard error that explain a crash.
const LAST_WORDS: usize = 3;
/// The most of what a process prints that goes into the transcript.
const MOST_LOGGED: usize = 10 << 20;

/// Dropping it kills the processes.
pub(crate) struct Launch {
    child: Box<dyn ChildWrapper>,
    /// A port of its own tells its connection from those of other agents.
    pub lobby: Lobby,
    last_words: Option<JoinHandle<VecDeque<String>>>,
}

impl Launch {
    /// Runs `command` in the shell, and tells it where to connect.
    pub fn start(command: &str, log: &Log) -> io::Result<Self> {
        let own_log = log.clone();
        let lobby = Lobby::open((Ipv4Addr::LOCALHOST, 0).into(), move || own_log.clone())?;
        log.remark(&format!("launching {command}"));
        let mut child = grouped(told_where(command, lobby.address())).spawn()?;
        let (stdout, stderr) = (child.stdout().take(), child.stderr().take());
        let mut launch = Self {
            child,
            lobby,
            last_words: None,
        };
        stdout.map(|pipe| overhear(pipe, log)).transpose()?;
        launch.last_words = stderr.map(|pipe| overhear(pipe, log)).transpose()?;
        Ok(launch)
    }

    /// How the process ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// The same, after waiting for that until `deadline`.
    pub fn status_by(&mut self, deadline: Instant, wanted: Wanted) -> Option<ExitStatus> {
        until(deadline, wanted, || self.status())
    }

    /// The fault of a process that ended with `status`.
    pub fn crash(mut self, status: ExitStatus) -> Fault {
        // Its children may hold the pipe open.
        let _ = self.child.kill();
        let is_read = |reader: &JoinHandle<_>| {
            let deadline = Instant::now() + EXIT_TIME;
            until(deadline, &|| true, || reader.is_finished().then_some(())).is_some()
        };
        let reader = self.last_words.take().filter(is_read);
        let words = reader.and_then(|reader| reader.join().ok());
        let words = Vec::from(words.unwrap_or_default()).join(" / ");
        Fault::Crashed(match words.is_empty() {
            true => status.to_string(),
            false => format!("{status}; it printed: {words}"),
        })
    }
}

impl Drop for Launch {
    fn drop(&mut self) {
        // It fails only if none of them is left.
        let _ = self.child.kill();
    }
}

/// Whether the shell says by this status that it found nothing to run.
pub(crate) fn is_no_program(status: ExitStatus) -> bool {
    matches!(status.code(), Some(126 | 127 | 9009))
}

fn until<T>(deadline: Instant, wanted: Wanted, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    loop {
        let found = look();
        if found.is_some() || Instant::now() >= deadline || !wanted() {
            return found;
        }
        thread::sleep(GLANCE);
    }
}

fn told_where(command: &str, address: SocketAddr) -> Command {
    let (host, port) = (address.ip().to_string(), address.port().to_string());
    let mut shell = shell(&command.replace("{host}", &host).replace("{port}", &port));
    shell.env("KGP_HOST", host).env("KGP_PORT", port);
    shell.stdin(Stdio::null());
    shell.stdout(Stdio::piped()).stderr(Stdio::piped());
    shell
}

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/S /C \"{line}\""));
    shell
}

fn grouped(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command
}

/// Drains a pipe into the log, and gives its last lines.
fn overhear(
    pipe: impl Read + Send + 'static,
    log: &Log,
) -> io::Result<JoinHandle<VecDeque<String>>> {
    let (mut pipe, log) = (BufReader::new(pipe), log.clone());
    thread::Builder::new().spawn(move || {
        let (mut last, mut bytes, mut total) = (VecDeque::new(), Vec::new(), 0_usize);
        while let Ok(length @ 1..) = pipe.by_ref().take(4096).read_until(b'\n', &mut bytes) {
            let text = String::from_utf8_lossy(bytes.trim_ascii_end());
            total = total.saturating_add(length);
            if total <= MOST_LOGGED {
                log.printed(&text);
            }
            // A traceback's row of carets says nothing once it is out of its place.
            let has_words = text.chars().any(char::is_alphanumeric);
            last.extend(has_words.then(|| excerpt(&text, 120)));
            last.drain(..last.len().saturating_sub(LAST_WORDS));
            bytes.clear();
        }
        last
    })
}
