//! How often one address may do things. A classroom shares an address, so the limits are wide.

use std::{
    collections::{HashMap, HashSet},
    net::{IpAddr, Ipv6Addr},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::http::StatusCode;

use super::client::Client;
use crate::error::{Error, Result};

/// The most addresses that a limit remembers.
const MAX_ADDRESSES: usize = 50_000;
/// What follows so many characters of a wrong code is not remembered.
const LONGEST_CODE: usize = 16;

pub struct Rates {
    pub requests: Rate,
    pub new_players: Rate,
    pub link_guesses: Rate,
}

impl Rates {
    pub fn new(on: bool) -> Self {
        let every = |millis| if on { Duration::from_millis(millis) } else { Duration::ZERO };
        Self {
            requests: Rate::new(10_000, every(1), "Too many requests came from your network. Wait a moment."),
            new_players: Rate::new(
                320,
                every(6_000),
                "Too many new players came from your network. Wait a moment.",
            ),
            // This one guards players' data and not the server, so no setting turns it off.
            link_guesses: Rate::new(
                10,
                Duration::from_secs(30),
                "Too many wrong codes were tried. Wait a minute.",
            ),
        }
    }
}

/// Counts the wrong codes of rooms and groups. One that an address has tried before tells it nothing new and
/// costs nothing, so a class that opens yesterday's link has made one guess.
pub(crate) struct Guesses {
    rate: Rate,
    wrong: Mutex<HashSet<(IpAddr, String)>>,
}

impl Guesses {
    /// It allows for a large class in which every second pupil mistypes. No setting turns it off.
    pub fn new() -> Self {
        let rate = Rate::new(200, Duration::from_secs(10), "Too many wrong codes were tried. Wait a minute.");
        Self { rate, wrong: Mutex::default() }
    }

    /// Judges a code that has been looked up, so that guesses sent all at once are counted too. An address
    /// without a guess left is refused whether it was right or not.
    pub fn admit(&self, client: &Client, code: &str, is_right: bool) -> Result<()> {
        let mut wrong = self.wrong.lock().unwrap_or_else(PoisonError::into_inner);
        self.rate.spend(client).map_err(|error| error.with_reason("too_many_codes"))?;
        if wrong.len() >= MAX_ADDRESSES {
            wrong.clear();
        }
        if is_right || !wrong.insert((network(client.address), code.chars().take(LONGEST_CODE).collect())) {
            self.rate.refund(client);
        }
        Ok(())
    }
}

/// A bucket of `burst` tokens for each address, which regains one each `interval`.
pub struct Rate {
    burst: u32,
    interval: Duration,
    message: &'static str,
    full_at: Mutex<HashMap<IpAddr, Instant>>,
}

impl Rate {
    pub(super) fn new(burst: u32, interval: Duration, message: &'static str) -> Self {
        Self { burst, interval, message, full_at: Mutex::default() }
    }

    pub fn spend(&self, client: &Client) -> Result<()> {
        if self.interval.is_zero() {
            return Ok(());
        }
        self.spend_at(network(client.address), Instant::now()).map_err(|wait| {
            Error::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", self.message)
                .retry_after(wait.as_secs() as u32 + 1)
        })
    }

    /// Gives back the token of an attempt that turned out to be honest.
    pub fn refund(&self, client: &Client) {
        let mut full_at = self.full_at.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(full) = full_at.get_mut(&network(client.address)) {
            *full = full.checked_sub(self.interval).unwrap_or(*full);
        }
    }

    /// The tokens that an address has left.
    pub(super) fn left(&self, client: &Client) -> u64 {
        if self.interval.is_zero() {
            return u64::MAX;
        }
        let now = Instant::now();
        let debt = self
            .buckets(now)
            .get(&network(client.address))
            .map_or(Duration::ZERO, |full| full.saturating_duration_since(now));
        u64::from(self.burst).saturating_sub(debt.div_duration_f64(self.interval).ceil() as u64)
    }

    /// Takes tokens for what has been done already, even beyond those that are left.
    pub(super) fn charge(&self, client: &Client, tokens: u32) {
        let now = Instant::now();
        let mut full_at = self.buckets(now);
        let full = full_at.entry(network(client.address)).or_insert(now);
        *full = now.max(*full) + self.interval * tokens;
    }

    /// When each address's bucket is full again.
    fn buckets(&self, now: Instant) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        let mut full_at = self.full_at.lock().unwrap_or_else(PoisonError::into_inner);
        if full_at.len() >= MAX_ADDRESSES {
            full_at.retain(|_, full| *full > now);
            // Under a flood from that many networks, forgetting is better than growing.
            if full_at.len() > MAX_ADDRESSES / 2 {
                full_at.clear();
            }
        }
        full_at
    }

    fn spend_at(&self, network: IpAddr, now: Instant) -> Result<(), Duration> {
        let mut full_at = self.buckets(now);
        let full = full_at.entry(network).or_insert(now);
        let debt = full.saturating_duration_since(now) + self.interval;
        let allowed = self.interval * self.burst;
        if debt > allowed {
            return Err(debt - allowed);
        }
        *full = now + debt;
        Ok(())
    }
}

/// One IPv6 subscriber has a whole /64.
pub(super) fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_one_each_interval() {
        let (rate, start) = (Rate::new(3, Duration::from_secs(10), ""), Instant::now());
        let spend = |address: &str, second| {
            rate.spend_at(network(address.parse().unwrap()), start + Duration::from_secs(second))
        };
        for address in ["2001:db8::1", "2001:db8::2", "2001:db8::3"] {
            assert_eq!(spend(address, 0), Ok(()));
        }
        assert_eq!(spend("2001:db8::4", 4), Err(Duration::from_secs(6)));
        assert_eq!(spend("2001:db8:0:1::1", 4), Ok(()));
        assert_eq!(spend("2001:db8::4", 10), Ok(()));
        assert_eq!(spend("2001:db8::4", 10), Err(Duration::from_secs(10)));
    }
}
