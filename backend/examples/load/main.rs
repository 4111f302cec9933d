//! The load benchmark's tool, which `scripts/bench/load` drives. It speaks only to a server of its own,
//! on loopback.

mod client;
mod costly;
mod games;
mod measure;
mod rooms;
mod stock;
mod work;

use std::{env, error::Error};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["stock", scores] => stock::write(scores.parse()?),
        ["measure", binary, scores] => measure::load(binary, scores.parse()?).await,
        ["upgrade", binary] => measure::upgrade(binary),
        ["costly", binary] => measure::costly_records(binary).await,
        ["rooms", binary] => rooms::race(binary).await,
        _ => Err("usage: load stock SCORES | measure BINARY SCORES | upgrade BINARY | costly BINARY | rooms BINARY".into()),
    }
}
