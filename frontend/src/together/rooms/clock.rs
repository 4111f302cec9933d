//! The server's clock, as near as this browser can tell. Countdowns and times go by it, whatever a device's says.

use std::cell::Cell;

use shared::{api::ServerTime, together::ClockOffset};

use crate::platform::{
    self,
    http::{self, Failure},
    storage,
};

/// For a reload without a connection.
const STORED: &str = "room-clock";
/// The first reply may have waited for a connection, and the quickest counts.
const SAMPLES: usize = 3;

thread_local! {
    static OFFSET: Cell<Option<ClockOffset>> = const { Cell::new(None) };
}

pub fn offset() -> i64 {
    let stored = || storage::get(STORED)?.parse().ok();
    OFFSET.get().map(|offset| offset.millis).or_else(stored).unwrap_or(0)
}

pub fn now() -> i64 {
    platform::unix_millis() + offset()
}

/// Waits for a reply that has the server's time, and learns from it.
pub async fn learn_from(request: impl Future<Output = Result<String, Failure>>) -> Result<(), Failure> {
    let sent = platform::unix_millis();
    let ServerTime { now } = http::reply(request.await)?;
    let measured = ClockOffset::measured(sent, now, platform::unix_millis());
    let best = OFFSET.get().map_or(measured, |known| known.or_later(measured));
    if OFFSET.replace(Some(best)) != Some(best) {
        storage::cache(STORED, &best.millis.to_string());
    }
    Ok(())
}

pub async fn measure() -> Result<(), Failure> {
    for _ in 0..SAMPLES {
        learn_from(http::send("GET", "/api/time", None)).await?;
    }
    Ok(())
}
