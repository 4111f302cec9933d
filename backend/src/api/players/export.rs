//! A player's own data, to take away.

use axum::{
    body::Body,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::IntoResponse,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use futures_util::{Stream, StreamExt, stream};
use serde_json::{Value, json};
use shared::{api::Profile, record::Id};

use crate::{clock, error::Result, http::Visitor, spreadsheet::csv_field, state::App, storage::Storage};

/// Sent piece by piece, since a player's pictures may be far more than the server should hold at once.
pub async fn everything(State(app): State<App>, Visitor(player): Visitor) -> Result<impl IntoResponse> {
    let storage = &app.storage;
    let ((records, pictures), challenges) = match &player {
        Some(player) => (storage.belongings(&player.id).await?, storage.challenges(&player.id).await?),
        None => Default::default(),
    };
    let profile = player.map(Profile::from).unwrap_or_default();
    let text = |text: String| stream::iter([Ok(text)]);
    let body = text(format!(
        r#"{{"format":1,"player":{},"challenges":{},"games":["#,
        json!(profile),
        json!(challenges)
    ))
    .chain(list(storage.clone(), records, game))
    .chain(text(r#"],"pictures":["#.to_owned()))
    .chain(list(storage.clone(), pictures, picture))
    .chain(text("]}\n".to_owned()));
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (CONTENT_DISPOSITION, r#"attachment; filename="puzzlebox.json""#),
    ];
    Ok((headers, Body::from_stream(body)))
}

/// The items of a JSON array, one a line. One that was deleted meanwhile is left out.
fn list<F: Future<Output = Result<Option<Value>>>>(
    storage: Storage,
    ids: Vec<Id>,
    load: impl Fn(Storage, Id) -> F,
) -> impl Stream<Item = Result<String>> {
    let items = stream::iter(ids).then(move |id| load(storage.clone(), id));
    let present = items.filter_map(|item| std::future::ready(item.transpose()));
    present.enumerate().map(|(index, item)| Ok(format!("{}\n{}", if index == 0 { "" } else { "," }, item?)))
}

async fn game(storage: Storage, id: Id) -> Result<Option<Value>> {
    Ok(storage.record(&id).await?.map(|stored| {
        let result = stored.result.map(|result| {
            json!({ "outcome": result.outcome, "ranked": result.ranked, "unranked": result.unranked, "at": result.made })
        });
        json!({
            "record": stored.record, "name": stored.name, "saved_at": stored.saved_at,
            "unfinished": stored.listed, "result": result,
        })
    }))
}

async fn picture(storage: Storage, id: Id) -> Result<Option<Value>> {
    Ok(storage.picture_for_export(&id).await?.map(|(name, at, image)| {
        json!({ "id": id, "name": name, "at": at, "data": format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(image)) })
    }))
}

pub async fn scores(State(app): State<App>, visitor: Visitor) -> Result<impl IntoResponse> {
    // Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    let mut csv =
        "\u{feff}date_utc,game,settings,origin,name,won,score,moves,seconds,reach,ranked,id\r\n".to_owned();
    let results = match visitor.id() {
        Some(player) => app.storage.named_results(player).await?,
        None => Vec::new(),
    };
    let yes = |flag| if flag { "yes" } else { "no" }.to_owned();
    for (name, result) in results {
        let outcome = result.outcome;
        let fields = [
            clock::written(result.at),
            result.game,
            csv_field(&result.settings),
            result.origin.to_string(),
            csv_field(&name),
            yes(outcome.won),
            outcome.score.to_string(),
            outcome.moves.to_string(),
            format!("{}.{:03}", outcome.millis / 1_000, outcome.millis % 1_000),
            outcome.reach.to_string(),
            yes(result.ranked),
            result.id.to_string(),
        ];
        csv += &(fields.join(",") + "\r\n");
    }
    let name = r#"attachment; filename="puzzlebox-scores.csv""#;
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, name)], csv))
}
