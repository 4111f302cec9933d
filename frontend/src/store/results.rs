//! The results and the daily boards of the person who is playing.

pub use ::sync::daily::Attempt;
use ::sync::{daily, results};
use shared::{
    api::PersonalResult,
    streak::{Played, Streaks},
};

use super::{account, browser::tracked, given_up, sync};
use crate::platform::{
    calendar,
    http::{self, Failure},
};

/// Those in the statistics of one game, the latest first. Tracked.
pub fn of(game: &str) -> Vec<PersonalResult> {
    let name = account::name();
    results::matching(&tracked(), &|result| result.game == game && result.name == name && !result.cleared)
}

/// The name of the game or edition that was finished last. Tracked.
pub fn latest_game() -> Option<String> {
    let name = account::name();
    Some(
        results::matching(&tracked(), &|result| result.name == name && !result.cleared)
            .into_iter()
            .next()?
            .game,
    )
}

/// A person's results on the public tables, also those that were taken out of the statistics. Tracked.
pub fn ranked(game: &str, name: &str) -> Vec<PersonalResult> {
    results::matching(&tracked(), &|result| result.game == game && result.name == name && result.ranked)
}

/// The finished daily boards, also those that were taken out of the statistics. Tracked.
pub fn dailies() -> Vec<(Played, PersonalResult)> {
    daily::played(&tracked(), &account::name())
}

/// Tracked.
pub fn attempt(game: &str, day: u32) -> Attempt {
    daily::attempt(&tracked(), &account::name(), game, day)
}

/// Tracked.
pub fn streaks(today: u32) -> Streaks {
    let played: Vec<Played> = dailies().into_iter().map(|(played, _)| played).collect();
    Streaks::of(&played, today, calendar::utc_offset())
}

/// Deletes a game's statistics. Public scores, the streak and the daily boards' marks stay.
pub async fn clear(game: &str) -> Result<(), Failure> {
    let name = http::encoded(&account::name());
    account::ensure().await?;
    http::send("DELETE", &format!("/api/results?game={game}&name={name}"), None).await?;
    given_up::clear(game);
    sync::refreshed().await;
    Ok(())
}
