//! Runs the real binary as its users do. One test crate, since each is linked on its own.

mod bad_input;
mod batches;
mod bot_connections;
mod bots;
mod cases;
mod club_commands;
mod club_host;
mod club_routes;
mod coaching;
mod correspondence;
mod demonstration;
mod descriptions;
mod desk;
mod durability;
mod http;
mod json_fields;
mod large_desk;
mod launching;
mod load;
mod play;
#[cfg(unix)]
mod proofs;
mod proxies;
mod public;
mod pupils;
mod records;
mod roles;
mod rooms;
mod rosters;
mod serving;
mod shell_help;
mod sockets;
mod solving;
mod support;
#[expect(dead_code, reason = "only the benchmark reads the times")]
mod swiss_day;
mod table_cap;
mod tables;
#[cfg(unix)]
mod terminal;
mod thinking;
mod tournaments;
mod uci;
