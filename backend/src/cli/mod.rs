//! The command line.

pub mod input;
mod mines;
mod serve;
mod slide;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use input::Failure;

use crate::config::Config;

#[derive(Parser)]
#[command(name = "puzzlebox", version, about, after_help = "Without a command, it serves the app.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Solve sliding puzzles
    #[command(subcommand)]
    Slide(slide::Command),
    /// Deal and analyse Minesweeper boards
    #[command(subcommand)]
    Mines(mines::Command),
    /// Check and find words
    #[command(subcommand)]
    Words(words::Command),
}

pub fn run() -> ExitCode {
    let Arguments { command, config } = Arguments::parse();
    let done = match command {
        None => serve::run(config),
        Some(Command::Slide(command)) => slide::run(command),
        Some(Command::Mines(command)) => mines::run(command),
        Some(Command::Words(command)) => words::run(command),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, `head` for instance, has seen enough.
        Err(Failure::Io(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("puzzlebox: {failure}");
            ExitCode::FAILURE
        }
    }
}
