//! Finds the running server or a port for a new one.
//!
//! Two file locks, which the system frees when a process dies, order the launches that share a
//! folder: `launch.lock` is held while one decides, and `server.lock` while its server lives.

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::TcpListener;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use crate::health::{open_to_network, zerna_answers};
use crate::memory::{self, Memory};
use crate::{Address, Reach, Server};

const DEFAULT_PORT: u16 = 4848;
/// How many ports after a busy one are tried before the system is left to choose.
const NEIGHBOURS: u16 = 20;

/// What to launch.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The folder for stored data. Without one, nothing is remembered.
    pub folder: Option<PathBuf>,
    /// The port, where 0 is any free one. Without it, the remembered port serves.
    pub port: Option<u16>,
    /// Who can connect.
    pub reach: Reach,
}

/// How a launch went.
#[derive(Debug)]
pub enum Launch {
    /// A new server holds its port and waits to be run.
    New(Server),
    /// Another process already serves this folder.
    Running(Address),
}

/// Why nothing could be launched.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LaunchError {
    /// The system would not give the port.
    #[error("cannot listen on port {port}: {source}")]
    Port {
        /// The port asked for.
        port: u16,
        /// The system's reason.
        source: io::Error,
    },
    /// The local network was asked for, and the running server could not open to it.
    #[error("Zerna is already running at {}, for this computer only", .0.url())]
    RunningClosed(Address),
}

/// The right to be the server that later launches find.
enum Seat {
    Ours(File),
    Taken,
    /// The folder cannot be written, so nobody can tell.
    Unknown,
}

/// Starts a server, or finds the one that is running. Trouble that need not stop play goes to `warn`.
pub fn launch(options: &Options, warn: &dyn Fn(&str)) -> Result<Launch, LaunchError> {
    let folder = options.folder.as_deref();
    let cannot_remember = |folder: &Path, error: io::Error| {
        let folder = folder.display();
        warn(&format!(
            "cannot write in {folder}: {error}; the port will not be remembered"
        ));
    };
    let locks = folder.and_then(|folder| {
        lock(folder)
            .map_err(|error| cannot_remember(folder, error))
            .ok()
    });
    let (_deciding, seat) = locks.map_or((None, Seat::Unknown), |(file, seat)| (Some(file), seat));
    let memory = folder.and_then(|folder| recall(folder, warn));

    if let (Seat::Taken, Some(running)) = (&seat, memory.as_ref().and_then(|it| it.latest))
        && options.port.is_none_or(|port| port == running.port)
        && zerna_answers(running.port)
    {
        return join(running, options);
    }

    let usual = memory.as_ref().map(|memory| memory.port);
    let port = options
        .port
        .or(usual.map(NonZeroU16::get))
        .unwrap_or(DEFAULT_PORT);
    let listener = match bind(options.reach, port) {
        Ok(listener) => listener,
        // With a read-only home or a full disk, the running server could leave no note.
        Err(_) if !matches!(seat, Seat::Ours(_)) && zerna_answers(port) => {
            return join(
                Address {
                    port,
                    reach: Reach::ThisComputer,
                },
                options,
            );
        }
        Err(source) if options.port.is_some() => return Err(LaunchError::Port { port, source }),
        Err(_) => {
            if usual.is_some() {
                warn(&format!(
                    "the usual port {port} is busy, so another serves for now; \
                     the games kept in the browser will be back when it is free"
                ));
            }
            bind_near(options.reach, port).map_err(|source| LaunchError::Port { port, source })?
        }
    };
    let bound = listener
        .local_addr()
        .map_err(|source| LaunchError::Port { port, source })?;
    let address = Address {
        port: bound.port(),
        reach: options.reach,
    };

    let server = |seat| Server::new(listener, address, options.folder.clone(), seat);
    let (Seat::Ours(seat), Some(folder)) = (seat, folder) else {
        return Ok(Launch::New(server(None)));
    };
    if !memory.is_some_and(|memory| memory.is_from_later_version())
        && let Some(usual) = usual.or(NonZeroU16::new(address.port))
        && let Err(error) = Memory::new(usual, address).write(folder)
    {
        cannot_remember(folder, error);
    }
    Ok(Launch::New(server(Some(seat))))
}

fn lock(folder: &Path) -> io::Result<(File, Seat)> {
    fs::create_dir_all(folder)?;
    let open = |name| {
        File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(folder.join(name))
    };
    let deciding = open("launch.lock")?;
    deciding.lock()?;
    let seat = open("server.lock")?;
    match seat.try_lock() {
        Ok(()) => Ok((deciding, Seat::Ours(seat))),
        Err(TryLockError::WouldBlock) => Ok((deciding, Seat::Taken)),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn recall(folder: &Path, warn: &dyn Fn(&str)) -> Option<Memory> {
    Memory::read(folder).unwrap_or_else(|error| {
        let path = folder.join(memory::FILE_NAME);
        warn(&format!(
            "cannot read {}: {error}; a port is chosen anew",
            path.display()
        ));
        None
    })
}

/// The running server is opened to the local network if that was asked for, and never closed.
fn join(running: Address, options: &Options) -> Result<Launch, LaunchError> {
    let reach = options.reach;
    if reach == Reach::LocalNetwork && !open_to_network(running.port) {
        return Err(LaunchError::RunningClosed(running));
    }
    Ok(Launch::Running(Address { reach, ..running }))
}

fn bind(reach: Reach, port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((reach.listening_address(), port))
}

/// Neighbours come first, so that the same stand-in serves for as long as the port stays busy.
fn bind_near(reach: Reach, busy: u16) -> io::Result<TcpListener> {
    (1..=NEIGHBOURS)
        .find_map(|step| bind(reach, busy.checked_add(step)?).ok())
        .map_or_else(|| bind(reach, 0), Ok)
}
