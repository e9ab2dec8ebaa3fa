use std::path::{Path, PathBuf};
use std::time::Duration;

use zerna_arena::{Address, Bot, Notice, Server, Trust};
use zerna_engine::{Engine, Level};
use zerna_rules::text::Decoded;

use crate::args::{self, Seed};
use crate::failure::{Failure, Result};
use crate::{home, input_file, interrupt, output, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna bot localhost:2671
  zerna bot 127.0.0.1:2671 --level 5 --time 500ms --name Sparring
  zerna bot ws://localhost:8080/socket --token SECRET
  zerna bot wss://localhost:8443/socket --ca school.pem";

const MAX_CA_BYTES: usize = 4 << 20;

/// Play on a server of the Kalah Game Protocol
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The server: HOST:PORT for TCP, or a ws:// or wss:// address
    #[arg(value_name = "HOST:PORT|URL")]
    server: Address,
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
    /// For wss://, trust the certificates in this PEM file, in place of the system's
    #[arg(long, value_name = "FILE")]
    ca: Option<PathBuf>,
    /// How many times in a row to try again after the connection drops
    #[arg(
        long,
        value_name = "N",
        default_value_t = 8,
        allow_negative_numbers = true
    )]
    retries: u32,
    #[command(flatten)]
    seed: Seed,
}

fn trust(file: &Path) -> Result<Trust> {
    let read = input_file::start(file, MAX_CA_BYTES).and_then(|bytes| {
        let unsound =
            "this is no sound certificate; give a PEM file, with a line BEGIN CERTIFICATE";
        Trust::from_pem(&Decoded::new(&bytes).text).ok_or(unsound.into())
    });
    read.map_err(|cause| Failure::bad_input(format_args!("{}: {cause}", file.display())))
}

pub fn run(args: Args) -> Result {
    if args.ca.is_some() && !args.server.is_secure() {
        return Err(Failure::bad_input(
            "--ca is for a wss:// address; this one is not encrypted",
        ));
    }
    let server = Server {
        address: args.server,
        trust: args.ca.as_deref().map_or(Ok(Trust::default()), trust)?,
        retries: args.retries,
    };
    interrupt::catch();
    let engine = Engine::new(home::engine_settings());
    let bot = Bot {
        level: args.level,
        time: args.time,
        seed: args.seed.get().into(),
        name: args.name,
        token: args.token,
    };
    let tell = |notice: Notice| match notice {
        // The bot plays on even if nobody reads this.
        Notice::Connected => drop(output::line(format_args!(
            "Connected to {}.",
            server.address
        ))),
        Notice::ServerError(error) => output::warn(format_args!("the server says: {error}")),
        Notice::Retrying(cause, delay) => {
            output::warn(format_args!("{cause}. Trying again in {delay:?}"))
        }
    };
    let played = bot.play_on(&server, &engine, &|| !interrupt::requested(), &tell);
    thinking::print_warnings(&engine);
    if interrupt::requested() {
        return Err(Failure::Interrupted);
    }
    let states = played.map_err(Failure::trouble)?;
    output::line(format_args!(
        "The server said goodbye. States answered: {states}."
    ))
}
