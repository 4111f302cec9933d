//! Links that give a friend the very same board. Whoever has a challenge's id may read it.
//!
//! Games on a gift or in a room have the origin `challenge ID` too, so their boards and pictures are also here.

use axum::{
    Json, Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::get,
};
use serde::Serialize;
use serde_json::{Value, json};
use shared::{
    api::{NewChallenge, ShapedChallenge, ShapedPicture},
    game::Outcome,
    games,
    pictures::in_gallery,
    record::{Id, Record},
    together::{Occasion, PICTURE_PREFIX},
};

use super::{gifts, pictures, storing::Storing};
use crate::{
    database::{Player, SharedImage},
    error::{Error, Result},
    http::{Body, PathId, Visitor},
    ranking::Barred,
    state::App,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/challenges", get(list).post(create))
        .route("/api/challenges/{id}", get(show).delete(withdraw))
        .route(
            "/api/challenges/{id}/picture",
            get(|app, visitor, id| image(app, visitor, id, SharedImage::Whole)),
        )
        .route(
            "/api/challenges/{id}/thumbnail",
            get(|app, visitor, id| image(app, visitor, id, SharedImage::Thumbnail)),
        )
}

async fn create(
    State(app): State<App>,
    storing: Storing,
    player: Player,
    Body(new): Body<NewChallenge>,
) -> Result<Json<ShapedChallenge>> {
    let game = app.database.record(&new.record).await?;
    let game = game.filter(|game| game.player == player.id && game.result.is_some());
    let game = game.ok_or_else(|| Error::not_found("You have no such result.").with_reason("no_result"))?;
    if game.barred == Some(Barred::Removed) {
        return Err(Error::not_found("The site's operator removed this score, so it cannot be sent.")
            .with_reason("score_removed"));
    }
    let mut record = game.into_replay().record;
    let picture = record
        .picture
        .take()
        .filter(|picture| (new.share_picture && app.hosting.uploads) || in_gallery(picture));
    let settings = app.referee.run(move || games::rematch(&record)).await??;
    storing.a_few_rows(&player.id).await?;
    let id =
        app.database.add_challenge(&player.id, &new.record, &settings, &picture.unwrap_or_default()).await?;
    Ok(Json(located(&app, app.database.challenge(&id).await?.ok_or_else(gone)?)))
}

pub fn located(app: &App, challenge: ShapedChallenge) -> ShapedChallenge {
    ShapedChallenge { picture: challenge.picture.map(|picture| pictures::located(app, picture)), ..challenge }
}

async fn list(State(app): State<App>, visitor: Visitor) -> Result<Json<Value>> {
    let challenges = match visitor.id() {
        Some(player) => app.database.challenges(player).await?,
        None => Vec::new(),
    };
    let challenges =
        Vec::from_iter(challenges.into_iter().flatten().map(|challenge| located(&app, challenge)));
    Ok(Json(json!({ "challenges": challenges })))
}

/// The board of a gift or of a round.
#[derive(Serialize)]
struct LentBoard {
    /// It has no result to beat.
    #[serde(flatten)]
    challenge: ShapedChallenge,
    message: String,
    /// The id of its picture, which only the picture's owner is told.
    #[serde(skip)]
    picture: String,
}

async fn lent_board(app: &App, occasion: Occasion, id: &Id, viewer: Option<&Id>) -> Result<LentBoard> {
    let (board, picture, name, message, at) = match (occasion, viewer) {
        (Occasion::Gift, _) => {
            let gift = app.database.gift(id, viewer).await?.ok_or_else(gifts::gone)?;
            (gift.board, gift.picture, gift.name, gift.message, gift.created)
        }
        (Occasion::Round, Some(viewer)) => {
            let (board, picture) = app.database.round_board(id, viewer).await?.ok_or_else(gone)?;
            (board, picture, String::new(), String::new(), 0)
        }
        (Occasion::Round, None) => return Err(gone()),
    };
    // Its own name, often that of its file, might give it away.
    let shared = app.database.lent_picture(&picture).await?.map(|picture| ShapedPicture {
        id: format!("{PICTURE_PREFIX}{id}"),
        name: String::new(),
        url: format!("/api/challenges/{id}/picture"),
        thumbnail_url: format!("/api/challenges/{id}/thumbnail"),
        ..picture
    });
    let Record { id, game, settings, seed, picture: named, .. } = board;
    let (outcome, gallery_picture) = (Outcome::default(), named.filter(|name| in_gallery(name)));
    let challenge =
        ShapedChallenge { id, game, settings, seed, name, outcome, gallery_picture, picture: shared, at };
    Ok(LentBoard { challenge: located(app, challenge), message, picture })
}

async fn show(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Response> {
    Ok(match Occasion::of_id(&id) {
        Some(occasion) => Json(lent_board(&app, occasion, &id, visitor.id()).await?).into_response(),
        None => Json(located(&app, app.database.challenge(&id).await?.ok_or_else(gone)?)).into_response(),
    })
}

async fn withdraw(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<StatusCode> {
    if let Some(player) = visitor.id() {
        app.database.withdraw_challenge(player, &id).await?;
    }
    match app.database.challenge(&id).await? {
        Some(_) => Err(Error::not_found("You have sent no such challenge.")),
        None => Ok(StatusCode::NO_CONTENT),
    }
}

/// Never cached, so that withdrawing the challenge takes effect at once.
async fn image(
    State(app): State<App>,
    visitor: Visitor,
    PathId(id): PathId,
    which: SharedImage,
) -> Result<impl IntoResponse> {
    let jpeg = match Occasion::of_id(&id) {
        Some(occasion) => {
            let picture = lent_board(&app, occasion, &id, visitor.id()).await?.picture;
            app.database.lent_image(&picture, which).await?
        }
        None => app.database.shared_image(&id, which).await?,
    };
    Ok(([(CONTENT_TYPE, "image/jpeg")], jpeg.ok_or_else(gone)?))
}

fn gone() -> Error {
    Error::not_found("This challenge has been withdrawn, or its link is incomplete.")
        .with_reason("no_challenge")
}
