//! Photos that are sent as puzzles. Whoever has a gift's id may open it, unless it was sent to a group.

use axum::{
    Json, Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::{get, post},
};
use serde::Deserialize;
use shared::{
    api::{Gift, GiftList, NewGift},
    games, names,
    pictures::in_gallery,
    random::Random,
    record::Id,
    together::{MAX_MESSAGE, Occasion, PICTURE_PREFIX},
};

use super::{
    pictures::no_such_picture,
    players::person,
    storing::{Storing, check_uploads_are_on},
};
use crate::{
    assets, clock,
    database::{Player, StoredGift},
    error::{Error, Result},
    http::{Body, EMBEDDABLE, PathId, Visitor},
    random,
    state::{App, quotas::Kind},
    together::Denial,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/gifts", get(list).post(send))
        .route("/api/gifts/{id}", get(show).delete(withdraw))
        .route("/api/gifts/{id}/seen", post(see))
        .route("/api/gifts/{id}/scrambled.jpg", get(scrambled))
}

/// How the records on a board name its picture, which is one of the gallery's or somebody's own.
pub fn picture_in_records(board: &Id, picture: &str) -> String {
    if in_gallery(picture) { picture.to_owned() } else { format!("{PICTURE_PREFIX}{board}") }
}

/// The file of a gallery picture, or of one of the player's own.
pub async fn picture_file(app: &App, player: &Id, picture: &str) -> Result<Vec<u8>> {
    let file = match picture.parse() {
        Ok(id) => {
            check_uploads_are_on(app)?;
            app.database.picture_image(player, &id).await?
        }
        Err(_) if in_gallery(picture) => {
            assets::named(&format!("gallery/{picture}.webp")).map(|file| file.plain.into())
        }
        Err(_) => None,
    };
    file.ok_or_else(no_such_picture)
}

async fn send(
    State(app): State<App>,
    storing: Storing,
    player: Player,
    Body(new): Body<NewGift>,
) -> Result<(StatusCode, Json<Gift>)> {
    let name = person(&app, &player, new.name.as_deref()).await?;
    let message = names::tidy_lines(&new.message, MAX_MESSAGE)
        .map_err(|cause| Error::invalid("bad_message", cause.to_string()))?;
    if !games::is_pictured(&new.game) {
        return Err(Error::invalid("bad_settings", "A photo is sent as one of the picture puzzles."));
    }
    if let Some(group) = &new.group {
        app.database.group(group, &player.id).await?.ok_or(Denial::NoGroup)?;
    }
    let _turn = storing.turn(Some(0)).await?;
    let file = picture_file(&app, &player.id, &new.picture).await?;
    let mut board = app.referee.deal(Occasion::Gift.id(random::id()), new.game, new.settings).await?;
    board.picture = Some(picture_in_records(&board.id, &new.picture));
    let scrambled = app.pictures.studio.scramble(file, Random::new(random::seed(), 0)).await?;

    let NewGift { picture, group, .. } = new;
    let gift = StoredGift { player: player.id, name, message, picture, group, board, created: clock::now() };
    let bytes = scrambled.len();
    storing.picture(Kind::Picture, &gift.player, bytes, app.database.add_gift(&gift, scrambled)).await??;
    let sender = gift.player.clone();
    Ok((StatusCode::CREATED, reply(&app, gift, Some(&sender)).await?))
}

async fn reply(app: &App, gift: StoredGift, viewer: Option<&Id>) -> Result<Json<Gift>> {
    let StoredGift { player, name, message, group, board, created, .. } = gift;
    let solvers = if Some(&player) == viewer { Some(app.database.solvers(&board.id).await?) } else { None };
    Ok(Json(Gift { id: board.id.clone(), name, message, board, group, at: created, solvers }))
}

async fn show(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Json<Gift>> {
    reply(&app, app.database.gift(&id, visitor.id()).await?.ok_or_else(gone)?, visitor.id()).await
}

async fn list(State(app): State<App>, visitor: Visitor) -> Result<Json<GiftList>> {
    let Some(player) = visitor.id() else { return Ok(Json::default()) };
    Ok(Json(GiftList { gifts: app.database.gifts(player).await? }))
}

#[derive(Deserialize)]
struct Seen {
    /// The time of the latest result that the sender was shown.
    until: i64,
}

async fn see(
    State(app): State<App>,
    visitor: Visitor,
    PathId(id): PathId,
    Body(seen): Body<Seen>,
) -> Result<StatusCode> {
    app.database.see_solvers(&id, visitor.id().ok_or_else(gone)?, seen.until.min(clock::now())).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn withdraw(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<StatusCode> {
    let sender = visitor.id().ok_or_else(gone)?;
    app.database.removing(|| app.database.withdraw_gift(&id, Some(sender))).await?;
    match app.database.gift(&id, visitor.id()).await? {
        Some(_) => Err(Error::not_found("You have sent no such photo.")),
        None => Ok(StatusCode::NO_CONTENT),
    }
}

/// Never cached, so that withdrawing takes effect at once.
async fn scrambled(
    State(app): State<App>,
    visitor: Visitor,
    PathId(id): PathId,
) -> Result<impl IntoResponse> {
    let jpeg = app.database.scrambled_picture(&id, visitor.id()).await?.ok_or_else(gone)?;
    Ok(([(CONTENT_TYPE, "image/jpeg")], [EMBEDDABLE], jpeg))
}

pub fn gone() -> Error {
    Error::not_found(
        "This puzzle cannot be opened: it was withdrawn, it is for a group that you are not in, or the link is incomplete.",
    )
    .with_reason("no_gift")
}
