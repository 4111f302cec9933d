//! The pages whose links people pass on, with the Open Graph tags from which chat apps make a preview.
//!
//! Those apps send no cookie, and a preview is shown to a whole chat. So it tells only what anybody with the link may know.

use axum::{
    Extension, Router,
    extract::{Query, State},
    http::{HeaderMap, Method, Uri},
    response::Response,
    routing::get,
};
use catalogue::{Message, message};
use serde::Deserialize;
use shared::{games::Listing, route::Route};
use tower_http::compression::CompressionLayer;

use super::{groups, rooms};
use crate::{
    assets,
    error::Result,
    http::{Client, site},
    sentences::{self, filled},
    state::App,
};

pub fn routes() -> Router<App> {
    let pages = ["/", "/gifts/{id}", "/challenge/{id}", "/groups/join/{code}", "/rooms/{code}"];
    pages
        .into_iter()
        .fold(Router::new(), |router, path| router.route(path, get(page)))
        .layer(CompressionLayer::new())
}

struct Preview {
    title: Message,
    description: Message,
    /// A path on this server. Without one, the app's icon is shown.
    picture: Option<String>,
}

/// `None` for a link that leads nowhere, or not for everybody.
async fn preview(app: &App, client: &Client, route: Route, language: &str) -> Result<Option<Preview>> {
    Ok(match route {
        Route::Gifts(Some(id)) => app.database.gift(&id, None).await?.map(|gift| Preview {
            title: match gift.name.as_str() {
                "" => message!("gift-from-friend"),
                name => message!("gift-from", name = name),
            },
            description: message!("preview-gift"),
            picture: Some(format!("/api/gifts/{id}/scrambled.jpg")),
        }),
        Route::Challenge(id) => app.database.challenge(&id).await?.map(|challenge| {
            let game = Listing::find(&challenge.game).map_or("", Listing::game);
            let game = filled(&format!("{game}-title"), &[], language);
            let title = match challenge.name.as_str() {
                "" => message!("challenge-from-friend", game = game),
                name => message!("challenge-from", name = name, game = game),
            };
            Preview { title, description: message!("preview-challenge"), picture: None }
        }),
        Route::Invitation(code) => Some(Preview {
            title: message!("group-invited", group = groups::find(app, client, &code).await?.name),
            description: message!("preview-group"),
            picture: None,
        }),
        Route::Rooms(Some(code)) => {
            rooms::find(app, client, &code, None).await?;
            let title = message!("preview-room-title", code = code);
            Some(Preview { title, description: message!("preview-room"), picture: None })
        }
        _ => None,
    })
}

#[derive(Deserialize)]
struct Sender {
    /// Their language, since chat apps ask for none or for their own.
    lang: Option<String>,
}

async fn page(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let public_url = &app.hosting.public_url;
    let sender = Query::<Sender>::try_from_uri(&uri).ok().and_then(|sender| sender.0.lang);
    let language =
        sender.as_deref().filter(|tag| sentences::has_language(tag)).unwrap_or(site::language(&headers));
    let found = match uri.path().parse() {
        // The app itself says what is wrong with a link.
        Ok(route) => preview(&app, &client, route, language).await.ok().flatten(),
        Err(_) => return site::serve_under(&public_url.base, &Method::GET, &uri, &headers),
    };
    let Preview { title, description, picture } = found.unwrap_or_else(|| Preview {
        title: message!("preview-title"),
        description: message!("page-description"),
        picture: None,
    });
    let card = if picture.is_some() { "summary_large_image" } else { "summary" };
    let picture =
        picture.unwrap_or_else(|| assets::named("icons/512.png").map_or("", |icon| icon.path).into());
    let tags = [
        ("og:type", "website".to_owned()),
        ("og:site_name", "Puzzlebox".to_owned()),
        ("og:title", filled(title.id, &title.arguments, language)),
        ("og:description", filled(description.id, &description.arguments, language)),
        ("og:image", public_url.address_or(&client.origin(&headers)) + &picture),
        ("twitter:card", card.to_owned()),
    ];
    let tag = |(name, content): (&str, String)| {
        format!(
            r#"<meta property="{name}" content="{}" />"#,
            html_escape::encode_double_quoted_attribute(&content)
        )
    };
    site::page_with(&public_url.base, &tags.map(tag).concat(), &headers)
}
