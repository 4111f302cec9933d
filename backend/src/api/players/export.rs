//! A player's own data, to take away.

use std::sync::{Arc, Mutex, PoisonError};

use axum::{
    body::Body,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::IntoResponse,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use shared::{
    api::{Challenge, PersonalResult, Profile},
    record::Id,
};

use crate::{
    api::{causes::sentence, challenges::located, results},
    clock,
    database::{Database, Fault, Listed, Player, Readable},
    error::Result,
    http::Visitor,
    ranking::{GameResult, Stage},
    spreadsheet::csv_field,
    state::App,
};

/// What could not be read, which the export names at its end.
#[derive(Clone, Default)]
struct Damaged(Arc<Mutex<Vec<Value>>>);

impl Damaged {
    fn sort_out<T>(&self, part: &str, item: Readable<T>) -> Option<T> {
        let note = |id: &String| {
            tracing::warn!(part, id, "a damaged row was left out of an export");
            self.0.lock().unwrap_or_else(PoisonError::into_inner).push(json!({ "part": part, "id": id }));
        };
        item.inspect_err(note).ok()
    }

    /// As the last field of an object, or nothing.
    fn field(&self) -> String {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if all.is_empty() { String::new() } else { format!(r#","damaged":{}"#, json!(*all)) }
    }
}

/// Sent piece by piece, since a player's pictures may be far more than the server should hold at once.
pub async fn everything(State(app): State<App>, Visitor(player): Visitor) -> Result<impl IntoResponse> {
    let (database, damaged) = (&app.database, Damaged::default());
    let ((records, pictures), challenges, company) = match &player {
        Some(Player { id, .. }) => (
            database.belongings(id).await?,
            database.challenges(id).await?,
            database.company_for_export(id).await?,
        ),
        None => Default::default(),
    };
    let challenges = challenges.into_iter().filter_map(|challenge| damaged.sort_out("challenges", challenge));
    let challenges: Vec<Challenge> = challenges.map(|challenge| located(&app, challenge).into()).collect();
    let part = |(part, items): (&str, Vec<Readable<Value>>)| {
        format!(
            r#""{part}":{},"#,
            Value::from_iter(items.into_iter().filter_map(|item| damaged.sort_out(part, item)))
        )
    };
    let company: String = company.into_iter().map(part).collect();
    let profile = player.map(Profile::from).unwrap_or_default();
    let text = |text: String| stream::iter([Ok(text)]);
    let body = text(format!(
        r#"{{"format":1,"player":{},"challenges":{},{company}"games":["#,
        json!(profile),
        json!(challenges)
    ))
    .chain(list(database.clone(), "games", records, damaged.clone(), game))
    .chain(text(r#"],"pictures":["#.to_owned()))
    .chain(list(database.clone(), "pictures", pictures, damaged.clone(), picture))
    .chain(stream::once(async move { Ok(format!("]{}}}\n", damaged.field())) }));
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (CONTENT_DISPOSITION, r#"attachment; filename="puzzlebox.json""#),
    ];
    Ok((headers, Body::from_stream(body)))
}

/// The items of a JSON array, one a line. One that was deleted meanwhile is left out.
fn list<F: Future<Output = Result<Option<Value>, Fault>>>(
    database: Database,
    part: &'static str,
    ids: Vec<String>,
    damaged: Damaged,
    load: fn(Database, Id) -> F,
) -> impl Stream<Item = Result<String>> {
    let items = stream::iter(ids).then(move |stored_id| {
        let (database, damaged) = (database.clone(), damaged.clone());
        async move {
            let Ok(id) = stored_id.parse() else { return Ok(damaged.sort_out(part, Err(stored_id))) };
            match load(database, id).await {
                Err(Fault::Malformed(_)) => Ok(damaged.sort_out(part, Err(stored_id))),
                item => item,
            }
        }
    });
    let present = items.filter_map(|item| std::future::ready(item.transpose()));
    present.enumerate().map(|(index, item)| Ok(format!("{}\n{}", if index == 0 { "" } else { "," }, item?)))
}

async fn game(database: Database, id: Id) -> Result<Option<Value>, Fault> {
    Ok(database.record(&id).await?.map(|game| {
        let result = game.result.map(|result| {
            let GameResult { outcome, ranked, unranked, finished_at, .. } = result;
            let mut written =
                json!({ "outcome": outcome, "ranked": ranked, "unranked": unranked.map(sentence), "at": finished_at });
            if let Some(reason) = unranked {
                written["unranked_code"] = reason.code().into();
            }
            written
        });
        json!({
            "record": game.record, "name": game.name, "saved_at": game.saved_at,
            "unfinished": game.stage == Stage::Open, "result": result,
        })
    }))
}

async fn picture(database: Database, id: Id) -> Result<Option<Value>, Fault> {
    Ok(database.picture_for_export(&id).await?.map(|(name, at, image)| {
        json!({ "id": id, "name": name, "at": at, "data": format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(image)) })
    }))
}

pub async fn scores(State(app): State<App>, visitor: Visitor) -> impl IntoResponse {
    // Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    let heading = "\u{feff}date_utc,game,settings,origin,name,won,score,moves,seconds,reach,ranked,id\r\n";
    let pages = results::pages(app.database.clone(), visitor.id().cloned(), Listed::All);
    let rows = pages.map_ok(|page| page.into_iter().map(csv_row).collect::<String>());
    let csv = Body::from_stream(stream::iter([Ok(heading.to_owned())]).chain(rows));
    let name = r#"attachment; filename="puzzlebox-scores.csv""#;
    ([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, name)], csv)
}

fn csv_row(result: PersonalResult) -> String {
    let (outcome, yes) = (result.outcome, |flag| if flag { "yes" } else { "no" }.to_owned());
    let fields = [
        clock::written(result.finished_at),
        result.game,
        csv_field(&result.settings),
        result.origin.to_string(),
        csv_field(&result.name),
        yes(outcome.won),
        outcome.score.to_string(),
        outcome.moves.to_string(),
        format!("{}.{:03}", outcome.millis / 1_000, outcome.millis % 1_000),
        outcome.reach.to_string(),
        yes(result.ranked),
        result.id.to_string(),
    ];
    fields.join(",") + "\r\n"
}
