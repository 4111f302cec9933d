//! Saves, renames and deletes the player's pictures. A change that has been sent outlives its dialog.

use futures_channel::oneshot;
use leptos::prelude::*;
use shared::api::{NewShapedPicture, PictureChange, ShapedPicture};

use crate::{
    platform::{
        events::{spawn, spawn_detached},
        http::{self, Failure},
        json,
    },
    store::pictures::change_own,
};

/// Carries a change through. Its outcome goes to `in_dialog`, or to `after_close` if the dialog has gone.
pub fn carry_out<T: 'static>(
    busy: RwSignal<bool>,
    change: impl Future<Output = T> + 'static,
    in_dialog: impl FnOnce(T) + 'static,
    after_close: impl FnOnce(T) + 'static,
) {
    let (sender, receiver) = oneshot::channel();
    busy.set(true);
    spawn_detached(async move { sender.send(change.await).unwrap_or_else(after_close) });
    spawn(async move {
        if let Ok(outcome) = receiver.await {
            busy.set(false);
            in_dialog(outcome);
        }
    });
}

pub async fn add(new: NewShapedPicture) -> Result<ShapedPicture, Failure> {
    let picture: ShapedPicture = http::exchange("POST", "/api/pictures", &new).await?;
    change_own(|own| {
        // A request whose reply was lost has made it already.
        own.retain(|other| other.id != picture.id);
        own.insert(0, picture.clone());
    });
    Ok(picture)
}

pub async fn rename(id: String, name: String) -> Result<(), Failure> {
    let renamed: ShapedPicture =
        http::reply(send("PATCH", &id, Some(json::text(&PictureChange { name }))).await)?;
    change_own(|own| _ = own.iter_mut().find(|old| old.id == id).map(|old| *old = renamed));
    Ok(())
}

pub async fn delete(id: String) -> Result<(), Failure> {
    match send("DELETE", &id, None).await {
        Err(failure) if failure.status != 404 => Err(failure),
        _ => {
            forget(&id);
            Ok(())
        }
    }
}

async fn send(method: &str, id: &str, body: Option<String>) -> Result<String, Failure> {
    let reply = http::send(method, &format!("/api/pictures/{id}"), body).await;
    if reply.as_ref().is_err_and(|failure| failure.status == 404) {
        forget(id);
    }
    reply
}

fn forget(id: &str) {
    change_own(|own| own.retain(|picture| picture.id != id));
}
