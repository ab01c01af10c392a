//! The `pushbox` command: the game in a terminal, and the core's tools for scripts.

mod output;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// The folder of the database
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Print JSON for scripts
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {}

fn run(arguments: Arguments) -> output::Result {
    match arguments.command {
        None => Ok(()),
    }
}

fn main() -> ExitCode {
    output::exit_code(run(Arguments::parse()))
}
