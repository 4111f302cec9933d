//! `host-link`, and the link that a first start prints.

use std::io::{self, Write};

use shared::route::Route;

use super::input::Failure;
use crate::{
    addresses,
    config::Config,
    database::{Database, Fault},
    hosting::Hosting,
    server::Server,
};

async fn new_link(database: &Database, address: &str) -> Result<String, Fault> {
    let key = database.even_on_a_full_disk(|| database.add_host_link()).await?;
    Ok(format!("{address}{}?key={key}", Route::Host))
}

pub async fn print(database: &Database, config: &Config, hosting: &Hosting) -> Result<(), Failure> {
    let address = hosting.public_url.address_or(&addresses::for_this_machine(&config.host, config.port));
    Ok(writeln!(io::stdout(), "{}", new_link(database, &address).await?)?)
}

pub async fn revoke(database: &Database) -> Result<(), Failure> {
    database.withdraw_hosting(None).await?;
    Ok(writeln!(io::stdout(), "No browser is the host's any more, and no earlier link works.")?)
}

/// What a start says to whoever watches it in a terminal, until some browser is the host's.
pub async fn greeting(server: &Server) -> Result<Option<String>, Fault> {
    let database = &server.app.database;
    if !database.has_made_a_host_link().await? {
        let link = new_link(database, &server.app.hosting.public_url.address_or(&server.url())).await?;
        return Ok(Some(format!(
            "To invite others and look after it, open this link. It works once, within a day:\n{link}"
        )));
    }
    let reminder = "To invite others and look after it, run `puzzlebox host-link`.";
    Ok((database.host_browsers().await? == 0).then(|| reminder.to_owned()))
}
