//! How much a player, an address and the whole server may store.
//!
//! Pictures are refused first, so that there is room for games when there is none for them.

use std::{
    collections::HashMap,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use shared::record::Id;

use super::{client::Client, rate::Rate};
use crate::{
    database::{Database, Disk, Fault},
    hosting::{MB, StorageLimit},
};

/// At 4 KB a game, fifteen a day for ten years take 220 MB.
pub const PLAYERS_GAMES: u64 = 250 * MB;
/// At 500 KB each, 200 photos and 100 gifts take 150 MB.
pub const PLAYERS_PICTURES: u64 = 200 * MB;
/// Pictures leave this to games on a disk, or a fifth of a smaller one.
const DISK_FOR_GAMES: u64 = 200 * MB;

/// What there has to be room for, before the server says that it has any.
pub const USUAL_GAME_BYTES: u64 = 10_000;
pub const USUAL_PHOTO_BYTES: u64 = MB;

/// Adding up a player's games is slow, so it is done only when they have added this much.
const UNMEASURED_BYTES: u64 = MB;
const MAX_REMEMBERED_PLAYERS: usize = 50_000;
/// For how long games go by the last measurement of the database, and what was added since.
const MEASUREMENT_LASTS: Duration = Duration::from_secs(2);

const DAY: Duration = Duration::from_secs(86_400);

/// Whose room has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    ServersPictures,
    ServersGames,
    PlayersPictures,
    PlayersGames,
    Address,
}

/// How much may still be added, and what stands in the way of more.
#[derive(Clone, Copy)]
pub struct Room {
    pub bytes: u64,
    pub beyond: Shortage,
}

impl Room {
    pub fn holds(self, bytes: u64) -> Result<(), Shortage> {
        if bytes <= self.bytes { Ok(()) } else { Err(self.beyond) }
    }

    fn at_most(self, bytes: u64, beyond: Shortage) -> Self {
        if bytes < self.bytes { Self { bytes, beyond } } else { self }
    }
}

#[derive(Clone, Copy)]
pub enum Kind {
    Upload,
    Picture,
    Game,
}

pub struct Quotas {
    database: Database,
    limit: Option<u64>,
    /// What each address may add, in tokens of 1 KB. No address is ever stored, so these begin anew at a restart.
    uploads: Rate,
    pictures: Rate,
    games: Rate,
    /// For each player, how much they may add before their games are added up again.
    unmeasured: Mutex<HashMap<Id, u64>>,
    /// When the database was last measured, and how far below its limit it was.
    measured: tokio::sync::Mutex<Option<(Instant, u64)>>,
    added_since: AtomicU64,
    /// Held from asking for a picture's room until it is stored, so that two cannot take the same room.
    pub picture_turn: tokio::sync::Mutex<()>,
}

impl Quotas {
    pub fn new(database: Database, limit: StorageLimit, limits_addresses: bool) -> Self {
        let allowance = |bytes: u64, period: Duration| {
            let tokens = (bytes / 1_000) as u32;
            Rate::new(tokens, if limits_addresses { period / tokens } else { Duration::ZERO }, "")
        };
        Self {
            database,
            limit: limit.0,
            // An upload lasts two hours.
            uploads: allowance(200 * MB, DAY / 12),
            pictures: allowance(200 * MB, DAY),
            games: allowance(100 * MB, DAY),
            unmeasured: Mutex::default(),
            measured: tokio::sync::Mutex::default(),
            added_since: AtomicU64::default(),
            picture_turn: tokio::sync::Mutex::default(),
        }
    }

    pub async fn room(&self, kind: Kind, client: &Client, player: &Id) -> Result<Room, Fault> {
        let room = match kind {
            Kind::Game => self
                .servers_room_for_games()
                .await?
                .at_most(self.players_room_for_games(player).await?, Shortage::PlayersGames),
            Kind::Upload | Kind::Picture => {
                let own = PLAYERS_PICTURES.saturating_sub(self.database.picture_bytes(player).await?);
                self.servers_room_for_pictures().await?.at_most(own, Shortage::PlayersPictures)
            }
        };
        Ok(room.at_most(self.allowance(kind).left(client).saturating_mul(1_000), Shortage::Address))
    }

