//! `rename`, `hide` and `remove`, with which a host keeps the site decent.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use shared::{
    names::{self, MAX_NAME},
    record::Id,
};

use super::input::Failure;
use crate::{
    config::Data,
    database::{Database, Removable},
    score_file,
};

#[derive(Args)]
pub struct Person {
    /// A score's id for the name on it, or a player's for the name in their profile
    id: Id,
    /// Another of that player's names
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    from: Option<String>,
}

pub async fn rename(database: &Database, data: &Data, person: Person, typed: &str) -> Result<(), Failure> {
    match names::tidy(typed, MAX_NAME) {
        Ok(name) if name.is_empty() => {
            Err(Failure::Other("the new name is empty; `hide` hides a name".into()))
        }
        Ok(name) => replace_name(database, data, person, &name).await,
        Err(refusal) => Err(Failure::Other(format!("that name cannot be used: {}", refusal.0))),
    }
}

pub async fn replace_name(
    database: &Database,
    data: &Data,
    person: Person,
    name: &str,
) -> Result<(), Failure> {
    let found = database.person_of(&person.id).await?;
    let (player, shown) =
        found.ok_or_else(|| Failure::Other(format!("there is no score or player {}", person.id)))?;
    let former = person.from.unwrap_or(shown);
    if former.is_empty() && name.is_empty() {
        return Ok(writeln!(io::stdout(), "Player {player} is shown without a name already.")?);
    }
    if !database.replace_name(&player, &former, name).await? {
        return Err(Failure::Other(format!("player {player} has no name {former:?}")));
    }
    update_score_file(database, data).await?;
    let shown = if name.is_empty() { "hidden".to_owned() } else { format!("now {name:?}") };
    Ok(writeln!(io::stdout(), "The name {former:?} of player {player} is {shown}.")?)
}

pub async fn remove(database: &Database, data: &Data, kind: Removable, id: &Id) -> Result<(), Failure> {
    let noun = kind.to_possible_value().unwrap_or_default();
    let noun = noun.get_name();
    if !database.remove(kind, id).await? {
        return Err(Failure::Other(format!("there is no {noun} {id}")));
    }
    update_score_file(database, data).await?;
    Ok(writeln!(io::stdout(), "Removed {noun} {id}.")?)
}

/// An idle server does not look at the database. If this fails, it catches up at its next request.
async fn update_score_file(database: &Database, data: &Data) -> Result<(), Failure> {
    if score_file::has_scores(&data.data_dir) {
        score_file::replace(&data.data_dir, score_file::compose(database, None).await?.as_bytes()).ok();
    }
    Ok(())
}
