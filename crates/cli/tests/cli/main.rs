//! Runs the real binary as its users do. One test crate, since each is linked on its own.

mod bad_input;
mod bots;
mod cases;
mod coaching;
mod http;
mod launching;
mod play;
mod records;
mod serving;
mod shell_help;
mod solving;
mod support;
mod tables;
#[cfg(unix)]
mod terminal;
mod thinking;