    /// Notes what has been stored.
    pub fn charge(&self, kind: Kind, client: &Client, player: &Id, bytes: u64) {
        self.allowance(kind).charge(client, ((bytes + 500) / 1_000) as u32);
        self.added_since.fetch_add(bytes, Relaxed);
        if matches!(kind, Kind::Game) {
            self.set_unmeasured(player, |left| left.saturating_sub(bytes));
        }
    }

    fn allowance(&self, kind: Kind) -> &Rate {
        match kind {
            Kind::Upload => &self.uploads,
            Kind::Picture => &self.pictures,
            Kind::Game => &self.games,
        }
    }

    pub async fn servers_room_for_pictures(&self) -> Result<Room, Fault> {
        let on_disk = |disk: Disk| disk.free.saturating_sub(DISK_FOR_GAMES.min(disk.total / 5));
        let mut bytes = self.database.disk().map_or(u64::MAX, on_disk);
        if let Some(limit) = self.limit {
            bytes = bytes.min(self.measure_room(limit / 5 * 4).await?);
        }
        Ok(Room { bytes, beyond: Shortage::ServersPictures })
    }

    /// A full disk is left for the write itself to find.
    pub async fn servers_room_for_games(&self) -> Result<Room, Fault> {
        let room = |bytes| Room { bytes, beyond: Shortage::ServersGames };
        let Some(limit) = self.limit else { return Ok(room(u64::MAX)) };
        let asked = Instant::now();
        let mut measured = self.measured.lock().await;
        if let Some((at, free)) = *measured {
            let free = free.saturating_sub(self.added_since.load(Relaxed));
            // Close to the limit, only a measurement that began after this request will do.
            if at >= asked || (at.elapsed() < MEASUREMENT_LASTS && free > MB) {
                return Ok(room(free));
            }
        }
        self.added_since.store(0, Relaxed);
        Ok(room(measured.insert((Instant::now(), self.measure_room(limit).await?)).1))
    }

    /// How far the database is below a size. It is exact only where that could decide anything.
    async fn measure_room(&self, size: u64) -> Result<u64, Fault> {
        let room = size.saturating_sub(self.database.used_bytes_at_most().await?);
        Ok(if room > 20 * MB { room } else { size.saturating_sub(self.database.used_bytes().await?) })
    }

    async fn players_room_for_games(&self, player: &Id) -> Result<u64, Fault> {
        if self.set_unmeasured(player, |left| left) > 0 {
            return Ok(u64::MAX);
        }
        let room = PLAYERS_GAMES.saturating_sub(self.database.game_bytes(player).await?);
        // Close to the bound, every game is measured.
        self.set_unmeasured(player, |_| if room > 2 * UNMEASURED_BYTES { UNMEASURED_BYTES } else { 0 });
        Ok(room)
    }

    fn set_unmeasured(&self, player: &Id, change: impl FnOnce(u64) -> u64) -> u64 {
        let mut players = self.unmeasured.lock().unwrap_or_else(PoisonError::into_inner);
        if players.len() >= MAX_REMEMBERED_PLAYERS {
            players.clear();
        }
        let left = players.entry(player.clone()).or_insert(UNMEASURED_BYTES);
        *left = change(*left);
        *left
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{config::Data, random};

    #[tokio::test]
    async fn an_address_has_an_allowance_that_new_players_do_not_renew() {
        let data = Data { data_dir: "unused".into(), database_url: Some("sqlite::memory:".into()) };
        let quotas = Quotas::new(Database::open(&data).await.unwrap(), StorageLimit(None), true);
        let [here, same_network, there] = ["2001:db8::1", "2001:db8::2", "192.0.2.2"]
            .map(|address| Client { address: address.parse().unwrap(), https: false });
        for (kind, allowance) in [(Kind::Game, 100 * MB), (Kind::Picture, 200 * MB), (Kind::Upload, 200 * MB)]
        {
            let asks = async |client| quotas.room(kind, client, &random::id()).await.unwrap().holds(10 * MB);
            quotas.charge(kind, &here, &random::id(), allowance - 11 * MB);
            assert_eq!(asks(&here).await, Ok(()));
            quotas.charge(kind, &here, &random::id(), 10 * MB);
            assert_eq!((asks(&same_network).await, asks(&there).await), (Err(Shortage::Address), Ok(())));
        }
    }
}
