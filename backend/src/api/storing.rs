//! What a handler that adds to the database goes through, so that the quotas hold.

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
};
use shared::record::Id;

use crate::{
    clock,
    database::Fault,
    error::{Error, Result},
    http::{self, Client},
    state::{
        App,
        quotas::{Kind, Room, Shortage},
        upload_turns::Turn,
    },
};

/// What a change of profile, a group, a member, a room, a seat, a round or a challenge is charged.
const FEW_ROWS_BYTES: u64 = 2_000;
/// When room is short, an upload of this age has been cropped or given up.
const STALE_UPLOAD_MILLIS: i64 = 10 * 60 * 1000;

pub struct Storing {
    app: App,
    pub client: Client,
}

impl FromRequestParts<App> for Storing {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Ok(Self { app: app.clone(), client: http::extension::<Client>(parts)?.clone() })
    }
}

pub fn check_uploads_are_on(app: &App) -> Result<()> {
    let message = "This server takes no pictures of your own. Choose one from the gallery.";
    if app.hosting.uploads { Ok(()) } else { Err(Error::new(StatusCode::FORBIDDEN, "uploads_off", message)) }
}

impl Storing {
    pub async fn room_for_games(&self, player: &Id) -> Result<Room> {
        Ok(self.app.quotas.room(Kind::Game, &self.client, player).await?)
    }

    pub fn charge_for_games(&self, player: &Id, bytes: u64) {
        self.app.quotas.charge(Kind::Game, &self.client, player, bytes);
    }

    /// Takes the room for what is about to be added.
    pub async fn game_bytes(&self, player: &Id, bytes: u64) -> Result<()> {
        self.room_for_games(player).await?.holds(bytes)?;
        self.charge_for_games(player, bytes);
        Ok(())
    }

    pub async fn a_few_rows(&self, player: &Id) -> Result<()> {
        self.game_bytes(player, FEW_ROWS_BYTES).await
    }

    /// Waits for the address's turn at the work on pictures. `length` is that of a file which is yet to arrive.
    pub async fn turn(&self, length: Option<u64>) -> Result<Turn> {
        Ok(self.app.pictures.turns.wait(&self.client, length).await.ok_or(pictures::Error::Busy)?)
    }

    /// Stale uploads make way before the server says that it has no room.
    pub async fn check_room_for_picture(&self, kind: Kind, player: &Id, bytes: u64) -> Result<()> {
        let (database, quotas) = (&self.app.database, &self.app.quotas);
        let mut fits = quotas.room(kind, &self.client, player).await?.holds(bytes);
        let stale = clock::now() - STALE_UPLOAD_MILLIS;
        if fits == Err(Shortage::ServersPictures) && database.reclaim_uploads_before(stale).await? {
            fits = quotas.room(kind, &self.client, player).await?.holds(bytes);
        }
        Ok(fits?)
    }

    /// Runs the write that stores a picture, if there is room for it.
    pub async fn picture<T>(
        &self,
        kind: Kind,
        player: &Id,
        bytes: usize,
        write: impl Future<Output = Result<T, Fault>>,
    ) -> Result<T> {
        let _turn = self.app.quotas.picture_turn.lock().await;
        self.check_room_for_picture(kind, player, bytes as u64).await?;
        let stored = match write.await {
            Err(Fault::Full(_)) => return Err(Shortage::ServersPictures.into()),
            stored => stored?,
        };
        self.app.quotas.charge(kind, &self.client, player, bytes as u64);
        Ok(stored)
    }
}
