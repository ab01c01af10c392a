//! The `pushbox` command: the game in a terminal, and the core's tools for scripts.

mod convert;
mod input;
mod list;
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
enum Command {
    /// List the levels in a file
    List(list::Arguments),
    /// Write a level file in another format
    Convert(convert::Arguments),
}

fn run(arguments: Arguments) -> output::Result {
    match arguments.command {
        Some(Command::List(list)) => list::run(&list, arguments.json),
        Some(Command::Convert(convert)) => convert::run(&convert, arguments.json),
        None => Ok(()),
    }
}

fn main() -> ExitCode {
    output::exit_code(run(Arguments::parse()))
}
