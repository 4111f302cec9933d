//! Links another browser to a player, by a short-lived code.

use axum::{Extension, Json, extract::State, http::HeaderMap};
use shared::{
    api::{LinkCode, LinkRequest, Profile},
    route::{Route, is_only_for_this_machine},
    together::plain_code,
};

use crate::{
    api::{host::IsHost, qr},
    clock,
    database::Player,
    error::{Error, Result},
    http::{Body, Client},
    random,
    secrets::hash,
    state::App,
};

/// Without 0, 1, I and O, which are mistaken for each other. Eight of these are 40 bits.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const LIFETIME_SECONDS: u32 = 600;

pub async fn offer(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    is_host: IsHost,
    player: Player,
) -> Result<Json<LinkCode>> {
    let letters = random::bytes::<8>().map(|byte| char::from(ALPHABET[usize::from(byte % 32)]));
    let code = format!("{}-{}", String::from_iter(&letters[..4]), String::from_iter(&letters[4..]));
    let origin = client.origin(&headers);
    let in_place_of_localhost =
        is_host.network_url(&app, &client).filter(|_| is_only_for_this_machine(&origin));
    let site = app.hosting.public_url.address_or(&in_place_of_localhost.unwrap_or(origin));
    let qr = qr::encode(&format!("{site}{}", Route::Link(code.clone())))?;
    let expires = clock::now() + i64::from(LIFETIME_SECONDS) * 1_000;
    app.database.set_link_code(&player.id, &hash(&plain_code(&code)), expires).await?;
    Ok(Json(LinkCode {
        code,
        expires_in_seconds: LIFETIME_SECONDS,
        qr_side: qr.size() as u32,
        qr_path: qr::path(&qr),
    }))
}

pub async fn redeem(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    player: Player,
    Body(request): Body<LinkRequest>,
) -> Result<Json<Profile>> {
    // Paid for in advance, so that guesses sent all at once are counted too.
    app.rates.link_guesses.spend(&client)?;
    let linked = app.database.link(&player.id, &hash(&plain_code(&request.code))).await;
    if !matches!(linked, Ok(None)) {
        app.rates.link_guesses.refund(&client);
    }
    let wrong = || {
        Error::not_found("That code is wrong, used or expired. Make a new one on the other device.")
            .with_reason("wrong_code")
    };
    Ok(Json(linked?.ok_or_else(wrong)?.into()))
}
