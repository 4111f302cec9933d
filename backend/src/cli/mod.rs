//! The command line.

mod backup;
mod health;
mod host_link;
pub mod input;
mod listings;
mod mines;
mod moderate;
mod review;
mod serve;
mod slide;
mod words;

use std::{env, ffi::OsStr, path::PathBuf, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use input::Failure;
use shared::record::Id;

use crate::{
    config::{Config, Data},
    database::{Database, Fault, Removable, Target},
    hosting::Hosting,
};

#[derive(Parser)]
#[command(name = "puzzlebox", version, about, after_help = "Without a command, it serves the app.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
    #[command(flatten)]
    hosting: Hosting,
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
    /// Print an address that makes one browser the host's, once
    HostLink {
        /// Instead, take the right from every browser, and end every unused link
        #[arg(long)]
        revoke: bool,
    },
    /// Exit with 0 if the server on PORT is healthy and can write
    Health,
    /// List what players have written and uploaded lately
    #[command(subcommand)]
    Recent(listings::Recent),
    /// List the first rows of every table
    TopScores {
        /// Rows of each table
        #[arg(long, default_value_t = 5)]
        count: u32,
    },
    /// Show how much is stored, and the players who store most
    Storage {
        #[arg(long, default_value_t = 20)]
        count: u32,
    },
    /// Change one of a player's names wherever it stands; they cannot take it again
    Rename {
        #[command(flatten)]
        person: moderate::Person,
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Show one of a player's names as "Anonymous", and clear their location
    Hide(moderate::Person),
    /// Remove a score, a picture, a player, a group, a gift or a room
    Remove { kind: Removable, id: Id },
}

/// A `.env` file or a host's form often leaves these blank, which is then as if they were not set.
const MAY_BE_BLANK: [&str; 2] = ["UPLOADS", "CLIENT_IP_HEADER"];

fn arguments() -> Arguments {
    let is_blank = |name: &str| env::var(name).is_ok_and(|value| value.trim().is_empty());
    let command =
        Arguments::command().mut_args(|argument| match argument.get_env().and_then(OsStr::to_str) {
            Some(name) if MAY_BE_BLANK.contains(&name) && is_blank(name) => argument.env(None),
            _ => argument,
        });
    Arguments::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

pub fn run() -> ExitCode {
    let Arguments { command, config, hosting } = arguments();
    let data = &config.data.clone();
    let done = match command {
        None => serve::run(config, hosting),
        Some(Command::Slide(command)) => slide::run(command),
        Some(Command::Mines(command)) => mines::run(command),
        Some(Command::Words(command)) => words::run(command),
        Some(Command::Review) => review::run(),
        Some(Command::Backup { file }) => block_on(backup::back_up(data, &file)),
        Some(Command::Restore { file }) => block_on(backup::restore(data, &file)),
        Some(Command::Health) => block_on(health::check(&config)),
        Some(Command::HostLink { revoke: true }) => on_database(data, host_link::revoke),
        Some(Command::HostLink { .. }) => {
            on_database(data, async |database| host_link::print(database, &config, &hosting).await)
        }
        Some(Command::Recent(recent)) => {
            on_database(data, async |database| listings::recent(database, &hosting, recent).await)
        }
        Some(Command::TopScores { count }) => {
            on_database(data, async |database| listings::top_scores(database, &hosting, count).await)
        }
        Some(Command::Storage { count }) => {
            on_database(data, async |database| listings::storage(database, &hosting, count).await)
        }
        Some(Command::Rename { person, name }) => {
            on_database(data, async |database| moderate::rename(database, data, person, &name).await)
        }
        Some(Command::Hide(person)) => {
            on_database(data, async |database| moderate::replace_name(database, data, person, "").await)
        }
        Some(Command::Remove { kind, id }) => {
            on_database(data, async |database| moderate::remove(database, data, kind, &id).await)
        }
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

/// Runs a command on a database that exists, also while it is being served.
fn on_database(
    data: &Data,
    command: impl AsyncFnOnce(&Database) -> Result<(), Failure>,
) -> Result<(), Failure> {
    block_on(async {
        let database = Database::open_existing(data).await.map_err(Failure::Other)?;
        let done = command(&database).await;
        database.close().await;
        if let Err(Failure::Other(_)) = done {
            // The likeliest cause is a command that is run as another user than the server.
            Target::of(data).and_then(|target| target.check_access()).map_err(Failure::Other)?;
        }
        done
    })
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Full(_) => {
                Self::Other(format!("{fault}; free a few megabytes on its disk, and try again"))
            }
            _ => Self::Other(fault.to_string()),
        }
    }
}
