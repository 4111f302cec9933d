//! Uploads, and the pictures that are cropped from them.

use axum::Router;

use crate::{app::App, config::Config, error::Result};

/// What the picture routes share.
pub struct Pictures;

impl Pictures {
    pub fn new(_config: &Config) -> Self {
        Self
    }
}

/// These routes set their own body limits and deadlines.
pub fn routes() -> Router<App> {
    Router::new()
}

/// Runs at the start and every ten minutes.
pub async fn sweep(_app: &App) -> Result<()> {
    Ok(())
}
