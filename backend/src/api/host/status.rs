//! How others reach the server, how full it is, and whether it can write.

use axum::{Json, extract::State};
use shared::api::HostStatus;

use crate::{
    addresses,
    error::Result,
    state::{
        App,
        quotas::{USUAL_GAME_BYTES, USUAL_PHOTO_BYTES},
    },
};

pub async fn show(State(app): State<App>) -> Result<Json<HostStatus>> {
    let (database, hosting) = (&app.database, &app.hosting);
    Ok(Json(HostStatus {
        addresses: hosting
            .public_url
            .address()
            .map_or_else(|| addresses::for_others(app.listening), |address| vec![address]),
        has_public_url: hosting.public_url.origin.is_some(),
        loopback_only: app.listening.ip().is_loopback(),
        write_fault: database.try_a_write().await.err().map(|fault| fault.to_string()),
        used: database.used_bytes().await?,
        limit: hosting.storage_limit.0,
        free_disk: database.disk().map(|disk| disk.free),
        uploads: hosting.uploads,
        room_for_pictures: app.quotas.servers_room_for_pictures().await?.holds(USUAL_PHOTO_BYTES).is_ok(),
        room_for_games: app.quotas.servers_room_for_games().await?.holds(USUAL_GAME_BYTES).is_ok(),
        browsers: database.host_browsers().await?,
    }))
}
