use std::io;
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use zerna_arena::Bot;
use zerna_engine::{Engine, Level};

use crate::args::{self, Seed};
use crate::failure::{Failure, Result};
use crate::{home, interrupt, output, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna bot localhost:2671
  zerna bot 127.0.0.1:2671 --level 5 --time 500ms --name Sparring";

const CONNECT_TIME: Duration = Duration::from_secs(10);

/// Play on a server of the Kalah Game Protocol
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The server, such as localhost:2671
    #[arg(value_name = "HOST:PORT", value_parser = address)]
    server: String,
    /// The computer's level: 1 to 8, or perfect
    #[arg(
        long,
        value_name = "L",
        default_value = "perfect",
        allow_negative_numbers = true
    )]
    level: Level,
    /// The longest to think about a move; less if the server's clock has less
    #[arg(long, default_value = "5s", value_parser = args::duration, allow_hyphen_values = true)]
    time: Duration,
    /// The name to give the server
    #[arg(long, default_value = "Zerna")]
    name: String,
    /// The secret by which the server knows this agent again
    #[arg(long)]
    token: Option<String>,
    #[command(flatten)]
    seed: Seed,
}

fn address(text: &str) -> Result<String, &'static str> {
    if text.contains("://") {
        return Err("Zerna speaks plain TCP; give a host and a port, such as localhost:2671");
    }
    match text
        .rsplit_once(':')
        .map(|(host, port)| (host, port.parse::<u16>()))
    {
        Some((host, Ok(1..))) if !host.is_empty() => Ok(text.into()),
        _ => Err("give a host and a port, such as localhost:2671"),
    }
}

fn connect(server: &str) -> io::Result<TcpStream> {
    let mut attempt = Err(io::ErrorKind::NotFound.into());
    for address in server.to_socket_addrs()? {
        attempt = attempt.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIME));
    }
    attempt
}

pub fn run(args: Args) -> Result {
    let stream = connect(&args.server).map_err(|error| {
        Failure::trouble(format_args!(
            "cannot connect to {}: {error}; check that a server listens there",
            args.server
        ))
    })?;
    interrupt::catch();
    let engine = Engine::new(home::engine_settings());
    let bot = Bot {
        level: args.level,
        time: args.time,
        seed: args.seed.get().into(),
        name: args.name,
        token: args.token,
    };
    // The bot plays on even if nobody reads this.
    let _ = output::line(format_args!("Connected to {}.", args.server));
    let warn = |error: &str| output::warn(format_args!("the server says: {error}"));
    let played = bot.play(stream, &engine, &|| !interrupt::requested(), &warn);
    thinking::print_warnings(&engine);
    if interrupt::requested() {
        return Err(Failure::Interrupted);
    }
    let states = played.map_err(Failure::trouble)?;
    output::line(format_args!(
        "The server said goodbye. States answered: {states}."
    ))
}
