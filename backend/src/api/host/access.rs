//! Knows the host's browsers by a cookie, which a one-time link sets. Where a request comes from grants nothing.

use axum::{
    Extension,
    extract::{FromRequestParts, Query, Request, State},
    http::{HeaderMap, Method, StatusCode, Uri, header::SET_COOKIE, request::Parts},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use serde::Deserialize;
use shared::route::Route;

use crate::{
    addresses,
    error::{Error, Result},
    http::{Client, cookies, site},
    state::App,
};

pub struct IsHost(pub bool);

impl FromRequestParts<App> for IsHost {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Some(token) = cookies::token(cookies::HOST, &parts.headers) else { return Ok(Self(false)) };
        Ok(Self(app.database.is_host(token).await?))
    }
}

impl IsHost {
    /// The address that other devices use, if this is the host's browser on the server's own machine.
    pub fn network_url(&self, app: &App, client: &Client) -> Option<String> {
        let is_here = self.0 && client.address.is_loopback();
        is_here.then(|| addresses::for_others(app.listening))?.into_iter().next()
    }
}

pub async fn only_for_the_host(IsHost(is_host): IsHost, request: Request, next: Next) -> Result<Response> {
    if is_host { Ok(next.run(request).await) } else { Err(site::nothing_here()) }
}

#[derive(Deserialize)]
struct Link {
    key: String,
}

/// `/host`, and with a key the link that leads there.
pub async fn page(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    is_host: Result<IsHost>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response> {
    let site = &app.hosting.public_url;
    let to_the_page = Redirect::to(&site.path(&Route::Host.to_string()));
    // A HEAD request, as a link checker sends, does not spend the link.
    let link = Query::<Link>::try_from_uri(&uri).ok().filter(|_| method == Method::GET);
    if let Some(link) = &link
        && let Some(token) =
            app.database.even_on_a_full_disk(|| app.database.use_host_link(&link.key)).await?
    {
        let cookie = cookies::set(cookies::HOST, &token, site, client.https);
        return Ok(([(SET_COOKIE, cookie)], to_the_page).into_response());
    }
    Ok(match is_host {
        Ok(IsHost(false)) => site::serve_under(&site.base, &method, &uri, &headers),
        Ok(IsHost(true)) if link.is_some() => to_the_page.into_response(),
        // Also while the database is away: the page has nothing secret in it, and says what is wrong.
        _ => site::page_with(&site.base, "", &headers),
    })
}

#[derive(Deserialize)]
pub struct Withdrawal {
    /// From every browser, and not only from the one that asks.
    #[serde(default)]
    all: bool,
}

pub async fn withdraw(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    Query(Withdrawal { all }): Query<Withdrawal>,
    headers: HeaderMap,
) -> Result<impl IntoResponse> {
    app.database.withdraw_hosting(cookies::token(cookies::HOST, &headers).filter(|_| !all)).await?;
    let cookie = cookies::set(cookies::HOST, "", &app.hosting.public_url, client.https);
    Ok((StatusCode::NO_CONTENT, [(SET_COOKIE, cookie)]))
}
