//! The command line.

mod backup;
pub mod input;
mod mines;
mod moderate;
mod review;
mod serve;
mod slide;
mod words;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};
use input::Failure;
use shared::record::Id;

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
    /// Review the game record on standard input, and print its costliest moments as JSON
    Review,
    /// Copy the database to a file, also while it is being served
    Backup {
        /// The file to write, or - for standard output
        file: PathBuf,
    },
    /// Load a backup into an empty database of either kind
    Restore {
        /// The file to read, or - for standard input
        file: PathBuf,
    },
    /// List what players have written and uploaded lately
    #[command(subcommand)]
    Recent(moderate::Recent),
    /// Remove a score, a picture, a player, a group, a gift or a room
    Remove { kind: moderate::Kind, id: Id },
}

pub fn run() -> ExitCode {
    let Arguments { command, config } = Arguments::parse();
    let done = match command {
        None => serve::run(config),
        Some(Command::Slide(command)) => slide::run(command),
        Some(Command::Mines(command)) => mines::run(command),
        Some(Command::Words(command)) => words::run(command),
        Some(Command::Review) => review::run(),
        Some(Command::Backup { file }) => block_on(backup::back_up(&config.data, &file)),
        Some(Command::Restore { file }) => block_on(backup::restore(&config.data, &file)),
        Some(Command::Recent(recent)) => block_on(moderate::list(&config.data, recent)),
        Some(Command::Remove { kind, id }) => block_on(moderate::remove(&config.data, kind, &id)),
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

fn block_on(command: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(command)
}
