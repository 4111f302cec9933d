//! Sync, proved by simulation: the app's own state machine against the server's own ranking policy,
//! with only the storage and the network between them made up.
//!
//! A history is a seeded run of three devices with two tabs each. Once it has settled, the promises in
//! `promises.rs` must hold. `PUZZLEBOX_HISTORIES=100000` runs more of them, and `PUZZLEBOX_HISTORY=7`
//! runs one and prints it.

mod browser;
mod cases;
mod game;
mod history;
mod promises;
mod server;
mod world;

const HISTORIES: u64 = 500;
/// Each has a race so rare that the first few hundred do not meet it.
const HARD_HISTORIES: [u64; 8] = [2_484, 15_553, 19_978, 42_323, 45_141, 45_609, 58_748, 63_866];

#[test]
fn no_history_loses_a_move_or_brings_back_what_was_deleted() {
    let number = |name: &str| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let one = number("PUZZLEBOX_HISTORY");
    let seeds = one.map_or(0..number("PUZZLEBOX_HISTORIES").unwrap_or(HISTORIES), |seed| seed..seed + 1);
    let check = |seed| {
        Some(format!("history {seed}: {}", promises::check(&history::run(seed, one.is_some())).err()?))
    };
    let hard = HARD_HISTORIES.into_iter().filter(|_| one.is_none());
    let broken: Vec<String> = hard.chain(seeds).filter_map(check).take(10).collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}
