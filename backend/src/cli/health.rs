//! `health`, which asks the running server. Only that process can tell whether its own writes work.

use std::{
    io::{self, Write},
    time::Duration,
};

use shared::api::ErrorReply;

use super::input::Failure;
use crate::{addresses, config::Config};

/// Longer than a write waits for a lock and for a connection.
const PATIENCE: Duration = Duration::from_secs(9);

pub async fn check(config: &Config) -> Result<(), Failure> {
    let server = addresses::to_connect(&config.host, config.port);
    let ask = async {
        let client = reqwest::Client::builder()
            .no_proxy()
            .redirect(reqwest::redirect::Policy::none())
            .timeout(PATIENCE);
        client.build()?.get(format!("{server}/healthz/writes")).send().await?.text().await
    };
    let reply = ask
        .await
        .map_err(|_: reqwest::Error| Failure::Other(format!("no server answers at {server}; check PORT")))?;
    if reply == "ok\n" {
        return Ok(writeln!(io::stdout(), "The server at {server} is healthy and can write.")?);
    }
    let code = serde_json::from_str(&reply).map(|reply: ErrorReply| reply.error.code).unwrap_or_default();
    Err(Failure::Other(match code.as_str() {
        "storage_full" => format!("the server at {server} cannot write: it has reached STORAGE_LIMIT_MB"),
        "unavailable" | "internal" => {
            format!("the server at {server} cannot write to its database; its log and /host have the cause")
        }
        "rate_limited" => {
            format!("the server at {server} is turning this address away for too many requests")
        }
        _ => format!("what answers at {server} is not this release of Puzzlebox"),
    }))
}
