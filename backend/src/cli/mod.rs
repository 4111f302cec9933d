//! The command line.

pub mod input;
mod mines;
mod slide;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use input::Failure;

#[derive(Parser)]
#[command(name = "puzzlebox", version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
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
    let done = match Arguments::parse().command {
        Command::Slide(command) => slide::run(command),
        Command::Mines(command) => mines::run(command),
        Command::Words(command) => words::run(command),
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
