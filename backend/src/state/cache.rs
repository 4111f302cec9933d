//! Keeps pages of the tables until the database's revision moves on, whichever server moved it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::body::Bytes;
use shared::api::ScorePage;

use crate::{
    database::{Database, Leaderboard, Rows},
    error::{Error, Result},
};

const MAX_PAGES: usize = 256;

type Pages = HashMap<(Leaderboard, Rows, u32), Arc<CachedPage>>;

#[derive(Default)]
pub struct PageCache {
    pages: Mutex<Pages>,
    /// The highest-score file of each mode and of both, with its revision. Locked while one is made, so that it is made once.
    pub files: tokio::sync::Mutex<HashMap<Option<&'static str>, (i64, Bytes)>>,
}

pub struct CachedPage {
    revision: i64,
    pub page: ScorePage,
    pub json: Bytes,
}

impl PageCache {
    pub async fn get(
        &self,
        database: &Database,
        board: &Leaderboard,
        rows: Rows,
        page: u32,
    ) -> Result<Arc<CachedPage>> {
        // Read before the rows, so that a page is never older than the revision it is kept under.
        let revision = database.revision().await?;
        let key = (board.clone(), rows, page);
        if let Some(cached) = self.pages().get(&key).filter(|cached| cached.revision == revision) {
            return Ok(cached.clone());
        }
        let page = database.page(board, rows, page).await?;
        let json = serde_json::to_vec(&page).map_err(Error::internal)?.into();
        let cached = Arc::new(CachedPage { revision, page, json });
        let mut pages = self.pages();
        if pages.len() >= MAX_PAGES {
            pages.clear();
        }
        pages.insert(key, cached.clone());
        Ok(cached)
    }

    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.pages.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
