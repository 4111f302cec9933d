//! Knows a player by the token in their cookie.

use std::sync::{Arc, OnceLock};

use axum::{
    extract::FromRequestParts,
    http::{
        HeaderMap, HeaderValue,
        header::{COOKIE, SET_COOKIE},
        request::Parts,
    },
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};
use shared::{daily::DAY_MILLIS, record::Id};

use crate::{
    clock,
    error::{Error, Result},
    random,
    state::{App, client::Client},
    storage::{Player, TOKEN_DAYS},
};

const NAME: &str = "puzzlebox";

/// The player who asks, if the browser has one.
pub struct Visitor(pub Option<Player>);

impl Visitor {
    pub fn id(&self) -> Option<&Id> {
        self.0.as_ref().map(|player| &player.id)
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Some(token) = token(&parts.headers) else { return Ok(Self(None)) };
        let hash = hash(token);
        let Some((player, renewed)) = app.storage.player_with_token(&hash).await? else {
            return Ok(Self(None));
        };
        let stale = clock::now() - renewed > DAY_MILLIS;
        if stale {
            // In the background: reading must work while the database takes no writes.
            let storage = app.storage.clone();
            tokio::spawn(async move { storage.renew_token(&hash).await.ok() });
        }
        if stale || (parts.uri.path() == "/api/me" && parts.method.is_safe()) {
            extension::<CookieJar>(parts)?.set(token);
        }
        Ok(Self(Some(player)))
    }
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
        let token = BASE64_URL_SAFE_NO_PAD.encode(random::bytes::<32>());
        let player = app.storage.add_player(&hash(&token)).await?;
        extension::<CookieJar>(parts)?.set(&token);
        Ok(player)
    }
}

/// An extension of every request: the token that its reply is to set, also when it is a refusal.
#[derive(Clone, Default)]
pub struct CookieJar(Arc<OnceLock<String>>);

impl CookieJar {
    fn set(&self, token: &str) {
        self.0.get_or_init(|| token.to_owned());
    }

    pub fn hand_over(&self, headers: &mut HeaderMap, https: bool) {
        if let Some(token) = self.0.get() {
            headers.entry(SET_COOKIE).or_insert(cookie(token, https));
        }
    }
}

/// An empty token removes the cookie.
pub fn cookie(token: &str, https: bool) -> HeaderValue {
    let seconds = if token.is_empty() { 0 } else { TOKEN_DAYS * 86_400 };
    let secure = if https { "; Secure" } else { "" };
    HeaderValue::try_from(format!(
        "{NAME}={token}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"
    ))
    .expect("a token is base64")
}

/// Secrets are stored only as this.
pub fn hash(secret: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(secret))
}

fn token(headers: &HeaderMap) -> Option<&str> {
    // As bytes: other apps on localhost share the cookie header, and may put anything in it.
    let cookies = headers.get_all(COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies.filter_map(|cookie| str::from_utf8(cookie).ok()).find_map(|cookie| {
        let token = cookie.trim().strip_prefix(NAME)?.strip_prefix('=')?;
        BASE64_URL_SAFE_NO_PAD.decode(token).is_ok().then_some(token)
    })
}

fn extension<T: Send + Sync + 'static>(parts: &Parts) -> Result<&T> {
    parts.extensions.get().ok_or_else(|| Error::internal("a route lies outside the frame"))
}
