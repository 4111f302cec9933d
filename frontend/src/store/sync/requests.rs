//! Each of sync's steps as an HTTP request.

use ::sync::{Errand, Purpose, Reply, Request, Step};
use shared::{
    api::{JOIN_HEADER, PLAYER_HEADER, Problem},
    record::Id,
};

use crate::{
    platform::{
        http::{self, Failure},
        json,
    },
    store,
};

pub async fn send(step: &Step) -> Reply {
    let (method, path, body) = http_request(&step.request);
    let header = match &step.request {
        Request::Join(key) => Some((JOIN_HEADER, key.as_str())),
        _ => step.player.as_ref().map(|player| (PLAYER_HEADER, player.as_str())),
    };
    match http::send_with(method, &path, body, header).await {
        Ok(text) => read(&step.request, &text).unwrap_or(Reply::Unreachable),
        // These would meet every other request too.
        Err(failure) if matches!(failure.status, 0 | 408 | 503) || failure.code == "rate_limited" => {
            Reply::Unreachable
        }
        Err(Failure { code, english, .. }) => Reply::Refused(Problem { code, message: english }),
    }
}

fn http_request(request: &Request) -> (&'static str, String, Option<String>) {
    match request {
        Request::Join(_) => ("POST", "/api/me".into(), None),
        Request::Errand(Errand::ChangePerson(change)) => {
            ("PATCH", "/api/me".into(), Some(json::text(change)))
        }
        Request::Errand(Errand::ChangeProfile(change)) => ("PUT", "/api/me".into(), Some(json::text(change))),
        Request::Errand(Errand::DeleteSave(id)) => ("DELETE", format!("/api/saves/{id}"), None),
        Request::Send { save, purpose, .. } => {
            let path = format!("/api/saves/{}", save.record.id);
            match *purpose {
                Purpose::Append(after) => {
                    ("PATCH", path, Some(json::text(&Purpose::new_events(save, after))))
                }
                Purpose::Save => ("PUT", path, Some(json::text(save))),
                Purpose::Score => ("POST", scores_path(&save.record.id), Some(json::text(save))),
                Purpose::Delete => ("POST", path + "/deletion", Some(json::text(save))),
            }
        }
        Request::Overview(version) => ("GET", format!("/api/sync?version={version}"), None),
        Request::Fetch { id, .. } => ("GET", format!("/api/saves/{id}"), None),
        Request::Results(None) => ("GET", "/api/sync/results".into(), None),
        Request::Results(Some((changed, id))) => {
            ("GET", format!("/api/sync/results?changed={changed}&id={id}"), None)
        }
    }
}

/// A result says where it was played, which may not be where it is sent from.
fn scores_path(id: &Id) -> String {
    match store::game(id).filter(|game| game.day().is_some()).and_then(|game| game.notes.utc_offset) {
        Some(offset) => format!("/api/scores?utc_offset={}", i64::from(offset)),
        None => "/api/scores".into(),
    }
}

fn read(request: &Request, text: &str) -> Option<Reply> {
    Some(match request {
        Request::Join(_) => Reply::Joined(json::parse(text)?),
        Request::Errand(_) => Reply::Done,
        Request::Send { .. } => Reply::Kept(json::parse(text)?),
        Request::Overview(_) if text.is_empty() => Reply::Done,
        Request::Overview(_) => Reply::Overview(json::parse(text)?),
        Request::Fetch { .. } => Reply::Game(json::parse(text)?),
        Request::Results(_) => Reply::Results(json::parse(text)?),
    })
}
