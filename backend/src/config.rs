//! The settings. Each is a flag and an environment variable.

use std::path::PathBuf;

use axum::http::HeaderName;
use clap::{ArgAction::Set, Args, builder::BoolishValueParser};
use tracing::Level;

#[derive(Args, Clone)]
pub struct Config {
    /// The port to listen on; 0 takes any that is free
    #[arg(long, env = "PORT", default_value_t = 3000, global = true)]
    pub port: u16,
    /// The address to listen on
    #[arg(long, env = "HOST", default_value = "127.0.0.1", global = true)]
    pub host: String,
    #[command(flatten)]
    pub data: Data,
    /// Let pictures be fetched from loopback and private addresses
    #[arg(long, env = "ALLOW_PRIVATE_URLS", default_value = "false", value_name = "true|false")]
    #[arg(action = Set, value_parser = BoolishValueParser::new(), num_args = 0..=1, default_missing_value = "true")]
    pub allow_private_urls: bool,
    /// Limit each address's requests, new players and what it stores; off is for benchmarks
    #[arg(
        long,
        env = "RATE_LIMIT",
        default_value = "on",
        value_name = "on|off",
        hide_possible_values = true
    )]
    #[arg(action = Set, value_parser = BoolishValueParser::new())]
    pub rate_limit: bool,
    /// Behind a proxy: the header whose last entry is the client's address, such as X-Forwarded-For
    #[arg(long, env = "CLIENT_IP_HEADER", value_name = "HEADER")]
    pub client_ip_header: Option<HeaderName>,
    /// error, warn, info (writes and failures) or debug (every request)
    #[arg(long, env = "LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    pub log_level: Level,
}

/// Where the state is kept.
#[derive(Args, Clone)]
pub struct Data {
    /// The folder of the SQLite file and enyuksekskor.txt
    #[arg(long, env = "DATA_DIR", default_value = "./data", global = true, value_name = "FOLDER")]
    pub data_dir: PathBuf,
    /// sqlite:FILE or postgres://... [default: SQLite in the data folder]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, global = true, value_name = "URL")]
    pub database_url: Option<String>,
}
