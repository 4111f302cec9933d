//! Knows a player by the token in their cookie.

use std::sync::{Arc, OnceLock};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, StatusCode, header::SET_COOKIE, request::Parts},
};
use shared::{
    api::{JOIN_HEADER, PLAYER_HEADER},
    daily::DAY_MILLIS,
    record::Id,
};

use super::cookies;
use crate::{
    clock,
    database::Player,
    error::{Error, Result},
    hosting::PublicUrl,
    random,
    ranking::Sender,
    secrets::hash,
    state::{App, client::Client},
};

/// About what a player and their token take.
const NEW_PLAYER_BYTES: u64 = 500;

/// The player who asks, if the browser has one.
pub struct Visitor(pub Option<Player>);

impl Visitor {
    pub fn id(&self) -> Option<&Id> {
        self.0.as_ref().map(|player| &player.id)
    }
}

/// Refuses a request that names a player other than its cookie's.
impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Whoever(player) = Whoever::from_request_parts(parts, app).await?;
        if named_player(parts).is_some_and(|named| !is_named(player.as_ref(), named)) {
            let message = "This browser has become another player. Try again.";
            return Err(Error::new(StatusCode::CONFLICT, "other_player", message));
        }
        Ok(Self(player))
    }
}

/// The cookie's player, also if the request names another. Only one that was deleted is refused.
pub struct Whoever(pub Option<Player>);

impl FromRequestParts<App> for Whoever {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let player = player_of_cookie(parts, app).await?;
        if let Some(named) = named_player(parts).filter(|named| !is_named(player.as_ref(), named)) {
            // The token too: a browser that has been away may not know whom its player was linked to.
            for mark in
                [Some(named), token(&parts.headers).filter(|_| player.is_none())].into_iter().flatten()
            {
                if app.database.was_deleted(mark).await? {
                    return Err(player_deleted());
                }
            }
        }
        Ok(Self(player))
    }
}

impl<S: Sync> FromRequestParts<S> for Sender {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Ok(if named_player(parts).is_some() { Self::Syncing } else { Self::Plain })
    }
}

fn player_deleted() -> Error {
    Error::new(StatusCode::GONE, "player_deleted", "This player's data has been deleted.")
}

fn named_player(parts: &Parts) -> Option<&str> {
    parts.headers.get(PLAYER_HEADER)?.to_str().ok()
}

fn is_named(player: Option<&Player>, named: &str) -> bool {
    player.is_some_and(|player| player.id.as_str() == named)
}

async fn player_of_cookie(parts: &Parts, app: &App) -> Result<Option<Player>> {
    let Some(token) = token(&parts.headers) else { return Ok(None) };
    let hash = hash(token);
    let Some((player, renewed)) = app.database.player_with_token(&hash).await? else {
        return Ok(None);
    };
    let stale = clock::now() - renewed > DAY_MILLIS;
    if stale {
        // In the background: reading must work while the database takes no writes.
        let database = app.database.clone();
        tokio::spawn(async move { database.renew_token(&hash).await.ok() });
    }
    if stale || (matches!(parts.uri.path(), "/api/me" | "/api/sync") && parts.method.is_safe()) {
        extension::<CookieJar>(parts)?.set(token);
    }
    Ok(Some(player))
}

/// Creates a player if the browser has none, so it is for writes that add something; everything else
/// takes a [`Visitor`].
impl FromRequestParts<App> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        if let Visitor(Some(player)) = Visitor::from_request_parts(parts, app).await? {
            return Ok(player);
        }
        app.rates.new_players.spend(extension::<Client>(parts)?)?;
        app.quotas.servers_room_for_games().await?.holds(NEW_PLAYER_BYTES)?;
        let token = new_token(&parts.headers, app).await?;
        let player = app.database.add_player(&hash(&token)).await?;
        extension::<CookieJar>(parts)?.set(&token);
        Ok(player)
    }
}

/// Requests that bring the same key get the same token, and so the same player.
async fn new_token(headers: &HeaderMap, app: &App) -> Result<String> {
    let key = headers.get(JOIN_HEADER).and_then(|key| key.to_str().ok()?.parse::<Id>().ok());
    match key.map(|key| hash(&format!("token {key}"))) {
        Some(token) if app.database.was_deleted(&token).await? => Err(player_deleted()),
        Some(token) => Ok(token),
        None => Ok(random::token()),
    }
}

/// An extension of every request: the token that its reply is to set, also when it is a refusal.
#[derive(Clone, Default)]
pub struct CookieJar(Arc<OnceLock<String>>);

impl CookieJar {
    fn set(&self, token: &str) {
        self.0.get_or_init(|| token.to_owned());
    }

    /// For the library's callers, whose app is at the root.
    pub fn hand_over(&self, headers: &mut HeaderMap, https: bool) {
        self.hand_over_under(&PublicUrl::default(), headers, https);
    }

    pub(super) fn hand_over_under(&self, site: &PublicUrl, headers: &mut HeaderMap, https: bool) {
        if let Some(token) = self.0.get() {
            headers.entry(SET_COOKIE).or_insert(cookies::set(cookies::PLAYER, token, site, https));
        }
    }
}

pub fn token_hash(headers: &HeaderMap) -> Option<String> {
    token(headers).map(hash)
}

fn token(headers: &HeaderMap) -> Option<&str> {
    cookies::token(cookies::PLAYER, headers)
}

pub fn extension<T: Send + Sync + 'static>(parts: &Parts) -> Result<&T> {
    parts.extensions.get().ok_or_else(|| Error::internal("a route lies outside the frame"))
}
